## Writing a letter

letter-invitation = Or write someone a letter: /letter.
letter-menu =
    <b>Field post</b>
    Who is it for? The post crosses the front line too.
letter-side = <b>{ $side }</b>: { $names }
letter-name = { $name }
letter-addressee = { $begun ->
    [yes] ✎ { $name }
   *[no] { $name }
}
letter-title = A letter to { $to }
letter-ask = Write your letter, in one message or several, up to { $limit } characters. You can enclose pictures.
letter-ways = { $over ->
    [yes] “Send”: the addressee gets it, and it goes straight into the chronicle's last chapter, for everyone to read.
   *[no] “Send”: only the addressee reads it while the game lasts; afterwards everyone does, in the chronicle's last chapter.
} “Send without a trace”: only the addressee reads it, and the bot keeps no copy.
letter-later = Your draft is waiting in /letter.
letter-sent = Your letter { $home ->
    [yes] home
   *[no] to { $to }
} has gone{ $traceless ->
    [yes] , without a trace.
   *[no] . Everyone will read it in the finished game's chronicle.
}
letter-menu-unread = Nobody is left to read a letter to { $to }: only the chronicle will keep it.
letter-unread = Nobody reads letters for { $to } any more, and no answer will come.
letter-ways-unread = “Send”: the letter goes only into the chronicle's last chapter, for everyone to read after the game. “Send without a trace”: nobody ever reads it.
letter-sent-unread = There is nobody to take your letter to { $to }. { $traceless ->
    [yes] No trace of it is left.
   *[no] The finished game's chronicle will keep it.
}
letter-gone = The letter has gone.
letter-burnt = The letter is burnt.
key-send = Send
key-send-traceless = Send without a trace
key-letter-close = Close
rebuff-mail-not-open = The post opens once all the characters are made.
rebuff-too-many-letters = You can send at most { $limit } letters in a game.

## A letter as it arrives

letter-postmark = <i>Field post · { $title }{ $traceless ->
    [yes] {" "}· without a trace
   *[no] {""}
}</i>
letter-heading = <b>{ $from }</b>, { $home ->
    [yes] writing home
   *[no] to { $to }
}
letter-story = <i>{ $text }</i>

## Refusing a sender

key-refuse-sender = Refuse sender
key-refusals = Whom I refuse…
key-lift = Accept again
sender-refused = You no longer take letters, talks, replies in character or questions from { $from }. To change your mind, see /letter.
sender-admitted = You will hear from { $from } again.
refusals = You take no letters, talks, replies in character or questions from these. Tap a name to lift that.
rebuff-unwelcome = That player takes no letters or replies from you.

## The last letter

key-last-letter = “If I don't come back”
key-unsealed-letter = The unsealed letter
key-letter-home = Home
key-seal = Seal
key-seal-traceless = Seal without a trace
key-burn = Burn it
key-forward = Send it on
key-withhold = Keep it
last-letter-title = If I don't come back
last-letter-menu =
    <b>If I don't come back</b>
    Who is it for? You can seal it until the battle begins, which it does right after the last order, and that may be yours.
last-letter-warning = Outlive the war, and it is yours to send or burn. Die, and it goes to its addressee. <b>But the enemy who killed you may find it first, read it, and choose whether to send it on.</b>
last-letter-ways = Once sent or found, it is in the chronicle's last chapter for everyone after the game. One sealed without a trace is not.
last-letter-standing = You have already sealed a letter { $home ->
    [yes] home
   *[no] to { $to }
}. A new one replaces it.
last-letter-sealed = The letter is sealed. Until the battle you can replace or burn it: /letter.
last-letter-late = <b>It is too late to seal it.</b> What you wrote can still go as a common letter.
rebuff-too-late-to-seal = Only those sent to fight seal such a letter, and only before the battle.
find-question = You are holding the last letter of { $name }. Will you send it on? { $traceless ->
    [yes] The chronicle will say nothing of it.
   *[no] The chronicle will remember what you do.
}
find-due = Decide by { $due }. Say nothing, and it goes.
find-paused = The clock starts when the pause ends. Say nothing, and it goes.
find-silence = The letter you found has gone on without your answer.
find-withheld = The letter stays with you. Its addressee will not get it.
return-question = The war is over, and you still have the letter { $home ->
    [yes] home
   *[no] to { $to }
} that you wrote in case you died. { $traceless ->
    [yes] Send it without a trace, or burn it?
   *[no] Send it or burn it? Everyone reads a sent one after the game; a burnt one is only mentioned.
}
last-letter-outcome = { $story }{ $direct ->
    [yes] {" "}Its addressee has it now.
   *[no] {""}
}

## What became of it, sentence by sentence

last-letter-origin = { $name } sealed this letter before the battle, marked “if I don't come back”.
last-letter-found = An enemy read it first: { $name } found it.
last-letter-withheld = And kept it.
last-letter-forwarded = Then it went on its way.
last-letter-undelivered = It could not be delivered.
last-letter-unsent = The envelope was never opened.
last-letter-sent-on-return = Its writer outlived the war, and sent it all the same.
last-letter-burnt = Its writer outlived the war, and burnt it.

## In the book

item-letter = Letter
book-letters = Field post
book-letter = { $from }, { $home ->
    [yes] writing home
   *[no] to { $to }
}
book-letter-computer = Written by the computer.
