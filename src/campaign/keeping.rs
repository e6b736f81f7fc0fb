//! How long an ended campaign is kept.

use std::{ops::RangeInclusive, str::FromStr};

use unicode_normalization::UnicodeNormalization;

use super::{Campaign, DAY, Time};

/// The whole days from a game's end to its erasure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Keeping(u16);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("expected a whole number of days from {} to {}, like 90", Keeping::DAYS.start(), Keeping::DAYS.end())]
pub(crate) struct BadKeeping;

impl Keeping {
    const DAYS: RangeInclusive<u16> = 1..=3650;
    /// For a lobby that never became a game.
    const LOBBY: Self = Self(1);
}

impl Default for Keeping {
    fn default() -> Self {
        Self(90)
    }
}

/// A number, with or without a word for days after it.
impl FromStr for Keeping {
    type Err = BadKeeping;

    fn from_str(text: &str) -> Result<Self, BadKeeping> {
        let text = text.nfkc().collect::<String>().to_lowercase();
        let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let in_days = ["", "d", "day", "days", "д", "дн", "день", "дня", "дней"].contains(&unit.trim_end_matches('.'));
        let whole = number.trim().trim_end_matches(".0");
        whole.parse().ok().filter(|days| in_days && Self::DAYS.contains(days)).map(Self).ok_or(BadKeeping)
    }
}

impl Campaign {
    /// None until it ends.
    pub(crate) fn kept_until(&self, keeping: Keeping) -> Option<Time> {
        let Keeping(days) = if self.table.is_some() { keeping } else { Keeping::LOBBY };
        Some(self.ended? + i64::from(days) * DAY)
    }

    /// When an ended campaign is next a whole number of days old. It is woken each such time rather than once, so that
    /// a change of the keeping reaches it.
    pub(super) fn next_day_after_end(&self, now: Time) -> Option<Time> {
        self.ended.map(|ended| ended + ((now - ended).max(0) / DAY + 1) * DAY)
    }

    /// When to look again at an ended campaign that has nothing to do but wait.
    pub(crate) fn rests_until(&self, now: Time) -> Option<Time> {
        self.next_day_after_end(now).filter(|_| self.mail_due().is_none())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_are_read_as_people_type_them_and_nothing_else_is_guessed() {
        for text in ["30", "+30", "030", "30.0", "３０", "30d", "30 Days", "30\u{a0}дней", "30 дн."] {
            assert_eq!(text.parse(), Ok(Keeping(30)), "{text}");
        }
        assert_eq!(["1", "3650"].map(str::parse), [Ok(Keeping(1)), Ok(Keeping(3650))]);
        for text in
            ["0", "-1", "3651", "99999999999", "1.5", "1.000", "1,000", "3 months", "30h", "1e2", "days", "forever"]
        {
            assert_eq!(text.parse::<Keeping>(), Err(BadKeeping), "{text}");
        }
    }
}
