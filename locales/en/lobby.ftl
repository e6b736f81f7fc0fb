# The invitation and the lobby.

invitation =
    <b>Chasha</b> is a game about ordinary people before, during and after a war. Two sides, a few decisions, three posts in your character's voice. The bot rolls the dice.

    The game deals with war, captivity and death.

    Join: { $link }
rematch = The host invites you to play again. Join: { $link }
key-enter = { $lobby ->
    [yes] Join the game
   *[no] Open the game
}
key-copy-link = Copy the link
key-host-panel = Host's panel
key-claim = I am the host

lobby-heading = <b>{ $title }</b> · gathering players
lobby-our-century = Set in the present day.
lobby-host = Hosted by { $name }.
lobby-no-host = There is no host yet.
lobby-computers = computer ×{ $count }
lobby-nobody = nobody yet
lobby-undecided = Either side: { $names }
lobby-uneven = ⚠ The sides are uneven, { $a } against { $b }, and one extra fighter decides most wars. The host can even them with computers: /fill.
lobby-seated = { $picked ->
    [yes] You are in.
   *[no] You are in. Pick a side, or leave it to the bot, which evens them out.
} { $hosts ->
    [yes] When everyone is here, tap Begin.
   *[no] The host will begin the game.
}
lobby-unseated = { $hosts ->
    [yes] You are hosting. Forward the invitation to your friends, and tap Begin when everyone is here. A host can play too, with friends or with the computer.
   *[no] You are only watching for now.
}
lobby-filled = The sides are { $a } against { $b }.
lobby-closed = <b>{ $title }</b> · { $begun ->
    [yes] the game has begun.
   *[no] the game did not take place.
}
lobby-superseded = <b>{ $title }</b> · the list of players is below.
key-any-side = Either side
key-refresh = Refresh
key-join = Play
key-company = Add computers: three a side
key-even = Even the sides with computers
key-settings = Settings
key-begin = Begin
