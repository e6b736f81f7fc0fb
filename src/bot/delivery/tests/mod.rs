//! Delivery's tests: the schedule in simulated time, and the calls against the local Bot API.

mod calls;
mod deadlines;
mod office;
mod schedule;

use crate::{
    campaign::{CampaignId, Chat},
    view::letter::{Button, Card, Content, Letter, Slot, Urgency},
};

fn campaign() -> CampaignId {
    "campaign".parse().unwrap()
}

fn letter(chat: i64, urgency: Urgency, content: Content) -> Letter {
    Letter { chat: Chat(chat), topic: None, campaign: Some(campaign()), urgency, silent: false, content }
}

fn card(text: &str) -> Card {
    Card {
        text: text.to_owned(), keyboard: vec![vec![Button::Tap { label: "Да".to_owned(), data: "yes".to_owned() }]]
    }
}

fn news(chat: i64, text: &str) -> Letter {
    letter(chat, Urgency::News, Content::Send { card: card(text), slot: None })
}

fn prompt(chat: i64, text: &str) -> Letter {
    letter(chat, Urgency::Prompt, Content::Send { card: card(text), slot: Some(Slot::Decision(1)) })
}

fn edit(chat: i64, message: i32, text: &str) -> Letter {
    letter(chat, Urgency::Reply, Content::Edit { message, card: card(text), slot: None })
}

fn amend(chat: i64, text: &str, last: bool) -> Letter {
    letter(chat, Urgency::News, Content::Amend { slot: Slot::Decision(1), card: card(text), last })
}
