# Those left behind. $name is the character who is out, $kin the one who is left, and $other the one who is asked.

## Naming

key-kin = The one left behind
kin-relation = { $number ->
    [0] mother
    [1] father
    [2] wife
    [3] husband
    [4] sister
    [5] brother
    [6] daughter
    [7] son
    [8] goddaughter
    [9] pupil
    [10] landlady
   *[11] neighbour
}
# Typed relations that tell a gender.
kin-men = dad uncle grandfather grandson nephew boyfriend fiancé widower
kin-women = mum mom aunt grandmother granddaughter niece girlfriend fiancée widow
kin-of = { $name }’s { $relation }
kin-heading = <b>{ $kin }</b>, { $kinship }
kin-choose =
    <b>Whom does { $name } leave behind?</b>
    This person will write the posts and letters from now on, and may put one question to someone who had a hand in that fate. They have no stats and roll no dice.

    Choose, or type the relation and the name: “aunt, Anna Kim”. Each may have up to { $limit } characters.
rebuff-relation-wanted = Type the relation and the name with a comma between: “aunt, Anna Kim”.
kin-review = You can type another name for { $kin }. After “Done”, nobody else can take { $gender ->
    [female] her
   *[male] his
} place.
key-kin-rename = Another name
key-kin-gender = { $gender ->
    [female] This is a woman
   *[male] This is a man
}
kin-about = Posts, replies and letters now go under this name. { $portrait ->
    [yes] The chronicle has a portrait; send another photo to change it.
   *[no] The chronicle will show a silhouette, unless you send a photo.
}
kin-secret = The table will learn of this person when the battle begins. Until then everything bears the old name, and no question can be put.
kin-later = /me leads back to the one left behind.
key-kin-portrait = This is { $name }
kin-portrait-kept = This photo is now the portrait of { $kin }.

## What the table sees

kin-news = { $name }’s { $relation }, <b>{ $kin }</b>, writes from now on.
kin-sheet = Left behind: { $kin }, { $relation }
kin-writes = You are now <b>{ $kin }</b>, { $kinship }.
kin-post-heading = { hashtag } · <b>{ $kin }</b>, { $kinship }

## The question

kin-move = You may put one question, once in the game. Then you forgive, or do not.
kin-nobody = There is nobody to ask yet. The bot will remind you once the commanders are elected.
kin-may-ask = There is somebody to ask now: <b>{ $kin }</b> may put that one question.
key-kin-ask = Put a question
kin-whom = <b>Whom will you ask?</b>
kin-hand = <b>{ $other }</b> { $hand ->
    [killer] did the killing
    [judge] passed the sentence
    [comrade] was called, and did not come
    [rival] took the money
    [commander] gave the order to fight
    [close] was close
   *[chief] has commanded { $foe ->
        [yes] the enemy, { $side }
       *[no] the { $side } side
    }
}
kin-question = What will you ask { $other }? Choose a question or type your own, of up to { $limit } characters.
key-kin-question = { $hand ->
    [killer] { $number ->
        [0] How did it happen?
        [1] Do you remember the face?
       *[2] Do you dream of it?
    }
    [judge] { $number ->
        [0] Was there no other sentence?
        [1] How long did you take to decide?
       *[2] Would you sign it again?
    }
    [comrade] { $number ->
        [0] Did you hear your name called?
        [1] How many steps away were you?
       *[2] What were you doing just then?
    }
    [rival] { $number ->
        [0] What did you buy with it?
        [1] Did you know how it would end?
       *[2] Have you got enough now?
    }
    [commander] { $number ->
        [0] How did you draw up the list?
        [1] Did that battle have to be fought?
       *[2] Can you still name them all?
    }
    [close] { $number ->
        [0] Where were you that day?
        [1] What did you last talk about?
       *[2] What have I not been told?
    }
   *[chief] { $number ->
        [0] Does the name mean anything to you?
        [1] Who answers for this?
       *[2] Does anyone count such losses?
    }
}
kin-asks = <b>{ $kin }</b>, { $kinship }, asks { $other }: “{ $question }”
kin-confirm = Ask it? There will be no second question. While the game lasts only the one you ask reads it; then it enters the chronicle.
kin-quote = Your question: “{ $question }”
kin-answer-in-post = Your post will be the answer. You may also say nothing.
key-kin-answer = Answer the question
kin-answer-ask = Answer in one message, of up to { $limit } characters. Once the game is over, the question and the answer enter the chronicle.
kin-answer-closed = This question has its answer.
kin-answer-sent = The answer is sent.
route-kin-question = To the question
route-kin-answer = To the answer
kin-waiting = { $letter ->
    [yes] The question has gone to { $other } as a letter. You can forgive, or not, once it is answered or the game is over.
   *[no] { $other } will read the question before writing the post for “{ part }”. You can forgive, or not, after that post or once those posts close.
}
kin-answered = <b>{ $other }</b> answers: { $text }
kin-answered-in-post = <b>{ $other }</b> has read your question and written a post. That is the answer.
kin-unanswered = There is no answer from { $other }.
kin-decide = Do you forgive? You can decide after the game has ended, or never.
key-kin-forgive = Forgive
key-kin-withhold = Do not forgive
kin-forgive = { $forgiven ->
    [yes] Forgive
   *[no] Refuse to forgive
} { $other }? The chronicle will keep it, and you cannot change your mind.
kin-decided = <b>{ $kin }</b> { $forgiven ->
    [yes] has forgiven
   *[no] has not forgiven
} { $other }.
item-question = Question
item-answer = Answer to a question
kin-hidden = Hidden by the host.
book-kin-question = a question for { $other }
book-kin-answer = in answer to the question
book-kin-link = Read the question, and the answer from { $other }

## The epilogues. $turn keeps neighbours from sharing a sentence.

kin-left = { $name }’s { $relation }, { $kin }, was left behind.
kin-own-asked = { $turn ->
    [0] { $gender ->
        [female] She
       *[male] He
    } put one question to { $other }, and { $answered ->
        [yes] it was answered
       *[no] nothing came back
    }.
    [1] Of { $other } { $gender ->
        [female] she
       *[male] he
    } asked only one thing, and { $answered ->
        [yes] had an answer
       *[no] had no answer
    }.
   *[2] { $gender ->
        [female] Her
       *[male] His
    } question went to { $other }; there was { $answered ->
        [yes] a
       *[no] no
    } reply.
}
kin-own-end = { $turn ->
    [0] { $kin } { $forgiven ->
        [yes] forgave
       *[no] did not forgive
    } { $o ->
        [female] her
       *[male] him
    }.
    [1] Afterwards { $kin } said, { $forgiven ->
        [yes] “I forgive you.”
       *[no] “I do not forgive you.”
    }
   *[2] Forgiveness was for { $kin } to give, and it was { $forgiven ->
        [yes] given
       *[no] withheld
    }.
}
kin-other-asked = { $turn ->
    [0] One day { $name } had a question from { $kin }, { $kinship }, and { $answered ->
        [yes] answered it
       *[no] let it stand
    }.
    [1] { $kin }, { $kinship }, traced { $name } and asked one thing. { $answered ->
        [yes] An answer was given.
       *[no] No answer followed.
    }
   *[2] Among { $name }’s papers is a sheet with one { $answered ->
        [yes] answered
       *[no] unanswered
    } question, signed by { $kin }, { $kinship }.
}
kin-other-end = { $turn ->
    [0] { $name } was { $forgiven ->
        [yes] forgiven
       *[no] not forgiven
    }.
    [1] In that house they { $forgiven ->
        [yes] have
       *[no] have not
    } forgiven { $name }.
   *[2] A line is added for { $name }: { $forgiven ->
        [yes] “I forgive you.”
       *[no] “I do not forgive you.”
    }
}
