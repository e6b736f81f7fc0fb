//! Who may read each marked text, and the watch on every chat and file that holds them to it.

use super::{BATTLE, Front, OUT};
use crate::{
    kit::{
        Player, screen,
        telegram::{ChatId, Media, Message},
    },
    posts::book,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Letter,
    TracelessLetter,
    LastLetter,
    TracelessLastLetter,
    Scene,
    WordsToAnOrder,
    /// To a gift or a choice that takes effect at once.
    OwnWords,
    /// The name of one left behind.
    Kin,
    Question,
}

pub struct Text {
    pub kind: Kind,
    marker: String,
    pub author: Player,
    /// None for a computer, and for what has no addressee.
    to: Option<ChatId>,
    /// Own words whose author has not touched a button since.
    pub draft: bool,
    /// All but the author who have been shown it.
    pub readers: Vec<ChatId>,
}

impl Front {
    /// A word that is in nothing else, for the author to type.
    pub fn marker(&mut self, kind: Kind, author: &Player, to: Option<ChatId>) -> String {
        let (marker, author) = (format!("Zq{}qZ", self.texts.len()), author.clone());
        self.texts.push(Text { kind, marker: marker.clone(), author, to, draft: true, readers: Vec::new() });
        marker
    }

    fn may_read(&self, text: &Text, (person, chat): (&Player, ChatId), shown: &str) -> bool {
        let side = usize::from(self.sides[1].iter().any(|player| player.id == text.author.id));
        let in_camp = |side: usize| self.camps[side].iter().any(|post| post.1 == chat);
        let (addressed, battle) = (text.to == Some(chat), self.has_read(BATTLE));
        match text.kind {
            Kind::Letter | Kind::TracelessLetter | Kind::Scene | Kind::Question => addressed,
            Kind::LastLetter | Kind::TracelessLastLetter => {
                let found = in_camp(1 - side) && shown.contains(&format!("письмо нашла {}", person.character()));
                battle && text.author.has_read(OUT) && (addressed || (found && chat == person.id))
            }
            Kind::WordsToAnOrder if self.game.facing("· Приказ ·").is_some() => false,
            Kind::WordsToAnOrder | Kind::OwnWords => !text.draft && (battle || in_camp(side)),
            Kind::Kin => battle,
        }
    }

    /// With its file, until the game's own book comes.
    fn contents(&self, message: &Message) -> String {
        let file = match &message.media {
            Some(Media::Document { file, .. }) if !self.has_read("#эпилог") => {
                self.table.telegram.read(|world| String::from_utf8_lossy(&world.file(*file).unwrap().1).into_owned())
            }
            _ => String::new(),
        };
        screen(message) + &file
    }

    /// Reads all that has reached any chat since the last time. Call it before anything that may lift a secret.
    pub fn watch(&mut self) {
        let mark = std::mem::replace(&mut self.watched, self.table.mark());
        let mut read = Vec::new();
        for (person, chat) in self.posts() {
            for message in self.table.changed(mark, chat) {
                let shown = self.contents(&message);
                let foreign = self.texts.iter().enumerate().filter(|(_, text)| text.author.id != chat);
                for (place, text) in foreign.filter(|(_, text)| shown.contains(&text.marker)) {
                    let (kind, marker, leak) = (text.kind, &text.marker, screen(&message));
                    assert!(self.may_read(text, (&person, chat), &shown), "{kind:?} {marker} is in {chat}:\n{leak}");
                    read.push((place, chat));
                }
            }
        }
        read.into_iter().for_each(|(place, chat)| self.texts[place].readers.push(chat));
    }

    /// Everybody asks for all that they can, in every chat, and the host looks through what can be hidden.
    pub async fn pry(&mut self) {
        self.watch();
        for post in self.posts() {
            self.enquire(&post).await;
            self.watch();
        }
        for player in self.sides.concat() {
            for command in ["/me", "/letter"] {
                player.say(command).await;
            }
            self.game.players[0].menu("/host", &["Скрыть", &player.character()]).await;
            self.watch();
        }
    }

    /// The finished book holds what everyone may now read, and nothing else. `willing` have let their scenes in.
    pub async fn assert_book_is_right(&mut self, willing: &[ChatId]) {
        self.watch();
        let book = book(&self.public[0].0).await;
        for text in &self.texts {
            let public = match text.kind {
                Kind::Letter | Kind::Question | Kind::Kin => true,
                Kind::TracelessLetter | Kind::TracelessLastLetter => false,
                Kind::Scene => text.to.iter().chain([&text.author.id]).all(|chat| willing.contains(chat)),
                Kind::LastLetter | Kind::WordsToAnOrder | Kind::OwnWords => !text.readers.is_empty(),
            };
            assert_eq!(book.contains(&text.marker), public, "{:?} {}", text.kind, text.marker);
        }
    }
}
