//! The command line: arguments, settings and wiring.

mod simulate;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// What a command ends with. An error is printed as one plain line, and the exit code is 1.
type Outcome = Result<(), Box<dyn std::error::Error>>;

/// A Telegram referee for «Чаша сия», a narrative game about ordinary people and a war.
#[derive(Parser)]
#[command(name = "chasha", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot (the default)
    Run,
    /// Play the rules alone, many times over, and count the outcomes
    Simulate(simulate::Options),
    /// Replay a finished game's record, and check every die and result against its seed
    Verify(verify::Options),
}

/// Runs the `chasha` program with this process's arguments.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome: Outcome = match arguments.command.unwrap_or(Command::Run) {
        Command::Run => Err("the bot is not wired yet".into()),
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
