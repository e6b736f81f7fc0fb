# The host's voice.

## Who joins

arrivals-joined = В игру вступают: { $names }.
arrivals-leaver = Из набора { $others ->
    [0] уходит { $name }.
   *[other] уходят { $name } и ещё { $others }.
}
arrivals-left = Ушедших из набора: { $count }.
arrivals-total = Всего игроков: { $count }.

## Sheets

key-review-sheets = Принимать анкеты
settings-reviews = Готовые анкеты будут приходить тебе: принимай их или возвращай с замечанием. Промолчишь — анкета примется сама.
review-heading = { $again ->
    [yes] Анкета после доработки
   *[no] Новая анкета
}
key-accept-sheet = Принять
key-return-sheet = Вернуть…
key-return-bare = Вернуть без замечания
review-due = Если ответа не будет до { $due }, анкета примется сама.
review-paused = Пока игра на паузе, анкета ждёт; потом молчание примет её само.
review-spent = Больше { $limit } раз анкету не возвращают.
review-ask = <b>{ $name }</b>: что поправить в анкете? Напиши замечание, до { $limit } знаков. Его увидит только игрок.
review-judged = <b>{ $name }</b>: { $outcome ->
    [accepted] анкета принята.
    [returned] анкета возвращена игроку.
   *[lapsed] анкета больше не ждёт тебя.
}
review-waiting = Анкета у ведущего.
review-accepted = Твоя анкета принята.
review-returned = Ведущий просит доработать анкету{ $remark ->
    [yes] :
   *[no] .
}
status-under-review = анкета у ведущего
route-returning = Замечание: { $name }
rebuff-under-review = Анкета у ведущего. Править её можно будет, если он её вернёт.

## The panel

panel-veiled = «Поторопить» дойдёт до всех, кого ждёт игра. Кто это, останется тайной и для тебя.

## Tales and lore

tale = Слово ведущего
key-tell = Слово ведущего
tale-heading = <b>Слово ведущего</b> · { $title }
tale-heading-side = <b>Слово ведущего</b> · { $title } · только стороне «{ $side }»
premise-heading = <b>Завязка</b> · { $title }
own-opening-heading = <b>{ part }: вступление</b> · { $title }
tale-ask = Напиши текст, до { $limit } знаков. Можно несколькими сообщениями, с выделениями и картинками.
tale-note = Можно добавить ещё сообщение или картинку. Сказанное войдёт в хронику.{ $sides ->
    [yes] {" "}Слова для одной стороны остальные прочтут после игры.
   *[no] {""}
}
key-tell-all = Опубликовать для всех
key-tell-side = Только: { $side }
tale-told = { $all ->
    [yes] Сказано всем.
   *[no] Сказано одной стороне. Остальные прочтут после игры.
}
lore-saved = <b>Сохранено.</b> Следующие сообщения и картинки добавятся к этому тексту.
lore-corrected = Исправлено.
key-whole-premise = Завязка целиком
book-tale-side = Слово ведущего стороне «{ $side }»
rebuff-too-many-tales = За игру ведущий может взять слово не больше { $limit } раз.
