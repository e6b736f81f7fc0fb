# Groups: the greeting, the common chat and team chats.

greeting = Hello. This is <b>Chasha</b>, a game about ordinary people before, during and after a war. Open a new game here, and this group becomes its common chat.
greeting-side = The group can also go to the <b>{ $side }</b> side in “{ $title }”.
key-new-game = New game
key-this-chat = Side chat · { $side }

## A lobby that already holds players

occupied = A game is already gathering in this group. { $refused ->
    [yes] It was not replaced: only its host or a group admin can do that, and anyone else after a day of silence.
   *[no] Its host or a group admin can replace it with a new one, and so can anyone after a day of silence.
}
key-replace = Replace with a new game…
replace-checking = The bot will ask Telegram whether you are an admin of this group.
replace-question = Open a new game here in place of “{ $title }”? That one has { $count } { $count ->
    [one] player
   *[other] players
}, and will lose this group.
replaced = “{ $title }” has given up this group to a new game.
group-taken = <b>{ $title }</b> · another game has taken this one’s group. It goes on gathering here, in private.

## Team chats

key-bind = Make a chat · { $side }
key-team-chat = Chat · { $side }
team-bound =
    This is now the chat of the <b>{ $side }</b> side in “{ $title }”. Its secrets will come here, so keep strangers out.
    If the bot is an admin here who may invite users, it will send the side a link. If not, add your people yourselves.
key-pick-group = Pick a group · { $side }
key-list-groups = Pick one of my groups
team-pick = Which group is to be the chat of the <b>{ $side }</b> side? Tap the button below the input field to pick one where you are an admin, or to make a new one.
team-picked = The <b>{ $side }</b> side now has a chat.
team-invitation = Your side, <b>{ $side }</b>, has a chat of its own.
team-bound-by-host = The host has made a chat for your side, <b>{ $side }</b>. Everyone in it will see the side's secrets, the host too.
team-enemy = The chat of the <b>{ $side }</b> side holds { $count ->
    [1] a player
   *[other] players
} of the other side: { $names }. While it does, the side’s secrets will come here, in private. The bot removes nobody from a group: that is up to you.
team-unknown = The bot cannot tell whether an enemy is in the chat of the <b>{ $side }</b> side: for that it must be an admin there. Until it is, the side’s secrets will come here, in private.
team-clean = No enemy is in the chat of the <b>{ $side }</b> side. Its secrets go there again.
team-accepted = { $name } trusts the chat of the <b>{ $side }</b> side as it is. Its secrets go there again.
team-doubt-outdated = <b>{ $title }</b> · this warning about the side’s chat is out of date.
key-accept-chat = Send the secrets there anyway
key-doubt = ⚠ Side chat gets no secrets
team-leaver = { $name } is no longer on this side. The bot removes nobody from a chat: that is up to you.
team-turncoat = { $name } has gone over to the enemy. The bot removes nobody from a chat: that is up to you.
board-team = Side chat: <b>{ $side }</b>
board-moved = “{ $title }” no longer uses this chat.

## The team chats of the game before

former-chats = <b>The last game’s side chats</b>{ $offered ->
    [yes] { " " }can be kept for this one. Secrets will go there as soon as the bot is sure that no enemy is inside.
   *[no] { "" }
}
key-keep-chats = { $count ->
    [1] Keep the chat
   *[other] Keep the chats
}
key-keep-chat = Old chat · { $side }
former-chat-free = The chat of the { $side } side is free.
former-chat-checking = The bot is checking who is in the chat of the { $side } side.
former-chat-in-use = The chat of the { $side } side is in use, and gets its secrets.
former-chat-enemy = The chat of the { $side } side holds { $count ->
    [1] a player
   *[other] players
} of the other side: { $names }. It gets no secrets until they leave it or change sides.
former-chat-unknown = The bot cannot see who is in the chat of the { $side } side: for that it must be an admin there.
former-chat-hindered = { $hindrance ->
    [removed] The bot has been removed from the chat of the { $side } side. Bring it back first.
   *[gone] The old chat of the { $side } side cannot be kept: it has a new use, or the last game is erased. You can pick a group instead.
}
former-chats-outdated = <b>{ $title }</b> · this message about the old chats is out of date.
team-kept = This group stays the chat of the <b>{ $side }</b> side in the new game, “{ $title }”. If you now play for the other side, please leave, or no secrets will come here.
team-kept-by-host = The host has kept the last game’s chat for your side, <b>{ $side }</b>. Everyone in it will see the side’s secrets.

## A group that refuses

obstacle-common = the common chat
obstacle-team = the chat of the { $side } side
obstacle = { $obstacle ->
    [topic] The bot cannot write in { $group }: the topic is closed. Reopen it, or make the bot an admin who may manage topics.
    [locked] The bot cannot write in { $group }: messages are forbidden there. Lift that, or make the bot an admin.
    [files] The bot cannot send files to { $group }. Allow photos and documents there, or make the bot an admin.
   *[removed] The bot cannot write in { $group }: it has been removed or muted. Bring it back.
} Meanwhile the players get the same in private, and the bot will return to the group by itself.
