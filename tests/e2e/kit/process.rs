//! A child process that ends with the test, and whose output is shown if the test fails.

use std::{
    fs,
    net::{Ipv4Addr, TcpListener},
    process::{Child, Command, ExitStatus, Stdio},
};

use tempfile::NamedTempFile;

use super::eventually;

pub struct Process {
    name: String,
    child: Child,
    output: NamedTempFile,
}

/// Free a moment ago. Whoever binds it must be ready to lose the race, and try another.
pub fn free_port() -> u16 {
    TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().port()
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let name = command.get_program().to_string_lossy().into_owned();
        let output = NamedTempFile::new().unwrap();
        let file = || output.as_file().try_clone().unwrap();
        let child = command.stdin(Stdio::null()).stdout(file()).stderr(file()).spawn();
        let child = child.unwrap_or_else(|error| panic!("cannot start {name} (tests/run installs it): {error}"));
        Self { name, child, output }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Standard output and standard error so far.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.output.path()).unwrap()).into_owned()
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// Waits for a whole line with these words, and returns what follows them; `None` if the process ends first.
    pub async fn prints(&mut self, words: &str) -> Option<String> {
        eventually(&format!("{} to print {words:?}", self.name), async || {
            let ended = self.has_ended();
            let line = self.output().split_once(words).and_then(|(_, rest)| Some(rest.split_once('\n')?.0.to_owned()));
            (ended || line.is_some()).then_some(line)
        })
        .await
    }

    /// Sends a signal by name: `TERM`, `STOP`, `CONT`.
    pub fn signal(&self, name: &str) {
        let sent = Command::new("sh").arg("-c").arg(format!("kill -s {name} {}", self.id())).status();
        assert!(sent.unwrap().success(), "could not send {name} to {}", self.name);
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        // It may have ended already.
        _ = self.child.kill();
        _ = self.child.wait();
    }

    pub async fn ended(&mut self) -> ExitStatus {
        eventually(&format!("{} to end", self.name), async || self.child.try_wait().unwrap()).await
    }

    pub async fn terminate(&mut self) -> ExitStatus {
        self.signal("TERM");
        self.ended().await
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            let output = self.output();
            let lines: Vec<&str> = output.lines().collect();
            eprintln!("--- the last output of {}\n{}", self.name, lines[lines.len().saturating_sub(30)..].join("\n"));
        }
    }
}
