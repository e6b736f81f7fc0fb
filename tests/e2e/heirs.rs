//! The next generation.

use image::ImageFormat;

use crate::{
    creation::picture,
    forget::{forget, held},
    kit::{DAY, Gathering, Player, Table, assert_clean, assert_omits, assert_says, telegram::Enclosure},
    memorial::wall,
    posts::book,
};

pub const POST: &str = "Переписывал бумаги до самой темноты. Оставьте меня, зачем вы меня обижаете?";
pub const LINE: &str = "Оставьте меня, зачем вы меня обижаете?";

/// A finished game of Анна Ким and of Борис, who has given his character a name, a face and a post.
pub async fn first_war(game: Gathering) -> Gathering {
    let (anna, boris) = (&game.players[0], &game.players[1]);
    game.begin().await;
    anna.tap("За женщину").await;
    anna.say("Анна Ким").await;
    boris.tap("За мужчину").await;
    boris.say("Башмачкин Акакий").await;
    boris.say(Enclosure::Photo(picture(ImageFormat::Jpeg).into())).await;
    boris.tap("Оставить").await;
    game.skip_until("Прочтут все").await;
    boris.say(POST).await;
    boris.tap("Опубликовать").await;
    game.skip_to_the_end().await;
    game
}

pub async fn two_in_private() -> Gathering {
    first_war(Gathering::in_private(&Table::rigged(1).await, 2).await).await
}

/// The host opens the lobby, and these join it.
pub async fn next_generation(game: &Gathering, players: &[&Player]) -> Gathering {
    let host = &game.players[0];
    host.menu("/host", &["Следующее поколение"]).await;
    let link = host.link_in(host.id, "?start=j").await;
    for player in players {
        player.follow(&link).await;
    }
    Gathering { players: players.iter().copied().cloned().collect(), link, common: game.common, teams: Vec::new() }
}

#[tokio::test]
async fn an_heir_has_the_surname_the_side_a_keepsake_and_a_line_without_one_more_tap() {
    let first = two_in_private().await;
    let (anna, boris) = (&first.players[0], &first.players[1]);
    let second = next_generation(&first, &[anna, boris]).await;
    boris.sees("за наследника Башмачкина Акакия").await;
    let card = boris.sees("Ты из семьи Башмачкина Акакия").await;
    assert_says(&card.text, " II · набор игроков");
    assert!(card.buttons().nth(1).unwrap().label.starts_with('✓'), "the second side is the family's");

    second.begin().await;
    let opening = boris.prompt().text;
    for words in ["сын или дочь Башмачкина Акакия", "Памятная вещь: ", LINE] {
        assert_says(&opening, words);
    }
    assert_says(&boris.tap_through(&["За женщину"]).await, " Башмачкина.");
    assert_says(&boris.tap_through(&["Другое имя"]).await, " Башмачкина.");
    let review = boris.tap_through(&["Взять имя", "Пропустить", "Пропустить", "Пропустить"]).await;
    assert_says(&review, "дочь Башмачкина Акакия");
    boris.tap("Готово").await;
    second.skip_to_the_end().await;
    let book = book(anna).await;
    assert_eq!(held(&book, &["Башмачкин Акакий", LINE]).len(), 2);
    crate::kit::assert_verifies(&anna.document(".json").await);
    assert_clean(&anna.table.telegram).await;
}

#[tokio::test]
async fn an_heir_picks_the_kinship_the_keepsake_and_the_line_or_becomes_a_stranger() {
    let first = two_in_private().await;
    let (anna, boris) = (&first.players[0], &first.players[1]);
    next_generation(&first, &[anna, boris]).await.begin().await;
    assert_says(&boris.tap_through(&["Родство", "Ученик"]).await, "ученик или ученица");
    assert_says(&boris.tap_through(&["Слова", "2"]).await, "помнят слова: Переписывал бумаги");
    boris.tap("Вещь").await;
    assert_says(&boris.send("ш".repeat(61).as_str()).await, "60");
    assert_says(&boris.send("  шинель <b>на\nвате</b> ").await, "Памятная вещь: шинель <b>на вате</b>.");
    assert_says(&boris.send("/me").await, "шинель");

    assert_omits(&boris.tap_through(&["Родство", "Без семьи"]).await, "Башмачкин");
    assert_omits(&boris.tap_through(&["За мужчину"]).await, "Башмачкин");
    assert_says(&boris.tap_through(&["Назад", "Вернуться в семью"]).await, "сын или дочь Башмачкина");
    assert_clean(&anna.table.telegram).await;
}

#[tokio::test]
async fn a_family_goes_to_a_newcomer_or_a_computer_unless_its_own_player_comes_back() {
    let first = two_in_private().await;
    let (anna, boris, vera) = (&first.players[0], &first.players[1], &first.players[0].table.player("Вера"));
    let second = next_generation(&first, &[anna, vera]).await;
    vera.sees("Ты начнёшь без семьи").await;
    let offered = vera.tap_through(&["Выбрать семью"]).await;
    assert_omits(&offered, "Анна Ким");
    let list = vera.last();
    anna.say("/pace вечер").await;
    assert_eq!(anna.table.reread(&list).revision, list.revision);
    assert_says(&vera.tap_through(&["Башмачкин Акакий"]).await, "Ты из семьи Башмачкина");

    boris.follow(&second.link).await;
    vera.sees("Вернулся игрок").await;
    anna.table.pass(5).await;
    assert_says(&vera.tap_on(&list, "Башмачкин").await.text, "уже выбрал");
    boris.say("/leave").await;
    anna.say("/fill 2").await;
    second.begin().await;
    second.close_step().await;
    assert_eq!(
        anna.send("/sheets").await.lines().filter(|line| line.contains("Башмачкин") && !line.contains('[')).count(),
        1
    );
    assert_omits(&vera.send("/me").await, "Башмачкин");
    assert_clean(&anna.table.telegram).await;
}

#[tokio::test]
async fn a_line_that_its_author_withdraws_leaves_the_wall_and_the_heir() {
    let first = two_in_private().await;
    let (anna, boris, vera) = (&first.players[0], &first.players[1], &first.players[0].table.player("Вера"));
    let second = next_generation(&first, &[anna, vera]).await;
    vera.tap_through(&["Выбрать семью", "Башмачкин"]).await;
    second.begin().await;
    assert_says(&vera.send("/me").await, LINE);
    assert_says(&wall(anna).await, LINE);

    boris.say("/post").await;
    boris.tap_through(&["Отозвать опубликованное", "До войны", "Подтверждаю"]).await;
    assert_omits(&vera.send("/me").await, LINE);
    assert_omits(&wall(anna).await, LINE);
}

/// Борис plays only the first of three wars, and others carry his family on. He leaves after so many of them are erased.
async fn a_forgotten_player_leaves_nothing_in_later_generations(erased: usize) {
    let first = two_in_private().await;
    let (anna, boris, vera) = (&first.players[0], &first.players[1], &first.players[0].table.player("Вера"));
    anna.table.pass(30 * DAY).await;
    let second = next_generation(&first, &[anna, vera]).await;
    vera.tap_through(&["Выбрать семью", "Башмачкин"]).await;
    second.begin().await;
    vera.tap("За женщину").await;
    vera.say("Агата Башмачкина").await;
    second.skip_to_the_end().await;
    anna.table.pass(30 * DAY).await;
    let third = next_generation(&second, &[anna, vera]).await;
    third.begin().await;
    assert_says(&vera.tap_through(&["За мужчину"]).await, " Башмачкин.");
    third.skip_to_the_end().await;
    anna.table.pass([1, 31, 61][erased] * DAY).await;

    let id = boris.id.to_string();
    let traces = [&id, "Башмачкин", "Акакий", "Переписывал", "Оставьте", "\"face:"];
    let backup = anna.table.backup().await;
    assert_eq!(backup.matches("\"state\"").count(), 3 - erased);
    assert_eq!(held(&backup, &traces), traces);
    assert_says(&wall(anna).await, "data:image/jpeg");
    forget(boris).await;
    let (wall, book) = (wall(anna).await, book(anna).await);
    for kept in [&anna.table.backup().await, &wall, &book] {
        assert_eq!(held(kept, &traces), [""; 0]);
        assert_says(kept, "Агата ");
    }
    assert_omits(&wall, "data:image/jpeg");
    assert_eq!(wall.matches("<h4>").count(), 6);
}

#[tokio::test]
async fn forget_reaches_later_games_while_all_are_kept() {
    a_forgotten_player_leaves_nothing_in_later_generations(0).await;
}

#[tokio::test]
async fn forget_reaches_later_games_from_an_erased_one() {
    a_forgotten_player_leaves_nothing_in_later_generations(1).await;
}

#[tokio::test]
async fn forget_reaches_later_games_through_an_erased_one() {
    a_forgotten_player_leaves_nothing_in_later_generations(2).await;
}

#[tokio::test]
async fn forget_reaches_a_running_game_with_a_keepsake_and_a_title_handed_down() {
    let table = Table::rigged(1).await;
    let first = Gathering::in_private(&table, 2).await;
    let (anna, boris) = (first.players[0].clone(), first.players[1].clone());
    anna.menu("/host", &["Настройки", "Война и стороны", "Своё название"]).await;
    anna.say("Шинельная война").await;
    let first = first_war(first).await;
    let second = next_generation(&first, &[&anna, &boris]).await;
    second.begin().await;
    anna.tap("Вещь").await;
    anna.say("медная чернильница").await;
    second.skip_to_the_end().await;
    let vera = table.player("Вера");
    let third = next_generation(&second, &[&boris, &vera]).await;
    vera.tap_through(&["Выбрать семью", " Ким"]).await;
    anna.say("/begin").await;
    anna.menu("/host", &["Закрыть шаг", "Подтверждаю"]).await;
    assert_says(&vera.send("/me").await, "медная чернильница");
    assert_says(&vera.send("/status").await, "Шинельная война III");

    forget(&anna).await;
    assert_eq!(held(&table.backup().await, &[&anna.id.to_string(), "чернильница", "Шинельная", " Ким"]), [""; 0]);
    vera.sees("семья сменила фамилию").await;
    assert_says(&vera.send("/status").await, " III");
    assert!(third.facing("#довойны").is_some());
}

#[tokio::test]
async fn the_host_opens_the_next_generation_from_the_wall_when_the_game_is_gone() {
    let first = two_in_private().await;
    let (anna, boris) = (&first.players[0], &first.players[1]);
    assert_omits(&anna.send("/memorial").await, "Следующее поколение");
    anna.table.pass(400 * DAY).await;
    assert_omits(&boris.send("/memorial").await, "Следующее поколение");
    anna.say("/memorial").await;
    let summary = anna.sees("1 война, 2 имени").await;
    assert_eq!(anna.tap_on(&summary, "Следующее поколение").await.text, "");
    assert_ne!(anna.tap_on(&summary, "Следующее поколение").await.text, "");

    let link = boris.link_in(boris.id, "?start=j").await;
    for player in [anna, boris] {
        player.follow(&link).await;
    }
    anna.say("/begin").await;
    assert_says(&boris.prompt().text, LINE);
    assert_clean(&anna.table.telegram).await;
}

#[tokio::test]
async fn a_tenth_generation_is_no_larger_than_a_third() {
    let mut game = two_in_private().await;
    let (anna, boris) = (game.players[0].clone(), game.players[1].clone());
    let mut sizes = Vec::new();
    for _ in 2..=10 {
        game = next_generation(&game, &[&anna, &boris]).await;
        game.begin().await;
        game.skip_to_the_end().await;
        let backup = anna.table.backup().await;
        let lineages = backup.split("\\\"lineage\\\":").skip(1).map(|rest| rest.find("\"]").unwrap());
        sizes.push(lineages.max().unwrap());
    }
    assert!(sizes[8] < sizes[1] * 3 / 2, "{sizes:?}");
    assert_says(&book(&boris).await, "Башмачкин Акакий");
    let wall = wall(&boris).await;
    assert_says(&wall, "10 войн, 20 имён");
    assert_eq!(wall.matches("Башмачкин").count(), 10 + 9);
    assert_says(&boris.sees("Твои персонажи").await.text, " X\n");
    assert_says(&boris.tap_through(&["Раньше"]).await, "Башмачкин Акакий");
    assert_clean(&anna.table.telegram).await;
}

#[tokio::test]
async fn the_common_chat_follows_the_heirs_and_forget_still_clears_it_of_the_first_war() {
    let first = first_war(Gathering::in_groups(&Table::rigged(1).await, 2).await).await;
    let (anna, boris, table) = (&first.players[0], &first.players[1], &first.players[0].table);
    next_generation(&first, &[anna]).await;
    anna.menu("/host", &["Отменить игру", "Подтверждаю"]).await;
    assert_says(&anna.send("/host").await, "Собрать наследников снова");

    // From the first war again, whose chat has gone to the lobby that was called off.
    anna.say("/games").await;
    let games = anna.last();
    anna.press(anna.id, games.id, games.buttons().nth(1).unwrap().data().unwrap()).await;
    let mark = table.mark();
    next_generation(&first, &[anna]).await;
    assert_says(&table.since(mark, first.common), "двадцать лет спустя");

    assert_says(&table.transcript(first.common), LINE);
    forget(boris).await;
    assert_omits(&table.transcript(first.common), LINE);
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn a_club_is_kept_while_its_heirs_game_is_so_that_forget_reaches_it() {
    let table = Table::rigged(1).await;
    table.restart_keeping("740").await;
    let first = first_war(Gathering::in_private(&table, 2).await).await;
    let (anna, boris) = (&first.players[0], &first.players[1]);
    let second = next_generation(&first, &[anna]).await;
    anna.say("/fill 1").await;
    second.begin().await;
    second.skip_to_the_end().await;
    table.pass(735 * DAY).await;
    forget(boris).await;
    assert_omits(&table.backup().await, "Башмачкин");
    table.pass(7 * DAY).await;
    // The club looks once a day whether its games are gone.
    table.pass(DAY).await;
    assert_omits(&table.backup().await, "campaign:");
}
