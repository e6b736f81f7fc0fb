//! Binding a group to a side, and what is shown there.

use crate::kit::{
    Gathering, Player, Table, assert_clean, assert_omits, assert_says, screen,
    telegram::{ChatId, Rights, Standing},
};

/// Follows a `startgroup` link into a group, and returns what the bot says there.
async fn bind(player: &Player, link: &str, group: ChatId) -> String {
    let mark = player.table.mark();
    player.follow_into(link, group).unwrap();
    player.table.settle().await;
    player.table.since(mark, group)
}

async fn own_link(player: &Player) -> String {
    player.link_in(player.id, "?startgroup=").await
}

fn has_invite(player: &Player) -> bool {
    player.table.changed(0, player.id).iter().flat_map(|message| message.links()).any(|link| link.contains("t.me/+"))
}

#[tokio::test]
async fn only_a_sides_own_people_can_bind_its_chat() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_private(&table, 3).await;
    let (anna, boris, vera, stranger) = (&game.players[0], &game.players[1], &game.players[2], table.player("Чужой"));
    let links = [own_link(vera).await, own_link(boris).await];
    for (person, link) in [(boris, &links[0]), (&stranger, &links[0]), (anna, &links[1])] {
        assert_says(&bind(person, link, person.found_group("Ловушка")).await, "только её игрок");
    }
    assert_says(&bind(vera, &links[0], vera.found_group("Штаб")).await, "Теперь это чат");
}

#[tokio::test]
async fn a_host_who_does_not_play_can_bind_both_chats_but_cannot_replace_one_in_the_game() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_private(&table, 3).await;
    let host = &game.players[0];
    host.say("/leave").await;
    let card = host.sees("Ты ведёшь эту игру").await;
    let links: Vec<&str> = card.links().filter(|link| link.contains("?startgroup=")).collect();
    assert_eq!(links.len(), 2);
    for link in &links {
        assert_says(&bind(host, link, host.found_group("Штаб")).await, "Теперь это чат");
    }
    game.players[1..].iter().for_each(|player| assert_eq!(player.times_read("Ведущий создал чат"), 1));
    game.begin().await;
    assert_says(&bind(host, links[0], host.found_group("Подмена")).await, "заменить чат посреди игры он не может");
    assert!(!has_invite(host));
}

#[tokio::test]
async fn teammates_get_the_invite_link_and_nobody_else_does() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_private(&table, 3).await;
    let (anna, boris, vera) = (&game.players[0], &game.players[1], &game.players[2]);
    let group = anna.found_group("Штаб");
    bind(anna, &own_link(anna).await, group).await;
    assert_omits(&vera.transcript(), "Создать чат");

    let latecomer = table.player("Дарья");
    latecomer.follow(&game.link).await;
    latecomer.tap_on(&latecomer.last(), &anna.sees("набор игроков").await.keyboard[0][0].label.replace("✓ ", "")).await;
    for teammate in [vera, &latecomer] {
        assert_eq!(teammate.follow(&teammate.link_in(teammate.id, "t.me/+").await).await, group);
    }
    game.begin().await;
    boris.say("/status").await;
    assert!(!has_invite(boris));
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn without_the_right_to_invite_the_chat_works_and_the_link_follows_the_right() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_private(&table, 3).await;
    let (anna, vera) = (&game.players[0], &game.players[2]);
    let (group, link) = (anna.found_group("Штаб"), own_link(anna).await);
    assert_says(&bind(anna, link.split("&admin").next().unwrap(), group).await, "добавьте своих сами");
    assert!(!has_invite(vera));

    anna.set_bot(group, Standing::Admin(Rights::ALL)).unwrap();
    table.settle().await;
    assert!(has_invite(vera));
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn one_group_is_never_two_chats() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 2).await;
    let boris = &game.players[1];
    let link = game.link.replace("?start=j", "?startgroup=b");
    boris.join(game.teams[0]).unwrap();
    for taken in [game.common, game.teams[0]] {
        assert_says(&bind(boris, &link, taken).await, "нужна отдельная");
    }
    game.begin().await;
    boris.follow(&boris.open_campaign(boris.id).await).await;
    boris.tap_on(&boris.last(), &boris.last().keyboard[0][0].label).await;
    assert_says(&bind(boris, &own_link(boris).await, game.teams[1]).await, "уже идёт игра");
}

#[tokio::test]
async fn a_replaced_chat_is_told_and_gets_no_more_secrets() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 2).await;
    game.introduce().await;
    let (anna, old) = (&game.players[0], game.teams[0]);
    let new = anna.found_group("Новый штаб");
    bind(anna, &(game.link.replace("?start=j", "?startgroup=a") + "&admin=invite_users"), new).await;
    anna.say("/say Только для своих").await;

    assert_says(&table.transcript(new), "Только для своих");
    assert_says(&table.transcript(old), "больше не связана");
    assert_omits(&table.transcript(old), "Только для своих");
    assert_says(&anna.send_in(old, "/status").await, "нет игры");
}

#[tokio::test]
async fn a_team_chat_is_told_however_someone_leaves_its_side_in_the_lobby() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 5).await;
    game.players[2].tap("Любая сторона").await;
    game.players[4].say("/leave").await;
    for name in ["Вера", "Дарья"] {
        assert_says(&table.transcript(game.teams[0]), &format!("{name} больше не на этой стороне"));
    }
    assert_omits(&table.transcript(game.teams[1]), "больше не на этой стороне");
}

#[tokio::test]
async fn commands_in_a_team_chat_show_nothing_of_a_sealed_choice() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 4).await;
    let (anna, team) = (&game.players[0], game.teams[0]);
    game.introduce().await;
    let look = async || {
        let mut seen = Vec::new();
        for command in ["/status", "/me", "/sheets", "/chronicle"] {
            anna.command_in(team, command).await;
            let message = if command == "/me" { anna.last() } else { anna.last_in(team) };
            let file = table.telegram.read(|world| Some(world.file(message.media.as_ref()?.file())?.1.clone()));
            seen.push((screen(&message), file));
        }
        seen
    };
    anna.tap("Готово").await;
    let idle = look().await;
    anna.tap_through(&["Изменить", "Профессиональный солдат", "Пью", "Готово"]).await;
    assert_eq!(look().await, idle);
    assert_says(&idle[1].0, "Анна Ким");
}
