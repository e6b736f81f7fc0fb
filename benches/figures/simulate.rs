//! The speed of `chasha simulate`, and whether one core gives the same figures as all.

use std::{process::Command, time::Instant};

use crate::{kit::program, report};

const GAMES: u32 = 300_000;

pub fn on_all_cores() {
    let run = |command: &mut Command| {
        command.args(["simulate", "--players", "8", "--seed", "1", "--json", "--games", &GAMES.to_string()]);
        let started = Instant::now();
        let output = command.output().expect("cannot start chasha, or util-linux's taskset");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        (f64::from(GAMES) / started.elapsed().as_secs_f64(), output.stdout)
    };
    let (speed, on_all) = run(&mut Command::new(program()));
    let (alone, on_one) = run(Command::new("taskset").args(["-c", "0"]).arg(program()));
    report::judge("simulate, 8 players, games a second", format!("{speed:.0}"), "at least 50000", speed >= 50_000.0);
    let result = if on_one == on_all { "the same result" } else { "ANOTHER result" };
    report::judge("  on one core", format!("{alone:.0}, {result}"), "the same result", on_one == on_all);
}
