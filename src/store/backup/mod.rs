//! The whole store to one file and back, between any two kinds of store.

mod file;
mod restore;

use std::{
    fmt,
    io::{self, BufWriter, Write},
};

use tokio::sync::mpsc;

use self::file::{Header, Writer};
pub(crate) use self::{file::FileError, restore::Backup};
use super::{Bucket, Error, Exported, Key, Store};
use crate::campaign::Time;

/// What a backup or a store holds, apart from the bot's own bookkeeping.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    campaigns: u64,
    clubs: u64,
    people: u64,
    groups: u64,
    messages: u64,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BackupError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Store(#[from] Error),
    #[error("it was taken from bot {theirs}, and the token is that of bot {ours}; chats belong to their bot")]
    OtherBot { theirs: u64, ours: u64 },
    #[error("a bot is running on this store, or another restore is; stop it first")]
    Running,
    #[error("the store is not empty ({0}); restore into a new folder or an empty Redis")]
    Occupied(Counts),
    #[error("{0}; the restore is unfinished, and the bot will not start until it is run again")]
    Unfinished(Box<Self>),
}

impl From<io::Error> for BackupError {
    fn from(error: io::Error) -> Self {
        Self::File(error.into())
    }
}

/// Writes a backup. The bot may be running: each campaign is taken whole, as of one moment.
pub(crate) async fn save(store: &dyn Store, bot: u64, now: Time, sink: impl Write) -> Result<Counts, BackupError> {
    let mut writer = Writer::begin(BufWriter::new(sink), Header::new(bot, now))?;
    let counts = walk(store, |item| writer.write(item)).await?;
    writer.finish()?;
    Ok(counts)
}

/// Whether a file that starts so is a backup, of any format and in any condition.
pub(crate) fn opens_a_backup(start: &[u8]) -> bool {
    start.starts_with(file::OPENING)
}

/// Visits everything in the store, with only a few items in memory at a time.
pub(super) async fn walk(
    store: &dyn Store,
    mut visit: impl FnMut(Exported) -> io::Result<()>,
) -> Result<Counts, BackupError> {
    let (sender, mut items) = mpsc::channel(4);
    let visits = async move {
        let mut counts = Counts::default();
        while let Some(item) = items.recv().await {
            counts.count(&item);
            visit(item)?;
        }
        io::Result::Ok(counts)
    };
    let (exported, counts) = tokio::join!(store.export(sender), visits);
    exported?;
    Ok(counts?)
}

impl Counts {
    pub(crate) fn is_empty(self) -> bool {
        self == Self::default()
    }

    fn count(&mut self, item: &Exported) {
        match item {
            Exported::Message(_) => self.messages += 1,
            Exported::Campaign { id, records, .. } if records.iter().any(|it| it.0 == Key::Club(*id).path()) => {
                self.clubs += 1
            }
            Exported::Campaign { .. } => self.campaigns += 1,
            Exported::Record(path, _) if path.bucket == Bucket::People => self.people += 1,
            Exported::Record(path, _) if path.bucket == Bucket::Groups => self.groups += 1,
            Exported::Record(..) => {}
        }
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { campaigns, clubs, people, groups, messages } = self;
        write!(
            f,
            "campaigns: {campaigns}, clubs: {clubs}, people: {people}, groups: {groups}, unsent messages: {messages}"
        )
    }
}
