//! With Telegram's flood limits enforced, and the bot's pacing on.

use std::time::{Duration, Instant};

use futures::future::join_all;

use crate::{
    by_form,
    kit::{
        Company, Gathering, Launch, Manner, Table, assert_clean,
        telegram::{Button, Person},
        within,
    },
    listening, metric, seed,
};

async fn paced_table() -> (Table, Launch) {
    let table = Table::empty().await;
    table.telegram.enforce_flood_limits(true);
    let launch = Launch::new(&table.telegram).without("CHASHA_PACING");
    (table, launch)
}

#[tokio::test(flavor = "multi_thread")]
async fn ten_games_at_once_cause_no_429() {
    let (table, launch) = paced_table().await;
    let (table, _bot) = (&table, launch.start().await);
    let started = Instant::now();
    let seed = seed();
    let play = async |game| {
        let gathering =
            if game % 2 == 0 { Gathering::in_private(table, 4).await } else { Gathering::in_groups(table, 4).await };
        let mut company = Company::begin(&gathering, seed * 100 + game, Manner::Hasty).await;
        company.pace = Duration::from_millis(400);
        if by_form(false, true) { drop(company.finish().await) } else { company.play(8).await }
    };
    join_all((0..10).map(play)).await;
    assert_clean(&table.telegram).await;
    let messages = table.telegram.read(|world| world.calls().iter().filter(|call| call.chat.is_some()).count());
    println!("{messages} messages and edits in {:.1?}, and no 429", started.elapsed());
}

#[tokio::test(flavor = "multi_thread")]
async fn one_persons_ten_thousand_updates_lose_nobody_elses_tap() {
    let (table, launch) = paced_table().await;
    let (_bot, address) = listening(&launch).await;
    let gathering = Gathering::in_private(&table, 3).await;
    let side_button = |player: &Person| {
        table.telegram.read(|world| {
            let mut cards = world.messages(player.id).rev();
            cards.find_map(|card| Some((card.id, card.buttons().find_map(Button::data)?.to_owned()))).unwrap()
        })
    };
    let (flooder, others) = (&*gathering.players[2], &gathering.players[..2]);
    let (card, data) = side_button(flooder);
    let mut taps = Vec::new();
    for other in others.iter().cycle().take(20) {
        for _ in 0..250 {
            flooder.say("/help").unwrap();
            flooder.tap(flooder.id, card, &data).unwrap();
        }
        let (card, data) = side_button(other);
        taps.push((other, Person::tap(other, other.id, card, &data).unwrap()));
    }
    let mut delay = Duration::ZERO;
    for (other, tap) in taps {
        delay = delay.max(within("the answer to a tap", other.answer(tap)).await.after);
    }
    table.settle().await;
    let limited = metric(address, "chasha_updates_total{outcome=\"limited\"}").await.unwrap();
    assert!((9_500.0..10_000.0).contains(&limited), "{limited} updates were dropped");
    assert_eq!(table.telegram.read(|world| world.refused().to_vec()), []);
    println!("{limited} updates dropped; the slowest of the others' taps was answered in {delay:.2?}");
}
