//! The questions that make a character.

use super::{Dialogue, SharedSession};
use crate::{
    bot::input::{Enclosure, Typed},
    campaign::{Cases, Gender, Prose, Rebuff, Stage, text::Field},
    play::{Acted, State},
    view::{
        tap::{PortraitTap, digest},
        typed,
    },
};

pub(in crate::bot) async fn receive_gender(session: SharedSession, dialogue: Dialogue, gender: Gender) -> Acted {
    session.lock().await.suggest_name(Some(gender)).await?;
    dialogue.update(State::Creation(Stage::Name)).await
}

/// `old` is the digest of the name that the button was drawn beside.
pub(in crate::bot) async fn suggest_another_name(session: SharedSession, old: u32) -> Acted {
    let mut session = session.lock().await;
    Rebuff::Stale.unless(old == digest(session.scene()?.name(session.seat()?)))?;
    session.suggest_name(None).await?;
    session.turn_to(State::Creation(Stage::Name));
    Ok(())
}

pub(in crate::bot) async fn go_to(dialogue: Dialogue, next: Stage) -> Acted {
    dialogue.update(State::Creation(next)).await
}

pub(in crate::bot) async fn receive_answer(
    session: SharedSession,
    dialogue: Dialogue,
    stage: Stage,
    typed: Typed,
) -> Acted {
    session.lock().await.describe(stage, &typed.prose).await?;
    dialogue.update(State::Creation(stage.next())).await
}

pub(in crate::bot) async fn receive_cases(session: SharedSession, typed: Typed) -> Acted {
    let mut session = session.lock().await;
    let cases = typed::cases(typed.text(), session.scene()?.name(session.seat()?))?;
    session.set_cases(Some(cases))?;
    session.turn_to(State::Creation(Stage::Review));
    Ok(())
}

pub(in crate::bot) async fn mark_unchanging(session: SharedSession, dialogue: Dialogue, unchanging: bool) -> Acted {
    session.lock().await.set_cases(unchanging.then_some(Cases::Unchanging))?;
    dialogue.update(State::Creation(Stage::Review)).await
}

pub(in crate::bot) async fn choose_portrait(session: SharedSession, tap: PortraitTap) -> Acted {
    session.lock().await.choose_portrait(tap).await
}

/// The caption answers the question on screen. Where that wants no such words, they join the story.
pub(in crate::bot) async fn receive_portrait(
    session: SharedSession,
    dialogue: Dialogue,
    stage: Stage,
    enclosure: Enclosure,
) -> Acted {
    let Enclosure { picture, caption, first, .. } = enclosure;
    if first {
        session.lock().await.order_portrait(picture.ok_or(stage.wanted())?)?;
    }
    let Some(caption) = caption else { return Ok(()) };
    let names = stage == Stage::Name && Field::Name.accept(caption.text()).is_ok();
    if first && (names || matches!(stage, Stage::Story | Stage::Temper)) {
        return receive_answer(session, dialogue, stage, caption).await;
    }
    let mut locked = session.lock().await;
    let story = locked.papers(locked.seat()?).await?.story;
    locked.describe(Stage::Story, &Prose::paragraphs([&story, &caption.prose])).await?;
    drop(locked);
    dialogue.update(State::Creation(stage)).await
}
