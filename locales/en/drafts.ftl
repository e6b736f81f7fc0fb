## A draft and its screen

draft-label = <i>A draft. Readers will see it like this:</i>
draft-omitted = <i>[…]</i>
draft-pictures = Pictures in the draft: { $count }.
draft-count = Characters written: { $length } of { $limit }{ $published ->
    [0] .
   *[other] , with { $published } already published.
}
draft-room = { $left ->
    [0] No more will fit.
   *[other] A new paragraph can hold { $left } more.
}
draft-continue = Characters already published: { $published }. { $left ->
    [0] No more will fit.
   *[other] You can add { $left } more. Everyone will read it.
}
draft-early = You can publish now, or wait: the draft passes to the Posts step, and comes out when that closes.
draft-private = Only you see the draft until you tap Publish. If it is still here when the game ends, the bot will remind you.
draft-after-end = Only you see the draft until you tap Publish, and the chronicle is without it.
draft-veiled = <b>The sides are preparing in secret, and the enemy reads what you publish at once.</b> Don’t give away your side’s plans, or what has happened there.
draft-hushed = Last words that you publish are read only when the battle begins and the secrets are out.
draft-moved = The Posts step has begun: your post goes on there, below.
draft-others = Besides this part’s post, you can write or add to:
draft-discard = Wipe the draft “{ $title }”? Characters in it: { $length }. It can’t be brought back.
draft-discarded = The draft is wiped.
draft-left-out = <b>You left a draft unpublished, so it is not in the chronicle.</b> Tap Publish: everyone will read it, and you will get the chronicle again with it.
draft-kept-dropped = The text that the bot asked you where to send is not written down anywhere.
draft-invitation = While you wait, you can write your post: /post.
key-draft-whole = Show it whole
key-draft-others = Another text…
key-draft-open = Add to it or change it
