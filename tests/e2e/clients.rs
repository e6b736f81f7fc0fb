//! What real clients send: nothing of it vanishes.

use std::io::Cursor;

use serde_json::{Value, json};

use crate::kit::{
    Launch, Party, Player, Table, assert_clean, assert_omits, assert_says, eventually, free_port, http,
    telegram::{Draft, Enclosure, Media},
};

const POST: &str = "Напиши от лица персонажа";

fn picture(format: image::ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image::RgbImage::from_fn(90, 120, |x, y| [x as u8, y as u8, 90].into()).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn photo(caption: &str) -> Draft {
    Draft { text: caption.to_owned(), ..Enclosure::Photo(picture(image::ImageFormat::Jpeg).into()).into() }
}

fn shaped(text: &str, raw: Value) -> Draft {
    Draft { raw: Some(raw), ..text.into() }
}

fn dossiers(player: &Player) -> usize {
    player.table.changed(0, player.id).iter().filter(|it| matches!(it.media, Some(Media::Photo { .. }))).count()
}

#[tokio::test]
async fn a_post_is_kept_in_whatever_shape_it_comes() {
    let party = Party::lobby(1, 2).await;
    party.gathering.introduce().await;
    party.gathering.skip_until(POST).await;
    let [anna, boris] = party.seats();
    let date = json!({ "entities": [{ "type": "date_time", "offset": 0, "length": 6, "unix_time": 1_783_148_399 }] });
    let link = json!({ "entities": [{ "type": "text_link", "offset": 0, "length": 3, "url": "http://[нет" }] });
    let rich =
        json!({ "text": null, "rich_message": { "blocks": [{ "type": "paragraph", "text": "Мама, я жива." }] } });
    let slashed = ["/1941 год/ Лето.", "/new day/ It rained.", "/me вздыхает", "/help/ кричала она", "/лето"];
    let video = Draft { text: "Плёнка.".to_owned(), ..Enclosure::Video.into() };
    let drafts = [shaped("Завтра в пять", date), shaped("Вот адрес", link), shaped("…", rich), photo("У реки."), video];
    for draft in drafts.into_iter().chain(slashed.map(Draft::from)) {
        anna.say(draft).await;
    }
    assert_eq!(anna.times_read("вложение здесь не сохраняется"), 1);
    assert_says(&anna.send("/stauts").await, "Такой команды нет");
    anna.tap("Опубликовать").await;

    let read = boris.transcript().replace('\u{2060}', "");
    for words in ["Завтра в пять", "Вот адрес", "Мама, я жива.", "У реки.", "Плёнка."].into_iter().chain(slashed)
    {
        assert_says(&read, words);
    }
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn a_command_with_words_after_it_is_a_command_where_nothing_is_being_written() {
    let table = Table::rigged(1).await;
    let anna = table.player("Анна");
    assert_says(&anna.send("/new game").await, "Вступить");
    assert_says(&anna.send("/shrug it off").await, "Такой команды нет");
}

#[tokio::test]
async fn a_portraits_caption_is_kept_with_it() {
    let party = Party::begun(1, 3).await;
    let [anna, boris, vera] = party.seats();
    anna.tap_through(&["За женщину", "Взять имя", "Пропустить"]).await;
    anna.say(photo("Жила у реки.")).await;
    assert_says(&anna.send("/me").await, "Жила у реки.");

    boris.tap("За мужчину").await;
    boris.say(photo("Борис Ким")).await;
    assert_says(&boris.send("/me").await, "Борис Ким");

    vera.tap_through(&["За женщину", "Взять имя"]).await;
    vera.say(photo("Это она в юности.")).await;
    assert_eq!([anna, boris, vera].map(dossiers), [1; 3]);
    vera.tap("Оставить").await;
    assert_says(&vera.prompt().text, "Это она в юности.");
}

#[tokio::test]
async fn an_album_gets_one_answer_and_keeps_every_caption() {
    let party = Party::begun(1, 2).await;
    let [anna, boris] = party.seats();
    for player in [anna, boris] {
        player.tap_through(&["За женщину", "Взять имя"]).await;
    }
    anna.say_album(anna.id, vec![photo(""), photo(""), photo("")]).unwrap();
    boris.say_album(boris.id, vec![photo("Первая."), photo(""), photo("Третья.")]).unwrap();
    party.settle().await;
    assert_eq!([anna, boris].map(dossiers), [1; 2]);
    assert_says(&boris.send("/me").await, "Первая.\n\nТретья.");

    party.gathering.close_step().await;
    anna.say_album(anna.id, vec![photo(""), photo(""), photo("")]).unwrap();
    party.settle().await;
    assert_eq!(anna.times_read("Таким выйдет портрет"), 2);
}

#[tokio::test]
async fn a_still_sticker_makes_a_portrait() {
    let party = Party::begun(1, 2).await;
    let anna = party.host();
    anna.tap_through(&["За женщину", "Взять имя"]).await;
    assert_says(
        &anna.send(Enclosure::StillSticker(picture(image::ImageFormat::WebP).into())).await,
        "Таким выйдет портрет",
    );
}

#[tokio::test]
async fn an_edit_finds_its_post_in_any_game_and_a_reaction_gets_no_answer() {
    let party = Party::lobby(1, 2).await;
    party.gathering.introduce().await;
    party.gathering.skip_until(POST).await;
    let [anna, boris] = party.seats();
    let [text, caption] = [Draft::from("Было лето."), photo("Шёл дождь.")].map(|draft| (**anna).say(draft).unwrap());
    party.settle().await;
    let (prompt, name) = (
        anna.prompt(),
        party.telegram.read(|world| world.messages(anna.id).find(|it| it.text == "Анна Ким").unwrap().id),
    );
    anna.say("/new").await;

    let mark = party.mark();
    [text, caption, name].into_iter().for_each(|message| anna.react(anna.id, message).unwrap());
    party.settle().await;
    assert_eq!(party.since(mark, anna.id), "");
    anna.edit(anna.id, text, "Была зима.").unwrap();
    anna.edit(anna.id, caption, "Шёл снег.").unwrap();
    party.settle().await;
    anna.tap_on(&party.reread(&prompt), "Опубликовать").await;
    assert_says(&boris.transcript(), "Была зима.\n[ Ответить в игре ]\n\n(picture) Анна Ким\nШёл снег.");
}

#[tokio::test]
async fn what_cannot_be_read_gets_an_answer_a_log_line_and_a_count() {
    let (table, address) = (Table::empty().await, format!("127.0.0.1:{}", free_port()));
    let process = Launch::new(&table.telegram).with("CHASHA_LISTEN", &address).start().await;
    let anna = table.player("Анна");
    anna.say(shaped("…", json!({ "text": null, "pinned_message": {} }))).await;
    anna.say(shaped("…", json!({ "text": null, "hologram": { "words": "тайна" } }))).await;
    anna.sees("не смог прочесть").await;

    let metrics = async || http().get(format!("http://{address}/metrics")).send().await.ok()?.text().await.ok();
    assert_says(&eventually("the metrics", metrics).await, "chasha_updates_unreadable_total 1\n");
    assert_says(&process.output(), "hologram");
    assert_omits(&process.output(), "тайна");
}
