//! One thing that is slow, and what waits behind it: a chat's replies, a download, a distant store.

use std::{
    io::Cursor,
    time::{Duration, Instant},
};

use futures::future::join_all;
use image::{ImageFormat, RgbImage};
use tokio::time::sleep;

use super::{READING, judge, turn_page};
use crate::{
    Sizes,
    kit::{
        Player, asks,
        telegram::{Enclosure, Message, Mishap, Trouble},
        within,
    },
    report::{self, percentile},
    site::{Chats, Site},
};

const DEADLINE: Duration = Duration::from_secs(30);
const ROUNDS: u32 = 5;

pub async fn status_before_a_deadline() {
    let mut site = Site::open().await;
    let game = site.gather(1, 4, Chats::Private).await.remove(0);
    let [host, restless, other] = [0, 1, 2].map(|place| &game.players[place]);
    site.menu(host, "/host", &["Настройки", "Темп", "Тихие часы", "Без тихих часов"]).await;
    site.menu(host, "/host", &["Настройки", "Темп", "Свои сроки"]).await;
    host.say("30 секунд, 30 секунд").await;
    site.drain().await;
    site.restart(true).await;
    let begun = Instant::now();
    game.begin().await;
    sleep(DEADLINE - Duration::from_secs(5)).await;
    for _ in 0..29 {
        restless.say("/status").await;
    }
    let closed = site.time_to(other.id, begun, |it| asks(it) && it.text.contains("Жизненный выбор")).await;
    // Deadlines are whole seconds, and the alarm looks once a second.
    judge("/status 29 times before a deadline: the step closes late by", closed.saturating_sub(DEADLINE), 2);
}

pub async fn hanging_downloads() {
    let mut site = Site::open().await;
    let game = site.begun(3, Chats::Private).await;
    for player in &game.players {
        player.tap("За женщину").await;
        player.say(player.character().as_str()).await;
    }
    site.drain().await;
    site.restart(true).await;
    let mut photo = Cursor::new(Vec::new());
    RgbImage::new(960, 1280).write_to(&mut photo, ImageFormat::Jpeg).unwrap();
    let photo = || Enclosure::Photo(photo.get_ref().clone().into());
    site.table.telegram.disturb(Trouble::new(Mishap::Silence).on("download").times(2));
    let [first, second, third] = [0, 1, 2].map(|place| &game.players[place]);
    first.say(photo()).await;
    second.say(photo()).await;
    sleep(READING).await;
    let sent = Instant::now();
    tokio::join!(third.say(photo()), first.say("/help"));
    let is_portrait = |message: &Message| message.text.contains("Таким выйдет портрет");
    let (portrait, help) = tokio::join!(
        site.time_to(third.id, sent, is_portrait),
        site.time_to(first.id, sent, |it| it.text.contains("/rules"))
    );
    judge("two downloads hang: a third person's portrait", portrait, 2);
    judge("two downloads hang: the answer to a sender's own /help", help, 2);
}

pub async fn distant_redis(sizes: Sizes) {
    let mut site = Site::open().await;
    let (bystander, game) = (site.bystander().await, site.begun(sizes.scaled(40).max(4), Chats::Private).await);
    let _relay = site.move_redis_away(Duration::from_millis(50)).await;
    site.restart(true).await;
    let answer = async |player: &Player| within("a tap's answer", player.answer(turn_page(player).1)).await.after;
    let (mut alone, mut beside) = (Vec::new(), Vec::new());
    for round in 0..ROUNDS {
        sleep(READING).await;
        alone.push(answer(&bystander).await);
        sleep(READING).await;
        let after_the_crowd = async {
            // At another moment of the poller's pause each time.
            sleep(Duration::from_millis(20) + Duration::from_millis(30) * round).await;
            answer(&bystander).await
        };
        beside.push(tokio::join!(join_all(game.players.iter().map(answer)), after_the_crowd).1);
        site.drain().await;
    }
    let name = format!("{} taps at once, Redis 50 ms away: another's", game.players.len());
    for (rank, percent) in [("median", 50), ("worst", 99)] {
        report::ratio(&format!("{name} {rank} / alone"), percentile(&beside, percent), percentile(&alone, 50), 2.0);
    }
}
