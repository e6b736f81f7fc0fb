//! From the tap that closes Creation to the last prompt of the life choice, under Telegram's flood limits.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use futures::future::join_all;

use crate::{
    Sizes,
    kit::{
        Autoplayer, Player, asks, eventually,
        telegram::{ChatId, Message, World},
    },
    playing,
    report::{self, span},
    site::{Chats, Site, is_message},
};

const DONE: &str = "Готово";
const BOT_SECOND: usize = 30;
/// A chat takes so many messages at once, and then one a second.
const BURST: usize = 5;

pub async fn after_a_step(sizes: Sizes) {
    close(1, 40, "one game of 40").await;
    let games = sizes.games_or(50);
    close(games, 8, &format!("{games} games of 8")).await;
}

async fn close(games: usize, players: usize, name: &str) {
    let mut site = Site::open().await;
    let games = site.gather(games, players, Chats::Groups).await;
    site.begin(&games).await;
    for game in &games {
        let create = async |player: &Player| {
            let prompt =
                player.wait(player.id, "a prompt", |world| world.messages(player.id).rfind(|it| asks(it)).cloned());
            let (prompt, mut seat) = (prompt.await, Autoplayer::new(player, 0));
            seat.wanders = false;
            // The host stops before the last tap.
            let is_done = |now: &Message| {
                !asks(now) || player.id == game.players[0].id && now.buttons().any(|it| it.label == DONE)
            };
            eventually("a character", async || {
                if is_done(&site.table.reread(&prompt)) {
                    return Some(());
                }
                playing::act(&mut seat).await;
                None
            })
            .await;
        };
        join_all(game.players.iter().map(create)).await;
    }
    site.drain().await;
    site.restart(true).await;

    let closed = Instant::now();
    join_all(games.iter().map(|game| game.players[0].tap(DONE))).await;
    site.drain().await;
    let (last, ahead) = site.table.telegram.read(|world| prompts(world, closed));
    let needed: usize = ahead.iter().sum();
    report::ratio(&format!("a step's close to its last prompt, {name} / least"), last - closed, least(&ahead), 1.2);
    let alone = span(least(&vec![1; ahead.len()]));
    report::note(
        "  prompts + messages ahead of them; least for prompts alone",
        format!("{} + {}; {alone}", ahead.len(), needed - ahead.len()),
    );
}

/// When the last prompt came, and for each chat with one, its messages and edits up to and with the prompt.
fn prompts(world: &World, since: Instant) -> (Instant, Vec<usize>) {
    let prompt = |chat| world.messages(chat).rfind(|message| asks(message) && message.arrived > since);
    let mut chats: HashMap<ChatId, (Instant, usize)> =
        world.people().filter_map(|chat| Some((chat.id, (prompt(chat.id)?.arrived, 1)))).collect();
    for call in world.calls().iter().filter(|call| call.at > since && is_message(call)) {
        if let Some((arrived, count)) = call.chat.and_then(|chat| chats.get_mut(&chat)) {
            *count += usize::from(call.at < *arrived);
        }
    }
    let last = chats.values().map(|&(arrived, _)| arrived).max().expect("the next step asks somebody");
    (last, chats.values().map(|&(_, count)| count).collect())
}

/// The least time in which the limits let so many messages into each chat.
fn least(chats: &[usize]) -> Duration {
    let (all, longest) = (chats.iter().sum::<usize>(), chats.iter().max().copied().unwrap_or(0));
    Duration::from_secs(((all - 1) / BOT_SECOND).max(longest.saturating_sub(BURST)) as u64)
}
