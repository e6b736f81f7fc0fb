//! Who may host, how many campaigns a person may have, and how long they are kept.

use crate::kit::{
    DAY, Gathering, Launch, Table, assert_omits, assert_says,
    telegram::{BOT_USERNAME, Draft, Standing},
};

/// Asserts that the store holds nothing of any campaign or of these people.
async fn assert_erased(game: &Gathering) {
    let backup = game.players[0].table.backup().await;
    let id = &game.link.split_once("?start=j").unwrap().1[..8];
    ["{\"campaign\":", "{\"letter\":", id].iter().for_each(|trace| assert_omits(&backup, trace));
    game.players.iter().for_each(|player| assert_omits(&backup, &player.id.to_string()));
}

#[tokio::test]
async fn with_a_list_of_hosts_only_they_open_campaigns_and_anybody_plays() {
    let table = Table::empty().await;
    let (anna, boris) = (table.player("Анна"), table.player("Борис"));
    let _bot = Launch::new(&table.telegram).with("CHASHA_HOSTS", &format!("7, {}", anna.id)).start().await;
    boris.say("/new").await;
    boris.sees("кого назначил его владелец").await;
    let group = boris.group("Клуб", &[], Standing::Member).await;
    boris.say_in(group, Draft { anonymous: true, ..format!("/new@{BOT_USERNAME}").as_str().into() }).await;
    boris.sees_in(group, "анонимно").await;

    boris.follow(&anna.open_campaign(anna.id).await).await;
    boris.sees("Ты в игре").await;
}

#[tokio::test]
async fn a_person_is_in_at_most_twenty_live_campaigns() {
    let table = Table::rigged(1).await;
    let (anna, boris) = (table.player("Анна"), table.player("Борис"));
    for _ in 0..20 {
        anna.open_campaign(anna.id).await;
    }
    assert_says(&anna.send("/new").await, "Больше 20 незаконченных игр");
    let link = boris.open_campaign(boris.id).await;
    anna.follow(&link).await;
    assert_says(&anna.last().text, "Больше 20 незаконченных игр");

    anna.say("/host").await;
    anna.tap_through(&["Отменить игру", "Подтверждаю"]).await;
    anna.follow(&link).await;
    assert_says(&anna.last().text, "Ты в игре");
}

#[tokio::test]
async fn an_anonymous_admins_unclaimed_lobbies_do_not_pile_up() {
    let table = Table::rigged(1).await;
    let anna = table.player("Анна");
    let group = anna.group("Клуб", &[], Standing::Member).await;
    for _ in 0..3 {
        anna.say_in(group, Draft { anonymous: true, ..format!("/new@{BOT_USERNAME}").as_str().into() }).await;
    }
    assert_eq!(table.backup().await.matches("{\"campaign\":").count(), 1);
}

#[tokio::test]
async fn an_idle_lobby_closes_after_two_weeks_and_is_erased_a_day_later() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 2).await;
    let boris = &game.players[1];
    table.pass(13 * DAY).await;
    assert_says(&boris.send("/status").await, "Ты в игре");
    table.pass(14 * DAY - 60).await;
    assert_omits(&table.transcript(game.common), "Набор закрыт");
    table.pass(120).await;
    assert_says(&table.transcript(game.common), "Набор закрыт");

    table.pass(DAY + 60).await;
    assert_erased(&game).await;
    boris.follow(&game.link).await;
    assert_says(&boris.last().text, "ссылка не действует");
}

#[tokio::test]
async fn a_finished_game_is_kept_for_ninety_days_and_then_erased() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 2).await;
    game.introduce().await;
    game.skip_to_the_end().await;
    table.pass(90 * DAY - 600).await;
    assert_says(&game.players[1].send("/chronicle").await, ".html");
    table.pass(1200).await;
    assert_erased(&game).await;
    assert_says(&game.players[1].send("/chronicle").await, "пока нет игры");
}
