//! Gifts and ties, in front of a prompt or on a screen of their own, and the withdrawal of a call.

use super::SharedSession;
use crate::{
    bot::input::Typed,
    campaign::{Rebuff, Screen, text},
    play::{Acted, Action, Session, State},
    rules::{DecisionId, Seat},
    view::{
        Html, favour, plain, say,
        tap::{BargainTap, Favour},
    },
};

pub(in crate::bot) async fn give(session: SharedSession) -> Acted {
    tap(session, (None, Favour::Recipients)).await
}

pub(in crate::bot) async fn part(session: SharedSession) -> Acted {
    tap(session, (None, Favour::Ties)).await
}

pub(in crate::bot) async fn tap(session: SharedSession, (prompt, page): (Option<DecisionId>, Favour)) -> Acted {
    let mut session = session.lock().await;
    if (prompt, page) == (None, Favour::Dismiss) {
        let dismissed = say!(session.words(), "dismissed");
        session.close_aside(dismissed);
        return Ok(());
    }
    let (scene, seat, words) = (session.scene()?, session.seat()?, session.words());
    favour::require_open(scene, seat, page)?;
    Rebuff::Stale.unless(prompt.is_none() || session.decision().is_ok())?;
    match page {
        Favour::Give { to, amount, given } => {
            Rebuff::Stale.unless(given == scene.game[seat].given)?;
            grant(&mut session, Action::Give(to, amount), plain!(words, "gift-given")).await
        }
        Favour::Propose(to, bond) => {
            grant(&mut session, Action::Propose(to, bond), plain!(words, "tie-proposed")).await
        }
        Favour::Break(with) => grant(&mut session, Action::Break(with), plain!(words, "tie-broken")).await,
        page => {
            let behind = prompt.map(|_| session.state().behind()).unwrap_or_default();
            session.turn_to(State::Favour(page, Box::new(behind)));
            Ok(())
        }
    }
}

pub(in crate::bot) async fn bargain(session: SharedSession, wish: BargainTap) -> Acted {
    let mut locked = session.lock().await;
    match wish {
        BargainTap::Withdraw(decision) => locked.act(Action::Withdraw(decision)).await,
        BargainTap::Gift(judge) => {
            locked.sender = locked.sender.untapped();
            drop(locked);
            tap(session, (None, Favour::Amounts(judge))).await
        }
    }
}

pub(in crate::bot) async fn receive_amount(session: SharedSession, to: Seat, typed: Typed) -> Acted {
    let (mut session, amount) = (session.lock().await, text::amount(typed.text())?);
    let (most, done) = (session.scene()?.game.may_give(session.seat()?), plain!(session.words(), "gift-given"));
    Rebuff::TooLittle.unless(amount > 0)?;
    Rebuff::TooMuch { most }.unless(amount <= most)?;
    grant(&mut session, Action::Give(to, amount), done).await?;
    session.repeat_prompts();
    Ok(())
}

/// Does it, and goes back to the prompt.
async fn grant(session: &mut Session, action: Action, done: String) -> Acted {
    let behind = session.state().behind();
    session.act(action).await?;
    if session.screen() == Some(Screen::Aside) {
        session.close_aside(Html::escape(&done));
    } else {
        session.sender.hint(done);
        session.turn_to(behind);
    }
    Ok(())
}
