//! Published texts: reading one whole, answering it, withdrawing and hiding it.

use crate::{
    bot::dialogue::SharedSession,
    campaign::{Prose, Rebuff},
    card::Card,
    engine::{Attachment, Toast},
    play::{Acted, Sender, Session, State},
    view::{
        Fold, Html,
        link::{Door, Link},
        pictures, published, removal,
        tap::{Item, Remover, TextTap},
    },
};

pub(in crate::bot) async fn tap(session: SharedSession, tap: TextTap) -> Acted {
    let mut session = session.lock().await;
    match tap {
        TextTap::Read(edition) => read(&session, edition).await?,
        TextTap::Reply(edition) => reply(&mut session, edition).await?,
        TextTap::Open(Remover::Host) | TextTap::Cast => {
            session.require_host()?;
            let seats = session.scene()?.game.seats();
            session.show_names(seats);
            let card = removal::cast(session.scene()?);
            if tap == TextTap::Cast { session.sender.show(card) } else { session.sender.send(card) }
        }
        TextTap::Open(by @ Remover::Author) => {
            let seat = session.seat()?;
            session.sender.send(removal::list(session.scene()?, by, seat, &session.removable(by, seat).await?, 0));
        }
        TextTap::List(by, seat, page) => {
            session.sender.show(removal::list(session.scene()?, by, seat, &session.removable(by, seat).await?, page));
        }
        TextTap::Consider(by, seat, item) => {
            let text = session.removable_text(by, seat, item).await?;
            session.sender.show(removal::question(session.scene()?, by, seat, item, &text));
            if let Item::Picture(number) = item {
                session.sender.send_file(session.campaign().id, Attachment::Picture(number), Html::default());
            }
        }
        TextTap::Remove(by, seat, item) => {
            session.remove(by, seat, item).await?;
            session.sender.show(removal::done(session.scene()?, by, item));
        }
    }
    Ok(())
}

async fn read(session: &Session, number: u16) -> Acted {
    let (campaign, editions) = (session.campaign(), session.editions().await?);
    let edition = editions.get(number).ok_or(Rebuff::Stale)?;
    // A group's flood limit is everybody's, so what concerns one reader goes to that reader.
    let sender = session.sender.in_private().await?;
    let trusted = |side| sender.is_private() && campaign.is_trusted(sender.user, side);
    Rebuff::Stale.unless(edition.audience.is_none_or(trusted))?;
    let (heading, prose) = session.text_of(edition).await?.ok_or(Rebuff::Stale)?;
    send_whole(session, &sender, published::whole(campaign, edition, heading, &prose, Fold::Never), &prose);
    Ok(())
}

/// The messages that a text has been set in, and then its pictures.
pub(super) fn send_whole(session: &Session, sender: &Sender, messages: Vec<impl Into<Card>>, prose: &Prose) {
    messages.into_iter().for_each(|message| sender.send(message));
    for picture in &prose.pictures {
        let caption = pictures::caption(session.words(), None, &picture.caption);
        sender.send_file(session.campaign().id, Attachment::Picture(picture.number), caption);
    }
}

/// From a group it leads to the private chat, by a link that comes back here.
pub(super) async fn reply(session: &mut Session, edition: u16) -> Acted {
    let kind = session.reply_to(edition).await?;
    if session.sender.is_private() {
        // The editor opens below, or it would take the place of the post.
        session.sender = session.sender.untapped();
        session.turn_to(State::Writing(kind));
    } else {
        let url = Link::to(session.campaign(), Door::Reply(edition)).url(&session.sender.bot.username);
        session.sender.tx.toast(Toast { url: Some(url), ..Toast::default() });
    }
    Ok(())
}
