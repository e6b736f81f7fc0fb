# Endings and pronouns for the narrator's lines: g-… follows $name, o-… follows $other. Each locale has its own set.

o-him = { $o ->
    [female] her
    [many] them
   *[male] him
}
o-was = { $o ->
    [many] were
   *[other] was
}

# $p is $g, or "you" in a reminder to the player.
g-he = { $p ->
    [you] you
    [female] she
    [many] they
   *[male] he
}
g-He = { $p ->
    [you] You
    [female] She
   *[male] He
}
g-him = { $p ->
    [you] you
    [female] her
    [many] them
   *[male] him
}
g-his = { $p ->
    [you] your
    [female] her
    [many] their
   *[male] his
}
g-His = { $p ->
    [you] Your
    [female] Her
   *[male] His
}
g-self = { $p ->
    [you] yourself
    [female] herself
    [many] themselves
   *[male] himself
}
g-was = { $p ->
    [you] were
    [many] were
   *[other] was
}
# Where a pronoun could mean $other: in an epilogue, and after a sentence that has named somebody else.
g-who = { $p ->
    [you] you
   *[other] { $name }
}
g-again = { $interrupted ->
    [yes] { $name }
   *[no] { g-he }
}
