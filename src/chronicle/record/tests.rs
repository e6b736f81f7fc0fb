//! Records that check out, and every way in which one fails to.

use std::sync::LazyLock;

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::{Value, json};

use super::{check::RecordError, *};
use crate::rules::{Seat, Temperament};

/// A game of mixed temperaments, stopped at `until`.
fn played(seed: u8, players: usize, until: Step) -> Record {
    let temperaments = [Temperament::Hawk, Temperament::Dove, Temperament::Schemer, Temperament::Idle];
    let (mut game, mut log) = (Game::new(Seed([seed; 32]), &Setup::alternating(players)).unwrap(), Vec::new());
    while game.step() < until {
        let decision = *game.decisions().iter().find(|decision| decision.is_awaited()).unwrap();
        let command = temperaments[decision.seat.index() / 2 % 4].act(&game, decision);
        game.apply(command).unwrap();
        log.push(command);
    }
    let characters = Seat::first(players).map(|seat| format!("Пётр \"{}\" 🕊", seat.number())).collect();
    let sides = BySide { a: "Север".to_owned(), b: "Юг".to_owned() };
    Record::of(&game, &log, GivenNames { title: "Война".to_owned(), sides, characters })
}

fn file() -> Vec<u8> {
    static FILE: LazyLock<Vec<u8>> = LazyLock::new(|| played(7, 6, Step::Over).to_json());
    FILE.clone()
}

fn tree() -> Value {
    serde_json::from_slice(&file()).unwrap()
}

/// Edits the record as a forger would, mending the checksum, and returns the complaint.
fn forged(edit: impl FnOnce(&mut Value)) -> String {
    let mut tree = tree();
    edit(&mut tree);
    tree["checksum"] = checksum(tree.clone()).into();
    verify(tree.to_string().as_bytes()).unwrap_err().to_string()
}

fn place_of(list: &str, fits: impl Fn(&Value) -> bool) -> usize {
    tree()[list].as_array().unwrap().iter().position(fits).unwrap()
}

#[test]
fn the_record_of_a_finished_game_verifies() {
    for (seed, players) in (0..12).zip([2, 7, 40].into_iter().cycle()) {
        let record = verify(&played(seed, players, Step::Over).to_json()).unwrap();
        assert_eq!((record.seats.len(), record.seed_hash), (players, Seed([seed; 32]).hash()));
    }
}

#[test]
fn the_dice_are_those_of_the_documented_example() {
    let facts = played(0, 2, Step::Over).facts;
    let dice = facts.into_iter().flat_map(|fact| match fact {
        Fact::Born { wealth_dice, stats, .. } => [&wealth_dice.map(i32::from), &stats.0[1..]].concat(),
        _ => Vec::new(),
    });
    assert_eq!(dice.collect::<Vec<_>>(), [5, 7, 3, 2, 4, 5, 1, 6, 7, 2]);
}

#[test]
fn it_verifies_however_an_editor_saved_it() {
    let indented = serde_json::to_string_pretty(&tree()).unwrap();
    let windows = format!("\u{FEFF}{}", indented.replace('\n', "\r\n"));
    let files = [
        tree().to_string().replace('ё', "\\u0451").into_bytes(),
        indented.replace('ё', "е\u{308}").into_bytes(),
        indented.replace("  ", "\t").into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into_bytes(),
    ];
    for file in files {
        verify(&file).unwrap();
    }
}

#[test]
fn a_changed_die_is_named() {
    let place = place_of("facts", |fact| fact["fact"] == "stood");
    let complaint = forged(|tree| {
        let die = &mut tree["facts"][place]["die"];
        *die = (die.as_u64().unwrap() % 10 + 1).into();
    });
    assert!(complaint.starts_with(&format!("facts[{place}], which comes after log[")), "{complaint}");
}

#[test]
fn a_changed_choice_is_named_where_it_first_matters() {
    let bid = place_of("log", |command| command["answer"]["answer"]["bid"] == 0);
    let complaint = forged(|tree| tree["log"][bid]["answer"]["answer"]["bid"] = 1.into());
    assert!(complaint.contains(r#""bid":0"#) && complaint.contains(r#""bid":1"#), "{complaint}");
    let complaint = forged(|tree| tree["log"][bid]["answer"]["answer"]["bid"] = 1000.into());
    assert!(complaint.starts_with(&format!("log[{bid}]")) && complaint.contains("1 wealth"), "{complaint}");
}

#[test]
fn a_changed_result_is_named() {
    assert!(forged(|tree| tree["results"]["victory"]["a"] = 999.into()).starts_with("results.victory differs"));
    let complaint = forged(|tree| tree["results"]["characters"][3]["stats"][0] = 999.into());
    assert!(complaint.starts_with("results.characters[3] differs"), "{complaint}");
}

#[test]
fn a_changed_seed_fails_with_its_own_hash_or_the_old_one() {
    let other = Seed([8; 32]);
    assert!(forged(|tree| tree["seed"] = json!(other)).starts_with("the seed does not match"));
    let complaint = forged(|tree| (tree["seed"], tree["seed_hash"]) = (json!(other), json!(other.hash())));
    assert!(complaint.starts_with("facts[1] differs"), "{complaint}");
}

#[test]
fn a_missing_or_an_added_fact_is_named() {
    assert!(forged(|tree| drop(tree["facts"].as_array_mut().unwrap().pop())).contains("record has:   nothing"));
    let extra = json!({"fact": "cared", "seat": 0});
    assert!(forged(|tree| tree["facts"].as_array_mut().unwrap().push(extra)).contains("replay gives: nothing"));
}

#[test]
fn a_changed_name_fails_the_checksum() {
    let renamed = String::from_utf8(file()).unwrap().replacen("Пётр", "Павел", 1);
    assert!(matches!(verify(renamed.as_bytes()), Err(RecordError::Checksum)));
}

#[test]
fn a_repeated_key_cannot_show_a_reader_one_die_and_the_checker_another() {
    let doubled = String::from_utf8(file()).unwrap().replacen(r#""die":"#, r#""die":10,"die":"#, 1);
    assert!(verify(doubled.as_bytes()).unwrap_err().to_string().contains("duplicate field `die`"));
}

#[test]
fn an_unfinished_game_gives_nothing_away_and_does_not_verify() {
    let record = played(7, 6, Step::Orders);
    assert!(record.seed.is_none() && record.log.is_empty() && record.facts.is_empty() && record.results.is_none());
    assert!(matches!(verify(&record.to_json()), Err(RecordError::Unfinished(_))));
    let complaint = forged(|tree| drop(tree["log"].as_array_mut().unwrap().pop()));
    assert_eq!(complaint, r#"the game is unfinished: its log ends in the step "posts_after""#);
}

#[test]
fn a_newer_record_is_refused_by_its_version_whatever_its_shape() {
    assert!(matches!(verify(br#"{"format": "chasha-record", "version": 2}"#), Err(RecordError::NewerFormat(2))));
    assert!(forged(|tree| tree["rules"] = 9.into()).contains("rules version 9"));
}

#[test]
fn other_files_are_told_apart() {
    assert!(matches!(verify(b" \n"), Err(RecordError::Empty)));
    assert!(matches!(verify(b"<!DOCTYPE html>"), Err(RecordError::NotJson(_))));
    assert!(matches!(verify(b"[1, 2]"), Err(RecordError::Foreign)));
    assert!(matches!(verify(b"\xFF\xD8\xFF\xE0"), Err(RecordError::NotText)));
    assert!(matches!(verify(&vec![b' '; SIZE_LIMIT + 1]), Err(RecordError::TooLarge)));
}

/// The JSON pointer of every value that holds no other.
fn leaves(value: &Value, path: &str) -> Vec<String> {
    match value {
        Value::Array(items) => {
            (0..).zip(items).flat_map(|(key, item)| leaves(item, &format!("{path}/{key}"))).collect()
        }
        Value::Object(fields) => fields.iter().flat_map(|(key, item)| leaves(item, &format!("{path}/{key}"))).collect(),
        _ => vec![path.to_owned()],
    }
}

fn stray_value() -> impl Strategy<Value = Value> {
    prop_oneof![
        4 => (-2..45).prop_map(Value::from),
        1 => prop::sample::select(vec![json!(i32::MAX), json!(i32::MIN), json!(u64::MAX), json!(0.5), json!([])]),
        1 => prop::sample::select(vec![json!(null), json!(true), json!("a"), json!("b"), json!("yes"), json!({})]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_file_cut_anywhere_is_called_cut(end: Index) {
        let file = file();
        let end = 1 + end.index(file.len() - 2);
        prop_assert!(matches!(verify(&file[..end]), Err(RecordError::Cut(_))));
    }

    #[test]
    fn no_value_can_be_changed_unnoticed(leaf: Index, value in stray_value()) {
        let mut tree = tree();
        let leaves = leaves(&tree, "");
        let before = std::mem::replace(tree.pointer_mut(leaf.get::<String>(&leaves)).unwrap(), value.clone());
        prop_assert_eq!(verify(tree.to_string().as_bytes()).is_ok(), before == value);
    }

    #[test]
    fn damaged_bytes_pass_only_if_they_mean_the_same(damage in prop::collection::vec(any::<(Index, u8)>(), 1..4)) {
        let mut damaged = file();
        for (place, byte) in damage {
            *place.get_mut(&mut damaged) = byte;
        }
        let same = serde_json::from_slice::<Value>(&damaged).is_ok_and(|damaged| damaged == tree());
        prop_assert_eq!(verify(&damaged).is_ok(), same);
    }
}
