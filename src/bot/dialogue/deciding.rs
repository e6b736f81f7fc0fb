//! What every prompt does: turning its pages, and answering.

use super::{Dialogue, SharedSession};
use crate::{
    bot::input::Typed,
    campaign::{Rebuff, text},
    play::{Acted, Action, State},
    rules::{Answer, Stat},
    view::tap::Page,
};

pub(in crate::bot) async fn show(session: SharedSession, dialogue: Dialogue, state: State, page: Page) -> Acted {
    let locked = session.lock().await;
    let (game, decision) = (locked.scene()?.game, locked.decision()?);
    match (page, &state) {
        (Page::Confirm(answer), _) => game.allows(decision, answer).map_err(Rebuff::from)?,
        (Page::ConfirmPlan, &State::Plan(plan, _)) => {
            game.allows(decision, Answer::Plan(plan)).map_err(Rebuff::from)?
        }
        (Page::Sealed, _) => Rebuff::Stale.unless(decision.sealed.is_some())?,
        _ => {}
    }
    drop(locked);
    if page == Page::Sealed { dialogue.exit().await } else { dialogue.update(state.at(page)).await }
}

/// A sealed answer's prompt stays open, and starts again from that answer.
pub(in crate::bot) async fn answer(session: SharedSession, dialogue: Dialogue, answer: Answer) -> Acted {
    let mut locked = session.lock().await;
    locked.attach_remark(answer).await?;
    locked.act(Action::Answer(answer)).await?;
    drop(locked);
    dialogue.exit().await
}

pub(in crate::bot) async fn receive_bid(session: SharedSession, dialogue: Dialogue, typed: Typed) -> Acted {
    let (locked, bid) = (session.lock().await, text::amount(typed.text())?);
    let most = locked.scene()?.game[locked.seat()?].stats[Stat::Wealth] - 1;
    drop(locked);
    Rebuff::TooMuch { most }.unless(bid <= most)?;
    answer(session, dialogue, Answer::Bid(bid)).await
}
