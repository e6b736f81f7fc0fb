//! What only Redis can meet: passwords, lost connections, a full memory, slots that move.

use super::{
    at, bytes, campaign, changing, contents, done,
    kit::{Cluster, Redis, eventually},
    put, refusal,
};
use crate::{
    engine::{Clock, Engine, Transaction},
    store::{Change, Commit, Key, Store, Verdict, Version, redis},
};

fn entry() -> Commit {
    let changes = [put(Key::Campaign(campaign(1)), "state"), Change::Append(campaign(1), b"entry".to_vec())];
    Commit { messages: vec![b"message".to_vec()], ..changing(changes) }
}

async fn entries(store: &dyn Store) -> usize {
    eventually("the store to answer", async || store.log(campaign(1)).await.ok()).await.len()
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_password_opens_redis_and_no_refusal_shows_it() {
    let user = ["--user", "anna", "on", ">hush/2", "~chasha:*", "+@all", "-@dangerous"];
    let mut server = Redis::start_with(&[&["--requirepass", "hush1"][..], &user].concat()).await;
    let host = format!("127.0.0.1:{}", server.port);
    done(&*at(&format!("redis://:hush1@{host}")).open(1).await.unwrap(), entry()).await;
    let store = at(&format!("redis://anna:hush%2F2@{host}")).open(1).await.unwrap();
    done(&*store, entry()).await;
    assert_eq!(entries(&*store).await, 2);
    assert!(store.warnings().await.unwrap()[0].contains("refuses INFO"));

    for login in ["", ":hush3@", "anna:hush1@"] {
        let refusal = refusal(&at(&format!("redis://{login}{host}"))).await;
        assert!(refusal.contains("another user or password") && !refusal.contains("hush"), "{refusal}");
    }
    server.process.kill();
    for scheme in ["redis", "redis+cluster"] {
        let refusal = refusal(&at(&format!("{scheme}://:hush1@{host}"))).await;
        assert!(refusal.contains(&host) && refusal.contains("refused") && !refusal.contains("hush"), "{refusal}");
    }
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn the_store_outlives_a_restart_of_redis() {
    let mut server = Redis::start_with(&["--appendonly", "yes", "--appendfsync", "always"]).await;
    let store = at(&server.url()).open(1).await.unwrap();
    assert_eq!(store.warnings().await.unwrap(), [""; 0]);
    done(&*store, Commit { update: Some(1), ..entry() }).await;
    server.process.kill();
    assert!(store.census().await.is_err() && store.census().await.is_err());
    server.restart().await;
    assert_eq!(entries(&*store).await, 1);
    assert_eq!(store.commit(&Commit { update: Some(1), ..entry() }).await.unwrap(), Verdict::Repeat);
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_redis_that_forgets_is_warned_of() {
    let server = Redis::start_with(&["--maxmemory-policy", "allkeys-lru"]).await;
    let warnings = at(&server.url()).open(1).await.unwrap().warnings().await.unwrap();
    assert!(
        matches!(&warnings[..], [a, b] if a.contains("appendonly yes") && b.contains("noeviction")),
        "{warnings:?}"
    );
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_full_redis_refuses_a_commit_whole_and_can_still_be_backed_up() {
    let server = Redis::start().await;
    let store = at(&server.url()).open(1).await.unwrap();
    done(&*store, entry()).await;
    let before = contents(&*store).await;
    server.ask("CONFIG SET maxmemory 1").await;
    assert!(!store.commit(&Commit { update: Some(1), ..entry() }).await.unwrap_err().is_damage());
    assert_eq!(contents(&*at(&server.url()).open(1).await.unwrap()).await, before);
    server.ask("CONFIG SET maxmemory 0").await;
    done(&*store, Commit { update: Some(1), ..entry() }).await;
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_key_of_the_wrong_type_is_one_damaged_campaign_and_a_newer_layout_is_refused() {
    let server = Redis::start().await;
    let store = at(&server.url()).open(1).await.unwrap();
    done(&*store, entry()).await;
    server.ask("SET chasha:{1}:campaign:00000001 garbage").await;
    assert_eq!(bytes(&*store, Key::Campaign(campaign(1))).await, Some(Vec::new()));
    assert_eq!(contents(&*store).await.len(), 2);
    assert!(store.commit(&entry()).await.unwrap_err().is_damage());

    server.ask("HSET chasha:{1}:counters layout 2").await;
    assert!(refusal(&at(&server.url())).await.contains("layout 2, from a newer Chasha"));
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn on_a_cluster_a_commit_lands_once_when_it_is_sent_twice_or_its_slot_moves() {
    let cluster = Cluster::start(0).await;
    let store = redis::Redis::open(&cluster.url().parse().unwrap(), 1).await.unwrap();
    let version = Version::fresh();
    let verdict = store.commit_as(&version, &entry()).await.unwrap();
    assert_eq!(store.commit_as(&version, &entry()).await.unwrap(), verdict);
    assert_eq!((entries(&store).await, store.census().await.unwrap().messages), (1, 1));

    let home = cluster.master_of(1).await;
    let (from, to) = (&cluster.nodes[home], &cluster.nodes[(home + 1) % 3]);
    assert!(refusal(&at(&to.url())).await.contains("redis+cluster://"));

    let slot = from.ask("CLUSTER KEYSLOT {1}").await;
    let (from_id, to_id) = (from.ask("CLUSTER MYID").await, to.ask("CLUSTER MYID").await);
    to.ask(&format!("CLUSTER SETSLOT {slot} IMPORTING {from_id}")).await;
    from.ask(&format!("CLUSTER SETSLOT {slot} MIGRATING {to_id}")).await;
    // Not through redis-cli: a receipt's key is not text.
    let mut source = ::redis::Client::open(from.url()).unwrap().get_connection().unwrap();
    let keys: Vec<Vec<u8>> = ::redis::cmd("CLUSTER").arg(("GETKEYSINSLOT", &slot, 100)).query(&mut source).unwrap();
    for key in keys {
        ::redis::cmd("MIGRATE").arg(("127.0.0.1", to.port, key, 0, 60_000)).exec(&mut source).unwrap();
        assert!(store.commit(&entry()).await.is_err(), "a commit met half of the keys");
    }
    for node in [to, from] {
        node.ask(&format!("CLUSTER SETSLOT {slot} NODE {to_id}")).await;
    }
    assert_eq!(entries(&store).await, 1);
    done(&store, entry()).await;
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_copy_saves_a_read_and_never_stands_for_a_record_that_has_changed_or_been_mended() {
    let (server, key) = (Redis::start().await, Key::Campaign(campaign(1)));
    let other = at(&server.url()).open(1).await.unwrap();
    let engine = Engine::new(at(&server.url()).open(1).await.unwrap(), Clock::default());
    engine.note_alone();
    let append = async |letter| {
        let work = |tx: Transaction| async move {
            let text = tx.load_bytes(key).await?.unwrap_or_default();
            tx.save_bytes(key, [text, vec![letter]].concat());
            Ok(())
        };
        engine.transact(work, |_| {}).await.is_ok()
    };
    let stored = async || other.read(&[key.path()]).await.unwrap().remove(0);

    assert!(append(b'a').await && append(b'b').await);
    assert_eq!((engine.store.recall(&key.path()), engine.metrics.conflicts.get()), (Some(stored().await), 0));
    done(&*other, changing([put(key, "1 x")])).await;
    assert!(append(b'c').await);
    assert_eq!((stored().await.unwrap().bytes, engine.metrics.conflicts.get()), (b"1 xc".to_vec(), 1));

    done(&*other, changing([put(key, "damaged")])).await;
    assert!(!append(b'd').await);
    done(&*other, changing([put(key, "1 y")])).await;
    assert!(append(b'e').await);
    assert_eq!(stored().await.unwrap().bytes, b"1 ye");
}
