# News of the war, from the election to the peace. A bare stem is what is shown when the narrator is silent.

## Command

tell-elected = { $name } возглавил{ g-a } отряд { GEN($side) }.
tell-elected-1 = Командование отрядом { GEN($side) } принял{ g-a } { $name }. Теперь { g-to-him } решать, кто пойдёт в бой.
tell-elected-2 = Во главе отряда { GEN($side) } встал{ g-a } { $name }. На стол перед { g-with-him } лёг список имён.
tell-elected-3 = Отряд { GEN($side) } возглавил{ g-a } { $name }. Поздравлений почти не было.
tell-elected-4 = Командиром в отряде { GEN($side) } стал{ g-a } { $name }. К { g-towards-him } начали обращаться на «вы».
tell-elected-5 = { $name } получил{ g-a } под начало отряд { GEN($side) }, а с ним карту, на которой не хватало угла.
tell-elected-6 = { $name } расписал{ g-sya } за отряд { GEN($side) }: за людей, за оружие и за сорок одеял.
tell-elected-7 = Отряд { GEN($side) } доверили { DAT($name) }. Приказ об этом уместился в три строки.
tell-elected-8 = { $name } во{ g-went } в штаб { GEN($side) } как все, а { $g ->
    [female] вышла
   *[male] вышел
} командиром. Часовой у двери подтянулся.
tell-elected-9 = В отряде { GEN($side) } появился командир — { $name }. Под штаб { g-to-him } отвели школьный класс.
tell-elected-10 = { $name } принял{ g-a } отряд { GEN($side) } и первым делом спросил{ g-a }, сколько осталось патронов.
tell-elected-11 = Командовать отрядом { GEN($side) } выпало { DAT($name) }. Писарь вывел новое имя поверх подчищенного.
    .assumes = last-century
tell-elected-12 = Телеграмма из ставки утвердила { ACC($name) } во главе отряда { GEN($side) }. Фамилию в ней переврали.
    .assumes = last-century
tell-elected-13 = { $name } стал{ g-a } командиром отряда { GEN($side) }. Вместе с должностью { g-to-him } выдали позывной и планшет с трещиной.
    .assumes = our-century
tell-elected-14 = В новостях { GEN($side) } показали нового командира. { $name } был{ g-a } в кадре четыре секунды.
    .assumes = our-century
tell-elected-15 = Отряд { GEN($side) } принял{ g-a } { $name }. До сих пор { g-he } воевал{ g-a } только на учениях.
    .assumes = soldier
tell-elected-16 = Во главе отряда { GEN($side) } оказал{ g-sya } { $name }. Устав { g-to-him } принесли в тот же вечер, с закладками.
    .assumes = !soldier
tell-elected-17 = { $name } возглавил{ g-a } отряд { GEN($side) }. К должности полагались паёк и крепкие сапоги.
    .assumes = poor

tell-succeeded = Командование отрядом { GEN($side) } перешло к { DAT($name) }.
tell-succeeded-1 = Отряд { GEN($side) } остался без командира, и приказы стал{ g-a } отдавать { $name }.
tell-succeeded-2 = Командование отрядом { GEN($side) } перешло к { DAT($name) }. Сдавать дела было некому.
tell-succeeded-3 = В отряде { GEN($side) } спросили, кто теперь старший. Отозвал{ g-sya } { $name }.
tell-succeeded-4 = { $name } принял{ g-a } то, что осталось от отряда { GEN($side) }, и карту с чужими пометками.
tell-succeeded-5 = Отрядом { GEN($side) } теперь командует { $name }. Обошлось без построения.
tell-succeeded-6 = Место командира в отряде { GEN($side) } пустовало недолго: его занял{ g-a } { $name }.
tell-succeeded-7 = Очередной приказ по отряду { GEN($side) } вышел за подписью { GEN($name) }.
tell-succeeded-8 = Командирскую сумку подобрал{ g-a } { $name }. Отряд { GEN($side) } теперь за { g-with-him }.
    .assumes = last-century
tell-succeeded-9 = Командирский позывной в отряде { GEN($side) } остался прежним, но отвечает на него { $name }.
    .assumes = our-century

tell-leaderless = У отряда { GEN($side) } больше нет командира.
tell-leaderless-1 = Командовать отрядом { GEN($side) } больше некому.
tell-leaderless-2 = Отряд { GEN($side) } остался без командира, и замены не нашлось.
tell-leaderless-3 = Из штаба { GEN($side) } запросили, кто в отряде старший. Запрос остался без ответа.
tell-leaderless-4 = Приказы отряду { GEN($side) } ещё приходят, но расписаться за них некому.

tell-plan-alone = { $name } идёт в бой { g-alone }.
tell-plan-alone-1 = { $name } вписал{ g-a } в приказ одно имя — своё.
tell-plan-alone-2 = { $name } решил{ g-a } никого не посылать и идти в бой { g-alone }.
tell-plan-alone-3 = В графе «командир» и в графе «личный состав» оказалось одно и то же: { $name }.
tell-plan-alone-4 = { $name } отправил{ g-a } на передовую себя. На этом список кончался.
tell-plan-alone-5 = Наверху переспросили, сколько человек идёт в бой. { $name } повторил{ g-a }: один, я.
tell-plan-alone-6 = { $name } составил{ g-a } приказ, подписал{ g-a } его и сам{ g-a } же расписал{ g-sya } в получении.

tell-plan-leads = { $name } идёт в бой и берёт с собой { ACC($other) }.
tell-plan-leads-1 = { $name } подписал{ g-a } приказ и поставил{ g-a } своё имя первым. С { g-with-him } на передовую { $o ->
    [female] идёт
    [many] идут
   *[male] идёт
} { $other }.
tell-plan-leads-2 = { $name } решил{ g-a } идти в бой сам{ g-a }. В том же списке — { $other }.
tell-plan-leads-3 = { $name } поведёт в бой { ACC($other) }.
tell-plan-leads-4 = { $name } назначил{ g-a } в бой { ACC($other) }, а ниже приписал{ g-a } себя.
tell-plan-leads-5 = { $name } берёт с собой на передовую { ACC($other) }. На сборы дан час.
tell-plan-leads-6 = «Пойдёте со мной», — сказал{ g-a } { $name }. { $other } { $o ->
    [female] стала
    [many] стали
   *[male] стал
} собираться.
tell-plan-leads-7 = { $name } велел{ g-a } выдать патроны { DAT($other) } и столько же взял{ g-a } себе.
tell-plan-leads-8 = { $name } продиктовал{ g-a } писарю, кто идёт в бой: { $other }. Потом добавил{ g-a }: «И я».
    .assumes = last-century
tell-plan-leads-9 = { $name } разослал{ g-a } координаты и время выхода. В бой вместе с командиром { $o ->
    [female] идёт
    [many] идут
   *[male] идёт
} { $other }.
    .assumes = our-century
tell-plan-leads-10 = { $name } идёт в бой и берёт с собой { ACC($other) }. Для близких в приказе отдельной графы нет.
    .assumes = other-close

tell-plan-sends = { $name } посылает в бой { ACC($other) }.
tell-plan-sends-1 = { $name } подписал{ g-a } приказ: на передовую { $o ->
    [female] идёт
    [many] идут
   *[male] идёт
} { $other }. Командир остаётся в штабе.
tell-plan-sends-2 = { $name } зачитал{ g-a } перед строем, кому идти в бой: { DAT($other) }. Своего имени в приказ не вписал{ g-a }.
tell-plan-sends-3 = { $name } посылает в бой { ACC($other) }, а сам{ g-a } будет ждать донесений.
tell-plan-sends-4 = { $name } { $g ->
    [female] провела
   *[male] провёл
} на карте стрелку. Идти по ней предстоит { DAT($other) }.
tell-plan-sends-5 = { $name } отправил{ g-a } на передовую { ACC($other) }. Из штаба бой будет только слышно.
tell-plan-sends-6 = По приказу { GEN($name) } в бой { $o ->
    [female] пойдёт
    [many] пойдут
   *[male] пойдёт
} { $other }. Командир в списке не значится.
tell-plan-sends-7 = { $name } вызвал{ g-a } к себе { ACC($other) } и показал{ g-a } на карте, где надо быть к утру. Командирское место отмечено на ней заметно дальше.
tell-plan-sends-8 = { $name } отдал{ g-a } приказ по полевому телефону. На другом конце провода записали, что в бой { $o ->
    [female] идёт
    [many] идут
   *[male] идёт
} { $other }.
    .assumes = last-century
tell-plan-sends-9 = { $name } отправил{ g-a } в бой { ACC($other) }. Командир увидит всё на экране, сверху.
    .assumes = our-century
tell-plan-sends-10 = { $name } посылает в бой { ACC($other) }. О том, кто кому близок, в приказе ни слова.
    .assumes = other-close

tell-deputy = Заместителем назначен{ o-y } { $other }.
tell-deputy-1 = Заместитель — { $other }.
tell-deputy-2 = Если что, командование примет { $other }.
tell-deputy-3 = Заместителем { $name } назначил{ g-a } { ACC($other) }.
tell-deputy-4 = На случай, о котором не говорят вслух, { $o ->
    [female] следующей
   *[male] следующим
} по старшинству записан{ o-y } { $other }.
tell-deputy-5 = Копию приказа получил{ o-a } { $other }, заместитель.
tell-deputy-6 = Не станет командира — приказывать будет { $other }.
tell-deputy-7 = В случае чего отряд примет { $other }.
tell-deputy-8 = Запасной ключ от штабного сейфа теперь у { GEN($other) }, вместе с должностью заместителя.

## Orders and the tribunal

tell-careful = { $name } { $g ->
    [many] сражаются
   *[other] сражается
} осторожно.
tell-careful-1 = { $name } делал{ g-a } что положено и головы не поднимал{ g-a }.
tell-careful-2 = { $name } проверил{ g-a } оружие и окопал{ g-sya } поглубже.
tell-careful-3 = { $name } расспросил{ g-a } бывалых, как здесь выживают, и всё запомнил{ g-a }.
tell-careful-4 = { $name } заранее высмотрел{ g-a } на поле каждую канаву.
tell-careful-5 = { $name } обмотал{ g-a } тряпками всё, что блестело и звякало.
tell-careful-6 = { $name } занял{ g-a } место в середине цепи, не с краю и не впереди.
tell-careful-7 = { $name } переложил{ g-a } бинт в тот карман, до которого ближе.
tell-careful-8 = { $name } натаскал{ g-a } к брустверу ещё десяток мешков с песком.
tell-careful-9 = { $name } посчитал{ g-a }, сколько секунд молчит чужой пулемёт, пока меняют ленту.
tell-careful-10 = Там, где можно было пройти пригнувшись, { $name } полз{ g-la }.
tell-careful-11 = Перед боем { $name } поел{ g-a }, переобул{ g-sya } и час поспал{ g-a }.
tell-careful-12 = { $name } запомнил{ g-a } дорогу назад: сухое дерево, колодец, поворот.
tell-careful-13 = { $name } скатал{ g-a } шинель потуже и пристроил{ g-a } сапёрную лопатку против сердца.
    .assumes = last-century one
tell-careful-14 = { $name } не прикуривал{ g-a } на передовой даже в рукав шинели.
    .assumes = last-century
tell-careful-15 = { $name } пережидал{ g-a } артподготовку в землянке под тремя накатами и раньше свистка не выходил{ g-a }.
    .assumes = last-century
tell-careful-16 = { $name } выключил{ g-a } всё, что ловит сеть, и держал{ g-sya } под деревьями.
    .assumes = our-century
tell-careful-17 = Прежде чем перейти открытое место, { $name } подолгу слушал{ g-a }, не жужжит ли в небе.
    .assumes = our-century
tell-careful-18 = { $name } явил{ g-sya } по приказу. Подвигов в приказе не было.
    .assumes = !penal !commander
tell-careful-19 = В штрафной роте { $name } держал{ g-sya } подальше и от чужого пулемёта, и от своего.
    .assumes = penal
tell-careful-20 = Штрафникам касок не выдали. { $name } подобрал{ g-a } что нашлось в старом окопе.
    .assumes = penal
tell-careful-21 = { $name } при{ g-went } на позицию под конвоем и сразу взял{ g-sya } за лопату.
    .assumes = penal
tell-careful-22 = Штрафбату велели искупать кровью. { $name } уточнил{ g-a }, считается ли лёгкое ранение.
    .assumes = penal
tell-careful-23 = { $name } отрыл{ g-a } окоп точно по наставлению, как учили ещё до войны.
    .assumes = soldier
tell-careful-24 = { $name } приказал{ g-a } зря не высовываться и сам{ g-a } подал{ g-a } пример.
    .assumes = commander one

tell-heroic = { $name } { $g ->
    [many] сражаются
   *[other] сражается
} героически.
tell-heroic-1 = { $name } по{ g-went } в первой цепи.
tell-heroic-2 = { $name } себя не { $g ->
    [female] берегла
    [many] берегли
   *[male] берёг
}.
tell-heroic-3 = { $name } взял{ g-a } вместо сухого пайка ещё гранат.
tell-heroic-4 = { $name } оказал{ g-sya } на бруствере раньше, чем договорили команду.
tell-heroic-5 = { $name } выбрал{ g-a } самую короткую дорогу — через открытое поле.
tell-heroic-6 = Цепь залегла. { $name } поднял{ g-sya } в полный рост.
tell-heroic-7 = { $name } оставил{ g-a } вещи в окопе и сказал{ g-a }, кому их отдать.
tell-heroic-8 = Пулемёт на пригорке мешал всем. В его сторону пополз{ g-la } { $name }.
tell-heroic-9 = { $name } на{ g-went } на позиции место, откуда ближе всего до противника, и занял{ g-a } его.
tell-heroic-10 = Когда стали резать проход в проволоке, ножницы взял{ g-a } { $name }.
tell-heroic-11 = «Пригнись!» — кричали сзади. { $name } не оглянул{ g-sya }.
    .assumes = one
tell-heroic-12 = { $name } не стал{ g-a } ждать, пока отработает артиллерия.
tell-heroic-13 = { $name } надел{ g-a } чистое и встал{ g-a } впереди.
tell-heroic-14 = { $name } раздал{ g-a } свой табак и примкнул{ g-a } { $g ->
    [many] штыки
   *[other] штык
}.
    .assumes = last-century
tell-heroic-15 = { $name } поднял{ g-a } с земли ротное знамя и по{ g-went } с ним вперёд.
    .assumes = last-century
tell-heroic-16 = { $name } записал{ g-a } короткое голосовое и по{ g-went } в штурмовую группу.
    .assumes = our-century
tell-heroic-17 = { $name } двинул{ g-sya } вперёд, не дожидаясь картинки с дрона.
    .assumes = our-century
tell-heroic-18 = { $name } оставил{ g-a } письма у писаря и попросил{ g-sya } туда, где труднее.
    .assumes = last-century !penal !commander
tell-heroic-19 = Когда спросили добровольцев, { $name } шагнул{ g-a } из строя.
    .assumes = !penal !commander
tell-heroic-20 = Штрафников гнали вперёд. { ACC($name) } подгонять не пришлось.
    .assumes = penal
tell-heroic-21 = { $name } по{ g-went } в атаку со споротыми нашивками, впереди всего штрафбата.
    .assumes = penal
tell-heroic-22 = Штрафбат пустили первым, а в штрафбате перв{ g-adj-ins } поднял{ g-sya } { $name }.
    .assumes = penal
tell-heroic-23 = Конвой довёл { ACC($name) } до передней траншеи. Дальше { g-he } побежал{ g-a } сам{ g-a }.
    .assumes = penal
tell-heroic-24 = { $name } знал{ g-a } из устава, что так делать нельзя, и по{ g-went } напрямик.
    .assumes = soldier
tell-heroic-25 = { $name } скомандовал{ g-a } не «вперёд», а «за мной».
    .assumes = commander one

tell-bribed = { $name } откупил{ g-sya } от фронта.
tell-bribed-1 = { $name } при{ g-went } к военному врачу с конвертом, а у{ g-went } со справкой.
tell-bribed-2 = { $name } забыл{ g-a } на столе у начальника папку. Начальник её не вернул, зато нашёл ошибку в приказе.
tell-bribed-3 = За один вечер и немалые деньги у { GEN($name) } обнаружился порок сердца.
tell-bribed-4 = { $name } заплатил{ g-a }, и личное дело завалилось за шкаф.
tell-bribed-5 = { $name } узнал{ g-a }, сколько стоит место при тыловом складе, и торговаться не стал{ g-a }.
tell-bribed-6 = Комиссия пересчитала деньги и признала { ACC($name) } негодн{ g-adj-ins }.
tell-bribed-7 = { $name } уехал{ g-a } в тыл в кабине штабного грузовика. Пропуск был настоящий, только дорогой.
tell-bribed-8 = По бумагам { $name } оказал{ g-sya } незаменим{ g-adj-ins } в тылу. Каждая печать оплачивалась отдельно.
tell-bribed-9 = { $name } передал{ g-a } свёрток человеку, который знал другого человека. На фронт колонна ушла без { g-of-him }.
tell-bribed-10 = { $name } заплатил{ g-a } писарю, и фамилия выпала из списка.
    .assumes = last-century
tell-bribed-11 = Эшелон ушёл на фронт. { $name } остал{ g-sya } на перроне с купленной бронью в кармане.
    .assumes = last-century
tell-bribed-12 = { $name } отправил{ g-a } перевод на незнакомый номер, и в базе призыва сменилась одна галочка.
    .assumes = our-century
tell-bribed-13 = { $name } купил{ g-a } снимок чужого позвоночника. С таким на передовую не берут.
    .assumes = our-century
tell-bribed-14 = { $name } столько лет носил{ g-a } форму, что знал{ g-a }, в какой кабинет занести. Оттуда { g-him } откомандировали в тыл.
    .assumes = soldier

tell-deserted = { $name } дезертировал{ g-a } и добрал{ g-sya } до тыла.
tell-deserted-1 = { $name } у{ g-went } за водой и не вернул{ g-sya }. Искать было некогда.
tell-deserted-2 = На утренней перекличке { $name } не отозвал{ g-sya }: { g-he } был{ g-a } уже далеко в тылу.
tell-deserted-3 = { $name } отстал{ g-a } от колонны завязать шнурок и завязывал{ g-a }, пока не осела пыль.
tell-deserted-4 = Форму { GEN($name) } нашли в кустах, аккуратно сложенной. С чьей-то верёвки в тот же день пропали штаны и рубаха.
tell-deserted-5 = { $name } уехал{ g-a } в тыл под брезентом, среди пустых ящиков.
tell-deserted-6 = Четыре ночи { $name } { g-went } прочь от канонады, а днём спал{ g-a } в оврагах. На пятую стало тихо.
tell-deserted-7 = { $name } пристал{ g-a } к беженцам и взял{ g-a } у кого-то узел. На посту их пропустили не считая.
tell-deserted-8 = { $name } { $g ->
    [female] вышла
   *[male] вышел
} за ворота части с ведром и кистью. Никто не спросил, что { g-he } идёт красить.
tell-deserted-9 = На переправе людей считали дважды, на том и на этом берегу. { $name } во второй счёт не попал{ g-a } и скоро был{ g-a } в тылу.
tell-deserted-10 = { $name } спрыгнул{ g-a } с эшелона на подъёме. Часовой смотрел в другую сторону.
    .assumes = last-century
tell-deserted-11 = { $name } выменял{ g-a } шинель на крестьянский армяк и у{ g-went } в тыл просёлками.
    .assumes = last-century
tell-deserted-12 = Телефон { GEN($name) } доехал до фронта в чужом рюкзаке. Сам{ g-a } { g-he } со{ g-went } на первой заправке.
    .assumes = our-century
tell-deserted-13 = { $name } перелез{ g-la } через забор учебного центра и поймал{ g-a } попутку. Камера на том углу не работала.
    .assumes = our-century
tell-deserted-14 = { $name } знал{ g-a }, когда меняют караулы: сам{ g-a } в них стоял{ g-a }. Хватились { g-him } только к обеду.
    .assumes = soldier

tell-caught = { $name } пытал{ g-sya } дезертировать, но попал{ g-sya }.
tell-caught-1 = { $name } бежал{ g-a } и добрал{ g-sya } до самой станции. Там стоял патруль.
tell-caught-2 = { $name } два дня прятал{ g-sya } на сеновале. На третий хозяин привёл солдат.
tell-caught-3 = { $name } пытал{ g-sya } уехать в тыл по чужим бумагам. Бумаги проверили.
tell-caught-4 = { $name } бежал{ g-a }, переодевшись в штатское. Выдали казённые ботинки.
tell-caught-5 = { $name } всю ночь уходил{ g-a } от своей части лесом и к утру { $g ->
    [female] вышла
   *[male] вышел
} к её кухне.
tell-caught-6 = Грузовик в тыл остановили у последнего шлагбаума. Под брезентом нашли { ACC($name) }.
tell-caught-7 = { $name } у{ g-went } из части в дождь, но собака всё равно взяла след.
tell-caught-8 = { ACC($name) } сняли с крыши товарного вагона в сорока верстах от фронта и повезли обратно.
    .assumes = last-century
tell-caught-9 = { $name } сбежал{ g-a } и включил{ g-a } телефон всего на минуту. Через полчаса подъехала машина.
    .assumes = our-century
tell-caught-10 = { $name } бежал{ g-a } и попал{ g-sya } патрулю, старший которого помнил { g-him } по довоенной службе.
    .assumes = soldier

tell-defected = { $name } перебежал{ g-a } к противнику и оказал{ g-sya } в плену.
tell-defected-1 = { $name } ночью пере{ g-went } линию фронта с поднятыми руками.
tell-defected-2 = { $name } переплыл{ g-a } реку и сдал{ g-sya } первому часовому на том берегу.
tell-defected-3 = { $name } у{ g-went } к противнику, оставив оружие в окопе. Там { g-him } взяли под стражу.
tell-defected-4 = { $name } привязал{ g-a } к палке полотенце и по{ g-went } через поле. С той стороны не выстрелили.
tell-defected-5 = { $name } вызвал{ g-sya } проверить проволоку и дополз{ g-la } до чужих окопов. Там { g-him } обыскали и увели.
tell-defected-6 = Когда свои отходили, { $name } остал{ g-sya } в погребе и дождал{ g-sya } чужих.
tell-defected-7 = { $name } постучал{ g-a } в дверь чужого блиндажа. Открыли не сразу.
tell-defected-8 = Следы { GEN($name) } вели через ничейную полосу, ровные, в одну сторону.
tell-defected-9 = «Не стреляйте, сдаюсь», — повторял{ g-a } { $name } всю дорогу до чужих окопов. Там { g-to-him } завязали глаза.
tell-defected-10 = { $name } пере{ g-went } к противнику с листовкой-пропуском в руке. Обещанного в ней супа не дали.
    .assumes = last-century
tell-defected-11 = { $name } пополз{ g-la } на голос чужого рупора и сдал{ g-sya } агитатору в пенсне.
    .assumes = last-century
tell-defected-12 = { $name } показал{ g-a } чужому дрону пустые руки и по{ g-went } за ним на ту сторону.
    .assumes = our-century
tell-defected-13 = { $name } написал{ g-a } на номер из вражеской рассылки. В ответ прислали точку на карте, и там уже ждал конвой.
    .assumes = our-century
tell-defected-14 = { $name } сдал{ g-sya } противнику по всей форме: доложил{ g-a } звание и положил{ g-a } оружие стволом к себе.
    .assumes = soldier

tell-caught-crossing = { $name } пытал{ g-sya } перебежать к противнику, но попал{ g-sya } своим.
tell-caught-crossing-1 = { $name } полз{ g-la } к чужим окопам, когда взлетела ракета. Свои успели раньше.
tell-caught-crossing-2 = { $name } { g-went } сдаваться, заблудил{ g-sya } в тумане и попал{ g-a } к своим.
tell-caught-crossing-3 = { $name } крикнул{ g-a } в темноту: «Сдаюсь!» В темноте лежала своя разведка.
tell-caught-crossing-4 = { $name } поплыл{ g-a } к чужому берегу, но течение вынесло { g-him } обратно, прямо к посту.
tell-caught-crossing-5 = { ACC($name) } остановили за последней линией проволоки, с белой тряпкой за пазухой.
tell-caught-crossing-6 = { $name } спросил{ g-a } у местного дорогу на ту сторону. Тот проводил { g-him } до комендатуры.
tell-caught-crossing-7 = { $name } добрал{ g-sya } до вражеской деревни и поднял{ g-a } руки. Деревню накануне отбили свои.
tell-caught-crossing-8 = { ACC($name) } задержали на ничейной полосе. В подкладке шинели нашли вражескую листовку с пропуском.
    .assumes = last-century
tell-caught-crossing-9 = { $name } уходил{ g-a } к противнику в полной темноте. В тепловизор своего же поста { g-him } было видно прекрасно.
    .assumes = our-century

tell-sentence-unjudged = { ACC($name) } без суда отправили в штрафбат.
tell-sentence-unjudged-1 = { $name } по{ g-went } в штрафбат без суда: судить было некому.
tell-sentence-unjudged-2 = Командира не нашлось, и { ACC($name) } записали в штрафбат, как всех в таких случаях.
tell-sentence-unjudged-3 = { $name } прождал{ g-a } трибунала сутки. Потом конвойному надоело, и он отвёл { g-him } к штрафникам.
tell-sentence-unjudged-4 = Подписать приговор { DAT($name) } никто не мог. Для штрафбата подписи не требовалось.

tell-sentence-death = { $other } приговорил{ o-a } { ACC($name) } к расстрелу.
tell-sentence-death-1 = { $name } предстал{ g-a } перед трибуналом. { $other } объявил{ o-a } приговор: расстрел.
tell-sentence-death-2 = Трибунал занял четыре минуты. { $name } услышал{ g-a } слово «расстрел», { $other } поставил{ o-a } подпись.
tell-sentence-death-3 = { $other } спросил{ o-a }, есть ли { DAT($name) } что сказать, дослушал{ o-a } и назначил{ o-a } расстрел.
tell-sentence-death-4 = Дело { GEN($name) } уместилось на одном листе. { $other } написал{ o-a } поперёк: «Расстрелять».
tell-sentence-death-5 = { $other } приговорил{ o-a } { ACC($name) } к расстрелу, не повысив голоса.
tell-sentence-death-6 = В уставе на такой случай было три наказания. { $other } выбрал{ o-a } для { GEN($name) } расстрел.
tell-sentence-death-7 = { $other } приговорил{ o-a } { ACC($name) } к расстрелу. В протоколе не отмечено, что подсудим{ g-adj } и судья — близкие люди.
    .assumes = other-close

tell-sentence-camp = { $other } отправил{ o-a } { ACC($name) } в лагерь.
tell-sentence-camp-1 = { $other } назначил{ o-a } { DAT($name) } лагерь, и в окопах заговорили, что беглым везёт.
tell-sentence-camp-2 = { $name } отправил{ g-sya } в лагерь, подальше от фронта. Так решил{ o-a } { $other }; в строю это запомнили.
tell-sentence-camp-3 = { $other } приговорил{ o-a } { ACC($name) } к лагерю. На передовой стало одним человеком меньше.
tell-sentence-camp-4 = «Лагерь», — сказал{ o-a } { $other }. У { GEN($name) } забрали ремень и шнурки.
tell-sentence-camp-5 = { $other } дал{ o-a } { DAT($name) } лагерный срок. Машина с решёткой ушла в тыл, навстречу пополнению.
tell-sentence-camp-6 = { $name } всё же поедет в тыл, только под конвоем: { $other } выбрал{ o-a } лагерь.
tell-sentence-camp-7 = Дело { GEN($name) } кончилось лагерным сроком. Бумагу подписал{ o-a } { $other }.
tell-sentence-camp-8 = { $other } подписал{ o-a } приговор, и { ACC($name) } увезли в лагерь в вагоне для скота.
    .assumes = last-century
tell-sentence-camp-9 = { $other } заполнил{ o-a } форму и из трёх пунктов отметил{ o-a } «лагерь». За { INS($name) } прислали автозак.
    .assumes = our-century

tell-sentence-penal = { $other } отправил{ o-a } { ACC($name) } в штрафбат.
tell-sentence-penal-1 = { $other } вернул{ o-a } { DAT($name) } оружие и назвал{ o-a } новое место службы: штрафбат.
tell-sentence-penal-2 = { $name } всё-таки попадёт на фронт, теперь со штрафбатом. Так решил{ o-a } { $other }.
tell-sentence-penal-3 = { $other } приговорил{ o-a } { ACC($name) } к штрафбату. Идти было недалеко.
tell-sentence-penal-4 = «Людей не хватает», — сказал{ o-a } { $other }, и { ACC($name) } записали в штрафную роту.
tell-sentence-penal-5 = { DAT($name) } спороли нашивки. { $other } назначил{ o-a } штрафбат, а там они ни к чему.
tell-sentence-penal-6 = { $other } вычеркнул{ o-a } { ACC($name) } из одного списка и вписал{ o-a } в другой, штрафной.
tell-sentence-penal-7 = { $name } пойдёт в тот же самый бой, только со штрафниками: такой приговор вынес{ o-la } { $other }.
tell-sentence-penal-8 = { $other } продиктовал{ o-a } писарю: «Искупить кровью». { ACC($name) } увели в штрафбат.
    .assumes = last-century
tell-sentence-penal-9 = { $other } отправил{ o-a } { ACC($name) } к штрафникам. Вместо позывного там дают номер.
    .assumes = our-century

tell-asked-to-shoot = Расстрелять { ACC($name) } приказано { DAT($other) }.
tell-asked-to-shoot-1 = Приказ стрелять получил{ o-a } { $other }.
tell-asked-to-shoot-2 = Исполнителем был{ o-a } назначен{ o-y } { $other }.
tell-asked-to-shoot-3 = Привести приговор в исполнение велели { DAT($other) }.
tell-asked-to-shoot-4 = Потом послали за { INS($other) } и велели прийти с оружием.

tell-shot-by-judge = { $other } лично расстрелял{ o-a } { ACC($name) }.
tell-shot-by-judge-1 = Перепоручать это { $other } не стал{ o-a }. { $name } погиб{ g-la } на рассвете, за складами.
tell-shot-by-judge-2 = Стрелял{ o-a } тоже { $other }. { $name } умер{ g-la } сразу.
tell-shot-by-judge-3 = { $other } сам{ o-a } вывел{ o-a } { ACC($name) } во двор и вернул{ o-sya } { $o ->
    [female] одна
   *[male] один
}.
tell-shot-by-judge-4 = Через четверть часа { $other } застрелил{ o-a } { ACC($name) } из своего пистолета.
tell-shot-by-judge-5 = { $name } погиб{ g-la } у кирпичной стены, от той же руки, что подписала приговор.
tell-shot-by-judge-6 = Охотников исполнить приговор { $other } не искал{ o-a }. { ACC($name) } похоронили там же, у дороги, без таблички.

tell-shot = { $other } расстрелял{ o-a } { ACC($name) } по приказу.
tell-shot-1 = { $other } выполнил{ o-a } приказ. { $name } погиб{ g-la } от пули своих.
tell-shot-2 = { $name } встал{ g-a } к стене. { $other } не промахнул{ o-sya }.
tell-shot-3 = { $other } расстрелял{ o-a } { ACC($name) } и потом долго чистил{ o-a } оружие.
tell-shot-4 = { DAT($other) } выдали один патрон. Для { GEN($name) } его хватило.

tell-would-not-shoot = { $name } не стал{ g-a } стрелять в { ACC($other) }.
tell-would-not-shoot-1 = { $name } отказал{ g-sya } стрелять. { $other } ждёт нового приговора.
tell-would-not-shoot-2 = { $name } так и не поднял{ g-a } оружия. { ACC($other) } вернули под замок, до нового приговора.
tell-would-not-shoot-3 = Выстрела не было: { $name } приказа не выполнил{ g-a }. Судьбу { GEN($other) } придётся решать заново.
tell-would-not-shoot-4 = { $name } в { ACC($other) } не выстрелил{ g-a }, и дело вернулось на командирский стол.

## The battle

tell-killed = { $name } погиб{ g-la } в бою.
tell-killed-1 = { $name } поднял{ g-sya } из окопа и успел{ g-a } сделать четыре шага. Пуля попала в сердце.
tell-killed-2 = { $name } погиб{ g-la } в первые минуты, ещё до рассвета.
tell-killed-3 = { $name } обернул{ g-sya } что-то сказать, и пуля не дала договорить. Санитар уже не понадобился.
tell-killed-4 = { $name } остал{ g-sya } лежать у проволоки. Забрать тело смогли только ночью.
tell-killed-5 = { $name } погиб{ g-la } за высоту, у которой был только номер.
tell-killed-6 = { $name } ткнул{ g-sya } лицом в траву и больше не шевельнул{ g-sya }.
tell-killed-7 = { $name } добежал{ g-a } до чужой траншеи и погиб{ g-la } на самом краю.
tell-killed-8 = { ACC($name) } убило на середине деревенской улицы, между колодцем и почтой.
tell-killed-9 = { $name } сел{ g-a } у стены, будто передохнуть. Только потом заметили, что { g-he } не дышит.
tell-killed-10 = { $name } погиб{ g-la }, меняя магазин. Полный так и остался в руке.
tell-killed-11 = { ACC($name) } убило наповал. В шинели нашли ложку и недописанное письмо.
    .assumes = last-century
tell-killed-12 = { $name } погиб{ g-la } по свистку, вместе с первой цепью, в несжатой ржи.
    .assumes = last-century
tell-killed-13 = Пуля вошла на палец выше бронежилета. { $name } умер{ g-la } раньше, чем нашли аптечку.
    .assumes = our-century
tell-killed-14 = { $name } погиб{ g-la } в лесополосе. По рации { g-him } вызывали ещё долго.
    .assumes = our-century
tell-killed-15 = { $name } погиб{ g-la } в атаке штрафной роты. Судимость сняли посмертно.
    .assumes = penal
tell-killed-16 = { $name } сделал{ g-a } всё, чему учили на службе, и погиб{ g-la } от первой же пули.
    .assumes = soldier
tell-killed-17 = { $name } погиб{ g-la } на середине команды.
    .assumes = commander
tell-killed-18 = { ACC($name) } нашли убит{ g-adj-ins } дальше всех от своих окопов.
    .assumes = heroic

tell-captured = { $name } попал{ g-a } в плен.
tell-captured-1 = { $name } расстрелял{ g-a } все патроны и поднял{ g-a } руки.
tell-captured-2 = { $name } очнул{ g-sya } после взрыва. Вокруг говорили чужие.
tell-captured-3 = { $name } не услышал{ g-a } приказа отходить и попал{ g-a } в плен.
tell-captured-4 = { $name } спрыгнул{ g-a } в траншею, которую уже занял противник.
tell-captured-5 = { $name } отбил{ g-sya } от своих в дыму. Из дыма { g-him } вывели под конвоем.
tell-captured-6 = { $name } держал{ g-a } подвал до вечера, а вечером дверь выбили.
tell-captured-7 = Оружие заклинило. { $name } ещё дёргал{ g-a } затвор, когда { g-him } взяли за плечо.
tell-captured-8 = { ACC($name) } откопали из-под обвалившегося бруствера, дали воды и связали руки.
tell-captured-9 = { $name } окликнул{ g-a } троих на опушке и слишком поздно разглядел{ g-a } их форму.
tell-captured-10 = { $name } по{ g-went } с донесением в штаб, где уже сидели чужие.
    .assumes = last-century !commander
tell-captured-11 = { ACC($name) } оглушили прикладом и уволокли на ту сторону в плащ-палатке.
    .assumes = last-century
tell-captured-12 = Роту обошла конница. { ACC($name) } погнали в плен по большаку, без сапог.
    .assumes = last-century
tell-captured-13 = Навигатор вывел { ACC($name) } прямо на чужой блокпост.
    .assumes = our-century
tell-captured-14 = { $name } появил{ g-sya } в ролике противника: руки стянуты скотчем, имя, номер части.
    .assumes = our-century
tell-captured-15 = { ACC($name) } взяли в плен. Конвоир долго разглядывал следы от споротых нашивок.
    .assumes = penal
tell-captured-16 = { $name } успел{ g-a } сжечь карту, прежде чем { g-him } взяли.
    .assumes = commander
tell-captured-17 = { $name } вырвал{ g-sya } так далеко вперёд, что вокруг остались одни чужие. Они и забрали у { g-of-him } оружие.
    .assumes = heroic

tell-exposed = { $name } под огнём и ждёт помощи.
tell-exposed-1 = { $name } застрял{ g-a } в воронке под пулемётом. Без помощи оттуда не выбраться.
tell-exposed-2 = { $name } слишком поздно заметил{ g-a } табличку «Мины» и замер{ g-la }.
tell-exposed-3 = { $name } оказал{ g-sya } в доме, окружённом с трёх сторон.
tell-exposed-4 = { $name } зацепил{ g-sya } за проволоку на открытом месте. Начинало светать.
tell-exposed-5 = { $name } остал{ g-sya } на том берегу, когда рухнул мост.
tell-exposed-6 = Блиндаж обрушился. { $name } остал{ g-sya } под брёвнами, а цепь противника приближалась.
tell-exposed-7 = Ветер снёс дымовую завесу, и { $name } оказал{ g-sya } посреди голого поля.
tell-exposed-8 = { $name } укрыл{ g-sya } за низким забором. Пулемёт разбирал забор по кирпичу.
tell-exposed-9 = { $name } увяз{ g-la } по пояс в болоте, на виду у чужого берега.
tell-exposed-10 = Свои отошли, а { $name } остал{ g-sya } в канаве, из которой нельзя было поднять головы.
tell-exposed-11 = { $name } лежал{ g-a } за убитой лошадью, и снайпер об этом знал.
    .assumes = last-century
tell-exposed-12 = Прожектор нашёл { ACC($name) } на ничейной полосе и больше не отпускал.
    .assumes = last-century
tell-exposed-13 = { $name } забил{ g-sya } под сгоревший пикап. Сверху повис дрон и не улетал.
    .assumes = our-century
tell-exposed-14 = { ACC($name) } отрезали на втором этаже торгового центра. Рация садилась.
    .assumes = our-century
tell-exposed-15 = Штрафников послали вызвать огонь на себя. У { GEN($name) } получилось, и теперь { g-to-him } не отползти.
    .assumes = penal
tell-exposed-16 = { $name } обогнал{ g-a } своих на сотню шагов, и эту сотню теперь простреливали насквозь.
    .assumes = heroic

tell-wounded = { $name } ранен{ g-y }.
tell-wounded-1 = { $name } добежал{ g-a } до укрытия и только там увидел{ g-a } кровь.
tell-wounded-2 = { $name } получил{ g-a } пулю, перебегая дорогу.
tell-wounded-3 = { $name } был{ g-a } ранен{ g-y } в самом начале атаки.
tell-wounded-4 = { $name } высунул{ g-sya } на секунду. Секунды хватило, чтобы пробить плечо.
tell-wounded-5 = { $name } решил{ g-a }, что споткнул{ g-sya }, но в сапоге стало горячо и мокро.
tell-wounded-6 = { $name } закончил{ g-a } перебежку ползком, зажимая бок.
tell-wounded-7 = Пуля прошла сквозь дощатый забор и сквозь { ACC($name) }. Перевязывали тут же, под забором.
tell-wounded-8 = { ACC($name) } ранило в бедро. Бинт { g-he } разрывал{ g-a } зубами.
tell-wounded-9 = { ACC($name) } развернуло на бегу и бросило на землю. Рукав быстро темнел.
tell-wounded-10 = { $name } упал{ g-a } на бруствер. Санитар разрезал на { g-about-him } шинель.
    .assumes = last-century
tell-wounded-11 = { ACC($name) } ранило навылет. Бинты кончились, и в ход пошла нижняя рубаха.
    .assumes = last-century
tell-wounded-12 = { $name } поймал{ g-a } пулю, затянул{ g-a } турникет и написал{ g-a } на нём время маркером.
    .assumes = our-century
tell-wounded-13 = Две пули остановила бронепластина. Третья ранила { ACC($name) }.
    .assumes = our-century
tell-wounded-14 = { ACC($name) } ранило. В штрафбате это называлось «искупить».
    .assumes = penal
tell-wounded-15 = { $name } получил{ g-a } пулю и перевязал{ g-a } себя сам{ g-a }, как на довоенном зачёте.
    .assumes = soldier
tell-wounded-16 = { ACC($name) } ранило, и следующую команду { g-he } отдал{ g-a } лёжа.
    .assumes = commander

tell-unhurt = { $name } остал{ g-sya } невредим{ g-y }.
tell-unhurt-1 = { $name } про{ g-went } через всё поле, и ни одна пуля { g-him } не нашла.
tell-unhurt-2 = Снаряд лёг в двух шагах и не разорвался. { $name } отряхнул{ g-sya } и встал{ g-a }.
tell-unhurt-3 = Когда дым рассеялся, { $name } стоял{ g-a } на ногах.
tell-unhurt-4 = Пуля пробила флягу. { $name } остал{ g-sya } без воды, и только.
tell-unhurt-5 = { $name } трижды поднимал{ g-sya } в атаку и трижды возвращал{ g-sya } на своих ногах.
tell-unhurt-6 = { $name } перебрал{ g-sya } в соседнюю воронку. Через минуту накрыло прежнюю.
tell-unhurt-7 = { $name } ощупал{ g-a } себя с головы до ног. Кровь оказалась чужой.
tell-unhurt-8 = Осколок срезал { DAT($name) } лямку мешка и ушёл в землю.
tell-unhurt-9 = { $name } добрал{ g-sya } до укрытия цел{ g-adj-ins } и долго не { $g ->
    [female] могла
   *[male] мог
} разжать пальцы.
tell-unhurt-10 = { $name } насчитал{ g-a } в шинели три дыры, а на себе ни одной.
    .assumes = last-century
tell-unhurt-11 = { $name } нагнул{ g-sya } поправить обмотку. Очередь прошла выше.
    .assumes = last-century
tell-unhurt-12 = Дрон повисел над { INS($name) } и полетел дальше.
    .assumes = our-century
tell-unhurt-13 = Осколок застрял у { GEN($name) } в телефоне. Больше ничего не пострадало.
    .assumes = our-century
tell-unhurt-14 = Штрафников пустили по минному полю. { $name } про{ g-went } его из конца в конец.
    .assumes = penal
tell-unhurt-15 = { $name } падал{ g-a } за полсекунды до каждого разрыва. Этому { g-him } учили ещё на службе.
    .assumes = soldier
tell-unhurt-16 = По { DAT($name) } стреляли из всего, что было, и не попали.
    .assumes = heroic

tell-struck = { $other } стрелял{ o-a } в { ACC($name) }.
tell-struck-1 = Огонь в тот миг { $o ->
    [female] вела
   *[male] вёл
} { $other }.
tell-struck-2 = С той стороны на спуск нажал{ o-a } { $other }.
tell-struck-3 = Этот участок держал{ o-a } под огнём { $other }.
tell-struck-4 = Пулю послал{ o-a } { $other }.
tell-struck-5 = По ту сторону прицела был{ o-a } { $other }.
tell-struck-6 = Это был выстрел { GEN($other) }.
tell-struck-7 = Гильза упала к ногам { GEN($other) }.
tell-struck-8 = Пуля вылетела из ствола, который накануне чистил{ o-a } { $other }.
tell-struck-9 = Из окопа напротив стрелял{ o-a } { $other }.
tell-struck-10 = Этот патрон был из магазина { GEN($other) }.
tell-struck-11 = Целил{ o-sya } { $other }.
tell-struck-12 = { $o ->
    [female] Стрелявшую
   *[male] Стрелявшего
} звали { $other }.
tell-struck-13 = Из всех, кто стрелял в ту минуту, попал{ o-a } { $other }.
tell-struck-14 = Выстрелил{ o-a } { $other }. В общем грохоте этого никто не различил.
tell-struck-15 = На той стороне { $other } выстрелил{ o-a } и передёрнул{ o-a } затвор винтовки.
    .assumes = last-century
tell-struck-16 = Стреляли из винтовки, записанной в ротной книге за { INS($other) }.
    .assumes = last-century
tell-struck-17 = Выстрел остался на нагрудной камере { GEN($other) }.
    .assumes = our-century
tell-struck-18 = Красную точку прицела { $o ->
    [female] навела
   *[male] навёл
} { $other }.
    .assumes = our-century
tell-struck-19 = Стрелял{ o-a } { $other }, близкий человек. В бою лиц не разглядеть.
    .assumes = other-close

tell-struck-nameless = Кто стрелял, неизвестно.
tell-struck-nameless-1 = Имени стрелявшего никто не узнал.
tell-struck-nameless-2 = Стрелял кто-то, кого нет ни в одном списке.
tell-struck-nameless-3 = Чья это была пуля, не выясняли.
tell-struck-nameless-4 = Откуда стреляли, так и не поняли.
tell-struck-nameless-5 = От стрелявшего осталась только гильза.
tell-struck-nameless-6 = Выстрелил какой-то солдат с той стороны. Может быть, он и не целился.

tell-rescued = { $name } спас{ g-la } { ACC($other) }.
tell-rescued-1 = { $name } по{ g-went } на голос, под огонь. { $other } остал{ o-sya } жив{ o-a }.
tell-rescued-2 = { $other } уже не звал{ o-a }, когда { $name } схватил{ g-a } { o-him } за ворот и потащил{ g-a } к своим.
tell-rescued-3 = { $name } бросил{ g-a } всё лишнее и пополз{ g-la } на выручку. { $other } выбрал{ o-sya }.
tell-rescued-4 = { $name } вытащил{ g-a } { ACC($other) } из-под огня за ремень.
tell-rescued-5 = { $name } открыл{ g-a } стрельбу и { $g ->
    [female] отвлекла
   *[male] отвлёк
} огонь на себя. Этого { DAT($other) } хватило, чтобы уйти.
tell-rescued-6 = «Давай руку», — сказали рядом. Это { $name } добрал{ g-sya } до { GEN($other) }.
tell-rescued-7 = { $name } пробил{ g-sya } к { DAT($other) } и показал{ g-a }, куда ползти. Там и правда можно было пройти.
tell-rescued-8 = { $name } размотал{ g-a } обмотку, бросил{ g-a } конец { DAT($other) } и тянул{ g-a }, пока не вытянул{ g-a }.
    .assumes = last-century
tell-rescued-9 = { $name } сказал{ g-a } в рацию: «Иду», — и под дымовой шашкой вытащил{ g-a } { ACC($other) }.
    .assumes = our-century
tell-rescued-10 = { $name } узнал{ g-a } голос { GEN($other) } сквозь весь грохот, дополз{ g-la } и вытащил{ g-a }.
    .assumes = other-close
tell-rescued-11 = { $name }, из штрафников, вывел{ g-a } { ACC($other) } из-под огня. В личное дело это не попало.
    .assumes = penal
tell-rescued-12 = { $name } оставил{ g-a } командование на пять минут и сам{ g-a } вытащил{ g-a } { ACC($other) }.
    .assumes = commander

tell-rescuer-killed = { $name } при этом погиб{ g-la }.
tell-rescuer-killed-1 = Сам{ g-a } { $name } до окопа не добрал{ g-sya }: пуля догнала.
tell-rescuer-killed-2 = На последних метрах { $name } погиб{ g-la }.
tell-rescuer-killed-3 = { $name } { g-went } следом, и { g-him } убило выстрелом в спину.
tell-rescuer-killed-4 = Обратно ждали двоих. { $name } остал{ g-sya } лежать на полпути, лицом к своим.
tell-rescuer-killed-5 = { $name } приподнял{ g-sya } посмотреть, далеко ли ещё, и был{ g-a } убит{ g-y }.
tell-rescuer-killed-6 = Следующая пуля досталась { DAT($name) }. Второй не понадобилось.

tell-rescuer-captured = { $name } при этом попал{ g-a } в плен.
tell-rescuer-captured-1 = { $name } остал{ g-sya } прикрывать отход и попал{ g-a } в плен.
tell-rescuer-captured-2 = Сам{ g-a } { $name } уйти не успел{ g-a }: { g-him } взяли живьём.
tell-rescuer-captured-3 = Назад { $name } пополз{ g-la } другой дорогой и угодил{ g-a } в плен.
tell-rescuer-captured-4 = { $name } задержал{ g-sya } на минуту. За эту минуту { g-him } окружили.
tell-rescuer-captured-5 = Противник пришёл за одним человеком и одного увёл — { ACC($name) }.
tell-rescuer-captured-6 = Уже от своих было видно, как { ACC($name) } уводят с руками на затылке.

tell-rescuer-exposed = Теперь помощи ждёт { $name }.
tell-rescuer-exposed-1 = Теперь под огнём остал{ g-sya } { $name }.
tell-rescuer-exposed-2 = Но обратную дорогу отрезали, и помощи ждёт уже { $name }.
tell-rescuer-exposed-3 = Проскочить следом { $name } не успел{ g-a }: пулемёт перенёс огонь.
tell-rescuer-exposed-4 = Вышло так, что они поменялись местами, и звать теперь { DAT($name) }.
tell-rescuer-exposed-5 = На обратном пути { ACC($name) } заметили и прижали к земле.
tell-rescuer-exposed-6 = { $g ->
    [female] Самой
   *[male] Самому
} выбраться оказалось труднее: { $name } застрял{ g-a } под огнём в тридцати шагах от своих.
tell-rescuer-exposed-7 = До своих { DAT($name) } оставалось всего ничего, но это место уже пристреляли.

tell-rescuer-wounded = { $name } при этом ранен{ g-y }.
tell-rescuer-wounded-1 = На обратном пути { $name } получил{ g-a } пулю.
tell-rescuer-wounded-2 = Уже у самого окопа { $name } был{ g-a } ранен{ g-y }.
tell-rescuer-wounded-3 = Когда стали разбираться, чья кровь, оказалось, что пуля попала в { ACC($name) }.
tell-rescuer-wounded-4 = { $name } сказал{ g-a }, что всё в порядке, и сел{ g-a } на землю. Под ключицей было пулевое отверстие.
tell-rescuer-wounded-5 = Вдогонку стреляли, и { ACC($name) } задело всерьёз.
tell-rescuer-wounded-6 = Последние метры { $name } одолел{ g-a } с простреленной ногой.
tell-rescuer-wounded-7 = Перевязывать в итоге пришлось { ACC($name) }: пуля вошла в бок.

tell-rescuer-unhurt = { $name } при этом не пострадал{ g-a }.
tell-rescuer-unhurt-1 = Вернулись вдвоём.
tell-rescuer-unhurt-2 = В тот раз не задело никого.
tell-rescuer-unhurt-3 = { $name } скатил{ g-sya } в окоп следом и попросил{ g-a } воды.
tell-rescuer-unhurt-4 = Вслед им стреляли долго и мимо.
tell-rescuer-unhurt-5 = { $name } потерял{ g-a } на этом только каску.
tell-rescuer-unhurt-6 = Потом они сидели рядом на дне траншеи и дышали.

tell-forsook = { $name } отказал{ g-sya } помочь { DAT($other) }.
tell-forsook-1 = { $other } звал{ o-a }. { $name } слышал{ g-a } и остал{ g-sya } в укрытии.
tell-forsook-2 = { $name } посмотрел{ g-a } на открытое поле и сказал{ g-a } «нет». { $other } остал{ o-sya } там.
tell-forsook-3 = { $other } ждал{ o-a } помощи. { $name } не по{ g-went }.
tell-forsook-4 = { DAT($name) } передали по цепи, что { $other } просит помочь. По цепи же вернулся отказ.
tell-forsook-5 = { $name } крикнул{ g-a } { DAT($other) }, что не придёт. Слышно было хорошо.
tell-forsook-6 = До { GEN($other) } было шагов шестьдесят. { $name } не сделал{ g-a } ни одного.
tell-forsook-7 = «Там { $other }», — сказал кто-то. «Знаю», — ответил{ g-a } { $name } и не двинул{ g-sya } с места.
tell-forsook-8 = Связной принёс { DAT($name) } просьбу { GEN($other) } о помощи и ушёл обратно один.
    .assumes = last-century
tell-forsook-9 = { $other } просил{ o-a } по рации о помощи. «Не пойду», — ответил{ g-a } { $name } и убавил{ g-a } звук.
    .assumes = our-century
tell-forsook-10 = { $other } звал{ o-a } { ACC($name) } так, как зовут только близкие. Ответ был «нет».
    .assumes = other-close

tell-unanswered = { $name } звал{ g-a } { ACC($other) }, но ответа не получил{ g-a }.
tell-unanswered-1 = { $name } звал{ g-a }, но { $other } не отозвал{ o-sya }. В таком грохоте можно было и не услышать.
tell-unanswered-2 = { $name } не дождал{ g-sya } ответа. Слышал{ o-a } ли { $other }, неизвестно.
tell-unanswered-3 = { $name } звал{ g-a } { ACC($other) }, пока не сорвал{ g-a } голос. Ветер дул в другую сторону.
tell-unanswered-4 = { $name } окликнул{ g-a } { ACC($other) }, и как раз тогда ударила артиллерия.
tell-unanswered-5 = Просьбу { GEN($name) } передавали { DAT($other) } по цепи, и где-то цепь оборвалась.
tell-unanswered-6 = { $name } махал{ g-a } { DAT($other) }, но между ними стоял дым.
tell-unanswered-7 = { $name } выкрикнул{ g-a } имя { GEN($other) }. Отозвался только пулемёт.
tell-unanswered-8 = { $name } крутил{ g-a } ручку полевого телефона и просил{ g-a } позвать { ACC($other) }. Провод был перебит.
    .assumes = last-century
tell-unanswered-9 = { $name } вызывал{ g-a } { ACC($other) } по рации. Связь глушили, в эфире стоял треск.
    .assumes = our-century

tell-alone-killed = { $name } не дождал{ g-sya } помощи и погиб{ g-la }.
tell-alone-killed-1 = { $name } отстреливал{ g-sya } ещё около часа, потом стало тихо.
tell-alone-killed-2 = { $name } попробовал{ g-a } выбраться { g-alone } и погиб{ g-la } на полпути.
tell-alone-killed-3 = { $name } ждал{ g-a } темноты и не дожил{ g-a } до неё.
tell-alone-killed-4 = Когда до { GEN($name) } наконец добрались, оставалось только забрать документы.
tell-alone-killed-5 = { $name } досчитал{ g-a } до трёх и побежал{ g-a }. Убили { g-him } почти сразу.
tell-alone-killed-6 = { $name } шевельнул{ g-sya } всего один раз, и этого ждали. Смерть была быстрой.

tell-alone-captured = { $name } не дождал{ g-sya } помощи и попал{ g-a } в плен.
tell-alone-captured-1 = { $name } дождал{ g-sya } людей, но это были не свои.
tell-alone-captured-2 = Помощь не пришла, и к вечеру { $name } сдал{ g-sya }.
tell-alone-captured-3 = { $name } выбирал{ g-sya } { g-alone } и выполз{ g-la } к чужим окопам.
tell-alone-captured-4 = { ACC($name) } вызволил противник. Он же и увёл.
tell-alone-captured-5 = { $name } притворил{ g-sya } мёртв{ g-adj-ins }. Чужой солдат постоял рядом и сказал: «Вставай».
tell-alone-captured-6 = Патроны у { GEN($name) } кончились раньше, чем терпение у тех, кто ждал напротив. Дальше был плен.

tell-alone-wounded = { $name } выбрал{ g-sya } без помощи, но ранен{ g-y }.
tell-alone-wounded-1 = { $name } выбрал{ g-sya } сам{ g-a }, оставляя за собой кровавый след.
tell-alone-wounded-2 = Ждать было некого. { $name } рванул{ g-sya } к своим и добежал{ g-a } — с пулей.
tell-alone-wounded-3 = { $name } приполз{ g-la } к своим без чужой помощи и с простреленным плечом.
tell-alone-wounded-4 = Выход { $name } на{ g-went } сам{ g-a }. На выходе { g-him } и ранило.
tell-alone-wounded-5 = { $name } перевалил{ g-sya } через свой бруствер и только тогда сказал{ g-a }, что ранен{ g-y }.
tell-alone-wounded-6 = { $name } уходил{ g-a } своими силами, короткими перебежками. На самой длинной { g-him } ранило.

tell-alone-unhurt = { $name } выбрал{ g-sya } без помощи.
tell-alone-unhurt-1 = { $name } пролежал{ g-a } без движения до ночи и вернул{ g-sya } сам{ g-a }.
tell-alone-unhurt-2 = Никто не пришёл, но { $name } выбрал{ g-sya }. Как — объяснить не смог{ g-la }.
tell-alone-unhurt-3 = Хлынул ливень, и за его стеной { $name } у{ g-went } к своим.
tell-alone-unhurt-4 = Противник отвлёкся на что-то другое. { $name } не стал{ g-a } выяснять на что.
tell-alone-unhurt-5 = { ACC($name) } уже внесли в список потерь, когда { g-he } при{ g-went } и спросил{ g-a }, осталась ли каша.
tell-alone-unhurt-6 = { $name } выбирал{ g-sya } четыре часа, по полметра, и ни одна пуля { g-him } не задела.

tell-cost-1 = Никто из отряда { GEN($side) } не остался лежать на поле. Даром бой не прошёл всё равно.
tell-cost-2 = На позициях { GEN($side) } стихла стрельба. Убитых нет, но из боя никто не вышел прежним.
tell-cost-3 = Отряд { GEN($side) } обошёлся без убитых. Спали в ту ночь всё равно плохо.
tell-cost-4 = В сводке { GEN($side) } написали: «Погибших нет». Для остального графы не было.
tell-cost-5 = Могил отряду { GEN($side) } копать не пришлось. Руки дрожали и без того.
tell-cost-6 = На стороне { GEN($side) } этот бой не отнял ни одной жизни. Он взял своё иначе.
tell-cost-7 = В отряде { GEN($side) } никого не убило. Тишина после боя ещё долго звенела в ушах.
tell-cost-8 = Писарь отряда { GEN($side) } убрал бланки похоронок обратно в ящик. На то, что случилось с живыми, бланков не было.
    .assumes = last-century
tell-cost-9 = Погибших у отряда { GEN($side) } нет. Психолог прислал анкету из сорока вопросов.
    .assumes = our-century

tell-cost-fallen-1 = Для отряда { GEN($side) } бой окончен. На перекличке навсегда { $count ->
    [1] смолк один голос
    [few] смолкли { $count } голоса
   *[other] смолкло { $count } голосов
}.
tell-cost-fallen-2 = На позициях { GEN($side) } стало тихо. За ночь вырыли { $count ->
    [1] одну могилу
    [few] { $count } могилы
   *[other] { $count } могил
}.
tell-cost-fallen-3 = Отряд { GEN($side) } потерял убитыми { $count ->
    [1] одного человека
    [few] { $count } человека
   *[other] { $count } человек
}. В сводке это назвали незначительными потерями.
tell-cost-fallen-4 = Ужин отряду { GEN($side) } привезли по утреннему списку. { $count ->
    [1] Одна порция осталась
    [few] { $count } порции остались
   *[other] { $count } порций осталось
} в котле.
tell-cost-fallen-5 = После боя в отряде { GEN($side) } собирали вещи, оставшиеся без хозяев. { $count ->
    [1] Вышел один мешок
    [few] Вышло { $count } мешка
   *[other] Вышло { $count } мешков
}.
tell-cost-fallen-6 = Из списка отряда { GEN($side) } вычеркнули { $count ->
    [1] одно имя
    [few] { $count } имени
   *[other] { $count } имён
}. Читать { $count ->
    [1] его
    [few] их
   *[other] их
} можно и сквозь черту.
tell-cost-fallen-7 = В штаб { GEN($side) } сдали { $count ->
    [1] один жетон
    [few] { $count } жетона
   *[other] { $count } жетонов
}, сняв с убитых. Приняли по описи.
tell-cost-fallen-8 = Писарь отряда { GEN($side) } заполнил { $count ->
    [1] одну похоронку
    [few] { $count } похоронки
   *[other] { $count } похоронок
} и промокнул чернила.
    .assumes = last-century
tell-cost-fallen-9 = В отряде { GEN($side) } считают погибших. { $count ->
    [1] Один телефон звонит
    [few] { $count } телефона звонят
   *[other] { $count } телефонов звонят
} в ящике с вещами, и никто не берёт трубку.
    .assumes = our-century

## The rear

tell-rear-killed = { $name } погиб{ g-la } в тылу.
tell-rear-killed-1 = { $name } не успел{ g-a } добежать до убежища.
    .assumes = !convict
tell-rear-killed-2 = { $name } стоял{ g-a } в очереди за хлебом, когда начался налёт. Из очереди не уцелел никто.
    .assumes = !convict
tell-rear-killed-3 = { $name } погиб{ g-la } за двести километров от фронта, во сне, от случайной бомбы.
tell-rear-killed-4 = { $name } не пережил{ g-a } осадную зиму.
    .assumes = !convict
tell-rear-killed-5 = { $name } погиб{ g-la } на мосту, по которому ходил{ g-a } каждый день.
    .assumes = !convict
tell-rear-killed-6 = Тревогу уже отменили, когда на { ACC($name) } обрушилась стена.
tell-rear-killed-7 = { $name } умер{ g-la } от воспаления лёгких. Нужное лекарство всё ушло на фронт.
tell-rear-killed-8 = { $name } погиб{ g-la } на узловой станции, куда при{ g-went } за кипятком.
    .assumes = last-century !convict
tell-rear-killed-9 = Ракету сбили над городом. Обломки упали на остановку, где { $name } ждал{ g-a } автобуса.
    .assumes = our-century !convict
tell-rear-killed-10 = Лагерь с воздуха приняли за казармы. { $name } погиб{ g-la } в запертом бараке.
    .assumes = convict
tell-rear-killed-11 = { $name } погиб{ g-la } на лагерных работах, под сорвавшимся бревном.
    .assumes = convict
tell-rear-killed-12 = { $name } шагнул{ g-a } из колонны заключённых в сторону. Конвойный стрелял без предупреждения.
    .assumes = convict
tell-rear-killed-13 = { $name } умер{ g-la } в лагерной санчасти, не отбыв и четверти срока.
    .assumes = convict
tell-rear-killed-14 = Заключённых послали разбирать неразорвавшиеся бомбы. Та, что досталась { DAT($name) }, разорвалась.
    .assumes = convict
tell-rear-killed-15 = { $name } у{ g-went } от фронта так далеко, как только смог{ g-la }. Бомбардировщик летал дальше: погиб весь дом.
    .assumes = deserter !convict
tell-rear-killed-16 = Штаб стоял далеко от передовой, но снаряд долетел. { $name } погиб{ g-la } над картой.
    .assumes = commander !convict

tell-exhausted = { $name } { $g ->
    [female] истощена
   *[male] истощён
} тыловой жизнью.
tell-exhausted-1 = { $name } работал{ g-a } по четырнадцать часов на тыловом пайке. Выживать приходилось любой ценой.
    .assumes = !convict
tell-exhausted-2 = Зимой паёк урезали в третий раз. { $name } проколол{ g-a } в ремне новую дырку.
tell-exhausted-3 = { $name } узнал{ g-a }, что такое голод и на что ради хлеба идут люди.
tell-exhausted-4 = { $name } отдавал{ g-a } фронту по две смены, а ел{ g-a } раз в день.
    .assumes = !convict
tell-exhausted-5 = { $name } стал{ g-a } отдыхать на лестнице: сначала на каждой площадке, потом на каждой ступеньке.
    .assumes = !convict
tell-exhausted-6 = Воду отключили осенью. { $name } ходил{ g-a } за ней на реку, и вёдра с каждым разом тяжелели.
    .assumes = !convict
tell-exhausted-7 = { $name } занимал{ g-a } очередь за едой в четыре утра. Хватало не всем и не всегда.
    .assumes = !convict
tell-exhausted-8 = В комнате у { GEN($name) } замерзала вода в стакане. Топить было нечем, есть почти нечего.
    .assumes = !convict
tell-exhausted-9 = { $name } увидел{ g-a } в витрине исхудавшего человека и посторонил{ g-sya }. Это было отражение.
    .assumes = !convict
tell-exhausted-10 = { $name } рыл{ g-a } рвы под дождём, а потом в бараке начался тиф.
    .assumes = last-century !convict
tell-exhausted-11 = Город был в осаде. { $name } варил{ g-a } столярный клей и решал{ g-a }, чем ещё можно поступиться.
    .assumes = last-century !convict
tell-exhausted-12 = Свет давали на два часа, сирена выла каждую ночь. { $name } не высыпал{ g-sya } месяцами и жил{ g-a } на лапше из гуманитарных коробок.
    .assumes = our-century !convict
tell-exhausted-13 = Лифт встал вместе с электростанцией. { $name } таскал{ g-a } канистры на шестнадцатый этаж, натощак.
    .assumes = our-century !convict
tell-exhausted-14 = В лагере кормили по выработке. { $name } до нормы не дотягивал{ g-a }, и пайка становилась всё меньше.
    .assumes = convict
tell-exhausted-15 = { $name } валил{ g-a } лес в лагерной бригаде, на пустой похлёбке.
    .assumes = convict
tell-exhausted-16 = Дезертирам в лагере наливали последним. { DAT($name) } доставалась вода со дна котла.
    .assumes = convict
tell-exhausted-17 = { $name } отсидел{ g-a } десять суток в карцере и обратно { g-went } по стенке.
    .assumes = convict
tell-exhausted-18 = В лагере за хлеб можно было отдать здоровье, вещи или соседа. { $name } оголодал{ g-a } настолько, что пришлось выбирать.
    .assumes = convict
tell-exhausted-19 = Уклонившихся от фронта на паёк не ставили. { $name } ел{ g-a } то, что оставалось на полях после уборки.
    .assumes = deserter !convict
tell-exhausted-20 = В штабе { DAT($name) } неделями не удавалось ни поспать, ни поесть сидя. Форма повисла на { g-about-him } мешком.
    .assumes = commander !convict

tell-hardened = { $name } пережил{ g-a } голодное время за счёт других.
tell-hardened-1 = Нормы в тылу были неподъёмные. Свою { $name } переложил{ g-a } на тех, кто не умел отказать.
tell-hardened-2 = Еды на всех не хватало, и { $name } научил{ g-sya } есть за закрытой дверью.
tell-hardened-3 = Когда делили последнее, { $name } оказал{ g-sya } ближе всех к раздаче и места не уступил{ g-a }.
tell-hardened-4 = Рядом слёг человек. { $name } ещё неделю получал{ g-a } его паёк.
tell-hardened-5 = На самую тяжёлую работу требовался один человек. { $name } назвал{ g-a } чужую фамилию.
tell-hardened-6 = В голодную зиму у { GEN($name) } просили хлеба. Хлеб был, но ответ был «нет».
tell-hardened-7 = { $name } дотянул{ g-a } до весны и не спрашивал{ g-a }, что стало с теми, кто стоял в очереди сзади.
tell-hardened-8 = Тёплое место у печки было одно, и { $name } удержал{ g-a } его за собой.

tell-broken = { $name } { $g ->
    [female] потрясена
   *[male] потрясён
} тем, что видел{ g-a } в тылу.
tell-broken-1 = { $name } разбирал{ g-a } завал на месте школы.
tell-broken-2 = { $name } двое суток просидел{ g-a } в засыпанном подвале. Соседи замолчали ещё в первую ночь.
    .assumes = !convict
tell-broken-3 = { $name } мыл{ g-a } полы в тыловом госпитале и выносил{ g-a } тазы из операционной.
    .assumes = !convict
tell-broken-4 = На площади вешали за мародёрство. { $name } узнал{ g-a } одного из повешенных.
    .assumes = !convict
tell-broken-5 = После налёта { $name } ходил{ g-a } опознавать соседей. Узнавать их приходилось по обуви.
    .assumes = !convict
tell-broken-6 = { $name } держал{ g-a } за руку человека под плитой, пока не пришёл кран. Кран пришёл на третий день.
    .assumes = !convict
tell-broken-7 = Чужой ребёнок спросил у { GEN($name) }, когда проснётся мама. Мама лежала тут же, на тротуаре.
    .assumes = !convict
tell-broken-8 = { $name } разгружал{ g-a } вагон с фронта и не сразу понял{ g-a }, что в мешках.
tell-broken-9 = { $name } видел{ g-a }, как толпа поступила с человеком, которого приняли за шпиона.
    .assumes = !convict
tell-broken-10 = { $name } разносил{ g-a } похоронки. На своей улице тоже.
    .assumes = last-century !convict
tell-broken-11 = { $name } видел{ g-a }, что осталось от эшелона с беженцами.
    .assumes = last-century !convict
tell-broken-12 = { $name } листал{ g-a } ленту и узнал{ g-a } на видео свой двор, а потом и тех, кто в нём лежал.
    .assumes = our-century !convict
tell-broken-13 = Под завалом всю ночь звонили телефоны. { $name } стоял{ g-a } в цепочке и передавал{ g-a } кирпичи.
    .assumes = our-century !convict
tell-broken-14 = { ACC($name) } определили в лагерную похоронную команду. Работали там без выходных.
    .assumes = convict
tell-broken-15 = { $g ->
    [female] Соседку
   *[male] Соседа
} { GEN($name) } по нарам ночью убили за пайку. До подъёма пришлось лежать рядом.
    .assumes = convict
tell-broken-16 = Пойманного беглеца травили собаками перед всем лагерем. { $name } стоял{ g-a } в первом ряду.
    .assumes = convict
tell-broken-17 = Заключённых возили в город разбирать завалы. { DAT($name) } достался родильный дом.
    .assumes = convict
tell-broken-18 = Во время налёта охрана ушла в укрытие, а бараки не отперла. { $name } слушал{ g-a }, как горит соседний.
    .assumes = convict
tell-broken-19 = { $name } видел{ g-a } из окна, что патруль сделал с таким же беглецом с фронта.
    .assumes = deserter !convict
tell-broken-20 = { $name } читал{ g-a } в штабе все донесения подряд, с подробностями, которые не идут в сводку.
    .assumes = commander !convict

tell-ruined = { $name } лишил{ g-sya } многого в тылу.
tell-ruined-1 = { $name } вернул{ g-sya } из убежища с ключом от двери, которой больше не было.
    .assumes = !convict
tell-ruined-2 = { $name } выменял{ g-a } на крупу всё, что удалось вынести из дома.
    .assumes = !convict
tell-ruined-3 = { $name } получил{ g-a } расписку за реквизированное имущество.
tell-ruined-4 = { $name } уехал{ g-a } в эвакуацию с одним чемоданом. Чемодан украли.
    .assumes = !convict
tell-ruined-5 = { $name } отдал{ g-a } отложенные деньги за мешок мёрзлой картошки.
    .assumes = !convict
tell-ruined-6 = Деньги обменяли в три дня, сто к одному. { $name } узнал{ g-a } об этом на четвёртый.
    .assumes = !convict
tell-ruined-7 = У { GEN($name) } стояли на постое солдаты. Уходя, они не взяли только то, что было прибито.
    .assumes = !convict
tell-ruined-8 = Пожар потушили быстро. Всё, что у { GEN($name) } не сгорело, погибло от воды.
    .assumes = !convict
tell-ruined-9 = Пока { $name } пережидал{ g-a } тревогу, кто-то не спеша вынес { g-him } вещи.
    .assumes = !convict
tell-ruined-10 = За одну зиму { $name } { $g ->
    [female] сожгла
   *[male] сжёг
} в печке мебель, половицы и книги.
    .assumes = last-century !convict
tell-ruined-11 = { $name } { $g ->
    [female] снесла
   *[male] снёс
} на толкучку пальто, часы и швейную машинку. Вырученного хватило до четверга.
    .assumes = last-century !convict
tell-ruined-12 = Квартира { GEN($name) } сгорела вместе с подъездом. Платёж по кредиту списали в срок.
    .assumes = our-century !convict
tell-ruined-13 = Банк заморозил счета до конца войны. Приложение каждое утро показывало { DAT($name) }, сколько у { g-of-him } было.
    .assumes = our-century !convict
tell-ruined-14 = К лагерному сроку прилагалась конфискация. Опись прислали { DAT($name) } для ознакомления.
    .assumes = convict
tell-ruined-15 = Пока { $name } сидел{ g-a }, в { g-him } жильё вселили других людей. Вещи они оставили себе.
    .assumes = convict
tell-ruined-16 = В лагере { DAT($name) } выставили счёт за еду, одежду и охрану.
    .assumes = convict
tell-ruined-17 = Всё, что у { GEN($name) } приняли на хранение при аресте, пропало с лагерного склада.
    .assumes = convict
tell-ruined-18 = { $name } отдал{ g-a } старшему по бараку всё, что удалось получить с воли, за место подальше от двери.
    .assumes = convict
tell-ruined-19 = Хозяйка угла догадалась, почему { $name } не на фронте, и плата выросла впятеро.
    .assumes = deserter !convict
tell-ruined-20 = У { GEN($name) } и так почти ничего не было. Война нашла, что забрать.
    .assumes = poor !convict

tell-safe = { $name } в тылу не пострадал{ g-a }.
tell-safe-1 = { $name } жил{ g-a } в тылу. Бомбы падали на другие улицы.
    .assumes = !convict
tell-safe-2 = { $name } заклеил{ g-a } окна крест-накрест, и ни одно стекло не треснуло.
    .assumes = !convict
tell-safe-3 = Там, где находил{ g-sya } { $name }, за всю войну не упало ни одной бомбы.
tell-safe-4 = { $name } спускал{ g-sya } в убежище по каждой тревоге, и каждый раз зря.
    .assumes = !convict
tell-safe-5 = { $name } посадил{ g-a } картошку на газоне. Уродилась.
    .assumes = !convict
tell-safe-6 = Фронт остановился в двух днях пути от { GEN($name) } и ближе не подошёл.
tell-safe-7 = { $name } научил{ g-sya } спать под сирену. Больше война ничего не потребовала.
    .assumes = !convict
tell-safe-8 = { $name } слушал{ g-a } сводки и отоваривал{ g-a } карточки. Беда прошла стороной.
    .assumes = last-century !convict
tell-safe-9 = { $name } следил{ g-a } за войной по карте в телефоне. Красное пятно до { g-of-him } не доползло.
    .assumes = our-century !convict
tell-safe-10 = { $name } отбывал{ g-a } срок за проволокой. Лагерь ни разу не бомбили.
    .assumes = convict
tell-safe-11 = В лагере { ACC($name) } поставили работать на кухню, в тепло.
    .assumes = convict
tell-safe-12 = { $name } шил{ g-a } в лагере рукавицы для фронта и даже не болел{ g-a }.
    .assumes = convict
tell-safe-13 = От войны { ACC($name) } отделяли два ряда колючей проволоки и часовой. Этого хватило.
    .assumes = convict
tell-safe-14 = Подъём, поверка, работа, отбой: в лагере с { INS($name) } не случилось ничего сверх приговора.
    .assumes = convict
tell-safe-15 = { $name } жил{ g-a } тихо и на стук не открывал{ g-a }. За { g-with-him } так и не пришли.
    .assumes = deserter !convict
tell-safe-16 = До штаба, где сидел{ g-a } { $name }, не долетело ни одного снаряда.
    .assumes = commander one !convict

## Prisoners

tell-verdict-unjudged = { ACC($name) } без суда отправили в лагерь для пленных.
tell-verdict-unjudged-1 = { $name } попал{ g-a } в лагерь для пленных: решать { g-him } судьбу было некому.
tell-verdict-unjudged-2 = Допрашивать { ACC($name) } никто не пришёл. Пленных без приговора отправляли в лагерь.
tell-verdict-unjudged-3 = Конвой поискал, кому доложить { ABOUT($name) }, не нашёл и сдал { g-him } в лагерь.
tell-verdict-unjudged-4 = У противника не осталось командира, и { ACC($name) } оформили в лагерь обычным порядком.
tell-verdict-unjudged-5 = В бумагах { GEN($name) } строка «решение» осталась пустой. Пустая строка означала лагерь.
tell-verdict-unjudged-6 = Ни отпустить { ACC($name) }, ни расстрелять без командира не могли. Оставался лагерь.

tell-verdict-release = { $other } отпустил{ o-a } { ACC($name) } из плена.
tell-verdict-release-1 = { $name } ждал{ g-a } приговора. { $other } открыл{ o-a } дверь и показал{ o-a }, в какой стороне дом.
tell-verdict-release-2 = { $other } выписал{ o-a } пропуск и дал{ o-a } хлеба на дорогу. { $name } у{ g-went } из плена, и в спину не выстрелили.
tell-verdict-release-3 = { $name } вернул{ g-sya } из плена. Так решил{ o-a } { $other } и объяснять ничего не стал{ o-a }.
tell-verdict-release-4 = { $other } велел{ o-a } вернуть { DAT($name) } ботинки и снять часового.
tell-verdict-release-5 = «Идите», — сказал{ o-a } { $other }. { $name } переспросил{ g-a }, куда. Оказалось, куда угодно.
tell-verdict-release-6 = { $other } распорядил{ o-sya } довезти { ACC($name) } до ничейной полосы и развязать руки.
tell-verdict-release-7 = { $other } отпустил{ o-a } { ACC($name) }. Конвоир на всякий случай попросил повторить приказ.
tell-verdict-release-8 = { $other } отсыпал{ o-a } { DAT($name) } махорки на дорогу и отпустил{ o-a } под честное слово.
    .assumes = last-century
tell-verdict-release-9 = { $other } вернул{ o-a } { DAT($name) } телефон, даже заряженный, и велел{ o-a } поднять шлагбаум.
    .assumes = our-century
tell-verdict-release-10 = { $name } сам{ g-a } при{ g-went } к противнику, а { $other } отпустил{ o-a } { g-him } на все четыре стороны.
    .assumes = deserter !fought
tell-verdict-release-11 = { $other } отпустил{ o-a } { ACC($name) } домой, где уже успели справить поминки.
    .assumes = !deserter
tell-verdict-release-12 = { $other } подписал{ o-a } { DAT($name) } освобождение. При конвое они держались как незнакомые.
    .assumes = other-close

tell-verdict-camp = { $other } отправил{ o-a } { ACC($name) } в лагерь для пленных.
tell-verdict-camp-1 = { $other } подписал{ o-a } бумагу не читая. { $name } отправил{ g-sya } в лагерь для пленных.
tell-verdict-camp-2 = { $name } получил{ g-a } номер и место на нарах. Так распорядил{ o-sya } { $other }.
tell-verdict-camp-3 = Допрос был коротким. { $other } сказал{ o-a }: «В лагерь», и { $name } встал{ g-a } в колонну.
tell-verdict-camp-4 = { $other } отправил{ o-a } { ACC($name) } к остальным пленным, за проволоку.
tell-verdict-camp-5 = { $other } спросил{ o-a } у { GEN($name) } имя, записал{ o-a } и определил{ o-a } в лагерь.
tell-verdict-camp-6 = { $name } услышал{ g-a } от { GEN($other) } одно слово, и это было слово «лагерь».
tell-verdict-camp-7 = { ACC($name) } остригли, переодели и внесли в лагерный список: так решил{ o-a } { $other }.
tell-verdict-camp-8 = { $other } поставил{ o-a } на деле { GEN($name) } лиловый штамп: «В лагерь».
    .assumes = last-century
tell-verdict-camp-9 = { $other } отдал{ o-a } приказ, и { ACC($name) } сфотографировали, внесли в базу и увезли в лагерь.
    .assumes = our-century
tell-verdict-camp-10 = { $name } напомнил{ g-a }, что при{ g-went } сам{ g-a }. { $other } кивнул{ o-a } и назначил{ o-a } лагерь.
    .assumes = deserter !fought

tell-offer-camp = { $other } предложил{ o-a } { DAT($name) } выбор: сотрудничество или лагерь.
tell-offer-camp-1 = { $other } предложил{ o-a } выбор: работать на новых хозяев или ехать в лагерь. { $name } выслушал{ g-a } до конца.
tell-offer-camp-2 = { $name } получил{ g-a } папиросу и чистый лист. { $other } объяснил{ o-a }: показания или лагерь.
    .assumes = last-century
tell-offer-camp-3 = { $other } налил{ o-a } { DAT($name) } чаю и сказал{ o-a }, что в лагере чая не будет, а здесь нужны люди.
tell-offer-camp-4 = { $other } положил{ o-a } перед { INS($name) } две бумаги: согласие сотрудничать и направление в лагерь.
tell-offer-camp-5 = «Или с нами, или за проволоку», — сказал{ o-a } { $other } и дал{ o-a } { DAT($name) } подумать.
tell-offer-camp-6 = { $other } предложил{ o-a } { DAT($name) } сменить сторону. За отказ полагался лагерь, и машина уже ждала.
tell-offer-camp-7 = { $other } показал{ o-a } { DAT($name) } на телефоне, как выглядит лагерь, и спросил{ o-a }, не лучше ли сотрудничать.
    .assumes = our-century

tell-offer-execution = { $other } предложил{ o-a } { DAT($name) } выбор: сотрудничество или казнь.
tell-offer-execution-1 = { $other } положил{ o-a } на стол карандаш и пистолет. { DAT($name) } объяснили: сотрудничество или расстрел.
tell-offer-execution-2 = { $name } получил{ g-a } время подумать. { $other } обещал{ o-a } жизнь за сотрудничество и казнь за отказ.
tell-offer-execution-3 = { $other } предложил{ o-a } { DAT($name) } перейти на свою сторону. Отказавшихся здесь расстреливали.
tell-offer-execution-4 = { $other } сказал{ o-a } { DAT($name) }: «Лагеря не будет. Либо к нам, либо к стенке».
tell-offer-execution-5 = { $other } дал{ o-a } { DAT($name) } посмотреть на свежую яму, а потом предложил{ o-a } сотрудничать.
tell-offer-execution-6 = Перед { INS($name) } легли согласие работать на противника и смертный приговор. { $other } сказал{ o-a }, что одну из бумаг порвёт.
tell-offer-execution-7 = { $other } предложил{ o-a } { DAT($name) } сотрудничать и спросил{ o-a }, кому в случае отказа отослать вещи.
tell-offer-execution-8 = { $other } щёлкнул{ o-a } крышкой часов и дал{ o-a } { DAT($name) } пять минут: служба или расстрел.
    .assumes = last-century
tell-offer-execution-9 = { $other } поставил{ o-a } перед { INS($name) } камеру: либо обращение о переходе, либо казнь. Снимут в любом случае.
    .assumes = our-century
tell-offer-execution-10 = { $name } при{ g-went } сюда сам{ g-a }, но { DAT($other) } этого мало: либо служба, либо расстрел.
    .assumes = deserter !fought

tell-verdict-execution = { $other } приговорил{ o-a } { ACC($name) } к казни.
tell-verdict-execution-1 = { $other } не стал{ o-a } задавать вопросов. { $name } услышал{ g-a } приговор: казнь.
tell-verdict-execution-2 = { $name } спросил{ g-a }, далеко ли лагерь. { $other } приказал{ o-a } выдать лопату.
tell-verdict-execution-3 = { $other } пролистал{ o-a } документы { GEN($name) } и велел{ o-a } расстрелять.
tell-verdict-execution-4 = { $other } распорядил{ o-sya } не ставить { ACC($name) } на довольствие. Конвой понял правильно.
tell-verdict-execution-5 = { $other } уместил{ o-a } приговор { DAT($name) } в одно слово: расстрел.
tell-verdict-execution-6 = { $other } приговорил{ o-a } { ACC($name) } к смерти и попросил{ o-a } следующую папку.
tell-verdict-execution-7 = Кто-то напомнил, что пленных не расстреливают. { $other } повторил{ o-a } приказ насчёт { GEN($name) }.
tell-verdict-execution-8 = { $other } поставил{ o-a } против имени { GEN($name) } крест химическим карандашом.
    .assumes = last-century
tell-verdict-execution-9 = { $other } велел{ o-a } не вносить { ACC($name) } в списки на обмен и выключить камеры.
    .assumes = our-century
tell-verdict-execution-10 = { $name } пере{ g-went } фронт по своей воле. { $other } приговорил{ o-a } { g-him } к казни, не сделав на это скидки.
    .assumes = deserter !fought
tell-verdict-execution-11 = { $other } приговорил{ o-a } { ACC($name) } к казни. Спрашивать имя было незачем.
    .assumes = other-close

tell-camp-health = Лагерь подорвал здоровье { GEN($name) }.
tell-camp-health-1 = В лагере { $name } таскал{ g-a } камень за миску баланды.
tell-camp-health-2 = { $name } зимовал{ g-a } за проволокой, в бараке без печи.
tell-camp-health-3 = { $name } оставил{ g-a } в лагере зубы и треть своего веса.
tell-camp-health-4 = В первый же лагерный месяц { $name } начал{ g-a } кашлять.
tell-camp-health-5 = Пленных часами держали на плацу под дождём. { $name } стоял{ g-a }, пока не упал{ g-a }.
tell-camp-health-6 = Воду в лагере брали из канавы, и { $name } пил{ g-a } её, как все.
tell-camp-health-7 = Охрана била пленных по дороге в баню и обратно. { DAT($name) } сломали два ребра.
tell-camp-health-8 = В лагерном бараке { $name } { $g ->
    [female] слегла
   *[male] слёг
} с сыпным тифом.
    .assumes = last-century
tell-camp-health-9 = Пленных держали в морских контейнерах. К лету у { GEN($name) } стали отказывать почки.
    .assumes = our-century

tell-camp-sanity = Лагерь подорвал рассудок { GEN($name) }.
tell-camp-sanity-1 = В лагере { $name } отвык{ g-la } от собственного имени.
tell-camp-sanity-2 = { $name } считал{ g-a } в лагере дни, потом сбил{ g-sya }.
tell-camp-sanity-3 = Каждое лагерное утро { $name } выносил{ g-a } из барака тех, кто не проснулся.
tell-camp-sanity-4 = Свет в бараке не гасили никогда. { $name } перестал{ g-a } отличать сон от поверки.
tell-camp-sanity-5 = В лагере { $name } начал{ g-a } прятать хлеб и забывать куда.
tell-camp-sanity-6 = { ACC($name) } дважды выводили будто бы на расстрел и оба раза возвращали в барак.
tell-camp-sanity-7 = После месяца в одиночке { $name } разговаривал{ g-a } с краном, вполголоса, чтобы не слышала охрана.
tell-camp-sanity-8 = В лагере { $name } писал{ g-a } письма на обрывках цементных мешков и сам{ g-a } на них отвечал{ g-a }.
    .assumes = last-century
tell-camp-sanity-9 = В лагере круглые сутки крутили одну и ту же песню. { $name } слышал{ g-a } её и тогда, когда отключали ток.
    .assumes = our-century

tell-turned = { $name } пере{ g-went } на сторону { GEN($side) }.
tell-turned-1 = { $name } согласил{ g-sya } и показал{ g-a } на карте всё, что знал{ g-a }. Теперь { g-he } на стороне { GEN($side) }.
tell-turned-2 = { $name } сказал{ g-a } «да», и { g-him } накормили. Ел{ g-a } { g-he } уже за счёт { GEN($side) }.
tell-turned-3 = { $name } присягнул{ g-a } на верность { DAT($side) }, читая по бумажке.
tell-turned-4 = { $name } пере{ g-went } на сторону { GEN($side) }. Новая форма оказалась впору.
tell-turned-5 = { $name } согласил{ g-sya } и с этого дня служит в армии { GEN($side) }. Конвоира стали называть сопровождающим.
tell-turned-6 = { $name } говорил{ g-a } три часа, и в штабе { GEN($side) } перерисовали карту.
tell-turned-7 = { $name } подписал{ g-a } согласие. Слово «наши» теперь означает армию { GEN($side) }.
tell-turned-8 = { $name } поставил{ g-a } подпись и получил{ g-a } шинель армии { GEN($side) }, с чужого плеча.
    .assumes = last-century
tell-turned-9 = { $name } прочитал{ g-a } на камеру, что переходит на сторону { GEN($side) }. Хватило второго дубля.
    .assumes = our-century
tell-turned-10 = { $name } до{ g-went } до конца дороги, начатой на ничейной полосе: { g-him } зачислили в армию { GEN($side) }.
    .assumes = deserter !fought
tell-turned-11 = Недавно { $name } командовал{ g-a } отрядом. Теперь { g-he } объясняет офицерам { GEN($side) }, как тот отряд устроен.
    .assumes = commander

tell-stood-firm = { $name } отказал{ g-sya } сотрудничать.
tell-stood-firm-1 = { $name } назвал{ g-a } своё имя и больше не сказал{ g-a } ничего.
tell-stood-firm-2 = { $name } вернул{ g-a } лист чистым.
tell-stood-firm-3 = Согласия { $name } не дал{ g-a }.
tell-stood-firm-4 = { $name } покачал{ g-a } головой. Спросили ещё раз, и вышло то же самое.
tell-stood-firm-5 = { $name } дослушал{ g-a } и попросил{ g-a } позвать конвой.
tell-stood-firm-6 = { $name } отодвинул{ g-a } бумагу двумя пальцами.
tell-stood-firm-7 = Ответа от { GEN($name) } ждали долго, пока не поняли, что это и есть ответ.
tell-stood-firm-8 = Чернила на пере высохли, а { $name } так и не расписал{ g-sya }.
    .assumes = last-century
tell-stood-firm-9 = Камера записала одиннадцать минут молчания { GEN($name) }.
    .assumes = our-century
tell-stood-firm-10 = { $name } у{ g-went } от своих, но служить чужим не стал{ g-a }.
    .assumes = deserter !fought
tell-stood-firm-11 = { $name } назвал{ g-a } звание и личный номер, как учили на службе. Остальные вопросы остались без ответа.
    .assumes = soldier

tell-executed = { ACC($name) } казнили.
tell-executed-1 = На рассвете { $name } погиб{ g-la } у тюремной стены.
tell-executed-2 = { $name } погиб{ g-la } в овраге за деревней.
tell-executed-3 = В тот же вечер { $name } был{ g-a } расстрелян{ g-y }.
tell-executed-4 = { ACC($name) } расстреляли в песчаном карьере. Ботинки велели снять заранее.
tell-executed-5 = { ACC($name) } вывели на задний двор школы и поставили под турником. Всё кончилось за минуту.
tell-executed-6 = { ACC($name) } казнили у реки, пока не разошёлся туман.
tell-executed-7 = Расстреляли { ACC($name) } на опушке. С деревьев поднялись грачи и скоро сели обратно.
tell-executed-8 = { ACC($name) } расстреляли за водокачкой, под шум проходящего эшелона.
    .assumes = last-century
tell-executed-9 = { ACC($name) } расстреляли за брошенной автомойкой, при свете фар.
    .assumes = our-century

tell-gave-the-word = { $other } участвовал{ o-a } в казни { GEN($name) }.
tell-gave-the-word-1 = Стрелял{ o-a } и { $other }.
tell-gave-the-word-2 = Первый выстрел сделал{ o-a } { $other }.
tell-gave-the-word-3 = { $other } дал{ o-a } команду и выстрелил{ o-a } сам{ o-a }.
tell-gave-the-word-4 = { $other } не только отдал{ o-a } приказ, но и стрелял{ o-a }.
tell-gave-the-word-5 = Одна из гильз была из пистолета { GEN($other) }.
tell-gave-the-word-6 = { $other } стрелял{ o-a } лично, потом застегнул{ o-a } кобуру.
tell-gave-the-word-7 = За чужими спинами { $other } не стоял{ o-a }: оружие было и у { o-of-him }.
tell-gave-the-word-8 = Последний выстрел остался за { INS($other) }.

tell-took-part = { $name } участвовал{ g-a } в казни { GEN($other) }.
tell-took-part-1 = Когда { $other } стоял{ o-a } перед строем, { $name } тоже поднял{ g-a } оружие.
tell-took-part-2 = { $other } погиб{ o-la } не от одной пули: стрелял{ g-a } и { $name }.
tell-took-part-3 = В { ACC($other) } стрелял{ g-a } также { $name }.
tell-took-part-4 = На казнь { GEN($other) } позвали весь отряд. { $name } при{ g-went } с оружием и стрелял{ g-a }.
tell-took-part-5 = { $name } вернул{ g-sya } с казни { GEN($other) } и сдал{ g-a } на один патрон меньше, чем получил{ g-a }.
    .assumes = one
tell-took-part-6 = { $name } стоял{ g-a } в шеренге напротив { GEN($other) } и по команде выстрелил{ g-a }.
tell-took-part-7 = В акте о казни { GEN($other) } среди исполнителей { $g ->
    [many] значатся
   *[other] значится
} { $name }.

tell-abstained = { $name } не участвовал{ g-a } в казни { GEN($other) }.
tell-abstained-1 = Когда { $other } стоял{ o-a } перед строем, { $name } стрелять не стал{ g-a }.
tell-abstained-2 = { $name } остал{ g-sya } в стороне. { $other } погиб{ o-la } от других рук.
tell-abstained-3 = Казнь { GEN($other) } обошлась без { GEN($name) }.
tell-abstained-4 = { $name } слышал{ g-a }, как расстреляли { ACC($other) }, но в шеренге не стоял{ g-a }.
tell-abstained-5 = { DAT($name) } не пришлось чистить оружие после казни { GEN($other) }.
tell-abstained-6 = Среди стрелявших в { ACC($other) } не было { GEN($name) }.

tell-war-won = В войне { GENDER($side) ->
    [female] победила
    [neuter] победило
    [many] победили
   *[male] победил
} <b>{ $side }</b>.
tell-war-won-1 = Война окончена победой <b>{ GEN($side) }</b>. Кто дожил, возвращается домой, и пленные тоже.
tell-war-won-2 = В полдень прекратили огонь и открыли ворота лагерей. В учебниках напишут, что { GENDER($side) ->
    [female] победила
    [neuter] победило
    [many] победили
   *[male] победил
} <b>{ $side }</b>.
tell-war-won-3 = Мир подписан, пленных отпускают. Условия { GENDER($side) ->
    [female] диктует
    [neuter] диктует
    [many] диктуют
   *[male] диктует
} <b>{ $side }</b>.
tell-war-won-4 = Войну { GENDER($side) ->
    [female] выиграла
    [neuter] выиграло
    [many] выиграли
   *[male] выиграл
} <b>{ $side }</b>. По одну сторону границы салют, по другую от него вздрагивают.
tell-war-won-5 = Над столицей побеждённых подняли флаг <b>{ GEN($side) }</b>. По дорогам в обе стороны идут домой пленные.
tell-war-won-6 = О победе <b>{ GEN($side) }</b> объявили утром. До дальних окопов новость дошла к вечеру, и до вечера там стреляли.
tell-war-won-7 = Мальчишки-газетчики кричат о победе <b>{ GEN($side) }</b>. На вокзалах ждут эшелонов с пленными.
    .assumes = last-century
tell-war-won-8 = Сообщение о победе <b>{ GEN($side) }</b> пришло на все телефоны разом. Многие по привычке пошли в укрытие.
    .assumes = our-century

tell-war-drawn = Война окончена вничью.
tell-war-drawn-1 = Война окончена, и не победил никто. Граница прошла там же, где была.
tell-war-drawn-2 = Мир подписан без победителей. Пленных обменяли всех на всех.
tell-war-drawn-3 = Обе столицы объявили, что выстояли. Армии разошлись по тем же казармам, из которых вышли.
tell-war-drawn-4 = Воевать перестали, ничего не решив. Пограничный столб вкопали в прежнюю яму.
