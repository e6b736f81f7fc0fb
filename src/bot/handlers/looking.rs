//! Looking at a campaign: its status, its sheets and its chronicle, each as the chat may see it.

use crate::{
    bot::dialogue::SharedSession,
    campaign::{Papers, Phase, Rebuff},
    engine::Attachment,
    play::Acted,
    rules::Step,
    view::{Html, plain, say, sheet, tap::Look},
};

pub(in crate::bot) async fn tap(session: SharedSession, look: Look) -> Acted {
    let mut session = session.lock().await;
    let (sender, viewer) = (session.sender.clone(), session.viewer());
    match look {
        Look::Status | Look::Prompts if !sender.is_private() => sender.hint(plain!(session.words(), "seen")),
        Look::Status => session.send_status().await?,
        Look::Prompts if session.is_awaited() => session.repeat_prompts(),
        Look::Prompts => return Err(Rebuff::TalkOver.into()),
        Look::OpenRoster => sender.send(sheet::roster(session.scene()?, viewer)),
        Look::Roster => sender.show(sheet::roster(session.scene()?, viewer)),
        Look::Sheet(seat) => {
            let scene = session.scene()?;
            let known = (sender.is_private() && session.seat() == Ok(seat)) || scene.game.step() > Step::Creation;
            sender.show(sheet::card(
                scene,
                viewer,
                seat,
                &if known { session.papers(seat).await? } else { Papers::default() },
            ));
        }
        Look::Dossier(seat) => session.send_file(Attachment::Dossier { seat: seat.number() }, Html::default()),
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
    session.send_file(Attachment::Chronicle, say!(words, "caption-chronicle"));
    if session.campaign().phase() == Phase::Finished {
        session.send_file(Attachment::Record, say!(words, "caption-record"));
    }
    Ok(())
}
