//! The host accepts a sheet, or returns it.

use super::SharedSession;
use crate::{
    bot::input::Typed,
    campaign::{Prose, text::Field},
    play::{Acted, Session, State},
    rules::Seat,
    view::{review, say, tap::Review},
};

pub(in crate::bot) async fn tap(session: SharedSession, (seat, returns, review): (Seat, u8, Review)) -> Acted {
    let mut session = session.lock().await;
    match review {
        Review::Accept => session.accept_sheet(seat, returns)?,
        Review::Remark => {
            session.require_review(seat, returns)?;
            // The sheet stays in sight.
            session.sender = session.sender.untapped();
            session.turn_to(State::Returning(seat, returns));
        }
        Review::Return => send_back(&mut session, seat, returns, &Prose::default())?,
        Review::Dismiss => {
            let dismissed = say!(session.words(), "dismissed");
            session.close_aside(dismissed);
        }
    }
    Ok(())
}

pub(in crate::bot) async fn receive_remark(session: SharedSession, (seat, returns): (Seat, u8), typed: Typed) -> Acted {
    send_back(&mut *session.lock().await, seat, returns, &Field::Note.accept_prose(&typed.prose)?)
}

fn send_back(session: &mut Session, seat: Seat, returns: u8, remark: &Prose) -> Acted {
    session.return_sheet(seat, returns, remark)?;
    let receipt = review::judged(session.scene()?, seat, "returned");
    session.close_aside(receipt);
    Ok(())
}
