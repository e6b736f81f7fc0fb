//! `/letter`, and the buttons of the field post.

use super::SharedSession;
use crate::{
    campaign::{Course, PostKind, Rebuff},
    play::{Acted, Session, State},
    view::{mail, say, tap::MailTap},
};

pub(in crate::bot) async fn open(session: SharedSession) -> Acted {
    let session = session.lock().await;
    let texts = session.own_drafts().await?;
    session.sender.send(mail::menu(session.scene()?, session.seat()?, &texts));
    Ok(())
}

pub(in crate::bot) async fn tap(session: SharedSession, tap: MailTap) -> Acted {
    let mut session = session.lock().await;
    let (seat, words) = (session.correspondent()?, session.words());
    match tap {
        MailTap::Pick(kind) => edit(&mut session, kind).await?,
        MailTap::Answer(to) => {
            // The editor opens below, or it would take the place of the letter.
            session.sender = session.sender.untapped();
            edit(&mut session, PostKind::Letter(to)).await?;
        }
        MailTap::SendTraceless(kind) => send(&mut session, kind, true).await?,
        MailTap::Farewell => {
            Rebuff::TooLateToSeal.unless(session.scene()?.table.may_seal(seat))?;
            let (texts, sealed) = (session.own_drafts().await?, session.sealed_letter().await?);
            session.sender.send(mail::farewell_menu(session.scene()?, seat, &texts, sealed.as_ref()));
        }
        // The editor says that it is too late, and offers to send the letter.
        MailTap::Seal { to, .. } if !session.scene()?.table.may_seal(seat) => {
            session.turn_to(State::Writing(PostKind::LastLetter(to)));
        }
        MailTap::Seal { to, traceless } => {
            session.seal_letter(to, traceless).await?;
            session.close_aside(say!(words, "last-letter-sealed"));
            if session.is_awaited() {
                session.repeat_prompts();
            }
        }
        MailTap::Decide { letter, send } => {
            let receipt = match session.decide_letter(letter, send).await? {
                Course::Withheld => say!(words, "find-withheld"),
                Course::Burnt => say!(words, "letter-burnt"),
                _ => say!(words, "letter-gone"),
            };
            session.sender.show(receipt);
        }
        MailTap::Refuse(sender) => {
            session.refuse_sender(sender, true)?;
            session.sender.send(mail::refused(session.scene()?, sender));
        }
        MailTap::Refusals => session.sender.show(mail::refusals(session.scene()?, seat)),
        MailTap::Lift(sender) => {
            session.refuse_sender(sender, false)?;
            session.sender.show(say!(words, "sender-admitted", from = session.scene()?.writer(sender)));
        }
    }
    Ok(())
}

async fn edit(session: &mut Session, kind: PostKind) -> Acted {
    session.require_letter(kind).await?;
    session.turn_to(State::Writing(kind));
    Ok(())
}

pub(super) async fn send(session: &mut Session, kind: PostKind, traceless: bool) -> Acted {
    let to = session.send_letter(kind, traceless).await?;
    let (scene, seat) = (session.scene()?, session.seat()?);
    let (words, name) = (scene.words, scene.writer(to));
    let receipt = match mail::is_unread(scene, seat, to) {
        true => say!(words, "letter-sent-unread", to = name, traceless = traceless),
        false => say!(words, "letter-sent", to = name, home = to == seat, traceless = traceless),
    };
    session.close_aside(receipt);
    Ok(())
}
