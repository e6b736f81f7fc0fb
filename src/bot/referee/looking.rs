//! Looking at a campaign: its status, its sheets and its chronicle, each as the chat may see it.

use super::{Handled, guest::Guest, lobby};
use crate::{
    campaign::{Papers, Phase, Place, Rebuff},
    engine::{Attachment, Content},
    rules::{Seat, Step},
    view::{plain, say, sheet, status, tap::Look},
};

pub(super) async fn tap(guest: &mut Guest, look: Look) -> Handled {
    match look {
        Look::Status if !guest.visit.is_private() => guest.visit.hint(plain!(guest.words(), "seen")),
        Look::Status | Look::OpenRoster => {
            // The tapped message stays as it is.
            let tapped = guest.visit.tapped.take();
            let outcome = if look == Look::Status { status(guest).await } else { roster(guest).await };
            guest.visit.tapped = tapped;
            outcome?;
        }
        Look::Roster => roster(guest).await?,
        Look::Sheet(seat) => show_sheet(guest, seat).await?,
        Look::Dossier(seat) => {
            guest.reply(Content::File {
                attachment: Attachment::Dossier { seat: seat.number() },
                caption: String::new(),
            });
        }
    }
    Ok(())
}

/// In private, with the open prompts again.
pub(super) async fn status(guest: &mut Guest) -> Handled {
    Rebuff::Removed.unless(guest.kind().is_some() || guest.campaign.place(guest.user()) != Some(Place::Removed))?;
    match (guest.kind(), guest.scene()) {
        (Some(kind), _) => {
            guest.visit.send(status::board(&guest.campaign, kind, guest.now()));
            guest.post(kind, Content::Board);
        }
        (None, Ok(scene)) => {
            guest.visit.send(status::card(scene, guest.user(), &guest.identity.username));
            guest.conversation.aside = None;
            guest.resend();
        }
        (None, Err(_)) if guest.campaign.phase() == Phase::Lobby => lobby::show(guest).await?,
        (None, Err(rebuff)) => return Err(rebuff.into()),
    }
    Ok(())
}

pub(super) async fn me(guest: &mut Guest) -> Handled {
    show_sheet(guest, guest.seat()?).await
}

async fn show_sheet(guest: &Guest, seat: Seat) -> Handled {
    let scene = guest.scene()?;
    let own = guest.visit.is_private() && guest.seat() == Ok(seat);
    let papers = if own || scene.game.step() > Step::Creation { guest.papers(seat).await? } else { Papers::default() };
    guest.visit.show(sheet::card(scene, guest.viewer(), seat, &papers));
    Ok(())
}

pub(super) async fn roster(guest: &mut Guest) -> Handled {
    guest.visit.show(sheet::roster(guest.scene()?, guest.viewer()));
    Ok(())
}

pub(super) async fn chronicle(guest: &mut Guest) -> Handled {
    let words = guest.scene()?.words;
    guest.reply(Content::File { attachment: Attachment::Chronicle, caption: say!(words, "caption-chronicle").into() });
    if guest.campaign.phase() == Phase::Finished {
        guest.reply(Content::File { attachment: Attachment::Record, caption: say!(words, "caption-record").into() });
    }
    Ok(())
}
