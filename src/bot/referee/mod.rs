//! The game's side of the bot. For now it only echoes.

use teloxide::{
    dispatching::{UpdateFilterExt, UpdateHandler},
    types::{BotCommand, BotCommandScope, Message, Update},
};

use super::turn::{Fault, Turn};
use crate::{
    campaign::{CampaignId, Chat, User},
    view::letter::{Attachment, Card, Content, Letter, Urgency},
};

pub(crate) struct House {
    pub(crate) username: String,
    pub(crate) hosts: Option<Vec<User>>,
}

pub(crate) enum Bounce {
    Moved(Chat),
    Gone,
    TopicGone,
}

pub(crate) struct Board {
    pub(crate) card: Card,
    pub(crate) pin: bool,
}

pub(crate) struct Upload {
    pub(crate) cache: String,
    pub(crate) name: String,
    pub(crate) photo: bool,
    pub(crate) make: Box<dyn FnOnce() -> Vec<u8> + Send>,
}

pub(crate) fn concerns(_update: &Update, _house: &House) -> bool {
    true
}

pub(crate) fn schema() -> UpdateHandler<Fault> {
    Update::filter_message().endpoint(|message: Message, turn: Turn| async move {
        let card = Card { text: teloxide::utils::html::escape(message.text().unwrap_or("?")), keyboard: Vec::new() };
        let (chat, content) = (Chat(message.chat.id.0), Content::Send { card, slot: None });
        turn.post(Letter { chat, topic: None, campaign: None, urgency: Urgency::Reply, silent: false, content });
        Ok(())
    })
}

pub(crate) async fn wake(_turn: &Turn, _house: &House, _campaign: CampaignId) -> Result<(), Fault> {
    Ok(())
}

pub(crate) async fn awaited(_turn: &Turn, _user: User) -> Result<bool, Fault> {
    Ok(false)
}

pub(crate) fn apologise(_turn: &Turn, _update: &Update, _fault: Option<&Fault>) {}

pub(crate) fn slow_down() -> String {
    String::new()
}

pub(crate) fn menus() -> Vec<(BotCommandScope, Option<&'static str>, Vec<BotCommand>)> {
    Vec::new()
}

pub(crate) async fn bounced(_turn: &Turn, _house: &House, _letter: &Letter, _bounce: Bounce) -> Result<(), Fault> {
    Ok(())
}

pub(crate) async fn board(_turn: &Turn, _house: &House, _letter: &Letter) -> Result<Option<Board>, Fault> {
    Ok(None)
}

pub(crate) async fn upload(_turn: &Turn, _letter: &Letter, _attachment: &Attachment) -> Result<Option<Upload>, Fault> {
    Ok(None)
}

pub(crate) async fn portrait_developed(
    _turn: &Turn,
    _house: &House,
    _letter: &Letter,
    _seat: u8,
    _result: Result<Vec<u8>, impl Sized>,
) -> Result<(), Fault> {
    Ok(())
}

pub(crate) async fn invite_made(_turn: &Turn, _house: &House, _letter: &Letter, _link: String) -> Result<(), Fault> {
    Ok(())
}
