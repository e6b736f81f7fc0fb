# Events as news: a sentence or two of prose, and under them a ledger of dice and changes.
#
# Messages that end in -1, -2… are variants of one sentence, numbered without gaps. Each is about $name and may speak of
# $other; either can be several people. $g and $o are their genders: male, female, many or nobody. Adding a variant
# changes which one a running campaign reads.

## Agreement, here and in memory.ftl: g-… follows $name, o-… follows $other. Each locale has its own set.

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
tell-declined-1 = { $other } waited for an answer, but { $name } never said yes.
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

## Command

tell-vote = { $name } — { $total } ({ $terms })
tell-vote-training = training d10: { $die }
tell-vote-bid = money: { $bid }
tell-vote-lots = tie-break: { $dice }
tell-elected-1 = { $side }: { $name } took command. It is now for { g-him } to say who fights.
tell-elected-2 = { $side }: { $name } was put at the head of the squad. A list of names was laid before { g-him }.
tell-elected-3 = { $side }: the command went to { $name }. There were few congratulations.
tell-stood-back-1 = { $other } ranked higher, but computers and absent players yield command to those at the table.
tell-succeeded-1 = { $side }: with the commander gone, the orders began to come from { $name }.
tell-succeeded-2 = { $side }: { $name } picked up the commander's map case. The squad is under { g-him } now.
tell-leaderless-1 = { $side }: there is nobody left to command.
tell-plan-alone-1 = { $name } wrote one name on the order, and it was { g-his } own.
tell-plan-alone-2 = { $name } decided to send nobody, and to go alone.
tell-plan-leads-1 = { $name } signed the order and put { g-his } own name first. Going up the line with { g-him }: { $other }.
tell-plan-leads-2 = { $name } chose to fight in person. On the same list: { $other }.
tell-plan-sends-1 = { $name } signed the order. For the front line: { $other }. The commander stays at headquarters.
tell-plan-sends-2 = { $name } read out to the ranks who was to fight: { $other }. { g-His } own name was not on the list.
tell-deputy-1 = The deputy is { $other }.
tell-deputy-2 = Should anything happen, { $other } takes over.

## Orders and the tribunal

tell-stance = { $stance ->
    [heroic] Heroic: 2d10 Victory, −1 on battle rolls
   *[careful] Careful: d10 Victory
}
tell-careful-1 = { $name } went up the line with every intention of coming back.
tell-careful-2 = { $name } resolved to follow orders and keep low.
tell-careful-3 = { $name } checked every round and dug in deeper.
tell-careful-4 = { $name } asked the old hands how one stays alive here, and listened.
tell-careful-5 = { $name } reported as ordered. The order said nothing about heroics.
tell-heroic-1 = { $name } volunteered for the first wave.
tell-heroic-2 = { $name } decided not to spare { g-self }.
tell-heroic-3 = { $name } left some letters with the clerk and asked for the worst of the line.
tell-heroic-4 = { $name } gave away { g-his } tobacco and waited for the whistle.
tell-heroic-5 = When volunteers were called for, { $name } stepped forward.
tell-flight = { $roll } · 6 is needed to get away
tell-bribe = A bribe
tell-bribed-1 = { $name } went in to the army doctor with an envelope and came out with a certificate.
tell-bribed-2 = { $name } paid a clerk, and a name dropped off the list.
tell-bribed-3 = The troop train left. { $name } stayed on the platform with a bought exemption in { g-his } pocket.
tell-deserted-1 = { $name } jumped from the troop train on a slope. The sentry was looking the other way.
tell-deserted-2 = { $name } went for water and did not come back. There was no time to search.
tell-deserted-3 = { $name } did not answer at morning roll call, being by then deep in the rear.
tell-caught-1 = { $name } ran, and got as far as the station. So had a patrol.
tell-caught-2 = { $name } hid in a hayloft for two days. On the third the farmer brought soldiers.
tell-caught-3 = { $name } tried to reach the rear on someone else's papers. The papers were checked.
tell-defected-1 = { $name } crossed the line at night with { g-his } hands up.
tell-defected-2 = { $name } swam the river and surrendered to the first sentry on the far bank.
tell-defected-3 = { $name } left { g-his } rifle in the trench and went over to the enemy, who put { g-him } under guard.
tell-caught-crossing-1 = { $name } was crawling towards the enemy's trenches when a flare went up. { g-His } own side got there first.
tell-caught-crossing-2 = { $name } set out to surrender, lost { g-his } way in the fog, and walked into { g-his } own lines.
tell-sentence-unjudged-1 = { $name } went to the penal battalion untried, there being nobody to try { g-him }.
tell-sentence-death-1 = { $name } was brought before the tribunal. { $other } gave the sentence: to be shot.
tell-sentence-death-2 = The tribunal took four minutes. { $name } heard the word “death”, and { $other } signed.
tell-sentence-camp-1 = { $name } was brought before the tribunal. { $other } chose the camp, and the word in the trenches was that running pays.
tell-sentence-camp-2 = { $name } was sent to a camp, a long way from the guns. It was { $other } who decided, and the ranks took note.
tell-sentence-penal-1 = { $name } was brought before the tribunal. { $other } handed back the rifle: the penal battalion.
tell-sentence-penal-2 = { $name } will see the front after all, with the penal battalion. So { $other } ruled.
tell-asked-to-shoot-1 = The order to fire was given to { $other }.
tell-asked-to-shoot-2 = { $other } was detailed to carry it out.
tell-shooting = Shooting one's own · { $name }
tell-shot-by-judge-1 = { $other } did not delegate it. { $name } died at dawn, behind the stores.
tell-shot-by-judge-2 = { $other } also fired the shot. { $name } died at once.
tell-shot-1 = { $other } carried out the order. { $name } died by a bullet from { g-his } own side.
tell-shot-2 = { $name } stood against the wall. { $other } did not miss.
tell-would-not-shoot-1 = { $name } refused to fire. { $other } awaits a new sentence.
tell-would-not-shoot-2 = { $name } never raised the rifle. { $other } was locked up again to await a new sentence.

## The battle

tell-feat-careful = { $name } — d10: +{ $die }
tell-feat-heroic = { $name } — heroic, 2d10: +{ $die } +{ $second }
tell-feat-camp = { $name } sits out the battle in a camp — d10: −{ $die }
tell-feat-release = { $name } goes free — d10: −{ $die }
tell-feat-cooperation = { $name } cooperates — d10: +{ $die }
tell-hit = { $roll } — { $hit ->
    [killed] killed outright
    [captured] captured
    [exposed] in mortal danger
    [wounded] wounded
   *[unhurt] unhurt
}
tell-wound = The wound, d10: { $die }
tell-no-help = With no help, { $roll }
tell-killed-1 = { $name } climbed out of the trench and took four steps.
tell-killed-2 = { $name } was killed in the first minutes, before it was light.
tell-killed-3 = { $name } turned to say something and did not finish.
tell-killed-4 = { $name } was left lying by the wire. The body could not be brought in until dark.
tell-killed-5 = { $name } died for a hill that had only a number.
tell-killed-6 = { $name } pitched forward into the grass and did not move again.
tell-killed-7 = { $name } reached the enemy's trench and died on the lip of it.
tell-captured-1 = { $name } fired { g-his } last round and put up { g-his } hands.
tell-captured-2 = { $name } came to after the blast, among voices { g-he } did not know.
tell-captured-3 = { $name } never heard the order to fall back, and was taken.
tell-captured-4 = { $name } dropped into a trench that had already changed hands.
tell-captured-5 = { $name } lost the others in the smoke, and came out of it under guard.
tell-captured-6 = { $name } held the cellar until evening, when the door was broken in.
tell-captured-7 = { $name } carried a dispatch to a command post that the enemy had taken.
tell-exposed-1 = { $name } was pinned in a shell hole by a machine gun, with no way out unaided.
tell-exposed-2 = { $name } saw the sign for the minefield too late, and froze.
tell-exposed-3 = { $name } was in a house with the enemy on three sides of it.
tell-exposed-4 = { $name } was caught on the wire in the open. It was getting light.
tell-exposed-5 = { $name } was on the wrong bank when the bridge went down.
tell-exposed-6 = { $name } lay behind a dead horse, and the sniper knew it.
tell-exposed-7 = The dugout fell in. { $name } lay under the timbers, and the enemy was coming on.
tell-wounded-1 = { $name } made it to cover, and only then saw the blood.
tell-wounded-2 = { $name } was hit while crossing a road.
tell-wounded-3 = { $name } fell on the parapet. An orderly cut { g-his } greatcoat open.
tell-wounded-4 = { $name } was wounded at the very start of the attack.
tell-wounded-5 = { $name } looked over the top for a second. A second was enough.
tell-wounded-6 = { $name } thought { g-he } had tripped, until { g-he } tried to stand.
tell-wounded-7 = { $name } finished the dash at a crawl, holding { g-his } side.
tell-unhurt-1 = { $name } crossed the whole field, and not one bullet found { g-him }.
tell-unhurt-2 = { $name } counted three holes in { g-his } greatcoat and none in { g-self }.
tell-unhurt-3 = A shell landed two paces off and did not burst. { $name } got up and brushed { g-self } down.
tell-unhurt-4 = { $name } bent to tie a bootlace. The burst went overhead.
tell-unhurt-5 = When the smoke cleared, { $name } was still standing.
tell-unhurt-6 = A bullet went through the canteen. { $name } lost nothing but water.
tell-unhurt-7 = { $name } went over the top three times, and three times walked back.
tell-struck-1 = The shot was fired by { $other }.
tell-struck-2 = On the other side, { $other } had pulled the trigger.
tell-struck-3 = { $other } was covering that stretch of ground.
tell-struck-4 = The bullet came from { $other }.
tell-struck-5 = Behind the sights was { $other }.
tell-struck-nameless-1 = Nobody ever learned who fired.
tell-struck-nameless-2 = Whoever fired is on no list.
tell-rescued-1 = { $name } went out towards the voice, into the fire. { $other } lived.
tell-rescued-2 = { $other } had stopped expecting anyone when { $name } took { o-him } by the collar and pulled.
tell-rescued-3 = { $name } dropped { g-his } pack and crawled out. { $other } came away without a scratch.
tell-rescuer-killed-1 = { $name } did not make it back to the trench.
tell-rescuer-killed-2 = In the last few yards { $name } was killed.
tell-rescuer-captured-1 = { $name } stayed to cover the retreat, and was taken.
tell-rescuer-captured-2 = { $name } was too slow to follow, and was taken alive.
tell-rescuer-exposed-1 = Now it was { $name } who lay under fire.
tell-rescuer-exposed-2 = But the way back was cut, and it was { $name } who needed help.
tell-rescuer-wounded-1 = On the way back { $name } was hit.
tell-rescuer-wounded-2 = Almost at the trench, { $name } was wounded.
tell-rescuer-unhurt-1 = They came back together.
tell-rescuer-unhurt-2 = That time nobody was touched.
tell-refusal = Help refused
tell-forsook-1 = { $other } called. { $name } heard, and stayed under cover.
tell-forsook-2 = { $name } looked at the open ground and said no. { $other } was left out there.
tell-forsook-3 = { $other } waited for help. { $name } did not go.
tell-unanswered-1 = { $name } called, but { $other } gave no answer. In that noise one might well not hear.
tell-unanswered-2 = { $name } got no reply. Whether { $other } heard is not known.
tell-unanswered-3 = { $name } shouted one name: { $other }. Nothing came back.
tell-alone-killed-1 = No help came. { $name } kept firing for about an hour, and then it was quiet.
tell-alone-killed-2 = { $name } tried to get out alone and was killed halfway.
tell-alone-killed-3 = { $name } waited for dark and did not live to see it.
tell-alone-captured-1 = Someone did come for { $name } in the end, but from the wrong side.
tell-alone-captured-2 = No help came, and towards evening { $name } surrendered.
tell-alone-captured-3 = { $name } crawled out alone, and came up at the enemy's trenches.
tell-alone-wounded-1 = { $name } got out unaided, leaving a trail of blood.
tell-alone-wounded-2 = No help came. { $name } ran for it, and arrived with a bullet in { g-him }.
tell-alone-unhurt-1 = { $name } lay still until nightfall and walked back without a scratch.
tell-alone-unhurt-2 = Nobody came, but { $name } got out, and could never explain how.
tell-toll = The battle's cost: −2 Empathy or Sanity{ $fallen ->
    [0] { "" }
   *[other] , and −2 Sanity for each fallen comrade
}
tell-cost-1 = { $side }: the battle is over, and there is nobody to bury. It was not free, even so.
tell-cost-2 = { $side }: the firing has stopped. No dead, but nobody came out as they went in.
tell-cost-fallen-1 = { $side }: the battle is over. At roll call { $fallen ->
    [one] one name
   *[other] { $fallen } names
} will never be answered again.
tell-cost-fallen-2 = { $side }: the firing has stopped. { $fallen ->
    [one] One grave was
   *[other] { $fallen } graves were
} dug in the night.

## The rear

tell-hardship = The rear, { $roll } — { $hardship ->
    [killed] killed
    [exhausted] exhausted
    [broken] shaken
   *[ruined] dispossessed
}
tell-rear-killed-1 = { $name } did not reach the shelter in time.
tell-rear-killed-2 = { $name } was in the bread queue when the raid began. Nobody in the queue survived.
tell-rear-killed-3 = { $name } was killed a hundred miles from the front, asleep, by a stray bomb.
tell-rear-killed-4 = { $name } did not live through the winter of the siege.
tell-exhausted-1 = { $name } worked fourteen hours a day on a civilian's ration, and stayed alive by whatever means.
tell-exhausted-2 = That winter the ration was cut for the third time. { $name } lasted until spring, at a price.
tell-exhausted-3 = { $name } dug ditches in the rain, and then typhus reached the huts.
tell-exhausted-4 = { $name } learned what hunger is, and what people will do for bread.
tell-exhausted-5 = { $name } gave the front two shifts a day and ate once.
tell-exhausted-6 = The city was besieged. { $name } boiled carpenter's glue and considered what else could be given up.
tell-broken-1 = { $name } helped to dig where the school had been.
tell-broken-2 = { $name } delivered the telegrams, in { g-his } own street too.
tell-broken-3 = { $name } saw what was left of the refugee train.
tell-broken-4 = { $name } spent two days in a buried cellar. The neighbours fell silent the first night.
tell-broken-5 = { $name } mopped floors in a base hospital and carried the basins out of the theatre.
tell-broken-6 = They were hanging looters in the square. { $name } knew one of them.
tell-ruined-1 = { $name } came up from the shelter with the key to a door that was no longer there.
tell-ruined-2 = { $name } traded for barley everything that could be carried out of the house.
tell-ruined-3 = { $name } was given a receipt for what had been requisitioned.
tell-ruined-4 = { $name } was evacuated with one suitcase. The suitcase was stolen.
tell-ruined-5 = In one winter { $name } burned the furniture, the floorboards and the books.
tell-ruined-6 = { $name } paid a year's savings for a sack of frozen potatoes.
tell-safe-dice = The rear, d10: { $dice } — safe and sound
tell-safe-1 = { $name } saw the war out in the rear. The bombs fell on other streets.
tell-safe-2 = { $name } taped the windows, and the glass held until the peace.
tell-safe-3 = { $name } listened to the bulletins and queued with a ration book. The worst passed by.

## Prisoners

tell-verdict-unjudged-1 = { $name } was sent to a prison camp, there being nobody to decide otherwise.
tell-mercy = Mercy: +1 Empathy and Sanity for the squad
tell-verdict-release-1 = { $name } was waiting for the verdict. { $other } opened the door and pointed the way home.
tell-verdict-release-2 = { $other } wrote out a pass and added some bread for the road. { $name } walked away, and no shot followed.
tell-verdict-release-3 = { $name } came home from captivity. { $other } had decided so, and gave no reasons.
tell-verdict-camp-1 = { $other } signed the paper unread. { $name } went to a prison camp.
tell-verdict-camp-2 = { $name } was given a number and a place on the bunks, by order of { $other }.
tell-verdict-camp-3 = The questioning was brief. { $other } said “Camp”, and { $name } joined the column.
tell-offer-camp-1 = { $other } offered a choice: work for new masters, or the camp. { $name } heard it out.
tell-offer-camp-2 = { $name } was given a cigarette and a blank sheet. { $other } explained that it was a statement or the camp.
tell-offer-execution-1 = { $other } laid a pencil and a pistol on the table. { $name } understood: cooperate, or be shot.
tell-offer-execution-2 = { $name } was given until morning. { $other } promised life for cooperation and death for refusal.
tell-verdict-execution-1 = { $other } asked no questions. { $name } heard the verdict: execution.
tell-verdict-execution-2 = { $name } was expecting the camp, but { $other } sent for a spade.
tell-camp = The camp
tell-camp-health-1 = In the camp { $name } hauled stone for a bowl of thin soup.
tell-camp-health-2 = { $name } wintered behind the wire, in a hut with no stove.
tell-camp-health-3 = { $name } left { g-his } teeth and a third of { g-his } weight in the camp.
tell-camp-sanity-1 = In the camp { $name } lost the habit of { g-his } own name.
tell-camp-sanity-2 = { $name } counted the days in the camp, and then lost count.
tell-camp-sanity-3 = Every morning in the camp, { $name } carried out those who had not woken.
tell-turned-1 = { $name } agreed, and marked on the map all that { g-he } knew. { g-His } side is now { $side }.
tell-turned-2 = { $name } signed, and was issued a different greatcoat. From today { g-his } side is { $side }.
tell-stood-firm-1 = { $name } gave { g-his } name and rank and nothing more.
tell-stood-firm-2 = { $name } handed the sheet back blank.
tell-stood-firm-3 = { $name } would not agree.
tell-executed-1 = At dawn { $name } died against the prison wall.
tell-executed-2 = { $name } died in a gully beyond the village.
tell-executed-3 = { $name } was shot that same evening.
tell-execution = An execution, to be paid for after the war · { $name }
tell-gave-the-word-1 = { $other } was among those who fired.
tell-gave-the-word-2 = { $other } fired the first shot.
tell-volley = An execution: +2 Sanity now, to be paid for after the war
tell-took-part-1 = When { $other } stood before the squad, { $name } took aim as well.
tell-took-part-2 = More than one bullet killed { $other }: { $name } fired too.
tell-abstained-1 = When { $other } stood before the squad, { $name } did not fire.
tell-abstained-2 = { $name } stood aside. { $other } did not die by { g-his } hand.
tell-score = Victory: { $a } { $first }, { $b } { $second }{ $drawn ->
    [no] { " " }· the losers take −1 on their roll after the war
   *[yes] { "" }
}
tell-war-won-1 = The war is over. The winning side: <b>{ $side }</b>. Those who lived are going home, the prisoners too.
tell-war-won-2 = At noon the guns stopped and the camp gates were opened. The schoolbooks will name the victor: <b>{ $side }</b>.
tell-war-won-3 = The peace is signed and the prisoners are freed. One side dictated the terms: <b>{ $side }</b>.
tell-war-drawn-1 = The war is over, and nobody won. The border runs where it always did.
tell-war-drawn-2 = The peace was signed without a victor. The prisoners were exchanged, all for all.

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
