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
    /// Whether the host chose `quiet`, which then stays whatever the lengths become.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) quiet_chosen: bool,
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

    /// From the long deadline, then maybe the short one, then maybe the one for writing.
    pub(crate) fn of(lengths: &[Seconds]) -> Result<Self, Rebuff> {
        match *lengths {
            [long] => Self { long, writing: long, short: (long / 3).max(SHORTEST) },
            [long, short] => Self { long, writing: long, short },
            [long, short, writing] => Self { long, writing, short },
            _ => return Err(Rebuff::BadPace),
        }
        .checked()
    }

    pub(crate) fn checked(self) -> Result<Self, Rebuff> {
        let within = [self.long, self.writing, self.short].iter().all(|length| (SHORTEST..=LONGEST).contains(length));
        Rebuff::PaceOutOfRange.unless(within)?;
        Rebuff::PaceOutOfOrder.unless(self.short <= self.long).map(|()| self)
    }
}

impl Quiet {
    pub(crate) const NIGHT: Self = Self { from: 23, to: 9 };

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
        Self {
            lengths: Some(Lengths::DAYS),
            quiet: Some(Quiet::NIGHT),
            quiet_chosen: false,
            zone: "Europe/Moscow".to_owned(),
        }
    }
}

impl Pace {
    /// Unless the host has chosen, deadlines of hours bring quiet nights with them, and deadlines of minutes have none.
    pub(crate) fn with_lengths(&self, lengths: Option<Lengths>) -> Self {
        let usual =
            |lengths: Option<Lengths>| lengths.is_none_or(|lengths| lengths.long > HOUR).then_some(Quiet::NIGHT);
        // Release 0.1.0 stored no mark of the choice, but only a host can have set unusual hours.
        if self.quiet_chosen || self.quiet != usual(self.lengths) {
            return Self { lengths, ..self.with_quiet(self.quiet) };
        }
        Self { lengths, quiet: usual(lengths), ..self.clone() }
    }

    pub(crate) fn with_quiet(&self, quiet: Option<Quiet>) -> Self {
        Self { quiet, quiet_chosen: true, ..self.clone() }
    }

    pub(crate) fn with_zone(&self, name: &str) -> Result<Self, Rebuff> {
        zone(name).map(|_| Self { zone: name.to_owned(), ..self.clone() }).ok_or(Rebuff::BadZone)
    }

    pub(crate) fn local(&self, time: Time) -> ZonedDateTime {
        let zone = zone(&self.zone).unwrap_or(TimeZone::UTC);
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

fn zone(name: &str) -> Option<TimeZone> {
    let Some((hours, minutes)) = name.strip_prefix("UTC").and_then(|offset| offset.split_once(':')) else {
        return TimeZone::get(name).ok();
    };
    let sign = if hours.starts_with('-') { -1 } else { 1 };
    let minutes = 60 * i32::from(hours.parse::<i8>().ok()?) + sign * i32::from(minutes.parse::<u8>().ok()?);
    Offset::from_seconds(60 * minutes).ok().map(TimeZone::fixed)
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
        let pace = Pace::default().with_zone("Europe/Berlin").unwrap();
        assert_eq!(pace.after(at("2030-03-30T22:00+01"), 2 * HOUR), at("2030-03-31T10:00+02"));
    }

    #[test]
    fn a_zone_can_be_an_offset() {
        for (zone, clock) in [("UTC+05:30", (17, 30)), ("UTC-03:30", (8, 30)), ("UTC-00:30", (11, 30))] {
            let local = Pace::default().with_zone(zone).unwrap().local(at("2030-01-10T12:00Z"));
            assert_eq!((local.hour(), local.minute()), clock);
        }
        assert_eq!(Pace::default().with_zone("Atlantis/Capital"), Err(Rebuff::BadZone));
    }
}
