## An offer that runs out

tell-offer-ran-out = No answer came from { $name }, and the offer was withdrawn.
tell-offer-ran-out-1 = { $name } said neither yes nor no. The paper went back to the commander.
tell-offer-ran-out-2 = The time allowed for thinking ran out, and the file on { $name } returned to the commander’s desk.
tell-offer-ran-out-3 = They came to { $name } twice for an answer, then stopped coming. It was for the commander to decide again.
tell-offer-ran-out-4 = The offer made to { $name } went unanswered. Such offers were not made twice.
tell-offer-ran-out-5 = A clerk wrote “No reply” against the name of { $name } and sent the folder back upstairs.

## The exchange: $name is the proposer's prisoner, $other the one asked for

tell-exchange-proposed = The enemy was offered { $name } in exchange for { $other }.
tell-exchange-proposed-1 = A man crossed no man’s land with a white rag on a stick. He had come to offer { $name } for { $other }.
tell-exchange-proposed-2 = A note of one line went over to the other side: will trade { $name } for { $other }.
tell-exchange-proposed-3 = Stretcher-bearers passed the word across: { $name } could go back if { $other } did.
tell-exchange-proposed-4 = In a lull, terms were shouted from one trench to the other: { $name } in return for { $other }.
tell-exchange-proposed-5 = An exchange was proposed three times over on an open frequency, { $name } for { $other }.
    .assumes = our-century
tell-exchange-proposed-6 = An officer with a bugler delivered a sealed packet. It asked for { $other } as the price of { $name }.
    .assumes = last-century

tell-exchange-refused = The exchange of { $name } for { $other } fell through.
tell-exchange-refused-1 = No consent to the exchange arrived. { $name } and { $other } stayed behind their separate wire.
tell-exchange-refused-2 = { $name } was not traded for { $other }. The white rag came off its stick.
tell-exchange-refused-3 = { $name } had already been brought out into the yard, but across the line nobody sent for { $other }. There was no exchange.
tell-exchange-refused-4 = Nothing came of trading { $name } for { $other } but one more sheet in each file.

tell-exchanged = { $name } was exchanged for { $other }.
tell-exchanged-1 = The exchange was made on a bridge. { $name } and { $other } passed each other exactly halfway.
tell-exchanged-2 = The firing stopped for a quarter of an hour, and { $name } and { $other } walked one path in opposite directions.
tell-exchanged-3 = By a wrecked pump house { $name } was handed over and { $other } received, with signatures in duplicate.
tell-exchanged-4 = On the count of three, { $name } and { $other } set out across the field, each for home.

## $other is the commander who lets $name go

tell-exchange-release = { $other } released { $name } in the exchange.
tell-exchange-release-1 = { $other } kept to the bargain, and { $name } went free.
tell-exchange-release-2 = { $other } struck { $name } off the list of prisoners and wrote “Exchanged” in the margin.
tell-exchange-release-3 = { $other } forbade all shooting until { $name } was across.
tell-exchange-release-4 = { $other } walked { $name } as far as the last sentry.
tell-exchange-release-5 = { $other } gave { $name } back a belt and some papers, checked against the inventory.
tell-exchange-release-6 = { $other } watched through field glasses as { $name } was met on the far side.

## An exchange remembered. For the prisoner, $other is the captor; for the commander, the prisoner given up

recall-exchanged-1 = { $other } handed you back in exchange for another prisoner.
recall-exchanged-2 = You came home by an exchange, with { $other } in charge on the far side.
recall-exchanged-3 = You were exchanged, one for one, and it was { $other } who agreed to it.
recall-exchanged-4 = Your captivity ended in an exchange: { $other } had someone to get back too.
recall-exchanged-5 = { $other } exchanged you for someone held by your side.
recall-exchanged-6 = By order of { $other } you were led out to an exchange, and another prisoner was led towards you.
recall-exchanger-1 = You gave { $other } to the enemy in exchange for your own.
recall-exchanger-2 = You agreed an exchange with the enemy's commander, and { $other } went home.
recall-exchanger-3 = You got your own back by an exchange, which cost you { $other }.
recall-exchanger-4 = On your order { $other } went out to be exchanged.
recall-ask-exchanged-1 = What did you have time to notice about the one who was led the other way?
recall-ask-exchanged-2 = When did you believe that the exchange would hold?
recall-ask-exchanged-3 = What were you asked first, once you had been signed for?
recall-ask-exchanger-1 = What did you mean to do if the other side cheated?
recall-ask-exchanger-2 = What did you make of their commander while you bargained?
recall-past-exchanged-1 = The last time, this person had been sending you out to an exchange.
recall-past-exchanged-2 = { $other } had once exchanged you for a comrade.
recall-past-exchanger-1 = In the war you had given this person in exchange for one of your own.
recall-past-exchanger-2 = You had last met at an exchange of prisoners, where you gave the orders.

tell-past-exchanged-1 = In the war { $other } had exchanged { g-him } for a comrade.
tell-past-exchanged-2 = They had parted at an exchange of prisoners, with { $other } in charge.
tell-past-exchanger-1 = Once, { g-who } had given { $other } in exchange for a comrade.
tell-past-exchanger-2 = In the war { g-who } had sent { $other } across the line, in an exchange.

epilogue-exchanged-1 = { g-first-He } came back from captivity by an exchange, and { $other } got a comrade in return.
epilogue-exchanged-2 = { g-first-He } stayed a prisoner until { $other } agreed to an exchange.
epilogue-exchanged-3 = { $other } held { g-first-him } until there was somebody to ask for in exchange.
epilogue-exchanged-4 = Once in the war { g-first-he } was exchanged, head for head, and { $other } signed for the other side.
epilogue-exchanged-5 = An exchange of prisoners brought { g-first-him } home out of the hands of { $other }.
epilogue-exchanged-6 = { $other } took the usual price for { g-first-him } in an exchange: one comrade.
epilogue-exchanger-1 = In the war { g-first-he } agreed an exchange with the enemy, and gave up { $other }.
epilogue-exchanger-2 = { g-first-He } got prisoners back by exchange, which is how { $other } came home.
epilogue-exchanger-3 = { g-first-He } had dealings with the enemy: the exchange that returned { $other }.

own-exchanged-1 = I have been exchanged, and I still wonder which of us two was the makeweight.
own-exchanged-2 = At the exchange that other prisoner and I nodded like two shifts at a factory gate.
own-exchanged-3 = I know my price now: in an exchange I fetch exactly one person.
own-exchanger-1 = I exchanged { $other } for one of ours, the first deal of this war in which nobody was cheated.
own-exchanger-2 = I did not breathe while the exchange lasted: one shot, and nobody would have come back.
