//! The bot's peak resident memory, and what a finished game leaves in Redis.

use std::time::Duration;

use tokio::{task::JoinSet, time::sleep};

use crate::{
    Sizes,
    kit::Gathering,
    playing::{self, players},
    report,
    site::{Chats, Site, key},
    tempo::Tempo,
};

/// A little more than the flood limits let out in a second.
const PACED_SECOND: usize = 40;

pub async fn of_many_games(sizes: Sizes) {
    let count = sizes.games_or(10_000);
    let (site, _games) = begun_at_once(count).await;
    judge(&site, &format!("{count} games begun at once, under flood limits"), 96.0);
    report::note("  messages left in the outbox", site.redis::<usize>("ZCARD", key("outbox")).await);
}

/// Returns once all are running, the bot has looked into their groups, and only the flood limits hold it back.
async fn begun_at_once(count: usize) -> (Site, Vec<Gathering>) {
    let mut site = Site::open().await;
    let games = site.copy_lobbies(count).await;
    site.resume(true).await;
    site.begin(&games).await;
    assert_eq!(site.redis::<usize>("ZCARD", key("deadlines")).await, count, "not every game has begun");
    let waiting = async || site.redis::<usize>("ZCARD", key("outbox")).await;
    site.while_lively(async {
        loop {
            let before = waiting().await;
            sleep(Duration::from_secs(1)).await;
            if before.abs_diff(waiting().await) <= PACED_SECOND {
                break;
            }
        }
    })
    .await;
    (site, games)
}

fn judge(site: &Site, when: &str, most: f64) {
    let peak = site.meter.peak_mebibytes();
    report::judge(
        &format!("peak memory, {when}"),
        format!("{peak:.1} MiB"),
        &format!("at most {most} MiB"),
        peak <= most,
    );
}

pub async fn of_the_bot(sizes: Sizes) {
    let (bare, fidgets) = Site::baseline(100, &Tempo::AtOnce).await;
    bare.time_taps(sizes.taps()).await;
    report::note("peak memory, baseline", format!("{:.1} MiB", bare.meter.peak_mebibytes()));
    drop((fidgets, bare));

    let count = sizes.games_or(1_000);
    let (mut site, games) = begun_at_once(count).await;
    judge(&site, &format!("{count} games begun at once, under flood limits"), 64.0);

    site.restart(false).await;
    site.drain().await;
    let tempo = Tempo::rate(sizes.rate * 20);
    let _players: JoinSet<_> = players(&games).into_iter().map(|it| playing::finish(it, tempo.clone())).collect();
    // Enough for nearly everybody to make a character, and so to ask for a dossier.
    site.time_taps(count * 8 * 6).await;
    judge(&site, &format!("{count} games, everybody tapping, without limits"), 64.0);
}

pub async fn of_a_finished_game(sizes: Sizes) {
    let site = Site::open().await;
    let games = site.gather(sizes.games_or(10), 8, Chats::Groups).await;
    site.begin(&games).await;
    site.finish(players(&games), |_| Tempo::AtOnce).await;
    let mut bytes = 0;
    for key in site.redis::<Vec<String>>("KEYS", "*").await {
        bytes += site.redis::<usize>("MEMORY", ("USAGE", key, "SAMPLES", 0)).await;
    }
    let each = bytes as f64 / 1024.0 / games.len() as f64;
    report::judge("Redis memory, a finished game of 8", format!("{each:.1} KiB"), "under 32 KiB", each < 32.0);
}
