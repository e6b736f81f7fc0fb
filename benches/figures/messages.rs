//! How much a game of eight with groups sends, from `/begin` to the last document, when everybody writes their posts.

use std::time::Duration;

use crate::{
    Sizes,
    kit::{Writes, is_refusal},
    playing::players,
    report,
    site::{Chats, Site, is_message},
    tempo::Tempo,
};

const PLAYERS: usize = 8;
/// An unpaced bot edits a board once in 250 ms and not in 10 s, so it is played against so many times as fast.
const HASTE: u32 = 40;

pub async fn per_player(sizes: Sizes) {
    let seconds = |seconds| Duration::from_secs(seconds) / HASTE;
    let games = sizes.games_or(20);
    count("an evening: 2 to 20 s a tap", &vec![Tempo::Thinking(seconds(2)..seconds(20)); games]).await;
    count("days: no two taps within 10 s", &(0..games).map(|_| Tempo::one_every(seconds(12))).collect::<Vec<_>>())
        .await;
}

/// One game for each tempo.
async fn count(pace: &str, tempos: &[Tempo]) {
    let site = Site::open().await;
    let games = site.gather(tempos.len(), PLAYERS, Chats::Groups).await;
    let (lobbies, lobby_taps) = (site.table.telegram.read(|world| world.calls().len()), site.taps());
    let mut seats = players(&games);
    seats.iter_mut().for_each(|seat| seat.writes = Writes::Posts);
    site.begin(&games).await;
    let seats = site.finish(seats, |place| tempos[place / PLAYERS].clone()).await;

    let calls = site.table.telegram.read(|world| world.calls()[lobbies..].to_vec());
    let sent = |verb: &str, to: &dyn Fn(i64) -> bool| {
        calls
            .iter()
            .filter(|call| is_message(call) && call.method.starts_with(verb) && call.chat.is_some_and(to))
            .count()
    };
    let each = |count: usize| count as f64 / seats.len() as f64;
    let accepted = site.table.telegram.read(|world| {
        let answers = world.taps()[lobby_taps..].iter().filter_map(|tap| tap.answer.as_ref());
        answers.filter(|answer| !is_refusal(&answer.text)).count()
    });
    // After a post the prompt is closed, and sent again below it.
    let replies = accepted + 2 * seats.iter().map(|seat| seat.posts().count()).sum::<usize>();
    let private = each(sent("", &|chat| chat > 0)) - each(replies);
    let (news, boards) = (each(sent("send", &|chat| chat < 0)), each(sent("edit", &|chat| chat < 0)));
    let all = private + news + boards;
    let figure = format!("messages and edits to a player, {pace}");
    report::judge(&figure, format!("{private:.1}"), "at most 30", private <= 30.0);
    let shares = format!("{private:.1} + {news:.1} + {boards:.1} = {all:.1}");
    report::judge("  with their share of group messages and of board edits", shares, "at most 30", all <= 30.0);
    let (messages, taps) = (sent("", &|_| true) / games.len(), (site.taps() - lobby_taps) / games.len());
    report::note("  a whole game, replies included", format!("{messages} messages and edits, {taps} taps"));
}
