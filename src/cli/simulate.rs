//! `chasha simulate`: the computer plays the rules alone, and the outcomes are counted.

use std::{
    fmt,
    io::{self, Write},
    iter::Sum,
    num::NonZero,
    panic::resume_unwind,
    sync::atomic::{AtomicU64, Ordering},
    thread,
    time::Instant,
};

use clap::{ValueEnum, builder::TypedValueParser, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::Outcome;
use crate::rules::{Fate, Game, Refusal, Rules, SIDE_LIMIT, Seat, Seed, Setup, Stat, Temperament};

/// Games that a thread takes at a time: few enough to keep the bar moving and the threads evenly loaded.
const BATCH: u64 = 250;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(super) struct Options {
    /// Characters at the table, 2 to 40; the sides take seats in turn
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u8).range(2..=2 * SIDE_LIMIT as i64))]
    players: u8,
    /// How the characters decide
    #[arg(long, value_name = "P", value_enum, ignore_case = true, default_value_t = Policy::Mixed)]
    policy: Policy,
    /// Games to play, up to a billion
    #[arg(long, value_name = "G", default_value_t = 100_000, value_parser = value_parser!(u32).range(1..=1_000_000_000))]
    games: u32,
    /// The same seed gives the same figures on any machine
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The version of the rules to play under
    #[arg(long, value_name = "V", default_value = "2", value_parser = value_parser!(u64).try_map(Rules::try_from))]
    rules: Rules,
    /// Print one JSON object instead of the table
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum, Serialize)]
#[serde(rename_all = "snake_case")]
enum Policy {
    /// Never answers, so every default applies
    Idle,
    /// Enlists, fights heroically, executes
    Hawk,
    /// Helps, deserts, releases
    Dove,
    /// Climbs over others, bribes, changes sides
    Schemer,
    /// Each side seats a hawk, a dove, a schemer and an idler, over and over
    Mixed,
}

impl Policy {
    fn temperament(self, seat: Seat) -> Temperament {
        use Temperament::{Dove, Hawk, Idle, Schemer};
        match self {
            Self::Idle => Idle,
            Self::Hawk => Hawk,
            Self::Dove => Dove,
            Self::Schemer => Schemer,
            Self::Mixed => [Hawk, Dove, Schemer, Idle][seat.index() / 2 % 4],
        }
    }
}

pub(super) fn run(options: &Options) -> Outcome {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
    let bar = ProgressBar::new(options.games.into()).with_style(style);
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    let started = Instant::now();
    let summary = Summary::new(options, &options.play_all(threads, &bar)?);
    let seconds = started.elapsed().as_secs_f64();
    bar.finish_and_clear();

    if options.json {
        writeln!(io::stdout(), "{}", serde_json::to_string(&summary)?)?;
    } else {
        write!(io::stdout(), "{summary}")?;
        // On stderr, so that stdout depends on the arguments alone.
        writeln!(io::stderr(), "\n{seconds:.2} s, {:.0} games a second", f64::from(options.games) / seconds)?;
    }
    Ok(())
}

impl Options {
    fn play_all(&self, threads: usize, bar: &ProgressBar) -> Result<Totals, Refusal> {
        let setup = Setup { rules: self.rules, ..Setup::alternating(self.players.into()) };
        let (next, games) = (AtomicU64::new(0), u64::from(self.games));
        let take_batch = || {
            let first = next.fetch_add(BATCH, Ordering::Relaxed);
            (first < games).then(|| first..games.min(first + BATCH))
        };
        let work = || -> Result<Totals, Refusal> {
            let batches = std::iter::from_fn(take_batch).inspect(|batch| bar.inc(batch.end - batch.start));
            batches.flatten().map(|number| self.play(number, &setup)).sum()
        };
        thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
            workers.into_iter().map(|worker| worker.join().unwrap_or_else(|panic| resume_unwind(panic))).sum()
        })
    }

    /// A game's dice depend on its number alone, never on the thread that plays it.
    fn play(&self, number: u64, setup: &Setup) -> Result<Totals, Refusal> {
        let mut seed = [0; 32];
        seed[..8].copy_from_slice(&self.seed.to_le_bytes());
        seed[8..16].copy_from_slice(&number.to_le_bytes());
        let mut game = Game::new(Seed(seed), setup)?;
        while let Some(decision) = game.first_awaited() {
            game.apply(self.policy.temperament(decision.seat).act(&game, decision))?;
            game.drain_events();
        }
        Ok(Totals::of(&game))
    }
}

/// Sums over finished games. They are whole numbers, so the order of adding cannot change them.
#[derive(Debug, Default, PartialEq)]
struct Totals {
    alive: i64,
    dead: i64,
    mad: i64,
    outcast: i64,
    draws: i64,
    victory: i64,
    /// The survivors' stats, in the order of `Stat::ALL`.
    stats: [i64; 4],
}

impl Totals {
    fn of(game: &Game) -> Self {
        let count = |fate| game.seats().filter(|seat| game[seat].fate() == fate).len() as i64;
        Self {
            alive: count(None),
            dead: count(Some(Fate::Dead)),
            mad: count(Some(Fate::Mad)),
            outcast: count(Some(Fate::Outcast)),
            draws: game.winner().is_none().into(),
            victory: (game.victory().a + game.victory().b).into(),
            stats: Stat::ALL.map(|stat| game.in_play().iter().map(|seat| i64::from(game[seat].stats[stat])).sum()),
        }
    }
}

impl Sum for Totals {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |one, other| Self {
            alive: one.alive + other.alive,
            dead: one.dead + other.dead,
            mad: one.mad + other.mad,
            outcast: one.outcast + other.outcast,
            draws: one.draws + other.draws,
            victory: one.victory + other.victory,
            stats: std::array::from_fn(|stat| one.stats[stat] + other.stats[stat]),
        })
    }
}

#[derive(Serialize)]
struct Summary {
    players: u8,
    policy: Policy,
    games: u32,
    /// Shares of all characters.
    fates: Fates,
    /// A share of the games.
    draws: f64,
    /// The mean of one side.
    victory: f64,
    survivors: Survivors,
}

#[derive(Serialize)]
struct Fates {
    alive: f64,
    dead: f64,
    mad: f64,
    outcast: f64,
}

/// Means; there are none when nobody survived.
#[derive(Serialize)]
struct Survivors {
    wealth: Option<f64>,
    health: Option<f64>,
    empathy: Option<f64>,
    sanity: Option<f64>,
}

impl Summary {
    fn new(&Options { players, policy, games, .. }: &Options, totals: &Totals) -> Self {
        let ratio = |sum: i64, count: i64| (sum as f64 / count as f64 * 1e4).round() / 1e4;
        let share = |characters| ratio(characters, i64::from(games) * i64::from(players));
        let [alive, dead, mad, outcast] = [totals.alive, totals.dead, totals.mad, totals.outcast].map(share);
        let [wealth, health, empathy, sanity] =
            totals.stats.map(|sum| (totals.alive > 0).then(|| ratio(sum, totals.alive)));
        Self {
            players,
            policy,
            games,
            fates: Fates { alive, dead, mad, outcast },
            draws: ratio(totals.draws, games.into()),
            victory: ratio(totals.victory, 2 * i64::from(games)),
            survivors: Survivors { wealth, health, empathy, sanity },
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = |share: f64| format!("{:.2}%", 100.0 * share);
        let mean = |value: Option<f64>| value.map_or("none ".into(), |value| format!("{value:.2} "));
        let Fates { alive, dead, mad, outcast } = self.fates;
        let Survivors { wealth, health, empathy, sanity } = self.survivors;
        let fates = [("alive", alive), ("dead", dead), ("mad", mad), ("outcast", outcast)];
        let stats = [("wealth", wealth), ("health", health), ("empathy", empathy), ("sanity", sanity)];
        let sections: [(&str, &[(&str, String)]); 3] = [
            ("Fates at the end", &fates.map(|(name, share)| (name, percent(share)))),
            ("The war", &[("draws", percent(self.draws)), ("a side's Victory", mean(Some(self.victory)))]),
            ("The average survivor", &stats.map(|(name, value)| (name, mean(value)))),
        ];

        let policy = self.policy.to_possible_value().ok_or(fmt::Error)?;
        writeln!(f, "Players: {}   Policy: {}   Games: {}", self.players, policy.get_name(), self.games)?;
        for (heading, rows) in sections {
            writeln!(f, "\n{heading}")?;
            for (name, value) in rows {
                writeln!(f, "{}", format!("  {name:<18}{value:>8}").trim_end())?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OPTIONS: Options =
        Options { players: 5, policy: Policy::Mixed, games: 777, seed: 3, rules: Rules::V1, json: false };

    #[test]
    fn the_number_of_threads_changes_nothing() {
        let [alone, shared] = [1, 5].map(|threads| OPTIONS.play_all(threads, &ProgressBar::hidden()).unwrap());
        assert_eq!(alone, shared);
        assert_eq!(alone.alive + alone.dead + alone.mad + alone.outcast, 5 * 777);
    }

    #[test]
    fn without_survivors_there_are_no_means() {
        let summary = Summary::new(&OPTIONS, &Totals { dead: 5 * 777, ..Totals::default() });
        assert!(serde_json::to_value(&summary).unwrap()["survivors"]["wealth"].is_null());
        assert!(summary.to_string().ends_with("none\n"));
    }
}
