//! A bot that starts with its clock far ahead.

use crate::kit::{DAY, Gathering, HOUR, Table, assert_says};

#[tokio::test]
async fn nothing_is_erased_until_the_new_time_has_held_for_a_day() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 2).await;
    game.introduce().await;
    game.skip_to_the_end().await;
    table.stop_bot().await;
    table.pass(100 * DAY).await;
    table.start_bot().await;
    table.pass(DAY - HOUR).await;
    assert_says(&game.players[1].send("/chronicle").await, ".html");
    table.pass(2 * HOUR).await;
    assert_says(&game.players[1].send("/chronicle").await, "пока нет игры");
}
