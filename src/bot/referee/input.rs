//! What a person has sent, with Telegram's shapes taken off.

use teloxide::types::{InlineKeyboardButton, InlineKeyboardButtonKind, Message, MessageKind, Update, UpdateKind};

use super::BotIdentity;
use crate::{
    campaign::{CampaignId, Chat},
    view::tap::{Press, Tap, digest},
};

#[derive(Clone, Debug)]
pub(super) enum Input {
    Command(Command),
    Tap(Tap),
    /// A tap whose data means nothing.
    Forgery,
    Text(Typed),
    /// Begins with a slash and goes on, like `/new day/ It rained`: a text where one is being written.
    CommandOrText(Command, Typed),
    Enclosure(Enclosure),
    Edit(Typed),
    /// A group picked from the list, with the number of the request.
    Shared(i32, Chat),
    /// A message of a kind that the bot has never heard of.
    Unreadable,
}

/// A picture, a voice note or the like.
#[derive(Clone, Debug)]
pub(super) struct Enclosure {
    /// The id of a file that may be a picture.
    pub(super) picture: Option<String>,
    pub(super) caption: Option<Typed>,
    /// The digest of the album that it is part of.
    pub(super) album: Option<u32>,
}

#[derive(Clone, Debug)]
pub(super) struct Typed {
    pub(super) message: i32,
    pub(super) text: String,
}

/// Each variant holds what followed the command, where that matters.
#[derive(Clone, Debug)]
pub(super) enum Command {
    Start(String),
    New,
    Begin,
    Fill(String),
    Pace(String),
    Host,
    Status,
    Me,
    Sheets,
    Give,
    Break,
    Say(String),
    Post,
    Chronicle,
    Cancel,
    Leave,
    Games,
    Forget,
    Rules,
    Help,
    Unknown,
}

/// The campaign that an update names by itself: in its button, or in the buttons of the message that it replies to.
#[derive(Clone, Debug, Default)]
pub(super) struct Address {
    pub(super) campaign: Option<CampaignId>,
    /// For a tap, with the digest by which its double is known.
    pub(super) era: Option<(u32, u32)>,
    /// The buttons of the message replied to.
    pub(super) replied: Vec<Tap>,
}

impl Input {
    /// In a group only taps and commands are for the bot.
    pub(super) fn of(update: &Update, identity: &BotIdentity) -> Option<Self> {
        match &update.kind {
            UpdateKind::CallbackQuery(query) => {
                // A group's message is everyone's: only its own buttons may rewrite it.
                let shared = query.regular_message().filter(|message| !message.chat.is_private());
                let press = query.data.as_deref().and_then(Press::decode);
                let press = press.filter(|press| shared.is_none_or(|message| presses(message).contains(press)));
                Some(press.map_or(Self::Forgery, |press| Self::Tap(press.tap)))
            }
            UpdateKind::Message(message) if message.chat.is_private() => Self::in_private(message, identity),
            UpdateKind::Message(message) => match Command::parse(message.text()?, &identity.username)? {
                (Command::Unknown, Addressee::Anyone) | (_, Addressee::Another) => None,
                (command, _) => Some(Self::Command(command)),
            },
            UpdateKind::EditedMessage(message) if message.chat.is_private() => Typed::of(message).map(Self::Edit),
            _ => None,
        }
    }

    fn in_private(message: &Message, identity: &BotIdentity) -> Option<Self> {
        let typed = Typed::of(message);
        Some(match (&message.kind, message.text()) {
            (MessageKind::ChatShared(it), _) => {
                Self::Shared(it.chat_shared.request_id.0, Chat(it.chat_shared.chat_id.0))
            }
            (MessageKind::Empty {}, _) => Self::Unreadable,
            (MessageKind::Common(_), None) => Self::Enclosure(Enclosure {
                picture: message.photo().and_then(<[_]>::last).map(|photo| photo.file.id.0.clone()),
                caption: typed,
                album: message.media_group_id().map(|album| digest(&album.0)),
            }),
            (MessageKind::Common(_), Some(text)) => {
                let command = match Command::parse(text, &identity.username) {
                    None => return typed.map(Self::Text),
                    Some((_, Addressee::Another)) => Command::Unknown,
                    Some((command, _)) => command,
                };
                let alone = text.trim()[1..].chars().all(|sign| sign.is_ascii_alphanumeric() || "_@".contains(sign));
                if alone || command.takes_words() {
                    Self::Command(command)
                } else {
                    Self::CommandOrText(command, typed?)
                }
            }
            _ => return None,
        })
    }
}

fn presses(message: &Message) -> Vec<Press> {
    let buttons = message.reply_markup().into_iter().flat_map(|keyboard| keyboard.inline_keyboard.iter().flatten());
    let press = |button: &InlineKeyboardButton| match &button.kind {
        InlineKeyboardButtonKind::CallbackData(data) => Press::decode(data),
        _ => None,
    };
    buttons.filter_map(press).collect()
}

impl Typed {
    fn of(message: &Message) -> Option<Self> {
        let text = message.text().or(message.caption()).filter(|text| !text.is_empty())?;
        Some(Self { message: message.id.0, text: text.to_owned() })
    }
}

enum Addressee {
    Anyone,
    ThisBot,
    Another,
}

impl Command {
    fn parse(text: &str, bot: &str) -> Option<(Self, Addressee)> {
        let text = text.trim_start().strip_prefix('/')?;
        let end = text.find(|sign: char| !sign.is_ascii_alphanumeric() && !"_@".contains(sign)).unwrap_or(text.len());
        let (word, rest) = (&text[..end], || text[end..].trim().to_owned());
        let (name, addressee) = match word.split_once('@') {
            Some((name, mention)) if mention.eq_ignore_ascii_case(bot) => (name, Addressee::ThisBot),
            Some((name, _)) => (name, Addressee::Another),
            None => (word, Addressee::Anyone),
        };
        let command = match name.to_ascii_lowercase().as_str() {
            name if !name.starts_with(|sign: char| sign.is_ascii_alphabetic()) || text[end..].starts_with('/') => {
                return None;
            }
            "start" => Self::Start(rest()),
            "new" => Self::New,
            "begin" => Self::Begin,
            "fill" => Self::Fill(rest()),
            "pace" => Self::Pace(rest()),
            "host" => Self::Host,
            "status" => Self::Status,
            "me" => Self::Me,
            "sheets" => Self::Sheets,
            "give" => Self::Give,
            "break" => Self::Break,
            "say" => Self::Say(rest()),
            "post" => Self::Post,
            "chronicle" => Self::Chronicle,
            "cancel" => Self::Cancel,
            "leave" => Self::Leave,
            "games" => Self::Games,
            "forget" => Self::Forget,
            "rules" => Self::Rules,
            "help" => Self::Help,
            _ => Self::Unknown,
        };
        Some((command, addressee))
    }

    fn takes_words(&self) -> bool {
        matches!(self, Self::Start(_) | Self::Fill(_) | Self::Pace(_) | Self::Say(_))
    }

    pub(super) fn is_private(&self) -> bool {
        matches!(self, Self::Give | Self::Break | Self::Say(_) | Self::Post | Self::Cancel | Self::Leave)
            || matches!(self, Self::Games | Self::Forget)
    }
}

impl Address {
    pub(super) fn of(update: &Update) -> Self {
        match &update.kind {
            UpdateKind::CallbackQuery(query) => {
                let data = query.data.as_deref().unwrap_or_default();
                let message = query.message.as_ref().map_or(0, |message| message.id().0);
                let named = Press::decode(data).and_then(|press| press.campaign);
                let era = named.map(|(_, era)| (era, digest(data) ^ message.cast_unsigned()));
                Self { campaign: named.map(|(id, _)| id), era, replied: Vec::new() }
            }
            UpdateKind::Message(message) if message.chat.is_private() => {
                let presses = message.reply_to_message().map(presses).unwrap_or_default();
                let campaign = presses.first().and_then(|press| press.campaign).map(|(id, _)| id);
                Self { campaign, era: None, replied: presses.iter().map(|press| press.tap).collect() }
            }
            _ => Self::default(),
        }
    }
}
