# Endings and pronouns for the narrator's lines: g-… follows $name, o-… follows $other. Each locale has its own set.

g-a = { $g ->
    [female] а
    [many] и
   *[male] { "" }
}
g-la = { $g ->
    [female] ла
    [many] ли
   *[male] { "" }
}
g-sya = { $g ->
    [female] ась
    [many] ись
   *[male] ся
}
g-went = { $g ->
    [female] шла
    [many] шли
   *[male] шёл
}
g-alone = { $g ->
    [female] одна
   *[male] один
}
o-a = { $o ->
    [female] а
    [many] и
   *[male] { "" }
}
o-la = { $o ->
    [female] ла
    [many] ли
   *[male] { "" }
}
o-sya = { $o ->
    [female] ась
    [many] ись
   *[male] ся
}
o-went = { $o ->
    [female] шла
    [many] шли
   *[male] шёл
}
o-y = { $o ->
    [female] а
    [many] ы
   *[male] { "" }
}
o-him = { $o ->
    [female] её
    [many] их
   *[male] его
}
o-of-him = { $o ->
    [female] неё
    [many] них
   *[male] него
}
g-adj = { $g ->
    [female] ая
    [many] ые
   *[male] ый
}
g-adj-ins = { $g ->
    [female] ой
    [many] ыми
   *[male] ым
}
g-y = { $g ->
    [female] а
    [many] ы
   *[male] { "" }
}
o-to-him = { $o ->
    [female] ей
    [many] им
   *[male] ему
}

# $p is $g, or "you" in a reminder to the player.
g-he = { $p ->
    [you] ты
    [female] она
    [many] они
   *[male] он
}
g-He = { $p ->
    [you] Ты
    [female] Она
   *[male] Он
}
g-him = { $p ->
    [you] тебя
    [female] её
    [many] их
   *[male] его
}
g-Him = { $p ->
    [you] Тебя
    [female] Её
   *[male] Его
}
g-to-him = { $p ->
    [you] тебе
    [female] ей
    [many] им
   *[male] ему
}
g-To-him = { $p ->
    [you] Тебе
    [female] Ей
   *[male] Ему
}
g-of-him = { $p ->
    [you] тебя
    [female] неё
    [many] них
   *[male] него
}
g-with-him = { $p ->
    [you] тобой
    [female] ней
    [many] ними
   *[male] ним
}
g-towards-him = { $p ->
    [you] тебе
    [female] ней
    [many] ним
   *[male] нему
}
g-about-him = { $p ->
    [you] тебе
    [female] ней
    [many] них
   *[male] нём
}
# Where a pronoun could mean $other: in an epilogue, and after a sentence that has named somebody else.
g-who = { $p ->
    [you] ты
   *[other] { $name }
}
g-again = { $interrupted ->
    [yes] { $name }
   *[no] { g-he }
}
