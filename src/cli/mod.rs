//! The command line: arguments, settings and wiring.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod allocator;
mod backup;
mod check;
mod dotenv;
mod logs;
mod run;
mod sandbox;
mod settings;
mod simulate;
mod values;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::settings::Settings;

/// What a command ends with. An error is printed as one plain line, and the exit code is 1.
type Outcome = Result<(), Box<dyn std::error::Error>>;

/// A Telegram referee for «Чаша сия», a narrative game about ordinary people and a war.
#[derive(Parser)]
#[command(name = "chasha", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot (the default)
    Run(Settings),
    /// Play in a browser, with no token and no Redis
    Sandbox(sandbox::Options),
    /// Test the token, the proxy, the store and the webhook settings, and say what to mend
    Check(check::Options),
    /// Write the whole store to one file; the bot may be running
    Backup(backup::Options),
    /// Fill an empty store from a backup; the bot must be stopped
    Restore(backup::Options),
    /// Play the rules alone, many times over, and count the outcomes
    Simulate(simulate::Options),
    /// Replay a finished game's record, and check every die and result against its seed
    Verify(verify::Options),
}

/// Runs the `chasha` program with this process's arguments.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome: Outcome = match arguments.command.unwrap_or(Command::Run(arguments.settings)) {
        Command::Run(settings) => run::run(&settings),
        Command::Sandbox(options) => sandbox::run(&options),
        Command::Check(options) => check::run(&options),
        Command::Backup(options) => backup::save(&options),
        Command::Restore(options) => backup::restore(&options),
        Command::Simulate(options) => simulate::run(&options),
        Command::Verify(options) => verify::run(options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
