# Scenes between two characters, and a second seat.

## A scene opens

talk-privacy = Only you two see this talk. It enters the chronicle after the game, and only if you both agree.
summons-shooting = <b>{ $name }</b> has been asked to shoot you. Until the answer comes you can talk: write here, and the bot will pass it on.
summons-rescue = <b>{ $name }</b> hears your call. Until the answer comes you can talk: write here, and the bot will pass it on.
meeting = The war is over, and here you are face to face: you and <b>{ $name }</b>, from the other side.
meeting-talk = You can talk while the last posts are being written. Tap the button first: otherwise what you write goes into your post.
talk-open-meeting = <b>{ $name }</b> will read what you write. You can talk while the last posts are being written.
talk-silence-meeting = <b>{ $name }</b> ⚙ says nothing.
key-to-post = To my post
rebuff-too-many-words = Each of you has at most { $limit } messages in one talk, and yours are spent. This one was not passed on.

## A scene ends

talk-ended = Your talk with { $name } is over.
talk-going = The chronicle goes out right after the last post, so the bot asks now about your whole talk with { $name }, to its last word.
talk-consent = May it enter the chronicle? It will be read after the game, and only if you both agree. There is no deadline, and you can change your mind at any time.
talk-consent-given = You have agreed. If you both do, the talk will be in the chronicle after the game: /chronicle. You can change your mind here.
talk-consent-withheld = It stays between you. You can change your mind here.
key-talk-to-book = Let it into the chronicle
key-talk-between-us = Keep it between us
caption-with-talk = You have both agreed: here is the chronicle with your talk in it. The others get the same from /chronicle.
item-talk = Talk
book-talk = A talk: { $one } and { $other }
book-talk-end = End of the talk

## A second seat

key-second-seat = Play someone else
second-seats = These seats are free. Whom will you play from here on?
second-seat = Take this seat? You will no longer write for { $name }. All that is published stays in the chronicle, and the computer will not add a word to it.
second-seat-chat = This is the other side. Leave your old side's chat: while you are in it, the bot writes no secrets there.
rebuff-own-side-only = The war has begun, and you know your side's secrets. You can take a seat only on that side.
rebuff-seat-after-battle = The sides are preparing in secret, and a change of seat would tell the enemy who is alive. You can take one as soon as the battle begins: /status.
rebuff-no-second-seat = There is no seat that you could take just now.
