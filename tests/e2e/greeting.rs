//! A group that adds the bot, and a group whose lobby already holds players.

use crate::kit::{
    DAY, Gathering, HOUR, Party, Table, assert_clean, assert_omits, assert_says,
    telegram::{Rights, Standing},
};

#[tokio::test]
async fn a_group_is_greeted_and_its_button_opens_a_game() {
    let table = Table::rigged(1).await;
    let players = table.players(2);
    let group = players[0].group("Клуб", &players[1..], Standing::Member).await;
    players[1].tap_in(group, "Новая игра").await;
    assert_says(&players[0].sees_in(group, "В игре есть война").await.text, "Ведущий — Борис");
    players[0].set_bot(group, Standing::Admin(Rights::ALL)).unwrap();
    table.settle().await;
    assert_omits(&table.transcript(group), "Здравствуйте");
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn on_an_iphone_the_greeting_binds_the_chat_that_the_link_could_not() {
    let party = Party::lobby(1, 3).await;
    let [anna, boris, vera] = party.seats();
    let group = anna.found_group("Штаб");
    anna.follow_into_on_ios(&anna.link_in(anna.id, "?startgroup=").await, group).unwrap();
    boris.join(group).unwrap();
    party.settle().await;
    let greeting = anna.last_in(group);
    assert_eq!(greeting.buttons().count(), 2, "a new game, and the adder's own side");
    assert_says(&boris.tap_on(&greeting, "Чат стороны").await.text, "только её игрок");

    boris.leave(group).unwrap();
    anna.tap_on(&greeting, "Чат стороны").await;
    assert_says(&party.reread(&greeting).text, "Теперь это чат");
    assert_eq!(vera.follow(&vera.link_in(vera.id, "t.me/+").await).await, group);
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn a_group_picked_in_private_goes_to_the_game_that_asked() {
    let party = Party::lobby(1, 3).await;
    let [anna, _, vera] = party.seats();
    anna.tap("Выбрать группу").await;
    anna.say("/new").await;
    let group = anna.found_group("Штаб");
    anna.share_chat(group).unwrap();
    party.settle().await;
    assert_says(&party.transcript(group), "Теперь это чат");
    assert!(party.telegram.read(|world| world.chat(anna.id).unwrap().tray.is_none()));
    vera.say("/say Слышно?").await;
    assert_says(&party.transcript(group), "Слышно?");
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn whoever_is_in_the_common_chat_reads_the_news_only_there_however_they_joined() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 2).await;
    let [late, outsider] = ["Вера", "Глеб"].map(|name| table.player(name));
    late.follow(&game.link).await;
    late.join_quietly(game.common).unwrap();
    outsider.follow(&game.link.replace("?start=j", "?start=g")).await;
    game.begin().await;
    for player in game.players.iter().chain([&late]) {
        assert_omits(&player.transcript(), "Все броски");
    }
    assert_says(&outsider.transcript(), "Все броски");
}

#[tokio::test]
async fn a_filled_lobby_yields_to_its_host_an_admin_or_silence_and_only_when_confirmed() {
    for who in ["host", "admin", "anyone"] {
        let table = Table::in_the_morning(1).await;
        let players = table.players(3);
        let [admin, host, member] = [0, 1, 2].map(|place| &players[place]);
        let group = admin.group("Клуб", &players[1..], Standing::Admin(Rights::ALL)).await;
        host.open_campaign(group).await;
        member.tap_in(group, "Вступить в игру").await;
        let invitations = || table.transcript(group).matches("В игре есть война").count();

        assert_says(&member.send_in(group, "/new").await, "уже собирают игру");
        member.tap_in(group, "Заменить").await;
        assert_says(&table.transcript(group), "Заменить её не вышло");
        let replacer = match who {
            "host" => host,
            "admin" => admin,
            _ => {
                table.pass(DAY + HOUR).await;
                member
            }
        };
        replacer.tap_in(group, "Заменить").await;
        let question = replacer.sees_in(group, "вместо").await;
        if who != "anyone" {
            member.tap_on(&question, "Подтверждаю").await;
            replacer.tap_in(group, "Заменить").await;
        }
        assert_eq!(invitations(), 1, "{who}");
        replacer.tap_on(&question, "Подтверждаю").await;
        assert_eq!(invitations(), 2, "{who}");
        assert_says(&member.transcript(), "группу этой игры заняла другая");
        assert_clean(&table.telegram).await;
    }
}

#[tokio::test]
async fn a_team_link_does_not_take_another_hosts_filled_lobby() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 2).await;
    let boris = &game.players[1];
    let link = boris.open_campaign(boris.id).await.replace("?start=j", "?startgroup=a");
    boris.say_in(game.common, format!("/start@chasha_sandbox_bot {}", link.split('=').nth(1).unwrap()).as_str()).await;
    assert_says(&boris.last_in(game.common).text, "собирают другую игру");
}
