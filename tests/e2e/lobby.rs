//! The way into a lobby, and out of it into the game.

use crate::kit::{Gathering, Table, assert_omits, assert_says};

#[tokio::test]
async fn one_who_plays_alone_is_not_offered_team_chats() {
    let table = Table::rigged(1).await;
    let anna = table.player("Анна");
    let link = anna.open_campaign(anna.id).await;
    assert!(!anna.tap_through(&["Играть"]).await.contains("Выбрать группу"));
    let mark = table.mark();
    table.player("Борис").follow(&link).await;
    anna.tap(&anna.sees("набор игроков").await.keyboard[0][0].label).await;
    assert!(table.since(mark, anna.id).contains("Выбрать группу"));
}

#[tokio::test]
async fn the_link_seats_a_player_at_once_and_only_the_host_begins() {
    let table = Table::rigged(1).await;
    let players = table.players(2);
    let (anna, boris) = (&players[0], &players[1]);
    let link = anna.open_campaign(anna.id).await;
    assert_says(&anna.transcript(), "В игре есть война, плен и смерть");
    assert_says(&anna.send("/begin").await, "нет ни одного человека");

    boris.follow(&link).await;
    boris.follow(&link).await;
    assert_says(&anna.sees("набор игроков").await.text, "На любую сторону: Борис\n");
    assert_says(&anna.send("/begin").await, "На одной из сторон никого нет");
    anna.tap("Играть").await;
    assert_says(&boris.send("/begin").await, "только ведущий");
    anna.say("/begin").await;
    assert!(players.iter().all(|player| player.faces("За кого ты играешь")));
    assert_says(&boris.transcript(), "набор закончен");
}

#[tokio::test]
async fn a_cut_or_altered_link_seats_nobody() {
    let table = Table::rigged(1).await;
    let (game, stranger) = (Gathering::in_private(&table, 2).await, table.player("Чужой"));
    let cut = &game.link[..game.link.len() - 1];
    for link in [cut.to_owned(), format!("{cut}_"), format!("{}0000", &cut[..cut.len() - 3])] {
        stranger.follow(&link).await;
        assert_says(&stranger.last().text, "ссылка не действует");
    }
    assert_omits(&game.players[0].transcript(), "Чужой");
}
