//! One suite for every store. Each case gets a bot of its own, so all share one server and must not disturb each other.

mod backups;
mod contract;
mod on_redis;

use tempfile::TempDir;

use super::{Change, Commit, Exported, Key, Location, Store, Verdict, backup};
use crate::{
    campaign::CampaignId,
    kit::{self, Cluster, Redis},
};

macro_rules! suite {
    ($location:expr, $($case:path),* $(,)?) => {{
        let mut bots = 1..;
        $(
            println!("{}", stringify!($case));
            $case(&*$location.open(bots.next().unwrap()).await.unwrap()).await;
        )*
    }};
}

async fn holds_to_the_contract(location: &Location) {
    suite!(
        location,
        contract::records_keep_any_bytes,
        contract::a_commit_that_expects_an_old_record_changes_nothing,
        contract::a_record_written_anew_never_has_its_old_version,
        contract::of_racing_commits_exactly_one_wins,
        contract::an_update_is_committed_once,
        contract::messages_wait_in_order_and_are_settled_once,
        contract::a_large_commit_lands_whole,
        contract::campaigns_come_due_by_kind_and_time,
        contract::rousing_wakes_each_running_campaign_once,
        contract::erasing_takes_one_campaign_whole,
        contract::the_lease_has_one_holder_and_deposes_the_last,
        contract::a_lease_runs_out,
        backups::a_backup_goes_to_the_embedded_store_and_comes_back_the_same,
        backups::a_backup_beside_commits_holds_each_campaign_as_of_one_moment,
        backups::a_store_that_is_not_empty_is_left_alone,
        backups::a_restore_that_was_cut_short_can_be_run_again,
    );
}

#[tokio::test]
async fn the_embedded_store_holds_to_the_contract() {
    let folder = TempDir::new().unwrap();
    holds_to_the_contract(&Location::Folder(folder.path().join("not/yet/there"))).await;
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn redis_holds_to_the_contract() {
    let redis = Redis::start().await;
    holds_to_the_contract(&at(&redis.url())).await;
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_cluster_holds_to_the_contract() {
    let cluster = Cluster::start(0).await;
    holds_to_the_contract(&at(&cluster.url())).await;
}

#[tokio::test]
async fn an_embedded_store_of_a_newer_layout_is_refused_untouched() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("1.sqlite");
    rusqlite::Connection::open(&file).unwrap().pragma_update(None, "user_version", 2).unwrap();
    let before = std::fs::read(&file).unwrap();
    assert!(refusal(&Location::Folder(folder.path().to_owned())).await.contains("layout 2, from a newer Chasha"));
    assert_eq!(std::fs::read(&file).unwrap(), before);
}

fn at(url: &str) -> Location {
    Location::Redis(url.parse().unwrap())
}

async fn refusal(location: &Location) -> String {
    format!("{location}: {}", location.open(1).await.err().expect("the store is refused"))
}

fn campaign(number: usize) -> CampaignId {
    format!("{number:08}").parse().unwrap()
}

fn put(key: Key, bytes: impl AsRef<[u8]>) -> Change {
    Change::Put(key.path(), bytes.as_ref().to_vec())
}

fn changing(changes: impl IntoIterator<Item = Change>) -> Commit {
    Commit { changes: changes.into_iter().collect(), ..Commit::default() }
}

async fn done(store: &dyn Store, commit: Commit) {
    let verdict = store.commit(&commit).await.unwrap();
    assert!(matches!(verdict, Verdict::Done { .. }), "{verdict:?}");
}

async fn bytes(store: &dyn Store, key: Key) -> Option<Vec<u8>> {
    store.read(&[key.path()]).await.unwrap().remove(0).map(|record| record.bytes)
}

async fn contents(store: &dyn Store) -> Vec<Exported> {
    let mut items = Vec::new();
    let keep = |item| {
        items.push(item);
        Ok(())
    };
    backup::walk(store, keep).await.unwrap();
    items
}
