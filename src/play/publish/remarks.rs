//! Draws a gift's screens and the question for a line, with what their player has written.

use crate::{
    campaign::{Occasion, Remarks},
    card::Card,
    play::State,
    rules::{Decision, Seat},
    view::{
        Scene, favour,
        remark::{self, RemarkView},
        tap::Favour,
    },
};

/// None unless the state is one that stands in front of a prompt. `prompt` is none for a screen of its own.
pub(super) fn card(scene: Scene, seat: Seat, prompt: Option<Decision>, state: &State, all: &Remarks) -> Option<Card> {
    let (user, id) = (scene.table[seat].user()?, prompt.map(|decision| decision.id));
    let gift = |to| all.draft(user, Occasion::Gift(to));
    Some(match state {
        &State::Favour(page @ Favour::Amounts(to), _) => favour::card(scene, seat, id, page, gift(to)),
        &State::Favour(page, _) => favour::card(scene, seat, id, page, None),
        State::Remark(under) => match **under {
            State::Favour(Favour::Amounts(to), _) => RemarkView::of_gift(scene, seat, id, to, gift(to)).card(),
            _ => {
                let (decision, (draft, page)) = (prompt?, under.draft());
                let written = all.draft(user, Occasion::Decision(decision.id));
                RemarkView::of_choice(scene, decision, remark::choice(decision, draft, page), written).card()
            }
        },
        _ => return None,
    })
}
