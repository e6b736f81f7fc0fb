//! The test player off the plain path: into whatever a tap opens, and writing where words are asked for.

use rand::{RngExt, seq::SliceRandom};

use super::{
    Autoplayer,
    reading::{BELOW, wants_words},
    telegram::Message,
};

/// With `BELOW`, the buttons that begin or finish something which no step waits for.
const SIDE_PATHS: [&str; 9] = [
    "Играть за другого",
    "Задать вопрос",
    "Ответить на вопрос",
    "Не принимать",
    "Можно в хронику",
    "Переслать",
    "Отправить",
    "Запечатать",
    "Всех в бой",
];

impl Autoplayer {
    pub fn is_drawn_to(label: &str) -> bool {
        BELOW.contains(&label) || SIDE_PATHS.contains(&label)
    }

    /// So many moves at most, each on the newest screen that the one before has changed. Gives the toasts and the
    /// screens on the way. In process only.
    pub async fn roam(&mut self, from: &Message, moves: usize) -> Vec<String> {
        self.wishes =
            BELOW.into_iter().chain(SIDE_PATHS).filter(|_| self.dice.random_ratio(2, 3)).map(str::to_owned).collect();
        self.wishes.shuffle(&mut self.dice);
        let (player, mut here, mut read) = (self.player.clone(), from.clone(), Vec::new());
        for _ in 0..moves {
            let mark = player.table.mark();
            if wants_words(&here) && self.dice.random_ratio(9, 10) {
                player.say("Пишу, пока тихо.").await;
            } else {
                read.extend(self.press(&here).await.map(|answer| answer.text));
            }
            let mut changed = player.table.changed(mark, player.id);
            read.extend(changed.iter().map(|message| message.text.clone()));
            match changed.pop() {
                Some(next) if !next.keyboard.is_empty() => here = next,
                _ => break,
            }
        }
        read
    }
}
