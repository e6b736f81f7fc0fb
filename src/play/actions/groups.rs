//! Chats as they really are: people and the bot come and go, rights change, and a group can get a new id.

use crate::{
    campaign::{Chat, Group, GroupKind, Language, Obstacle, Phase, Rebuff, Rights, Room, Survey, User},
    engine::{Bounce, Content, Errand, Outgoing, Restriction, Transaction, TransactionError, Urgency},
    play::{Acted, BotIdentity, Transacted, clubs, open::OpenCampaign, records},
    view::{self, Words, say},
};

/// The campaign that uses a group, and as what.
pub(super) async fn tenant(
    tx: &Transaction,
    bot: &BotIdentity,
    chat: Chat,
) -> Transacted<Option<(OpenCampaign, GroupKind)>> {
    let Some(id) = records::group(tx, chat).await?.campaign else { return Ok(None) };
    Ok(OpenCampaign::load(tx, bot, id).await?.and_then(|open| open.campaign.rooms.kind(chat).map(|kind| (open, kind))))
}

/// A group that a live campaign uses needs no introduction.
pub(crate) async fn greet(
    tx: &Transaction,
    bot: &BotIdentity,
    chat: Chat,
    adder: User,
    language: Language,
) -> Transacted {
    if tenant(tx, bot, chat).await?.is_none_or(|(open, _)| !open.campaign.phase().is_live()) {
        let person = records::person(tx, adder).await?;
        let words = Words::of(person.current().map_or(language, |_| person.language));
        let card = view::groups::greeting(words, adder, &records::campaigns(tx, adder).await?);
        let content = Content::Send { card, slot: None };
        tx.post(Outgoing { chat, topic: None, campaign: None, urgency: Urgency::Reply, silent: false, content });
    }
    Ok(())
}

/// Updates about one person can come in any order, so Telegram is asked too.
pub(crate) async fn set_presence(
    tx: &Transaction,
    bot: &BotIdentity,
    chat: Chat,
    users: &[User],
    inside: bool,
) -> Transacted {
    let Some((mut open, kind)) = tenant(tx, bot, chat).await? else { return Ok(()) };
    for &user in users {
        open.campaign.set_inside(user, kind, inside);
        open.campaign.news.unsure.push((kind, Some(user)));
    }
    open.close().await
}

/// Telegram has told who is in a group, and maybe what the bot may do there.
pub(crate) async fn surveyed(
    tx: &Transaction,
    bot: &BotIdentity,
    job: &Outgoing,
    rights: Option<Option<Rights>>,
    survey: &Survey,
) -> Transacted {
    let tenant = tenant(tx, bot, job.chat).await?.filter(|(open, _)| Some(open.campaign.id) == job.campaign);
    let Some((mut open, kind)) = tenant else { return Ok(()) };
    open.campaign.close_survey(kind, survey);
    if let Some(rights) = rights {
        note_rights(&mut open, kind, job.chat, rights).await?;
    }
    open.close().await
}

pub(crate) async fn bounced(tx: &Transaction, bot: &BotIdentity, message: &Outgoing, bounce: Bounce) -> Transacted {
    let obstacle = match (bounce, message.chat.user()) {
        (Bounce::Gone, Some(user)) => return set_reach(tx, bot, user, false).await,
        (Bounce::Moved(to), _) => return migrate(tx, bot, message.chat, to).await,
        (Bounce::TopicGone, _) => None,
        (Bounce::Gone, None) => Some(Obstacle::Removed),
        (Bounce::Refused(Restriction::Topic), _) => Some(Obstacle::ClosedTopic),
        (Bounce::Refused(Restriction::Text), _) => Some(Obstacle::Locked),
        (Bounce::Refused(Restriction::Files), _) => Some(Obstacle::NoFiles),
    };
    if obstacle == Some(Obstacle::Removed) {
        set_rights(tx, bot, message.chat, None).await?;
    }
    let Some((mut open, kind)) = tenant(tx, bot, message.chat).await? else { return Ok(()) };
    if let Some(obstacle) = obstacle {
        open.relay(kind, message);
        // A refused answer in some other topic is no trouble of the game's.
        if open.campaign.rooms.get(kind).is_some_and(|room| room.topic == message.topic) {
            open.tell_host_to_mend(kind, obstacle);
        }
    } else if let Some(room) = open.campaign.rooms.room_mut(message.chat) {
        room.topic.take_if(|topic| Some(*topic) == message.topic);
    }
    open.close().await
}

/// Someone who lets the bot back is told where each of their games stands.
pub(crate) async fn set_reach(tx: &Transaction, bot: &BotIdentity, user: User, reachable: bool) -> Transacted {
    if records::revise_person(tx, user, |person| std::mem::replace(&mut person.reachable, reachable)).await?
        && reachable
    {
        return Ok(());
    }
    for campaign in records::campaigns(tx, user).await? {
        let Some(mut open) = OpenCampaign::load(tx, bot, campaign.id).await? else { continue };
        open.campaign.set_reachable(user, reachable, tx.now());
        if reachable {
            open.campaign.notice(user, tx.now());
            if campaign.member(user).is_some_and(|member| member.unreachable) {
                open.send_catch_up(user).await?;
            }
        }
        open.close().await?;
    }
    Ok(())
}

/// No rights means that the bot cannot write there. Any others may be out of date, so Telegram is asked.
pub(crate) async fn set_rights(tx: &Transaction, bot: &BotIdentity, chat: Chat, rights: Option<Rights>) -> Transacted {
    let Some((mut open, kind)) = tenant(tx, bot, chat).await? else {
        records::save_group(tx, chat, &Group { rights, ..records::group(tx, chat).await? });
        return Ok(());
    };
    if rights.is_none() {
        note_rights(&mut open, kind, chat, None).await?;
    } else if let Some(room) = open.campaign.rooms.room_mut(chat) {
        room.lost = false;
        open.campaign.news.unsure.push((kind, None));
    }
    open.close().await
}

/// Sees to the board's pin and to a team chat's invite link, as the rights allow.
async fn note_rights(open: &mut OpenCampaign, kind: GroupKind, chat: Chat, rights: Option<Rights>) -> Transacted {
    let old = records::group(&open.tx, chat).await?;
    records::save_group(&open.tx, chat, &Group { rights, ..old });
    let (live, invites) = (open.campaign.phase().is_live(), rights.is_some_and(|rights| rights.invite));
    let Some(room) = open.campaign.rooms.room_mut(chat) else { return Ok(()) };
    room.lost = rights.is_none();
    // A bot's links die when it is removed, or loses the right to make them.
    room.invite.take_if(|_| !invites);
    if live && invites && kind != GroupKind::Common && room.invite.is_none() {
        open.post(kind, Content::Errand(Errand::Invite));
    }
    if live && rights.is_none() {
        open.tell_host_to_mend(kind, Obstacle::Removed);
    } else if live && old.rights != rights {
        open.post(kind, Content::Board);
    }
    Ok(())
}

pub(crate) async fn migrate(tx: &Transaction, bot: &BotIdentity, from: Chat, to: Chat) -> Transacted {
    let tenant = tenant(tx, bot, from).await?;
    let (old, new) = (records::group(tx, from).await?, records::group(tx, to).await?);
    records::save_group(tx, from, &Group::default());
    let (campaign, club) = (old.campaign.or(new.campaign), old.club.or(new.club));
    records::save_group(tx, to, &Group { campaign, club, rights: new.rights.or(old.rights) });
    if let Some(mut club) = clubs::load(tx, old.club).await? {
        club.chats.iter_mut().filter(|chat| **chat == from).for_each(|chat| *chat = to);
        clubs::save(tx, &club);
    }
    let Some((mut open, _)) = tenant else { return Ok(()) };
    if let Some(room) = open.campaign.rooms.room_mut(from) {
        *room = Room::new(to, None);
    }
    open.close().await
}

/// Frees a group for another campaign. Only a running game keeps it.
pub(super) async fn vacate(tx: &Transaction, bot: &BotIdentity, chat: Chat) -> Acted {
    let (mut open, kind) = match tenant(tx, bot, chat).await {
        Ok(Some(tenant)) => tenant,
        Ok(None) | Err(TransactionError::Unreadable { .. }) => return Ok(()),
        Err(error) => return Err(error.into()),
    };
    Rebuff::GroupBusy.unless(open.campaign.phase() != Phase::Running)?;
    if open.campaign.members.is_empty() {
        // An anonymous admin's lobbies count towards nobody's limit, so they must not pile up.
        return Ok(records::erase(tx, &open.campaign).await?);
    }
    if open.campaign.phase() == Phase::Lobby {
        open.post(kind, Content::Board);
        let text = say!(open.words(), "group-taken", title = open.campaign.war.title);
        open.campaign.readers().filter(|member| member.plays()).for_each(|member| open.tell(member.user, text.clone()));
    }
    open.campaign.set_room(kind, None);
    Ok(open.close().await?)
}

/// Makes a vacant group the campaign's, in place of the one that it had.
pub(super) async fn occupy(open: &mut OpenCampaign, kind: GroupKind, room: Room) -> Transacted {
    let (tx, id) = (open.tx.clone(), open.campaign.id);
    if let Some(old) = open.campaign.rooms.bound(kind).map(|room| room.chat) {
        open.post(kind, Content::Board);
        records::release_group(&tx, old, id).await?;
    }
    records::save_group(&tx, room.chat, &Group { campaign: Some(id), ..records::group(&tx, room.chat).await? });
    open.campaign.set_room(kind, Some(room));
    Ok(())
}
