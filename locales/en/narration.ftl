# Events as news: a sentence or two of prose, and under them a ledger of dice and changes.
#
# Messages that end in -1, -2… are variants of one sentence, numbered without gaps. Each is about $name and may speak of
# $other; either can be several people. $g and $o are their genders: male, female, many or nobody. Adding a variant
# changes which one a running campaign reads.

## Agreement, here and in war.ftl and memory.ftl: g-… follows $name, o-… follows $other. Each locale has its own set.

o-him = { $o ->
    [female] her
    [many] them
   *[male] him
}
o-his = { $o ->
    [female] her
    [many] their
   *[male] his
}
o-was = { $o ->
    [many] were
   *[other] was
}

# $p is $g, or "you" in a reminder to the player.
g-he = { $p ->
    [you] you
    [female] she
    [many] they
   *[male] he
}
g-He = { $p ->
    [you] You
    [female] She
   *[male] He
}
g-him = { $p ->
    [you] you
    [female] her
    [many] them
   *[male] him
}
g-his = { $p ->
    [you] your
    [female] her
    [many] their
   *[male] his
}
g-His = { $p ->
    [you] Your
    [female] Her
   *[male] His
}
g-self = { $p ->
    [you] yourself
    [female] herself
    [many] themselves
   *[male] himself
}
g-was = { $p ->
    [you] were
    [many] were
   *[other] was
}
# Where a pronoun could mean $other: in an epilogue, and after a sentence that has named somebody else.
g-who = { $p ->
    [you] you
   *[other] { $name }
}
g-again = { $interrupted ->
    [yes] { $name }
   *[no] { g-he }
}

## The ledger

tell-subject = <b>{ $name }</b>
tell-and = { $names } and { $last }
tell-ledger = <i>{ $line }</i>
tell-entry = { $name }: { $changes }
tell-change = { $stat } { $from } → { $to }
tell-change-capped = { $stat } { $from } → { $ceiling } (the ceiling; it would have been { $to })
tell-die = d10: { $die }
tell-roll = d10: { $die }, { $modifiers } → { $total }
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
tell-gift-apart = A gift across the front · { $name }
tell-gave-1 = { $name } shared what there was. { $other } found an envelope with no note.
tell-gave-2 = { $other } had not asked, but { $name } left the money on the table anyway.
tell-gave-3 = { $name } lent a sum and named no date. { $other } took it.
tell-gave-4 = { $name } made up a parcel. { $other } signed for it.
tell-gave-abroad-1 = { $name } got some money over to the other side. It reached { $other } to the last coin.
tell-gave-abroad-2 = A parcel with the other side's postmarks came for { $other }. { $name } had sent it.
tell-declined-1 = { $other } offered to be closer, but { $name } never said yes.
tell-declined-2 = { $other } tried to draw closer. { $name } kept { g-his } distance.
tell-declined-3 = { $other } took the first step. { $name } did not take the second.
tell-tie = Close ones: { $bond ->
    [friendship] friendship
    [love] love
   *[rivalry] rivalry
}
tell-friends-1 = { $name } became friends, the kind who do not knock.
tell-friends-2 = { $name } talked until morning, and stuck together from then on.
tell-friends-3 = { $name } became friends. Each tells a different story of how it began.
tell-lovers-1 = { $name } are together now. The neighbours knew before they did.
tell-lovers-2 = { $name } took to walking home the same way, and always the long way.
tell-lovers-3 = { $name } sat for the photographer together, and ordered two prints.
tell-rivals-1 = { $name } became rivals, and never again let each other out of sight.
tell-rivals-2 = { $name } began keeping score. There was no prospect of an end to it.
tell-rivals-3 = { $name } disagreed about everything and never missed a chance to meet.
tell-tie-broken = A tie broken
tell-broke-1 = { $name } sent the letters back. { $other } counted them, and they were all there.
tell-broke-2 = { $name } said it was over. { $other } did not need to hear it twice.
tell-broke-3 = { $other } came to the usual place. { $name } did not, that day or any other.
tell-close-bonus = Close ones: +1 Empathy and Sanity for each tie
tell-close-entry = { $entry } (with { $close })
tell-close-before-1 = Some had company on the last evenings of peace.
tell-close-before-2 = The papers spoke of a crisis. Those who had each other spoke of other things.
tell-close-war-1 = Some of the waiting had not been for nothing.
tell-close-war-2 = The letters took months, but they came. Then so did those who wrote them.
tell-close-after-1 = There were still people to whom nothing had to be explained.
tell-close-after-2 = The years went by, and there was still a reason to set out a second cup.
tell-grief = Bereavement · { $entry }
tell-mourned-1 = { $name } lost someone close: { $other } will not be coming again.
tell-mourned-2 = { $other } will not write any more. { $name } kept the old letters.
tell-mourned-3 = { $other } is not coming back. { $name } heard it from strangers.
tell-bereft-1 = { $name } lost someone close.
tell-bereft-2 = { $name } { g-was } left without { o-him }.

## The life choice

tell-idle-1 = { $name } took the days as they came and put { g-his } hand to nothing.
tell-idle-2 = { $name } chose no trade. Time passed regardless.
tell-idle-3 = { $name } put off every decision until later.
tell-climb = “Whatever it takes!”
tell-career = “Whatever it takes!”: a mercenary's career
tell-honest-work = “Honest work!”
tell-service = “Honest work!”: peacetime service
tell-help = “I help people!”
tell-soldier = “Professional soldier!” · +1 on battle rolls, +d10 in the election
tell-climbed-1 = { $name } climbed fast and did not look at what { g-he } stood on.
tell-climbed-2 = { $name } bought up other people's debts and called them in on the day.
tell-climbed-3 = { $name } knew what to whisper, and to whom, when a post needed to fall vacant.
tell-climbed-4 = { $name } kept the flour in the warehouse until the price had tripled.
tell-climbed-5 = { $name } had the partnership put in { g-his } own name just in time.
tell-climbed-6 = { $name } lent money against wedding rings.
tell-climbed-7 = { $name } turned the tenants out in January. Richer ones had enquired.
tell-climbed-after-1 = { $name } bought, for next to nothing, the flats of those who had not come back.
tell-climbed-after-2 = { $name } sold medicine under the counter and gave no credit.
tell-climbed-after-3 = { $name } won a contract for the rebuilding. Little was rebuilt.
tell-climbed-after-4 = { $name } remembered, at a useful moment, what the neighbours had said under the old government.
tell-climbed-after-5 = { $name } sold widows news of the missing. { g-He } made it up.
tell-mercenary-1 = { $name } found another war, one that paid in advance.
tell-mercenary-2 = { $name } sold what { g-he } knew to people who asked no questions.
tell-mercenary-3 = { $name } went after a higher rank and did not count the cost.
tell-trampled-1 = { $other } happened to be in the way.
tell-trampled-2 = It was { $other } who paid for it.
tell-trampled-3 = { $other } came up short and could prove nothing.
tell-trampled-4 = The loss fell on { $other }.
tell-hired-1 = { $name } found a salaried post and was never once late.
tell-hired-2 = { $name } kept someone else's books, and every line of them added up.
tell-hired-3 = { $name } took a job and did it properly.
tell-hired-after-1 = { $name } walked to the office again for nine, past the gaps where houses had been.
tell-hired-after-2 = { $name } found a place where nobody asked about the war.
tell-hired-after-3 = { $name } took the first job that was offered.
tell-garrison-1 = { $name } stayed in the service: guard duty, stores, returns in triplicate.
tell-garrison-2 = { $name } served in a quiet garrison, teaching recruits to look after their feet.
tell-employer-1 = { $other } paid the wages, and was none the poorer.
tell-employer-2 = { $other } paid on time and took a fair share.
tell-employer-3 = { $other } did well out of it too.
tell-supplier-1 = { $other } supplied the garrison, and was none the poorer.
tell-toiled-1 = { $name } worked double shifts and slept on the tram.
tell-toiled-2 = { $name } took no days off. The money was honest and hard come by.
tell-toiled-3 = { $name } left for work in the dark and came home in the dark.
tell-toiled-4 = { $name } took on whatever the others had turned down.
tell-toiled-5 = { $name } did not straighten { g-his } back all year, and put a little by.
tell-toiled-6 = { $name } unloaded barges until the river froze.
tell-toiled-7 = { $name } signed on at the dye works, where nobody lasted more than a year.
tell-toiled-after-1 = { $name } cleared rubble, brick by brick, from dawn until dark.
tell-toiled-after-2 = { $name } did the work of three, two of whom had not come back to the shop floor.
tell-toiled-after-3 = { $name } built a bridge where one had been blown.
tell-toiled-after-4 = { $name } took the night shifts, which paid better.
tell-toiled-after-5 = { $name } raised sunken barges from the river.
tell-toiled-after-6 = { $name } ploughed a field where the blade kept ringing on iron.
tell-sapper-1 = { $name } stayed in the army and lifted mines from the fields, yard by yard.
tell-sapper-2 = { $name } served on the new frontier, without leave or relief.
tell-helped-1 = { $name } spent { g-his } evenings ladling soup at the shelter.
tell-helped-2 = { $name } sat with the patients whom nobody visited.
tell-helped-3 = { $name } never locked { g-his } door, and the whole street knew it.
tell-helped-4 = { $name } wrote petitions for those who could not write, and queued with them.
tell-helped-5 = { $name } went from house to house collecting coats for the orphanage.
tell-helped-6 = { $name } kept the night watch at the paupers' hospital.
tell-helped-7 = { $name } taught the mill children their letters, for nothing.
tell-helped-after-1 = { $name } traced the missing through lists and hospitals.
tell-helped-after-2 = { $name } taught the maimed to walk again.
tell-helped-after-3 = { $name } fed orphans without asking whose side they were from.
tell-helped-after-4 = { $name } met the trains, for the sake of those with nowhere to go.
tell-helped-after-5 = { $name } read aloud in the ward for the blinded.
tell-helped-after-6 = { $name } took in a family from a burnt village.
tell-aid-wealth-1 = { $other } had a full meal for the first time in weeks.
tell-aid-wealth-2 = { $other } was able to pay for a room and firewood.
tell-aid-health-1 = { $other } got the medicine and began to mend.
tell-aid-health-2 = { $other } saw a doctor at last.
tell-aid-sanity-1 = { $other } finally had someone to tell it all to.
tell-aid-sanity-2 = { $other } slept through the night for the first time in a month.
tell-enlisted-1 = { $name } put on the uniform while it was still only for parades.
tell-enlisted-2 = { $name } chose the army: reveille at six, the range on Thursdays.
tell-enlisted-3 = { $name } learned to assemble a rifle blindfold.
tell-enlisted-4 = { $name } took the oath. Everyone said there would be no war.
tell-enlisted-5 = { $name } signed up and was issued boots a size too big.
tell-enlisted-6 = { $name } gave up { g-his } room for a barracks cot.
tell-enlisted-7 = { $name } marched the whole frontier on exercises and learned every ford.
tell-care = “I look after my health!”
tell-cared-1 = On doctors { g-again } spared no expense.
tell-cared-2 = That summer { g-again } took the waters.
tell-cared-3 = And at long last { g-again } saw to { g-his } health.
tell-cared-4 = The doctor prescribed rest and milk, and { g-again } obeyed.
tell-cared-5 = By winter { g-again } had had everything seen to.
tell-bonds = “I buy war bonds!”, +1 Victory for every 5
tell-bought-1 = In the autumn { g-again } subscribed to the war loan.
tell-bought-2 = The war bonds { g-again } kept in a tea tin.
tell-bought-3 = Some of the money { g-again } gave to the army and navy.
tell-bought-4 = The posters asked everyone to do their bit, and { g-again } bought bonds.
tell-drink = “I drink to forget…”, a d10 each for Health, Wealth and Sanity: { $health }, { $wealth }, { $sanity }
tell-drank-1 = In the evenings { g-again } drank.
tell-drank-2 = Most nights { g-again } stayed at the corner bar until it closed.
tell-drank-3 = Before it was light { g-again } would carry out the empties.
tell-drank-4 = Without a glass or two { g-again } could no longer sleep.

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
tell-injury-1 = { $name } fell ill in November and was not out of doors until spring.
tell-injury-2 = { $name } fell from a ladder. The bone set badly.
tell-injury-3 = { $name } ignored the cough for too long.
tell-injury-4 = { $name } woke in hospital, and took a while to remember the lorry.
tell-injury-5 = { $name } caught { g-his } hand in a machine.
tell-injury-6 = { $name } drank from a well and spent a month in the fever ward.
tell-upheaval-1 = { $name } was in the square on the day they fired on the crowd.
tell-upheaval-2 = { $name } was on the train that left the rails. Not everyone got out of that carriage.
tell-upheaval-3 = They came for the man next door at night. { $name } heard it all through the wall.
tell-upheaval-4 = { $name } dived three times for a drowning boy and was too late.
tell-upheaval-5 = { $name } opened the neighbour's door before the police did.
tell-upheaval-6 = { $name } was at the pithead on the day of the fall, and heard the knocking from below.
tell-bad-streak-1 = { $name } came home to find the fire brigade there.
tell-bad-streak-2 = { $name } kept { g-his } savings in a bank that one morning did not open.
tell-bad-streak-3 = { $name } stood surety for an acquaintance. The acquaintance left town.
tell-bad-streak-4 = { $name } sat down to play just one hand.
tell-bad-streak-5 = { $name } came to work and found a padlock on the gates.
tell-bad-streak-6 = { $name } won the lawsuit. The lawyer got everything.
tell-heartbreak-1 = { $name } waited three hours on the platform. Nobody came.
tell-heartbreak-2 = { $name } read a letter that was meant for someone else.
tell-heartbreak-3 = { $name } trusted one person with a secret, and heard it next day from strangers.
tell-heartbreak-4 = { $name } learned of a certain wedding from the newspaper.
tell-heartbreak-5 = { $name } came home a day early.
tell-heartbreak-6 = { $name } declared { g-his } love, and it was laughed about for weeks.
tell-routine-dice = Uneventful days · d10: { $dice }
tell-routine-1 = { $name } had a year with nothing to tell. Later it would be called the last year of peace.
tell-routine-2 = { $name } got up with the alarm and went to bed on time. Nothing happened.
tell-routine-3 = { $name } bought bread at the same shop and complained of the same weather.
tell-kind-people-1 = { $name } fell into trouble, and help came from the last people anyone expected.
tell-kind-people-2 = { $name } lost a purse. It was carried back across the whole city, unopened.
tell-kind-people-3 = { $name } missed the train in a strange town. A bed was found, and supper.
tell-kind-people-4 = Every morning of one hard week, { $name } found a loaf at the door.
tell-kind-people-5 = The roof fell in. { $name } asked nobody, but the whole street came to mend it.
tell-kind-people-6 = { $name } could not pay the chemist. Someone in the queue did.
tell-stability-1 = { $name } planted an apple tree and made plans for five years ahead.
tell-stability-2 = Everyone was hoarding salt and matches. { $name } painted the fence.
tell-stability-3 = { $name } paid off the old debts and slept eight hours a night.
tell-stability-4 = { $name } gave up the newspapers, and life settled down.
tell-stability-5 = { $name } took in a dog. At seven in the morning and nine at night, the world was in order.
tell-stability-6 = { $name } went every Sunday to the same river and the same willow.
tell-boom-1 = { $name } inherited from relatives { g-he } had never met.
tell-boom-2 = { $name } put everything into cloth, a month before the army's order.
tell-boom-3 = { $name } took a lottery ticket in place of change.
tell-boom-4 = Whatever { $name } touched that year came right.
tell-boom-5 = { $name } sold a piece of waste ground that the railway turned out to need.
tell-boom-6 = { $name } was repaid a long-forgotten loan, with interest.

## After the war

tell-debt = The reckoning: −2 Sanity and Empathy for each execution
tell-debts-1 = { $name } had fired on prisoners. There was no trial, but the bill came.
tell-debts-2 = After the war nobody spoke of the executions. { $name } needed no reminding.
tell-echo = { $roll } — { $echo ->
    [meeting] a former enemy
    [memories] memories
    [old_wounds] old wounds
    [hard_times] hard times
   *[new_life] a new life
}
tell-met-1 = { $name } stepped into the carriage. By the window sat { $other }.
tell-met-2 = { $name } turned at the sound of an accent. Further down the queue stood { $other }.
tell-met-3 = { $name } asked a passer-by for a light. The hand with the matches belonged to { $other }.
tell-met-4 = { $name } went to see where the fighting had been. So, on the same day, did { $other }.
tell-met-back-1 = It was one meeting for the two of them. { $name } knew { $other } just as quickly.
tell-met-stranger-1 = { $name } saw a man in the other army's greatcoat, its badges unpicked.
tell-met-stranger-2 = { $name } fell into talk with a fellow passenger, who turned out to have fought on the other side.
tell-past-spared-1 = It was { $other } who had once let { g-him } go home.
tell-past-sentenced-1 = It was { $other } who had once passed sentence on { g-him }.
tell-past-wounded-1 = It was { $other } who had wounded { g-him } in the battle.
tell-past-bereaved-1 = It was { $other } who had taken someone close from { g-him }.
tell-past-sparer-1 = Once, { g-who } had let { o-him } go home.
tell-past-judge-1 = Once, { g-who } had decided { o-his } fate, and had not let { o-him } go.
tell-past-wounder-1 = In the battle { g-who } had wounded { o-him }.
tell-past-gifted-1 = Once, { $other } had helped { g-him } with money.
tell-past-giver-1 = Once, { g-who } had helped { o-him } with money.
tell-past-compatriots-1 = { $other } and { g-who } had begun the war on the same side.
tell-murder = Empathy at −5 or less: the meeting ends in a killing
tell-murdered-1 = { $name } still had a knife from the war. { $other } had survived the fighting, and did not survive this.
tell-murdered-2 = { $name } struck without a word. { $other } was dead before the doctor came.
tell-murdered-3 = { $name } followed. That night { $other } was killed.
tell-murdered-back-1 = { $name } struck back while falling. { $other } did not get up either.
tell-murdered-too-1 = { $name } struck as well. The inquest could not say whose blow killed { $other }.
tell-murdered-stranger-1 = { $name } killed the man without asking his name.
tell-memories-1 = Someone was beating a carpet in the yard. { $name } came to on the floor, arms over { g-his } head.
tell-memories-2 = Every night { $name } went back to the same day of the war.
tell-memories-3 = There were fireworks for the holiday. { $name } spent them in the cellar.
tell-memories-4 = { $name } found a ration card in an old coat and stood holding it until evening.
tell-memories-5 = The tram smelled of burning. { $name } got off while it was moving, and for a long time could not have named the year.
tell-memories-6 = { $name } saw a familiar street in the newsreel and did not stay for the picture.
tell-old-wounds-1 = The war called again a year later, when { $name } could not climb the stairs.
tell-old-wounds-2 = { $name } became more reliable than the barometer.
tell-old-wounds-3 = The doctor studied the plate for some time, then asked where { $name } had been in the war.
tell-old-wounds-4 = { $name } thought it had all healed. Winter proved otherwise.
tell-old-wounds-5 = { $name } had been coughing since the war. Now there was blood on the handkerchief.
tell-old-wounds-6 = { $name } dropped a cup, and then another. { g-His } hands had stopped obeying.
tell-hard-times-1 = The currency was changed overnight. { $name } found out in the morning.
tell-hard-times-2 = { $name } tried every office in town. Each said to come back in a month.
tell-hard-times-3 = { $name } carried things to the pawnshop and redeemed none of them.
tell-hard-times-4 = The allowance was promised for the autumn. { $name } waited three autumns.
tell-hard-times-5 = The factory went over to peacetime work, and closed. { $name } was left outside the gates.
tell-hard-times-6 = { $name } went back to the old flat. Other people lived there, and they had a paper.
tell-new-life-1 = { $name } scrubbed the paper crosses off the windows.
tell-new-life-2 = One evening { $name } noticed that { g-he } had not thought of the war all day.
tell-new-life-3 = { $name } moved to a town without a single ruin.
tell-new-life-4 = In the spring { $name } dug a garden. There was iron in the soil, but everything came up.
tell-new-life-5 = { $name } bought a coat in a light colour.
tell-new-life-6 = For the first time in years, { $name } unpacked the suitcase to the bottom.

## Leaving play

tell-starved-1 = { $name } ran out of bread and firewood, and died in an unheated room.
tell-starved-2 = There was nothing left to sell. { $name } died of hunger and cold.
tell-starved-3 = { $name } died destitute, and was buried at the town's expense.
tell-starved-4 = { $name } did not last until spring. There was not a crust or a log in the house.
tell-starved-5 = { $name } froze to death on a station bench, a few streets short of the shelter.
tell-succumbed-1 = { $name } did not leave { g-his } bed again, and died towards morning.
tell-succumbed-2 = { $name } died. The doctor said there had been nothing left to fight with.
tell-succumbed-3 = It was the heart. { $name } died before { g-he } could call anyone.
tell-died-of-wounds-1 = { $name } died of the wound on the way to the hospital.
tell-died-of-wounds-2 = The wound was mortal. { $name } did not see the morning.
tell-died-in-camp-1 = { $name } did not live to be freed.
tell-died-in-camp-2 = { $name } died in the camp infirmary.
tell-mad-1 = { $name } lost { g-his } reason and no longer knew { g-his } own people.
tell-mad-2 = { $name } went mad. The orderlies spoke to { g-him } very gently.
tell-mad-3 = Something gave way. { $name } now answers only those who are not in the room.
tell-mad-4 = { $name } stopped in the middle of a word. The doctors said that { g-his } mind would not come back.
tell-mad-5 = { $name } began meeting, every day, a train that is in no timetable. { g-His } reason never returned.
tell-unfeeling-1 = { $name } stopped seeing people as people, and people drew away.
tell-unfeeling-2 = { $name } crossed the line beyond which nobody shakes your hand, and became an outcast.
tell-unfeeling-3 = { $name } became a danger to anyone near. Soon nobody was.
tell-imprisoned-1 = { $name } was sentenced for murder. The judge pointed out that the war was over.
tell-imprisoned-2 = { $name } went to prison for what had lately earned medals.

fate-exit = { $exit ->
    [starved] died of hunger and cold
    [succumbed] died in broken health
    [mad] went mad
    [unfeeling] became an outcast
    [imprisoned] went to prison for murder
    [shot] died a deserter's death
    [killed_in_battle] fell in battle
    [killed_in_rear] died in the rear
    [executed] died by execution
   *[murdered] died at a former enemy's hand
}
