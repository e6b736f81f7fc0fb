# What a player is reminded of before a post, and the question to write from.

## Moments. The pronouns make each one «ты» in a reminder before a post, and «он» or «она» in the epilogue.

recall-and-more = { $names } и ещё { $count } { $count ->
    [few] человека
   *[other] человек
}
recall-gave-1 = { $other } получил{ o-a } от { g-of-him } деньги — не в долг, а так.
recall-gave-2 = Когда было чем поделиться, { g-he } поделил{ g-sya }. Деньги получил{ o-a } { $other }.
recall-given-1 = { $other } выручил{ o-a } { g-him } деньгами.
recall-given-2 = Деньгами { g-to-him } помог{ o-la } { $other }.
recall-friend-1 = { $other } подружил{ o-sya } с { g-with-him } — всерьёз.
recall-friend-2 = { $other } стал{ o-a } { g-to-him } { $o ->
    [many] друзьями
   *[other] другом
}.
recall-love-1 = С { g-with-him } случилась любовь: { $other }.
recall-love-2 = { $other } ответил{ o-a } { g-to-him } любовью на любовь.
recall-rival-1 = { $other } ни в чём не уступал{ o-a } { g-to-him }, и { g-who } платил{ g-a } тем же.
recall-rival-2 = { g-To-him } было с кем мериться силами: { $other } не давал{ o-a } спуску.
recall-broke-1 = { $other } был{ o-a } рядом, пока { g-who } сам{ g-a } не оборвал{ g-a } эту связь.
recall-broke-2 = Потом { g-he } у{ g-went }, и { $other } не смог{ o-la } { g-him } удержать.
recall-left-by-1 = { $other } порвал{ o-a } с { g-with-him }.
recall-left-by-2 = Потом { $other } оставил{ o-a } { g-him }.
recall-mourned-1 = Близких у { g-of-him } стало меньше: { $other } уже не { $o ->
    [many] вернутся
   *[other] вернётся
}.
recall-mourned-2 = Настал день, когда { $other } уже не мог{ o-la } { g-to-him } ответить.
recall-idle-1 = Своего дела до войны { g-he } не выбрал{ g-a }.
recall-idle-after-1 = После войны { g-he } ни за что не брал{ g-sya }.
recall-soldier-1 = Ещё в мирное время { g-he } надел{ g-a } форму.
recall-soldier-2 = Своим ремеслом { g-he } выбрал{ g-a } войну, когда её ещё не было.
recall-mercenary-1 = После войны { g-he } подал{ g-sya } в наёмники{ $o ->
    [nobody] .
   *[somebody] , и { $other } на этом пострадал{ o-a }.
}
recall-served-1 = После войны { g-he } остал{ g-sya } на службе.
recall-climbed-1 = До войны { g-he } { g-went } по головам{ $o ->
    [nobody] .
   *[somebody] , и { $other } знал{ o-a } это лучше других.
}
recall-climbed-2 = В мирные годы { g-he } наживал{ g-sya } на других{ $o ->
    [nobody] .
   *[somebody] ; в их числе был{ o-a } { $other }.
}
recall-climbed-after-1 = На послевоенной разрухе { g-he } сумел{ g-a } заработать{ $o ->
    [nobody] .
   *[somebody] , а { $other } — только потерять.
}
recall-climbed-after-2 = В мирную жизнь { g-he } пробивал{ g-sya } локтями{ $o ->
    [nobody] .
   *[somebody] , и { $other } попал{ o-a } под удар.
}
recall-helped-1 = До войны { g-he } помогал{ g-a } людям, не жалея себя{ $o ->
    [nobody] .
   *[somebody] , и { $other } был{ o-a } среди них.
}
recall-helped-2 = В мирные годы { g-he } тратил{ g-a } силы на чужие беды{ $o ->
    [nobody] .
   *[somebody] ; { $other } тогда удержал{ o-sya } на плаву.
}
recall-helped-after-1 = После войны { g-he } выхаживал{ g-a } тех, кому пришлось хуже{ $o ->
    [nobody] .
   *[somebody] ; среди них был{ o-a } { $other }.
}
recall-helped-after-2 = Когда всё кончилось, { g-he } стал{ g-a } помогать уцелевшим{ $o ->
    [nobody] .
   *[somebody] , и { $other } не пропал{ o-a }.
}
recall-worked-1 = До войны { g-he } честно работал{ g-a }{ $o ->
    [nobody] .
   *[somebody] , а платил{ o-a } за работу { $other }.
}
recall-worked-2 = В мирные годы { g-he } жил{ g-a } своим трудом{ $o ->
    [nobody] .
   *[somebody] ; место { g-to-him } дал{ o-a } { $other }.
}
recall-worked-after-1 = После войны { g-he } взял{ g-sya } за работу{ $o ->
    [nobody] .
   *[somebody] , которую дал{ o-a } { $other }.
}
recall-worked-after-2 = Когда всё кончилось, { g-he } зарабатывал{ g-a } на хлеб честно{ $o ->
    [nobody] .
   *[somebody] ; платил{ o-a } { $other }.
}
recall-trampled-1 = { $other } нажил{ o-sya } на { g-about-him }.
recall-aided-1 = Когда { g-to-him } было совсем плохо, на помощь при{ o-went } { $other }.
recall-aided-2 = В худшие дни { g-him } поддержал{ o-a } { $other }.
recall-drank-1 = { g-He } пил{ g-a }, чтобы забыть.
recall-drank-2 = По вечерам { g-he } пил{ g-a }.
recall-cared-1 = { g-He } тратил{ g-sya } на врачей.
recall-bonds-1 = Часть денег { g-he } отдал{ g-a } на военный заём.
recall-injury-1 = Болезнь надолго уложила { g-him } в постель.
recall-injury-2 = Здоровье подвело { g-him } ещё до первого выстрела.
recall-upheaval-1 = Страшное { g-he } увидел{ g-a } ещё в мирное время.
recall-upheaval-2 = Первая беда случилась у { g-of-him } на глазах задолго до фронта.
recall-bad-streak-1 = Перед войной у { g-of-him } пошла чёрная полоса.
recall-bad-streak-2 = Перед самой войной { g-to-him } крупно не повезло.
recall-heartbreak-1 = В последний мирный год { g-to-him } разбили сердце.
recall-heartbreak-2 = Незадолго до войны с { g-with-him } жестоко обошлись.
recall-routine-1 = Последний мирный год прошёл без происшествий.
recall-kind-people-1 = В трудную минуту { g-to-him } встретились добрые люди.
recall-kind-people-2 = Однажды { g-him } выручили совсем чужие люди.
recall-stability-1 = Жизнь шла ровно, и можно было строить планы.
recall-boom-1 = Перед самой войной дела у { g-of-him } пошли в гору.
recall-boom-2 = В последний мирный год { g-he } стал{ g-a } вдвое богаче.
recall-elected-1 = Когда началась война, { g-him } выбрали командиром.
recall-elected-2 = Война сделала { g-him } командиром.
recall-succeeded-1 = Когда отряд остался без командира, командовать пришлось { g-to-him }.
recall-succeeded-2 = Посреди войны { g-to-him } досталось командование.
recall-sent-others-1 = В бой { g-he } послал{ g-a } других.
recall-sent-others-2 = В список идущих на передовую своё имя { g-he } не вписал{ g-a }.
recall-careful-1 = В бою { g-he } старал{ g-sya } уцелеть.
recall-careful-2 = На передовой { g-he } воевал{ g-a } осторожно.
recall-careful-3 = Воевать { g-to-him } пришлось, но под пули { g-he } не лез{ g-la }.
recall-heroic-1 = В бою { g-he } себя не щадил{ g-a }.
recall-heroic-2 = На передовой { g-he } { g-went } впереди всех.
recall-heroic-3 = На фронте { g-he } вызывал{ g-sya } туда, куда не посылали.
recall-caught-1 = Получив приказ идти в бой, { g-he } бежал{ g-a }, но { g-him } поймали.
recall-caught-2 = От фронта { g-he } пытал{ g-sya } бежать и попал{ g-a } под трибунал.
recall-deserted-1 = Получив приказ идти в бой, { g-he } бежал{ g-a } в тыл.
recall-deserted-2 = До передовой { g-he } не доехал{ g-a }: побег удался.
recall-bribed-1 = От передовой { g-he } откупил{ g-sya }.
recall-bribed-2 = Место в тылу { g-he } купил{ g-a } за деньги.
recall-defected-1 = Вместо боя { g-he } у{ g-went } к врагу.
recall-defected-2 = Линию фронта { g-he } пере{ g-went } по своей воле.
recall-sentenced-camp-1 = { $other } отправил{ o-a } { g-him } в лагерь.
recall-penal-1 = Приговором стал штрафбат{ $o ->
    [nobody] .
   *[somebody] : так решил{ o-a } { $other }.
}
recall-judged-1 = { $other } стоял{ o-a } перед { g-with-him } на трибунале и услышал{ o-a } не самый страшный приговор.
recall-condemned-1 = { $other } услышал{ o-a } от { g-of-him } смертный приговор.
recall-shot-1 = { $other } бежал{ o-a } от фронта, и { g-who } { o-him } расстрелял{ g-a }.
recall-shot-2 = { g-To-him } довелось стрелять в своих: так погиб{ o-la } { $other }.
recall-shot-by-1 = Приговор исполнил{ o-a } { $other }.
recall-would-not-shoot-1 = { $other } стоял{ o-a } у стены, но стрелять { g-who } не стал{ g-a }.
recall-not-shot-by-1 = { $other } получил{ o-a } приказ расстрелять { g-him } — и не выстрелил{ o-a }.
recall-captured-1 = Бой кончился для { g-of-him } пленом.
recall-captured-2 = Из боя { g-him } увели под конвоем.
recall-crawled-out-1 = Из-под огня { g-he } выбрал{ g-sya } { g-alone }, без всякой помощи.
recall-wounded-by-1 = В том бою { g-him } ранил{ o-a } { $other }.
recall-wounded-by-2 = Не обошлось без раны: в { g-of-him } попал{ o-a } { $other }.
recall-wounded-1 = { g-Him } ранило; кто стрелял, осталось неизвестным.
recall-killed-by-1 = Последний выстрел, который { g-he } слышал{ g-a }, сделал{ o-a } { $other }.
recall-killed-by-2 = С той стороны в { g-of-him } целил{ o-sya } { $other } — и не промахнул{ o-sya }.
recall-killed-nameless-1 = Кто выстрелил в { g-of-him }, осталось неизвестным.
recall-killed-1 = { $other } не вернул{ o-sya } из боя, и стрелял{ g-a } тогда { g-who }.
recall-killed-2 = На той стороне погиб{ o-la } { $other }. Стрелял{ g-a } { g-who }.
recall-wounder-1 = { $other } получил{ o-a } от { g-of-him } пулю.
recall-wounder-2 = { g-He } стрелял{ g-a } и попадал{ g-a }: { $other } был{ o-a } ранен{ o-y }.
recall-saved-1 = { $other } звал{ o-a } на помощь, и { g-who } по{ g-went } под огонь.
recall-saved-2 = { $other } погибал{ o-a } под огнём, и { g-who } { o-him } вытащил{ g-a }.
recall-saved-by-1 = Когда { g-he } попал{ g-a } под огонь, за { g-with-him } при{ o-went } { $other }.
recall-saved-by-2 = Из-под огня { g-him } вытащил{ o-a } { $other }.
recall-forsook-1 = { $other } звал{ o-a } на помощь, и { g-who } ответил{ g-a } «нет».
recall-forsook-2 = Когда { $other } звал{ o-a } из-под огня, { g-who } остал{ g-sya } в укрытии.
recall-forsaken-by-1 = { g-He } звал{ g-a } на помощь, но { $other } не по{ o-went }.
recall-forsaken-by-2 = { $other } слышал{ o-a }, как { g-who } звал{ g-a } из-под огня, и отказал{ o-sya } идти.
recall-rear-1 = Война нашла { g-him } вдали от фронта.
recall-exhausted-1 = В тылу { g-he } узнал{ g-a } голод и работу на износ.
recall-exhausted-2 = Тыл вымотал { g-him } до предела.
recall-broken-1 = В тылу { g-he } видел{ g-a } такое, о чём не писали в сводках.
recall-broken-2 = Самое страшное { g-he } увидел{ g-a } не на фронте, а в тылу.
recall-ruined-1 = В тылу { g-he } лишил{ g-sya } многого из нажитого.
recall-ruined-2 = В тылу война добралась до всего, что у { g-of-him } было.
recall-safe-1 = В тылу беда обошла { g-him } стороной.
recall-safe-2 = Войну { g-he } переждал{ g-a } в тылу и уцелел{ g-a }.
recall-spared-by-1 = { $other } мог{ o-la } сделать с { g-with-him } что угодно — и отпустил{ o-a } домой.
recall-spared-by-2 = Из плена { g-him } отпустил{ o-a } { $other }.
recall-spared-1 = { $other } ждал{ o-a } в плену приговора, и { g-who } отпустил{ g-a } { o-him } домой.
recall-spared-2 = { $other } вернул{ o-sya } из плена, потому что так решил{ g-a } { g-who }.
recall-interner-1 = { $other } попал{ o-a } в лагерь для пленных, и решил{ g-a } это { g-who }.
recall-offered-by-1 = { $other } предложил{ o-a } { g-to-him } сменить сторону.
recall-offered-1 = { $other } услышал{ o-a } от { g-of-him } в плену предложение сменить сторону.
recall-interned-1 = Потом был лагерь.
recall-interned-2 = Дальше были проволока, барак и номер вместо имени.
recall-turned-1 = { g-He } согласил{ g-sya } работать на тех, кого вчера называли врагами.
recall-turned-2 = Войну { g-he } закончил{ g-a } в чужой шинели.
recall-stood-firm-1 = Сотрудничать { g-he } не стал{ g-a }.
recall-stood-firm-2 = Согласия от { g-of-him } не добились.
recall-executioner-1 = { $other } погиб{ o-la } в плену, и среди стрелявших был{ g-a } { g-who }.
recall-executioner-2 = { g-He } участвовал{ g-a } в казни: перед строем стоял{ o-a } { $other }.
recall-executed-by-1 = Приговором стала казнь. Стрелял{ o-a } { $other }.
recall-abstained-1 = Стрелять в пленных { g-he } не стал{ g-a }.
recall-won-1 = Войну { g-he } закончил{ g-a } среди победителей.
recall-won-2 = Мир застал { g-him } на стороне победивших.
recall-won-3 = Победа досталась той стороне, где был{ g-a } и { g-he }.
recall-lost-1 = Войну { g-he } закончил{ g-a } среди побеждённых.
recall-lost-2 = Мир застал { g-him } на стороне проигравших.
recall-drawn-1 = Война кончилась ничем.
recall-debt-1 = За казнь пришлось платить уже в мирное время.
recall-debt-2 = Расстрелянные не остались на войне.
recall-met-1 = Однажды { g-to-him } встретил{ o-sya } { $other } — с той стороны.
recall-met-2 = Потом была встреча: { $other }, из бывших врагов.
recall-met-stranger-1 = Однажды { g-to-him } встретился человек, воевавший на той стороне.
recall-murdered-1 = Встреча кончилась убийством.
recall-murdered-by-1 = Потом { g-him } на{ o-went } { $other }. Для { o-of-him } война не кончилась.
recall-murdered-by-2 = А потом на пути оказал{ o-sya } { $other }, с той стороны.
recall-memories-1 = Война возвращалась по ночам, и { g-he } проживал{ g-a } её заново.
recall-memories-2 = Воспоминания настигли { g-him }, когда всё давно стихло.
recall-old-wounds-1 = Потом дали о себе знать старые раны.
recall-old-wounds-2 = Тело помнило войну и со временем предъявило счёт.
recall-hard-times-1 = Мирные годы оказались для { g-of-him } голодными.
recall-hard-times-2 = Потом настали трудные времена, и { g-he } считал{ g-a } каждую монету.
recall-new-life-1 = У { g-of-him } началась новая жизнь.
recall-new-life-2 = { g-To-him } удалось начать сначала.
recall-exit-1 = Здесь путь обрывается: ты { $fate }.
recall-gone-1 = Эта часть идёт уже без тебя: ты { $fate }.
recall-mourned-by-1 = { $other } остал{ o-sya } без { g-of-him }.
recall-mourned-by-2 = В тот день { $other } потерял{ o-a } близкого человека.

## Questions to write from

recall-question = <i>{ $question }</i>
recall-ask-day-1 = Как выглядит твой самый обычный день?
recall-ask-day-2 = Что лежит у тебя в карманах?
recall-ask-day-3 = Что видно из твоего окна?
recall-ask-eve-1 = Какие планы были у тебя на следующее лето?
recall-ask-eve-2 = Где ты был{ g-a }, когда впервые заговорили о войне?
recall-ask-gave-1 = Что ты сказал{ g-a }, отдавая деньги, и о чём промолчал{ g-a }?
recall-ask-kindness-1 = Чем ты ответил{ g-a } на эту помощь?
recall-ask-kindness-2 = Как вышло, что твою беду заметили?
recall-ask-tie-1 = С чего у вас всё началось?
recall-ask-tie-2 = О чём вы никогда не говорите друг с другом?
recall-ask-rival-1 = Из-за чего вы схлестнулись в первый раз?
recall-ask-parting-1 = Каким был ваш последний разговор?
recall-ask-parting-2 = Какую вещь ты так и не вернул{ g-a }?
recall-ask-loss-1 = Как до тебя дошла эта весть?
recall-ask-loss-2 = Что ты не успел{ g-a } сказать?
recall-ask-drink-1 = Что именно ты пытаешься забыть?
recall-ask-illness-1 = Кто сидел у твоей постели?
recall-ask-illness-2 = Что ты больше не можешь делать, как прежде?
recall-ask-witness-1 = Какая мелочь из того дня запомнилась точнее всего?
recall-ask-witness-2 = Кому ты об этом рассказал{ g-a } и что пропустил{ g-a }?
recall-ask-want-1 = С какой вещью ты не расстал{ g-sya } даже тогда?
recall-ask-want-2 = У кого тебе пришлось просить?
recall-ask-climb-1 = Как ты объясняешь дома, откуда деньги?
recall-ask-help-1 = Кому ты помочь не сумел{ g-a }?
recall-ask-uniform-1 = Почему именно армия?
recall-ask-command-1 = Какое имя было труднее всего произнести вслух?
recall-ask-command-2 = Что ты скажешь тем, кто придёт спросить о своих?
recall-ask-battle-1 = Что ты делал{ g-a } в последний час перед боем?
recall-ask-battle-2 = Что ты написал{ g-a } домой о том дне?
recall-ask-flight-1 = В какую минуту ты решил{ g-a } бежать?
recall-ask-flight-2 = Что ты ответишь, когда спросят, где ты воевал{ g-a }?
recall-ask-killing-1 = Успел{ g-a } ли ты разглядеть лицо?
recall-ask-killing-2 = Что ты делал{ g-a } вечером того дня?
recall-ask-no-1 = Что было в ту секунду перед твоим «нет»?
recall-ask-captivity-1 = Что у тебя отобрали при обыске и что удалось спрятать?
recall-ask-captivity-2 = Что помогало тебе дотянуть до утра?
recall-ask-waiting-1 = О чём ты думал{ g-a }, пока ждал{ g-a } помощи?
recall-ask-wound-1 = Что ты увидел{ g-a }, когда открыл{ g-a } глаза?
recall-ask-saved-1 = Почему ты по{ g-went }?
recall-ask-saved-2 = Что вы сказали друг другу там, под огнём?
recall-ask-saved-by-1 = Чем отдают такой долг?
recall-ask-forsook-1 = Как ты рассказываешь об этом — и как было на самом деле?
recall-ask-spared-1 = Какой была первая ночь подаренной жизни?
recall-ask-mercy-1 = Что ты ответил{ g-a } своим, когда спросили, зачем отпускать врага?
recall-ask-turned-1 = Что ты напишешь тем, кто остался на прежней стороне?
recall-ask-rear-1 = Каким стал твой город за войну?
recall-ask-rear-2 = От кого ты ждал{ g-a } писем?
recall-ask-armistice-1 = Где тебя застало известие о мире?
recall-ask-meeting-1 = Кто кого узнал первым?
recall-ask-meeting-2 = Что было сказано, а что надо было сказать?
recall-ask-memories-1 = Какой звук возвращает тебя туда?
recall-ask-memories-2 = Что тебе снится?
recall-ask-new-life-1 = Что из прежней жизни ты взял{ g-a } с собой?
recall-ask-new-life-2 = Что ты отвечаешь детям, когда они спрашивают о войне?
recall-ask-death-1 = Каким было твоё последнее утро?
recall-ask-death-2 = Что нашли в твоих вещах?
recall-ask-death-3 = Какое письмо ты не успел{ g-a } отправить?
recall-ask-remembered-1 = Кто вспоминает о тебе и что путает в рассказе?
recall-ask-remembered-2 = У кого теперь твои вещи?
recall-ask-mad-1 = Каким ты теперь видишь мир?
recall-ask-mad-2 = Кто приходит тебя навещать?
recall-ask-outcast-1 = Как эта история звучит, если рассказываешь её ты?
recall-ask-outcast-2 = Кто последним назвал тебя по имени?
