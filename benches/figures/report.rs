//! The printed table: each figure, its target, and whether that is met.

use std::{fmt::Display, fs, num::NonZero, thread, time::Duration};

pub fn head() {
    let processors = fs::read_to_string("/proc/cpuinfo").expect("the benchmark needs Linux");
    let model = processors.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    println!("{cores} cores of {}\n", model.map_or("an unknown processor", |(_, model)| model));
    row("Figure", "Measured", "Target", "");
}

fn row(figure: &str, measured: &str, target: &str, verdict: &str) {
    println!("{}", format!("{figure:<66} {measured:<34} {target:<16} {verdict}").trim_end());
}

/// A figure without a target.
pub fn note(figure: &str, measured: impl Display) {
    row(figure, &measured.to_string(), "", "");
}

pub fn judge(figure: &str, measured: impl Display, target: &str, met: bool) {
    row(figure, &measured.to_string(), target, if met { "met" } else { "MISSED" });
}

/// A time that may be at most `most` times another.
pub fn ratio(figure: &str, time: Duration, other: Duration, most: f64) {
    let ratio = time.div_duration_f64(other);
    let measured = format!("{} / {} = {ratio:.2}×", span(time), span(other));
    judge(figure, measured, &format!("at most {most}×"), ratio <= most);
}

pub fn span(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds >= 1.0 => format!("{seconds:.2} s"),
        seconds if seconds >= 0.01 => format!("{:.1} ms", seconds * 1e3),
        seconds => format!("{:.3} ms", seconds * 1e3),
    }
}

pub fn percentile(times: &[Duration], percent: usize) -> Duration {
    let mut times = times.to_vec();
    times.sort_unstable();
    times[times.len() * percent / 100]
}
