//! `chasha backup` and `chasha restore`.

use std::{
    error::Error,
    fs::{self, File},
    io::{self, Read, Seek},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;
use tokio::runtime::Runtime;

use super::{Outcome, settings::StoreSettings};
use crate::{
    engine::{Clock, resumption},
    store::{
        Location, Store,
        backup::{self, Backup, Counts},
    },
};

/// As a file's name it means standard output or input, which is how a backup leaves and enters a container.
const PIPE: &str = "-";

#[derive(clap::Args)]
pub(super) struct Options {
    /// The backup, or - for a pipe
    file: PathBuf,
    #[command(flatten)]
    store: StoreSettings,
}

pub(super) fn save(Options { file, store }: &Options) -> Outcome {
    let (token, location) = store.read()?;
    let counts = Runtime::new()?.block_on(take(&location, token.bot(), file));
    let counts = counts.map_err(|cause| format!("cannot back up {location} to {}: {cause}", file.display()))?;
    eprintln!("Backed up {location} ({counts}).");
    if counts.is_empty() {
        eprintln!("warning: the store is empty; are the token, REDIS_URL and CHASHA_DATA those of the bot?");
    }
    Ok(())
}

pub(super) fn restore(Options { file, store }: &Options) -> Outcome {
    let (token, location) = store.read()?;
    let counts = Runtime::new()?.block_on(fill(&location, token.bot(), file));
    let counts = counts.map_err(|cause| format!("cannot restore {} into {location}: {cause}", file.display()))?;
    eprintln!("Restored into {location} ({counts}). Start the bot: it moves the deadlines and asks everybody again.");
    Ok(())
}

async fn take(location: &Location, bot: u64, file: &Path) -> Result<Counts, Box<dyn Error>> {
    let store = location.open(bot).await?;
    if file == Path::new(PIPE) {
        return Ok(backup::save(&*store, bot, Clock::default().now(), io::stdout()).await?);
    }
    replace(file, &*store, bot).await
}

/// An earlier backup stays whole until the new one is on the disk. Like the store, the file is its owner's alone.
async fn replace(file: &Path, store: &dyn Store, bot: u64) -> Result<Counts, Box<dyn Error>> {
    let earlier = holds_a_backup(file)?;
    let folder = file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        return Err(format!("there is no folder {}", folder.display()).into());
    }
    let buffer = NamedTempFile::with_prefix_in(".chasha-backup-", folder)?;
    let counts = backup::save(store, bot, Clock::default().now(), buffer.as_file()).await?;
    if earlier && counts.is_empty() {
        return Err("the store is empty, so the earlier backup is kept; check REDIS_URL and CHASHA_DATA".into());
    }
    buffer.as_file().sync_all()?;
    buffer.persist(file).map_err(|failure| failure.error)?;
    // Makes the new name durable. Not every system can sync a folder.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(counts)
}

/// Refuses anything but a backup, an empty file or nothing, so that a slip of the hand destroys no other file.
fn holds_a_backup(file: &Path) -> Result<bool, Box<dyn Error>> {
    match fs::metadata(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error.into()),
        Ok(found) if !found.is_file() => Err("it is no plain file; name a file, or - for standard output".into()),
        Ok(found) if found.len() == 0 => Ok(false),
        Ok(_) => {
            let mut start = Vec::new();
            File::open(file)?.take(64).read_to_end(&mut start)?;
            if backup::opens_a_backup(&start) { Ok(true) } else { Err("it exists and is not a Chasha backup".into()) }
        }
    }
}

/// The store is not even opened until the whole file has been checked.
async fn fill(location: &Location, bot: u64, file: &Path) -> Result<Counts, Box<dyn Error>> {
    let backup = Backup::verify(rereadable(file)?, bot)?;
    let (counts, closing) = (backup.counts, resumption(&backup, Clock::default().now())?);
    backup.restore(&*location.open_for_restore(bot).await?, closing).await?;
    Ok(counts)
}

/// A backup is read twice, and a pipe can be read only once.
fn rereadable(file: &Path) -> io::Result<File> {
    if file.is_file() && file != Path::new(PIPE) {
        return File::open(file);
    }
    let mut pipe: Box<dyn Read> =
        if file == Path::new(PIPE) { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut spool = tempfile::tempfile()?;
    io::copy(&mut pipe, &mut spool)?;
    spool.rewind()?;
    Ok(spool)
}
