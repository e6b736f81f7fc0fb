//! The endpoints of the states, one file for each, and teloxide's `Dialogue` over a session.

pub(super) mod creation;
pub(super) mod deciding;
pub(super) mod draft;
pub(super) mod favour;
pub(super) mod heir;
pub(super) mod kin;
pub(super) mod letters;
pub(super) mod life;
pub(super) mod panel;
pub(super) mod plan;
pub(super) mod remark;
pub(super) mod review;
pub(super) mod revision;
pub(super) mod settings;
pub(super) mod talk;
pub(super) mod telling;
pub(super) mod writing;

use std::sync::Arc;

use futures::future::{BoxFuture, FutureExt};
use teloxide::{dispatching::dialogue::Storage, types::ChatId};
use tokio::sync::Mutex;

use crate::{
    campaign::{Rebuff, Screen},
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

/// Closes a gift, a talk or a setting, or else starts the draft again. A sealed answer stands, and a written
/// text is wiped only once its writer confirms it.
pub(super) async fn cancel(session: SharedSession, state: State) -> Acted {
    let mut session = session.lock().await;
    let dismissed = say!(session.words(), "dismissed");
    let dropped = session.sender.revise(|person| person.drop_kept()).await?;
    if dropped {
        session.sender.send(say!(session.words(), "draft-kept-dropped"));
    }
    if state == State::Idle {
        return Ok(Rebuff::NothingToCancel.unless(dropped)?);
    }
    if let Some(kind) = state.draft_kind()
        && draft::ask_to_discard(&session, kind).await?
    {
        return Ok(());
    }
    match (session.screen(), state) {
        (Some(Screen::Aside), _) => session.dismiss_aside().await?,
        (Some(Screen::Talk(_)), _) => session.turn_away().await?,
        (_, state @ (State::Favour(..) | State::Remark(_))) => session.turn_to(state.behind()),
        _ => session.turn_to(State::Idle),
    }
    session.sender.send(dismissed);
    session.repeat_prompts();
    Ok(())
}
