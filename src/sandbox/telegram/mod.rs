//! The local Bot API: a bot reaches it over HTTP, and people act in it through [`Person`].
//!
//! It refuses what Telegram refuses, in Telegram's words. Those were read from the Bot API's documentation and the
//! official server's source, and have not been compared with the live service.

mod autolink;
mod barrier;
mod call_log;
mod chat;
mod editing;
mod endpoint;
mod entity;
mod files;
mod flood;
mod group;
mod ids;
mod keyboard;
mod link;
mod marked;
mod markup;
mod members;
mod membership;
mod methods;
mod moderation;
mod params;
mod person;
mod profile;
mod queries;
mod refusal;
mod sending;
mod server;
#[cfg(test)]
mod tests;
mod tray;
mod trouble;
mod updates;
mod webhook;
mod wire;
mod world;
mod writing;

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use axum::serve::ListenerExt;
use rand::{RngExt, distr::Alphanumeric};
use tokio::{net::TcpListener, sync::watch};
use tokio_util::sync::{CancellationToken, DropGuard};

pub use self::{
    call_log::{Answer, Call, Refused, Tap, TapId},
    chat::{Author, Chat, Media, Message, Service},
    entity::{Entity, Style},
    group::{Group, Permissions, Rights, Standing},
    ids::{ChatId, FileId},
    keyboard::{Action, Button},
    link::Link,
    person::{Impossible, Person},
    tray::{ChatRequest, Tray, TrayButton},
    trouble::{Mishap, Trouble},
    world::{Command, World},
    writing::{Draft, Enclosure},
};

pub const BOT_ID: i64 = 7_000_000_001;
pub const BOT_USERNAME: &str = "chasha_sandbox_bot";

/// A running local Bot API with one bot. It stops when the last clone, and the last [`Person`], is dropped.
#[derive(Clone)]
pub struct Telegram {
    shared: Arc<Shared>,
    address: SocketAddr,
    _running: Arc<DropGuard>,
}

struct Shared {
    token: String,
    world: Mutex<World>,
}

impl Shared {
    fn world(&self) -> MutexGuard<'_, World> {
        // A test's failed assertion inside `read` must not hide behind a second panic.
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Telegram {
    /// Listens on a free loopback port, with a new random token.
    pub async fn start() -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let address = listener.local_addr()?;
        let secret: String = rand::rng().sample_iter(Alphanumeric).take(35).map(char::from).collect();
        let shared = Arc::new(Shared { token: format!("{BOT_ID}:{secret}"), world: Mutex::default() });
        let stop = CancellationToken::new();

        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let serve = axum::serve(listener, server::routes(shared.clone())).into_future();
        tokio::spawn(stop.clone().run_until_cancelled_owned(serve));
        tokio::spawn(stop.clone().run_until_cancelled_owned(webhook::deliver(shared.clone())));
        Ok(Self { shared, address, _running: Arc::new(stop.drop_guard()) })
    }

    /// The value for `TELOXIDE_API_URL`.
    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// The value for `TELOXIDE_TOKEN`.
    pub fn token(&self) -> &str {
        &self.shared.token
    }

    /// A new account that has never written to the bot.
    pub fn sign_up(&self, name: &str) -> Person {
        Person::new(self.clone(), self.shared.world().sign_up(name))
    }

    pub fn person(&self, id: ChatId) -> Option<Person> {
        self.read(|world| world.people().any(|chat| chat.id == id)).then(|| Person::new(self.clone(), id))
    }

    /// Looks at everything. Every call to the API waits meanwhile, so keep it short.
    pub fn read<T>(&self, look: impl FnOnce(&World) -> T) -> T {
        look(&self.shared.world())
    }

    /// Looks again after every change, until there is something to return.
    pub async fn until<T>(&self, look: impl FnMut(&World) -> Option<T>) -> T {
        self.watch(self.read(World::changes), look).await
    }

    /// Like [`Self::until`], but woken only by one chat and its owner's toasts: cheap with thousands waiting.
    pub async fn until_in<T>(&self, chat: ChatId, look: impl FnMut(&World) -> Option<T>) -> T {
        self.watch(self.read(|world| world.chat(chat).map_or_else(|| world.changes(), Chat::changes)), look).await
    }

    async fn watch<T>(&self, mut changes: watch::Receiver<()>, mut look: impl FnMut(&World) -> Option<T>) -> T {
        loop {
            if let Some(found) = self.read(&mut look) {
                return found;
            }
            changes.changed().await.expect("the world outlives its handles");
        }
    }

    /// Moves Telegram's clock forward: messages are dated by it, and waiting updates expire by it.
    pub fn pass_time(&self, length: Duration) {
        self.shared.world().pass_time(length);
    }

    /// Off at the start.
    pub fn enforce_flood_limits(&self, on: bool) {
        self.shared.world().flood = on.then(Default::default);
    }

    /// On at the start. Off, the bot hears everything in a group even when it is no admin.
    pub fn set_privacy_mode(&self, on: bool) {
        self.shared.world().hears_everything = !on;
    }

    /// Acts as a self-hosted server in `--local` mode, with this absolute folder as its `--dir`: `getFile` gives a path
    /// on the disk, which has the token in it, and nothing can be downloaded.
    pub fn serve_files_from(&self, folder: impl AsRef<Path>) {
        self.shared.world().files.folder = Some(folder.as_ref().join(self.token()).join("files"));
    }

    /// Spoils the calls that the trouble names, until it runs out or [`Self::calm`] is called.
    pub fn disturb(&self, trouble: Trouble) {
        let mut world = self.shared.world();
        world.troubles.push(trouble);
        world.updates.stir();
    }

    pub fn calm(&self) {
        let mut world = self.shared.world();
        world.troubles.clear();
        world.updates.stir();
    }

    /// Numbers later updates from `first`, as Telegram does after a quiet week.
    pub fn restart_update_ids(&self, first: u32) {
        self.shared.world().updates.restart_ids(first);
    }

    /// Queues an update of any kind and shape, whatever `allowed_updates` says.
    pub fn inject_update(&self, kind: &str, payload: &serde_json::Value) {
        let mut world = self.shared.world();
        let now = world.now();
        world.updates.force(kind, 0, payload, now);
    }

    /// Stands in for a load balancer: webhook calls go to these addresses in turn, over plain HTTP, whatever host the
    /// webhook names. Each update is posted `copies` times at once, and one success confirms it.
    pub fn balance_webhook(&self, replicas: &[SocketAddr], copies: usize) {
        self.shared.world().balancer = endpoint::Balancer::new(replicas, copies);
    }
}
