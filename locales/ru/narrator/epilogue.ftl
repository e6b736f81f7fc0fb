# A character's life, once the game is over: an opening, a few moments, the fate, and the opening's answer.

## A line's first mention of its subject: the name if a pronoun could mean somebody in the line before

g-first-he = { $interrupted ->
    [yes] { $name }
   *[no] { g-he }
}
g-first-He = { $interrupted ->
    [yes] { $name }
   *[no] { g-He }
}
g-first-him = { $interrupted ->
    [yes] { ACC($name) }
   *[no] { g-him }
}
g-first-Him = { $interrupted ->
    [yes] { ACC($name) }
   *[no] { g-Him }
}
g-first-to-him = { $interrupted ->
    [yes] { DAT($name) }
   *[no] { g-to-him }
}
g-first-To-him = { $interrupted ->
    [yes] { DAT($name) }
   *[no] { g-To-him }
}
g-first-of-him = { $interrupted ->
    [yes] { GEN($name) }
   *[no] { g-of-him }
}
g-first-towards-him = { $interrupted ->
    [yes] { DAT($name) }
   *[no] { g-towards-him }
}
g-first-by-him = { $interrupted ->
    [yes] { INS($name) }
   *[no] { g-with-him }
}
g-first-on-him = { $interrupted ->
    [yes] { PRE($name) }
   *[no] { g-about-him }
}
g-first-with-him = { $interrupted ->
    [yes] { WITH($name) }
   *[no] с { g-with-him }
}
g-first-onto-him = { $interrupted ->
    [yes] { ACC($name) }
   *[no] { g-of-him }
}

## Openings, each with the last line that answers it for every fate

epilogue-opening-1 = { $name } всегда ставил{ g-a } часы на пять минут вперёд.
    .lives = Часы у { g-first-of-him } по-прежнему спешат на пять минут.
    .dead = Часы шли ещё долго и всё так же спешили.
    .mad = Часы { g-first-he } теперь переводит по многу раз на дню, и всё вперёд.
    .outcast = Часы спешат, как спешили, хотя { g-first-him } нигде не ждут.
epilogue-opening-2 = { $name } загибал{ g-a } в книгах уголки страниц.
    .lives = Недавно { g-first-he } открыл{ g-a } книгу на довоенном загибе и стал{ g-a } читать дальше.
    .dead = В последней книге уголок загнут на сороковой странице.
    .mad = Теперь { g-first-he } загибает все страницы подряд.
    .outcast = В книгах, которые { g-first-he } брал{ g-a } у знакомых, уголки давно разогнули.
epilogue-opening-3 = { $name } держал{ g-a } на подоконнике герань.
    .lives = Герань пришлось завести новую, и она принялась.
    .dead = Герань забрали соседи, у них она цветёт.
    .mad = Герань давно засохла, но { g-first-he } поливает её каждое утро.
    .outcast = Герань кто-то выставил на лестницу.
epilogue-opening-4 = { $name } чистил{ g-a } яблоко так, чтобы кожура сходила одной лентой.
    .lives = Кожура теперь иногда рвётся, и { g-first-he } берёт другое яблоко.
    .dead = Яблоки в том доме теперь едят с кожурой.
    .mad = Яблоки { g-first-to-him } теперь дают уже очищенными.
    .outcast = Яблочная кожура и сейчас сходит одной лентой, только смотреть на это некому.
epilogue-opening-5 = { $name } насвистывал{ g-a } на лестнице всегда одно и то же.
    .lives = На днях на лестнице опять слышали тот мотив, первые несколько тактов.
    .dead = Что { g-first-he } такое насвистывал{ g-a }, соседи так и не выяснили.
    .mad = От мотива остались три ноты, и { g-first-he } повторяет их часами.
    .outcast = Если кто-нибудь во дворе заводит этот мотив, его просят перестать.
epilogue-opening-6 = { $name } собирал{ g-sya } когда-нибудь съездить к морю.
    .lives = К морю { g-first-he } всё ещё собирается.
    .dead = До моря было девять часов езды.
    .mad = Теперь { g-first-he } уверяет, что море начинается сразу за стеной.
    .outcast = О море { g-first-he } больше не заговаривает.
epilogue-opening-7 = { $name } вечно терял{ g-a } перчатки, и всегда левую.
    .lives = Этой зимой пропала ещё одна перчатка, левая.
    .dead = В шкафу нашли пять правых перчаток.
    .mad = Теперь { g-first-he } ищет левую перчатку и просит всех встать и посмотреть под собой.
    .outcast = Раньше { g-first-him } догоняли на улице, чтобы вернуть перчатку.
epilogue-opening-8 = { $name } пил{ g-a } чай, не вынимая ложки из стакана.
    .lives = Ложка всё так же стоит в стакане, и { g-first-he } придерживает её пальцем.
    .dead = Ложку из стакана вынули, стакан вымыли и убрали на верхнюю полку.
    .mad = Теперь { g-first-he } мешает чай, пока стакан не заберут.
    .outcast = Второй стакан { g-first-to-him } с тех пор не понадобился.
epilogue-opening-9 = { $name } в любом вагоне садил{ g-sya } у окна.
    .lives = Ездить приходится редко, но место у окна { g-first-he } занимает по-прежнему.
    .dead = У вагонного окна теперь едет кто-то другой.
    .mad = { g-first-He } и сейчас сидит у окна и спрашивает, скоро ли станция.
    .outcast = В окно { g-first-he } смотрит и теперь: так не видно, как отсаживаются.
epilogue-opening-10 = { $name } заполнял{ g-a } кроссворды сразу чернилами.
    .lives = Кроссворды { g-first-he } теперь решает карандашом.
    .dead = В последнем кроссворде осталось пустым семь по вертикали.
    .mad = Во все клетки кроссворда { g-first-he } вписывает теперь одну и ту же букву.
    .outcast = Когда слово в кроссворде не даётся, спросить { g-first-to-him } не у кого.
epilogue-opening-11 = { $name } каждое утро крошил{ g-a } хлеб воробьям.
    .lives = Воробьи прилетают, как прилетали: у них ничего не случилось.
    .dead = Воробьи прилетали ещё с неделю.
    .mad = Крошки { g-first-he } рассыпает теперь по полу, при закрытом окне.
    .outcast = Воробьи одни и не заметили перемены.
epilogue-opening-12 = { $name } оставлял{ g-a } запасной ключ над дверью.
    .lives = Запасной ключ лежит на прежнем месте.
    .dead = Запасным ключом дверь потом и открыли.
    .mad = Теперь { g-first-he } шарит рукой над каждой дверью.
    .outcast = Ключ так и лежит над дверью, и никто за ним не тянется.
epilogue-opening-13 = { $name } на всех снимках выходил{ g-a } с закрытыми глазами.
    .lives = На последнем снимке глаза у { g-first-of-him } открыты.
    .dead = Снимок с открытыми глазами искали долго и не нашли.
    .mad = На снимке в истории болезни глаза открыты широко.
    .outcast = С общих снимков { g-first-him } понемногу отрезали.
epilogue-opening-14 = { $name } который год собирал{ g-sya } смазать дверные петли.
    .lives = Дверь скрипит до сих пор.
    .dead = Новые жильцы смазали петли в первый же день.
    .mad = Теперь { g-first-he } оборачивается на любой скрип и говорит: «Завтра смажу».
    .outcast = Дверь больше не скрипит: в неё не ходят.
epilogue-opening-15 = { $name } считал{ g-a } ступеньки на любой лестнице.
    .lives = Ступенек до { $interrupted ->
        [yes] двери { GEN($name) }
       *[no] { g-him } двери
    } по-прежнему сорок две.
    .dead = Ступенек до { $interrupted ->
        [yes] двери { GEN($name) }
       *[no] { g-him } двери
    } было сорок две.
    .mad = Теперь { g-first-he } считает ступеньки вслух, даже на ровном месте.
    .outcast = По тем ступенькам к { g-first-towards-him } больше никто не поднимается.
epilogue-opening-16 = { $name } никогда не брал{ g-a } с собой зонта.
    .lives = Вчера { g-first-him } опять видели под дождём, без зонта.
    .dead = Зонт так и висит в прихожей, совсем новый.
    .mad = Когда идёт дождь, { g-first-him } не могут увести со двора.
    .outcast = Прежде кто-нибудь всегда звал { g-first-him } под свой зонт.
epilogue-opening-17 = { $name } записывал{ g-a } сны на обороте квитанций.
    .lives = Квитанции приходят исправно, но обороты у них теперь чистые.
    .dead = Квитанции со снами выбросили, не перевернув.
    .mad = Теперь эти сны читает врач.
    .outcast = Снов { g-first-he }, по собственным словам, больше не видит.
epilogue-opening-18 = { $name } играл{ g-a } в шахматы плохо и охотно.
    .lives = Лучше играть в шахматы { g-first-he } так и не стал{ g-a }.
    .dead = Шахматы с отложенной партией простояли до весны.
    .mad = Шахматы { g-first-he } теперь расставляет все на одной стороне доски.
    .outcast = Теперь { g-first-he } играет и за белых, и за чёрных.
epilogue-opening-19 = { $name } здоровал{ g-sya } с каждой дворовой собакой.
    .lives = Собаки во дворе уже другие, но { g-first-him } знают.
    .dead = Рыжая дворняга ещё долго выбегала к воротам.
    .mad = Клички тех собак { g-first-he } помнит все, а своё имя через раз.
    .outcast = Рыжая дворняга, говорят, узнала бы { g-first-him } и сейчас.
epilogue-opening-20 = { $name } перед уходом всегда возвращал{ g-sya } проверить, погашен ли свет.
    .lives = { g-first-He } и теперь возвращается с порога к выключателю.
    .dead = Свет, когда пришли за вещами, был погашен.
    .mad = Выключателем { g-first-he } щёлкает теперь с вечера до утра.
    .outcast = В том окне давно темно, можно не проверять.
epilogue-opening-21 = { $name } носил{ g-a } в кармане речной камешек с дыркой.
    .lives = Камешек цел, только стал глаже.
    .dead = Камешек в опись вещей не внесли.
    .mad = Теперь { g-first-he } целыми днями смотрит на лампу сквозь камешек.
    .outcast = Камешек остался при { g-first-on-him }: на него никто не позарился.
epilogue-opening-22 = { $name } любую книгу начинал{ g-a } с последней страницы.
    .lives = Книги { g-first-he } теперь читает по порядку.
    .dead = В собственную последнюю страницу заглянуть не дали.
    .mad = Теперь { g-first-he } читает только последние страницы, одну за другой.
    .outcast = Такой последней страницы не угадал никто из знакомых.
epilogue-opening-23 = { $name } открывал{ g-a } купальный сезон раньше всех в округе.
    .lives = В этом году { g-first-he } до{ g-went } до реки и потрогал{ g-a } воду рукой.
    .dead = Той весной первым в воду полез кто-то другой.
    .mad = Каждое утро, даже в январе, { g-first-he } спрашивает, сошёл ли лёд.
    .outcast = Купальный сезон теперь открывают другие.
epilogue-opening-24 = { $name } рисовал{ g-a } на полях газет домики с дымом из трубы.
    .lives = Домики выходят те же, и дым из трубы идёт.
    .dead = Один домик с дымом уцелел на обрывке газеты.
    .mad = Теперь { g-first-he } рисует только дым, без домиков.
    .outcast = Домики { g-first-he } рисует по-прежнему, но без дверей.
epilogue-opening-25 = { $name } { $g ->
    [female] берегла
   *[male] берёг
} для особого случая бутылку вишнёвой наливки.
    .lives = Наливка стоит: случай, говорит { g-first-he }, ещё не тот.
    .dead = Наливку открыли на поминках.
    .mad = Теперь { g-first-he } каждый день объявляет, что особый случай настал, и ждёт гостей.
    .outcast = Наливка цела, потому что распить её не с кем.
epilogue-opening-26 = { $name } сажал{ g-a } в горшки косточки от всего, что ел{ g-a }.
    .lives = Одна косточка всё-таки взошла, и пока непонятно, что это.
    .dead = Лимонная косточка взошла, когда поливать её было уже некому.
    .mad = Теперь { g-first-he } сажает в горшки пуговицы.
    .outcast = Что выросло из тех косточек, { g-first-he } не знает и не спрашивает.
epilogue-opening-27 = { $name } повсюду опаздывал{ g-a } на десять минут.
    .lives = Опаздывает { g-first-he } и сейчас, и { g-to-him } больше не выговаривают.
    .dead = Знакомые ещё долго ловили себя на том, что ждут лишние десять минут.
    .mad = Теперь { g-first-he } с утра сидит в пальто и боится не успеть.
    .outcast = Теперь { g-first-him } не ждут ни десяти минут, ни одной.
epilogue-opening-28 = { $name } пел{ g-a } за мытьём посуды, не зная толком ни одной песни.
    .lives = Посуду { g-first-he } моет теперь молча, но иногда забывается.
    .dead = За стеной моют посуду другие люди, и слышно только воду.
    .mad = Теперь { g-first-he } поёт и помнит все слова, только песен таких нет.
    .outcast = Одну миску моют быстро, на куплет не хватает.
epilogue-opening-29 = { $name } отмечал{ g-a } в календаре день, когда прилетали стрижи.
    .lives = В этом году стрижи прилетели четырнадцатого.
    .dead = Стрижи прилетели в срок, и никто этого не записал.
    .mad = Теперь стрижи у { g-first-of-him } прилетают каждый день.
    .outcast = Стрижей слышно и там, где { g-first-he } теперь.
epilogue-opening-30 = { $name } спал{ g-a } с открытой форточкой в любой мороз.
    .lives = Форточка открыта, и за ней тихо.
    .dead = Форточку закрыл кто-то из соседей.
    .mad = Там, где { g-first-he } теперь, окна не открываются.
    .outcast = Мимо той форточки теперь проходят, не поднимая головы.
epilogue-opening-31 = { $name } с детства знал{ g-a }, сколько стоит хлеб.
    .lives = Хлеб подорожал, и { g-first-he } может сказать, на сколько.
    .dead = С тех пор хлеб дорожал ещё дважды.
    .mad = Корки { g-first-he } прячет теперь под матрас.
    .outcast = Свой хлеб { g-first-he } ест, отвернувшись к стене.
    .assumes = born-poor
epilogue-opening-32 = { $name } подкладывал{ g-a } в ботинки картон, когда протирались подошвы.
    .lives = Лужи { g-first-he } обходит до сих пор.
    .dead = Ботинки никто не взял.
    .mad = Картонные стельки { g-first-he } вырезает теперь для всех, впрок.
    .outcast = В тех ботинках { g-first-him } ещё пускали в любой дом.
    .assumes = born-poor
epilogue-opening-33 = { $name } вырос{ g-la } в доме, где к обеду стелили скатерть.
    .lives = Скатерть уцелела, и раз в год { g-first-he } её достаёт.
    .dead = Скатертью завесили зеркало.
    .mad = Теперь { g-first-he } стелет под миску носовой платок и ждёт, когда все сядут.
    .outcast = За такие столы { g-first-him } больше не зовут.
    .assumes = born-rich
epilogue-opening-34 = { $name } никогда не пересчитывал{ g-a } сдачу.
    .lives = Сдачу { g-first-he } теперь пересчитывает.
    .dead = Мелочь потом находили во всех карманах.
    .mad = Теперь { g-first-he } расплачивается фантиками и сдачи по-прежнему не ждёт.
    .outcast = Сдачу { g-first-to-him } теперь кладут на прилавок, чтобы не коснуться руки.
    .assumes = born-rich
epilogue-opening-35 = { $name } до самого мая ходил{ g-a } в шарфе.
    .lives = Шарф вытерся, а двоих своих врачей { g-first-he } уже пережил{ g-a }.
    .dead = Шарф висит на крючке у двери.
    .mad = Шарф у { g-first-of-him } забрали: не положено.
    .outcast = Закутать горло { g-first-to-him } больше никто не напоминает.
    .assumes = born-frail
epilogue-opening-36 = { $name } половину детства пролежал{ g-a } с температурой, разглядывая трещину на потолке.
    .lives = Трещину на потолке { g-first-he } помнит до последнего изгиба.
    .dead = Трещину на том потолке недавно забелили.
    .mad = Теперь { g-first-he } говорит, что трещина растёт, и показывает где.
    .outcast = В детстве к { g-first-towards-him } хотя бы заходили потрогать лоб.
    .assumes = born-frail
epilogue-opening-37 = { $name } мог{ g-la } без передышки внести на пятый этаж мешок картошки.
    .lives = На пятый этаж { g-first-he } поднимается теперь налегке.
    .dead = Картошку в том подъезде носят теперь по полмешка.
    .mad = Теперь { g-first-he } носит по коридору что-то невидимое и тяжёлое.
    .outcast = Соседи носят свои мешки сами и помощи не просят.
    .assumes = born-sturdy
epilogue-opening-38 = { $name } не знал{ g-a }, где в городе аптека.
    .lives = Аптека, как выяснилось, за углом и закрывается в восемь.
    .dead = В аптеке этого лица так и не запомнили.
    .mad = Лекарства { g-first-to-him } теперь приносят, трижды в день.
    .outcast = Случись что, сходить для { g-first-of-him } в аптеку будет некому.
    .assumes = born-sturdy
epilogue-opening-39 = { $name } не открывал{ g-a } дверь, если никого не ждал{ g-a }.
    .lives = На стук { g-first-he } теперь хотя бы спрашивает, кто там.
    .dead = Ту дверь в конце концов открыли без спроса.
    .mad = Теперь к { g-first-towards-him } входят без стука.
    .outcast = Больше в эту дверь и не стучат.
    .assumes = born-hard
epilogue-opening-40 = { $name } ни у кого не одалживал{ g-sya }, даже солью.
    .lives = На прошлой неделе { g-first-he } попросил{ g-a } у соседки соли.
    .dead = Долгов не осталось, даже щепотки.
    .mad = Теперь { g-first-he } у каждого спрашивает, сколько с { g-of-him } причитается.
    .outcast = Соли { g-first-to-him } теперь и не дали бы.
    .assumes = born-hard
epilogue-opening-41 = { $name } всегда варил{ g-a } супа на тарелку больше, чем нужно.
    .lives = Кастрюля у { g-first-of-him } всё та же, слишком большая.
    .dead = Те, кому доставалась лишняя тарелка, пришли помянуть.
    .mad = Свою порцию { g-first-he } и теперь делит надвое и вторую половину двигает к пустому стулу.
    .outcast = В ту лишнюю тарелку теперь никто не верит.
    .assumes = born-kind
epilogue-opening-42 = { $name } помнил{ g-a } дни рождения всех соседей.
    .lives = Некоторые дни рождения теперь лишние, но { g-first-he } их не вычёркивает.
    .dead = С днём рождения соседей теперь поздравляют реже.
    .mad = Теперь { g-first-he } поздравляет с днём рождения каждого, кто войдёт.
    .outcast = Дни рождения { g-first-he } помнит и сейчас, только открытки приходят обратно.
    .assumes = born-kind
epilogue-opening-43 = { $name } и в мирное время спал{ g-a } при свете.
    .lives = Лампа у кровати горит и сегодня.
    .dead = Лампу у кровати выключили чужие люди.
    .mad = В коридоре свет не гасят всю ночь, и просить об этом { g-first-to-him } не приходится.
    .outcast = Свет у { g-first-of-him } горит по-прежнему, и никто не спрашивает почему.
    .assumes = born-uneasy
epilogue-opening-44 = { $name } с детства вздрагивал{ g-a } от звонка в дверь.
    .lives = На звонок { g-first-he } теперь идёт не торопясь.
    .dead = С дурной вестью в конце концов позвонили в другую дверь.
    .mad = Теперь звонок слышен { g-first-to-him } всё время.
    .outcast = В эту дверь больше не звонят.
    .assumes = born-uneasy
epilogue-opening-45 = { $name } мог{ g-la } донести через всю комнату полную до краёв чашку.
    .lives = Чашку { g-first-he } теперь наливает на палец ниже края.
    .dead = Чашка цела, на ней ни щербинки.
    .mad = Теперь { g-first-him } поят из чужих рук.
    .outcast = Рука у { g-first-of-him } и сейчас не дрожит.
    .assumes = born-steady
epilogue-opening-46 = { $name } засыпал{ g-a } сразу, где бы ни { $g ->
    [female] легла
   *[male] лёг
}.
    .lives = Прежде чем заснуть, { g-first-he } теперь долго прислушивается к шагам на лестнице.
    .dead = Кто-то на поминках сказал: «Спит», и на него шикнули.
    .mad = Теперь, чтобы заснуть, { g-first-to-him } нужны две таблетки.
    .outcast = Спит { g-first-he }, говорят, по-прежнему хорошо.
    .assumes = born-steady

## Peace, on either side of the war

epilogue-worked-1 = До войны { g-first-he } работал{ g-a } столько, что свою улицу видел{ g-a } только в темноте.
epilogue-worked-2 = Последний мирный год у { g-first-of-him } весь ушёл на работу.
epilogue-worked-3 = Пока газеты спорили, будет ли война, { g-first-he } зарабатывал{ g-a } на жизнь.
epilogue-worked-4 = Перед войной { g-first-he } брал{ g-a } любую работу, и платили { g-to-him } честно.
epilogue-worked-5 = Мирное время { g-first-he } запомнил{ g-a } по будильнику.
epilogue-worked-after-1 = После войны { g-first-he } на{ g-went } работу и не пропустил{ g-a } ни дня.
epilogue-worked-after-2 = Настал мир, и оказалось, что по утрам { g-first-to-him } опять надо на работу.
epilogue-worked-after-3 = В первый мирный год { g-first-he } работал{ g-a } без выходных.
epilogue-climbed-1 = Перед войной { g-first-he } поднял{ g-sya } за счёт { GEN($other) }.
epilogue-climbed-2 = Первые большие деньги { g-first-he } сделал{ g-a } на том, что потерял{ o-a } { $other }.
epilogue-climbed-3 = Ещё в мирное время { g-first-he } обо{ g-went } { ACC($other) } в одном денежном деле, и не вполне чисто.
epilogue-climbed-4 = До войны { g-first-he } { g-went } по головам, и под ноги попал{ o-sya } { $other }.
epilogue-climbed-5 = В последний мирный год у { g-first-of-him } прибыло, а у { GEN($other) } убыло, и это не было совпадением.
epilogue-climbed-6 = Своё довоенное благополучие { g-first-he } собрал{ g-a } из того, что плохо лежало у { GEN($other) }.
epilogue-climbed-7 = Ещё до войны { g-first-he } перехватил{ g-a } у { GEN($other) } верный заработок.
epilogue-climbed-8 = В мирные годы { g-first-he } умел{ g-a } оказаться перв{ g-adj-ins } у кассы, и { $other } узнал{ o-a } это на себе.
epilogue-climbed-after-1 = После войны { g-first-he } быстро по{ g-went } в гору, а платил{ o-a } за это { $other }.
epilogue-climbed-after-2 = Мир { g-first-he } начал{ g-a } с того, что нажил{ g-sya } на { PRE($other) }.
epilogue-climbed-after-3 = Когда всё кончилось и стали делить оставшееся, { g-first-he } прихватил{ g-a } и долю { GEN($other) }.
epilogue-ruined-1 = { g-first-He } нажил{ g-sya } на { PRE($other) }, отняв последнее, что было на хлеб.
epilogue-ruined-2 = { $other } умер{ o-la } в нищете, а недостающее лежало в кармане у { GEN($name) }.
epilogue-ruined-3 = { g-first-He } отнял{ g-a } у { GEN($other) } немного: ровно столько, сколько отделяло от голодной смерти.
epilogue-ruined-among-1 = На { PRE($other) } наживались и другие, но в этой голодной смерти есть и доля { GEN($name) }.
epilogue-ruined-among-2 = { g-first-He } был{ g-a } среди тех, кто обобрал { ACC($other) } до последнего куска.
epilogue-ruined-among-3 = { ACC($other) } разоряли не в одиночку, и { $name } своё тоже взял{ g-a }.
epilogue-ruined-among-4 = Когда { $other } умер{ o-la } в нищете, { $name } мог{ g-la } бы сказать, что брал{ g-a } не больше других.
epilogue-ruined-among-5 = { g-first-He } взял{ g-a } у { GEN($other) } немного, и другие понемногу, а вышла смерть от голода.
epilogue-trampled-1 = { $other } поправил{ o-a } свои дела за { $interrupted ->
    [yes] счёт { GEN($name) }
   *[no] { g-him } счёт
}.
epilogue-trampled-2 = Часть { $interrupted ->
    [yes] денег { GEN($name) }
   *[no] { g-him } денег
} однажды оказалась у { GEN($other) }, и назад они не вернулись.
epilogue-trampled-3 = По дороге наверх { $other } наступил{ o-a } и на { g-first-onto-him }.
epilogue-trampled-4 = Было время, когда { $other } обобрал{ o-a } { g-first-him }, спокойно и по всем бумагам законно.
epilogue-trampled-5 = На { g-first-on-him } неплохо заработал{ o-a } { $other }.
epilogue-helped-1 = До войны к { g-first-towards-him } шли с любой бедой, и { g-he } { g-went } помогать.
epilogue-helped-2 = В мирные годы { g-first-he } сидел{ g-a } с чужими больными и стоял{ g-a } в чужих очередях.
epilogue-helped-3 = Перед войной почти все силы уходили у { g-first-of-him } на других.
epilogue-helped-4 = Ещё до войны { g-first-he } выручил{ g-a } { ACC($other) } в самую плохую пору.
epilogue-helped-5 = Последнюю мирную зиму { g-first-he } пробегал{ g-a } по чужим делам.
epilogue-helped-after-1 = После войны { g-first-he } ходил{ g-a } по домам, где некому было принести воды.
epilogue-helped-after-2 = Когда настал мир, { g-first-he } взял{ g-sya } помогать тем, кому пришлось хуже.
epilogue-helped-after-3 = В первую мирную зиму { g-first-he } не дал{ g-a } пропасть { DAT($other) }.
epilogue-helped-after-4 = Послевоенный год { g-first-he } раздал{ g-a } другим, по дню, по вечеру.
epilogue-aided-1 = Когда { g-first-to-him } было совсем худо, при{ o-went } { $other }.
epilogue-aided-2 = В самую плохую пору { $other } поддержал{ o-a } { g-first-him }.
epilogue-aided-3 = Одну зиму { g-first-he } продержал{ g-sya } благодаря { DAT($other) }.
epilogue-soldier-1 = Форму { g-first-he } надел{ g-a } ещё тогда, когда её носили только на парадах.
epilogue-soldier-2 = В армию { g-first-he } по{ g-went } до войны, по своей воле.
epilogue-soldier-3 = Стрелять { g-first-him } учили в мирное время, по фанере.
epilogue-soldier-4 = Война застала { g-first-him } уже в казарме.
    .assumes = fought
epilogue-soldier-5 = К началу войны { g-first-he } успел{ g-a } разносить армейские сапоги.
    .assumes = fought
epilogue-drank-1 = Одно время { g-first-he } пил{ g-a }, и это было заметно.
epilogue-drank-2 = Был год, от которого у { g-first-of-him } остались главным образом пустые бутылки.
epilogue-drank-3 = { g-first-He } стал{ g-a } выпивать, сначала по вечерам.
epilogue-drank-4 = В винном отделе { g-first-him } начали узнавать.
epilogue-drank-twice-1 = Пил{ g-a } { g-first-he } и до войны, и после, с перерывом на саму войну.
epilogue-drank-twice-2 = К бутылке, начатой ещё в мирное время, { g-first-he } после войны вернул{ g-sya }.
epilogue-drank-twice-3 = Война переменила всё, кроме того, где { g-first-he } покупал{ g-a } выпивку.
epilogue-bonds-lost-1 = Война, в которую { g-first-he } вложил{ g-a } свои деньги, была проиграна, и облигации стали бумагой.
epilogue-bonds-lost-2 = От проигранной войны у { g-first-of-him } осталась пачка облигаций с красивым гербом.
epilogue-bonds-lost-3 = { g-first-He } оплатил{ g-a } облигациями кусочек победы, но досталась она другой стороне.
epilogue-injury-1 = Незадолго до войны { g-first-he } надолго { $g ->
    [female] слегла
   *[male] слёг
}.
epilogue-injury-2 = Первый раз { g-first-he } попал{ g-a } на больничную койку ещё в мирное время.
    .assumes = !born-frail
epilogue-injury-3 = Здоровье подвело { g-first-him } раньше, чем раздался первый выстрел.
epilogue-upheaval-1 = Ещё до войны { g-first-with-him } случилось такое, после чего { g-he } долго не мог{ g-la } спать.
epilogue-upheaval-2 = Первое потрясение пришлось у { g-first-of-him } на мирное время.
epilogue-upheaval-3 = В последний мирный год { g-first-he } увидел{ g-a } что-то, о чём не стал{ g-a } рассказывать.
epilogue-bad-streak-1 = Перед войной у { g-first-of-him } пошла чёрная полоса, и денег сильно убыло.
epilogue-bad-streak-2 = Терять { g-first-he } начал{ g-a } ещё до войны, и сперва только деньги.
epilogue-bad-streak-3 = В последний мирный год за что бы { g-first-he } ни брал{ g-sya }, выходил убыток.
epilogue-heartbreak-1 = Перед самой войной { g-first-to-him } разбили сердце.
epilogue-heartbreak-2 = Ещё в мирное время у { g-first-of-him } не сложилось с одним человеком.
epilogue-heartbreak-3 = До войны у { g-first-of-him } была история, после которой { g-he } вынул{ g-a } из рамки одну фотографию.
epilogue-kind-people-1 = Перед войной { g-first-him } выручили незнакомые люди и не назвались.
epilogue-kind-people-2 = В мирное время { g-first-to-him } повезло на людей.
epilogue-boom-1 = Последний мирный год был у { g-first-of-him } лучшим: денег стало вдвое больше.
epilogue-boom-2 = Перед самой войной дела у { g-first-of-him } пошли в гору.
epilogue-boom-3 = Накануне войны { g-first-to-him } неожиданно повезло с деньгами.
epilogue-gave-1 = Однажды { g-first-he } отдал{ g-a } свои деньги { DAT($other) } и расписки не взял{ g-a }.
epilogue-gave-2 = Часть того, что у { g-first-of-him } было, досталась в подарок { DAT($other) }.
epilogue-gave-3 = Было дело, { g-first-he } выручил{ g-a } { ACC($other) } деньгами.
epilogue-given-1 = Однажды { $other } дал{ o-a } { g-first-to-him } денег, и не в долг.
epilogue-given-2 = Какое-то время { g-first-he } жил{ g-a } на то, что { $o ->
    [female] принесла
    [many] принесли
   *[male] принёс
} { $other }.
epilogue-given-3 = Были у { g-first-of-him } и подаренные деньги, от { GEN($other) }.

## Close ones

epilogue-friend-1 = { g-first-He } подружил{ g-sya } { WITH($other) }.
epilogue-friend-2 = В друзьях у { g-first-of-him } был{ o-a } { $other }.
epilogue-friend-3 = С некоторых пор { g-first-him } чаще всего видели { WITH($other) }, за одним столом.
epilogue-friend-4 = Дружба { WITH($other) } завязалась у { g-first-of-him } быстро и оказалась крепкой.
epilogue-friend-5 = { g-first-He } со{ $g ->
    [female] шлась
   *[male] шёлся
} { WITH($other) }, и скоро их стали звать в гости вместе.
epilogue-friend-6 = У { g-first-of-him } завелась дружба { WITH($other) }, из тех, где можно молчать.
epilogue-friend-7 = { $other } стал{ o-a } { g-first-to-him } другом.
epilogue-love-1 = { g-first-He } полюбил{ g-a } { ACC($other) }, и это оказалось взаимно.
epilogue-love-2 = Была у { g-first-of-him } и любовь: { $other }.
epilogue-love-3 = Вечера { g-first-he } стал{ g-a } проводить { WITH($other) }, а потом и утра.
epilogue-rival-1 = Во всём, за что брал{ g-sya }, { g-first-he } оглядывал{ g-sya } на { ACC($other) }: кто кого.
epilogue-rival-2 = { g-first-He } соперничал{ g-a } { WITH($other) } так упорно, что это стало похоже на родство.
epilogue-rival-3 = Спор { WITH($other) } шёл у { g-first-of-him } без передышки, с переменным успехом.
epilogue-bereaved-1 = { $other } был{ o-a } { g-first-to-him } ближе многих, и эту смерть пришлось пережить.
epilogue-bereaved-2 = Когда не стало { GEN($other) }, { $name } ещё долго откладывал{ g-a } новости, чтобы рассказать при встрече.
epilogue-bereaved-3 = { g-first-He } успел{ g-a } сблизиться { WITH($other) }, а потом получил{ g-a } известие о смерти.
    .assumes = !involved
epilogue-bereaved-4 = { $other } умер{ o-la } раньше, и у { GEN($name) } остался адрес, по которому некому писать.
epilogue-bereaved-5 = Смерть { GEN($other) } разделила { $interrupted ->
    [yes] жизнь { GEN($name) }
   *[no] { g-him } жизнь
} на две неравные части.
epilogue-estranged-1 = { $other } был{ o-a } { g-first-to-him } близким человеком, а потом от этого человека осталась одна внешность.
epilogue-estranged-2 = { g-first-He } потерял{ g-a } { ACC($other) } без похорон: человек жив, а прийти не к кому.
epilogue-estranged-3 = На { $interrupted ->
    [yes] глазах { GEN($name) }
   *[no] { g-him } глазах
} { $other } перестал{ o-a } быть тем, кого { g-he } знал{ g-a }.
epilogue-broke-1 = { g-first-He } сам{ g-a } оборвал{ g-a } близость { WITH($other) }.
epilogue-broke-2 = Однажды { g-first-he } сказал{ g-a } { DAT($other) }, что больше приходить не нужно.
epilogue-left-by-1 = { $other } порвал{ o-a } { g-first-with-him }, коротко и насовсем.
epilogue-left-by-2 = Настал день, когда { $other } вернул{ o-a } { g-first-to-him } всё взятое почитать и больше не при{ o-went }.

## Command

epilogue-commanded-1 = На войне { g-first-to-him } досталось командовать.
epilogue-commanded-2 = На войне приказы по отряду подписывал{ g-a } { g-first-he }.
epilogue-commanded-3 = Война поставила { g-first-him } над людьми и выдала карту.
epilogue-commanded-4 = На войне { g-first-him } стали называть командиром.
epilogue-sent-fallen-1 = Список идущих в бой составлял{ g-a } { g-first-he }, и из этого списка не вернул{ o-sya } { $other }.
epilogue-sent-fallen-2 = На войне { g-first-he } командовал{ g-a }, и по { g-him } приказу у{ o-went } в свой последний бой { $other }.
epilogue-sent-fallen-3 = { g-first-He } своей рукой вписал{ g-a } в боевой приказ { ACC($other) }, а после боя той же рукой вычеркнул{ g-a }.
    .assumes = !fought
epilogue-sent-fallen-4 = Командуя, { g-first-he } послал{ g-a } в бой { ACC($other) } и обратно не дождал{ g-sya }.
    .assumes = !fought
epilogue-sent-fallen-5 = Под { $interrupted ->
    [yes] командой { GEN($name) }
   *[no] { g-him } командой
} погиб{ o-la } { $other }.
epilogue-judged-1 = { g-first-He } судил{ g-a } { ACC($other) } за побег и оставил{ g-a } в живых.
epilogue-judged-2 = Когда к { g-first-towards-him } привели { ACC($other) }, после неудачного побега, { g-he } обо{ $g ->
    [female] шлась
   *[male] шёлся
} без расстрела.
epilogue-judged-3 = Судить за побег { ACC($other) } пришлось { g-first-to-him }, и приговор вышел не смертный.
epilogue-condemned-1 = { g-first-He } приговорил{ g-a } { ACC($other) } к расстрелу, а стрелять поручил{ g-a } другому.
epilogue-condemned-2 = Расстрел { GEN($other) } обошёлся { g-first-to-him } в одну подпись.
epilogue-shot-1 = { g-first-He } расстрелял{ g-a } за побег { ACC($other) }, человека со своей стороны.
    .assumes = !others
epilogue-shot-2 = Один из выстрелов той войны { g-first-he } сделал{ g-a } по своим: у стены стоял{ o-a } { $other }.
epilogue-shot-3 = { g-first-He } собственной рукой прив{ $g ->
    [female] ела
   *[male] ёл
} в исполнение приговор { DAT($other) }.
epilogue-shot-4 = { $other } бежал{ o-a } от боя, и приговор исполнил{ g-a } { $name }, с десяти шагов.
epilogue-would-not-shoot-1 = { g-first-To-him } велели расстрелять { ACC($other) }, и { g-he } сказал{ g-a } «нет».
epilogue-would-not-shoot-2 = На войне { g-first-he } отказал{ g-sya } расстреливать { ACC($other) }.
epilogue-spared-1 = На войне { g-first-he } мог{ g-la } сделать с пленными что угодно и отпустил{ g-a } { ACC($other) } домой.
epilogue-spared-2 = { $other } вернул{ o-sya } из плена потому, что так решил{ g-a } { $name }.
epilogue-spared-3 = Когда решалась судьба { GEN($other) }, { $name } велел{ g-a } открыть ворота.
epilogue-spared-4 = Один приказ { g-first-he } отдал{ g-a } в убыток своей армии: отпустить из плена { ACC($other) }.
epilogue-interner-1 = Из { $interrupted ->
    [yes] рук { GEN($name) }
   *[no] { g-him } рук
} { $other } попал{ o-a } в лагерь для пленных.
epilogue-interner-2 = Судьбу пленных решал{ g-a } { g-first-he }, и { DAT($other) } выпал лагерь.
epilogue-interner-3 = { g-first-He } отправил{ g-a } { ACC($other) } за проволоку, ждать конца войны.
epilogue-recruited-1 = { g-first-He } предложил{ g-a } { DAT($other) } сменить сторону и получил{ g-a } согласие.
epilogue-recruited-2 = После разговора { g-first-with-him } { $other } { $o ->
    [female] вышла
    [many] вышли
   *[male] вышел
} из плена в другой форме.
epilogue-recruited-3 = Переманить из пленных { ACC($other) } удалось именно { g-first-to-him }.
epilogue-executed-1 = Когда казнили { ACC($other) }, { $name } был{ g-a } среди стрелявших.
epilogue-executed-2 = { g-first-He } стрелял{ g-a } в { ACC($other) }, когда бой давно кончился и у пленных не было оружия.
epilogue-executed-3 = На { $interrupted ->
    [yes] совести { GEN($name) }
   *[no] { g-him } совести
} казнь { GEN($other) }.
epilogue-executed-4 = { $other } ждал{ o-a } казни, а { $name } стоял{ g-a } напротив, с оружием.
epilogue-executed-5 = { g-first-He } участвовал{ g-a } в казни { GEN($other) }, а потом почистил{ g-a } оружие.
epilogue-executed-6 = Когда { ACC($other) } вывели на казнь, { $name } тоже поднял{ g-a } оружие.
epilogue-executed-7 = Один из выстрелов, которыми казнили { ACC($other) }, сделал{ g-a } { $name }.
epilogue-executed-debt-1 = { g-first-He } казнил{ g-a } { ACC($other) } и спал{ g-a } спокойно, пока не настал мир.
epilogue-executed-debt-2 = Казнь { GEN($other) } заняла у { g-first-of-him } минуту; счёт пришёл после войны.
epilogue-executed-debt-3 = На войне { g-first-he } стрелял{ g-a } на казни { GEN($other) }, а после войны стал{ g-a } вглядываться в прохожих.
epilogue-executed-debt-4 = Казнь { GEN($other) } догнала { g-first-him } уже дома, когда война кончилась.
epilogue-abstained-1 = Когда звали казнить { ACC($other) }, { $name } остал{ g-sya } сидеть.
epilogue-abstained-2 = { g-first-He } не стал{ g-a } участвовать в казни { GEN($other) } и только слышал{ g-a } залп.

## Flight

epilogue-deserted-1 = Получив приказ идти в бой, { g-first-he } у{ g-went } в другую сторону и добрал{ g-sya } до тыла.
epilogue-deserted-2 = С фронта { g-first-he } бежал{ g-a }, и { g-him } не поймали.
epilogue-deserted-3 = На перекличке перед боем { $interrupted ->
    [yes] фамилию { GEN($name) }
   *[no] { g-him } фамилию
} выкрикнули трижды, а { g-he } был{ g-a } уже далеко.
epilogue-deserted-4 = От боя { g-first-he } у{ g-went } в тыл, и погони не было.
epilogue-deserted-5 = Приказ идти в бой { g-first-he } получил{ g-a }, но к утру { g-him } койка была пуста.
epilogue-bribed-1 = От боя { g-first-he } откупил{ g-sya }.
epilogue-bribed-2 = Дорога с фронта в тыл обошлась { g-first-to-him } в один толстый конверт.
epilogue-bribed-3 = Перед боем { g-first-he } заплатил{ g-a } кому следовало, и список переписали.
epilogue-bribed-4 = В бой вместо { g-first-of-him } пошли деньги.
epilogue-boom-bribed-1 = Перед войной { g-first-he } разбогател{ g-a }, и этих денег хватило, чтобы не идти в бой.
epilogue-boom-bribed-2 = Удачный довоенный год пригодился { g-first-to-him }, когда пришлось платить за дорогу с фронта.
epilogue-defected-1 = Перед боем { g-first-he } пере{ g-went } к противнику с поднятыми руками.
epilogue-defected-2 = Линию фронта { g-first-he } { $g ->
    [female] пересекла
   *[male] пересёк
} по своей воле и без оружия.
epilogue-defected-3 = Вместо атаки { g-first-he } у{ g-went } к чужим окопам сдаваться.
epilogue-defected-4 = В плен { g-first-he } при{ g-went } сам{ g-a }, ещё до боя.
epilogue-condemned-by-1 = { g-first-He } бежал{ g-a } от боя, попал{ g-sya }, и { $other } приговорил{ o-a } { g-him } к расстрелу.
epilogue-condemned-by-2 = Побег не удался, и { $other } подписал{ o-a } { g-first-to-him } смертный приговор.
epilogue-condemned-by-3 = За попытку уйти с фронта { $other } велел{ o-a } { g-first-him } расстрелять.
epilogue-not-shot-by-1 = { $other } отказал{ o-sya } стрелять в { g-first-onto-him }, но это была только отсрочка.
epilogue-not-shot-by-2 = Приговор поручили { DAT($other) }, и { $other } не взял{ o-a } оружия.
epilogue-reprieved-1 = Сначала приговор был другой, но { $other } отказал{ o-sya } стрелять в { g-first-onto-him }.
epilogue-reprieved-2 = { g-first-Him } и расстреляли бы, если бы { $other } взял{ o-a } протянутое оружие.
epilogue-convicted-1 = { g-first-He } бежал{ g-a } от боя, попал{ g-sya }, и { $other } отправил{ o-a } { g-him } в лагерь.
epilogue-convicted-2 = За побег { $other } дал{ o-a } { g-first-to-him } лагерь, и война прошла по ту сторону проволоки.
    .assumes = !gone
epilogue-convicted-3 = Побег не удался, и { g-first-he } до мира просидел{ g-a } в лагере по приговору { GEN($other) }.
    .assumes = !gone
epilogue-convicted-4 = { g-first-Him } поймали при побеге; { $other } мог{ o-la } расстрелять, но выбрал{ o-a } лагерь.
epilogue-convicted-5 = { g-first-He } бежал{ g-a } от боя, а попал{ g-a } в лагерь: так постановил{ o-a } { $other }.
epilogue-convicted-6 = { g-first-He } у{ g-went } с позиций, был{ g-a } задержан{ g-a } и получил{ g-a } от { GEN($other) } лагерный срок.
epilogue-convicted-7 = За побег { g-first-he } попал{ g-a } под трибунал, и { $other } отмерил{ o-a } { g-to-him } лагерь.
epilogue-convicted-8 = В бой { g-first-he } не попал{ g-a }: сначала побег, потом приговор { GEN($other) }, потом нары.
epilogue-penal-1 = { g-first-He } бежал{ g-a } от боя, и { $other } вернул{ o-a } { g-him } туда же, штрафником.
epilogue-penal-2 = За побег { $other } отправил{ o-a } { g-first-him } в штрафной батальон.
epilogue-penal-3 = В бой { g-first-he } всё-таки попал{ g-a }: после побега, под конвоем, по приговору { GEN($other) }.
epilogue-penal-4 = Побег кончился трибуналом, где { $other } сказал{ o-a } два слова: «В штрафной».
epilogue-penal-5 = { g-first-Him } поймали при побеге, и { $other } решил{ o-a }, что место { g-to-him } в штрафной цепи.
epilogue-penal-6 = Бежать { g-first-he } попробовал{ g-a }, но { $other } заменил{ o-a } { g-to-him } один строй другим, штрафным.
epilogue-penal-7 = Вместо свободы побег принёс { g-first-to-him } штрафной батальон: так рассудил{ o-a } { $other }.
epilogue-penal-unjudged-1 = { g-first-Him } поймали при побеге и без суда отправили в штрафной батальон.
epilogue-penal-unjudged-2 = Судить { g-first-him } за побег было некому, и вышел штрафной батальон.
epilogue-caught-1 = Перед боем { g-first-he } попытал{ g-sya } бежать, но далеко не у{ g-went }.
epilogue-caught-2 = { g-first-Him } послали в бой, { g-he } побежал{ g-a } и был{ g-a } пойман{ g-a }.
epilogue-caught-3 = Побег с фронта вышел у { g-first-of-him } недолгим.
epilogue-caught-4 = Уйти от боя { g-first-to-him } не удалось: задержали свои.

## The battle

epilogue-fought-1 = На войне { g-first-he } был{ g-a } в бою и головы зря не поднимал{ g-a }.
epilogue-fought-2 = В бой { g-first-he } { g-went } пригибаясь, от укрытия к укрытию.
epilogue-fought-3 = Потом была война и тот единственный бой, который { g-first-he } про{ g-went } большей частью ползком.
epilogue-fought-4 = Воевал{ g-a } { g-first-he } осторожно, как переходят реку по льду.
epilogue-heroic-1 = В бою { g-first-he } поднял{ g-sya } раньше всех.
epilogue-heroic-2 = На войне { g-first-he } лез{ g-la } туда, куда не посылали.
    .assumes = !commander
epilogue-heroic-3 = В атаку { g-first-he } { g-went } в полный рост.
epilogue-heroic-4 = Воевал{ g-a } { g-first-he } так, что видевшие потом спорили, храбрость ли это.
epilogue-heroic-5 = В бою { g-first-he } ни разу не { $g ->
    [female] залегла
   *[male] залёг
} раньше команды.
epilogue-heroic-6 = Под огнём { g-first-he } держал{ g-sya } так, будто стреляли в кого-то другого.
epilogue-killed-1 = В бою от { $interrupted ->
    [yes] руки { GEN($name) }
   *[no] { g-him } руки
} погиб{ o-la } { $other }.
epilogue-killed-2 = На войне { g-first-he } убил{ g-a } { ACC($other) }, не зная ни имени, ни лица.
    .assumes = !others
epilogue-killed-3 = Не все { $interrupted ->
    [yes] пули { GEN($name) }
   *[no] { g-him } пули
} ушли в землю: из того боя не вернул{ o-sya } { $other }.
epilogue-killed-4 = В том бою { g-first-he } стрелял{ g-a }, как все, и попал{ g-a } в { ACC($other) }, насмерть.
epilogue-killed-5 = По ту сторону поля был{ o-a } { $other }, и { $name } не промахнул{ g-sya }.
epilogue-killed-6 = За { g-first-by-him } с войны числится смерть { GEN($other) }.
epilogue-killed-7 = После { $interrupted ->
    [yes] выстрела { GEN($name) }
   *[no] { g-him } выстрела
} на другой стороне оплакивали { ACC($other) }.
epilogue-killed-8 = Бой свёл { g-first-him } { WITH($other) } на несколько секунд, и этого хватило, чтобы убить.
epilogue-wounded-by-1 = { $other } ранил{ o-a } { g-first-him } в бою.
epilogue-wounded-by-2 = С поля боя { g-first-him } унесли с пулей, которую выпустил{ o-a } { $other }.
epilogue-wounded-by-3 = { $other } стрелял{ o-a } с той стороны поля и оставил{ o-a } { g-first-to-him } шрам.
epilogue-wounded-by-4 = Бой кончился для { g-first-of-him } выстрелом { GEN($other) } и носилками.
epilogue-wounded-1 = В бою { g-first-him } ранило, и чья это была пуля, неизвестно.
epilogue-wounded-2 = С войны { g-first-he } вынес{ g-la } осколок, ничей.
epilogue-wound-ached-1 = { $other } ранил{ o-a } { g-first-him } в бою, а в мирное время рана открылась снова.
epilogue-wound-ached-2 = Пулю { GEN($other) } из { g-first-of-him } вынули ещё на войне, но болеть по-настоящему стало после.
epilogue-wound-ached-3 = Рана, которую { $o ->
    [female] нанесла
    [many] нанесли
   *[male] нанёс
} { g-first-to-him } { $other }, дождалась мира и напомнила о себе.
epilogue-saved-1 = Под огнём { g-first-he } вернул{ g-sya } за { INS($other) }, и не зря.
    .assumes = !other-gone
epilogue-saved-2 = { g-first-He } вытащил{ g-a } из-под огня { ACC($other) }.
epilogue-saved-3 = В бою { $other } позвал{ o-a } на помощь, и { $name } по{ g-went }.
epilogue-saved-4 = Это { g-first-he } вынес{ g-la } { ACC($other) } из того боя.
epilogue-saved-5 = Когда { ACC($other) } прижали к земле, { $name } пополз{ g-la } туда и успел{ g-a }.
epilogue-saved-last-1 = { g-first-He } по{ g-went } под огонь за { INS($other) }: туда хватило удачи, обратно нет.
epilogue-saved-last-2 = Напоследок { g-first-he } ещё успел{ g-a } вытащить { ACC($other) }.
epilogue-saved-last-3 = { $other } { $o ->
    [female] вышла
    [many] вышли
   *[male] вышел
} из-под огня потому, что под огонь во{ g-went } { $name }.
epilogue-saved-by-1 = { $other } вытащил{ o-a } { g-first-him } из-под огня.
epilogue-saved-by-2 = В бою { g-first-he } позвал{ g-a } на помощь, и { $other } при{ o-went }.
epilogue-saved-by-3 = Была минута, когда { $interrupted ->
    [yes] жизнь { GEN($name) }
   *[no] { g-him } жизнь
} зависела от { GEN($other) }, и { $other } не подв{ $o ->
    [female] ела
    [many] ели
   *[male] ёл
}.
epilogue-saved-by-4 = В бою { g-first-he } не мог{ g-la } поднять головы, пока рядом не оказал{ o-sya } { $other }.
epilogue-saved-by-5 = За { g-first-by-him }, под пули, вернул{ o-sya } { $other }.
epilogue-saved-by-6 = { $other } дополз{ o-la } до { g-first-of-him } под огнём и уволок{ o-la } за собой.
epilogue-saved-by-7 = Из того боя { g-first-he } { $g ->
    [female] вышла
    [many] вышли
   *[male] вышел
}, держась за плечо { GEN($other) }.
epilogue-saved-by-8 = Когда { g-first-him } прижали к земле, на крик отозвал{ o-sya } { $other }.
epilogue-forsook-1 = В бою { $other } звал{ o-a } на помощь, и { $name } остал{ g-sya } в укрытии.
epilogue-forsook-2 = { g-first-He } отказал{ g-sya } идти под огонь за { INS($other) }.
epilogue-forsook-3 = В бою { g-first-he } ответил{ g-a } «нет» на крик { GEN($other) }, и это было слышно.
epilogue-forsook-4 = Когда { DAT($other) } понадобилась помощь, { $name } не { $g ->
    [female] вышла
    [many] вышли
   *[male] вышел
} из окопа.
epilogue-forsook-dead-1 = { g-first-He } не по{ g-went } на зов { GEN($other) }, и скоро звать перестали.
epilogue-forsook-dead-2 = { $other } звал{ o-a } { g-first-him } из-под огня, услышал{ o-a } отказ и с того поля не вернул{ o-sya }.
epilogue-forsook-dead-3 = В бою { g-first-he } отказал{ g-a } в помощи { DAT($other) }, а вечером увидел{ g-a } список убитых.
    .assumes = !dead !captured
epilogue-forsaken-by-1 = Под огнём { g-first-he } звал{ g-a } { ACC($other) } и услышал{ g-a } отказ.
epilogue-forsaken-by-2 = В бою { g-first-he } просил{ g-a } помощи, но { $other } не двинул{ o-sya } с места.
epilogue-forsaken-by-3 = { $other } слышал{ o-a }, как { $name } зовёт из-под огня, и не по{ o-went }.
epilogue-forsaken-by-4 = До укрытия, где сидел{ o-a } { $other }, было тридцать шагов, и на { $interrupted ->
    [yes] крик { GEN($name) }
   *[no] { g-him } крик
} оттуда ответили «нет».
epilogue-crawled-out-1 = Из-под огня { g-first-he } выбрал{ g-sya } сам{ g-a }, без единой царапины.
epilogue-crawled-out-2 = В бою за { g-first-by-him } никто не пришёл, и { g-he } выполз{ g-la } сам{ g-a }.

## Captivity

epilogue-captured-1 = В бою { g-first-him } взяли в плен.
epilogue-captured-2 = Бой кончился для { g-first-of-him } тем, что чужие солдаты велели встать и поднять руки.
epilogue-captured-3 = С поля боя { g-first-him } увели под чужим конвоем.
epilogue-captured-4 = Когда стрельба стихла, вокруг { g-first-of-him } были одни чужие.
epilogue-captured-5 = На войне { g-first-he } попал{ g-a } в плен в первом же бою.
epilogue-spared-by-1 = { $other } отпустил{ o-a } { g-first-him } из плена, ничего не взяв взамен.
epilogue-spared-by-2 = В плену { g-first-he } ждал{ g-a } приговора, а { $other } сказал{ o-a }: «Идите домой».
epilogue-spared-by-3 = Плен оказался коротким: { $other } велел{ o-a } { g-first-him } отпустить.
epilogue-spared-by-4 = Домой из плена { g-first-he } вернул{ g-sya } по слову { GEN($other) }, врага.
epilogue-interned-1 = В плену { $other } отправил{ o-a } { g-first-him } в лагерь.
epilogue-interned-2 = Конца войны { g-first-he } ждал{ g-a } в лагере для пленных, куда попал{ g-a } по приказу { GEN($other) }.
epilogue-interned-3 = Плен обернулся для { g-first-of-him } бараком и номером: так распорядил{ o-sya } { $other }.
epilogue-interned-4 = { $other } решал{ o-a }, что делать с пленными, и { DAT($name) } достался лагерь.
epilogue-interned-5 = На { $interrupted ->
    [yes] лагерном деле { GEN($name) }
   *[no] { g-him } лагерном деле
} стоит подпись { GEN($other) }.
epilogue-interned-6 = В плену { g-first-he } простоял{ g-a } перед { INS($other) } минуту и услышал{ g-a }: «В лагерь».
epilogue-interned-7 = { $other } не стал{ o-a } ни казнить, ни отпускать, и плен для { g-first-of-him } продолжился в лагере.
epilogue-interned-unjudged-1 = Из плена { g-first-he } попал{ g-a } прямо в лагерь: решать иначе было некому.
epilogue-interned-unjudged-2 = В лагерь для пленных { g-first-him } отправили общим списком.
epilogue-interned-unjudged-3 = В плену { g-first-him } никто ни о чём не спросил, только выдали номер.
epilogue-stood-firm-1 = В плену { $other } предложил{ o-a } { g-first-to-him } сменить сторону и получил{ o-a } отказ.
epilogue-stood-firm-2 = Служить противнику { g-first-he } отказал{ g-sya }, хотя { $other } объяснил{ o-a }, что за это будет.
epilogue-stood-firm-3 = В плену { g-first-he } не подписал{ g-a } бумагу, которую { $o ->
    [female] принесла
    [many] принесли
   *[male] принёс
} { $other }.
epilogue-stood-firm-4 = В плену { g-first-he } выслушал{ g-a } предложение { GEN($other) } до конца и покачал{ g-a } головой.
epilogue-stood-firm-5 = Чужой формы, которую предлагал{ o-a } в плену { $other }, { $name } не надел{ g-a }.
epilogue-stood-firm-6 = В плену от { g-first-of-him } требовалось одно слово, и { $other } его не дождал{ o-sya }.
epilogue-stood-firm-camp-1 = В плену { $other } предложил{ o-a } { g-first-to-him } выбор, служба или лагерь, и { g-he } выбрал{ g-a } лагерь.
epilogue-stood-firm-camp-2 = Служить противнику { g-first-he } не стал{ g-a }, и { $other } отправил{ o-a } { g-him } за проволоку.
epilogue-stood-firm-camp-3 = В плену { g-first-he } сказал{ g-a } { DAT($other) } одно «нет» и получил{ g-a } за него барак и номер.
epilogue-turned-won-1 = В плену { g-first-he } принял{ g-a } предложение { GEN($other) } и победу встретил{ g-a } в чужой форме.
epilogue-turned-won-2 = { $other } предложил{ o-a } сменить сторону, и так { $name } оказал{ g-sya } среди победителей.
epilogue-turned-won-3 = Войну { g-first-he } выиграл{ g-a }, только не за тех, за кого начинал{ g-a }: в плену уговорил{ o-a } { $other }.
epilogue-turned-won-4 = В плену { g-first-he } сказал{ g-a } { DAT($other) } «да» и закончил{ g-a } войну на стороне, которая победила.
epilogue-turned-lost-1 = В плену { g-first-he } по слову { GEN($other) } сменил{ g-a } сторону, и новая сторона проиграла.
epilogue-turned-lost-2 = { g-first-He } пере{ g-went } к { DAT($other) } на службу и успел{ g-a } как раз к поражению.
epilogue-turned-lost-3 = { $other } предложил{ o-a } чужую форму, { $name } надел{ g-a } её, а победили свои, бывшие.
epilogue-turned-lost-4 = В плену { g-first-he } принял{ g-a } условия { GEN($other) }, сменил{ g-a } сторону и разделил{ g-a } чужое поражение.
epilogue-turned-1 = В плену { g-first-he } принял{ g-a } предложение { GEN($other) } и сменил{ g-a } сторону.
epilogue-turned-2 = Из плена { g-first-he } { $g ->
    [female] вышла
    [many] вышли
   *[male] вышел
} в чужой форме, которую выдали по приказу { GEN($other) }.
epilogue-turned-3 = В плену { $other } положил{ o-a } перед { g-first-by-him } бумагу, и { g-he } подписал{ g-a }.
epilogue-turned-4 = Служить другой стороне { g-first-he } стал{ g-a } в плену, после разговора { WITH($other) }.
epilogue-turned-5 = Сторону { g-first-he } сменил{ g-a } в плену, за одним столом { WITH($other) }.
epilogue-turned-6 = { $other } спросил{ o-a } в плену, будет ли { $name } служить, и услышал{ o-a }, что будет.
epilogue-turned-7 = Из пленных { g-first-he } по слову { GEN($other) } пере{ g-went } в чужой строй.
epilogue-turned-8 = В плену { g-first-he } выслушал{ g-a } условия { GEN($other) } и кивнул{ g-a }.

## The rear

epilogue-exhausted-1 = Войну { g-first-he } пров{ $g ->
    [female] ела
   *[male] ёл
} в тылу, где всего не хватало, и сил тоже.
epilogue-exhausted-2 = Тыл вымотал { g-first-him } без единого выстрела.
epilogue-exhausted-3 = В тылу { g-first-to-him } досталась долгая голодная зима.
epilogue-exhausted-4 = Фронта { g-first-he } не видел{ g-a }, только очереди, холод и двойные смены.
    .assumes = !deserter !commander
epilogue-broken-1 = В тылу { g-first-he } увидел{ g-a } войну вблизи и потом об этом не говорил{ g-a }.
epilogue-broken-2 = Война нашла { g-first-him } и в тылу: хватило одного дня.
epilogue-broken-3 = В тылу { g-first-he } насмотрел{ g-sya } такого, чего не всякий видел на фронте.
epilogue-broken-4 = В тылу { g-first-to-him } выпал день, после которого { g-he } надолго замолчал{ g-a }.
epilogue-dispossessed-1 = В тылу война вынесла у { g-first-of-him } из дома всё, что можно было продать.
epilogue-dispossessed-2 = Пока шла война, { g-first-he } лишил{ g-sya } многого из нажитого.
epilogue-dispossessed-3 = В тылу { g-first-he } уцелел{ g-a }, а нажитое нет.
    .assumes = !dead
epilogue-dispossessed-4 = За войну у { g-first-of-him } стало заметно просторнее в комнатах.
epilogue-safe-1 = Войну { g-first-he } переждал{ g-a } в тылу, и ни одно стекло у { g-of-him } не треснуло.
epilogue-safe-2 = В тылу { g-first-he } знал{ g-a } войну по сводкам.
    .assumes = !commander
epilogue-safe-3 = Фронт прошёл далеко от { g-first-of-him }, слышно было только в тихую погоду.
    .assumes = !deserter
epilogue-safe-4 = В тылу беда ходила по соседним домам, а к { g-first-towards-him } не зашла.
epilogue-safe-5 = Всю войну { g-first-he } прожил{ g-a } в тылу, почти как раньше.
    .assumes = !deserter !commander

## After the war

epilogue-met-1 = После войны { g-first-he } столкнул{ g-sya } { WITH($other) }, из тех, с кем воевали, и домой вернул{ g-sya } затемно.
epilogue-met-2 = Уже в мирное время { g-first-to-him } встретил{ o-sya } { $other }, из бывших врагов, и война оказалась совсем рядом.
epilogue-met-3 = Однажды после войны { g-first-he } увидел{ g-a } в двух шагах { ACC($other) }, из бывших врагов, и узнал{ g-a } сразу.
epilogue-met-4 = Мир свёл { g-first-him } лицом к лицу { WITH($other) }, из вчерашних противников, и доброты это не прибавило.
epilogue-met-5 = Встреча { WITH($other) }, уже после войны, стоила { g-first-to-him } дороже иного боя.
epilogue-met-sparer-1 = { $other } отпустил{ o-a } { g-first-him } из плена, а после войны они встретились снова, уже на равных.
epilogue-met-sparer-2 = { $other } когда-то отпустил{ o-a } { g-first-him } из плена, но встреча в мирное время вышла недоброй.
epilogue-met-judge-1 = На войне { $other } решал{ o-a } { $interrupted ->
    [yes] судьбу { GEN($name) }
   *[no] { g-him } судьбу
}, а после войны они встретились снова, уже без конвоя.
epilogue-met-judge-2 = Приговор { g-first-to-him } вынес{ o-la } { $other }, и в мирное время { $name } узнал{ g-a } этот голос за спиной.
epilogue-met-wounder-1 = { $other } ранил{ o-a } { g-first-him } в бою, а после войны они оказались в двух шагах друг от друга.
epilogue-met-wounder-2 = Шрам { g-first-to-him } оставил{ o-a } { $other }, и в мирное время им довелось посмотреть друг на друга вблизи.
epilogue-met-stranger-1 = После войны { g-first-he } услышал{ g-a } в толпе выговор той стороны и весь день не мог{ g-la } разжать кулаки.
epilogue-met-stranger-2 = Уже в мирное время { g-first-to-him } встретился кто-то из бывших врагов, и разговор вышел плохой.
epilogue-murdered-1 = После войны { g-first-he } встретил{ g-a } { ACC($other) }, из бывших врагов, и убил{ g-a }.
epilogue-murdered-2 = Войны уже не было, когда { g-first-he } убил{ g-a } { ACC($other) }.
epilogue-memories-1 = После войны пережитое стало приходить к { g-first-towards-him } по ночам.
epilogue-memories-2 = Когда настала тишина, { g-first-he } начал{ g-a } вспоминать и не мог{ g-la } перестать.
epilogue-memories-3 = В мирное время { g-first-to-him } хватало запаха гари, чтобы снова оказаться на войне.
epilogue-memories-4 = Война кончилась, но снилась { g-first-to-him } без пропусков.
epilogue-memories-5 = Уже после войны { g-first-he } однажды простоял{ g-a } час посреди улицы, потому что где-то завыла сирена.
epilogue-old-wounds-1 = После войны у { g-first-of-him } отозвалось всё, что пришлось перенести.
epilogue-old-wounds-2 = Уже в мирное время { g-first-he } узнал{ g-a }, сколько здоровья забрала война.
epilogue-old-wounds-3 = В первую мирную осень { g-first-to-him } пришлось ходить по врачам.
epilogue-old-wounds-4 = Всё, что в войну болеть не смело, заболело у { g-first-of-him } после.
epilogue-hard-times-1 = Мир оказался { g-first-to-him } не по карману.
epilogue-hard-times-2 = После войны цены росли быстрее, чем { g-first-he } успевал{ g-a } считать.
epilogue-hard-times-3 = В первую мирную зиму { g-first-he } продавал{ g-a } то, что { $g ->
    [female] уберегла
   *[male] уберёг
} в войну.
epilogue-hard-times-4 = После войны для { g-first-of-him } настали трудные времена, с тетрадкой долгов.
epilogue-new-life-1 = После войны { g-first-to-him } удалось начать заново.
epilogue-new-life-2 = В первую мирную весну { g-first-he } побелил{ g-a } стены и переставил{ g-a } кровать.
epilogue-new-life-3 = Когда всё кончилось, { g-first-he } однажды заметил{ g-a }, что целый день не слышал{ g-a } слова «война».
epilogue-new-life-4 = Мир { g-first-to-him }, против ожиданий, пришёлся впору.

## Deaths by another's hand

epilogue-fell-by-1 = { $name } погиб{ g-la } в бою от пули { GEN($other) }.
epilogue-fell-by-2 = { $other } убил{ o-a } { ACC($name) } в бою, и на том поле теперь сеют.
epilogue-fell-by-3 = { $name } остал{ g-sya } на том поле: { $other } выстрелил{ o-a } раньше.
epilogue-fell-by-4 = { $name } лежит в братской могиле, а о том, что стрелял{ o-a } { $other }, на плите не сказано.
epilogue-fell-by-5 = Из боя { $name } не вернул{ g-sya }, потому что напротив оказал{ o-sya } { $other }.
epilogue-fell-by-6 = В извещении о гибели { GEN($name) } стоит «смертью храбрых» и не стоит имя { GEN($other) }.
epilogue-fell-by-7 = { $name } погиб{ g-la }, не увидев конца боя; стрелял{ o-a } { $other }.
epilogue-fell-by-8 = { $name } погиб{ g-la } в бою сразу и выстрела { GEN($other) }, говорят, уже не услышал{ g-a }.
epilogue-fell-by-9 = Для { GEN($name) } война кончилась раньше, чем для других: её оборвал выстрел { GEN($other) }.
epilogue-fell-by-10 = { $name } погиб{ g-la } от руки { GEN($other) }, в бою, который в сводке занял полстроки.
epilogue-fell-penal-1 = { $name } погиб{ g-la } штрафником, от пули { GEN($other) }, и судимость с { g-of-him } сняли посмертно.
epilogue-fell-penal-2 = В том самом бою, от которого { $name } бежал{ g-a }, { g-him } убил{ o-a } { $other }.
epilogue-fell-1 = { $name } погиб{ g-la } в бою, и кто стрелял, неизвестно.
epilogue-fell-2 = { ACC($name) } убило в бою пулей, которая никому в особенности не предназначалась.
epilogue-fell-3 = { $name } с фронта не вернул{ g-sya }; вернулись ложка и пачка писем.
epilogue-died-of-wound-by-1 = { $name } умер{ g-la } от раны, которую { $o ->
    [female] нанесла
    [many] нанесли
   *[male] нанёс
} { $other }.
epilogue-died-of-wound-by-2 = Пуля { GEN($other) } убила { ACC($name) } не сразу: до госпиталя довезти успели.
epilogue-died-of-wound-by-3 = { $other } только ранил{ o-a } { ACC($name) }, но этой раны хватило.
epilogue-died-of-wound-1 = { $name } умер{ g-la } от раны, полученной в бою.
epilogue-died-of-wound-2 = Из боя { ACC($name) } вынесли жив{ g-adj-ins }, но рану залечить не смогли.
epilogue-died-of-old-wound-1 = { $name } пережил{ g-a } войну и умер{ g-la } от раны, которую на ней { $o ->
    [female] нанесла
    [many] нанесли
   *[male] нанёс
} { $other }.
epilogue-died-of-old-wound-2 = Пуля { GEN($other) } шла до цели долго: { $name } умер{ g-la } от неё уже в мирное время.
epilogue-shot-by-1 = { $name } погиб{ g-la } от рук своих: по приговору стрелял{ o-a } { $other }.
epilogue-shot-by-2 = За побег { $other } расстрелял{ o-a } { ACC($name) }, и где могила, не сообщили.
epilogue-shot-by-3 = Приговор был смертный, и { $other } поставил{ o-a } { ACC($name) } к стене.
epilogue-shot-by-4 = { $other } расстрелял{ o-a } { ACC($name) } перед строем, ещё до боя.
epilogue-executed-by-1 = Из плена { $name } не вернул{ g-sya }: { g-him } казнил{ o-a } { $other }.
epilogue-executed-by-2 = { $name } погиб{ g-la } в плену, без оружия, от руки { GEN($other) }.
epilogue-executed-by-3 = { $other } расстрелял{ o-a } { ACC($name) } в плену, и могилу нашли через много лет.
epilogue-executed-by-4 = Дома { ACC($name) } ещё числили в пленных, когда { $other } уже прив{ $o ->
    [female] ела
    [many] ели
   *[male] ёл
} приговор в исполнение.
epilogue-executed-by-5 = До мира оставалось немного, когда { ACC($name) } вывели на казнь; стрелял{ o-a } { $other }.
epilogue-executed-unjudged-1 = { ACC($name) } казнили в плену, и подписи под приказом не сохранилось.
epilogue-murdered-by-1 = { $name } пережил{ g-a } войну и погиб{ g-la } в мирное время от руки { GEN($other) }.
epilogue-murdered-by-2 = Войне уже подвели итог, когда { $name } погиб{ g-la } от руки { GEN($other) }.
epilogue-murdered-by-3 = { $name } погиб{ g-la } от руки { GEN($other) } уже после войны, и в газете об этом дали четыре строки.
epilogue-killed-by-1 = Жизнь { GEN($name) } оборвал{ o-a } { $other }.
epilogue-killed-by-2 = { $name } погиб{ g-la }, и на этой смерти стоит имя { GEN($other) }.
epilogue-killed-by-3 = Последним, кого видел{ g-a } { $name }, был{ o-a } { $other }, с оружием в руках.
epilogue-killed-by-4 = { ACC($name) } не стало, и сделал{ o-a } это { $other }.

## Other deaths

epilogue-killed-in-rear-1 = { $name } погиб{ g-la } в тылу, в день, когда в сводке значилось «без перемен».
epilogue-killed-in-rear-2 = { $name } погиб{ g-la } далеко от фронта, и в списки павших это имя не попало.
epilogue-killed-in-rear-3 = Война добралась до { GEN($name) } в тылу, и до мира { g-he } не дожил{ g-a }.
epilogue-killed-in-camp-1 = { $name } погиб{ g-la } в лагере, и вещи оттуда не вернули.
epilogue-killed-in-camp-2 = Срока { $name } не досидел{ g-a }: дело закрыли в связи со смертью.
epilogue-died-in-camp-1 = { $name } умер{ g-la } в лагере, и на колышке поставили номер.
epilogue-died-in-camp-2 = Когда ворота открыли, { $name } уже числил{ g-sya } в списке умерших.
epilogue-died-in-camp-3 = Лагерной зимы { $name } не пережил{ g-a }.
epilogue-died-of-drink-1 = { $name } пил{ g-a }, пока выдерживало сердце, а выдержало оно недолго.
epilogue-died-of-drink-2 = { ACC($name) } убила выпивка, хотя в справке написали по-латыни.
epilogue-died-of-drink-3 = { $name } умер{ g-la } оттого, что пил{ g-a }, и врач даже не стал спрашивать.
epilogue-died-of-work-1 = { $name } надорвал{ g-sya } и однажды утром не встал{ g-a }.
epilogue-died-of-work-2 = { $name } умер{ g-la } от усталости, взяв на себя больше, чем оставалось сил.
epilogue-died-worn-1 = Тыловой зимы { $name } не вынес{ g-la }: врач написал «истощение».
epilogue-died-worn-2 = { $name } умер{ g-la } в тылу от истощения, и в потери войны это не вошло.
epilogue-died-ill-1 = { $name } умер{ g-la } от болезни, раньше срока.
epilogue-died-ill-2 = { $name } умер{ g-la } от болезни, которую в другое время вылечили бы.
epilogue-died-ill-3 = Болезнь оказалась сильнее, и { $name } умер{ g-la }, не допив прописанного.
epilogue-starved-robbed-1 = { $name } умер{ g-la } в нищете, и не хватило { g-to-him } ровно того, что отнял{ o-a } { $other }.
epilogue-starved-robbed-2 = Денег, которые забрал{ o-a } { $other }, достало бы до тепла; без них { $name } умер{ g-la } от голода и холода.
epilogue-starved-robbed-3 = { $other } разорил{ o-a } { ACC($name) }, а голод и холод довершили дело.
epilogue-starved-drink-1 = { $name } пропил{ g-a } последнее и { $g ->
    [female] замёрзла
   *[male] замёрз
} в нетопленой комнате.
epilogue-starved-drink-2 = Последние деньги ушли на выпивку, и { $name } умер{ g-la } от голода.
epilogue-starved-1 = { $name } умер{ g-la } в нищете, и делить после { g-of-him } было нечего.
epilogue-starved-2 = Деньги кончились, занять было негде, и { $name } умер{ g-la } от голода и холода.
epilogue-starved-3 = { $name } умер{ g-la } от голода, в городе, где работали булочные.
epilogue-starved-4 = Когда продавать стало нечего, { $name } протянул{ g-a } недолго.
epilogue-died-1 = { $name } умер{ g-la }, и хоронили { g-him } в будний день.
epilogue-died-2 = { GEN($name) } больше нет.
epilogue-died-3 = На этом жизнь { GEN($name) } кончилась.
epilogue-died-4 = От { GEN($name) } остались две даты и чёрточка.
epilogue-died-5 = { $name } до старости не дожил{ g-a }.
epilogue-died-6 = Дальше в бумагах { GEN($name) } идёт только справка о смерти.

## Madness

epilogue-mad-grief-1 = { $name } потерял{ g-a } { ACC($other) }, и рассудок этого не вынес.
epilogue-mad-grief-2 = Лишившись { GEN($other) }, { $name } со{ g-went } с ума и до сих пор занимает рядом с собой место.
epilogue-mad-grief-3 = { $name } так и не понял{ g-a }, что { GEN($other) } рядом больше не будет, а потом перестал{ g-a } понимать и остальное.
epilogue-mad-debt-1 = После войны казнённые стали приходить к { DAT($name) }, и рассудок уступил им место.
epilogue-mad-debt-2 = { $name } со{ g-went } с ума уже в мирное время и всё просит кого-то отойти от стены.
epilogue-mad-battle-1 = Из боя { $name } { $g ->
    [female] вышла
    [many] вышли
   *[male] вышел
}, а рассудок остался там.
epilogue-mad-battle-2 = После боя { $name } стал{ g-a } пересчитывать своих, сбил{ g-sya } и с тех пор не в себе.
epilogue-mad-battle-3 = Бой кончился для всех, кроме { GEN($name) }: врачи говорят, что это навсегда.
epilogue-mad-camp-1 = В лагере { $name } лишил{ g-sya } рассудка и до сих пор отзывается только на номер.
epilogue-mad-camp-2 = Лагерь отнял у { GEN($name) } рассудок, и открытых ворот { g-he } не заметил{ g-a }.
epilogue-mad-memories-1 = После войны воспоминания вытеснили у { GEN($name) } всё остальное, и { g-him } увезли в лечебницу.
epilogue-mad-memories-2 = Война вернулась в мирное время, вся сразу, и { $name } лишил{ g-sya } рассудка.
epilogue-mad-memories-3 = { $name } со{ g-went } с ума от того, что помнил{ g-a }.
epilogue-mad-1 = В конце концов рассудок { GEN($name) } не выдержал.
epilogue-mad-2 = { $name } лишил{ g-sya } рассудка и иногда называет имена, которых сиделка не знает.
epilogue-mad-3 = { $name } живёт в доме с садом за высокой оградой и не знает, какой теперь год.
epilogue-mad-4 = Однажды { $name } не узнал{ g-a } собственной комнаты, и за { g-with-him } приехали.
epilogue-mad-5 = { $name } со{ g-went } с ума тихо, так что заметили не сразу.
epilogue-mad-6 = Врачи нашли для того, что стало { WITH($name) }, длинное название.

## Outcasts

epilogue-imprisoned-1 = После войны { $name } встретил{ g-a } { ACC($other) }, из бывших врагов, и теперь отбывает срок за убийство.
epilogue-imprisoned-2 = { $name } сидит в тюрьме за убийство { GEN($other) }: годом раньше за это дали бы медаль.
epilogue-imprisoned-3 = Уже в мирное время { $name } убил{ g-a } { ACC($other) }, и на суде спросили, знал{ g-a } ли { g-he }, что война кончилась.
epilogue-imprisoned-4 = { $name } получил{ g-a } срок за убийство { GEN($other) } и под амнистию по случаю мира не попал{ g-a }.
epilogue-imprisoned-stranger-1 = После войны { $name } убил{ g-a } незнакомого человека с той стороны и сел{ g-a } в тюрьму.
epilogue-imprisoned-stranger-2 = { $name } отбывает срок за убийство бывшего врага, чьё имя узнал{ g-a } только на суде.
epilogue-outcast-climb-1 = { $name } { g-went } по головам, пока вокруг не осталось ни одной.
epilogue-outcast-climb-2 = Последняя выгодная сделка стоила { DAT($name) } последних знакомых.
epilogue-outcast-debt-1 = После войны казнь выела в { PRE($name) } всё, чем привязываются к людям.
epilogue-outcast-debt-2 = С тем, что { $name } делал{ g-a } с пленными, в мирную жизнь { g-him } не приняли, да { g-he } и не просил{ g-sya }.
epilogue-outcast-1 = { $name } остал{ g-sya } в живых, но к людям не вернул{ g-sya }.
epilogue-outcast-2 = В конце концов { $name } стал{ g-a } изгоем, и знакомые говорят о { g-about-him } в прошедшем времени.
epilogue-outcast-3 = Чужая боль перестала доходить до { GEN($name) }, и люди это почувствовали.
epilogue-outcast-4 = { $name } очерствел{ g-a } настолько, что { g-him } дом обходят по другой стороне улицы.
epilogue-outcast-5 = Люди стали { DAT($name) } безразличны, а потом и { g-he } людям.
epilogue-outcast-6 = С некоторых пор { WITH($name) } не здороваются.

## Survivors

epilogue-lives-together-1 = { $name } жив{ g-a }, и { $other } по-прежнему рядом.
epilogue-lives-together-2 = { $name } уцелел{ g-a }, и есть кому это подтвердить: { $other } заход{ $o ->
    [many] ят
   *[other] ит
} почти каждый день.
epilogue-lives-together-3 = Из всего, что можно было потерять, { $name } не потерял{ g-a } { ACC($other) }.
epilogue-lives-together-4 = Теперь { $name } видится { WITH($other) } по воскресеньям, и о войне они не говорят.
epilogue-lives-together-5 = { $name } живёт в десяти минутах ходьбы от { GEN($other) }, и дорожка эта не зарастает.
epilogue-lives-poor-1 = { $name } жив{ g-a }, но недельных денег { g-to-him } хватает только до четверга.
epilogue-lives-poor-2 = { $name } живёт в съёмном углу и донашивает довоенное пальто.
epilogue-lives-poor-3 = Теперь { $name } знает, в котором часу на рынке отдают непроданное.
epilogue-lives-poor-4 = { $name } выжил{ g-a }, хотя по { g-him } доходам этого не скажешь.
epilogue-lives-ill-1 = { $name } жив{ g-a }, хотя по дороге до угла дважды отдыхает.
epilogue-lives-ill-2 = { $name } живёт от лекарства до лекарства и каждую весну удивляет врача.
epilogue-lives-ill-3 = Погоду { $name } теперь узнаёт за сутки, по собственным костям.
epilogue-lives-ill-4 = { $name } выжил{ g-a }, но кашель { g-him } слышно через два этажа.
epilogue-lives-cold-1 = { $name } жив{ g-a }, только гостей не зовёт.
epilogue-lives-cold-2 = { $name } живёт за двумя замками и на письма отвечает через раз.
epilogue-lives-cold-3 = { $name } уцелел{ g-a }, но на чужих похоронах теперь смотрит на часы.
epilogue-lives-cold-4 = С людьми { $name } теперь вежлив{ g-a }, и не более того.
epilogue-lives-haunted-1 = { $name } жив{ g-a }, но просыпается каждую ночь в один и тот же час.
epilogue-lives-haunted-2 = { $name } живёт тихо и держит под кроватью собранный чемодан.
epilogue-lives-haunted-3 = { $name } уцелел{ g-a } и садится теперь только лицом к двери.
epilogue-lives-haunted-4 = В праздники, когда дают салют, { $name } уезжает за город.
epilogue-lives-1 = { $name } жив{ g-a } и о войне рассказывает, только если спросят дважды.
epilogue-lives-2 = { $name } дожил{ g-a } до времени, когда дети путают, кто с кем воевал.
epilogue-lives-3 = { $name } живёт дальше и раз в год ставит на стол лишний стакан.
epilogue-lives-4 = Теперь у { GEN($name) } обыкновенная жизнь, с насморком и счетами за воду.
epilogue-lives-5 = { $name } уцелел{ g-a } и на вопрос, как это вышло, пожимает плечами.
epilogue-lives-6 = В анкетах вся война занимает у { GEN($name) } одну строку.
epilogue-lives-7 = { $name } понемногу стареет, что удалось не всем.
epilogue-lives-8 = На улице { ACC($name) } не отличить от тех, с кем ничего не было.
epilogue-lives-9 = { $name } жив{ g-a } и уже строит планы, пока не дальше осени.
epilogue-lives-10 = Годовщину мира { $name } не отмечает, но и не забывает.

## In the last roster, after the fate of one who changed sides

epilogue-crossed = { $fate } На эту сторону пере{ g-went } в плену.
