//! The `t.me` links that a client acts on by itself.

use super::{BOT_USERNAME, group::Rights};

const LONGEST_PAYLOAD: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// Opens the private chat and sends `/start payload`.
    Start { payload: String },
    /// Adds the bot to a group of the person's choice, as an admin if rights are asked for.
    StartGroup { payload: String, rights: Option<Rights> },
    /// Joins a group.
    Invite,
}

impl Link {
    pub fn parse(address: &str) -> Option<Self> {
        let url = url::Url::parse(address).ok().filter(|url| url.host_str() == Some("t.me"))?;
        let name = url.path().strip_prefix('/')?;
        if name.starts_with('+') {
            return Some(Self::Invite);
        }
        if !name.eq_ignore_ascii_case(BOT_USERNAME) {
            return None;
        }
        let field = |name| url.query_pairs().find(|(key, _)| key == name).map(|(_, value)| value.into_owned());
        let sound = |payload: &String| {
            payload.len() <= LONGEST_PAYLOAD
                && payload.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
        };
        let Some(payload) = field("startgroup") else {
            return Some(field("start").unwrap_or_default()).filter(sound).map(|payload| Self::Start { payload });
        };
        let rights = field("admin").map(|list| {
            let asks = |right| list.split([' ', '+']).any(|asked| asked == right);
            Rights { invite_users: asks("invite_users"), pin_messages: asks("pin_messages") }
        });
        sound(&payload).then_some(Self::StartGroup { payload, rights })
    }
}
