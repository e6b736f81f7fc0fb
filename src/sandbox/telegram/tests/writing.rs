//! What people send, and files.

use teloxide::net::Download;

use super::*;

#[tokio::test]
async fn files_go_both_ways() {
    let scene = scene().await;
    let Scene { bot, anna, chat, .. } = &scene;
    let photo = bot.send_photo(*chat, InputFile::memory(picture(40, 30))).caption("Дело").await.unwrap();
    let id = photo.photo().unwrap()[0].file.id.clone();
    bot.send_photo(*chat, InputFile::file_id(id)).await.unwrap();
    assert_refused(bot.edit_message_text(*chat, photo.id, "!").await, "no text in the message");
    assert_refused(bot.send_photo(*chat, InputFile::memory(picture(42, 2))).await, "PHOTO_INVALID_DIMENSIONS");
    let book = bot.send_document(*chat, InputFile::memory("<p>").file_name("Хроника.html")).await.unwrap();
    assert_eq!(book.document().unwrap().file_name.as_deref(), Some("Хроника.html"));

    let heavy = Enclosure::Document { name: "a.png".into(), bytes: vec![0; 20 * 1024 * 1024 + 1].into() };
    for enclosure in [Enclosure::Photo(picture(3, 4).into()), heavy, Enclosure::Sticker, Enclosure::Voice] {
        anna.say(enclosure).unwrap();
    }
    let [photo, heavy, sticker, voice] = &scene.messages()[..] else { panic!("four messages") };
    let file = bot.get_file(photo.photo().unwrap()[0].file.id.clone()).await.unwrap();
    let mut bytes = Vec::new();
    bot.download_file(&file.path, &mut bytes).await.unwrap();
    assert_eq!(bytes, picture(3, 4));
    assert_refused(bot.get_file(heavy.document().unwrap().file.id.clone()).await, "file is too big");
    assert!(sticker.sticker().is_some() && voice.voice().is_some());
}

#[tokio::test]
async fn a_long_text_arrives_in_parts_and_an_edit_as_an_edit() {
    let scene = scene().await;
    let last = scene.anna.say("слово ".repeat(1000).as_str()).unwrap();
    let words = |message: &Message| message.text().unwrap().split(' ').count();
    assert_eq!(scene.messages().iter().map(words).collect::<Vec<_>>(), [682, 318]);
    scene.anna.edit(scene.anna.id, last, "иначе").unwrap();
    assert!(matches!(&scene.updates()[..], [UpdateKind::EditedMessage(_)]));
}

#[tokio::test]
async fn a_mark_is_cut_with_the_text_that_it_covers() {
    let scene = scene().await;
    let entities = vec![Entity { style: Style::Bold, offset: 4087, length: 11 }];
    scene.anna.say(Draft { entities, ..format!(" {}", "слово ".repeat(1000)).as_str().into() }).unwrap();
    let span = |message: &Message| message.entities().map(|marks| (marks[0].offset, marks[0].length));
    assert_eq!(scene.messages().iter().map(span).collect::<Vec<_>>(), [Some((4086, 5)), Some((0, 5))]);
}

#[tokio::test]
async fn raw_fields_are_merged_over_a_message() {
    let scene = scene().await;
    let raw = json!({ "text": null, "rich_message": { "blocks": [] }, "from": { "language_code": "en" } });
    scene.anna.say(Draft { raw: Some(raw), .."Мама, я жива.".into() }).unwrap();
    let message = &scene.raw_updates()[0]["message"];
    assert_eq!((message.get("text"), &message["rich_message"]), (None, &json!({ "blocks": [] })));
    assert_eq!((&message["from"]["id"], &message["from"]["language_code"]), (&json!(scene.anna.id), &json!("en")));
}

#[tokio::test]
async fn an_album_shares_an_id_and_its_caption_can_be_edited_or_reacted_to() {
    let scene = scene().await;
    let anna = &scene.anna;
    let photo = Draft { text: "У реки".into(), ..Enclosure::Photo(picture(4, 3).into()).into() };
    let ids = anna.say_album(anna.id, vec![photo, Enclosure::Video.into()]).unwrap();
    let [photo, video] = &scene.messages()[..] else { panic!("two messages") };
    assert!(photo.media_group_id().is_some() && photo.media_group_id() == video.media_group_id());
    assert!(photo.caption() == Some("У реки") && video.video().is_some());

    let entities = vec![Entity { style: Style::Italic, offset: 2, length: 4 }];
    anna.edit_with(anna.id, ids[0], Draft { entities, .."У моря".into() }).unwrap();
    anna.react(anna.id, ids[0]).unwrap();
    let [UpdateKind::EditedMessage(edit), UpdateKind::EditedMessage(echo)] = &scene.updates()[..] else { panic!() };
    for message in [edit, echo] {
        assert_eq!((message.caption(), message.caption_entities().unwrap().len()), (Some("У моря"), 1));
        assert_eq!(message.photo(), photo.photo());
    }
}

#[tokio::test]
async fn a_self_hosted_server_gives_a_path_on_its_disk_and_no_download() {
    let scene = scene().await;
    let folder = tempfile::tempdir().unwrap();
    scene.telegram.serve_files_from(&folder);
    scene.anna.say(Enclosure::Sticker).unwrap();
    scene.anna.say(Enclosure::StillSticker("RIFF".into())).unwrap();
    let [moving, still] = &scene.messages()[..] else { panic!("two stickers") };
    assert!(moving.sticker().unwrap().is_animated() && still.sticker().unwrap().is_static());

    let file = scene.bot.get_file(still.sticker().unwrap().file.id.clone()).await.unwrap();
    assert!(std::path::Path::new(&file.path).starts_with(&folder));
    assert_eq!(std::fs::read(&file.path).unwrap(), b"RIFF");
    for path in [file.path.clone(), format!("files/{}", file.id)] {
        assert!(scene.bot.download_file(&path, &mut Vec::new()).await.is_err());
    }
}
