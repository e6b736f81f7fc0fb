//! Looking at a campaign: its status, its sheets and its chronicle, each as the chat may see it.

use crate::{
    bot::dialogue::SharedSession,
    campaign::{Papers, Phase, Rebuff},
    engine::Attachment,
    play::Acted,
    rules::{Seats, Step},
    view::{Fold, Html, kin, plain, published, revision, say, sheet, tap::Look},
};

pub(in crate::bot) async fn tap(session: SharedSession, look: Look) -> Acted {
    let mut session = session.lock().await;
    // A group's flood limit is everybody's, so what concerns one reader goes to that reader.
    let personal = matches!(look, Look::Sheet(_) | Look::Dossier(_) | Look::Post(..));
    let sender = if personal { session.sender.in_private().await? } else { session.sender.clone() };
    let (id, viewer) = (
        session.campaign().id,
        if sender.is_private() { session.campaign().viewer(sender.user) } else { session.viewer() },
    );
    let named = match look {
        Look::OpenRoster | Look::Roster => session.scene()?.game.seats(),
        Look::Sheet(seat) | Look::Dossier(seat) => Seats::NONE.with(seat),
        _ => Seats::NONE,
    };
    session.show_names(named);
    match look {
        Look::Status | Look::Prompts if !sender.is_private() => sender.hint(plain!(session.words(), "seen")),
        Look::Status => session.send_status().await?,
        Look::Prompts if session.is_awaited() => session.repeat_prompts(),
        Look::Prompts => return Err(Rebuff::TalkOver.into()),
        Look::OpenRoster => sender.send(sheet::roster(session.scene()?, viewer)),
        Look::Roster => sender.show(sheet::roster(session.scene()?, viewer)),
        Look::Sheet(seat) => {
            let scene = session.scene()?;
            let own = sender.is_private() && session.seat() == Ok(seat);
            let known = own || scene.game.step() > Step::Creation;
            let card =
                sheet::card(scene, viewer, seat, &if known { session.papers(seat).await? } else { Papers::default() });
            sender.show(if own { kin::offer(scene, seat, revision::offer(scene, seat, card)) } else { card });
        }
        Look::Post(seat, kind) => {
            let text = session.papers(seat).await?.texts.published(kind);
            Rebuff::Stale.unless(!text.is_empty())?;
            let heading = published::byline_of(session.scene()?, seat, kind, None);
            super::texts::send_whole(&session, &sender, Html::prose(heading, &text, Fold::Never), &text);
        }
        Look::Dossier(seat) => sender.send_file(id, Attachment::Dossier { seat: seat.number() }, Html::default()),
    }
    Ok(())
}

pub(in crate::bot) async fn status(session: SharedSession) -> Acted {
    session.lock().await.send_status().await
}

pub(in crate::bot) async fn me(session: SharedSession) -> Acted {
    let seat = session.lock().await.seat()?;
    tap(session, Look::Sheet(seat)).await
}

pub(in crate::bot) async fn roster(session: SharedSession) -> Acted {
    tap(session, Look::Roster).await
}

pub(in crate::bot) async fn chronicle(session: SharedSession) -> Acted {
    let session = session.lock().await;
    let words = session.scene()?.words;
    session.sender.send_file(session.campaign().id, Attachment::Chronicle, say!(words, "caption-chronicle"));
    if session.campaign().phase() == Phase::Finished {
        session.sender.send_file(session.campaign().id, Attachment::Record, say!(words, "caption-record"));
    }
    Ok(())
}
