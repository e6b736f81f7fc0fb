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
