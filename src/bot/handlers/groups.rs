//! What Telegram tells of a chat itself, and the buttons for a side's chat.

use teloxide::types::{self, ChatMemberKind, ChatMemberUpdated, Message};

use crate::{
    bot::{dialogue::SharedSession, input::language},
    campaign::{Chat, Rebuff, Rights, Room, User},
    card::{Card, Tray},
    engine::Transaction,
    play::{Acted, BotIdentity, groups, team_chats},
    view::{self, Named, say, tap::GroupTap},
};

/// A service message.
#[derive(Clone, Debug)]
pub(in crate::bot) enum GroupEvent {
    /// These people are now in the group, or out of it.
    Presence(Chat, Vec<User>, bool),
    Migration {
        from: Chat,
        to: Chat,
    },
}

pub(in crate::bot) fn event(message: Message) -> Option<GroupEvent> {
    let (chat, people) =
        (Chat(message.chat.id.0), |users: &[types::User]| users.iter().map(|user| User(user.id.0)).collect());
    (message.migrate_to_chat_id().map(|to| GroupEvent::Migration { from: chat, to: Chat(to.0) }))
        .or_else(|| message.migrate_from_chat_id().map(|from| GroupEvent::Migration { from: Chat(from.0), to: chat }))
        .or_else(|| message.new_chat_members().map(|users| GroupEvent::Presence(chat, people(users), true)))
        .or_else(|| {
            message.left_chat_member().map(|user| GroupEvent::Presence(chat, people(std::slice::from_ref(user)), false))
        })
}

pub(in crate::bot) async fn follow(tx: Transaction, bot: BotIdentity, event: GroupEvent) -> Acted {
    Ok(match event {
        GroupEvent::Presence(chat, users, inside) => groups::set_presence(&tx, &bot, chat, &users, inside).await,
        GroupEvent::Migration { from, to } => groups::migrate(&tx, &bot, from, to).await,
    }?)
}

pub(in crate::bot) async fn member_moved(tx: Transaction, bot: BotIdentity, change: ChatMemberUpdated) -> Acted {
    let (chat, member) = (Chat(change.chat.id.0), change.new_chat_member);
    Ok(groups::set_presence(&tx, &bot, chat, &[User(member.user.id.0)], member.is_present()).await?)
}

pub(in crate::bot) async fn bot_moved(tx: Transaction, bot: BotIdentity, change: ChatMemberUpdated) -> Acted {
    let (chat, rights) = (Chat(change.chat.id.0), rights(&change.new_chat_member.kind));
    if let Some(user) = chat.user() {
        return Ok(groups::set_reach(&tx, &bot, user, rights.is_some()).await?);
    }
    if rights.is_some() && !change.old_chat_member.is_present() && !change.chat.is_channel() {
        groups::greet(&tx, &bot, chat, User(change.from.id.0), language(&change.from)).await?;
    }
    Ok(groups::set_rights(&tx, &bot, chat, rights).await?)
}

/// None where the bot cannot write.
pub(in crate::bot) fn rights(bot: &ChatMemberKind) -> Option<Rights> {
    match bot {
        ChatMemberKind::Administrator(admin) => {
            Some(Rights { pin: admin.can_pin_messages, invite: admin.can_invite_users })
        }
        ChatMemberKind::Restricted(bot) if !bot.can_send_messages => None,
        _ => bot.is_present().then_some(Rights { pin: false, invite: false }),
    }
}

pub(in crate::bot) async fn tap(session: SharedSession, tap: GroupTap) -> Acted {
    let mut session = session.lock().await;
    let (sender, campaign) = (session.sender.clone(), session.campaign());
    match tap {
        GroupTap::Bind(side) => session.bind(side, Room::new(sender.chat, sender.topic)).await?,
        GroupTap::Retain(side) => session.keep_chats(side).await?,
        GroupTap::Pick(side) => {
            campaign.require_live()?;
            Rebuff::NotOfThatSide.unless(campaign.may_bind(sender.user, side))?;
            sender.send(view::groups::picker(campaign, side));
        }
        GroupTap::Doubt(side) | GroupTap::Accept(side, _) if !campaign.is_trusted(sender.user, side) => {
            return Err(Rebuff::NotYours.into());
        }
        // The button accepts only those whom its message named.
        GroupTap::Accept(side, company)
            if campaign.doubt(side).is_some() && company == view::groups::company(campaign, side) =>
        {
            session.accept_chat(side)?
        }
        GroupTap::Doubt(side) if campaign.doubt(side).is_some() => sender.send(view::groups::doubt(campaign, side)),
        GroupTap::Accept(side, _) => sender.show(view::groups::doubt(campaign, side)),
        _ => return Err(Rebuff::Stale.into()),
    }
    Ok(())
}

/// The person has picked a group from their list.
pub(in crate::bot) async fn shared(session: SharedSession, (request, chat): (i32, Chat)) -> Acted {
    let mut session = session.lock().await;
    let (_, side) = team_chats::requester(&session.sender, request).await?;
    session.bind(side, Room::new(chat, None)).await?;
    let text = say!(session.words(), "team-picked", side = Named::side(session.campaign(), side));
    session.sender.send(Card { tray: Some(Tray::Removed), ..text.into() });
    Ok(())
}
