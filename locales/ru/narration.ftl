# Events as news: a sentence or two of prose, and under them a ledger of dice and changes.
#
# Messages that end in -1, -2… are variants of one sentence, numbered without gaps. Each is about $name and may speak of
# $other; either can be several people, and neither can be declined. $g and $o are their genders: male, female, many or
# nobody. Adding a variant changes which one a running campaign reads.

## Agreement, here and in war.ftl and memory.ftl: g-… follows $name, o-… follows $other. Each locale has its own set.

g-a = { $g ->
    [female] а
    [many] и
   *[male] { "" }
}
g-la = { $g ->
    [female] ла
    [many] ли
   *[male] { "" }
}
g-sya = { $g ->
    [female] ась
    [many] ись
   *[male] ся
}
g-went = { $g ->
    [female] шла
    [many] шли
   *[male] шёл
}
g-alone = { $g ->
    [female] одна
   *[male] один
}
o-a = { $o ->
    [female] а
    [many] и
   *[male] { "" }
}
o-la = { $o ->
    [female] ла
    [many] ли
   *[male] { "" }
}
o-sya = { $o ->
    [female] ась
    [many] ись
   *[male] ся
}
o-went = { $o ->
    [female] шла
    [many] шли
   *[male] шёл
}
o-y = { $o ->
    [female] а
    [many] ы
   *[male] { "" }
}
o-him = { $o ->
    [female] её
    [many] их
   *[male] его
}
o-of-him = { $o ->
    [female] неё
    [many] них
   *[male] него
}

# $p is $g, or "you" in a reminder to the player.
g-he = { $p ->
    [you] ты
    [female] она
    [many] они
   *[male] он
}
g-He = { $p ->
    [you] Ты
    [female] Она
   *[male] Он
}
g-him = { $p ->
    [you] тебя
    [female] её
    [many] их
   *[male] его
}
g-Him = { $p ->
    [you] Тебя
    [female] Её
   *[male] Его
}
g-to-him = { $p ->
    [you] тебе
    [female] ей
    [many] им
   *[male] ему
}
g-To-him = { $p ->
    [you] Тебе
    [female] Ей
   *[male] Ему
}
g-of-him = { $p ->
    [you] тебя
    [female] неё
    [many] них
   *[male] него
}
g-with-him = { $p ->
    [you] тобой
    [female] ней
   *[male] ним
}
g-about-him = { $p ->
    [you] тебе
    [female] ней
   *[male] нём
}
# Where a pronoun could mean $other: in an epilogue, and after a sentence that has named somebody else.
g-who = { $p ->
    [you] ты
   *[other] { $name }
}
g-again = { $interrupted ->
    [yes] { $name }
   *[no] { g-he }
}

## The ledger

tell-subject = <b>{ $name }</b>
tell-and = { $names } и { $last }
tell-ledger = <i>{ $line }</i>
tell-entry = { $name }: { $changes }
tell-change = { $stat } { $from } → { $to }
tell-change-capped = { $stat } { $from } → { $ceiling } (вышло бы { $to }, но это предел)
tell-die = 1д10: { $die }
tell-roll = 1д10: { $die }, { $modifiers } → { $total }
tell-loss-die = потеря 1д10: { $die }
tell-for-training = выучка +1
tell-for-heroism = героизм −1
tell-for-crossing = бегство к врагу +2
tell-for-defeat = поражение −1
tell-threshold = Выход из игры: { $stat } { $threshold } или ниже
tell-victory-heading = <b>{ $side }</b>: Победа { $from } → { $to }
tell-victory = { $side }: Победа { $from } → { $to }

## Gifts and close ones

tell-gift = Дар: { $amount }
tell-generosity = за каждые отданные 5 — по +1 к Эмпатии и Рассудку
tell-gift-apart = Дар через линию фронта · { $name }
tell-gave-1 = { $name } поделил{ g-sya } тем, что было. { $other } получил{ o-a } конверт без записки.
tell-gave-2 = { $other } не просил{ o-a }, но { $name } всё равно оставил{ g-a } деньги на столе.
tell-gave-3 = { $name } дал{ g-a } денег и не назначил{ g-a } срока. { $other } взял{ o-a }.
tell-gave-4 = { $name } собрал{ g-a } посылку. { $other } расписал{ o-sya } в получении.
tell-gave-abroad-1 = { $name } переправил{ g-a } деньги на ту сторону. { $other } получил{ o-a } всё до монеты.
tell-gave-abroad-2 = { $other } получил{ o-a } посылку с чужими штемпелями. Отправил{ g-a } её { $name }.
tell-declined-1 = { $other } предложил{ o-a } сойтись ближе, но { $name } так и не сказал{ g-a } «да».
tell-declined-2 = { $other } искал{ o-a } сближения. { $name } держал{ g-sya } на расстоянии.
tell-declined-3 = { $other } сделал{ o-a } шаг навстречу. { $name } остал{ g-sya } на месте.
tell-tie = Близкие люди: { $bond ->
    [friendship] дружба
    [love] любовь
   *[rivalry] соперничество
}
tell-friends-1 = { $name } стали друзьями — из тех, что приходят без стука.
tell-friends-2 = { $name } проговорили до утра и с тех пор держались вместе.
tell-friends-3 = { $name } подружились. С чего всё началось, потом рассказывали по-разному.
tell-lovers-1 = { $name } теперь вместе. Соседи поняли это раньше них.
tell-lovers-2 = { $name } стали возвращаться домой одной дорогой, и всегда самой длинной.
tell-lovers-3 = { $name } снялись у фотографа вдвоём. Карточек заказали две.
tell-rivals-1 = { $name } стали соперниками и с того дня не выпускали друг друга из виду.
tell-rivals-2 = { $name } завели счёт, кто кого. Конца ему не предвиделось.
tell-rivals-3 = { $name } спорили обо всём и не пропускали ни одной встречи.
tell-tie-broken = Связь разорвана
tell-broke-1 = { $name } вернул{ g-a } письма. { $other } пересчитал{ o-a } их: все до одного.
tell-broke-2 = { $name } сказал{ g-a }, что всё кончено. { $other } услышал{ o-a } с первого раза.
tell-broke-3 = { $other } при{ o-went } в условленное место. { $name } — нет, ни тогда, ни после.
tell-close-bonus = Близкие люди: по +1 к Эмпатии и Рассудку за каждую связь
tell-close-entry = { $entry } (рядом — { $close })
tell-close-before-1 = Последние мирные вечера было с кем разделить.
tell-close-before-2 = Газеты писали о скором конфликте. Близкие люди говорили о другом.
tell-close-war-1 = Кого-то всё-таки дождались.
tell-close-war-2 = Письма шли месяцами, но доходили. Потом вернулись и те, кто их писал.
tell-close-after-1 = Остались те, кому ничего не нужно объяснять.
tell-close-after-2 = Шли годы, а за столом по-прежнему было для кого ставить вторую чашку.
tell-grief = Утрата · { $entry }
tell-mourned-1 = { $name } потерял{ g-a } близкого человека: { $other } больше не придёт.
tell-mourned-2 = { $other } больше не напишет. { $name } сохранил{ g-a } прежние письма.
tell-mourned-3 = { $other } не вернётся. { $name } узнал{ g-a } об этом от чужих людей.
tell-bereft-1 = { $name } потерял{ g-a } близкого человека.
tell-bereft-2 = { $name } остал{ g-sya } без { o-of-him }.

## The life choice

tell-idle-1 = { $name } жил{ g-a } как придётся и ни за что всерьёз не брал{ g-sya }.
tell-idle-2 = { $name } не выбрал{ g-a } себе дела. Дни шли сами.
tell-idle-3 = { $name } отложил{ g-a } все решения на потом.
tell-climb = «Иду по головам!»
tell-career = «Иду по головам!»: путь наёмника
tell-honest-work = «Честно работаю!»
tell-service = «Честно работаю!»: служба в мирное время
tell-help = «Помогаю людям!»
tell-soldier = «Профессиональный солдат!» · +1 к броскам в бою, +1д10 на выборах командира
tell-climbed-1 = { $name } быстро { g-went } в гору и под ноги не смотрел{ g-a }.
tell-climbed-2 = { $name } скупал{ g-a } чужие долги и взыскивал{ g-a } их день в день.
tell-climbed-3 = { $name } знал{ g-a }, кому и что шепнуть, чтобы освободилось место.
tell-climbed-4 = { $name } придержал{ g-a } муку на складе, пока цена не выросла втрое.
tell-climbed-5 = { $name } вовремя переписал{ g-a } общее дело на себя.
tell-climbed-6 = { $name } давал{ g-a } в рост под залог обручальных колец.
tell-climbed-7 = { $name } выселил{ g-a } жильцов в январе: нашлись другие, побогаче.
tell-climbed-after-1 = { $name } за бесценок скупал{ g-a } квартиры тех, кто не вернулся.
tell-climbed-after-2 = { $name } торговал{ g-a } лекарствами из-под полы и в долг не отпускал{ g-a }.
tell-climbed-after-3 = { $name } получил{ g-a } подряд на восстановление. Восстановили немного.
tell-climbed-after-4 = { $name } вовремя вспомнил{ g-a }, кто из соседей что говорил при прежней власти.
tell-climbed-after-5 = { $name } продавал{ g-a } вдовам сведения о пропавших. Сведения были выдуманные.
tell-mercenary-1 = { $name } на{ g-went } другую войну, где платили вперёд.
tell-mercenary-2 = { $name } продал{ g-a } своё умение тем, кто не задавал вопросов.
tell-mercenary-3 = { $name } добывал{ g-a } себе новые погоны и за ценой не стоял{ g-a }.
tell-trampled-1 = { $other } оказал{ o-sya } на дороге.
tell-trampled-2 = Поплатил{ o-sya } за это { $other }.
tell-trampled-3 = { $other } недосчитал{ o-sya } денег и ничего не смог{ o-la } доказать.
tell-trampled-4 = В убытке остал{ o-sya } { $other }.
tell-hired-1 = { $name } на{ g-went } место с жалованьем и ни разу не опоздал{ g-a }.
tell-hired-2 = { $name } сидел{ g-a } над чужими счетами, и в них сходилась каждая строка.
tell-hired-3 = { $name } нанял{ g-sya } на работу и делал{ g-a } её на совесть.
tell-hired-after-1 = { $name } снова ходил{ g-a } на службу к девяти, мимо пустырей на месте домов.
tell-hired-after-2 = { $name } на{ g-went } место. О войне там не спрашивали.
tell-hired-after-3 = { $name } взял{ g-sya } за первую работу, какую предложили.
tell-garrison-1 = { $name } остал{ g-sya } на службе: караулы, склады, ведомости.
tell-garrison-2 = { $name } служил{ g-a } в тихом гарнизоне и учил{ g-a } новобранцев наматывать портянки.
tell-employer-1 = Платил{ o-a } { $other } — и внакладе не остал{ o-sya }.
tell-employer-2 = { $other } платил{ o-a } исправно и получал{ o-a } свою долю.
tell-employer-3 = Выгадал{ o-a } на этом и { $other }.
tell-supplier-1 = Снабжал{ o-a } гарнизон { $other } — и внакладе не остал{ o-sya }.
tell-toiled-1 = { $name } брал{ g-a } по две смены и засыпал{ g-a } в трамвае.
tell-toiled-2 = { $name } работал{ g-a } без выходных. Деньги были честные и тяжёлые.
tell-toiled-3 = { $name } уходил{ g-a } на работу затемно и затемно возвращал{ g-sya }.
tell-toiled-4 = { $name } брал{ g-sya } за всё, от чего отказывались другие.
tell-toiled-5 = { $name } весь год не разгибал{ g-a } спины и кое-что отложил{ g-a }.
tell-toiled-6 = { $name } разгружал{ g-a } баржи, пока не стала река.
tell-toiled-7 = { $name } нанял{ g-sya } в красильню, где никто не выдерживал больше года.
tell-toiled-after-1 = { $name } разбирал{ g-a } завалы: кирпич к кирпичу, с утра до темноты.
tell-toiled-after-2 = { $name } работал{ g-a } за троих — за себя и за тех, кто не вернулся в цех.
tell-toiled-after-3 = { $name } строил{ g-a } мост на месте взорванного.
tell-toiled-after-4 = { $name } брал{ g-a } ночные смены: за них больше платили.
tell-toiled-after-5 = { $name } поднимал{ g-a } из реки затопленные баржи.
tell-toiled-after-6 = { $name } пахал{ g-a } поле, на котором плуг то и дело звенел о железо.
tell-sapper-1 = { $name } остал{ g-sya } в армии и снимал{ g-a } мины с полей, метр за метром.
tell-sapper-2 = { $name } служил{ g-a } на новой границе, без отпусков и без смены.
tell-helped-1 = { $name } по вечерам разливал{ g-a } суп в ночлежке.
tell-helped-2 = { $name } сидел{ g-a } с больными, к которым никто не ходил.
tell-helped-3 = { $name } не запирал{ g-a } дверь, и об этом знала вся улица.
tell-helped-4 = { $name } писал{ g-a } прошения за неграмотных и обивал{ g-a } с ними пороги.
tell-helped-5 = { $name } собирал{ g-a } по домам тёплые вещи для приюта.
tell-helped-6 = { $name } дежурил{ g-a } по ночам в больнице для бедных.
tell-helped-7 = { $name } бесплатно учил{ g-a } грамоте фабричных детей.
tell-helped-after-1 = { $name } разыскивал{ g-a } пропавших по спискам и госпиталям.
tell-helped-after-2 = { $name } учил{ g-a } калек заново ходить.
tell-helped-after-3 = { $name } кормил{ g-a } сирот, не спрашивая, с какой они стороны.
tell-helped-after-4 = { $name } встречал{ g-a } на вокзале тех, кому некуда было идти.
tell-helped-after-5 = { $name } читал{ g-a } вслух в палате для ослепших.
tell-helped-after-6 = { $name } пустил{ g-a } к себе жить семью из сожжённой деревни.
tell-aid-wealth-1 = { $other } впервые за долгое время поел{ o-a } досыта.
tell-aid-wealth-2 = { $other } смог{ o-la } заплатить за угол и дрова.
tell-aid-health-1 = { $other } получил{ o-a } лекарство и по{ o-went } на поправку.
tell-aid-health-2 = { $other } наконец попал{ o-a } к врачу.
tell-aid-sanity-1 = { $other } наконец смог{ o-la } выговориться.
tell-aid-sanity-2 = { $other } впервые за месяц проспал{ o-a } до утра.
tell-enlisted-1 = { $name } надел{ g-a } форму, когда её ещё носили только на парадах.
tell-enlisted-2 = { $name } выбрал{ g-a } армию: подъём в шесть, стрельбы по четвергам.
tell-enlisted-3 = { $name } научил{ g-sya } собирать винтовку с завязанными глазами.
tell-enlisted-4 = { $name } принял{ g-a } присягу. Говорили, что войны не будет.
tell-enlisted-5 = { $name } подписал{ g-a } контракт и получил{ g-a } сапоги на размер больше.
tell-enlisted-6 = { $name } сменил{ g-a } комнату на койку в казарме.
tell-enlisted-7 = { $name } прошагал{ g-a } на учениях всю границу и запомнил{ g-a } каждый брод.
tell-care = «Забочусь о здоровье!»
tell-cared-1 = На врачей { g-again } денег не жалел{ g-a }.
tell-cared-2 = Летом { g-again } съездил{ g-a } на воды.
tell-cared-3 = Ещё { g-again } наконец занял{ g-sya } своим здоровьем.
tell-cared-4 = Доктор прописал покой и молоко, и { g-again } послушал{ g-sya }.
tell-cared-5 = К зиме { g-again } вылечил{ g-a } всё, что давно откладывал{ g-a }.
tell-bonds = «Покупаю военные облигации!», +1 к Победе за каждые 5
tell-bought-1 = Осенью { g-again } подписал{ g-sya } на военный заём.
tell-bought-2 = Военные облигации { g-again } сложил{ g-a } в жестянку из-под чая.
tell-bought-3 = Часть денег { g-again } отдал{ g-a } на армию и флот.
tell-bought-4 = Плакаты звали помочь армии, и { g-again } купил{ g-a } облигаций.
tell-drink = «Пью, чтобы забыть...», по 1д10 на Здоровье, Благополучие и Рассудок: { $health }, { $wealth }, { $sanity }
tell-drank-1 = По вечерам { g-again } пил{ g-a }.
tell-drank-2 = В кабаке на углу { g-again } сидел{ g-a } до закрытия.
tell-drank-3 = Пустые бутылки { g-again } выносил{ g-a } до рассвета.
tell-drank-4 = Без рюмки { g-again } уже не засыпал{ g-a }.

## The event before the war

tell-fortune = { $roll } — { $fortune ->
    [injury] травма или болезнь
    [upheaval] потрясения
    [bad_streak] чёрная полоса
    [heartbreak] разбитое сердце
    [kind_people] добрые люди
    [stability] стабильность
   *[boom] дела в гору, всё вдвое
}
tell-injury-1 = { $name } заболел{ g-a } в ноябре, а на улицу выбрал{ g-sya } только к весне.
tell-injury-2 = { $name } сорвал{ g-sya } с лестницы. Кость срослась плохо.
tell-injury-3 = { $name } долго не обращал{ g-a } внимания на кашель.
tell-injury-4 = { $name } очнул{ g-sya } в больнице и не сразу вспомнил{ g-a } тот грузовик.
tell-injury-5 = { $name } попал{ g-a } рукой в станок.
tell-injury-6 = { $name } выпил{ g-a } воды из колодца и месяц пролежал{ g-a } в тифозном бараке.
tell-upheaval-1 = { $name } оказал{ g-sya } на площади в тот день, когда по толпе открыли огонь.
tell-upheaval-2 = { $name } ехал{ g-a } в поезде, который сошёл с рельсов. Из того вагона выбрались не все.
tell-upheaval-3 = Ночью за соседом пришли. { $name } слышал{ g-a } всё через стену.
tell-upheaval-4 = { $name } нырял{ g-a } за тонувшим трижды и не успел{ g-a }.
tell-upheaval-5 = { $name } открыл{ g-a } дверь к соседке раньше полиции.
tell-upheaval-6 = { $name } был{ g-a } у шахты в день обвала и слышал{ g-a }, как стучат снизу.
tell-bad-streak-1 = { $name } вернул{ g-sya } домой и застал{ g-a } там пожарных.
tell-bad-streak-2 = { $name } держал{ g-a } сбережения в банке, который однажды не открылся.
tell-bad-streak-3 = { $name } поручил{ g-sya } за знакомого. Знакомый уехал.
tell-bad-streak-4 = { $name } сел{ g-a } сыграть всего одну партию.
tell-bad-streak-5 = { $name } при{ g-went } на работу и увидел{ g-a } на воротах замок.
tell-bad-streak-6 = { $name } выиграл{ g-a } тяжбу. Всё ушло адвокату.
tell-heartbreak-1 = { $name } три часа прождал{ g-a } на перроне. Никто не приехал.
tell-heartbreak-2 = { $name } прочитал{ g-a } письмо, которое предназначалось не { g-to-him }.
tell-heartbreak-3 = { $name } доверил{ g-a } человеку тайну и назавтра услышал{ g-a } её от посторонних.
tell-heartbreak-4 = { $name } узнал{ g-a } о чужой свадьбе из газеты.
tell-heartbreak-5 = { $name } вернул{ g-sya } домой на день раньше.
tell-heartbreak-6 = { $name } признал{ g-sya } в любви, и над этим долго смеялись.
tell-routine-dice = Скучные будни · 1д10: { $dice }
tell-routine-1 = { $name } прожил{ g-a } год, о котором нечего рассказать. Потом его назовут последним мирным.
tell-routine-2 = { $name } вставал{ g-a } по будильнику и ложил{ g-sya } вовремя. Ничего не случилось.
tell-routine-3 = { $name } покупал{ g-a } хлеб в той же лавке и ругал{ g-a } ту же погоду.
tell-kind-people-1 = { $name } попал{ g-a } в беду, и помогли люди, от которых этого никто не ждал.
tell-kind-people-2 = { $name } потерял{ g-a } кошелёк. Его принесли через весь город, нетронутым.
tell-kind-people-3 = { $name } отстал{ g-a } от поезда в чужом городе. Нашлись и ночлег, и ужин.
tell-kind-people-4 = В трудную неделю { $name } каждое утро находил{ g-a } у двери хлеб.
tell-kind-people-5 = У дома провалилась крыша. { $name } никого не звал{ g-a }, но чинить пришла вся улица.
tell-kind-people-6 = { $name } не смог{ g-la } заплатить в аптеке. Заплатил кто-то из очереди.
tell-stability-1 = { $name } посадил{ g-a } яблоню и стал{ g-a } строить планы на пять лет вперёд.
tell-stability-2 = Вокруг скупали соль и спички. { $name } красил{ g-a } забор.
tell-stability-3 = { $name } расплатил{ g-sya } со старыми долгами и спал{ g-a } по восемь часов.
tell-stability-4 = { $name } перестал{ g-a } читать газеты, и жизнь вошла в колею.
tell-stability-5 = { $name } взял{ g-a } в дом собаку. В семь утра и в девять вечера мир был в порядке.
tell-stability-6 = { $name } каждое воскресенье ходил{ g-a } на одну и ту же речку, к одной и той же иве.
tell-boom-1 = { $name } получил{ g-a } наследство от родни, которой никогда не видел{ g-a }.
tell-boom-2 = { $name } вложил{ g-a } всё в сукно за месяц до армейского заказа.
tell-boom-3 = { $name } купил{ g-a } лотерейный билет на сдачу.
tell-boom-4 = За что бы { $name } ни брал{ g-sya } в тот год, всё выходило.
tell-boom-5 = { $name } продал{ g-a } пустырь, через который решили тянуть железную дорогу.
tell-boom-6 = { $name } получил{ g-a } назад давний долг, да ещё с процентами.

## After the war

tell-debt = Расплата: по −2 к Рассудку и Эмпатии за каждую казнь
tell-debts-1 = { $name } стрелял{ g-a } в пленных. Суда не было, но счёт пришёл.
tell-debts-2 = О казнях после войны не говорили. { $name } помнил{ g-a } и так.
tell-echo = { $roll } — { $echo ->
    [meeting] встреча с бывшим врагом
    [memories] нахлынули воспоминания
    [old_wounds] старые раны
    [hard_times] трудные времена
   *[new_life] новая жизнь
}
tell-met-1 = { $name } во{ g-went } в вагон. У окна сидел{ o-a } { $other }.
tell-met-2 = { $name } обернул{ g-sya } на знакомый выговор. В очереди стоял{ o-a } { $other }.
tell-met-3 = { $name } попросил{ g-a } на улице огня. Коробок протянул{ o-a } { $other }.
tell-met-4 = { $name } приехал{ g-a } туда, где шли бои. В тот же день приехал{ o-a } и { $other }.
tell-met-back-1 = Встреча была одна на двоих. { $name } тоже понял{ g-a }, кто перед { g-with-him }: { $other }.
tell-met-stranger-1 = { $name } узнал{ g-a } на прохожем шинель чужой армии со споротыми нашивками.
tell-met-stranger-2 = { $name } разговорил{ g-sya } с попутчиком. Оказалось, тот воевал на другой стороне.
tell-past-spared-1 = Это { $other } когда-то отпустил{ o-a } { g-him } из плена.
tell-past-sentenced-1 = Это { $other } когда-то вынес{ o-la } { g-to-him } приговор.
tell-past-wounded-1 = Это { $other } ранил{ o-a } { g-him } в том бою.
tell-past-bereaved-1 = Это { $other } отнял{ o-a } у { g-of-him } близкого человека.
tell-past-sparer-1 = Когда-то { g-who } отпустил{ g-a } { o-him } из плена.
tell-past-judge-1 = Когда-то { g-who } решал{ g-a } { o-him } судьбу и домой не отпустил{ g-a }.
tell-past-wounder-1 = В том бою { g-who } { o-him } ранил{ g-a }.
tell-past-gifted-1 = Когда-то { $other } помог{ o-la } { g-to-him } деньгами.
tell-past-giver-1 = Когда-то { g-who } выручил{ g-a } { o-him } деньгами.
tell-past-compatriots-1 = Войну { $other } и { g-who } начинали на одной стороне.
tell-murder = Эмпатия −5 или ниже: встреча кончается убийством
tell-murdered-1 = { $name } достал{ g-a } трофейный нож. { $other } пережил{ o-a } войну и не пережил{ o-a } этой встречи.
tell-murdered-2 = { $name } ударил{ g-a } без единого слова. { $other } умер{ o-la } до приезда врача.
tell-murdered-3 = { $name } по{ g-went } следом. Той же ночью { $other } был{ o-a } убит{ o-y }.
tell-murdered-back-1 = Падая, { $name } успел{ g-a } ответить. { $other } тоже не поднял{ o-sya }.
tell-murdered-too-1 = { $name } тоже ударил{ g-a }. От чьей руки погиб{ o-la } { $other }, следствие не установило.
tell-murdered-stranger-1 = { $name } убил{ g-a } этого человека, не спросив имени.
tell-memories-1 = Во дворе выбивали ковёр. { $name } очнул{ g-sya } на полу, закрывая голову руками.
tell-memories-2 = { $name } каждую ночь возвращал{ g-sya } в один и тот же день войны.
tell-memories-3 = На празднике дали салют. { $name } просидел{ g-a } его в подвале.
tell-memories-4 = { $name } на{ g-went } в кармане старого пальто хлебную карточку и простоял{ g-a } с ней до вечера.
tell-memories-5 = В трамвае запахло гарью. { $name } со{ g-went } на ходу и долго не мог{ g-la } понять, какой теперь год.
tell-memories-6 = { $name } увидел{ g-a } в кинохронике знакомую улицу и не досидел{ g-a } до картины.
tell-old-wounds-1 = Война напомнила о себе через год: { $name } не смог{ g-la } подняться по лестнице.
tell-old-wounds-2 = { $name } стал{ g-a } предсказывать погоду точнее барометра.
tell-old-wounds-3 = Врач долго смотрел на снимок и спросил, где { $name } был{ g-a } в войну.
tell-old-wounds-4 = { $name } думал{ g-a }, что всё зажило. Зимой выяснилось, что нет.
tell-old-wounds-5 = { $name } кашлял{ g-a } с самой войны. Теперь на платке появилась кровь.
tell-old-wounds-6 = { $name } уронил{ g-a } чашку, потом вторую. Руки перестали слушаться.
tell-hard-times-1 = Деньги поменяли за одну ночь. { $name } узнал{ g-a } об этом утром.
tell-hard-times-2 = { $name } обо{ g-went } все конторы в городе. Везде просили зайти через месяц.
tell-hard-times-3 = { $name } носил{ g-a } вещи в ломбард и ни одной не выкупил{ g-a }.
tell-hard-times-4 = Пособие обещали к осени. { $name } ждал{ g-a } три осени.
tell-hard-times-5 = Завод перешёл на мирную продукцию и закрылся. { $name } остал{ g-sya } за воротами.
tell-hard-times-6 = { $name } вернул{ g-sya } в свою квартиру. Там жили другие люди, и у них была бумага.
tell-new-life-1 = { $name } вставил{ g-a } стёкла и отмыл{ g-a } с них бумажные кресты.
tell-new-life-2 = Однажды { $name } заметил{ g-a }, что за весь день ни разу не вспомнил{ g-a } о войне.
tell-new-life-3 = { $name } переехал{ g-a } в город, где не было ни одной развалины.
tell-new-life-4 = Весной { $name } вскопал{ g-a } огород. В земле попадалось железо, но всё взошло.
tell-new-life-5 = { $name } купил{ g-a } пальто светлого цвета.
tell-new-life-6 = { $name } впервые за годы распаковал{ g-a } чемодан до дна.

## Leaving play

tell-starved-1 = { $name } остал{ g-sya } без хлеба и дров и умер{ g-la } в нетопленой комнате.
tell-starved-2 = Продавать больше было нечего. { $name } умер{ g-la } от голода и холода.
tell-starved-3 = { $name } умер{ g-la } в нищете. Хоронили за казённый счёт.
tell-starved-4 = { $name } не дотянул{ g-a } до весны. В доме не нашли ни крошки и ни полена.
tell-starved-5 = { $name } замёрз{ g-la } на вокзальной скамье, не дойдя до ночлежки.
tell-succumbed-1 = { $name } больше не встал{ g-a } с постели и умер{ g-la } под утро.
tell-succumbed-2 = { $name } умер{ g-la }. Врач сказал, что сил бороться уже не оставалось.
tell-succumbed-3 = Сердце не выдержало. { $name } умер{ g-la }, не успев никого позвать.
tell-died-of-wounds-1 = { $name } умер{ g-la } от раны по дороге в госпиталь.
tell-died-of-wounds-2 = Рана оказалась смертельной. { $name } не дожил{ g-a } до утра.
tell-died-in-camp-1 = { $name } не дожил{ g-a } до освобождения.
tell-died-in-camp-2 = { $name } умер{ g-la } в лагерном лазарете.
tell-mad-1 = { $name } лишил{ g-sya } рассудка и перестал{ g-a } узнавать своих.
tell-mad-2 = { $name } со{ g-went } с ума. Санитары говорили с { g-with-him } очень тихо.
tell-mad-3 = Рассудок не выдержал. { $name } отвечает теперь только тем, кого в комнате нет.
tell-mad-4 = { $name } замолчал{ g-a } на полуслове. Врачи сказали, что рассудок не вернётся.
tell-mad-5 = { $name } стал{ g-a } каждый день встречать поезд, которого нет в расписании. Рассудок не вернулся.
tell-unfeeling-1 = { $name } перестал{ g-a } видеть в людях людей, и люди отступились от { g-of-him }.
tell-unfeeling-2 = { $name } пере{ g-went } черту, за которой не подают руки, и стал{ g-a } изгоем.
tell-unfeeling-3 = { $name } стал{ g-a } угрозой для всех, кто рядом. Рядом никого не осталось.
tell-imprisoned-1 = { $name } получил{ g-a } срок за убийство. Судья напомнил, что война кончилась.
tell-imprisoned-2 = { $name } сел{ g-a } в тюрьму за то, за что недавно давали медали.

fate-exit = { $exit ->
    [starved] умер{ g-la } от голода и холода
    [succumbed] умер{ g-la }, потеряв здоровье
    [mad] лишил{ g-sya } рассудка
    [unfeeling] стал{ g-a } изгоем
    [imprisoned] сел{ g-a } в тюрьму за убийство
    [shot] расстрелян{ g-a } за побег
    [killed_in_battle] погиб{ g-la } в бою
    [killed_in_rear] погиб{ g-la } в тылу
    [executed] { $g ->
    [female] казнена
   *[male] казнён
} в плену
   *[murdered] убит{ g-a } после войны
}
