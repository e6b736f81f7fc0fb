# Groups: the greeting, the common chat and team chats.

key-bind = Make a chat · { $side }
key-team-chat = Chat · { $side }
team-bound =
    This is now the chat of the <b>{ $side }</b> side in “{ $title }”. Its secrets will come here, so keep strangers out.
    { $invites ->
        [yes] The bot will send the side a link to it.
       *[no] Add your people yourselves, or let the bot invite users and it will send them a link.
    }
team-invitation = Your side, <b>{ $side }</b>, has a chat of its own.
team-bound-by-host = The host has made a chat for your side, <b>{ $side }</b>. Everyone in it will see the side's secrets, the host too.
team-intruder = A player of the other side is in this chat: { $name }. The bot removes nobody from a chat: that is up to you.
team-leaver = { $name } is no longer on this side. The bot removes nobody from a chat: that is up to you.
team-turncoat = { $name } has gone over to the enemy. The bot removes nobody from a chat: that is up to you.
board-team = Side chat: <b>{ $side }</b>
board-moved = “{ $title }” no longer uses this chat.
