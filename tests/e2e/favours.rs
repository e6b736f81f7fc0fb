//! Gifts and ties.

use crate::kit::{Gathering, Player, Table, assert_clean, assert_omits, assert_says};

async fn life() -> (Gathering, [Player; 3]) {
    let game = Gathering::in_private(&Table::rigged(1).await, 3).await;
    game.introduce().await;
    let players = [0, 1, 2].map(|place| game.players[place].clone());
    (game, players)
}

async fn stat(player: &Player, name: &str) -> i32 {
    let sheet = player.send("/me").await;
    let value = sheet.split_once(&format!("{name} ")).unwrap().1.split_whitespace().next().unwrap();
    value.replace('−', "-").parse().unwrap()
}

#[tokio::test]
async fn a_gift_by_button_arrives_at_once_and_only_once() {
    let (_game, [anna, boris, _]) = life().await;
    let (had, has) = (stat(&anna, "Благополучие").await, stat(&boris, "Благополучие").await);
    anna.tap_through(&["Подарить", "⚑ Борис"]).await;
    let amounts = anna.sees("Сколько подарить").await;
    assert_eq!(anna.tap_on(&amounts, "2").await.text, "Подарок передан.");
    assert_says(&boris.transcript(), "Дар: 2");
    assert!(anna.faces("Чем ты живёшь"));

    anna.table.pass(5).await;
    assert_says(&anna.tap_on(&amounts, "2").await.text, "больше не действует");
    assert_eq!((stat(&anna, "Благополучие").await, stat(&boris, "Благополучие").await), (had - 2, has + 2));
    assert_clean(&anna.table.telegram).await;
}

#[tokio::test]
async fn a_typed_gift_takes_only_a_number_that_the_giver_can_spare() {
    let (_game, [anna, _, vera]) = life().await;
    let (had, empathy) = (stat(&anna, "Благополучие").await, stat(&anna, "Эмпатия").await);
    anna.say("/give").await;
    anna.tap("Вера").await;
    let all = had.to_string();
    for (typed, hint) in
        [("пять", "число"), ("-5", "число"), ("2,5", "число"), ("0", "хотя бы 1"), (&all, "самое большее")]
    {
        let answer = anna.send(typed).await;
        assert_says(&answer, hint);
        assert_says(&anna.last().text, "Сколько подарить");
    }
    assert_says(&anna.send(" +5 ").await, "Дар: 5");
    assert_says(&vera.transcript(), "Дар: 5");
    assert_eq!((stat(&anna, "Благополучие").await, stat(&anna, "Эмпатия").await), (had - 5, empathy + 1));
}

#[tokio::test]
async fn cancel_drops_a_gift_so_that_a_number_gives_nothing() {
    let (_game, [anna, _, vera]) = life().await;
    anna.say("/give").await;
    anna.tap("Вера").await;
    anna.say("/cancel").await;
    assert_says(&anna.send("3").await, "отвечают кнопками");
    assert_omits(&vera.transcript(), "Дар");
}

#[tokio::test]
async fn a_tie_is_offered_to_a_compatriot_and_broken_in_a_later_part() {
    let (game, [anna, _, vera]) = life().await;
    assert_omits(&anna.tap_through(&["Близкие люди"]).await, "Борис");
    anna.tap_through(&["Вера Ким", "Дружба"]).await;
    assert_says(&vera.last().text, "Анна Ким предлагает");
    vera.tap("Согласиться").await;
    assert_says(&anna.send("/me").await, "Близкие люди: Вера Ким (дружба)");
    assert_says(&anna.send("/break").await, "рвать нечего");

    game.skip_until("Выборы командира").await;
    let (own, hers) = (stat(&anna, "Рассудок").await, stat(&vera, "Рассудок").await);
    anna.say("/break").await;
    assert_says(&anna.tap_through(&["Вера Ким"]).await, "потеряет 3 Рассудка");
    anna.tap("Подтверждаю").await;
    assert_says(&vera.transcript(), "Связь разорвана");
    assert_eq!((stat(&anna, "Рассудок").await, stat(&vera, "Рассудок").await), (own, hers - 3));
    assert_omits(&anna.send("/me").await, "Близкие люди");
}

#[tokio::test]
async fn a_declined_proposal_is_told_to_the_one_who_made_it() {
    let (_game, [anna, _, vera]) = life().await;
    anna.tap_through(&["Близкие люди", "Вера Ким", "Любовь"]).await;
    let mark = anna.table.mark();
    vera.tap("Отказаться").await;
    assert_says(&anna.table.since(mark, anna.id), "Вера Ким");
    assert_omits(&anna.send("/me").await, "Близкие люди");
}
