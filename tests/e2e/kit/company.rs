//! An [`Autoplayer`] in every seat of a game. No deadline passes for them, so a game that ends has missed no prompt.

use std::time::{Duration, Instant};

use rand::seq::IteratorRandom;

use super::{
    Autoplayer, Gathering, PATIENCE, Player, Writes, assert_verifies, eventually,
    reading::is_unfinished,
    screen,
    telegram::{ChatId, Message, World},
    within,
};

const GLANCE: Duration = Duration::from_millis(5);
/// After so long without a question, stubborn players try whatever buttons they have.
const BOREDOM: Duration = Duration::from_millis(500);
/// Acts a player. Many times what a game takes, so only one that cannot end gets here.
const MOST_ACTS: usize = 1_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// All act at once, and wait for no answer.
    Hasty,
    /// Each waits for the answer to the one before, and each round for the bot's last message: the same game every time.
    InTurn,
    /// The same, but they try again when nothing comes: for a store that may forget what it has confirmed.
    Stubborn,
}

pub struct Company {
    pub seats: Vec<Autoplayer>,
    manner: Manner,
    /// How long they read a screen. A paced bot drops a tap that comes too soon after the last.
    pub pace: Duration,
    pub acts: usize,
    last_act: Instant,
    common: Option<ChatId>,
}

impl Company {
    pub fn new(players: &[Player], seed: u64, manner: Manner) -> Self {
        let seats = players.iter().map(|player| Autoplayer::new(player, seed)).collect();
        Self { seats, manner, pace: Duration::ZERO, acts: 0, last_act: Instant::now(), common: None }
    }

    /// Begins the game, for players who write their posts.
    pub async fn begin(gathering: &Gathering, seed: u64, manner: Manner) -> Self {
        gathering.begin().await;
        let mut company = Self { common: Some(gathering.common), ..Self::new(&gathering.players, seed, manner) };
        company.seats.iter_mut().for_each(|seat| seat.writes = Writes::Posts);
        company
    }

    /// Deals these to the players in turn.
    pub fn wish(&mut self, wishes: &[&[&str]]) {
        for (seat, wishes) in self.seats.iter_mut().zip(wishes.iter().cycle()) {
            seat.wishes = wishes.iter().map(ToString::to_string).collect();
        }
    }

    fn host(&self) -> &Player {
        &self.seats[0].player
    }

    pub fn is_over(&self) -> bool {
        self.host().has_epilogue()
    }

    /// Everybody acts once on whatever is new.
    pub async fn round(&mut self) {
        let (table, waits) = (self.host().table.clone(), self.manner != Manner::Hasty);
        if waits {
            table.fall_silent().await;
        }
        let bored = self.manner == Manner::Stubborn && self.last_act.elapsed() > BOREDOM;
        let look = |seat: &mut Autoplayer, world: &World| {
            let question = seat.question(world).or_else(|| waits.then(|| seat.curiosity(world))?);
            let tappable = world.messages(seat.player.id).filter(|it| !it.keyboard.is_empty());
            question.or_else(|| bored.then(|| tappable.choose(&mut seat.dice).cloned())?)
        };
        let screens: Vec<Option<Message>> =
            table.telegram.read(|world| self.seats.iter_mut().map(|seat| look(seat, world)).collect());
        let idle = screens.iter().all(Option::is_none);
        if !idle && !self.pace.is_zero() {
            tokio::time::sleep(self.pace).await;
        }
        for (seat, message) in self.seats.iter_mut().zip(screens).filter_map(|(seat, it)| Some((seat, it?))) {
            (self.acts, self.last_act) = (self.acts + 1, Instant::now());
            match seat.act(&message) {
                Some(tap) if waits => drop(within("a tap's answer", seat.player.answer(tap)).await),
                None if waits => table.settle().await,
                _ => {}
            }
        }
        assert!(self.acts < MOST_ACTS * self.seats.len(), "the game does not end. {}", self.holdup());
        if idle || !waits {
            // Looking over a large table takes a while, and the bot needs the processor more.
            tokio::time::sleep(GLANCE * (1 + self.seats.len() as u32 / 10)).await;
        }
    }

    /// Plays until the condition holds or the game is over. A bot that sends nothing is stuck.
    pub async fn play_until(&mut self, done: impl Fn(&Self) -> bool) {
        let telegram = self.host().table.telegram.clone();
        let sent = || telegram.read(|world| world.calls().iter().filter(|call| call.chat.is_some()).count());
        let (mut count, mut counted) = (sent(), Instant::now());
        while !done(self) && !self.is_over() {
            self.round().await;
            if counted.elapsed() > PATIENCE {
                let moves = sent() > count && self.last_act.elapsed() < 5 * PATIENCE;
                assert!(moves, "the game is stuck. {}", self.holdup());
                (count, counted) = (sent(), Instant::now());
            }
        }
    }

    /// So many more acts, or fewer if the game ends.
    pub async fn play(&mut self, acts: usize) {
        let goal = self.acts.saturating_add(acts);
        self.play_until(|company| company.acts >= goal).await;
    }

    /// Plays to the end, checks the record and the chronicle, and returns the record.
    pub async fn finish(&mut self) -> Vec<u8> {
        self.play_until(|_| false).await;
        let host = self.host();
        let record = host.document(".json").await;
        assert_verifies(&record);
        for Autoplayer { player, .. } in &self.seats {
            player.sees("#эпилог").await;
            assert!(!player.document(".html").await.is_empty());
            assert_eq!(player.document(".json").await, record);
        }
        let Some(common) = self.common else { return record };
        // Every die follows from the record's seed, and that is the one promised before the first fault.
        let json: serde_json::Value = serde_json::from_slice(&record).unwrap();
        // Under flood limits a group's news waits for everybody's prompts.
        let before_the_war = eventually("the war in the common chat", async || {
            Some(host.table.transcript(common).split_once("#война")?.0.to_owned())
        })
        .await;
        assert!(before_the_war.contains(json["seed_hash"].as_str().unwrap()), "{before_the_war}");

        let chronicle = String::from_utf8(host.document(".html").await).unwrap();
        let posts: Vec<_> = self.seats.iter().flat_map(Autoplayer::posts).collect();
        assert!(!posts.is_empty() || !matches!(self.seats[0].writes, Writes::Posts));
        for post in posts {
            assert_eq!(chronicle.matches(&post).count(), 1, "{post} was typed once");
        }
        record
    }

    /// What to look at when a game does not move: the open questions, the last toasts, and one player's screen.
    fn holdup(&self) -> String {
        let tail = self.host().tail(self.host().id);
        self.host().table.telegram.read(|world| {
            let open = self.seats.iter().flat_map(|seat| world.messages(seat.player.id)).filter(|it| is_unfinished(it));
            let open: String = open.map(|message| format!("To {}: {}\n\n", message.chat, screen(message))).collect();
            let toasts = world.taps().iter().rev().filter_map(|tap| Some((tap.person, &tap.answer.as_ref()?.text)));
            let toasts: Vec<_> = toasts.filter(|(_, text)| !text.is_empty()).take(5).collect();
            format!("Toasts, newest first: {toasts:?}\n\n{open}The first player's chat ends:\n\n{tail}")
        })
    }
}
