# What the narrator says in a later generation. $parent is the parent of $name, and $kin is what $name is to them, in the
# nominative; $o-parent and $o-kin are the same for $other. An heir may be a pupil or a widow, so no line says "father".

g-heir = { $name }, { $parent }'s { $kin }
o-heir = { $other }, { $o-parent }'s { $o-kin }

legacy-kin = { $kinship ->
    [child] { $gender ->
        [female] daughter
       *[male] son
    }
    [niece] { $gender ->
        [female] niece
       *[male] nephew
    }
    [pupil] pupil
   *[survivor] companion
}
legacy-descent = { $parent }'s { $kin }

## The opening. $title is the last war's, $side won it, and $generation is this one's number.

legacy-won = The last war was “{ $title }”. The { $side } side won it.
legacy-drawn = The last war was “{ $title }”. Nobody won it.

legacy-second-won-1 = Twenty years ago a war ended that is now taught in school: “{ $title }”, a victory for the { $side } side, one paragraph. Those who learned it by heart have grown up.
legacy-second-won-2 = “{ $title }”, say the monuments on both sides of the border. The { $side } side won that time. In twenty years the trenches have grassed over, and the children have come of age.
legacy-second-won-3 = The war they call “{ $title }” was to be the last. It brought the { $side } side a victory, and everyone twenty years of quiet.

legacy-second-drawn-1 = “{ $title }” is the name of a war that nobody won. Twenty years have passed, and it ends differently in the two countries' schoolbooks.
legacy-second-drawn-2 = Twenty years ago the armies parted with nothing settled. The archives file that war under “{ $title }”. The quarrel has passed to the heirs.
legacy-second-drawn-3 = There were no parades on either side, for the war known as “{ $title }” ended in a draw. For twenty years only the cemeteries have kept its anniversary.

legacy-later-won-1 = The monument ran out of room again, and a new slab was set beside it: “{ $title }”, won by the { $side } side. Generation { $generation } walks past it to work.
legacy-later-won-2 = Whoever says “before the war” here is asked which one. The latest was “{ $title }”, and the { $side } side won it. Now generation { $generation } has grown up.
legacy-later-won-3 = Only the cut of the uniform changes in the family albums. The last pictures are marked “{ $title }”, the year the { $side } side won. The blank pages are for generation { $generation }.

legacy-later-drawn-1 = The list of wars is longer by a line: “{ $title }”, no winner. Generation { $generation } has had to learn it.
legacy-later-drawn-2 = New trenches here follow the old ones, where the digging is easier. Last time it was called “{ $title }”, and ended in a draw. The spades have passed to generation { $generation }.
legacy-later-drawn-3 = The old people mix up who was lost in which war. The latest, which nobody won, went down as “{ $title }”. Generation { $generation } hears them out.

## Two heirs are brought together. $parent killed, condemned or rescued $o-parent; either heir may be the one who now
## shoots, calls or judges. The sides halve a tribunal's lines between them, so it needs four that assume nothing.

legacy-killed-trench-1 = Twenty years ago { $parent } killed { $o-parent }. Now the killer's { $kin }, { $name }, and the victim's { $o-kin }, { $other }, shared a trench.
legacy-killed-trench-2 = { o-heir }, and { g-heir }, waited for this battle behind one parapet. { $o-parent } had died at the hands of { $parent }.
legacy-killed-trench-3 = The company's roll did not say that { $parent } had taken the life of { $o-parent }. { g-heir }, and { o-heir }, went forward in one line.
legacy-killed-trench-4 = One flask and one box of cartridges served { o-heir }, and { g-heir }. It was { $parent } who once killed { $o-parent }.

legacy-killed-fire-1 = There was blood between these houses already: { $parent } had killed { $o-parent }. Now the killer's { $kin }, { $name }, and the victim's { $o-kin }, { $other }, stood at the two ends of a shot.
legacy-killed-fire-2 = { g-heir }, and { o-heir }, came within range of each other. Twenty years before them, { $o-parent } met death through { $parent }.
legacy-killed-fire-3 = { $parent } opened the account by killing { $o-parent }. { g-heir }, and { o-heir }, added a line to it.

legacy-killed-tribunal-1 = One record named both { g-heir }, and { o-heir }. It did not mention that { $parent } had killed { $o-parent }.
legacy-killed-tribunal-2 = The names were read aloud: { o-heir }; { g-heir }. Older people would have remembered that { $parent } ended the life of { $o-parent }.
legacy-killed-tribunal-3 = Nobody put it in the file that { $o-parent } was killed by { $parent }. The case brought together { g-heir }, and { o-heir }.
legacy-killed-tribunal-4 = { o-heir }, and { g-heir }, heard the sentence in one room. When these two houses last met, { $parent } took { $o-parent }'s life.

legacy-killed-meeting-1 = So the killer's { $kin }, { $name }, met the victim's { $o-kin }, { $other }. Twenty years had passed since { $parent } killed { $o-parent }.
legacy-killed-meeting-2 = More than one war lay between { g-heir }, and { o-heir }. { $o-parent } had died by { $parent }'s hand.
legacy-killed-meeting-3 = An onlooker would have seen two ordinary people. They were { o-heir }, and { g-heir }; but for { $parent }, { $o-parent } would have lived longer.

legacy-condemned-trench-1 = Twenty years ago { $parent } sentenced { $o-parent }. Now the judge's { $kin }, { $name }, and the prisoner's { $o-kin }, { $other }, held one trench.
legacy-condemned-trench-2 = { o-heir }, and { g-heir }, went over the top at the same order. The sentence on { $o-parent } bears the signature of { $parent }.
legacy-condemned-trench-3 = { $parent } once judged { $o-parent } across a table. { g-heir }, and { o-heir }, lay on the same side of a parapet.
legacy-condemned-trench-4 = Ranks are formed by height, not by old cases. { o-heir }, stood next to { g-heir }, though { $parent } had condemned { $o-parent }.

legacy-condemned-fire-1 = In the last war { $parent } condemned { $o-parent }. In this one the judge's { $kin }, { $name }, and the prisoner's { $o-kin }, { $other }, had no court between them, only a field.
legacy-condemned-fire-2 = One shot joined { o-heir }, and { g-heir }. Until then their houses had shared only the sentence that { $parent } passed on { $o-parent }.
legacy-condemned-fire-3 = { g-heir }, and { o-heir }, met in the line of fire. Twenty years earlier { $o-parent } had stood to hear a sentence from { $parent }.

legacy-condemned-tribunal-1 = There had been such a court before, when { $parent } tried { $o-parent }. This time the papers named the judge's { $kin }, { $name }, and the prisoner's { $o-kin }, { $other }.
legacy-condemned-tribunal-2 = The two files will stand side by side. In the old one { $parent } sentences { $o-parent }; the new one holds { g-heir }, and { o-heir }.
legacy-condemned-tribunal-3 = The form had not changed in twenty years. { $parent } wrote { $o-parent }'s sentence on one like it, and this one named { o-heir }, and { g-heir }.
legacy-condemned-tribunal-4 = { o-heir }, and { g-heir }, met where fates are decided. In their day, { $parent } had decided { $o-parent }'s.

legacy-condemned-meeting-1 = The judge's { $kin }, { $name }, had met the prisoner's { $o-kin }, { $other }. The sentence that { $parent } gave { $o-parent } was over twenty years old.
legacy-condemned-meeting-2 = { g-heir }, and { o-heir }, met with no guard and no clerk. It had been otherwise when { $parent } tried { $o-parent }.
legacy-condemned-meeting-3 = { $parent }'s sentence on { $o-parent } went to the archives long ago. { o-heir }, and { g-heir }, came together without a summons.

legacy-rescued-trench-1 = Twenty years ago { $parent } saved { $o-parent }. Now the rescuer's { $kin }, { $name }, was sent to one trench with { o-heir }.
legacy-rescued-trench-2 = { o-heir }, and { g-heir }, went into this battle side by side. In the last war { $o-parent } called for help, and { $parent } came.
legacy-rescued-trench-3 = These two houses had fought together before, when { $parent } rescued { $o-parent }. { g-heir }, and { o-heir }, took their places.
legacy-rescued-trench-4 = The same shells fell round { g-heir }, and { o-heir }. { $parent } had once dragged { $o-parent } from under such fire.

legacy-rescued-fire-1 = { $parent } once saved { $o-parent }'s life. { g-heir }, and { o-heir }, met through a gunsight.
legacy-rescued-fire-2 = The bullet did not know that { $parent } had carried { $o-parent } out of a battle. It crossed the ground between { g-heir }, and { o-heir }.
legacy-rescued-fire-3 = { o-heir }, and { g-heir }, were at opposite ends of one shot. Twenty years before, { $parent } had risked everything for { $o-parent }.

legacy-rescued-tribunal-1 = One case brought together { g-heir }, and { o-heir }. That { $parent } had saved { $o-parent } had no bearing on it.
legacy-rescued-tribunal-2 = The regulations have no article on old debts. { $parent } once saved { $o-parent } from death, and { g-heir }, and { o-heir }, met at the reading of a sentence.
legacy-rescued-tribunal-3 = A cry was enough then: { $o-parent } called, and { $parent } came in time. Now it took a table and a stamp, and at the table stood { g-heir }, and { o-heir }.
legacy-rescued-tribunal-4 = No witness was called to tell how { $parent } rescued { $o-parent }. Only the names were taken down: { o-heir }; { g-heir }.

legacy-rescued-meeting-1 = { g-heir }, and { o-heir }, met as former enemies. One war earlier, { $parent } had saved { $o-parent }.
legacy-rescued-meeting-2 = But for { $parent }, that old battle might have been { $o-parent }'s last. { o-heir }, and { g-heir }, met after another war.
legacy-rescued-meeting-3 = { g-heir }, and { o-heir }, had been on opposite sides. Yet both houses tell the same story, of how { $parent } pulled { $o-parent } out of the fire.

## Questions before a post. They stand under legacy-reminder, which names the keepsake. An heir may never have seen the
## parent, or may be the elder of the two.

legacy-reminder = You are { $descent }. Your keepsake: { $keepsake }.

legacy-ask-alive-1 = What does { $parent } say on seeing you with the keepsake?
    .assumes = before
legacy-ask-alive-2 = On what day, and with what words, did { $parent } give you the keepsake?
    .assumes = before
legacy-ask-alive-3 = There is talk of war again — what does { $parent } leave unsaid, looking at the keepsake?
    .assumes = before
legacy-ask-alive-4 = What did { $parent } say about the keepsake when war was declared?
    .assumes = war
legacy-ask-alive-5 = What do you write to { $parent } about your war, and do you mention the keepsake?
    .assumes = war
legacy-ask-alive-6 = The keepsake has seen two wars — how was yours unlike the one { $parent } described?
    .assumes = war
legacy-ask-alive-7 = You and { $parent } have a war each now — what do you talk about with the keepsake on the table?
    .assumes = after
legacy-ask-alive-8 = Will you give the keepsake back to { $parent }?
    .assumes = after
legacy-ask-alive-9 = What does { $parent } tell you about the keepsake only now, after your own war?
    .assumes = after

legacy-ask-dead-1 = Who brought the keepsake to the house after { $parent } died, and what did they say?
    .assumes = before
legacy-ask-dead-2 = What is done with the keepsake on the anniversary of { $parent }'s death?
    .assumes = before
legacy-ask-dead-3 = What were you told of { $parent }'s death, and how much of it does the keepsake bear out?
    .assumes = before
legacy-ask-dead-4 = The keepsake did not protect { $parent } — where was it all through your war?
    .assumes = war
legacy-ask-dead-5 = At what moment of the war did you think of the keepsake, and of how { $parent } died?
    .assumes = war
legacy-ask-dead-6 = What do you now know of { $parent }'s last day that the keepsake could not tell you?
    .assumes = war
legacy-ask-dead-7 = You take the keepsake to where { $parent } is remembered — what do you report?
    .assumes = after
legacy-ask-dead-8 = { $parent } did not live to see this peace — what piece of it will you lay beside the keepsake?
    .assumes = after
legacy-ask-dead-9 = Will you leave the keepsake on { $parent }'s grave, or carry it home again?
    .assumes = after

legacy-ask-mad-1 = Does { $parent } know the keepsake when you hold it out?
    .assumes = before
legacy-ask-mad-2 = What does { $parent } keep saying about the keepsake on bad days?
    .assumes = before
legacy-ask-mad-3 = What does the keepsake remember of { $parent } from before the madness?
    .assumes = before
legacy-ask-mad-4 = Which of { $parent }'s ramblings about the keepsake made sense in the war?
    .assumes = war
legacy-ask-mad-5 = For { $parent } the last war never ended — what do you do with the keepsake when your own night will not?
    .assumes = war
legacy-ask-mad-6 = Who visited { $parent } while the war lasted, and who had the keepsake?
    .assumes = war
legacy-ask-mad-7 = You set the keepsake down before { $parent } — who are you taken for today?
    .assumes = after
legacy-ask-mad-8 = Will you tell { $parent } that there was another war, and where the keepsake has been?
    .assumes = after
legacy-ask-mad-9 = Which of { $parent }'s habits do you notice in yourself when you pick up the keepsake?
    .assumes = after

legacy-ask-outcast-1 = Nobody at home speaks of { $parent } — so how did the keepsake survive?
    .assumes = before
legacy-ask-outcast-2 = What do you say when the neighbours recognise the keepsake and bring up { $parent }?
    .assumes = before
legacy-ask-outcast-3 = Everyone turned away from { $parent } — who passed the keepsake to you?
    .assumes = before
legacy-ask-outcast-4 = Who in the war guessed from the keepsake what { $parent } is to you, and what followed?
    .assumes = war
legacy-ask-outcast-5 = Which act of { $parent }'s looks different now that the keepsake has been through a war with you?
    .assumes = war
legacy-ask-outcast-6 = One note came from { $parent } in the whole war — what did it say about the keepsake?
    .assumes = war
legacy-ask-outcast-7 = You know where { $parent } is now — will you take the keepsake there?
    .assumes = after
legacy-ask-outcast-8 = { $parent } asks to have the keepsake back — what is your answer?
    .assumes = after
legacy-ask-outcast-9 = Will you speak the name of { $parent } to whoever gets the keepsake next?
    .assumes = after

legacy-ask-line-1 = “{ $line }” — who told you these words of { $parent }'s, and what has the keepsake to do with them?
    .assumes = before
legacy-ask-line-2 = From { $parent } you have the keepsake and the words “{ $line }” — which do you need more?
    .assumes = before
legacy-ask-line-3 = “{ $line }” — where in the war did these words of { $parent }'s come back to you, and was the keepsake there?
    .assumes = war
legacy-ask-line-4 = The keepsake and { $parent }'s words “{ $line }” went through the war with you — which has worn better?
    .assumes = war
legacy-ask-line-5 = “{ $line }” — what will you add to these words of { $parent }'s when you pass the keepsake on?
    .assumes = after
legacy-ask-line-6 = With the keepsake in your hands, how would you now answer { $parent }'s words “{ $line }”?
    .assumes = after

legacy-ask-1 = Where does the keepsake live, and whom do you tell about { $parent }?
    .assumes = before
legacy-ask-2 = What mark did { $parent } leave on the keepsake, and what mark have you?
    .assumes = before
legacy-ask-3 = Who else at home thought that { $parent }'s keepsake should have gone to them?
    .assumes = before
legacy-ask-4 = Which story about { $parent } and the keepsake is told differently every time?
    .assumes = before
legacy-ask-5 = You are offered good money for the keepsake — what do you tell the buyer about { $parent }?
    .assumes = before
legacy-ask-6 = How do people say you resemble { $parent } when you handle the keepsake?
    .assumes = before
legacy-ask-7 = If you must leave home, will you take the keepsake, and what else of { $parent }'s?
    .assumes = before
legacy-ask-8 = To whom do you show the keepsake in the war, and what do you say of { $parent }?
    .assumes = war
legacy-ask-9 = When was the keepsake nearly lost, and what would { $parent } have said?
    .assumes = war
legacy-ask-10 = What were you offered for the keepsake by someone who had never heard of { $parent }?
    .assumes = war
legacy-ask-11 = What has the keepsake seen you do that must never be joined to { $parent }'s name?
    .assumes = war
legacy-ask-12 = What place from { $parent }'s past did you and the keepsake come upon?
    .assumes = war
legacy-ask-13 = What use did the war find for the keepsake that { $parent } would never have thought of?
    .assumes = war
legacy-ask-14 = Who is to take the keepsake if you are gone, and what do they know of { $parent }?
    .assumes = war
legacy-ask-15 = To whom will you leave the keepsake, and whose story will you tell first, yours or { $parent }'s?
    .assumes = after
legacy-ask-16 = How has the keepsake changed since it stood for { $parent } alone?
    .assumes = after
legacy-ask-17 = A museum wants the keepsake — what will the label say of you and { $parent }?
    .assumes = after
legacy-ask-18 = Where does the keepsake lie now, and what of your own has joined the memory of { $parent }?
    .assumes = after
legacy-ask-19 = A child finds the keepsake and asks about { $parent } — where do you begin?
    .assumes = after
legacy-ask-20 = Which question for { $parent } about the keepsake has the war answered?
    .assumes = after
legacy-ask-21 = Apart from the keepsake, what that came from { $parent } should end with you?
    .assumes = after

legacy-ask-gone-1 = Who has the keepsake now, and do they know about you and { $parent }?
legacy-ask-gone-2 = Where was { $parent }'s keepsake on your last ordinary day?
legacy-ask-gone-3 = What will the keepsake's next owner be told of you and { $parent }?
legacy-ask-gone-4 = Who sorted your things, and did they see that the keepsake came from { $parent }?
legacy-ask-gone-5 = The keepsake used to recall { $parent } — what will it recall of you?
legacy-ask-gone-6 = What about the keepsake was left unsaid between you and { $parent }?
legacy-ask-gone-7 = Who must never have the keepsake, from you or from { $parent }?
legacy-ask-gone-8 = What one inscription on the keepsake would do for both you and { $parent }?
legacy-ask-gone-9 = Where did your story repeat { $parent }'s, and where is the keepsake in each?
legacy-ask-gone-10 = Who will find the keepsake in twenty years, and what will they get wrong about you and { $parent }?

## The last sentence of an heir's epilogue.

legacy-end-lives-1 = What { $name } had from { $parent } has outlasted one more war: { $keepsake }.
legacy-end-lives-2 = There is a shelf in { $name }'s home for what is left of { $parent }'s war: { $keepsake }.
legacy-end-lives-3 = Asked what came down from { $parent }, { $name } always gives the same answer: { $keepsake }.
legacy-end-lives-4 = The family has a story about { $name } now to follow the one about { $parent }, and the same thing turns up in both: { $keepsake }.
legacy-end-lives-5 = So far { $name }'s will has one line, and that comes from { $parent }: { $keepsake }.
legacy-end-lives-6 = { g-heir }, has kept what was handed down: { $keepsake }.

legacy-end-dead-1 = The list of what { $name } left began with the memory of { $parent }: { $keepsake }.
legacy-end-dead-2 = { $name }'s people were handed a parcel, with what had come to them once before from { $parent }: { $keepsake }.
legacy-end-dead-3 = { $parent }'s legacy, “{ $keepsake }”, is waiting for an heir again.
legacy-end-dead-4 = { g-heir }, left behind just what had been handed down: { $keepsake }.
legacy-end-dead-5 = One memento now serves for both { $parent } and { $name }: { $keepsake }.
legacy-end-dead-6 = A stranger wrote “{ $keepsake }” on a tag, and never heard of { $parent } or of { $name }.

legacy-end-lost-1 = Of the old life { $name } has only what came from { $parent }: { $keepsake }.
legacy-end-lost-2 = In case { $name } comes back, the memento of { $parent } is kept at home: { $keepsake }.
legacy-end-lost-3 = The list of { $name }'s effects says “{ $keepsake }”, and nothing of { $parent }.
legacy-end-lost-4 = Whoever comes asking after { $name } or { $parent } is shown the same thing: { $keepsake }.
legacy-end-lost-5 = Nobody can now explain what the words “{ $keepsake }” meant to { $name } and to { $parent }.

legacy-end-1 = In the family's memory { $name } stands next after { $parent }, one war along.
legacy-end-2 = The pictures of { $parent } and { $name } hang on one wall, twenty years apart.
legacy-end-3 = { $parent } and { $name } ended up in different volumes of one archive.
legacy-end-4 = The story of that house is now told in two sittings: first { $parent }, then { $name }.
legacy-end-5 = Under { $parent }'s name in the household register, another ink has added { $name }.
