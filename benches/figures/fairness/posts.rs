//! A whole table publishes the longest posts at once, which ends the first part.

use std::time::{Duration, Instant};

use futures::{StreamExt, stream::FuturesUnordered};
use tokio::time::timeout;

use super::{POST, judge, tap};
use crate::{
    Sizes,
    kit::{Gathering, Player, asks, telegram::Message},
    site::{Chats, Site},
};

/// Those who are out of the game get no next prompt, so the wait for prompts ends once none has come for this long.
const LULL: Duration = Duration::from_secs(30);

fn is_of_the_war(message: &Message) -> bool {
    message.text.starts_with("#война")
}

/// Everybody has written 10,000 characters, and the flood limits are on.
async fn written(sizes: Sizes, chats: Chats) -> (Site, Gathering, Player) {
    let mut site = Site::open().await;
    let (bystander, game) = (site.bystander().await, site.begun(sizes.scaled(40).max(4), chats).await);
    site.skip_until(&game, POST).await;
    let piece: String = "Мы ещё не знали, что это последнее тихое утро. ".chars().cycle().take(2_499).collect();
    for player in game.players.iter().filter(|player| player.faces(POST)) {
        for _ in 0..4 {
            player.say(format!("{piece}.").as_str()).await;
        }
    }
    site.drain().await;
    site.restart(true).await;
    (site, game, bystander)
}

fn publish(game: &Gathering) -> Instant {
    for player in &game.players {
        player.prompts().iter().for_each(|prompt| _ = tap(player, prompt, "Опубликовать"));
    }
    Instant::now()
}

/// How many got a prompt, and when the last did.
async fn prompts(site: &Site, game: &Gathering, since: Instant) -> (usize, Duration) {
    let prompt = |player: &Player| site.time_to(player.id, since, |it| is_of_the_war(it) && asks(it));
    let mut waits: FuturesUnordered<_> = game.players.iter().map(prompt).collect();
    let (mut count, mut last) = (1, waits.next().await.unwrap());
    while let Ok(Some(time)) = timeout(LULL, waits.next()).await {
        (count, last) = (count + 1, last.max(time));
    }
    (count, last)
}

pub async fn in_private(sizes: Sizes) {
    let (site, game, bystander) = written(sizes, Chats::Private).await;
    let (slowest, (count, last)) = site.slowest_screen(&bystander, prompts(&site, &game, publish(&game))).await;
    let name = format!("{} long posts in private", game.players.len());
    judge(&format!("{name}: the last of {count} next prompts"), last, 10);
    judge(&format!("{name}: another game's slowest screen"), slowest, 2);
}

pub async fn in_groups(sizes: Sizes) {
    let (site, game, bystander) = written(sizes, Chats::Groups).await;
    let published = publish(&game);
    let waits =
        async { tokio::join!(site.time_to(game.common, published, is_of_the_war), prompts(&site, &game, published)) };
    let (slowest, (news, (count, last))) = site.slowest_screen(&bystander, waits).await;
    let name = format!("{} long posts in groups", game.players.len());
    judge(&format!("{name}: the common chat hears of the war"), news, 10);
    judge(&format!("{name}: the last of {count} next prompts"), last, 10);
    judge(&format!("{name}: another game's slowest screen"), slowest, 2);
}
