//! One person in two campaigns.

use crate::kit::{
    Player, Table,
    telegram::{Draft, Message},
};

const WARS: [&str; 2] = ["Островная война", "Угольная война"];

/// Two solo games, each asking for a name; the second is the current one.
async fn two_games() -> (Player, Vec<Message>) {
    let player = Table::in_the_morning(1).await.player("Анна");
    for war in WARS {
        player.menu("/new", &["Играть", "Позвать компьютер", "Настройки", "Война и стороны", war]).await;
        player.menu("/begin", &["За женщину"]).await;
    }
    let prompts = player.prompts();
    (player, prompts)
}

async fn assert_named(player: &Player, name: &str, war: &str) {
    assert!(player.sees(&format!("{name}. Пришли фото")).await.text.contains(war));
}

#[tokio::test]
async fn typed_text_goes_to_the_current_game_and_games_switches_it() {
    let (player, _) = two_games().await;
    player.say("Вторая").await;
    assert_named(&player, "Вторая", WARS[1]).await;
    player.say("/games").await;
    let labels: Vec<_> = player.last().buttons().map(|button| button.label.clone()).collect();
    assert_eq!(labels, ["✓ Угольная война · идёт", "Островная война · идёт"]);
    player.tap(WARS[0]).await;
    player.say("Первая").await;
    assert_named(&player, "Первая", WARS[0]).await;
}

#[tokio::test]
async fn a_reply_goes_to_the_game_whose_prompt_it_answers() {
    let (player, prompts) = two_games().await;
    player.say(Draft { reply_to: Some(prompts[0].id), .."Первая".into() }).await;
    player.say(Draft { reply_to: Some(prompts[1].id), .."Вторая".into() }).await;
    assert_named(&player, "Первая", WARS[0]).await;
    assert_named(&player, "Вторая", WARS[1]).await;
}

#[tokio::test]
async fn a_tap_makes_its_game_the_current_one() {
    let (player, prompts) = two_games().await;
    player.tap_on(&prompts[0], "Другое имя").await;
    player.say("Первая").await;
    assert_named(&player, "Первая", WARS[0]).await;
}
