# What the narrator says in a later generation. $parent is the parent of $name, and $kin is what $name is to them, in the
# nominative; $o-parent and $o-kin are the same for $other. An heir may be a pupil or a widow, so no line says "father".

g-heir = { $name }, { $kin } { GEN($parent) }
o-heir = { $other }, { $o-kin } { GEN($o-parent) }
g-parent-a = { GENDER($parent) ->
    [female] а
   *[male] { "" }
}
g-parent-la = { GENDER($parent) ->
    [female] ла
   *[male] { "" }
}
g-rescuer = { GENDER($parent) ->
    [female] спасительницы
   *[male] спасителя
}
o-parent-a = { GENDER($o-parent) ->
    [female] а
   *[male] { "" }
}
o-parent-la = { GENDER($o-parent) ->
    [female] ла
   *[male] { "" }
}
o-parent-ogo = { GENDER($o-parent) ->
    [female] ой
   *[male] ого
}

legacy-kin = { $kinship ->
    [child] { $gender ->
        [female] дочь
       *[male] сын
    }
    [niece] { $gender ->
        [female] племянница
       *[male] племянник
    }
    [pupil] { $gender ->
        [female] ученица
       *[male] ученик
    }
   *[survivor] близкий человек
}
legacy-descent = { $kin } { GEN($parent) }

## The opening. $title is the last war's, $side won it, and $generation is this one's number.

legacy-won = Прошлая война: «{ $title }». Она кончилась победой { GEN($side) }.
legacy-drawn = Прошлая война: «{ $title }». В ней не победил никто.

legacy-second-won-1 = Двадцать лет назад кончилась война, которую теперь проходят в школе: «{ $title }», победа { GEN($side) }, один параграф. Те, кто учил его наизусть, выросли.
legacy-second-won-2 = «{ $title }» — так написано на памятниках по обе стороны границы. Победа тогда осталась за { INS($side) }. За двадцать лет окопы заросли, а дети доросли до призыва.
legacy-second-won-3 = Прошло двадцать лет с победы { GEN($side) }. От той войны остались название — «{ $title }» — и по нескольку вещей в каждом доме. У вещей уже новые хозяева.
legacy-second-won-4 = Войну, что зовётся «{ $title }», обещали сделать последней. Она принесла победу { DAT($side) } и двадцать лет тишины.

legacy-second-drawn-1 = «{ $title }» — так назвали войну, в которой не победил никто. С тех пор прошло двадцать лет, и в учебниках двух стран она кончается по-разному.
legacy-second-drawn-2 = Двадцать лет назад армии разошлись, ничего не решив. В архивах та война значится как «{ $title }». Недоконченный спор достался наследникам.
legacy-second-drawn-3 = У прошлой войны есть имя — «{ $title }» — и нет победителя. Граница осталась на месте, и за двадцать лет по обе её стороны выросли дети.
legacy-second-drawn-4 = Парадов не было ни у кого: война, известная как «{ $title }», кончилась вничью. Двадцать лет её годовщину отмечали только на кладбищах.

legacy-later-won-1 = На памятнике опять не хватило места, и к нему приставили новую плиту: «{ $title }», победа { GEN($side) }. Мимо неё ходит на работу уже { $generation }-е поколение.
legacy-later-won-2 = Когда здесь говорят «до войны», приходится уточнять, до какой. Последняя звалась «{ $title }» и кончилась победой { GEN($side) }. Подросло { $generation }-е поколение.
legacy-later-won-3 = В семейных альбомах меняется только покрой формы. Под последними снимками подписано: «{ $title }», год победы { GEN($side) }. Чистые страницы оставлены для { $generation }-го поколения.
legacy-later-won-4 = Двадцать лет — обычный здесь срок для мира. Столько и прошло с тех пор, как война под названием «{ $title }» принесла победу { DAT($side) }. Настал черёд { $generation }-го поколения.

legacy-later-drawn-1 = К списку войн прибавилась ещё одна строка: «{ $title }», победителя нет. Этот список учит уже { $generation }-е поколение.
legacy-later-drawn-2 = Новые окопы здесь роют по старым: так легче копать. В последний раз это называлось «{ $title }» и кончилось вничью. Лопаты достались { $generation }-му поколению.
legacy-later-drawn-3 = Старики путают, кто с какой войны не вернулся. Последнюю, без победителей, записали как «{ $title }». Их рассказы слушает { $generation }-е поколение.
legacy-later-drawn-4 = Очередной мир подписали двадцать лет назад, когда война по имени «{ $title }» не досталась никому. Бумага пожелтела как раз к совершеннолетию { $generation }-го поколения.

## Two heirs are brought together. $parent killed, condemned or rescued $o-parent; either heir may be the one who now
## shoots, calls or judges. The sides halve a tribunal's lines between them, so it needs four that assume nothing.

legacy-killed-trench-1 = Двадцать лет назад { $parent } убил{ g-parent-a } { ACC($o-parent) }. Теперь в одном окопе оказались { $kin } убийцы, { $name }, и { $o-kin } убит{ o-parent-ogo }, { $other }.
legacy-killed-trench-2 = { o-heir }, и { g-heir }, ждали этого боя за одним бруствером. { $o-parent } погиб{ o-parent-la } от руки { GEN($parent) }.
legacy-killed-trench-3 = На счету { GEN($parent) } — жизнь { GEN($o-parent) }. В списке роты этого не значилось: { g-heir }, и { o-heir }, шли в одной цепи.
legacy-killed-trench-4 = Одна фляга на двоих, один ящик патронов: { o-heir }, и { g-heir }. Когда-то { $parent } лишил{ g-parent-a } { ACC($o-parent) } жизни.

legacy-killed-fire-1 = Между этими домами уже была кровь: { $parent } убил{ g-parent-a } { ACC($o-parent) }. Теперь по разные стороны выстрела стояли { $kin } убийцы, { $name }, и { $o-kin } убит{ o-parent-ogo }, { $other }.
legacy-killed-fire-2 = { g-heir }, и { o-heir }, сошлись на расстояние выстрела. За двадцать лет до них { $o-parent } принял{ o-parent-a } смерть от { GEN($parent) }.
legacy-killed-fire-3 = С такого расстояния лиц не разобрать. А были это { o-heir }, и { g-heir }, — и кровь { GEN($o-parent) } на руках у { GEN($parent) }.
legacy-killed-fire-4 = Счёт открыл{ g-parent-a } { $parent }, убив { ACC($o-parent) }. Новую строку в него вписали { g-heir }, и { o-heir }.

legacy-killed-tribunal-1 = В одном протоколе оказались { g-heir }, и { o-heir }. О том, что { $parent } убил{ g-parent-a } { ACC($o-parent) }, в нём нет ни слова.
legacy-killed-tribunal-2 = За смерть { GEN($o-parent) } в ответе { $parent }. Двадцать лет спустя, уже по новому делу, в трёх шагах друг от друга стояли { $kin } убийцы, { $name }, и { $o-kin } убит{ o-parent-ogo }, { $other }.
legacy-killed-tribunal-3 = Имена прочли вслух: { o-heir }; { g-heir }. Старые люди вспомнили бы, что жизнь { GEN($o-parent) } оборвал{ g-parent-a } { $parent }.
legacy-killed-tribunal-4 = К делу не подшили, что { ACC($o-parent) } когда-то убил{ g-parent-a } { $parent }. А проходили по нему { g-heir }, и { o-heir }.
legacy-killed-tribunal-5 = Приговор слушали в одной комнате { o-heir }, и { g-heir }. В прошлый раз, когда сошлись эти два дома, { $parent } отнял{ g-parent-a } у { GEN($o-parent) } жизнь.

legacy-killed-meeting-1 = Так встретились { $kin } убийцы, { $name }, и { $o-kin } убит{ o-parent-ogo }, { $other }. Прошло двадцать лет с того дня, как { $parent } убил{ g-parent-a } { ACC($o-parent) }.
legacy-killed-meeting-2 = Между ними лежала не одна война. { $name } — { $kin } { GEN($parent) }, { $other } — { $o-kin } { GEN($o-parent) }, и { $o-parent } погиб{ o-parent-la } от рук { GEN($parent) }.
legacy-killed-meeting-3 = Посторонний увидел бы просто двух человек. А были это { o-heir }, и { g-heir }; не будь { GEN($parent) }, { $o-parent } прожил{ o-parent-a } бы дольше.
legacy-killed-meeting-4 = { $parent } когда-то отправил{ g-parent-a } { ACC($o-parent) } в могилу. { g-heir }, и { o-heir }, оказались теперь на расстоянии вытянутой руки.

legacy-condemned-trench-1 = Двадцать лет назад { $parent } вынес{ g-parent-la } приговор { DAT($o-parent) }. Теперь { $kin } судьи, { $name }, и { $o-kin } осуждённ{ o-parent-ogo }, { $other }, делили один окоп.
legacy-condemned-trench-2 = { o-heir }, и { g-heir }, поднялись в атаку по одной команде. Под приговором { DAT($o-parent) } стоит подпись { GEN($parent) }.
legacy-condemned-trench-3 = { $parent } и { $o-parent } были когда-то по разные стороны судейского стола. { g-heir }, и { o-heir }, лежали по одну сторону бруствера.
legacy-condemned-trench-4 = В строй ставят по росту, а не по старым делам. Рядом оказались { o-heir }, и { g-heir }, хотя { ACC($o-parent) } осудил{ g-parent-a } { $parent }.

legacy-condemned-fire-1 = В прошлую войну { $parent } осудил{ g-parent-a } { ACC($o-parent) }. В эту { $kin } судьи, { $name }, и { $o-kin } осуждённ{ o-parent-ogo }, { $other }, обошлись без суда: между ними было только поле.
legacy-condemned-fire-2 = Один выстрел связал два имени: { o-heir }, и { g-heir }. Прежде их дома связывал приговор, который { $parent } вынес{ g-parent-la } { DAT($o-parent) }.
legacy-condemned-fire-3 = Дело { GEN($o-parent) } закрыл{ g-parent-a } когда-то своим приговором { $parent }. Продолжили его под огнём { g-heir }, и { o-heir }.
legacy-condemned-fire-4 = На линии огня сошлись { g-heir }, и { o-heir }. Двадцатью годами раньше { $o-parent } выслушал{ o-parent-a } от { GEN($parent) } свой приговор.

legacy-condemned-tribunal-1 = Такой суд уже был: тогда { $parent } судил{ g-parent-a } { ACC($o-parent) }. На этот раз в бумагах значились { $kin } судьи, { $name }, и { $o-kin } осуждённ{ o-parent-ogo }, { $other }.
legacy-condemned-tribunal-2 = В архиве эти две папки встанут рядом. В старой { $parent } выносит приговор { DAT($o-parent) }, в новой встречаются { g-heir }, и { o-heir }.
legacy-condemned-tribunal-3 = Бланк за двадцать лет не изменился. На таком же { $parent } записал{ g-parent-a } приговор { DAT($o-parent) }, а в нынешний вписаны { o-heir }, и { g-heir }.
legacy-condemned-tribunal-4 = { o-heir }, и { g-heir }, сошлись там, где решают чужую участь. Участь { GEN($o-parent) } в своё время решил{ g-parent-a } { $parent }.
legacy-condemned-tribunal-5 = Суд свёл эти два дома во второй раз. Сначала { $parent } приговорил{ g-parent-a } { ACC($o-parent) }, а теперь друг против друга стояли { g-heir }, и { o-heir }.

legacy-condemned-meeting-1 = Встретились { $kin } судьи, { $name }, и { $o-kin } осуждённ{ o-parent-ogo }, { $other }. Приговору, который { $parent } объявил{ g-parent-a } { DAT($o-parent) }, шёл третий десяток.
legacy-condemned-meeting-2 = { g-heir }, и { o-heir }, встретились без конвоя и протокола. Не так было, когда { $parent } судил{ g-parent-a } { ACC($o-parent) }.
legacy-condemned-meeting-3 = В одном доме о том суде говорили «служба», в другом — «приговор»: { $parent } судил{ g-parent-a } { ACC($o-parent) }. Из этих домов и вышли { $name }, { $kin } судьи, и { $other }, { $o-kin } осуждённ{ o-parent-ogo }.
legacy-condemned-meeting-4 = Приговор { DAT($o-parent) }, подписанный { INS($parent) }, давно сдан в архив. { o-heir }, и { g-heir }, столкнулись без всякой повестки.

legacy-rescued-trench-1 = Двадцать лет назад { $parent } спас{ g-parent-la } { ACC($o-parent) }. Теперь { $kin } { g-rescuer }, { $name }, и { $o-kin } спасённ{ o-parent-ogo }, { $other }, попали в один окоп.
legacy-rescued-trench-2 = { o-heir }, и { g-heir }, шли в этот бой рядом. В прошлую войну { $o-parent } позвал{ o-parent-a } на помощь, и { $parent } услышал{ g-parent-a }.
legacy-rescued-trench-3 = Эти два дома уже воевали плечом к плечу: тогда { $parent } выручил{ g-parent-a } { ACC($o-parent) }. Их места заняли { g-heir }, и { o-heir }.
legacy-rescued-trench-4 = Под один обстрел попали { g-heir }, и { o-heir }. Из-под такого же { $parent } когда-то вытащил{ g-parent-a } { ACC($o-parent) }.

legacy-rescued-fire-1 = Когда-то { $parent } спас{ g-parent-la } { DAT($o-parent) } жизнь. { $name }, { $kin } { g-rescuer }, и { $other }, { $o-kin } спасённ{ o-parent-ogo }, встретились через прицел.
legacy-rescued-fire-2 = Пуля не знала, что { $parent } вынес{ g-parent-la } { ACC($o-parent) } из боя. Она прошла между двумя окопами, где лежали { g-heir }, и { o-heir }.
legacy-rescued-fire-3 = { o-heir }, и { g-heir }, оказались на двух концах одного выстрела. А двадцать лет назад { $parent } рисковал{ g-parent-a } головой ради { GEN($o-parent) }.
legacy-rescued-fire-4 = В прошлую войну { $parent } не бросил{ g-parent-a } { ACC($o-parent) } под огнём. В эту огонь разделил их дома: по одну сторону { g-heir }, по другую — { o-heir }.

legacy-rescued-tribunal-1 = В одном деле сошлись { $kin } { g-rescuer }, { $name }, и { $o-kin } спасённ{ o-parent-ogo }, { $other }. Что { $parent } спас{ g-parent-la } { ACC($o-parent) }, к делу не относилось.
legacy-rescued-tribunal-2 = В уставе нет статьи о старых долгах. { $parent } когда-то спас{ g-parent-la } { ACC($o-parent) } от гибели, а { g-heir }, и { o-heir }, встретились при оглашении приговора.
legacy-rescued-tribunal-3 = { o-heir }, и { g-heir }, попали в один протокол. Двадцатью годами раньше в другую бумагу попало, как { $parent } выручил{ g-parent-a } в бою { ACC($o-parent) }.
legacy-rescued-tribunal-4 = Тогда хватило крика: { $o-parent } звал{ o-parent-a }, { $parent } успел{ g-parent-a }. Теперь понадобились стол и печать, а у стола стояли { g-heir }, и { o-heir }.
legacy-rescued-tribunal-5 = Свидетелей не вызывали, и никто не рассказал, как { $parent } спасал{ g-parent-a } { ACC($o-parent) }. Записали только имена: { o-heir }; { g-heir }.

legacy-rescued-meeting-1 = Бывшими врагами встретились { $kin } { g-rescuer }, { $name }, и { $o-kin } спасённ{ o-parent-ogo }, { $other }. Войной раньше { $parent } спас{ g-parent-la } { ACC($o-parent) }.
legacy-rescued-meeting-2 = Если бы не { $parent }, для { GEN($o-parent) } тот давний бой мог стать последним. { o-heir }, и { g-heir }, сошлись уже после другой войны.
legacy-rescued-meeting-3 = { g-heir }, и { o-heir }, воевали друг против друга. А в обоих домах рассказывают одну историю: как { $parent } вытащил{ g-parent-a } { ACC($o-parent) } из огня.
legacy-rescued-meeting-4 = За спасение { GEN($o-parent) } { DAT($parent) } не дали даже медали. Двадцать лет спустя случай свёл два их дома: встретились { o-heir }, и { g-heir }.

## Questions before a post. They stand under legacy-reminder, which names «эта вещь». An heir may never have seen the
## parent, or may be the elder of the two.

legacy-reminder = Ты — { $descent }. Памятная вещь: { $keepsake }.

legacy-ask-alive-1 = Что говорит { $parent }, когда видит у тебя эту вещь?
    .assumes = before
legacy-ask-alive-2 = В какой день и с какими словами { $parent } отдал{ g-parent-a } тебе эту вещь?
    .assumes = before
legacy-ask-alive-3 = Снова говорят о войне — о чём { $parent } молчит, глядя на эту вещь?
    .assumes = before
legacy-ask-alive-4 = Что сказал{ g-parent-a } { $parent } об этой вещи, когда объявили войну?
    .assumes = war
legacy-ask-alive-5 = Что ты пишешь { DAT($parent) } о своей войне и упоминаешь ли эту вещь?
    .assumes = war
legacy-ask-alive-6 = Эта вещь видела две войны — в чём твоя оказалась не такой, как рассказывал{ g-parent-a } { $parent }?
    .assumes = war
legacy-ask-alive-7 = Теперь у вас { WITH($parent) } по войне на каждого — о чём вы говорите, когда эта вещь лежит на столе?
    .assumes = after
legacy-ask-alive-8 = Вернёшь ли ты эту вещь { DAT($parent) }?
    .assumes = after
legacy-ask-alive-9 = Что { $parent } рассказывает тебе об этой вещи только теперь, после твоей войны?
    .assumes = after

legacy-ask-dead-1 = Кто принёс в дом эту вещь после смерти { GEN($parent) } и что при этом сказал?
    .assumes = before
legacy-ask-dead-2 = Что у вас делают с этой вещью в годовщину смерти { GEN($parent) }?
    .assumes = before
legacy-ask-dead-3 = Что тебе рассказали о смерти { GEN($parent) } и что из этого может подтвердить эта вещь?
    .assumes = before
legacy-ask-dead-4 = { ACC($parent) } эта вещь не уберегла — где она была всю твою войну?
    .assumes = war
legacy-ask-dead-5 = В какую минуту войны тебе вспомнились эта вещь и то, как не стало { GEN($parent) }?
    .assumes = war
legacy-ask-dead-6 = Что ты теперь знаешь о последнем дне { GEN($parent) } такого, чего не могла рассказать эта вещь?
    .assumes = war
legacy-ask-dead-7 = Ты приходишь с этой вещью туда, где поминают { ACC($parent) }, — что ты рассказываешь?
    .assumes = after
legacy-ask-dead-8 = { $parent } не дожил{ g-parent-a } до этого мира — что из него ты положишь рядом с этой вещью?
    .assumes = after
legacy-ask-dead-9 = Оставишь ли ты эту вещь на могиле { GEN($parent) } или унесёшь обратно?
    .assumes = after

legacy-ask-mad-1 = Узнаёт ли { $parent } эту вещь, когда ты её показываешь?
    .assumes = before
legacy-ask-mad-2 = Что { $parent } повторяет об этой вещи в плохие дни?
    .assumes = before
legacy-ask-mad-3 = Что эта вещь помнит { ABOUT($parent) } из тех времён, когда рассудок был ещё цел?
    .assumes = before
legacy-ask-mad-4 = Какие бессвязные слова { GEN($parent) } об этой вещи обрели на войне смысл?
    .assumes = war
legacy-ask-mad-5 = Для { GEN($parent) } прошлая война так и не кончилась — что ты делаешь с этой вещью, когда не кончается твоя ночь?
    .assumes = war
legacy-ask-mad-6 = Кто навещал { ACC($parent) }, пока шла война, и у кого оставалась эта вещь?
    .assumes = war
legacy-ask-mad-7 = Ты кладёшь эту вещь перед { INS($parent) } — за кого тебя принимают сегодня?
    .assumes = after
legacy-ask-mad-8 = Расскажешь ли ты { DAT($parent) }, что была ещё одна война и где побывала эта вещь?
    .assumes = after
legacy-ask-mad-9 = Какую привычку { GEN($parent) } ты замечаешь за собой, когда берёшь эту вещь в руки?
    .assumes = after

legacy-ask-outcast-1 = { ABOUT($parent) } в доме не говорят — как же уцелела эта вещь?
    .assumes = before
legacy-ask-outcast-2 = Что ты отвечаешь, когда соседи узнают эту вещь и вспоминают { ACC($parent) }?
    .assumes = before
legacy-ask-outcast-3 = От { GEN($parent) } отвернулись все — кто передал тебе эту вещь?
    .assumes = before
legacy-ask-outcast-4 = Кто на войне узнал по этой вещи, кем тебе приходится { $parent }, и что было потом?
    .assumes = war
legacy-ask-outcast-5 = Какой поступок { GEN($parent) } выглядит иначе теперь, когда эта вещь прошла войну с тобой?
    .assumes = war
legacy-ask-outcast-6 = За всю войну от { GEN($parent) } пришла одна записка — что в ней сказано об этой вещи?
    .assumes = war
legacy-ask-outcast-7 = Ты знаешь, где теперь { $parent }, — отнесёшь ли туда эту вещь?
    .assumes = after
legacy-ask-outcast-8 = { $parent } просит вернуть эту вещь — что ты отвечаешь?
    .assumes = after
legacy-ask-outcast-9 = Назовёшь ли ты имя { GEN($parent) } тому, кому достанется эта вещь?
    .assumes = after

legacy-ask-line-1 = «{ $line }» — от кого ты знаешь эти слова { GEN($parent) } и при чём тут эта вещь?
    .assumes = before
legacy-ask-line-2 = От { GEN($parent) } у тебя эта вещь и слова «{ $line }» — что из двух тебе нужнее?
    .assumes = before
legacy-ask-line-3 = «{ $line }» — где на войне тебе вспомнились эти слова { GEN($parent) } и была ли при тебе эта вещь?
    .assumes = war
legacy-ask-line-4 = Эта вещь и слова { GEN($parent) } «{ $line }» прошли с тобой войну — что сохранилось лучше?
    .assumes = war
legacy-ask-line-5 = «{ $line }» — что ты допишешь к этим словам { GEN($parent) }, передавая эту вещь дальше?
    .assumes = after
legacy-ask-line-6 = Что ты теперь, с этой вещью в руках, ответишь { DAT($parent) } на слова «{ $line }»?
    .assumes = after

legacy-ask-1 = Где ты держишь эту вещь и кому рассказываешь { ABOUT($parent) }?
    .assumes = before
legacy-ask-2 = Какой след оставил{ g-parent-a } на этой вещи { $parent }, а какой — ты?
    .assumes = before
legacy-ask-3 = Кто ещё в доме считал, что память { ABOUT($parent) } — эта вещь — должна достаться ему?
    .assumes = before
legacy-ask-4 = Какую историю { ABOUT($parent) } и этой вещи у вас рассказывают каждый раз по-новому?
    .assumes = before
legacy-ask-5 = За эту вещь предлагают хорошие деньги — что ты говоришь покупателю { ABOUT($parent) }?
    .assumes = before
legacy-ask-6 = В чём ты, по словам знакомых, повторяешь { ACC($parent) }, когда берёшь эту вещь?
    .assumes = before
legacy-ask-7 = Если придётся уходить из дома, возьмёшь ли ты эту вещь — и что ещё от { GEN($parent) }?
    .assumes = before
legacy-ask-8 = Кому на войне ты показываешь эту вещь и что говоришь { ABOUT($parent) }?
    .assumes = war
legacy-ask-9 = Когда эта вещь едва не пропала и что сказал{ g-parent-a } бы на это { $parent }?
    .assumes = war
legacy-ask-10 = На что тебе предлагали обменять эту вещь, не зная { ABOUT($parent) }?
    .assumes = war
legacy-ask-11 = Что из сделанного тобой на войне видела эта вещь, но не должны связать с именем { GEN($parent) }?
    .assumes = war
legacy-ask-12 = Какое место из прошлого { GEN($parent) } попалось на пути тебе и этой вещи?
    .assumes = war
legacy-ask-13 = Чем эта вещь пригодилась на войне — так, как { DAT($parent) } и в голову бы не пришло?
    .assumes = war
legacy-ask-14 = Кому велено забрать эту вещь, если тебя не станет, и что этот человек знает { ABOUT($parent) }?
    .assumes = war
legacy-ask-15 = Кому ты оставишь эту вещь и чью историю расскажешь первой — свою или { GEN($parent) }?
    .assumes = after
legacy-ask-16 = Что изменилось в этой вещи с тех пор, как она напоминала только { ABOUT($parent) }?
    .assumes = after
legacy-ask-17 = Музей просит эту вещь для витрины — что будет на табличке о тебе и { ABOUT($parent) }?
    .assumes = after
legacy-ask-18 = Где эта вещь лежит теперь и что твоё появилось рядом с памятью { ABOUT($parent) }?
    .assumes = after
legacy-ask-19 = Ребёнок нашёл эту вещь и спрашивает { ABOUT($parent) } — с чего ты начинаешь?
    .assumes = after
legacy-ask-20 = Какой вопрос к { DAT($parent) } об этой вещи после войны отпал сам собой?
    .assumes = after
legacy-ask-21 = Что из наследства { GEN($parent) }, кроме этой вещи, должно кончиться на тебе?
    .assumes = after

legacy-ask-gone-1 = У кого теперь эта вещь и знает ли он о тебе и { ABOUT($parent) }?
legacy-ask-gone-2 = Где эта вещь, память { ABOUT($parent) }, была в твой последний обычный день?
legacy-ask-gone-3 = Что расскажут о тебе и { ABOUT($parent) } тому, кто получит эту вещь?
legacy-ask-gone-4 = Кто разбирал твои пожитки и понял ли, что эта вещь — от { GEN($parent) }?
legacy-ask-gone-5 = Эта вещь напоминала { ABOUT($parent) } — чем она будет напоминать о тебе?
legacy-ask-gone-6 = Что осталось несказанным об этой вещи между тобой и { INS($parent) }?
legacy-ask-gone-7 = Кому эта вещь не должна достаться ни от тебя, ни от { GEN($parent) }?
legacy-ask-gone-8 = Какую надпись стоило бы сделать на этой вещи — одну на вас { WITH($parent) }?
legacy-ask-gone-9 = В чём твоя история повторила историю { GEN($parent) } и где в обеих эта вещь?
legacy-ask-gone-10 = Кто через двадцать лет найдёт эту вещь и что перепутает в рассказе о тебе и { ABOUT($parent) }?

## The last sentence of an heir's epilogue.

legacy-end-lives-1 = Память { ABOUT($parent) } — «{ $keepsake }» — пережила вместе { WITH($name) } ещё одну войну.
legacy-end-lives-2 = В доме у { GEN($name) } есть полка, а на ней то, что осталось от прошлой войны и от { GEN($parent) }: { $keepsake }.
legacy-end-lives-3 = Когда { ACC($name) } спрашивают о наследстве { GEN($parent) }, ответ всегда один: { $keepsake }.
legacy-end-lives-4 = К рассказу { ABOUT($parent) } в семье прибавился второй, { ABOUT($name) }, и вещь при обоих одна: { $keepsake }.
legacy-end-lives-5 = В завещании { GEN($name) } пока одна строка, и та от { GEN($parent) }: { $keepsake }.
legacy-end-lives-6 = { g-heir }, сохранил{ g-a } то, что досталось: { $keepsake }.

legacy-end-dead-1 = В описи того, что осталось после { GEN($name) }, первой строкой шла память { ABOUT($parent) }: { $keepsake }.
legacy-end-dead-2 = Родным { GEN($name) } передали свёрток, а в нём — то, что однажды уже доставалось семье от { GEN($parent) }: { $keepsake }.
legacy-end-dead-3 = Наследство { GEN($parent) } — «{ $keepsake }» — снова ждёт наследника.
legacy-end-dead-4 = { g-heir }, оставил{ g-a } после себя то же, что когда-то получил{ g-a }: { $keepsake }.
legacy-end-dead-5 = От { GEN($parent) } и { GEN($name) } осталась одна память на двоих: { $keepsake }.
legacy-end-dead-6 = Чужой человек записал на бирке «{ $keepsake }» и не узнал ни { ABOUT($parent) }, ни { ABOUT($name) }.

legacy-end-lost-1 = Из прежней жизни у { GEN($name) } осталось только то, что было от { GEN($parent) }: { $keepsake }.
legacy-end-lost-2 = Дома, на случай если { $name } вернётся, хранят память { ABOUT($parent) }: { $keepsake }.
legacy-end-lost-3 = В списке личных вещей { GEN($name) } значится «{ $keepsake }», а имени { GEN($parent) } там нет.
legacy-end-lost-4 = Тому, кто придёт спросить { ABOUT($name) } или { ABOUT($parent) }, покажут одно и то же: { $keepsake }.
legacy-end-lost-5 = Некому теперь объяснить, что значили для { GEN($name) } и для { GEN($parent) } слова «{ $keepsake }».

legacy-end-1 = В семейной памяти { $name } стоит сразу за { INS($parent) }, через одну войну.
legacy-end-2 = Снимки { GEN($parent) } и { GEN($name) } висят на одной стене, и между ними двадцать лет.
legacy-end-3 = { $parent } и { $name } попали в разные тома одного архива.
legacy-end-4 = Историю этого дома рассказывают теперь в два приёма: сначала { $parent }, потом { $name }.
legacy-end-5 = Под именем { GEN($parent) } в домовой книге другими чернилами вписано: { $name }.
