# What a player is reminded of before a post, and the question to write from. All of it is said to the player.

## Moments. The news has told each one's story, so these stay general enough to agree with any of them.

recall-gave-1 = You gave money to { $other }, and not as a loan.
recall-gave-2 = You shared what you had with { $other }.
recall-gave-3 = Some of your money went to { $other }.
recall-gave-4 = You helped { $other } out with cash.
recall-gave-5 = { $other } had money from you and signed nothing.
recall-gave-6 = You opened your purse to { $other }.
recall-gave-7 = You found a sum to spare for { $other }.
recall-gave-8 = You counted out some of your own for { $other }.

recall-given-1 = { $other } helped you out with money.
recall-given-2 = Money came to you from { $other }.
recall-given-3 = { $other } put some money your way.
recall-given-4 = Part of what you had was a gift from { $other }.
recall-given-5 = { $other } gave you money and asked for no receipt.
recall-given-6 = You were the better off for a present from { $other }.
recall-given-7 = { $other } found a sum to spare for you.
recall-given-8 = You had money from { $other } that need not be paid back.

recall-friend-1 = You took to dropping in on { $other } as a friend.
recall-friend-2 = { $other } struck up a firm friendship with you.
recall-friend-3 = People began to speak of you and { $other } as friends.
recall-friend-4 = You grew close to { $other }, and friendship came of it.
recall-friend-5 = You made friends with { $other }.
recall-friend-6 = A friendship grew up between you and { $other }.
recall-friend-7 = You found friendship with { $other }, and it was the real thing.
recall-friend-8 = You came to count { $other } among your friends.
recall-friend-9 = Your acquaintance with { $other } ripened into friendship.
recall-friend-10 = { $other } took to calling you a friend.
recall-friend-11 = { $other } came into your life by way of friendship.
recall-friend-12 = You were often seen with { $other }; you were friends.
recall-friend-13 = You and { $other } fell into step.
recall-friend-14 = Friendship tied you to { $other }.

recall-love-1 = You fell in love with { $other }.
recall-love-2 = { $other } returned your love.
recall-love-3 = Love happened to you and { $other }.
recall-love-4 = You and { $other } became lovers.
recall-love-5 = You began a romance with { $other }.
recall-love-6 = { $other } loved you, and it was mutual.
recall-love-7 = The word “love” was said between you and { $other }.
recall-love-8 = You gave your heart to { $other }, and it was taken.

recall-rival-1 = { $other } never gave you an inch, and got none back.
recall-rival-2 = You had { $other } to measure yourself against.
recall-rival-3 = A rivalry began between you and { $other }.
recall-rival-4 = You vied with { $other } in everything.
recall-rival-5 = You and { $other } started keeping score.
recall-rival-6 = People compared you with { $other }, and the contest was in earnest.
recall-rival-7 = You fought { $other } for first place.

recall-broke-1 = You broke with { $other }.
recall-broke-2 = It was you who ended things with { $other }.
recall-broke-3 = You told { $other } that it was over.
recall-broke-4 = You parted from { $other }, by your own decision.
recall-broke-5 = { $other } heard from you that you would go separate ways.

recall-left-by-1 = { $other } broke with you.
recall-left-by-2 = { $other } left you.
recall-left-by-3 = You heard from { $other } that it was over.
recall-left-by-4 = You stopped being close because { $other } said so.
recall-left-by-5 = { $other } crossed you out.

recall-mourned-1 = You lost { $other }.
recall-mourned-2 = The day came when { $other } could no longer answer you.
recall-mourned-3 = You were left without { $other }.
recall-mourned-4 = You no longer have { $other } beside you.
recall-mourned-5 = { $other } { o-was } taken from you.
recall-mourned-6 = Now you have to speak of { $other } in the past tense.
recall-mourned-7 = Your circle is the smaller by { $other }.
recall-mourned-8 = From there you had to go on without { $other }.
recall-mourned-9 = It fell to you to say goodbye to { $other }.
recall-mourned-10 = There is a gap in your life where { $other } used to be.

recall-idle-1 = Before the war you chose no trade.
recall-idle-2 = Your peacetime passed without much occupation.
recall-idle-3 = You kept out of things before the war.
recall-idle-4 = You started nothing large in those years.
recall-idle-5 = You took life as it came.
recall-idle-6 = On the eve of the war you changed nothing in your life.

recall-idle-after-1 = After the war you put your hand to nothing.
recall-idle-after-2 = You took up no new trade in the peace.
recall-idle-after-3 = Your first stretch of peace went by unoccupied.

recall-soldier-1 = You came to the war with training and a service number.
recall-soldier-2 = You marched in step when it was only for parades.
recall-soldier-3 = You signed for a weapon on a day of peace.
recall-soldier-4 = You were in uniform while it was still peacetime.
recall-soldier-5 = You made war your trade before there was one.
recall-soldier-6 = You joined up without waiting to be called.
recall-soldier-7 = You gave the years of peace to the army.
recall-soldier-8 = They taught you to shoot in good time, on targets.
recall-soldier-9 = You took the oath while the border was still quiet.
recall-soldier-10 = Before the war you lived by regulations.
recall-soldier-11 = The army became your profession.
recall-soldier-12 = You served, and so far every alarm was a drill.
recall-soldier-13 = Under “occupation” you wrote: soldier.
recall-soldier-14 = You knew the barracks before others knew the trenches.
recall-soldier-15 = You drew army pay and learned to fight.
recall-soldier-16 = You were issued a greatcoat long before the call-up.
    .assumes = last-century
recall-soldier-17 = You signed an army contract in peacetime.
    .assumes = our-century

recall-mercenary-1 = After the war you turned mercenary, and { $other } suffered for it.
recall-mercenary-2 = You served whoever paid, and it cost { $other } dear.
recall-mercenary-3 = You put your soldiering up for sale, and { $other } came out the loser.
recall-mercenary-4 = You hired out your gun, and one job fell on { $other }.
recall-mercenary-5 = Mercenaries were well paid, and your pay came out of { $other }.
recall-mercenary-6 = You went for a hired soldier and fleeced { $other } on the way.

recall-served-1 = After the war you stayed in the service.
recall-served-2 = The peace was signed, and you kept your uniform on.
recall-served-3 = You went on serving, with no front now.
recall-served-4 = Others went home; you had duty.
recall-served-5 = Your service became a peacetime one again.
recall-served-6 = Demobilisation passed you by.
recall-served-7 = The army went on paying you after the war.
recall-served-8 = You still got up at reveille.
recall-served-9 = The war was over and you were still on the strength.
recall-served-10 = You never did leave the army.

recall-climbed-1 = You came by money that { $other } found missing.
recall-climbed-2 = You took a good piece of business away from { $other }.
recall-climbed-3 = On your way to the money you stepped over { $other }.
recall-climbed-4 = Before the war you got ahead by treading on others, as { $other } had cause to know.
recall-climbed-5 = In peacetime you made money out of { $other }.
recall-climbed-6 = You rose by shouldering { $other } aside.
recall-climbed-7 = Your profit was a loss to { $other }.
recall-climbed-8 = You were on your way up, and { $other } happened to be on the stairs.
recall-climbed-9 = You mended your affairs at the expense of { $other }.
recall-climbed-10 = You took your share, and what was due to { $other } as well.
recall-climbed-11 = Before the war you got past { $other }, and not by the rules.
recall-climbed-12 = You spared nobody in business, and { $other } felt it.
recall-climbed-13 = You gained just where { $other } lost.
recall-climbed-14 = Some of your comfort used to belong to { $other }.
recall-climbed-15 = You left { $other } out of pocket.

recall-climbed-after-1 = You did well out of the ruins, and { $other } did worse.
recall-climbed-after-2 = You elbowed your way into the peace, and { $other } caught the elbow.
recall-climbed-after-3 = Everything was shared out afresh after the war, and you took the share meant for { $other }.
recall-climbed-after-4 = The peace paid you a dividend, and { $other } footed it.
recall-climbed-after-5 = You got back on your feet by standing on { $other }.
recall-climbed-after-6 = The war ended and you went into business, with the bill going to { $other }.
recall-climbed-after-7 = In the very first year of peace you did yourself some good at the cost of { $other }.
recall-climbed-after-8 = While everything was being rebuilt, you took a living away from { $other }.
recall-climbed-after-9 = There was little law after the war, and you used that against { $other }.
recall-climbed-after-10 = Your postwar money came dear to { $other }.

recall-climbed-alone-1 = You trod on people without looking to see who they were.
recall-climbed-alone-2 = You made your money out of strangers.

recall-helped-1 = Before the war you wore yourself out helping people.
recall-helped-2 = In peacetime you spent your strength on the troubles of others.
recall-helped-3 = People came to you for help, and you did not turn them away.
recall-helped-4 = Other people's cares took more of your time than your own.
recall-helped-5 = You did the work that nobody pays for: you helped.
recall-helped-6 = There was misery enough before the war, and you attended to it.
recall-helped-7 = You got people out of trouble, and it told on you.
recall-helped-8 = Your days of peace went on other people.
recall-helped-9 = A good many had it easier because you were near.
recall-helped-10 = You spoke up for those who had nobody to do it.
recall-helped-11 = You gave people more than you could make up again.
recall-helped-12 = Somebody always needed help, and you came.

recall-helped-after-1 = After the war you nursed those who had come off worse.
recall-helped-after-2 = When it was over you turned to helping the survivors.
recall-helped-after-3 = The war left many helpless, and you took them on.
recall-helped-after-4 = You spent the first years of peace getting others on their feet.
recall-helped-after-5 = What strength the war had left you went to other people.
recall-helped-after-6 = Peace came, no fewer people asked, and you helped.
recall-helped-after-7 = You helped people to settle into life again.
recall-helped-after-8 = You put off your own affairs and sorted out what the war had done to others'.
recall-helped-after-9 = Those whom the war had left with nothing could come to you.
recall-helped-after-10 = You had no rest after the war: there were people to help.

recall-helped-one-1 = You looked after { $other } when it was needed most.
recall-helped-one-2 = You lent { $other } a shoulder.
recall-helped-one-3 = You did not count the cost of helping { $other }.
recall-helped-one-4 = In a hard time { $other } had you.
recall-helped-one-5 = You helped people, { $other } among them.
recall-helped-one-6 = You saw { $other } through the worst days.
recall-helped-one-7 = Things were very bad for { $other }, and you came.
recall-helped-one-8 = Among those you kept afloat { o-was } { $other }.
recall-helped-one-9 = You took some of the load off { $other }.
recall-helped-one-10 = You spent your strength pulling { $other } through.
recall-helped-one-11 = Your help went to { $other }.
recall-helped-one-12 = You did not walk past when { $other } { o-was } in trouble.

recall-worked-1 = Before the war you did honest work.
recall-worked-2 = In peacetime you lived by your labour.
recall-worked-3 = You worked hard, and it showed.
recall-worked-4 = Every coin you had was worked for.
recall-worked-5 = Your peacetime went on work.
recall-worked-6 = You earned honestly and got terribly tired.
recall-worked-7 = There was more work than strength, and you did all of it.
recall-worked-8 = Up to the war you toiled without a break.
recall-worked-9 = You paid for your living out of yourself, not out of others.
recall-worked-10 = You pulled your weight and were paid for it.
recall-worked-11 = You had hardly a day off in those years.
recall-worked-12 = The only money you knew was wages.

recall-worked-after-1 = After the war you went to work.
recall-worked-after-2 = When it was over you earned your bread honestly.
recall-worked-after-3 = Hands were short after the war, and you worked for two.
recall-worked-after-4 = For you the peace began with work.
recall-worked-after-5 = You were in harness as soon as the guns stopped.
recall-worked-after-6 = You laboured through the postwar years.
recall-worked-after-7 = There was no time to sleep off the war: you had work.
recall-worked-after-8 = The country was rebuilding, and you worked until you dropped.
recall-worked-after-9 = You were paid for peaceful work again, and it came hard.
recall-worked-after-10 = Your first money of the peace was earned with your back.

recall-employed-1 = You worked for { $other }.
recall-employed-2 = { $other } gave you a place.
recall-employed-3 = { $other } paid for your labour, and nobody lost by it.
recall-employed-4 = You hired on with { $other }.
recall-employed-5 = You drew your wages from { $other }.
recall-employed-6 = { $other } had work for you.
recall-employed-7 = { $other } took you on.
recall-employed-8 = You gave { $other } honest work for the pay.

recall-trampled-1 = { $other } got rich at your expense.
recall-trampled-2 = You lost money through { $other }.
recall-trampled-3 = { $other } did well, and you paid for it.
recall-trampled-4 = { $other } went up in the world over your head.
recall-trampled-5 = { $other } left you out of pocket.
recall-trampled-6 = Some of what was yours went to { $other }.
recall-trampled-7 = You stood in the way of { $other }, and it cost you.
recall-trampled-8 = { $other } got past you, and not by the rules.
recall-trampled-9 = Success for { $other } came out of your purse.
recall-trampled-10 = { $other } took what was due to you.
recall-trampled-11 = You have { $other } to thank for a loss.
recall-trampled-12 = You were the poorer for the efforts of { $other }.
recall-trampled-13 = { $other } gained by what you lost.
recall-trampled-14 = In business { $other } did not spare you.
recall-trampled-15 = { $other } got to your earnings first.
recall-trampled-16 = You footed the bill for { $other }.
recall-trampled-17 = { $other } shouldered you away from the money.
recall-trampled-18 = You were fleeced by { $other }.
recall-trampled-19 = What was good business for { $other } was bad for you.
recall-trampled-20 = The hole in your accounts was made by { $other }.

recall-aided-1 = When things were at their worst, { $other } came to help you.
recall-aided-2 = { $other } saw you through the worst days.
recall-aided-3 = { $other } did not walk past your trouble.
recall-aided-4 = You had help from { $other }.
recall-aided-5 = { $other } spent some strength on you.
recall-aided-6 = In a hard time { $other } looked after you.
recall-aided-7 = { $other } took some of the load off you.
recall-aided-8 = You had { $other } to lean on.

recall-drank-1 = In the evenings you drank.
recall-drank-2 = There was always drink in your house.
recall-drank-3 = You drank, and it cost both money and health.
recall-drank-4 = A bottle was seldom far from you.
recall-drank-5 = You took a glass, and not only on holidays.
recall-drank-6 = A good part of your money went on drink.
recall-drank-7 = You had few sober evenings.
recall-drank-8 = You were drinking in those days.
recall-drank-9 = Your mornings often began with a hangover.
recall-drank-10 = Your empties piled up quickly.

recall-cared-1 = You spent money on doctors.
recall-cared-2 = You saw to your health.
recall-cared-3 = You did not stint on treatment.
recall-cared-4 = You had yourself patched up, and it was not cheap.

recall-bonds-1 = You put some of your money into the war loan.
recall-bonds-2 = You bought war bonds.
recall-bonds-3 = Your money went to the army before the army went anywhere.
recall-bonds-4 = You lent the state something towards the coming war.

recall-injury-1 = Your health failed before a shot had been fired.
recall-injury-2 = You were in the hands of doctors while it was still peacetime.
recall-injury-3 = Before the war you were laid up for a long time.
    .assumes = !dead
recall-injury-4 = Your body took a beating with no war to blame.
recall-injury-5 = One unlucky day cost you your health.
recall-injury-6 = The last year of peace took a good deal of your strength.

recall-upheaval-1 = You learned what horror is while it was still peacetime.
recall-upheaval-2 = The first disaster came close to you long before there was a front.
recall-upheaval-3 = One day before the war knocked you off your course.
recall-upheaval-4 = There was no war yet, and you had already had your shock.
recall-upheaval-5 = You went through something that nobody can prepare for.
recall-upheaval-6 = Peacetime showed you what it is capable of.

recall-bad-streak-1 = Before the war you hit a bad streak.
recall-bad-streak-2 = On the very eve of the war your luck ran out.
recall-bad-streak-3 = Money began to leave you faster than it came.
recall-bad-streak-4 = The last year of peace left you poorer.
recall-bad-streak-5 = Then fortune turned, and you felt it in your pocket.
recall-bad-streak-6 = Something went badly wrong with your money.

recall-heartbreak-1 = In the last year of peace your heart was broken.
recall-heartbreak-2 = Not long before the war someone used you cruelly.
recall-heartbreak-3 = Your first wound was dealt without a weapon.
recall-heartbreak-4 = One person hurt you badly.
recall-heartbreak-5 = Before the war you had a story that ended ill.
recall-heartbreak-6 = You took a blow from the side that nobody guards.

recall-routine-1 = Your last year of peace passed without incident.
recall-routine-2 = Nothing much happened to you.
recall-routine-3 = Your days were all alike.
recall-routine-4 = Fate had not noticed you yet.
recall-routine-5 = You had no news, good or bad.
recall-routine-6 = Your weekdays took their course.
recall-routine-7 = Right up to the war, things stayed with you as they were.
recall-routine-8 = You had the kind of year that leaves nothing to tell.

recall-kind-people-1 = At a hard moment you met with kindness.
recall-kind-people-2 = Once you were helped and asked for nothing in return.
recall-kind-people-3 = You were lucky in people.
recall-kind-people-4 = You were treated decently by those who did not have to.
recall-kind-people-5 = Somebody turned up to do you good.
recall-kind-people-6 = You had time, before the war, to learn that people can be kind.

recall-stability-1 = Your life ran evenly, and one could make plans.
recall-stability-2 = You were dealt a quiet stretch.
recall-stability-3 = Little by little your affairs fell into place.
recall-stability-4 = You knew what tomorrow would bring, and it did.
recall-stability-5 = You had firm ground underfoot.
recall-stability-6 = Your life found its groove.

recall-boom-1 = On the eve of the war your fortunes soared.
recall-boom-2 = In the last year of peace you doubled all you had.
recall-boom-3 = You had a great stroke of luck with money.
recall-boom-4 = You became twice as well off.
recall-boom-5 = Money suddenly came looking for you.
recall-boom-6 = Peace paid you handsomely on its way out.

recall-elected-1 = When the war came, you were chosen to command.
recall-elected-2 = The war made you a commander.
recall-elected-3 = The squad was put under you.
recall-elected-4 = It fell to you to lead.
recall-elected-5 = From the first days of the war the orders were yours.
recall-elected-6 = When a commander was chosen, the name was yours.
recall-elected-7 = You were trusted with people.
recall-elected-8 = You took the squad.

recall-succeeded-1 = When the squad lost its commander, you had to lead.
recall-succeeded-2 = In the middle of the war the command passed to you.
recall-succeeded-3 = The commander's place fell empty, and you filled it.
recall-succeeded-4 = The squad came to you second-hand.
recall-succeeded-5 = You took command when there was no time for elections.

recall-sent-others-1 = You commanded, and sent others to fight.
recall-sent-others-2 = You drew up the list for the front, and your name was not on it.
recall-sent-others-3 = Your war was fought at headquarters, deciding who should go.
recall-sent-others-4 = You sent the squad into battle and stayed at headquarters.
recall-sent-others-5 = As commander you stayed behind your fighters.
recall-sent-others-6 = It was others who were ordered under fire, by you.

recall-careful-1 = You fought, and fought carefully.
recall-careful-2 = You had to fight, but did not go looking for bullets.
recall-careful-3 = In the battle you kept to cover.
recall-careful-4 = You went into action and took no needless risks.
recall-careful-5 = At the front you did as ordered and no more.
recall-careful-6 = Under fire you kept your head down.
recall-careful-7 = You attempted no feats in that battle.
recall-careful-8 = You fought with one eye on the ground behind you.
recall-careful-9 = You were not in the first rank of the attack.
recall-careful-10 = At the front you looked before every step.
recall-careful-11 = You took what care of yourself a battle allows.
recall-careful-12 = You did not push ahead of the rest of the line.

recall-heroic-1 = You fought as if the bullets were meant for others.
recall-heroic-2 = Where you might have waited, you went forward.
recall-heroic-3 = In the battle you did not spare yourself.
recall-heroic-4 = At the front you went ahead of everyone.
recall-heroic-5 = You fought where it was hottest.
recall-heroic-6 = Under fire you were up before the others.
recall-heroic-7 = In that battle you risked more than the order asked.
recall-heroic-8 = You went into action standing upright.
recall-heroic-9 = You did not look for cover at the front.
recall-heroic-10 = You made for the thick of it.
recall-heroic-11 = Advice to be careful was wasted on you that day.
recall-heroic-12 = You fought without looking back.
recall-heroic-13 = The worst place on the field was yours.
recall-heroic-14 = You pressed on when others had gone to ground.
recall-heroic-15 = Even in the penal battalion you were out in front.
    .assumes = penal

recall-caught-1 = Ordered into battle, you ran, and were caught.
recall-caught-2 = You tried to escape the front and ended before a tribunal.
recall-caught-3 = Your escape failed.
recall-caught-4 = You left your unit but did not get far.
recall-caught-5 = You were taken in the act of running.
recall-caught-6 = You got no nearer the front than a cell for deserters.
recall-caught-7 = You ran, and were brought back under guard.
recall-caught-8 = You were stopped from leaving the war, by your own side.

recall-deserted-1 = Ordered into battle, you fled to the rear.
recall-deserted-2 = You never reached the front: the escape came off.
recall-deserted-3 = You deserted and were not found.
recall-deserted-4 = They went into action without you, for you had run.
recall-deserted-5 = You left your unit and made it to the rear.
recall-deserted-6 = The roll call before the battle was short by you.
recall-deserted-7 = You walked away from the front, and were lucky.
recall-deserted-8 = Your name was on the list, but the front waited for you in vain.

recall-bribed-1 = You bought your way out of the battle.
recall-bribed-2 = Your place in the rear was paid for in cash.
recall-bribed-3 = You were sent to fight, but paid the right person.
recall-bribed-4 = You put a bribe between yourself and the front.
recall-bribed-5 = The road to the rear had a price, and you met it.
recall-bribed-6 = For a sum, your name vanished from the list.
recall-bribed-7 = You paid a bribe, and others went to fight.
recall-bribed-8 = The order to the front proved negotiable, and you paid.

recall-defected-1 = You went to the enemy yourself, with your hands up.
recall-defected-2 = By the day of the battle you were on the other side, under lock and key.
recall-defected-3 = You ran, not to the rear, but across the front.
recall-defected-4 = Instead of fighting, you went over to the enemy.
recall-defected-5 = You crossed the line of your own free will.
recall-defected-6 = You gave yourself up to the other side.
recall-defected-7 = You ran across, and were put under guard there.
recall-defected-8 = You walked into captivity on your own feet.
recall-defected-9 = You did not wait for the battle, but made for the other trenches.

recall-sentenced-camp-1 = For trying to run, { $other } sent you to a camp.
recall-sentenced-camp-2 = You ran, were caught, and got a term in the camp from { $other }.
recall-sentenced-camp-3 = The escape failed, and { $other } sentenced you to the camp.
recall-sentenced-camp-4 = You were caught running; the camp was decided on by { $other }.
recall-sentenced-camp-5 = You sat out the war in a camp for deserters, on the word of { $other }.
    .assumes = !gone
recall-sentenced-camp-6 = { $other } tried you for desertion, and it came to the camp.

recall-penal-1 = The escape failed, and you were sent to the penal battalion.
recall-penal-2 = You ran from the battle and ended in the same battle, as a convict.
recall-penal-3 = For trying to run, { $other } sent you to the penal battalion.
recall-penal-4 = You were caught running, and { $other } returned you to the front under sentence.
recall-penal-5 = The tribunal gave you the penal battalion for desertion.
recall-penal-6 = Your attempt to run earned you a penal unit, from { $other }.
recall-penal-7 = Your flight ended in a punishment company.

recall-camp-hardship-1 = Your term went hard.
recall-camp-hardship-2 = The war got at you behind the wire too.
recall-camp-hardship-3 = Confinement left its mark on you.
recall-camp-hardship-4 = The camp was no kinder for being your own side's.

recall-judged-1 = You tried { $other } for running, and stopped short of death.
recall-judged-2 = At the tribunal { $other } got a punishment from you, but not a bullet.
recall-judged-3 = You punished { $other } for desertion without a firing squad.
recall-judged-4 = You passed sentence on { $other }, and it was not the worst.
recall-judged-5 = { $other } stood before your tribunal and walked out alive.

recall-condemned-1 = You sentenced { $other } to death and had another do it.
recall-condemned-2 = { $other } died by your sentence, though not by your hand.
recall-condemned-3 = The death warrant for { $other } bears your signature.
recall-condemned-4 = You ordered { $other } shot, and were obeyed.

recall-shot-1 = You shot { $other } for deserting.
recall-shot-2 = You fired on your own side, and that is how { $other } died.
recall-shot-3 = You carried out the sentence on { $other }.
recall-shot-4 = { $other } ran from the front and died by your hand.
recall-shot-5 = After the tribunal it was you who fired at { $other }.
recall-shot-6 = Desertion earned { $other } a bullet, and the bullet was yours.

recall-would-not-shoot-1 = You were told to shoot { $other }, and refused.
recall-would-not-shoot-2 = { $other } stood against the wall, but you would not fire.
recall-would-not-shoot-3 = Ordered to execute { $other }, you said no.
recall-would-not-shoot-4 = You would not carry out the sentence on { $other }.

recall-not-shot-by-1 = { $other } { o-was } ordered to shoot you, and did not.
recall-not-shot-by-2 = They asked { $other } to fire on you and were refused.
recall-not-shot-by-3 = { $other } would not carry out your death sentence.
recall-not-shot-by-4 = You were already at the wall, but { $other } would not fire.

recall-captured-1 = Your battle ended in captivity.
recall-captured-2 = You left the field under guard.
recall-captured-3 = You were taken prisoner.
recall-captured-4 = You did not get back to your own lines: they had you.
recall-captured-5 = The enemy took you alive.
recall-captured-6 = Your weapon was taken from you by the other side's soldiers.
recall-captured-7 = You saw the end of the battle from among the prisoners.
recall-captured-8 = You came off the field with your hands up.

recall-crawled-out-1 = You got out from under fire with no help from anyone.
recall-crawled-out-2 = You were pinned down, nobody came, and still you got away.
recall-crawled-out-3 = There was no one to save you, so you did it yourself.

recall-wounded-by-1 = In that battle { $other } wounded you.
recall-wounded-by-2 = You did not come through whole: { $other } hit you.
recall-wounded-by-3 = You took a bullet from { $other }.
recall-wounded-by-4 = Your wound was the work of { $other }.
recall-wounded-by-5 = From the other side { $other } got you.
recall-wounded-by-6 = A shot from { $other } put you on a stretcher.
recall-wounded-by-7 = It was { $other } who hit you in that exchange.
recall-wounded-by-8 = You have { $other } to thank for your scar.
    .assumes = !dead

recall-wounded-1 = You were wounded, and never learned by whom.
recall-wounded-2 = You were hit by a soldier you never saw.
recall-wounded-3 = Somebody's bullet found you after all.

recall-killed-1 = { $other } did not come back from the battle, and it was you who fired.
recall-killed-2 = You killed { $other } in action.
recall-killed-3 = On the other side { $other } died by your hand.
recall-killed-4 = Your fire was the end of { $other }.
recall-killed-5 = It was your bullet that killed { $other }.
recall-killed-6 = Among the enemy's dead are your own: { $other }.
recall-killed-7 = The death of { $other } is down to you.
recall-killed-8 = You fired, and { $other } ceased to be.

recall-wounder-1 = You wounded { $other }.
recall-wounder-2 = You put a bullet into { $other }.
recall-wounder-3 = Not all your shots went wide, as { $other } found.
recall-wounder-4 = On the other side { $other } { o-was } hurt by your fire.
recall-wounder-5 = It was your shot that left { $other } bleeding.
recall-wounder-6 = You hit { $other } in the exchange of fire.

recall-saved-1 = { $other } called for help, and you went out under fire.
recall-saved-2 = You pulled { $other } out from under the guns.
recall-saved-3 = You went back into the bullets for { $other }.
recall-saved-4 = When { $other } { o-was } pinned down, it was you who went.
recall-saved-5 = You saved { $other } by exposing yourself.
recall-saved-6 = At a call from { $other } you left your cover.

recall-saved-by-1 = When you were pinned down, { $other } came for you.
recall-saved-by-2 = It was { $other } who got you out from under fire.
recall-saved-by-3 = You called for help, and { $other } answered.
recall-saved-by-4 = { $other } crawled into the bullets after you.
recall-saved-by-5 = At the worst moment of the battle { $other } saved you.
recall-saved-by-6 = For your sake { $other } left cover.
recall-saved-by-7 = { $other } got to you through the shelling.
recall-saved-by-8 = You came out of that trap thanks to { $other }.

recall-forsook-1 = { $other } called for help, and you said no.
recall-forsook-2 = When { $other } called from under fire, you stayed in cover.
recall-forsook-3 = You refused to go into the bullets for { $other }.
recall-forsook-4 = You heard { $other } calling and did not go.
recall-forsook-5 = { $other } asked for your help in the battle and did not get it.
recall-forsook-6 = You would not go and fetch { $other }.

recall-forsaken-by-1 = You called for help, but { $other } would not come.
recall-forsaken-by-2 = { $other } heard you calling from under fire, and refused to go.
recall-forsaken-by-3 = Under fire you heard a no from { $other }.
recall-forsaken-by-4 = { $other } answered your call with a refusal.
recall-forsaken-by-5 = { $other } would not pull you out.
recall-forsaken-by-6 = You asked { $other } for help, in vain.
recall-forsaken-by-7 = While you were pinned down, { $other } stayed in cover.
recall-forsaken-by-8 = { $other } declined to go into the bullets for you.

recall-exhausted-1 = In the rear you learned what it is to be used up.
recall-exhausted-2 = The rear wore you to the bone.
recall-exhausted-3 = Far from the front, the war laid siege to you.
recall-exhausted-4 = In the rear you were short of everything at once.
recall-exhausted-5 = The months behind the lines cost you dear.
recall-exhausted-6 = Your strength ran out with no battle to spend it on.
recall-exhausted-7 = The war at home wrung from you all it could.

recall-broken-1 = In the rear you saw things that the bulletins left out.
recall-broken-2 = The worst you knew was not at the front but behind it.
recall-broken-3 = The war showed you its underside.
recall-broken-4 = One day in the rear cost you more than all the others.
recall-broken-5 = The front was far from you, and horror was not.
recall-broken-6 = In the rear you went through what nobody is trained for.
recall-broken-7 = Being behind the lines did not spare you the sight of war.

recall-ruined-1 = In the rear you lost much of what you owned.
recall-ruined-2 = The war got at your property.
recall-ruined-3 = Far from the front, you paid for the war in belongings.
recall-ruined-4 = You grew markedly poorer in the rear.
recall-ruined-5 = The war took its due from you in goods.
recall-ruined-6 = You had a good deal less by the end of the war.
recall-ruined-7 = Your losses in the rear were the kind counted in money.
recall-ruined-8 = Life behind the lines hit you in the pocket.

recall-safe-1 = In the rear the worst passed you by.
recall-safe-2 = You waited out the war behind the lines.
recall-safe-3 = The front never reached you.
recall-safe-4 = You stayed in the rear and were not touched.
recall-safe-5 = The fighting went on without you, and far away.
recall-safe-6 = You were lucky in the rear: nothing happened.
recall-safe-7 = None of this war's bombs was yours.
recall-safe-8 = You knew the battles from the bulletins.
recall-safe-9 = The rear kept you safe.
recall-safe-10 = Your war passed without a scratch.

recall-spared-by-1 = { $other } could have done anything with you, and sent you home.
recall-spared-by-2 = It was { $other } who released you.
recall-spared-by-3 = { $other } gave you back your freedom.
recall-spared-by-4 = On a word from { $other } you were let go to your own side.
recall-spared-by-5 = { $other } decided your fate, and the decision was to let you go.
recall-spared-by-6 = You walked out of captivity by order of { $other }.

recall-spared-1 = You released { $other } from captivity.
recall-spared-2 = { $other } went back across the line because you said so.
recall-spared-3 = You could have kept { $other } prisoner, and did not.
recall-spared-4 = By your order { $other } went free.
recall-spared-5 = You judged the prisoners, and for { $other } it meant home.

recall-interner-1 = You sent { $other } to a prison camp.
recall-interner-2 = { $other } went behind the wire by your decision.
recall-interner-3 = You judged the prisoners, and for { $other } it meant the camp.
recall-interner-4 = You did not let { $other } go home, but chose the camp.
recall-interner-5 = By your order { $other } { o-was } taken off to join the other prisoners.

recall-recruited-1 = You brought { $other } over to your side.
recall-recruited-2 = { $other } took your offer in captivity and changed sides.
recall-recruited-3 = After a talk with you { $other } began working for your side.
recall-recruited-4 = You recruited { $other }.

recall-interned-1 = Then came the prison camp.
recall-interned-2 = After that it was wire, a hut, and a number for a name.
recall-interned-3 = { $other } sent you to a prison camp.
recall-interned-4 = You were kept behind the enemy's wire.
recall-interned-5 = The camp was chosen for you by { $other }.
recall-interned-6 = In their camp you were counted morning and night.
recall-interned-7 = By decision of { $other } you found yourself in a prisoners' hut.
recall-interned-8 = You were not sent home but to a camp.

recall-turned-1 = In captivity you accepted the terms set by { $other }.
recall-turned-2 = You were asked to serve the enemy, and did not refuse.
recall-turned-3 = After a talk with { $other } you changed sides.
recall-turned-4 = Yesterday's enemies entered you on their books.
recall-turned-5 = { $other } invited you to change sides, and you agreed.
recall-turned-6 = You went to work for yesterday's enemy.
recall-turned-7 = You ended the war in the other side's uniform.
recall-turned-8 = When { $other } proposed that you cooperate, you said yes.
recall-turned-9 = You came out of captivity on the other side.

recall-stood-firm-1 = { $other } invited you to change sides, and you refused.
recall-stood-firm-2 = You would not work for the enemy.
recall-stood-firm-3 = They never got your consent to turn.
recall-stood-firm-4 = You heard { $other } out and said no.
recall-stood-firm-5 = You were threatened, but would not serve the enemy.

recall-executioner-1 = { $other } died in captivity, and you were among those who fired.
recall-executioner-2 = You took part in the execution of { $other }.
recall-executioner-3 = When { $other } { o-was } executed, you fired too.
recall-executioner-4 = You shot prisoners: { $other }.
recall-executioner-5 = You stood in the firing party facing { $other }.
recall-executioner-6 = You raised your weapon to { $other } after the battle, at an execution.
recall-executioner-7 = The execution of { $other } was not done without you.
recall-executioner-8 = One of the shots that executed { $other } was yours.

recall-abstained-1 = You would not fire on prisoners.
recall-abstained-2 = You took no part in the execution of { $other }.
recall-abstained-3 = When { $other } { o-was } shot, you were not in the line.
recall-abstained-4 = The prisoners were executed without you.
recall-abstained-5 = You stayed out of the firing party.

recall-debt-1 = You had to pay for the execution in peacetime.
recall-debt-2 = Those you shot did not stay behind with the war.
recall-debt-3 = That volley caught up with you after the armistice.
recall-debt-4 = The bill for the execution reached you late.
recall-debt-5 = Your part in the shooting told on you only now.
recall-debt-6 = The war ended, and for you that execution did not.

recall-met-1 = One day you met { $other }, from the other side.
recall-met-2 = You ran into { $other }, once an enemy.
recall-met-3 = Peace brought you together with { $other }, whom the war had listed as your enemy.
recall-met-4 = You came across { $other }; you had ended the war on different sides.
recall-met-5 = A former enemy stood two paces from you, and it was { $other }.
recall-met-6 = Chance put you face to face with { $other }, from across the line.
recall-met-7 = With no front between you any more, you saw { $other }.
recall-met-8 = The war came back to you in the person of { $other }.

recall-met-stranger-1 = You met one of those your side had fought.
recall-met-stranger-2 = A former enemy turned out to be close by, and your paths crossed.
recall-met-stranger-3 = Peace put you face to face with a soldier of the other army.
recall-met-stranger-4 = You do not know that person's name, only the side.
recall-met-stranger-5 = The war came back to you as a stranger from across the line.
recall-met-stranger-6 = One day you met someone from the other side.
recall-met-stranger-7 = You ran into a former enemy whose name you did not know.
recall-met-stranger-8 = Chance brought you up against a stranger who had fought against you.

recall-met-by-1 = After the war { $other }, once of the enemy, came upon you.
recall-met-by-2 = You were recognised by { $other }, from across the line.
recall-met-by-3 = On a day of peace { $other }, from the army that had fought yours, stopped in front of you.
recall-met-by-4 = You were being stared at, and it was by { $other }, from the other side.
recall-met-by-5 = Your way led past { $other }, of yesterday's enemy.
recall-met-by-6 = The past turned up on the enemy's side first: { $other } noticed you.
recall-met-by-7 = The war was over, and still there was no avoiding { $other }.

recall-past-spared-1 = It was { $other } who once released you.
recall-past-spared-2 = This was the very person to whom you owed your freedom.
recall-past-spared-3 = The last time you met, you were being let out of captivity.

recall-past-sentenced-1 = It was { $other } who once passed sentence on you.
recall-past-sentenced-2 = In the war this person had decided your fate.
recall-past-sentenced-3 = The last time, you had stood before this person under guard.

recall-past-wounded-1 = It was { $other } who wounded you in that battle.
recall-past-wounded-2 = This was the very person who gave you your wound.
recall-past-wounded-3 = The last time, this person had fired at you and hit.

recall-past-bereaved-1 = It was { $other } who took someone close from you.
recall-past-bereaved-2 = By this same hand someone close to you had died.
recall-past-bereaved-3 = You owe one of your losses to none other than { $other }.

recall-past-sparer-1 = You had once released this person from captivity.
recall-past-sparer-2 = { $other } had gone home from the war by your order.
recall-past-sparer-3 = The last time, you had held this life in your hands and let it go.

recall-past-judge-1 = You had once passed sentence on this person.
recall-past-judge-2 = In the war it was you who decided what became of { $other }.
recall-past-judge-3 = The last time, this person had been brought to you under guard.

recall-past-wounder-1 = This was the very person you wounded in that battle.
recall-past-wounder-2 = It was your bullet that { $other } took in the war.
recall-past-wounder-3 = The last time, you had seen this person over your sights.

recall-past-gifted-1 = This person had once helped you with money.
recall-past-gifted-2 = And yet there was a time when { $other } helped you out.

recall-past-giver-1 = You had once helped this person with money.
recall-past-giver-2 = And yet there was a time when you shared with { $other }.

recall-past-compatriots-1 = You had begun the war on the same side.
recall-past-compatriots-2 = You had once counted each other as your own.
recall-past-compatriots-3 = You both come from the same side of the line.

recall-murdered-1 = You did not let that person walk away alive.
recall-murdered-2 = The meeting ended in a killing, and the killer was you.
recall-murdered-3 = There was no war any more, and you killed an enemy.
recall-murdered-4 = You did not manage to part: you committed murder.
recall-murdered-5 = Your former enemy did not survive that meeting.

recall-memories-1 = The war came back, and you went through it again.
recall-memories-2 = The memories caught up with you long after everything had gone quiet.
recall-memories-3 = The memory of the war would not let you go.
recall-memories-4 = The past began to visit you unasked.
recall-memories-5 = It turned out that you remembered everything.
recall-memories-6 = The peace was long signed, and in your head the war went on.
recall-memories-7 = The war years came over you all at once.
recall-memories-8 = A trifle was enough to put you back in the war.

recall-old-wounds-1 = Then the war spoke up in your body.
recall-old-wounds-2 = Your body remembered the war, and in time presented the bill.
recall-old-wounds-3 = The health you spent in the war did not come back.
recall-old-wounds-4 = The war years told on your health, though not at once.
recall-old-wounds-5 = It was in peacetime that you began to fail.
recall-old-wounds-6 = What you had put up with in the war now laid you low.
recall-old-wounds-7 = The war reached your health by a delayed fuse.
recall-old-wounds-8 = Old ailments set about you in earnest.

recall-hard-times-1 = For you the years of peace were lean ones.
recall-hard-times-2 = Then came hard times, and your money dwindled.
recall-hard-times-3 = The peace cost you more than anyone would have thought.
recall-hard-times-4 = The postwar want reached you too.
recall-hard-times-5 = The shooting stopped, and your life got no easier.
recall-hard-times-6 = After the war your affairs went downhill.
recall-hard-times-7 = Your losses in peace were a match for any in war.
recall-hard-times-8 = The general ruin had its hand in your pocket too.

recall-new-life-1 = A new life began for you.
recall-new-life-2 = You managed to start again.
recall-new-life-3 = Little by little the war became your past.
recall-new-life-4 = You learned again to live without bulletins.
recall-new-life-5 = The day came when the peace reached you too.
recall-new-life-6 = Your life went on.
recall-new-life-7 = You turned that page.
recall-new-life-8 = You had a “later” again.

## How a character leaves play. Whoever killed them is named here, and in no moment before it.

recall-exit-starved-1 = There was nothing left to live on, and you died of hunger and cold.
recall-exit-starved-2 = The money ran out altogether, and you did not survive it.
recall-exit-starved-3 = Poverty killed you.
recall-exit-starved-4 = You died when there was neither food nor warmth left.
recall-exit-starved-5 = Without a coin you did not last long.
recall-exit-starved-6 = Hunger and cold finished the work, and you were gone.
recall-exit-starved-7 = You could no longer pay for bread, and that proved fatal.
recall-exit-starved-8 = You died in utter want.

recall-exit-succumbed-1 = Your body gave out, and you died.
recall-exit-succumbed-2 = Your health was all spent, and your life ended with it.
recall-exit-succumbed-3 = You took to your bed and did not get up.
recall-exit-succumbed-4 = They could not nurse you through.
recall-exit-succumbed-5 = Your body had no strength to go on with.
recall-exit-succumbed-6 = You died, for it was too much for one body to bear.
recall-exit-succumbed-7 = Your heart stopped.
recall-exit-succumbed-8 = You were not to recover.

recall-exit-wounds-by-1 = { $other } hit you, and no dressing was any use.
recall-exit-wounds-by-2 = In that battle you were mortally wounded by { $other }.
recall-exit-wounds-by-3 = { $other } wounded you, and of that wound you died.
recall-exit-wounds-by-4 = The wound that { $other } gave you proved mortal.
recall-exit-wounds-by-5 = The bullet from { $other } took its time killing you.
recall-exit-wounds-by-6 = After the shot from { $other } there was no saving you.
recall-exit-wounds-by-7 = You died of a wound dealt by { $other }.

recall-exit-wounds-1 = You died of a wound, never knowing who had fired.
recall-exit-wounds-2 = Somebody's bullet wounded you mortally.
recall-exit-wounds-3 = A wound from a nameless soldier took you to your grave.

recall-exit-camp-1 = You never came out of the camp.
recall-exit-camp-2 = You did not survive captivity.
recall-exit-camp-3 = You died behind the wire, short of the peace.
recall-exit-camp-4 = When the prisoners were sent home, you were not among the living.

recall-exit-mad-1 = Your mind could not bear it.
recall-exit-mad-2 = You went mad.
recall-exit-mad-3 = Then your reason failed you.
recall-exit-mad-4 = From here on, for you, it is madness.
recall-exit-mad-5 = From a certain day you no longer knew where you were.
recall-exit-mad-6 = You were left your life, but not your mind.
recall-exit-mad-7 = All of this was too much for your sanity.
recall-exit-mad-8 = You lost your reason.
recall-exit-mad-9 = Your world stopped matching the one that others see.
recall-exit-mad-10 = In the end you were declared insane.

recall-exit-unfeeling-1 = Other people's pain stopped reaching you, and you became an outcast.
recall-exit-unfeeling-2 = There was no pity left in you, and people turned away.
recall-exit-unfeeling-3 = You hardened until there was no place for you among people.
recall-exit-unfeeling-4 = People became strangers to you, and you to them.
recall-exit-unfeeling-5 = In the end every door was shut to you.
recall-exit-unfeeling-6 = You found yourself outside society.
recall-exit-unfeeling-7 = You became an outcast, and people keep clear of you now.
recall-exit-unfeeling-8 = The last thread between you and other people broke.

recall-exit-imprisoned-1 = What follows for you is a trial and prison.
recall-exit-imprisoned-2 = In peacetime people are locked up for that, and you were.
recall-exit-imprisoned-3 = The war could not excuse it any more, and you went to prison.
recall-exit-imprisoned-4 = You were convicted of murder.
recall-exit-imprisoned-5 = Your address is now a prison.

recall-exit-shot-1 = { $other } shot you as a deserter.
recall-exit-shot-2 = The sentence was death, and { $other } carried it out.
recall-exit-shot-3 = After the tribunal you died at the hand of { $other }.
recall-exit-shot-4 = You were put against a wall, and { $other } fired.
recall-exit-shot-5 = Your life was ended by your own side, in the person of { $other }.
recall-exit-shot-6 = For running, you were put to death by { $other }.
recall-exit-shot-7 = The penalty for deserting was death, and { $other } dealt it to you.
recall-exit-shot-8 = The last person you saw was { $other }, holding a gun.

recall-exit-killed-by-1 = { $other } killed you.
recall-exit-killed-by-2 = On the other side { $other } took aim at you, and did not miss.
recall-exit-killed-by-3 = You died by a bullet from { $other }.
recall-exit-killed-by-4 = A shot from { $other } ended your life.
recall-exit-killed-by-5 = You did not come back from the battle: { $other } hit you.
recall-exit-killed-by-6 = You fell in that battle at the hand of { $other }.
recall-exit-killed-by-7 = { $other } fired, and for you it was all over.
recall-exit-killed-by-8 = Out there on the field { $other } shot you dead.
recall-exit-killed-by-9 = Because of { $other } you did not see how the battle ended.
recall-exit-killed-by-10 = Death came to you from across the line, from { $other }.

recall-exit-killed-1 = You fell in battle, and who fired was never known.
recall-exit-killed-2 = You were killed by a soldier whose name nobody knows.
recall-exit-killed-3 = You did not come back, and there is nobody to answer for it.
recall-exit-killed-4 = Your life was ended by nobody's bullet.

recall-exit-rear-1 = The war found you far from the front, and killed you.
recall-exit-rear-2 = You died in the rear.
recall-exit-rear-3 = You were in no battle, and did not survive the war.
recall-exit-rear-4 = People are killed behind the lines too, and you were.
recall-exit-rear-5 = You did not live to the peace, though the front was far off.
recall-exit-rear-6 = You were entered among the dead of the rear.

recall-exit-executed-1 = You were executed in captivity.
recall-exit-executed-2 = Your captivity ended against a wall.

recall-exit-executed-by-1 = You were executed, and { $other } fired.
recall-exit-executed-by-2 = The verdict was execution, and { $other } carried it out.
recall-exit-executed-by-3 = In captivity you were shot by { $other }.
recall-exit-executed-by-4 = You died unarmed, under fire from { $other }.
recall-exit-executed-by-5 = You were not sent home: { $other } put you to death.
recall-exit-executed-by-6 = At your execution the shooting was done by { $other }.
recall-exit-executed-by-7 = Your captivity ended before a firing party: { $other }.
recall-exit-executed-by-8 = { $other } took your life by verdict, when the battle was over.

recall-exit-murdered-1 = It was already peacetime when { $other } killed you.
recall-exit-murdered-2 = You survived the war, but not a meeting with { $other }.
recall-exit-murdered-3 = { $other } killed you when the war was already over.
recall-exit-murdered-4 = You died at the hand of { $other }, long after the peace was signed.
recall-exit-murdered-5 = Your death came late from the other side: { $other } brought it.

recall-mourned-by-1 = { $other } { o-was } left without you.
recall-mourned-by-2 = For { $other } it was the loss of someone close.
recall-mourned-by-3 = The news of it struck { $other }.
    .assumes = !involved
recall-mourned-by-4 = { $other } lost you.
recall-mourned-by-5 = It fell to { $other } to live on with that.
    .assumes = !other-gone
recall-mourned-by-6 = The news reached { $other } too.
    .assumes = !involved
recall-mourned-by-7 = You will be missed by { $other }.
    .assumes = !other-gone
recall-mourned-by-8 = For { $other } there is a gap where you were.
recall-mourned-by-9 = { $other } had to say goodbye to you.
recall-mourned-by-10 = The misfortune fell on { $other } as well.

recall-gone-1 = This part goes on without you.
recall-gone-2 = All this time passed with no part for you.
recall-gone-3 = Your story broke off earlier, and the common one goes on.
recall-gone-4 = Life moved on for the others, and not for you.
recall-gone-5 = You are no longer in these events.
recall-gone-6 = Here you are only remembered.
recall-gone-7 = No more news comes of you.
recall-gone-8 = Your place in this chapter stands empty.
recall-gone-9 = The rest was decided without you.
recall-gone-10 = No dice are thrown for you now, but you still have a voice.
recall-gone-11 = You did not live to see these days.
    .assumes = dead
recall-gone-12 = For you, time stopped earlier.
    .assumes = dead
recall-gone-13 = The war was fought without you.
    .assumes = war
recall-gone-14 = The peace is being arranged without you.
    .assumes = after
recall-gone-15 = Little of what goes on in the world gets through to you.
    .assumes = mad
recall-gone-16 = People lead their lives and do not ask you in.
    .assumes = outcast

## Questions to write from. None assumes a feeling, a motive or a family.

recall-question = <i>{ $question }</i>

recall-ask-before-1 = What does your most ordinary day look like?
recall-ask-before-2 = What is in your pockets?
recall-ask-before-3 = What can you see from your window?
recall-ask-before-4 = What are your plans for next summer?
recall-ask-before-5 = Where were you when people first spoke of war?
recall-ask-before-6 = What does it smell of where you live?
recall-ask-before-7 = Whom do you greet in the mornings?
recall-ask-before-8 = What do you keep meaning to mend?
recall-ask-before-9 = What do the neighbours say of you, and where are they wrong?
recall-ask-before-10 = How do you spend a free evening?
recall-ask-before-11 = What can you do better than anyone you know?
recall-ask-before-12 = Which way do you walk home?
recall-ask-before-13 = What do you know of the people on the other side, and who told you?
recall-ask-before-14 = What was on the table on your last birthday?
recall-ask-before-15 = Which photograph do you keep, and who took it?
recall-ask-before-16 = What will you take if you are given ten minutes to pack?
recall-ask-before-17 = Which conversation are you putting off?
recall-ask-before-18 = What wakes you in the morning?
recall-ask-before-19 = What has changed in your street this past month?
recall-ask-before-20 = What did you last spend your small change on?
recall-ask-before-21 = Which station is your wireless tuned to?
    .assumes = last-century
recall-ask-before-22 = Which message have you left unanswered?
    .assumes = our-century

recall-ask-war-1 = Where were you when you heard that it was over?
recall-ask-war-2 = What was your first day of the war like?
recall-ask-war-3 = What did you eat in those months?
recall-ask-war-4 = Where did you have to sleep?
recall-ask-war-5 = Which of your things went through the whole war with you?
recall-ask-war-6 = Which rumour did you believe?
recall-ask-war-7 = What did the war teach you that is no use in peace?
recall-ask-war-8 = When did you laugh during the war, and at what?
recall-ask-war-9 = Whose face do you remember without a name?
recall-ask-war-10 = What did you see in the mirror on the day of the armistice?
recall-ask-war-11 = Which day of the war was the quietest?
recall-ask-war-12 = What new word has become a habit with you?
recall-ask-war-13 = What did you barter during the war, and for what?
recall-ask-war-14 = What were people singing around you then?
recall-ask-war-15 = What was the weather on your longest day?
recall-ask-war-16 = What lie did you tell in this war?
recall-ask-war-17 = What became of your shoes?
recall-ask-war-18 = What will you do tomorrow, on the first morning of peace?
recall-ask-war-19 = With whom did you share food?
recall-ask-war-20 = Which piece of news were you the last to hear?

recall-ask-after-1 = What do you say when people ask about the war?
recall-ask-after-2 = How do you spend the anniversary of the armistice?
recall-ask-after-3 = Which wartime habit have you kept?
recall-ask-after-4 = What did you buy first when the shops reopened?
recall-ask-after-5 = What stands now on a spot you knew before the war?
recall-ask-after-6 = With whom do you sit down to eat these days?
recall-ask-after-7 = What is at the back of your drawer?
recall-ask-after-8 = Where do you no longer go?
recall-ask-after-9 = What does the schoolbook get wrong about this war?
recall-ask-after-10 = Whom did you lately think you saw in the street?
recall-ask-after-11 = What would you tell yourself on the eve of the war?
recall-ask-after-12 = What does your Sunday look like?
recall-ask-after-13 = What have you finally thrown away?
recall-ask-after-14 = Who knocks at your door?
recall-ask-after-15 = What do you do when you cannot sleep?
recall-ask-after-16 = What has grown where the fighting was?
recall-ask-after-17 = What has nobody ever asked you?
recall-ask-after-18 = Which letter have you begun several times?
recall-ask-after-19 = What will you do if another war is declared tomorrow?
recall-ask-after-20 = Where will you be in ten years?
recall-ask-after-21 = Which food still tastes of the war to you?

recall-ask-gave-1 = What did you say as you handed over the money, and what did you leave out?
recall-ask-gave-2 = What would that money have gone on if you had kept it?
recall-ask-gave-3 = How did the money change hands?
recall-ask-gave-4 = Who else knows of that gift?

recall-ask-kindness-1 = What did you do in return?
recall-ask-kindness-2 = How did anyone come to think of you?
recall-ask-kindness-3 = What words did you find for thanks, if any?
recall-ask-kindness-4 = What have you kept from that day?
recall-ask-kindness-5 = Whom did you tell that you had been helped?
recall-ask-kindness-6 = What were you doing a minute before help came?

recall-ask-tie-1 = What did you make of each other at first sight?
recall-ask-tie-2 = Which of you is usually late?
    .assumes = !other-gone
recall-ask-tie-3 = What could you ask of nobody but { $other }?
    .assumes = !other-gone
recall-ask-tie-4 = What do others say about you, seeing you together?
recall-ask-tie-5 = How did it begin between you?
recall-ask-tie-6 = What do you never talk about together?
    .assumes = !other-gone
recall-ask-tie-7 = Where do you usually meet?
    .assumes = !other-gone
recall-ask-tie-8 = Which joke would nobody else understand?
recall-ask-tie-9 = What does only { $other } know about you?
    .assumes = !others !other-gone
recall-ask-tie-10 = What does { $other } call you when nobody is near?
    .assumes = !others !other-gone
recall-ask-tie-11 = What did you nearly quarrel over?
recall-ask-tie-12 = What has passed to you from { $other }?
recall-ask-tie-13 = What was your best day together?
recall-ask-tie-14 = What did you promise each other?

recall-ask-rival-1 = What did you first clash over?
recall-ask-rival-2 = What is the score between you, and who keeps it?
    .assumes = !other-gone
recall-ask-rival-3 = Where are you outdone by { $other }?
recall-ask-rival-4 = What will you never admit to { $other }?
    .assumes = !other-gone

recall-ask-parting-1 = What was your last conversation?
recall-ask-parting-2 = What did you never give back?
recall-ask-parting-3 = Where did you go straight afterwards?
recall-ask-parting-4 = What will you say if you meet in the street?
recall-ask-parting-5 = Which sign of the end do you see only now?
recall-ask-parting-6 = What do you tell those who know you both?

recall-ask-loss-1 = How did the news reach you?
    .assumes = !involved
recall-ask-loss-2 = What was left unsaid between you?
recall-ask-loss-3 = Where did you last see each other?
    .assumes = !involved
recall-ask-loss-4 = What do you have left of { $other }?
recall-ask-loss-5 = Which habit did you pick up from { $other }?
recall-ask-loss-6 = What had you been going to do together?
recall-ask-loss-7 = What did you do the next morning?

recall-ask-drink-1 = Where do you drink, and who pours?
recall-ask-drink-2 = What do you drink the first glass to?
recall-ask-drink-3 = What were you told the morning after?
recall-ask-drink-4 = At what hour does your evening begin?

recall-ask-illness-1 = What could you see from your bed?
recall-ask-illness-2 = What can you no longer do as you used to?
recall-ask-illness-3 = What did the doctor say, and how much of it did you follow?
recall-ask-illness-4 = Who first noticed that something was wrong with you?
recall-ask-illness-5 = How do you take the stairs now?
recall-ask-illness-6 = What do you answer to “how are you keeping”?
recall-ask-illness-7 = What cures were you recommended?
recall-ask-illness-8 = Which hour of the day is easiest for you?

recall-ask-witness-1 = Which small detail of that day do you remember best?
recall-ask-witness-2 = If you tell of it, what do you leave out?
recall-ask-witness-3 = What was in your hands at that moment?
recall-ask-witness-4 = How did you get to bed that day?
recall-ask-witness-5 = What became of the clothes you had on?
recall-ask-witness-6 = What were the first words you said afterwards?
recall-ask-witness-7 = How had that day begun?

recall-ask-want-1 = What would you not part with, even then?
recall-ask-want-2 = What did you have to learn to do without?
    .assumes = !rich
recall-ask-want-3 = What is for supper tonight?
recall-ask-want-4 = Who was first to learn of your losses?
recall-ask-want-5 = What do you count over in the evenings?
recall-ask-want-6 = Which loss did you not notice at first?
recall-ask-want-7 = From whom could you borrow, and why haven't you?
    .assumes = poor
recall-ask-want-8 = What do you mend now instead of buying?
    .assumes = !rich
recall-ask-want-9 = Which shop window do you pass every day?

recall-ask-wronged-1 = How did you find out whose doing it was?
recall-ask-wronged-2 = What will you say to { $other } when you meet?
    .assumes = !other-gone
recall-ask-wronged-3 = What had that money been put by for?
recall-ask-wronged-4 = What did you know of { $other } before all this?
recall-ask-wronged-5 = Who warned you?

recall-ask-luck-1 = What was the first thing you bought?
recall-ask-luck-2 = Who heard of your luck before anyone else?
recall-ask-luck-3 = Where do you keep the money?
recall-ask-luck-4 = Who greets you differently now?

recall-ask-climb-1 = Who taught you to do business that way?
recall-ask-climb-2 = What did you sign, and what was only agreed aloud?
recall-ask-climb-3 = What do you say when asked where the money comes from?
recall-ask-climb-4 = How does that deal go when you tell it?
recall-ask-climb-5 = What did the first of that money buy?
recall-ask-climb-6 = Who has stopped shaking your hand?
recall-ask-climb-7 = What will you do if { $other } should come to have a word?
    .assumes = !other-gone
recall-ask-climb-8 = Is there anything you would stop at?

recall-ask-help-1 = Whom did you fail to help?
recall-ask-help-2 = What have people tried to pay you with?
recall-ask-help-3 = Who came to you first?
recall-ask-help-4 = What are you asked for most often?
recall-ask-help-5 = Who helps you?
recall-ask-help-6 = What was the strangest request?

recall-ask-work-1 = What do your hands look like by the end of the day?
recall-ask-work-2 = Who works beside you?
recall-ask-work-3 = What did your first pay go on?
recall-ask-work-4 = What part of your work cannot be seen from outside?
recall-ask-work-5 = What is the talk during the break?
recall-ask-work-6 = What do you do in the first half hour after work?

recall-ask-uniform-1 = Which regulation do you break most often?
recall-ask-uniform-2 = What do you clean, darn or hide before an inspection?
recall-ask-uniform-3 = Why the army?
recall-ask-uniform-4 = What is your nickname in the unit, and how did you earn it?
recall-ask-uniform-5 = What is in your locker against regulations?
recall-ask-uniform-6 = Who has the next bunk?
recall-ask-uniform-7 = Where do you go on leave?
recall-ask-uniform-8 = What did your first sergeant teach you?

recall-ask-command-1 = Which name was the hardest to say aloud?
recall-ask-command-2 = What will you tell the families who come asking?
recall-ask-command-3 = What was your first order?
recall-ask-command-4 = What did the squad call you behind your back?
recall-ask-command-5 = What did you put in your report, and what did you not?
recall-ask-command-6 = Who argued with you?

recall-ask-verdict-1 = How long did that decision take you?
recall-ask-verdict-2 = What did you hear from { $other } before you decided?
recall-ask-verdict-3 = Where did it happen, and who else was in the room?
recall-ask-verdict-4 = In what words did you give your decision?
recall-ask-verdict-5 = What would you decide today?

recall-ask-battle-1 = What did you do in the last hour before the battle?
recall-ask-battle-2 = How would you tell that day in three lines?
recall-ask-battle-3 = Who was on your left?
recall-ask-battle-4 = What could you see from where you were, besides earth?
recall-ask-battle-5 = What was in your breast pocket?
recall-ask-battle-6 = How did you know that the battle was over?
recall-ask-battle-7 = What about battle was not as you had been told?
recall-ask-battle-8 = What was the talk on the night before the attack?

recall-ask-flight-1 = At what moment did you decide to go?
recall-ask-flight-2 = What will you say when they ask where you fought?
recall-ask-flight-3 = What did you take when you went, and what did you leave?
recall-ask-flight-4 = Who saw you go?
recall-ask-flight-5 = Whom did you meet on the way?
recall-ask-flight-6 = Did anyone know beforehand that you would go?
recall-ask-flight-7 = What was the first hour like after you left?

recall-ask-killing-1 = Did you have time to see the face?
    .assumes = !executioner !after !others
recall-ask-killing-2 = What did you do that evening?
recall-ask-killing-3 = Whom could you ever tell about the death of { $other }?
recall-ask-killing-4 = What became of your weapon?
    .assumes = !after
recall-ask-killing-5 = Who spoke to you first after the shot?
    .assumes = !after
recall-ask-killing-6 = What will you say if someone who knew { $other } seeks you out?
recall-ask-killing-7 = What could be heard just after that death?
    .assumes = !others
recall-ask-killing-8 = What do you call that death, to yourself?
    .assumes = !others

recall-ask-no-1 = What happened in the second before you refused?
recall-ask-no-2 = How did they look at you afterwards?
recall-ask-no-3 = In what words exactly did you refuse?
recall-ask-no-4 = How did they try to talk you round?

recall-ask-captivity-1 = What did they take when they searched you, and what did you manage to hide?
recall-ask-captivity-2 = What got you through to morning?
recall-ask-captivity-3 = Who sat next to you?
recall-ask-captivity-4 = What was your guard like?
recall-ask-captivity-5 = How did you keep count of the days?
recall-ask-captivity-6 = What did they ask at the first questioning?
recall-ask-captivity-7 = What could you see beyond the fence?

recall-ask-waiting-1 = What did you think about while you waited for help?
recall-ask-waiting-2 = What was in front of your eyes as you lay under fire?
recall-ask-waiting-3 = What exactly did you shout?
recall-ask-waiting-4 = What will you say to { $other } if you ever share a table?
    .assumes = !other-gone

recall-ask-wound-1 = What did you see when you opened your eyes?
recall-ask-wound-2 = Who bandaged you?
recall-ask-wound-3 = How did you know that you had been hit?
recall-ask-wound-4 = What will you say when asked about the scar?
recall-ask-wound-5 = Who lay on the next stretcher?

recall-ask-saved-1 = Why did you go?
recall-ask-saved-2 = What did you say to each other out there?
recall-ask-saved-3 = How many steps was it?
recall-ask-saved-4 = What did you drop to free your hands?

recall-ask-saved-by-1 = How is a debt like that repaid?
recall-ask-saved-by-2 = Why was it { $other } that you called?
recall-ask-saved-by-3 = Which did you hear first, the steps or the voice?
recall-ask-saved-by-4 = What did you say when you could speak?

recall-ask-forsook-1 = How do you tell it, and how did it really go?
recall-ask-forsook-2 = What could you see from your cover?
recall-ask-forsook-3 = Who else heard your answer?
recall-ask-forsook-4 = What did you do in the next minute?

recall-ask-spared-1 = What was the first night like, of the life you were given back?
recall-ask-spared-2 = What was the last thing they said to you?
    .assumes = captured
recall-ask-spared-3 = How did your own side receive you?
    .assumes = captured
recall-ask-spared-4 = What will you do if you see { $other } again?
    .assumes = !other-gone

recall-ask-mercy-1 = What did you say when your own people asked why you let an enemy go?
recall-ask-mercy-2 = What were your parting words to { $other }?
recall-ask-mercy-3 = Who was against letting anyone go?

recall-ask-turned-1 = Which word gives you away on the new side?
recall-ask-turned-2 = What was the first task they gave you?
recall-ask-turned-3 = Who was first to sit beside you at a meal?
recall-ask-turned-4 = What will you write to those who stayed on the old side?
recall-ask-turned-5 = What became of your old uniform?
recall-ask-turned-6 = What do your new comrades call you?
recall-ask-turned-7 = What was in the paper they gave you to sign?

recall-ask-rear-1 = What did the war make of your town?
recall-ask-rear-2 = What was the longest queue for?
recall-ask-rear-3 = How did news of the front reach you?
recall-ask-rear-4 = Who moved in next door during those months?
recall-ask-rear-5 = What did you do when the siren went?
recall-ask-rear-6 = What did you say to those who came back from there?
recall-ask-rear-7 = What did people cover their windows with?

recall-ask-meeting-1 = Who recognised whom first?
recall-ask-meeting-2 = What was said, and what should have been?
recall-ask-meeting-3 = What were your hands doing at that moment?
recall-ask-meeting-4 = What was the most ordinary thing about that person?
recall-ask-meeting-5 = What did the people around you see?
recall-ask-meeting-6 = Where did you go after that meeting?
recall-ask-meeting-7 = Who looked away first?

recall-ask-memories-1 = What sound takes you back there?
recall-ask-memories-2 = What do you dream of?
recall-ask-memories-3 = Which smell do you know before you have time to think?
recall-ask-memories-4 = What do you remember differently from everyone else?
recall-ask-memories-5 = Where did it last catch you?
recall-ask-memories-6 = Which day can you not remember whole?
recall-ask-memories-7 = What brings you back to the present?

recall-ask-new-life-1 = What did you bring with you from the old life?
recall-ask-new-life-2 = With what small thing did the new life begin?
recall-ask-new-life-3 = What do your new acquaintances not know about you?
recall-ask-new-life-4 = What are you learning now?
recall-ask-new-life-5 = What are you planning for next year?
recall-ask-new-life-6 = What stands on your windowsill?

recall-ask-death-1 = What was your last meal?
recall-ask-death-2 = What was the weather on your last day?
recall-ask-death-3 = What was the last thing you asked for?
recall-ask-death-4 = What was left lying on your table?
recall-ask-death-5 = What was your last morning like?
recall-ask-death-6 = What did they find among your things?
recall-ask-death-7 = Which letter did you never send?
recall-ask-death-8 = Who last heard your voice, and what did you say?
recall-ask-death-9 = What did you see at the very end?
recall-ask-death-10 = What did you leave half done?
recall-ask-death-11 = What had you been going to do the next day?
recall-ask-death-12 = Who will be told first?
recall-ask-death-13 = What will the notice say, and what really happened?
recall-ask-death-14 = Which day would you live again?
recall-ask-death-15 = What did nobody ever find out about you?
recall-ask-death-16 = When did you last laugh?
recall-ask-death-17 = To whom did you not say goodbye?
recall-ask-death-18 = What were you wearing that day?

recall-ask-remembered-1 = Who remembers you, and what do they get wrong?
recall-ask-remembered-2 = Who has your things now?
recall-ask-remembered-3 = Who lives where you lived?
recall-ask-remembered-4 = What is written on your grave, if you have one?
recall-ask-remembered-5 = Which photograph of you have people kept?
recall-ask-remembered-6 = Who still does not know that you are gone?
recall-ask-remembered-7 = Which saying of yours do others repeat?
recall-ask-remembered-8 = What came addressed to you afterwards?
recall-ask-remembered-9 = Who still owes you something?
recall-ask-remembered-10 = What grows where you lie?
recall-ask-remembered-11 = What would you say to those who lived?
recall-ask-remembered-12 = Who comes on your birthday, and where to?
recall-ask-remembered-13 = On what list does your name still stand?
recall-ask-remembered-14 = What that you made is still in use?

recall-ask-mad-1 = How does the world look to you now?
recall-ask-mad-2 = Who comes to visit?
recall-ask-mad-3 = What year would you say it is?
recall-ask-mad-4 = What do you keep trying to explain to everyone?
recall-ask-mad-5 = To whom do you talk when nobody is there?
recall-ask-mad-6 = What are you hiding, and where?
recall-ask-mad-7 = What happens in your clear moments?
recall-ask-mad-8 = What has the doctor written about you?
recall-ask-mad-9 = What routine do you keep to every day?
recall-ask-mad-10 = Whom do you still recognise?
recall-ask-mad-11 = What do you know that the sane have not noticed?
recall-ask-mad-12 = Where are you always getting ready to go?

recall-ask-outcast-1 = How does this story go when you are the one telling it?
recall-ask-outcast-2 = Who was the last to call you by your name?
recall-ask-outcast-3 = Where do you sleep now?
recall-ask-outcast-4 = What are children told about you?
recall-ask-outcast-5 = What are people right about, where you are concerned?
recall-ask-outcast-6 = Who has not yet turned away?
recall-ask-outcast-7 = What is your day made of now?
recall-ask-outcast-8 = What do you have left of your old life?
recall-ask-outcast-9 = When did you last talk to anyone, and about what?
recall-ask-outcast-10 = What do you see when you look at people?

recall-ask-gone-1 = Which of the old days deserves telling in full?
recall-ask-gone-2 = What is your earliest memory?
recall-ask-gone-3 = Where might your life have taken another turn?
recall-ask-gone-4 = What would a chance fellow traveller have said of you?
recall-ask-gone-5 = Which place on earth was yours?
recall-ask-gone-6 = Who ought to be told your story?
recall-ask-gone-7 = What promise do you still owe?
recall-ask-gone-8 = What did people expect of you when you were ten?
recall-ask-gone-9 = Which object could say the most about you?
recall-ask-gone-10 = What does everyone misunderstand in your story?
recall-ask-gone-11 = What did you have time to teach someone?
recall-ask-gone-12 = Which song was yours?
recall-ask-gone-13 = What would today be like if it had all gone otherwise?
recall-ask-gone-14 = Who first noticed your absence?
recall-ask-gone-15 = What should you have been asked while there was time?
recall-ask-gone-16 = With what sentence should your story begin?
