# Prompts: the question, its buttons, the answer in words, and what silence does.

prompt-heading = { hashtag } · <b>{ $topic }</b> · <i>{ $title }</i>
prompt-due = Answer by { $due }.
prompt-paused = The game is paused, and the clock is stopped.
prompt-undated = There is no deadline, but the host can close the step.
prompt-sealed = Your choice: { $answer }. It stays sealed until the step closes.
prompt-stands = Until you confirm a new choice, the old one stands: { $answer }.
prompt-confirm = Your choice: { $answer }. It cannot be undone.
prompt-confirm-fatal = ☠ Your character will not bear this, and will leave play.
grief = <b>{ $name }</b> is close to you. If { $gender ->
    [female] she
   *[male] he
} dies, grief will take a further 3 Sanity{ $fatal ->
    [yes] , and you will go mad.
   *[no] .
}
grief-several = <b>{ $name }</b> are close to you. Each loss will take 3 Sanity{ $fatal ->
    [yes] , and the first will drive you mad.
   *[no] .
}
prompt-answered = Your choice: { $answer }.
prompt-defaulted = There was no answer. It came to this: { $answer }.
prompt-done = { $step ->
    [creation] Your character is ready. The sheet is at /me.
   *[posts] Done. You can add to your post later: /post.
}
prompt-done-late = { $step ->
    [creation] The step has closed. Your character stays as they were at that moment: /me.
   *[posts] The step has closed. You can add a post later: /post.
}
prompt-lapsed = This question no longer stands.
prompt-superseded = Continued below.
aside-superseded = Continued below.
reminder = The game is waiting for you.
reminder-outdated = This was a reminder, but the deadline has since changed. /status shows the true one.
key-show-prompt = Show the question
key-change = Change
key-accept = Accept
key-refuse = Refuse
so-far = Now: { $text }
briefly = <b>{ $name }</b>: { $stats }
risk = death { $death }, capture { $capture }, pinned down { $exposure }
dismissed = Cancelled.

## Creation

creation-gender =
    Your side is <b>{ $side }</b>. The dice are cast, and the result is below: 2d10 for Wealth, 1d10 for each of the rest. Wealth must not fall to 0, nor any other to −5.

    Whom do you play?
key-gender = { $gender ->
    [female] A woman
   *[male] A man
}
creation-name = What is { $gender ->
    [female] her
   *[male] his
} name? Type one of up to { $limit } characters, or take this: <b>{ $name }</b>.
key-take-name = Take the name: { $name }
key-another-name = Another name
creation-photo = <b>{ $name }</b>. { $has ->
    [yes] There is a portrait already. You can send another photo.
   *[no] Send a photo, and the bot will make a black-and-white portrait of it. Without one the file keeps a silhouette.
}
creation-story = <b>{ $name }</b>. Who is { $gender ->
    [female] she, and how has she
   *[male] he, and how has he
} lived until now? Tell the story in one message of up to { $limit } characters.
creation-temper = What is { $gender ->
    [female] her
   *[male] his
} temper? A few words will do; the limit is { $limit } characters.
creation-review = <b>{ $name }</b> · { $side }
# An English game asks nothing about cases.
creation-cases = { $declines ->
    [yes] { $name } takes cases.
   *[no] The name is the same in every case.
}
creation-ask-cases = How does <b>{ $name }</b> decline? Write its five forms from the genitive on, each of up to { $limit } characters.
key-cases = Correct the cases
key-unchanging = The name never changes
key-by-rules = Decline by the rules
portrait-ready = The portrait is ready.
portrait-too-heavy = The file is over 20 MB. Send a smaller picture, or send it as a photo.
portrait-too-many-pixels = The picture is too large for the bot to open. Send it as a photo, not as a file.
portrait-not-a-picture = This file does not open as a picture: it is damaged, or of another kind. A photo will do, or a JPEG, PNG or WebP file.
portrait-abandoned = The bot could not process this picture. Send it as a photo, or choose another.
portrait-unavailable = Telegram would not give the bot this file. Send it again.

## The life choice

life-extras =
    <b>Besides that</b>
    “I drink to forget…” Health and Wealth −2 (or −5: 30% each); Sanity +2 (50%) or −2 (20%).
    “I look after my health!” Wealth −5, Health +2.
life-occupations =
    <b>One occupation</b>
    “Whatever it takes!” Wealth +5, Empathy −2; Wealth −2 to someone else.
    “Honest work!” Wealth +5, Health or Sanity −2. For an employer, +2 to you both.
    “I help people!” Empathy +2, Health or Sanity −2; +2 to someone in need.
life-before =
    The war has not yet come. How do you live?

    { life-occupations }
    “Professional soldier!” +1 to the battle roll, +1d10 in the election.

    { life-extras }
    “I buy war bonds!” +1 Victory for every 5 Wealth.
life-after =
    The war is over. How will you live?{ $veteran ->
        [yes] { " " }For you, honest work is peacetime service, and doing whatever it takes is a mercenary's career.
       *[no] { "" }
    }

    { life-occupations }

    { life-extras }
life-chosen = <b>Chosen:</b> { $choice }.
life-changes = For you: { $changes }{ $drink ->
    [yes] , not counting the drink.
   *[no] .
}
life-peril = ☠ The risk of leaving play is { $chance }.
life-too-dear = You can no longer afford this: at least 1 Wealth must be left after all spending. Drop a purchase, or find work that pays.
life-no-care = You have too little Wealth to look after your health.
life-no-bonds = You have too little Wealth for bonds.
life-no-extras = You have too little Wealth to look after your health or to buy bonds.
life-needs-income = Your earnings pay for your purchases. To take an unpaid occupation, drop them first.
life-work-only = Hard work gives 5 Wealth, but it has its price. An employer would give only 2, which will not pay for your purchases.
life-victims = At whose expense? They will lose 2 Wealth. Each name comes with its Wealth; ⚑ marks the other side.
life-work = Hard work gives 5 Wealth, at a price. { $employers ->
    [yes] Or you can work for someone rich: 2 Wealth to you both.
   *[no] There is nobody to work for: no one else has 15 Wealth.
}
life-employers = For whom will you work? You each gain 2 Wealth. Each name comes with its Wealth; ⚑ marks the other side.
life-help = Helping people gives 2 Empathy. What will it cost you?{ $needed ->
    [yes] { "" }
   *[no] { " " }No character of your side is in need just now, so your help will go to strangers.
}
life-needy = Whom will you help?
life-need = With what?
life-bonds = { $affordable ->
    [yes] How much will you put into war bonds? Every 5 Wealth gives your side 1 Victory. Everyone will know of it.
   *[no] You cannot afford war bonds: they cost 5 Wealth each, and at least 1 must be left.
}
key-toil = Hard work · { $price }
key-serve = For an employer
key-no-occupation = No occupation
key-bond = { $amount ->
    [0] Buy none
   *[other] { $amount } · Victory +{ $victory }
}
key-person = { $enemy ->
    [yes] ⚑ { $name } · { $value }
   *[no] { $name } · { $value }
}

## Gifts and ties

key-give = Give
key-close-ones = Close ones
key-break = Break a tie
key-bond-kind = { $bond ->
    [friendship] Friendship
    [love] Love
   *[rivalry] Rivalry
}
gift-recipients = To whom will you give Wealth? You can spare up to { $most }. Every 5 given gains you 1 Empathy and 1 Sanity. Each name comes with its Wealth; ⚑ marks the other side.
gift-amount = The gift is for <b>{ $name }</b>. How much? Pick or type a number up to { $most }. It goes at once; { $next } more earns you the next Empathy and Sanity.
gift-given = The gift is given.
tie-compatriots = Who is close to you? At the end of each part you both gain 1 Empathy and 1 Sanity. But whoever loses a close one loses 3 Sanity too.
tie-bond = What binds you to { $name }? The proposal goes at once.
tie-proposed = The proposal is sent.
tie-break = With whom will you break?
tie-parting = <b>{ $name }</b> will lose 3 Sanity{ $fatal ->
    [yes] { " " }and go mad
   *[no] { "" }
}, and your tie will end. It costs you nothing, but it cannot be undone.
tie-broken = The tie is broken.
proposal = <b>{ $name }</b> proposes that you be close: { bond }. At the end of each part you both gain 1 Empathy and 1 Sanity. But whoever loses a close one loses 3 Sanity too.

## Events

loss = 1d10: { $die }. { $blow ->
    [injury] Injury or illness. You can stay on your feet through it, or pay the doctors.
    [upheaval] Upheaval. You can face it alone, or spend what it takes to recover.
    [exhaustion] Exhausted. The rear works without rest. You can wear yourself out, buy your way out if you have the means, or shift the load onto others.
   *[breakdown] Shaken and broken. The war has reached the rear.
} What will you lose?

## Command

bid =
    Your side is choosing a commander, who will decide who fights, and will judge deserters and prisoners.
    You score { $soldier ->
        [yes] 2d10, as a soldier,
       *[no] 1d10
    } plus a sealed bid of Wealth. The bid is spent, win or lose.{ $most ->
        [0] { "" }
       *[other] { " " }Pick one, or type a number up to { $most }.
    }
key-no-bid = No bid
plan = You are in command. Mark who fights: at least one, and it may be you. Each fighter earns 1d10 Victory, a hero 2d10. The rest stay in the rear, where one in ten is killed. The enemy learns your plan only in battle.
plan-nobody = Nobody is going to fight yet. Mark at least one, and the plan can be approved.
plan-line = { $name }{ $soldier ->
    [yes] , soldier
   *[no] { "" }
} · Health { $health } · death { $death }
plan-deputy = Who takes command if you are killed or captured? Without a deputy it passes to the next in the election.
key-fighter = { $sent ->
    [yes] ⚔ { $name }
   *[no] { $name } · rear
}
key-send-all = { $everyone ->
    [yes] All to the front
   *[no] All to the rear
}
key-pick-deputy = Name a deputy
key-deputy = Deputy: { $name }
key-no-deputy = No deputy
key-plan-done = Done · fighting: { $count }

## Orders

order = Commander { $commander } is sending you to the front.
order-own = By your own plan, you fight. A commander cannot desert.
order-leaderless = You are being sent to the front.
order-penal = The sentence is the penal battalion. You fight, and there is no second escape.
order-stances = A careful fighter earns the side 1d10 Victory. A hero earns 2d10, but rolls for their life at −1.{ $soldier ->
    [yes] { " " }Your soldier's training gives +1, which the odds include.
   *[no] { "" }
}
order-flights = You can also run. Whoever is caught faces the tribunal: the penal battalion, the camp or a bullet. A defector becomes a prisoner, and the enemy decides their fate.
order-toll = { $stance ->
    [heroic] You fight heroically
   *[careful] You fight carefully
}: { $risk }. Even those who live pay for a battle, and 2 Sanity more for each fallen comrade. What will you pay with?
key-stance = { $stance ->
    [heroic] Heroically · +2d10
   *[careful] Carefully · +1d10
} · death { $death }
key-flight = { $flight ->
    [luck] Run for the rear · luck { $luck }
    [bribe] Bribe your way out · Wealth −10
   *[defect] Defect · luck { $luck }
}

## The tribunal

sentence =
    <b>{ $name }</b> tried to run and was caught. { $again ->
        [yes] Your request to shoot was refused, and the sentence is yours again.
       *[no] The sentence is yours.
    }

    Penal battalion: fights and earns Victory like anyone; death from { $death }.
    Camp: stays in the rear, and the side loses 1d10 Victory.
    Shooting: whoever fires loses 2 Sanity.
sentence-shooters = <b>{ $name }</b> is to be shot. Whom will you ask? You can ask once, and you may be refused.
key-penal = Penal battalion
key-deserter-camp = Camp · Victory −1d10
key-shoot = Shoot · Sanity { $close ->
    [yes] −5
   *[no] −2
}
key-ask-to-shoot = Ask another to shoot
shoot = <b>{ $name }</b> is sentenced to be shot for desertion. The commander asks you to fire. It costs 2 Sanity; refusing costs nothing.
key-fire = Fire · Sanity { $close ->
    [yes] −5
   *[no] −2
}
summons = Your fate rests with <b>{ $name }</b>. Until it is decided you can talk through the bot: write here, and it will pass your words on.
key-talk = Talk
key-reply = Reply

## The battle

call = You are pinned down, and cannot get out alone. Whom will you call? Whoever comes brings you out, but rolls for their life again. If nobody comes: death { $death }, capture { $capture }.
key-comrade = { $name }{ $close ->
    [yes] { " " }· close one
   *[no] { "" }
}
key-give-up = Call nobody · death { $death }
rescue =
    <b>{ $name }</b> is pinned down and calling for you. If you go, { $gender ->
        [female] she
       *[male] he
    } comes out unhurt, and you roll for your life again: { $risk }.
    If nobody comes, { $gender ->
        [female] her
       *[male] his
    } chance of death is { $alone }.
key-rescue = Go to the rescue · death { $death }
key-forsake = Refuse · Sanity −2

## Prisoners

verdict =
    <b>{ $name }</b> is your prisoner{ $defected ->
        [yes] , having crossed the line by choice.
       *[no] .
    }
    { $stats }

    Release: Victory −1d10; you and the squad each gain 1 Empathy and 1 Sanity.
    Camp: { $gender ->
        [female] she
       *[male] he
    } loses 1d10 Health or Sanity.
    { $may_offer ->
       *[yes] Cooperation: Victory +1d10 on consent; on refusal, whatever you threatened.
        [no] Cooperation has been offered already, and no answer came.
    }
    Execution: those who take part gain 2 Sanity now, and lose 2 Sanity and 2 Empathy after the war. You take part.
key-release = Release · Victory −1d10
key-prisoner-camp = Camp
key-offer = { $threat ->
    [execution] Cooperate or be executed
   *[camp] Cooperate or go to the camp
}
key-execute = Execute
offer = You are asked to cooperate. Agree, and your side will be <b>{ $side }</b>, which gains 1d10 Victory. Refuse, and { $threat ->
    [execution] you will be executed.
   *[camp] it is the camp: −1d10 Health or Sanity, with a { $peril } risk of leaving play.
}
key-cooperate = Cooperate
key-stand-firm = Refuse · { $threat ->
    [execution] execution
   *[camp] the camp
}
camp = You are being sent to the camp. It will take 1d10 Health or Sanity. Choose, before the roll, which to risk.
key-strain = { stat } −1d10
execution = <b>{ $name }</b> has been executed. Were you among those who fired? If you were, it gives 2 Sanity now, and takes 2 Sanity and 2 Empathy after the war.
key-fired = I fired
key-held-fire = I did not fire

## Posts

post-ask = Write as your character or about them, in one message or several, up to { $limit } characters{ $pictures ->
    [yes] , with pictures if you like
   *[no] { "" }
}. Everyone will read it.
post-menu = What do you want to write, or add to?
post-heading = { hashtag } · <b>{ $name }</b>
post-corrected = The edit is taken. The chronicle will have the new text.
post-later = You can come back to this with /post.
post-published = Published.
post-hushed = Kept. These words will be read when the battle begins and the secrets are out.
last-words-heading = <b>{ $name }</b> · last words
by-computer = { $byline } ⚙
farewell = <b>{ $name }</b> leaves play: { $fate }. You stay at the table, and can read, talk to your side and write posts. You may also leave last words.
key-publish = Publish
key-retract = Take back the last message
key-later = Not now

## Answers in words

answer-no-occupation = no occupation
answer-detailed = { $choice } ({ $detail })
answer-victim = at the expense of { $name }
answer-employer = for { $name }
answer-toil = hard work, { stat } −2
answer-aid = { $name }: { stat } +2
answer-bonds = war bonds for { $amount } (Victory +{ $victory })
answer-bid = { $bid ->
    [0] no bid
   *[other] a bid of { $bid }
}
answer-plan = { $count ->
    [1] { $names } fights
   *[other] { $names } fight
}
answer-deputy = the deputy is { $name }
answer-fight = { $stance ->
    [heroic] fight heroically
   *[careful] fight carefully
}, at a cost of { $toll }
answer-flee = { $flight ->
    [luck] run for the rear
    [bribe] bribe your way to the rear
   *[defect] defect to the enemy
}
answer-shoot = shoot { $name } yourself
answer-ask = ask { $shooter } to shoot { $name }
answer-camp = the camp for { $name }
answer-penal = the penal battalion for { $name }
answer-release = release { $name }
answer-offer = { $name } cooperates or { $threat ->
    [execution] is executed
   *[camp] goes to the camp
}
answer-execute = execute { $name }
answer-call = call { $name }
answer-give-up = call nobody
answer-strain = { stat } −1d10
answer-silence = the call went unanswered
answer-proposal = { bond } with { $name }: { $yes ->
    [yes] yes
   *[no] no
}
answer-shooter = { $yes ->
    [yes] fire; { $name } will die
   *[no] do not fire
}
answer-rescue = { $yes ->
    [yes] go to the rescue of { $name }
   *[no] refuse to help { $name }
}
answer-cooperate = { $yes ->
    [yes] cooperate and change sides
   *[no] refuse and face { $threat ->
        [execution] execution
       *[camp] the camp
    }
}
answer-execution = { $yes ->
    [yes] you fired
   *[no] you did not fire
} at the execution of { $name }

## Silence

silence = If you stay silent, it will be this: { $answer }.
silence-creation = If you stay silent, the character stays as they are now.
silence-post = If you stay silent, what you have written is published, and an empty post is skipped.
silence-life = Unless you tap Done, you get no occupation and nothing besides.
silence-bid = If you stay silent, you stand with no bid.
silence-plan = Unless you confirm a plan, half will fight: soldiers first, then the healthiest.
silence-order = If you stay silent, you fight carefully ({ $toll }).
silence-sentence = If you stay silent, it is the penal battalion.
silence-verdict = If you stay silent, it is the camp.
silence-rescue = If you stay silent, you do not go, and lose no Sanity.
silence-offer = Silence is a refusal{ $threat ->
    [execution] , and so execution.
   *[camp] , and so the camp.
}
silence-no = Silence is a refusal.
