//! What hosts type, and how it is read.

use proptest::prelude::*;

use super::*;
use crate::{
    campaign::{DAY, HOUR, Lengths, MINUTE, Pace, Quiet, Rebuff, Seconds},
    view::tap::tests::seeded,
};

fn read(typed: &str) -> Result<Option<Lengths>, Rebuff> {
    lengths(typed).map(|reading| reading.lengths)
}

fn assert_reads(all: &str, deadlines: &[Seconds]) {
    for typed in all.split('|') {
        assert_eq!(read(typed), Ok(Some(Lengths::of(deadlines).unwrap())), "{typed:?}");
    }
}

#[test]
fn one_deadline_is_read_however_it_is_spelled() {
    assert_reads("1ч30м|1ч30|1Ч.30М.|1h30m|1ч30 мин|1,5 часа|1.5h|90 минут|полтора часа", &[90 * MINUTE]);
    assert_reads("час с половиной|an hour and a half|one and a half hours|1 с половиной часа", &[90 * MINUTE]);
    assert_reads("полчаса|пол часа|пол-часа|half an hour|0,5ч|тридцать минут|«30 мин»", &[30 * MINUTE]);
    assert_reads("сутки|день|одни сутки|a day|24ч|за сутки|２４h", &[DAY]);
    assert_reads("двое суток|два дня|пару дней|two days", &[2 * DAY]);
    assert_reads("полдня|полсуток|half a day", &[12 * HOUR]);
    assert_reads("сорок пять минут|forty-five minutes", &[45 * MINUTE]);
    assert_reads("неделя|1 week", &[7 * DAY]);
    assert_reads("45 с|45с", &[45]);
}

#[test]
fn spaces_or_commas_part_deadlines() {
    assert_reads("12ч 3ч| 12 ч., 3 ч.|12ч,3ч|12h/3h|12ч-3ч|12ч3ч|12ч\n3ч|12 часов и 3 часа", &[12 * HOUR, 3 * HOUR]);
    assert_reads("10 min, 2 min|10мин 2мин", &[10 * MINUTE, 2 * MINUTE]);
    assert_reads("1д12ч 8ч|1д12 8ч|1 день 12 часов, 8 часов|полтора дня 8ч", &[36 * HOUR, 8 * HOUR]);
    assert_reads("2 hours, half an hour|2ч полчаса|2ч 30м", &[2 * HOUR, 30 * MINUTE]);
    assert_reads("сутки 8ч 2д|1д, 8ч, 2д", &[DAY, 8 * HOUR, 2 * DAY]);
    assert_eq!([read("За вечер"), read("none")], [Ok(Some(Lengths::EVENING)), Ok(None)]);
}

#[test]
fn two_deadlines_that_could_be_one_are_doubted() {
    for (typed, doubtful) in
        [("1ч 30м", true), ("2 дня 12 часов", true), ("1ч, 30м", false), ("12ч 3ч", false), ("3ч 90м", false)]
    {
        assert_eq!(lengths(typed).unwrap().doubtful, doubtful, "{typed:?}");
    }
}

#[test]
fn a_refused_length_has_its_cause() {
    for (all, cause) in [
        ("|12|ч|1:30|1:30ч|12 3ч|1-2 часа|1/2 часа|-5ч|,5ч|1,440 min|побыстрее|4ч 3ч 2ч 1ч|2 полчаса", Rebuff::BadPace),
        ("0ч|29с|200ч|2 недели|99999999999999999999999ч", Rebuff::PaceOutOfRange),
        ("1ч 2ч|полчаса, час", Rebuff::PaceOutOfOrder),
    ] {
        all.split('|').for_each(|typed| assert_eq!(read(typed), Err(cause), "{typed:?}"));
    }
}

#[test]
fn quiet_hours_are_read_on_either_dial() {
    for (all, from, to) in [
        ("23-9|23 — 9|23,9|с 23:00 до 09.00|11pm-9am|с 11 вечера до 9 утра|с 11 ночи до 9", 23, 9),
        ("с 24:00 до 08:00|с полуночи до 8|12am to 8am|с 12 ночи до 8 утра", 0, 8),
        ("с 2 ночи до полудня|2am-12pm", 2, 12),
    ] {
        all.split('|').for_each(|typed| assert_eq!(quiet(typed), Ok(Quiet { from, to }), "{typed:?}"));
    }
    for typed in ["23", "9-9", "9-8", "23:30-9", "25-3", "ночью"] {
        assert_eq!(quiet(typed), Err(Rebuff::BadQuiet), "{typed:?}");
    }
}

#[test]
fn a_zone_is_a_name_a_city_or_an_offset() {
    for (all, meant) in [
        ("МСК|msk|Москва|по Москве|московское время|Moscow time|Санкт-Петербург|St. Petersburg", Ok("Europe/Moscow")),
        ("Омск|г. Омск|omsk| asia/OMSK |по Омску", Ok("Asia/Omsk")),
        ("New York|america/new york|Нью-Йорк", Ok("America/New_York")),
        ("мск+2|МСК +2|MSK+02:00|+2 мск|+2 часа к Москве|UTC+5|+5", Ok("UTC+05:00")),
        ("+0300|+03|+03:00|GMT+3|мск+0|МСК (UTC+3)|(UTC+03:00) Москва", Ok("UTC+03:00")),
        ("utc + 5:30|+0530|+530|+5,5|+5.30", Ok("UTC+05:30")),
        ("−3|UTC–3|-0300|мск-6", Ok("UTC-03:00")),
        ("utc|по Гринвичу", Ok("UTC")),
        ("Etc/GMT+3", Ok("Etc/GMT+3")),
        ("3|UTC 3|Москва +3|Омск+3|IST|CST|+3 +4", Err(Rebuff::AmbiguousZone)),
        ("|Атлантида|Atlantis/Capital|+15|мск+12|+3:75|../etc", Err(Rebuff::BadZone)),
    ] {
        all.split('|').for_each(|typed| assert_eq!(zone(typed), meant.map(str::to_owned), "{typed:?}"));
    }
}

#[test]
fn every_listed_name_leads_to_its_own_real_zone() {
    for words in Language::ALL.map(Words::of) {
        for line in plain!(words, "zones-named").lines() {
            let (meant, names) = line.split_once(' ').unwrap();
            assert_eq!(Pace::default().with_zone(meant).map(|pace| pace.zone).as_deref(), Ok(meant));
            names.split(' ').for_each(|name| assert_eq!(zone(name).as_deref(), Ok(meant), "{name}"));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, ..seeded() })]

    #[test]
    fn whatever_is_accepted_can_be_played_by(typed in "([0-9]{1,4}|[-+ ,.:]|ч|м|с|пол|half|мск|pm|İ|½){0,7}") {
        if let Ok(Some(lengths)) = read(&typed) {
            prop_assert!(lengths.checked().is_ok());
        }
        if let Ok(quiet) = quiet(&typed) {
            prop_assert!(quiet.checked().is_ok());
        }
        if let Ok(zone) = zone(&typed) {
            prop_assert!(Pace::default().with_zone(&zone).is_ok());
        }
    }
}
