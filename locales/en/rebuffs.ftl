# Why something was not done. Each is plain text and fits a toast of 200 characters.

rebuff-stale = This button no longer works. /status shows where the game is now.
rebuff-same-tap = The first tap has been taken. The screen shows what comes next.
rebuff-already = That is done already.
rebuff-not-yours = This button is not for you.
rebuff-not-an-option = There is no such choice here.
rebuff-wrong-step = That cannot be done in this step.
rebuff-out-of-play = Your character has left play.
rebuff-bad-target = That character cannot be chosen.
rebuff-cannot-afford = Not enough Wealth: at least 1 must be left after all payments.
rebuff-no-fighters = At least one must fight.

rebuff-no-campaign = There is no game here yet. Open one with /new, or follow a host's link.
rebuff-bad-link = This link does not work: it is incomplete or out of date. Ask the host for another.
rebuff-not-begun = The game has not begun yet.
rebuff-begun = The game has already begun.
rebuff-ended = This game has ended. /new opens another, and your other games are in /games.
rebuff-not-playing = You have no character in this game.
rebuff-not-host = Only the host can do that.
rebuff-may-not-host = On this bot, only those whom its owner has named can open games.
rebuff-anonymous = This message is anonymous, so the bot cannot tell whose it is. Turn anonymity off, or write to the bot in private.
rebuff-only-in-private = That is done in a private chat with the bot.
rebuff-too-many-campaigns = You can be in at most { $limit } unfinished games. Pick one in /games, and leave it (/leave) or cancel it (/host).
rebuff-too-many-kept = The bot already keeps { $limit } games of yours, which is the limit. Old ones are erased in time.
rebuff-crowded = There are { $limit } watchers already, and no room for more.
rebuff-removed = The host has removed you from this game.

rebuff-side-full = A side can have at most { $limit } characters.
rebuff-table-full = All { $limit } seats are taken. Once the game begins, the same link lets you watch.
rebuff-no-people = There is not one person in the game yet. To join, follow the link in the invitation.
rebuff-one-sided = One side has nobody. Invite friends, move someone (/host), or give seats to the computer: /fill 3.
rebuff-held-a-seat = You have had a character at this table, and cannot take a second: you know your side's secrets.
rebuff-seat-taken = That seat is taken.
rebuff-no-deadlines = This game has no deadlines.
rebuff-nudged-lately = You can nudge once in { $minutes } min.
rebuff-host-is-here = The game has a host, who is around.

rebuff-group-busy = A game is running in this group. Wait for its end, or ask its host to cancel it through /host.
rebuff-group-gathering = Another game is gathering in this group. A side needs a group of its own.
rebuff-group-is-ours = This group already serves this game. A side needs one of its own.
rebuff-not-of-that-side = Only a player of that side can make its chat. So can a host who does not play, but not replace it once the game has begun.
rebuff-no-side = You have no side in this game.

rebuff-nothing-asked = The bot is asking nothing just now. Talk to your side: /say. Add a post: /post. See the game: /status. Another game: /games.
rebuff-text-wanted = This needs text.
rebuff-buttons-wanted = This is answered with buttons. To talk to your side, use /say.
rebuff-photo-wanted = This needs a photo, or a JPEG, PNG or WebP file. You can skip it.
rebuff-blank = The message has not one visible character.
rebuff-no-letters = A name needs at least one letter or digit.
rebuff-name-taken = That name is taken. Pick another.
rebuff-too-long = Too long: that makes { $length } characters, and the limit is { $limit }. This message was not kept: shorten it and send it again.
rebuff-overflow = Telegram cut a long text into parts. This part was not kept either.
rebuff-too-many-pieces = A post can have at most { $limit } messages. This one was not kept.
rebuff-too-many-changes = An answer can be changed at most { $limit } times in a step. The last one stands.
rebuff-not-a-number = This needs a whole number in digits, such as 5.
rebuff-too-little = A gift is at least 1 Wealth. To change your mind, send /cancel.
rebuff-too-much = That is too much: the most is { $most }.
rebuff-nothing-to-give = There is nothing to give, or nobody to give to: 1 Wealth must be left, and gifts received or Wealth pledged in a sealed choice cannot be given.
rebuff-no-gifts-now = Gifts can be given during the life choice, the election, the battle plan and the orders.
rebuff-no-ties = There is no tie to break now. One from an earlier part can be broken in the election, or in the life choice after the war.
rebuff-nothing-to-write = You can add only to a post whose step has passed. If a post is being asked for, just write.
rebuff-nothing-to-cancel = There is nothing to cancel. To leave the game: /leave.
rebuff-nobody-listens = Nobody would hear: your side has no other people.
rebuff-talk-over = That talk is over: the decision has been made.
rebuff-say-what = Put your words right after the command: /say Stay together.
rebuff-edit-ignored = The bot follows edits only in posts. Send anything else as a new message.
rebuff-unreadable = The bot could not read this message and has kept nothing of it. Send it as plain text or as a photo.
enclosure-dropped = The bot has taken the words, but the attachment is not kept here.
caption-dropped = The picture will be the portrait, but its caption is not kept: no text is asked for now.
rebuff-unknown-command = There is no such command. They are all in /help.

slow-down = Too fast: the bot has skipped some of your taps and messages. Wait a little.
too-many-requests = Too many requests in this chat at once, so some will get no answer. Ask again in a minute. Game news and questions will still come.
apology = The bot could not handle that, and nothing has changed. Try again, or open /status.
apology-unreadable = This game's record is damaged, and the bot cannot read it. Tell the bot's owner. Your other games are in /games.
apology-newer = A newer version of the bot saved this game. It is intact; ask the bot's owner to upgrade.
