//! The commands that only look, and Telegram's menus.

use crate::kit::{Gathering, Table, assert_clean, assert_omits, assert_says};

#[tokio::test]
async fn status_tells_what_is_wanted_and_who_is_awaited_and_brings_the_draft_back() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_private(&table, 3).await;
    let (boris, vera) = (&game.players[1], &game.players[2]);
    game.introduce().await;
    vera.tap("Готово").await;
    boris.tap("Профессиональный солдат").await;

    let status = boris.send("/status").await;
    assert_says(&status, "Ждём: Анна Ким, Борис Ким.");
    assert_says(&status, "Твой вопрос — ниже");
    assert_says(&boris.last().text, "Выбрано: «Профессиональный солдат!»");
    assert_eq!(boris.transcript().matches("[ Готово ]").count(), 1);
    assert_says(&vera.send("/status").await, "от тебя ничего не ждут");
}

#[tokio::test]
async fn everyones_sheet_and_dossier_open_from_the_roster() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 2).await;
    let (anna, boris) = (&game.players[0], &game.players[1]);
    assert_says(&boris.send("/me").await, "ещё не началась");
    game.introduce().await;
    let own = anna.send("/me").await;
    assert_says(&own, "Анна Ким · играет Анна\nБлагополучие");

    boris.say("/sheets").await;
    assert_eq!(boris.tap_through(&["Анна Ким"]).await, own.replace("\n[ Править анкету ]", ""));
    assert_says(&boris.tap_through(&["Личное дело"]).await, "(picture)");
    boris.command_in(game.common, "/sheets").await;
    let mark = table.mark();
    assert_says(&anna.tap_in(game.common, "Борис Ким").await.text, "в личный чат");
    assert_says(&anna.last().text, "играет Борис");
    assert_says(&anna.tap_through(&["Личное дело"]).await, "(picture)");
    assert_eq!(table.since(mark, game.common), "");
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn every_page_of_the_rules_opens_without_a_game() {
    let table = Table::rigged(1).await;
    let anna = table.player("Анна");
    assert_says(&anna.send("/rules").await, "четыре характеристики");
    for (page, words) in [
        ("До войны", "Разбитое сердце"),
        ("Приказы", "Трибунал"),
        ("Бой", "Подставился"),
        ("Тыл и плен", "Казнь"),
        ("После", "Новая жизнь"),
    ] {
        assert_says(&anna.tap_through(&[page]).await, words);
    }
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn each_command_of_the_menus_is_in_the_help_and_is_answered_before_in_and_after_a_lobby() {
    let table = Table::rigged(1).await;
    let stranger = table.player("Чужой");
    let empty = stranger.group("Пусто", &[], crate::kit::telegram::Standing::Member).await;
    let (lobby, running) = (Gathering::in_groups(&table, 2).await, Gathering::in_groups(&table, 2).await);
    running.introduce().await;
    for (person, group) in
        [(&stranger, empty), (&lobby.players[1], lobby.common), (&running.players[1], running.common)]
    {
        for (chat, in_group) in [(person.id, false), (group, true)] {
            let (menu, help) =
                (table.telegram.read(|it| it.menu(in_group, "ru").to_vec()), person.send_in(chat, "/help").await);
            assert!(menu.len() > 5);
            for entry in &menu {
                assert_says(&help, &format!("/{} — {}", entry.command, entry.description));
            }
            for entry in menu.iter().filter(|entry| !["new", "leave"].contains(&entry.command.as_str())) {
                let mark = table.mark();
                person.command_in(chat, &format!("/{}", entry.command)).await;
                let personal = ["rules", "me"].contains(&entry.command.as_str());
                let answer =
                    table.since(mark, chat) + &if personal { table.since(mark, person.id) } else { String::new() };
                assert_ne!(answer, "", "/{}", entry.command);
                ["Такой команды нет", "не справился"].iter().for_each(|words| assert_omits(&answer, words));
            }
        }
    }
    assert_says(&stranger.send("/nonsense").await, "Такой команды нет");
    assert_says(&stranger.send_in(empty, "/give").await, "в личном чате");
    assert_clean(&table.telegram).await;
}
