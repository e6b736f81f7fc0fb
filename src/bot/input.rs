//! What a person has sent, with Telegram's shapes taken off.

use teloxide::types::{
    self, CallbackQuery, InlineKeyboardButtonKind, Message, MessageEntityKind, MessageEntityRef, MessageKind, Update,
    UpdateKind,
};
use url::Url;

use super::command::Command;
use crate::{
    campaign::{Chat, Language, Mark, Prose, Received, Style, Time, User, text},
    engine::Transaction,
    play::{BotIdentity, Reply, Sender},
    view::tap::{Press, Tap, Writing, digest},
};

#[derive(Clone, Debug)]
pub(super) enum Input {
    Command(Command),
    /// Begins with a slash and goes on, like `/me sighs`: a text where prose is being written.
    CommandOrText(Command, Typed),
    Tap(Tapped),
    Text(Typed),
    Enclosure(Enclosure),
    /// A group picked from the list, with the number of the request.
    Shared(i32, Chat),
    /// A message of a kind that the bot has never heard of.
    Unreadable,
    /// A tap whose data means nothing.
    Forgery,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Tapped {
    pub(super) press: Press,
    /// The same for the same button on the same message.
    pub(super) mark: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Typed {
    pub(super) message: i32,
    pub(super) prose: Prose,
    /// The messages that it came in, if it has waited to be told where to go.
    pub(super) kept: Vec<Received>,
}

/// A picture, a voice note or the like.
#[derive(Clone, Debug)]
pub(super) struct Enclosure {
    pub(super) message: i32,
    /// The id of a file that may be a picture.
    pub(super) picture: Option<String>,
    pub(super) caption: Option<Typed>,
    /// The digest of the album that it is part of.
    pub(super) album: Option<u32>,
    /// No earlier part of its album has been answered.
    pub(super) first: bool,
}

impl Input {
    /// In a group only commands are for the bot.
    pub(super) fn of_message(message: Message, bot: BotIdentity) -> Option<Self> {
        let (private, typed) = (message.chat.is_private(), Typed::of(&message));
        let command = message.text().and_then(|text| Command::read(text, &bot.username, private));
        Some(match (&message.kind, command, typed) {
            (_, Some(command), Some(typed)) if private && command.may_be_prose(typed.text()) => {
                Self::CommandOrText(command, typed)
            }
            (_, Some(command), _) => Self::Command(command),
            _ if !private => return None,
            (MessageKind::Common(_), _, Some(typed)) if message.text().is_some() => Self::Text(typed),
            (MessageKind::Common(_), _, caption) => Self::Enclosure(Enclosure {
                message: message.id.0,
                picture: message.photo().and_then(<[_]>::last).map(|photo| photo.file.id.0.clone()),
                caption,
                album: message.media_group_id().map(|album| digest(&album.0)),
                first: true,
            }),
            (MessageKind::ChatShared(it), ..) => {
                Self::Shared(it.chat_shared.request_id.0, Chat(it.chat_shared.chat_id.0))
            }
            (MessageKind::Empty {}, ..) => Self::Unreadable,
            _ => return None,
        })
    }

    pub(super) fn of_tap(query: CallbackQuery) -> Self {
        let (data, message) =
            (query.data.as_deref().unwrap_or_default(), query.message.as_ref().map_or(0, |it| it.id().0));
        // A group's message is everyone's: only its own buttons may rewrite it.
        let shared = query.regular_message().filter(|message| !message.chat.is_private());
        let press = Press::decode(data).filter(|press| shared.is_none_or(|message| presses(message).contains(press)));
        press.map_or(Self::Forgery, |press| Self::Tap(Tapped { press, mark: digest(data) ^ message.cast_unsigned() }))
    }
}

impl Typed {
    pub(super) fn of(message: &Message) -> Option<Self> {
        let text = message.text().or(message.caption()).filter(|text| !text.is_empty())?;
        let entities = message.parse_entities().or_else(|| message.parse_caption_entities()).unwrap_or_default();
        let marks = entities.iter().filter_map(|entity| Some(Mark { span: entity.range(), style: style(entity)? }));
        Some(Self { message: message.id.0, prose: Prose::new(text.to_owned(), marks), kept: Vec::new() })
    }

    /// As one message, sent at this time.
    pub(super) fn received(&self, sent: Time) -> Received {
        Received { message: self.message, text: self.prose.clone(), sent }
    }

    pub(super) fn text(&self) -> &str {
        self.prose.text()
    }
}

/// The words after a command, with their marks.
pub(super) fn argument(update: &Update, words: &str) -> Prose {
    let UpdateKind::Message(message) = &update.kind else { return words.into() };
    let whole = Typed::of(message).map(|typed| typed.prose).unwrap_or_default();
    whole.text().rfind(words).map_or_else(|| words.into(), |start| whole.slice(start..start + words.len()))
}

/// Code, mentions and custom emoji keep only their words.
fn style(entity: &MessageEntityRef) -> Option<Style> {
    let link = |url: &Url| matches!(url.scheme(), "http" | "https").then(|| Style::Link(url.to_string()));
    match entity.kind() {
        MessageEntityKind::Bold => Some(Style::Bold),
        MessageEntityKind::Italic => Some(Style::Italic),
        MessageEntityKind::Underline => Some(Style::Underline),
        MessageEntityKind::Strikethrough => Some(Style::Strike),
        MessageEntityKind::Spoiler => Some(Style::Spoiler),
        MessageEntityKind::Blockquote | MessageEntityKind::ExpandableBlockquote => Some(Style::Quote),
        MessageEntityKind::TextLink { url } => link(url),
        MessageEntityKind::Url if entity.text().contains("://") => link(&entity.text().parse().ok()?),
        MessageEntityKind::Url => link(&format!("https://{}", entity.text()).parse().ok()?),
        _ => None,
    }
}

fn presses(message: &Message) -> Vec<Press> {
    let buttons = message.reply_markup().into_iter().flat_map(|keyboard| keyboard.inline_keyboard.iter().flatten());
    let data = buttons.filter_map(|button| {
        if let InlineKeyboardButtonKind::CallbackData(data) = &button.kind { Some(data) } else { None }
    });
    data.filter_map(|data| Press::decode(data)).collect()
}

/// A message of the bot's is known by its buttons. A reply to one's own message is no reply.
pub(super) fn reply(update: &Update) -> Reply {
    let UpdateKind::Message(message) = &update.kind else { return Reply::Nothing };
    let Some(replied) = message.reply_to_message().filter(|it| it.from.as_ref().is_some_and(|from| from.is_bot)) else {
        return Reply::Nothing;
    };
    let mut presses = presses(replied);
    // A post is no question, though its button opens one.
    presses.retain(|press| !matches!(press.tap, Tap::Text(_)));
    // Nor is a list of addressees.
    presses.retain(|press| !matches!(press.tap, Tap::Mail(tap) if tap.draft().is_none()));
    // The menu of `/post` offers several texts, and so names none.
    let is_menu = presses.len() > 1 && presses.iter().all(|press| matches!(press.tap, Tap::Write(_, Writing::Open)));
    // A judge's prompt takes no text itself, but leads to the talk.
    let talk = presses.iter().find(|press| matches!(press.tap, Tap::Talk(_)));
    let press = talk
        .or(presses.iter().find(|press| !matches!(press.tap, Tap::Draft(..))))
        .filter(|press| press.tap.screen().is_some() && !is_menu);
    press.and_then(|press| Some(Reply::Screen(press.campaign?.0, press.tap))).unwrap_or(Reply::News)
}

pub(super) fn language(user: &types::User) -> Language {
    let spoken = user.language_code.as_deref().unwrap_or_default();
    Language::ALL.into_iter().find(|known| spoken.starts_with(known.code())).unwrap_or_default()
}

pub(super) fn sender(update: Update, tx: Transaction, bot: BotIdentity) -> Option<Sender> {
    let (from, chat) = (update.from()?, update.chat()?);
    let (message, tapped) = match &update.kind {
        UpdateKind::Message(message) | UpdateKind::EditedMessage(message) => (Some(message), None),
        UpdateKind::CallbackQuery(query) => (query.regular_message(), Some(query.message.as_ref()?.id().0)),
        _ => return None,
    };
    Some(Sender {
        user: User(from.id.0),
        name: text::nickname(&from.full_name()),
        anonymous: tapped.is_none() && message.is_some_and(|message| message.sender_chat.is_some()),
        chat: Chat(chat.id.0),
        topic: message.filter(|message| message.is_topic_message).and_then(|message| Some(message.thread_id?.0.0)),
        sent: message.filter(|_| tapped.is_none()).map_or(tx.now(), |message| Time(message.date.timestamp())),
        tapped,
        language: language(from),
        tx,
        bot,
    })
}
