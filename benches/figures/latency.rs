//! From a tap at the local Bot API to its answer there, and whether the size of the store shows.

use std::time::Duration;

use futures::{StreamExt, stream};
use tokio::{task::JoinSet, time::sleep};

use crate::{
    Sizes,
    kit::{Autoplayer, Gathering},
    playing::{self, players},
    report::{self, percentile},
    site::{Chats, Site, key},
    tempo::Tempo,
};

const SMALL_STORE: u32 = 1_000;
/// About as many taps as a player makes before the last part of a game.
const HEAD_START: usize = 20;
/// Each side of a comparison is timed in so many stretches, in turn, so that both meet the same machine.
const ROUNDS: usize = 4;

/// Copies a campaign's state under new ids, each with a player. Half wait for a deadline, and half to expire.
const COPIES: &str = "
    local prefix, count = ARGV[1], tonumber(ARGV[2])
    local state = redis.call('HGET', prefix .. 'campaign:' .. redis.call('SRANDMEMBER', prefix .. 'campaigns'), 'state')
    local person, now = redis.call('HRANDFIELD', prefix .. 'people', 1, 'WITHVALUES')[2], redis.call('TIME')[1]
    for number = redis.call('SCARD', prefix .. 'campaigns') + 1, count do
        local id = string.format('%08d', number)
        redis.call('HSET', prefix .. 'campaign:' .. id, 'state', state)
        redis.call('HSET', prefix .. 'people', number, person)
        redis.call('SADD', prefix .. 'campaigns', id)
        redis.call('ZADD', prefix .. (number % 2 == 0 and 'deadlines' or 'expiries'), now + 86400 + number, id)
    end";

pub async fn against_the_baseline(sizes: Sizes) {
    let games = sizes.games_or(200);
    let (site, seats) = running(games).await;
    let tempos = [(); 2].map(|()| Tempo::rate(sizes.rate));
    let (bare, _fidgets) = Site::baseline(games * 8, &tempos[1]).await;
    let _players = play(seats, &tempos[0]);
    let [ours, theirs] = in_turn(sizes, [&site, &bare], &tempos).await;
    compare(&format!("{games} games / baseline"), &ours, &theirs, [3.0, 2.5]);
}

pub async fn in_a_large_store(sizes: Sizes) {
    let games = sizes.games_or(200);
    let ((mut large, large_seats), (mut small, small_seats)) = tokio::join!(running(games), running(games));
    for (site, count) in [(&large, sizes.stored), (&small, SMALL_STORE)] {
        site.redis::<()>("EVAL", (COPIES, 0, key(""), count)).await;
    }
    let name = format!("{} stored / {SMALL_STORE}", sizes.stored);

    let mut starts = [Vec::new(), Vec::new()];
    for _ in 0..25 {
        starts[0].push(large.restart(false).await);
        starts[1].push(small.restart(false).await);
    }
    report::ratio(&format!("start-up, median, {name}"), percentile(&starts[0], 50), percentile(&starts[1], 50), 1.2);

    sleep(Duration::from_secs(1)).await;
    for site in [&mut large, &mut small] {
        site.meter.reset();
        site.redis_meter.reset();
    }
    let seconds = sizes.seconds.div_ceil(2);
    sleep(Duration::from_secs(seconds.into())).await;
    let idle = |site: &Site| (site.meter.cpu().first_threads + site.redis_meter.cpu().first_threads) / seconds;
    report::ratio(&format!("idle CPU a second, bot and Redis, {name}"), idle(&large), idle(&small), 1.2);

    let tempos = [(); 2].map(|()| Tempo::rate(sizes.rate));
    let _players = (play(large_seats, &tempos[0]), play(small_seats, &tempos[1]));
    let [in_large, in_small] = in_turn(sizes, [&large, &small], &tempos).await;
    compare(&name, &in_large, &in_small, [1.2; 2]);
}

/// Games of eight with groups, from just begun to nearly over.
async fn running(games: usize) -> (Site, Vec<Autoplayer>) {
    let site = Site::open().await;
    let games = site.gather(games, 8, Chats::Groups).await;
    site.begin(&games).await;
    let advance = async |(place, game): (usize, &[Gathering])| {
        let mut seats = players(game);
        for _ in 0..place % HEAD_START {
            for seat in &mut seats {
                playing::act(seat).await;
            }
        }
        seats
    };
    let all = stream::iter(games.chunks(1).enumerate()).map(advance).buffered(HEAD_START).concat().await;
    site.drain().await;
    (site, all)
}

fn play(seats: Vec<Autoplayer>, tempo: &Tempo) -> JoinSet<Autoplayer> {
    seats.into_iter().map(|seat| playing::finish(seat, tempo.clone())).collect()
}

/// While one site's taps are timed, the other's players wait.
async fn in_turn(sizes: Sizes, sites: [&Site; 2], tempos: &[Tempo; 2]) -> [Vec<Duration>; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for (timed, other) in [(0, 1), (1, 0)].repeat(ROUNDS) {
        tempos[other].hold(true);
        sleep(Duration::from_millis(500)).await;
        tempos[timed].hold(false);
        times[timed].extend(sites[timed].time_taps(sizes.taps().div_ceil(ROUNDS)).await);
    }
    times
}

/// `most` is for the median, and for the p99.
pub fn compare(name: &str, times: &[Duration], others: &[Duration], most: [f64; 2]) {
    for ((rank, percent), most) in [("median", 50), ("p99", 99)].into_iter().zip(most) {
        let figure = format!("tap to answer, {rank}, {name}");
        report::ratio(&figure, percentile(times, percent), percentile(others, percent), most);
    }
}
