//! Chats as they really are: people and the bot come and go, rights change, and a group can get a new id.

use std::sync::Arc;

use teloxide::types::{ChatMember, ChatMemberKind, ChatMemberUpdated, Message, Update, UpdateKind};

use super::{
    BotIdentity, Handled,
    desk::{Desk, Refresh},
    records,
    visit::language,
};
use crate::{
    campaign::{Chat, Group, GroupKind, Language, Phase, Rebuff, Rights, Room, Survey, User},
    engine::{Bounce, Content, Errand, Outgoing, Transaction, TransactionError, Urgency},
    view::{self, Words, say},
};

/// News of a chat itself.
#[derive(Clone, Debug)]
pub(super) enum Change {
    /// A person has blocked the bot, or let it back.
    Reach(User, bool),
    /// The bot's rights in a group; none once it cannot write there.
    Progress(Chat, Option<Rights>),
    /// This person has added the bot to a group.
    Added(Chat, Option<Rights>, User, Language),
    /// These people are now in the group, or out of it.
    Presence(Chat, Vec<User>, bool),
    Migration {
        from: Chat,
        to: Chat,
    },
}

impl Change {
    pub(super) fn of(update: &Update, identity: &BotIdentity) -> Option<Self> {
        match &update.kind {
            UpdateKind::MyChatMember(change) if change.chat.is_channel() => None,
            UpdateKind::MyChatMember(ChatMemberUpdated {
                chat,
                from,
                old_chat_member: old,
                new_chat_member: bot,
                ..
            }) => {
                let chat = Chat(chat.id.0);
                Some(match (chat.user(), rights(&bot.kind)) {
                    (Some(user), _) => Self::Reach(user, bot.is_present()),
                    (None, rights @ Some(_)) if !old.is_present() => {
                        Self::Added(chat, rights, User(from.id.0), language(from))
                    }
                    (None, rights) => Self::Progress(chat, rights),
                })
            }
            UpdateKind::ChatMember(ChatMemberUpdated { chat, new_chat_member: member, .. }) => {
                Some(Self::Presence(Chat(chat.id.0), vec![User(member.user.id.0)], member.is_present()))
            }
            UpdateKind::Message(message) => Self::in_message(message, identity),
            _ => None,
        }
    }

    fn in_message(message: &Message, identity: &BotIdentity) -> Option<Self> {
        let chat = Chat(message.chat.id.0);
        let people = |users: &[teloxide::types::User]| {
            let others = users.iter().filter(|user| user.username.as_deref() != Some(&identity.username));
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

pub(super) async fn follow(
    change: Change,
    tx: Transaction,
    identity: Arc<BotIdentity>,
) -> Result<(), TransactionError> {
    match change {
        Change::Reach(user, reachable) => set_reach(&tx, &identity, user, reachable).await,
        Change::Progress(chat, rights) => set_standing(&tx, &identity, chat, rights).await,
        Change::Added(chat, rights, adder, language) => {
            greet(&tx, &identity, chat, adder, language).await?;
            set_standing(&tx, &identity, chat, rights).await
        }
        Change::Migration { from, to } => migrate(&tx, &identity, from, to).await,
        Change::Presence(chat, users, inside) => {
            let Some((mut desk, kind)) = tenant(&tx, &identity, chat).await? else { return Ok(()) };
            for user in users {
                desk.campaign.set_inside(user, kind, inside);
                // Updates about one person can come in any order.
                desk.unsure.push((kind, Some(user)));
            }
            desk.close().await
        }
    }
}

/// A group that a live campaign uses needs no introduction.
async fn greet(
    tx: &Transaction,
    identity: &BotIdentity,
    chat: Chat,
    adder: User,
    language: Language,
) -> Result<(), TransactionError> {
    if tenant(tx, identity, chat).await?.is_some_and(|(desk, _)| desk.campaign.phase().is_live()) {
        return Ok(());
    }
    let person = records::person(tx, adder).await?;
    let words = Words::of(person.current().map_or(language, |_| person.language));
    let card = view::groups::greeting(words, adder, &records::campaigns(tx, &person).await?);
    let content = Content::Send { card, slot: None };
    tx.post(Outgoing { chat, topic: None, campaign: None, urgency: Urgency::Reply, silent: false, content });
    Ok(())
}

/// Telegram has told what the bot may do in a group, and who is there.
pub(crate) async fn surveyed(
    tx: &Transaction,
    identity: &BotIdentity,
    letter: &Outgoing,
    bot: Option<&ChatMember>,
    survey: &Survey,
) -> Result<(), TransactionError> {
    let tenant = tenant(tx, identity, letter.chat).await?.filter(|(desk, _)| Some(desk.campaign.id) == letter.campaign);
    let Some((mut desk, kind)) = tenant else { return Ok(()) };
    desk.campaign.close_survey(kind, survey);
    if let Some(bot) = bot {
        note_rights(&mut desk, kind, letter.chat, rights(&bot.kind)).await?;
    }
    desk.close().await
}

pub(crate) async fn bounced(
    tx: &Transaction,
    identity: &BotIdentity,
    letter: &Outgoing,
    bounce: Bounce,
) -> Result<(), TransactionError> {
    match (bounce, letter.chat.user()) {
        (Bounce::Gone, Some(user)) => set_reach(tx, identity, user, false).await,
        (Bounce::Gone, None) => set_standing(tx, identity, letter.chat, None).await,
        (Bounce::Moved(to), _) => migrate(tx, identity, letter.chat, to).await,
        (Bounce::TopicGone, _) => {
            let Some((mut desk, _)) = tenant(tx, identity, letter.chat).await? else { return Ok(()) };
            if let Some(room) = desk.campaign.rooms.room_mut(letter.chat) {
                room.topic.take_if(|topic| Some(*topic) == letter.topic);
            }
            desk.close().await
        }
    }
}

/// The campaign that uses a group, and as what.
pub(super) async fn tenant(
    tx: &Transaction,
    identity: &BotIdentity,
    chat: Chat,
) -> Result<Option<(Desk, GroupKind)>, TransactionError> {
    let Some(id) = records::group(tx, chat).await?.campaign else { return Ok(None) };
    let desk = Desk::open(tx, identity, id).await?;
    Ok(desk.and_then(|desk| desk.campaign.rooms.kind(chat).map(|kind| (desk, kind))))
}

/// Someone who lets the bot back is told where each of their games stands.
async fn set_reach(
    tx: &Transaction,
    identity: &BotIdentity,
    user: User,
    reachable: bool,
) -> Result<(), TransactionError> {
    let mut person = records::person(tx, user).await?;
    if std::mem::replace(&mut person.reachable, reachable) == reachable && reachable {
        return Ok(());
    }
    records::save_person(tx, user, &person);
    for campaign in records::campaigns(tx, &person).await? {
        let Some(mut desk) = Desk::open(tx, identity, campaign.id).await? else { continue };
        desk.campaign.set_reachable(user, reachable, tx.now());
        if reachable {
            desk.campaign.notice(user, tx.now());
            if campaign.member(user).is_some_and(|member| member.unreachable) {
                desk.send_catch_up(user).await?;
            }
        }
        desk.close().await?;
    }
    Ok(())
}

/// An update about the bot may be out of order, so Telegram is asked too.
async fn set_standing(
    tx: &Transaction,
    identity: &BotIdentity,
    chat: Chat,
    rights: Option<Rights>,
) -> Result<(), TransactionError> {
    let Some((mut desk, kind)) = tenant(tx, identity, chat).await? else {
        records::save_group(tx, chat, &Group { rights, ..records::group(tx, chat).await? });
        return Ok(());
    };
    if rights.is_none() {
        note_rights(&mut desk, kind, chat, None).await?;
    } else if let Some(room) = desk.campaign.rooms.room_mut(chat) {
        desk.boards |= std::mem::take(&mut room.lost);
        desk.unsure.push((kind, None));
    }
    desk.close().await
}

/// Sees to the board's pin and to a team chat's invite link, as the rights allow.
async fn note_rights(
    desk: &mut Desk,
    kind: GroupKind,
    chat: Chat,
    rights: Option<Rights>,
) -> Result<(), TransactionError> {
    let old = records::group(&desk.tx, chat).await?;
    records::save_group(&desk.tx, chat, &Group { rights, ..old });
    let (live, invites) = (desk.campaign.phase().is_live(), rights.is_some_and(|rights| rights.invite));
    let Some(room) = desk.campaign.rooms.room_mut(chat) else { return Ok(()) };
    room.lost = rights.is_none();
    // A bot's links die when it is removed, or loses the right to make them.
    room.invite.take_if(|_| !invites);
    if live && invites && kind != GroupKind::Common && room.invite.is_none() {
        desk.post(kind, Content::Errand(Errand::Invite));
    }
    if live && old.rights != rights {
        desk.post(kind, Content::Board);
    }
    Ok(())
}

async fn migrate(tx: &Transaction, identity: &BotIdentity, from: Chat, to: Chat) -> Result<(), TransactionError> {
    let tenant = tenant(tx, identity, from).await?;
    let (old, new) = (records::group(tx, from).await?, records::group(tx, to).await?);
    records::save_group(tx, from, &Group::default());
    records::save_group(tx, to, &Group { campaign: old.campaign.or(new.campaign), rights: new.rights.or(old.rights) });
    let Some((mut desk, kind)) = tenant else { return Ok(()) };
    if let Some(room) = desk.campaign.rooms.room_mut(from) {
        *room = Room::new(to, None);
    }
    if desk.campaign.phase().is_live() {
        desk.post(kind, Content::Board);
    }
    desk.close().await
}

/// Frees a group for another campaign. Only a running game keeps it.
pub(super) async fn vacate(tx: &Transaction, identity: &BotIdentity, chat: Chat) -> Handled {
    let (mut desk, kind) = match tenant(tx, identity, chat).await {
        Ok(Some(tenant)) => tenant,
        Ok(None) | Err(TransactionError::Unreadable { .. }) => return Ok(()),
        Err(fault) => return Err(fault.into()),
    };
    Rebuff::GroupBusy.unless(desk.campaign.phase() != Phase::Running)?;
    if desk.campaign.members.is_empty() {
        // An anonymous admin's lobbies count towards nobody's limit, so they must not pile up.
        return Ok(records::erase(tx, &desk.campaign).await?);
    }
    if desk.campaign.phase() == Phase::Lobby {
        desk.post(kind, Content::Board);
        desk.lobby = Refresh::Everyone;
        let text = say!(desk.words(), "group-taken", title = desk.campaign.war.title);
        desk.campaign.readers().filter(|member| member.plays()).for_each(|member| desk.tell(member.user, text.clone()));
    }
    desk.campaign.set_room(kind, None);
    Ok(desk.close().await?)
}

/// Makes a vacant group the campaign's, in place of the one that it had.
pub(super) async fn occupy(desk: &mut Desk, kind: GroupKind, room: Room) -> Result<(), TransactionError> {
    let (tx, id) = (desk.tx.clone(), desk.campaign.id);
    if let Some(old) = desk.campaign.rooms.bound(kind).map(|room| room.chat) {
        desk.post(kind, Content::Board);
        records::release_group(&tx, old, id).await?;
    }
    records::save_group(&tx, room.chat, &Group { campaign: Some(id), ..records::group(&tx, room.chat).await? });
    desk.campaign.set_room(kind, Some(room));
    Ok(())
}
