//! Players who know nothing of the rules: they tap buttons in their private chats until the epilogue comes.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use futures::future::join_all;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{PATIENCE, Player, eventually, screen, telegram::Message};

/// How long to wait for another process's messages before looking again.
const LULL: Duration = Duration::from_millis(10);
/// After this many rounds without a question, players try whatever buttons they have.
const BOREDOM: usize = 50;
/// The chance of tapping a message that asks nothing, such as a sealed answer.
const CURIOSITY: f64 = 0.05;
/// Taps a player. Many times what a game takes, so only one that cannot end gets here.
const MOST_TAPS: usize = 2_000;
/// A question that has taken this many taps is a void copy, as a restore leaves, and must not keep players from boredom.
const DEAD_END: i32 = 40;
/// What ends a question. The longer a player has wandered in it, the more these attract.
const ONWARD: [&str; 6] = ["Готово", "Пропустить", "Подтверждаю", "Взять имя", "Оставить", "Опубликовать"];

pub struct RandomPlayers {
    hands: Vec<Hand>,
    dice: ChaCha8Rng,
    idle_rounds: usize,
    pub taps: usize,
}

struct Hand {
    player: Player,
    /// How often each message was tapped.
    wandered: HashMap<i32, i32>,
    /// The newest message that has had its chance of a curious tap.
    glanced: i32,
}

struct Choice {
    message: i32,
    data: String,
}

impl RandomPlayers {
    /// The seed fixes the players' whims. The game's own dice differ from run to run.
    pub fn new(players: &[Player], seed: u64) -> Self {
        let hand = |player: &Player| Hand { player: player.clone(), wandered: HashMap::new(), glanced: 0 };
        let dice = ChaCha8Rng::seed_from_u64(seed);
        Self { hands: players.iter().map(hand).collect(), dice, idle_rounds: 0, taps: 0 }
    }

    /// Plays to the epilogue, waits for everybody's two documents, and returns the record.
    pub async fn finish(&mut self) -> Vec<u8> {
        let players: Vec<Player> = self.hands.iter().map(|hand| hand.player.clone()).collect();
        self.play_until(|| players.iter().any(Player::has_epilogue)).await;
        let mut record = Vec::new();
        for player in &players {
            player.sees("#эпилог").await;
            assert!(!player.document(".html").await.is_empty());
            record = player.document(".json").await;
        }
        record
    }

    /// Taps, round after round, until the condition holds before a round.
    pub async fn play_until(&mut self, mut done: impl FnMut() -> bool) {
        let mut last_tap = Instant::now();
        while !done() {
            if self.round().await {
                last_tap = Instant::now();
            } else {
                tokio::time::sleep(LULL).await;
            }
            if last_tap.elapsed() > PATIENCE || self.taps > MOST_TAPS * self.hands.len() {
                let players: Vec<Player> = self.hands.iter().map(|hand| hand.player.clone()).collect();
                panic!("the game is stuck after {} taps. {}", self.taps, holdup(&players));
            }
        }
    }

    /// So many rounds in which somebody taps, or fewer if the game ends.
    pub async fn rounds(&mut self, count: usize) {
        let players: Vec<Player> = self.hands.iter().map(|hand| hand.player.clone()).collect();
        for _ in 0..count {
            let over = || players.iter().any(Player::has_epilogue);
            eventually("a button to tap", async || (over() || self.round().await).then_some(())).await;
        }
    }

    /// Each player may tap once, all at the same moment. False if nobody did.
    pub async fn round(&mut self) -> bool {
        let (dice, bored) = (&mut self.dice, self.idle_rounds >= BOREDOM);
        let chosen: Vec<_> =
            self.hands.iter_mut().filter_map(|hand| Some((hand.choose(dice, bored)?, &hand.player))).collect();
        self.taps += chosen.len();
        self.idle_rounds = if chosen.is_empty() { self.idle_rounds + 1 } else { 0 };
        join_all(chosen.iter().map(|(choice, player)| player.press(player.id, choice.message, &choice.data))).await;
        !chosen.is_empty()
    }
}

impl Hand {
    fn choose(&mut self, dice: &mut ChaCha8Rng, bored: bool) -> Option<Choice> {
        self.player.table.telegram.read(|world| {
            let tappable = |message: &&Message| message.buttons().any(|button| button.data().is_some());
            let offers = world.messages(self.player.id).filter(tappable);
            let (questions, others): (Vec<&Message>, Vec<&Message>) = offers.partition(|message| {
                asks(message) && self.wandered.get(&message.id).is_none_or(|&taps| taps < DEAD_END)
            });
            let unseen = others.last().filter(|message| message.id > self.glanced);
            self.glanced = unseen.map_or(self.glanced, |message| message.id);
            // A crash can leave an outdated copy of a question, so one that never ends is tried less and less.
            let freshness = |message: &&Message| 0.8_f64.powi(self.wandered.get(&message.id).map_or(0, |n| *n));
            let message = *unseen
                .filter(|_| dice.random_bool(CURIOSITY))
                .or_else(|| questions.choose_weighted(dice, freshness).ok())
                .or_else(|| others.choose(dice).filter(|_| bored))?;

            let wandered = self.wandered.entry(message.id).or_default();
            *wandered += 1;
            let buttons: Vec<_> =
                message.buttons().filter_map(|button| Some((&button.label, button.data()?))).collect();
            let pull = |(label, _): &(&String, &str)| match label {
                // An empty plan is refused, so its «Готово» ends nothing.
                _ if label.ends_with("в бой: 0") => 0.2,
                _ if ONWARD.iter().any(|word| label.starts_with(word)) => 3.0_f64.powi((*wandered).min(5) - 1),
                _ if label.starts_with('←') => 0.2,
                _ => 1.0,
            };
            let (_, data) = buttons.choose_weighted(dice, pull).ok()?;
            Some(Choice { message: message.id, data: (*data).to_owned() })
        })
    }
}

/// Whether the message is an open question: one that tells how long there is to answer, or wants confirming.
pub fn asks(message: &Message) -> bool {
    let timed =
        || ["Ответь до", "Срока нет", "Игра на паузе, часы стоят"].iter().any(|words| message.text.contains(words));
    let has = |label| message.buttons().any(|button| button.label == label);
    !message.keyboard.is_empty() && (timed() || has("Подтверждаю")) && !has("Показать вопрос")
}

/// What to look at when a game does not move: the open questions, the last toasts, and one player's screen.
pub(super) fn holdup(players: &[Player]) -> String {
    let tail = players[0].tail(players[0].id);
    players[0].table.telegram.read(|world| {
        let open = players.iter().flat_map(|player| world.messages(player.id)).filter(|message| asks(message));
        let open: Vec<_> = open.map(|message| format!("To {}: {}", message.chat, screen(message))).collect();
        let toasts = world.taps().iter().rev().filter_map(|tap| Some((tap.person, &tap.answer.as_ref()?.text)));
        let toasts: Vec<_> = toasts.filter(|(_, text)| !text.is_empty()).take(5).collect();
        format!("Toasts, newest first: {toasts:?}\n\n{}\n\nThe first player's chat ends:\n\n{tail}", open.join("\n\n"))
    })
}
