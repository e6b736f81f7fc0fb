# Dice and changes, as they stand under the narrator's lines.

tell-ledger = <i>{ $line }</i>
tell-entry = { $name }: { $changes }
tell-change = { $stat } { $from } → { $to }
tell-change-capped = { $stat } { $from } → { $ceiling } (the ceiling; it would have been { $to })
tell-die = d10: { $die }
tell-roll = d10: { $die }, { $modifiers } → { $total }{ $clamped ->
    [yes] { " " }(the end of the table)
   *[no] { "" }
}
tell-loss-die = loss d10: { $die }
tell-for-training = training +1
tell-for-heroism = heroism −1
tell-for-crossing = defecting +2
tell-for-defeat = defeat −1
tell-threshold = Out of play: { $stat } at { $threshold } or less
tell-victory-heading = <b>{ $side }</b>: Victory { $from } → { $to }
tell-victory = { $side }: Victory { $from } → { $to }

## Gifts and close ones

tell-gift = Gift: { $amount }
tell-generosity = +1 Empathy and Sanity for every 5 given
tell-gift-apart = { $name }: a gift across the front
tell-tie = Close ones: { $bond ->
    [friendship] friendship
    [love] love
   *[rivalry] rivalry
}
tell-tie-broken = A tie broken
tell-close-bonus = Close ones: +1 Empathy and Sanity for each tie
tell-close-entry = { $entry } (with { $close })
tell-grief = Bereavement · { $entry }

## The life choice

tell-climb = “Whatever it takes!”
tell-career = “Whatever it takes!”: a mercenary's career
tell-honest-work = “Honest work!”
tell-service = “Honest work!”: peacetime service
tell-help = “I help people!”
tell-soldier = “Professional soldier!” · +1 on battle rolls, +d10 in the election
tell-care = “I look after my health!”
tell-bonds = “I buy war bonds!”, +1 Victory for every 5
tell-drink = “I drink to forget…”, a d10 each for Health, Wealth and Sanity: { $health }, { $wealth }, { $sanity }

## The event before the war

tell-fortune = { $roll } — { $fortune ->
    [injury] injury or illness
    [upheaval] upheaval
    [bad_streak] a bad streak
    [heartbreak] heartbreak
    [kind_people] kind people
    [stability] stability
   *[boom] good fortune, everything doubled
}
tell-routine-dice = Uneventful days · d10: { $dice }

## After the war

tell-debt = The reckoning: −2 Sanity and Empathy for each execution
tell-echo = { $roll } — { $echo ->
    [meeting] a former enemy
    [memories] memories
    [old_wounds] old wounds
    [hard_times] hard times
   *[new_life] a new life
}
tell-murder = Empathy at −5 or less: the meeting ends in a killing

## Leaving play

fate-exit = { $exit ->
    [starved] died of hunger and cold
    [succumbed] died{ $cause ->
        [wounds] { " " }of wounds
        [camp] { " " }in a prison camp
        [exhaustion] { " " }of exhaustion
        [illness] { " " }after an illness
       *[unknown] { "" }
    }
    [mad] went mad
    [unfeeling] became an outcast
    [imprisoned] went to prison for murder
    [shot] died a deserter's death
    [killed_in_battle] fell in battle
    [killed_in_rear] died in the rear
    [executed] died by execution
   *[murdered] died at a former enemy's hand
}

## Command

tell-vote = { $name } — { $total } ({ $terms })
tell-vote-training = training d10: { $die }
tell-vote-bid = money: { $bid }
tell-vote-lots = tie-break: { $dice }
tell-stood-back = { $other } ranked higher, but computers and absent players yield command to those at the table.

## Orders and the tribunal

tell-stance = { $stance ->
    [heroic] Heroic: 2d10 Victory, −1 on battle rolls
   *[careful] Careful: d10 Victory
}
tell-flight = { $roll } · 6 is needed to get away
tell-bribe = A bribe
tell-shooting = Shooting one's own · { $name }

## The battle

tell-feat-careful = { $name } — d10: +{ $die }
tell-feat-heroic = { $name } — heroic, 2d10: +{ $die } +{ $second }
tell-feat-camp = { $name } sits out the battle in a camp — d10: −{ $die }
tell-feat-release = { $name } goes free — d10: −{ $die }
tell-feat-cooperation = { $name } cooperates — d10: +{ $die }
tell-hit = { $roll } — { $hit ->
    [killed] killed outright
    [captured] captured
    [exposed] pinned down
    [wounded] wounded
   *[unhurt] unhurt
}
tell-wound = The wound, d10: { $die }
tell-no-help = With no help, { $roll }
tell-refusal = Help refused
tell-toll = The battle's cost: −2 Empathy or Sanity{ $fallen ->
    [0] { "" }
   *[other] , and −2 Sanity for each fallen comrade
}

## The rear

tell-hardship = The rear, { $roll } — { $hardship ->
    [killed] killed
    [exhausted] exhausted
    [broken] shaken
   *[ruined] dispossessed
}
tell-safe-dice = The rear, d10: { $dice } — safe and sound

## Prisoners

tell-mercy = Mercy: +1 Empathy and Sanity for the squad
tell-camp = The camp
tell-execution = An execution, to be paid for after the war · { $name }
tell-volley = An execution: +2 Sanity now, to be paid for after the war
tell-score = Victory: { $a } { $first }, { $b } { $second }{ $drawn ->
    [no] { " " }· the losers take −1 on their roll after the war
   *[yes] { "" }
}
