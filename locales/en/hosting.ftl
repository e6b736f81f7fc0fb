# The host's voice.

## Who joins

arrivals-joined = Joined: { $names }.
arrivals-leaver = Left: { $others ->
    [0] { $name }.
   *[other] { $name } and { $others } more.
}
arrivals-left = Players who left: { $count }.
arrivals-total = Players in all: { $count }.

## Sheets

key-review-sheets = Review sheets
settings-reviews = Finished sheets will come to you, to accept or to return with a note. Your silence accepts them.
review-heading = { $again ->
    [yes] A revised sheet
   *[no] A new sheet
}
key-accept-sheet = Accept
key-return-sheet = Return…
key-return-bare = Return without a note
review-due = With no answer by { $due }, the sheet is accepted.
review-paused = The sheet waits while the game is paused; after that, silence accepts it.
review-spent = A sheet is returned at most { $limit } times.
review-ask = <b>{ $name }</b>: what should be mended? Write a note, up to { $limit } characters. Only the player will see it.
review-judged = <b>{ $name }</b>: { $outcome ->
    [accepted] the sheet is accepted.
    [returned] the sheet is back with its player.
   *[lapsed] the sheet no longer waits for you.
}
review-waiting = The host has your sheet.
review-accepted = Your sheet is accepted.
review-returned = The host asks you to revise your sheet{ $remark ->
    [yes] :
   *[no] .
}
status-under-review = the host has the sheet
route-returning = Note: { $name }
rebuff-under-review = The host has your sheet. You can change it if it is returned.

## The panel

panel-veiled = A nudge reaches everyone whom the game awaits. Who they are stays secret, from you too.

## Tales and lore

tale = The host narrates
key-tell = Narrate
tale-heading = <b>The host narrates</b> · { $title }
tale-heading-side = <b>The host narrates</b> · { $title } · only for { $side }
premise-heading = <b>The premise</b> · { $title }
own-opening-heading = <b>{ part }: the opening</b> · { $title }
tale-ask = Write the text, up to { $limit } characters. It can take several messages, with marks and pictures.
tale-note = You can add another message or a picture. What you tell goes into the chronicle.{ $sides ->
    [yes] {" "}Words for one side are read by the others after the game.
   *[no] {""}
}
key-tell-all = Publish for everyone
key-tell-side = Only: { $side }
tale-told = { $all ->
    [yes] Told to everyone.
   *[no] Told to one side. The others will read it after the game.
}
lore-saved = <b>Saved.</b> Further messages and pictures will be added to this text.
lore-corrected = Corrected.
key-whole-premise = The whole premise
book-tale-side = The host narrates, only for { $side }
rebuff-too-many-tales = The host can narrate at most { $limit } times a game.
