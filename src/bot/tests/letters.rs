//! Short ways to write a letter.

use crate::{
    campaign::{CampaignId, Chat},
    view::letter::{Button, Card, Content, Outgoing, Slot, Urgency},
};

pub(in crate::bot) fn campaign() -> CampaignId {
    "campaign".parse().unwrap()
}

pub(in crate::bot) fn letter(chat: i64, urgency: Urgency, content: Content) -> Outgoing {
    Outgoing { chat: Chat(chat), topic: None, campaign: Some(campaign()), urgency, silent: false, content }
}

pub(in crate::bot) fn card(text: &str) -> Card {
    Card {
        text: text.to_owned(),
        keyboard: vec![vec![Button::Tap { label: "Да".to_owned(), data: "yes".to_owned(), danger: false }]],
        tray: None,
    }
}

pub(in crate::bot) fn news(chat: i64, text: &str) -> Outgoing {
    letter(chat, Urgency::News, Content::Send { card: card(text), slot: None })
}

pub(in crate::bot) fn prompt(chat: i64, text: &str) -> Outgoing {
    letter(chat, Urgency::Prompt, Content::Send { card: card(text), slot: Some(Slot::Decision(1)) })
}

pub(in crate::bot) fn edit(chat: i64, message: i32, text: &str) -> Outgoing {
    letter(chat, Urgency::Reply, Content::Edit { message, card: card(text), slot: None })
}

pub(in crate::bot) fn amend(chat: i64, text: &str, last: bool) -> Outgoing {
    letter(chat, Urgency::News, Content::Amend { slot: Slot::Decision(1), card: card(text), last })
}
