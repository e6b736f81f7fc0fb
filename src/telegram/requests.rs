//! A card or a file as a call to the Bot API. Its buttons are written out here, since teloxide's know no styles.

use reqwest::multipart::{Form, Part};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use teloxide::{
    payloads::{EditMessageText, SendMessage},
    requests::Payload,
    types::{ChatId, LinkPreviewOptions, MessageId, ParseMode, ReplyParameters, ThreadId},
};

use crate::{
    campaign::Chat,
    card::{Button, Card, Tray},
};

const NO_PREVIEW: LinkPreviewOptions = LinkPreviewOptions {
    is_disabled: true,
    url: None,
    prefer_small_media: false,
    prefer_large_media: false,
    show_above_text: false,
};

#[derive(Serialize)]
pub(crate) struct WithMarkup<'a, P> {
    #[serde(flatten)]
    request: P,
    #[serde(skip_serializing_if = "Option::is_none")]
    reply_markup: Option<Markup<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Markup<'a> {
    Keyboard { inline_keyboard: Vec<Row<'a>> },
    Tray(Value),
}

struct Row<'a>(&'a [Button]);

#[derive(Serialize)]
#[serde(untagged)]
enum InlineButton<'a> {
    Tap {
        text: &'a str,
        callback_data: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        style: Option<&'a str>,
    },
    Link {
        text: &'a str,
        url: &'a str,
    },
    Copy {
        text: &'a str,
        copy_text: Value,
    },
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|button| match button {
            Button::Tap { label, data, danger } => {
                InlineButton::Tap { text: label, callback_data: data, style: danger.then_some("danger") }
            }
            Button::Link { label, url } => InlineButton::Link { text: label, url },
            Button::Copy { label, copy } => InlineButton::Copy { text: label, copy_text: json!({ "text": copy }) },
        }))
    }
}

impl<P: Payload> Payload for WithMarkup<'_, P> {
    type Output = P::Output;
    const NAME: &'static str = P::NAME;
}

impl WithMarkup<'_, SendMessage> {
    /// It is sent even if that message has been deleted.
    pub(crate) fn in_reply_to(mut self, message: Option<i32>) -> Self {
        self.request.reply_parameters =
            message.map(|id| ReplyParameters::new(MessageId(id)).allow_sending_without_reply());
        self
    }
}

pub(crate) fn send(chat: Chat, topic: Option<i32>, card: &Card, silent: bool) -> WithMarkup<'_, SendMessage> {
    let request = SendMessage {
        message_thread_id: topic.map(|topic| ThreadId(MessageId(topic))),
        parse_mode: Some(ParseMode::Html),
        link_preview_options: Some(NO_PREVIEW),
        disable_notification: silent.then_some(true),
        ..SendMessage::new(ChatId(chat.0), &card.text)
    };
    WithMarkup { request, reply_markup: keyboard(card).or_else(|| card.tray.as_ref().map(tray).map(Markup::Tray)) }
}

pub(crate) fn edit(chat: Chat, message: i32, card: &Card) -> WithMarkup<'_, EditMessageText> {
    let request = EditMessageText {
        parse_mode: Some(ParseMode::Html),
        link_preview_options: Some(NO_PREVIEW),
        ..EditMessageText::new(ChatId(chat.0), MessageId(message), &card.text)
    };
    WithMarkup { request, reply_markup: keyboard(card) }
}

/// The method, and its form. `file` is the bytes, or the id of an earlier upload.
pub(crate) fn file(
    chat: Chat,
    topic: Option<i32>,
    photo: bool,
    file: Part,
    caption: &str,
    silent: bool,
) -> (&'static str, Form) {
    let (method, field) = if photo { ("SendPhoto", "photo") } else { ("SendDocument", "document") };
    // Telegram takes a file's name as UTF-8, and would show escapes as they are.
    let mut form = Form::new().percent_encode_noop().text("chat_id", chat.0.to_string());
    if let Some(topic) = topic {
        form = form.text("message_thread_id", topic.to_string());
    }
    if !caption.is_empty() {
        form = form.text("caption", caption.to_owned()).text("parse_mode", "HTML");
    }
    if silent {
        form = form.text("disable_notification", "true");
    }
    (method, form.part(field, file))
}

fn keyboard(card: &Card) -> Option<Markup<'_>> {
    let rows = card.keyboard.iter().map(|row| Row(row));
    (!card.keyboard.is_empty()).then(|| Markup::Keyboard { inline_keyboard: rows.collect() })
}

fn tray(tray: &Tray) -> Value {
    let Tray::PickGroup { label, request } = tray else { return json!({ "remove_keyboard": true }) };
    // Telegram requires the rights asked of the person to cover those asked for the bot.
    let rights = json!({ "can_manage_chat": true, "can_invite_users": true, "can_pin_messages": true });
    let wanted = json!({
        "request_id": request,
        "chat_is_channel": false,
        "user_administrator_rights": rights,
        "bot_administrator_rights": rights,
    });
    json!({ "keyboard": [[{ "text": label, "request_chat": wanted }]], "resize_keyboard": true, "one_time_keyboard": true })
}
