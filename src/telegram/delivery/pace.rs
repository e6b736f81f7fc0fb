//! Telegram's flood limits, kept from our side, each with a reserve for what people need in order to decide.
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
/// How much of the bot's second spare messages may take, and how much they keep while needed ones wait.
const MOST_SPARE: usize = 25;
const LEAST_SPARE: usize = 5;

/// How much of a chat's limits a message may use up.
#[derive(Clone, Copy)]
pub(super) enum Claim {
    Needed,
    /// An edit of a group's growing message.
    Growth,
    Spare,
}

impl Claim {
    /// What it leaves of a chat's burst, and of a group's minute.
    fn reserves(self) -> (u32, usize) {
        match self {
            Self::Needed => (0, 0),
            Self::Growth => (2, 4),
            Self::Spare => (2, 8),
        }
    }
}

#[derive(Default)]
pub(super) struct ChatPace {
    busy_until: Option<Instant>,
    /// Only for a group.
    recent: VecDeque<Instant>,
}

impl ChatPace {
    pub(super) fn free_at(&self, claim: Claim, now: Instant) -> Instant {
        let (of_burst, of_minute) = claim.reserves();
        let ahead = self.busy_until.map_or(Duration::ZERO, |until| until.saturating_duration_since(now));
        let by_second = now + ahead.saturating_sub(SECOND * (BURST - of_burst - 1));
        let in_the_way = self.recent.iter().nth_back(GROUP_MINUTE - of_minute - 1);
        in_the_way.map_or(by_second, |&sent| by_second.max(sent + MINUTE))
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
    spare: bool,
}

impl BotPace {
    pub(super) fn free_at(&mut self, spare: bool, now: Instant) -> Instant {
        self.0.retain(|reservation| reservation.until > now);
        let first_end = |only_spare: bool| self.0.iter().filter(|it| it.spare || !only_spare).map(|it| it.until).min();
        let full = first_end(false).filter(|_| self.0.len() >= BOT_SECOND);
        let share_used = first_end(true).filter(|_| spare && self.spare() >= MOST_SPARE);
        full.max(share_used).unwrap_or(now)
    }

    /// Whether a spare message goes ahead of needed ones, so that no campaign's news can silence another's answers.
    pub(super) fn owes_spare(&self) -> bool {
        self.spare() < LEAST_SPARE
    }

    pub(super) fn is_calm(&self) -> bool {
        self.0.len() < MOST_SPARE
    }

    /// The call is taken to have arrived by `latest`, so that slow chats do not keep their reservations.
    pub(super) fn take(&mut self, chat: Chat, spare: bool, latest: Instant) {
        self.0.push(Reservation { chat: Some(chat), until: latest + SECOND, spare });
    }

    /// Without an answer no message was sent, and the reservation is free at once.
    pub(super) fn leave(&mut self, chat: Chat, spare: bool, answered: Option<Instant>) {
        self.0.retain(|reservation| reservation.chat != Some(chat));
        self.0.extend(answered.map(|answered| Reservation { chat: None, until: answered + SECOND, spare }));
    }

    fn spare(&self) -> usize {
        self.0.iter().filter(|reservation| reservation.spare).count()
    }
}
