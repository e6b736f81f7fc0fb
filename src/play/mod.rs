//! What can be done to a campaign, and the telling of it.
//!
//! Nothing outside this room can change a campaign. It asks a [`Session`] for an action on someone's behalf, and closing
//! the session stores the campaign and publishes whatever its changes call for.

mod actions;
mod aim;
mod clubs;
mod identity;
mod open;
mod publish;
mod records;
mod screens;
mod sender;
mod session;
mod state;

pub(crate) use self::{
    actions::{
        Action, Change, forgetting, groups, memorial, opening, pictures, portraits, sequels, team_chats, writing,
    },
    aim::{Aim, Reply, aim, keep, take_kept},
    identity::BotIdentity,
    open::{awaited, wake},
    publish::{board, upload},
    records::{campaigns, language, person},
    sender::Sender,
    session::Session,
    state::State,
};
use crate::{campaign::Rebuff, engine::TransactionError};

/// Why an action stopped short.
#[derive(Debug)]
pub(crate) enum ActionError {
    Refused(Rebuff),
    Failed(TransactionError),
}

pub(crate) type Acted<T = ()> = Result<T, ActionError>;
/// For what nobody can be refused.
pub(crate) type Transacted<T = ()> = Result<T, TransactionError>;

impl From<Rebuff> for ActionError {
    fn from(rebuff: Rebuff) -> Self {
        Self::Refused(rebuff)
    }
}

impl From<TransactionError> for ActionError {
    fn from(error: TransactionError) -> Self {
        Self::Failed(error)
    }
}
