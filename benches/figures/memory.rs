//! The bot's peak resident memory, and what a finished game leaves in Redis.

use tokio::task::JoinSet;

use crate::{
    Sizes,
    playing::{self, players},
    report,
    site::{Chats, Site},
    tempo::Tempo,
};

pub async fn of_the_bot(sizes: Sizes) {
    let (bare, fidgets) = Site::baseline(100, &Tempo::AtOnce).await;
    bare.time_taps(sizes.taps()).await;
    report::note("peak memory, baseline", format!("{:.1} MiB", bare.meter.peak_mebibytes()));
    drop((fidgets, bare));

    let (mut site, count) = (Site::open().await, sizes.games_or(1_000));
    let judge = |site: &Site, when: &str| {
        let peak = site.meter.peak_mebibytes();
        report::judge(
            &format!("peak memory, {count} games, {when}"),
            format!("{peak:.1} MiB"),
            "under 64 MiB",
            peak < 64.0,
        );
    };
    let games = site.gather(count, 8, Chats::Groups).await;
    site.restart(true).await;
    site.begin(&games).await;
    judge(&site, "all begun at once, under flood limits");

    site.restart(false).await;
    site.drain().await;
    let tempo = Tempo::rate(sizes.rate * 20);
    let _players: JoinSet<_> = players(&games).into_iter().map(|it| playing::finish(it, tempo.clone())).collect();
    // Enough for nearly everybody to make a character, and so to ask for a dossier.
    site.time_taps(count * 8 * 6).await;
    judge(&site, "everybody tapping, without limits");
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
