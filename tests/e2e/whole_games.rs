//! The real binary referees whole games over HTTP, on each store, for players who tap at random.

use crate::kit::{Gathering, RandomPlayers, Store, Table, assert_clean, assert_verifies};

#[derive(Clone, Copy)]
enum Chats {
    Private,
    Groups,
}

async fn play_both_ways(store: Store, count: usize, seed: u64) {
    play(store, count, Chats::Private, seed).await;
    play(store, count, Chats::Groups, seed + 1).await;
}

async fn play(store: Store, count: usize, chats: Chats, seed: u64) {
    let (table, mut binary) = Table::with_binary(store).await;
    let gathering = match chats {
        Chats::Private => Gathering::in_private(&table, count).await,
        Chats::Groups => Gathering::in_groups(&table, count).await,
    };
    gathering.begin().await;
    assert_verifies(&RandomPlayers::new(&gathering.players, seed).finish().await);

    for part in ["#довойны", "#война", "#послевойны"] {
        gathering.players[0].sees_in(gathering.common, part).await;
    }
    assert_clean(&table.telegram).await;
    assert!(binary.process.terminate().await.success());
    assert!(!binary.process.output().contains("ERROR"));
}

#[tokio::test]
async fn two_play_to_the_end_on_the_embedded_store() {
    play_both_ways(Store::Embedded, 2, 1).await;
}

#[tokio::test]
async fn seven_play_to_the_end_on_the_embedded_store() {
    play_both_ways(Store::Embedded, 7, 3).await;
}

#[tokio::test]
async fn forty_play_to_the_end_on_the_embedded_store() {
    play_both_ways(Store::Embedded, 40, 5).await;
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn two_play_to_the_end_on_redis() {
    play_both_ways(Store::Redis, 2, 7).await;
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn seven_play_to_the_end_on_redis() {
    play_both_ways(Store::Redis, 7, 9).await;
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn forty_play_to_the_end_on_redis() {
    play_both_ways(Store::Redis, 40, 11).await;
}
