//! Telegram's flood limits, kept from our side.
//!
//! Telegram counts a message at some unknown moment between our call and its answer. Counting it at the answer is
//! therefore never too early.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use crate::campaign::Chat;

const SECOND: Duration = Duration::from_secs(1);
pub(super) const MINUTE: Duration = Duration::from_secs(60);
/// One chat takes a message a second, and this many at once.
const BURST: u32 = 5;
const GROUP_MINUTE: usize = 20;
const BOT_SECOND: usize = 30;

#[derive(Default)]
pub(super) struct ChatPace {
    busy_until: Option<Instant>,
    /// Only for a group.
    recent: VecDeque<Instant>,
}

impl ChatPace {
    pub(super) fn free_at(&self, now: Instant) -> Instant {
        let ahead = self.busy_until.map_or(Duration::ZERO, |until| until.saturating_duration_since(now));
        let by_second = now + ahead.saturating_sub(SECOND * (BURST - 1));
        let oldest = self.recent.front().filter(|_| self.recent.len() == GROUP_MINUTE);
        oldest.map_or(by_second, |&oldest| by_second.max(oldest + MINUTE))
    }

    pub(super) fn count(&mut self, chat: Chat, answered: Instant) {
        self.busy_until = Some(self.busy_until.map_or(answered, |until| until.max(answered)) + SECOND);
        if chat.user().is_none() {
            self.recent.push_back(answered);
            if self.recent.len() > GROUP_MINUTE {
                self.recent.pop_front();
            }
        }
    }
}

/// Thirty reservations. A message holds one from before its call until a second after the answer.
#[derive(Default)]
pub(super) struct BotPace(Vec<Reservation>);

struct Reservation {
    /// Whose call is still under way.
    chat: Option<Chat>,
    until: Instant,
}

impl BotPace {
    pub(super) fn free_at(&mut self, now: Instant) -> Instant {
        self.0.retain(|reservation| reservation.until > now);
        self.0.iter().map(|reservation| reservation.until).min().filter(|_| self.0.len() >= BOT_SECOND).unwrap_or(now)
    }

    /// The call is taken to have arrived by `latest`, so that slow chats do not keep their reservations.
    pub(super) fn take(&mut self, chat: Chat, latest: Instant) {
        self.0.push(Reservation { chat: Some(chat), until: latest + SECOND });
    }

    /// Without an answer no message was sent, and the reservation is free at once.
    pub(super) fn leave(&mut self, chat: Chat, answered: Option<Instant>) {
        self.0.retain(|reservation| reservation.chat != Some(chat));
        self.0.extend(answered.map(|answered| Reservation { chat: None, until: answered + SECOND }));
    }
}
