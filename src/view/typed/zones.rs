//! Time zones: `Asia/Omsk`, `Омск`, `по Москве`, `мск+2`, `UTC+5:30`, `+0300`.

use jiff::tz::{self, TimeZone};

use super::{
    is_listed, look_up,
    tokens::{Token, tokens},
};
use crate::campaign::{Rebuff, text::fold};

/// In minutes east of Greenwich, all year round.
const MOSCOW: i32 = 3 * 60;
const FARTHEST: i32 = 14 * 60 + 59;

/// The zone's name, as a pace keeps it.
pub(crate) fn zone(typed: &str) -> Result<String, Rebuff> {
    let (mut words, mut shifts, mut sign) = (Vec::new(), Vec::new(), None);
    for token in tokens(typed) {
        match token {
            Token::Sign('+') => sign = Some(1),
            Token::Sign('-') => sign = Some(-1),
            Token::Number(digits) => shifts.push((sign.take(), digits)),
            Token::Word(word) => {
                sign = None;
                words.extend(Some(word).filter(|word| !is_listed("zones-filler", word)));
            }
            Token::Space | Token::Sign(_) => {}
        }
    }
    let name = words.concat();
    let counts_from = |id| words.iter().any(|word| is_listed(id, word));
    let from_greenwich = words.is_empty() || counts_from("zones-from-greenwich");
    let base = if from_greenwich { Some(0) } else { counts_from("zones-from-moscow").then_some(MOSCOW) };
    // The database reads `GMT+0` too, and `Etc/GMT+3` as three hours west.
    let official = official(typed).filter(|_| shifts.is_empty() || base.is_none() || typed.contains('/'));
    match (official, base, &shifts[..]) {
        (Some(zone), ..) => Ok(zone),
        (_, _, []) if is_listed("zones-ambiguous", &name) => Err(Rebuff::AmbiguousZone),
        (_, _, []) => look_up("zones-named", &name).or_else(|| city(&name)).ok_or(Rebuff::BadZone),
        (_, Some(base), [(Some(sign), digits)]) => {
            let east = minutes(digits).map(|minutes| base + sign * minutes).filter(|east| east.abs() <= FARTHEST);
            east.map(offset_name).ok_or(Rebuff::BadZone)
        }
        // `3` has no direction, and `Москва +3` may count from Moscow or from Greenwich.
        _ => Err(Rebuff::AmbiguousZone),
    }
}

fn official(typed: &str) -> Option<String> {
    let zone = TimeZone::get(&typed.split_whitespace().collect::<Vec<_>>().join("_")).ok()?;
    zone.iana_name().map(str::to_owned)
}

/// `New York` for `America/New_York`. Where a city has several entries, they are names for one zone.
fn city(name: &str) -> Option<String> {
    let name = fold(name);
    // `US/Central` and `Brazil/East` are no cities.
    let regions = ["Africa/", "America/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/"];
    let zones = tz::db().available().map(|zone| zone.as_str().to_owned());
    let zones = zones.filter(|zone| regions.iter().any(|region| zone.starts_with(region)));
    zones.filter(|zone| zone.rsplit_once('/').is_some_and(|(_, city)| fold(city) == name)).max()
}

/// `5`, `05:30`, `0530`, `5.30`, `5,5`.
fn minutes(digits: &str) -> Option<i32> {
    let (hours, minutes) = match digits.split_once([':', '.', ',']) {
        Some((hours, "5" | "50")) if !digits.contains(':') => (hours, "30"),
        Some((hours, "75")) if !digits.contains(':') => (hours, "45"),
        Some((hours, minutes)) if minutes.len() == 2 || minutes == "0" => (hours, minutes),
        Some(_) => return None,
        None if digits.len() > 2 => digits.split_at(digits.len() - 2),
        None => (digits, "0"),
    };
    let (hours, minutes) = (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok()?);
    (minutes < 60).then(|| 60 * i32::from(hours) + i32::from(minutes))
}

fn offset_name(east: i32) -> String {
    format!("UTC{}{:02}:{:02}", if east < 0 { '-' } else { '+' }, east.abs() / 60, east.abs() % 60)
}
