//! A real redis-server of the test's own.

use std::process::Command;

use tempfile::TempDir;

use super::{Process, free_port};

const READY: &str = "Ready to accept connections";

pub struct Redis {
    pub process: Process,
    pub port: u16,
    options: Vec<String>,
    folder: TempDir,
}

impl Redis {
    /// Keeps nothing on disk.
    pub async fn start() -> Self {
        Self::start_with(&[]).await
    }

    /// With more of redis-server's options, such as `["--appendonly", "yes"]`.
    pub async fn start_with(options: &[&str]) -> Self {
        Self::start_choosing(|| options.iter().map(|&option| option.to_owned()).collect()).await
    }

    /// The options are chosen anew for each try, so that they may name a [`free_port`].
    pub async fn start_choosing(mut choose: impl FnMut() -> Vec<String>) -> Self {
        let mut output = String::new();
        for _ in 0..5 {
            let (port, folder, options) = (free_port(), TempDir::new().unwrap(), choose());
            let mut process = spawn(port, &folder, &options);
            if process.prints(READY).await.is_some() {
                return Self { process, port, options, folder };
            }
            output = process.output();
        }
        panic!("redis-server does not start:\n{output}");
    }

    pub fn url(&self) -> String {
        format!("redis://127.0.0.1:{}", self.port)
    }

    /// Kills it if it still runs, and starts it on the same port and files.
    pub async fn restart(&mut self) {
        self.process.kill();
        self.process = spawn(self.port, &self.folder, &self.options);
        self.process.prints(READY).await.expect("redis-server starts again");
    }
}

fn spawn(port: u16, folder: &TempDir, options: &[String]) -> Process {
    let mut command = Command::new("redis-server");
    command.args(["--bind", "127.0.0.1", "--port", &port.to_string(), "--save", ""]).args(options);
    Process::spawn(command.current_dir(folder))
}
