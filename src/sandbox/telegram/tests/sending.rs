//! The bot's messages, keyboards and descriptions.

use super::*;
use crate::sandbox::telegram::flood::Flood;

#[test]
fn flood_limits_pass_a_burst_and_no_more() {
    let start = Instant::now();
    let passed = |sends: &mut dyn Iterator<Item = (i64, u64)>| {
        let mut flood = Flood::default();
        sends.filter(|&(chat, second)| flood.admit(chat, start + Duration::from_secs(second)).is_ok()).count()
    };
    assert_eq!(passed(&mut (0..10).map(|_| (1, 0))), 5);
    assert_eq!(passed(&mut (0..100).map(|second| (1, second))), 100);
    assert_eq!(passed(&mut (0..60).map(|second| (-1, second))), 20);
    assert_eq!(passed(&mut (1..=50).map(|chat| (chat, 0))), 30);
}

#[tokio::test]
async fn texts_keyboards_and_edits_are_held_to_their_limits() {
    let Scene { bot, chat, anna, telegram, .. } = scene().await;
    assert_eq!(bot.get_me().await.unwrap().username(), BOT_USERNAME);
    let html = |text: String| bot.send_message(chat, text).parse_mode(ParseMode::Html);
    html(format!("<b>{}</b>", "я".repeat(4096))).await.unwrap();
    assert_eq!(refusal(html("🎲".repeat(2049)).await), ApiError::MessageIsTooLong);
    assert_eq!(refusal(html("<b> </b>".into()).await), ApiError::MessageTextIsEmpty);
    assert!(matches!(refusal(html("a < b".into()).await), ApiError::CantParseEntities(_)));

    let with = |keyboard| bot.send_message(chat, "?").reply_markup(keyboard);
    assert_eq!(refusal(with(buttons(1, 1, &"я".repeat(33))).await), ApiError::ButtonDataInvalid);
    assert_refused(with(buttons(1, 9, "x")).await, "too long");
    assert_refused(with(buttons(101, 1, "x")).await, "too long");

    let sent = with(buttons(1, 8, "x")).await.unwrap();
    bot.edit_message_text(chat, sent.id, "?").await.unwrap();
    assert_eq!(refusal(bot.edit_message_text(chat, sent.id, "? ").await), ApiError::MessageNotModified);
    assert_eq!(refusal(bot.edit_message_text(chat, MessageId(1), "!").await), ApiError::MessageCantBeEdited);
    anna.delete(anna.id, sent.id.0).unwrap();
    assert_eq!(refusal(bot.edit_message_text(chat, sent.id, "!").await), ApiError::MessageToEditNotFound);
    assert_eq!(telegram.read(|world| (world.refused().len(), world.count("sendMessage"))), (9, 2));

    assert_refused(bot.set_my_commands([BotCommand::new("New", "Игра")]).await, "BOT_COMMAND_INVALID");
    bot.set_my_commands([BotCommand::new("new", "Игра")]).await.unwrap();
    assert_eq!(telegram.read(|world| world.menu(true, "ru").len()), 1);
}

#[tokio::test]
async fn the_bot_cannot_write_first_or_when_blocked() {
    let scene = scene().await;
    let stranger = ChatId(scene.telegram.sign_up("Борис").id);
    assert_refused(scene.bot.send_message(stranger, "!").await, "can't initiate conversation");
    scene.anna.set_blocked(true);
    assert_eq!(refusal(scene.bot.send_message(scene.chat, "!").await), ApiError::BotBlocked);
    let [UpdateKind::MyChatMember(change)] = &scene.updates()[..] else { panic!("no my_chat_member") };
    assert!(change.new_chat_member.is_banned());
}

#[tokio::test]
async fn a_tap_is_answered_once_and_kept_for_150_seconds() {
    let scene = scene().await;
    let Scene { telegram, bot, anna, chat, .. } = &scene;
    let prompt = bot.send_message(*chat, "?").reply_markup(buttons(1, 1, "yes")).await.unwrap();
    let tap = anna.tap(anna.id, prompt.id.0, "yes").unwrap();
    let [UpdateKind::CallbackQuery(query)] = &scene.updates()[..] else { panic!("no tap") };
    assert_eq!(query.regular_message(), Some(&prompt));
    let answer = |text: &str| bot.answer_callback_query(query.id.clone()).text(text);
    assert_refused(answer(&"я".repeat(201)).await, "MESSAGE_TOO_LONG");
    answer("Принято").await.unwrap();
    assert_eq!(anna.answer(tap).await.text, "Принято");
    assert_refused(answer("Ещё").await, "query is too old");

    anna.tap(anna.id, prompt.id.0, "yes").unwrap();
    anna.say(Draft { reply_to: Some(prompt.id.0), ..Draft::from("Да") }).unwrap();
    telegram.pass_time(Duration::from_secs(151));
    let [reply] = &scene.messages()[..] else { panic!("only the message should be left") };
    assert_eq!(reply.reply_to_message().unwrap().reply_markup(), prompt.reply_markup());
    assert_eq!(telegram.read(|world| world.unanswered_taps().count()), 1);
}

#[tokio::test]
async fn a_button_has_a_known_style_and_copies_at_most_256_characters() {
    let scene = scene().await;
    let send = |button: Value| {
        let markup = json!({ "inline_keyboard": [[button]] });
        scene.call("sendMessage", json!({ "chat_id": scene.anna.id, "text": "?", "reply_markup": markup }))
    };
    let copying = |length, style| json!({ "text": "Да", "copy_text": { "text": "я".repeat(length) }, "style": style });
    let sent = send(copying(256, "danger")).await.unwrap();
    assert_eq!(sent["reply_markup"]["inline_keyboard"][0][0], copying(256, "danger"));
    assert_fails(send(copying(257, "danger")).await, "BUTTON_COPY_TEXT_INVALID");
    assert_fails(send(copying(1, "red")).await, "invalid button style");
}

#[tokio::test]
async fn captions_and_buttons_are_edited_for_ever_and_deleted_for_two_days() {
    let Scene { telegram, bot, chat, .. } = scene().await;
    let photo = bot.send_photo(chat, InputFile::memory(picture(4, 3))).await.unwrap().id;
    let text = bot.send_message(chat, "?").await.unwrap().id;
    assert_refused(bot.edit_message_caption(chat, text).caption("!").await, "no caption in the message");
    bot.delete_message(chat, text).await.unwrap();
    assert_eq!(refusal(bot.delete_message(chat, text).await), ApiError::MessageToDeleteNotFound);

    telegram.pass_time(Duration::from_secs(48 * 60 * 60));
    assert_refused(bot.delete_message(chat, photo).await, "can't be deleted");
    bot.edit_message_caption(chat, photo).caption("Дело").await.unwrap();
    let edited = bot.edit_message_reply_markup(chat, photo).reply_markup(buttons(1, 1, "x")).await.unwrap();
    assert_eq!((edited.caption(), edited.reply_markup()), (Some("Дело"), Some(&buttons(1, 1, "x"))));
}

#[tokio::test]
async fn descriptions_are_kept_by_language_and_held_to_their_limits() {
    let Scene { telegram, bot, .. } = scene().await;
    bot.set_my_description().description("A game").await.unwrap();
    bot.set_my_description().description("я".repeat(512)).language_code("ru").await.unwrap();
    bot.set_my_short_description().short_description("Игра").language_code("ru").await.unwrap();
    assert_refused(bot.set_my_description().description("я".repeat(513)).await, "BOT_DESC_INVALID");
    assert_refused(bot.set_my_short_description().short_description("я".repeat(121)).await, "BOT_SHARETEXT_INVALID");
    assert_refused(bot.get_my_description().language_code("rus").await, "invalid language code");
    assert_eq!(bot.get_my_description().language_code("de").await.unwrap().description, "");
    assert_eq!(bot.get_my_short_description().language_code("ru").await.unwrap().short_description, "Игра");
    telegram.read(|world| assert_eq!((world.description("de"), world.short_description("de")), ("A game", "")));
}

#[tokio::test]
async fn a_reply_needs_its_original_unless_it_may_go_without() {
    let scene = scene().await;
    let reply =
        |to| scene.call("sendMessage", json!({ "chat_id": scene.anna.id, "text": "!", "reply_parameters": to }));
    assert_eq!(reply(json!({ "message_id": 1 })).await.unwrap()["reply_to_message"]["message_id"], 1);
    assert_fails(reply(json!({ "message_id": 99 })).await, "message to be replied not found");
    let alone = reply(json!({ "message_id": 99, "allow_sending_without_reply": true })).await.unwrap();
    assert!(alone["reply_to_message"].is_null());
}
