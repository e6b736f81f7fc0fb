//! Short ways to write a message.

use super::outgoing::{Content, Outgoing, Slot, Urgency};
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
