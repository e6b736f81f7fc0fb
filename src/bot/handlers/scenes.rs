//! Letting a scene into the book, and looking for a second seat.

use crate::{
    bot::dialogue::SharedSession,
    campaign::{Phase, Rebuff},
    play::Acted,
    view::{second_seat, tap::SceneTap},
};

pub(in crate::bot) async fn tap(session: SharedSession, tap: SceneTap) -> Acted {
    let session = session.lock().await;
    match tap {
        SceneTap::Consent(number, agrees) => session.consent(number, agrees).await,
        SceneTap::SecondSeats => {
            let (campaign, own) = (session.campaign(), session.seat()?);
            campaign.require(Phase::Running)?;
            let first = campaign.second_seats(own).first().ok_or(Rebuff::NoSecondSeat)?;
            campaign.require_vacancy(session.user(), first)?;
            session.sender.send(second_seat::list(session.scene()?, own));
            Ok(())
        }
    }
}
