# The player outranks the narrator: lines in one's own words, one's own epilogue, and results only.

key-remark = { $written ->
    [yes] In my own words · change
   *[no] In my own words
}
key-remark-keep = Keep them for this choice
key-remark-remove = Remove these words
remark-ask =
    <b>In your own words</b>
    { $gift ->
        [yes] What is this gift, and how is it handed over?
       *[no] What does your character do or say?
    } Write one message of up to { $limit } characters. In the news and the chronicle the narrator only states the choice, and your words follow; the dice and numbers stay the same.{ $written ->
        [yes] { " " }New words replace the old.
       *[no] { "" }
    }
remark-quote = { $name }: { $text }
remark-readers = { $readers ->
    [life] Everyone reads these words when the step closes.
    [order] Your side reads these words when the step closes, and the rest when the battle begins.
    [tribunal] Your side reads these words as soon as you choose, and the rest when the battle begins.
    [gift] Everyone reads these words as soon as the gift is made.
    [gift-within] Your side reads these words as soon as the gift is made, and the rest when the battle begins.
    [gift-across] Both sides read these words as soon as the gift is made, and watchers when the battle begins.
   *[open] Everyone reads these words as soon as you choose.
}
remark-silence = If you make no choice, they go unsaid.
remark-stale = These words were written for another choice, and nobody will read them with this one. You can keep them for it, replace them or remove them.
remark-called = { $name } calls { $other } for help.
remark-gave-up = { $name } decides to call nobody.
route-remark = In my own words
rebuff-too-many-remarks = Your own words can go with at most { $limit } gifts in a game. You can still give without them.
rebuff-too-many-marks = Too many marks and links: one line can have up to { $limit }.

key-results-only = Narrator: results only
settings-results-only = The narrator gives results only: who did what, the dice and the fates. The players write the rest.

own-epilogue = My own epilogue
own-epilogue-heading = #epilogue · <b>{ $name }</b>
own-epilogue-note = { $over ->
    [yes] This text replaces the narrator's epilogue in the chronicle. Withdraw it, and that one comes back.
   *[no] This text is read only when the game ends, in place of the narrator's epilogue.
}
own-epilogue-held = Saved. The epilogue is read when the game ends; until then you can change or remove it with /post.
