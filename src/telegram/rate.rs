//! The limit on one person's rate of updates. It is kept in memory, so that a flood never reaches the store.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use teloxide::types::{CallbackQuery, ChatId, InlineKeyboardButton, InlineKeyboardButtonKind, MessageId};

use crate::campaign::Chat;

/// How far ahead of the steady rate a person may run: 120 taps or 30 messages at once.
const BURST: Duration = Duration::from_secs(30);
const WARNING_EVERY: Duration = Duration::from_secs(60);
/// Nobody reads a redrawn screen and taps it sooner than this.
const DOUBLE_TAP: Duration = Duration::from_millis(350);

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
    last_tap: Option<Box<(Instant, Position, String)>>,
}

/// A button's message, row and column.
type Position = (ChatId, MessageId, usize, usize);

impl Rates {
    pub(super) fn judge(&mut self, sender: Chat, act: Act, now: Instant) -> Ruling {
        if self.swept.is_none_or(|swept| now > swept + BURST) {
            self.people.retain(|_, account| account.busy_until.max(account.next_warning) + DOUBLE_TAP > now);
            self.swept = Some(now);
        }
        let account = self.account(sender, now);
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

    /// Whether this is the second half of a double tap, on a button that the first half has put under the finger.
    pub(super) fn is_double_tap(&mut self, sender: Chat, tap: &CallbackQuery, now: Instant) -> bool {
        let Some((position, data)) = position(tap).zip(tap.data.clone()) else { return false };
        let last = &mut self.account(sender, now).last_tap;
        let double = last.as_deref().is_some_and(|(at, old_position, old_data)| {
            now < *at + DOUBLE_TAP && *old_position == position && *old_data != data
        });
        if !double {
            *last = Some(Box::new((now, position, data)));
        }
        double
    }

    fn account(&mut self, sender: Chat, now: Instant) -> &mut Account {
        self.people.entry(sender).or_insert(Account { busy_until: now, next_warning: now, last_tap: None })
    }
}

fn position(tap: &CallbackQuery) -> Option<Position> {
    let (message, tapped) = (tap.regular_message()?, InlineKeyboardButtonKind::CallbackData(tap.data.clone()?));
    let column = |row: &Vec<InlineKeyboardButton>| row.iter().position(|button| button.kind == tapped);
    let mut rows = message.reply_markup()?.inline_keyboard.iter().enumerate();
    rows.find_map(|(row, buttons)| Some((message.chat.id, message.id, row, column(buttons)?)))
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use teloxide::types::UpdateKind;

    use super::*;
    use crate::telegram::incoming::{self, Incoming};

    /// As Telegram sends it. Rows are parted by `/`, each sign is a button's data, and `@` is a link.
    fn tap(message: i32, keyboard: &str, data: char) -> CallbackQuery {
        let button =
            |sign| if sign == '@' { json!({ "url": "https://t.me" }) } else { json!({ "callback_data": sign }) };
        let rows: Vec<Vec<_>> = keyboard.split('/').map(|row| row.chars().map(button).collect()).collect();
        let message = json!({ "message_id": message, "date": 1, "chat": { "id": 1 }, "reply_markup": { "inline_keyboard": rows } });
        let tap = json!({ "id": "1", "from": { "id": 1 }, "data": data, "message": message });
        let json = json!({ "update_id": 1, "callback_query": tap }).to_string();
        let Incoming::Read(update) = incoming::read(json.as_bytes()) else { panic!("{json}") };
        let UpdateKind::CallbackQuery(tap) = update.kind else { panic!("{json}") };
        tap
    }

    #[test]
    fn only_a_quick_second_tap_on_a_button_redrawn_under_the_finger_is_dropped() {
        for (case, person, after, second, dropped) in [
            ("redrawn", 1, 200, tap(7, "ab/cx", 'x'), true),
            ("redrawn, with other buttons around", 1, 349, tap(7, "a/@x/b", 'x'), true),
            ("read before it was tapped", 1, 350, tap(7, "ab/cx", 'x'), false),
            ("the same button", 1, 0, tap(7, "ab/cd", 'd'), false),
            ("another column", 1, 0, tap(7, "ab/cd", 'c'), false),
            ("another row", 1, 0, tap(7, "ab/cd", 'b'), false),
            ("a button that has gone", 1, 0, tap(7, "ab/cx", 'd'), false),
            ("another message", 1, 200, tap(8, "ab/cx", 'x'), false),
            ("another person", 2, 200, tap(7, "ab/cx", 'x'), false),
        ] {
            let (mut rates, start) = (Rates::default(), Instant::now());
            assert!(!rates.is_double_tap(Chat(1), &tap(7, "ab/cd", 'd'), start));
            let now = start + Duration::from_millis(after);
            assert_eq!(rates.is_double_tap(Chat(person), &second, now), dropped, "{case}");
            assert!(!rates.is_double_tap(Chat(person), &second, start + DOUBLE_TAP), "{case}, tapped again");
        }
    }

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
