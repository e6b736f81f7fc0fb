//! What Linux knows of another process: its CPU time, user and system together, and its peak memory.

use std::{fs, path::PathBuf, time::Duration};

use crate::kit::Process;

/// The unit of times in `/proc/PID/stat`, on every Linux.
const TICK: Duration = Duration::from_millis(10);

/// Counts from its start.
pub struct Meter {
    folder: PathBuf,
    /// Those of a process that has only just started. Pictures are made on threads that come later.
    threads: Vec<PathBuf>,
    start: Cpu,
}

#[derive(Clone, Copy, Default)]
pub struct Cpu {
    /// To the nanosecond.
    pub first_threads: Duration,
    /// To the tick, with threads that have ended.
    pub whole: Duration,
}

impl Meter {
    pub fn on(process: &Process) -> Self {
        let folder = PathBuf::from(format!("/proc/{}", process.id()));
        let threads = fs::read_dir(folder.join("task")).unwrap().map(|thread| thread.unwrap().path()).collect();
        let mut meter = Self { folder, threads, start: Cpu::default() };
        meter.reset();
        meter
    }

    pub fn reset(&mut self) {
        self.start = self.since_birth();
    }

    pub fn cpu(&self) -> Cpu {
        let now = self.since_birth();
        Cpu { first_threads: now.first_threads - self.start.first_threads, whole: now.whole - self.start.whole }
    }

    pub fn peak_mebibytes(&self) -> f64 {
        let status = fs::read_to_string(self.folder.join("status")).unwrap();
        number(status.split_once("VmHWM:").unwrap().1, 0) as f64 / 1024.0
    }

    fn since_birth(&self) -> Cpu {
        let ran = |thread: &PathBuf| number(&fs::read_to_string(thread.join("schedstat")).unwrap(), 0);
        let stat = fs::read_to_string(self.folder.join("stat")).unwrap();
        let after_name = stat.rsplit_once(')').unwrap().1;
        let ticks = number(after_name, 11) + number(after_name, 12);
        Cpu { first_threads: Duration::from_nanos(self.threads.iter().map(ran).sum()), whole: TICK * ticks as u32 }
    }
}

fn number(line: &str, place: usize) -> u64 {
    line.split_whitespace().nth(place).unwrap().parse().unwrap()
}
