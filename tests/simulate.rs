//! `chasha simulate`, run as a user runs it, against the figures of separately written models of the rules.
//!
//! The full comparison is `SIMULATE_GAMES=200000 cargo test --release --test simulate -- --nocapture`.

use std::process::{Command, Output};

use serde_json::Value;

/// Each figure, and how far it may stray at 200,000 games.
const BOUNDS: [(&str, f64); 10] = [
    ("/fates/alive", 0.005),
    ("/fates/dead", 0.005),
    ("/fates/mad", 0.005),
    ("/fates/outcast", 0.005),
    ("/draws", 0.005),
    ("/victory", 0.2),
    ("/survivors/wealth", 0.06),
    ("/survivors/health", 0.06),
    ("/survivors/empathy", 0.06),
    ("/survivors/sanity", 0.06),
];

fn simulate(arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_chasha")).arg("simulate").args(arguments.split(' ')).output().unwrap()
}

fn printed(arguments: &str) -> String {
    let output = simulate(arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn agrees_with_the_models(policy: &str) {
    for rules in [1, 2] {
        agrees_under(rules, policy);
    }
}

fn agrees_under(rules: u8, policy: &str) {
    let games: u32 = std::env::var("SIMULATE_GAMES").map_or(8000, |games| games.parse().unwrap());
    let models: Vec<Value> = serde_json::from_str(include_str!("simulate-expected.json")).unwrap();
    let expected = models.iter().find(|model| model["policy"] == policy).unwrap();
    let json = printed(&format!("--players 8 --policy {policy} --games {games} --rules {rules} --json"));
    print!("{json}");
    let found: Value = serde_json::from_str(&json).unwrap();

    assert!(found.as_object().unwrap().keys().eq(expected.as_object().unwrap().keys()));
    assert_eq!((&found["players"], &found["policy"], &found["games"]), (&8.into(), &policy.into(), &games.into()));
    // Sampling error grows as the root of how many fewer games are played.
    let slack = (200_000.0 / f64::from(games)).sqrt().max(1.0);
    for (figure, bound) in BOUNDS {
        let [found, expected] = [&found, expected].map(|report| report.pointer(figure).unwrap().as_f64().unwrap());
        assert!((found - expected).abs() <= bound * slack, "{policy}{figure} is {found}, and {expected} is expected");
    }
}

#[test]
fn idlers_agree_with_the_models() {
    agrees_with_the_models("idle");
}

#[test]
fn hawks_agree_with_the_models() {
    agrees_with_the_models("hawk");
}

#[test]
fn doves_agree_with_the_models() {
    agrees_with_the_models("dove");
}

#[test]
fn schemers_agree_with_the_models() {
    agrees_with_the_models("schemer");
}

#[test]
fn a_mixed_table_agrees_with_the_models() {
    agrees_with_the_models("mixed");
}

#[test]
fn the_seed_decides_the_figures() {
    let [first, again, other] = [1, 1, 2].map(|seed| printed(&format!("--games 100 --seed {seed}")));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn the_table_shows_what_the_json_holds() {
    let table = printed("--players 3 --policy Hawk --games 100");
    let json: Value = serde_json::from_str(&printed("--players 3 --policy hawk --games 100 --json")).unwrap();
    let row = |name| table.lines().find_map(|line| line.trim().strip_prefix(name)).unwrap().trim();
    assert!(table.starts_with("Players: 3   Policy: hawk   Games: 100\n"));
    assert_eq!(row("dead"), format!("{:.2}%", 100.0 * json["fates"]["dead"].as_f64().unwrap()));
    assert_eq!(row("sanity"), format!("{:.2}", json["survivors"]["sanity"].as_f64().unwrap()));
}

#[test]
fn the_smallest_and_the_largest_tables_play_and_a_pipe_gets_no_progress_bar() {
    for players in [2, 39, 40] {
        let output = simulate(&format!("--players {players} --games 20 --json"));
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn a_bad_argument_is_named_with_what_is_allowed() {
    for (arguments, hint) in [
        ("--players 1", "2..=40"),
        ("--players 41", "2..=40"),
        ("--players -3", "2..=40"),
        ("--games 0", "1..=1000000000"),
        ("--games many", "many"),
        ("--policy owl", "idle, hawk, dove, schemer, mixed"),
        ("--seed 1.5", "1.5"),
    ] {
        let output = simulate(arguments);
        let (error, flag) = (String::from_utf8_lossy(&output.stderr), arguments.split(' ').next().unwrap());
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments}");
        assert!(error.contains(flag) && error.contains(hint), "{arguments}: {error}");
    }
}

#[test]
fn the_rules_are_picked_by_their_version() {
    let picked = simulate("--games 20 --json --rules 1");
    assert!(picked.status.success());
    assert_eq!(picked.stdout, simulate("--games 20 --json").stdout);
    let unknown = simulate("--rules 3");
    assert!(!unknown.status.success());
    assert!(String::from_utf8_lossy(&unknown.stderr).contains("rules version 3 is unknown"));
}
