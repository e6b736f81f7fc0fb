# What the table sees: openings, sheets, the status, talk and the ending.

opening-heading = { hashtag } · <b>{ $title }</b>
opening = { $part ->
    [before] There is talk of war in the queues and over supper, but the trains still run and the shops are open. Some are making ready. Some hope that this cup will pass from them.
    [war] It was on the first news of the morning. The lists are already drawn up, and the stations are packed. Each side needs a commander.
   *[after] The shooting has stopped. Those who are left go home, and learn to live again.
}
opening-sides = The sides: <b>{ $a }</b> and <b>{ $b }</b>.
opening-seal = Every roll of this game is already sealed. The hash of its seed: <code>{ $hash }</code>. The seed itself is revealed at the end, so that anyone can check the dice.
digest-heading = { hashtag } · <b>{ $step ->
    [posts] The reckoning
   *[other] { step }
}</b>
digest-unveiled = { $heading } · a secret no longer
cast = <b>{ $name }</b> · { $side } · played by { $player }

## Sheets

sheet-name = <b>{ $name }</b>{ $commands ->
    [yes] , commander
   *[no] { "" }
} · played by { $player }
sheet-fate = Fate: { $fate }.
sheet-side = Side: { $side }{ $turncoat ->
    [yes] { " " }(changed sides in captivity)
   *[no] { "" }
}.{ $soldier ->
    [yes] { " " }A professional soldier.
   *[no] { "" }
}
sheet-ties = Close ones: { $ties }.
sheet-tie = { $name } ({ bond })
sheet-story = <i>Story.</i> { $text }
sheet-temper = <i>Temper.</i> { $text }
traits = { $rolled ->
    [yes] By the dice,
   *[no] These days
} { $gender ->
    [female] she
   *[male] he
} is { $health ->
    [low] frail
    [high] sturdy
   *[middling] of ordinary health
}, and { $empathy ->
    [low] hard on people, or disillusioned with them.
    [high] takes the troubles of others to heart.
   *[middling] no kinder and no harder than most.
}
roster-line = { $name }{ $computer ->
    [yes] { " " }⚙
   *[no] { "" }
} — { $state }
roster-stats = { $wealth } · { $health } · { $empathy } · { $sanity }
roster-fate = { $fate ->
    [dead] dead
    [mad] mad
   *[outcast] outcast
}
roster-legend = <i>Wealth · Health · Empathy · Sanity; ⚙ is played by the computer.</i>
key-roster = All characters
key-dossier = Dossier

## The status and the board

status-step = { part } · { step }
status-veiled = The war · the sides prepare for battle
status-due = Deadline: { $due }.
status-paused = { $host ->
    [yes] Paused by the host, until { $until } at the latest.
   *[no] Paused: nobody is at the table. Any button wakes the game; on { $until } it plays itself out.
}
status-awaited = Waiting for: { $names }.
status-awaited-others = Waiting for the other side.
status-finished = The game is over. Its book is at /chronicle.
status-cancelled = The game was cancelled.
status-kept = The bot keeps this game for { $days } more { $days ->
    [one] day
   *[other] days
}, and then erases it. The files that it has sent stay with you.
status-own = Your character is <b>{ $name }</b>. { $open ->
    [0] Nothing is wanted of you just now. You can write a post or a letter: /post, /letter.
    [1] Your question is below.
   *[other] Your questions are below.
}
status-watching = You are watching: public news will come here, or to the common chat.{ $vacancies ->
    [yes] { " " }You can take a computer's seat.
   *[no] { "" }
}
status-left = You no longer have a character, and the game's news does not come here.{ $vacancies ->
    [yes] { " " }Your old seat is free, and you can return to it.
   *[no] { "" }
}
victory = Victory: { $scores }.
victory-known = { $side } { $victory }
victory-hidden = { $side } — secret{ $bonds ->
    [0] { "" }
   *[other] { " " }(war bonds: { $bonds })
}
key-vacancy = Play: { $name } · { $side }
vacancy = Take this seat? You can change it only if the character leaves play.
games = { $count ->
    [1] Your game:
   *[other] Your games. Commands go to the one that is marked; tap another to turn to it.
}
key-game = { $title } · { $phase ->
    [lobby] gathering
    [running] running
    [finished] over
   *[cancelled] cancelled
}

## Talk

speech = <b>{ $name }</b>, to the side: { $text }
speech-sent = Passed on to your side.
talk-open = <b>{ $name }</b> will read what you write. You can talk until the decision is made.
talk = <b>{ $name }</b>, to you: { $text }
talk-computer = <b>{ $name }</b> ⚙, to you: { $text }
talk-silence = <b>{ $name }</b> ⚙ says nothing, and waits for your decision.
talk-sent = Passed on to { $name }.

## Leaving

leave-question = Leave “{ $title }”? <b>{ $name }</b> passes to the computer, which plays as a silent player would. { $last ->
    [yes] There are no other people at the table, so the game will play itself out at once.
   *[no] Nothing is announced. While the seat is free you can return to it through /status.
}
left = You no longer take part in “{ $title }”{ $hosts ->
    [yes] , but you are still its host. To pass on the role or cancel the game, use /host.
   *[no] .
}
forget-question = Erase all that the bot knows of you: your Telegram id and name, your characters' names and portraits, their stories and posts, and your titles and openings for games? All of it goes from the memorial and from heirs too. Your characters pass to the computer, and the games go on. Your published texts become stubs in the chats. Other messages and files stay with those who got them. This cannot be undone.
forgotten = Erased. The bot no longer knows you.

## The ending

ending-heading = #epilogue · <b>{ $title }</b>
ending-fate = { $name } — { $fate }.
ending-survivor = { $name } — alive.
ending-seed =
    The dice's seed: <code>{ $seed }</code>
    Its hash, announced at the start: <code>{ $hash }</code>
caption-chronicle = The chronicle of the game. It opens in a browser, and prints well.
caption-record = The record of every decision and roll. To check it: <code>chasha verify</code> and the file's name.

## A text that could answer more than one question

route-question = Where should “{ $text }” go? It is not written down anywhere yet. A question with buttons is answered by its buttons.
key-route = { $what }{ $several ->
    [yes] {" "}· { $title }
   *[no] {""}
}
key-route-nowhere = Nowhere
route-chosen = <i>{ $title }</i> · { $what }.
route-current = Commands now go to “{ $title }”. You can pick another game in /games.
route-dropped = That text is not written down anywhere.
route-talk = Say to { $name }
route-gift = Gift to { $name }
route-name = Name
route-cases = The name’s cases
route-story = Story
route-temper = Temper
route-bid = Bid
route-post = Post · { part }

key-to-decision = To the decision
status-outdated = This summary is out of date. /status shows a fresh one.
briefing = <b>{ $title }</b> · your character is now <b>{ $name }</b>. The whole story so far is in /chronicle.
notice-renamed = A player has asked the bot to forget them. Their character, of the { $side } side, is now called <b>{ $name }</b>.
notice-war-renamed = That is this war’s name now: whoever named it has asked the bot to forget them. The sides are { $a } and { $b }.

## News as it happens

digest-call = <b>{ $name }</b> is calling for help. It is for { $other } to go or not.
status-awaited-many = /status shows who is awaited.
status-why = { $name } ({ $reason })
status-reason = { $why ->
    [proposal] answering a proposal from { $other }
    [judge] deciding the fate of { $other }
    [shoot] deciding whether to shoot { $other }
    [fired] saying whether they fired at { $other }
    [rescue] called to help { $other }
    [call] under fire, choosing whom to call
    [offer] deciding whether to work for the enemy
    [penal] choosing how to fight
   *[loss] choosing what to lose
}
nobody-to-call = You are under fire, and there is nobody left to call. { $hope ->
    [yes] If one of your own gets out, the bot will ask you again. If not, then once
   *[no] Once
} the other calls have ended or the battle’s time is up, a roll decides: death { $death }, capture { $capture }.
rescue-last-hope = There is nobody else to call just now.
post-opening = { $text }…
key-read-on = Read it all
sent-in-private = Sent to your private chat with the bot.
