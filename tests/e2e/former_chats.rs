//! A rematch's offer to keep the team chats of the game before.

use crate::kit::{
    Gathering, Player, Table, assert_clean, assert_omits, assert_says, screen,
    telegram::{Message, Rights, Standing},
};

const OFFER: &str = "Чаты сторон из прошлой игры";
const KEEP: &str = "Оставить чаты";
const KEPT: &str = "остаётся чатом";

/// Four have played in groups, Anna and Vera against Boris and Gleb, and the game is cancelled.
async fn played(table: &Table) -> Gathering {
    let game = Gathering::in_groups(table, 4).await;
    game.begin().await;
    game.players[0].menu("/host", &["Отменить игру", "Подтверждаю"]).await;
    game
}

/// Returns the offer.
async fn rematch(game: &mut Gathering) -> Message {
    game.players[0].menu("/host", &["Сыграть ещё раз"]).await;
    game.link = game.players[0].link_in(game.common, "?start=j").await;
    game.players[0].sees(OFFER).await
}

/// Returns the player's lobby card.
async fn take_side(game: &Gathering, player: &Player, side: usize) -> Message {
    player.follow(&game.link).await;
    let card = player.sees("набор игроков").await;
    player.tap_on(&card, &card.buttons().nth(side).unwrap().label).await;
    player.table.reread(&card)
}

async fn take_sides(game: &Gathering, sides: [usize; 4]) {
    for (player, side) in game.players.iter().zip(sides) {
        take_side(game, player, side).await;
    }
}

#[tokio::test]
async fn one_tap_keeps_both_chats_even_for_a_host_who_plays() {
    let table = Table::rigged(1).await;
    let mut game = played(&table).await;
    let offer = rematch(&mut game).await;
    let (anna, boris) = (&game.players[0], &game.players[1]);
    take_sides(&game, [0, 1, 0, 1]).await;
    anna.tap_on(&offer, KEEP).await;
    assert_eq!(table.reread(&offer).text.matches("тайны идут туда").count(), 2);
    assert!(table.reread(&offer).keyboard.is_empty());
    assert!(boris.has_read("Ведущий оставил") && !game.players[2].has_read("Ведущий оставил"));

    table.pass(10).await;
    assert_ne!(anna.tap_on(&offer, KEEP).await.text, "");
    game.introduce().await;
    anna.say("/say Первым").await;
    boris.say("/say Вторым").await;
    for (&team, [own, other]) in game.teams.iter().zip([["Первым", "Вторым"], ["Вторым", "Первым"]])
    {
        assert_eq!(table.transcript(team).matches(KEPT).count(), 1);
        assert_says(&table.transcript(team), own);
        assert_omits(&table.transcript(team), other);
    }
    assert_says(&table.reread(&offer).text, "устарело");
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn whoever_has_changed_sides_is_named_and_the_secrets_wait_until_they_leave() {
    let table = Table::rigged(1).await;
    let mut game = played(&table).await;
    let offer = rematch(&mut game).await;
    let (anna, vera, team) = (&game.players[0], &game.players[2], game.teams[0]);
    take_sides(&game, [0, 1, 1, 1]).await;
    assert_says(&table.reread(&offer).text, "другой стороны: Вера");

    anna.tap_on(&offer, KEEP).await;
    assert_says(&table.reread(&offer).text, "другой стороны: Вера");
    anna.say("/say Рано").await;
    vera.leave(team).unwrap();
    table.settle().await;
    assert_omits(&table.reread(&offer).text, "Вера");
    anna.say("/say Пора").await;
    assert_omits(&table.transcript(team), "Рано");
    assert_says(&table.transcript(team), "Пора");
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn an_enemy_whom_the_last_game_never_knew_is_found_by_asking_telegram() {
    let table = Table::rigged(1).await;
    let mut game = played(&table).await;
    let darya = table.player("Дарья");
    darya.join(game.teams[0]).unwrap();
    let offer = rematch(&mut game).await;
    let anna = &game.players[0];
    take_side(&game, &darya, 1).await;
    take_side(&game, anna, 0).await;
    anna.tap_on(&offer, KEEP).await;
    assert_says(&table.reread(&offer).text, "другой стороны: Дарья");
    anna.say("/say Тайна").await;
    assert_omits(&table.transcript(game.teams[0]), "Тайна");
}

#[tokio::test]
async fn a_player_keeps_only_their_own_sides_chat_from_a_card_that_is_no_longer() {
    let table = Table::rigged(1).await;
    let mut game = played(&table).await;
    let offer = rematch(&mut game).await;
    let (boris, vera) = (&game.players[1], &game.players[2]);
    let card = take_side(&game, boris, 1).await;
    assert_eq!(card.buttons().count(), 6, "{}", screen(&card));
    take_side(&game, vera, 0).await;
    for button in [card.buttons().find(|it| it.label.contains("Прежний чат")), offer.buttons().next()] {
        assert_says(
            &vera.press(vera.id, vera.last().id, button.unwrap().data().unwrap()).await.text,
            "только её игрок",
        );
    }

    boris.tap_on(&card, "Прежний чат").await;
    assert_says(&table.transcript(game.teams[1]), KEPT);
    assert_omits(&table.transcript(game.teams[0]), KEPT);
    assert_omits(&screen(&table.reread(&card)), "Прежний чат");
    assert_says(&screen(&table.reread(&offer)), "[ Оставить чат ]");
}

#[tokio::test]
async fn a_chat_that_another_game_has_taken_stays_with_that_game() {
    let table = Table::rigged(1).await;
    let mut game = played(&table).await;
    let offer = rematch(&mut game).await;
    let (anna, boris, gleb) = (&game.players[0], &game.players[1], &game.players[3]);
    let card = take_side(&game, boris, 1).await;
    gleb.open_campaign(game.teams[1]).await;

    assert_says(&anna.tap_on(&offer, KEEP).await.text, "не оставить");
    assert_says(&table.reread(&offer).text, "не оставить");
    assert_says(&table.transcript(game.teams[0]), KEPT);
    assert_omits(&table.transcript(game.teams[1]), KEPT);
    assert_says(&gleb.send_in(game.teams[1], "/status").await, "Глеб");
    assert_says(&screen(&table.reread(&card)), "Создать чат");
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn a_chat_without_the_bot_is_kept_once_the_bot_is_back() {
    let table = Table::rigged(1).await;
    let mut game = played(&table).await;
    game.players[0].set_bot(game.teams[0], Standing::Absent).unwrap();
    let offer = rematch(&mut game).await;
    let (anna, team) = (&game.players[0], game.teams[0]);
    assert_says(&offer.text, "бота удалили");
    assert_says(&anna.tap_on(&offer, KEEP).await.text, "бота удалили");

    anna.set_bot(team, Standing::Admin(Rights::ALL)).unwrap();
    table.pass(10).await;
    anna.tap("Оставить чат").await;
    assert_says(&table.transcript(team), KEPT);
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn a_group_is_kept_under_its_new_id_whether_or_not_the_bot_heard_of_it() {
    let table = Table::rigged(1).await;
    let mut game = played(&table).await;
    let offer = rematch(&mut game).await;
    let heard = game.players[0].upgrade(game.teams[0]).unwrap();
    table.settle().await;
    table.stop_bot().await;
    let missed = game.players[1].upgrade(game.teams[1]).unwrap();
    table.telegram.pass_time(std::time::Duration::from_secs(25 * 60 * 60));
    table.start_bot().await;

    game.players[0].tap_on(&offer, KEEP).await;
    take_sides(&game, [0, 1, 0, 1]).await;
    for (player, team) in game.players.iter().zip([heard, missed]) {
        player.say("/say Мы переехали").await;
        assert_says(&table.transcript(team), "Мы переехали");
    }
}

#[tokio::test]
async fn the_offer_outlives_a_cancelled_lobby_and_a_game_without_chats_makes_none() {
    let table = Table::rigged(1).await;
    let mut game = played(&table).await;
    let first = rematch(&mut game).await;
    game.players[0].menu("/host", &["Отменить игру", "Подтверждаю"]).await;
    let second = rematch(&mut game).await;
    assert_ne!(game.players[0].tap_on(&first, KEEP).await.text, "");
    assert_omits(&table.transcript(game.teams[0]), KEPT);
    game.players[0].tap_on(&second, KEEP).await;
    game.teams.iter().for_each(|&team| assert_says(&table.transcript(team), KEPT));

    let host = &Gathering::in_private(&table, 2).await.players[0];
    host.menu("/host", &["Отменить игру", "Подтверждаю", "Сыграть ещё раз"]).await;
    assert!(host.has_read("зовёт сыграть ещё раз") && !host.has_read(OFFER));
}
