//! Short ways to write a message.

use super::outgoing::{Attachment, Content, Outgoing, Slot, Urgency};
use crate::{
    campaign::{CampaignId, Chat},
    card::{Button, Card},
};

pub(crate) fn campaign() -> CampaignId {
    "campaign".parse().unwrap()
}

pub(crate) fn outgoing(chat: i64, urgency: Urgency, content: Content) -> Outgoing {
    Outgoing { chat: Chat(chat), topic: None, campaign: Some(campaign()), urgency, silent: false, content }
}

pub(crate) fn card(text: &str) -> Card {
    Card {
        text: text.to_owned(),
        keyboard: vec![vec![Button::Tap { label: "Да".to_owned(), data: "yes".to_owned(), danger: false }]],
        tray: None,
    }
}

pub(crate) fn news(chat: i64, text: &str) -> Outgoing {
    outgoing(chat, Urgency::News, Content::Send { card: card(text), slot: None })
}

pub(crate) fn prompt(chat: i64, text: &str) -> Outgoing {
    outgoing(chat, Urgency::Prompt, Content::Send { card: card(text), slot: Some(Slot::Decision(1)) })
}

pub(crate) fn edit(chat: i64, message: i32, text: &str) -> Outgoing {
    outgoing(chat, Urgency::Reply, Content::Edit { message, card: card(text), slot: None })
}

pub(crate) fn amend(chat: i64, text: &str, last: bool) -> Outgoing {
    outgoing(chat, Urgency::News, Content::Amend { slot: Slot::Decision(1), card: card(text), last })
}

pub(crate) fn asked(chat: i64, text: &str) -> Outgoing {
    Outgoing { urgency: Urgency::Asked, ..news(chat, text) }
}

pub(crate) fn post(chat: i64, text: &str) -> Outgoing {
    Outgoing { urgency: Urgency::Post, ..news(chat, text) }
}

pub(crate) fn replace(chat: i64, urgency: Urgency, slot: Slot, text: &str) -> Outgoing {
    let superseded = Card { text: "#superseded".to_owned(), ..Card::default() };
    outgoing(chat, urgency, Content::Replace { slot, card: card(text), superseded })
}

pub(crate) fn grow(chat: i64, step: u16, text: &str) -> Outgoing {
    outgoing(chat, Urgency::News, Content::Grow { slot: Slot::News(step), card: card(text) })
}

pub(crate) fn dossier(chat: i64, urgency: Urgency) -> Outgoing {
    outgoing(chat, urgency, Content::File { attachment: Attachment::Dossier { seat: 0 }, caption: String::new() })
}

/// The same in one of several other campaigns.
pub(crate) fn in_campaign(number: u8, outgoing: Outgoing) -> Outgoing {
    Outgoing { campaign: Some(format!("another{}", char::from(b'a' + number)).parse().unwrap()), ..outgoing }
}
