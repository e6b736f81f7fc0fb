//! What a person has sent, with Telegram's shapes taken off.

use teloxide::types::{InlineKeyboardButton, InlineKeyboardButtonKind, Message, MessageKind, Update, UpdateKind};

use super::House;
use crate::{
    campaign::CampaignId,
    view::tap::{Press, Tap, digest},
};

#[derive(Clone, Debug)]
pub(super) enum Input {
    Command(Command),
    Tap(Tap),
    /// A tap whose data means nothing.
    Forgery,
    Text(Typed),
    /// A photo or a file, by its id.
    Picture(String),
    /// A sticker, a voice note or the like.
    Other,
    Edit(Typed),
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
    pub(super) fn of(update: &Update, house: &House) -> Option<Self> {
        match &update.kind {
            UpdateKind::CallbackQuery(query) => {
                // A group's message is everyone's: only its own buttons may rewrite it.
                let shared = query.regular_message().filter(|message| !message.chat.is_private());
                let press = query.data.as_deref().and_then(Press::decode);
                let press = press.filter(|press| shared.is_none_or(|message| presses(message).contains(press)));
                Some(press.map_or(Self::Forgery, |press| Self::Tap(press.tap)))
            }
            UpdateKind::Message(message) => {
                let private = message.chat.is_private();
                match message.text().and_then(|text| Command::parse(text, &house.username)) {
                    Some((Command::Unknown, Addressee::Anyone)) if !private => None,
                    Some((_, Addressee::Another)) => None,
                    Some((command, _)) => Some(Self::Command(command)),
                    None if private && !is_service(message) => Some(Self::content(message)),
                    None => None,
                }
            }
            UpdateKind::EditedMessage(message) if message.chat.is_private() => Typed::of(message).map(Self::Edit),
            _ => None,
        }
    }

    fn content(message: &Message) -> Self {
        let photo = message.photo().and_then(<[_]>::last).map(|photo| &photo.file);
        let file = photo.or(message.document().map(|document| &document.file));
        let picture = || file.map_or(Self::Other, |file| Self::Picture(file.id.0.clone()));
        Typed::of(message).map_or_else(picture, Self::Text)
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

fn is_service(message: &Message) -> bool {
    !matches!(message.kind, MessageKind::Common(_) | MessageKind::Dice(_))
}

impl Typed {
    fn of(message: &Message) -> Option<Self> {
        Some(Self { message: message.id.0, text: message.text()?.to_owned() })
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
            "" => return None,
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
