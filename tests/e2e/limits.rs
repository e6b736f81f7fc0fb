//! Who may host, how many campaigns a person may have, and how long they are kept.

use crate::kit::{
    DAY, Gathering, Launch, Process, Table, assert_omits, assert_says,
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
    assert_omits(&table.backup().await, "\"state\"");
    assert_says(&game.players[1].send("/chronicle").await, "пока нет игры");
    // Its club's memory goes last.
    table.pass(2 * 365 * DAY).await;
    assert_erased(&game).await;
}

/// A game that has just ended, under a bot that keeps games for so many days.
async fn ended(table: &Table, days: &str) -> Gathering {
    table.restart_keeping(days).await;
    let game = Gathering::in_private(table, 2).await;
    game.begin().await;
    game.players[0].menu("/host", &["Отменить игру", "Подтверждаю"]).await;
    game
}

#[tokio::test]
async fn a_longer_keeping_saves_a_game_that_has_already_ended() {
    let table = Table::rigged(1).await;
    let game = ended(&table, "3").await;
    let boris = &game.players[1];
    assert_says(&boris.send("/status").await, "хранит эту игру ещё 3 дня");
    table.pass(3 * DAY - 600).await;
    assert_says(&boris.send("/status").await, "ещё 1 день");
    table.restart_keeping("200").await;
    assert_says(&boris.send("/status").await, "ещё 198 дней");
    table.pass(197 * DAY).await;
    assert_says(&boris.send("/chronicle").await, ".html");
    table.pass(1200).await;
    assert_erased(&game).await;
}

#[tokio::test]
async fn a_shorter_keeping_erases_an_older_game_within_a_day() {
    let table = Table::rigged(1).await;
    let game = ended(&table, "90").await;
    table.pass(40 * DAY + 600).await;
    table.restart_keeping("30").await;
    table.pass(DAY).await;
    assert_erased(&game).await;
}

#[tokio::test]
async fn a_shorter_keeping_leaves_a_younger_game_until_its_new_day() {
    let table = Table::rigged(1).await;
    let game = ended(&table, "90").await;
    table.pass(10 * DAY).await;
    table.restart_keeping("30").await;
    table.pass(20 * DAY - 600).await;
    assert_says(&game.players[1].send("/chronicle").await, ".html");
    table.pass(1200).await;
    assert_erased(&game).await;
}

#[tokio::test]
async fn the_bot_takes_the_keeping_from_its_settings() {
    let table = Table::empty().await;
    let _bot = Launch::new(&table.telegram).with("CHASHA_KEEP_DAYS", "7 days").start().await;
    let game = Gathering::in_private(&table, 2).await;
    let host = &game.players[0];
    game.begin().await;
    host.say("/host").await;
    host.tap("Отменить игру").await;
    host.tap("Подтверждаю").await;
    host.say("/status").await;
    host.sees("хранит эту игру ещё 7 дней").await;
}

#[tokio::test]
async fn a_bad_keeping_is_named_with_its_bounds_wherever_it_is_set() {
    let table = Table::empty().await;
    let launch = || Launch::new(&table.telegram);
    let (flag, variable, file) = (launch(), launch().with("CHASHA_KEEP_DAYS", "3 months"), launch());
    std::fs::write(file.folder().join(".env"), "CHASHA_KEEP_DAYS=0").unwrap();
    for command in [&["run"][..], &["sandbox", "--listen", "0"]] {
        for (launch, flags) in [(&flag, &["--keep-days", "-1"][..]), (&variable, &[]), (&file, &[])] {
            let mut process = Process::spawn(&mut launch.command(&[command, flags].concat()));
            assert_eq!(process.ended().await.code(), Some(1));
            assert_says(&process.output(), "CHASHA_KEEP_DAYS: expected a whole number of days from 1 to 3650");
        }
    }
}
