//! An heir's turnings off the first question of Creation. Each leads back to it.

use super::{Dialogue, SharedSession};
use crate::{
    bot::input::Typed,
    campaign::{Kinship, Stage},
    play::{Acted, State},
    view::heirs,
};

const FIRST: State = State::Creation(Stage::Gender);

pub(in crate::bot) async fn choose_kinship(
    session: SharedSession,
    dialogue: Dialogue,
    kinship: Option<Kinship>,
) -> Acted {
    session.lock().await.choose_kinship(kinship).await?;
    dialogue.update(FIRST).await
}

pub(in crate::bot) async fn receive_keepsake(session: SharedSession, dialogue: Dialogue, typed: Typed) -> Acted {
    session.lock().await.name_keepsake(typed.text())?;
    dialogue.update(FIRST).await
}

pub(in crate::bot) async fn choose_keepsake(session: SharedSession, number: u8) -> Acted {
    let mut session = session.lock().await;
    let keepsake = heirs::keepsake(session.words(), number);
    session.set_keepsake(keepsake)?;
    session.turn_to(FIRST);
    Ok(())
}

pub(in crate::bot) async fn choose_line(session: SharedSession, dialogue: Dialogue, line: Option<u32>) -> Acted {
    session.lock().await.choose_line(line).await?;
    dialogue.update(FIRST).await
}
