//! A side's secrets never reach a chat that holds an enemy, unnoticed.

use crate::kit::{
    Gathering, Player, Table, assert_clean, assert_omits, assert_says,
    telegram::{ChatId, Rights, Standing},
};

const ENEMY: &str = "другой стороны:";
const SECRET: &str = "#война · План боя";

/// The link that binds a group to the first side, `a`, or to the second.
fn link(game: &Gathering, side: char) -> String {
    format!("{}&admin=invite_users+pin_messages", game.link.replace("?start=j", &format!("?startgroup={side}")))
}

async fn bind(player: &Player, link: &str, others: &[&Player]) -> ChatId {
    let group = player.found_group("Штаб");
    others.iter().for_each(|other| other.join(group).unwrap());
    player
        .set_bot(group, if link.contains("&admin") { Standing::Admin(Rights::ALL) } else { Standing::Member })
        .unwrap();
    player.follow_into(link, group).unwrap();
    player.table.settle().await;
    group
}

/// Plays to the Orders, and tells whether anything of the plan has reached the group.
async fn plan_reaches(game: &Gathering, group: ChatId) -> bool {
    game.mobilise().await;
    let reader = game
        .players
        .iter()
        .find(|player| player.table.telegram.read(|world| world.chat(group).unwrap().admits(player.id)));
    for command in ["/status", "/sheets"] {
        reader.unwrap().command_in(group, command).await;
    }
    let seen = game.players[0].table.transcript(group);
    assert_eq!(seen.contains(SECRET), seen.contains("Приказ"), "{seen}");
    seen.contains(SECRET)
}

#[tokio::test]
async fn a_group_that_already_held_an_enemy_gets_no_secrets_until_he_leaves() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_private(&table, 4).await;
    let [anna, boris, vera] = [0, 1, 2].map(|place| &game.players[place]);
    let group = bind(anna, &link(&game, 'a'), &[boris, vera]).await;
    assert_says(&vera.transcript(), "другой стороны: Борис");
    assert_omits(&boris.transcript(), ENEMY);

    game.introduce().await;
    anna.say("/say Только своим").await;
    assert!(!plan_reaches(&game, group).await);
    assert!(vera.has_read("Только своим") && vera.has_read(SECRET));
    assert_omits(&table.transcript(group), "Только своим");

    boris.leave(group).unwrap();
    table.settle().await;
    assert_says(&vera.last().text, "врагов нет");
    anna.say("/say Снова тут").await;
    assert_says(&table.transcript(group), "Снова тут");
    assert!(!vera.has_read("Снова тут"));
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn a_player_who_binds_a_group_and_changes_sides_is_an_enemy_in_it() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_private(&table, 3).await;
    let (anna, vera) = (&game.players[0], &game.players[2]);
    let group = bind(vera, &link(&game, 'a'), &[]).await;
    let card = vera.sees("набор игроков").await;
    vera.tap_on(&card, &card.buttons().nth(1).unwrap().label).await;
    assert_says(&anna.transcript(), "другой стороны: Вера");
    game.introduce().await;
    assert!(!plan_reaches(&game, group).await);
}

#[tokio::test]
async fn a_member_of_one_sides_chat_whom_the_bot_seats_on_the_other_is_noticed_at_the_start() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_private(&table, 4).await;
    let (anna, gleb) = (&game.players[0], &game.players[3]);
    gleb.tap("Любая сторона").await;
    let group = bind(anna, &link(&game, 'a'), &[gleb]).await;
    assert!(!anna.has_read(ENEMY));
    game.introduce().await;
    assert_says(&anna.transcript(), "другой стороны: Глеб");
    assert!(!plan_reaches(&game, group).await);
}

#[tokio::test]
async fn a_host_who_binds_both_chats_and_then_plays_is_an_enemy_in_one() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_private(&table, 2).await;
    let (anna, boris) = (&game.players[0], &game.players[1]);
    anna.say("/leave").await;
    let groups = [bind(anna, &link(&game, 'a'), &[]).await, bind(anna, &link(&game, 'b'), &[boris]).await];
    anna.follow(&game.link).await;
    game.introduce().await;
    assert_says(&boris.transcript(), "другой стороны: Анна");
    assert!(!plan_reaches(&game, groups[1]).await);
    assert_says(&table.transcript(groups[0]), SECRET);
}

#[tokio::test]
async fn an_enemy_whose_arrival_the_bot_missed_is_found_before_the_plan() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 4).await;
    game.introduce().await;
    table.stop_bot().await;
    game.players[1].join(game.teams[0]).unwrap();
    table.telegram.pass_time(std::time::Duration::from_secs(25 * 60 * 60));
    table.start_bot().await;
    assert!(!game.players[0].has_read(ENEMY), "the updates have expired");
    assert!(!plan_reaches(&game, game.teams[0]).await);
    assert_says(&game.players[0].transcript(), "другой стороны: Борис");
}

#[tokio::test]
async fn a_newcomer_who_takes_an_enemy_seat_is_noticed() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 2).await;
    let (anna, darya) = (&game.players[0], table.player("Дарья"));
    game.introduce().await;
    darya.join(game.teams[0]).unwrap();
    game.players[1].menu("/leave", &["Подтверждаю"]).await;
    darya.follow(&game.link).await;
    assert!(!anna.has_read(ENEMY));
    darya.tap_through(&["Борис Ким", "Подтверждаю"]).await;
    assert_says(&anna.transcript(), "другой стороны: Дарья");
}

#[tokio::test]
async fn a_chat_that_the_bot_cannot_see_into_waits_for_its_sides_word() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_private(&table, 4).await;
    let [anna, boris, vera] = [0, 1, 2].map(|place| &game.players[place]);
    let group = bind(anna, link(&game, 'a').split('&').next().unwrap(), &[vera]).await;
    let warning = vera.sees("не может проверить").await;
    anna.say("/say Рано").await;
    assert_omits(&table.transcript(group), "Рано");

    let data = warning.keyboard[0][0].data().unwrap();
    assert_ne!(boris.press(boris.id, boris.last().id, data).await.text, "");
    vera.tap_on(&warning, "Всё равно").await;
    assert_says(&anna.transcript(), "Вера доверяет чату");
    game.introduce().await;
    assert!(plan_reaches(&game, group).await);

    boris.join(group).unwrap();
    table.settle().await;
    assert_says(&vera.last().text, "другой стороны: Борис");
}

#[tokio::test]
async fn accepting_one_enemy_accepts_no_other() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 4).await;
    let (anna, team) = (&game.players[0], game.teams[0]);
    game.introduce().await;
    game.players[1].join(team).unwrap();
    table.settle().await;
    let warning = anna.sees(ENEMY).await;
    game.players[3].join(team).unwrap();
    table.settle().await;
    anna.tap_on(&warning, "Всё равно").await;
    assert_says(&table.reread(&warning).text, "Борис, Глеб");
    assert!(!anna.has_read("доверяет"));

    anna.menu("/status", &["Чат стороны без тайн", "Всё равно"]).await;
    assert!(plan_reaches(&game, team).await);
}
