//! The whole store to one file and back, between any two kinds of store.

mod file;
mod restore;

use std::{
    fmt,
    io::{self, BufWriter, Write},
};

use tokio::sync::mpsc;

use self::file::{Header, Writer};
pub(crate) use self::{file::Flaw, restore::Backup};
use super::{Error, Parcel, Shelf, Store};
use crate::campaign::Time;

/// What a backup or a store holds, apart from the bot's own bookkeeping.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    campaigns: u64,
    people: u64,
    groups: u64,
    letters: u64,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    File(#[from] Flaw),
    #[error(transparent)]
    Store(#[from] Error),
    #[error("it was taken from bot {theirs}, and the token is that of bot {ours}; chats belong to their bot")]
    OtherBot { theirs: u64, ours: u64 },
    #[error("a bot is running on this store, or another restore is; stop it first")]
    Running,
    #[error("the store is not empty ({0}); restore into a new folder or an empty Redis")]
    Occupied(Tally),
    #[error("{0}; the restore is unfinished, and the bot will not start until it is run again")]
    Unfinished(Box<Self>),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::File(error.into())
    }
}

/// Writes a backup. The bot may be running: each campaign is taken whole, as of one moment.
pub(crate) async fn save(store: &dyn Store, bot: u64, now: Time, sink: impl Write) -> Result<Tally, Failure> {
    let mut writer = Writer::begin(BufWriter::new(sink), Header::new(bot, now))?;
    let tally = walk(store, |parcel| writer.write(parcel)).await?;
    writer.finish()?;
    Ok(tally)
}

/// Whether a file that starts so is a backup, of any format and in any condition.
pub(crate) fn opens_a_backup(start: &[u8]) -> bool {
    start.starts_with(file::OPENING)
}

/// Visits everything in the store, with only a few parcels in memory at a time.
pub(super) async fn walk(store: &dyn Store, mut visit: impl FnMut(Parcel) -> io::Result<()>) -> Result<Tally, Failure> {
    let (sender, mut parcels) = mpsc::channel(4);
    let visits = async move {
        let mut tally = Tally::default();
        while let Some(parcel) = parcels.recv().await {
            tally.count(&parcel);
            visit(parcel)?;
        }
        io::Result::Ok(tally)
    };
    let (exported, tally) = tokio::join!(store.export(sender), visits);
    exported?;
    Ok(tally?)
}

impl Tally {
    pub(crate) fn is_empty(self) -> bool {
        self == Self::default()
    }

    fn count(&mut self, parcel: &Parcel) {
        match parcel {
            Parcel::Letter(_) => self.letters += 1,
            Parcel::Campaign { .. } => self.campaigns += 1,
            Parcel::Record(place, _) if place.shelf == Shelf::People => self.people += 1,
            Parcel::Record(place, _) if place.shelf == Shelf::Groups => self.groups += 1,
            Parcel::Record(..) => {}
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { campaigns, people, groups, letters } = self;
        write!(f, "campaigns: {campaigns}, people: {people}, groups: {groups}, unsent messages: {letters}")
    }
}
