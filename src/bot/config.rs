//! What the bot is started with.

use std::{net::SocketAddr, path::PathBuf, sync::Arc};

use url::Url;

use super::probe::Probe;
use crate::{
    campaign::{Keeping, User},
    engine::{Clock, Metrics},
    store::Location,
    telegram::{Api, ApiError, BotToken, Proxy, Webhook},
};

pub(crate) struct Config {
    pub(crate) token: BotToken,
    pub(crate) api: Url,
    /// Without one, the environment's usual proxy variables apply.
    pub(crate) proxy: Option<Proxy>,
    /// The folder under which a Bot API server in `--local` mode may name files.
    pub(crate) api_files: Option<PathBuf>,
    pub(crate) store: Location,
    /// Whether to keep to Telegram's flood limits, and to limit a person's rate.
    pub(crate) pacing: bool,
    /// Without one the bot polls.
    pub(crate) webhook: Option<Webhook>,
    /// Where to serve the webhook, `/healthz` and `/metrics`.
    pub(crate) listen: Option<SocketAddr>,
    /// Who may open a campaign; without a list, anybody.
    pub(crate) hosts: Option<Vec<User>>,
    pub(crate) keeping: Keeping,
    /// For tests: fixes the ids, the names and the dice.
    pub(crate) rig: Option<u64>,
    pub(crate) clock: Clock,
    pub(crate) probe: Probe,
}

impl Config {
    /// A paced, polling bot on the system's clock, with no open port.
    pub(crate) fn new(token: BotToken, api: Url, store: Location) -> Self {
        let (clock, probe) = Default::default();
        Self {
            token,
            api,
            proxy: None,
            api_files: None,
            store,
            pacing: true,
            webhook: None,
            listen: None,
            hosts: None,
            keeping: Keeping::default(),
            rig: None,
            clock,
            probe,
        }
    }

    pub(super) fn connect(&self, metrics: Arc<Metrics>) -> Result<Api, ApiError> {
        Api::new(&self.api, &self.token, self.proxy.clone(), self.api_files.clone(), metrics)
    }
}
