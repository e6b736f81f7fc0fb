//! Starting the bot, its terms as the holder of the lease, and stopping it.

use std::{
    io,
    net::SocketAddr,
    sync::Arc,
    time::{Duration, Instant},
};

use futures::FutureExt;
use serde::{Deserialize, de::IgnoredAny};
use teloxide::payloads::{GetMe, SetMyCommands};
use tokio::{net::TcpListener, sync::Notify, task::JoinSet, time::timeout};
use tokio_util::sync::CancellationToken;

use super::{
    Config, Webhook, alarm,
    api::{Api, Failure},
    backlog::Backlog,
    chores::Chores,
    counter::Counter,
    delivery,
    engine::Engine,
    heart::Heart,
    intake::Intake,
    lease::Lease,
    metrics::Metrics,
    polling, profile,
    referee::{self, BotIdentity},
    server::Server,
    webhook::{self, Door},
};
use crate::store::{self, Store};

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
    Telegram(Failure),
    #[error("Telegram refuses CHASHA_WEBHOOK_URL: {0}")]
    Webhook(Failure),
    #[error("cannot listen on {address} (CHASHA_LISTEN): {cause}")]
    Listen { address: SocketAddr, cause: io::Error },
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        if failure == Failure::Unauthorized { Self::Token } else { Self::Telegram(failure) }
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
    let engine = &intake.engine;

    let (lease, release) = (Arc::new(Lease::new()), CancellationToken::new());
    let mut keeper = JoinSet::new();
    keeper.spawn(Arc::clone(&lease).keep(Arc::clone(engine), release.clone()));
    let work = async {
        serve_terms(&intake, &lease, config.webhook.as_ref(), &stop).await;
        server.join_next().await;
        engine.chores.finished().await;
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
    let heart = Heart::new(&config.clock);
    let store = open_store(config).await?;
    let metrics = Arc::<Metrics>::default();
    let api = Arc::new(Api::new(config, Arc::clone(&metrics))?);
    let door = config.webhook.clone().map(|webhook| Arc::new(Door::new(webhook)));
    if let Some(address) = config.listen {
        let listener = TcpListener::bind(address).await.map_err(|cause| Error::Listen { address, cause })?;
        tracing::info!(address = %listener.local_addr().unwrap_or(address), "listening");
        let (store, api, metrics, door) = (store.clone(), api.clone(), metrics.clone(), door.clone());
        server.spawn(Server { store, api, metrics, clock: config.clock.clone(), door }.serve(listener, stop.clone()));
    }
    let Me { username } = api.insist(&GetMe::new()).await?;
    let engine = Arc::new(Engine {
        store,
        api,
        metrics,
        clock: config.clock.clone(),
        identity: Arc::new(BotIdentity::new(
            crate::campaign::User(config.token.bot()),
            &username,
            config.hosts.clone(),
            config.rig,
        )),
        pacing: config.pacing,
        heart,
        chores: Chores::default(),
        counter: Counter::default(),
        bell: Notify::new(),
        campaigns: Arc::default(),
    });
    engine.chores.start(set_menus(Arc::clone(&engine.api)));
    engine.chores.start(profile::describe(Arc::clone(&engine.api)));
    config.window.open_on(&engine);
    let intake = Arc::new(Intake::new(Arc::clone(&engine), referee::schema()));
    if let (Some(door), Some(webhook)) = (door, &config.webhook) {
        door.open(Arc::clone(&intake));
        let IgnoredAny = engine.api.insist(&webhook.request()).await.map_err(Error::Webhook)?;
    }
    let mode = if config.webhook.is_some() { "webhook" } else { "polling" };
    let (bot, proxy) = (format!("https://t.me/{username}"), config.proxy.as_ref().map(tracing::field::display));
    tracing::info!(%bot, store = %config.store, mode, proxy, "started");
    Ok(intake)
}

async fn set_menus(api: Arc<Api>) {
    for (scope, language, commands) in referee::menus() {
        let request = SetMyCommands { commands, scope: Some(scope), language_code: language.map(str::to_owned) };
        if let Err(failure) = api.insist::<IgnoredAny, _>(&request).await {
            tracing::warn!(cause = %failure, "a command menu was refused");
        }
    }
}

/// Polls, delivers and fires deadlines whenever this process holds the lease.
async fn serve_terms(intake: &Arc<Intake>, lease: &Lease, webhook: Option<&Webhook>, stop: &CancellationToken) {
    let engine = &intake.engine;
    let mut last_ended = None;
    while let Some(term) = stop.run_until_cancelled(lease.next_term(last_ended)).await {
        tracing::info!("took the lease");
        engine.metrics.lease_held.set(1);
        let (backlog, drained) = (Arc::<Backlog>::default(), CancellationToken::new());
        let (mut sources, mut sender) = (JoinSet::new(), JoinSet::new());
        sender.spawn(delivery::deliver(Arc::clone(engine), term.clone(), webhook.is_some(), drained.clone()));
        let until_stop = |work| stop.clone().run_until_cancelled_owned(work).map(drop);
        sources.spawn(until_stop(alarm::ring(Arc::clone(engine), term.clone(), Arc::clone(&backlog)).boxed()));
        match webhook.cloned() {
            Some(webhook) => sources.spawn(until_stop(webhook::watch(Arc::clone(engine), webhook, backlog).boxed())),
            None => sources.spawn(polling::poll(Arc::clone(intake), term.clone(), backlog, stop.clone())),
        };
        // These end only on a stop or a panic. After a panic the next term starts them all afresh.
        let finish = async {
            while let Some(Ok(())) = sources.join_next().await {}
            drained.cancel();
            std::future::pending().await
        };
        tokio::select! {
            () = term.over() => tracing::warn!("lost the lease"),
            _ = sender.join_next() => {}
            () = finish => {}
        }
        tokio::join!(sources.shutdown(), sender.shutdown());
        engine.metrics.lease_held.set(0);
        last_ended = Some(Instant::now());
    }
}
