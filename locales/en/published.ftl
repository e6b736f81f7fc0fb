## What stands in a chat in place of a text.

stub-withdrawn = <i>Withdrawn by its author.</i>
stub-hidden = <i>Hidden by the host.</i>
stub-forgotten = <i>Erased at its author’s request.</i>
stub-blank = <i>· · ·</i>

## An edit of a published text.

post-revised = The edit is accepted: the text changes in the chats and in the chronicle.
post-revised-often = The edit is accepted, but only for the chronicle: in the chats a text changes no more than { $limit } times.
post-revised-old = The edit is accepted, but only for the chronicle: this text went out before the bot was updated, and can no longer be changed in the chats.

## Replies in character.

key-reply-in-game = Reply in character
reply-title = Reply to { $to }
reply-heading = <b>{ $name }</b> · in reply to { $to }
reply-ask = Reply as your character, in one message or several, up to { $limit } characters. Everyone will read it: it stands under the post, in the chat and in the chronicle.
reply-later = The same “Reply in character” button brings you back to it.
route-reply = To the reply to { $to }
book-reply = in reply to { $to }
rebuff-only-players-reply = Only those who have a character can reply in the game. To discuss the post, send an ordinary message.
rebuff-too-many-replies = A character answers no more than { $limit } messages in a game, counting replies that are only begun.
rebuff-too-many-editions = A character publishes no more than { $limit } texts in a game, counting those withdrawn.

## Withdrawing and hiding.

key-withdraw = Withdraw a published text…
key-hide = Hide a text or a picture…
key-removal-item = { $number }. { $what }
key-removal-newer = Newer
key-removal-older = Older
item-story = Story
item-temper = Temper
item-portrait = Portrait
item-signature = Signature in the book
item-picture = Picture
item-remark = Own words
withdraw-which = Which text will you withdraw? To correct one, just edit your message.
hide-whose = Whose text or picture will you hide?
hide-which = <b>{ $name }</b>: what will you hide?
removal-nothing = <b>{ $name }</b>: nothing is published.
removal-line = { $number }. <b>{ $what }</b>{ $blank ->
    [yes] {""}
   *[no] : { $text }
}
removal-heading = <b>{ $name }</b> · { $what }
withdraw-confirm = Withdraw this text? It leaves the chronicle, and cannot be brought back.
hide-confirm = Hide it? It leaves the chronicle and the sheets, and the table is told. It cannot be brought back.
removal-done = { $host ->
    [yes] Hidden.
   *[no] The text is withdrawn.
}
removal-stubbed = In the chats a note will stand in its place.
removal-old = This text went out before the bot was updated, so it stays in the chats.
removal-picture = The picture leaves the chats if it is under two days old: after that Telegram lets no bot delete it.
removal-unsent = Messages and files already sent stay as they are.
notice-hidden = The host has hidden something of { $name }’s: “{ $what }”.
