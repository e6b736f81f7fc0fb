//! `chasha verify`, as someone who was sent a record runs it.

use std::process::{Command, Output};

use crate::kit::verify;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/e2e/record.json");
const RECORD: &str = include_str!("record.json");
/// The SHA-256 of the record's seed: 32 bytes of 5.
const HASH: &str = "f849d67325facf04177bc663b2dc544051831c589ef581d412f2eba44834e77c";

fn run(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_chasha")).arg("verify").args(arguments).env_clear().output().unwrap()
}

fn complaint(output: Output) -> String {
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_sound_record_prints_the_hash_to_compare() {
    let output = run(&[PATH]);
    assert!(output.status.success() && String::from_utf8(output.stdout).unwrap().contains(HASH));
}

#[test]
fn a_given_hash_is_compared_however_it_was_pasted() {
    let pasted = format!(" {}\n{} ", &HASH[..32], HASH[32..].to_uppercase());
    assert!(run(&[PATH, "--hash", &pasted]).status.success());
    assert!(complaint(run(&[PATH, "--hash", &"0".repeat(64)])).contains("these are other dice"));
}

#[test]
fn a_changed_cut_or_missing_file_fails_with_its_cause() {
    let changed = RECORD.replacen(r#""wealth_dice":["#, r#""wealth_dice":[1"#, 1);
    assert!(complaint(verify(changed.as_bytes())).contains("facts[1] differs"));
    assert!(complaint(verify(&RECORD.as_bytes()[..RECORD.len() / 2])).contains("cut short"));
    assert!(complaint(run(&["no-such-record.json"])).contains("cannot read no-such-record.json"));
}
