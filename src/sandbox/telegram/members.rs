//! Who is in a group, as the bot learns it: by asking, and from updates.

use serde_json::{Value, json};

use super::{
    BOT_ID,
    group::{Group, Permissions, Rights, Standing},
    ids::ChatId,
    params::Params,
    person::Impossible,
    refusal::{Outcome, refuse},
    world::World,
};

/// A person who is promoted gets these, and the bot does not.
const HUMAN_RIGHTS: [&str; 8] = [
    "can_change_info",
    "can_delete_messages",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_manage_topics",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
];
/// A restricted member keeps these as long as they may write.
const WITH_TEXT: [&str; 13] = [
    "can_send_messages",
    "can_send_audios",
    "can_send_videos",
    "can_send_video_notes",
    "can_send_voice_notes",
    "can_send_polls",
    "can_send_other_messages",
    "can_add_web_page_previews",
    "can_react_to_messages",
    "can_change_info",
    "can_invite_users",
    "can_pin_messages",
    "can_manage_topics",
];

fn administrator(rights: Rights, human: bool) -> Value {
    let mut admin = json!({
        "status": "administrator",
        "can_be_edited": false,
        "is_anonymous": false,
        "can_promote_members": false,
        "can_manage_chat": true,
        "can_invite_users": rights.invite_users,
        "can_pin_messages": rights.pin_messages,
    });
    for right in HUMAN_RIGHTS {
        admin[right] = human.into();
    }
    admin
}

fn restricted(permissions: Permissions, is_member: bool) -> Value {
    let mut member = json!({
        "status": "restricted",
        "until_date": 0,
        "is_member": is_member,
        "can_edit_tag": false,
        "can_send_photos": permissions.photos,
        "can_send_documents": permissions.documents,
    });
    for right in WITH_TEXT {
        member[right] = permissions.text.into();
    }
    member
}

impl World {
    pub(super) fn get_chat_member(&mut self, params: &Params) -> Outcome {
        let Some(user) = params.parsed("user_id")? else { return refuse("invalid user_id specified") };
        let chat = self.reachable(params)?;
        if user != BOT_ID && (user < 0 || self.chat(user).is_none()) {
            return refuse("PARTICIPANT_ID_INVALID");
        }
        match self.group(chat) {
            None if user != BOT_ID && user != chat => refuse("member not found"),
            Some(group) if user != BOT_ID && group.hides_members && !group.is_admin(BOT_ID) => {
                refuse("CHAT_ADMIN_REQUIRED")
            }
            _ => Ok(self.wire_member(chat, user)),
        }
    }

    pub(super) fn get_chat_administrators(&mut self, params: &Params) -> Outcome {
        let chat = self.reachable(params)?;
        let Some(group) = self.group(chat) else { return refuse("there are no administrators in the private chat") };
        let admins = group.members.iter().copied().chain([BOT_ID]).filter(|&user| group.is_admin(user));
        Ok(admins.map(|user| self.wire_member(chat, user)).collect())
    }

    /// The bot counts too.
    pub(super) fn get_chat_member_count(&mut self, params: &Params) -> Outcome {
        Ok((self.group(self.reachable(params)?).map_or(1, |group| group.members.len()) + 1).into())
    }

    pub(super) fn wire_member(&self, chat: ChatId, user: ChatId) -> Value {
        let kicked = || json!({ "status": "kicked", "until_date": 0 });
        let mut member = match self.group(chat) {
            None if user == BOT_ID && self.chat(chat).is_some_and(|chat| chat.blocked) => kicked(),
            None => json!({ "status": "member" }),
            Some(group) => match group.restricted.get(&user) {
                _ if user == BOT_ID && group.bot == Standing::Kicked => kicked(),
                _ if user == BOT_ID && group.is_admin(user) => administrator(group.bot.rights(), false),
                Some(permissions) => restricted(*permissions, group.holds(user)),
                None if !group.holds(user) => json!({ "status": "left" }),
                None if user == group.creator => json!({ "status": "creator", "is_anonymous": false }),
                None if group.is_admin(user) => administrator(Rights::ALL, true),
                None => json!({ "status": "member" }),
            },
        };
        member["user"] = self.wire_user(user);
        member
    }

    /// Changes what someone is in a group, and tells the bot if the bot may know.
    pub(super) fn change_member<T>(
        &mut self,
        chat: ChatId,
        by: ChatId,
        whom: ChatId,
        change: impl FnOnce(&mut Group) -> Result<T, Impossible>,
    ) -> Result<T, Impossible> {
        let old = self.wire_member(chat, whom);
        let result = change(self.group_mut(chat).ok_or(Impossible::NoSuchGroup)?)?;
        self.announce_member(chat, by, whom, &old);
        Ok(result)
    }

    /// Sends `my_chat_member` of the bot, and to an admin bot `chat_member` of a person.
    pub(super) fn announce_member(&mut self, chat: ChatId, by: ChatId, whom: ChatId, old: &Value) {
        let (new, now) = (self.wire_member(chat, whom), self.now());
        if new == *old {
            return;
        }
        let change = json!({
            "chat": self.wire_chat(chat),
            "from": self.wire_user(by),
            "date": now,
            "old_chat_member": old,
            "new_chat_member": new,
        });
        if whom == BOT_ID {
            self.updates.push("my_chat_member", chat, &change, now);
        } else if self.group(chat).is_some_and(|group| group.is_admin(BOT_ID)) {
            self.updates.push("chat_member", chat, &change, now);
        }
        self.touch(chat);
    }
}
