//! The local Bot API against teloxide's own client, which must read every answer and recognise every refusal.

use std::{
    io::Cursor,
    sync::atomic::{AtomicUsize, Ordering},
    time::Instant,
};

use axum::http::{HeaderMap, StatusCode};
use teloxide::{
    ApiError, RequestError,
    net::Download,
    prelude::*,
    types::{
        self, AllowedUpdate, BotCommand, InlineKeyboardButton, InlineKeyboardMarkup, InputFile, MessageId, ParseMode,
        ThreadId, UpdateKind,
    },
};

use super::{
    Arc, BOT_USERNAME, Draft, Duration, Enclosure, Ipv4Addr, Link, Mishap, Person, Rights, Standing, Style,
    TcpListener, Telegram, Trouble, flood::Flood, markup,
};

struct Scene {
    telegram: Telegram,
    bot: Bot,
    anna: Person,
    chat: ChatId,
}

/// Anna has started the bot, and the bot has confirmed that.
async fn scene() -> Scene {
    let telegram = Telegram::start().await.unwrap();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let bot = Bot::with_client(telegram.token(), client).set_api_url(telegram.url().parse().unwrap());
    let anna = telegram.sign_up("Анна");
    anna.say("/start").unwrap();
    let scene = Scene { telegram, bot, chat: ChatId(anna.id), anna };
    scene.updates().await;
    scene
}

impl Scene {
    async fn updates(&self) -> Vec<UpdateKind> {
        let updates = self.bot.get_updates().await.unwrap();
        if let Some(last) = updates.last() {
            self.bot.get_updates().offset(last.id.as_offset()).await.unwrap();
        }
        updates.into_iter().map(|update| update.kind).collect()
    }

    async fn messages(&self) -> Vec<Message> {
        let message = |kind| match kind {
            UpdateKind::Message(message) => Some(message),
            UpdateKind::MyChatMember(_) => None,
            other => panic!("unexpected {other:?}"),
        };
        self.updates().await.into_iter().filter_map(message).collect()
    }

    async fn group(&self, standing: Standing) -> i64 {
        let group = self.anna.found_group("Стол");
        self.anna.set_bot(group, standing).unwrap();
        assert!(self.messages().await[0].new_chat_members().is_some());
        group
    }
}

#[track_caller]
fn refusal<T: std::fmt::Debug>(result: Result<T, RequestError>) -> ApiError {
    match result {
        Err(RequestError::Api(error)) => error,
        other => panic!("expected a refusal, got {other:?}"),
    }
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T, RequestError>, words: &str) {
    let error = refusal(result).to_string();
    assert!(error.contains(words), "{error}");
}

fn buttons(rows: usize, each: usize, data: &str) -> InlineKeyboardMarkup {
    InlineKeyboardMarkup::new(vec![vec![InlineKeyboardButton::callback("Да", data); each]; rows])
}

fn picture(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image::GrayImage::new(width, height).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn markup_becomes_entities_counted_in_utf16() {
    let super::entity::Marked { text, entities } =
        markup::parse(" 🎲 <b>a &lt;&#33; <a href='https://t.me/x?a&amp;b'>б</a></b> & > ").unwrap();
    assert_eq!(text, "🎲 a <! б & >");
    let spans: Vec<_> = entities.into_iter().map(|entity| (entity.style, entity.offset, entity.length)).collect();
    assert_eq!(spans, [(Style::Bold, 3, 6), (Style::TextLink { url: "https://t.me/x?a&b".into() }, 8, 1)]);
}

#[test]
fn broken_markup_is_named() {
    for (html, why) in [
        ("1 < 2", "Unsupported start tag \"\" at byte offset 2"),
        ("<br>", "Unsupported start tag \"br\" at byte offset 0"),
        ("a<b", "Unclosed start tag at byte offset 1"),
        ("<b>a", "Can't find end tag corresponding to start tag \"b\""),
        ("a</b>", "Unexpected end tag at byte offset 1"),
        ("<b>a</i>", "Unmatched end tag at byte offset 4, expected \"</b>\", found \"</i>\""),
    ] {
        assert_eq!(markup::parse(html).unwrap_err(), why);
    }
}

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

#[test]
fn a_deep_link_carries_at_most_64_plain_characters() {
    let link = |payload: &str| Link::parse(&format!("https://t.me/{BOT_USERNAME}?start={payload}"));
    assert!(link(&"a".repeat(64)).is_some());
    assert_eq!((link(&"a".repeat(65)), link("a.b")), (None, None));
}

#[tokio::test]
async fn texts_keyboards_and_edits_are_held_to_their_limits() {
    let Scene { bot, chat, anna, telegram } = scene().await;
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
    let [UpdateKind::MyChatMember(change)] = &scene.updates().await[..] else { panic!("no my_chat_member") };
    assert!(change.new_chat_member.is_banned());
}

#[tokio::test]
async fn a_tap_is_answered_once_and_kept_for_150_seconds() {
    let scene = scene().await;
    let Scene { telegram, bot, anna, chat } = &scene;
    let prompt = bot.send_message(*chat, "?").reply_markup(buttons(1, 1, "yes")).await.unwrap();
    let tap = anna.tap(anna.id, prompt.id.0, "yes").unwrap();
    let [UpdateKind::CallbackQuery(query)] = &scene.updates().await[..] else { panic!("no tap") };
    assert_eq!(query.regular_message(), Some(&prompt));
    let answer = |text: &str| bot.answer_callback_query(query.id.clone()).text(text);
    assert_refused(answer(&"я".repeat(201)).await, "MESSAGE_TOO_LONG");
    answer("Принято").await.unwrap();
    assert_eq!(anna.answer(tap).await.text, "Принято");
    assert_refused(answer("Ещё").await, "query is too old");

    anna.tap(anna.id, prompt.id.0, "yes").unwrap();
    anna.say(Draft { reply_to: Some(prompt.id.0), ..Draft::from("Да") }).unwrap();
    telegram.pass_time(Duration::from_secs(151));
    let [reply] = &scene.messages().await[..] else { panic!("only the message should be left") };
    assert_eq!(reply.reply_to_message().unwrap().reply_markup(), prompt.reply_markup());
    assert_eq!(telegram.read(|world| world.unanswered_taps().count()), 1);
}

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
    let [photo, heavy, sticker, voice] = &scene.messages().await[..] else { panic!("four messages") };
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
    assert_eq!(scene.messages().await.iter().map(words).collect::<Vec<_>>(), [682, 318]);
    scene.anna.edit(scene.anna.id, last, "иначе").unwrap();
    assert!(matches!(&scene.updates().await[..], [UpdateKind::EditedMessage(_)]));
}

#[tokio::test]
async fn privacy_mode_hides_chatter_from_all_but_an_admin() {
    let scene = scene().await;
    let group = scene.group(Standing::Member).await;
    let addressed = format!("/new@{BOT_USERNAME}");
    let heard = async || {
        for text in ["привет", "/new", "/new@other_bot", &addressed] {
            scene.anna.say_in(group, text).unwrap();
        }
        scene.messages().await.len()
    };
    assert_eq!(heard().await, 1);
    scene.anna.set_bot(group, Standing::Admin(Rights::default())).unwrap();
    assert_eq!(heard().await, 4);

    scene.anna.say_in(group, Draft { anonymous: true, ..Draft::from("/new") }).unwrap();
    let [message] = &scene.messages().await[..] else { panic!("one message") };
    assert!(message.from.as_ref().unwrap().is_anonymous() && message.sender_chat.is_some());
}

#[tokio::test]
async fn pinning_and_inviting_need_the_rights_that_a_link_can_ask_for() {
    let scene = scene().await;
    let Scene { telegram, bot, anna, .. } = &scene;
    let group = ChatId(scene.group(Standing::Member).await);
    let board = bot.send_message(group, "Доска").await.unwrap();
    assert_eq!(refusal(bot.pin_chat_message(group, board.id).await), ApiError::NotEnoughRightsToManagePins);
    assert_refused(bot.create_chat_invite_link(group).await, "not enough rights");

    let link = format!("https://t.me/{BOT_USERNAME}?startgroup=x&admin=invite_users+pin_messages");
    anna.follow_into(&link, group.0).unwrap();
    assert_eq!(scene.messages().await[0].text(), Some(format!("/start@{BOT_USERNAME} x").as_str()));
    bot.pin_chat_message(group, board.id).await.unwrap();
    let invite = bot.create_chat_invite_link(group).await.unwrap().invite_link;
    let boris = telegram.sign_up("Борис");
    assert_eq!(boris.follow(&invite), Ok(group.0));
    boris.leave(group.0).unwrap();
    let [pin, joined, left] = &scene.messages().await[..] else { panic!("three service messages") };
    assert!(pin.pinned_message().is_some() && joined.new_chat_members().is_some() && left.left_chat_member().is_some());

    anna.set_bot(group.0, Standing::Kicked).unwrap();
    assert_refused(bot.send_message(group, "!").await, "bot was kicked from the group chat");
}

#[tokio::test]
async fn a_group_moves_and_grows_topics() {
    let scene = scene().await;
    let Scene { bot, anna, .. } = &scene;
    let old = scene.group(Standing::Admin(Rights::ALL)).await;
    let new = anna.upgrade(old).unwrap();
    assert_eq!(scene.messages().await[0].migrate_to_chat_id(), Some(&ChatId(new)));
    assert!(matches!(bot.send_message(ChatId(old), "!").await, Err(RequestError::MigrateToChatId(id)) if id.0 == new));

    let topic = anna.open_topic(new, "Игра").unwrap();
    anna.say_in(new, Draft { topic: Some(topic), ..Draft::from("в теме") }).unwrap();
    anna.say_in(new, Draft { reply_to: Some(1), ..Draft::from("в ветке") }).unwrap();
    let [_, in_topic, in_thread] = &scene.messages().await[..] else { panic!("three messages") };
    assert!(in_topic.is_topic_message && !in_thread.is_topic_message && in_thread.thread_id.is_some());
    let to = |thread| bot.send_message(ChatId(new), "!").message_thread_id(ThreadId(MessageId(thread)));
    to(topic).await.unwrap();
    assert_refused(to(1).await, "message thread not found");
    anna.delete_topic(new, topic).unwrap();
    assert_refused(to(topic).await, "message thread not found");
}

#[tokio::test]
async fn a_poll_waits_repeats_the_unconfirmed_and_yields_to_a_newer_one() {
    let scene = scene().await;
    let Scene { telegram, bot, anna, .. } = &scene;
    let polls = telegram.read(|world| world.polls());
    let older = tokio::spawn(bot.get_updates().timeout(50).send());
    telegram.until(|world| (world.polls() > polls).then_some(())).await;
    let newer = tokio::spawn(bot.get_updates().timeout(50).allowed_updates([AllowedUpdate::Message]).send());
    assert_eq!(refusal(older.await.unwrap()), ApiError::TerminatedByOtherGetUpdates);
    anna.tap(anna.id, 1, "unwanted").unwrap();
    anna.say("раз").unwrap();
    let updates = newer.await.unwrap().unwrap();
    assert_eq!((updates.len(), &updates), (1, &bot.get_updates().await.unwrap()));

    telegram.restart_update_ids(7);
    telegram.inject_update("telepathy", &serde_json::json!({}));
    for _ in 0..2 {
        let after = bot.get_updates().offset(updates[0].id.as_offset()).await.unwrap();
        assert!(matches!(&after[..], [Update { id: types::UpdateId(7), kind: UpdateKind::Error(_) }]));
    }
}

#[tokio::test]
async fn a_webhook_gets_its_secret_and_is_retried() {
    let Scene { telegram, bot, anna, .. } = scene().await;
    let attempts = Arc::new(AtomicUsize::new(0));
    let counter = attempts.clone();
    let receive = async move |headers: HeaderMap| {
        let signed = headers["X-Telegram-Bot-Api-Secret-Token"] == "s3cret";
        if signed && counter.fetch_add(1, Ordering::SeqCst) >= 2 { StatusCode::OK } else { StatusCode::BAD_GATEWAY }
    };
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    let url = format!("http://{}/hook", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, axum::Router::new().fallback(receive)).into_future());

    bot.set_webhook(url.parse().unwrap()).secret_token("s3cret").await.unwrap();
    assert_refused(bot.get_updates().await, "webhook is active");
    anna.say("раз").unwrap();
    telegram.until(|world| (world.unconfirmed() == 0).then_some(())).await;
    assert_eq!(attempts.load(Ordering::SeqCst), 3);
    assert!(bot.get_webhook_info().await.unwrap().last_error_message.unwrap().contains("502"));
    bot.delete_webhook().await.unwrap();
    assert_eq!(bot.get_updates().await.unwrap(), []);
}

#[tokio::test]
async fn troubles_spoil_only_the_calls_they_name() {
    let Scene { telegram, bot, chat, .. } = scene().await;
    let send = || bot.send_message(chat, "!").send();
    telegram.disturb(Trouble::new(Mishap::TooManyRequests(3)).on("sendMessage").times(1));
    telegram.disturb(Trouble::new(Mishap::LostAnswer).in_chat(chat.0).times(1));
    bot.get_me().await.unwrap();
    assert!(matches!(send().await, Err(RequestError::RetryAfter(wait)) if wait.seconds() == 3));
    assert!(matches!(send().await, Err(RequestError::InvalidJson { .. })));
    assert_eq!(telegram.read(|world| (world.count("sendMessage"), world.refused().len())), (1, 0));

    telegram.disturb(Trouble::new(Mishap::Silence));
    assert!(tokio::time::timeout(Duration::from_millis(100), send()).await.is_err());
    telegram.calm();
    send().await.unwrap();
}
