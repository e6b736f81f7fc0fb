//! Posts and last words.

use super::{Dialogue, SharedSession};
use crate::{
    bot::input::Typed,
    campaign::PostKind,
    play::{self, Acted, Sender, State},
    rules::{Part, Seats},
    view::{prompt::writing, say, tap::Writing},
};

async fn add(session: &SharedSession, kind: PostKind, typed: &Typed) -> Acted {
    let mut session = session.lock().await;
    if typed.kept.is_empty() {
        let received = typed.received(session.sender.sent);
        session.add_message(kind, &received).await?;
    }
    for received in &typed.kept {
        session.add_piece(kind, received).await?;
    }
    Ok(())
}

pub(in crate::bot) async fn receive_post(
    session: SharedSession,
    dialogue: Dialogue,
    part: Part,
    typed: Typed,
) -> Acted {
    add(&session, PostKind::Post(part), &typed).await?;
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
    add(&session, kind, &typed).await?;
    dialogue.update(State::Writing(kind)).await
}

pub(in crate::bot) async fn tap(session: SharedSession, kind: PostKind, step: Writing) -> Acted {
    let mut session = session.lock().await;
    let words = session.words();
    match step {
        Writing::Open => {
            // The editor opens below, or it would take the place of the death notice and its other offers.
            if kind == PostKind::LastWords {
                session.sender = session.sender.untapped();
            }
            session.turn_to(State::Writing(kind));
        }
        Writing::Retract => {
            session.retract(kind).await?;
            session.turn_to(State::Writing(kind));
        }
        Writing::Close if kind.addressee().is_some() => session.close_aside(say!(words, "letter-later")),
        Writing::Publish if kind.addressee().is_some() => super::letters::send(&mut session, kind, false).await?,
        Writing::Close if kind.thread().is_some() => session.close_aside(say!(words, "reply-later")),
        Writing::Close => session.close_aside(say!(words, "post-later")),
        Writing::Publish => match session.publish_draft(kind).await? {
            true => session.close_aside(say!(words, "post-published")),
            false if kind == PostKind::Epilogue => session.close_aside(say!(words, "own-epilogue-held")),
            false => session.close_aside(say!(words, "post-hushed")),
        },
    }
    Ok(())
}

/// Opens the current part's post. While the Posts step asks for it, that prompt is its screen.
pub(in crate::bot) async fn open(session: SharedSession) -> Acted {
    let mut session = session.lock().await;
    let (scene, seat) = (session.scene()?, session.seat()?);
    let kind = PostKind::Post(scene.game.step().part());
    if writing::post_kinds(scene, seat).any(|it| it == kind) {
        session.show_names(Seats::NONE.with(seat));
        session.turn_to(State::Writing(kind));
    } else {
        writing::menu(scene, seat, Some(kind)).into_iter().for_each(|menu| session.sender.send(menu));
        session.repeat_prompts();
    }
    Ok(())
}

pub(in crate::bot) async fn correct(sender: Sender, typed: Typed) -> Acted {
    play::writing::correct(&sender, typed.message, &typed.prose).await
}
