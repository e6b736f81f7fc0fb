//! Chats and the messages in them.

use std::time::Instant;

use serde::Serialize;
use tokio::sync::watch;

use super::{
    entity::{Entity, Style},
    group::Group,
    ids::{ChatId, FileId},
    keyboard::{Action, Button},
    tray::Tray,
};

#[derive(Serialize)]
pub struct Chat {
    pub id: ChatId,
    /// The group's title, or the person's name.
    pub title: String,
    pub group: Option<Group>,
    pub pinned: Option<i32>,
    /// The reply keyboard that the bot has put under the input field.
    pub tray: Option<Tray>,
    /// Deleted messages included. A message's id is its place here, counted from 1.
    #[serde(skip)]
    pub history: Vec<Message>,
    #[serde(skip)]
    pub(super) blocked: bool,
    #[serde(skip)]
    changed: watch::Sender<()>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Message {
    pub chat: ChatId,
    pub id: i32,
    pub author: Author,
    pub date: i64,
    /// As people read it, without markup; the caption, where there is media.
    pub text: String,
    pub entities: Vec<Entity>,
    pub keyboard: Vec<Vec<Button>>,
    pub media: Option<Media>,
    /// Shared by the messages of one album.
    pub album: Option<u64>,
    pub service: Option<Service>,
    pub reply_to: Option<i32>,
    pub topic: Option<i32>,
    pub silent: bool,
    pub edited: Option<i64>,
    pub deleted: bool,
    /// It came with buttons, whatever it has now.
    #[serde(skip)]
    pub asked: bool,
    /// The world's revision when this was sent or last changed.
    pub revision: u64,
    #[serde(skip)]
    pub arrived: Instant,
    #[serde(skip)]
    pub(super) raw: Option<serde_json::Value>,
    /// It brought or removed a reply keyboard, and so can never be edited.
    #[serde(skip)]
    pub(super) changed_tray: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "id", rename_all = "snake_case")]
pub enum Author {
    Bot,
    Person(ChatId),
    /// An admin who writes in the group's name.
    Anonymous,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Media {
    Photo { file: FileId, width: u32, height: u32 },
    Document { file: FileId, name: String, mime: String, size: usize },
    Sticker { file: FileId, animated: bool },
    Video { file: FileId },
    Voice { file: FileId },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "subject", rename_all = "snake_case")]
pub enum Service {
    Joined(ChatId),
    Left(ChatId),
    Pinned(i32),
    MovedTo(ChatId),
    MovedFrom(ChatId),
    TopicOpened(String),
    TopicClosed,
    TopicReopened,
    ChatShared { request_id: i32, chat_id: ChatId, title: Option<String> },
}

impl Chat {
    pub(super) fn new(id: ChatId, title: &str, group: Option<Group>) -> Self {
        let changed = watch::Sender::default();
        Self {
            id,
            title: title.to_owned(),
            group,
            pinned: None,
            tray: None,
            history: Vec::new(),
            blocked: false,
            changed,
        }
    }

    /// The message, unless it was deleted.
    pub fn message(&self, id: i32) -> Option<&Message> {
        self.history.get(usize::try_from(id).ok()?.checked_sub(1)?).filter(|message| !message.deleted)
    }

    /// Whether this person can read and write here.
    pub fn admits(&self, person: ChatId) -> bool {
        self.group
            .as_ref()
            .map_or(self.id == person, |group| group.moved_to.is_none() && group.members.contains(&person))
    }

    pub(super) fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    pub(super) fn stir(&self) {
        self.changed.send_replace(());
    }
}

impl Message {
    pub(super) fn blank(chat: ChatId, author: Author) -> Self {
        Self {
            chat,
            id: 0,
            author,
            date: 0,
            text: String::new(),
            entities: Vec::new(),
            keyboard: Vec::new(),
            media: None,
            album: None,
            service: None,
            reply_to: None,
            topic: None,
            silent: false,
            edited: None,
            deleted: false,
            revision: 0,
            arrived: Instant::now(),
            raw: None,
            asked: false,
            changed_tray: false,
        }
    }

    pub(super) fn service(chat: ChatId, author: Author, service: Service) -> Self {
        Self { service: Some(service), ..Self::blank(chat, author) }
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.keyboard.iter().flatten()
    }

    /// Every address that a reader could open: in buttons, behind words and written out.
    pub fn links(&self) -> impl Iterator<Item = &str> {
        let written = self.text.split_whitespace().filter(|word| word.starts_with("https://"));
        let behind_words = self.entities.iter().filter_map(|entity| match &entity.style {
            Style::TextLink { url } => Some(url.as_str()),
            _ => None,
        });
        let in_buttons = self.buttons().filter_map(|button| match &button.action {
            Action::Url(url) => Some(url.as_str()),
            Action::CallbackData(_) | Action::Copy(_) => None,
        });
        written.chain(behind_words).chain(in_buttons)
    }

    /// The `/command` or `/command@bot` that opens the text.
    pub(super) fn command(&self) -> Option<&str> {
        let opens = |entity: &&Entity| entity.offset == 0 && entity.style == Style::BotCommand;
        self.text.get(..self.entities.iter().find(opens)?.length)
    }
}

impl Media {
    pub fn file(&self) -> FileId {
        let (Self::Photo { file, .. }
        | Self::Document { file, .. }
        | Self::Sticker { file, .. }
        | Self::Video { file }
        | Self::Voice { file }) = self;
        *file
    }
}
