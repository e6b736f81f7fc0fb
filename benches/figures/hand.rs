//! A player who means to finish: they answer each prompt in a few taps, and wait for every tap's edit before the next.
//! They give no gifts, propose no ties and send no photo.

use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    kit::{
        Player,
        telegram::{Media, Message, Person, World},
        within,
    },
    tempo::Tempo,
};

const DEADLINE: &str = "Ответь до";
const POST_WANTED: &str = "Напиши от лица персонажа";
pub const DONE: &str = "Готово";
const CHOSEN: &str = "✓";
const BACK: &str = "←";
/// Tapped only when nothing else is left.
const DETOURS: [&str; 4] = [CHOSEN, BACK, "Другое имя", "Убрать"];
/// Never tapped. These open pages that are no prompt; the last one's page can be undone by another's call before it is
/// shown, and then no edit comes.
const BYWAYS: [&str; 5] = ["Подарить", "Близкие люди", "Разорвать", "Поговорить", "Никого не звать"];
/// Taps on one prompt after which the player takes [`DONE`] when it is offered.
const DELIBERATION: usize = 3;
/// So many taps on one prompt mean that the player is going in circles, and the benchmark would never end.
const CIRCLES: usize = 300;

pub struct Hand {
    pub player: Player,
    dice: ChaCha8Rng,
    /// Otherwise posts are skipped.
    pub writes: bool,
    /// The messages and edits that were the direct answer to something of theirs.
    pub replies: usize,
    /// The prompt in hand, and the labels tapped on it.
    tapped: (i32, Vec<String>),
    taps: usize,
    /// A tap was refused, as the page's others may be: the player goes back to the prompt's first page.
    retreating: bool,
}

pub fn is_prompt(message: &Message) -> bool {
    !message.keyboard.is_empty() && message.text.contains(DEADLINE)
}

impl Hand {
    pub fn new(player: &Player) -> Self {
        let dice = ChaCha8Rng::seed_from_u64(player.id.cast_unsigned());
        Self {
            player: player.clone(),
            dice,
            writes: false,
            replies: 0,
            tapped: (0, Vec::new()),
            taps: 0,
            retreating: false,
        }
    }

    pub async fn finish(&mut self, tempo: &Tempo) {
        while self.act(tempo).await {}
    }

    /// Waits for a prompt; none once the record has come.
    pub async fn prompt(&self) -> Option<Message> {
        let player = &self.player;
        let look = |world: &World| match &world.messages(player.id).next_back()?.media {
            Some(Media::Document { name, .. }) if name.ends_with(".json") => Some(None),
            _ => world.messages(player.id).rfind(|message| is_prompt(message)).cloned().map(Some),
        };
        // A player whose character has died waits for the rest of the game, so there is no limit here.
        player.table.telegram.until_in(player.id, look).await
    }

    /// Answers one whole prompt.
    pub async fn answer(&mut self) {
        let asked = self.prompt().await.expect("the game goes on").id;
        while self.reread(asked).is_some() {
            self.act(&Tempo::AtOnce).await;
        }
    }

    pub async fn act_if_asked(&mut self) {
        if self.player.table.telegram.read(|world| world.messages(self.player.id).any(is_prompt)) {
            self.act(&Tempo::AtOnce).await;
        }
    }

    /// One tap or one post. False once the game is over.
    pub async fn act(&mut self, tempo: &Tempo) -> bool {
        let Some(asked) = self.prompt().await else { return false };
        tempo.wait(&mut self.dice).await;
        let Some(prompt) = self.reread(asked.id) else { return true };
        if self.writes && prompt.text.contains(POST_WANTED) {
            Person::say(&self.player, "Мы ещё не знали, что это последнее тихое утро. ".repeat(10).as_str()).unwrap();
            edit(&self.player, &prompt).await;
            // The prompt is closed, and sent again below the post.
            self.replies += 2;
        } else {
            let data = self.choose(&prompt);
            let accepted = press(&self.player, &prompt, &data).await;
            self.replies += usize::from(accepted);
            self.retreating |= !accepted;
        }
        true
    }

    fn reread(&self, prompt: i32) -> Option<Message> {
        let read = |world: &World| world.chat(self.player.id)?.message(prompt).filter(|it| is_prompt(it)).cloned();
        self.player.table.telegram.read(read)
    }

    fn choose(&mut self, prompt: &Message) -> String {
        if self.tapped.0 != prompt.id {
            (self.tapped, self.taps, self.retreating) = ((prompt.id, Vec::new()), 0, false);
        }
        self.taps += 1;
        assert!(self.taps < CIRCLES, "no way out of {:?} by {:?}", prompt.text, prompt.keyboard);
        let tapped = &mut self.tapped.1;
        let buttons = prompt.buttons().filter(|button| !BYWAYS.iter().any(|it| button.label.starts_with(it)));
        let all: Vec<_> = buttons.filter_map(|button| Some((&button.label, button.data()?))).collect();
        match all.iter().find(|(label, _)| label.starts_with(BACK)) {
            Some((_, back)) if self.retreating => return (*back).to_owned(),
            _ => self.retreating = false,
        }
        let onward: Vec<_> = all.iter().filter(|(label, _)| !DETOURS.iter().any(|it| label.starts_with(it))).collect();
        // The same button twice in a row would be taken for a slip of the finger.
        let fresh: Vec<_> = onward.into_iter().filter(|(label, _)| !tapped.contains(label) || all.len() < 3).collect();
        let done = fresh.iter().find(|(label, _)| label.starts_with(DONE) && tapped.len() >= DELIBERATION);
        let (label, data) = match done.or_else(|| fresh.choose(&mut self.dice)) {
            Some(&&chosen) => chosen,
            None => *all.choose(&mut self.dice).unwrap(),
        };
        if label.starts_with(DONE) {
            tapped.clear();
        }
        tapped.push(label.clone());
        data.to_owned()
    }
}

/// Taps the buttons of the bot's newest message for ever.
pub async fn fidget(player: &Player, tempo: &Tempo) {
    let mut dice = ChaCha8Rng::seed_from_u64(player.id.cast_unsigned());
    loop {
        tempo.wait(&mut dice).await;
        let card = player.last();
        let buttons: Vec<&str> = card
            .buttons()
            .filter(|button| !button.label.starts_with(CHOSEN))
            .filter_map(|button| button.data())
            .collect();
        press(player, &card, buttons.choose(&mut dice).unwrap()).await;
    }
}

/// Waits for the answer and, unless that is a toast, for the edit. False after a toast.
async fn press(player: &Player, message: &Message, data: &str) -> bool {
    let tap = Person::tap(player, player.id, message.id, data).unwrap();
    let accepted = within("a tap's answer", player.answer(tap)).await.text.is_empty();
    if accepted {
        edit(player, message).await;
    }
    accepted
}

async fn edit(player: &Player, old: &Message) {
    let edited = |world: &World| (world.chat(old.chat)?.message(old.id)?.revision > old.revision).then_some(());
    player.wait(player.id, "an edit", edited).await;
}
