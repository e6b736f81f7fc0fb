//! Wrong taps, wrong answers, and markup.

use crate::kit::{
    Gathering, Player, Table, assert_clean, assert_omits, assert_says,
    telegram::{Enclosure, Message, Style},
};

/// Presses, and asserts that the only effect anywhere is a toast.
async fn assert_only_toasts(player: &Player, message: &Message, data: &str) {
    let (table, mark) = (&player.table, player.table.mark());
    assert_ne!(player.press(message.chat, message.id, data).await.text, "", "{data}");
    for chat in table.telegram.read(|world| world.chats().map(|chat| chat.id).collect::<Vec<_>>()) {
        assert_eq!(table.since(mark, chat), "", "{data}");
    }
}

fn data<'a>(message: &'a Message, label: &str) -> &'a str {
    message.buttons().find(|button| button.label.contains(label)).and_then(|button| button.data()).unwrap()
}

async fn life() -> Gathering {
    let game = Gathering::in_groups(&Table::rigged(1).await, 3).await;
    game.introduce().await;
    game
}

#[tokio::test]
async fn a_stale_tap_only_gets_a_toast() {
    let game = Gathering::in_groups(&Table::rigged(1).await, 2).await;
    let boris = &game.players[1];
    let lobby = boris.sees("набор игроков").await;
    game.introduce().await;
    let prompt = boris.open_prompt().unwrap();
    game.close_step().await;
    for message in [lobby, prompt] {
        for data in message.buttons().filter_map(|button| button.data()) {
            assert_only_toasts(boris, &message, data).await;
        }
    }
}

#[tokio::test]
async fn a_doubled_tap_counts_once() {
    let game = life().await;
    let anna = &game.players[0];
    anna.say("/give").await;
    anna.tap("Вера").await;
    let (amounts, mark) = (anna.last(), anna.table.mark());
    let taps = [(); 2].map(|()| (**anna).tap(anna.id, amounts.id, data(&amounts, "1")).unwrap());
    assert_ne!(anna.answer(taps[1]).await.text, "");
    anna.table.settle().await;
    assert_eq!(anna.table.since(mark, game.players[2].id).matches("Дар: 1").count(), 1);
}

#[tokio::test]
async fn someone_elses_button_only_gets_a_toast() {
    let game = life().await;
    let (anna, stranger) = (&game.players[0], game.players[0].table.player("Чужой"));
    stranger.say("/help").await;
    anna.say("/host").await;
    let (prompt, panel) = (anna.open_prompt().unwrap(), anna.last());
    for thief in [&game.players[1], &game.players[2], &stranger] {
        for data in prompt.buttons().chain(panel.buttons()).filter_map(|button| button.data()) {
            assert_only_toasts(thief, &thief.last(), data).await;
        }
    }
}

#[tokio::test]
async fn a_forged_tap_only_gets_a_toast() {
    let game = life().await;
    let boris = &game.players[1];
    let prompt = boris.open_prompt().unwrap();
    let real = data(&prompt, "Готово");
    let (other_version, other_game) = (format!("b{}", &real[1..]), format!("{}AAAA{}", &real[..4], &real[8..]));
    for forged in ["a", "готово", "<b>", &real[..real.len() - 2], &format!("{real}AA"), &other_version, &other_game]
    {
        assert_only_toasts(boris, &prompt, forged).await;
    }
    assert_clean(&boris.table.telegram).await;
}

#[tokio::test]
async fn a_forged_tap_cannot_rewrite_a_groups_message() {
    let game = life().await;
    let (boris, board) = (&game.players[1], game.players[1].sees_in(game.common, "Ждём").await);
    for (command, label) in [("/rules", "Бой"), ("/sheets", "Анна"), ("/status", "Готово")] {
        boris.say(command).await;
        assert_only_toasts(boris, &board, data(&boris.last(), label)).await;
    }
}

#[tokio::test]
async fn whatever_is_no_name_gets_a_hint_and_the_same_question() {
    let game = Gathering::in_private(&Table::rigged(1).await, 2).await;
    let (anna, boris) = (&game.players[0], &game.players[1]);
    game.begin().await;
    assert_says(&boris.send("Мужчина").await, "отвечают кнопками");
    for player in [anna, boris] {
        player.tap("За мужчину").await;
    }
    anna.say("Пётр Ким").await;
    for (answer, hint) in [
        (Enclosure::Sticker.into(), "нужен текст"),
        (Enclosure::Voice.into(), "нужен текст"),
        ("\u{3164}\u{200b}".into(), "хотя бы одна буква"),
        ("петр  КИМ".into(), "уже занято"),
        ("Пётр\u{200b} Ким!".into(), "уже занято"),
        (crate::kit::telegram::Draft::from("я".repeat(41).as_str()), "а можно 40"),
    ] {
        assert_says(&boris.send(answer).await, hint);
        assert_says(&boris.last().text, "Как его зовут?");
    }
    assert_says(&boris.send("Павел Ким").await, "Павел Ким. Пришли фото");
}

#[tokio::test]
async fn the_tail_of_a_story_that_the_client_has_split_is_not_taken_for_the_story() {
    let game = Gathering::in_private(&Table::rigged(1).await, 2).await;
    let boris = &game.players[1];
    game.begin().await;
    boris.tap_through(&["За мужчину", "Взять имя", "Пропустить"]).await;
    assert_says(&boris.send("Длинная жизнь. ".repeat(300).as_str()).await, "а можно 2000");
    assert!(boris.faces("Напиши историю"));
    assert_says(&boris.send("Короткая жизнь.").await, "характер");
}

#[tokio::test]
async fn whatever_is_no_bid_gets_a_hint_and_the_same_question() {
    let game = life().await;
    let player = game.skip_until("тайная ставка").await;
    for (answer, hint) in
        [("много", "целое число"), ("1.5", "целое число"), ("-1", "целое число"), ("500", "самое большее")]
    {
        assert_says(&player.send(answer).await, hint);
        assert_says(&player.last().text, "тайная ставка");
    }
    assert_says(&player.send(Enclosure::Voice).await, "целое число");
    assert_says(&player.send("1").await, "Твой выбор: ставка 1.");
}

#[tokio::test]
async fn markup_in_any_text_stays_text() {
    let table = Table::rigged(1).await;
    let marked = |word: &str| format!("<u>{word}</u>&lt;{{$x}}");
    let players = ["А", "Б", "В"].map(|name| table.player(&marked(name))).to_vec();
    let (host, boris) = (players[0].clone(), players[1].clone());
    let link = host.open_campaign(host.id).await;
    host.tap_through(&["Настройки", "Война и стороны"]).await;
    for (labels, word) in [
        (&["Своё название"][..], "Война"),
        (&["Переименовать"], "Сторона"),
        (&["Назад", "Завязка", "Завязка войны"], "Завязка"),
        (&["<u>Сторона"], "Описание"),
        (&["До войны"], "Вступление"),
    ] {
        host.tap_through(labels).await;
        host.say(marked(word).as_str()).await;
    }
    for player in &players {
        player.follow(&link).await;
    }
    let game = Gathering { players, link, common: host.id, teams: Vec::new() };
    game.begin().await;
    for (word, player) in ["Имя", "Враг", "Друг"].into_iter().zip(&game.players) {
        player.tap("За женщину").await;
        player.say(marked(word).as_str()).await;
    }
    host.tap("Пропустить").await;
    for word in ["История", "Характер"] {
        host.say(marked(word).as_str()).await;
    }
    host.say(format!("/say {}", marked("Слово")).as_str()).await;
    game.skip_until("Прочтут все").await;
    host.say(marked("Пост").as_str()).await;
    for command in ["/sheets", "/me", "/status", "/games", "/host", "/leave"] {
        boris.say(command).await;
    }
    game.skip_to_the_end().await;

    let read = game.players[2].transcript();
    assert_says(&read, "#эпилог");
    for word in "А Б Война Сторона Завязка Описание Вступление Имя Враг История Характер Слово Пост".split(' ')
    {
        assert_says(&read, &marked(word));
    }
    for message in game.players.iter().flat_map(|player| table.changed(0, player.id)) {
        assert!(message.entities.iter().all(|entity| entity.style != Style::Underline), "{}", message.text);
        ["&amp;", "&lt;u", "&gt;"].iter().for_each(|twice| assert_omits(&crate::kit::screen(&message), twice));
    }
    assert_clean(&table.telegram).await;
}
