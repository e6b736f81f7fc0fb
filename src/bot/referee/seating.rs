//! Leaving a seat, taking one, and voting for a new host.

use super::{Handled, desk::Refresh, guest::Guest};
use crate::{
    campaign::{Phase, Place},
    engine::{Content, Slot},
    view::{
        Keypad, plain, say, status,
        tap::{Seating, Tap},
    },
};

/// Only giving up a character is asked twice.
pub(super) async fn leave(guest: &mut Guest) -> Handled {
    guest.campaign.require_live()?;
    let (words, title) = (guest.words(), guest.campaign.war.title.clone());
    if let Some(Place::Seat(seat)) = guest.campaign.place(guest.user()) {
        let scene = guest.scene()?;
        let last = scene.table.people().len() == 1;
        let question = say!(words, "leave-question", title = title, name = scene.name(seat), last = last);
        guest.visit.send(Keypad::of(&guest.campaign).confirm(words, Tap::Seating(Seating::Leave)).card(question));
        return Ok(());
    }
    tap(guest, Seating::Leave).await
}

pub(super) async fn tap(guest: &mut Guest, tap: Seating) -> Handled {
    let (user, now, words) = (guest.user(), guest.now(), guest.words());
    match tap {
        Seating::Leave => {
            guest.campaign.leave(user, now)?;
            if guest.campaign.member(user).is_none() {
                guest.revise_lore(|lore| lore.disown(|author| author == user)).await?;
            }
            let hosts = guest.campaign.is_host(user) && guest.campaign.phase().is_live();
            let farewell = say!(words, "left", title = guest.campaign.war.title, hosts = hosts);
            if guest.campaign.phase() == Phase::Lobby {
                guest.lobby = Refresh::Host;
                if !hosts {
                    guest.reply(Content::Amend { slot: Slot::Lobby, card: farewell.clone().into(), last: true });
                }
            }
            guest.visit.show(farewell);
        }
        Seating::Consider(seat) => {
            guest.campaign.require_vacancy(user, seat)?;
            guest.visit.send(status::vacancy(guest.scene()?, seat));
        }
        Seating::Take(seat) => {
            guest.campaign.take_seat(user, seat, now)?;
            guest.visit.show(status::card(guest.scene()?, user, &guest.identity.username));
        }
        Seating::Vote(candidate) => {
            guest.campaign.vote(user, candidate, now)?;
            guest.visit.hint(plain!(words, "voted"));
            if guest.campaign.phase() == Phase::Lobby {
                guest.lobby = Refresh::Host;
            }
        }
    }
    Ok(())
}
