# News of the war, from the election to the peace.

## Command

tell-elected-1 = { $side }: { $name } took command. It is now for { g-him } to say who fights.
tell-elected-2 = { $side }: { $name } was put at the head of the squad. A list of names was laid before { g-him }.
tell-elected-3 = { $side }: the command went to { $name }. There were few congratulations.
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
tell-shot-by-judge-1 = { $other } did not delegate it. { $name } died at dawn, behind the stores.
tell-shot-by-judge-2 = { $other } also fired the shot. { $name } died at once.
tell-shot-1 = { $other } carried out the order. { $name } died by a bullet from { g-his } own side.
tell-shot-2 = { $name } stood against the wall. { $other } did not miss.
tell-would-not-shoot-1 = { $name } refused to fire. { $other } awaits a new sentence.
tell-would-not-shoot-2 = { $name } never raised the rifle. { $other } was locked up again to await a new sentence.

## The battle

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
tell-wounded-5 = { $name } looked over the top for a second. It was enough for a bullet in the shoulder.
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
tell-cost-1 = { $side }: the battle is over, and nobody is left lying in the field. It was not free, even so.
tell-cost-2 = { $side }: the firing has stopped. No dead, but nobody came out as they went in.
tell-cost-fallen-1 = { $side }: the battle is over. At roll call { $count ->
    [one] one name
   *[other] { $count } names
} will never be answered again.
tell-cost-fallen-2 = { $side }: the firing has stopped. { $count ->
    [one] One grave was
   *[other] { $count } graves were
} dug in the night.

## The rear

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
tell-safe-1 = { $name } saw the war out in the rear. The bombs fell on other streets.
tell-safe-2 = { $name } taped the windows, and the glass held until the peace.
tell-safe-3 = { $name } listened to the bulletins and queued with a ration book. The worst passed by.

## Prisoners

tell-verdict-unjudged-1 = { $name } was sent to a prison camp, there being nobody to decide otherwise.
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
tell-gave-the-word-1 = { $other } was among those who fired.
tell-gave-the-word-2 = { $other } fired the first shot.
tell-took-part-1 = When { $other } stood before the squad, { $name } took aim as well.
tell-took-part-2 = More than one bullet killed { $other }: { $name } fired too.
tell-abstained-1 = When { $other } stood before the squad, { $name } did not fire.
tell-abstained-2 = { $name } stood aside. { $other } did not die by { g-his } hand.
tell-war-won-1 = The war is over. The winning side: <b>{ $side }</b>. Those who lived are going home, the prisoners too.
tell-war-won-2 = At noon the guns stopped and the camp gates were opened. The schoolbooks will name the victor: <b>{ $side }</b>.
tell-war-won-3 = The peace is signed and the prisoners are freed. One side dictated the terms: <b>{ $side }</b>.
tell-war-drawn-1 = The war is over, and nobody won. The border runs where it always did.
tell-war-drawn-2 = The peace was signed without a victor. The prisoners were exchanged, all for all.
