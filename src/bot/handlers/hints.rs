//! Input that answers nothing, and what was wanted instead.

use crate::{
    bot::{
        dialogue::SharedSession,
        input::{Enclosure, Input},
    },
    campaign::{Phase, Rebuff, Screen},
    play::{Acted, State},
    view::{say, tap::Page},
};

pub(in crate::bot) async fn puzzle(session: SharedSession, state: State, input: Input) -> Acted {
    let session = session.lock().await;
    Err(match (state, input) {
        (State::Idle, _) if matches!(session.screen(), Some(Screen::Talk(_))) => Rebuff::TalkOver,
        (_, Input::Tap(_)) => session.campaign().require_live().err().unwrap_or(Rebuff::Stale),
        (State::Choice(_), _) if session.seat().is_ok_and(|it| session.campaign().under_review().contains(it)) => {
            Rebuff::UnderReview
        }
        (State::Creation(stage), _) => stage.wanted(),
        (State::Bid(Page::Main), _) => Rebuff::NotANumber,
        (state, _) if state.takes_text() => Rebuff::TextWanted,
        (State::Idle, _) if session.campaign().phase() != Phase::Lobby && !session.is_awaited() => Rebuff::NothingAsked,
        (State::Life(_, Page::Sealed) | State::Orders(Page::Sealed), _) => Rebuff::NothingAsked,
        _ => Rebuff::ButtonsWanted,
    }
    .into())
}

/// Outside Creation and outside a text, a picture is offered as the portrait.
pub(in crate::bot) async fn stray_picture(
    session: SharedSession,
    state: State,
    input: Input,
    enclosure: Enclosure,
) -> Acted {
    let locked = session.lock().await;
    let Some(file) = enclosure.picture.filter(|_| locked.seat().is_ok() && !state.takes_prose()) else {
        drop(locked);
        return puzzle(session, state, input).await;
    };
    if enclosure.first {
        locked.order_portrait(file)?;
    }
    enclosure.caption.inspect(|_| locked.sender.send(say!(locked.words(), "caption-dropped")));
    Ok(())
}
