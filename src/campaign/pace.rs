//! How long decisions may take, and the quiet hours in which the clock stands.

use jiff::{
    Timestamp, ZonedDateTime,
    tz::{Offset, TimeZone},
};
use serde::{Deserialize, Serialize};

use super::{DAY, HOUR, MINUTE, Rebuff, Seconds, Time};

const SHORTEST: Seconds = 30;
const LONGEST: Seconds = 7 * DAY;
const LONGEST_QUIET: i8 = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pace {
    /// None in a game without deadlines.
    pub(crate) lengths: Option<Lengths>,
    pub(crate) quiet: Option<Quiet>,
    /// An IANA name, or a fixed offset such as `UTC+05:30`.
    pub(crate) zone: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Lengths {
    pub(crate) long: Seconds,
    /// For Creation and Posts.
    pub(crate) writing: Seconds,
    pub(crate) short: Seconds,
}

/// From one hour of the local day to another, maybe over midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Quiet {
    pub(crate) from: i8,
    pub(crate) to: i8,
}

impl Lengths {
    pub(crate) const DAYS: Self = Self { long: DAY, writing: DAY, short: 8 * HOUR };
    pub(crate) const EVENING: Self = Self { long: 5 * MINUTE, writing: 10 * MINUTE, short: 90 };

    /// The long deadline, then maybe the short one, then maybe the one for writing: `12ч 3ч`, `10 min, 2 min`.
    /// `unit` gives the length of the unit that a word names.
    pub(crate) fn parse(typed: &str, unit: impl Fn(&str) -> Option<Seconds>) -> Result<Self, Rebuff> {
        let mut lengths = Vec::new();
        let mut rest = typed.trim_start();
        while !rest.is_empty() {
            let (number, tail) = rest.split_at(rest.find(|sign: char| !sign.is_ascii_digit()).unwrap_or(rest.len()));
            let (word, tail) = tail.split_at(tail.find(|sign: char| sign.is_ascii_digit()).unwrap_or(tail.len()));
            let unit = unit(word.trim_matches(|sign: char| !sign.is_alphabetic()));
            let length = number.parse::<u32>().ok().zip(unit).map(|(number, unit)| Seconds::from(number) * unit);
            lengths.push(length.ok_or(Rebuff::BadPace)?);
            rest = tail;
        }
        match lengths[..] {
            [long] => Self { long, writing: long, short: (long / 3).max(SHORTEST) },
            [long, short] => Self { long, writing: long, short },
            [long, short, writing] => Self { long, writing, short },
            _ => return Err(Rebuff::BadPace),
        }
        .checked()
    }

    pub(crate) fn checked(self) -> Result<Self, Rebuff> {
        let within = [self.long, self.writing, self.short].iter().all(|length| (SHORTEST..=LONGEST).contains(length));
        Rebuff::BadPace.unless(within && self.short <= self.long).map(|()| self)
    }
}

impl Quiet {
    pub(crate) const NIGHT: Self = Self { from: 23, to: 9 };

    /// Two whole hours: `23-9`, `с 23:00 до 09:00`.
    pub(crate) fn parse(typed: &str) -> Result<Self, Rebuff> {
        let hours = typed.replace(":00", " ").replace(".00", " ");
        let hours = hours.split(|sign: char| !sign.is_ascii_digit()).filter(|digits| !digits.is_empty());
        match hours.map(|digits| digits.parse().map(|hour| if hour == 24 { 0 } else { hour })).collect::<Vec<_>>()[..] {
            [Ok(from), Ok(to)] => Self { from, to }.checked(),
            _ => Err(Rebuff::BadQuiet),
        }
    }

    pub(crate) fn checked(self) -> Result<Self, Rebuff> {
        let on_the_dial = (0..24).contains(&self.from) && (0..24).contains(&self.to);
        Rebuff::BadQuiet.unless(on_the_dial && (1..=LONGEST_QUIET).contains(&self.hours())).map(|()| self)
    }

    fn hours(self) -> i8 {
        (self.to - self.from).rem_euclid(24)
    }

    fn covers(self, hour: i8) -> bool {
        (hour - self.from).rem_euclid(24) < self.hours()
    }
}

impl Default for Pace {
    fn default() -> Self {
        Self { lengths: Some(Lengths::DAYS), quiet: Some(Quiet::NIGHT), zone: "Europe/Moscow".to_owned() }
    }
}

impl Pace {
    /// Deadlines of hours bring quiet nights with them, and deadlines of minutes have none.
    pub(crate) fn with_lengths(&self, lengths: Option<Lengths>) -> Self {
        let slow = |lengths: Option<Lengths>| lengths.is_none_or(|lengths| lengths.long > HOUR);
        let quiet =
            if slow(lengths) == slow(self.lengths) { self.quiet } else { slow(lengths).then_some(Quiet::NIGHT) };
        Self { lengths, quiet, zone: self.zone.clone() }
    }

    /// `Asia/Omsk` in any case, or an offset: `UTC+5`, `+5:30`.
    pub(crate) fn with_zone(&self, typed: &str) -> Result<Self, Rebuff> {
        let typed = typed.split_whitespace().collect::<Vec<_>>();
        let zone = match offset(&typed.concat()) {
            Some(seconds) => {
                let (sign, minutes) = (if seconds < 0 { '-' } else { '+' }, seconds.abs() / 60);
                format!("UTC{sign}{:02}:{:02}", minutes / 60, minutes % 60)
            }
            None => {
                let zone = TimeZone::get(&typed.join("_")).map_err(|_| Rebuff::BadZone)?;
                zone.iana_name().ok_or(Rebuff::BadZone)?.to_owned()
            }
        };
        Ok(Self { zone, ..self.clone() })
    }

    pub(crate) fn local(&self, time: Time) -> ZonedDateTime {
        let fixed = offset(&self.zone).and_then(|seconds| Offset::from_seconds(seconds).ok()).map(TimeZone::fixed);
        let zone = fixed.or_else(|| TimeZone::get(&self.zone).ok()).unwrap_or(TimeZone::UTC);
        Timestamp::from_second(time.0).unwrap_or_default().to_zoned_datetime(zone)
    }

    pub(crate) fn is_quiet(&self, time: Time) -> bool {
        self.quiet.is_some_and(|quiet| quiet.covers(self.local(time).hour()))
    }

    /// When the clock, started at `from`, will have run for `length`.
    pub(super) fn after(&self, from: Time, mut length: Seconds) -> Time {
        if self.quiet.is_none() {
            return from + length;
        }
        for (start, end) in self.running_hours(from) {
            if length <= end - start {
                return start + length;
            }
            length -= end - start;
        }
        unreachable!("every day has hours that are not quiet")
    }

    /// How long the clock runs between two times.
    pub(super) fn between(&self, from: Time, to: Time) -> Seconds {
        if self.quiet.is_none() {
            return (to - from).max(0);
        }
        self.running_hours(from).take_while(|&(start, _)| start < to).map(|(start, end)| end.min(to) - start).sum()
    }

    /// Hour by local hour, so that a change to or from summer time needs no case of its own.
    fn running_hours(&self, from: Time) -> impl Iterator<Item = (Time, Time)> {
        let (quiet, zone) = (self.quiet, self.local(from).time_zone().clone());
        let mut start = from;
        std::iter::repeat_with(move || {
            let local = zone.to_datetime(Timestamp::from_second(start.0).unwrap_or_default());
            let hour = (start, start + (HOUR - Seconds::from(local.minute()) * MINUTE - Seconds::from(local.second())));
            start = hour.1;
            (!quiet.is_some_and(|quiet| quiet.covers(local.hour()))).then_some(hour)
        })
        .flatten()
    }
}

/// The seconds east of Greenwich that `UTC+5:30`, `gmt-3` or `+5` names.
fn offset(typed: &str) -> Option<i32> {
    let (prefix, rest) = typed.split_at(typed.find(['+', '-', '−'])?);
    ["", "utc", "gmt"].iter().find(|known| prefix.eq_ignore_ascii_case(known))?;
    let digits = rest.trim_start_matches(['+', '-', '−']);
    let (hours, minutes) = digits.split_once(':').unwrap_or((digits, "0"));
    let (hours, minutes) = (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok()?);
    let sign = if rest.starts_with('+') { 1 } else { -1 };
    (hours <= 14 && minutes < 60).then(|| sign * 60 * (60 * i32::from(hours) + i32::from(minutes)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> Time {
        Time(text.parse::<Timestamp>().unwrap().as_second())
    }

    #[test]
    fn the_clock_stands_through_the_night() {
        let (pace, evening) = (Pace::default(), at("2030-01-10T20:30+03"));
        assert_eq!(pace.after(evening, 8 * HOUR), at("2030-01-11T14:30+03"));
        assert_eq!(pace.after(at("2030-01-11T03:00+03"), HOUR), at("2030-01-11T10:00+03"));
        assert_eq!(pace.between(evening, at("2030-01-11T14:30+03")), 8 * HOUR);
        assert_eq!(pace.between(evening, at("2030-01-09T14:30+03")), 0);
        assert!(pace.is_quiet(at("2030-01-10T23:00+03")) && !pace.is_quiet(at("2030-01-11T09:00+03")));
    }

    #[test]
    fn quiet_hours_follow_summer_time() {
        let pace = Pace::default().with_zone(" europe/BERLIN ").unwrap();
        assert_eq!(pace.zone, "Europe/Berlin");
        assert_eq!(pace.after(at("2030-03-30T22:00+01"), 2 * HOUR), at("2030-03-31T10:00+02"));
    }

    #[test]
    fn a_zone_can_be_an_offset() {
        for (typed, zone) in [("utc + 5:30", "UTC+05:30"), ("−3", "UTC-03:00"), ("GMT+12", "UTC+12:00")] {
            assert_eq!(Pace::default().with_zone(typed).unwrap().zone, zone);
        }
        assert_eq!(Pace::default().with_zone("+5:30").unwrap().local(at("2030-01-10T00:00Z")).minute(), 30);
        for typed in ["Atlantis/Capital", "+15", "", "../etc"] {
            assert_eq!(Pace::default().with_zone(typed), Err(Rebuff::BadZone), "{typed:?}");
        }
    }

    #[test]
    fn own_lengths_and_quiet_hours_are_read_as_people_type_them() {
        let parse = |typed| {
            Lengths::parse(typed, |word| [("ч", HOUR), ("мин", MINUTE)].iter().find(|u| u.0 == word).map(|u| u.1))
        };
        assert_eq!(parse(" 12ч, 30 мин."), Ok(Lengths { long: 12 * HOUR, writing: 12 * HOUR, short: 30 * MINUTE }));
        assert_eq!(parse("3 ч").map(|lengths| lengths.short), Ok(HOUR));
        for typed in ["", "12", "ч", "0ч", "200ч", "1ч 2ч", "1,5 ч", "99999999999999ч"] {
            assert_eq!(parse(typed), Err(Rebuff::BadPace), "{typed:?}");
        }
        assert_eq!(Quiet::parse("с 24:00 до 08:00"), Ok(Quiet { from: 0, to: 8 }));
        for typed in ["23", "9-9", "9-8", "23:30-9", "25-3"] {
            assert_eq!(Quiet::parse(typed), Err(Rebuff::BadQuiet), "{typed:?}");
        }
    }
}
