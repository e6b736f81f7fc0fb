//! Posts and last words.

use super::{Dialogue, SharedSession};
use crate::{
    bot::input::Typed,
    campaign::{PostKind, Rebuff},
    play::{self, Acted, Sender, State},
    rules::Part,
    view::{prompt::writing, say, tap::Writing},
};

pub(in crate::bot) async fn receive_post(
    session: SharedSession,
    dialogue: Dialogue,
    part: Part,
    typed: Typed,
) -> Acted {
    session.lock().await.add_piece(PostKind::Post(part), typed.message, &typed.prose).await?;
    dialogue.update(State::Post(part)).await
}

pub(in crate::bot) async fn retract_from_post(session: SharedSession, dialogue: Dialogue, part: Part) -> Acted {
    session.lock().await.retract(PostKind::Post(part)).await?;
    dialogue.update(State::Post(part)).await
}

pub(in crate::bot) async fn receive_piece(
    session: SharedSession,
    dialogue: Dialogue,
    kind: PostKind,
    typed: Typed,
) -> Acted {
    session.lock().await.add_piece(kind, typed.message, &typed.prose).await?;
    dialogue.update(State::Writing(kind)).await
}

pub(in crate::bot) async fn tap(session: SharedSession, kind: PostKind, step: Writing) -> Acted {
    let mut session = session.lock().await;
    let words = session.words();
    match step {
        Writing::Open => session.turn_to(State::Writing(kind)),
        Writing::Retract => {
            session.retract(kind).await?;
            session.turn_to(State::Writing(kind));
        }
        Writing::Close => session.close_aside(say!(words, "post-later")),
        Writing::Publish => match session.publish_draft(kind).await? {
            true => session.close_aside(say!(words, "post-published")),
            false => session.close_aside(say!(words, "post-hushed")),
        },
    }
    Ok(())
}

pub(in crate::bot) async fn menu(session: SharedSession) -> Acted {
    let session = session.lock().await;
    let (scene, seat) = (session.scene()?, session.seat()?);
    writing::post_kinds(scene, seat).next().ok_or(Rebuff::NothingToWrite)?;
    session.sender.send(writing::menu(scene, seat));
    Ok(())
}

pub(in crate::bot) async fn correct(sender: Sender, typed: Typed) -> Acted {
    play::writing::correct(&sender, typed.message, &typed.prose).await
}
