//! A group that refuses the bot's messages loses nobody any news.

use std::collections::BTreeSet;

use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::kit::{
    Company, Gathering, Manner, Player, Table, assert_omits, assert_says, seed,
    telegram::{BOT_USERNAME, ChatId, Draft, Permissions, Standing},
};

const NO_FILES: Permissions = Permissions { photos: false, documents: false, ..Permissions::ALL };
const CAST: &str = "играет Борис";

/// A supergroup in which the bot is no admin, and so obeys its locks.
async fn supergroup(players: &[Player]) -> ChatId {
    let group = players[0].group("Клуб", &players[1..], Standing::Member).await;
    let group = players[0].upgrade(group).unwrap();
    players[0].table.settle().await;
    group
}

async fn in_a_club(count: usize) -> Gathering {
    let players = Table::rigged(1).await.players(count);
    let common = supergroup(&players).await;
    Gathering::seat(players, common).await
}

#[tokio::test]
async fn a_locked_groups_news_comes_in_private_the_host_is_told_once_and_the_bot_returns() {
    let game = in_a_club(3).await;
    let (host, table) = (&game.players[0], &game.players[0].table);
    host.lock(game.common, Permissions::NONE).unwrap();
    game.introduce().await;
    game.skip_until("Прочтут все").await;
    assert_omits(&table.transcript(game.common), CAST);
    assert_eq!(game.players.iter().map(|it| it.times_read(CAST)).collect::<Vec<_>>(), [1; 3]);
    assert_eq!(game.players.iter().map(|it| it.times_read("Сними запрет")).collect::<Vec<_>>(), [1, 0, 0]);

    host.lock(game.common, Permissions::ALL).unwrap();
    game.players[1].say("Лето было долгим.").await;
    game.players[1].tap("Опубликовать").await;
    assert_says(&table.transcript(game.common), "Лето было долгим.");
    assert!(!game.players[2].has_read("Лето было долгим."));
}

#[tokio::test]
async fn the_game_returns_to_its_topic_once_that_is_open_again() {
    let table = Table::rigged(1).await;
    let players = table.players(2);
    let (host, forum) = (players[0].clone(), supergroup(&players).await);
    let topic = host.open_topic(forum, "Война").unwrap();
    host.say_in(forum, Draft { topic: Some(topic), ..format!("/new@{BOT_USERNAME}").as_str().into() }).await;
    let link = host.link_in(forum, "?start=").await;
    for player in &players {
        player.follow(&link).await;
    }
    let game = Gathering { players, link, common: host.id, teams: Vec::new() };
    host.close_topic(forum, topic).unwrap();
    game.introduce().await;
    assert!(game.players.iter().all(|player| player.times_read(CAST) == 1));
    assert_eq!(host.times_read("тема закрыта"), 1);

    host.reopen_topic(forum, topic).unwrap();
    let mark = table.mark();
    game.close_step().await;
    let news = table.changed(mark, forum);
    assert!(news.iter().any(|it| it.text.starts_with("#довойны")) && news.iter().all(|it| it.topic == Some(topic)));
}

#[tokio::test]
async fn a_group_that_forbids_files_gets_the_words_and_a_host_who_does_not_play_gets_the_book() {
    let game = in_a_club(3).await;
    let (host, table) = (&game.players[0], &game.players[0].table);
    host.say("/leave").await;
    host.lock(game.common, NO_FILES).unwrap();
    game.introduce().await;
    game.skip_to_the_end().await;
    assert_says(&table.transcript(game.common), "#эпилог");
    assert_eq!(host.times_read("не может слать файлы"), 1);
    assert!(game.players.iter().all(|player| player.times_read("Хроника игры") == 1));
}

/// Every line of the story that each player could read in a game of six with three groups.
async fn lines_read(seed: u64, locks: &[Permissions]) -> (Vec<BTreeSet<String>>, usize) {
    let table = Table::rigged(seed).await;
    let players = table.players(6);
    let common = supergroup(&players).await;
    let mut game = Gathering::seat(players, common).await;
    for side in 0..2 {
        let team: Vec<_> = game.team(side).into_iter().cloned().collect();
        let (group, link) = (supergroup(&team).await, team[0].link_in(team[0].id, "?startgroup=").await);
        team[0].open_topic(group, "Курилка").unwrap();
        team[0].follow_into(&link, group).unwrap();
        team[0].sees_in(group, "Теперь это чат").await;
        game.teams.push(group);
    }
    let (mut company, mut whims) = (Company::begin(&game, seed, Manner::InTurn).await, ChaCha8Rng::seed_from_u64(seed));
    company.seats.iter_mut().for_each(|seat| seat.wanders = false);
    company.wish(&[&["Всех в бой", "Героически", "Отказать"], &["Всех в бой", "Бежать в тыл", "Отказать"]]);
    while !company.is_over() {
        table.settle().await;
        let mut lock = || *locks.choose(&mut whims).unwrap();
        game.players[0].lock(common, lock()).unwrap();
        // An admin is above a group's locks, but not above a closed topic.
        for (owner, &team) in game.players.iter().zip(&game.teams) {
            let _ = if lock().text { owner.reopen_topic(team, None) } else { owner.close_topic(team, None) };
        }
        company.round().await;
    }
    table.settle().await;
    let read = game.players.iter().zip(game.teams.iter().cycle()).map(|(player, &team)| {
        let messages = [player.id, common, team].into_iter().flat_map(|chat| table.changed(0, chat));
        let story = messages.filter(|it| !it.asked && it.text.starts_with('#'));
        story.flat_map(|it| it.text.lines().map(str::to_owned).collect::<Vec<_>>()).collect()
    });
    (read.collect(), table.telegram.read(|world| world.refused().len()))
}

#[tokio::test]
async fn in_whole_games_whose_groups_lock_and_unlock_at_random_everybody_reads_the_same_story() {
    let games = std::env::var("CHASHA_LOCKED_GAMES").map_or(1, |games| games.parse().unwrap());
    for seed in (seed()..).take(games) {
        let (due, _) = lines_read(seed, &[Permissions::ALL]).await;
        let (got, refused) =
            lines_read(seed, &[Permissions::ALL, Permissions::NONE, Permissions::NONE, NO_FILES]).await;
        println!("seed {seed}: {refused} calls refused");
        assert!(refused > 5 && due.iter().all(|lines| lines.len() > 50));
        for (due, got) in due.iter().zip(&got) {
            assert_eq!(due.symmetric_difference(got).collect::<Vec<_>>(), [""; 0]);
        }
    }
}
