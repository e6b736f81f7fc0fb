# A club's wall: the page, its short form, and one's own characters.

wall-title = Стена памяти
wall-kind = Чаша сия
wall-file = Стена памяти
wall-caption = Вся стена, с лицами. Открывается в браузере.
wall-heading = <b>Стена памяти</b> · { $extent }
wall-extent = { $wars } { $wars ->
    [one] война
    [few] войны
   *[many] войн
}, { $names } { $names ->
    [one] имя
    [few] имени
   *[many] имён
}
wall-played = Сыграна { $date } { $year } года
wall-no-line = не оставил{ g-a } ни строчки
wall-line = { $name } — { $fate }{ $off ->
    [yes] { " " }(не на стене)
   *[no] { "" }
}

## At the end of a game

wall-note = { $played ->
    [yes] Имя, портрет, судьба и одна строка твоего персонажа останутся на стене памяти клуба: /memorial.
   *[no] Персонажи этой игры останутся на стене памяти клуба: /memorial.
}{ $hosts ->
    [yes] { " " }{ wall-sequels }
   *[no] { "" }
}
wall-sequels = «Сыграть ещё раз» и «Следующее поколение» ждут на пульте: /host.
wall-note-common = Персонажи остаются на стене памяти клуба: /memorial.
wall-late = Имя, портрет, судьба и одна строка твоего прежнего персонажа теперь на стене памяти клуба: /memorial.
key-wall-withhold = Не помещать на стену
wall-withheld = { $withheld ->
    [yes] Персонаж снят со стены. Вернуть его можно через /memorial.
   *[no] Персонаж снова на стене.
}

## One's own

wall-own = <b>Твои персонажи</b>
wall-own-war = <i>{ $title }</i>{ $played ->
    [yes] { "" }
   *[no] { " " }— без своего персонажа
}
key-wall-own = { $off ->
    [yes] На стену: { $name }
   *[no] Снять со стены: { $name }
}
key-wall = Стена: { $title }
key-wall-later = Позже
key-wall-earlier = Раньше
