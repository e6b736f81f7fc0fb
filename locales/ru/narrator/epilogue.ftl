# A character's life, once the game is over.

## The epilogue's first sentence, from the rolled stats

epilogue-poor-1 = { $name } с детства знал{ g-a }, сколько стоит хлеб.
epilogue-poor-2 = { $name } начинал{ g-a } почти с пустыми руками.
epilogue-rich-1 = { $name } вырос{ g-la } в доме, где не считали дров.
epilogue-rich-2 = { $name } начинал{ g-a } жизнь в достатке.
epilogue-frail-1 = { $name } никогда не отличал{ g-sya } здоровьем.
epilogue-frail-2 = { $name } много болел{ g-a }, и долгой жизни { g-to-him } не обещали.
epilogue-sturdy-1 = { $name } был{ g-a } из тех, кого не берёт ни простуда, ни усталость.
epilogue-sturdy-2 = { $name } мог{ g-la } бы прожить сто лет: здоровья хватало.
epilogue-hard-1 = { $name } рано научил{ g-sya } ничего не ждать от людей.
epilogue-hard-2 = { $name } слыл{ g-a } человеком жёстким.
epilogue-kind-1 = { $name } не умел{ g-a } пройти мимо чужой беды.
epilogue-kind-2 = { $name } слыл{ g-a } человеком, к которому можно постучать ночью.
epilogue-uneasy-1 = { $name } плохо спал{ g-a } ещё в мирное время.
epilogue-uneasy-2 = { $name } и до войны вздрагивал{ g-a } от стука в дверь.
epilogue-steady-1 = { $name } был{ g-a } человеком, которого трудно выбить из колеи.
epilogue-steady-2 = { $name } умел{ g-a } не терять головы.
epilogue-ordinary-1 = { $name } ничем не выделял{ g-sya } в толпе.
epilogue-ordinary-2 = { $name } мог{ g-la } бы прожить самую обыкновенную жизнь.

## Its last

epilogue-died-early-1 = { $name } умер{ g-la } ещё до войны. Эта чаша { g-him } миновала.
epilogue-died-early-2 = До войны { $name } не дожил{ g-a } и так и не узнал{ g-a }, чем всё кончилось.
epilogue-starved-1 = { $name } умер{ g-la } от голода и холода. В потери войны таких не записывают.
epilogue-starved-2 = { $name } умер{ g-la } в нищете. Опись имущества уместилась в одну строку.
epilogue-died-of-wounds-1 = { $name } умер{ g-la } от ран. В извещении написали, что без мучений.
epilogue-died-of-wounds-2 = Рану залечить не смогли. { $name } лежит на госпитальном кладбище.
epilogue-died-in-camp-1 = { $name } умер{ g-la } в лагере. На колышке поставили номер.
epilogue-died-in-camp-2 = Когда ворота открыли, { $name } уже числил{ g-sya } в списке умерших.
epilogue-succumbed-1 = { $name } умер{ g-la } раньше срока. В графе «причина» слова «война» нет.
epilogue-succumbed-2 = Здоровья не хватило. { $name } умер{ g-la }, оставив недочитанную книгу.
epilogue-mad-1 = Рассудок этого не вынес. { $name } живёт в доме с садом за высокой оградой и каждый день спрашивает, какое сегодня число.
epilogue-mad-2 = { $name } лишил{ g-sya } рассудка. Иногда { g-he } называет имена, и сиделка не знает, чьи они.
epilogue-mad-3 = Рассудок не выдержал. { $name } подолгу стоит у больничного окна и кого-то ждёт.
epilogue-unfeeling-1 = { $name } остал{ g-sya } в живых, но к людям не вернул{ g-sya }. { g-Him } дом обходят по другой стороне улицы.
epilogue-unfeeling-2 = В конце концов { $name } стал{ g-a } изгоем. Те, кто знал { g-him } раньше, говорят о { g-about-him } в прошедшем времени.
epilogue-imprisoned-1 = { $name } отбывает срок. На суде { g-him } спросили, знал{ g-a } ли { g-he }, что война кончилась.
epilogue-imprisoned-2 = { $name } сидит в тюрьме. Амнистия по случаю мира вышла раньше и { g-him } не коснулась.
epilogue-shot-1 = { $name } погиб{ g-la } от рук своих. На памятнике этого имени нет.
epilogue-shot-2 = { $name } не хотел{ g-a } на войну и был{ g-a } за это расстрелян{ g-a }. Где могила, родным не сообщили.
epilogue-fell-1 = { $name } погиб{ g-la } в бою. На том поле теперь сеют.
epilogue-fell-2 = { $name } остал{ g-sya } на той войне. На фотографии { g-he } уже моложе всех, кто { g-him } помнит.
epilogue-fell-3 = { $name } лежит в братской могиле. Фамилию на плите выбили с ошибкой.
epilogue-fell-4 = { $name } с фронта не вернул{ g-sya }. Домой пришла посылка: часы, ложка, пачка писем.
epilogue-killed-in-rear-1 = { $name } погиб{ g-la } в тылу. На месте той улицы разбили сквер.
epilogue-killed-in-rear-2 = { $name } погиб{ g-la } в тылу, в день, когда в сводке значилось «без перемен».
epilogue-executed-1 = { $name } не вернул{ g-sya } из плена. Место казни нашли через много лет.
epilogue-executed-2 = { $name } погиб{ g-la } в плену, без оружия в руках. Дома ещё долго считали, что без вести.
epilogue-murdered-1 = { $name } пережил{ g-a } войну и был{ g-a } убит{ g-a } в мирное время. В газете об этом дали четыре строки.
epilogue-murdered-2 = { $name } погиб{ g-la } от руки бывшего врага, когда все уже думали, что счёт закрыт.
epilogue-together-1 = { $other } по-прежнему рядом.
epilogue-together-2 = Рядом остал{ o-sya } { $other }.
epilogue-lives-poor-1 = { $name } жив{ g-a }. Денег хватает до четверга, а там видно будет.
epilogue-lives-poor-2 = { $name } живёт в съёмном углу и штопает всё то же довоенное пальто.
epilogue-lives-ill-1 = { $name } жив{ g-a }. На свой этаж { g-he } поднимается с двумя остановками, но сам{ g-a }.
epilogue-lives-ill-2 = { $name } живёт от лекарства до лекарства и каждую весну удивляет врача.
epilogue-lives-cold-1 = { $name } жив{ g-a }. С соседями { g-he } не здоровается и гостей не зовёт.
epilogue-lives-cold-2 = { $name } живёт за двумя замками и на письма не отвечает.
epilogue-lives-haunted-1 = { $name } жив{ g-a }. Свет в { g-him } окне горит всю ночь.
epilogue-lives-haunted-2 = { $name } живёт тихо, садится лицом к двери и держит под кроватью собранный чемодан.
epilogue-lives-1 = { $name } жив{ g-a }. По утрам { g-he } открывает окно, и за окном тихо.
epilogue-lives-2 = { $name } живёт дальше. Раз в год { g-he } ставит на стол лишний стакан и никому ничего не объясняет.
epilogue-lives-3 = { $name } дожил{ g-a } до времени, когда дети путают, кто с кем воевал.
epilogue-lives-4 = { $name } жив{ g-a } и держит на подоконнике герань. О войне рассказывает, только если спросят дважды.
