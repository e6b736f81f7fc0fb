//! A local Telegram with a bot in it: in this process, with a clock that jumps, or as the real binary.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use chasha::sandbox::Stage;
use tokio::sync::RwLock;

use super::{
    Binary, Launch, PATIENCE, Player, Store,
    telegram::{BOT_ID, Telegram},
    within,
};

const NAMES: [&str; 8] = ["Анна", "Борис", "Вера", "Глеб", "Дарья", "Егор", "Жанна", "Захар"];
/// Many times what the longest test takes. It bounds every loop that acts or lets time pass in process.
const MOST_ACTS: usize = 20_000;

#[derive(Clone)]
pub struct Table {
    pub telegram: Telegram,
    stage: Option<Arc<RwLock<Stage>>>,
    acts: Arc<AtomicUsize>,
    /// The embedded store of a seeded binary.
    database: Option<PathBuf>,
}

impl Table {
    /// The bot of `chasha sandbox`. Every verb of its players returns only once the bot has done all it will do.
    pub async fn in_process() -> Self {
        Self::on(within("the bot to start", Stage::open()).await.unwrap())
    }

    /// The same, with names and dice that follow from `rig`.
    pub async fn rigged(rig: u64) -> Self {
        Self::on(within("the bot to start", Stage::rigged(rig)).await.unwrap())
    }

    fn on(stage: Stage) -> Self {
        Self {
            telegram: stage.telegram.clone(),
            stage: Some(Arc::new(RwLock::new(stage))),
            acts: Arc::default(),
            database: None,
        }
    }

    /// The real binary, which runs while the second value lives.
    pub async fn with_binary(store: Store) -> (Self, Binary) {
        let table = Self::empty().await;
        let binary = Binary::start(Launch::new(&table.telegram), store).await;
        (table, binary)
    }

    /// The same, with ids, names and dice that follow from the seed. A restarted bot would draw the same ids again.
    pub async fn with_seeded_binary(store: Store, seed: u64) -> (Self, Binary) {
        let table = Self::empty().await;
        let launch = Launch::new(&table.telegram).with("CHASHA_TEST_SEED", &seed.to_string());
        let database = (store == Store::Embedded).then(|| launch.folder().join(format!("data/{BOT_ID}.sqlite")));
        (Self { database, ..table }, Binary::start(launch, store).await)
    }

    /// No bot yet: start one with [`super::Launch`].
    pub async fn empty() -> Self {
        Self { telegram: Telegram::start().await.unwrap(), stage: None, acts: Arc::default(), database: None }
    }

    pub fn player(&self, name: &str) -> Player {
        Player::new(self.clone(), self.telegram.sign_up(name))
    }

    pub fn players(&self, count: usize) -> Vec<Player> {
        let name = |index: usize| match index / NAMES.len() {
            0 => NAMES[index].to_owned(),
            round => format!("{} {}", NAMES[index % NAMES.len()], round + 1),
        };
        (0..count).map(|index| self.player(&name(index))).collect()
    }

    /// Waits until every update is handled and, in process, until every message is sent. Another process's outbox
    /// cannot be seen from here, so there wait for the message itself.
    pub async fn settle(&self) {
        within("the bot to settle", async {
            match &self.stage {
                Some(_) => self.act().read().await.settle().await,
                None => self.telegram.until(|world| (world.unconfirmed() == 0).then_some(())).await,
            }
        })
        .await;
    }

    /// Settles, and waits until a seeded binary has sent all but its boards, which it holds back and no player reads.
    pub(super) async fn fall_silent(&self) {
        self.settle().await;
        let Some(database) = &self.database else { return };
        let database = rusqlite::Connection::open(database).unwrap();
        let busy = r#"SELECT EXISTS (SELECT 1 FROM outbox WHERE CAST(bytes AS TEXT) NOT LIKE '%"content":"board"%')"#;
        within("an empty outbox", async move {
            while database.query_row(busy, [], |row| row.get(0)).unwrap() {
                tokio::time::sleep(Duration::from_millis(2)).await;
            }
        })
        .await;
    }

    fn act(&self) -> &RwLock<Stage> {
        assert!(self.acts.fetch_add(1, Ordering::Relaxed) < MOST_ACTS, "the test goes in circles");
        self.stage()
    }

    fn stage(&self) -> &RwLock<Stage> {
        self.stage.as_ref().expect("only the bot in this process has a clock to move")
    }

    /// Game time, in seconds since the Unix epoch.
    pub async fn now(&self) -> i64 {
        self.stage().read().await.now()
    }

    /// The time of the next deadline or reminder.
    pub async fn next_wake(&self) -> Option<i64> {
        self.stage().read().await.next_wake().await
    }

    /// Lets the next deadline or reminder happen. False if there is none.
    pub async fn jump(&self) -> bool {
        within("a deadline to pass", self.act().read().await.jump()).await
    }

    /// Lets time pass, with every deadline on the way at its own moment. While the bot is stopped this is downtime.
    pub async fn pass(&self, seconds: i64) {
        let end = self.now().await + seconds;
        self.settle().await;
        while self.next_wake().await.is_some_and(|wake| wake <= end) {
            self.jump().await;
        }
        self.stage().read().await.jump_to(end);
        self.settle().await;
    }

    pub async fn stop_bot(&self) {
        within("the bot to stop", self.stage().write().await.stop_bot()).await.unwrap();
    }

    /// On the same store.
    pub async fn start_bot(&self) {
        within("the bot to start", self.stage().write().await.start_bot()).await.unwrap();
        self.settle().await;
    }

    /// As an operator does who has changed `CHASHA_KEEP_DAYS`.
    pub async fn restart_keeping(&self, days: &str) {
        within("the bot to start", self.stage().write().await.restart_keeping(days)).await.unwrap();
        self.settle().await;
    }

    /// All that the store holds, as `chasha backup` writes it.
    pub async fn backup(&self) -> String {
        let folder = self.stage().read().await.folder().to_str().unwrap().to_owned();
        let output =
            Launch::new(&self.telegram).with("CHASHA_DATA", &folder).command(&["backup", "-"]).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// The chat as its members read it: every message, with its buttons.
    pub fn transcript(&self, chat: i64) -> String {
        let screens = self.telegram.read(|world| world.messages(chat).map(super::player::screen).collect::<Vec<_>>());
        screens.join("\n\n")
    }
}

/// No call was refused, and every tap is answered.
pub async fn assert_clean(telegram: &Telegram) {
    let answered = telegram.until(|world| world.unanswered_taps().next().is_none().then_some(()));
    if tokio::time::timeout(PATIENCE, answered).await.is_err() {
        panic!("unanswered taps: {:?}", telegram.read(|world| world.unanswered_taps().cloned().collect::<Vec<_>>()));
    }
    assert_eq!(telegram.read(|world| world.refused().to_vec()), []);
}
