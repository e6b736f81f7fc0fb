//! The host's panel.

use super::{Handled, desk::Refresh, guest::Guest, opening};
use crate::{
    campaign::{Code, HostAct, Rebuff},
    view::{
        Html, Keypad,
        link::{Door, Link},
        panel, plain, say,
        tap::{HostPage, HostTap},
    },
};

pub(super) async fn panel(guest: &mut Guest) -> Handled {
    let (campaign, words) = (&guest.campaign, guest.words());
    guest.visit.send(if !guest.visit.is_private() {
        let link = Link::to(campaign, Door::Host).url(&guest.identity.username);
        Keypad::of(campaign).link(plain!(words, "key-host-panel"), link).card(say!(words, "panel-elsewhere"))
    } else if campaign.is_host(guest.user()) {
        panel::card(campaign, HostPage::Main, guest.now())
    } else {
        panel::for_guest(campaign, guest.user(), guest.now())
    });
    Ok(())
}

pub(super) async fn tap(guest: &mut Guest, tap: HostTap) -> Handled {
    guest.require_host()?;
    let (now, words) = (guest.now(), guest.words());
    let page = match tap {
        HostTap::Show(page) => page,
        HostTap::Act { act, acts, step } => {
            let moved_on = act == HostAct::CloseStep && step != panel::step_seen(&guest.campaign);
            if acts != guest.campaign.chair.acts || moved_on {
                guest.visit.show(panel::card(&guest.campaign, HostPage::Main, now));
                return Err(Rebuff::Stale.into());
            }
            guest.campaign.act(act, now)?;
            if guest.campaign.table.is_none() {
                guest.lobby = Refresh::Everyone;
            }
            if matches!(act, HostAct::Move(..) | HostAct::Remove(_)) { HostPage::Players } else { HostPage::Main }
        }
        HostTap::OfferSeat(seat) => {
            let fresh = Code::random(&mut guest.identity.chance());
            let code = guest.campaign.offer_seat(seat, fresh)?;
            let link = Link { code, ..Link::to(&guest.campaign, Door::Seat) }.url(&guest.identity.username);
            guest.visit.send(say!(words, "seat-link", name = guest.scene()?.name(seat), link = Html::live(&link)));
            HostPage::Main
        }
        HostTap::Rematch { acts } => {
            Rebuff::Stale.unless(acts == guest.campaign.chair.acts)?;
            opening::rematch(guest).await?;
            guest.visit.show(say!(words, "panel-rematched"));
            return Ok(());
        }
    };
    guest.visit.show(match guest.campaign.is_host(guest.user()) {
        true => panel::card(&guest.campaign, page, now),
        false => panel::for_guest(&guest.campaign, guest.user(), now),
    });
    Ok(())
}
