//! A sheet that waits for the host, as the host and its player see it.

use super::{
    Fold, Html, Keypad, Scene, notice, plain, say, sheet,
    tap::{HostingTap, Review, Tap},
};
use crate::{
    campaign::{Papers, Prose, RETURN_LIMIT, text::Field},
    card::Card,
    rules::Seat,
};

fn tap(scene: Scene, seat: Seat, review: Review) -> Tap {
    Tap::Hosting(HostingTap::Sheet(seat, scene.table[seat].returns, review))
}

fn silence(scene: Scene, seat: Seat) -> Html {
    match scene.table.review_due(seat) {
        Some(due) => say!(scene.words, "review-due", due = scene.words.moment(&scene.campaign.pace, due)),
        None => say!(scene.words, "review-paused"),
    }
}

/// For the host.
pub(crate) fn card(scene: Scene, seat: Seat, papers: &Papers) -> Card {
    let (words, character) = (scene.words, &scene.game[seat]);
    let side = scene.side_name(character.side());
    let head = Html::lines([
        notice::titled(scene.campaign, say!(words, "review-heading", again = scene.table[seat].returns > 0)),
        say!(words, "cast", name = scene.name(seat), side = side, player = scene.account(seat)),
        words.stats(character.stats),
    ]);
    let back = (scene.table[seat].returns < RETURN_LIMIT).then(|| (plain!(words, "key-return-sheet"), Review::Remark));
    let spent = back.is_none().then(|| say!(words, "review-spent", limit = RETURN_LIMIT));
    let keys = [(plain!(words, "key-accept-sheet"), Review::Accept)].into_iter().chain(back);
    let footer = Html::join(spent.into_iter().chain([silence(scene, seat)]), " ");
    Keypad::of(scene.campaign)
        .grid(2, keys.map(|(label, review)| (label, tap(scene, seat, review))))
        .card(Html::paragraphs([head, sheet::biography(words, papers), footer]))
}

/// What the host's card becomes.
pub(crate) fn judged(scene: Scene, seat: Seat, outcome: &str) -> Html {
    notice::titled(scene.campaign, say!(scene.words, "review-judged", name = scene.name(seat), outcome = outcome))
}

pub(crate) fn question(scene: Scene, seat: Seat) -> Card {
    let words = scene.words;
    Keypad::of(scene.campaign)
        .key(plain!(words, "key-return-bare"), tap(scene, seat, Review::Return))
        .key(plain!(words, "key-back"), tap(scene, seat, Review::Dismiss))
        .card(say!(words, "review-ask", name = scene.name(seat), limit = Field::Note.limit()))
}

/// In the player's prompt.
pub(super) fn waiting(scene: Scene, seat: Seat) -> Html {
    Html::join([say!(scene.words, "review-waiting"), silence(scene, seat)], " ")
}

pub(crate) fn accepted(scene: Scene) -> Html {
    notice::titled(scene.campaign, say!(scene.words, "review-accepted"))
}

pub(crate) fn returned(scene: Scene, remark: &Prose) -> Vec<Html> {
    let heading = notice::titled(scene.campaign, say!(scene.words, "review-returned", remark = !remark.is_empty()));
    if remark.is_empty() { vec![heading] } else { Html::prose(heading, remark, Fold::Never) }
}
