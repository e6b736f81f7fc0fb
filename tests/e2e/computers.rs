//! The computer's characters: filling seats, their stories, and their place in the ranking.

use std::collections::BTreeSet;

use crate::kit::{Party, Player, Table, assert_clean, assert_verifies};

/// A lobby of one person and five computers.
async fn alone(rig: u64) -> Player {
    let player = Table::in_the_morning(rig).await.player("Анна");
    player.menu("/new", &["Играть", "Позвать компьютер"]).await;
    player
}

#[tokio::test]
async fn one_person_plays_a_whole_game_alone_without_waiting() {
    let player = alone(1).await;
    player.tap("Начать").await;
    player.play_up_to("#эпилог").await;
    assert!(player.has_epilogue());
    assert_verifies(&player.document(".json").await);
    assert_clean(&player.table.telegram).await;
}

#[tokio::test]
async fn computers_are_marked_and_each_has_a_story_of_its_own() {
    let player = alone(1).await;
    player.menu("/fill 20", &["Начать"]).await;
    player.decide(&player.prompt(), &[]).await;
    let chat = player.transcript();
    let stories: BTreeSet<_> = chat.lines().filter(|line| line.starts_with("История. ")).collect();
    assert_eq!([stories.len(), chat.matches("играет компьютер").count(), chat.matches("Характер. ").count()], [39; 3]);
    player.say("/sheets").await;
    assert_eq!(player.last().text.matches("⚙ —").count(), 39 + 1);
}

/// Whether the one person commands, in a game where they bid nothing.
async fn commands(rig: u64, taps: &[&str]) -> (bool, Player) {
    let player = alone(rig).await;
    player.menu("/host", taps).await;
    player.menu("/fill 6", &["Начать"]).await;
    player.menu("/host", &["Закрыть шаг", "Подтверждаю"]).await;
    player.play_up_to("выбирает командира").await;
    player.decide(&player.prompt(), &[]).await;
    (player.has_read("Ты командуешь"), player)
}

#[tokio::test]
async fn a_person_commands_ahead_of_computers_unless_the_host_says_otherwise() {
    let (commanding, player) = commands(1, &[]).await;
    assert!(commanding && player.has_read("компьютер и отсутствующие уступают командование"));
    assert!(!commands(1, &["Настройки", "Компьютер", "Командуют люди"]).await.0);
}

#[tokio::test]
async fn uneven_sides_get_a_warning_and_an_offer_to_fill_them() {
    let party = Party::lobby(1, 3).await;
    let host = party.host();
    host.sees("Силы неравны: 2 против 1").await;
    host.tap("Уравнять стороны").await;
    assert!(host.has_read("Борис, компьютер ×1") && !host.has_read("Силы неравны"));
    party.player("Глеб").follow(&party.gathering.link).await;
    assert!(!host.has_read("компьютер ×1"), "a person takes the computer's place");
}

#[tokio::test]
async fn a_game_with_an_empty_side_does_not_begin_and_says_how_to_fill_it() {
    let party = Party::begun(1, 1).await;
    party.host().sees("/fill 3").await;
    assert!(party.host().prompts().is_empty());
}
