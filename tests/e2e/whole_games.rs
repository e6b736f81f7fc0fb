//! The real binary referees whole games over HTTP, on each store, by a script in haste and by random taps in turn.

use crate::kit::{Company, Gathering, Manner, Store, Table, assert_clean, seed};

/// A soldier, a helper, a deserter and a defector. The dice decide who gets to do what.
const SCRIPT: &[&[&str]] = &[
    &["За женщину", "Профессиональный солдат!", "Всех в бой", "Героически", "Идти на помощь", "Казнить"],
    &["За мужчину", "Помогаю людям!", "Всех в бой", "Осторожно", "Идти на помощь", "Отпустить"],
    &["За мужчину", "Честно работаю!", "Всех в бой", "Бежать в тыл", "Расстрелять", "Сотрудничать"],
    &["За женщину", "Иду по головам!", "Всех в бой", "Перейти к врагу", "Штрафбат", "Отказать"],
];

#[derive(Clone, Copy)]
enum Chats {
    Private,
    Groups,
}

#[derive(Clone, Copy)]
enum Play {
    Scripted,
    Random,
}

/// Returns the record.
async fn play(table: &Table, seed: u64, (count, chats, play): (usize, Chats, Play)) -> Vec<u8> {
    let gathering = match chats {
        Chats::Private => Gathering::in_private(table, count).await,
        Chats::Groups => Gathering::in_groups(table, count).await,
    };
    let players = &gathering.players;
    let record = match play {
        Play::Scripted => {
            let mut company = Company::begin(&gathering, seed, Manner::Hasty).await;
            company.wish(SCRIPT);
            let record = company.finish().await;
            players[0].sees("Твой выбор: «Профессиональный солдат!»").await;
            players[1].sees("Твой выбор: «Помогаю людям!»").await;
            record
        }
        Play::Random => Company::begin(&gathering, seed, Manner::InTurn).await.finish().await,
    };
    for part in ["#довойны", "#война", "#послевойны"] {
        players[0].sees_in(gathering.common, part).await;
    }
    record
}

/// One bot referees the games one after another.
async fn play_all(store: Store, games: &[(usize, Chats, Play)]) {
    let seed = seed();
    let (table, mut binary) = Table::with_seeded_binary(store, seed).await;
    for &game in games {
        play(&table, seed, game).await;
    }
    assert_clean(&table.telegram).await;
    assert!(binary.process.terminate().await.success());
    assert!(!binary.process.output().contains("ERROR"));
}

/// Only a debug build takes a seed.
#[cfg(debug_assertions)]
#[tokio::test]
async fn one_seed_gives_one_record_and_another_gives_another() {
    let record = async |seed| {
        let (table, _binary) = Table::with_seeded_binary(Store::Embedded, seed).await;
        String::from_utf8(play(&table, seed, (4, Chats::Groups, Play::Random)).await).unwrap()
    };
    let seed = seed();
    let (first, again, other) = tokio::join!(record(seed), record(seed), record(seed + 1));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

const SMALL_GAMES: [(usize, Chats, Play); 4] = [
    (2, Chats::Private, Play::Scripted),
    (2, Chats::Groups, Play::Random),
    (7, Chats::Groups, Play::Scripted),
    (7, Chats::Private, Play::Random),
];

#[tokio::test]
async fn two_and_seven_play_to_the_end_on_the_embedded_store() {
    play_all(Store::Embedded, &SMALL_GAMES).await;
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn two_and_seven_play_to_the_end_on_redis() {
    play_all(Store::Redis, &SMALL_GAMES).await;
}

#[tokio::test]
async fn forty_play_to_the_end_on_the_embedded_store() {
    play_all(Store::Embedded, &[(40, Chats::Groups, Play::Random), (40, Chats::Private, Play::Scripted)]).await;
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn forty_play_to_the_end_on_redis() {
    play_all(Store::Redis, &[(40, Chats::Groups, Play::Scripted), (40, Chats::Private, Play::Random)]).await;
}
