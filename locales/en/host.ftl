# The host's settings and panel, and what everyone is told of the host's acts.

settings =
    <b>Settings</b>
    { $title }: { $a } and { $b }.
    { $pace }

    { $lobby ->
        [yes] Everything is ready to play; you need change nothing.
       *[no] A new pace starts the open deadlines again.
    }
key-war = War and sides
key-lore = Premise
key-pace = Pace
key-computers = Computers
# Shown in the other languages' settings.
key-language = Play in English

settings-war =
    <b>{ $title }</b>
    The sides: { $a } and { $b }.

    Pick a ready-made war, or name your own. The century sets the details of the telling.
key-own-title = Own title
key-rename-side = Rename: { $side }
settings-lore = You can write a premise, a description of each side and an opening for each part. Players see the premise and the descriptions in the lobby and as the game begins, and an opening when its part does.
key-last-century = The last century
key-our-century = The present day
key-ready-text = Back to the ready-made text
key-names = Names
settings-names = Each side is a people with names of its own, which the bot suggests to players and gives to the computer's characters. To send your own list, pick a side.
names-source = { $side }: { $count ->
    [0] ready-made names.
   *[other] your own list of { $count }.
} For example: { $one }, { $other }.
ask-names =
    What are people called on the side “{ $side }”? Send a list, in lines or with commas: full names, or first names and surnames apart. For example:

    <i>Men: Taren, Ilko Brass</i>
    <i>Women: Mirra, Esther</i>
    <i>Surnames: Olm, Weston</i>

    Without labels the bot guesses a gender from the ending. Up to { $count } entries and { $limit } characters; when they run out, ready-made names take over.
ask-more-names = This is the list for “{ $side }”. You can send more. If a name is in the wrong line, send it again with a label: <i>Women: Robin</i>.
names-listed = <b>{ $kind ->
    [men] Men
    [women] Women
   *[surnames] Surnames
}:</b> { $names }
key-premise = The war's premise
settings-pace =
    <b>Pace</b>
    { $pace }
    Time zone: { $zone }.

    A step closes as soon as everyone has answered; deadlines are for those who stay silent.
key-days = Days
key-evening = An evening
key-no-deadlines = No deadlines
key-own-pace = Own deadlines
key-quiet = Quiet hours
key-zone = Time zone
settings-quiet = In quiet hours the clock stops, and messages come without a sound.
key-no-quiet = No quiet hours
key-other = Other…
settings-zone = In which zone should quiet hours be counted? Now: { $zone }. Everyone sees deadlines by their own clock; older versions of Telegram show them in this zone.
key-ready-zone = { $number ->
   *[0] Moscow
    [1] Kaliningrad
    [2] Samara
    [3] Yekaterinburg
    [4] Novosibirsk
    [5] Vladivostok
    [6] Berlin
    [7] UTC
}
settings-computers =
    How many characters should each side have? The computer takes the empty seats.
    As things stand it is { $a } against { $b }.

    { $first ->
        [yes] In the election, computers and absent players rank below those at the table.
       *[no] In the election, all are equal.
    }
key-no-computers = No computers
key-people-first = People command
key-own-words = They write and answer
settings-own-words = { $silent ->
    [yes] The computer's characters are silent: no posts, no last words, no answers to a judge.
   *[no] The computer's characters write posts, leave last words and answer a judge.
}

ask-title = What is this war called? Type a title of up to { $limit } characters.
ask-side-name = What should “{ $side }” be called? Type a name of up to { $limit } characters.
ask-premise = What will the war be about? Type a premise of up to { $limit } characters.
ask-side-lore = What is “{ $side }” like? Type a description of up to { $limit } characters.
ask-opening = How should “{ part }” open? Type up to { $limit } characters.
key-clear = Erase

## The panel

panel = <b>Host's panel</b>
panel-elsewhere = The panel opens in a private chat with the bot.
panel-guest = { $open ->
    [yes] Nothing has been heard from the host for a long time. A player whom the majority backs can take the role. Votes needed: { $votes }.
   *[no] Should the host vanish, this is where to choose another.
}
panel-players = Whom do you want to move or remove?
panel-player = <b>{ $name }</b>: to which side?
panel-seats = Whose seat do you want to hand over?
panel-seat = <b>{ $name }</b>, played by { $player }{ $absent ->
    [yes] , who has long been silent.
   *[no] .
}
panel-heirs = Who is to be the host?
panel-rematched = A new game is gathering.
key-players = Players
key-remove = Remove from the game
key-seats = Seats
key-seat = { $name } · { $player }
key-offer-seat = To a newcomer, by link
key-withdraw-seat = Withdraw the link
key-to-computer = To the computer
key-pause = Pause
key-resume = Resume
key-nudge = Nudge
key-extend = Extend by { $by }
key-close-step = Close the step now
key-pass-role = Pass on the role
key-cancel-game = Cancel the game
key-rematch = Play again
key-vote = { $name } for host
confirm-remove = Remove <b>{ $name }</b> from the game? The link will not let them back.
confirm-pass = Make <b>{ $name }</b> the host? The panel will be theirs.
confirm-computer = Hand <b>{ $name }</b> to the computer? It will play as a silent player would.{ $last ->
    [yes] { " " }There are no other people at the table, so the game will play itself out at once.
   *[no] { "" }
}
confirm-close = Close the step now? Whoever has not answered gets what silence gives.{ $veiled ->
    [yes] { " " }The sides prepare for battle in several secret steps, and only the present one will close.
   *[no] { "" }
}
confirm-cancel = Cancel “{ $title }”? It cannot be resumed.
seat-link = <b>{ $name }</b> goes to the first person who opens this link and has not played at this table. { $link }
voted = Your vote is counted.

## Notices

notice = <i>{ $title }</i> · { $text }
notice-paused = { $host ->
    [yes] The host has paused the game. The clock is stopped, but you can still answer. Unless it is lifted sooner, the pause ends on { $until }.
   *[no] Nobody is left at the table, so the game is paused. Any button wakes it. If nobody comes, it will play itself out on { $until }.
}
notice-resumed = The game goes on, and the clock is running again.
notice-abandoned = Nobody came back, so the story runs to its end by itself.
notice-outage = The bot was down for { $length }. Every deadline has that time back, and open questions have been sent again.
notice-clock-set-back = The bot's clock was set back. There is as much time left to answer, and open questions have been sent again.
notice-extended = The host has extended the deadlines by { $by }.
notice-pace = The host has changed the pace, and the open deadlines have started again. { $pace }
notice-step-closed = The host has closed the step without waiting for the rest.
notice-nudged = The host has nudged those whom the game is waiting for.
notice-moved = The host has moved a player: { $name } → { $side }.
notice-moved-anywhere = The host has moved { $name } to either side.
notice-removed = The host has removed { $name } from the game.
notice-seat-offered = The host is looking for a new player for { $name }.
notice-seat-withdrawn = The host is no longer looking for a new player for { $name }.
notice-to-computer = The host has handed { $name } to the computer.
notice-seat-taken = { $name } is now played by { $player }.
notice-new-host = { $name } is now the host. The panel is at /host.
notice-candidate = The host has long been silent, and { $name } offers to take over. Votes needed: { $votes }; one is in. If the host answers, the vote is off.
notice-cancelled = The host has cancelled the game.{ $begun ->
    [yes] { " " }All that happened is kept in /chronicle.
   *[no] { "" }
}
notice-expired = The lobby has closed, as the game never began. /new opens another.
missed = Two main decisions in a row have passed without you, so the game no longer waits for you. Tap any button to come back.
key-here = I'm here
seen = You are seen.
welcome-back = Welcome back. All that happened without you is in /chronicle.
