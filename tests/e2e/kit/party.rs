//! A rigged game that starts at a known hour, and people who read their prompts.

use std::ops::Deref;

use super::{Autoplayer, Gathering, Player, Table, asks, screen, telegram::Message};

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;
/// 10:00 in Moscow on 11 January, far enough ahead for the clock to jump to.
pub const MORNING: i64 = 4_103_334_000;

/// Derefs to its [`Table`]. The first player is the host, and players take the two sides in turn.
pub struct Party {
    table: Table,
    pub gathering: Gathering,
}

impl Deref for Party {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.table
    }
}

impl Table {
    pub async fn in_the_morning(rig: u64) -> Self {
        let table = Self::rigged(rig).await;
        table.pass(MORNING - table.now().await).await;
        table
    }
}

impl Party {
    pub async fn lobby(rig: u64, count: usize) -> Self {
        let table = Table::in_the_morning(rig).await;
        Self { gathering: Gathering::in_private(&table, count).await, table }
    }

    pub async fn begun(rig: u64, count: usize) -> Self {
        let party = Self::lobby(rig, count).await;
        party.gathering.begin().await;
        party
    }

    pub async fn begun_in_groups(rig: u64, count: usize) -> Self {
        let table = Table::in_the_morning(rig).await;
        let gathering = Gathering::in_groups(&table, count).await;
        gathering.begin().await;
        Self { table, gathering }
    }

    /// Begun by a host who does not play: the first of the `count`.
    pub async fn refereed(rig: u64, count: usize) -> Self {
        let party = Self::lobby(rig, count).await;
        party.host().say("/leave").await;
        party.gathering.begin().await;
        party
    }

    pub fn host(&self) -> &Player {
        &self.gathering.players[0]
    }

    /// The first few players.
    pub fn seats<const N: usize>(&self) -> [&Player; N] {
        std::array::from_fn(|index| &self.gathering.players[index])
    }

    /// Opens the panel, and taps these buttons in turn.
    pub async fn panel(&self, labels: &[&str]) {
        self.host().menu("/host", labels).await;
    }

    /// The first player who has an open prompt with these words.
    pub fn asked(&self, words: &str) -> Option<(&Player, Message)> {
        let mut players = self.gathering.players.iter();
        players.find_map(|player| Some((player, player.prompts().into_iter().find(|it| it.text.contains(words))?)))
    }

    /// Lets deadlines pass until the prompt is closed, and gives the time of the one that closed it.
    pub async fn outwait(&self, prompt: &Message) -> i64 {
        loop {
            let wake = self.next_wake().await.expect("a deadline");
            self.jump().await;
            if self.reread(prompt).keyboard.is_empty() {
                return wake;
            }
        }
    }
}

impl Table {
    /// The message as it is now.
    pub fn reread(&self, message: &Message) -> Message {
        self.telegram.read(|world| world.messages(message.chat).find(|now| now.id == message.id).cloned()).unwrap()
    }
}

impl Player {
    /// Those that wait for an answer, oldest first.
    pub fn prompts(&self) -> Vec<Message> {
        let is_prompt = |message: &&Message| message.text.starts_with('#') && asks(message);
        self.table.telegram.read(|world| world.messages(self.id).filter(is_prompt).cloned().collect())
    }

    pub fn prompt(&self) -> Message {
        self.prompts().into_iter().next().unwrap_or_else(|| panic!("no prompt:\n\n{}", self.tail(self.id)))
    }

    /// How many messages in the private chat hold these words now.
    pub fn times_read(&self, words: &str) -> usize {
        self.table.telegram.read(|world| world.messages(self.id).filter(|it| it.text.contains(words)).count())
    }

    /// Sends a command, and taps these buttons in turn. None may be turned down.
    pub async fn menu(&self, command: &str, labels: &[&str]) {
        self.say(command).await;
        for label in labels {
            assert_eq!(self.tap(label).await.text, "", "{label}");
        }
    }

    /// Taps through a prompt: the wishes in their order where it offers them, and otherwise the shortest way.
    pub async fn decide(&self, prompt: &Message, wishes: &[&str]) {
        let (mut prompt, mut player) = (self.table.reread(prompt), Autoplayer::new(self, 0));
        (player.wishes, player.wanders) = (wishes.iter().map(ToString::to_string).collect(), false);
        while asks(&prompt) {
            assert_eq!(player.press(&prompt).await.unwrap().text, "", "in {}", screen(&prompt));
            prompt = self.table.reread(&prompt);
        }
    }

    /// Answers prompts by the shortest way for as long as there are any, or up to one with these words.
    pub async fn play_up_to(&self, words: &str) {
        while let Some(prompt) = self.prompts().first().filter(|prompt| !prompt.text.contains(words)) {
            self.decide(prompt, &[]).await;
        }
    }
}

/// Asserts that the message names this deadline, by a clock so many minutes east of Greenwich.
pub fn assert_names(message: &Message, deadline: i64, east: i64) {
    let local = jiff::Timestamp::from_second(deadline + east * MINUTE).unwrap();
    let [clock, seconds, day] = ["%H:%M", ":%S ", ", %-d "].map(|format| local.strftime(format).to_string());
    let rest = message.text.split_once(&clock).map(|(_, rest)| rest);
    let named = rest.is_some_and(|rest| rest.starts_with(&seconds) || rest.contains(&day));
    assert!(named, "the deadline came at {local}, but it said:\n{}", message.text);
}
