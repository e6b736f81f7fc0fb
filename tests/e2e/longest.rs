//! Twenty a side, with every name and text at its limit: the local Bot API refuses whatever is too long for Telegram.

use futures::future::join_all;

use crate::kit::{
    Gathering, Player, Table, assert_clean, assert_says,
    telegram::{Rights, Standing},
};

/// As long as allowed, and as costly to escape as can be.
fn text(beginning: &str, length: usize) -> String {
    beginning.chars().chain("<&>".chars().cycle()).take(length).collect()
}

async fn press(player: &Player, place: usize) {
    let page = player.last();
    player.press(player.id, page.id, page.buttons().nth(place).unwrap().data().unwrap()).await;
}

async fn write_settings(host: &Player) {
    host.tap_through(&["Настройки", "Война и стороны"]).await;
    for (place, length) in [(6, 60), (7, 40), (8, 40)] {
        press(host, place).await;
        host.say(text(&place.to_string(), length).as_str()).await;
    }
    host.tap_through(&["Назад", "Завязка"]).await;
    for (place, length) in [1000, 500, 500, 1000, 1000, 1000].into_iter().enumerate() {
        press(host, place).await;
        host.say(text("Текст", length).as_str()).await;
    }
}

async fn full_house(table: &Table) -> Gathering {
    let players: Vec<Player> = (0..40).map(|number| table.player(&text(&format!("И{number}"), 64))).collect();
    let common = players[0].group("Общий чат", &players[1..], Standing::Admin(Rights::ALL)).await;
    let link = players[0].open_campaign(common).await;
    players[0].tap_in(common, "Вступить").await;
    write_settings(&players[0]).await;
    // In order, so that the same seats get the same dice.
    for player in &players[1..] {
        (**player).follow(&link.replace("start=j", "start=g")).unwrap();
        table.telegram.until(|world| (world.unconfirmed() == 0).then_some(())).await;
    }
    table.settle().await;
    assert_says(&players[0].send("/status").await, "И39");
    let game = Gathering { players, link, common, teams: Vec::new() };
    game.begin().await;
    join_all(game.players.iter().enumerate().map(async |(number, player)| {
        player.tap("За женщину").await;
        player.say(text(&format!("Имя{number}"), 40).as_str()).await;
    }))
    .await;
    game
}

#[tokio::test]
async fn the_largest_table_fits_telegram_from_the_lobby_to_the_verdicts() {
    let table = Table::rigged(1).await;
    let game = full_house(&table).await;
    let (host, boris) = (&game.players[0], &game.players[1]);
    boris.tap("Пропустить").await;
    boris.say(text("История", 2000).as_str()).await;
    assert_says(&boris.send(text("Характер", 500).as_str()).await, "[ Готово ]");
    game.close_step().await;
    boris.tap_through(&["Иду по головам", "Назад", "Близкие люди", "Назад", "Помогаю людям", "Здоровье"]).await;
    for command in ["/me", "/sheets", "/give", "/status"] {
        assert_says(&boris.send(command).await, "Имя");
    }
    host.say("/host").await;
    host.tap_through(&["Места", "Назад", "Передать роль"]).await;

    let commander = game.skip_until("Ты командуешь").await;
    let fighters = commander.open_prompt().unwrap().buttons().filter(|button| button.label.contains("Имя")).count();
    assert!(fighters >= 18, "{fighters}");
    commander.tap_through(&["Всех в бой", "⚔", "Назначить заместителя", "Имя"]).await;
    assert_says(&commander.tap_through(&["Готово"]).await, "заместитель — Имя");
    commander.tap("Назад").await;
    game.mobilise().await;
    for player in game.players.iter().filter(|player| player.faces("Можно и бежать")).take(16) {
        player.tap("Перейти к врагу").await;
    }
    let judge = game.skip_until("Приговор за тобой").await;
    judge.tap_through(&["Поручить расстрел", "Имя"]).await;
    let captor = game.skip_until("у тебя в плену").await;
    assert_says(&captor.tap_through(&["Казнить"]).await, "казнить Имя");
    assert_clean(&table.telegram).await;
}
