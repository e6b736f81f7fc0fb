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
