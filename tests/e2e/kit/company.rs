//! Players who never repeat themselves: each acts once on each state of a prompt, and waits for no answer.
//!
//! No deadline passes for them. So if the bot loses one tap, one text or one prompt, their game never ends.

use std::{
    collections::{HashMap, HashSet},
    mem,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    Gathering, PATIENCE, Pen, assert_verifies, eventually,
    random::holdup,
    telegram::{Message, Person},
};

/// Buttons that lead on.
const ONWARD: [&str; 4] = ["Готово", "Пропустить", "Подтверждаю", "Опубликовать"];
/// Buttons that lead back or aside, or that a poor character is refused.
const ASIDE: [&str; 9] =
    ["←", "✓", "Подарить", "Близкие люди", "Разорвать", "Другое имя", "Поговорить", "Покупаю", "Забочусь"];
const GLANCE: Duration = Duration::from_millis(5);

pub struct Company {
    gathering: Gathering,
    dice: ChaCha8Rng,
    /// By chat and message: the revision that was acted on.
    acted: HashMap<(i64, i32), u64>,
    /// Each is one player's whole post for one part.
    posts: HashSet<String>,
    /// Labels that the players, in turn, tap whenever they are offered: each once on a message.
    pub script: &'static [&'static [&'static str]],
    followed: HashSet<(i64, i32, &'static str)>,
    /// Writes the stories and the posts and sends the portraits, in place of one plain line a post.
    pub pen: Option<Pen>,
    /// How long a player looks at each state of a prompt before acting on it.
    pub reading: Duration,
    seen: HashMap<(i64, i32, u64), Instant>,
    pub acts: usize,
}

impl Company {
    pub async fn begin(gathering: Gathering, seed: u64) -> Self {
        gathering.begin().await;
        Self {
            gathering,
            dice: ChaCha8Rng::seed_from_u64(seed),
            acted: HashMap::new(),
            posts: HashSet::new(),
            script: &[],
            followed: HashSet::new(),
            pen: None,
            reading: Duration::ZERO,
            seen: HashMap::new(),
            acts: 0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.gathering.players[0].has_epilogue()
    }

    /// Everybody acts on whatever is new, and then a moment passes.
    pub async fn glance(&mut self) {
        for (place, player) in self.gathering.players.clone().into_iter().enumerate() {
            let is_new = |prompt: &&Message| {
                let open = !prompt.keyboard.is_empty() && prompt.text.contains("Ответь до");
                open && self.acted.get(&(prompt.chat, prompt.id)) != Some(&prompt.revision)
            };
            let prompt = player.table.telegram.read(|world| world.messages(player.id).find(is_new).cloned());
            if let Some(prompt) = prompt
                && self.seen.entry((prompt.chat, prompt.id, prompt.revision)).or_insert_with(Instant::now).elapsed()
                    >= self.reading
            {
                let wishes = self.script.iter().cycle().nth(place).copied().unwrap_or_default();
                self.act(&player, &prompt, wishes);
            }
        }
        // Looking over a large table takes a while, and the bot needs the processor more.
        tokio::time::sleep(GLANCE * (1 + self.gathering.players.len() as u32 / 5)).await;
    }

    /// Plays until there have been this many more acts, or the game is over. A bot that sends nothing is stuck.
    pub async fn play(&mut self, acts: usize) {
        let goal = self.acts.saturating_add(acts);
        let telegram = self.gathering.players[0].table.telegram.clone();
        let sent = || telegram.read(|world| world.calls().iter().filter(|call| call.chat.is_some()).count());
        let mut last = (sent(), Instant::now());
        while self.acts < goal && !self.is_over() {
            self.glance().await;
            if last.1.elapsed() > PATIENCE && mem::replace(&mut last, (sent(), Instant::now())).0 == last.0 {
                panic!("the game is stuck. {}", holdup(&self.gathering.players));
            }
        }
    }

    /// Plays to the end, and checks the record and the chronicle.
    pub async fn finish(&mut self) {
        self.play(usize::MAX).await;
        let host = &self.gathering.players[0];
        let record = host.document(".json").await;
        assert_verifies(&record);
        for player in &self.gathering.players {
            assert_eq!(player.document(".json").await, record);
        }
        // Every die follows from the record's seed, and that is the one promised before the first fault.
        let json: serde_json::Value = serde_json::from_slice(&record).unwrap();
        // Under flood limits a group's news waits for everybody's prompts.
        let before_the_war = eventually("the war in the common chat", async || {
            Some(host.table.transcript(self.gathering.common).split_once("#война")?.0.to_owned())
        })
        .await;
        assert!(before_the_war.contains(json["seed_hash"].as_str().unwrap()), "{before_the_war}");

        let chronicle = String::from_utf8(host.document(".html").await).unwrap();
        assert!(self.pen.is_some() || !self.posts.is_empty());
        for post in &self.posts {
            assert_eq!(chronicle.matches(post).count(), 1, "{post} was typed once");
        }
    }

    fn act(&mut self, player: &Person, prompt: &Message, wishes: &[&'static str]) {
        let first_sight = self.acted.insert((prompt.chat, prompt.id), prompt.revision).is_none();
        self.acts += 1;
        if self.pen.as_mut().is_some_and(|pen| pen.answer(player, prompt)) {
            return;
        }
        if prompt.text.contains("Напиши от лица персонажа") {
            let part = prompt.text.split(' ').next().unwrap().trim_start_matches('#');
            let post = format!("Письмо-{}-{part}.", player.id);
            // After a crash a prompt can come twice.
            if self.posts.insert(post.clone()) {
                player.say(post.as_str()).unwrap();
            }
            return;
        }
        let wished = wishes.iter().find_map(|&wish| {
            let button = prompt.buttons().find(|button| button.label.starts_with(wish))?;
            self.followed.insert((prompt.chat, prompt.id, wish)).then(|| button.data())?
        });
        if let Some(data) = wished {
            player.tap(prompt.chat, prompt.id, data).unwrap();
            return;
        }
        let among = |label: &str, labels: &[&str]| labels.iter().any(|start| label.starts_with(start));
        let buttons = prompt.buttons().filter_map(|button| Some((button.label.as_str(), button.data()?)));
        let (onward, choices): (Vec<_>, Vec<_>) =
            buttons.filter(|(label, _)| !among(label, &ASIDE)).partition(|(label, _)| among(label, &ONWARD));
        // A life is worth one choice before «Готово»; a plan is not, since an empty one would be refused.
        let lingers = first_sight && prompt.text.contains("Чем ты живёшь") && self.dice.random_bool(0.8);
        let options = if onward.is_empty() || lingers { choices } else { onward };
        let (_, data) = options.choose(&mut self.dice).unwrap_or_else(|| panic!("no way on from {prompt:?}"));
        player.tap(prompt.chat, prompt.id, data).unwrap();
    }
}
