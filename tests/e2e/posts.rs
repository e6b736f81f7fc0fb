//! Writing posts.

use crate::kit::{Gathering, Player, Table, assert_clean, assert_omits, assert_says};

pub async fn writing() -> (Gathering, Player) {
    let game = Gathering::in_groups(&Table::rigged(1).await, 2).await;
    game.introduce().await;
    game.skip_until("Прочтут все").await;
    let boris = game.players[1].clone();
    (game, boris)
}

/// Returns the message's id.
pub async fn write(player: &Player, text: &str) -> i32 {
    let message = (**player).say(text).unwrap();
    player.table.settle().await;
    message
}

pub async fn edit(player: &Player, message: i32, text: &str) -> String {
    let mark = player.table.mark();
    player.edit(player.id, message, text).unwrap();
    player.table.settle().await;
    player.table.since(mark, player.id)
}

pub async fn book(reader: &Player) -> String {
    reader.say("/chronicle").await;
    String::from_utf8(reader.document(".html").await).unwrap()
}

#[tokio::test]
async fn a_post_of_several_messages_is_published_whole_and_not_before() {
    let (game, boris) = writing().await;
    for text in ["Первое.", "Лишнее."] {
        boris.say(text).await;
    }
    boris.tap("Убрать последнее").await;
    boris.say("Второе.").await;
    assert_omits(&boris.table.transcript(game.common), "Первое");
    boris.tap("Опубликовать").await;
    assert_says(&boris.table.transcript(game.common), "#довойны · Борис Ким\nПервое.\n\nВторое.");
}

#[tokio::test]
async fn a_post_that_the_client_has_split_loses_no_word() {
    let (game, boris) = writing().await;
    let words: Vec<String> = (0..1000).map(|number| format!("<с{number}>&")).collect();
    boris.say(words.join(" ").as_str()).await;
    let mark = boris.table.mark();
    boris.tap("Опубликовать").await;
    let published = boris.table.since(mark, game.common);
    assert_eq!(published.split_whitespace().filter(|word| word.starts_with("<с")).collect::<Vec<_>>(), words);
    assert_clean(&boris.table.telegram).await;
}

#[tokio::test]
async fn an_edit_corrects_the_draft_and_later_the_chronicle() {
    let (game, boris) = writing().await;
    let message = write(&boris, "Шёл дожть.").await;
    assert_says(&edit(&boris, message, "Шёл дождь.").await, "Правка принята");
    boris.tap("Опубликовать").await;
    assert_says(&boris.table.transcript(game.common), "Шёл дождь.");

    edit(&boris, message, "Шёл ливень.").await;
    boris.say("/chronicle").await;
    let chronicle = String::from_utf8(boris.document(".html").await).unwrap();
    assert!(chronicle.contains("Шёл ливень.") && !chronicle.contains("Шёл дождь."));
    assert_says(&edit(&boris, 1, "/leave").await, "только в постах");
}

#[tokio::test]
async fn a_draft_is_published_when_the_step_closes_unless_it_was_cancelled() {
    let (game, boris) = writing().await;
    let anna = &game.players[0];
    boris.say("Не успела дописать").await;
    anna.say("Передумала").await;
    anna.menu("/cancel", &["Подтверждаю"]).await;
    game.close_step().await;
    let common = boris.table.transcript(game.common);
    assert_says(&common, "Не успела дописать");
    assert_omits(&common, "Передумала");
}

#[tokio::test]
async fn a_message_past_the_limit_is_refused_and_the_rest_of_the_post_stands() {
    let (game, boris) = writing().await;
    for _ in 0..4 {
        boris.say("а".repeat(2498).as_str()).await;
    }
    assert_says(&boris.send("Перебор").await, "знаков выходит 10007, а можно 10000");
    boris.tap("Опубликовать").await;
    assert_eq!(boris.table.transcript(game.common).matches(&"а".repeat(2498)).count(), 4);
}
