//! Released buttons keep their meaning, and any button fits its data.

use std::collections::{BTreeSet, VecDeque};

use proptest::prelude::*;

use super::*;

/// One button of every variant, as released: its data, and what it means. Lines are only ever added.
const RELEASED: &str = include_str!("released.txt");
/// More variants than any type in a button has.
const VARIANTS: u8 = 24;

/// Real buttons to start from.
pub(crate) fn released() -> impl Iterator<Item = Press> {
    RELEASED.lines().filter_map(|line| Press::decode(line.split(' ').next()?))
}

/// The same cases on every run.
pub(crate) fn seeded() -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases: 2000, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

impl Tap {
    /// The tap that is read when one byte of this one is replaced. `place` is counted round.
    pub(crate) fn mutated(self, place: usize, with: &[u8]) -> Option<Self> {
        let mut bytes = postcard::to_allocvec(&self).unwrap();
        let place = place % bytes.len();
        bytes.splice(place..=place, with.iter().copied());
        [1, 0].into_iter().find_map(|padding| postcard::from_bytes(&[&bytes[..], &[padding; 16]].concat()).ok())
    }

    /// Each variant in it, with the name before it: `Toll`, say, is both a page and a stat.
    fn variants(self) -> BTreeSet<String> {
        let text = format!("Tap {self:?}");
        let names: Vec<&str> = text.split(|sign: char| !sign.is_alphabetic()).filter(|name| !name.is_empty()).collect();
        let is_variant = |name: &str| name.starts_with(char::is_uppercase);
        names.windows(2).filter(|pair| is_variant(pair[1])).map(|pair| pair.join(" ")).collect()
    }
}

#[test]
fn buttons_already_sent_keep_their_meaning() {
    for line in RELEASED.lines() {
        let (data, meaning) = line.split_once(' ').unwrap();
        let press = Press::decode(data).unwrap_or_else(|| panic!("no longer read: {line}"));
        assert_eq!(
            (press.encode().as_str(), format!("{:?} {:?}", press.campaign, press.tap).as_str()),
            (data, meaning)
        );
    }
}

#[test]
fn every_variant_is_among_the_released_buttons() {
    let mut known: BTreeSet<String> = released().flat_map(|press| press.tap.variants()).collect();
    let mut queue: VecDeque<Tap> = released().map(|press| press.tap).collect();
    let mut missing = String::new();
    while let Some(tap) = queue.pop_front() {
        let places = 0..postcard::to_allocvec(&tap).unwrap().len();
        for tap in places.flat_map(|place| (0..VARIANTS).filter_map(move |byte| tap.mutated(place, &[byte]))) {
            if !tap.variants().is_subset(&known) {
                known.extend(tap.variants());
                queue.push_back(tap);
                let press = Press { campaign: Some(("Ab3dEf7h".parse().unwrap(), 300)), tap };
                missing += &format!("{} {:?} {tap:?}\n", press.encode(), press.campaign);
            }
        }
    }
    assert!(missing.is_empty(), "add these to released.txt:\n{missing}");
}

#[test]
fn the_longest_buttons_fit_sixty_four_bytes() {
    let campaign = Some(("zzzzzzzz".parse().unwrap(), u32::MAX));
    for press in released() {
        let mut tap = press.tap;
        // Every number grows to the size of a Telegram id, or to the longest that its type reads.
        for place in (0..postcard::to_allocvec(&tap).unwrap().len()).rev() {
            let grown = [7, 4].into_iter().find_map(|length| {
                let grown = tap.mutated(place, &[vec![0xff; length], vec![1]].concat())?;
                (grown.variants() == tap.variants()).then_some(grown)
            });
            tap = grown.unwrap_or(tap);
        }
        assert!(Press { campaign, tap }.encode().len() <= 64, "{tap:?}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_is_refused_or_is_a_press(text in "a[A-Za-z0-9_-]{0,63}|aAA[A-Q]{0,8}|\\PC{0,32}") {
        if let Some(press) = Press::decode(&text) {
            prop_assert_eq!(Press::decode(&press.encode()), Some(press));
        }
    }

    #[test]
    fn a_press_survives_its_journey_and_no_cut_or_longer_one_is_read(
        press in prop::sample::select(released().collect::<Vec<_>>()),
        place: usize,
        byte: u8,
    ) {
        let press = Press { tap: press.tap.mutated(place, &[byte]).unwrap_or(press.tap), ..press };
        let data = press.encode();
        prop_assert_eq!(Press::decode(&data), Some(press));
        prop_assert_eq!(Press::decode(&data[..place % data.len()]), None);
        prop_assert_eq!(Press::decode(&format!("{data}AAAA")), None);
    }
}
