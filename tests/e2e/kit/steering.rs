//! Getting a game to the moment that a test is about, and reading what an act has caused. In process only.

use super::{
    Gathering, Player, Table, screen,
    telegram::{Author, ChatId, Draft, Message},
};

/// More steps than a game has.
const MOST_STEPS: usize = 20;

impl Table {
    /// A moment to read [`Self::since`] from.
    pub fn mark(&self) -> u64 {
        self.telegram.read(|world| world.revision())
    }

    /// The bot's messages that were sent or edited after the mark.
    pub fn changed(&self, mark: u64, chat: ChatId) -> Vec<Message> {
        let changed = |it: &&Message| it.revision > mark && it.author == Author::Bot && it.service.is_none();
        self.telegram.read(|world| world.messages(chat).filter(changed).cloned().collect())
    }

    /// The same, as they look.
    pub fn since(&self, mark: u64, chat: ChatId) -> String {
        self.changed(mark, chat).iter().map(screen).collect::<Vec<_>>().join("\n\n")
    }
}

impl Player {
    /// Sends something in private, and returns all that changed there.
    pub async fn send(&self, draft: impl Into<Draft>) -> String {
        let mark = self.table.mark();
        self.say(draft).await;
        self.table.since(mark, self.id)
    }

    /// Sends a command in a group, and returns all that changed there.
    pub async fn send_in(&self, chat: ChatId, command: &str) -> String {
        let mark = self.table.mark();
        self.command_in(chat, command).await;
        self.table.since(mark, chat)
    }

    /// Taps these in turn, and returns all that changed in private.
    pub async fn tap_through(&self, labels: &[&str]) -> String {
        let mark = self.table.mark();
        for label in labels {
            let before = self.table.mark();
            let toast = self.tap(label).await.text;
            assert!(!self.table.changed(before, self.id).is_empty(), "{label:?} did nothing: {toast}");
        }
        self.table.since(mark, self.id)
    }

    /// The newest prompt that waits for an answer.
    pub fn open_prompt(&self) -> Option<Message> {
        self.prompts().pop()
    }

    pub fn faces(&self, words: &str) -> bool {
        self.prompts().iter().any(|prompt| prompt.text.contains(words))
    }

    /// The name that [`Gathering::introduce`] gives this player's character.
    pub fn character(&self) -> String {
        self.table.telegram.read(|world| format!("{} Ким", world.chat(self.id).unwrap().title))
    }

    /// The same in the dative. She is a woman, so only a first name in -а or -я changes.
    pub fn to_character(&self) -> String {
        self.character().replace("а Ким", "е Ким").replace("ия Ким", "ии Ким").replace("я Ким", "е Ким")
    }
}

impl Gathering {
    /// Begins the game, names every character after its player, and closes Creation.
    pub async fn introduce(&self) {
        self.begin().await;
        for player in self.players.iter().filter(|player| player.open_prompt().is_some()) {
            player.tap("За женщину").await;
            player.say(player.character().as_str()).await;
        }
        self.close_step().await;
    }

    /// By the host's word, so that nobody counts as absent.
    pub async fn close_step(&self) {
        self.players[0].menu("/host", &["Закрыть шаг", "Подтверждаю"]).await;
    }

    /// Closes steps until somebody has a prompt with these words, and returns the first who has.
    pub async fn skip_until(&self, words: &str) -> &Player {
        for _ in 0..MOST_STEPS {
            match self.facing(words) {
                Some(player) => return player,
                None => self.close_step().await,
            }
        }
        panic!("nobody was asked {words:?}");
    }

    pub fn facing(&self, words: &str) -> Option<&Player> {
        self.players.iter().find(|player| player.faces(words))
    }

    /// Closes steps until the game is over.
    pub async fn skip_to_the_end(&self) {
        while self.players.iter().any(|player| player.open_prompt().is_some()) {
            self.close_step().await;
        }
    }

    /// Has both commanders send everyone to fight.
    pub async fn mobilise(&self) {
        self.skip_until("Ты командуешь").await;
        while let Some(commander) = self.facing("Ты командуешь") {
            if commander.open_prompt().unwrap().buttons().any(|button| button.label == "Всех в бой") {
                commander.tap("Всех в бой").await;
            }
            commander.tap_through(&["Готово", "Подтверждаю"]).await;
        }
    }

    /// Those who took the first side in the lobby, or the second.
    pub fn team(&self, side: usize) -> Vec<&Player> {
        self.players[side..].iter().step_by(2).collect()
    }
}

/// Asserts that a text holds some words, and shows it if not.
#[track_caller]
pub fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "no {words:?} in:\n{text}");
}

#[track_caller]
pub fn assert_omits(text: &str, words: &str) {
    assert!(!text.contains(words), "{words:?} is in:\n{text}");
}
