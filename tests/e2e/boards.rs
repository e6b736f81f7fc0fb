//! The one board of each group.

use crate::kit::{
    Gathering, Table, assert_clean, assert_omits, assert_says,
    telegram::{ChatId, Message, Rights, Standing},
};

fn board(table: &Table, chat: ChatId) -> Message {
    let mut boards = table.changed(0, chat);
    boards.retain(|message| message.buttons().any(|button| button.label == "Открыть игру"));
    assert_eq!(boards.len(), 1, "{}", table.transcript(chat));
    boards.remove(0)
}

fn pinned(table: &Table, chat: ChatId) -> Option<i32> {
    table.telegram.read(|world| world.chat(chat).unwrap().pinned)
}

#[tokio::test]
async fn the_pinned_board_shows_the_step_the_deadline_and_who_is_awaited() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 4).await;
    game.introduce().await;
    game.players[0].tap("Готово").await;

    let [common, team] = [game.common, game.teams[0]].map(|chat| board(&table, chat));
    assert_says(&common.text, "До войны · Жизненный выбор\nСрок: ");
    assert_says(&common.text, "Ждём: Вера Ким, Борис Ким, Глеб Ким.");
    assert_says(&team.text, "Ждём: Вера Ким.");
    assert_eq!([pinned(&table, common.chat), pinned(&table, team.chat)], [Some(common.id), Some(team.id)]);
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn the_board_works_without_the_right_to_pin_and_is_pinned_once_that_is_given() {
    let table = Table::rigged(1).await;
    let anna = table.player("Анна");
    let group = anna.group("Клуб", &[], Standing::Member).await;
    anna.follow(&anna.open_campaign(group).await).await;
    anna.say("/fill 1").await;
    anna.say("/begin").await;
    assert_says(&board(&table, group).text, "Ждём: Анна.");
    assert_eq!(pinned(&table, group), None);

    anna.set_bot(group, Standing::Admin(Rights::ALL)).unwrap();
    table.settle().await;
    assert_eq!(pinned(&table, group), Some(board(&table, group).id));
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn a_deleted_board_is_posted_and_pinned_again() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 2).await;
    game.introduce().await;
    game.players[1].delete(game.common, board(&table, game.common).id).unwrap();
    game.players[1].tap("Готово").await;

    let new = board(&table, game.common);
    assert_says(&new.text, "Ждём: Анна Ким.");
    assert_eq!(pinned(&table, game.common), Some(new.id));
}

#[tokio::test]
async fn a_cancelled_games_board_says_so_and_is_unpinned() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 2).await;
    game.begin().await;
    let (anna, mark) = (&game.players[0], table.mark());
    anna.say("/host").await;
    anna.tap_through(&["Отменить игру", "Подтверждаю"]).await;
    for chat in [game.common, game.teams[0], game.teams[1]] {
        assert_says(&table.since(mark, chat), "Игра отменена.");
        assert_omits(&table.transcript(chat), "Открыть игру");
        assert_eq!(pinned(&table, chat), None);
    }
}
