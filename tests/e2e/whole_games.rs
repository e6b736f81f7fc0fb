//! The real binary referees whole games over HTTP, on each store, by a script and by random taps.

use crate::kit::{Company, Gathering, RandomPlayers, Store, Table, assert_clean, assert_verifies};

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

async fn play(table: &Table, count: usize, chats: Chats, play: Play) {
    let gathering = match chats {
        Chats::Private => Gathering::in_private(table, count).await,
        Chats::Groups => Gathering::in_groups(table, count).await,
    };
    let (players, common, seed) = (gathering.players.clone(), gathering.common, count as u64);
    match play {
        Play::Scripted => {
            let mut company = Company::begin(gathering, seed).await;
            company.script = SCRIPT;
            company.finish().await;
            players[0].sees("Твой выбор: «Профессиональный солдат!»").await;
            players[1].sees("Твой выбор: «Помогаю людям!»").await;
        }
        Play::Random => {
            gathering.begin().await;
            assert_verifies(&RandomPlayers::new(&players, seed).finish().await);
        }
    }
    for part in ["#довойны", "#война", "#послевойны"] {
        players[0].sees_in(common, part).await;
    }
}

/// One bot referees the games one after another.
async fn play_all(store: Store, games: &[(usize, Chats, Play)]) {
    let (table, mut binary) = Table::with_binary(store).await;
    for &(count, chats, way) in games {
        play(&table, count, chats, way).await;
    }
    assert_clean(&table.telegram).await;
    assert!(binary.process.terminate().await.success());
    assert!(!binary.process.output().contains("ERROR"));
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
