//! The one test player. They know no rules and avoid no button, but are drawn onward the longer they have wandered.
//!
//! They act once on each state of a question, and again only after a refusal. So if the bot loses one tap, one text or
//! one prompt, they wait for ever.

use std::collections::HashMap;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    Pen, Player,
    reading::{Blank, DECLINE, Lead, blank, is_refusal, is_unfinished, labels, lead, shortest_way},
    screen,
    telegram::{Answer, Draft, Message, Person, TapId, World},
    within,
};

/// So many taps on one message mean that there is no way out of it.
const MOST_TAPS: i32 = 300;

pub enum Writes {
    Nothing,
    Posts,
    /// A portrait and a story too, in every client's shapes.
    Everything(Box<Pen>),
}

pub struct Autoplayer {
    pub player: Player,
    pub dice: ChaCha8Rng,
    /// Each is tapped where it is offered, once on a message. The rest of that question then goes the shortest way.
    pub wishes: Vec<String>,
    /// Otherwise every question goes the shortest way.
    pub wanders: bool,
    pub writes: Writes,
    /// What was filled in, by the part of the game; false once some of it was taken back.
    written: HashMap<(String, Blank), bool>,
    just_wrote: bool,
    visits: HashMap<i32, Visit>,
}

/// What the player remembers of one message.
#[derive(Default)]
struct Visit {
    taps: i32,
    granted: Vec<String>,
    revision: u64,
    /// The data of the buttons tapped on this revision.
    tried: Vec<String>,
    last: Option<(TapId, Lead, String)>,
}

fn part(prompt: &Message) -> String {
    prompt.text.split(' ').next().unwrap().trim_start_matches('#').to_owned()
}

impl Autoplayer {
    pub fn new(player: &Player, seed: u64) -> Self {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        dice.set_stream(player.id.cast_unsigned());
        let (player, written, visits) = (player.clone(), HashMap::new(), HashMap::new());
        Self {
            player,
            dice,
            wishes: vec![],
            wanders: true,
            writes: Writes::Nothing,
            written,
            just_wrote: false,
            visits,
        }
    }

    /// The oldest question that waits for this player's next move.
    pub fn question(&self, world: &World) -> Option<Message> {
        let waits = |message: &&Message| {
            let Some(visit) = self.visits.get(&message.id).filter(|visit| visit.revision == message.revision) else {
                return true;
            };
            let no_redraw_comes = |(tap, lead, _): &(TapId, Lead, String)| {
                matches!(lead, Lead::Nowhere | Lead::Below)
                    || world.answer(*tap).is_some_and(|answer| is_refusal(&answer.text))
            };
            (1..labels(message).len()).contains(&visit.tried.len()) && visit.last.as_ref().is_some_and(no_redraw_comes)
        };
        world.messages(self.player.id).filter(|message| is_unfinished(message)).find(waits).cloned()
    }

    /// Writes or taps, and waits for nothing.
    pub fn act(&mut self, question: &Message) -> Option<TapId> {
        if self.write(question) {
            self.visits.insert(question.id, Visit { revision: question.revision, ..Visit::default() });
            return None;
        }
        self.tap(question)
    }

    /// Taps a button of any message that has one, and waits for the answer and for what it causes.
    pub async fn press(&mut self, message: &Message) -> Option<Answer> {
        let tap = self.tap(message)?;
        let answer = within("a tap's answer", self.player.answer(tap)).await;
        if let Some(link) = &answer.url {
            self.player.follow(link).await;
        }
        self.player.table.settle().await;
        Some(answer)
    }

    /// The opening words of each post that was typed in plain and left standing.
    pub fn posts(&self) -> impl Iterator<Item = String> {
        let plain = matches!(self.writes, Writes::Posts);
        self.written.iter().filter(move |&(_, &stands)| plain && stands).map(|((part, _), _)| self.opening(part))
    }

    fn opening(&self, part: &str) -> String {
        format!("Письмо-{}-{part}.", self.player.id)
    }

    /// False if the prompt is to be tapped instead.
    fn write(&mut self, prompt: &Message) -> bool {
        let Some(blank) = blank(prompt) else { return false };
        let (part, person) = (part(prompt), Person::clone(&self.player));
        // After a crash a prompt can come twice.
        if let Some(&stands) = self.written.get(&(part.clone(), blank)) {
            return stands;
        }
        match (&mut self.writes, blank) {
            (Writes::Everything(pen), _) => pen.fill(&person, blank),
            (Writes::Posts, Blank::Post) => {
                let text = self.opening(&part) + &" Мы ещё не знали, что это последнее тихое утро.".repeat(10);
                person.say(Draft { reply_to: Some(prompt.id), ..text.as_str().into() }).unwrap();
            }
            _ => return false,
        }
        self.written.insert((part, blank), true);
        self.just_wrote = true;
        true
    }

    pub(super) fn tap(&mut self, message: &Message) -> Option<TapId> {
        // A question that was answered in words goes on in a new message, and the wandering with it.
        let taps = if std::mem::take(&mut self.just_wrote) { 2 } else { 0 };
        let visit = self.visits.entry(message.id).or_insert_with(|| Visit { taps, ..Visit::default() });
        assert!(visit.taps < MOST_TAPS, "no way out of\n{}", screen(message));
        if std::mem::replace(&mut visit.revision, message.revision) != message.revision {
            visit.tried.clear();
        }
        let offered = labels(message);
        let data = |label: &str| message.buttons().find(|button| button.label == label)?.data();
        let mut wishes = self.wishes.iter().filter(|wish| !visit.granted.contains(wish));
        let wished = wishes.find_map(|wish| Some((wish, *offered.iter().find(|label| label.contains(wish.as_str()))?)));
        let label = if let Some((wish, label)) = wished {
            visit.granted.push(wish.clone());
            label
        } else if visit.tried.is_empty() && !(self.wanders && visit.granted.is_empty()) {
            *offered.get(shortest_way(&offered))?
        } else {
            let spent = || visit.tried.iter().chain(visit.last.iter().map(|(.., last)| last));
            let pull = |label: &&str| match lead(label) {
                // Only if nothing else is left: the same tap again would be taken for a slip of the finger.
                _ if spent().any(|it| Some(it.as_str()) == data(label)) => 1e-9,
                Lead::Onward => 3.0_f64.powi(visit.taps.min(8)),
                _ => 1.0,
            };
            *offered.choose_weighted(&mut self.dice, pull).ok()?
        };
        let data = data(label)?;
        let tap = Person::tap(&self.player, message.chat, message.id, data).unwrap();
        visit.taps += 1;
        visit.tried.push(data.to_owned());
        visit.last = Some((tap, lead(label), data.to_owned()));
        if lead(label) == Lead::Undo {
            self.written.insert((part(message), Blank::Post), false);
        }
        if label == DECLINE {
            self.written.iter_mut().filter(|(it, _)| it.1 == Blank::Photo).for_each(|(_, stands)| *stands = false);
        }
        Some(tap)
    }

    /// Now and then, the newest part of the game that has buttons but asks nothing, such as a sealed answer.
    pub(super) fn curiosity(&mut self, world: &World) -> Option<Message> {
        let newest = world.messages(self.player.id).rfind(|it| it.text.starts_with('#') && !it.keyboard.is_empty())?;
        let seen = self.visits.get(&newest.id).is_some_and(|visit| visit.revision == newest.revision);
        (!seen && self.dice.random_ratio(1, 100)).then(|| newest.clone())
    }
}

/// The seed of a test's chance: `CHASHA_SEED`, or 1. It is printed, so a test that fails shows it.
pub fn seed() -> u64 {
    let seed = std::env::var("CHASHA_SEED").map_or(1, |seed| seed.parse::<u32>().expect("CHASHA_SEED is a number"));
    println!("CHASHA_SEED={seed}");
    seed.into()
}
