//! Times, lengths of time, odds and changes, in words.

use super::{Html, Words, plain, say, words::Signed};
use crate::{
    campaign::{DAY, HOUR, MINUTE, Pace, Seconds, Time},
    rules::{Stat, odds::Chance},
};

impl Words {
    /// A clock time in the reader's zone, or failing that in the campaign's: to the second when deadlines are minutes,
    /// else with its date.
    pub(crate) fn moment(self, pace: &Pace, time: Time) -> Html {
        let local = pace.local(time);
        let clock = format!("{:02}:{:02}", local.hour(), local.minute());
        let zone = self.zone(pace, time);
        if pace.lengths.is_some_and(|lengths| lengths.long.max(lengths.writing) <= HOUR) && pace.quiet.is_none() {
            let clock = format!("{clock}:{:02}", local.second());
            Html::time(time, "T", &plain!(self, "moment-soon", clock = clock, zone = zone))
        } else {
            Html::time(time, "Dt", &plain!(self, "moment", clock = clock, zone = zone, date = self.day(pace, time)))
        }
    }

    pub(crate) fn date(self, pace: &Pace, time: Time) -> Html {
        Html::time(time, "D", &self.day(pace, time))
    }

    fn day(self, pace: &Pace, time: Time) -> String {
        let local = pace.local(time);
        plain!(self, "date", day = local.day(), month = local.month())
    }

    fn zone(self, pace: &Pace, time: Time) -> String {
        if pace.zone == Pace::default().zone {
            return plain!(self, "zone-moscow");
        }
        let minutes = pace.local(time).offset().seconds() / 60;
        let (sign, hours) = (if minutes < 0 { '−' } else { '+' }, minutes.abs() / 60);
        match minutes.abs() % 60 {
            0 => format!("UTC{sign}{hours}"),
            rest => format!("UTC{sign}{hours}:{rest:02}"),
        }
    }

    /// The two largest units.
    pub(crate) fn length(self, length: Seconds) -> String {
        let days = if length >= 2 * DAY { length / DAY } else { 0 };
        let minutes = if length >= 2 * MINUTE { length % HOUR / MINUTE } else { 0 };
        let hours = length / HOUR - 24 * days;
        let seconds = length % HOUR - MINUTE * minutes;
        let units = [("days", days), ("hours", hours), ("minutes", minutes), ("seconds", seconds)];
        let shown = units.into_iter().skip_while(|&(_, count)| count == 0).take(2).filter(|&(_, count)| count > 0);
        shown.map(|(unit, count)| plain!(self, "length", unit = unit, count = count)).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn pace(self, pace: &Pace, now: Time) -> Html {
        let deadlines = pace.lengths.map_or_else(
            || say!(self, "pace-none"),
            |lengths| {
                let [long, short, writing] = [lengths.long, lengths.short, lengths.writing].map(|n| self.length(n));
                say!(self, "pace", long = long, short = short, writing = writing, apart = long != writing)
            },
        );
        let quiet = pace.quiet.map(|quiet| {
            let [from, to] = [quiet.from, quiet.to].map(|hour| format!("{hour:02}:00"));
            say!(self, "pace-quiet", from = from, to = to, zone = self.zone(pace, now))
        });
        Html::join([deadlines].into_iter().chain(quiet), " ")
    }

    pub(crate) fn percent(self, chance: Chance) -> String {
        plain!(self, "percent", whole = chance.0 / 10, tenth = chance.0 % 10)
    }

    /// A label, marked if the choice can put the character out of play.
    pub(crate) fn perilous(self, label: String, chance: Chance) -> String {
        match chance {
            Chance::NEVER => label,
            Chance::CERTAIN => plain!(self, "key-fatal", label = label),
            _ => plain!(self, "key-perilous", label = label, chance = self.percent(chance)),
        }
    }

    /// The sum of each stat's changes; empty if they come to nothing.
    pub(crate) fn changes(self, changes: &[(Stat, i32)]) -> String {
        let sum = |stat| changes.iter().filter(|change| change.0 == stat).map(|change| change.1).sum();
        let sums = Stat::ALL.into_iter().map(|stat| (stat, sum(stat))).filter(|&(_, amount)| amount != 0);
        let texts = sums.map(|(stat, amount)| plain!(self, "change", stat = stat, amount = Signed(amount)));
        texts.collect::<Vec<_>>().join(", ")
    }

    /// A label with a mark if it is the one chosen.
    pub(crate) fn ticked(self, label: String, chosen: bool) -> String {
        if chosen { plain!(self, "key-ticked", label = label) } else { label }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::{Language, Lengths};

    #[test]
    fn lengths_and_moments_read_as_people_say_them() {
        let words = Words::of(Language::Ru);
        let lengths = [90, 5 * MINUTE, DAY, 90 * MINUTE + 5, 2 * DAY + HOUR + MINUTE].map(|n| words.length(n));
        assert_eq!(lengths, ["90 с", "5 мин", "24 ч", "1 ч 30 мин", "2 дня 1 ч"]);
        let (pace, time) = (Pace::default(), Time(1_798_308_030));
        assert_eq!(
            words.moment(&pace, time).as_str(),
            r#"<tg-time unix="1798308030" format="Dt">21:00 МСК, 26 декабря</tg-time>"#
        );
        let evening = pace.with_lengths(Some(Lengths::EVENING)).with_zone("Asia/Kolkata").unwrap();
        assert_eq!(
            words.moment(&evening, time).as_str(),
            r#"<tg-time unix="1798308030" format="T">23:30:30 UTC+5:30</tg-time>"#
        );
        assert_eq!([words.percent(Chance(260)), words.percent(Chance(27))], ["26%", "2,7%"]);
    }
}
