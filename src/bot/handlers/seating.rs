//! Coming by a link, leaving a seat, taking one, and voting for a new host.

use crate::{
    bot::dialogue::{SharedSession, panel},
    campaign::{Phase, Place, Rebuff, Room},
    play::{Acted, Action},
    view::{
        Keypad,
        link::{Door, Link},
        lobby, plain, say, second_seat, status,
        tap::{Seating, Tap},
        vacancy,
    },
};

pub(in crate::bot) async fn follow_link(session: SharedSession, link: String) -> Acted {
    let (mut locked, link) = (session.lock().await, Link::parse(&link).ok_or(Rebuff::BadLink)?);
    Rebuff::BadLink.unless(link.door == Door::Seat || link.code == locked.campaign().code)?;
    if let Door::Team(side) = link.door {
        let room = Room::new(locked.sender.chat, locked.sender.topic);
        return locked.bind(side, room).await;
    }
    locked.act(Action::Follow(link)).await?;
    if let Door::Reply(edition) = link.door {
        return super::texts::reply(&mut locked, edition).await;
    }
    if link.door == Door::Host
        && !(locked.campaign().phase() == Phase::Lobby && locked.campaign().is_host(locked.user()))
    {
        drop(locked);
        return panel::open(session).await;
    }
    locked.send_status().await
}

/// Only giving up a character is asked twice.
pub(in crate::bot) async fn leave(session: SharedSession) -> Acted {
    let locked = session.lock().await;
    locked.campaign().require_live()?;
    let Some(Place::Seat(seat)) = locked.campaign().place(locked.user()) else {
        drop(locked);
        return tap(session, Seating::Leave).await;
    };
    let scene = locked.scene()?;
    let (title, last) = (&scene.campaign.war.title, scene.table.people().len() == 1);
    let question = say!(scene.words, "leave-question", title = title, name = scene.name(seat), last = last);
    locked.sender.send(Keypad::of(scene.campaign).confirm(scene.words, Tap::Seating(Seating::Leave)).card(question));
    Ok(())
}

pub(in crate::bot) async fn tap(session: SharedSession, tap: Seating) -> Acted {
    let mut session = session.lock().await;
    let (sender, user) = (session.sender.clone(), session.user());
    match tap {
        Seating::Leave => {
            session.act(Action::Leave).await?;
            sender.show(lobby::left(
                session.campaign(),
                session.campaign().is_host(user) && session.campaign().phase().is_live(),
            ));
        }
        Seating::Consider(seat) => {
            session.campaign().require_vacancy(user, seat)?;
            let scene = session.scene()?;
            sender.send(match scene.campaign.seat(user) {
                Some(own) => second_seat::question(scene, own, seat),
                None => vacancy::question(scene, seat),
            });
        }
        Seating::Take(seat) => {
            session.act(Action::TakeSeat(seat)).await?;
            sender.show(status::card(session.scene()?, user, &sender.bot.username));
        }
        Seating::Vote(candidate) => {
            session.act(Action::Vote(candidate)).await?;
            sender.hint(plain!(session.words(), "voted"));
        }
    }
    Ok(())
}
