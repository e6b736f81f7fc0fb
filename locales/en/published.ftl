## What stands in a chat in place of a text.

stub-withdrawn = <i>Withdrawn by its author.</i>
stub-hidden = <i>Hidden by the host.</i>
stub-forgotten = <i>Erased at its author’s request.</i>
stub-blank = <i>· · ·</i>

## An edit of a published text.

post-revised = The edit is accepted: the text changes in the chats and in the chronicle.
post-revised-often = The edit is accepted, but only for the chronicle: in the chats a text changes no more than { $limit } times.
post-revised-old = The edit is accepted, but only for the chronicle: this text went out before the bot was updated, and can no longer be changed in the chats.
