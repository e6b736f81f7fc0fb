//! The endpoints of the states, one file for each, and teloxide's `Dialogue` over a session.

pub(super) mod creation;
pub(super) mod deciding;
pub(super) mod favour;
pub(super) mod life;
pub(super) mod panel;
pub(super) mod plan;
pub(super) mod remark;
pub(super) mod revision;
pub(super) mod settings;
pub(super) mod talk;
pub(super) mod writing;

use std::sync::Arc;

use futures::future::{BoxFuture, FutureExt};
use teloxide::{dispatching::dialogue::Storage, types::ChatId};
use tokio::sync::Mutex;

use crate::{
    campaign::{PostKind, Rebuff, Screen},
    play::{Acted, ActionError, Session, State},
    view::say,
};

/// dptree hands each endpoint a clone of what it asks for.
pub(super) type SharedSession = Arc<Mutex<Session>>;
/// That of the screen which the update is for. An update redraws the screen, and is committed with everything else.
pub(super) type Dialogue = teloxide::dispatching::dialogue::Dialogue<State, ScreenStorage>;

/// The session knows its chat and its screen, so the id that teloxide passes is not needed.
pub(super) struct ScreenStorage(SharedSession);

pub(super) fn of(session: &SharedSession) -> Dialogue {
    Dialogue::new(Arc::new(ScreenStorage(Arc::clone(session))), ChatId(0))
}

impl Storage<State> for ScreenStorage {
    type Error = ActionError;

    fn remove_dialogue(self: Arc<Self>, chat: ChatId) -> BoxFuture<'static, Acted> {
        self.update_dialogue(chat, State::Idle)
    }

    fn update_dialogue(self: Arc<Self>, _: ChatId, state: State) -> BoxFuture<'static, Acted> {
        async move { self.0.lock().await.turn_to(state) }.map(Ok).boxed()
    }

    fn get_dialogue(self: Arc<Self>, _: ChatId) -> BoxFuture<'static, Acted<Option<State>>> {
        async move { Ok(Some(self.0.lock().await.state())) }.boxed()
    }
}

/// Closes a gift, a talk or a setting, or else starts the draft again. A sealed answer stands.
pub(super) async fn cancel(session: SharedSession, state: State) -> Acted {
    let mut session = session.lock().await;
    let dismissed = say!(session.words(), "dismissed");
    match state {
        State::Idle => return Err(Rebuff::NothingToCancel.into()),
        State::Post(part) => session.discard(PostKind::Post(part)).await?,
        State::Writing(kind) => session.discard(kind).await?,
        _ => {}
    }
    match (session.screen(), state) {
        (Some(Screen::Aside), _) => session.close_aside(dismissed.clone()),
        (Some(Screen::Talk(_)), _) => session.turn_away().await?,
        (_, state @ (State::Favour(..) | State::Remark(_))) => session.turn_to(state.behind()),
        _ => session.turn_to(State::Idle),
    }
    session.sender.send(dismissed);
    session.repeat_prompts();
    Ok(())
}
