//! Talk between the two of a hearing, and `/say`.

use teloxide::types::Update;

use super::SharedSession;
use crate::{
    bot::input::{self, Typed},
    play::Acted,
    rules::Seat,
    view::{notice, say, talk},
};

pub(in crate::bot) async fn open(session: SharedSession, with: Seat) -> Acted {
    let session = session.lock().await;
    session.sender.send(talk::opened(session.scene()?, session.seat()?, with));
    Ok(())
}

pub(in crate::bot) async fn receive_word(session: SharedSession, with: Seat, typed: Typed) -> Acted {
    session.lock().await.talk(with, &typed.prose).await
}

pub(in crate::bot) async fn say(session: SharedSession, text: String, update: Update) -> Acted {
    let session = session.lock().await;
    session.say(&input::argument(&update, &text))?;
    let words = session.words();
    session.sender.send(notice::titled(session.campaign(), say!(words, "speech-sent")));
    Ok(())
}
