//! The real bot in this process, on a throwaway store and a clock that can jump, talking to a local Bot API.

use std::{io, time::Duration};

use tempfile::TempDir;
use tokio::task::JoinHandle;
use tokio_util::sync::{CancellationToken, DropGuard};

use super::telegram::{ChatId, Telegram};
use crate::{
    bot::{self, Config, Probe},
    campaign::{Keeping, Time, User},
    engine::Clock,
    store::Location,
};

/// The bot gives no signal when it falls idle, so it is asked this often.
const GLANCE: Duration = Duration::from_millis(2);

/// Reads no setting, so no real token or store can reach it.
pub struct Stage {
    pub telegram: Telegram,
    clock: Clock,
    rig: Option<u64>,
    keeping: Keeping,
    running: Option<Running>,
    folder: TempDir,
}

struct Running {
    probe: Probe,
    task: JoinHandle<Result<(), bot::Error>>,
    stop: DropGuard,
}

impl Stage {
    pub async fn open() -> io::Result<Self> {
        Self::with(None, Keeping::default()).await
    }

    /// The same acts in the same order give the same names and dice.
    pub async fn rigged(rig: u64) -> io::Result<Self> {
        Self::with(Some(rig), Keeping::default()).await
    }

    pub(crate) async fn with(rig: Option<u64>, keeping: Keeping) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("chasha-sandbox-").tempdir()?;
        let mut stage =
            Self { telegram: Telegram::start().await?, clock: Clock::default(), rig, keeping, running: None, folder };
        stage.start_bot().await?;
        Ok(stage)
    }

    /// Starts the bot on the same store, and returns once it polls. A running one is stopped first.
    pub async fn start_bot(&mut self) -> io::Result<()> {
        self.stop_bot().await?;
        let token = self.telegram.token().parse().map_err(io::Error::other)?;
        let api = self.telegram.url().parse().map_err(io::Error::other)?;
        let store = Location::Folder(self.folder.path().to_owned());
        let (rig, keeping, clock) = (self.rig, self.keeping, self.clock.clone());
        let config = Config { pacing: false, rig, keeping, clock, ..Config::new(token, api, store) };
        // A bot started again must not draw the ids that it drew before.
        self.rig = self.rig.map(|rig| rig.wrapping_add(1 << 32));
        let (probe, stop) = (config.probe.clone(), CancellationToken::new());
        let polls = self.telegram.read(|world| world.polls());
        let mut task = tokio::spawn(bot::run(config, stop.clone()));
        let stop = stop.drop_guard();
        tokio::select! {
            () = self.telegram.until(|world| (world.polls() > polls).then_some(())) => {}
            ended = &mut task => return Err(io::Error::other(format!("the bot stopped at once: {ended:?}"))),
        }
        self.running = Some(Running { probe, task, stop });
        Ok(())
    }

    /// Starts the bot again, with this value of `CHASHA_KEEP_DAYS`.
    pub async fn restart_keeping(&mut self, days: &str) -> io::Result<()> {
        self.keeping = days.parse().map_err(io::Error::other)?;
        self.start_bot().await
    }

    /// Time passed from now until [`Self::start_bot`] is downtime.
    pub async fn stop_bot(&mut self) -> io::Result<()> {
        let Some(Running { task, stop, .. }) = self.running.take() else { return Ok(()) };
        drop(stop);
        task.await?.map_err(io::Error::other)
    }

    /// Stops the bot for good, for a caller that shares the stage.
    pub(super) async fn close(&self) {
        let Some(running) = &self.running else { return };
        running.stop.token().cancel();
        while !running.task.is_finished() {
            tokio::time::sleep(GLANCE).await;
        }
    }

    /// Returns once every update is handled, every letter sent and nothing is due; at once if the bot is stopped.
    pub async fn settle(&self) {
        let Some(running) = &self.running else { return };
        loop {
            let seen = self.telegram.until(|world| (world.unconfirmed() == 0).then(|| world.revision())).await;
            // The bot's own calls can bring it updates, so idleness counts only if nothing moved meanwhile.
            if running.probe.is_idle().await && self.telegram.read(|world| world.revision() == seen) {
                return;
            }
            tokio::time::sleep(GLANCE).await;
        }
    }

    /// Whether any game waits for a decision of this person's.
    pub async fn awaits(&self, person: ChatId) -> bool {
        !self.awaited(person).await.is_empty()
    }

    async fn awaited(&self, person: ChatId) -> Vec<Option<Time>> {
        let Some(running) = &self.running else { return Vec::new() };
        running.probe.awaited(User(person.unsigned_abs())).await
    }

    /// The nearest deadline, reminders aside. Where no clock runs, as in a pause, it is the next wake.
    pub(super) async fn next_deadline(&self) -> Option<i64> {
        let mut deadlines = Vec::new();
        for person in self.telegram.read(|world| world.people().map(|chat| chat.id).collect::<Vec<_>>()) {
            deadlines.extend(self.awaited(person).await.into_iter().flatten());
        }
        match deadlines.into_iter().min() {
            Some(deadline) => Some(deadline.0),
            None => self.next_wake().await,
        }
    }

    /// The embedded store's, as `CHASHA_DATA` would name it.
    pub fn folder(&self) -> &std::path::Path {
        self.folder.path()
    }

    /// Game time, in seconds since the Unix epoch.
    pub fn now(&self) -> i64 {
        self.clock.now().0
    }

    /// When the bot next means to wake a running game: for a deadline, or for the reminder before one.
    pub async fn next_wake(&self) -> Option<i64> {
        Some(self.running.as_ref()?.probe.next_deadline().await?.0)
    }

    /// Moves the bot's clock and Telegram's forward together.
    pub fn jump_to(&self, time: i64) {
        self.telegram.pass_time(Duration::from_secs(u64::try_from(time - self.now()).unwrap_or(0)));
        self.clock.jump_to(Time(time));
    }

    /// Jumps to the next wake and lets it happen. False if there is none.
    pub async fn jump(&self) -> bool {
        self.settle().await;
        let Some(time) = self.next_wake().await else { return false };
        self.jump_to(time);
        self.settle().await;
        true
    }
}
