//! Which store to use, and opening it.

use std::{
    fmt, fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Error, Key, RedisUrl, Sqlite, Store, redis::Redis};

#[derive(Clone)]
pub(crate) enum Location {
    /// The embedded store, one file a bot.
    Folder(PathBuf),
    Redis(RedisUrl),
}

impl Location {
    /// Fails at once if the store cannot be reached. Once open, it reconnects by itself.
    pub(crate) async fn open(&self, bot: u64) -> Result<Arc<dyn Store>, Error> {
        let store = self.open_for_restore(bot).await?;
        if store.read(&[Key::Restoring.path()]).await?.iter().any(Option::is_some) {
            return Err(Error::HalfRestored);
        }
        Ok(store)
    }

    /// Also opens a store whose restore was cut short.
    pub(crate) async fn open_for_restore(&self, bot: u64) -> Result<Arc<dyn Store>, Error> {
        Ok(match self {
            Self::Folder(folder) => Arc::new(Sqlite::open(&private_file(folder, bot)?)?),
            Self::Redis(url) => Arc::new(Redis::open(url, bot).await?),
        })
    }
}

/// The file holds every seed and secret, so only its owner may read it. SQLite gives its side files the same mode.
fn private_file(folder: &Path, bot: u64) -> std::io::Result<PathBuf> {
    let file = folder.join(format!("{bot}.sqlite"));
    // Closing any handle to a file drops all of the process's locks on it, so one that exists is left alone.
    if !file.exists() {
        fs::create_dir_all(folder)?;
        let mut options = fs::File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.append(true).create(true).open(&file)?;
    }
    Ok(file)
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Folder(folder) => write!(f, "the embedded store in {}", folder.display()),
            Self::Redis(url) => url.fmt(f),
        }
    }
}
