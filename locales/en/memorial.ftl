# A club's wall: the page, its short form, and one's own characters.

wall-title = The memorial
wall-kind = Chasha
wall-file = Memorial
wall-caption = The whole wall, with faces. It opens in a browser.
wall-heading = <b>The memorial</b> · { $extent }
wall-extent = { $wars } { $wars ->
    [one] war
   *[other] wars
}, { $names } { $names ->
    [one] name
   *[other] names
}
wall-played = Played on { $date } { $year }
wall-no-line = left no line
wall-line = { $name } — { $fate }{ $off ->
    [yes] { " " }(off the wall)
   *[no] { "" }
}

## At the end of a game

wall-note = { $played ->
    [yes] Your character's name, portrait, fate and one line stay on the club's wall: /memorial.
   *[no] This game's characters stay on the club's wall: /memorial.
}{ $hosts ->
    [yes] { " " }{ wall-sequels }
   *[no] { "" }
}
wall-sequels = “Play again” and “Next generation” are on the panel: /host.
wall-note-common = The characters stay on the club's wall: /memorial.
wall-late = Your last character's name, portrait, fate and one line are now on the club's wall: /memorial.
key-wall-withhold = Keep off the wall
wall-withheld = { $withheld ->
    [yes] The character is off the wall. /memorial can put them back.
   *[no] The character is on the wall again.
}

## One's own

wall-own = <b>Your characters</b>
wall-own-war = <i>{ $title }</i>{ $played ->
    [yes] { "" }
   *[no] { " " }— with no character of yours
}
key-wall-own = { $off ->
    [yes] Put back: { $name }
   *[no] Take down: { $name }
}
key-wall = Wall: { $title }
key-wall-later = Later
key-wall-earlier = Earlier
