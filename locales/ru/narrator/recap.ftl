# What a player is reminded of before a post, and the question to write from. All of it is said to the player.

## Moments. The news has told each one's story, so these stay general enough to agree with any of them.

recall-gave-1 = Ты дал{ g-a } денег { DAT($other) } — не в долг, а так.
recall-gave-2 = Ты поделил{ g-sya } { WITH($other) } тем, что было.
recall-gave-3 = Часть твоих денег ушла { DAT($other) }.
recall-gave-4 = Ты выручил{ g-a } { ACC($other) } деньгами.
recall-gave-5 = { $other } получил{ o-a } от тебя деньги без всякой расписки.
recall-gave-6 = Ты подарил{ g-a } { DAT($other) } часть своих денег.
recall-gave-7 = Для { GEN($other) } у тебя нашлись деньги.
recall-gave-8 = Часть своих денег ты отсчитал{ g-a } для { GEN($other) }.

recall-given-1 = { $other } выручил{ o-a } тебя деньгами.
recall-given-2 = От { GEN($other) } тебе пришли деньги.
recall-given-3 = { $other } поделил{ o-sya } с тобой своими деньгами.
recall-given-4 = Кое-что из твоих денег — подарок { GEN($other) }.
recall-given-5 = { $other } дал{ o-a } тебе денег и расписки не взял{ o-a }.
recall-given-6 = Деньгами тебе помог{ o-la } { $other }.
recall-given-7 = У { GEN($other) } нашлись для тебя деньги.
recall-given-8 = Ты получил{ g-a } от { GEN($other) } сумму, которую не нужно возвращать.

recall-friend-1 = Ты стал{ g-a } бывать у { GEN($other) } запросто, по-дружески.
recall-friend-2 = С тобой крепко подружил{ o-sya } { $other }.
recall-friend-3 = Про тебя и { ACC($other) } стали говорить: друзья.
recall-friend-4 = Ты сблизил{ g-sya } { WITH($other) }, и вышла дружба.
recall-friend-5 = Ты подружил{ g-sya } { WITH($other) }.
recall-friend-6 = У тебя завязалась дружба { WITH($other) }.
recall-friend-7 = Ты сдружил{ g-sya } { WITH($other) }, и это оказалось всерьёз.
recall-friend-8 = { $other } теперь в числе твоих друзей.
    .assumes = !other-gone
recall-friend-9 = Знакомство { WITH($other) } переросло у тебя в дружбу.
recall-friend-10 = { $other } стал{ o-a } звать тебя другом.
recall-friend-11 = Ты на{ g-went } друга в лице { GEN($other) }.
    .assumes = !others
recall-friend-12 = Тебя стали часто видеть { WITH($other) }: вы дружили.
recall-friend-13 = С некоторых пор ты водил{ g-a } дружбу { WITH($other) }.
recall-friend-14 = Дружба связала тебя { WITH($other) }.

recall-love-1 = Ты полюбил{ g-a } { ACC($other) }.
recall-love-2 = { $other } ответил{ o-a } тебе любовью на любовь.
recall-love-3 = У тебя случилась любовь { WITH($other) }.
recall-love-4 = Ты { $g ->
    [female] сошлась
   *[male] сошёлся
} { WITH($other) }.
recall-love-5 = У тебя начался роман { WITH($other) }.
recall-love-6 = { $other } полюбил{ o-a } тебя, и это было взаимно.
recall-love-7 = Между тобой и { INS($other) } было сказано слово «люблю».
recall-love-8 = Любовь свела тебя { WITH($other) }.

recall-rival-1 = { $other } ни в чём тебе не уступал{ o-a }, и ты платил{ g-a } тем же.
recall-rival-2 = Тебе было с кем мериться силами: { $other } не давал{ o-a } спуску.
recall-rival-3 = У тебя началось соперничество { WITH($other) }.
recall-rival-4 = Ты во всём тягал{ g-sya } { WITH($other) }.
recall-rival-5 = Ты стал{ g-a } мериться силами { WITH($other) }: кто кого.
recall-rival-6 = Тебя стали сравнивать { WITH($other) }, и спор этот вы вели всерьёз.
recall-rival-7 = Ты спорил{ g-a } { WITH($other) } за первенство.

recall-broke-1 = Ты порвал{ g-a } { WITH($other) }.
recall-broke-2 = Связь { WITH($other) } ты оборвал{ g-a } сам{ g-a }.
recall-broke-3 = Ты сказал{ g-a } { DAT($other) }, что между вами всё кончено.
recall-broke-4 = Ты расстал{ g-sya } { WITH($other) }, и решение было твоим.
recall-broke-5 = { $other } услышал{ o-a } от тебя, что дальше вы порознь.

recall-left-by-1 = { $other } порвал{ o-a } с тобой.
recall-left-by-2 = { $other } оставил{ o-a } тебя.
recall-left-by-3 = Ты услышал{ g-a } от { GEN($other) }, что между вами всё кончено.
recall-left-by-4 = Ваша близость кончилась: так решил{ o-a } { $other }.
recall-left-by-5 = { $other } вычеркнул{ o-a } тебя из своей жизни.

recall-mourned-1 = Ты потерял{ g-a } { ACC($other) }.
recall-mourned-2 = Настал день, когда { $other } уже не мог{ o-la } тебе ответить.
recall-mourned-3 = Ты остал{ g-sya } без { GEN($other) }.
recall-mourned-4 = Рядом с тобой больше нет { GEN($other) }.
recall-mourned-5 = Ты лишил{ g-sya } { GEN($other) }.
recall-mourned-6 = Теперь тебе приходится говорить { ABOUT($other) } в прошедшем времени.
recall-mourned-7 = Среди твоих близких не стало { GEN($other) }.
recall-mourned-8 = Дальше тебе пришлось без { GEN($other) }.
recall-mourned-9 = Тебе выпало проститься { WITH($other) }.
recall-mourned-10 = Там, где в твоей жизни был{ o-a } { $other }, стало пусто.

recall-idle-1 = Своего дела до войны ты не выбрал{ g-a }.
recall-idle-2 = Мирное время прошло у тебя без особых занятий.
recall-idle-3 = До войны ты ни во что не ввязывал{ g-sya }.
recall-idle-4 = Больших дел ты в те годы не затевал{ g-a }.
recall-idle-5 = Ты жил{ g-a } как жилось.
recall-idle-6 = Перед войной ты ничего в своей жизни не менял{ g-a }.

recall-idle-after-1 = После войны ты ни за что не брал{ g-sya }.
recall-idle-after-2 = Нового дела в мирной жизни ты не начал{ g-a }.
recall-idle-after-3 = Первое время после войны прошло у тебя без занятий.

recall-soldier-1 = К войне ты подо{ g-went } с выучкой и личным номером.
recall-soldier-2 = Строем ты ходил{ g-a } ещё тогда, когда это было только для парадов.
recall-soldier-3 = Оружие тебе выдали в мирный день, под роспись.
recall-soldier-4 = Ещё в мирное время ты надел{ g-a } форму.
recall-soldier-5 = Своим ремеслом ты выбрал{ g-a } войну, когда её ещё не было.
recall-soldier-6 = Ты по{ g-went } в армию, не дожидаясь повестки.
recall-soldier-7 = Мирные годы ты отдал{ g-a } службе.
recall-soldier-8 = Стрелять тебя научили заранее, по мишеням.
recall-soldier-9 = Ты принял{ g-a } присягу, когда на границе было ещё тихо.
recall-soldier-10 = До войны ты жил{ g-a } по уставу.
recall-soldier-11 = Твоей профессией стала армия.
recall-soldier-12 = Ты служил{ g-a }, и все тревоги пока были учебными.
recall-soldier-13 = В графе «род занятий» ты писал{ g-a }: военная служба.
recall-soldier-14 = Казарму ты узнал{ g-a } раньше, чем окопы узнали остальные.
recall-soldier-15 = Ты получал{ g-a } армейское жалованье и учил{ g-sya } воевать.
recall-soldier-16 = Шинель тебе выдали ещё до всякой мобилизации.
    .assumes = last-century
recall-soldier-17 = Ты подписал{ g-a } контракт с армией в мирное время.
    .assumes = our-century

recall-mercenary-1 = После войны ты подал{ g-sya } в наёмники, и { $other } на этом пострадал{ o-a }.
recall-mercenary-2 = Ты стал{ g-a } служить тем, кто платит, и { DAT($other) } это дорого обошлось.
recall-mercenary-3 = Военное ремесло ты пустил{ g-a } в продажу; в убытке остал{ o-sya } { $other }.
recall-mercenary-4 = Ты нанимал{ g-sya } с оружием за деньги, и один заказ ударил по { DAT($other) }.
recall-mercenary-5 = Наёмникам платили хорошо, а за твой заработок расплатил{ o-sya } { $other }.
recall-mercenary-6 = Ты у{ g-went } в наёмники и по дороге обобрал{ g-a } { ACC($other) }.

recall-served-1 = После войны ты остал{ g-sya } на службе.
recall-served-2 = Мир подписали, а форму ты не снял{ g-a }.
recall-served-3 = Ты продолжал{ g-a } служить, теперь уже без фронта.
recall-served-4 = Другие разъехались по домам, а у тебя шла служба.
recall-served-5 = Твоя служба снова стала мирной.
recall-served-6 = Демобилизация прошла мимо тебя.
recall-served-7 = Армия и после войны платила тебе жалованье.
recall-served-8 = Ты по-прежнему вставал{ g-a } по команде «подъём».
recall-served-9 = Война кончилась, а ты всё числил{ g-sya } в строю.
recall-served-10 = Из армии ты так и не уволил{ g-sya }.

recall-climbed-1 = Ты разжил{ g-sya } деньгами, которых недосчитал{ o-sya } { $other }.
recall-climbed-2 = Выгодное дело ты отбил{ g-a } у { GEN($other) }.
recall-climbed-3 = На пути к деньгам ты перешагнул{ g-a } через { ACC($other) }.
recall-climbed-4 = До войны ты { g-went } по головам, и { $other } знал{ o-a } это лучше других.
recall-climbed-5 = В мирные годы ты нажил{ g-sya } на { PRE($other) }.
recall-climbed-6 = Ты поднял{ g-sya }, оттеснив { ACC($other) }.
recall-climbed-7 = Твоя прибыль обернулась убытком для { GEN($other) }.
recall-climbed-8 = Ты пробивал{ g-sya } наверх, и на дороге оказал{ o-sya } { $other }.
recall-climbed-9 = Свои дела ты поправил{ g-a } за счёт { GEN($other) }.
recall-climbed-10 = Ты взял{ g-a } своё, а заодно и то, что причиталось { DAT($other) }.
recall-climbed-11 = Перед войной ты обо{ g-went } { ACC($other) }, и не по правилам.
recall-climbed-12 = В делах ты никого не щадил{ g-a }; досталось и { DAT($other) }.
recall-climbed-13 = Ты выгадал{ g-a } там, где потерял{ o-a } { $other }.
recall-climbed-14 = Часть твоего достатка раньше принадлежала { DAT($other) }.
recall-climbed-15 = Ты оставил{ g-a } { ACC($other) } внакладе.

recall-climbed-after-1 = На послевоенной разрухе ты сумел{ g-a } заработать, а { $other } — только потерять.
recall-climbed-after-2 = В мирную жизнь ты пробивал{ g-sya } локтями, и { $other } попал{ o-a } под удар.
recall-climbed-after-3 = После войны всё делили заново, и ты забрал{ g-a } долю { GEN($other) }.
recall-climbed-after-4 = Мир принёс тебе барыш, а { DAT($other) } — убыток от твоих дел.
recall-climbed-after-5 = Ты встал{ g-a } на ноги, наступив на { ACC($other) }.
recall-climbed-after-6 = Война кончилась, и ты взял{ g-sya } за дела; платить за них пришлось { DAT($other) }.
recall-climbed-after-7 = В первый же мирный год ты поживил{ g-sya } за счёт { GEN($other) }.
recall-climbed-after-8 = Пока всё отстраивали, ты перехватил{ g-a } заработок у { GEN($other) }.
recall-climbed-after-9 = Порядка после войны было мало, и ты этим воспользовал{ g-sya } в ущерб { DAT($other) }.
recall-climbed-after-10 = Твои послевоенные деньги дорого стоили { DAT($other) }.

recall-climbed-alone-1 = Ты { g-went } по головам, не разбирая, по чьим.
recall-climbed-alone-2 = Ты наживал{ g-sya } на чужих людях.

recall-helped-1 = До войны ты помогал{ g-a } людям, не жалея себя.
recall-helped-2 = В мирные годы ты тратил{ g-a } силы на чужие беды.
recall-helped-3 = К тебе шли за помощью, и ты не отказывал{ g-a }.
recall-helped-4 = Чужие заботы занимали у тебя больше времени, чем свои.
recall-helped-5 = Ты помогал{ g-a } людям и платы не брал{ g-a }.
recall-helped-6 = Ещё до войны хватало тех, кому плохо, и ты был{ g-a } при них.
recall-helped-7 = Ты выручал{ g-a } людей, и это стоило тебе сил.
recall-helped-8 = Твои мирные дни уходили на других.
recall-helped-9 = Многим тогда стало легче оттого, что рядом оказал{ g-sya } ты.
recall-helped-10 = Ты хлопотал{ g-a } за тех, за кого было некому.
recall-helped-11 = Людям ты отдавал{ g-a } больше, чем успевал{ g-a } восстановить.
recall-helped-12 = Кому-то всё время была нужна помощь, и ты приходил{ g-a }.

recall-helped-after-1 = После войны ты выхаживал{ g-a } тех, кому пришлось хуже.
recall-helped-after-2 = Когда всё кончилось, ты стал{ g-a } помогать уцелевшим.
recall-helped-after-3 = Война оставила много беспомощных, и ты занял{ g-sya } ими.
recall-helped-after-4 = В первые мирные годы ты поднимал{ g-a } на ноги других.
recall-helped-after-5 = Остаток сил после войны ты тратил{ g-a } на людей.
recall-helped-after-6 = Мир наступил, а просящих не убавилось, и ты помогал{ g-a }.
recall-helped-after-7 = Ты помогал{ g-a } людям заново устроиться в жизни.
recall-helped-after-8 = Своё ты отложил{ g-a } на потом и разбирал{ g-a } чужие послевоенные беды.
recall-helped-after-9 = Тем, кого война оставила ни с чем, было к кому пойти — к тебе.
recall-helped-after-10 = Отдыха после войны у тебя не вышло: ты помогал{ g-a } другим.

recall-helped-one-1 = Ты позаботил{ g-sya } { ABOUT($other) }, когда это было нужнее всего.
recall-helped-one-2 = Ты подставил{ g-a } плечо { DAT($other) }.
recall-helped-one-3 = Своих сил ты не считал{ g-a }, пока помогал{ g-a } { DAT($other) }.
recall-helped-one-4 = В трудную пору у { GEN($other) } был{ g-a } ты.
recall-helped-one-5 = Ты помогал{ g-a } людям, и { DAT($other) } тоже.
recall-helped-one-6 = Ты поддержал{ g-a } { ACC($other) } в худшие дни.
recall-helped-one-7 = { DAT($other) } было совсем плохо, и ты при{ g-went } на помощь.
recall-helped-one-8 = Среди тех, кого ты выручил{ g-a }, был{ o-a } { $other }.
recall-helped-one-9 = Ты взял{ g-a } на себя часть беды { GEN($other) }.
recall-helped-one-10 = Не жалея сил, ты вытягивал{ g-a } { ACC($other) }.
recall-helped-one-11 = Твоя помощь досталась { DAT($other) }.
recall-helped-one-12 = Ты не про{ g-went } мимо, когда бедствовал{ o-a } { $other }.

recall-worked-1 = До войны ты честно работал{ g-a }.
recall-worked-2 = В мирные годы ты жил{ g-a } своим трудом.
recall-worked-3 = Ты работал{ g-a } много, и это сказывалось.
recall-worked-4 = Каждая монета доставалась тебе работой.
recall-worked-5 = Мирное время ушло у тебя на работу.
recall-worked-6 = Ты зарабатывал{ g-a } честно и уставал{ g-a } страшно.
recall-worked-7 = Работы было больше, чем сил, и ты делал{ g-a } её всю.
recall-worked-8 = Перед войной ты трудил{ g-sya } без передышки.
recall-worked-9 = За свой достаток ты платил{ g-a } собой, а не другими.
recall-worked-10 = Ты тянул{ g-a } свою лямку, и за это платили.
recall-worked-11 = Выходных у тебя в те годы почти не было.
recall-worked-12 = Деньги у тебя водились только заработанные.

recall-worked-after-1 = После войны ты взял{ g-sya } за работу.
recall-worked-after-2 = Когда всё кончилось, ты зарабатывал{ g-a } на хлеб честно.
recall-worked-after-3 = Рук после войны не хватало, и ты работал{ g-a } за двоих.
recall-worked-after-4 = Мир начался для тебя с работы.
recall-worked-after-5 = Ты { $g ->
    [female] впряглась
   *[male] впрягся
} в работу, едва стихло.
recall-worked-after-6 = Послевоенные годы прошли у тебя в трудах.
recall-worked-after-7 = Отсыпаться после войны было некогда: ты работал{ g-a }.
recall-worked-after-8 = Страна отстраивалась, и ты работал{ g-a } до изнеможения.
recall-worked-after-9 = Ты снова получал{ g-a } деньги за мирный труд, и давались они тяжело.
recall-worked-after-10 = Первые мирные деньги ты заработал{ g-a } собственным горбом.

recall-employed-1 = Ты работал{ g-a } на { ACC($other) }.
recall-employed-2 = Место тебе дал{ o-a } { $other }.
recall-employed-3 = Твой труд оплачивал{ o-a } { $other }, и в убытке никто не был.
recall-employed-4 = Ты нанял{ g-sya } к { DAT($other) }.
recall-employed-5 = Жалованье ты получал{ g-a } у { GEN($other) }.
recall-employed-6 = Работа для тебя нашлась у { GEN($other) }.
recall-employed-7 = { $other } взял{ o-a } тебя к себе на работу.
recall-employed-8 = Ты честно отрабатывал{ g-a } то, что платил{ o-a } { $other }.

recall-trampled-1 = { $other } нажил{ o-sya } на тебе.
recall-trampled-2 = Из-за { GEN($other) } ты потерял{ g-a } деньги.
recall-trampled-3 = { $other } поправил{ o-a } свои дела за твой счёт.
recall-trampled-4 = По твоей голове про{ o-went } наверх { $other }.
recall-trampled-5 = { $other } оставил{ o-a } тебя внакладе.
recall-trampled-6 = Часть твоего добра досталась { DAT($other) }.
recall-trampled-7 = Ты оказал{ g-sya } на пути у { GEN($other) } и поплатил{ g-sya } деньгами.
recall-trampled-8 = { $other } обо{ o-went } тебя, и не по правилам.
recall-trampled-9 = Успех { GEN($other) } был оплачен из твоего кармана.
recall-trampled-10 = { $other } забрал{ o-a } то, что причиталось тебе.
recall-trampled-11 = Убыток тебе устроил{ o-a } { $other }.
recall-trampled-12 = Ты стал{ g-a } беднее стараниями { GEN($other) }.
recall-trampled-13 = { $other } выгадал{ o-a } на твоей потере.
recall-trampled-14 = В делах тебя не пощадил{ o-a } { $other }.
recall-trampled-15 = Твой заработок перехватил{ o-a } { $other }.
recall-trampled-16 = За прибыль { GEN($other) } пришлось платить тебе.
recall-trampled-17 = Деньги, которые причитались тебе, достались { DAT($other) }.
recall-trampled-18 = Тебя обобрал{ o-a } { $other }.
recall-trampled-19 = Дела { GEN($other) } пошли лучше, а твои из-за этого — хуже.
recall-trampled-20 = Недостачей в кошельке ты обязан{ g-a } { DAT($other) }.

recall-aided-1 = Когда тебе было совсем плохо, на помощь при{ o-went } { $other }.
recall-aided-2 = В худшие дни тебя поддержал{ o-a } { $other }.
recall-aided-3 = { $other } не про{ o-went } мимо твоей беды.
recall-aided-4 = Ты получил{ g-a } помощь от { GEN($other) }.
recall-aided-5 = { $other } потратил{ o-a } на тебя свои силы.
recall-aided-6 = В трудное время о тебе позаботил{ o-sya } { $other }.
recall-aided-7 = Часть твоей беды взял{ o-a } на себя { $other }.
recall-aided-8 = Тебе подставил{ o-a } плечо { $other }.

recall-drank-1 = По вечерам ты пил{ g-a }.
recall-drank-2 = В доме у тебя не переводилась выпивка.
recall-drank-3 = Ты пил{ g-a }, и это стоило и денег, и здоровья.
recall-drank-4 = Не обходилось у тебя и без бутылки.
recall-drank-5 = Ты выпивал{ g-a }, и не только по праздникам.
recall-drank-6 = Немалая часть твоих денег ушла на спиртное.
recall-drank-7 = Трезвых вечеров у тебя было немного.
recall-drank-8 = Ты прикладывал{ g-sya } к рюмке.
recall-drank-9 = Утро у тебя часто начиналось с похмелья.
recall-drank-10 = Пустые бутылки у тебя копились быстро.

recall-cared-1 = Ты тратил{ g-sya } на врачей.
recall-cared-2 = Ты занял{ g-sya } своим здоровьем.
recall-cared-3 = На лечение ты денег не пожалел{ g-a }.
recall-cared-4 = Ты подлечил{ g-sya }, и обошлось это недёшево.

recall-bonds-1 = Часть денег ты отдал{ g-a } на военный заём.
recall-bonds-2 = Ты купил{ g-a } военные облигации.
recall-bonds-3 = Твои деньги ушли на армию раньше, чем она выступила.
recall-bonds-4 = Ты одолжил{ g-a } государству на будущую войну.

recall-injury-1 = Здоровье подвело тебя ещё до первого выстрела.
recall-injury-2 = Ещё в мирное время ты попал{ g-a } в руки врачей.
recall-injury-3 = Перед войной ты надолго { $g ->
    [female] слегла
   *[male] слёг
}.
    .assumes = !dead
recall-injury-4 = Твоему телу досталось и без всякой войны.
recall-injury-5 = Один несчастный день стоил тебе здоровья.
recall-injury-6 = Последний мирный год отнял у тебя немало здоровья.

recall-upheaval-1 = Страшное ты узнал{ g-a } ещё в мирное время.
recall-upheaval-2 = Первая беда случилась рядом с тобой задолго до фронта.
recall-upheaval-3 = Один день перед войной выбил тебя из колеи.
recall-upheaval-4 = Войны ещё не было, а потрясение тебе уже выпало.
recall-upheaval-5 = Тебе довелось пережить то, к чему нельзя подготовиться.
recall-upheaval-6 = Беда прошла рядом с тобой ещё в мирные дни.

recall-bad-streak-1 = Перед войной у тебя пошла чёрная полоса.
recall-bad-streak-2 = Перед самой войной тебе крупно не повезло.
recall-bad-streak-3 = Деньги стали уходить от тебя быстрее, чем приходили.
recall-bad-streak-4 = Последний мирный год ввёл тебя в убыток.
recall-bad-streak-5 = Потом удача отвернулась, и это ударило по карману.
recall-bad-streak-6 = С деньгами у тебя случилась беда.

recall-heartbreak-1 = В последний мирный год тебе разбили сердце.
recall-heartbreak-2 = Незадолго до войны с тобой обошлись жестоко.
recall-heartbreak-3 = Первую рану тебе нанесли без всякого оружия.
recall-heartbreak-4 = Один человек сделал тебе очень больно.
recall-heartbreak-5 = Перед войной у тебя была история, которая плохо кончилась.
recall-heartbreak-6 = Тебе досталось от того, от кого удара не ждут.

recall-routine-1 = Последний мирный год прошёл у тебя без происшествий.
recall-routine-2 = Ничего особенного с тобой не случилось.
recall-routine-3 = Твои дни были похожи один на другой.
recall-routine-4 = Судьба тебя пока не замечала.
recall-routine-5 = Новостей у тебя не было — ни хороших, ни плохих.
recall-routine-6 = Будни шли у тебя своим чередом.
recall-routine-7 = До самой войны у тебя всё оставалось по-старому.
recall-routine-8 = Год выдался у тебя такой, что и рассказать нечего.

recall-kind-people-1 = В трудную минуту тебе встретились добрые люди.
recall-kind-people-2 = Однажды тебя выручили, ничего не попросив взамен.
recall-kind-people-3 = Тебе повезло на людей.
recall-kind-people-4 = С тобой обошлись по-человечески, хотя никто не был обязан.
recall-kind-people-5 = Нашлось кому сделать тебе добро.
recall-kind-people-6 = Перед войной ты успел{ g-a } узнать чужую доброту.

recall-stability-1 = Жизнь у тебя шла ровно, и можно было строить планы.
recall-stability-2 = Тебе выпало спокойное время.
recall-stability-3 = Всё у тебя понемногу встало на места.
recall-stability-4 = Ты знал{ g-a }, что будет завтра, и так оно и бывало.
recall-stability-5 = Под ногами у тебя была твёрдая почва.
recall-stability-6 = Твоя жизнь вошла в колею.

recall-boom-1 = Перед самой войной дела у тебя пошли в гору.
recall-boom-2 = В последний мирный год ты стал{ g-a } вдвое богаче.
recall-boom-3 = Тебе крупно повезло с деньгами.
recall-boom-4 = Твоё состояние удвоилось.
recall-boom-5 = Деньги вдруг пошли к тебе сами.
recall-boom-6 = Напоследок мирная жизнь тебе щедро заплатила.

recall-elected-1 = Когда началась война, тебя выбрали командиром.
recall-elected-2 = Война сделала тебя командиром.
recall-elected-3 = Отряд отдали под твоё начало.
recall-elected-4 = Командовать выпало тебе.
recall-elected-5 = С первых дней войны отрядом командовал{ g-a } ты.
recall-elected-6 = На выборах командира назвали твоё имя.
recall-elected-7 = Тебе доверили людей.
recall-elected-8 = Ты принял{ g-a } отряд.

recall-succeeded-1 = Когда отряд остался без командира, командовать пришлось тебе.
recall-succeeded-2 = Посреди войны тебе досталось командование.
recall-succeeded-3 = Место командира опустело, и его занял{ g-a } ты.
recall-succeeded-4 = Отряд перешёл к тебе из чужих рук.
recall-succeeded-5 = Ты принял{ g-a } командование, когда выборов уже не устраивали.

recall-sent-others-1 = Ты командовал{ g-a } и в бой послал{ g-a } других.
recall-sent-others-2 = Список идущих на передовую составлял{ g-a } ты, и твоего имени в нём не было.
recall-sent-others-3 = Твоя война шла в штабе: ты решал{ g-a }, кому идти.
recall-sent-others-4 = Ты отправил{ g-a } отряд в бой, а сам{ g-a } остал{ g-sya } в штабе.
recall-sent-others-5 = Став командиром, ты остал{ g-sya } позади своих бойцов.
recall-sent-others-6 = Под огонь по твоему приказу отправляли других.

recall-careful-1 = На передовой ты воевал{ g-a } осторожно.
recall-careful-2 = Воевать тебе пришлось, но под пули ты не лез{ g-la }.
recall-careful-3 = В бою ты держал{ g-sya } укрытий.
recall-careful-4 = Ты по{ g-went } в бой и зря не рисковал{ g-a }.
recall-careful-5 = На фронте ты делал{ g-a } что приказано, и не больше.
recall-careful-6 = Под огнём ты не поднимал{ g-a } головы без нужды.
recall-careful-7 = Подвигов ты в том бою не искал{ g-a }.
recall-careful-8 = Ты воевал{ g-a } с оглядкой.
recall-careful-9 = В атаку ты { g-went } не в первом ряду.
recall-careful-10 = Каждый шаг на передовой ты делал{ g-a }, осмотревшись.
recall-careful-11 = В бою ты { $g ->
    [female] берегла
   *[male] берёг
} себя, насколько там это возможно.
recall-careful-12 = Вперёд других ты на фронте не совал{ g-sya }.

recall-heroic-1 = Ты воевал{ g-a } так, будто пули летят в других.
recall-heroic-2 = Там, где можно было переждать, ты { g-went } вперёд.
recall-heroic-3 = В бою ты себя не щадил{ g-a }.
recall-heroic-4 = На передовой ты { g-went } впереди всех.
recall-heroic-5 = Ты воевал{ g-a } там, где было жарче всего.
recall-heroic-6 = Под огнём ты поднимал{ g-sya } раньше других.
recall-heroic-7 = В том бою ты рисковал{ g-a } больше, чем требовал приказ.
recall-heroic-8 = Ты по{ g-went } в бой в полный рост.
recall-heroic-9 = Укрытий ты на фронте не искал{ g-a }.
recall-heroic-10 = Ты лез{ g-la } в самое пекло.
recall-heroic-11 = В том бою ты не слушал{ g-a } тех, кто кричал «ложись».
recall-heroic-12 = Ты драл{ g-sya } без оглядки.
recall-heroic-13 = Самое опасное место в бою было твоим.
recall-heroic-14 = Ты рвал{ g-sya } вперёд, когда другие залегли.
recall-heroic-15 = Даже в штрафбате ты оказал{ g-sya } впереди всех.
    .assumes = penal

recall-caught-1 = Получив приказ идти в бой, ты бежал{ g-a }, но тебя поймали.
recall-caught-2 = От фронта ты пытал{ g-sya } уйти и попал{ g-a } под трибунал.
recall-caught-3 = Твой побег не удался.
recall-caught-4 = Ты оставил{ g-a } часть, но далеко не у{ g-went }.
recall-caught-5 = Тебя взяли при попытке бежать.
recall-caught-6 = Вместо передовой ты оказал{ g-sya } под арестом за побег.
recall-caught-7 = Ты бежал{ g-a }, и тебя вернули под конвоем.
recall-caught-8 = Уйти от войны тебе не дали: задержали свои.

recall-deserted-1 = Получив приказ идти в бой, ты бежал{ g-a } в тыл.
recall-deserted-2 = До передовой ты не доехал{ g-a }: побег удался.
recall-deserted-3 = Ты дезертировал{ g-a }, и тебя не нашли.
recall-deserted-4 = В бой пошли без тебя: ты сбежал{ g-a }.
recall-deserted-5 = Ты оставил{ g-a } часть и добрал{ g-sya } до тыла.
recall-deserted-6 = На перекличке перед боем тебя недосчитались.
recall-deserted-7 = Ты у{ g-went } от фронта, и тебе повезло.
recall-deserted-8 = Твоё имя было в списке бойцов, но на передовой тебя не дождались.

recall-bribed-1 = От передовой ты откупил{ g-sya }.
recall-bribed-2 = Место в тылу ты купил{ g-a } за деньги.
recall-bribed-3 = Тебя послали в бой, но ты заплатил{ g-a } кому надо.
recall-bribed-4 = Между тобой и фронтом легла взятка.
recall-bribed-5 = Дорога в тыл имела цену, и ты её заплатил{ g-a }.
recall-bribed-6 = За деньги твоё имя исчезло из списка бойцов.
recall-bribed-7 = Ты дал{ g-a } взятку, и воевать ушли другие.
recall-bribed-8 = Приказ идти в бой удалось отменить: ты заплатил{ g-a }.

recall-defected-1 = Ты сам{ g-a } по{ g-went } к противнику с поднятыми руками.
recall-defected-2 = В день боя ты был{ g-a } уже на той стороне, под замком.
recall-defected-3 = Ты бежал{ g-a } не в тыл, а через фронт.
recall-defected-4 = Вместо боя ты у{ g-went } к врагу.
recall-defected-5 = Линию фронта ты пере{ g-went } по своей воле.
recall-defected-6 = Ты сам{ g-a } сдал{ g-sya } противнику.
recall-defected-7 = Ты перебежал{ g-a } на ту сторону, и там тебя взяли под стражу.
recall-defected-8 = В плен ты при{ g-went } своими ногами.
recall-defected-9 = Боя ты ждать не стал{ g-a } и { $g ->
    [female] вышла
    [many] вышли
   *[male] вышел
} к чужим окопам.

recall-sentenced-camp-1 = За попытку побега { $other } отправил{ o-a } тебя в лагерь.
recall-sentenced-camp-2 = Ты бежал{ g-a }, попал{ g-sya } и получил{ g-a } от { GEN($other) } лагерный срок.
recall-sentenced-camp-3 = Побег не удался, и { $other } приговорил{ o-a } тебя к лагерю.
recall-sentenced-camp-4 = Тебя поймали при побеге; лагерь тебе назначил{ o-a } { $other }.
recall-sentenced-camp-5 = Войну ты просидел{ g-a } за побег в лагере — по приговору { GEN($other) }.
    .assumes = !gone
recall-sentenced-camp-6 = За дезертирство тебя судил{ o-a } { $other }, и вышел лагерь.

recall-penal-1 = Побег не удался, и тебя отправили в штрафбат.
recall-penal-2 = Ты бежал{ g-a } от боя, а попал{ g-a } в тот же бой, только штрафником.
recall-penal-3 = За попытку побега { $other } отправил{ o-a } тебя в штрафбат.
recall-penal-4 = Тебя поймали при побеге, и { $other } вернул{ o-a } тебя на фронт штрафником.
recall-penal-5 = Трибунал дал тебе за дезертирство штрафной батальон.
recall-penal-6 = За побег ты получил{ g-a } от { GEN($other) } штрафбат.
recall-penal-7 = Твоё бегство кончилось штрафной ротой.

recall-camp-hardship-1 = Срок давался тебе тяжело.
recall-camp-hardship-2 = За проволокой война тоже до тебя добралась.
recall-camp-hardship-3 = Заключение не прошло для тебя даром.
recall-camp-hardship-4 = Своих в лагере берегли не больше, чем чужих, и тебе досталось.

recall-judged-1 = Ты судил{ g-a } { ACC($other) } за побег и оставил{ g-a } в живых.
recall-judged-2 = На трибунале { $other } получил{ o-a } от тебя наказание, но не пулю.
recall-judged-3 = За дезертирство ты наказал{ g-a } { ACC($other) }, не доводя до расстрела.
recall-judged-4 = Ты судил{ g-a } { ACC($other) } и смертного приговора не вынес{ g-la }.
recall-judged-5 = Перед твоим трибуналом стоял{ o-a } { $other }; обошлось без казни.

recall-condemned-1 = Ты приговорил{ g-a } { ACC($other) } к расстрелу, а стрелять поручил{ g-a } другому.
recall-condemned-2 = { $other } погиб{ o-la } по твоему приговору, хотя и не от твоей руки.
recall-condemned-3 = Приказ о расстреле { GEN($other) } подписал{ g-a } ты.
recall-condemned-4 = Ты велел{ g-a } расстрелять { ACC($other) }, и приказ выполнили.

recall-shot-1 = Ты расстрелял{ g-a } { ACC($other) } за побег.
recall-shot-2 = Тебе довелось стрелять в своих: так погиб{ o-la } { $other }.
recall-shot-3 = Ты своей рукой казнил{ g-a } { ACC($other) } за дезертирство.
recall-shot-4 = { $other } бежал{ o-a } от фронта и погиб{ o-la } от твоей руки.
recall-shot-5 = После трибунала в { ACC($other) } стрелял{ g-a } ты.
recall-shot-6 = За дезертирство { $other } получил{ o-a } пулю, и пуля была твоя.

recall-would-not-shoot-1 = Тебе велели расстрелять { ACC($other) }, и ты отказал{ g-sya }.
recall-would-not-shoot-2 = { $other } стоял{ o-a } у стены, но стрелять ты не стал{ g-a }.
recall-would-not-shoot-3 = На приказ казнить { ACC($other) } ты ответил{ g-a } «нет».
recall-would-not-shoot-4 = Исполнять приговор { DAT($other) } ты не взял{ g-sya }.

recall-not-shot-by-1 = { $other } получил{ o-a } приказ расстрелять тебя — и не выстрелил{ o-a }.
recall-not-shot-by-2 = Стрелять в тебя поручили { DAT($other) } и услышали отказ.
recall-not-shot-by-3 = { $other } отказал{ o-sya } исполнить твой смертный приговор.
recall-not-shot-by-4 = Тебя уже поставили к стене, но { $other } стрелять не стал{ o-a }.

recall-captured-1 = Бой кончился для тебя пленом.
recall-captured-2 = Из боя тебя увели под конвоем.
recall-captured-3 = Ты попал{ g-a } в плен.
recall-captured-4 = К своим ты из боя не { $g ->
    [female] вышла
    [many] вышли
   *[male] вышел
}: тебя взяли.
recall-captured-5 = Противник захватил тебя живьём.
recall-captured-6 = Оружие у тебя отобрали чужие солдаты.
recall-captured-7 = Конец боя ты встретил{ g-a } среди пленных.
recall-captured-8 = С поля ты у{ g-went } с поднятыми руками.

recall-crawled-out-1 = Из-под огня ты выбрал{ g-sya } без всякой помощи.
recall-crawled-out-2 = Тебя прижали огнём, никто не пришёл, и всё же обошлось.
recall-crawled-out-3 = Из-под огня тебя никто не вытащил, и ты справил{ g-sya } сам{ g-a }.

recall-wounded-by-1 = В том бою тебя ранил{ o-a } { $other }.
recall-wounded-by-2 = Не обошлось без раны: в тебя попал{ o-a } { $other }.
recall-wounded-by-3 = Ты получил{ g-a } пулю от { GEN($other) }.
recall-wounded-by-4 = Твоя рана — дело рук { GEN($other) }.
recall-wounded-by-5 = С той стороны тебя достал{ o-a } { $other }.
recall-wounded-by-6 = Выстрел { GEN($other) } уложил тебя на носилки.
recall-wounded-by-7 = Ранил{ o-a } тебя в той перестрелке { $other }.
recall-wounded-by-8 = Шрам с этой войны тебе оставил{ o-a } { $other }.
    .assumes = !dead

recall-wounded-1 = Тебя ранило; кто стрелял, осталось неизвестным.
recall-wounded-2 = Ты получил{ g-a } рану от солдата, которого не видел{ g-a }.
recall-wounded-3 = Чья-то пуля тебя всё-таки нашла.

recall-killed-1 = { $other } не вернул{ o-sya } из боя, и стрелял{ g-a } тогда ты.
recall-killed-2 = Ты убил{ g-a } в бою { ACC($other) }.
recall-killed-3 = От твоей руки на той стороне погиб{ o-la } { $other }.
recall-killed-4 = Твой выстрел стоил жизни { DAT($other) }.
recall-killed-5 = В смерти { GEN($other) } повинна твоя пуля.
recall-killed-6 = Противник недосчитался { GEN($other) } после твоих выстрелов.
recall-killed-7 = На твоём счету — гибель { GEN($other) }.
recall-killed-8 = Ты стрелял{ g-a }, и { GEN($other) } не стало.

recall-wounder-1 = Ты ранил{ g-a } { ACC($other) }.
recall-wounder-2 = { $other } получил{ o-a } от тебя пулю.
recall-wounder-3 = Не все твои выстрелы ушли мимо: досталось { DAT($other) }.
recall-wounder-4 = На той стороне от твоего огня пострадал{ o-a } { $other }.
recall-wounder-5 = Рана { GEN($other) } — от твоего выстрела.
recall-wounder-6 = Ты задел{ g-a } в перестрелке { ACC($other) }.

recall-saved-1 = { $other } звал{ o-a } на помощь, и ты по{ g-went } под огонь.
recall-saved-2 = Ты вытащил{ g-a } { ACC($other) } из-под огня.
recall-saved-3 = Ты вернул{ g-sya } под пули за { INS($other) }.
recall-saved-4 = Когда в беду попал{ o-a } { $other }, на выручку по{ g-went } ты.
recall-saved-5 = Ты спас{ g-la } { ACC($other) }, подставив себя.
recall-saved-6 = На зов { GEN($other) } ты { $g ->
    [female] вышла
    [many] вышли
   *[male] вышел
} из укрытия.

recall-saved-by-1 = Когда ты попал{ g-a } под огонь, за тобой при{ o-went } { $other }.
recall-saved-by-2 = Из-под огня тебя вытащил{ o-a } { $other }.
recall-saved-by-3 = Ты позвал{ g-a } на помощь, и { $other } отозвал{ o-sya }.
recall-saved-by-4 = { $other } полез{ o-la } за тобой под пули.
recall-saved-by-5 = В самую скверную минуту боя тебя спас{ o-la } { $other }.
recall-saved-by-6 = Ради тебя { $other } { $o ->
    [female] вышла
    [many] вышли
   *[male] вышел
} из укрытия.
recall-saved-by-7 = Тебя выручил{ o-a } под обстрелом { $other }.
recall-saved-by-8 = Из той ловушки ты выбрал{ g-sya } благодаря { DAT($other) }.

recall-forsook-1 = { $other } звал{ o-a } на помощь, и ты ответил{ g-a } «нет».
recall-forsook-2 = Когда { $other } звал{ o-a } из-под огня, ты остал{ g-sya } в укрытии.
recall-forsook-3 = Идти под пули за { INS($other) } ты отказал{ g-sya }.
recall-forsook-4 = Ты слышал{ g-a } зов { GEN($other) } и не по{ g-went }.
recall-forsook-5 = { $other } просил{ o-a } тебя о помощи в бою и получил{ o-a } отказ.
recall-forsook-6 = Вытаскивать { ACC($other) } ты не стал{ g-a }.

recall-forsaken-by-1 = Ты звал{ g-a } на помощь, но { $other } не по{ o-went }.
recall-forsaken-by-2 = { $other } слышал{ o-a }, как ты зовёшь из-под огня, и отказал{ o-sya } идти.
recall-forsaken-by-3 = Под огнём ты услышал{ g-a } от { GEN($other) } «нет».
recall-forsaken-by-4 = На твой зов { $other } ответил{ o-a } отказом.
recall-forsaken-by-5 = Вытаскивать тебя { $other } не стал{ o-a }.
recall-forsaken-by-6 = Ты просил{ g-a } { ACC($other) } о помощи, и напрасно.
recall-forsaken-by-7 = Пока тебя прижимали огнём, { $other } оставал{ o-sya } в укрытии.
recall-forsaken-by-8 = Идти за тобой под пули { $other } не согласил{ o-sya }.

recall-exhausted-1 = В тылу ты узнал{ g-a }, что такое жить на износ.
recall-exhausted-2 = Тыл вымотал тебя до предела.
recall-exhausted-3 = Вдали от фронта война брала тебя измором.
recall-exhausted-4 = В тылу тебе не хватало всего сразу.
recall-exhausted-5 = Тыловые месяцы дались тебе дорого.
recall-exhausted-6 = В тебя не стреляли, но силы кончались и без этого.
recall-exhausted-7 = Война в тылу выжала из тебя всё, что могла.

recall-broken-1 = В тылу ты видел{ g-a } такое, о чём не писали в сводках.
recall-broken-2 = Самое страшное ты узнал{ g-a } не на фронте, а в тылу.
recall-broken-3 = Война показала тебе свою изнанку.
recall-broken-4 = Один тыловой день обошёлся тебе дороже всех остальных.
recall-broken-5 = До фронта было далеко, но страшного тебе хватило и в тылу.
recall-broken-6 = В тылу тебе выпало пережить то, к чему не готовят.
recall-broken-7 = Тыл не уберёг тебя от зрелища войны.

recall-ruined-1 = В тылу ты лишил{ g-sya } многого из нажитого.
recall-ruined-2 = Война добралась до твоего имущества.
recall-ruined-3 = Вдали от фронта ты расплачивал{ g-sya } за войну своим добром.
recall-ruined-4 = В тылу ты заметно обеднел{ g-a }.
recall-ruined-5 = В тылу война взяла с тебя вещами.
recall-ruined-6 = За войну у тебя сильно убыло добра.
recall-ruined-7 = Твои потери в тылу считались в деньгах.
recall-ruined-8 = Тыловая жизнь ударила тебя по карману.

recall-safe-1 = В тылу беда обошла тебя стороной.
recall-safe-2 = Войну ты переждал{ g-a } в тылу.
recall-safe-3 = Фронт до тебя не дошёл.
recall-safe-4 = Ты оставал{ g-sya } в тылу, и тебя не задело.
recall-safe-5 = Бои шли без тебя и далеко от тебя.
recall-safe-6 = В тылу тебе повезло: ничего не случилось.
recall-safe-7 = Ни одна бомба этой войны в твой дом не попала.
    .assumes = !convict
recall-safe-8 = О боях ты знал{ g-a } из сводок.
recall-safe-9 = Тыл тебя уберёг.
recall-safe-10 = Твоя война прошла без единой царапины.

recall-spared-by-1 = { $other } мог{ o-la } сделать с тобой что угодно — и отпустил{ o-a } домой.
recall-spared-by-2 = Из плена тебя отпустил{ o-a } { $other }.
recall-spared-by-3 = Свободу тебе вернул{ o-a } { $other }.
recall-spared-by-4 = По слову { GEN($other) } тебя выпустили к своим.
recall-spared-by-5 = Твою судьбу решал{ o-a } { $other }, и решение было: отпустить.
recall-spared-by-6 = Ты { $g ->
    [female] вышла
    [many] вышли
   *[male] вышел
} из плена по приказу { GEN($other) }.

recall-spared-1 = Ты отпустил{ g-a } { ACC($other) } из плена.
recall-spared-2 = { $other } вернул{ o-sya } к своим, потому что так решил{ g-a } ты.
recall-spared-3 = Ты мог{ g-la } оставить { ACC($other) } в плену, но отправил{ g-a } домой.
recall-spared-4 = По твоему приказу { $other } получил{ o-a } свободу.
recall-spared-5 = Пленных судил{ g-a } ты, и { DAT($other) } выпало идти домой.

recall-interner-1 = Ты отправил{ g-a } { ACC($other) } в лагерь для пленных.
recall-interner-2 = { $other } попал{ o-a } за проволоку по твоему решению.
recall-interner-3 = Пленных судил{ g-a } ты, и { DAT($other) } достался лагерь.
recall-interner-4 = Домой ты { ACC($other) } не отпустил{ g-a }: назначил{ g-a } лагерь.
recall-interner-5 = По твоему приказу { ACC($other) } увезли к остальным пленным.

recall-recruited-1 = Ты склонил{ g-a } { ACC($other) } перейти на вашу сторону.
recall-recruited-2 = { $other } принял{ o-a } в плену твоё предложение и сменил{ o-a } сторону.
recall-recruited-3 = После разговора с тобой { $other } стал{ o-a } работать на вас.
recall-recruited-4 = Ты завербовал{ g-a } { ACC($other) }.

recall-interned-1 = Потом был лагерь для пленных.
recall-interned-2 = Дальше были проволока, барак и номер вместо имени.
recall-interned-3 = { $other } отправил{ o-a } тебя в лагерь для пленных.
recall-interned-4 = Тебя держали за чужой проволокой.
recall-interned-5 = Лагерь тебе назначил{ o-a } { $other }.
recall-interned-6 = В чужом лагере тебя пересчитывали утром и вечером.
recall-interned-7 = По решению { GEN($other) } ты оказал{ g-sya } в бараке для пленных.
recall-interned-8 = Домой тебя не отпустили: отвезли в лагерь.

recall-turned-1 = В плену ты принял{ g-a } условия { GEN($other) }.
recall-turned-2 = Тебе предложили служить противнику, и ты не отказал{ g-sya }.
recall-turned-3 = После разговора { WITH($other) } ты сменил{ g-a } сторону.
recall-turned-4 = Вчерашние враги записали тебя в свои.
recall-turned-5 = { $other } предложил{ o-a } тебе сменить сторону, и ты согласил{ g-sya }.
recall-turned-6 = Ты стал{ g-a } работать на тех, кого вчера называли врагами.
recall-turned-7 = Войну ты заканчивал{ g-a } в чужой форме.
recall-turned-8 = На предложение { GEN($other) } о сотрудничестве ты ответил{ g-a } «да».
recall-turned-9 = Из плена ты { $g ->
    [female] вышла
    [many] вышли
   *[male] вышел
} уже на другой стороне.

recall-stood-firm-1 = { $other } предлагал{ o-a } тебе сменить сторону, но ты отказал{ g-sya }.
recall-stood-firm-2 = Сотрудничать с противником ты не стал{ g-a }.
recall-stood-firm-3 = Согласия на измену от тебя не добились.
recall-stood-firm-4 = Ты выслушал{ g-a } условия { GEN($other) } и сказал{ g-a } «нет».
recall-stood-firm-5 = Тебе грозили, но служить противнику ты не согласил{ g-sya }.

recall-executioner-1 = { $other } погиб{ o-la } в плену, и среди стрелявших был{ g-a } ты.
recall-executioner-2 = Ты участвовал{ g-a } в казни { GEN($other) }.
recall-executioner-3 = Когда казнили { ACC($other) }, ты тоже стрелял{ g-a }.
recall-executioner-4 = Плен для { GEN($other) } кончился расстрелом, и ты в нём участвовал{ g-a }.
recall-executioner-5 = В расстрельном строю перед { INS($other) } стоял{ g-a } и ты.
recall-executioner-6 = Ты поднял{ g-a } оружие на { ACC($other) } уже после боя, на казни.
recall-executioner-7 = Казнь { GEN($other) } не обошлась без тебя.
recall-executioner-8 = На казни { GEN($other) } прозвучал и твой выстрел.

recall-abstained-1 = Стрелять в пленных ты не стал{ g-a }.
recall-abstained-2 = В казни { GEN($other) } ты не участвовал{ g-a }.
recall-abstained-3 = Когда расстреливали { ACC($other) }, тебя в строю не было.
recall-abstained-4 = Пленных казнили без тебя.
recall-abstained-5 = В расстрельную команду ты не по{ g-went }.

recall-debt-1 = За казнь тебе пришлось платить уже в мирное время.
recall-debt-2 = Расстрелянные не остались для тебя на войне.
recall-debt-3 = Тот залп догнал тебя после перемирия.
recall-debt-4 = Счёт за казнь пришёл к тебе с опозданием.
recall-debt-5 = Участие в расстреле сказалось на тебе только теперь.
recall-debt-6 = Война кончилась, а та казнь для тебя — нет.

recall-met-1 = Однажды тебе встретил{ o-sya } { $other } — с той стороны.
recall-met-2 = Ты столкнул{ g-sya } { WITH($other) }, из бывших врагов.
recall-met-3 = Уже после войны тебе встретил{ o-sya } { $other }, вчерашний противник.
recall-met-4 = Ты встретил{ g-a } { ACC($other) }; войну вы закончили на разных сторонах.
recall-met-5 = Бывший враг оказался от тебя в двух шагах, и это был{ o-a } { $other }.
recall-met-6 = Случай поставил тебя лицом к лицу { WITH($other) }, с той стороны фронта.
recall-met-7 = Фронта между вами уже не было, когда ты увидел{ g-a } { ACC($other) }.
recall-met-8 = Война напомнила о себе встречей { WITH($other) }.

recall-met-stranger-1 = Ты встретил{ g-a } одного из тех, с кем вы воевали.
recall-met-stranger-2 = Бывший враг оказался совсем рядом, и ваши пути пересеклись.
recall-met-stranger-3 = Мирная жизнь поставила тебя лицом к лицу с чужим солдатом.
recall-met-stranger-4 = Имени того человека ты не знаешь, знаешь только, за кого он воевал.
recall-met-stranger-5 = Война вернулась к тебе в лице незнакомца с той стороны.
recall-met-stranger-6 = Однажды тебе встретился человек с той стороны.
recall-met-stranger-7 = Ты столкнул{ g-sya } с бывшим врагом, чьего имени не знал{ g-a }.
recall-met-stranger-8 = Случай свёл тебя с незнакомцем, воевавшим против вас.

recall-met-by-1 = После войны на тебя наткнул{ o-sya } { $other }, из бывших врагов.
recall-met-by-2 = Тебя узнал{ o-a } { $other }, с той стороны фронта.
recall-met-by-3 = В мирный день перед тобой остановил{ o-sya } { $other }, из тех, с кем вы воевали.
recall-met-by-4 = Кто-то долго смотрел на тебя: это был{ o-a } { $other }, с той стороны.
recall-met-by-5 = На твоём пути оказал{ o-sya } { $other }, из вчерашних противников.
recall-met-by-6 = Первым из прошлого объявился враг: тебя заметил{ o-a } { $other }.
recall-met-by-7 = Разминуться { WITH($other) } не вышло, хотя война уже кончилась.

recall-past-spared-1 = Это { $other } когда-то отпустил{ o-a } тебя из плена.
recall-past-spared-2 = Свободой ты был{ g-a } обязан{ g-a } именно этому человеку.
recall-past-spared-3 = В прошлый раз вы виделись, когда тебя отпускали из плена.

recall-past-sentenced-1 = Это { $other } когда-то вынес{ o-la } тебе приговор.
recall-past-sentenced-2 = В войну этот человек решал твою судьбу.
recall-past-sentenced-3 = В прошлый раз ты стоял{ g-a } перед этим человеком под конвоем.

recall-past-wounded-1 = Это { $other } ранил{ o-a } тебя в том бою.
recall-past-wounded-2 = Твою рану тебе оставил именно этот человек.
recall-past-wounded-3 = В прошлый раз этот человек стрелял в тебя и попал.

recall-past-bereaved-1 = Это { $other } отнял{ o-a } у тебя близкого человека.
recall-past-bereaved-2 = От этой самой руки погиб близкий тебе человек.
recall-past-bereaved-3 = Одной из своих потерь ты обязан{ g-a } именно { DAT($other) }.

recall-past-sparer-1 = Когда-то ты отпустил{ g-a } этого человека из плена.
recall-past-sparer-2 = Домой с войны { $other } вернул{ o-sya } по твоему приказу.
recall-past-sparer-3 = В прошлый раз ты решал{ g-a } судьбу этого человека и отпустил{ g-a }.

recall-past-judge-1 = Когда-то ты вынес{ g-la } этому человеку приговор.
recall-past-judge-2 = В войну судьбу { GEN($other) } решал{ g-a } ты.
recall-past-judge-3 = В прошлый раз этого человека приводили к тебе под конвоем.

recall-past-wounder-1 = В том бою ты ранил{ g-a } именно этого человека.
recall-past-wounder-2 = Это твою пулю { $other } получил{ o-a } на войне.
recall-past-wounder-3 = В прошлый раз ты видел{ g-a } этого человека через прицел.

recall-past-gifted-1 = Когда-то этот человек помог тебе деньгами.
recall-past-gifted-2 = А ведь было время, когда { $other } выручал{ o-a } тебя.

recall-past-giver-1 = Когда-то ты выручил{ g-a } этого человека деньгами.
recall-past-giver-2 = А ведь было время, когда ты делил{ g-sya } { WITH($other) } своим.

recall-past-compatriots-1 = Начинали вы войну на одной стороне.
recall-past-compatriots-2 = Когда-то вы считались своими.
recall-past-compatriots-3 = Родом вы с одной стороны.

recall-murdered-1 = Живым от тебя этот человек не ушёл.
recall-murdered-2 = Эта встреча кончилась убийством, и убил{ g-a } ты.
recall-murdered-3 = Войны уже не было, а ты убил{ g-a } врага.
recall-murdered-4 = Разойтись вам не удалось: ты совершил{ g-a } убийство.
recall-murdered-5 = Этой встречи твой бывший враг не пережил.

recall-memories-1 = Война возвращалась, и ты проживал{ g-a } её заново.
recall-memories-2 = Воспоминания настигли тебя, когда всё давно стихло.
recall-memories-3 = Память о войне тебя не отпустила.
recall-memories-4 = Прошлое стало приходить к тебе без спроса.
recall-memories-5 = Оказалось, что ты помнишь всё.
recall-memories-6 = Мир давно подписали, а у тебя в голове ещё шла война.
recall-memories-7 = Военные годы нахлынули на тебя разом.
recall-memories-8 = Хватило мелочи, чтобы ты снова оказал{ g-sya } на войне.

recall-old-wounds-1 = Потом война напомнила о себе болезнью.
recall-old-wounds-2 = Твоё тело помнило войну и со временем предъявило счёт.
recall-old-wounds-3 = Здоровье, потраченное в войну, к тебе не вернулось.
recall-old-wounds-4 = Военные годы сказались на твоём здоровье не сразу.
recall-old-wounds-5 = Уже в мирное время ты стал{ g-a } сдавать.
recall-old-wounds-6 = То, что в войну удавалось перетерпеть, теперь тебя свалило.
recall-old-wounds-7 = Война ударила по твоему здоровью уже после мира.
recall-old-wounds-8 = Старые хвори взялись за тебя всерьёз.

recall-hard-times-1 = Мирные годы оказались для тебя скудными.
recall-hard-times-2 = Потом настали трудные времена, и денег у тебя убыло.
recall-hard-times-3 = Мир обошёлся тебе дороже, чем можно было подумать.
recall-hard-times-4 = Послевоенное безденежье добралось и до тебя.
recall-hard-times-5 = Стрелять перестали, а жить тебе стало не легче.
recall-hard-times-6 = После войны твои дела пошли под гору.
recall-hard-times-7 = В мирное время ты терпел{ g-a } убытки не хуже военных.
recall-hard-times-8 = Разруха залезла и в твой карман.

recall-new-life-1 = У тебя началась новая жизнь.
recall-new-life-2 = Тебе удалось начать сначала.
recall-new-life-3 = Война понемногу стала для тебя прошлым.
recall-new-life-4 = Ты заново научил{ g-sya } жить без сводок.
recall-new-life-5 = Настал день, когда мир наступил и для тебя.
recall-new-life-6 = Твоя жизнь пошла дальше.
recall-new-life-7 = Ты перевернул{ g-a } эту страницу.
recall-new-life-8 = У тебя снова появилось «потом».

## How a character leaves play. Whoever killed them is named here, and in no moment before it.

recall-exit-starved-1 = Жить стало не на что, и ты умер{ g-la } от голода и холода.
recall-exit-starved-2 = Деньги кончились совсем, и нужды ты не пережил{ g-a }.
recall-exit-starved-3 = Тебя убила нищета.
recall-exit-starved-4 = Ты умер{ g-la }, когда не осталось ни еды, ни тепла.
recall-exit-starved-5 = Без гроша ты прожил{ g-a } недолго.
recall-exit-starved-6 = Голод и холод довели дело до конца: тебя не стало.
recall-exit-starved-7 = Платить за хлеб тебе стало нечем, и это оказалось смертельно.
recall-exit-starved-8 = Ты умер{ g-la } в полной нужде.

recall-exit-succumbed-1 = Твоё тело не выдержало, и ты умер{ g-la }.
recall-exit-succumbed-2 = Здоровья у тебя не осталось, и жизнь кончилась вместе с ним.
recall-exit-succumbed-3 = Ты { $g ->
    [female] слегла
   *[male] слёг
} и больше не встал{ g-a }.
recall-exit-succumbed-4 = Выходить тебя не смогли.
recall-exit-succumbed-5 = Сил у тебя не осталось, и ты умер{ g-la }.
recall-exit-succumbed-6 = Ты умер{ g-la }: слишком многое пришлось вынести одному телу.
recall-exit-succumbed-7 = Твоё сердце остановилось.
recall-exit-succumbed-8 = Поправиться тебе было уже не суждено.

recall-exit-wounds-by-1 = { $other } попал{ o-a } в тебя, и перевязка уже не помогла.
recall-exit-wounds-by-2 = Смертельно ранил{ o-a } тебя в том бою { $other }.
recall-exit-wounds-by-3 = Тебя ранил{ o-a } { $other }, и от этой раны ты умер{ g-la }.
recall-exit-wounds-by-4 = Рана, которую оставил{ o-a } тебе { $other }, оказалась смертельной.
recall-exit-wounds-by-5 = Пуля { GEN($other) } убила тебя не сразу.
recall-exit-wounds-by-6 = После выстрела { GEN($other) } тебя уже не выходили.
recall-exit-wounds-by-7 = Ты умер{ g-la } от раны, полученной от { GEN($other) }.

recall-exit-wounds-1 = Ты умер{ g-la } от раны, так и не узнав, кто стрелял.
recall-exit-wounds-2 = Чья-то пуля ранила тебя смертельно.
recall-exit-wounds-3 = Рана от безымянного солдата свела тебя в могилу.

recall-exit-camp-1 = Из лагеря ты уже не { $g ->
    [female] вышла
    [many] вышли
   *[male] вышел
}.
recall-exit-camp-2 = Плена ты не пережил{ g-a }.
recall-exit-camp-3 = Ты умер{ g-la } за проволокой, не дождавшись мира.
recall-exit-camp-4 = Когда пленных распускали по домам, тебя среди живых не было.

recall-exit-mad-1 = Твой рассудок этого не выдержал.
recall-exit-mad-2 = Ты со{ g-went } с ума.
recall-exit-mad-3 = Потом разум тебе отказал.
recall-exit-mad-4 = Дальше у тебя начинается безумие.
recall-exit-mad-5 = С какого-то дня ты перестал{ g-a } понимать, где находишься.
recall-exit-mad-6 = Жизнь тебе оставили, а рассудок — нет.
recall-exit-mad-7 = Всего этого оказалось слишком много, и твой рассудок помутился.
recall-exit-mad-8 = Ты лишил{ g-sya } рассудка.
recall-exit-mad-9 = Ты повредил{ g-sya } в уме и видишь теперь не то, что остальные.
recall-exit-mad-10 = Кончилось тем, что тебя признали { $g ->
    [female] безумной
   *[male] безумным
}.

recall-exit-unfeeling-1 = Чужая боль перестала до тебя доходить, и ты стал{ g-a } изгоем.
recall-exit-unfeeling-2 = Сочувствия в тебе не осталось, и люди отвернулись.
recall-exit-unfeeling-3 = Ты очерствел{ g-a } настолько, что места среди людей тебе не нашлось.
recall-exit-unfeeling-4 = Люди стали тебе чужими, а ты — им.
recall-exit-unfeeling-5 = Кончилось тем, что перед тобой закрылись все двери.
recall-exit-unfeeling-6 = Ты оказал{ g-sya } вне общества.
recall-exit-unfeeling-7 = Ты стал{ g-a } изгоем: теперь тебя обходят стороной.
recall-exit-unfeeling-8 = Последняя нить между тобой и людьми оборвалась: ты изгой.

recall-exit-imprisoned-1 = Дальше у тебя — суд и тюрьма.
recall-exit-imprisoned-2 = В мирное время за это сажают, и тебя посадили.
recall-exit-imprisoned-3 = Войной этого уже было не оправдать: ты сел{ g-a } в тюрьму.
recall-exit-imprisoned-4 = Тебя осудили как убийцу.
recall-exit-imprisoned-5 = Теперь твой адрес — тюрьма.

recall-exit-shot-1 = Тебя расстрелял{ o-a } { $other }.
recall-exit-shot-2 = Приговор был смертный, и исполнил{ o-a } его { $other }.
recall-exit-shot-3 = После трибунала ты погиб{ g-la } от руки { GEN($other) }.
recall-exit-shot-4 = Тебя поставили к стене; стрелял{ o-a } { $other }.
recall-exit-shot-5 = Ты погиб{ g-la } от рук своих: стрелял{ o-a } { $other }.
recall-exit-shot-6 = За побег тебя казнил{ o-a } { $other }.
recall-exit-shot-7 = Дезертирам полагался расстрел, и тебя застрелил{ o-a } { $other }.
recall-exit-shot-8 = Последним человеком, которого ты видел{ g-a }, был{ o-a } { $other } с оружием в руках.

recall-exit-killed-by-1 = Тебя убил{ o-a } { $other }.
recall-exit-killed-by-2 = С той стороны в тебя целил{ o-sya } { $other } — и не промахнул{ o-sya }.
recall-exit-killed-by-3 = Ты погиб{ g-la } от пули { GEN($other) }.
recall-exit-killed-by-4 = Твою жизнь оборвал выстрел { GEN($other) }.
recall-exit-killed-by-5 = Из боя ты не вернул{ g-sya }: в тебя попал{ o-a } { $other }.
recall-exit-killed-by-6 = Ты пал{ g-a } в том бою от руки { GEN($other) }.
recall-exit-killed-by-7 = { $other } выстрелил{ o-a }, и для тебя всё кончилось.
recall-exit-killed-by-8 = Там, на поле, тебя и застрелил{ o-a } { $other }.
recall-exit-killed-by-9 = Конца боя ты не увидел{ g-a } из-за выстрела { GEN($other) }.
recall-exit-killed-by-10 = Смерть пришла к тебе с той стороны, от { GEN($other) }.

recall-exit-killed-1 = Ты погиб{ g-la } в бою; кто стрелял, осталось неизвестным.
recall-exit-killed-2 = Тебя убил солдат, имени которого никто не знает.
recall-exit-killed-3 = Из боя ты не вернул{ g-sya }, и спросить за это не с кого.
recall-exit-killed-4 = Твою жизнь оборвала шальная пуля.

recall-exit-rear-1 = Война нашла тебя вдали от фронта и убила.
recall-exit-rear-2 = Ты погиб{ g-la } в тылу.
recall-exit-rear-3 = В бою ты не был{ g-a }, но войны не пережил{ g-a }.
recall-exit-rear-4 = Оказалось, что убивают и в тылу: тебя не стало.
recall-exit-rear-5 = До мира ты не дожил{ g-a }, хотя фронт был далеко.
recall-exit-rear-6 = Тебя внесли в список погибших в тылу.

recall-exit-executed-1 = Тебя казнили в плену.
recall-exit-executed-2 = Плен кончился для тебя расстрелом.

recall-exit-executed-by-1 = Тебя казнили; стрелял{ o-a } { $other }.
recall-exit-executed-by-2 = Приговором стала казнь, и исполнил{ o-a } её { $other }.
recall-exit-executed-by-3 = В плену тебя расстрелял{ o-a } { $other }.
recall-exit-executed-by-4 = Ты погиб{ g-la } без оружия в руках, от выстрелов { GEN($other) }.
recall-exit-executed-by-5 = Домой тебя не отпустили: тебя казнил{ o-a } { $other }.
recall-exit-executed-by-6 = На твоей казни стрелял{ o-a } { $other }.
recall-exit-executed-by-7 = Плен кончился для тебя расстрелом, и в строю стоял{ o-a } { $other }.
recall-exit-executed-by-8 = Жизни тебя лишил{ o-a } { $other } — по приговору, уже после боя.

recall-exit-murdered-1 = Уже в мирное время тебя убил{ o-a } { $other }.
recall-exit-murdered-2 = Войну ты пережил{ g-a }, а встречу { WITH($other) } — нет.
recall-exit-murdered-3 = { $other } убил{ o-a } тебя, когда война уже кончилась.
recall-exit-murdered-4 = Ты погиб{ g-la } от руки { GEN($other) }, когда мир был давно подписан.
recall-exit-murdered-5 = Твоя смерть пришла с той стороны с опозданием: тебя убил{ o-a } { $other }.

recall-mourned-by-1 = { $other } остал{ o-sya } без тебя.
recall-mourned-by-2 = Для { GEN($other) } это потеря близкого человека.
recall-mourned-by-3 = Весть об этом ударила по { DAT($other) }.
    .assumes = !involved
recall-mourned-by-4 = { $other } потерял{ o-a } тебя.
recall-mourned-by-5 = Жить с этим дальше выпало { DAT($other) }.
    .assumes = !other-gone
recall-mourned-by-6 = Эта весть дошла и до { GEN($other) }.
    .assumes = !involved
recall-mourned-by-7 = Теперь { DAT($other) } придётся обходиться без тебя.
    .assumes = !other-gone
recall-mourned-by-8 = В жизни { GEN($other) } на твоём месте стало пусто.
recall-mourned-by-9 = { DAT($other) } пришлось с тобой проститься.
recall-mourned-by-10 = Эта беда стала и бедой { GEN($other) }.

recall-gone-1 = Эта часть идёт уже без тебя.
recall-gone-2 = Всё это время жизнь шла без тебя.
recall-gone-3 = Твоя история оборвалась раньше, а общая продолжается.
recall-gone-4 = У остальных жизнь шла дальше, у тебя — нет.
recall-gone-5 = В этих событиях тебя уже нет.
recall-gone-6 = Здесь о тебе только вспоминают.
recall-gone-7 = Новостей о тебе больше не приходит.
recall-gone-8 = Твоё место в этой главе пустует.
recall-gone-9 = Дальше всё решалось без тебя.
recall-gone-10 = Кости за тебя больше не бросают, но слово у тебя осталось.
recall-gone-11 = До этих дней ты не дожил{ g-a }.
    .assumes = dead
recall-gone-12 = Для тебя время остановилось раньше.
    .assumes = dead
recall-gone-13 = Войну отвоевали без тебя.
    .assumes = war
recall-gone-14 = Мирная жизнь устраивается без тебя.
    .assumes = after
recall-gone-15 = Что делается на свете, до тебя доходит плохо.
    .assumes = mad
recall-gone-16 = Люди живут своей жизнью, и тебя в неё не зовут.
    .assumes = outcast

## Questions to write from. None assumes a feeling, a motive or a family.

recall-question = <i>{ $question }</i>

recall-ask-before-1 = Как выглядит твой самый обычный день?
recall-ask-before-2 = Что лежит у тебя в карманах?
recall-ask-before-3 = Что видно из твоего окна?
recall-ask-before-4 = Какие у тебя планы на следующее лето?
recall-ask-before-5 = Где ты был{ g-a }, когда впервые заговорили о войне?
recall-ask-before-6 = Чем пахнет там, где ты живёшь?
recall-ask-before-7 = С кем ты здороваешься по утрам?
recall-ask-before-8 = Какую вещь ты всё собираешься починить?
recall-ask-before-9 = Что о тебе говорят соседи и в чём ошибаются?
recall-ask-before-10 = Как ты проводишь свободный вечер?
recall-ask-before-11 = Что ты умеешь делать лучше всех, кого знаешь?
recall-ask-before-12 = Какой дорогой ты возвращаешься домой?
recall-ask-before-13 = Что ты знаешь о людях с той стороны и от кого?
recall-ask-before-14 = Что было на столе в твой последний день рождения?
recall-ask-before-15 = Какую фотографию ты хранишь и кто её снял?
recall-ask-before-16 = Что ты возьмёшь, если на сборы дадут десять минут?
recall-ask-before-17 = Какой разговор ты откладываешь?
recall-ask-before-18 = Что тебя будит по утрам?
recall-ask-before-19 = Что изменилось на твоей улице за последний месяц?
recall-ask-before-20 = На что ты в последний раз потратил{ g-sya } без нужды?
recall-ask-before-21 = Какую станцию ловит твой приёмник?
    .assumes = last-century
recall-ask-before-22 = Какое сообщение висит у тебя без ответа?
    .assumes = our-century

recall-ask-war-1 = Где тебя застало известие о мире?
recall-ask-war-2 = Каким был для тебя первый день войны?
recall-ask-war-3 = Что ты ел{ g-a } в эти месяцы?
recall-ask-war-4 = Где тебе приходилось спать?
recall-ask-war-5 = Какая вещь прошла с тобой всю войну?
recall-ask-war-6 = Какому слуху ты поверил{ g-a }?
recall-ask-war-7 = Чему тебя научила война из того, что в мирной жизни ни к чему?
recall-ask-war-8 = Когда ты за войну смеял{ g-sya } и над чем?
recall-ask-war-9 = Чьё лицо ты запомнил{ g-a }, не узнав имени?
recall-ask-war-10 = Что ты увидел{ g-a } в зеркале в день перемирия?
recall-ask-war-11 = Какой день войны был самым тихим?
recall-ask-war-12 = Какое новое слово вошло у тебя в привычку?
recall-ask-war-13 = Что ты выменял{ g-a } за войну и на что?
recall-ask-war-14 = Что пели вокруг тебя в ту пору?
recall-ask-war-15 = Какая погода стояла в твой самый длинный день?
recall-ask-war-16 = О чём ты соврал{ g-a } за эту войну?
recall-ask-war-17 = Что стало с твоей обувью?
recall-ask-war-18 = Что ты сделаешь завтра, в первое мирное утро?
recall-ask-war-19 = С кем тебе довелось делить еду?
recall-ask-war-20 = Какую новость ты узнал{ g-a } позже всех?

recall-ask-after-1 = Что ты отвечаешь, когда спрашивают о войне?
recall-ask-after-2 = Как ты проводишь годовщину перемирия?
recall-ask-after-3 = Какая военная привычка у тебя осталась?
recall-ask-after-4 = Что ты купил{ g-a } первым делом, когда открылись магазины?
recall-ask-after-5 = Что теперь стоит на месте, которое ты знал{ g-a } до войны?
recall-ask-after-6 = С кем ты теперь садишься за стол?
recall-ask-after-7 = Что лежит у тебя в дальнем ящике?
recall-ask-after-8 = Куда ты больше не ходишь?
recall-ask-after-9 = Что в учебнике написано об этой войне не так?
recall-ask-after-10 = Кого ты недавно принял{ g-a } на улице за другого?
recall-ask-after-11 = Что бы ты сказал{ g-a } себе накануне войны?
recall-ask-after-12 = Как выглядит твоё воскресенье?
recall-ask-after-13 = Какую вещь ты наконец выбросил{ g-a }?
recall-ask-after-14 = Кто стучит в твою дверь?
recall-ask-after-15 = Что ты делаешь, когда не спится?
recall-ask-after-16 = Что выросло там, где шли бои?
recall-ask-after-17 = О чём тебя никто ни разу не спросил?
recall-ask-after-18 = Какое письмо ты начинал{ g-a } уже несколько раз?
recall-ask-after-19 = Что ты сделаешь, если завтра объявят новую войну?
recall-ask-after-20 = Где ты будешь через десять лет?
recall-ask-after-21 = Какая еда для тебя до сих пор на вкус как война?

recall-ask-gave-1 = Что ты сказал{ g-a }, отдавая деньги, и о чём промолчал{ g-a }?
recall-ask-gave-2 = На что пошли бы эти деньги, останься они у тебя?
recall-ask-gave-3 = Как ты передал{ g-a } деньги — из рук в руки?
recall-ask-gave-4 = Кто ещё знает об этом подарке?

recall-ask-kindness-1 = Чем ты ответил{ g-a } на эту помощь?
recall-ask-kindness-2 = Как вышло, что о тебе вспомнили?
recall-ask-kindness-3 = Какими словами ты благодарил{ g-a }, если благодарил{ g-a }?
recall-ask-kindness-4 = Что осталось у тебя с того дня?
recall-ask-kindness-5 = Кому ты рассказал{ g-a }, что тебе помогли?
recall-ask-kindness-6 = Что ты делал{ g-a } за минуту до того, как пришла помощь?

recall-ask-tie-1 = Что вы подумали друг о друге при первой встрече?
recall-ask-tie-2 = Кто из вас обычно опаздывает?
    .assumes = !other-gone
recall-ask-tie-3 = О чём ты можешь попросить только { ACC($other) }?
    .assumes = !other-gone
recall-ask-tie-4 = Что говорят о вас со стороны?
recall-ask-tie-5 = С чего у вас всё началось?
recall-ask-tie-6 = О чём вы никогда не говорите друг с другом?
    .assumes = !other-gone
recall-ask-tie-7 = Где вы обычно встречаетесь?
    .assumes = !other-gone
recall-ask-tie-8 = Какая шутка понятна только вам?
recall-ask-tie-9 = Что о тебе знает только { $other }?
    .assumes = !others !other-gone
recall-ask-tie-10 = Как тебя называет { $other }, когда рядом никого?
    .assumes = !others !other-gone
recall-ask-tie-11 = Из-за чего вы чуть не поссорились?
recall-ask-tie-12 = Какая вещь перешла к тебе от { GEN($other) }?
recall-ask-tie-13 = Каким был ваш лучший день?
recall-ask-tie-14 = Что вы друг другу пообещали?

recall-ask-rival-1 = Из-за чего вы схлестнулись в первый раз?
recall-ask-rival-2 = Какой у вас сейчас счёт и кто его ведёт?
    .assumes = !other-gone
recall-ask-rival-3 = Что у { GEN($other) } получается лучше, чем у тебя?
recall-ask-rival-4 = В чём ты никогда не признаешься { DAT($other) }?
    .assumes = !other-gone

recall-ask-parting-1 = Каким был ваш последний разговор?
recall-ask-parting-2 = Какая чужая вещь так у тебя и осталась?
recall-ask-parting-3 = Куда ты по{ g-went } сразу после этого?
recall-ask-parting-4 = Что ты скажешь, если вы столкнётесь на улице?
recall-ask-parting-5 = По чему можно было заранее догадаться, чем это кончится?
recall-ask-parting-6 = Что ты отвечаешь общим знакомым?

recall-ask-loss-1 = Как до тебя дошла эта весть?
    .assumes = !involved
recall-ask-loss-2 = Что осталось между вами несказанным?
recall-ask-loss-3 = Где вы виделись в последний раз?
    .assumes = !involved
recall-ask-loss-4 = Что у тебя осталось от { GEN($other) }?
recall-ask-loss-5 = Какую привычку ты перенял{ g-a } у { GEN($other) }?
recall-ask-loss-6 = Что вы собирались сделать вместе?
recall-ask-loss-7 = Что ты делал{ g-a } на следующее утро?

recall-ask-drink-1 = Где ты пьёшь и кто тебе наливает?
recall-ask-drink-2 = За что ты поднимаешь первую рюмку?
recall-ask-drink-3 = Что тебе рассказали наутро?
recall-ask-drink-4 = В котором часу у тебя начинается вечер?

recall-ask-illness-1 = Что было видно с твоей постели?
recall-ask-illness-2 = Что ты больше не можешь делать, как прежде?
recall-ask-illness-3 = Что сказал врач и что ты из этого понял{ g-a }?
recall-ask-illness-4 = Кто первым заметил, что с тобой неладно?
recall-ask-illness-5 = Как ты теперь поднимаешься по лестнице?
recall-ask-illness-6 = Что ты отвечаешь на «как здоровье»?
recall-ask-illness-7 = Чем тебе советовали лечиться?
recall-ask-illness-8 = В какой час суток тебе легче всего?

recall-ask-witness-1 = Какая мелочь из того дня запомнилась точнее всего?
recall-ask-witness-2 = Если ты об этом рассказываешь, то что пропускаешь?
recall-ask-witness-3 = Что было у тебя в руках в ту минуту?
recall-ask-witness-4 = Как ты в тот день добрал{ g-sya } до постели?
recall-ask-witness-5 = Что стало с одеждой, которая на тебе была?
recall-ask-witness-6 = Какими были первые слова, которые ты потом сказал{ g-a }?
recall-ask-witness-7 = Как начинался тот день?

recall-ask-want-1 = С какой вещью ты не расстал{ g-sya } даже тогда?
recall-ask-want-2 = Без чего тебе пришлось учиться обходиться?
    .assumes = !rich
recall-ask-want-3 = Что у тебя сегодня на ужин?
recall-ask-want-4 = Кто первым узнал о твоих потерях?
recall-ask-want-5 = Что ты пересчитываешь по вечерам?
recall-ask-want-6 = Какую потерю ты заметил{ g-a } не сразу?
recall-ask-want-7 = У кого ты мог{ g-la } бы занять и почему ещё не занял{ g-a }?
    .assumes = poor
recall-ask-want-8 = Что ты теперь чинишь, вместо того чтобы купить?
    .assumes = !rich
recall-ask-want-9 = Мимо какой витрины ты ходишь каждый день?

recall-ask-wronged-1 = Как ты узнал{ g-a }, чьих это рук дело?
recall-ask-wronged-2 = Что ты скажешь { DAT($other) } при встрече?
    .assumes = !other-gone
recall-ask-wronged-3 = На что были отложены те деньги?
recall-ask-wronged-4 = Что ты знал{ g-a } { ABOUT($other) } до этой истории?
recall-ask-wronged-5 = Кто тебя предупреждал?

recall-ask-luck-1 = Что ты купил{ g-a } первым делом?
recall-ask-luck-2 = Кто узнал о твоей удаче раньше всех?
recall-ask-luck-3 = Где ты держишь деньги?
recall-ask-luck-4 = Кто стал здороваться с тобой иначе?

recall-ask-climb-1 = Кто научил тебя так вести дела?
recall-ask-climb-2 = Что ты подписал{ g-a }, а о чём договорил{ g-sya } на словах?
recall-ask-climb-3 = Что ты отвечаешь, когда спрашивают, откуда деньги?
recall-ask-climb-4 = Как эта сделка выглядит в твоём пересказе?
recall-ask-climb-5 = На что ушли первые такие деньги?
recall-ask-climb-6 = Кто перестал подавать тебе руку?
recall-ask-climb-7 = Что ты сделаешь, если { $other } придёт к тебе поговорить?
    .assumes = !other-gone
recall-ask-climb-8 = Есть ли то, на что ты не пойдёшь?

recall-ask-help-1 = Кому ты помочь не сумел{ g-a }?
recall-ask-help-2 = Чем с тобой пытались расплатиться?
recall-ask-help-3 = Кто пришёл к тебе первым?
recall-ask-help-4 = О чём тебя просят чаще всего?
recall-ask-help-5 = Кто помогает тебе?
recall-ask-help-6 = Какая просьба была самой странной?

recall-ask-work-1 = Как выглядят твои руки к концу дня?
recall-ask-work-2 = Кто работает рядом с тобой?
recall-ask-work-3 = На что ушла первая получка?
recall-ask-work-4 = Что в твоей работе не видно со стороны?
recall-ask-work-5 = О чём у вас говорят в обеденный перерыв?
recall-ask-work-6 = Что ты делаешь в первые полчаса после работы?

recall-ask-uniform-1 = Какой пункт устава ты нарушаешь чаще всего?
recall-ask-uniform-2 = Что ты чистишь, штопаешь или прячешь перед смотром?
recall-ask-uniform-3 = Почему именно армия?
recall-ask-uniform-4 = Какое у тебя прозвище в части и за что?
recall-ask-uniform-5 = Что лежит у тебя в тумбочке не по уставу?
recall-ask-uniform-6 = Кто спит на соседней койке?
recall-ask-uniform-7 = Куда ты идёшь в увольнение?
recall-ask-uniform-8 = Чему тебя научил первый сержант?

recall-ask-command-1 = Какое имя было труднее всего произнести вслух?
recall-ask-command-2 = Что ты скажешь тем, кто придёт спросить о своих?
recall-ask-command-3 = Каким был твой первый приказ?
recall-ask-command-4 = Как тебя называли в отряде за глаза?
recall-ask-command-5 = Что ты написал{ g-a } в донесении и чего не написал{ g-a }?
recall-ask-command-6 = Кто с тобой спорил?

recall-ask-verdict-1 = Сколько времени заняло у тебя это решение?
recall-ask-verdict-2 = Что ты услышал{ g-a } от { GEN($other) } перед тем, как решить?
recall-ask-verdict-3 = Где это происходило и кто ещё был в комнате?
recall-ask-verdict-4 = Какими словами ты объявил{ g-a } решение?
recall-ask-verdict-5 = Что ты решил{ g-a } бы сегодня?

recall-ask-battle-1 = Что ты делал{ g-a } в последний час перед боем?
recall-ask-battle-2 = Как ты расскажешь о том дне в трёх строках?
recall-ask-battle-3 = Кто был слева от тебя?
recall-ask-battle-4 = Что ты видел{ g-a } со своего места, кроме земли?
recall-ask-battle-5 = Что было у тебя в нагрудном кармане?
recall-ask-battle-6 = Как ты понял{ g-a }, что бой кончился?
recall-ask-battle-7 = Что в бою оказалось не таким, как рассказывали?
recall-ask-battle-8 = О чём говорили в ночь перед атакой?

recall-ask-flight-1 = В какую минуту ты решил{ g-a } уйти?
recall-ask-flight-2 = Что ты ответишь, когда спросят, где ты воевал{ g-a }?
recall-ask-flight-3 = Что ты взял{ g-a } с собой, уходя, и что оставил{ g-a }?
recall-ask-flight-4 = Кто видел, как ты уходишь?
recall-ask-flight-5 = Кто встретился тебе по дороге?
recall-ask-flight-6 = Знал ли кто-нибудь заранее, что ты уйдёшь?
recall-ask-flight-7 = Каким был первый час после твоего ухода?

recall-ask-killing-1 = Успел{ g-a } ли ты разглядеть лицо?
    .assumes = !executioner !after !others
recall-ask-killing-2 = Что ты делал{ g-a } вечером того дня?
recall-ask-killing-3 = Кому ты сможешь рассказать о смерти { GEN($other) }?
recall-ask-killing-4 = Что стало с твоим оружием?
    .assumes = !after
recall-ask-killing-5 = Кто заговорил с тобой первым после выстрела?
    .assumes = !after
recall-ask-killing-6 = Что ты скажешь, если тебя разыщут родные { GEN($other) }?
recall-ask-killing-7 = Что было слышно сразу после этой смерти?
    .assumes = !others
recall-ask-killing-8 = Какими словами ты называешь про себя эту смерть?
    .assumes = !others

recall-ask-no-1 = Что было в ту секунду перед твоим отказом?
recall-ask-no-2 = Как на тебя после этого смотрели?
recall-ask-no-3 = Какими именно словами ты отказал{ g-sya }?
recall-ask-no-4 = Чем тебя пытались переубедить?

recall-ask-captivity-1 = Что у тебя отобрали при обыске и что удалось спрятать?
recall-ask-captivity-2 = Что помогало тебе дотянуть до утра?
recall-ask-captivity-3 = Кто сидел рядом с тобой?
recall-ask-captivity-4 = Каким был твой конвоир?
recall-ask-captivity-5 = Как ты считал{ g-a } дни?
recall-ask-captivity-6 = О чём тебя спрашивали на первом допросе?
recall-ask-captivity-7 = Что было видно за оградой?

recall-ask-waiting-1 = О чём ты думал{ g-a }, пока ждал{ g-a } помощи?
recall-ask-waiting-2 = Что было у тебя перед глазами, пока ты лежал{ g-a } под огнём?
recall-ask-waiting-3 = Что именно ты кричал{ g-a }?
recall-ask-waiting-4 = Что ты скажешь { DAT($other) }, если вы окажетесь за одним столом?
    .assumes = !other-gone

recall-ask-wound-1 = Что ты увидел{ g-a }, когда открыл{ g-a } глаза?
recall-ask-wound-2 = Кто тебя перевязывал?
recall-ask-wound-3 = Как ты понял{ g-a }, что в тебя попали?
recall-ask-wound-4 = Что ты будешь отвечать на вопросы о шраме?
recall-ask-wound-5 = Кто лежал на соседних носилках?

recall-ask-saved-1 = Почему ты по{ g-went }?
recall-ask-saved-2 = Что вы сказали друг другу там, под огнём?
recall-ask-saved-3 = Сколько там было шагов?
recall-ask-saved-4 = Что ты бросил{ g-a }, чтобы освободить руки?

recall-ask-saved-by-1 = Чем отдают такой долг?
recall-ask-saved-by-2 = Почему ты позвал{ g-a } именно { ACC($other) }?
recall-ask-saved-by-3 = Что ты услышал{ g-a } первым — шаги или голос?
recall-ask-saved-by-4 = Что ты сказал{ g-a }, когда смог{ g-la } говорить?

recall-ask-forsook-1 = Как ты рассказываешь об этом — и как было на самом деле?
recall-ask-forsook-2 = Что тебе было видно из укрытия?
recall-ask-forsook-3 = Кто ещё слышал твой ответ?
recall-ask-forsook-4 = Что ты делал{ g-a } в следующую минуту?

recall-ask-spared-1 = Какой была первая ночь подаренной жизни?
recall-ask-spared-2 = Что тебе сказали напоследок?
    .assumes = captured
recall-ask-spared-3 = Как тебя встретили свои?
    .assumes = captured
recall-ask-spared-4 = Что ты сделаешь, если снова увидишь { ACC($other) }?
    .assumes = !other-gone

recall-ask-mercy-1 = Что ты ответил{ g-a } своим, когда спросили, зачем отпускать врага?
recall-ask-mercy-2 = Что ты сказал{ g-a } { DAT($other) } на прощание?
recall-ask-mercy-3 = Кто был против того, чтобы отпускать?

recall-ask-turned-1 = Какое слово на новой стороне выдаёт в тебе { $g ->
    [female] чужую
   *[male] чужого
}?
recall-ask-turned-2 = Какое поручение тебе дали первым?
recall-ask-turned-3 = Кто первым сел рядом с тобой за обедом?
recall-ask-turned-4 = Что ты напишешь тем, кто остался на прежней стороне?
recall-ask-turned-5 = Что стало с твоей прежней формой?
recall-ask-turned-6 = Как тебя называют новые сослуживцы?
recall-ask-turned-7 = Что было в бумаге, которую тебе дали подписать?

recall-ask-rear-1 = Каким стал твой город за войну?
recall-ask-rear-2 = За чем стояла самая длинная очередь?
recall-ask-rear-3 = Как у вас узнавали новости с фронта?
recall-ask-rear-4 = Кто поселился по соседству за эти месяцы?
recall-ask-rear-5 = Что ты делал{ g-a }, когда выла сирена?
recall-ask-rear-6 = Что ты говорил{ g-a } тем, кто возвращался оттуда?
recall-ask-rear-7 = Чем у вас завешивали окна?

recall-ask-meeting-1 = Кто кого узнал первым?
recall-ask-meeting-2 = Что было сказано, а что надо было сказать?
recall-ask-meeting-3 = Что делали в эту минуту твои руки?
recall-ask-meeting-4 = Что в этом человеке оказалось самым обыкновенным?
recall-ask-meeting-5 = Что видели люди вокруг?
recall-ask-meeting-6 = Куда ты по{ g-went } после этой встречи?
recall-ask-meeting-7 = Кто первым отвёл глаза?

recall-ask-memories-1 = Какой звук возвращает тебя туда?
recall-ask-memories-2 = Что тебе снится?
recall-ask-memories-3 = Какой запах ты узнаёшь раньше, чем успеваешь подумать?
recall-ask-memories-4 = Что ты помнишь иначе, чем все остальные?
recall-ask-memories-5 = Где это застало тебя в последний раз?
recall-ask-memories-6 = Какой день ты не можешь вспомнить целиком?
recall-ask-memories-7 = Что помогает тебе вернуться в сегодняшний день?

recall-ask-new-life-1 = Что из прежней жизни ты взял{ g-a } с собой?
recall-ask-new-life-2 = С какой мелочи началась новая жизнь?
recall-ask-new-life-3 = Чего не знают о тебе новые знакомые?
recall-ask-new-life-4 = Чему ты учишься теперь?
recall-ask-new-life-5 = Что ты загадываешь на будущий год?
recall-ask-new-life-6 = Что стоит у тебя на подоконнике?

recall-ask-death-1 = Что ты ел{ g-a } в последний раз?
recall-ask-death-2 = Какая погода стояла в твой последний день?
recall-ask-death-3 = О чём была твоя последняя просьба?
recall-ask-death-4 = Что осталось лежать на твоём столе?
recall-ask-death-5 = Каким было твоё последнее утро?
recall-ask-death-6 = Что нашли в твоих вещах?
recall-ask-death-7 = Какое письмо ты не успел{ g-a } отправить?
recall-ask-death-8 = Кто последним слышал твой голос и что ты сказал{ g-a }?
recall-ask-death-9 = Что ты видел{ g-a } в самом конце?
recall-ask-death-10 = Какое дело ты не успел{ g-a } закончить?
recall-ask-death-11 = Что ты собирал{ g-sya } сделать назавтра?
recall-ask-death-12 = Кому сообщат первым?
recall-ask-death-13 = Что напишут в извещении и что было на самом деле?
recall-ask-death-14 = Какой день ты прожил{ g-a } бы ещё раз?
recall-ask-death-15 = Чего о тебе так никто и не узнал?
recall-ask-death-16 = Когда ты в последний раз смеял{ g-sya }?
recall-ask-death-17 = С кем ты не попрощал{ g-sya }?
recall-ask-death-18 = Что было на тебе надето в тот день?

recall-ask-remembered-1 = Кто вспоминает о тебе и что путает в рассказе?
recall-ask-remembered-2 = У кого теперь твои вещи?
recall-ask-remembered-3 = Кто живёт там, где жил{ g-a } ты?
recall-ask-remembered-4 = Что написано на твоей могиле, если она есть?
recall-ask-remembered-5 = Какая твоя фотография осталась у людей?
recall-ask-remembered-6 = Кто до сих пор не знает, что тебя нет?
recall-ask-remembered-7 = Какое твоё словечко повторяют другие?
recall-ask-remembered-8 = Что пришло на твоё имя уже после?
recall-ask-remembered-9 = Кто остался тебе должен?
recall-ask-remembered-10 = Что растёт там, где ты лежишь?
recall-ask-remembered-11 = Что бы ты сказал{ g-a } тем, кто дожил?
recall-ask-remembered-12 = Кто приходит в день твоего рождения и куда?
recall-ask-remembered-13 = В каком списке до сих пор стоит твоё имя?
recall-ask-remembered-14 = Что из сделанного тобой ещё служит людям?

recall-ask-mad-1 = Каким ты теперь видишь мир?
recall-ask-mad-2 = Кто приходит тебя навещать?
recall-ask-mad-3 = Какой, по-твоему, сейчас год?
recall-ask-mad-4 = Что ты пытаешься всем объяснить?
recall-ask-mad-5 = С кем ты разговариваешь, когда рядом никого?
recall-ask-mad-6 = Что ты прячешь и где?
recall-ask-mad-7 = Что бывает в твои ясные минуты?
recall-ask-mad-8 = Что записал о тебе врач?
recall-ask-mad-9 = Какой порядок ты соблюдаешь каждый день?
recall-ask-mad-10 = Кого ты ещё узнаёшь?
recall-ask-mad-11 = Что ты знаешь такого, чего не замечают здоровые?
recall-ask-mad-12 = Куда ты всё время собираешься?

recall-ask-outcast-1 = Как эта история звучит, если рассказываешь её ты?
recall-ask-outcast-2 = Кто последним назвал тебя по имени?
recall-ask-outcast-3 = Что ты видишь, когда просыпаешься?
recall-ask-outcast-4 = Что о тебе рассказывают детям?
recall-ask-outcast-5 = В чём люди насчёт тебя правы?
recall-ask-outcast-6 = Кто ещё не отвернулся?
recall-ask-outcast-7 = Из чего теперь состоит твой день?
recall-ask-outcast-8 = Что у тебя осталось от прежней жизни?
recall-ask-outcast-9 = Когда ты в последний раз с кем-нибудь говорил{ g-a } и о чём?
recall-ask-outcast-10 = Что ты видишь, когда смотришь на людей?

recall-ask-gone-1 = Какой день из прежних стоит рассказать подробно?
recall-ask-gone-2 = Каким было твоё самое раннее воспоминание?
recall-ask-gone-3 = Где твоя жизнь могла свернуть в другую сторону?
recall-ask-gone-4 = Что сказал бы о тебе случайный попутчик?
recall-ask-gone-5 = Какое место на земле было твоим?
recall-ask-gone-6 = Кому стоило бы рассказать твою историю?
recall-ask-gone-7 = Какое обещание осталось за тобой?
recall-ask-gone-8 = Кем тебя видели в будущем, когда тебе было десять?
recall-ask-gone-9 = Какая вещь могла бы рассказать о тебе больше всех?
recall-ask-gone-10 = Что в твоей истории все понимают неправильно?
recall-ask-gone-11 = Чему ты успел{ g-a } кого-то научить?
recall-ask-gone-12 = Какая песня была твоей?
recall-ask-gone-13 = Что было бы сегодня, сложись всё иначе?
recall-ask-gone-14 = Кто заметил твоё отсутствие первым?
recall-ask-gone-15 = О чём тебя стоило спросить, пока было можно?
recall-ask-gone-16 = С какой фразы надо начать рассказ о тебе?
