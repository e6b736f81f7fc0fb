# News of the war, from the election to the peace. A bare stem is what is shown when the narrator is silent.

## Command

tell-elected = { $name } took command of the { $side } squad.
tell-elected-1 = { $name } took command of the { $side } squad. It is now for { g-him } to say who fights.
tell-elected-2 = { $name } was put at the head of the { $side } squad. A list of names was laid before { g-him }.
tell-elected-3 = Command of the { $side } squad went to { $name }. There were few congratulations.
tell-elected-4 = The { $side } squad has a commander, and it is { $name }. People have begun to stop talking when { g-he } comes in.
tell-elected-5 = { $name } was given the { $side } squad, and a map with one corner missing.
tell-elected-6 = { $name } signed for the { $side } squad: personnel, weapons, blankets (forty).
tell-elected-7 = The order giving { $name } the { $side } squad ran to three lines.
tell-elected-8 = { $name } went into { $side } headquarters unnoticed and was saluted on the way out.
tell-elected-9 = { $name } took over the { $side } squad and asked, before sitting down, how much ammunition there was.
tell-elected-10 = The { $side } squad now answers to { $name }, who has a desk, a lamp and a door that shuts.
tell-elected-11 = A wire from the general staff confirmed { $name } in command of the { $side } squad. It had the name misspelt.
    .assumes = last-century
tell-elected-12 = { $name } was handed the { $side } squad, a whistle and a pair of field glasses.
    .assumes = last-century
tell-elected-13 = { $name } now leads the { $side } squad. The job came with a call sign and a cracked tablet.
    .assumes = our-century
tell-elected-14 = The { $side } evening news introduced the new commander. { $name } was on screen for four seconds.
    .assumes = our-century
tell-elected-15 = The { $side } squad went to { $name }, whose battles until now had all had umpires.
    .assumes = soldier
tell-elected-16 = { $name } was made commander of the { $side } squad. Someone left the regulations on { g-his } chair, with the useful pages marked.
    .assumes = !soldier
tell-elected-17 = Command of the { $side } squad came to { $name } with rations and a sound pair of boots.
    .assumes = poor

tell-succeeded = Command of the { $side } squad passed to { $name }.
tell-succeeded-1 = With its commander gone, the { $side } squad began to get its orders from { $name }.
tell-succeeded-2 = Command of the { $side } squad passed to { $name }. There was no handover.
tell-succeeded-3 = Somebody in the { $side } squad asked who was in charge now, and { $name } answered.
tell-succeeded-4 = { $name } inherited what was left of the { $side } squad, and a map marked in another hand.
tell-succeeded-5 = { $name } commands the { $side } squad now. No parade was held.
tell-succeeded-6 = The { $side } squad was not long without a commander: { $name } took the chair.
tell-succeeded-7 = The next order to the { $side } squad was signed by { $name }.
tell-succeeded-8 = { $name } picked up the commander's map case. The { $side } squad is under { g-him } now.
    .assumes = last-century
tell-succeeded-9 = The { $side } commander's call sign is unchanged, but it is { $name } who answers to it.
    .assumes = our-century

tell-leaderless = The { $side } squad has no commander left.
tell-leaderless-1 = There is nobody left to command the { $side } squad.
tell-leaderless-2 = The { $side } squad lost its commander, and no replacement could be found.
tell-leaderless-3 = { $side } headquarters asked who was senior in the squad. The query is still open.
tell-leaderless-4 = Orders keep arriving for the { $side } squad, with nobody to sign for them.

tell-plan-alone = { $name } goes into battle alone.
tell-plan-alone-1 = { $name } wrote one name on the order, and it was { g-his } own.
tell-plan-alone-2 = { $name } decided to send nobody, and to go alone.
tell-plan-alone-3 = Under “Commanding” the order said { $name }, and under “Strength” it said one.
tell-plan-alone-4 = { $name } posted { g-self } to the front line. There the list ended.
tell-plan-alone-5 = Headquarters asked to have the number going into battle repeated. “One,” said { $name }. “Me.”
tell-plan-alone-6 = { $name } drew up the order, signed it, and then signed again for having received it.

tell-plan-leads = { $name } goes into battle with { $other }.
tell-plan-leads-1 = { $name } signed the order and put { g-his } own name first. { $other } will go up the line too.
tell-plan-leads-2 = { $name } chose to fight in person. On the same list { o-was } { $other }.
tell-plan-leads-3 = { $name } will lead { $other } into battle.
tell-plan-leads-4 = { $name } put { $other } down for the battle, then added { g-self } at the bottom.
tell-plan-leads-5 = { $name } is taking { $other } to the front line. They have an hour to pack.
tell-plan-leads-6 = “You're with me,” said { $name }, and { $other } went to get ready.
tell-plan-leads-7 = { $name } had ammunition issued to { $other }, and drew the same for { g-self }.
tell-plan-leads-8 = { $name } dictated to the clerk that { $other } would go over the top, and added, “So shall I.”
    .assumes = last-century
tell-plan-leads-9 = { $name } sent out a grid reference and a time. The commander will be there too, going in with { $other }.
    .assumes = our-century
tell-plan-leads-10 = { $name } is going into battle and taking { $other }. The form has no column for what they are to each other.
    .assumes = other-close

tell-plan-sends = { $name } sends { $other } into battle.
tell-plan-sends-1 = { $name } signed the order that sends { $other } to the front line. The commander stays at headquarters.
tell-plan-sends-2 = { $name } read out to the ranks that { $other } would fight, and folded the paper. It had no line for the commander.
tell-plan-sends-3 = { $name } is sending { $other } into battle, and will wait for the reports.
tell-plan-sends-4 = { $name } drew an arrow on the map. { $other } will have to walk along it.
tell-plan-sends-5 = { $name } ordered { $other } forward. From headquarters the battle will be a noise.
tell-plan-sends-6 = By order of { $name }, the fighting falls to { $other }. The commander is not on the list.
tell-plan-sends-7 = { $name } showed { $other } on the map where to be by morning. The command post was marked a good way further back.
tell-plan-sends-8 = { $name } gave the order by field telephone. At the far end of the wire someone wrote down that { $other } would attack.
    .assumes = last-century
tell-plan-sends-9 = { $name } assigned { $other } to the assault, and will watch it on a screen, from above.
    .assumes = our-century
tell-plan-sends-10 = { $name } is sending { $other } into battle. The order is worded as it would be for a stranger.
    .assumes = other-close

tell-deputy = { $other } is named deputy.
tell-deputy-1 = The deputy is { $other }.
tell-deputy-2 = Should anything happen, { $other } takes over.
tell-deputy-3 = { $name } named { $other } second in command.
tell-deputy-4 = For the case that nobody mentions, { $other } is next in line.
tell-deputy-5 = A copy of the order went to { $other }, as deputy.
tell-deputy-6 = If the commander is lost, the orders will come from { $other }.
tell-deputy-7 = In the space marked “Failing whom” stands the name of { $other }.
tell-deputy-8 = { $other } was made deputy and given the spare key to the safe.

## Orders and the tribunal

tell-careful = { $name } { $g ->
    [many] fight
   *[other] fights
} carefully.
tell-careful-1 = { $name } did what was required and kept low.
tell-careful-2 = { $name } checked every round and dug in deeper.
tell-careful-3 = { $name } asked the old hands how one stays alive here, and listened.
tell-careful-4 = { $name } learned every ditch in the field by heart.
tell-careful-5 = { $name } tied rags round anything that shone or rattled.
tell-careful-6 = { $name } took up station in the middle of the line, neither out front nor on the end.
tell-careful-7 = { $name } moved the field dressing to the nearest pocket.
tell-careful-8 = { $name } dragged another dozen sandbags up to the parapet.
tell-careful-9 = { $name } timed how long the enemy's machine gun took to change belts.
tell-careful-10 = Where stooping would have done, { $name } crawled.
tell-careful-11 = Before the battle { $name } ate, changed { g-his } socks and slept for an hour.
tell-careful-12 = { $name } memorised the way back: dead tree, well, bend in the road.
tell-careful-13 = { $name } never took the third light from a match.
    .assumes = last-century
tell-careful-14 = { $name } sat out the barrage in the deepest dugout and did not stir before the whistle.
    .assumes = last-century
tell-careful-15 = { $name } switched off everything with a signal and kept under the trees.
    .assumes = our-century
tell-careful-16 = Before crossing any open ground, { $name } stopped and listened to the sky.
    .assumes = our-century
tell-careful-17 = { $name } reported as ordered. The order said nothing about heroics.
    .assumes = !penal !commander
tell-careful-18 = In the penal company { $name } kept clear of two machine guns, the one in front and the one behind.
    .assumes = penal
tell-careful-19 = The penal battalion was issued no helmets. { $name } searched an old trench and made do.
    .assumes = penal
tell-careful-20 = { $name } reached the line under guard and asked at once for a shovel.
    .assumes = penal
tell-careful-21 = The penal battalion was told to atone in blood. { $name } asked whether a light wound would count.
    .assumes = penal
tell-careful-22 = { $name } dug in to the dimensions in the manual, as taught before the war.
    .assumes = soldier
tell-careful-23 = { $name } ordered that no heads be shown, and set the example.
    .assumes = commander one

tell-heroic = { $name } { $g ->
    [many] fight
   *[other] fights
} heroically.
tell-heroic-1 = { $name } went with the first wave.
tell-heroic-2 = { $name } did not spare { g-self }.
tell-heroic-3 = { $name } left the rations behind and took more grenades.
tell-heroic-4 = { $name } { g-was } on the parapet before the command was finished.
tell-heroic-5 = { $name } took the shortest way, which was across the open.
tell-heroic-6 = The line went to ground. { $name } stood up.
tell-heroic-7 = { $name } left { g-his } kit in the trench and said who was to have it.
tell-heroic-8 = The machine gun on the rise was holding everyone up. { $name } started towards it.
tell-heroic-9 = { $name } found the point in the line nearest the enemy and moved in.
tell-heroic-10 = When a gap had to be cut in the wire, { $name } took the cutters.
tell-heroic-11 = Someone behind was shouting “Get down!” { $name } kept going.
tell-heroic-12 = { $name } did not wait for the guns to finish.
tell-heroic-13 = { $name } put on clean clothes and went to the front of the file.
tell-heroic-14 = { $name } gave away { g-his } tobacco and waited for the whistle.
    .assumes = last-century
tell-heroic-15 = { $name } fixed { $g ->
    [many] bayonets
   *[other] a bayonet
} and went forward with the company's colours.
    .assumes = last-century
tell-heroic-16 = { $name } recorded a short voice message and joined the assault group.
    .assumes = our-century
tell-heroic-17 = { $name } moved off without waiting for the drone feed.
    .assumes = our-century
tell-heroic-18 = { $name } left some letters with the clerk and asked for the worst of the line.
    .assumes = last-century !penal !commander
tell-heroic-19 = When volunteers were called for, { $name } stepped forward.
    .assumes = !penal !commander
tell-heroic-20 = The penal company was driven forward. { $name } needed no driving.
    .assumes = penal
tell-heroic-21 = { $name } attacked with loose threads where the badges had been, ahead of the whole penal battalion.
    .assumes = penal
tell-heroic-22 = The penal battalion went first, and { $name } went first in it.
    .assumes = penal
tell-heroic-23 = The guards took { $name } as far as the front trench. From there { g-he } ran unescorted.
    .assumes = penal
tell-heroic-24 = { $name } knew what the manual said about frontal attacks, and made one.
    .assumes = soldier
tell-heroic-25 = The command { $name } gave was not “Forward” but “Follow me”.
    .assumes = commander one

tell-bribed = { $name } bought { g-his } way out of the battle.
tell-bribed-1 = { $name } went in to the army doctor with an envelope and came out with a certificate.
tell-bribed-2 = { $name } paid a clerk, and a name dropped off the list.
tell-bribed-3 = { $name } left a folder on a colonel's desk. The colonel kept it, and found an error in the posting.
tell-bribed-4 = In one evening, and at some expense, { $name } developed a heart murmur.
tell-bribed-5 = Money changed hands, and the file on { $name } slipped down behind a cabinet.
tell-bribed-6 = { $name } asked the price of a job in a supply depot, and did not haggle.
tell-bribed-7 = The medical board counted the notes and found { $name } unfit.
tell-bribed-8 = { $name } rode to the rear in the cab of a staff lorry. The pass was genuine, merely dear.
tell-bribed-9 = On paper { $name } became indispensable at home. Each stamp was charged separately.
tell-bribed-10 = { $name } gave a parcel to a man who knew a man. The column left for the front one short.
tell-bribed-11 = The troop train left. { $name } stayed on the platform with a bought exemption in { g-his } pocket.
    .assumes = last-century
tell-bribed-12 = { $name } sent a transfer to an unknown number, and a box in the call-up database unticked itself.
    .assumes = our-century
tell-bribed-13 = { $name } bought a scan of someone else's spine. Nobody is sent to the front with a back like that.
    .assumes = our-century
tell-bribed-14 = { $name } had been in uniform long enough to know which door to take the money to, and was posted to the rear.
    .assumes = soldier

tell-deserted = { $name } deserted and reached the rear.
tell-deserted-1 = { $name } went for water and did not come back. There was no time to search.
tell-deserted-2 = { $name } did not answer at morning roll call, being by then deep in the rear.
tell-deserted-3 = { $name } fell out to tie a bootlace, and went on tying it until the column was out of sight.
tell-deserted-4 = The uniform issued to { $name } was found in a hedge, neatly folded. A washing line nearby was short of a shirt and trousers.
tell-deserted-5 = { $name } left for the rear under a tarpaulin, among the empty crates.
tell-deserted-6 = For four nights { $name } walked away from the guns. On the fifth there was nothing to hear.
tell-deserted-7 = { $name } fell in with some refugees and took a bundle from one of them. The checkpoint waved them all through.
tell-deserted-8 = { $name } walked out of the barracks gate with a bucket and a brush. Nobody asked what needed painting.
tell-deserted-9 = Heads were counted on both sides of the river. The difference was { $name }.
tell-deserted-10 = { $name } jumped from the troop train on a slope. The sentry was looking the other way.
    .assumes = last-century
tell-deserted-11 = { $name } swapped { g-his } greatcoat for a carter's jacket and took the back roads to the rear.
    .assumes = last-century
tell-deserted-12 = The phone reached the front in someone else's pack. { $name } had got off at the first petrol station.
    .assumes = our-century
tell-deserted-13 = { $name } climbed the fence of the training centre and thumbed a lift. The camera on that corner was broken.
    .assumes = our-century
tell-deserted-14 = { $name } knew when the guard changed, having stood it often enough, and was not missed until noon.
    .assumes = soldier

tell-caught = { $name } tried to desert and was caught.
tell-caught-1 = { $name } ran, and got as far as the station. So had a patrol.
tell-caught-2 = { $name } hid in a hayloft for two days. On the third the farmer brought soldiers.
tell-caught-3 = { $name } tried to reach the rear on someone else's papers. The papers were checked.
tell-caught-4 = { $name } made off in civilian clothes and was given away by the boots.
tell-caught-5 = { $name } walked away from the unit all night through a forest, and came out at its cookhouse.
tell-caught-6 = A lorry bound for the rear was stopped at the last barrier. Under the sacks was { $name }.
tell-caught-7 = { $name } slipped away in the rain, but the dog found the scent regardless.
tell-caught-8 = { $name } was pulled off the roof of a goods wagon thirty miles from the front, and sent back in irons.
    .assumes = last-century
tell-caught-9 = { $name } got clear, and switched { g-his } phone on for one minute. The car took half an hour to arrive.
    .assumes = our-century
tell-caught-10 = { $name } ran, and met a patrol whose sergeant remembered { g-him } from peacetime.
    .assumes = soldier

tell-defected = { $name } went over to the enemy and was taken prisoner.
tell-defected-1 = { $name } crossed the line at night with { g-his } hands up.
tell-defected-2 = { $name } swam the river and surrendered to the first sentry on the far bank.
tell-defected-3 = { $name } left { g-his } rifle in the trench and went over to the enemy, who put { g-him } under guard.
tell-defected-4 = { $name } tied a towel to a stick and walked across the field. The other side held its fire.
tell-defected-5 = { $name } went out to check the wire and crawled two hundred yards further than the job required. There { g-he } was searched and led away.
tell-defected-6 = When the unit pulled back, { $name } stayed in a cellar and waited for the other army.
tell-defected-7 = { $name } knocked at the door of an enemy dugout. It was some time before anyone opened.
tell-defected-8 = The footprints { $name } left in no man's land were evenly spaced and went one way.
tell-defected-9 = { $name } said “Don't shoot” all the way to the enemy's trench, and was blindfolded on arrival.
tell-defected-10 = { $name } went over holding one of the enemy's leaflets. The soup it promised did not appear.
    .assumes = last-century
tell-defected-11 = { $name } crawled towards the enemy's loudhailer and surrendered to a man in pince-nez.
    .assumes = last-century
tell-defected-12 = { $name } showed an enemy drone two empty hands and followed it across.
    .assumes = our-century
tell-defected-13 = { $name } texted the number in the enemy's broadcast. The reply was a pin on a map, with an escort waiting at it.
    .assumes = our-century
tell-defected-14 = { $name } crossed over and surrendered by the book, stating { g-his } rank and offering the weapon butt first.
    .assumes = soldier

tell-caught-crossing = { $name } tried to go over to the enemy and was caught.
tell-caught-crossing-1 = { $name } was crawling towards the enemy's trenches when a flare went up. { g-His } own side got there first.
tell-caught-crossing-2 = { $name } set out to surrender, lost { g-his } way in the fog, and walked into { g-his } own lines.
tell-caught-crossing-3 = { $name } called “I surrender” into the dark. The dark held a friendly patrol.
tell-caught-crossing-4 = { $name } struck out for the enemy's bank, and the current delivered { g-him } back to the sentry post.
tell-caught-crossing-5 = { $name } was stopped beyond the last belt of wire with a white rag inside { g-his } shirt.
tell-caught-crossing-6 = { $name } asked a villager the way to the other side, and was shown to the military police.
tell-caught-crossing-7 = { $name } reached an enemy village and put up { g-his } hands. It had been retaken the day before.
tell-caught-crossing-8 = { $name } was picked up in no man's land, an enemy safe-conduct sewn into { g-his } greatcoat.
    .assumes = last-century
tell-caught-crossing-9 = { $name } started across in total darkness. On the thermal sight at { g-his } own outpost { g-he } showed up very well.
    .assumes = our-century

tell-sentence-unjudged = { $name } was sent to the penal battalion without trial.
tell-sentence-unjudged-1 = { $name } went to the penal battalion untried, there being nobody to try { g-him }.
tell-sentence-unjudged-2 = No commander could be found, so { $name } was put down for the penal battalion, as is usual.
tell-sentence-unjudged-3 = { $name } waited a day for a tribunal. Then the guard tired of it and walked { g-him } over to the penal company.
tell-sentence-unjudged-4 = There was nobody to sign a sentence for { $name }. The penal battalion took people without one.

tell-sentence-death = { $other } sentenced { $name } to be shot.
tell-sentence-death-1 = { $name } was brought before the tribunal. { $other } gave the sentence: to be shot.
tell-sentence-death-2 = The tribunal took four minutes. { $name } heard the word “death”, and { $other } signed.
tell-sentence-death-3 = { $other } asked whether { $name } had anything to say, listened to it, and passed sentence of death.
tell-sentence-death-4 = The case against { $name } fitted on one sheet. { $other } wrote “Shoot” across it.
tell-sentence-death-5 = { $other } condemned { $name } to death in an ordinary speaking voice.
tell-sentence-death-6 = The regulations allowed three penalties. For { $name }, { $other } chose the bullet.
tell-sentence-death-7 = { $other } sentenced { $name } to death. The record does not mention that they were close.
    .assumes = other-close

tell-sentence-camp = { $other } sentenced { $name } to the camp.
tell-sentence-camp-1 = { $other } gave { $name } the camp, and the word in the trenches was that running pays.
tell-sentence-camp-2 = { $name } was sent to a camp, a long way from the guns. It was { $other } who decided, and the ranks took note.
tell-sentence-camp-3 = { $other } sentenced { $name } to a labour camp, which left the line one short.
tell-sentence-camp-4 = “Camp,” said { $other }. { $name } was relieved of belt and bootlaces.
tell-sentence-camp-5 = { $other } gave { $name } a term in the camps. The van passed the reinforcements going the other way.
tell-sentence-camp-6 = { $name } is leaving the front after all, under guard: { $other } chose the camp.
tell-sentence-camp-7 = The case of { $name } ended in a term in the camp. { $other } signed the paper.
tell-sentence-camp-8 = { $other } signed, and { $name } left for the camp in a cattle wagon.
    .assumes = last-century
tell-sentence-camp-9 = The form had three options, and { $other } clicked “Camp”. A prison van was booked for { $name }.
    .assumes = our-century

tell-sentence-penal = { $other } sentenced { $name } to the penal battalion.
tell-sentence-penal-1 = { $other } gave { $name } back the rifle, along with a new posting: the penal battalion.
tell-sentence-penal-2 = { $name } will see the front after all, with the penal battalion. So { $other } ruled.
tell-sentence-penal-3 = { $other } sent { $name } to the penal battalion. It was not a long walk.
tell-sentence-penal-4 = “We're short of people,” said { $other }, and { $name } was entered in the penal company.
tell-sentence-penal-5 = The badges were cut off { $name }. { $other } had said the penal battalion, where none are worn.
tell-sentence-penal-6 = { $other } struck { $name } off one roll and wrote the name on another, the penal one.
tell-sentence-penal-7 = { $other } ruled that { $name } should go into the same battle as before, but with the convicts.
tell-sentence-penal-8 = “To atone in blood,” { $other } dictated to the clerk. { $name } was marched off to the penal battalion.
    .assumes = last-century
tell-sentence-penal-9 = { $other } transferred { $name } to a penal unit. They have numbers there instead of call signs.
    .assumes = our-century

tell-asked-to-shoot = { $other } was ordered to shoot { $name }.
tell-asked-to-shoot-1 = The order to fire was given to { $other }.
tell-asked-to-shoot-2 = { $other } was detailed to carry it out.
tell-asked-to-shoot-3 = The job of doing it fell to { $other }.
tell-asked-to-shoot-4 = Then { $other } was sent for, and told to come armed.

tell-shot-by-judge = { $other } shot { $name } in person.
tell-shot-by-judge-1 = { $other } did not delegate it. { $name } died at dawn, behind the stores.
tell-shot-by-judge-2 = { $other } also fired the shot. { $name } died at once.
tell-shot-by-judge-3 = { $other } took { $name } out into the yard and came back alone.
tell-shot-by-judge-4 = A quarter of an hour later { $other } shot { $name } with a service pistol.
tell-shot-by-judge-5 = { $name } died against a brick wall, by the hand that had signed the sentence.
tell-shot-by-judge-6 = { $other } called for no firing party and used none. { $name } was buried by the roadside, without a marker.

tell-shot = { $other } shot { $name }, as ordered.
tell-shot-1 = { $other } carried out the order. { $name } died by a bullet from { g-his } own side.
tell-shot-2 = { $name } stood against the wall. { $other } did not miss.
tell-shot-3 = { $other } shot { $name }, and afterwards spent a long time cleaning the weapon.
tell-shot-4 = { $other } was issued one round for { $name }. It was sufficient.

tell-would-not-shoot = { $name } did not shoot { $other }.
tell-would-not-shoot-1 = { $name } refused to fire. { $other } awaits a new sentence.
tell-would-not-shoot-2 = { $name } never raised the rifle. { $other } was locked up again to await a new sentence.
tell-would-not-shoot-3 = There was no shot: { $name } did not carry out the order. What to do with { $other } must be decided afresh.
tell-would-not-shoot-4 = { $name } did not shoot { $other }, and the file went back to the commander's desk.

## The battle

tell-killed = { $name } was killed in battle.
tell-killed-1 = { $name } climbed out of the trench, took four steps and was shot dead.
tell-killed-2 = { $name } was killed in the first minutes, before it was light.
tell-killed-3 = { $name } turned to say something and did not finish. The medic did not need to kneel.
tell-killed-4 = { $name } was left lying by the wire. The body could not be brought in until dark.
tell-killed-5 = { $name } died for a hill that had only a number.
tell-killed-6 = { $name } pitched forward into the grass and did not move again.
tell-killed-7 = { $name } reached the enemy's trench and died on the lip of it.
tell-killed-8 = { $name } was shot dead in a village street, between the pump and the post office.
tell-killed-9 = { $name } sat down against a wall as if for a rest. It was a while before anyone noticed { g-he } was not breathing.
tell-killed-10 = { $name } died changing magazines, with the full one in { g-his } hand.
tell-killed-11 = { $name } was killed outright. In the greatcoat were a spoon and half a letter.
    .assumes = last-century
tell-killed-12 = { $name } went over at the whistle and died in the uncut rye.
    .assumes = last-century
tell-killed-13 = The bullet went in an inch above the plate. { $name } was dead before the first-aid kit was open.
    .assumes = our-century
tell-killed-14 = { $name } died in a tree line. The radio went on asking for { g-his } call sign.
    .assumes = our-century
tell-killed-15 = { $name } was killed in the penal company's attack. The conviction was quashed posthumously.
    .assumes = penal
tell-killed-16 = { $name } did everything as trained, and was killed by the first bullet.
    .assumes = soldier
tell-killed-17 = { $name } died halfway through giving an order.
    .assumes = commander
tell-killed-18 = Of all the dead, { $name } was found furthest forward.
    .assumes = heroic

tell-captured = { $name } was taken prisoner.
tell-captured-1 = { $name } fired { g-his } last round and put up { g-his } hands.
tell-captured-2 = { $name } came to after the blast, among voices { g-he } did not know.
tell-captured-3 = { $name } never heard the order to fall back, and was taken.
tell-captured-4 = { $name } dropped into a trench that had already changed hands.
tell-captured-5 = { $name } lost the others in the smoke, and came out of it under guard.
tell-captured-6 = { $name } held the cellar until evening, when the door was broken in.
tell-captured-7 = The rifle jammed. { $name } was still working the bolt when a hand came down on { g-his } shoulder.
tell-captured-8 = The people who dug { $name } out of the collapsed trench gave { g-him } water and then tied { g-his } wrists.
tell-captured-9 = { $name } hailed three figures at the edge of a wood, and saw their uniforms too late.
tell-captured-10 = { $name } carried a dispatch to a command post that the enemy had taken.
    .assumes = !commander
tell-captured-11 = Raiders clubbed { $name } and dragged { g-him } back across no man's land in a groundsheet.
    .assumes = last-century
tell-captured-12 = Cavalry came round the flank. { $name } was marched off down the high road without { g-his } boots.
    .assumes = last-century
tell-captured-13 = The satnav took { $name } straight to an enemy checkpoint.
    .assumes = our-century
tell-captured-14 = { $name } turned up in one of the enemy's videos, wrists taped, giving a name and a unit.
    .assumes = our-century
tell-captured-15 = { $name } was taken prisoner. The guard looked for some time at the place where the badges had been.
    .assumes = penal
tell-captured-16 = { $name } had just time to burn the map before they took { g-him }.
    .assumes = commander
tell-captured-17 = { $name } got so far ahead that everyone in sight was the enemy. One of them took { g-his } rifle.
    .assumes = heroic

tell-exposed = { $name } is under fire and needs help.
tell-exposed-1 = { $name } was pinned in a shell hole by a machine gun, with no way out unaided.
tell-exposed-2 = { $name } saw the sign for the minefield too late, and froze.
tell-exposed-3 = { $name } was in a house with the enemy on three sides of it.
tell-exposed-4 = { $name } was caught on the wire in the open. It was getting light.
tell-exposed-5 = { $name } was on the wrong bank when the bridge went down.
tell-exposed-6 = The dugout fell in. { $name } lay under the timbers, and the enemy was coming on.
tell-exposed-7 = The wind took the smoke screen away and left { $name } in the middle of a bare field.
tell-exposed-8 = { $name } got behind a low wall. A machine gun began taking it down, brick by brick.
tell-exposed-9 = { $name } sank to the waist in a marsh, in full view of the other side.
tell-exposed-10 = The others fell back, and { $name } was left in a ditch too shallow to turn over in.
tell-exposed-11 = { $name } lay behind a dead horse, and the sniper knew it.
    .assumes = last-century
tell-exposed-12 = A searchlight found { $name } in no man's land and stayed.
    .assumes = last-century
tell-exposed-13 = { $name } crawled under a burnt-out pickup. A drone came and hung above it.
    .assumes = our-century
tell-exposed-14 = { $name } was cut off on the upper floor of a shopping centre, with the radio on its last bar.
    .assumes = our-century
tell-exposed-15 = The penal company was sent to draw fire. { $name } drew it, and now could not move.
    .assumes = penal
tell-exposed-16 = { $name } was a hundred yards ahead of the rest, and every one of those yards was under fire.
    .assumes = heroic

tell-wounded = { $name } was wounded.
tell-wounded-1 = { $name } made it to cover, and only then saw the blood.
tell-wounded-2 = { $name } was hit while crossing a road.
tell-wounded-3 = { $name } was wounded at the very start of the attack.
tell-wounded-4 = { $name } looked over the top for a second. It was enough for a bullet in the shoulder.
tell-wounded-5 = { $name } thought { g-he } had tripped, until { g-his } boot began to fill.
tell-wounded-6 = { $name } finished the dash at a crawl, holding { g-his } side.
tell-wounded-7 = A bullet went through a plank fence and through { $name }. The dressing was put on where { g-he } lay.
tell-wounded-8 = { $name } was shot in the thigh, and opened the bandage with { g-his } teeth.
tell-wounded-9 = Something spun { $name } round in mid-stride. One sleeve darkened quickly.
tell-wounded-10 = { $name } fell on the parapet. An orderly cut { g-his } greatcoat open.
    .assumes = last-century
tell-wounded-11 = The bullet went clean through { $name }. The stretcher-bearers were out of lint and tore up a shirt.
    .assumes = last-century
tell-wounded-12 = { $name } took a round, tightened the tourniquet and wrote the time on it in marker.
    .assumes = our-century
tell-wounded-13 = The plate stopped two bullets. The third found { $name }.
    .assumes = our-century
tell-wounded-14 = { $name } was hit. In the penal battalion this is known as atoning.
    .assumes = penal
tell-wounded-15 = { $name } was shot, and dressed the wound { g-self }, the way it was done on the course.
    .assumes = soldier
tell-wounded-16 = { $name } was hit, and gave the next order lying down.
    .assumes = commander

tell-unhurt = { $name } was unhurt.
tell-unhurt-1 = { $name } crossed the whole field, and not one bullet found { g-him }.
tell-unhurt-2 = A shell landed two paces off and did not burst. { $name } got up and brushed { g-self } down.
tell-unhurt-3 = { $name } bent to tie a bootlace. The burst went overhead.
tell-unhurt-4 = When the smoke cleared, { $name } was still standing.
tell-unhurt-5 = A bullet went through the canteen. { $name } lost nothing but water.
tell-unhurt-6 = { $name } went forward three times, and three times walked back.
tell-unhurt-7 = { $name } moved to the next shell hole. A minute later the first one was hit.
tell-unhurt-8 = { $name } felt { g-self } all over. The blood was somebody else's.
tell-unhurt-9 = A splinter cut the strap of the pack { $name } was carrying, and buried itself in the mud.
tell-unhurt-10 = { $name } counted three holes in { g-his } greatcoat and none in { g-self }.
    .assumes = last-century
tell-unhurt-11 = A bullet dented the tobacco tin in the pocket over the heart. { $name } had a bruise to show for it.
    .assumes = last-century
tell-unhurt-12 = A drone hung over { $name } for a while, then moved on.
    .assumes = our-century
tell-unhurt-13 = { $name } found a piece of shrapnel in { g-his } phone. There was no other damage.
    .assumes = our-century
tell-unhurt-14 = The penal company was sent through a minefield. { $name } walked it from end to end.
    .assumes = penal
tell-unhurt-15 = { $name } was flat half a second before every shell, as drilled.
    .assumes = soldier
tell-unhurt-16 = They fired everything they had at { $name }, and missed.
    .assumes = heroic

tell-struck = { $other } shot { $name }.
tell-struck-1 = The shot was fired by { $other }.
tell-struck-2 = On the other side, { $other } had pulled the trigger.
tell-struck-3 = { $other } was covering that stretch of ground, and fired.
tell-struck-4 = The bullet came from { $other }.
tell-struck-5 = Behind the sights was { $other }.
tell-struck-6 = That was { $other } shooting.
tell-struck-7 = The spent case landed at the feet of { $other }.
tell-struck-8 = It came from a barrel that { $other } had cleaned the night before.
tell-struck-9 = { $other } had fired from the trench opposite.
tell-struck-10 = The round was one that { $other } had loaded.
tell-struck-11 = The aim was taken by { $other }.
tell-struck-12 = The enemy who fired has a name, and it is { $other }.
tell-struck-13 = Of all who were firing at that moment, it was { $other } who hit.
tell-struck-14 = { $other } fired it, one shot among thousands.
tell-struck-15 = Across the way { $other }, who had fired, worked the bolt.
    .assumes = last-century
tell-struck-16 = The rifle that did it stands in the quartermaster's book against the name of { $other }.
    .assumes = last-century
tell-struck-17 = The shot is on the body camera worn by { $other }.
    .assumes = our-century
tell-struck-18 = It was { $other } who had put the red dot there.
    .assumes = our-century
tell-struck-19 = It was { $other } who fired, and the two were close. Faces are hard to make out in a battle.
    .assumes = other-close

tell-struck-nameless = It is not known who fired.
tell-struck-nameless-1 = Nobody ever learned who fired.
tell-struck-nameless-2 = Whoever fired is on no list.
tell-struck-nameless-3 = No one inquired whose bullet it was.
tell-struck-nameless-4 = They never worked out where the shot came from.
tell-struck-nameless-5 = All that was found of the one who fired was a cartridge case.
tell-struck-nameless-6 = Some soldier on the other side had fired, perhaps without aiming.

tell-rescued = { $name } rescued { $other }.
tell-rescued-1 = { $name } went out towards the voice, into the fire. { $other } lived.
tell-rescued-2 = { $other } had stopped calling when { $name } took { o-him } by the collar and pulled.
tell-rescued-3 = { $name } dropped { g-his } pack and crawled out. { $other } got away.
tell-rescued-4 = { $name } hauled { $other } out of the fire by the belt.
tell-rescued-5 = { $name } opened up and drew the enemy's attention. It gave { $other } long enough.
tell-rescued-6 = “Give me your hand,” said someone close by. { $name } had reached { $other }.
tell-rescued-7 = { $name } got through to { $other } and pointed out a way. It turned out to be one.
tell-rescued-8 = { $name } unwound a puttee, threw { $other } the end and pulled until it was done.
    .assumes = last-century
tell-rescued-9 = { $name } said “Coming” into the radio, popped smoke and brought { $other } out.
    .assumes = our-century
tell-rescued-10 = { $name } picked out that one voice in all the noise, and went and fetched { $other }.
    .assumes = other-close
tell-rescued-11 = { $name }, of the penal company, brought { $other } out from under the guns. It was not entered in the file.
    .assumes = penal
tell-rescued-12 = { $name } left the battle to run itself for five minutes and got { $other } out.
    .assumes = commander

tell-rescuer-killed = { $name } was killed doing so.
tell-rescuer-killed-1 = { $name } did not make it back to the trench: a bullet was quicker.
tell-rescuer-killed-2 = In the last few yards { $name } was killed.
tell-rescuer-killed-3 = { $name } was following, and was shot dead from behind.
tell-rescuer-killed-4 = Two were expected back. { $name } lay halfway, facing home.
tell-rescuer-killed-5 = { $name } lifted { g-his } head to see how far was left, and died.
tell-rescuer-killed-6 = The next bullet was for { $name }. No second was needed.

tell-rescuer-captured = { $name } was captured doing so.
tell-rescuer-captured-1 = { $name } stayed to cover the retreat, and was taken.
tell-rescuer-captured-2 = { $name } was too slow to follow, and was taken alive.
tell-rescuer-captured-3 = { $name } tried a different way back, and it led to the enemy.
tell-rescuer-captured-4 = { $name } was a minute behind. In that minute { g-he } was surrounded.
tell-rescuer-captured-5 = The enemy had come for one prisoner and left with one: { $name }.
tell-rescuer-captured-6 = From the trench they could see { $name } being led off, hands on { g-his } head.

tell-rescuer-exposed = Now { $name } needs help.
tell-rescuer-exposed-1 = Now it was { $name } who lay under fire.
tell-rescuer-exposed-2 = But the way back was cut, and it was { $name } who needed help.
tell-rescuer-exposed-3 = Before { $name } could follow, the machine gun shifted its aim.
tell-rescuer-exposed-4 = In effect they had changed places, and it was for { $name } to call out.
tell-rescuer-exposed-5 = On the way back { $name } was spotted and pinned down.
tell-rescuer-exposed-6 = { $name } had thirty yards still to go, and the enemy had the range of all of them.

tell-rescuer-wounded = { $name } was wounded doing so.
tell-rescuer-wounded-1 = On the way back { $name } was hit.
tell-rescuer-wounded-2 = Almost at the trench, { $name } was wounded.
tell-rescuer-wounded-3 = When they came to see whose blood it was, it was { $name } who had been shot.
tell-rescuer-wounded-4 = { $name } said it was nothing and sat down, shot under the collarbone.
tell-rescuer-wounded-5 = { $name } did the last stretch with a bullet in the leg.
tell-rescuer-wounded-6 = In the end the dressing went on { $name }, who had been shot in the side.

tell-rescuer-unhurt = { $name } was not hurt doing so.
tell-rescuer-unhurt-1 = They came back together.
tell-rescuer-unhurt-2 = That time nobody was touched.
tell-rescuer-unhurt-3 = { $name } rolled into the trench just behind and asked for water.
tell-rescuer-unhurt-4 = The firing followed them all the way and missed.
tell-rescuer-unhurt-5 = It cost { $name } a helmet.
tell-rescuer-unhurt-6 = Afterwards they sat side by side in the bottom of the trench, breathing.

tell-forsook = { $name } refused to help { $other }.
tell-forsook-1 = { $other } called. { $name } heard, and stayed under cover.
tell-forsook-2 = { $name } looked at the open ground and said no. { $other } was left out there.
tell-forsook-3 = { $other } waited for help. { $name } did not go.
tell-forsook-4 = Word was passed along to { $name } that { $other } needed help. A refusal was passed back.
tell-forsook-5 = { $name } shouted to { $other } that there would be no rescue from this quarter. It carried well.
tell-forsook-6 = It was some sixty paces to { $other }. { $name } took none of them.
tell-forsook-7 = “That's { $other } out there,” someone said. “I know,” said { $name }, and did not move.
tell-forsook-8 = A runner brought { $name } a plea from { $other }, and went back by himself.
    .assumes = last-century
tell-forsook-9 = { $other } asked for help over the radio. “Negative,” said { $name }, and turned it down.
    .assumes = our-century
tell-forsook-10 = { $other } called { $name } by a name that nobody else used. The answer was no.
    .assumes = other-close

tell-unanswered = { $name } called { $other } and had no answer.
tell-unanswered-1 = { $name } called, but { $other } gave no answer. In that noise one might well not hear.
tell-unanswered-2 = { $name } got no reply. Whether { $other } heard is not known.
tell-unanswered-3 = { $name } shouted for { $other } until hoarse. The wind was the wrong way.
tell-unanswered-4 = { $name } called to { $other } just as the guns opened up.
tell-unanswered-5 = A message from { $name } was passed along the line towards { $other }, and somewhere the line had a gap.
tell-unanswered-6 = { $name } waved to { $other }, but there was smoke between them.
tell-unanswered-7 = { $name } cried out for { $other }. Only the machine gun replied.
tell-unanswered-8 = { $name } cranked the field telephone and asked for { $other }. The wire had been cut.
    .assumes = last-century
tell-unanswered-9 = { $name } tried { $other } on the radio. Every channel was jammed.
    .assumes = our-century

tell-alone-killed = { $name } had no help and was killed.
tell-alone-killed-1 = { $name } kept firing for about an hour, and then it was quiet.
tell-alone-killed-2 = { $name } tried to get out alone and was killed halfway.
tell-alone-killed-3 = { $name } waited for dark and did not live to see it.
tell-alone-killed-4 = By the time anyone reached { $name }, there were only the papers to bring back.
tell-alone-killed-5 = { $name } counted to three and ran, and was shot dead almost at once.
tell-alone-killed-6 = { $name } moved just once, and someone had been waiting for that. Death was quick.

tell-alone-captured = { $name } had no help and was captured.
tell-alone-captured-1 = Someone did come for { $name } in the end, but from the wrong side.
tell-alone-captured-2 = No help came, and towards evening { $name } surrendered.
tell-alone-captured-3 = { $name } crawled out alone, and came up at the enemy's trenches.
tell-alone-captured-4 = It was the enemy who got { $name } out, and the enemy kept { g-him }.
tell-alone-captured-5 = { $name } played dead. A soldier in the other uniform stood over { g-him } a while and said, “Get up.”
tell-alone-captured-6 = { $name } ran out of ammunition before the people opposite ran out of patience, and was led away.

tell-alone-wounded = { $name } got out without help, wounded.
tell-alone-wounded-1 = { $name } got out unaided, leaving a trail of blood.
tell-alone-wounded-2 = With nobody coming, { $name } ran for it, and arrived with a bullet in { g-him }.
tell-alone-wounded-3 = { $name } crawled in alone, shot through the shoulder.
tell-alone-wounded-4 = { $name } found a way out without help, and was hit going through it.
tell-alone-wounded-5 = { $name } tumbled over the parapet and only then mentioned being shot.
tell-alone-wounded-6 = { $name } came back in short rushes. On the longest of them { g-he } was hit.

tell-alone-unhurt = { $name } got out without help.
tell-alone-unhurt-1 = { $name } lay still until nightfall and then walked back.
tell-alone-unhurt-2 = Nobody came, but { $name } got out, and could not explain how.
tell-alone-unhurt-3 = A cloudburst came, and { $name } walked out under cover of it.
tell-alone-unhurt-4 = Something else took the enemy's attention. { $name } did not stay to find out what.
tell-alone-unhurt-5 = { $name } had already been listed as missing when { g-he } came in and asked if there was any stew left.
tell-alone-unhurt-6 = It took { $name } four hours, a foot at a time, and every bullet missed.

tell-cost-1 = The { $side } squad left nobody lying in the field. The battle was not free, even so.
tell-cost-2 = The firing has stopped along the { $side } line. No dead, but nobody came out as they went in.
tell-cost-3 = The { $side } squad had nobody killed. It slept badly all the same.
tell-cost-4 = The { $side } report said “No fatalities”. There was no box for the rest.
tell-cost-5 = The { $side } squad had no graves to dig. Hands shook anyway.
tell-cost-6 = On the { $side } side the battle took no life. It took its due in other ways.
tell-cost-7 = Nobody in the { $side } squad died. The quiet afterwards rang in the ears.
tell-cost-8 = The { $side } clerk put the telegram forms back in the drawer. There was no form for the living.
    .assumes = last-century
tell-cost-9 = The { $side } squad had no deaths. A psychologist has sent a questionnaire with forty items.
    .assumes = our-century

tell-cost-fallen-1 = For the { $side } squad the battle is over. At roll call { $count ->
    [1] one name
   *[other] { $count } names
} will never be answered again.
tell-cost-fallen-2 = It is quiet on the { $side } side of the field. { $count ->
    [1] One grave was
   *[other] { $count } graves were
} dug in the night.
tell-cost-fallen-3 = The { $side } squad had { $count ->
    [1] one
   *[other] { $count }
} killed. The bulletin called the losses light.
tell-cost-fallen-4 = Supper for the { $side } squad was cooked to the morning's numbers. { $count ->
    [1] One portion was
   *[other] { $count } portions were
} left in the pot.
tell-cost-fallen-5 = Afterwards the { $side } squad packed up the effects of its dead. They came to { $count ->
    [1] one bag
   *[other] { $count } bags
}.
tell-cost-fallen-6 = { $count ->
    [1] One name was
   *[other] { $count } names were
} ruled through on the { $side } roll, and can still be read.
tell-cost-fallen-7 = { $count ->
    [1] One identity disc was
   *[other] { $count } identity discs were
} handed in at { $side } headquarters, against a receipt.
tell-cost-fallen-8 = The { $side } clerk wrote “deeply regret” { $count ->
    [1] once
   *[other] { $count } times
} and blotted the ink.
    .assumes = last-century
tell-cost-fallen-9 = The { $side } squad is counting its dead. In the box of effects { $count ->
    [1] one phone keeps
   *[other] { $count } phones keep
} ringing.
    .assumes = our-century

## The rear

tell-rear-killed = { $name } died in the rear.
tell-rear-killed-1 = { $name } did not reach the shelter in time.
    .assumes = !convict
tell-rear-killed-2 = { $name } was in the bread queue when the raid began. Nobody in the queue survived.
    .assumes = !convict
tell-rear-killed-3 = { $name } was killed a hundred miles from the front, asleep, by a stray bomb.
tell-rear-killed-4 = { $name } did not live through the winter of the siege.
    .assumes = !convict
tell-rear-killed-5 = { $name } was killed on a bridge that { g-he } crossed every day.
    .assumes = !convict
tell-rear-killed-6 = The all-clear had already sounded when the wall came down on { $name }.
tell-rear-killed-7 = { $name } died of pneumonia. The medicine for it had all gone to the front.
tell-rear-killed-8 = { $name } was killed at a railway junction, gleaning coal between the tracks.
    .assumes = last-century !convict
tell-rear-killed-9 = The missile was shot down over the city. The pieces fell on the stop where { $name } was waiting for a bus.
    .assumes = our-century !convict
tell-rear-killed-10 = From the air the camp looked like a barracks. { $name } died in a locked hut.
    .assumes = convict
tell-rear-killed-11 = { $name } was killed on a prison work party, when a stack of logs gave way.
    .assumes = convict
tell-rear-killed-12 = { $name } took one step out of the column of convicts. The guard gave no warning.
    .assumes = convict
tell-rear-killed-13 = { $name } died in the camp infirmary with most of the sentence still to serve.
    .assumes = convict
tell-rear-killed-14 = Convicts were used to dig out unexploded bombs. The one given to { $name } was merely late.
    .assumes = convict
tell-rear-killed-15 = { $name } had got as far from the front as { g-he } could. The bomber that killed { g-him } had a longer range.
    .assumes = deserter !convict
tell-rear-killed-16 = Headquarters was well back, but one shell carried. { $name } died over the map.
    .assumes = commander !convict

tell-exhausted = { $name } was worn out by life in the rear.
tell-exhausted-1 = { $name } worked fourteen hours a day on a civilian's ration, and got by however { g-he } could.
    .assumes = !convict
tell-exhausted-2 = That winter the ration was cut for the third time. { $name } made another hole in { g-his } belt.
tell-exhausted-3 = { $name } learned what hunger is, and what people will do for bread.
tell-exhausted-4 = { $name } gave the front two shifts a day and ate once.
    .assumes = !convict
tell-exhausted-5 = { $name } began to rest on the stairs, first at each landing and then at each step.
    .assumes = !convict
tell-exhausted-6 = The mains failed in autumn. { $name } carried water from the river, and the buckets grew heavier by the week.
    .assumes = !convict
tell-exhausted-7 = { $name } joined the food queue at four each morning. Some days it reached { g-him }.
    .assumes = !convict
tell-exhausted-8 = Water froze in the glass beside the bed. { $name } had nothing to burn and little to eat.
    .assumes = !convict
tell-exhausted-9 = { $name } stepped aside for a gaunt stranger, who turned out to be a shop window.
    .assumes = !convict
tell-exhausted-10 = { $name } dug ditches in the rain, and then typhus reached the huts.
    .assumes = last-century !convict
tell-exhausted-11 = The city was besieged. { $name } boiled carpenter's glue and considered what else could be given up.
    .assumes = last-century !convict
tell-exhausted-12 = There was power for two hours a day and a siren every night. { $name } lived on aid-parcel noodles and no sleep.
    .assumes = our-century !convict
tell-exhausted-13 = The lift stopped when the power station did. { $name } hauled water to the sixteenth floor on an empty stomach.
    .assumes = our-century !convict
tell-exhausted-14 = The camp fed by output. { $name } fell short of the quota, got less, and fell shorter.
    .assumes = convict
tell-exhausted-15 = { $name } felled timber with a convict gang, on soup that was mostly hot.
    .assumes = convict
tell-exhausted-16 = In the camp deserters were served last. { $name } got what the ladle could find.
    .assumes = convict
tell-exhausted-17 = { $name } did ten days in the punishment cell and came back holding on to the wall.
    .assumes = convict
tell-exhausted-18 = In the camp, bread could be paid for with health, with goods or with a neighbour. { $name } grew hungry enough to have to choose.
    .assumes = convict
tell-exhausted-19 = There were no rations for those who had dodged the front. { $name } ate what the harvest had missed.
    .assumes = deserter !convict
tell-exhausted-20 = For weeks at headquarters { $name } neither slept through nor ate sitting down. The uniform began to hang.
    .assumes = commander !convict

tell-hardened = { $name } got through the hungry time at the cost of others.
tell-hardened-1 = The quotas were past anyone. { $name } passed { g-his } on to people who could not say no.
tell-hardened-2 = There was not enough to go round, and { $name } learned to eat behind a closed door.
tell-hardened-3 = When the last of it was shared out, { $name } was nearest the pot and did not step aside.
tell-hardened-4 = A neighbour fell ill. { $name } drew the man's ration for another week.
tell-hardened-5 = One person was wanted for the worst job. { $name } gave somebody else's name.
tell-hardened-6 = That winter people asked { $name } for bread. There was some, and the answer was no.
tell-hardened-7 = { $name } lasted till spring, and never asked about those further down the queue.
tell-hardened-8 = There was one warm place by the stove, and { $name } kept it.

tell-broken = { $name } was shaken by what { g-he } saw in the rear.
tell-broken-1 = { $name } helped to dig where the school had been.
tell-broken-2 = { $name } spent two days in a buried cellar. The neighbours fell silent the first night.
    .assumes = !convict
tell-broken-3 = { $name } mopped floors in a base hospital and carried the basins out of the theatre.
    .assumes = !convict
tell-broken-4 = They were hanging looters in the square. { $name } knew one of them.
    .assumes = !convict
tell-broken-5 = After the raid { $name } was asked to identify the neighbours. It had to be done by the shoes.
    .assumes = !convict
tell-broken-6 = { $name } held the hand of a man under a slab until the crane came. The crane came on the third day.
    .assumes = !convict
tell-broken-7 = Someone's child asked { $name } when her mother would wake up. The mother was there on the pavement.
    .assumes = !convict
tell-broken-8 = { $name } unloaded a wagon from the front, and was slow to understand what was in the sacks.
tell-broken-9 = { $name } saw what a crowd did to a man it took for a spy.
    .assumes = !convict
tell-broken-10 = { $name } delivered the telegrams, in { g-his } own street too.
    .assumes = last-century !convict
tell-broken-11 = { $name } saw what was left of the refugee train.
    .assumes = last-century !convict
tell-broken-12 = Scrolling, { $name } recognised a courtyard, and then the people lying in it.
    .assumes = our-century !convict
tell-broken-13 = Phones rang under the rubble all night. { $name } stood in the chain and passed bricks.
    .assumes = our-century !convict
tell-broken-14 = { $name } was put on the camp's burial detail. It had no days off.
    .assumes = convict
tell-broken-15 = The convict in the next bunk was killed for a bread ration. { $name } had to lie there until reveille.
    .assumes = convict
tell-broken-16 = The dogs were set on a runaway in front of the whole camp. { $name } was in the first row.
    .assumes = convict
tell-broken-17 = Convicts were trucked into town to clear rubble. { $name } drew the maternity hospital.
    .assumes = convict
tell-broken-18 = In the raid the guards took shelter and left the huts locked. { $name } listened to the next one burn.
    .assumes = convict
tell-broken-19 = From behind a curtain { $name } saw what a patrol did to someone else who had dodged the front.
    .assumes = deserter !convict
tell-broken-20 = At headquarters { $name } read every report, including the parts that are left out of the bulletin.
    .assumes = commander !convict

tell-ruined = { $name } lost much in the rear.
tell-ruined-1 = { $name } came up from the shelter with the key to a door that was no longer there.
    .assumes = !convict
tell-ruined-2 = { $name } traded for barley everything that could be carried out of the house.
    .assumes = !convict
tell-ruined-3 = { $name } was given a receipt for what had been requisitioned.
tell-ruined-4 = { $name } was evacuated with one suitcase. The suitcase was stolen.
    .assumes = !convict
tell-ruined-5 = { $name } paid what { g-he } had put by for a sack of frozen potatoes.
    .assumes = !convict
tell-ruined-6 = There were three days to change the old banknotes. { $name } heard on the fourth.
    .assumes = !convict
tell-ruined-7 = Soldiers were billeted on { $name }. They left whatever was nailed down.
    .assumes = !convict
tell-ruined-8 = The fire was soon put out. What { $name } had not lost to the flames { g-he } lost to the hoses.
    .assumes = !convict
tell-ruined-9 = While { $name } sat out an alert, someone went through { g-his } things at leisure.
    .assumes = !convict
tell-ruined-10 = In one winter { $name } burned the furniture, the floorboards and the books.
    .assumes = last-century !convict
tell-ruined-11 = { $name } pawned a watch, an overcoat and the wireless. The money lasted until Thursday.
    .assumes = last-century !convict
tell-ruined-12 = The flat burned with the rest of the block. The bank took the next instalment from { $name } on the usual date.
    .assumes = our-century !convict
tell-ruined-13 = Accounts were frozen for the duration. Each morning the app showed { $name } what { g-he } used to have.
    .assumes = our-century !convict
tell-ruined-14 = The sentence came with confiscation. { $name } was sent the inventory, for information.
    .assumes = convict
tell-ruined-15 = While { $name } was in the camp, strangers were moved into { g-his } rooms. They kept the contents.
    .assumes = convict
tell-ruined-16 = The camp presented { $name } with a bill for food, clothing and guards.
    .assumes = convict
tell-ruined-17 = Everything taken from { $name } for safe keeping vanished from the camp store.
    .assumes = convict
tell-ruined-18 = { $name } gave the hut boss all { g-he } could get sent in, for a bunk away from the door.
    .assumes = convict
tell-ruined-19 = The landlady worked out why { $name } was not at the front, and the rent went up fivefold.
    .assumes = deserter !convict
tell-ruined-20 = { $name } had next to nothing as it was. The war found something to take.
    .assumes = poor !convict

tell-safe = { $name } came to no harm in the rear.
tell-safe-1 = { $name } stayed in the rear. The bombs fell on other streets.
    .assumes = !convict
tell-safe-2 = { $name } taped the windows, and not one pane cracked.
    .assumes = !convict
tell-safe-3 = No bomb fell anywhere near { $name } in the whole of the war.
tell-safe-4 = { $name } went down to the shelter at every alert, needlessly each time.
    .assumes = !convict
tell-safe-5 = { $name } planted potatoes in the park. They did well.
    .assumes = !convict
tell-safe-6 = The front stopped two days' march from { $name } and came no closer.
tell-safe-7 = { $name } learned to sleep through the siren. The war asked nothing more.
    .assumes = !convict
tell-safe-8 = { $name } listened to the wireless and queued for rations. The worst passed by.
    .assumes = last-century !convict
tell-safe-9 = { $name } followed the war on a map that updated hourly. The red patch never got that far.
    .assumes = our-century !convict
tell-safe-10 = { $name } served { g-his } time behind the wire. Nobody ever bombed the camp.
    .assumes = convict
tell-safe-11 = In the camp { $name } { g-was } put to work in the kitchen, where it was warm.
    .assumes = convict
tell-safe-12 = { $name } sewed mittens for the army in a prison workshop and never so much as caught cold.
    .assumes = convict
tell-safe-13 = Two fences and a watchtower stood between { $name } and the war. They held.
    .assumes = convict
tell-safe-14 = Reveille, count, work, lights out: nothing happened to { $name } in the camp beyond the sentence.
    .assumes = convict
tell-safe-15 = { $name } lived quietly and did not answer the door. Nobody came looking.
    .assumes = deserter !convict
tell-safe-16 = Not one shell reached the headquarters where { $name } sat.
    .assumes = commander one !convict

## Prisoners

tell-verdict-unjudged = { $name } was sent to a prison camp without a hearing.
tell-verdict-unjudged-1 = { $name } was sent to a prison camp, there being nobody to decide otherwise.
tell-verdict-unjudged-2 = No one came to question { $name }. Prisoners without a verdict went to the camp.
tell-verdict-unjudged-3 = The escort looked for someone to report to, gave up, and handed { $name } in at the camp.
tell-verdict-unjudged-4 = The enemy had no commander left, so { $name } was processed for the camp in the ordinary way.
tell-verdict-unjudged-5 = On the form for { $name } the line marked “Decision” stayed blank. Blank meant the camp.
tell-verdict-unjudged-6 = Without a commander { $name } could be neither freed nor shot. That left the camp.

tell-verdict-release = { $other } set { $name } free.
tell-verdict-release-1 = { $name } was waiting for the verdict. { $other } opened the door and pointed the way home.
tell-verdict-release-2 = { $other } wrote out a pass and added some bread for the road. { $name } walked away, and no shot followed.
tell-verdict-release-3 = { $name } came back from captivity. { $other } had decided so, and gave no reasons.
tell-verdict-release-4 = { $other } had the boots returned to { $name } and the sentry stood down.
tell-verdict-release-5 = “Go,” said { $other }. { $name } asked where. Anywhere, it appeared.
tell-verdict-release-6 = On orders from { $other }, { $name } was driven to the edge of no man's land and untied.
tell-verdict-release-7 = { $other } let { $name } go. The guard asked to hear that again, to be sure.
tell-verdict-release-8 = { $other } released { $name } on word of honour, with a twist of tobacco for the journey.
    .assumes = last-century
tell-verdict-release-9 = { $other } gave { $name } the phone back, charged, and had the barrier raised.
    .assumes = our-century
tell-verdict-release-10 = { $name } had come over unasked, and { $other } turned { g-him } loose again.
    .assumes = deserter !fought
tell-verdict-release-11 = { $other } sent { $name } home, where the wake had already been held.
    .assumes = !deserter
tell-verdict-release-12 = { $other } signed a release for { $name }. In front of the guards they behaved like strangers.
    .assumes = other-close

tell-verdict-camp = { $other } sent { $name } to a prison camp.
tell-verdict-camp-1 = { $other } signed the paper unread. { $name } went to a prison camp.
tell-verdict-camp-2 = { $name } was given a number and a place on the bunks, by order of { $other }.
tell-verdict-camp-3 = The questioning was brief. { $other } said “Camp”, and { $name } joined the column.
tell-verdict-camp-4 = { $other } had { $name } put behind the wire with the other prisoners.
tell-verdict-camp-5 = { $other } asked { $name } for a name, wrote it down, and wrote “camp” beside it.
tell-verdict-camp-6 = { $other } had one word for { $name }, and the word was “camp”.
tell-verdict-camp-7 = As { $other } directed, { $name } was cropped, reclothed and added to the camp roll.
tell-verdict-camp-8 = { $other } inked a rubber stamp and brought it down on the papers. { $name } was for the camp.
    .assumes = last-century
tell-verdict-camp-9 = On a word from { $other }, { $name } was photographed, entered in the system and bussed to a camp.
    .assumes = our-century
tell-verdict-camp-10 = { $name } pointed out that { g-he } had come over voluntarily. { $other } nodded and said the camp.
    .assumes = deserter !fought

tell-offer-camp = { $other } gave { $name } a choice: cooperate or go to a camp.
tell-offer-camp-1 = { $other } offered a choice: work for new masters, or the camp. { $name } heard it out.
tell-offer-camp-2 = { $name } was given a cigarette and a blank sheet. { $other } explained that it was a statement or the camp.
tell-offer-camp-3 = { $other } poured { $name } some tea, and remarked that the camp had none, whereas here there were vacancies.
tell-offer-camp-4 = { $other } laid two papers before { $name }: an undertaking to cooperate and a docket for the camp.
tell-offer-camp-5 = “With us or behind the wire,” said { $other }, and left { $name } to think.
tell-offer-camp-6 = { $other } invited { $name } to change sides. Failing that, a seat was being kept on the lorry to the camp.
tell-offer-camp-7 = { $other } showed { $name } some pictures of the camp on a phone, and asked if cooperating might not be better.
    .assumes = our-century

tell-offer-execution = { $other } gave { $name } a choice: cooperate or be executed.
tell-offer-execution-1 = { $other } laid a pencil and a pistol on the table. It was put to { $name } plainly: cooperate, or be shot.
tell-offer-execution-2 = { $name } was given time to think. { $other } promised life for cooperation and death for refusal.
tell-offer-execution-3 = { $other } asked { $name } to change sides. Those who declined were shot.
tell-offer-execution-4 = “There won't be a camp,” { $other } told { $name }. “It's us or the wall.”
tell-offer-execution-5 = { $other } let { $name } have a good look at a freshly dug pit, then raised the subject of cooperation.
tell-offer-execution-6 = { $name } was shown an oath of service and a death warrant. { $other } undertook to tear up one of them.
tell-offer-execution-7 = { $other } asked whether { $name } would cooperate, and if not, where the effects should be sent.
tell-offer-execution-8 = { $other } opened a pocket watch and gave { $name } five minutes to choose between service and the firing squad.
    .assumes = last-century
tell-offer-execution-9 = { $other } set up a camera in front of { $name }. It would film a statement or an execution.
    .assumes = our-century
tell-offer-execution-10 = { $name } had come over freely, but { $other } required more: serve, or be shot.
    .assumes = deserter !fought

tell-verdict-execution = { $other } sentenced { $name } to death.
tell-verdict-execution-1 = { $other } asked no questions. { $name } heard the verdict: execution.
tell-verdict-execution-2 = { $name } asked how far it was to the camp. { $other } sent for a spade.
tell-verdict-execution-3 = { $other } leafed through the papers taken from { $name } and ordered a firing squad.
tell-verdict-execution-4 = { $other } said not to draw rations for { $name }. The guards took the meaning.
tell-verdict-execution-5 = The sentence { $other } passed on { $name } was one word long, and the word was “death”.
tell-verdict-execution-6 = { $other } condemned { $name } and asked for the next file.
tell-verdict-execution-7 = Someone observed that prisoners are not shot. { $other } repeated the order concerning { $name }.
tell-verdict-execution-8 = { $other } licked an indelible pencil and put a cross against { $name }.
    .assumes = last-century
tell-verdict-execution-9 = { $other } had { $name } left off the exchange list and the cameras switched off.
    .assumes = our-century
tell-verdict-execution-10 = { $name } had crossed the line of { g-his } own accord. { $other } made no allowance for it, and ordered an execution.
    .assumes = deserter !fought
tell-verdict-execution-11 = { $other } ordered { $name } executed, and did not have to ask how the name was spelt.
    .assumes = other-close

tell-camp-health = { $name } lost health in the camp.
tell-camp-health-1 = In the camp { $name } hauled stone for a bowl of thin soup.
tell-camp-health-2 = { $name } wintered behind the wire, in a hut with no stove.
tell-camp-health-3 = { $name } left { g-his } teeth and a third of { g-his } weight in the camp.
tell-camp-health-4 = In the first month behind the wire { $name } began to cough.
tell-camp-health-5 = Prisoners were kept on parade for hours in the rain. { $name } stood until { g-he } fell.
tell-camp-health-6 = The camp drew its water from a ditch, and { $name } drank it like everyone else.
tell-camp-health-7 = The guards beat the prisoners to the washhouse and back. { $name } had two ribs broken.
tell-camp-health-8 = The lice in the hut brought typhus, and { $name } went down with it.
    .assumes = last-century
tell-camp-health-9 = Prisoners were held in shipping containers. By summer { $name } had failing kidneys.
    .assumes = our-century

tell-camp-sanity = { $name } lost sanity in the camp.
tell-camp-sanity-1 = In the camp { $name } lost the habit of { g-his } own name.
tell-camp-sanity-2 = { $name } counted the days in the camp, and then lost count.
tell-camp-sanity-3 = Every morning in the camp, { $name } carried out those who had not woken.
tell-camp-sanity-4 = The lights in the hut were never put out. { $name } ceased to know sleep from roll call.
tell-camp-sanity-5 = In the camp { $name } took to hiding bread and forgetting where.
tell-camp-sanity-6 = Twice { $name } was taken out as if to be shot, and twice returned to the hut.
tell-camp-sanity-7 = After a month in solitary { $name } was talking to the tap, quietly, because of the guards.
tell-camp-sanity-8 = In the camp { $name } wrote letters on scraps of cement bag, and then wrote the replies.
    .assumes = last-century
tell-camp-sanity-9 = The camp played one song round the clock. { $name } heard it in the power cuts too.
    .assumes = our-century

tell-turned = { $name } went over to the { $side } side.
tell-turned-1 = { $name } agreed, and marked on the map all that { g-he } knew. { g-He } is on the { $side } side now.
tell-turned-2 = { $name } said yes and was given a meal, the first of { g-his } { $side } rations.
tell-turned-3 = { $name } took the { $side } oath, reading it off a card.
tell-turned-4 = { $name } joined the { $side } army. The new uniform was a good fit.
tell-turned-5 = The guard at the door became an escort. From today { $name } serves the { $side } side.
tell-turned-6 = { $name } talked for three hours, and the { $side } staff redrew their map.
tell-turned-7 = { $name } signed the undertaking. “We” now means the { $side } army.
tell-turned-8 = { $name } signed, and was issued the { $side } greatcoat, another name inked in its collar.
    .assumes = last-century
tell-turned-9 = { $name } told a camera that { g-he } had chosen the { $side } side. The second take was used.
    .assumes = our-century
tell-turned-10 = { $name } finished the journey begun in no man's land, and was enrolled in the { $side } army.
    .assumes = deserter !fought
tell-turned-11 = Not long ago { $name } commanded a squad. Now { g-he } explains to the { $side } staff how it works.
    .assumes = commander

tell-stood-firm = { $name } refused to cooperate.
tell-stood-firm-1 = { $name } gave { g-his } name and nothing more.
tell-stood-firm-2 = { $name } handed the sheet back blank.
tell-stood-firm-3 = { $name } would not agree.
tell-stood-firm-4 = { $name } shook { g-his } head. The question was put again, with the same result.
tell-stood-firm-5 = { $name } listened to the end and asked for the guard.
tell-stood-firm-6 = { $name } pushed the paper away with two fingers.
tell-stood-firm-7 = They waited a long time for { $name } to answer before seeing that this was the answer.
tell-stood-firm-8 = The ink dried on the nib, and { $name } had still not signed.
    .assumes = last-century
tell-stood-firm-9 = The recording is eleven minutes of { $name } saying nothing.
    .assumes = our-century
tell-stood-firm-10 = { $name } had left one army and would not serve the other.
    .assumes = deserter !fought
tell-stood-firm-11 = { $name } gave rank and number, as trained. The other questions went unanswered.
    .assumes = soldier

tell-executed = { $name } was executed.
tell-executed-1 = At dawn { $name } died against the prison wall.
tell-executed-2 = { $name } died in a gully beyond the village.
tell-executed-3 = { $name } was shot that same evening.
tell-executed-4 = { $name } was shot in a sandpit, having been told to take { g-his } boots off first.
tell-executed-5 = They stood { $name } behind the school, by the climbing frame. It was over in a minute.
tell-executed-6 = { $name } was executed by the river, before the mist had lifted.
tell-executed-7 = { $name } was shot at the edge of a wood. The rooks went up, and soon came down again.
tell-executed-8 = { $name } was shot behind the water tower while a troop train was passing.
    .assumes = last-century
tell-executed-9 = { $name } was shot behind a disused car wash, in the headlights.
    .assumes = our-century

tell-gave-the-word = { $other } took part in executing { $name }.
tell-gave-the-word-1 = { $other } was among those who fired.
tell-gave-the-word-2 = { $other } fired the first shot.
tell-gave-the-word-3 = { $other } gave the word, and obeyed it too.
tell-gave-the-word-4 = { $other } did not stop at giving the order, but fired.
tell-gave-the-word-5 = One of the cartridge cases came from the pistol { $other } carried.
tell-gave-the-word-6 = { $other } fired in person, then buttoned the holster.
tell-gave-the-word-7 = { $other } stood in the line rather than behind it.
tell-gave-the-word-8 = The last shot was left to { $other }.

tell-took-part = { $name } took part in executing { $other }.
tell-took-part-1 = When { $other } stood before the squad, { $name } took aim as well.
tell-took-part-2 = More than one bullet killed { $other }: { $name } fired too.
tell-took-part-3 = { $name } also shot at { $other }.
tell-took-part-4 = The whole squad was asked to the execution of { $other }. { $name } came, armed, and fired.
tell-took-part-5 = { $name } stood in the rank facing { $other } and fired on the word.
tell-took-part-6 = The record of how { $other } was executed lists { $name } among the firing party.
tell-took-part-7 = After { $other } was executed, { $name } handed in one round fewer than { g-he } had drawn.
    .assumes = one

tell-abstained = { $name } took no part in executing { $other }.
tell-abstained-1 = When { $other } stood before the squad, { $name } did not fire.
tell-abstained-2 = { $name } stood aside. { $other } died by other hands.
tell-abstained-3 = The execution of { $other } went ahead without { $name }.
tell-abstained-4 = { $name } heard { $other } being shot, but had no place in the rank.
tell-abstained-5 = After { $other } was executed, { $name } had no barrel to clean.
tell-abstained-6 = Those who fired on { $other } did not include { $name }.

tell-war-won = The <b>{ $side }</b> side won the war.
tell-war-won-1 = The war is over, and the <b>{ $side }</b> side has won. Those who lived are going home, the prisoners too.
tell-war-won-2 = At noon the guns stopped and the camp gates were opened. The schoolbooks will call it a victory for the <b>{ $side }</b> side.
tell-war-won-3 = The peace is signed and the prisoners are freed. The <b>{ $side }</b> delegation dictated the terms.
tell-war-won-4 = The <b>{ $side }</b> army has won the war. There are fireworks on one side of the border, and on the other people flinch at them.
tell-war-won-5 = The <b>{ $side }</b> flag flies over the other capital. Prisoners are walking home along the roads in both directions.
tell-war-won-6 = The <b>{ $side }</b> victory was announced in the morning. The furthest trenches heard at dusk, and fired until then.
tell-war-won-7 = Newsboys are crying the <b>{ $side }</b> victory. At the stations people wait for the prisoners' trains.
    .assumes = last-century
tell-war-won-8 = News of the <b>{ $side }</b> victory reached every phone at once. Many, from habit, started for the shelters.
    .assumes = our-century

tell-war-drawn = The war ended in a draw.
tell-war-drawn-1 = The war is over, and nobody won. The border runs where it always did.
tell-war-drawn-2 = The peace was signed without a victor. The prisoners were exchanged, all for all.
tell-war-drawn-3 = Both capitals announced that they had held out. The armies returned to the barracks they had started from.
tell-war-drawn-4 = The fighting stopped with nothing settled. The boundary post went back into its old hole.
