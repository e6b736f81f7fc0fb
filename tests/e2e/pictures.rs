//! Pictures in posts, the approval of portraits, and the cast's faces.

use std::io::Cursor;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use image::{ImageFormat, RgbImage};

use crate::{
    kit::{
        Party, Table, assert_clean, assert_omits, assert_says,
        telegram::{Author, ChatId, Draft, Enclosure, Entity, Media, Message, Mishap, Style, Trouble},
    },
    posts::{book, writing},
};

/// Red on the left, blue on the right.
pub fn photo(width: u32, height: u32, caption: &str) -> Draft {
    let (mut bytes, colour) = (Cursor::new(Vec::new()), |x| if x < width / 2 { [200, 0, 0] } else { [0, 0, 200] });
    RgbImage::from_fn(width, height, |x, _| colour(x).into()).write_to(&mut bytes, ImageFormat::Jpeg).unwrap();
    Draft { text: caption.to_owned(), ..Enclosure::Photo(bytes.into_inner().into()).into() }
}

fn broken(caption: &str) -> Draft {
    Draft { text: caption.to_owned(), ..Enclosure::Document { name: "map.png".into(), bytes: "no".into() }.into() }
}

/// The bot's photos that stand in the chat.
pub fn photos(table: &Table, chat: ChatId) -> Vec<Message> {
    let is_photo = |it: &&Message| it.author == Author::Bot && matches!(it.media, Some(Media::Photo { .. }));
    table.telegram.read(|world| world.messages(chat).filter(is_photo).cloned().collect())
}

fn pixels(table: &Table, message: &Message) -> RgbImage {
    let file = message.media.as_ref().unwrap().file();
    table.telegram.read(|world| image::load_from_memory(&world.file(file).unwrap().1).unwrap().into_rgb8())
}

async fn stored(table: &Table, name: &str) -> usize {
    table.backup().await.matches(&format!("\"{name}:")).count()
}

#[tokio::test]
async fn a_released_button_that_opens_a_whole_post_brings_its_pictures_too() {
    let (game, boris) = writing().await;
    let (table, anna) = (&boris.table, &game.players[0]);
    boris.say(photo(120, 40, "Карта")).await;
    boris.say("Мы шли вдоль реки.").await;
    boris.tap("Опубликовать").await;

    // No message is drawn with it any more: the campaign, its era, and `Look(Post(Seat(1), Post(Before)))`.
    let id = &game.link.split_once("?start=j").unwrap().1[..8];
    let data = BASE64_URL_SAFE_NO_PAD.encode([&[1, 8], id.as_bytes(), &[0, 7, 6, 1, 0, 0]].concat());
    let (mark, before) = (table.mark(), photos(table, anna.id).len());
    anna.press(anna.id, anna.last().id, &format!("a{data}")).await;
    assert_says(&table.since(mark, anna.id), "Мы шли вдоль реки.");
    assert_eq!(photos(table, anna.id).len(), before + 1);
}

#[tokio::test]
async fn a_picture_follows_its_post_whole_and_in_colour_and_stands_in_the_book() {
    let (game, boris) = writing().await;
    let (table, italic) = (&boris.table, Entity { style: Style::Italic, offset: 0, length: 5 });
    let map = (*boris).say(Draft { entities: vec![italic], ..photo(120, 40, "Карта <брода>") }).unwrap();
    boris.say("Мы шли вдоль реки.").await;
    assert!(photos(table, game.common).is_empty() && !book(&game.players[0]).await.contains("<img"));
    boris.tap("Опубликовать").await;

    let shown = photos(table, game.common).pop().unwrap();
    assert_eq!(shown.text, "Борис Ким\nКарта <брода>");
    assert!(shown.entities.iter().any(|it| it.style == Style::Italic));
    assert!(boris.sees_in(game.common, "вдоль реки").await.id < shown.id);
    let picture = pixels(table, &shown);
    assert!(picture.dimensions() == (120, 40) && picture[(5, 5)][0] > 150 && picture[(115, 5)][2] > 150);
    let page = book(&game.players[0]).await;
    assert!(page.matches("<img").count() == 1 && page.contains("<i>Карта</i> &lt;брода&gt;"));

    boris.edit(boris.id, map, "Карта моста").unwrap();
    table.settle().await;
    assert_eq!(photos(table, game.common)[0].text, "Борис Ким\nКарта моста");
    assert_eq!(stored(table, "picture").await, 1);
    boris.menu("/forget", &["Подтверждаю"]).await;
    assert_eq!((stored(table, "picture").await, photos(table, game.common).len()), (0, 0));
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn an_album_gives_three_pictures_and_one_refusal_and_loses_no_caption() {
    let (game, boris) = writing().await;
    let table = &boris.table;
    boris.say_album(boris.id, ["", "Вторая", "", "", "", "Шестая"].map(|it| photo(30, 30, it)).into()).unwrap();
    table.settle().await;
    assert_eq!((boris.times_read("не больше 3"), stored(table, "picture").await), (1, 3));
    boris.tap("Опубликовать").await;
    let captions: Vec<_> = photos(table, game.common).into_iter().map(|it| it.text).collect();
    assert_eq!(captions, ["Борис Ким", "Борис Ким\nВторая", "Борис Ким"]);
    assert_says(&table.transcript(game.common), "Шестая");
}

#[tokio::test]
async fn a_picture_taken_back_is_deleted_and_one_that_fails_leaves_its_caption() {
    let (game, boris) = writing().await;
    let table = &boris.table;
    boris.say(photo(30, 30, "Лишняя")).await;
    assert_eq!(stored(table, "picture").await, 1);
    boris.tap("Убрать последнее").await;
    assert_eq!(stored(table, "picture").await, 0);
    assert_says(&boris.send(broken("Здесь был брод.")).await, "подпись к ней осталась.\nЭтот файл не открывается");
    boris.tap("Опубликовать").await;
    assert_says(&table.transcript(game.common), "Борис Ким\nЗдесь был брод.");
    assert!(photos(table, game.common).is_empty());
}

#[tokio::test]
async fn pictures_still_on_their_way_follow_the_published_post() {
    let (game, boris) = writing().await;
    let table = &boris.table;
    boris.say("Смотрите.").await;
    let prompt = boris.prompt();
    let publish = prompt.buttons().find(|it| it.label.contains("Опубликовать")).unwrap().data().unwrap();
    table.telegram.disturb(Trouble::new(Mishap::BadGateway).on("getFile").times(1));
    for draft in [photo(30, 30, "Мост"), broken("Брод")] {
        (*boris).say(draft).unwrap();
    }
    boris.press(boris.id, prompt.id, publish).await;
    assert_eq!(photos(table, game.common)[0].text, "Борис Ким\nМост");
    assert_eq!(table.transcript(game.common).matches("Брод").count(), 1);
    assert_says(&book(&boris).await, "Брод");
}

#[tokio::test]
async fn a_stray_photo_is_only_offered_and_can_be_fitted_whole() {
    let party = Party::begun(1, 2).await;
    let [anna, _] = party.seats();
    anna.say(photo(160, 40, "")).await;
    party.gathering.close_step().await;
    assert_eq!(stored(&party, "portrait").await, 0);
    assert_says(&anna.tap_through(&["Оставить"]).await, "Портрет готов");
    let first = anna.last().media;

    anna.say(photo(40, 160, "")).await;
    let earlier = anna.last();
    anna.say(photo(120, 40, "")).await;
    assert_ne!(anna.tap_on(&earlier, "Оставить").await.text, "");
    anna.tap("Не надо").await;
    assert_eq!(stored(&party, "print").await, 0);
    anna.menu("/me", &["Личное дело"]).await;
    assert_eq!(anna.last().media, first);

    anna.say(photo(120, 40, "")).await;
    anna.tap("целиком").await;
    let whole = pixels(&party, &photos(&party, anna.id).pop().unwrap());
    assert!(whole[(240, 50)][0] > 200 && whole[(400, 300)][0] < 100);
    anna.tap("Оставить").await;
    assert_ne!(anna.last().media, first);

    anna.say(photo(30, 30, "")).await;
    anna.menu("/forget", &["Подтверждаю"]).await;
    assert_eq!(stored(&party, "print").await + stored(&party, "portrait").await, 0);
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn a_declined_portrait_is_asked_for_again() {
    let party = Party::begun(1, 2).await;
    let anna = party.host();
    anna.tap_through(&["За женщину", "Взять имя"]).await;
    assert_omits(&anna.send(photo(40, 50, "")).await, "целиком");
    anna.tap("Не надо").await;
    assert_says(&anna.last().text, "Пришли фото");
}

#[tokio::test]
async fn the_table_sees_the_faces_of_each_side_that_has_a_portrait() {
    let (in_groups, in_private) = (Party::begun_in_groups(1, 4).await, Party::begun(1, 4).await);
    for party in [&in_groups, &in_private] {
        party.host().say(photo(40, 50, "")).await;
        party.host().tap("Оставить").await;
        party.gathering.close_step().await;
    }
    let shown = photos(&in_groups, in_groups.gathering.common);
    assert!(shown.len() == 1 && shown[0].text.ends_with("действующие лица."));
    assert_eq!(in_groups.seats::<4>()[1].times_read("действующие лица"), 0);
    for player in in_private.seats::<4>() {
        assert!(player.prompt().id < player.sees("действующие лица").await.id);
    }
    in_groups.host().menu("/forget", &["Подтверждаю"]).await;
    assert!(photos(&in_groups, in_groups.gathering.common).is_empty());
}

#[tokio::test]
async fn a_photo_for_ones_sheet_stays_out_of_the_open_post() {
    let (_game, boris) = writing().await;
    boris.menu("/me", &["Править анкету", "Портрет"]).await;
    assert_says(&boris.send(photo(30, 30, "")).await, "Таким выйдет портрет");
    boris.tap("Оставить").await;
    assert_eq!((stored(&boris.table, "portrait").await, stored(&boris.table, "picture").await), (1, 0));
    boris.say(photo(30, 30, "")).await;
    assert_eq!(stored(&boris.table, "picture").await, 1);
}
