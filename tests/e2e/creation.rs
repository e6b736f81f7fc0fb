//! The dialogue that makes a character, and its portrait.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};

use crate::kit::{
    Gathering, Player, Table, assert_clean, assert_omits, assert_says,
    telegram::{Enclosure, Mishap, Trouble},
};

pub fn picture(format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::from_fn(60, 80, |x, y| [x as u8 * 4, y as u8 * 3, 90].into()).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn file(name: &str, bytes: Vec<u8>) -> Enclosure {
    Enclosure::Document { name: name.to_owned(), bytes: bytes.into() }
}

/// Anna has named her character, and is asked for a photo.
async fn sitting() -> (Gathering, Player) {
    let game = Gathering::in_private(&Table::rigged(1).await, 2).await;
    let anna = game.players[0].clone();
    game.begin().await;
    anna.tap("За женщину").await;
    anna.say("Анна Ким").await;
    (game, anna)
}

#[tokio::test]
async fn back_returns_to_each_answer_and_a_new_one_replaces_it() {
    let (game, anna) = sitting().await;
    anna.tap("Пропустить").await;
    anna.say("Учила детей.").await;
    anna.say("Упрямая.").await;
    assert_says(&anna.tap_through(&["Назад"]).await, "Сейчас: Упрямая.");
    assert_says(&anna.tap_through(&["Назад"]).await, "Сейчас: Учила детей.");
    anna.say("Лечила детей.").await;
    let review = anna.tap_through(&["Оставить как есть"]).await;
    assert_says(&review, "История. Лечила детей.\nХарактер. Упрямая.");
    assert_omits(&game.players[1].transcript(), "детей");

    assert_says(&anna.tap_through(&["Готово"]).await, "(picture)");
    game.close_step().await;
    assert_says(&game.players[1].transcript(), "Лечила детей.");
}

#[tokio::test]
async fn cancel_starts_the_questions_again_with_the_same_stats() {
    let (_game, anna) = sitting().await;
    let stats = |player: &Player| player.last().text.lines().rfind(|line| line.contains("Рассудок")).map(str::to_owned);
    let rolled = stats(&anna).unwrap();
    assert_says(&anna.send("/cancel").await, "За кого ты играешь");
    assert_eq!(stats(&anna), Some(rolled));
    assert_says(&anna.tap_through(&["За женщину"]).await, "Взять имя: Анна Ким");
    assert_omits(&anna.tap_through(&["Другое имя"]).await, "Анна Ким");
}

#[tokio::test]
async fn a_photo_or_a_picture_file_becomes_the_portrait() {
    let (_game, anna) = sitting().await;
    anna.say(Enclosure::Photo(picture(ImageFormat::Jpeg).into())).await;
    assert_says(&anna.tap_through(&["Оставить"]).await, "(picture) Портрет готов");
    assert_says(&anna.last().text, "Напиши историю");
    assert_says(&anna.tap_through(&["Назад"]).await, "Портрет уже есть");
    assert_says(&anna.send(file("me.webp", picture(ImageFormat::WebP))).await, "Таким выйдет портрет");
    assert_clean(&anna.table.telegram).await;
}

#[tokio::test]
async fn a_file_that_makes_no_portrait_gets_its_reason_and_the_same_question() {
    let (_game, anna) = sitting().await;
    let mut giant = picture(ImageFormat::Jpeg);
    let frame = giant.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    giant[frame + 5..frame + 9].copy_from_slice(&[0x27, 0x10, 0x27, 0x10]);
    for (file, reason) in [
        (file("me.png", b"not a picture".to_vec()), "не открывается как картинка"),
        (file("cut.png", picture(ImageFormat::Png)[..60].to_vec()), "не открывается как картинка"),
        (file("heavy.jpg", vec![0; 21 << 20]), "тяжелее 20 МБ"),
        (file("giant.jpg", giant), "Отправь его как фото"),
        (Enclosure::Sticker, "нужно фото"),
    ] {
        assert_says(&anna.send(file).await, reason);
        assert_says(&anna.last().text, "Пришли фото");
    }
    assert_says(&anna.tap_through(&["Пропустить"]).await, "Напиши историю");
}

#[tokio::test]
async fn a_file_that_telegram_does_not_give_is_asked_for_again() {
    let (_game, anna) = sitting().await;
    let (table, mark) = (&anna.table, anna.table.mark());
    let [from, chat] = [("first_name", "Анна"), ("type", "private")]
        .map(|(key, value)| serde_json::json!({ "id": anna.id, "is_bot": false, key: value }));
    let document = serde_json::json!({ "file_id": "expired", "file_unique_id": "expired" });
    let message = serde_json::json!({ "message_id": 99, "date": 1, "from": from, "chat": chat, "document": document });
    table.telegram.inject_update("message", &message);
    table.settle().await;
    assert_says(&table.since(mark, anna.id), "Пришли его ещё раз");
    assert!(anna.faces("Пришли фото"));
}

#[tokio::test]
async fn a_photo_survives_a_hiccup_of_telegram() {
    let (_game, anna) = sitting().await;
    anna.table.telegram.disturb(Trouble::new(Mishap::BadGateway).on("getFile").times(1));
    assert_says(&anna.send(file("me.png", picture(ImageFormat::Png))).await, "Таким выйдет портрет");
}

#[tokio::test]
async fn the_review_shows_the_cases_and_a_correction_lasts_as_long_as_the_name() {
    let (_game, anna) = sitting().await;
    let made = "нет Анны Ким, пишу Анне Ким, вижу Анну Ким, с Анной Ким, об Анне Ким.";
    assert_says(&anna.tap_through(&["Пропустить"; 3]).await, made);
    assert_says(&anna.tap_through(&["Исправить падежи", "Имя не склоняется"]).await, "во всех падежах одинаково");
    assert_says(&anna.tap_through(&["Исправить падежи", "Склонять по правилам"]).await, made);

    anna.tap("Исправить падежи").await;
    assert_says(&anna.send("Ани Ким, Ане Ким").await, "Нужно пять форм");
    let review = anna.send("Ани <Ким>, Ане Ким, Аню Ким, с Аней Ким, об Ане Ким").await;
    assert_says(&review, "нет Ани <Ким>, пишу Ане Ким, вижу Аню Ким, с Аней Ким, об Ане Ким.");

    anna.send("/cancel").await;
    assert_says(
        &anna.tap_through(&["За женщину", "Взять имя", "Пропустить", "Пропустить", "Пропустить"]).await,
        "Ане Ким",
    );
    anna.send("/cancel").await;
    anna.tap("За женщину").await;
    anna.say("Злата Орлова").await;
    assert_says(&anna.tap_through(&["Пропустить"; 3]).await, "вижу Злату Орлову, со Златой Орловой");
}
