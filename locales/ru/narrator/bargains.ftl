## An offer that runs out

tell-offer-ran-out = Ответа от { GEN($name) } не дождались, и предложение сняли.
tell-offer-ran-out-1 = { $name } не сказал{ g-a } ни да, ни нет. Бумагу унесли обратно к командиру.
tell-offer-ran-out-2 = Время на раздумье вышло. Дело { GEN($name) } снова легло на командирский стол.
tell-offer-ran-out-3 = За ответом к { DAT($name) } приходили дважды, потом перестали. Решать опять предстояло командиру.
tell-offer-ran-out-4 = Предложение, сделанное { DAT($name) }, осталось без ответа. Второй раз такого не предлагали.
tell-offer-ran-out-5 = В деле { GEN($name) } записали: «Ответ не получен», и вернули папку командиру.

## The exchange: $name is the proposer's prisoner, $other the one asked for

tell-exchange-proposed = Противнику предложили обменять { ACC($name) } на { ACC($other) }.
tell-exchange-proposed-1 = Через ничейную полосу прошёл человек с белой тряпкой на палке. Он предлагал отдать { ACC($name) } за { ACC($other) }.
tell-exchange-proposed-2 = На ту сторону ушла записка в одну строку: меняем { ACC($name) } на { ACC($other) }.
tell-exchange-proposed-3 = Санитары, собиравшие раненых, передали противнику на словах: { ACC($name) } готовы вернуть в обмен на { ACC($other) }.
tell-exchange-proposed-4 = В затишье из окопа прокричали условие: { ACC($name) } отпустят, если отпустят { ACC($other) }.
tell-exchange-proposed-5 = На открытой частоте трижды повторили, что предлагают обмен: { ACC($name) } на { ACC($other) }.
    .assumes = our-century
tell-exchange-proposed-6 = Парламентёр с трубачом доставил пакет: за { ACC($name) } просили { ACC($other) }.
    .assumes = last-century

tell-exchange-refused = Обменять { ACC($name) } на { ACC($other) } не удалось.
tell-exchange-refused-1 = Согласия на обмен не пришло. { $name } и { $other } остались в плену по разные стороны фронта.
tell-exchange-refused-2 = Менять { ACC($name) } на { ACC($other) } не стали. Белую тряпку сняли с палки.
tell-exchange-refused-3 = { ACC($name) } уже вывели во двор, но за { INS($other) } на той стороне никого не послали. Обмен не состоялся.
tell-exchange-refused-4 = Из обмена { GEN($name) } на { ACC($other) } ничего не вышло, и к делам подшили ещё по листу.

tell-exchanged = { ACC($name) } обменяли на { ACC($other) }.
tell-exchanged-1 = Меняли на мосту. { $name } и { $other } разминулись ровно посередине.
tell-exchanged-2 = На четверть часа перестали стрелять. { $name } и { $other } прошли по одной тропе навстречу друг другу.
tell-exchanged-3 = Обмен состоялся у разбитой водокачки: { ACC($name) } отдали, { ACC($other) } приняли, расписались в двух экземплярах.
tell-exchanged-4 = По счёту «три» { $name } и { $other } пошли через поле с двух его концов.

## $other is the commander who lets $name go

tell-exchange-release = { $other } отпустил{ o-a } { ACC($name) } по обмену.
tell-exchange-release-1 = { $other } сдержал{ o-a } слово: { $name } вернул{ g-sya } к своим.
tell-exchange-release-2 = { $other } вычеркнул{ o-a } { ACC($name) } из списка пленных и приписал{ o-a } сбоку: «Обмен».
tell-exchange-release-3 = { $other } запретил{ o-a } стрелять, пока { $name } не дойдёт.
tell-exchange-release-4 = { $other } проводил{ o-a } { ACC($name) } до последнего поста.
tell-exchange-release-5 = { $other } вернул{ o-a } { DAT($name) } ремень и документы, всё по описи.
tell-exchange-release-6 = { $other } смотрел{ o-a } в бинокль, как { ACC($name) } встречают на той стороне.

## An exchange remembered. For the prisoner, $other is the captor; for the commander, the prisoner given up

recall-exchanged-1 = { $other } отдал{ o-a } тебя своим в обмен на другого пленного.
recall-exchanged-2 = Из плена ты вернул{ g-sya } по обмену; с той стороны распоряжал{ o-sya } { $other }.
recall-exchanged-3 = Тебя обменяли, человека на человека, и дал{ o-a } на это согласие { $other }.
recall-exchanged-4 = Твой плен кончился обменом: у { GEN($other) } тоже было кого выручать.
recall-exchanged-5 = { $other } выменял{ o-a } на тебя кого-то из своих.
recall-exchanged-6 = Тебя вывели на обмен по приказу { GEN($other) }, и навстречу тебе вели такого же пленного.
recall-exchanger-1 = Ты отдал{ g-a } { ACC($other) } противнику в обмен на своих.
recall-exchanger-2 = Ты договорил{ g-sya } с вражеским командиром об обмене, и { $other } вернул{ o-sya } домой.
recall-exchanger-3 = Своих ты вызволял{ g-a } обменом: отдать пришлось { ACC($other) }.
recall-exchanger-4 = По твоему приказу { ACC($other) } повели на обмен.
recall-ask-exchanged-1 = Что ты успел{ g-a } разглядеть в том, кого вели навстречу?
recall-ask-exchanged-2 = Когда ты поверил{ g-a }, что обмен не сорвётся?
recall-ask-exchanged-3 = О чём тебя спросили первым делом, когда приняли с рук на руки?
recall-ask-exchanger-1 = Что ты собирал{ g-sya } делать, если та сторона обманет?
recall-ask-exchanger-2 = Каким тебе показался вражеский командир, пока вы торговались?
recall-past-exchanged-1 = В прошлый раз этот человек отправлял тебя на обмен.
recall-past-exchanged-2 = Когда-то { $other } обменял{ o-a } тебя на своего.
recall-past-exchanger-1 = В войну ты отдал{ g-a } этого человека в обмен на своего.
recall-past-exchanger-2 = В прошлый раз вы виделись на обмене пленными, и распоряжал{ g-sya } там ты.

tell-past-exchanged-1 = На войне { $other } обменял{ o-a } { g-him } на пленного из своих.
tell-past-exchanged-2 = Расстались они на обмене пленными, где распоряжал{ o-sya } { $other }.
tell-past-exchanger-1 = Когда-то { g-who } отдал{ g-a } { ACC($other) } в обмен на своего.
tell-past-exchanger-2 = На войне { g-who } отправлял{ g-a } { ACC($other) } через фронт, по обмену.

epilogue-exchanged-1 = Из плена { g-first-he } вернул{ g-sya } по обмену: { $other } получил{ o-a } взамен своего.
epilogue-exchanged-2 = В плену { g-first-he } пробыл{ g-a } до обмена, на который дал{ o-a } согласие { $other }.
epilogue-exchanged-3 = { $other } держал{ o-a } { g-first-him } в плену, пока не нашлось, на кого обменять.
epilogue-exchanged-4 = На войне { g-first-him } однажды обменяли, голова за голову; с той стороны расписал{ o-sya } { $other }.
epilogue-exchanged-5 = Обмен пленными вернул { g-first-him } домой из рук { GEN($other) }.
epilogue-exchanged-6 = { $other } взял{ o-a } за { g-first-him } обычную цену обмена: одного из своих.
epilogue-exchanger-1 = На войне { g-first-he } сговорил{ g-sya } с врагом об обмене и отдал{ g-a } за своих { ACC($other) }.
epilogue-exchanger-2 = Своих пленных { g-first-he } выручал{ g-a } обменом, и так попал{ o-a } домой { $other }.
epilogue-exchanger-3 = Была у { g-first-of-him } сделка с противником: обмен, по которому вернули { ACC($other) }.

own-exchanged-1 = Меня обменяли, и я всё гадаю, кто из нас двоих пошёл в придачу.
own-exchanged-2 = На обмене мы с тем пленным кивнули друг другу, как сменщики у проходной.
own-exchanged-3 = Теперь я знаю себе цену: на обмене за меня дали ровно одного человека.
own-exchanger-1 = Я обменял{ g-a } { ACC($other) } на нашего, и это первая сделка за войну, где никто не прогадал.
own-exchanger-2 = Пока шёл обмен, я не дышал{ g-a }: один выстрел — и не вернулся бы никто.
