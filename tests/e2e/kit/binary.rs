//! The real `chasha` binary, pointed at a local Bot API and a store of the test's own.

use std::{
    collections::BTreeMap,
    env, fs,
    path::Path,
    process::{Command, Output},
    sync::Arc,
};

use tempfile::TempDir;

use super::{Process, Redis, eventually, telegram::Telegram};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    Embedded,
    Redis,
}

/// The settings of a `chasha` process. Nothing else of this process's environment reaches it.
#[derive(Clone)]
pub struct Launch {
    telegram: Telegram,
    settings: BTreeMap<String, String>,
    folder: Arc<TempDir>,
}

impl Launch {
    /// Polling, unpaced, on an embedded store that all clones of this share.
    pub fn new(telegram: &Telegram) -> Self {
        let folder = Arc::new(TempDir::new().unwrap());
        Self { telegram: telegram.clone(), settings: BTreeMap::new(), folder: folder.clone() }
            .with("TELOXIDE_TOKEN", telegram.token())
            .with("TELOXIDE_API_URL", &telegram.url())
            .with("CHASHA_DATA", folder.path().join("data").to_str().unwrap())
            .with("CHASHA_PACING", "off")
    }

    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.settings.insert(name.to_owned(), value.to_owned());
        self
    }

    pub fn without(mut self, name: &str) -> Self {
        self.settings.remove(name);
        self
    }

    /// The working directory: empty but for the embedded store, in `data`.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(program());
        command.args(arguments).env_clear().envs(&self.settings).current_dir(self.folder());
        command
    }

    /// Starts `chasha run` and returns at once.
    pub fn spawn(&self) -> Process {
        Process::spawn(&mut self.command(&["run"]))
    }

    /// Starts `chasha run` and waits until it polls, or until a webhook is set.
    pub async fn start(&self) -> Process {
        let polls = self.telegram.read(|world| world.polls());
        let mut process = self.spawn();
        eventually("the bot to start", async || {
            assert!(!process.has_ended(), "the bot ended at once");
            self.telegram.read(|world| world.polls() > polls || world.webhook_url().is_some()).then_some(())
        })
        .await;
        process
    }
}

/// The binary that cargo built, or the one that `CHASHA_TEST_BINARY` names, such as an installed one.
pub fn program() -> std::ffi::OsString {
    env::var_os("CHASHA_TEST_BINARY").unwrap_or_else(|| env!("CARGO_BIN_EXE_chasha").into())
}

/// A running bot and its store.
pub struct Binary {
    pub process: Process,
    pub launch: Launch,
    pub redis: Option<Redis>,
}

impl Binary {
    pub async fn start(mut launch: Launch, store: Store) -> Self {
        let redis = if store == Store::Redis { Some(Redis::start().await) } else { None };
        if let Some(redis) = &redis {
            launch = launch.with("REDIS_URL", &redis.url());
        }
        Self { process: launch.start().await, launch, redis }
    }
}

/// Runs `chasha verify` on these bytes.
pub fn verify(record: &[u8]) -> Output {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("record.json"), record).unwrap();
    Command::new(program()).args(["verify", "record.json"]).env_clear().current_dir(&folder).output().unwrap()
}

pub fn assert_verifies(record: &[u8]) {
    let output = verify(record);
    assert!(output.status.success(), "the record does not verify: {}", String::from_utf8_lossy(&output.stderr));
}
