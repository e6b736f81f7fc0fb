//! Changing one's own sheet after Creation.

use super::SharedSession;
use crate::{
    bot::input::Typed,
    campaign::{Cases, Rebuff, Stage},
    play::{Acted, State},
    view::{
        revision, say,
        tap::{Revision, RevisionTap},
        typed,
    },
};

pub(in crate::bot) async fn tap(session: SharedSession, tap: RevisionTap) -> Acted {
    let mut session = session.lock().await;
    let wanted = match tap {
        RevisionTap::Show(page) => page,
        RevisionTap::Unchanging => Revision::Cases,
        _ => Revision::Menu,
    };
    let refusal = if wanted == Revision::Name { Rebuff::NameIsFinal } else { Rebuff::Stale };
    refusal.unless(revision::is_open(session.scene()?, session.seat()?, wanted))?;
    match tap {
        // The sheet stays as it is.
        RevisionTap::Open => session.sender = session.sender.untapped(),
        RevisionTap::Show(_) => {}
        RevisionTap::Sign(signs) => session.sign_book(signs.then_some(session.sender.name.as_str())).await?,
        RevisionTap::Unchanging => session.set_cases(Some(Cases::Unchanging))?,
        RevisionTap::Close => {
            let done = say!(session.words(), "revise-done");
            session.close_aside(done);
            session.repeat_prompts();
            return Ok(());
        }
    }
    session.turn_to(State::Revising(if let RevisionTap::Show(page) = tap { page } else { Revision::Menu }));
    Ok(())
}

pub(in crate::bot) async fn receive(session: SharedSession, page: Revision, typed: Typed) -> Acted {
    let mut session = session.lock().await;
    match page {
        Revision::Name => session.rename(&typed.prose).await?,
        Revision::Story => session.describe(Stage::Story, &typed.prose).await?,
        Revision::Temper => session.describe(Stage::Temper, &typed.prose).await?,
        Revision::Signature => session.sign_book(Some(typed.text())).await?,
        Revision::Cases => {
            let cases = typed::cases(typed.text(), session.scene()?.name(session.seat()?))?;
            session.set_cases(Some(cases))?;
        }
        Revision::Menu => return Err(Rebuff::ButtonsWanted.into()),
        Revision::Portrait => return Err(Rebuff::PhotoWanted.into()),
    }
    session.turn_to(State::Revising(Revision::Menu));
    Ok(())
}
