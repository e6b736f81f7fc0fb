//! What intake and delivery share.

use std::sync::Arc;

use super::{api::Api, background::Background, game::Game};
use crate::{campaign::User, engine::Engine};

pub(crate) struct Context {
    pub(crate) engine: Arc<Engine>,
    pub(crate) api: Arc<Api>,
    pub(crate) game: Arc<dyn Game>,
    /// The bot's own account.
    pub(crate) me: User,
    /// Whether to keep to Telegram's flood limits, and to limit a person's rate.
    pub(crate) pacing: bool,
    pub(crate) background: Background,
}
