//! Who is in a group, and who may write there.

use super::*;

/// A supergroup of Anna's, with Boris and the bot as plain members.
fn supergroup(scene: &Scene) -> (i64, Person) {
    let group = scene.anna.upgrade(scene.group(Standing::Member)).unwrap();
    let boris = scene.telegram.sign_up("Борис");
    boris.join(group).unwrap();
    scene.updates();
    (group, boris)
}

#[tokio::test]
async fn the_bot_can_ask_who_is_what_unless_members_are_hidden() {
    use types::ChatMemberStatus::{Administrator, Left, Member, Owner, Restricted};
    let scene = scene().await;
    let Scene { bot, anna, .. } = &scene;
    let (group, boris) = supergroup(&scene);
    let ask = |user: i64| bot.get_chat_member(ChatId(group), UserId(user.unsigned_abs()));
    let status = async |user| ask(user).await.unwrap().status();
    assert_eq!([status(anna.id).await, status(boris.id).await, status(BOT_ID).await], [Owner, Member, Member]);
    assert_eq!(bot.get_chat_member_count(ChatId(group)).await.unwrap(), 3);
    assert_eq!(boris.promote(group, boris.id), Err(Impossible::NoRights));
    anna.restrict(group, boris.id, Permissions::NONE).unwrap();
    assert_eq!(status(boris.id).await, Restricted);
    anna.promote(group, boris.id).unwrap();
    assert_eq!(status(boris.id).await, Administrator);
    assert_eq!(bot.get_chat_administrators(ChatId(group)).await.unwrap().len(), 2);
    boris.leave(group).unwrap();

    anna.hide_members(group).unwrap();
    assert_refused(ask(boris.id).await, "CHAT_ADMIN_REQUIRED");
    assert_eq!(status(BOT_ID).await, Member);
    anna.set_bot(group, Standing::Admin(Rights::default())).unwrap();
    assert_eq!([status(boris.id).await, status(BOT_ID).await], [Left, Administrator]);
}

#[tokio::test]
async fn a_quiet_join_is_told_only_to_an_admin_bot_that_asked() {
    for (standing, asked, told) in
        [(Standing::Member, true, 0), (Standing::Admin(Rights::ALL), false, 0), (Standing::Admin(Rights::ALL), true, 1)]
    {
        let scene = scene().await;
        let group = scene.group(standing);
        scene.bot.get_updates().allowed_updates(asked.then_some(AllowedUpdate::ChatMember)).await.unwrap();
        scene.telegram.sign_up("Борис").join_quietly(group).unwrap();
        let updates = scene.updates();
        assert_eq!(updates.len(), told);
        assert!(
            updates.iter().all(|kind| matches!(kind, UpdateKind::ChatMember(it) if it.new_chat_member.is_present()))
        );
    }
}

#[tokio::test]
async fn a_locked_group_refuses_all_but_admins_and_opens_unannounced() {
    let scene = scene().await;
    let Scene { bot, anna, .. } = &scene;
    let (group, boris) = supergroup(&scene);
    let write = || bot.send_message(ChatId(group), "!");
    anna.lock(group, Permissions::NONE).unwrap();
    assert_refused(write().await, "not enough rights to send text messages to the chat");
    assert_eq!(boris.say_in(group, "!"), Err(Impossible::NoRights));
    anna.say_in(group, "!").unwrap();
    anna.lock(group, Permissions::ALL).unwrap();
    assert_eq!(scene.updates(), []);

    anna.restrict(group, BOT_ID, Permissions { text: true, ..Permissions::NONE }).unwrap();
    assert!(matches!(&scene.updates()[..], [UpdateKind::MyChatMember(it)] if it.new_chat_member.is_restricted()));
    write().await.unwrap();
    let file = || InputFile::memory(picture(4, 3));
    assert_refused(bot.send_photo(ChatId(group), file()).await, "not enough rights to send photos");
    assert_refused(bot.send_document(ChatId(group), file()).await, "not enough rights to send documents");

    anna.lock(group, Permissions::NONE).unwrap();
    anna.set_bot(group, Standing::Admin(Rights::default())).unwrap();
    bot.send_photo(ChatId(group), file()).await.unwrap();
}

#[tokio::test]
async fn a_closed_topic_refuses_until_it_is_reopened_and_so_does_general() {
    let scene = scene().await;
    let Scene { bot, anna, .. } = &scene;
    let (group, _) = supergroup(&scene);
    for topic in [Some(anna.open_topic(group, "Игра").unwrap()), None] {
        let mut write = bot.send_message(ChatId(group), "!");
        write.message_thread_id = topic.map(|topic| ThreadId(MessageId(topic)));
        anna.close_topic(group, topic).unwrap();
        assert!(scene.messages().last().unwrap().forum_topic_closed().is_some());
        assert_refused(write.clone().await, "TOPIC_CLOSED");
        anna.reopen_topic(group, topic).unwrap();
        write.await.unwrap();
    }
}

#[tokio::test]
async fn slow_mode_is_a_429_for_the_rest_of_the_wait() {
    let scene = scene().await;
    let (group, _) = supergroup(&scene);
    let write = || scene.bot.send_message(ChatId(group), "!");
    scene.anna.slow_down(group, 3600).unwrap();
    write().await.unwrap();
    scene.telegram.pass_time(Duration::from_secs(3000));
    assert!(matches!(write().await, Err(RequestError::RetryAfter(wait)) if (500..=600).contains(&wait.seconds())));
    scene.telegram.pass_time(Duration::from_secs(600));
    write().await.unwrap();
}
