//! The figures of docs/performance.md: the release binary on a real Redis against the local Bot API, beside a bare
//! teloxide bot. It reads `/proc`, and so runs only on Linux.

mod baseline;
mod copies;
mod cpu;
mod fairness;
mod flood;
#[path = "../../tests/e2e/kit/mod.rs"]
pub mod kit;
mod latency;
mod memory;
mod messages;
mod meter;
mod pictures;
mod playing;
mod portraits;
mod relay;
mod report;
mod simulate;
mod site;
mod tempo;

use std::{thread, time::Instant};

use clap::{Parser, ValueEnum, value_parser};

use self::fairness::{bids, crowding, posts, stalls};

#[derive(Parser)]
#[command(bin_name = "cargo bench --")]
struct Options {
    /// The figures to take; all by default
    figures: Vec<Figure>,
    #[command(flatten)]
    sizes: Sizes,
    /// Cargo passes it to a benchmark, and not to a test
    #[arg(long, hide = true)]
    bench: bool,
    /// Be the bare bot
    #[arg(long, hide = true)]
    baseline: bool,
}

#[derive(Clone, Copy, clap::Args)]
struct Sizes {
    /// Games at once, in place of each figure's own number
    #[arg(long, value_parser = value_parser!(u16).range(1..))]
    games: Option<u16>,
    /// Taps a second, at random moments
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    rate: u32,
    /// The length of a timed stretch
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    seconds: u32,
    /// Campaigns in the larger store
    #[arg(long, default_value_t = 100_000, value_parser = value_parser!(u32).range(1_000..))]
    stored: u32,
    /// Of the people, seconds or changes in the figures of what one game costs the others
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u16).range(1..=100))]
    percent: u16,
}

impl Sizes {
    fn games_or(self, usual: usize) -> usize {
        self.games.map_or(usual, usize::from)
    }

    fn scaled(self, whole: usize) -> usize {
        (whole * usize::from(self.percent)).div_ceil(100)
    }

    /// In one timed stretch.
    fn taps(self) -> usize {
        self.rate as usize * self.seconds as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Figure {
    /// CPU per tap over whole games
    Cpu,
    /// From a tap to its answer
    Latency,
    /// The same, start-up and idle CPU, in a large store against a small one
    Stored,
    /// A dossier and a chronicle
    Pictures,
    /// Games a second in `chasha simulate`
    Simulate,
    /// Another game, while six players tap for dossiers for 7 minutes. The figures after it are taken meanwhile
    Dossiers,
    /// CPU per tap at 40 players against 4
    Crowd,
    /// Messages and edits per player
    Messages,
    /// The bot's peak memory with 10,000 running games
    Games,
    /// The bot's peak memory with 1,000 games, and with everybody tapping
    Memory,
    /// The bot's peak memory under the largest pictures
    Portraits,
    /// Redis's memory for a finished game
    Redis,
    /// From a step's close to its last prompt, under flood limits
    Flood,
    /// Another game, while 385 people send /rules in a group
    Rules,
    /// The next prompts, after 40 long posts that are read in private
    Posts,
    /// The next news, after 40 long posts that are read in groups
    GroupPosts,
    /// A step's news, after many sheets were opened in the group
    Sheets,
    /// A deadline, after 29 /status
    Status,
    /// Other portraits and messages, while two downloads hang
    Downloads,
    /// Another game's tap, beside 40 at once with a distant Redis
    Taps,
    /// A later message, after one bid was changed 20,000 times
    Bids,
}

fn main() {
    let Options { figures, sizes, bench, baseline } = Options::parse();
    if baseline {
        baseline::serve();
    } else if bench {
        take(&figures, sizes);
    }
}

/// Those with narrow margins have the machine to themselves. The two longest mostly wait, so the rest run beside them.
fn take(figures: &[Figure], sizes: Sizes) {
    report::head();
    thread::scope(|scope| {
        for &figure in Figure::value_variants().iter().filter(|figure| figures.is_empty() || figures.contains(figure)) {
            if matches!(figure, Figure::Dossiers | Figure::Messages) {
                scope.spawn(move || figure.time(sizes));
            } else {
                figure.time(sizes);
            }
        }
    });
}

impl Figure {
    /// On one thread, so that the players and the local Bot API leave the other cores to the bot and Redis.
    #[tokio::main(flavor = "current_thread")]
    async fn time(self, sizes: Sizes) {
        let started = Instant::now();
        Box::pin(self.take(sizes)).await;
        eprintln!("({self:?} took {} s)", started.elapsed().as_secs());
    }

    async fn take(self, sizes: Sizes) {
        match self {
            Figure::Cpu => cpu::against_the_baseline(sizes).await,
            Figure::Crowd => cpu::in_a_crowd(sizes).await,
            Figure::Latency => latency::against_the_baseline(sizes).await,
            Figure::Stored => latency::in_a_large_store(sizes).await,
            Figure::Games => memory::of_many_games(sizes).await,
            Figure::Memory => memory::of_the_bot(sizes).await,
            Figure::Redis => memory::of_a_finished_game(sizes).await,
            Figure::Messages => messages::per_player(sizes).await,
            Figure::Flood => flood::after_a_step(sizes).await,
            Figure::Pictures => pictures::beside_taps(sizes).await,
            Figure::Portraits => portraits::all_at_once().await,
            Figure::Simulate => simulate::on_all_cores(),
            Figure::Dossiers => crowding::by_dossiers(sizes).await,
            Figure::Rules => crowding::by_rules(sizes).await,
            Figure::Posts => posts::in_private(sizes).await,
            Figure::GroupPosts => posts::in_groups(sizes).await,
            Figure::Sheets => crowding::before_news(sizes).await,
            Figure::Status => stalls::status_before_a_deadline().await,
            Figure::Downloads => stalls::hanging_downloads().await,
            Figure::Taps => stalls::distant_redis(sizes).await,
            Figure::Bids => bids::changed_over_and_over(sizes).await,
        }
    }
}
