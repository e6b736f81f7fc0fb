//! Faults to inject into the bot's calls.

use std::time::Duration;

use super::ids::ChatId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    /// 429, with this `retry_after`.
    TooManyRequests(u64),
    /// 502, as Telegram's front end sends it.
    BadGateway,
    /// 200 with a body that is no JSON.
    Garbage,
    /// No answer while the trouble lasts. The call has no effect.
    Silence,
    /// The call takes effect, and the answer is garbage.
    LostAnswer,
    /// The call takes effect this much later.
    Delay(Duration),
}

/// A mishap for every call, unless narrowed.
#[derive(Clone, Debug)]
pub struct Trouble {
    mishap: Mishap,
    method: Option<&'static str>,
    chat: Option<ChatId>,
    left: Option<u32>,
}

impl Trouble {
    pub fn new(mishap: Mishap) -> Self {
        Self { mishap, method: None, chat: None, left: None }
    }

    pub fn on(self, method: &'static str) -> Self {
        Self { method: Some(method), ..self }
    }

    pub fn in_chat(self, chat: ChatId) -> Self {
        Self { chat: Some(chat), ..self }
    }

    pub fn times(self, times: u32) -> Self {
        Self { left: Some(times), ..self }
    }
}

/// What befalls this call, if anything.
pub(super) fn mishap(troubles: &mut [Trouble], method: &str, chat: Option<ChatId>) -> Option<Mishap> {
    let trouble = troubles.iter_mut().find(|trouble| {
        trouble.left != Some(0)
            && trouble.method.is_none_or(|named| named.eq_ignore_ascii_case(method))
            && trouble.chat.is_none_or(|named| chat == Some(named))
    })?;
    trouble.left = trouble.left.map(|left| left - 1);
    Some(trouble.mishap)
}
