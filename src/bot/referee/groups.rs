//! Chats as they really are: people and the bot come and go, rights change, and a group can get a new id.

use std::sync::Arc;

use teloxide::types::{ChatMemberKind, ChatMemberUpdated, Message, Update, UpdateKind};

use super::{
    Handled, House,
    desk::{Desk, Refresh},
    guest::Guest,
    records,
};
use crate::{
    bot::turn::{Fault, Turn},
    campaign::{Chat, Group, Hall, Phase, Rebuff, Rights, Room, User},
    rules::Side,
    view::{
        letter::{Content, Errand, Letter},
        say,
    },
};

/// News of a chat itself.
#[derive(Clone, Debug)]
pub(super) enum Change {
    /// A person has blocked the bot, or let it back.
    Reach(User, bool),
    /// The bot's rights in a group; none once it cannot write there.
    Standing(Chat, Option<Rights>),
    /// These people are now in the group, or out of it.
    Presence(Chat, Vec<User>, bool),
    Migration {
        from: Chat,
        to: Chat,
    },
}

/// Why Telegram would not take a letter.
pub(crate) enum Bounce {
    Moved(Chat),
    Gone,
    TopicGone,
}

impl Change {
    pub(super) fn of(update: &Update, house: &House) -> Option<Self> {
        match &update.kind {
            UpdateKind::MyChatMember(ChatMemberUpdated { chat, new_chat_member: bot, .. }) => {
                let chat = Chat(chat.id.0);
                Some(chat.user().map_or_else(
                    || Self::Standing(chat, rights(&bot.kind)),
                    |user| Self::Reach(user, bot.is_present()),
                ))
            }
            UpdateKind::ChatMember(ChatMemberUpdated { chat, new_chat_member: member, .. }) => {
                Some(Self::Presence(Chat(chat.id.0), vec![User(member.user.id.0)], member.is_present()))
            }
            UpdateKind::Message(message) => Self::in_message(message, house),
            _ => None,
        }
    }

    fn in_message(message: &Message, house: &House) -> Option<Self> {
        let chat = Chat(message.chat.id.0);
        let people = |users: &[teloxide::types::User]| {
            let others = users.iter().filter(|user| user.username.as_deref() != Some(&house.username));
            others.map(|user| User(user.id.0)).collect()
        };
        (message.migrate_to_chat_id().map(|to| Self::Migration { from: chat, to: Chat(to.0) }))
            .or_else(|| message.migrate_from_chat_id().map(|from| Self::Migration { from: Chat(from.0), to: chat }))
            .or_else(|| message.new_chat_members().map(|users| Self::Presence(chat, people(users), true)))
            .or_else(|| {
                message.left_chat_member().map(|user| Self::Presence(chat, people(std::slice::from_ref(user)), false))
            })
    }
}

fn rights(bot: &ChatMemberKind) -> Option<Rights> {
    match bot {
        ChatMemberKind::Administrator(admin) => {
            Some(Rights { pin: admin.can_pin_messages, invite: admin.can_invite_users })
        }
        ChatMemberKind::Restricted(bot) if !bot.can_send_messages => None,
        _ => bot.is_present().then_some(Rights { pin: false, invite: false }),
    }
}

pub(super) async fn follow(change: Change, turn: Turn, house: Arc<House>) -> Result<(), Fault> {
    match change {
        Change::Reach(user, reachable) => set_reach(&turn, &house, user, reachable).await,
        Change::Standing(chat, rights) => set_standing(&turn, &house, chat, rights).await,
        Change::Migration { from, to } => migrate(&turn, &house, from, to).await,
        Change::Presence(chat, users, inside) => {
            let Some((mut desk, hall)) = tenant(&turn, &house, chat).await? else { return Ok(()) };
            for user in users {
                desk.campaign.set_inside(user, hall, inside);
                if inside {
                    warn_of_enemy(&desk, hall, user);
                }
            }
            desk.close().await
        }
    }
}

/// An invite link can be passed on, and the bot turns nobody out.
fn warn_of_enemy(desk: &Desk, hall: Hall, user: User) {
    let campaign = &desk.campaign;
    if let Some((member, side)) = campaign.member(user).zip(campaign.side(user))
        && hall == Hall::Team(side.enemy())
        && campaign.phase().is_live()
    {
        desk.announce(hall, say!(desk.words(), "team-intruder", name = member.name));
    }
}

pub(crate) async fn bounced(turn: &Turn, house: &House, letter: &Letter, bounce: Bounce) -> Result<(), Fault> {
    match (bounce, letter.chat.user()) {
        (Bounce::Gone, Some(user)) => set_reach(turn, house, user, false).await,
        (Bounce::Gone, None) => set_standing(turn, house, letter.chat, None).await,
        (Bounce::Moved(to), _) => migrate(turn, house, letter.chat, to).await,
        (Bounce::TopicGone, _) => {
            let Some((mut desk, _)) = tenant(turn, house, letter.chat).await? else { return Ok(()) };
            if let Some(room) = desk.campaign.rooms.room_mut(letter.chat) {
                room.topic.take_if(|topic| Some(*topic) == letter.topic);
            }
            desk.close().await
        }
    }
}

/// The campaign that uses a group, and as what.
async fn tenant(turn: &Turn, house: &House, chat: Chat) -> Result<Option<(Desk, Hall)>, Fault> {
    let Some(id) = records::group(turn, chat).await?.campaign else { return Ok(None) };
    let desk = Desk::open(turn, house, id).await?;
    Ok(desk.and_then(|desk| desk.campaign.rooms.hall(chat).map(|hall| (desk, hall))))
}

/// Someone who lets the bot back is told where each of their games stands.
async fn set_reach(turn: &Turn, house: &House, user: User, reachable: bool) -> Result<(), Fault> {
    let mut person = records::person(turn, user).await?;
    if std::mem::replace(&mut person.reachable, reachable) == reachable && reachable {
        return Ok(());
    }
    records::save_person(turn, user, &person);
    for campaign in records::campaigns(turn, &person).await? {
        let Some(mut desk) = Desk::open(turn, house, campaign.id).await? else { continue };
        desk.campaign.set_reachable(user, reachable, turn.now());
        if reachable {
            desk.campaign.notice(user, turn.now());
            if campaign.member(user).is_some_and(|member| member.unreachable) {
                desk.send_catch_up(user).await?;
            }
        }
        desk.close().await?;
    }
    Ok(())
}

async fn set_standing(turn: &Turn, house: &House, chat: Chat, rights: Option<Rights>) -> Result<(), Fault> {
    records::save_group(turn, chat, &Group { rights, ..records::group(turn, chat).await? });
    let Some((mut desk, hall)) = tenant(turn, house, chat).await? else { return Ok(()) };
    if let Some(room) = desk.campaign.rooms.room_mut(chat) {
        room.lost = rights.is_none();
        // A bot's links die when it is removed, or loses the right to make them.
        room.invite.take_if(|_| !rights.is_some_and(|rights| rights.invite));
    }
    furnish(&desk, hall).await?;
    desk.close().await
}

async fn migrate(turn: &Turn, house: &House, from: Chat, to: Chat) -> Result<(), Fault> {
    let tenant = tenant(turn, house, from).await?;
    let (old, new) = (records::group(turn, from).await?, records::group(turn, to).await?);
    records::save_group(turn, from, &Group::default());
    records::save_group(
        turn,
        to,
        &Group { campaign: old.campaign.or(new.campaign), rights: new.rights.or(old.rights) },
    );
    let Some((mut desk, hall)) = tenant else { return Ok(()) };
    if let Some(room) = desk.campaign.rooms.room_mut(from) {
        *room = Room::new(to, None);
    }
    furnish(&desk, hall).await?;
    desk.close().await
}

/// Sees to a live campaign's board in the group, and to a team chat's invite link.
async fn furnish(desk: &Desk, hall: Hall) -> Result<(), Fault> {
    let Some(room) = desk.campaign.rooms.get(hall).filter(|_| desk.campaign.phase().is_live()) else { return Ok(()) };
    desk.post(hall, Content::Board);
    if hall != Hall::Common && room.invite.is_none() && records::group(&desk.turn, room.chat).await?.rights().invite {
        desk.post(hall, Content::Errand(Errand::Invite));
    }
    Ok(())
}

/// Frees a group for another campaign. Only a running game keeps it.
pub(super) async fn vacate(turn: &Turn, house: &House, chat: Chat) -> Handled {
    let (mut desk, hall) = match tenant(turn, house, chat).await {
        Ok(Some(tenant)) => tenant,
        Ok(None) | Err(Fault::Unreadable { .. }) => return Ok(()),
        Err(fault) => return Err(fault.into()),
    };
    Rebuff::GroupBusy.unless(desk.campaign.phase() != Phase::Running)?;
    if desk.campaign.members.is_empty() {
        // An anonymous admin's lobbies count towards nobody's limit, so they must not pile up.
        return Ok(records::erase(turn, &desk.campaign).await?);
    }
    if desk.campaign.phase() == Phase::Lobby {
        desk.post(hall, Content::Board);
    }
    desk.campaign.set_room(hall, None);
    Ok(desk.close().await?)
}

/// Makes a vacant group the campaign's, in place of the one that it had.
pub(super) async fn occupy(desk: &mut Desk, hall: Hall, room: Room) -> Result<(), Fault> {
    let (turn, id) = (desk.turn.clone(), desk.campaign.id);
    if let Some(old) = desk.campaign.rooms.bound(hall).map(|room| room.chat) {
        desk.post(hall, Content::Board);
        records::release_group(&turn, old, id).await?;
    }
    records::save_group(&turn, room.chat, &Group { campaign: Some(id), ..records::group(&turn, room.chat).await? });
    desk.campaign.set_room(hall, Some(room));
    Ok(())
}

/// Someone has added the bot to a group by a side's link.
pub(super) async fn bind(guest: &mut Guest, side: Side) -> Handled {
    let (user, hall, room) = (guest.user(), Hall::Team(side), Room::new(guest.visit.chat, guest.visit.topic));
    Rebuff::BadLink.unless(!guest.visit.is_private())?;
    Rebuff::Anonymous.unless(!guest.visit.anonymous)?;
    guest.campaign.allows_team_chat(user, side, room.chat)?;
    vacate(&guest.turn, &guest.house, room.chat).await?;
    let invites = records::group(&guest.turn, room.chat).await?.rights().invite;
    occupy(guest, hall, room).await?;
    guest.campaign.set_inside(user, hall, true);
    // The side's lobby cards offer to make the chat that it now has.
    guest.lobby = Refresh::Everyone;
    let war = &guest.campaign.war;
    guest.visit.send(say!(guest.words(), "team-bound", side = war.sides[side], title = war.title, invites = invites));
    if !guest.campaign.is_trusted(user, side) {
        // Or a host could have the side's secrets sent to a group of their own, unseen.
        let text = say!(guest.words(), "team-bound-by-host", side = war.sides[side]);
        let team = guest.outside(hall).filter(|&other| guest.campaign.is_trusted(other, side));
        team.for_each(|player| guest.tell(player, text.clone()));
    }
    Ok(furnish(guest, hall).await?)
}

pub(crate) async fn invite_made(turn: &Turn, house: &House, letter: &Letter, link: String) -> Result<(), Fault> {
    let Some((mut desk, Hall::Team(side))) = tenant(turn, house, letter.chat).await? else { return Ok(()) };
    let room = desk.campaign.rooms.room_mut(letter.chat).filter(|room| room.invite.is_none());
    if let Some(room) = room {
        room.invite = Some(link);
        desk.send_invites(side);
    }
    desk.close().await
}
