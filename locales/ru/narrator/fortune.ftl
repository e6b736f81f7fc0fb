# News of the events before and after the war, and of leaving play. A stem's bare message is what is said when the narrator is silent.

## The event before the war

tell-injury = { ACC($name) } настигла травма или болезнь.
tell-injury-1 = { $name } сорвал{ g-sya } с приставной лестницы на каменный пол.
tell-injury-2 = { $name } долго не обращал{ g-a } внимания на кашель.
tell-injury-3 = { $name } очнул{ g-sya } в больнице и не сразу вспомнил{ g-a } тот грузовик.
tell-injury-4 = { $name } провалил{ g-sya } под лёд и до дома { g-went } в мокром.
tell-injury-5 = { $name } поцарапал{ g-a } руку гвоздём. Через неделю собрали консилиум.
tell-injury-6 = { $name } три дня терпел{ g-a } боль в боку. Оперировали ночью.
tell-injury-7 = С лесов упала доска. Внизу проходил{ g-a } { $name }.
tell-injury-8 = { $name } выпил{ g-a } воды из колодца и попал{ g-a } в тифозный барак.
    .assumes = last-century
tell-injury-9 = { $name } сидел{ g-a } в такси сзади и не пристегнул{ g-sya }.
    .assumes = our-century
tell-injury-10 = { $name } заболел{ g-a } в ноябре, а на улицу выбрал{ g-sya } только к весне.
    .assumes = !doomed
tell-injury-11 = На учениях граната разорвалась раньше срока. Ближе всех стоял{ g-a } { $name }.
    .assumes = soldier
tell-injury-12 = { $name } всегда легко простужал{ g-sya }. На этот раз перешло на лёгкие.
    .assumes = born-frail

tell-upheaval = { $name } пережил{ g-a } потрясение.
tell-upheaval-1 = { $name } оказал{ g-sya } на площади в тот день, когда по толпе открыли огонь.
tell-upheaval-2 = { $name } ехал{ g-a } в поезде, который сошёл с рельсов. Из того вагона выбрались не все.
tell-upheaval-3 = Ночью за соседом пришли. { $name } слышал{ g-a } всё через стену.
tell-upheaval-4 = { $name } нырял{ g-a } за тонувшим трижды и не успел{ g-a }.
tell-upheaval-5 = Соседка три дня не отвечала на стук. { $name } открыл{ g-a } её дверь раньше полиции.
tell-upheaval-6 = { ACC($name) } забрали по ошибке и выпустили через девять дней, ничего не объяснив.
tell-upheaval-7 = На празднике началась давка. { $name } устоял{ g-a } на ногах и потом не мог{ g-la } забыть, на чём стоял{ g-a }.
tell-upheaval-8 = { $name } был{ g-a } у шахты в день обвала и слышал{ g-a }, как стучат снизу.
    .assumes = last-century
tell-upheaval-9 = { $name } пропустил{ g-a } автобус, а через квартал тот взорвался. Видео показывали всю неделю.
    .assumes = our-century
tell-upheaval-10 = На стрельбах погиб человек с соседней койки. Тумбочку разбирал{ g-a } { $name }.
    .assumes = soldier

tell-bad-streak = У { GEN($name) } началась чёрная полоса.
tell-bad-streak-1 = { $name } вернул{ g-sya } домой и застал{ g-a } там пожарных.
tell-bad-streak-2 = { $name } держал{ g-a } сбережения в банке, который однажды не открылся.
tell-bad-streak-3 = { $name } поручил{ g-sya } за знакомого. Знакомый уехал.
tell-bad-streak-4 = { ACC($name) } обокрали среди дня. Соседи придержали ворам дверь.
tell-bad-streak-5 = { $name } выиграл{ g-a } тяжбу. Всё ушло адвокату, и ещё пришлось доплатить.
tell-bad-streak-6 = У { GEN($name) } прорвало трубу, а внизу жил собиратель старинных книг.
tell-bad-streak-7 = { $name } получил{ g-a } счёт за налоги прошлых лет, с пенями.
tell-bad-streak-8 = У { GEN($name) } на вокзале срезали кошелёк с месячным жалованьем.
    .assumes = last-century
tell-bad-streak-9 = { DAT($name) } позвонили из службы безопасности банка. К вечеру на счёте было пусто.
    .assumes = our-century
tell-bad-streak-10 = { $name } помнил{ g-a } тот вечер не до конца. Бумажник так и не нашёлся.
    .assumes = drinker

tell-heartbreak = { DAT($name) } разбили сердце.
tell-heartbreak-1 = { $name } три часа прождал{ g-a } на перроне. Никто не приехал.
tell-heartbreak-2 = { $name } прочитал{ g-a } письмо, которое предназначалось не { g-to-him }.
tell-heartbreak-3 = { $name } доверил{ g-a } человеку тайну и назавтра услышал{ g-a } её от посторонних.
tell-heartbreak-4 = { $name } узнал{ g-a } об одной свадьбе случайно и позже всех.
tell-heartbreak-5 = { $name } услышал{ g-a } из-за двери, как { g-him } передразнивает знакомый голос. Все смеялись.
tell-heartbreak-6 = { $name } увидел{ g-a } свой подарок в витрине скупки.
tell-heartbreak-7 = Человек, которому { $name } верил{ g-a } с детства, при встрече спросил: «Простите, вы кто?»
tell-heartbreak-8 = { $name } получил{ g-a } назад свои письма, перевязанные бечёвкой. Половину даже не распечатали.
    .assumes = last-century
tell-heartbreak-9 = { $name } получил{ g-a } сообщение в четыре слова. Ответить на него было уже нельзя.
    .assumes = our-century
tell-heartbreak-10 = { $name } признал{ g-sya } в любви, и над этим долго смеялись.
    .assumes = !close

tell-routine = У { GEN($name) } ничего не произошло.
tell-routine-1 = { $name } прожил{ g-a } год, о котором нечего рассказать. Потом его назовут последним мирным.
tell-routine-2 = Вторник у { GEN($name) } был похож на четверг, и так весь год.
tell-routine-3 = { $name } покупал{ g-a } хлеб там же, где всегда, и ругал{ g-a } ту же погоду.
tell-routine-4 = { $name } прожил{ g-a } тот год без происшествий.
tell-routine-5 = Больше у { GEN($name) } новостей не было, ни плохих, ни хороших.
tell-routine-6 = Почтальон носил { DAT($name) } одни квитанции.
    .assumes = last-century
tell-routine-7 = Телефон напоминал { DAT($name) }, что было в этот день год назад. Было то же самое.
    .assumes = our-century

tell-kind-people = { $name } встретил{ g-a } добрых людей.
tell-kind-people-1 = { $name } попал{ g-a } в беду, и помогли люди, от которых этого никто не ждал.
tell-kind-people-2 = { $name } потерял{ g-a } кошелёк. Его принесли через весь город, нетронутым.
tell-kind-people-3 = { $name } отстал{ g-a } от поезда в чужом городе. Нашлись и ночлег, и ужин.
tell-kind-people-4 = В трудную неделю { $name } каждое утро находил{ g-a } у двери хлеб.
tell-kind-people-5 = { DAT($name) } стало дурно на улице. Незнакомая женщина пропустила три трамвая и сидела рядом.
tell-kind-people-6 = У { GEN($name) } не хватило мелочи в аптеке. Доплатил кто-то из очереди.
tell-kind-people-7 = { $name } никому не говорил{ g-a } про свой день рождения, а на подоконнике оказался пирог.
tell-kind-people-8 = Возчик подобрал { ACC($name) } на тракте, укрыл своим тулупом и денег не взял.
    .assumes = last-century
tell-kind-people-9 = У { GEN($name) } ночью на трассе сел телефон. Водитель фуры сделал крюк в сорок километров.
    .assumes = our-century
tell-kind-people-10 = Сосед помог и ничего не попросил взамен. { $name } ещё неделю ждал{ g-a }, когда попросит.
    .assumes = born-hard

tell-stability = Жизнь { GEN($name) } вошла в колею.
tell-stability-1 = { $name } посадил{ g-a } яблоню и стал{ g-a } строить планы на пять лет вперёд.
tell-stability-2 = Вокруг скупали соль и спички. { $name } красил{ g-a } забор.
tell-stability-3 = У { GEN($name) } каждая вещь нашла своё место, и спать стало легче.
tell-stability-4 = { $name } перестал{ g-a } следить за новостями, и дни выровнялись.
tell-stability-5 = { $name } стал{ g-a } гулять с соседской собакой. В семь утра и в девять вечера мир был в порядке.
tell-stability-6 = { $name } каждое воскресенье ходил{ g-a } на одну и ту же речку, к одной и той же иве.
tell-stability-7 = На окне у { GEN($name) } прижился лимон, выращенный из косточки.
tell-stability-8 = { $name } по субботам заводил{ g-a } стенные часы, и они ни разу не отстали.
    .assumes = last-century
tell-stability-9 = { $name } отключил{ g-a } уведомления и впервые за год дочитал{ g-a } книгу.
    .assumes = our-century
tell-stability-10 = { $name } заметил{ g-a }, что больше не возвращается проверять, заперта ли дверь.
    .assumes = born-uneasy

tell-boom = Дела { GEN($name) } пошли в гору.
tell-boom-1 = { $name } получил{ g-a } наследство от родни, которой никогда не видел{ g-a }.
tell-boom-2 = { $name } взял{ g-a } на сдачу лотерейный билет, и номер сошёлся.
tell-boom-3 = За что бы { $name } ни брал{ g-sya } в тот год, всё приносило деньги.
tell-boom-4 = Через пустырь, записанный на { ACC($name) }, решили тянуть железную дорогу.
tell-boom-5 = { $name } получил{ g-a } назад давний долг, да ещё с процентами.
tell-boom-6 = Картинка, которой { $name } закрывал{ g-a } пятно на обоях, оказалась подлинником.
tell-boom-7 = В казначействе нашли ошибку в пользу { GEN($name) }, за много лет сразу.
tell-boom-8 = { $name } вложил{ g-a } всё в сукно за месяц до армейского заказа.
    .assumes = last-century
tell-boom-9 = { $name } вспомнил{ g-a } пароль от счёта с акциями, купленными когда-то в шутку.
    .assumes = our-century
tell-boom-10 = { $name } впервые в жизни купил{ g-a } что-то, не спросив цены: дела пошли.
    .assumes = born-poor !poor

## After the war

tell-debts = { $name } расплатил{ g-sya } за участие в казни.
tell-debts-1 = { $name } стрелял{ g-a } в безоружного. Суда не было, но счёт пришёл.
tell-debts-2 = О казнях после войны не говорили. { $name } помнил{ g-a } и так.
tell-debts-3 = То, что было сделано с пленным, догнало { ACC($name) } уже дома.
tell-debts-4 = { $name } стал{ g-a } просыпаться в тот самый час, на который была назначена казнь.
tell-debts-5 = О расстреле { DAT($name) } никто не напоминал. Хватало любой кирпичной стены.
tell-debts-6 = В бумагах о расстреле писарь фамилий не проставил. { $name } знал{ g-a } их без бумаг.
    .assumes = last-century
tell-debts-7 = Запись казни стёрли. { $name } мог{ g-la } пересказать её по секундам.
    .assumes = our-century

# May be followed by a line of past-…, and then by a murder. Neither of the two need have fought.
tell-met = { $name } встретил{ g-a } { ACC($other) }, бывшего врага.
tell-met-1 = { $name } во{ g-went } в вагон. У окна сидел{ o-a } { $other }, из бывших врагов.
tell-met-2 = { $name } обернул{ g-sya } в очереди и увидел{ g-a } { ACC($other) }. Ещё недавно между ними был фронт.
tell-met-3 = { $name } спросил{ g-a } на улице дорогу. Обернул{ o-sya } { $other }, человек с той стороны.
tell-met-4 = { $name } приехал{ g-a } туда, где шли бои. В тот же день приехал{ o-a } и { $other }.
tell-met-5 = В столовой было одно свободное место. { $name } сел{ g-a } и оказал{ g-sya } напротив { GEN($other) }.
tell-met-6 = { $name } пережидал{ g-a } дождь под аркой. Туда же забежал{ o-a } { $other }, недавний противник.
tell-met-7 = { $name } столкнул{ g-sya } { WITH($other) } на мосту, который ещё недавно делил их стороны.
tell-met-8 = В приёмной выкликнули { ACC($other) }. { $name } поднял{ g-a } голову.
tell-met-9 = { $name } придержал{ g-a } кому-то дверь и только потом разглядел{ g-a }, что это { $other }.
tell-met-10 = На рынке { $name } и { $other } потянулись к одним весам. Войну они закончили на разных сторонах.
tell-met-11 = { $name } попросил{ g-a } на перроне огня. Коробок протянул{ o-a } { $other }.
    .assumes = last-century
tell-met-12 = { $name } вызвал{ g-a } такси с попутчиком. Попутчиком оказал{ o-sya } { $other }.
    .assumes = our-century
tell-met-13 = { $name } услышал{ g-a } за спиной выговор той стороны. Говорил{ o-a } { $other }.
    .assumes = foe
tell-met-14 = { $name } искал{ g-a } на кладбище нужный ряд. По соседней дорожке { o-went } { $other }.
    .assumes = bereaved

tell-met-back = { $name } узнал{ g-a } { ACC($other) }.
tell-met-back-1 = Встреча была одна на двоих. { $name } тоже понял{ g-a }, кто перед { g-with-him }.
tell-met-back-2 = { $name } узнал{ g-a } { ACC($other) } в ту же секунду.
tell-met-back-3 = { $name } тоже смотрел{ g-a } на { ACC($other) } не отрываясь.

tell-met-stranger = { $name } встретил{ g-a } незнакомца из бывших врагов.
tell-met-stranger-1 = { $name } разговорил{ g-sya } с попутчиком. Оказалось, тот воевал на другой стороне.
tell-met-stranger-2 = За соседним столиком кто-то стал насвистывать марш той стороны. { $name } отложил{ g-a } вилку.
tell-met-stranger-3 = Прохожий спросил у { GEN($name) } дорогу. Выговор был тот самый.
tell-met-stranger-4 = Мастер, пришедший чинить кран, закатал рукав, и { $name } увидел{ g-a } наколку чужого полка.
tell-met-stranger-5 = Незнакомец в пивной рассказывал, как обстреливал город. { $name } знал{ g-a } этот город.
tell-met-stranger-6 = { $name } узнал{ g-a } на прохожем шинель чужой армии со споротыми нашивками.
    .assumes = last-century
tell-met-stranger-7 = У соседа по автобусу зажёгся телефон. На заставке { $name } разглядел{ g-a } его же, в форме той стороны.
    .assumes = our-century

tell-past-spared-1 = Это { $other } когда-то отпустил{ o-a } { g-him } из плена.
tell-past-spared-2 = Из плена { g-who } вернул{ g-sya } потому, что так решил{ o-a } { $other }.
tell-past-spared-3 = В прошлый раз { $other } сказал{ o-a } { g-to-him }: «Идите домой».

tell-past-sentenced-1 = Это { $other } когда-то вынес{ o-la } { g-to-him } приговор.
tell-past-sentenced-2 = В прошлый раз { g-who } стоял{ g-a }, а { $other } сидел{ o-a } за столом и решал{ o-a }.
tell-past-sentenced-3 = Под { g-him } приговором стояла подпись { GEN($other) }.

tell-past-wounded-1 = Это { $other } ранил{ o-a } { g-him } в том бою.
tell-past-wounded-2 = Шрам у { g-of-him } остался от руки { GEN($other) }.
tell-past-wounded-3 = В том бою { $other } не промахнул{ o-sya }, и к дождю это место у { GEN($name) } ныло.

tell-past-bereaved-1 = Это { $other } отнял{ o-a } у { g-of-him } близкого человека.
tell-past-bereaved-2 = На счету { GEN($other) } была смерть человека, которого { g-who } не забыл{ g-a }.
tell-past-bereaved-3 = По вине { GEN($other) } { g-who } остал{ g-sya } без близкого человека.

tell-past-sparer-1 = Когда-то { g-who } отпустил{ g-a } { ACC($other) } из плена.
tell-past-sparer-2 = На войне { g-who } мог{ g-la } сделать { WITH($other) } что угодно — и отправил{ g-a } домой.
tell-past-sparer-3 = Свободу { $other } тогда получил{ o-a } из { g-him } рук.

tell-past-judge-1 = Когда-то { g-who } решал{ g-a } судьбу { GEN($other) } и домой не отпустил{ g-a }.
tell-past-judge-2 = На войне { g-who } вынес{ g-la } { DAT($other) } приговор.
tell-past-judge-3 = В прошлый раз их разделял стол, и приговор читал{ g-a } { g-who }.

tell-past-wounder-1 = В том бою { g-who } ранил{ g-a } { ACC($other) }.
tell-past-wounder-2 = Свой шрам { $other } получил{ o-a } от { g-him } руки.
tell-past-wounder-3 = Однажды { g-who } уже видел{ g-a } { ACC($other) } — в прицел, и тогда попал{ g-a }.

tell-past-gifted-1 = Когда-то { $other } передал{ o-a } { g-to-him } деньги.
tell-past-gifted-2 = Было время, { g-who } взял{ g-a } у { GEN($other) } денег.
tell-past-gifted-3 = Деньги, полученные от { GEN($other) }, { g-who } давно потратил{ g-a }.

tell-past-giver-1 = Когда-то { g-who } дал{ g-a } { DAT($other) } денег.
tell-past-giver-2 = В своё время { $other } принял{ o-a } от { g-of-him } деньги.
tell-past-giver-3 = Между ними были ещё и деньги, которые { g-who } когда-то передал{ g-a } { DAT($other) }.

tell-past-compatriots-1 = Войну { $other } и { g-who } начинали на одной стороне.
tell-past-compatriots-2 = А ведь когда-то они были земляками.
tell-past-compatriots-3 = Когда-то слово «наши» значило для них одно и то же.

# The victim may strike back, and a second killer may join in.
tell-murdered = { $name } убил{ g-a } { ACC($other) }.
tell-murdered-1 = { $name } достал{ g-a } нож. { $other } пережил{ o-a } войну и не пережил{ o-a } этой встречи.
tell-murdered-2 = { $name } ударил{ g-a } без единого слова. { $other } умер{ o-la } до приезда врача.
tell-murdered-3 = { $name } по{ g-went } следом и в переулке ударил{ g-a }. { $other } больше не поднял{ o-sya }.
tell-murdered-4 = { $name } убил{ g-a } { ACC($other) } тем, что попалось под руку. Свидетели говорили, что ссоры не было.
tell-murdered-5 = Разговор занял меньше минуты. Потом { $name } убил{ g-a } { ACC($other) }.
tell-murdered-6 = У { GEN($name) } с войны остался трофейный штык. { $other } погиб{ o-la } от него в мирное время.
    .assumes = last-century
tell-murdered-7 = { $name } убил{ g-a } { ACC($other) }. На записи с камеры это заняло одиннадцать секунд.
    .assumes = our-century

tell-murdered-back = { $name } тоже убил{ g-a } { ACC($other) }.
tell-murdered-back-1 = Падая, { $name } успел{ g-a } ответить. { $other } тоже не поднял{ o-sya }.
tell-murdered-back-2 = У { GEN($name) } остались силы на один удар, и { DAT($other) } его хватило.
tell-murdered-back-3 = Но и { $name } при{ g-went } не с пустыми руками. { ACC($other) } нашли в двух шагах.

tell-murdered-too = { $name } тоже участвовал{ g-a } в убийстве { GEN($other) }.
tell-murdered-too-1 = { $name } тоже ударил{ g-a }. От чьей руки погиб{ o-la } { $other }, следствие не установило.
tell-murdered-too-2 = В деле о гибели { GEN($other) } появился ещё один обвиняемый — { $name }.
tell-murdered-too-3 = Убийц у { GEN($other) } оказалось больше одного: бил{ g-a } и { $name }.

tell-murdered-stranger = { $name } убил{ g-a } незнакомца из бывших врагов.
tell-murdered-stranger-1 = { $name } убил{ g-a } этого человека, не спросив имени.
tell-murdered-stranger-2 = Как звали убитого, { $name } узнал{ g-a } только от следователя.
tell-murdered-stranger-3 = Когда { ACC($name) } оттащили, незнакомец уже не дышал.

# The rear and the camps have these too: a trench or a wound needs its assumption.
tell-memories = На { ACC($name) } нахлынули воспоминания.
tell-memories-1 = Во дворе выбивали ковёр. { $name } очнул{ g-sya } на полу, закрывая голову руками.
tell-memories-2 = { $name } каждую ночь возвращал{ g-sya } в один и тот же день войны.
tell-memories-3 = На празднике дали салют. { $name } просидел{ g-a } его в подвале.
tell-memories-4 = В трамвае запахло гарью. { $name } со{ g-went } на первой остановке и долго не мог{ g-la } понять, какой теперь год.
tell-memories-5 = В городе проверяли сирены. Предупреждали за неделю, но { DAT($name) } это не помогло.
tell-memories-6 = { $name } снова стал{ g-a } спать в одежде, поставив обувь носками к двери.
tell-memories-7 = В парикмахерской заиграла песня военного года. { $name } встал{ g-a } с кресла и у{ g-went } посреди стрижки.
tell-memories-8 = { $name } стал{ g-a } узнавать на улице людей, которых не могло быть в живых.
tell-memories-9 = Дети за окном играли в войну. { $name } выбежал{ g-a } и кричал{ g-a } им, чтобы легли.
tell-memories-10 = { $name } на{ g-went } в кармане старого пальто хлебную карточку и простоял{ g-a } с ней до вечера.
    .assumes = last-century
tell-memories-11 = { $name } увидел{ g-a } в кинохронике знакомую улицу и не досидел{ g-a } до картины.
    .assumes = last-century
tell-memories-12 = Над свадьбой в парке подняли дрон с камерой. { ACC($name) } нашли под скамейкой.
    .assumes = our-century
tell-memories-13 = Телефон собрал для { GEN($name) } подборку «В этот день», под весёлую музыку.
    .assumes = our-century
tell-memories-14 = На улице меняли трубы. { $name } заглянул{ g-a } в траншею и услышал{ g-a } всё, что было в том бою.
    .assumes = fought
tell-memories-15 = { $name } просыпал{ g-sya } в час лагерной поверки и стоял{ g-a } у кровати, руки по швам.
    .assumes = interned
tell-memories-16 = Человек, которого { $name } убил{ g-a }, стал сниться. Каждый раз живым.
    .assumes = killer
tell-memories-17 = { $name } по ночам заново составлял{ g-a } список тех, кому идти в бой. Выходили те же фамилии.
    .assumes = commander
tell-memories-18 = Кто-то на улице крикнул: «Стой!» Кричали не { DAT($name) }, но { g-he } бежал{ g-a } четыре квартала.
    .assumes = deserter
tell-memories-19 = { $name } по привычке купил{ g-a } два билета.
    .assumes = bereaved !close

tell-old-wounds = Война сказалась на здоровье { GEN($name) }.
tell-old-wounds-1 = Война напомнила о себе на лестнице: { $name } не смог{ g-la } подняться на свой этаж.
tell-old-wounds-2 = У { GEN($name) } с войны ломило кости к непогоде, а теперь стало ломить и в ясные дни.
tell-old-wounds-3 = Врач долго смотрел на снимок и спросил, где { $name } был{ g-a } в войну.
tell-old-wounds-4 = { $name } кашлял{ g-a } с самой войны. Теперь на платке появилась кровь.
tell-old-wounds-5 = { $name } уронил{ g-a } чашку, потом вторую. Руки после войны слушались всё хуже.
tell-old-wounds-6 = Всю войну { DAT($name) } было некогда болеть. Теперь пришло всё сразу.
tell-old-wounds-7 = У { GEN($name) } нашли в сердце шум, которого до войны не было.
tell-old-wounds-8 = После войны { $name } стал{ g-a } задыхаться и ходил{ g-a } от скамейки до скамейки.
tell-old-wounds-9 = То, что { $name } в войну переносил{ g-a } на ногах, уложило { g-him } теперь.
tell-old-wounds-10 = Врачи долго искали, что у { GEN($name) } не в порядке, и сошлись на слове «война».
tell-old-wounds-11 = Военная кормёжка стоила { DAT($name) } зубов, а потом дошло и до желудка.
    .assumes = last-century
tell-old-wounds-12 = В выписке у { GEN($name) } было четыре страницы, и на каждой — «вследствие военных действий».
    .assumes = our-century
tell-old-wounds-13 = У { GEN($name) } всё вроде бы зажило. Потом рана открылась.
    .assumes = wounded
tell-old-wounds-14 = Осколок, который у { GEN($name) } не стали вынимать, сдвинулся с места.
    .assumes = wounded
tell-old-wounds-15 = Лагерь остался у { GEN($name) } в почках и в лёгких.
    .assumes = interned
tell-old-wounds-16 = После боя у { GEN($name) } звенело в ушах. Теперь к звону прибавились обмороки.
    .assumes = fought
tell-old-wounds-17 = Сырые убежища не прошли для { GEN($name) } даром: отказали суставы.
    .assumes = rear

tell-hard-times = У { GEN($name) } настали трудные времена.
tell-hard-times-1 = Деньги поменяли за одну ночь. { $name } узнал{ g-a } об этом утром.
tell-hard-times-2 = { $name } носил{ g-a } вещи в ломбард и ни одной не выкупил{ g-a }.
tell-hard-times-3 = { DAT($name) } обещали пособие, потом перерасчёт, потом попросили вернуть аванс.
tell-hard-times-4 = { $name } вернул{ g-sya } в свою квартиру. Там жили другие люди, и у них была бумага.
tell-hard-times-5 = Цены переписывали дважды в день. { $name } не успевал{ g-a } донести деньги до магазина.
tell-hard-times-6 = { DAT($name) } пришёл счёт за свет и воду, за всю войну.
tell-hard-times-7 = Дом, где жил{ g-a } { $name }, признали аварийным. Переезд был за свой счёт.
tell-hard-times-8 = Вклад { GEN($name) } заморозили до лучших времён. Срока не назвали.
tell-hard-times-9 = Человек, который был должен { DAT($name) }, пропал в войну вместе со своей улицей.
tell-hard-times-10 = { $name } продал{ g-a } стол, потом стулья и обедал{ g-a } на подоконнике.
tell-hard-times-11 = { $name } выменял{ g-a } пальто на мешок картошки. Под верхним слоем была мёрзлая.
    .assumes = last-century
tell-hard-times-12 = Банк напомнил { DAT($name) }, что кредит на время войны не отменяли, а только откладывали.
    .assumes = our-century
tell-hard-times-13 = За проигранную войну полагалось платить. Долю { GEN($name) } вычли сразу.
    .assumes = lost
tell-hard-times-14 = По случаю победы ввели особый налог. { $name } получил{ g-a } квитанцию с лавровой веткой.
    .assumes = won
tell-hard-times-15 = { DAT($name) } отказали в выплатах: время плена в стаж не шло.
    .assumes = captured
tell-hard-times-16 = В бумагах { GEN($name) } стояла отметка о побеге, и всё стоило вдвое.
    .assumes = deserter

tell-new-life = { $name } начал{ g-a } новую жизнь.
tell-new-life-1 = Однажды { $name } заметил{ g-a }, что за весь день ни разу не вспомнил{ g-a } о войне.
tell-new-life-2 = { $name } переехал{ g-a } в город, где не было ни одной развалины.
tell-new-life-3 = { $name } вскопал{ g-a } грядку. В земле попадалось железо, но всё взошло.
tell-new-life-4 = { $name } купил{ g-a } пальто светлого цвета.
tell-new-life-5 = { $name } впервые с войны распаковал{ g-a } чемодан до дна.
tell-new-life-6 = { $name } передвинул{ g-a } кровать обратно к окну.
tell-new-life-7 = Была гроза, и { $name } её проспал{ g-a }.
tell-new-life-8 = { $name } выбросил{ g-a } запас сухарей. Голуби управились за утро.
tell-new-life-9 = { $name } записал{ g-sya } в библиотеку и взял{ g-a } самую толстую книгу.
tell-new-life-10 = { $name } отмыл{ g-a } со стёкол бумажные кресты.
    .assumes = last-century
tell-new-life-11 = { $name } пустил{ g-a } штору для затемнения на половики.
    .assumes = last-century
tell-new-life-12 = { $name } удалил{ g-a } приложение, которое предупреждало о налётах.
    .assumes = our-century
tell-new-life-13 = { $name } отодрал{ g-a } с окон скотч и до вечера оттирал{ g-a } следы.
    .assumes = our-century
tell-new-life-14 = { $name } забыл{ g-a } где-то палку и вспомнил{ g-a } о ней только дома.
    .assumes = wounded
tell-new-life-15 = { $name } оставил{ g-a } на тарелке кусок хлеба и не спрятал{ g-a } его в карман.
    .assumes = interned
tell-new-life-16 = { ACC($name) } впервые приняли за местного жителя и спросили дорогу.
    .assumes = turncoat
tell-new-life-17 = { $name } снова стал{ g-a } ходить по той улице, которую со дня той потери обходил{ g-a }.
    .assumes = bereaved

## Leaving play

# In any season, in the war as well.
tell-starved = { $name } умер{ g-la } в нищете.
tell-starved-1 = { $name } остал{ g-sya } без хлеба и без крыши и умер{ g-la } в чужом подъезде.
tell-starved-2 = { $name } продал{ g-a } всё, что брали, и умер{ g-la } от голода.
tell-starved-3 = { $name } умер{ g-la }, не оставив ни гроша. Хоронили за казённый счёт.
tell-starved-4 = Когда { ACC($name) } нашли, в доме не было ни крошки. Посуда стояла вымытая.
tell-starved-5 = { $name } умер{ g-la } от голода на вокзальной скамье. До утра думали, что человек ждёт поезда.
tell-starved-6 = { $name } говорил{ g-a } знакомым, что уже обедал{ g-a }. В свидетельстве о смерти написали «истощение».
tell-starved-7 = После голодной смерти { GEN($name) } составили опись имущества. Вышло две строки.
tell-starved-8 = { $name } умер{ g-la } от голода в комнате, за которую было не плачено. Из мебели там оставался гвоздь.
tell-starved-9 = В карманах у { GEN($name) } нашли ключ и пуговицу. Врач сказал, что смерть наступила от недоедания.
tell-starved-10 = { $name } присел{ g-a } отдохнуть напротив булочной и там умер{ g-la }. Денег не было уже давно.
tell-starved-11 = { $name } умер{ g-la } от голода, не дойдя двух улиц до ночлежки.
    .assumes = last-century
tell-starved-12 = У { GEN($name) } отключили телефон, потом свет. О голодной смерти узнали, когда пришли отключать воду.
    .assumes = our-century
tell-starved-13 = { $name } вырос{ g-la } в достатке, а умер{ g-la } оттого, что не на что было купить еды.
    .assumes = born-rich
tell-starved-14 = { $name } пережил{ g-a } войну и умер{ g-la } от голода в мирное время.
    .assumes = after
tell-starved-15 = { $name } умер{ g-la } без гроша. Пустые бутылки были уже сданы.
    .assumes = drinker

# $other took the victim's money in the same step.
tell-starved-by = { $name } умер{ g-la } в нищете, лишившись денег по вине { GEN($other) }.
tell-starved-by-1 = Тех денег, что забрал{ o-a } { $other }, { DAT($name) } и не хватило. Смерть наступила от голода.
tell-starved-by-2 = Последние деньги { GEN($name) } достались { DAT($other) }. Через месяц голод довёл дело до конца.
tell-starved-by-3 = { $other } разорил{ o-a } { ACC($name) }, и подняться уже не вышло. Хоронили в общей могиле.
tell-starved-by-4 = Когда { $name } умер{ g-la } от голода, в кармане нашли листок с подсчётом, сколько отнял{ o-a } { $other }.
tell-starved-by-5 = Для { GEN($other) } сумма была небольшая. { $name } без неё умер{ g-la } с голоду.
tell-starved-by-6 = После истории { WITH($other) } у { GEN($name) } не осталось на хлеб. В причинах смерти указали только истощение.

tell-succumbed = { $name } умер{ g-la }: здоровье не выдержало.
tell-succumbed-1 = { $name } больше не встал{ g-a } с постели и умер{ g-la } под утро.
tell-succumbed-2 = Когда { $name } умер{ g-la }, врач сказал, что сил бороться давно не оставалось.
tell-succumbed-3 = Сердце не выдержало. { $name } умер{ g-la }, не успев никого позвать.
tell-succumbed-4 = { $name } попросил{ g-a } открыть окно. Когда открыли, всё уже кончилось.
tell-succumbed-5 = { $name } умер{ g-la } в больничном коридоре, дожидаясь места в палате.
tell-succumbed-6 = { DAT($name) } как будто полегчало, и в ту же ночь { g-he } умер{ g-la }.
tell-succumbed-7 = { $name } умер{ g-la }, не допив лекарства. В пузырьке оставалось на три дня.
tell-succumbed-8 = За доктором для { GEN($name) } послали в соседний город. Доктор успел выписать свидетельство о смерти.
    .assumes = last-century
tell-succumbed-9 = { $name } умер{ g-la } в машине скорой помощи. Сирену выключили на полпути.
    .assumes = our-century
tell-succumbed-10 = Война всё-таки убила { ACC($name) }, только с отсрочкой.
    .assumes = after wounded
tell-succumbed-11 = { $name } болел{ g-a } с детства, и эта болезнь стала последней.
    .assumes = born-frail

tell-died-of-wounds = { $name } умер{ g-la } от ран.
tell-died-of-wounds-1 = { $name } умер{ g-la } от раны по дороге в госпиталь.
tell-died-of-wounds-2 = Рана оказалась смертельной. { $name } не дожил{ g-a } до утра.
tell-died-of-wounds-3 = Кровь остановить не удалось, и { $name } умер{ g-la } на носилках.
tell-died-of-wounds-4 = Хирург посмотрел на { ACC($name) } и велел нести следующего. К вечеру тело вынесли за палатку.
tell-died-of-wounds-5 = { $name } всё спрашивал{ g-a }, тяжёлая ли рана, и умер{ g-la }, пока отвечали, что пустяки.
tell-died-of-wounds-6 = { $name } умер{ g-la } от раны в санитарном поезде, между двумя станциями.
    .assumes = last-century
tell-died-of-wounds-7 = Эвакуацию обещали, когда уйдут дроны. { $name } умер{ g-la } раньше.
    .assumes = our-century

tell-died-in-camp = { $name } умер{ g-la } в лагере.
tell-died-in-camp-1 = { $name } не дожил{ g-a } до освобождения.
tell-died-in-camp-2 = { $name } умер{ g-la } в лагерном лазарете.
tell-died-in-camp-3 = На утренней поверке не сошёлся счёт. { $name } умер{ g-la } ночью, на нарах.
tell-died-in-camp-4 = { ACC($name) } похоронили за лагерной оградой, под номером.
tell-died-in-camp-5 = { $name } умер{ g-la } в бараке. Соседи ещё два дня получали лишнюю пайку.
tell-died-in-camp-6 = В лагере начался тиф, и { ACC($name) } вынесли в первую же неделю.
    .assumes = last-century
tell-died-in-camp-7 = В списке на обмен { $name } ещё значил{ g-sya }, но из лагеря уже сообщили о смерти.
    .assumes = our-century

tell-mad = { $name } со{ g-went } с ума.
tell-mad-1 = { $name } лишил{ g-sya } рассудка и перестал{ g-a } узнавать своих.
tell-mad-2 = { $name } со{ g-went } с ума. Санитары говорили с { g-with-him } очень тихо.
tell-mad-3 = { $name } повредил{ g-sya } в уме и отвечает теперь только тем, кого рядом нет.
tell-mad-4 = { $name } замолчал{ g-a } на полуслове. Врачи сказали, что рассудок не вернётся.
tell-mad-5 = { $name } аккуратно сложил{ g-a } вещи, сел{ g-a } и стал{ g-a } ждать поезда. Объяснить, что здесь не вокзал, не удалось никому.
tell-mad-6 = { ACC($name) } спросили, какое сегодня число, потом — как { g-him } зовут. Дальше спрашивать не стали и позвали психиатра.
tell-mad-7 = { $name } засмеял{ g-sya } и не смог{ g-la } перестать. Из лечебницы { g-him } уже не выписали.
tell-mad-8 = { ACC($name) } увезли в дом умалишённых, в рубахе с длинными рукавами.
    .assumes = last-century
tell-mad-9 = { $name } со{ g-went } с ума и целыми днями говорит по выключенному телефону.
    .assumes = our-century
tell-mad-10 = Для { GEN($name) } тот бой так и не кончился. В лечебнице к этому привыкли.
    .assumes = fought
tell-mad-11 = { $name } потерял{ g-a } рассудок и всё просит подождать: должен прийти ещё один человек.
    .assumes = bereaved

tell-unfeeling = { $name } утратил{ g-a } сочувствие к людям и стал{ g-a } изгоем.
tell-unfeeling-1 = { $name } перестал{ g-a } видеть в людях людей, и люди отступились от { g-of-him }.
tell-unfeeling-2 = { $name } пере{ g-went } черту, за которой не подают руки, и стал{ g-a } изгоем.
tell-unfeeling-3 = { $name } стал{ g-a } угрозой для всех, кто рядом. Рядом никого не осталось.
tell-unfeeling-4 = При { PRE($name) } упал человек. { $name } перешагнул{ g-a }, и с тех пор с { g-with-him } не заговаривали.
tell-unfeeling-5 = На чужой плач { $name } теперь оборачивал{ g-sya }, как на скрип двери. Люди это заметили и стали обходить стороной.
tell-unfeeling-6 = { $name } сказал{ g-a } о чужой беде такое, что все встали и вышли. Никто не вернулся.
tell-unfeeling-7 = В { PRE($name) } не осталось ничего, к чему можно было бы обратиться. Обращаться перестали.
tell-unfeeling-8 = { DAT($name) } перестали кланяться, а потом и отпускать в лавке. Мальчишки кидали вслед камнями.
    .assumes = last-century
tell-unfeeling-9 = Номер { GEN($name) } заблокировали все, кто его знал. Последним это сделал психолог.
    .assumes = our-century
tell-unfeeling-10 = Когда-то { $name } не мог{ g-la } пройти мимо чужой беды. Теперь от { g-of-him } уводили детей.
    .assumes = born-kind

tell-imprisoned = { $name } сел{ g-a } в тюрьму за убийство.
tell-imprisoned-1 = { $name } получил{ g-a } срок за убийство. Судья напомнил, что война кончилась.
tell-imprisoned-2 = { $name } сел{ g-a } в тюрьму за то, за что недавно давали медали.
tell-imprisoned-3 = { ACC($name) } судили за убийство и управились до обеда.
tell-imprisoned-4 = От последнего слова { $name } отказал{ g-sya }. За убийство дали пятнадцать лет.
tell-imprisoned-5 = Адвокат много говорил о войне. { ACC($name) } всё равно отправили в тюрьму.
tell-imprisoned-6 = За убийство { ACC($name) } отправили на каторгу. В газете об этом было шесть строк.
    .assumes = last-century
tell-imprisoned-7 = Приговор за убийство { $name } выслушал{ g-a } по видеосвязи. Звук отставал.
    .assumes = our-century
