# A character's life, once the game is over.

## The epilogue's first sentence, from the rolled stats

epilogue-poor-1 = { $name } knew the price of bread from childhood.
epilogue-poor-2 = { $name } started out with next to nothing.
epilogue-rich-1 = { $name } grew up in a house where nobody counted the firewood.
epilogue-rich-2 = { $name } started out in comfort.
epilogue-frail-1 = { $name } was never strong.
epilogue-frail-2 = { $name } was often ill, and was not promised a long life.
epilogue-sturdy-1 = { $name } was one of those who never catch cold and never tire.
epilogue-sturdy-2 = { $name } had the constitution to live to a hundred.
epilogue-hard-1 = { $name } learned early to expect nothing from people.
epilogue-hard-2 = { $name } had a name for being hard.
epilogue-kind-1 = { $name } never could walk past someone in trouble.
epilogue-kind-2 = { $name } was known as someone whose door you could knock on at night.
epilogue-uneasy-1 = { $name } slept badly even in peacetime.
epilogue-uneasy-2 = { $name } started at a knock on the door long before the war.
epilogue-steady-1 = { $name } was not easily shaken.
epilogue-steady-2 = { $name } knew how to keep { g-his } head.
epilogue-ordinary-1 = { $name } would not have stood out in a crowd.
epilogue-ordinary-2 = { $name } might have led a perfectly ordinary life.

## Its last

epilogue-died-early-1 = { $name } died before the war. That cup, at least, passed from { g-him }.
epilogue-died-early-2 = { $name } did not live to see the war, and never knew how it all came out.
epilogue-starved-1 = { $name } died of hunger and cold. Such deaths are not counted among the casualties.
epilogue-starved-2 = { $name } died destitute. The inventory of { g-his } estate ran to one line.
epilogue-died-of-wounds-1 = { $name } died of wounds. The letter said that { g-he } did not suffer.
epilogue-died-of-wounds-2 = The wound could not be mended. { $name } lies in the hospital's cemetery.
epilogue-died-in-camp-1 = { $name } died in the camp. The stake bears a number.
epilogue-died-in-camp-2 = By the time the gates were opened, { $name } was on the list of the dead.
epilogue-succumbed-1 = { $name } died before { g-his } time. The certificate does not mention the war.
epilogue-succumbed-2 = There was no strength left. { $name } died with a book half read.
epilogue-mad-1 = It was more than a mind could bear. { $name } lives in a house with a garden and a high wall, and asks every day what the date is.
epilogue-mad-2 = { $name } lost { g-his } reason. Sometimes { g-he } says names, and the nurse does not know whose they are.
epilogue-mad-3 = Something gave way. { $name } stands for hours at the ward window, expecting someone.
epilogue-unfeeling-1 = { $name } stayed alive, but never came back among people. They cross the street before they reach { g-his } house.
epilogue-unfeeling-2 = In the end { $name } became an outcast. Those who knew { g-him } use the past tense.
epilogue-imprisoned-1 = { $name } is serving { g-his } sentence. At the trial { g-he } was asked whether { g-he } knew that the war was over.
epilogue-imprisoned-2 = { $name } is in prison. The amnesty for the peace came too early to apply.
epilogue-shot-1 = { $name } was killed by { g-his } own side. The name is not on the memorial.
epilogue-shot-2 = { $name } did not want to go to war, and was shot for it. Nobody was told where the grave is.
epilogue-fell-1 = { $name } fell in battle. The field is under wheat now.
epilogue-fell-2 = { $name } stayed behind in that war. In the photograph { g-he } is already younger than anyone who remembers { g-him }.
epilogue-fell-3 = { $name } lies in a common grave. The name on the stone is misspelt.
epilogue-fell-4 = { $name } did not come back from the front. A parcel did: a watch, a spoon, a bundle of letters.
epilogue-killed-in-rear-1 = { $name } died in the rear. Where that street was, there is a small park.
epilogue-killed-in-rear-2 = { $name } died in the rear, on a day when the bulletin had nothing to report.
epilogue-executed-1 = { $name } never came back from captivity. The place was found many years later.
epilogue-executed-2 = { $name } died a prisoner, unarmed. At home { g-he } was long thought to be only missing.
epilogue-murdered-1 = { $name } survived the war and was killed in the peace. The newspaper gave it four lines.
epilogue-murdered-2 = { $name } died at the hand of a former enemy, when everyone thought the account was closed.
epilogue-together-1 = { g-He } still has { $other }.
epilogue-together-2 = { $other } stayed.
epilogue-lives-poor-1 = { $name } is alive. There is money until Thursday, and after that, who knows.
epilogue-lives-poor-2 = { $name } lives in a rented corner, and is still darning the same pre-war coat.
epilogue-lives-ill-1 = { $name } is alive. { g-He } stops twice on the stairs, but takes nobody's arm.
epilogue-lives-ill-2 = { $name } lives from one dose to the next, and surprises the doctor every spring.
epilogue-lives-cold-1 = { $name } is alive. { g-He } does not greet the neighbours and has no visitors.
epilogue-lives-cold-2 = { $name } lives behind two locks and does not answer letters.
epilogue-lives-haunted-1 = { $name } is alive. The light in { g-his } window burns all night.
epilogue-lives-haunted-2 = { $name } lives quietly, sits facing the door, and keeps a packed suitcase under the bed.
epilogue-lives-1 = { $name } is alive. In the mornings { g-he } opens the window, and it is quiet outside.
epilogue-lives-2 = { $name } goes on. Once a year { g-he } sets out an extra glass and explains it to nobody.
epilogue-lives-3 = { $name } has lived to hear children mix up who fought whom.
epilogue-lives-4 = { $name } is alive and keeps a geranium on the sill. { g-He } speaks of the war only if asked twice.
