## Gifts in every step

gift-compatriots = To whom will you give Wealth? While the sides prepare for battle, gifts go only to your own. You can spare up to { $most }. Every 5 given gains you 1 Empathy and 1 Sanity. Each name comes with its Wealth.
gift-before-results = This step’s results are still to come. Any loss will fall on what you have left.
rebuff-no-gifts-yet = Gifts can be given once everyone has made a character.
rebuff-gift-across-the-front = While the sides prepare for battle, gifts go only to your own. One to the enemy must wait until the battle begins.

## A call for help

call-waiting = You are calling { $name }, and there is no answer yet.
call-waiting-others = You can stop waiting and call someone else, but nobody is called twice.
call-waiting-last = There is nobody else to call just now. If you stop waiting and nobody comes: death { $death }, capture { $capture }.
call-waited = You are no longer waiting for an answer from { $name }.
key-stop-waiting = Stop waiting
silence-no-help = If you stay silent, no help comes from you.

## An offer that runs out

silence-offer-runs-out = If you stay silent, the offer runs out and the commander decides your fate anew.
answer-offer-ran-out = the offer has run out, and the commander will decide

## The exchange of prisoners

key-exchange = Propose an exchange
exchange-whom =
    For which of your own will you trade <b>{ $name }</b>? The proposal goes at once, and this prisoner cannot be proposed again.
    If the enemy’s commander agrees, both are released: each side loses 1d10 Victory, and each squad gains 1 Empathy and 1 Sanity.
exchange-pending = You have proposed an exchange for { $name }, and there is no answer yet. Your deadline still runs, and any verdict voids the proposal.
exchange =
    <b>{ $name }</b> proposes an exchange, and will release <b>{ $offered }</b> if you release <b>{ $asked }</b>.
    Each side loses 1d10 Victory, and each squad gains 1 Empathy and 1 Sanity. The proposal stands until either prisoner gets a verdict.
answer-exchange = { $yes ->
    [yes] trade
   *[no] do not trade
} { $name } for { $other }
status-exchange = answering a proposal to exchange prisoners
