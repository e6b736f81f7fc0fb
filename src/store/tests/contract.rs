//! What the bot may rely on in any store.

use std::time::Duration;

use futures::future::join_all;

use super::{bytes, campaign, changing, contents, done, kit::eventually, put};
use crate::{
    campaign::{Chat, Time, User},
    store::{Census, Change, Commit, Exported, Key, OutgoingId, RecordPath, Store, Verdict, Version, Wake},
};

const LONG: Duration = Duration::from_secs(600);
const ANNA: Key = Key::Person(User(1));

async fn as_it_is(store: &dyn Store, key: Key) -> (RecordPath, Option<Version>) {
    (key.path(), store.read(&[key.path()]).await.unwrap().remove(0).map(|record| record.version))
}

/// A commit with a change of every kind that can be seen afterwards.
fn everything(number: usize) -> Commit {
    let id = campaign(number);
    let changes = [
        put(Key::Campaign(id), "state"),
        put(Key::Portrait(id, 3), [0xff, 0]),
        put(Key::Note(id, 7), "note"),
        Change::Append(id, b"entry".to_vec()),
        Change::Wake(id, Wake::Deadline(Time(10))),
    ];
    Commit { messages: vec![b"message".to_vec()], ..changing(changes) }
}

async fn is_refused(store: &dyn Store, commit: Commit, verdict: Verdict) {
    let before = contents(store).await;
    assert_eq!(store.commit(&commit).await.unwrap(), verdict);
    assert_eq!(contents(store).await, before);
}

pub(super) async fn records_keep_any_bytes(store: &dyn Store) {
    let (every_byte, group): (Vec<u8>, _) = ((0..=255).collect(), Key::Group(Chat(-100)));
    done(store, changing([put(ANNA, "first"), put(ANNA, &every_byte), put(group, "")])).await;
    let found = store.read(&[Key::Outages.path(), ANNA.path(), Key::LastBeat.path(), group.path()]).await.unwrap();
    let found: Vec<_> = found.into_iter().map(|record| record.map(|record| record.bytes)).collect();
    assert_eq!(found, [None, Some(every_byte), None, Some(Vec::new())]);
    assert_eq!(store.read(&[]).await.unwrap(), []);

    done(store, changing([Change::Delete(ANNA.path()), Change::Delete(Key::LastBeat.path())])).await;
    assert_eq!(bytes(store, ANNA).await, None);
}

pub(super) async fn a_commit_that_expects_an_old_record_changes_nothing(store: &dyn Store) {
    let missing = as_it_is(store, ANNA).await;
    done(store, Commit { expected: vec![missing.clone()], ..changing([put(ANNA, "1")]) }).await;
    let first = as_it_is(store, ANNA).await;
    done(store, Commit { expected: vec![first.clone()], ..everything(1) }).await;
    done(store, Commit { expected: vec![first.clone()], ..changing([put(ANNA, "2")]) }).await;

    let settles = store.census().await.unwrap().oldest_message;
    for old in [missing, first] {
        let expected = vec![as_it_is(store, Key::Outages).await, old];
        is_refused(store, Commit { expected, update: Some(5), settles, ..everything(2) }, Verdict::Conflict).await;
    }
    done(store, Commit { update: Some(5), settles, ..everything(2) }).await;
}

pub(super) async fn a_record_written_anew_never_has_its_old_version(store: &dyn Store) {
    done(store, changing([put(ANNA, "same")])).await;
    let expected = vec![as_it_is(store, ANNA).await];
    for change in [Change::Delete(ANNA.path()), put(ANNA, "same")] {
        done(store, changing([change])).await;
        is_refused(store, Commit { expected: expected.clone(), ..everything(1) }, Verdict::Conflict).await;
    }
}

pub(super) async fn of_racing_commits_exactly_one_wins(store: &dyn Store) {
    let commit = Commit { expected: vec![as_it_is(store, Key::Campaign(campaign(1))).await], ..everything(1) };
    let verdicts = join_all((0..20).map(|_| store.commit(&commit))).await;
    assert_eq!(verdicts.into_iter().filter(|verdict| matches!(verdict, Ok(Verdict::Conflict))).count(), 19);
    assert_eq!(store.log(campaign(1)).await.unwrap(), [b"entry"]);
}

pub(super) async fn an_update_is_committed_once(store: &dyn Store) {
    let updates = [900_000_001, 900_000_000, 4096, 4095, 0, u32::MAX].map(Some);
    for update in updates {
        done(store, Commit { update, ..everything(1) }).await;
    }
    for update in updates {
        // A repeat is named as such even though its transaction read a record that has changed.
        let expected = vec![(Key::Campaign(campaign(1)).path(), None)];
        is_refused(store, Commit { update, expected, ..everything(2) }, Verdict::Repeat).await;
    }
}

pub(super) async fn messages_wait_in_order_and_are_settled_once(store: &dyn Store) {
    let post = async |messages: &[&str]| {
        let messages = messages.iter().map(|outgoing| outgoing.as_bytes().to_vec()).collect();
        let verdict = store.commit(&Commit { messages, ..Commit::default() }).await.unwrap();
        let Verdict::Done { previous, first } = verdict else { panic!("{verdict:?}") };
        (previous, first)
    };
    let (none, first) = post(&["z", "a"]).await;
    let (second, third) = post(&["a"]).await;
    assert_eq!((none, second), (OutgoingId::default(), OutgoingId(first.0 + 1)));
    assert!(third > second && first.age() < LONG);

    let all = [(first, b"z".to_vec()), (second, b"a".to_vec()), (third, b"a".to_vec())];
    assert_eq!(store.outbox(none, 10).await.unwrap(), all);
    assert_eq!(store.outbox(first, 1).await.unwrap(), all[1..2]);

    done(store, Commit { settles: Some(second), ..Commit::default() }).await;
    is_refused(store, Commit { settles: Some(second), ..everything(1) }, Verdict::Repeat).await;
    assert_eq!(store.census().await.unwrap(), Census { messages: 2, oldest_message: Some(first), ..Census::default() });
}

pub(super) async fn a_large_commit_lands_whole(store: &dyn Store) {
    let (id, picture) = (campaign(1), vec![0xab; 2 << 20]);
    let entries: Vec<_> = (0..2_500).map(|number| format!("{number}").into_bytes()).collect();
    let appends = entries.iter().map(|entry| Change::Append(id, entry.clone()));
    done(store, Commit { messages: entries.clone(), ..changing(appends.chain([put(Key::Portrait(id, 0), &picture)])) })
        .await;
    assert!(store.log(id).await.unwrap() == entries && bytes(store, Key::Portrait(id, 0)).await == Some(picture));
    assert_eq!(store.census().await.unwrap().messages, 2_500);
}

pub(super) async fn campaigns_come_due_by_kind_and_time(store: &dyn Store) {
    let [a, b, c, d] = [1, 2, 3, 4].map(campaign);
    let (deadline, expiry) = (|at| Wake::Deadline(Time(at)), |at| Wake::Expiry(Time(at)));
    let wakes = [(a, expiry(1)), (a, deadline(30)), (b, deadline(20)), (c, deadline(2)), (c, expiry(10))];
    done(store, changing(wakes.map(|(id, wake)| Change::Wake(id, wake)))).await;
    done(store, changing([Change::Wake(d, deadline(3)), Change::Wake(d, deadline(4_000_000_000))])).await;

    assert_eq!(store.due(Time(9), 10).await.unwrap(), []);
    assert_eq!(store.due(Time(30), 10).await.unwrap(), [b, a, c]);
    assert_eq!(store.due(Time(30), 1).await.unwrap(), [b, c]);
    let (next_deadline, next_expiry) = (Some(Time(20)), Some(Time(10)));
    let census = Census { running: 3, resting: 1, next_deadline, next_expiry, ..Census::default() };
    assert_eq!(store.census().await.unwrap(), census);

    done(store, changing([a, b, c].map(|campaign| Change::Woken { campaign, now: Time(20), again: Time(50) }))).await;
    assert_eq!(store.due(Time(49), 10).await.unwrap(), [a]);
    assert_eq!(store.due(Time(50), 10).await.unwrap(), [a, b, c]);
}

pub(super) async fn rousing_wakes_each_running_campaign_once(store: &dyn Store) {
    let [a, b, lobby] = [1, 2, 3].map(campaign);
    let wakes = [(a, Wake::Deadline(Time(90))), (b, Wake::Deadline(Time(80))), (lobby, Wake::Expiry(Time(99)))];
    done(store, changing(wakes.map(|(id, wake)| Change::Wake(id, wake)))).await;
    done(store, changing([Change::Rouse, Change::Rouse])).await;
    assert_eq!(store.due(Time(0), 10).await.unwrap(), [a, b]);

    done(store, changing([Change::Woken { campaign: b, now: Time(0), again: Time(5) }])).await;
    assert_eq!(store.due(Time(79), 10).await.unwrap(), [a]);
    assert_eq!(store.census().await.unwrap().roused, 1);
}

pub(super) async fn erasing_takes_one_campaign_whole(store: &dyn Store) {
    let id = campaign(2);
    done(store, everything(1)).await;
    done(store, changing([put(ANNA, "stays"), Change::Rouse])).await;
    let before = (contents(store).await, store.census().await.unwrap());
    assert!(matches!(&before.0[1], Exported::Campaign { records, .. } if records.len() == 3));

    done(store, Commit { messages: Vec::new(), ..everything(2) }).await;
    done(store, changing([Change::Rouse, Change::Erase(id), put(Key::Note(id, 8), "too late")])).await;
    assert_eq!((contents(store).await, store.census().await.unwrap()), before);
    assert_eq!((bytes(store, Key::Note(id, 7)).await, bytes(store, Key::Note(id, 8)).await), (None, None));
    assert!(store.log(id).await.unwrap().is_empty());
}

pub(super) async fn the_lease_has_one_holder_and_deposes_the_last(store: &dyn Store) {
    // A double cannot tell these two apart.
    let (one, other) = (u64::MAX, u64::MAX - 1);
    let first = store.claim(one, LONG).await.unwrap();
    assert!(first.is_some());
    assert_eq!(store.claim(other, Duration::ZERO).await.unwrap(), None);
    assert_eq!(store.claim(other, LONG).await.unwrap(), None);
    assert_eq!(store.claim(one, Duration::ZERO).await.unwrap(), first);
    done(store, Commit { epoch: first, ..everything(1) }).await;

    let second = store.claim(other, Duration::ZERO).await.unwrap();
    let third = store.claim(one, LONG).await.unwrap();
    assert!(first < second && second < third);
    is_refused(store, Commit { epoch: first, update: Some(1), ..everything(2) }, Verdict::Deposed).await;
    done(store, Commit { epoch: third, update: Some(1), ..everything(2) }).await;
}

pub(super) async fn a_lease_runs_out(store: &dyn Store) {
    let first = store.claim(1, Duration::from_millis(20)).await.unwrap().unwrap();
    assert!(eventually("the lease", async || store.claim(2, LONG).await.unwrap()).await > first);
}
