//! The limit on one person's rate of updates. It is kept in memory, so that a flood never reaches the store.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use crate::campaign::Chat;

/// How far ahead of the steady rate a person may run: 120 taps or 30 messages at once.
const BURST: Duration = Duration::from_secs(30);
const WARNING_EVERY: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Act {
    Tap,
    /// Dearer than a tap: its reply is a new message, and a chat takes only one of those a second.
    Message,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Ruling {
    Pass,
    /// Drop it, and tell the person why.
    Warn,
    Drop,
}

#[derive(Default)]
pub(super) struct Rates {
    people: HashMap<Chat, Account>,
    swept: Option<Instant>,
}

struct Account {
    /// When the updates so far would have ended at the steady rate.
    busy_until: Instant,
    next_warning: Instant,
}

impl Rates {
    pub(super) fn judge(&mut self, sender: Chat, act: Act, now: Instant) -> Ruling {
        if self.swept.is_none_or(|swept| now > swept + BURST) {
            self.people.retain(|_, account| account.busy_until.max(account.next_warning) > now);
            self.swept = Some(now);
        }
        let account = self.people.entry(sender).or_insert(Account { busy_until: now, next_warning: now });
        let cost = Duration::from_millis(if act == Act::Tap { 250 } else { 1000 });
        let busy_until = account.busy_until.max(now) + cost;
        if busy_until <= now + BURST {
            account.busy_until = busy_until;
            Ruling::Pass
        } else if act == Act::Message && account.next_warning <= now {
            account.next_warning = now + WARNING_EVERY;
            Ruling::Warn
        } else {
            Ruling::Drop
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eight_taps_a_second_pass_for_a_quarter_of_a_minute_and_four_for_ever() {
        for (gap, taps) in [(125, 120), (250, 10_000)] {
            let (mut rates, start) = (Rates::default(), Instant::now());
            let mut times = (0..taps).map(|tap| start + Duration::from_millis(gap * tap));
            assert!(times.all(|now| rates.judge(Chat(1), Act::Tap, now) == Ruling::Pass));
        }
    }

    #[test]
    fn a_flood_is_cut_with_one_warning_and_costs_nobody_else() {
        let (mut rates, now) = (Rates::default(), Instant::now());
        let rulings: Vec<_> = (0..1000).map(|_| rates.judge(Chat(1), Act::Message, now)).collect();
        let count = |wanted| rulings.iter().filter(|ruling| **ruling == wanted).count();
        assert_eq!((count(Ruling::Pass), count(Ruling::Warn)), (30, 1));
        assert_eq!(rates.judge(Chat(2), Act::Message, now), Ruling::Pass);
        assert_eq!(rates.judge(Chat(1), Act::Message, now + Duration::from_secs(1)), Ruling::Pass);
        rates.judge(Chat(3), Act::Tap, now + 3 * WARNING_EVERY);
        assert_eq!(rates.people.len(), 1, "quiet people are forgotten");
    }
}
