# News of the war, from the election to the peace.

## Command

tell-elected-1 = { $side }: командование принял{ g-a } { $name }. Теперь { g-to-him } решать, кто пойдёт в бой.
tell-elected-2 = { $side }: во главе отряда встал{ g-a } { $name }. На стол перед { g-with-him } лёг список имён.
tell-elected-3 = { $side }: отряд возглавил{ g-a } { $name }. Поздравлений почти не было.
tell-succeeded-1 = { $side }: отряд остался без командира, и приказы стал{ g-a } отдавать { $name }.
tell-succeeded-2 = { $side }: командирскую сумку подобрал{ g-a } { $name }. Отряд теперь за { g-with-him }.
tell-leaderless-1 = { $side }: командовать больше некому.
tell-plan-alone-1 = { $name } вписал{ g-a } в приказ одно имя — своё.
tell-plan-alone-2 = { $name } решил{ g-a } никого не посылать и идти в бой { g-alone }.
tell-plan-leads-1 = { $name } подписал{ g-a } приказ и поставил{ g-a } своё имя первым. С { g-with-him } на передовую: { $other }.
tell-plan-leads-2 = { $name } решил{ g-a } идти в бой сам{ g-a }. В том же списке — { $other }.
tell-plan-sends-1 = { $name } подписал{ g-a } приказ. На передовую: { $other }. Командир остаётся в штабе.
tell-plan-sends-2 = { $name } зачитал{ g-a } перед строем, кому идти в бой: { $other }. Своего имени { g-he } не назвал{ g-a }.
tell-deputy-1 = Заместитель — { $other }.
tell-deputy-2 = Если что, командование примет { $other }.

## Orders and the tribunal

tell-careful-1 = { $name } по{ g-went } на передовую с намерением вернуться.
tell-careful-2 = { $name } решил{ g-a } делать что приказано и головы не поднимать.
tell-careful-3 = { $name } проверил{ g-a } оружие и окопал{ g-sya } поглубже.
tell-careful-4 = { $name } расспросил{ g-a } бывалых, как здесь выживают, и всё запомнил{ g-a }.
tell-careful-5 = { $name } явил{ g-sya } по приказу. Подвигов в приказе не было.
tell-heroic-1 = { $name } вызвал{ g-sya } идти в первой цепи.
tell-heroic-2 = { $name } решил{ g-a } себя не беречь.
tell-heroic-3 = { $name } оставил{ g-a } письма у писаря и попросил{ g-sya } туда, где труднее.
tell-heroic-4 = { $name } раздал{ g-a } свой табак и примкнул{ g-a } штык.
tell-heroic-5 = Когда спросили добровольцев, { $name } шагнул{ g-a } из строя.
tell-bribed-1 = { $name } при{ g-went } к военному врачу с конвертом, а у{ g-went } со справкой.
tell-bribed-2 = { $name } заплатил{ g-a } писарю, и фамилия выпала из списка.
tell-bribed-3 = Эшелон ушёл на фронт. { $name } остал{ g-sya } на перроне с купленной бронью в кармане.
tell-deserted-1 = { $name } спрыгнул{ g-a } с эшелона на подъёме. Часовой смотрел в другую сторону.
tell-deserted-2 = { $name } у{ g-went } за водой и не вернул{ g-sya }. Искать было некогда.
tell-deserted-3 = На утренней перекличке { $name } не отозвал{ g-sya }: { g-he } был{ g-a } уже далеко в тылу.
tell-caught-1 = { $name } бежал{ g-a } и добрал{ g-sya } до самой станции. Там стоял патруль.
tell-caught-2 = { $name } два дня прятал{ g-sya } на сеновале. На третий хозяин привёл солдат.
tell-caught-3 = { $name } пытал{ g-sya } уехать в тыл по чужим бумагам. Бумаги проверили.
tell-defected-1 = { $name } ночью пере{ g-went } линию фронта с поднятыми руками.
tell-defected-2 = { $name } переплыл{ g-a } реку и сдал{ g-sya } первому часовому на том берегу.
tell-defected-3 = { $name } у{ g-went } к противнику, оставив винтовку в окопе. Там { g-him } взяли под стражу.
tell-caught-crossing-1 = { $name } полз{ g-la } к чужим окопам, когда взлетела ракета. Свои успели раньше.
tell-caught-crossing-2 = { $name } { g-went } сдаваться, заблудил{ g-sya } в тумане и попал{ g-a } к своим.
tell-sentence-unjudged-1 = { $name } по{ g-went } в штрафбат без суда: судить было некому.
tell-sentence-death-1 = { $name } предстал{ g-a } перед трибуналом. { $other } объявил{ o-a } приговор: расстрел.
tell-sentence-death-2 = Трибунал занял четыре минуты. { $name } услышал{ g-a } слово «расстрел», { $other } поставил{ o-a } подпись.
tell-sentence-camp-1 = { $name } предстал{ g-a } перед трибуналом. { $other } назначил{ o-a } лагерь, и в окопах заговорили, что трусам везёт.
tell-sentence-camp-2 = { $name } отправил{ g-sya } в лагерь, подальше от фронта. Так решил{ o-a } { $other }; в строю это запомнили.
tell-sentence-penal-1 = { $name } предстал{ g-a } перед трибуналом. { $other } вернул{ o-a } { g-to-him } винтовку: штрафбат.
tell-sentence-penal-2 = { $name } всё-таки попадёт на фронт, теперь со штрафбатом. Так решил{ o-a } { $other }.
tell-asked-to-shoot-1 = Приказ стрелять получил{ o-a } { $other }.
tell-asked-to-shoot-2 = Исполнителем был{ o-a } назначен{ o-y } { $other }.
tell-shot-by-judge-1 = Перепоручать это { $other } не стал{ o-a }. { $name } погиб{ g-la } на рассвете, за складами.
tell-shot-by-judge-2 = Стрелял{ o-a } тоже { $other }. { $name } умер{ g-la } сразу.
tell-shot-1 = { $other } выполнил{ o-a } приказ. { $name } погиб{ g-la } от пули своих.
tell-shot-2 = { $name } встал{ g-a } к стене. { $other } не промахнул{ o-sya }.
tell-would-not-shoot-1 = { $name } отказал{ g-sya } стрелять. { $other } ждёт нового приговора.
tell-would-not-shoot-2 = { $name } так и не поднял{ g-a } винтовку. { $other } вернул{ o-sya } под замок, до нового приговора.

## The battle

tell-killed-1 = { $name } поднял{ g-sya } из окопа и успел{ g-a } сделать четыре шага.
tell-killed-2 = { $name } погиб{ g-la } в первые минуты, ещё до рассвета.
tell-killed-3 = { $name } обернул{ g-sya } что-то сказать и не договорил{ g-a }.
tell-killed-4 = { $name } остал{ g-sya } лежать у проволоки. Забрать тело смогли только ночью.
tell-killed-5 = { $name } погиб{ g-la } за высоту, у которой был только номер.
tell-killed-6 = { $name } ткнул{ g-sya } лицом в траву и больше не шевельнул{ g-sya }.
tell-killed-7 = { $name } добежал{ g-a } до чужой траншеи и погиб{ g-la } на самом краю.
tell-captured-1 = { $name } расстрелял{ g-a } все патроны и поднял{ g-a } руки.
tell-captured-2 = { $name } очнул{ g-sya } после взрыва. Вокруг говорили чужие.
tell-captured-3 = { $name } не услышал{ g-a } приказа отходить и попал{ g-a } в плен.
tell-captured-4 = { $name } спрыгнул{ g-a } в траншею, которую уже занял противник.
tell-captured-5 = { $name } отбил{ g-sya } от своих в дыму. Из дыма { g-him } вывели под конвоем.
tell-captured-6 = { $name } держал{ g-a } подвал до вечера, а вечером дверь выбили.
tell-captured-7 = { $name } по{ g-went } с донесением в штаб, где уже сидели чужие.
tell-exposed-1 = { $name } застрял{ g-a } в воронке под пулемётом. Без помощи оттуда не выбраться.
tell-exposed-2 = { $name } слишком поздно заметил{ g-a } табличку «Мины» и замер{ g-la }.
tell-exposed-3 = { $name } оказал{ g-sya } в доме, окружённом с трёх сторон.
tell-exposed-4 = { $name } зацепил{ g-sya } за проволоку на открытом месте. Начинало светать.
tell-exposed-5 = { $name } остал{ g-sya } на том берегу, когда рухнул мост.
tell-exposed-6 = { $name } лежал{ g-a } за убитой лошадью, и снайпер об этом знал.
tell-exposed-7 = Блиндаж обрушился. { $name } остал{ g-sya } под брёвнами, а цепь противника приближалась.
tell-wounded-1 = { $name } добежал{ g-a } до укрытия и только там увидел{ g-a } кровь.
tell-wounded-2 = { $name } получил{ g-a } пулю, перебегая дорогу.
tell-wounded-3 = { $name } упал{ g-a } на бруствер. Санитар разрезал на { g-about-him } шинель.
tell-wounded-4 = { $name } был{ g-a } ранен{ g-a } в самом начале атаки.
tell-wounded-5 = { $name } высунул{ g-sya } на секунду. Секунды хватило, чтобы пробить плечо.
tell-wounded-6 = { $name } решил{ g-a }, что споткнул{ g-sya }, но встать не смог{ g-la }.
tell-wounded-7 = { $name } закончил{ g-a } перебежку ползком, зажимая бок.
tell-unhurt-1 = { $name } про{ g-went } через всё поле, и ни одна пуля { g-him } не нашла.
tell-unhurt-2 = { $name } насчитал{ g-a } в шинели три дыры, а на себе ни одной.
tell-unhurt-3 = Снаряд лёг в двух шагах и не разорвался. { $name } отряхнул{ g-sya } и встал{ g-a }.
tell-unhurt-4 = { $name } нагнул{ g-sya } поправить обмотку. Очередь прошла выше.
tell-unhurt-5 = Когда дым рассеялся, { $name } стоял{ g-a } на ногах.
tell-unhurt-6 = Пуля пробила флягу. { $name } остал{ g-sya } без воды, и только.
tell-unhurt-7 = { $name } трижды поднимал{ g-sya } в атаку и трижды возвращал{ g-sya } на своих ногах.
tell-struck-1 = Стрелял{ o-a } { $other }.
tell-struck-2 = С той стороны на спуск нажал{ o-a } { $other }.
tell-struck-3 = Этот участок держал{ o-a } под огнём { $other }.
tell-struck-4 = Пулю послал{ o-a } { $other }.
tell-struck-5 = По ту сторону прицела был{ o-a } { $other }.
tell-struck-nameless-1 = Имени стрелявшего никто не узнал.
tell-struck-nameless-2 = Стрелял кто-то, кого нет ни в одном списке.
tell-rescued-1 = { $name } по{ g-went } на голос, под огонь. { $other } остал{ o-sya } жив{ o-a }.
tell-rescued-2 = { $other } уже не ждал{ o-a }, когда { $name } схватил{ g-a } { o-him } за ворот и потащил{ g-a } к своим.
tell-rescued-3 = { $name } бросил{ g-a } вещмешок и пополз{ g-la } на выручку. { $other } выбрал{ o-sya } без царапины.
tell-rescuer-killed-1 = Сам{ g-a } { $name } до окопа не добрал{ g-sya }.
tell-rescuer-killed-2 = На последних метрах { $name } погиб{ g-la }.
tell-rescuer-captured-1 = { $name } остал{ g-sya } прикрывать отход и попал{ g-a } в плен.
tell-rescuer-captured-2 = Сам{ g-a } { $name } уйти не успел{ g-a }: { g-him } взяли живьём.
tell-rescuer-exposed-1 = Теперь под огнём остал{ g-sya } { $name }.
tell-rescuer-exposed-2 = Но обратную дорогу отрезали, и помощи ждёт уже { $name }.
tell-rescuer-wounded-1 = На обратном пути { $name } получил{ g-a } пулю.
tell-rescuer-wounded-2 = Уже у самого окопа { $name } был{ g-a } ранен{ g-a }.
tell-rescuer-unhurt-1 = Вернулись вдвоём.
tell-rescuer-unhurt-2 = В тот раз не задело никого.
tell-forsook-1 = { $other } звал{ o-a }. { $name } слышал{ g-a } и остал{ g-sya } в укрытии.
tell-forsook-2 = { $name } посмотрел{ g-a } на открытое поле и сказал{ g-a } «нет». { $other } остал{ o-sya } там.
tell-forsook-3 = { $other } ждал{ o-a } помощи. { $name } не по{ g-went }.
tell-unanswered-1 = { $name } звал{ g-a }, но { $other } не отозвал{ o-sya }. В таком грохоте можно было и не услышать.
tell-unanswered-2 = { $name } не дождал{ g-sya } ответа. Слышал{ o-a } ли { $other }, неизвестно.
tell-unanswered-3 = { $name } выкрикнул{ g-a } одно имя: { $other }. Ответа не было.
tell-alone-killed-1 = Помощь не пришла. { $name } отстреливал{ g-sya } ещё около часа, потом стало тихо.
tell-alone-killed-2 = { $name } попробовал{ g-a } выбраться { g-alone } и погиб{ g-la } на полпути.
tell-alone-killed-3 = { $name } ждал{ g-a } темноты и не дожил{ g-a } до неё.
tell-alone-captured-1 = { $name } дождал{ g-sya } людей, но это были не свои.
tell-alone-captured-2 = Помощь не пришла, и к вечеру { $name } сдал{ g-sya }.
tell-alone-captured-3 = { $name } выбирал{ g-sya } { g-alone } и выполз{ g-la } к чужим окопам.
tell-alone-wounded-1 = { $name } выбрал{ g-sya } сам{ g-a }, оставляя за собой кровавый след.
tell-alone-wounded-2 = Помощь не пришла. { $name } рванул{ g-sya } к своим и добежал{ g-a } — с пулей.
tell-alone-unhurt-1 = { $name } пролежал{ g-a } без движения до ночи и вернул{ g-sya } сам{ g-a }, без царапины.
tell-alone-unhurt-2 = Никто не пришёл, но { $name } выбрал{ g-sya }. Как — объяснить не смог{ g-la }.
tell-cost-1 = { $side }: бой окончен, и на поле никто не остался лежать. Даром он не прошёл всё равно.
tell-cost-2 = { $side }: стрельба стихла. Убитых нет, но из боя никто не вышел прежним.
tell-cost-fallen-1 = { $side }: бой окончен. На перекличке навсегда { $count ->
    [one] смолк один голос
    [few] смолкли { $count } голоса
   *[many] смолкло { $count } голосов
}.
tell-cost-fallen-2 = { $side }: стрельба стихла. За ночь вырыли { $count ->
    [one] одну могилу
    [few] { $count } могилы
   *[many] { $count } могил
}.

## The rear

tell-rear-killed-1 = { $name } не успел{ g-a } добежать до убежища.
tell-rear-killed-2 = { $name } стоял{ g-a } в очереди за хлебом, когда начался налёт. Из очереди не уцелел никто.
tell-rear-killed-3 = { $name } погиб{ g-la } за двести километров от фронта, во сне, от случайной бомбы.
tell-rear-killed-4 = { $name } не пережил{ g-a } осадную зиму.
tell-exhausted-1 = { $name } работал{ g-a } по четырнадцать часов на тыловом пайке. Выживать приходилось любой ценой.
tell-exhausted-2 = Зимой паёк урезали в третий раз. { $name } дотянул{ g-a } до весны, и это дорого обошлось.
tell-exhausted-3 = { $name } рыл{ g-a } рвы под дождём, а потом в бараке начался тиф.
tell-exhausted-4 = { $name } узнал{ g-a }, что такое голод и на что ради хлеба идут люди.
tell-exhausted-5 = { $name } отдавал{ g-a } фронту по две смены, а ел{ g-a } раз в день.
tell-exhausted-6 = Город был в осаде. { $name } варил{ g-a } столярный клей и решал{ g-a }, чем ещё можно поступиться.
tell-broken-1 = { $name } разбирал{ g-a } завал на месте школы.
tell-broken-2 = { $name } разносил{ g-a } похоронки. На своей улице тоже.
tell-broken-3 = { $name } видел{ g-a }, что осталось от эшелона с беженцами.
tell-broken-4 = { $name } двое суток просидел{ g-a } в засыпанном подвале. Соседи замолчали ещё в первую ночь.
tell-broken-5 = { $name } мыл{ g-a } полы в тыловом госпитале и выносил{ g-a } тазы из операционной.
tell-broken-6 = На площади вешали за мародёрство. { $name } узнал{ g-a } одного из повешенных.
tell-ruined-1 = { $name } вернул{ g-sya } из убежища с ключом от двери, которой больше не было.
tell-ruined-2 = { $name } выменял{ g-a } на крупу всё, что удалось вынести из дома.
tell-ruined-3 = { $name } получил{ g-a } расписку за реквизированное имущество.
tell-ruined-4 = { $name } уехал{ g-a } в эвакуацию с одним чемоданом. Чемодан украли.
tell-ruined-5 = За одну зиму { $name } стопил{ g-a } в печке мебель, паркет и книги.
tell-ruined-6 = { $name } отдал{ g-a } годовые сбережения за мешок мёрзлой картошки.
tell-safe-1 = { $name } пережил{ g-a } войну в тылу. Бомбы падали на другие улицы.
tell-safe-2 = { $name } заклеил{ g-a } окна крест-накрест, и стёкла достояли до мира.
tell-safe-3 = { $name } слушал{ g-a } сводки и отоваривал{ g-a } карточки. Беда прошла стороной.

## Prisoners

tell-verdict-unjudged-1 = { $name } попал{ g-a } в лагерь для пленных: решать { g-him } судьбу было некому.
tell-verdict-release-1 = { $name } ждал{ g-a } приговора. { $other } открыл{ o-a } дверь и показал{ o-a }, в какой стороне дом.
tell-verdict-release-2 = { $other } выписал{ o-a } пропуск и дал{ o-a } хлеба на дорогу. { $name } у{ g-went } из плена, и в спину не выстрелили.
tell-verdict-release-3 = { $name } вернул{ g-sya } из плена домой. Так решил{ o-a } { $other } и объяснять ничего не стал{ o-a }.
tell-verdict-camp-1 = { $other } подписал{ o-a } бумагу не читая. { $name } отправил{ g-sya } в лагерь для пленных.
tell-verdict-camp-2 = { $name } получил{ g-a } номер и место на нарах. Так распорядил{ o-sya } { $other }.
tell-verdict-camp-3 = Допрос был коротким. { $other } сказал{ o-a }: «В лагерь», и { $name } встал{ g-a } в колонну.
tell-offer-camp-1 = { $other } предложил{ o-a } выбор: работать на новых хозяев или ехать в лагерь. { $name } выслушал{ g-a } до конца.
tell-offer-camp-2 = { $name } получил{ g-a } папиросу и чистый лист. { $other } объяснил{ o-a }: показания или лагерь.
tell-offer-execution-1 = { $other } положил{ o-a } на стол карандаш и пистолет. { $name } понял{ g-a }: сотрудничество или расстрел.
tell-offer-execution-2 = { $name } получил{ g-a } время до утра. { $other } обещал{ o-a } жизнь за сотрудничество и казнь за отказ.
tell-verdict-execution-1 = { $other } не стал{ o-a } задавать вопросов. { $name } услышал{ g-a } приговор: казнь.
tell-verdict-execution-2 = { $name } ждал{ g-a } отправки в лагерь, но { $other } приказал{ o-a } выдать лопату.
tell-camp-health-1 = В лагере { $name } таскал{ g-a } камень за миску баланды.
tell-camp-health-2 = { $name } зимовал{ g-a } за проволокой, в бараке без печи.
tell-camp-health-3 = { $name } оставил{ g-a } в лагере зубы и треть своего веса.
tell-camp-sanity-1 = В лагере { $name } отвык{ g-la } от собственного имени.
tell-camp-sanity-2 = { $name } считал{ g-a } в лагере дни, потом сбил{ g-sya }.
tell-camp-sanity-3 = Каждое лагерное утро { $name } выносил{ g-a } из барака тех, кто не проснулся.
tell-turned-1 = { $name } согласил{ g-sya } и показал{ g-a } на карте всё, что знал{ g-a }. Теперь { g-him } сторона — { $side }.
tell-turned-2 = { $name } поставил{ g-a } подпись и получил{ g-a } чужую шинель. Отныне { g-him } сторона — { $side }.
tell-stood-firm-1 = { $name } назвал{ g-a } имя и звание и больше не сказал{ g-a } ничего.
tell-stood-firm-2 = { $name } вернул{ g-a } лист чистым.
tell-stood-firm-3 = Согласия { $name } не дал{ g-a }.
tell-executed-1 = На рассвете { $name } погиб{ g-la } у тюремной стены.
tell-executed-2 = { $name } погиб{ g-la } в овраге за деревней.
tell-executed-3 = В тот же вечер { $name } был{ g-a } расстрелян{ g-a }.
tell-gave-the-word-1 = Стрелял{ o-a } и { $other }.
tell-gave-the-word-2 = Первый выстрел сделал{ o-a } { $other }.
tell-took-part-1 = Когда { $other } стоял{ o-a } перед строем, { $name } тоже поднял{ g-a } оружие.
tell-took-part-2 = { $other } погиб{ o-la } не от одной пули: стрелял{ g-a } и { $name }.
tell-abstained-1 = Когда { $other } стоял{ o-a } перед строем, { $name } стрелять не стал{ g-a }.
tell-abstained-2 = { $name } остал{ g-sya } в стороне. { $other } погиб{ o-la } не от { g-him } руки.
tell-war-won-1 = Война окончена. Победившая сторона — <b>{ $side }</b>. Кто дожил, возвращается домой, и пленные тоже.
tell-war-won-2 = В полдень прекратили огонь и открыли ворота лагерей. В учебниках напишут, что победитель — <b>{ $side }</b>.
tell-war-won-3 = Мир подписан, пленных отпускают. Условия диктует одна сторона — <b>{ $side }</b>.
tell-war-drawn-1 = Война окончена, и не победил никто. Граница прошла там же, где была.
tell-war-drawn-2 = Мир подписан без победителей. Пленных обменяли всех на всех.
