//! Groups, and the ways in which the bot gets into them.

use super::*;

#[test]
fn a_deep_link_carries_at_most_64_plain_characters() {
    let link = |payload: &str| Link::parse(&format!("https://t.me/{BOT_USERNAME}?start={payload}"));
    assert!(link(&"a".repeat(64)).is_some());
    assert_eq!((link(&"a".repeat(65)), link("a.b")), (None, None));
}

#[tokio::test]
async fn privacy_mode_hides_chatter_from_all_but_an_admin() {
    let scene = scene().await;
    let group = scene.group(Standing::Member);
    let addressed = format!("/new@{BOT_USERNAME}");
    let heard = || {
        for text in ["привет", "/new", "/new@other_bot", &addressed] {
            scene.anna.say_in(group, text).unwrap();
        }
        scene.messages().len()
    };
    assert_eq!(heard(), 1);
    scene.bot.send_message(ChatId(group), "!").await.unwrap();
    assert_eq!(heard(), 2, "a bare command reaches the last bot that wrote");
    scene.anna.use_other_bot(group).unwrap();
    assert_eq!(heard(), 1);
    scene.anna.set_bot(group, Standing::Admin(Rights::default())).unwrap();
    assert_eq!(heard(), 4);

    scene.anna.say_in(group, Draft { anonymous: true, ..Draft::from("/new") }).unwrap();
    let [message] = &scene.messages()[..] else { panic!("one message") };
    assert!(message.from.as_ref().unwrap().is_anonymous() && message.sender_chat.is_some());
}

#[tokio::test]
async fn pinning_and_inviting_need_the_rights_that_a_link_can_ask_for() {
    let scene = scene().await;
    let Scene { telegram, bot, anna, .. } = &scene;
    let group = ChatId(scene.group(Standing::Member));
    let board = bot.send_message(group, "Доска").await.unwrap();
    assert_eq!(refusal(bot.pin_chat_message(group, board.id).await), ApiError::NotEnoughRightsToManagePins);
    assert_refused(bot.create_chat_invite_link(group).await, "not enough rights");

    let link = format!("https://t.me/{BOT_USERNAME}?startgroup=x&admin=invite_users+pin_messages");
    anna.follow_into(&link, group.0).unwrap();
    assert_eq!(scene.messages()[0].text(), Some(format!("/start@{BOT_USERNAME} x").as_str()));
    bot.pin_chat_message(group, board.id).await.unwrap();
    let invite = bot.create_chat_invite_link(group).await.unwrap().invite_link;
    let boris = telegram.sign_up("Борис");
    assert_eq!(boris.follow(&invite), Ok(group.0));
    boris.leave(group.0).unwrap();
    let [pin, joined, left] = &scene.messages()[..] else { panic!("three service messages") };
    assert!(pin.pinned_message().is_some() && joined.new_chat_members().is_some() && left.left_chat_member().is_some());

    anna.set_bot(group.0, Standing::Kicked).unwrap();
    assert_refused(bot.send_message(group, "!").await, "bot was kicked from the group chat");
}

#[tokio::test]
async fn a_group_moves_and_grows_topics() {
    let scene = scene().await;
    let Scene { bot, anna, .. } = &scene;
    let old = scene.group(Standing::Admin(Rights::ALL));
    let new = anna.upgrade(old).unwrap();
    assert_eq!(scene.messages()[0].migrate_to_chat_id(), Some(&ChatId(new)));
    assert!(matches!(bot.send_message(ChatId(old), "!").await, Err(RequestError::MigrateToChatId(id)) if id.0 == new));

    let topic = anna.open_topic(new, "Игра").unwrap();
    anna.say_in(new, Draft { topic: Some(topic), ..Draft::from("в теме") }).unwrap();
    anna.say_in(new, Draft { reply_to: Some(1), ..Draft::from("в ветке") }).unwrap();
    let [_, in_topic, in_thread] = &scene.messages()[..] else { panic!("three messages") };
    assert!(in_topic.is_topic_message && !in_thread.is_topic_message && in_thread.thread_id.is_some());
    let to = |thread| bot.send_message(ChatId(new), "!").message_thread_id(ThreadId(MessageId(thread)));
    to(topic).await.unwrap();
    assert_refused(to(1).await, "message thread not found");
    anna.delete_topic(new, topic).unwrap();
    assert_refused(to(topic).await, "message thread not found");
}

/// Each waiting update in a word: the bot's new status, a text, or `service`.
fn heard(scene: &Scene) -> Vec<String> {
    let word = |update: &Value| {
        let status = update["my_chat_member"]["new_chat_member"]["status"].as_str();
        status.or(update["message"]["text"].as_str()).unwrap_or("service").to_owned()
    };
    scene.raw_updates().iter().map(word).collect()
}

#[tokio::test]
async fn android_sends_the_payload_before_the_rights_and_ios_never() {
    let scene = scene().await;
    let anna = &scene.anna;
    let link = format!("https://t.me/{BOT_USERNAME}?startgroup=x&admin=invite_users");
    anna.follow_into(&link, anna.found_group("Android")).unwrap();
    assert_eq!(heard(&scene), ["member", "service", &format!("/start@{BOT_USERNAME} x"), "administrator"]);
    anna.follow_into_on_ios(&link, anna.found_group("iOS")).unwrap();
    assert_eq!(heard(&scene), ["administrator", "service"]);
}

fn picker(user: &Value) -> Value {
    let bot = json!({ "can_invite_users": true, "can_pin_messages": false });
    let request = json!({ "request_id": 7, "user_administrator_rights": user, "bot_administrator_rights": bot });
    json!({ "keyboard": [[{ "text": "Группа", "request_chat": request }]] })
}

#[tokio::test]
async fn a_reply_keyboard_asks_for_a_group_in_private_only() {
    let scene = scene().await;
    let Scene { telegram, anna, .. } = &scene;
    let send =
        |chat, markup| scene.call("sendMessage", json!({ "chat_id": chat, "text": "?", "reply_markup": markup }));
    let edit = |id, markup| {
        scene.call(
            "editMessageText",
            json!({ "chat_id": anna.id, "message_id": id, "text": "!", "reply_markup": markup }),
        )
    };
    let sound = picker(&json!({ "can_invite_users": true }));
    assert_fails(send(scene.group(Standing::Member), sound.clone()).await, "in private chats only");
    assert_fails(send(anna.id, picker(&json!({ "can_pin_messages": true }))).await, "USER_RIGHTS_MISSING");
    send(anna.id, Value::Null).await.unwrap();
    assert_fails(edit(2, sound.clone()).await, "inline keyboard expected");
    send(anna.id, sound).await.unwrap();
    assert_fails(edit(3, Value::Null).await, "can't be edited");

    let foreign = telegram.sign_up("Борис").found_group("Чужая");
    anna.join(foreign).unwrap();
    assert_eq!(anna.share_chat(foreign), Err(Impossible::NoRights));
    let own = anna.found_group("Своя");
    anna.share_chat(own).unwrap();
    let [UpdateKind::MyChatMember(added), _, UpdateKind::Message(shared)] = &scene.updates()[..] else { panic!() };
    assert!(added.new_chat_member.is_administrator());
    assert_eq!(shared.shared_chat().map(|shared| (shared.request_id.0, shared.chat_id.0)), Some((7, own)));
    let rights = Rights { invite_users: true, pin_messages: false };
    assert_eq!(telegram.read(|world| world.group(own).unwrap().bot), Standing::Admin(rights));

    send(anna.id, json!({ "remove_keyboard": true })).await.unwrap();
    assert_eq!(anna.share_chat(own), Err(Impossible::NoRequest));
}
