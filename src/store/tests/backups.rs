//! Backup and restore, in any store.

use std::{
    cell::Cell,
    io::{self, Cursor, Read, Seek, SeekFrom},
};

use super::{bytes, campaign, changing, contents, done, put};
use crate::{
    campaign::{Chat, Time, User},
    store::{
        Change, Commit, Exported, Key, Sqlite, Store, Wake,
        backup::{self, Backup, BackupError},
    },
};

/// More campaigns and people than one page of a scan or one commit of a restore holds.
async fn sample() -> Sqlite {
    let store = Sqlite::in_memory();
    let campaigns = (0..600).flat_map(|number| {
        let (id, at) = (campaign(number), Time(number as i64));
        [
            put(Key::Campaign(id), format!("«состояние» {number}\n")),
            put(Key::Portrait(id, 1), [0xff, 0xd8, 0, b'\n']),
            put(Key::Note(id, 2), "note"),
            put(Key::Person(User(number as u64)), "person"),
            Change::Append(id, b"second by the alphabet".to_vec()),
            Change::Append(id, b"first".to_vec()),
            Change::Wake(id, if number % 2 == 0 { Wake::Deadline(at) } else { Wake::Expiry(at) }),
        ]
    });
    let changes = campaigns.chain([put(Key::Group(Chat(-1)), "group"), put(Key::Outages, "outages")]);
    done(&store, Commit { messages: vec![b"z".to_vec(), b"a".to_vec()], ..changing(changes) }).await;
    store
}

async fn file_of(store: &dyn Store) -> Cursor<Vec<u8>> {
    let mut file = Vec::new();
    backup::save(store, 1, Time(0), &mut file).await.unwrap();
    Cursor::new(file)
}

async fn restore(file: impl Read + Seek, store: &dyn Store) -> Result<(), BackupError> {
    Backup::verify(file, 1)?.restore(store, Vec::new()).await
}

pub(super) async fn a_backup_goes_to_the_embedded_store_and_comes_back_the_same(store: &dyn Store) {
    let (original, embedded) = (sample().await, Sqlite::in_memory());
    done(store, changing([put(Key::LastBeat, "a bot that ran and hosted nobody")])).await;
    restore(file_of(&original).await, store).await.unwrap();
    restore(file_of(store).await, &embedded).await.unwrap();
    assert!(contents(&embedded).await == contents(&original).await);
    assert_eq!(store.due(Time(2), 10).await.unwrap(), [0, 2, 1].map(campaign));
}

pub(super) async fn a_backup_beside_commits_holds_each_campaign_as_of_one_moment(store: &dyn Store) {
    let step = async |count: usize| {
        let changes = (0..5).map(campaign).flat_map(|id| {
            let wake = Change::Wake(id, Wake::Deadline(Time(count as i64)));
            [put(Key::Campaign(id), count.to_string()), Change::Append(id, Vec::new()), wake]
        });
        done(store, changing(changes)).await;
    };
    step(1).await;
    let playing = Cell::new(true);
    let play = async {
        for count in 2..30 {
            step(count).await;
        }
        playing.set(false);
    };
    let watch = async {
        while playing.get() {
            for item in contents(store).await {
                let Exported::Campaign { records, log, wake, .. } = item else { panic!("{item:?}") };
                assert_eq!(records[0].1, log.len().to_string().as_bytes());
                assert_eq!(wake, Some(Wake::Deadline(Time(log.len() as i64))));
            }
        }
    };
    tokio::join!(play, watch);
}

pub(super) async fn a_store_that_is_not_empty_is_left_alone(store: &dyn Store) {
    done(store, changing([put(Key::Campaign(campaign(1)), "precious")])).await;
    let before = contents(store).await;
    let refusal = restore(file_of(&Sqlite::in_memory()).await, store).await.unwrap_err();
    assert!(refusal.to_string().contains("not empty (campaigns: 1,"), "{refusal}");
    assert_eq!(contents(store).await, before);
}

/// A file that loses its second half once it has been verified.
struct Shrinking(Cursor<Vec<u8>>);

impl Read for Shrinking {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl Seek for Shrinking {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let file = self.0.get_mut();
        file.truncate(file.len() / 2);
        self.0.seek(to)
    }
}

pub(super) async fn a_restore_that_was_cut_short_can_be_run_again(store: &dyn Store) {
    let failure = restore(Shrinking(file_of(&sample().await).await), store).await;
    assert!(matches!(failure, Err(BackupError::Unfinished(_))), "{failure:?}");
    assert!(bytes(store, Key::Restoring).await.is_some() && store.census().await.unwrap().messages == 2);

    let other = Sqlite::in_memory();
    done(&other, changing([put(Key::Campaign(campaign(1)), "another backup")])).await;
    restore(file_of(&other).await, store).await.unwrap();
    assert_eq!(contents(store).await, contents(&other).await);
    assert_eq!(store.census().await.unwrap(), other.census().await.unwrap());
}

#[tokio::test]
async fn another_bots_backup_is_refused() {
    let refusal = Backup::verify(file_of(&Sqlite::in_memory()).await, 2).err();
    assert!(matches!(refusal, Some(BackupError::OtherBot { theirs: 1, ours: 2 })));
}

#[tokio::test]
async fn the_bot_does_not_start_on_half_a_restore() {
    let folder = tempfile::TempDir::new().unwrap();
    let location = crate::store::Location::Folder(folder.path().to_owned());
    let store = location.open(1).await.unwrap();
    restore(Shrinking(file_of(&sample().await).await), &*store).await.unwrap_err();
    assert!(super::refusal(&location).await.contains("run `chasha restore` again"));
}
