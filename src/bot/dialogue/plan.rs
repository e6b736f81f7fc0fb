//! The commander's plan.

use super::{Dialogue, SharedSession, deciding};
use crate::{
    campaign::Rebuff,
    play::{Acted, State},
    rules::{Answer, Plan, Seats},
    view::tap::{Move, Page},
};

pub(in crate::bot) async fn issue(session: SharedSession, dialogue: Dialogue, (plan, _): (Plan, Page)) -> Acted {
    deciding::answer(session, dialogue, Answer::Plan(plan)).await
}

pub(in crate::bot) async fn alter(
    session: SharedSession,
    dialogue: Dialogue,
    (plan, _): (Plan, Page),
    step: Move,
) -> Acted {
    let locked = session.lock().await;
    let (commander, others) = (locked.seat()?, locked.scene()?.game.compatriots(locked.seat()?));
    drop(locked);
    let all = others.with(commander);
    let plan = match step {
        Move::Send(seat, true) if all.contains(seat) => Plan { fighters: plan.fighters.with(seat), ..plan },
        Move::Send(seat, false) => Plan { fighters: plan.fighters.without(seat), ..plan },
        Move::SendAll(sent) => Plan { fighters: if sent { all } else { Seats::NONE }, ..plan },
        Move::Deputy(deputy) if deputy.is_none_or(|seat| others.contains(seat)) => Plan { deputy, ..plan },
        _ => return Err(Rebuff::Stale.into()),
    };
    dialogue.update(State::Plan(plan, Page::Main)).await
}
