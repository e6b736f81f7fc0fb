# News of the events before and after the war, and of leaving play. A stem's bare message is what is said when the narrator is silent.

## The event before the war

tell-injury = { $name } was injured or fell ill.
tell-injury-1 = { $name } fell from a ladder onto a stone floor.
tell-injury-2 = { $name } ignored the cough for too long.
tell-injury-3 = { $name } woke in hospital, and took a while to remember the lorry.
tell-injury-4 = { $name } went through the ice and walked home wet.
tell-injury-5 = { $name } scratched { g-his } hand on a nail. A week later three doctors were looking at it.
tell-injury-6 = { $name } put up with a pain in the side for three days. They operated at night.
tell-injury-7 = A plank came off some scaffolding. { $name } was passing underneath.
tell-injury-8 = { $name } drank from a well and ended up in the fever ward.
    .assumes = last-century
tell-injury-9 = { $name } was in the back of the taxi, without the belt on.
    .assumes = our-century
tell-injury-10 = { $name } fell ill in November and was not out of doors until spring.
    .assumes = !doomed
tell-injury-11 = On exercises a grenade went off early. { $name } was standing nearest.
    .assumes = soldier
tell-injury-12 = { $name } had always caught cold easily. This time it went to the lungs.
    .assumes = born-frail

tell-upheaval = { $name } suffered a shock.
tell-upheaval-1 = { $name } was in the square on the day they fired on the crowd.
tell-upheaval-2 = { $name } was on the train that left the rails. Not everyone got out of that carriage.
tell-upheaval-3 = They came for the man next door at night. { $name } heard it all through the wall.
tell-upheaval-4 = { $name } dived three times for a drowning boy and was too late.
tell-upheaval-5 = { $name } opened the neighbour's door before the police did.
tell-upheaval-6 = { $name } was arrested by mistake and let go after nine days, with no explanation.
tell-upheaval-7 = There was a crush at the fair. { $name } stayed upright, and could not forget what { g-he } had stood on.
tell-upheaval-8 = { $name } was at the pithead on the day of the fall, and heard the knocking from below.
    .assumes = last-century
tell-upheaval-9 = { $name } missed the bus that blew up at the next corner. The clip was shown all week.
    .assumes = our-century
tell-upheaval-10 = The recruit from the next bed was killed on the range. { $name } had to clear the locker.
    .assumes = soldier

tell-bad-streak = { $name } had a run of bad luck.
tell-bad-streak-1 = { $name } came home to find the fire brigade there.
tell-bad-streak-2 = { $name } kept { g-his } savings in a bank that one morning did not open.
tell-bad-streak-3 = { $name } stood surety for an acquaintance. The acquaintance left town.
tell-bad-streak-4 = { $name } was burgled in broad daylight. The neighbours held the door for the men.
tell-bad-streak-5 = { $name } won the lawsuit. The lawyer got everything, and sent a bill for the rest.
tell-bad-streak-6 = A pipe burst at { $name }'s. The man downstairs collected rare books.
tell-bad-streak-7 = { $name } received a demand for several years' back tax, with penalties.
tell-bad-streak-8 = { $name } had { g-his } pocket picked at the station, on pay day.
    .assumes = last-century
tell-bad-streak-9 = { $name } had a call from the bank's fraud department. By evening the account was empty.
    .assumes = our-century
tell-bad-streak-10 = { $name } remembered only part of that evening. The wallet never turned up.
    .assumes = drinker

tell-heartbreak = { $name } had { g-his } heart broken.
tell-heartbreak-1 = { $name } waited three hours on the platform. Nobody got off the train.
tell-heartbreak-2 = { $name } read a letter that was meant for someone else.
tell-heartbreak-3 = { $name } trusted one person with a secret, and heard it next day from strangers.
tell-heartbreak-4 = { $name } learned of a certain wedding by chance, and last.
tell-heartbreak-5 = Through a door { $name } heard a well-known voice doing an imitation of { g-him }. It got a big laugh.
tell-heartbreak-6 = { $name } saw a present { g-he } had given in a second-hand shop window.
tell-heartbreak-7 = Someone { $name } had trusted since childhood said, “I'm sorry, have we met?”
tell-heartbreak-8 = { $name } got { g-his } letters back, tied with string. Half had not been opened.
    .assumes = last-century
tell-heartbreak-9 = { $name } received a message of four words. Replies could not be delivered.
    .assumes = our-century
tell-heartbreak-10 = { $name } declared { g-his } love, and it was laughed about for weeks.
    .assumes = !close

tell-routine = Nothing happened to { $name }.
tell-routine-1 = { $name } had a year with nothing to tell. Later it would be called the last year of peace.
tell-routine-2 = Otherwise, for { $name }, Tuesday was much like Thursday.
tell-routine-3 = { $name } bought bread at the same shop and complained of the same weather.
tell-routine-4 = Fate did not trouble { $name } that year.
tell-routine-5 = { $name } had no other news, good or bad.
tell-routine-6 = The postman brought { $name } nothing but circulars.
    .assumes = last-century
tell-routine-7 = The phone reminded { $name } of this day last year. It had been the same.
    .assumes = our-century

tell-kind-people = { $name } met with kindness.
tell-kind-people-1 = { $name } fell into trouble, and help came from the last people anyone expected.
tell-kind-people-2 = { $name } lost a wallet. It was carried back across the whole city, unopened.
tell-kind-people-3 = { $name } missed the train in a strange town. A bed was found, and supper.
tell-kind-people-4 = Every morning of one hard week, { $name } found a loaf at the door.
tell-kind-people-5 = { $name } was taken faint in the street. A woman let three buses go by and sat with { g-him }.
tell-kind-people-6 = { $name } was a few coins short at the chemist's. Someone in the queue made it up.
tell-kind-people-7 = { $name } had told nobody about { g-his } birthday, but there was a cake on the sill.
tell-kind-people-8 = A carter picked { $name } up on the high road, shared his sheepskin and would take nothing.
    .assumes = last-century
tell-kind-people-9 = { $name } was stranded on the motorway with a dead phone. A lorry driver went thirty miles out of his way.
    .assumes = our-century
tell-kind-people-10 = A neighbour helped and asked for nothing. { $name } waited a week for the catch.
    .assumes = born-hard

tell-stability = { $name }'s life settled down.
tell-stability-1 = { $name } planted an apple tree and made plans for five years ahead.
tell-stability-2 = Everyone was hoarding salt and matches. { $name } painted the fence.
tell-stability-3 = { $name } found a place for everything, and slept the better for it.
tell-stability-4 = { $name } stopped following the news, and the days evened out.
tell-stability-5 = { $name } began walking a neighbour's dog. At seven in the morning and nine at night, the world was in order.
tell-stability-6 = { $name } went every Sunday to the same river and the same willow.
tell-stability-7 = A lemon pip took root on { $name }'s windowsill.
tell-stability-8 = { $name } wound the clock on Saturdays, and it never lost a minute.
    .assumes = last-century
tell-stability-9 = { $name } turned off the notifications and finished a book.
    .assumes = our-century
tell-stability-10 = { $name } noticed that { g-he } no longer went back to try the door.
    .assumes = born-uneasy

tell-boom = { $name } came into money.
tell-boom-1 = { $name } inherited from relatives { g-he } had never met.
tell-boom-2 = { $name } took a lottery ticket in place of change, and the number came up.
tell-boom-3 = Whatever { $name } touched that year made money.
tell-boom-4 = A piece of waste ground in { $name }'s name turned out to be needed for the railway.
tell-boom-5 = { $name } was repaid a long-forgotten loan, with interest.
tell-boom-6 = The picture that { $name } had hung over a damp patch proved to be genuine.
tell-boom-7 = The tax office found an error in { $name }'s favour, going back years.
tell-boom-8 = { $name } put everything into cloth, a month before the army's order.
    .assumes = last-century
tell-boom-9 = { $name } remembered the password to some shares once bought for a joke.
    .assumes = our-century
tell-boom-10 = Things went so well that { $name }, for the first time in { g-his } life, bought something without asking the price.
    .assumes = born-poor !poor

## After the war

tell-debts = { $name } paid for taking part in an execution.
tell-debts-1 = { $name } had fired on someone unarmed. There was no trial, but the bill came.
tell-debts-2 = After the war nobody spoke of the executions. { $name } needed no reminding.
tell-debts-3 = What had been done to a prisoner caught up with { $name } at home.
tell-debts-4 = { $name } began waking at the hour for which the execution had been set.
tell-debts-5 = Nobody brought up the firing squad with { $name }. Any brick wall would do it.
tell-debts-6 = The clerk had left the firing party's names off the form. { $name } could have filled them in.
    .assumes = last-century
tell-debts-7 = The video of the execution was wiped. { $name } knew it second by second.
    .assumes = our-century

# May be followed by a line of past-…, and then by a murder. Neither of the two need have fought.
tell-met = { $name } met { $other }, a former enemy.
tell-met-1 = { $name } stepped into the carriage. By the window sat { $other }, lately the enemy.
tell-met-2 = { $name } turned round in a queue and saw { $other }. The war had not been over long.
tell-met-3 = { $name } stopped someone to ask the way. It was { $other }, from the other side.
tell-met-4 = { $name } went to see where the fighting had been. So, on the same day, did { $other }.
tell-met-5 = There was one seat left in the canteen. { $name } took it, and was facing { $other }.
tell-met-6 = { $name } was sheltering from the rain under an arch when { $other } ran in, an enemy until recently.
tell-met-7 = { $name } came upon { $other } on the bridge that had lately divided their sides.
tell-met-8 = In a waiting room they called for { $other }. { $name } looked up.
tell-met-9 = { $name } held a door for someone, and only then saw that it was { $other }.
tell-met-10 = At the market { $name } and { $other } reached for the same scales. They had ended the war on different sides.
tell-met-11 = { $name } asked for a light on the platform. The hand with the matches belonged to { $other }.
    .assumes = last-century
tell-met-12 = { $name } booked a shared ride. The other passenger was { $other }.
    .assumes = our-century
tell-met-13 = { $name } heard the other side's accent close behind. The speaker was { $other }.
    .assumes = foe
tell-met-14 = { $name } was looking for the right row in the cemetery. Along the next path came { $other }.
    .assumes = bereaved

tell-met-back = { $name } recognised { $other }.
tell-met-back-1 = It was one meeting for the two of them. { $name } understood just as quickly.
tell-met-back-2 = { $name } knew { $other } in the same instant.
tell-met-back-3 = Nor did { $name } look away from { $other }.

tell-met-stranger = { $name } met a stranger from the other side.
tell-met-stranger-1 = { $name } fell into talk with a fellow passenger, who turned out to have fought on the other side.
tell-met-stranger-2 = A man at the next table began whistling the other side's march. { $name } put down { g-his } fork.
tell-met-stranger-3 = A man asked { $name } the way, in that accent.
tell-met-stranger-4 = The plumber rolled up his sleeve, and { $name } saw the tattoo of an enemy regiment.
tell-met-stranger-5 = A stranger in a bar was telling how he had shelled a town. { $name } knew the town.
tell-met-stranger-6 = { $name } saw a man in the other army's greatcoat, its badges unpicked.
    .assumes = last-century
tell-met-stranger-7 = A man's phone lit up on the bus. On the lock screen { $name } saw the same man in the other side's uniform.
    .assumes = our-century

tell-past-spared-1 = It was { $other } who had once let { g-him } go home.
tell-past-spared-2 = That { g-who } had come back from captivity was { $other }'s decision.
tell-past-spared-3 = The last time they met, { $other } had told { g-him }, “You can go.”

tell-past-sentenced-1 = It was { $other } who had once passed sentence on { g-him }.
tell-past-sentenced-2 = Last time, { g-who } had stood while { $other } sat at a table and decided.
tell-past-sentenced-3 = The signature on { g-his } sentence had been { $other }'s.

tell-past-wounded-1 = It was { $other } who had wounded { g-him } in the battle.
tell-past-wounded-2 = The scar { g-who } carried was { $other }'s work.
tell-past-wounded-3 = In the battle { $other } had not missed, and { g-who } still felt it before rain.

tell-past-bereaved-1 = It was { $other } who had taken someone close from { g-him }.
tell-past-bereaved-2 = { $other } had a death to answer for, one that { g-who } had not forgotten.
tell-past-bereaved-3 = Because of { $other }, { g-who } had a grave to visit.

tell-past-sparer-1 = Once, { g-who } had let { $other } go home.
tell-past-sparer-2 = In the war { g-who } could have done anything with { $other }, and had opened the gate.
tell-past-sparer-3 = { $other } had walked free on { g-his } word.

tell-past-judge-1 = Once, { g-who } had decided { $other }'s fate, and it had not been release.
tell-past-judge-2 = In the war { g-who } had passed sentence on { $other }.
tell-past-judge-3 = Last time there had been a table between them, and { g-who } had read out the sentence.

tell-past-wounder-1 = In the battle { g-who } had wounded { $other }.
tell-past-wounder-2 = { $other } had a scar, and { g-who } had made it.
tell-past-wounder-3 = Once before { g-who } had seen { $other }, over the sights, and had not missed.

tell-past-gifted-1 = Once, { $other } had given { g-him } money.
tell-past-gifted-2 = There had been a time when { g-who } took money from { $other }.
tell-past-gifted-3 = The money { g-who } once had from { $other } was long since spent.

tell-past-giver-1 = Once, { g-who } had given { $other } money.
tell-past-giver-2 = In other days { $other } had accepted money from { g-him }.
tell-past-giver-3 = Between them there was also the money that { g-who } had once passed to { $other }.

tell-past-compatriots-1 = { $other } and { g-who } had begun the war on the same side.
tell-past-compatriots-2 = Before the war they had been compatriots.
tell-past-compatriots-3 = The word “ours” had once meant the same to both.

# The victim may strike back, and a second killer may join in.
tell-murdered = { $name } killed { $other }.
tell-murdered-1 = { $name } had a knife. { $other } had survived the war, and did not survive this.
tell-murdered-2 = { $name } struck without a word. { $other } was dead before the doctor came.
tell-murdered-3 = { $name } followed { $other } into a side street and killed { o-him } there.
tell-murdered-4 = { $name } killed { $other } with what came to hand. Witnesses said there had been no quarrel.
tell-murdered-5 = They spoke for less than a minute. Then { $name } killed { $other }.
tell-murdered-6 = { $name } had kept a bayonet from the war. { $other } died of it in peacetime.
    .assumes = last-century
tell-murdered-7 = On the security footage it takes { $name } eleven seconds to kill { $other }.
    .assumes = our-century

tell-murdered-back = { $name } killed { $other } in turn.
tell-murdered-back-1 = { $name } struck back while falling. { $other } did not get up either.
tell-murdered-back-2 = { $name } had strength left for one blow, and for { $other } it was enough.
tell-murdered-back-3 = But { $name } had not come empty-handed. { $other } was found two paces away.

tell-murdered-too = { $name } also had a hand in killing { $other }.
tell-murdered-too-1 = { $name } struck as well. The inquest could not say whose blow killed { $other }.
tell-murdered-too-2 = The file on { $other }'s death acquired another name: { $name }.
tell-murdered-too-3 = { $other } had more than one killer, for { $name } joined in.

tell-murdered-stranger = { $name } killed a stranger from the other side.
tell-murdered-stranger-1 = { $name } killed the man without asking his name.
tell-murdered-stranger-2 = { $name } first heard the dead man's name from the police.
tell-murdered-stranger-3 = By the time { $name } was pulled off, the stranger had stopped breathing.

# The rear and the camps have these too: a trench or a wound needs its assumption.
tell-memories = The war came back to { $name }.
tell-memories-1 = Someone was beating a carpet in the yard. { $name } came to on the floor, arms over { g-his } head.
tell-memories-2 = Every night { $name } went back to the same day of the war.
tell-memories-3 = There were fireworks for the holiday. { $name } spent them in the cellar.
tell-memories-4 = The tram smelled of burning. { $name } got off, and for a long time could not have named the year.
tell-memories-5 = The town tested its sirens. A week's notice was given, which did not help { $name }.
tell-memories-6 = { $name } went back to sleeping dressed, with { g-his } shoes pointing at the door.
tell-memories-7 = A song from the war came on at the hairdresser's. { $name } left with the job half done.
tell-memories-8 = { $name } began recognising people in the street who could not be alive.
tell-memories-9 = Children were playing at war outside. { $name } ran out and screamed at them to get down.
tell-memories-10 = { $name } found a ration card in an old coat and stood holding it until evening.
    .assumes = last-century
tell-memories-11 = { $name } saw a familiar street in the newsreel and did not stay for the picture.
    .assumes = last-century
tell-memories-12 = A wedding party in the park sent up a camera drone. { $name } was found under a bench.
    .assumes = our-century
tell-memories-13 = { $name }'s phone put together some memories from that year, to cheerful music.
    .assumes = our-century
tell-memories-14 = They had the road up for the pipes. { $name } looked into the trench and heard the whole battle.
    .assumes = fought
tell-memories-15 = { $name } woke at the hour of the camp roll call and stood to attention by the bed.
    .assumes = interned
tell-memories-16 = The person { $name } had killed began to turn up in dreams, always alive.
    .assumes = killer
tell-memories-17 = At night { $name } drew up the list again of who should go into the line. It came out the same.
    .assumes = commander
tell-memories-18 = Somebody in the street shouted “Stop!” It was not meant for { $name }, who ran for half a mile.
    .assumes = deserter
tell-memories-19 = Out of habit { $name } bought two tickets.
    .assumes = bereaved !close

tell-old-wounds = The war told on { $name }'s health.
tell-old-wounds-1 = The war called again on a staircase, when { $name } could not reach { g-his } own floor.
tell-old-wounds-2 = Since the war { $name }'s bones had ached before rain. Now they ached in fine weather.
tell-old-wounds-3 = The doctor studied the X-ray for some time, then asked where { $name } had been in the war.
tell-old-wounds-4 = { $name } had been coughing since the war. Now there was blood on the handkerchief.
tell-old-wounds-5 = { $name } dropped a cup, and then another. { g-His } hands had not been right since the war.
tell-old-wounds-6 = All through the war { $name } had had no time to be ill. Now it came all at once.
tell-old-wounds-7 = They found a murmur in { $name }'s heart that had not been there before the war.
tell-old-wounds-8 = { $name } began to plan { g-his } walks from bench to bench.
tell-old-wounds-9 = An illness that { $name } had walked off in the war now put { g-him } to bed.
tell-old-wounds-10 = The doctors looked a long time for what was wrong with { $name }, and settled on “the war”.
tell-old-wounds-11 = Wartime bread had cost { $name } { g-his } teeth, and now it was the stomach.
    .assumes = last-century
tell-old-wounds-12 = { $name }'s discharge summary ran to four pages, with “conflict-related” on each.
    .assumes = our-century
tell-old-wounds-13 = { $name } had seemed to heal. Then the wound opened.
    .assumes = wounded
tell-old-wounds-14 = The splinter that the surgeons had left in { $name } began to move.
    .assumes = wounded
tell-old-wounds-15 = The camp had stayed in { $name }'s kidneys and lungs.
    .assumes = interned
tell-old-wounds-16 = { $name }'s ears had rung since the battle. Now there were blackouts as well.
    .assumes = fought
tell-old-wounds-17 = The damp of the shelters had got into { $name }'s joints.
    .assumes = rear

tell-hard-times = { $name } fell on hard times.
tell-hard-times-1 = The currency was changed overnight. { $name } found out in the morning.
tell-hard-times-2 = { $name } carried things to the pawnshop and redeemed none of them.
tell-hard-times-3 = { $name } was promised an allowance, then a review, and then was asked to return the advance.
tell-hard-times-4 = { $name } went back to the old flat. Other people lived there, and they had a paper.
tell-hard-times-5 = Prices went up twice a day. { $name } could not get the money to the shop fast enough.
tell-hard-times-6 = { $name } was sent a bill for light and water, covering the whole war.
tell-hard-times-7 = The house where { $name } lived was condemned. The move was at the tenant's expense.
tell-hard-times-8 = { $name }'s savings were frozen until better times. No date was given.
tell-hard-times-9 = A man who owed { $name } money had vanished in the war, along with his street.
tell-hard-times-10 = { $name } sold the table, then the chairs, and ate at the windowsill.
tell-hard-times-11 = { $name } traded a coat for a sack of potatoes. Under the top layer they were frostbitten.
    .assumes = last-century
tell-hard-times-12 = The bank reminded { $name } that the loan had been paused for the war, not cancelled.
    .assumes = our-century
tell-hard-times-13 = A lost war has to be paid for. { $name }'s share was deducted at source.
    .assumes = lost
tell-hard-times-14 = There was a special tax for the victory. { $name }'s demand had a laurel branch on it.
    .assumes = won
tell-hard-times-15 = { $name } was refused back pay: time as a prisoner did not count.
    .assumes = captured
tell-hard-times-16 = { $name }'s papers mentioned desertion, and everything cost double.
    .assumes = deserter

tell-new-life = { $name } began a new life.
tell-new-life-1 = One evening { $name } noticed that { g-he } had not thought of the war all day.
tell-new-life-2 = { $name } moved to a town without a single ruin.
tell-new-life-3 = { $name } dug a vegetable bed. There was iron in the soil, but everything came up.
tell-new-life-4 = { $name } bought a coat in a light colour.
tell-new-life-5 = For the first time since the war, { $name } unpacked the suitcase to the bottom.
tell-new-life-6 = { $name } moved the bed back under the window.
tell-new-life-7 = There was a thunderstorm, and { $name } slept through it.
tell-new-life-8 = { $name } threw out the emergency biscuits. The pigeons saw to them in a morning.
tell-new-life-9 = { $name } joined the library and took out the longest book.
tell-new-life-10 = { $name } scrubbed the paper crosses off the windows.
    .assumes = last-century
tell-new-life-11 = { $name } cut up the blackout curtains for floor cloths.
    .assumes = last-century
tell-new-life-12 = { $name } deleted the air-raid app.
    .assumes = our-century
tell-new-life-13 = { $name } peeled the tape off the windows and spent the day on the marks.
    .assumes = our-century
tell-new-life-14 = { $name } left { g-his } stick somewhere and did not miss it until { g-he } was home.
    .assumes = wounded
tell-new-life-15 = { $name } left a piece of bread on the plate and did not pocket it.
    .assumes = interned
tell-new-life-16 = For the first time { $name } was taken for a local and asked the way.
    .assumes = turncoat
tell-new-life-17 = { $name } began using a street that { g-he } had gone round ever since the loss.
    .assumes = bereaved

## Leaving play

# In any season, in the war as well.
tell-starved = { $name } died in poverty.
tell-starved-1 = { $name } ran out of bread, then of lodgings, and died in a stranger's doorway.
tell-starved-2 = { $name } sold everything that anyone would buy, and then starved.
tell-starved-3 = { $name } died destitute, and was buried at the town's expense.
tell-starved-4 = When { $name } was found there was not a crust in the house. The dishes had been washed.
tell-starved-5 = { $name } died of hunger on a station bench, and until morning was thought to be waiting for a train.
tell-starved-6 = { $name } kept telling people that { g-he } had already eaten. The death certificate said otherwise.
tell-starved-7 = After { $name } starved, an inventory was taken. It ran to two lines.
tell-starved-8 = { $name } starved in a room on which the rent was owing. Of the furniture, a nail remained.
tell-starved-9 = In { $name }'s pockets they found a key and a button. The doctor put the death down to hunger.
tell-starved-10 = { $name } sat down to rest opposite a baker's and died there. The money had gone long before.
tell-starved-11 = { $name } died of hunger a few streets short of the workhouse.
    .assumes = last-century
tell-starved-12 = { $name }'s phone was cut off, then the power. The man who came about the water found the body.
    .assumes = our-century
tell-starved-13 = { $name } had grown up with plenty, and died for want of the price of a meal.
    .assumes = born-rich
tell-starved-14 = { $name } lived through the war and starved in the peace.
    .assumes = after
tell-starved-15 = { $name } died penniless. Even the empties had been taken back.
    .assumes = drinker

# $other took the victim's money in the same step.
tell-starved-by = { $name } died in poverty, ruined by { $other }.
tell-starved-by-1 = What { $other } had taken was just what { $name } needed to live. The cause of death was hunger.
tell-starved-by-2 = The last of { $name }'s money went to { $other }. Starvation did the rest.
tell-starved-by-3 = { $other } had ruined { $name }, and there was no getting up from it. The burial was in a common grave.
tell-starved-by-4 = When { $name } starved, a slip of paper was found on the body, adding up what { $other } had taken.
tell-starved-by-5 = To { $other } it was a small sum. Without it { $name } died of hunger.
tell-starved-by-6 = After the business with { $other }, { $name } had nothing left for bread. The death certificate mentioned only malnutrition.

tell-succumbed = { $name } died when { g-his } health gave out.
tell-succumbed-1 = { $name } did not leave { g-his } bed again, and died towards morning.
tell-succumbed-2 = When { $name } died, the doctor said there had been nothing left to fight with.
tell-succumbed-3 = It was the heart. { $name } died before { g-he } could call anyone.
tell-succumbed-4 = { $name } asked for the window to be opened. By the time it was, { g-he } had died.
tell-succumbed-5 = { $name } died in a hospital corridor, waiting for a bed.
tell-succumbed-6 = { $name } seemed a little better, and died the same night.
tell-succumbed-7 = { $name } died with three days' medicine left in the bottle.
tell-succumbed-8 = A doctor was fetched for { $name } from the next town. He was in time to certify the death.
    .assumes = last-century
tell-succumbed-9 = { $name } died in the ambulance. Halfway there they switched off the siren.
    .assumes = our-century
tell-succumbed-10 = The war killed { $name } after all, with some delay.
    .assumes = after wounded
tell-succumbed-11 = { $name } had been ill on and off since childhood, and this illness was the last.
    .assumes = born-frail

tell-died-of-wounds = { $name } died of wounds.
tell-died-of-wounds-1 = { $name } died of the wound on the way to the hospital.
tell-died-of-wounds-2 = The wound was mortal. { $name } did not see the morning.
tell-died-of-wounds-3 = The bleeding could not be stopped, and { $name } died on the stretcher.
tell-died-of-wounds-4 = The surgeon looked at { $name } and called for the next. By evening the body had been moved behind the tent.
tell-died-of-wounds-5 = { $name } kept asking if it was bad, and died while being told that it was a scratch.
tell-died-of-wounds-6 = { $name } died of the wound on a hospital train, between two stations.
    .assumes = last-century
tell-died-of-wounds-7 = Evacuation was promised once the drones had gone. { $name } died first.
    .assumes = our-century

tell-died-in-camp = { $name } died in the camp.
tell-died-in-camp-1 = { $name } did not live to be freed.
tell-died-in-camp-2 = { $name } died in the camp infirmary.
tell-died-in-camp-3 = The morning count was one short. { $name } had died in the night, in { g-his } bunk.
tell-died-in-camp-4 = { $name } was buried outside the wire, under a number.
tell-died-in-camp-5 = { $name } died in the hut. The others drew the extra ration for two days.
tell-died-in-camp-6 = Typhus came to the camp, and { $name } was carried out in the first week.
    .assumes = last-century
tell-died-in-camp-7 = { $name } was still on the exchange spreadsheet when the camp reported the death.
    .assumes = our-century

tell-mad = { $name } lost { g-his } mind.
tell-mad-1 = { $name } lost { g-his } reason and no longer knew { g-his } own people.
tell-mad-2 = { $name } went mad, and the orderlies spoke to { g-him } very gently.
tell-mad-3 = { $name }'s mind gave way. { g-He } now answers only those who are not there.
tell-mad-4 = { $name } stopped in the middle of a word. The doctors said that { g-his } mind would not come back.
tell-mad-5 = { $name } packed neatly, sat down and began waiting for the train. Nobody could make { g-him } see that it was not a station.
tell-mad-6 = { $name } was asked the date, and then { g-his } name. After that they sent for a psychiatrist.
tell-mad-7 = { $name } started laughing and could not stop. The hospital did not discharge { g-him }.
tell-mad-8 = { $name } was taken to the asylum in a jacket with very long sleeves.
    .assumes = last-century
tell-mad-9 = { $name } has gone mad, and talks all day into a phone that is switched off.
    .assumes = our-century
tell-mad-10 = For { $name } the battle never ended. On the ward they have got used to it.
    .assumes = fought
tell-mad-11 = { $name } lost { g-his } wits, and keeps asking everyone to wait, as there is one more to come.
    .assumes = bereaved

tell-unfeeling = { $name } lost all feeling for others and became an outcast.
tell-unfeeling-1 = { $name } stopped seeing people as people, and people drew away.
tell-unfeeling-2 = { $name } crossed the line beyond which nobody shakes your hand, and became an outcast.
tell-unfeeling-3 = { $name } became a danger to anyone near. Soon nobody was.
tell-unfeeling-4 = A man collapsed in front of { $name }, who stepped over him. Nobody spoke to { $name } after that.
tell-unfeeling-5 = { $name } now turned at the sound of crying as at a creaking door. People noticed, and kept away.
tell-unfeeling-6 = { $name } said something about another person's grief that made the whole room leave. None of them came back.
tell-unfeeling-7 = There was nothing left in { $name } to appeal to, and people gave up trying.
tell-unfeeling-8 = Hats were no longer raised to { $name }, and then the shops would not serve { g-him }.
    .assumes = last-century
tell-unfeeling-9 = Everyone who had { $name }'s number blocked it. The last to do so was the counsellor.
    .assumes = our-century
tell-unfeeling-10 = Once { $name } could not walk past anyone in trouble. Now children were called indoors as { g-he } passed.
    .assumes = born-kind

tell-imprisoned = { $name } went to prison for murder.
tell-imprisoned-1 = { $name } was sentenced for murder. The judge pointed out that the war was over.
tell-imprisoned-2 = { $name } went to prison for what had lately earned medals.
tell-imprisoned-3 = { $name } was tried for murder, and the court had finished by lunch.
tell-imprisoned-4 = { $name } had nothing to say before sentence. The murder cost fifteen years.
tell-imprisoned-5 = The defence spoke at length about the war. { $name } went to prison all the same.
tell-imprisoned-6 = { $name } was given penal servitude for the murder. The newspaper gave it six lines.
    .assumes = last-century
tell-imprisoned-7 = { $name } was sentenced for the killing by video link. The sound lagged.
    .assumes = our-century
