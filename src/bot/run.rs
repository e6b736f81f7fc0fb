//! Starting the bot and stopping it.

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use serde::{Deserialize, de::IgnoredAny};
use teloxide::payloads::{GetMe, SetMyCommands};
use tokio::{net::TcpListener, task::JoinSet, time::timeout};
use tokio_util::sync::CancellationToken;

use super::{config::Config, hooks::Hooks, profile};
use crate::{
    campaign::User,
    engine::{Engine, Lease},
    play::BotIdentity,
    store::{self, Store},
    telegram::{self, Api, ApiError, Background, Context, Intake, Server, WebhookRoute},
};

/// How long a stop waits for the work in hand, and then for the store. Docker kills ten seconds after it asks.
const FINISH_WITHIN: Duration = Duration::from_secs(6);
const LEAVE_WITHIN: Duration = Duration::from_secs(2);

/// Why the bot cannot start. Once it has, it outlasts every failure.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("cannot use {location}: {cause}")]
    Store { location: String, cause: store::Error },
    #[error("Telegram refuses the token: check TELOXIDE_TOKEN against the one that @BotFather gives")]
    Token,
    #[error("cannot reach Telegram: {0}")]
    Telegram(ApiError),
    #[error("Telegram refuses CHASHA_WEBHOOK_URL: {0}")]
    Webhook(ApiError),
    #[error("cannot listen on {address} (CHASHA_LISTEN): {cause}")]
    Listen { address: SocketAddr, cause: io::Error },
}

impl From<ApiError> for Error {
    fn from(failure: ApiError) -> Self {
        if failure == ApiError::Unauthorized { Self::Token } else { Self::Telegram(failure) }
    }
}

#[derive(Deserialize)]
pub(super) struct Me {
    pub(super) username: String,
}

/// Runs the bot until `stop`, then finishes the work in hand and frees the lease.
pub(crate) async fn run(config: Config, stop: CancellationToken) -> Result<(), Error> {
    let mut server = JoinSet::new();
    let Some(started) = stop.run_until_cancelled(start(&config, &mut server, &stop)).await else { return Ok(()) };
    let intake = started?;
    let Context { engine, background, .. } = &*intake.context;

    let (lease, release) = (Arc::new(Lease::new()), CancellationToken::new());
    let mut keeper = JoinSet::new();
    keeper.spawn(Arc::clone(&lease).keep(Arc::clone(engine), release.clone()));
    let work = async {
        telegram::lead(&intake, &lease, config.webhook.as_ref(), &stop).await;
        server.join_next().await;
        background.finished().await;
    };
    tokio::select! {
        () = work => {}
        () = async { stop.cancelled().await; tokio::time::sleep(FINISH_WITHIN).await } => {
            tracing::warn!("stopping with work in hand; it will be done after the next start");
        }
    }
    release.cancel();
    _ = timeout(LEAVE_WITHIN, async { tokio::join!(engine.last_beat(), keeper.join_next()) }).await;
    tracing::info!("stopped");
    Ok(())
}

pub(super) async fn open_store(config: &Config) -> Result<Arc<dyn Store>, Error> {
    let opened = config.store.open(config.token.bot()).await;
    opened.map_err(|cause| Error::Store { location: config.store.to_string(), cause })
}

/// A Telegram that is down is waited for; one that refuses is an error.
async fn start(config: &Config, server: &mut JoinSet<()>, stop: &CancellationToken) -> Result<Arc<Intake>, Error> {
    let engine = Arc::new(Engine::new(open_store(config).await?, config.clock.clone()));
    let api = Arc::new(config.connect(Arc::clone(&engine.metrics))?);
    let route = config.webhook.clone().map(|webhook| Arc::new(WebhookRoute::new(webhook)));
    if let Some(address) = config.listen {
        let listener = TcpListener::bind(address).await.map_err(|cause| Error::Listen { address, cause })?;
        tracing::info!(address = %listener.local_addr().unwrap_or(address), "listening");
        server.spawn(
            Server { engine: engine.clone(), api: api.clone(), route: route.clone() }.serve(listener, stop.clone()),
        );
    }
    let Me { username } = api.insist(&GetMe::new()).await?;
    let mut identity = BotIdentity::new(User(config.token.bot()), &username, config.hosts.clone(), config.rig);
    (identity.paced, identity.keeping) = (config.pacing, config.keeping);
    let (me, game) = (identity.id, Arc::new(Hooks(identity)));
    let context = Arc::new(Context { engine, api, game, me, pacing: config.pacing, background: Background::default() });
    context.background.start(set_menus(Arc::clone(&context.api)));
    context.background.start(profile::describe(Arc::clone(&context.api)));
    config.probe.open_on(&context);
    let intake = Arc::new(Intake::new(Arc::clone(&context), context.game.schema()));
    if let (Some(route), Some(webhook)) = (route, &config.webhook) {
        route.open(Arc::clone(&intake));
        let IgnoredAny = context.api.insist(&webhook.request()).await.map_err(Error::Webhook)?;
    }
    let mode = if config.webhook.is_some() { "webhook" } else { "polling" };
    let (bot, proxy) = (format!("https://t.me/{username}"), config.proxy.as_ref().map(tracing::field::display));
    tracing::info!(%bot, store = %config.store, mode, proxy, "started");
    Ok(intake)
}

async fn set_menus(api: Arc<Api>) {
    for (scope, language, commands) in super::command::menus() {
        let request = SetMyCommands { commands, scope: Some(scope), language_code: language.map(str::to_owned) };
        if let Err(failure) = api.insist::<IgnoredAny, _>(&request).await {
            tracing::warn!(cause = %failure, "a command menu was refused");
        }
    }
}
