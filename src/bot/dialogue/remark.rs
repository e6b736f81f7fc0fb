//! A line in one's own words, asked for in front of a prompt or a gift.

use super::SharedSession;
use crate::{
    bot::input::Typed,
    campaign::{PostKind, Rebuff},
    play::{Acted, State},
    rules::{DecisionId, Seat},
    view::tap::{Favour, RemarkTap},
};

pub(in crate::bot) async fn tap(
    session: SharedSession,
    (prompt, recipient, tap): (Option<DecisionId>, Option<Seat>, RemarkTap),
) -> Acted {
    let mut session = session.lock().await;
    Rebuff::Stale.unless(prompt.is_none() || session.decision().is_ok())?;
    if tap == RemarkTap::Epilogue {
        let editor = State::Writing(PostKind::Epilogue).surviving(session.campaign(), session.user());
        Rebuff::Stale.unless(prompt.is_none() && editor != State::Idle)?;
        session.sender = session.sender.untapped();
        session.turn_to(editor);
        return Ok(());
    }
    let behind = prompt.map(|_| session.state().behind().first_page()).unwrap_or_default();
    let under = match recipient {
        Some(to) => State::Favour(Favour::Amounts(to), Box::new(behind)),
        None => behind,
    };
    session.require_remark(&under).await?;
    let next = match tap {
        RemarkTap::Open => State::Remark(Box::new(under)),
        RemarkTap::Keep => {
            let text = session.remove_remark(&under).await?;
            session.write_remark(&under, &text).await.map(|()| under)?
        }
        RemarkTap::Remove => session.remove_remark(&under).await.map(|_| under)?,
        RemarkTap::Back | RemarkTap::Epilogue => under,
    };
    session.turn_to(next);
    Ok(())
}

pub(in crate::bot) async fn receive_line(session: SharedSession, under: Box<State>, typed: Typed) -> Acted {
    let mut session = session.lock().await;
    session.write_remark(&under, &typed.prose).await?;
    session.turn_to(*under);
    Ok(())
}
