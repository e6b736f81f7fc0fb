//! The host's panel.

use super::SharedSession;
use crate::{
    campaign::{HostAct, Rebuff},
    play::{Acted, Action, State},
    view::{
        Html, Keypad,
        link::{Door, Link},
        panel, plain, say,
        tap::{HostPage, HostTap},
    },
};

pub(in crate::bot) async fn open(session: SharedSession) -> Acted {
    let mut session = session.lock().await;
    let (campaign, words) = (session.campaign(), session.words());
    if !session.sender.is_private() {
        let link = Link::to(campaign, Door::Host).url(&session.sender.bot.username);
        session.sender.send(
            Keypad::of(campaign).link(plain!(words, "key-host-panel"), link).card(say!(words, "panel-elsewhere")),
        );
    } else if campaign.is_host(session.user()) {
        session.turn_to(State::Panel(HostPage::Main, None));
    } else {
        session.sender.send(panel::for_guest(campaign, session.user(), session.now()));
    }
    Ok(())
}

pub(in crate::bot) async fn tap(session: SharedSession, state: State, tap: HostTap) -> Acted {
    let mut session = session.lock().await;
    session.require_host()?;
    let (campaign, words) = (session.campaign(), session.words());
    let (seen, step) = (panel::step_seen(campaign), campaign.step());
    // While the sides prepare, three steps look like one.
    let moved_on =
        |drawn| drawn != seen || (seen.is_none() && state != State::Panel(HostPage::Confirm(HostAct::CloseStep), step));
    let page = match tap {
        HostTap::Show(page) => page,
        HostTap::Act { act, acts, step }
            if acts != campaign.chair.acts || (act == HostAct::CloseStep && moved_on(step)) =>
        {
            session.sender.refuse(words, Rebuff::Stale);
            HostPage::Main
        }
        HostTap::Act { act, .. } => {
            session.act(Action::Host(act)).await?;
            if matches!(act, HostAct::Move(..) | HostAct::Remove(_)) { HostPage::Players } else { HostPage::Main }
        }
        HostTap::OfferSeat(seat) => {
            let link = Html::live(&session.offer_seat(seat)?.url(&session.sender.bot.username));
            session.sender.send(say!(words, "seat-link", name = session.scene()?.who(seat), link = link));
            HostPage::Main
        }
        HostTap::Rematch { acts } | HostTap::NextGeneration { acts } => {
            Rebuff::Stale.unless(acts == campaign.chair.acts)?;
            match tap {
                HostTap::Rematch { .. } => session.rematch().await?,
                _ => session.next_generation().await?,
            }
            session.sender.show(say!(words, "panel-rematched"));
            return Ok(());
        }
    };
    if page == HostPage::Seats
        && let Ok(scene) = session.scene()
    {
        let seats = scene.game.seats();
        session.show_names(seats);
    }
    session.turn_to(State::Panel(page, step));
    Ok(())
}
