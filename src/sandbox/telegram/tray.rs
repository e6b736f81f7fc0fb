//! Reply keyboards: the buttons that stand under the input field, and may ask for a group.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{group::Rights, ids::ChatId, refusal::Refusal};

#[derive(Clone, Debug, Serialize)]
pub struct Tray {
    pub keyboard: Vec<Vec<TrayButton>>,
    /// A client folds it away after one tap.
    pub one_time: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TrayButton {
    #[serde(rename = "text")]
    pub label: String,
    pub request_chat: Option<ChatRequest>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChatRequest {
    pub request_id: i32,
    #[serde(default)]
    pub(super) chat_is_channel: bool,
    #[serde(default)]
    pub(super) bot_is_member: bool,
    #[serde(default)]
    pub(super) request_title: bool,
    pub(super) user_administrator_rights: Option<AskedRights>,
    pub(super) bot_administrator_rights: Option<AskedRights>,
}

/// A right that is left out is not asked for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct AskedRights(BTreeMap<String, bool>);

impl AskedRights {
    fn has(&self, right: &str) -> bool {
        self.0.get(right) == Some(&true)
    }

    pub(super) fn rights(&self) -> Rights {
        Rights { invite_users: self.has("can_invite_users"), pin_messages: self.has("can_pin_messages") }
    }
}

impl Tray {
    pub fn requests(&self) -> impl Iterator<Item = &ChatRequest> {
        self.keyboard.iter().flatten().filter_map(|button| button.request_chat.as_ref())
    }

    pub(super) fn check(&self, chat: ChatId) -> Result<(), Refusal> {
        for request in self.requests() {
            if chat < 0 {
                return Err(Refusal::bad_request("chats can be requested in private chats only"));
            }
            let user_has = |right| request.user_administrator_rights.as_ref().is_some_and(|user| user.has(right));
            let mut for_bot = request.bot_administrator_rights.iter().flat_map(|bot| &bot.0);
            if for_bot.any(|(right, asked)| *asked && !user_has(right)) {
                return Err(Refusal::bad_request("USER_RIGHTS_MISSING"));
            }
        }
        Ok(())
    }
}
