//! Telegram misbehaves, and a record is damaged; the bot recovers by itself, and the others play on.

use std::time::Duration;

use futures::future::join_all;
use serde_json::json;

use crate::{
    by_form,
    evening::Evening,
    kit::{
        Gathering, Launch, Store, Table, eventually,
        telegram::{BOT_ID, Mishap, Trouble},
    },
    listening, metric, seed,
};

async fn outlast(mishaps: &[Mishap], length: Duration) {
    let table = Table::empty().await;
    let (_bot, address) = listening(&Launch::new(&table.telegram)).await;
    let mut evening = Evening::begin(&table, seed()).await;
    for &mishap in mishaps {
        evening.play_on().await;
        evening.reach_a_busy_moment().await;
        table.telegram.disturb(Trouble::new(mishap));
        evening.call_a_witness();
        evening.play_until(tokio::time::sleep(length)).await;
        table.telegram.calm();
        table.settle().await;
    }
    let tally = evening.end().await;
    let outages = metric(address, "chasha_outages_total").await;
    assert_eq!(outages, Some(f64::from(length.as_secs() > 60)), "{mishaps:?} is downtime once, and only if long");
    println!("{mishaps:?} for {length:?}: {tally:?}");
}

/// In the long form each trouble has a bot of its own, so that the minutes pass side by side.
#[tokio::test(flavor = "multi_thread")]
async fn games_outlast_429_5xx_garbage_and_silence() {
    let mishaps =
        [Mishap::TooManyRequests(1), Mishap::BadGateway, Mishap::Garbage, Mishap::Silence, Mishap::LostAnswer];
    let (to_a_bot, length) = by_form((mishaps.len(), Duration::from_millis(500)), (1, Duration::from_secs(130)));
    join_all(mishaps.chunks(to_a_bot).map(|mishaps| outlast(mishaps, length))).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn update_ids_may_go_down_and_updates_may_be_of_any_kind() {
    let (table, _bot) = Table::with_binary(Store::Embedded).await;
    let mut evening = Evening::begin(&table, seed()).await;
    for first in [400_000_000, 7, 2_000_000_000, 100_000] {
        evening.reach_a_busy_moment().await;
        table.telegram.restart_update_ids(first);
        evening.call_a_witness();
        table.telegram.inject_update("telepathy", &json!({ "thought": [1, null] }));
        table.telegram.inject_update("message", &json!("no message"));
        table.telegram.inject_update("callback_query", &json!({ "id": 1 }));
        table.settle().await;
    }
    assert_eq!(evening.end().await.witnesses, 12);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_unreadable_campaign_is_left_untouched_and_stops_no_other() {
    let table = Table::empty().await;
    let launch = Launch::new(&table.telegram);
    let (bot, address) = listening(&launch).await;
    let db = rusqlite::Connection::open(launch.folder().join(format!("data/{BOT_ID}.sqlite"))).unwrap();
    let damages = ["1 {\"cut", "999 {}"];
    for damage in damages {
        let gathering = Gathering::in_private(&table, 2).await;
        gathering.begin().await;
        let player = &gathering.players[0];
        player.sees("#довойны").await;
        let sql = "UPDATE records SET bytes = ? WHERE name = 'state' AND bytes NOT IN (?, ?)";
        assert_eq!(db.execute(sql, [damage, damages[0], damages[1]]).unwrap(), 1);
        db.execute("UPDATE wakes SET at = 0", []).unwrap();

        let (message, data) = player
            .wait(player.id, "a button", |world| {
                world
                    .messages(player.id)
                    .rev()
                    .find_map(|it| Some((it.id, it.buttons().find_map(|it| it.data())?.to_owned())))
            })
            .await;
        assert_ne!(player.press(player.id, message, &data).await.text, "", "the player gets an apology");
    }
    assert_eq!(Evening::begin(&table, seed()).await.end().await.games, 1);

    let failed_wakes = async || metric(address, "chasha_wakes_total{outcome=\"failed\"}").await.filter(|&it| it >= 2.0);
    assert!(eventually("both campaigns to be woken", failed_wakes).await <= 3.0, "a failed wake does not spin");
    let sql = "SELECT count(*) FROM records WHERE bytes IN (?, ?)";
    assert_eq!(db.query_row(sql, damages, |row| row.get(0)), Ok(2));
    let log = bot.output();
    assert!(log.contains("is damaged") && log.contains("format 999, from a newer Chasha"), "{log}");
}
