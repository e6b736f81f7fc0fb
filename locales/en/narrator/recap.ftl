# What a player is reminded of before a post, and the question to write from.

## Moments. The pronouns make each one "you" in a reminder before a post, and "he" or "she" in the epilogue.

recall-and-more = { $names } and { $count } others
recall-gave-1 = { g-He } gave money to { $other }, and not as a loan.
recall-gave-2 = When there was something to share, { g-he } shared it with { $other }.
recall-given-1 = { $other } helped { g-him } out with money.
recall-given-2 = Money came to { g-him } from { $other }.
recall-friend-1 = { g-He } found friendship with { $other }, and it was the real thing.
recall-friend-2 = { $other } became { g-his } { $o ->
    [many] friends
   *[other] friend
}.
recall-love-1 = { g-He } loved { $other }.
recall-love-2 = { $other } returned { g-his } love.
recall-rival-1 = { $other } never gave { g-him } an inch, and got none back.
recall-rival-2 = { g-He } had { $other } to measure { g-self } against.
recall-broke-1 = { g-He } had { $other }, until { g-he } broke it off.
recall-broke-2 = Then { g-he } left, and { $other } could not keep { g-him }.
recall-left-by-1 = { $other } broke with { g-him }.
recall-left-by-2 = Then { $other } left { g-him }.
recall-mourned-1 = { g-He } lost { $other }.
recall-mourned-2 = The day came when { $other } could no longer answer { g-him }.
recall-idle-1 = Before the war { g-he } chose no trade.
recall-idle-after-1 = After the war { g-he } put { g-his } hand to nothing.
recall-soldier-1 = { g-He } { g-was } in uniform while it was still peacetime.
recall-soldier-2 = { g-He } made war { g-his } trade before there was one.
recall-mercenary-1 = After the war { g-he } turned mercenary{ $o ->
    [nobody] .
   *[somebody] , and { $other } suffered for it.
}
recall-served-1 = After the war { g-he } stayed in the service.
recall-climbed-1 = Before the war { g-he } got ahead by treading on others{ $o ->
    [nobody] .
   *[somebody] , as { $other } had cause to know.
}
recall-climbed-2 = In peacetime { g-he } made money out of other people{ $o ->
    [nobody] .
   *[somebody] , { $other } among them.
}
recall-climbed-after-1 = { g-He } did well out of the ruins{ $o ->
    [nobody] .
   *[somebody] , and { $other } did worse.
}
recall-climbed-after-2 = { g-He } elbowed { g-his } way into the peace{ $o ->
    [nobody] .
   *[somebody] , and { $other } caught the elbow.
}
recall-helped-1 = Before the war { g-he } wore { g-self } out helping people{ $o ->
    [nobody] .
   *[somebody] , { $other } among them.
}
recall-helped-2 = In peacetime { g-he } spent { g-his } strength on the troubles of others{ $o ->
    [nobody] .
   *[somebody] , and kept { $other } afloat.
}
recall-helped-after-1 = After the war { g-he } nursed those who had come off worse{ $o ->
    [nobody] .
   *[somebody] , { $other } among them.
}
recall-helped-after-2 = When it was over { g-he } turned to helping the survivors{ $o ->
    [nobody] .
   *[somebody] , and { $other } did not go under.
}
recall-worked-1 = Before the war { g-he } did honest work{ $o ->
    [nobody] .
   *[somebody] { " " }for { $other }.
}
recall-worked-2 = In peacetime { g-he } lived by { g-his } labour{ $o ->
    [nobody] .
   *[somebody] , in a place given by { $other }.
}
recall-worked-after-1 = After the war { g-he } went to work{ $o ->
    [nobody] .
   *[somebody] { " " }for { $other }.
}
recall-worked-after-2 = When it was over { g-he } earned { g-his } bread honestly{ $o ->
    [nobody] .
   *[somebody] , and { $other } paid.
}
recall-trampled-1 = { $other } got rich at { g-his } expense.
recall-aided-1 = When things were at their worst, { $other } came to help { g-him }.
recall-aided-2 = { $other } saw { g-him } through the worst days.
recall-drank-1 = { g-He } drank to forget.
recall-drank-2 = In the evenings { g-he } drank.
recall-cared-1 = { g-He } spent money on doctors.
recall-bonds-1 = { g-He } put some of { g-his } money into the war loan.
recall-injury-1 = { g-He } { g-was } laid up for a long time.
recall-injury-2 = { g-His } health failed before a shot had been fired.
recall-upheaval-1 = { g-He } saw something terrible while it was still peacetime.
recall-upheaval-2 = The first disaster happened before { g-his } eyes, long before there was a front.
recall-bad-streak-1 = Before the war { g-he } hit a bad streak.
recall-bad-streak-2 = On the very eve of the war { g-his } luck ran out.
recall-heartbreak-1 = In the last year of peace { g-his } heart was broken.
recall-heartbreak-2 = Not long before the war someone used { g-him } cruelly.
recall-routine-1 = The last year of peace passed without incident.
recall-kind-people-1 = At a hard moment { g-he } met with kindness.
recall-kind-people-2 = Once, total strangers came to { g-his } aid.
recall-stability-1 = Life ran evenly, and one could make plans.
recall-boom-1 = On the eve of the war { g-his } fortunes soared.
recall-boom-2 = In the last year of peace { g-he } doubled all { g-he } had.
recall-elected-1 = When the war came, { g-he } { g-was } chosen to command.
recall-elected-2 = The war made { g-him } a commander.
recall-succeeded-1 = When the squad lost its commander, it fell to { g-him } to lead.
recall-succeeded-2 = In the middle of the war the command passed to { g-him }.
recall-sent-others-1 = { g-He } sent others to fight.
recall-sent-others-2 = { g-He } left { g-his } own name off the list for the front.
recall-careful-1 = In the battle { g-he } tried to stay alive.
recall-careful-2 = { g-He } fought, and fought carefully.
recall-careful-3 = { g-He } had to fight, but did not go looking for bullets.
recall-heroic-1 = In the battle { g-he } did not spare { g-self }.
recall-heroic-2 = At the front { g-he } went ahead of everyone.
recall-heroic-3 = At the front { g-he } volunteered for places where nobody would have been sent.
recall-caught-1 = Ordered into battle, { g-he } ran, and { g-was } caught.
recall-caught-2 = { g-He } tried to escape the front and ended before a tribunal.
recall-deserted-1 = Ordered into battle, { g-he } fled to the rear.
recall-deserted-2 = { g-He } never reached the front: the escape came off.
recall-bribed-1 = { g-He } bought { g-his } way out of the battle.
recall-bribed-2 = { g-His } place in the rear was paid for in cash.
recall-defected-1 = Instead of fighting, { g-he } went over to the enemy.
recall-defected-2 = { g-He } crossed the line of { g-his } own free will.
recall-sentenced-camp-1 = { $other } sent { g-him } to a camp.
recall-penal-1 = The sentence was the penal battalion{ $o ->
    [nobody] .
   *[somebody] , and { $other } passed it.
}
recall-judged-1 = At the tribunal { g-he } gave { $other } less than the worst sentence.
recall-condemned-1 = { g-He } sentenced { $other } to death.
recall-shot-1 = { g-He } shot { $other } for deserting.
recall-shot-2 = It fell to { g-him } to fire on { g-his } own side, and that is how { $other } died.
recall-shot-by-1 = { $other } carried out the sentence.
recall-would-not-shoot-1 = { $other } stood against the wall, but { g-who } would not fire.
recall-not-shot-by-1 = { $other } { o-was } ordered to shoot { g-him }, and did not.
recall-captured-1 = { g-His } battle ended in captivity.
recall-captured-2 = { g-He } left the field under guard.
recall-crawled-out-1 = { g-He } got out from under fire alone, with no help from anyone.
recall-wounded-by-1 = In that battle { $other } wounded { g-him }.
recall-wounded-by-2 = { g-He } did not come through whole: { $other } hit { g-him }.
recall-wounded-1 = { g-He } { g-was } wounded, and never learned by whom.
recall-killed-by-1 = The last shot { g-he } heard was fired by { $other }.
recall-killed-by-2 = On the other side { $other } took aim at { g-him }, and did not miss.
recall-killed-nameless-1 = Who shot { g-him } was never known.
recall-killed-1 = { $other } did not come back from the battle, and it was { g-who } who fired.
recall-killed-2 = On the other side { $other } died by { g-his } hand.
recall-wounder-1 = { g-He } put a bullet into { $other }.
recall-wounder-2 = { g-He } fired, and not always wide: { $other } { o-was } wounded.
recall-saved-1 = { $other } called for help, and { g-who } went out under fire.
recall-saved-2 = { g-He } pulled { $other } out from under the guns.
recall-saved-by-1 = When { g-he } { g-was } pinned down, { $other } came for { g-him }.
recall-saved-by-2 = It was { $other } who got { g-him } out from under fire.
recall-forsook-1 = { $other } called for help, and { g-who } said no.
recall-forsook-2 = When { $other } called from under fire, { g-who } stayed in cover.
recall-forsaken-by-1 = { g-He } called for help, but { $other } would not come.
recall-forsaken-by-2 = { $other } heard { g-him } calling from under fire, and refused to go.
recall-rear-1 = The war found { g-him } far from the front.
recall-exhausted-1 = In the rear { g-he } came to know hunger and work without end.
recall-exhausted-2 = The rear wore { g-him } to the bone.
recall-broken-1 = In the rear { g-he } saw things that the bulletins left out.
recall-broken-2 = The worst that { g-he } saw was not at the front but behind it.
recall-ruined-1 = In the rear { g-he } lost much of what { g-he } owned.
recall-ruined-2 = In the rear the war got at everything { g-he } had.
recall-safe-1 = In the rear the worst passed { g-him } by.
recall-safe-2 = { g-He } waited out the war in the rear, and came through.
recall-spared-by-1 = { $other } could have done anything with { g-him }, and sent { g-him } home.
recall-spared-by-2 = It was { $other } who released { g-him }.
recall-spared-1 = { g-He } held { $other } prisoner, and let { o-him } go home.
recall-spared-2 = { $other } came back from captivity because { g-who } said so.
recall-interner-1 = { g-He } sent { $other } to a prison camp.
recall-offered-by-1 = { $other } invited { g-him } to change sides.
recall-offered-1 = { g-He } invited { $other } to change sides.
recall-interned-1 = Then came the camp.
recall-interned-2 = After that it was wire, a hut, and a number for a name.
recall-turned-1 = { g-He } agreed to work for yesterday's enemy.
recall-turned-2 = { g-He } ended the war in the other side's greatcoat.
recall-stood-firm-1 = { g-He } would not cooperate.
recall-stood-firm-2 = They never got { g-his } consent.
recall-executioner-1 = { $other } died in captivity, and { g-who } { g-was } among those who fired.
recall-executioner-2 = { g-He } took part in the execution of { $other }.
recall-executed-by-1 = The verdict was execution. { $other } fired.
recall-abstained-1 = { g-He } would not fire on prisoners.
recall-won-1 = { g-He } ended the war among the victors.
recall-won-2 = The peace found { g-him } on the winning side.
recall-won-3 = The side that won was the one { g-he } { g-was } on.
recall-lost-1 = { g-He } ended the war among the defeated.
recall-lost-2 = The peace found { g-him } on the losing side.
recall-drawn-1 = The war came to nothing.
recall-debt-1 = The execution had to be paid for in peacetime.
recall-debt-2 = Those who were shot did not stay behind with the war.
recall-met-1 = One day { g-he } met { $other }, from the other side.
recall-met-2 = Then there was the meeting with { $other }, once an enemy.
recall-met-stranger-1 = One day { g-he } met a man who had fought on the other side.
recall-murdered-1 = The meeting ended in a killing.
recall-murdered-by-1 = Then { $other } found { g-him }. For some the war had not ended.
recall-murdered-by-2 = And then { $other }, from the other side, crossed { g-his } path.
recall-memories-1 = The war came back at night, and { g-he } went through it again.
recall-memories-2 = The memories caught up with { g-him } long after everything had gone quiet.
recall-old-wounds-1 = Then the old wounds spoke up.
recall-old-wounds-2 = { g-His } body remembered the war, and in time presented the bill.
recall-hard-times-1 = For { g-him } the years of peace were hungry ones.
recall-hard-times-2 = Then came hard times, and { g-he } counted every coin.
recall-new-life-1 = A new life began for { g-him }.
recall-new-life-2 = { g-He } managed to start again.
recall-exit-1 = Here the road ends: you { $fate }.
recall-gone-1 = This part goes on without you: you { $fate }.
recall-mourned-by-1 = { $other } { o-was } left without { g-him }.
recall-mourned-by-2 = That day { $other } lost someone close.

## Questions to write from

recall-question = <i>{ $question }</i>
recall-ask-day-1 = What does your most ordinary day look like?
recall-ask-day-2 = What is in your pockets?
recall-ask-day-3 = What can you see from your window?
recall-ask-eve-1 = What were your plans for next summer?
recall-ask-eve-2 = Where were you when people first spoke of war?
recall-ask-gave-1 = What did you say as you handed over the money, and what did you leave out?
recall-ask-kindness-1 = What did you do in return?
recall-ask-kindness-2 = How did anyone notice that you were in trouble?
recall-ask-tie-1 = How did it begin between you?
recall-ask-tie-2 = What do the two of you never talk about?
recall-ask-rival-1 = What did you first clash over?
recall-ask-parting-1 = What was your last conversation?
recall-ask-parting-2 = What did you never give back?
recall-ask-loss-1 = How did the news reach you?
recall-ask-loss-2 = What did you not get round to saying?
recall-ask-drink-1 = What exactly are you trying to forget?
recall-ask-illness-1 = Who sat by your bed?
recall-ask-illness-2 = What can you no longer do as you used to?
recall-ask-witness-1 = Which small detail of that day do you remember best?
recall-ask-witness-2 = Whom did you tell, and what did you leave out?
recall-ask-want-1 = What would you not part with, even then?
recall-ask-want-2 = Whom did you have to ask?
recall-ask-climb-1 = What do you tell them at home about where the money comes from?
recall-ask-help-1 = Whom did you fail to help?
recall-ask-uniform-1 = Why the army?
recall-ask-command-1 = Which name was the hardest to say aloud?
recall-ask-command-2 = What will you tell the families who come asking?
recall-ask-battle-1 = What did you do in the last hour before the battle?
recall-ask-battle-2 = What did you write home about that day?
recall-ask-flight-1 = At what moment did you decide to run?
recall-ask-flight-2 = What will you say when they ask where you fought?
recall-ask-killing-1 = Did you have time to see the face?
recall-ask-killing-2 = What did you do that evening?
recall-ask-no-1 = What happened in the second before you said no?
recall-ask-captivity-1 = What did they take when they searched you, and what did you manage to hide?
recall-ask-captivity-2 = What got you through to morning?
recall-ask-waiting-1 = What did you think about while you waited for help?
recall-ask-wound-1 = What did you see when you opened your eyes?
recall-ask-saved-1 = Why did you go?
recall-ask-saved-2 = What did you say to each other out there?
recall-ask-saved-by-1 = How is a debt like that repaid?
recall-ask-forsook-1 = How do you tell it, and how did it really go?
recall-ask-spared-1 = What was the first night like, of the life you were given back?
recall-ask-mercy-1 = What did you say when your own people asked why you let an enemy go?
recall-ask-turned-1 = What will you write to those who stayed on the old side?
recall-ask-rear-1 = What did the war make of your town?
recall-ask-rear-2 = Whose letters were you waiting for?
recall-ask-armistice-1 = Where were you when you heard that it was over?
recall-ask-meeting-1 = Who recognised whom first?
recall-ask-meeting-2 = What was said, and what should have been?
recall-ask-memories-1 = What sound takes you back there?
recall-ask-memories-2 = What do you dream of?
recall-ask-new-life-1 = What did you bring with you from the old life?
recall-ask-new-life-2 = What do you tell children who ask about the war?
recall-ask-death-1 = What was your last morning like?
recall-ask-death-2 = What did they find among your things?
recall-ask-death-3 = Which letter did you never post?
recall-ask-remembered-1 = Who remembers you, and what do they get wrong?
recall-ask-remembered-2 = Who has your things now?
recall-ask-mad-1 = How does the world look to you now?
recall-ask-mad-2 = Who comes to visit?
recall-ask-outcast-1 = How does this story go when you are the one telling it?
recall-ask-outcast-2 = Who was the last to call you by your name?
