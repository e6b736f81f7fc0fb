//! Groups as they really are.

use crate::kit::{
    Gathering, Player, Table, assert_clean, assert_omits, assert_says,
    telegram::{Author, BOT_USERNAME, ChatId, Draft, Message, Rights, Standing},
};

const ADMIN: Standing = Standing::Admin(Rights::ALL);

fn from_bot(table: &Table, chat: ChatId) -> Vec<Message> {
    table.changed(0, chat)
}

fn command(name: &str) -> Draft {
    format!("{name}@{BOT_USERNAME}").as_str().into()
}

/// Two players and a group with the bot in it, but no game yet.
async fn club(table: &Table, bot: Standing) -> (Vec<Player>, ChatId) {
    let players = table.players(2);
    let group = players[0].group("Клуб", &players[1..], bot).await;
    (players, group)
}

/// Seats everyone by the invitation's button.
async fn enter(players: Vec<Player>, common: ChatId) -> Gathering {
    for player in &players {
        player.tap_in(common, "Вступить в игру").await;
    }
    let link = players[0].link_in(common, "?start=j").await;
    Gathering { players, link, common, teams: Vec::new() }
}

#[tokio::test]
async fn a_game_follows_its_groups_when_they_become_supergroups() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 2).await;
    game.introduce().await;
    let anna = &game.players[0];
    let [common, team] = [game.common, game.teams[0]].map(|chat| anna.upgrade(chat).unwrap());
    table.settle().await;
    game.close_step().await;
    anna.say("/say Мы переехали").await;

    assert_says(&table.transcript(common), "#довойны · Жизненный выбор");
    assert_says(&table.transcript(team), "Мы переехали");
    assert_says(&anna.send_in(team, "/status").await, "Чат ");
    assert!(table.telegram.read(|world| [common, team].iter().all(|&it| world.chat(it).unwrap().pinned.is_some())));
    assert_says(&anna.send_in(common, "/new").await, "уже идёт игра");
}

#[tokio::test]
async fn a_game_opened_in_a_topic_stays_there_and_outlives_it() {
    let table = Table::rigged(1).await;
    let (players, group) = club(&table, ADMIN).await;
    let anna = players[0].clone();
    let forum = anna.upgrade(group).unwrap();
    let [topic, other] = ["Игра", "Болтовня"].map(|name| anna.open_topic(forum, name).ok());
    anna.say_in(forum, Draft { topic, ..command("/new") }).await;
    let game = enter(players, forum).await;
    anna.say("/begin").await;
    assert!(from_bot(&table, forum).iter().all(|message| message.topic == topic));
    assert_says(&table.transcript(forum), "#довойны");

    anna.say_in(forum, Draft { topic: other, ..command("/status") }).await;
    assert_eq!(anna.last_in(forum).topic, other);
    assert_clean(&table.telegram).await;

    anna.delete_topic(forum, topic.unwrap()).unwrap();
    game.close_step().await;
    assert_eq!(anna.sees_in(forum, "#довойны · Персонажи").await.topic, None);
}

#[tokio::test]
async fn a_reply_in_a_plain_supergroup_is_not_taken_for_a_topic() {
    let table = Table::rigged(1).await;
    let (players, group) = club(&table, ADMIN).await;
    let group = players[0].upgrade(group).unwrap();
    let question = (*players[1]).say_in(group, "Сыграем?").ok();
    players[0].say_in(group, Draft { reply_to: question, ..command("/new") }).await;
    assert_says(&table.transcript(group), "Вступить");
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn an_anonymous_admins_game_goes_to_the_first_who_claims_it() {
    let table = Table::rigged(1).await;
    let (players, group) = club(&table, ADMIN).await;
    let (anna, boris) = (players[0].clone(), players[1].clone());
    anna.say_in(group, Draft { anonymous: true, ..command("/new") }).await;
    let invitation = anna.sees_in(group, "В игре есть война").await;
    assert_says(&invitation.text, "Ведущего пока нет");

    anna.tap_on(&invitation, "Я ведущий").await;
    assert_says(&anna.transcript(), "Ты ведёшь эту игру");
    assert_ne!(boris.tap_on(&invitation, "Я ведущий").await.text, "");

    let game = enter(players, group).await;
    anna.say_in(group, Draft { anonymous: true, ..command("/begin") }).await;
    assert_says(&anna.last_in(group).text, "анонимно");
    game.begin().await;
    assert!(boris.faces("За кого ты играешь"));
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn news_comes_in_private_while_the_bot_is_out_of_the_group() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 2).await;
    let (anna, boris) = (&game.players[0], &game.players[1]);
    boris.command_in(game.common, "/status").await;
    game.begin().await;
    assert_omits(&boris.transcript(), "Все броски");
    anna.set_bot(game.common, Standing::Kicked).unwrap();
    table.settle().await;
    game.close_step().await;
    assert_says(&boris.transcript(), "играет Анна");

    anna.set_bot(game.common, ADMIN).unwrap();
    table.settle().await;
    assert_says(&anna.sees_in(game.common, "Ждём").await.text, "Жизненный выбор");
    let mark = table.mark();
    game.close_step().await;
    assert_says(&table.since(mark, game.common), "#довойны · Жизненный выбор");
    assert_omits(&table.since(mark, boris.id), "закрыл шаг");
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn chatter_is_ignored_with_privacy_mode_on_and_off() {
    for privacy in [true, false] {
        let table = Table::rigged(1).await;
        table.telegram.set_privacy_mode(privacy);
        let (players, group) = club(&table, Standing::Member).await;
        players[0].open_campaign(group).await;
        let game = enter(players, group).await;
        let boris = &game.players[1];
        game.begin().await;
        boris.tap("За мужчину").await;

        let (mark, reply_to) = (table.mark(), Some(boris.last_in(group).id));
        for chatter in ["Иван Петров", "5", "/shrug", "/ ну и ну"] {
            boris.say_in(group, chatter).await;
            boris.say_in(group, Draft { reply_to, ..chatter.into() }).await;
        }
        assert_eq!([table.since(mark, group), table.since(mark, boris.id)], ["", ""]);
        assert_says(&boris.send_in(group, "/status").await, "Ждём: Анна, Борис");
        assert_clean(&table.telegram).await;
    }
}

#[tokio::test]
async fn a_command_for_another_bot_gets_no_answer() {
    let table = Table::rigged(1).await;
    let (players, group) = club(&table, ADMIN).await;
    let mark = table.mark();
    for command in ["/new@other_bot", "/help@chasha_sandbox_bot2", "/start@other_bot abc"] {
        players[0].say_in(group, command).await;
    }
    assert_eq!(table.since(mark, group), "");
    players[0].say_in(group, "/HELP@Chasha_Sandbox_Bot").await;
    assert_says(&table.transcript(group), "эта группа станет общим чатом");
}

#[tokio::test]
async fn a_message_edited_into_a_command_does_nothing() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 2).await;
    let (anna, mark) = (&game.players[0], table.mark());
    let message = (**anna).say_in(game.common, "Начинаем?").unwrap();
    anna.edit(game.common, message, &command("/begin").text).unwrap();
    table.settle().await;
    assert_eq!(table.since(mark, game.common), "");
    assert!(anna.open_prompt().is_none());
}

#[tokio::test]
async fn a_group_plays_two_games_one_after_the_other() {
    let table = Table::rigged(1).await;
    let first = Gathering::in_groups(&table, 2).await;
    let (boris, common) = (&first.players[1], first.common);
    let old_invitation = boris.sees_in(common, "В игре есть война").await;
    first.introduce().await;
    assert_says(&boris.send_in(common, "/new").await, "уже идёт игра");
    first.skip_to_the_end().await;
    assert_says(&table.transcript(common), "#эпилог");

    let mark = table.mark();
    assert_ne!(boris.open_campaign(common).await, first.link);
    assert_says(&boris.tap_on(&old_invitation, "Вступить").await.text, "больше не действует");
    let second = enter(first.players.iter().rev().cloned().collect(), common).await;
    second.introduce().await;
    assert_says(&table.since(mark, common), "#довойны · Персонажи");
    let pinned =
        table.telegram.read(|world| world.chat(common).and_then(|it| it.message(it.pinned?)).cloned()).unwrap();
    assert_eq!(pinned.author, Author::Bot);
    assert_says(&pinned.text, "Жизненный выбор");
    assert_clean(&table.telegram).await;
}
