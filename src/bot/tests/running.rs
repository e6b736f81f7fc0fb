//! A running bot whose messages the test writes into the store itself.

use std::{sync::Arc, time::Duration};

use tempfile::TempDir;
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::{
    bot::{self, Config, Probe},
    engine::{Clock, Outgoing, samples::campaign},
    sandbox::telegram::{Author, BOT_ID, Person, Telegram},
    store::{self, Change, Commit, Key, Location, Store},
};

pub(super) struct RunningBot {
    pub(super) telegram: Telegram,
    pub(super) clock: Clock,
    pub(super) store: Arc<dyn Store>,
    pub(super) probe: Probe,
    _running: (DropGuard, TempDir),
}

impl RunningBot {
    pub(super) async fn open() -> Self {
        let (telegram, folder) = (Telegram::start().await.unwrap(), TempDir::new().unwrap());
        let location = Location::Folder(folder.path().to_owned());
        let store = location.open(BOT_ID.unsigned_abs()).await.unwrap();
        // Notes are kept only beside a campaign; what it holds is nothing to them.
        let changes = vec![Change::Put(Key::Campaign(campaign()).path(), Vec::new())];
        store.commit(&Commit { changes, ..Commit::default() }).await.unwrap();
        let (token, api) = (telegram.token().parse().unwrap(), telegram.url().parse().unwrap());
        let config = Config { pacing: false, ..Config::new(token, api, location) };
        let (probe, clock, stop) = (config.probe.clone(), config.clock.clone(), CancellationToken::new());
        tokio::spawn(bot::run(config, stop.clone()));
        Self { telegram, clock, store, probe, _running: (stop.drop_guard(), folder) }
    }

    pub(super) async fn person(&self) -> Person {
        let person = self.telegram.sign_up("Анна");
        person.say("/help").unwrap();
        self.settle().await;
        person
    }

    pub(super) async fn post(&self, messages: impl IntoIterator<Item = Vec<u8>>) {
        self.store.commit(&Commit { messages: messages.into_iter().collect(), ..Commit::default() }).await.unwrap();
    }

    pub(super) async fn send(&self, messages: &[Outgoing]) {
        self.post(messages.iter().map(store::encode)).await;
        self.settle().await;
    }

    pub(super) async fn settle(&self) {
        self.until(async || self.telegram.read(|world| world.unconfirmed() == 0) && self.probe.is_idle().await).await;
    }

    pub(super) async fn until(&self, holds: impl AsyncFn() -> bool) {
        let wait = async {
            while !holds().await {
                tokio::time::sleep(Duration::from_millis(5)).await;
            }
        };
        tokio::time::timeout(Duration::from_secs(60), wait).await.expect("the bot gets there");
    }

    /// The test's own messages in a chat, which all begin with `#`.
    pub(super) fn messages(&self, chat: i64) -> Vec<(i32, String)> {
        self.telegram.read(|world| {
            let ours = world.messages(chat).filter(|it| it.author == Author::Bot && it.text.starts_with('#'));
            ours.map(|message| (message.id, message.text.clone())).collect()
        })
    }

    pub(super) fn with_buttons(&self, chat: i64) -> Vec<String> {
        self.telegram.read(|world| {
            let live = world.messages(chat).filter(|it| it.text.starts_with('#') && !it.keyboard.is_empty());
            live.map(|message| message.text.clone()).collect()
        })
    }

    pub(super) fn texts(&self, chat: i64) -> Vec<String> {
        self.messages(chat).into_iter().map(|(_, text)| text).collect()
    }
}
