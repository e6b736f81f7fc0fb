//! CPU time per tap, at one rate of taps for all: a busier process batches more, and would seem cheaper.

use std::time::Duration;

use crate::{
    Sizes,
    playing::players,
    report::{self, span},
    site::{Chats, Site},
    tempo::Tempo,
};

struct PerTap {
    bot: Duration,
    pictures: Duration,
    redis: Duration,
    /// To the Bot API, polls included.
    calls: f64,
}

pub async fn against_the_baseline(sizes: Sizes) {
    let games = sizes.games_or(12);
    let (mut site, _fidgets) = Site::baseline(games * 8, &Tempo::rate(sizes.rate)).await;
    let bare = per_tap(&mut site, async |site| drop(site.time_taps(sizes.taps()).await)).await;
    drop((_fidgets, site));
    for (chats, name) in [(Chats::Groups, "with groups"), (Chats::Private, "in private")] {
        let tap = whole_games(sizes, games, 8, chats).await;
        report::ratio(&format!("CPU per tap, 8 players {name} / baseline"), tap.bot, bare.bot, 2.0);
        report::ratio("  with pictures and documents", tap.bot + tap.pictures, bare.bot, 2.5);
        report::note("  apart: Redis, per tap / baseline", format!("{} / {}", span(tap.redis), span(bare.redis)));
        report::note("  Bot API calls per tap / baseline", format!("{:.1} / {:.1}", tap.calls, bare.calls));
    }
}

pub async fn in_a_crowd(sizes: Sizes) {
    let games = sizes.games_or(2);
    let few = whole_games(sizes, games * 10, 4, Chats::Groups).await;
    let many = whole_games(sizes, games, 40, Chats::Groups).await;
    report::ratio("CPU per tap, 40 players / 4, with groups", many.bot, few.bot, 3.0);
}

/// From `/begin` to the last document.
async fn whole_games(sizes: Sizes, games: usize, seats: usize, chats: Chats) -> PerTap {
    let mut site = Site::open().await;
    let (games, tempo) = (site.gather(games, seats, chats).await, Tempo::rate(sizes.rate));
    per_tap(&mut site, async |site| {
        site.begin(&games).await;
        site.finish(players(&games), |_| tempo.clone()).await;
    })
    .await
}

async fn per_tap(site: &mut Site, play: impl AsyncFnOnce(&Site)) -> PerTap {
    let calls = |site: &Site| site.table.telegram.read(|world| world.calls().len());
    let before = (site.taps(), calls(site));
    site.meter.reset();
    site.redis_meter.reset();
    play(site).await;
    let (taps, bot) = ((site.taps() - before.0) as u32, site.meter.cpu());
    PerTap {
        bot: bot.first_threads / taps,
        pictures: bot.whole.saturating_sub(bot.first_threads) / taps,
        redis: site.redis_meter.cpu().first_threads / taps,
        calls: (calls(site) - before.1) as f64 / f64::from(taps),
    }
}
