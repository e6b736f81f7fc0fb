//! Fetching a file that Telegram holds: over HTTP, or from the disk of a Bot API server in `--local` mode.

use std::{
    fs,
    io::{self, Read},
    path::Path,
};

use serde::Deserialize;
use teloxide::{payloads::GetFile, types::FileId};
use tokio::sync::{Semaphore, SemaphorePermit};

use super::api::{Api, ApiError};

const KIB: usize = 1024;
/// Whatever is sent as a photo is lighter than this, and so never waits for a heavy file.
const LIGHT: usize = 1024 * KIB;
/// Every file counts as at least this, which bounds the number of downloads.
const LEAST_ROOM: usize = 256 * KIB;
const HEAVY_BYTES: usize = 20 * 1024 * KIB;

/// The bytes that downloaded files may take at once. Memory is the whole process's, and so are these.
static LIGHT_ROOM: Semaphore = Semaphore::const_new(8 * LIGHT);
static HEAVY_ROOM: Semaphore = Semaphore::const_new(HEAVY_BYTES);

pub(super) struct Download {
    pub(super) bytes: Vec<u8>,
    /// To be kept for as long as the bytes.
    pub(super) room: SemaphorePermit<'static>,
}

/// None of these holds the path: the server names its folders after the token.
#[derive(Debug, thiserror::Error)]
pub(crate) enum DownloadError {
    #[error("the file is too large")]
    TooLarge,
    /// Of `getFile`.
    #[error("{0}")]
    Lookup(ApiError),
    #[error("{0}")]
    Transfer(ApiError),
    #[error(transparent)]
    Disk(#[from] DiskError),
    #[error("the process kept ending while it worked on the file")]
    Abandoned,
}

/// The operator's to mend; another attempt would not help.
#[derive(Debug, thiserror::Error)]
pub(crate) enum DiskError {
    #[error("the Bot API server runs with --local and names files on its disk: set CHASHA_API_FILES to its --dir")]
    Untrusted,
    #[error("the Bot API server names something that is no file under CHASHA_API_FILES: set that to its --dir")]
    Outside,
    #[error("cannot read the Bot API server's file ({0}): let the bot read CHASHA_API_FILES, at the server's own path")]
    Io(#[from] io::Error),
}

#[derive(Deserialize)]
struct File {
    file_path: String,
    #[serde(default)]
    file_size: u64,
}

/// The file with this id, of at most `limit` bytes.
pub(crate) async fn download(api: &Api, id: &str, limit: usize) -> Result<Vec<u8>, DownloadError> {
    Ok(download_in_turn(api, id, limit).await?.bytes)
}

/// The same, once there is room for it in memory.
pub(super) async fn download_in_turn(api: &Api, id: &str, limit: usize) -> Result<Download, DownloadError> {
    let (path, limit) = match api.ask(&GetFile::new(FileId(id.to_owned()))).await {
        Ok(File { file_size, .. }) if file_size > limit as u64 => return Err(DownloadError::TooLarge),
        Ok(File { file_path, file_size: 0 }) => (file_path, limit),
        Ok(File { file_path, file_size }) => (file_path, (file_size as usize).max(LEAST_ROOM).min(limit)),
        Err(failure) if failure.says("too big") => return Err(DownloadError::TooLarge),
        Err(failure) => return Err(DownloadError::Lookup(failure)),
    };
    let room = if limit <= LIGHT { &LIGHT_ROOM } else { &HEAVY_ROOM };
    let room = room.acquire_many(limit.min(HEAVY_BYTES) as u32).await.expect("the room is never closed");
    let bytes = if Path::new(&path).has_root() {
        let folder = api.local_files.clone().ok_or(DiskError::Untrusted)?;
        let reading = tokio::task::spawn_blocking(move || read_under(&folder, Path::new(&path), limit));
        reading.await.map_err(|error| DiskError::Io(error.into()))??
    } else {
        api.download(&path, limit).await.map_err(DownloadError::Transfer)?
    };
    Ok(Download { bytes: bytes.ok_or(DownloadError::TooLarge)?, room })
}

/// `None` for a file of more than `limit` bytes.
fn read_under(folder: &Path, path: &Path, limit: usize) -> Result<Option<Vec<u8>>, DiskError> {
    let path = path.canonicalize()?;
    // Opening a pipe would wait for ever.
    if !path.starts_with(folder.canonicalize()?) || !path.is_file() {
        return Err(DiskError::Outside);
    }
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= limit).then_some(bytes))
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn only_a_file_within_the_folder_and_the_limit_is_read() {
        let root = tempfile::tempdir().unwrap();
        let at = |path: &str| root.path().join(path);
        for folder in ["files", "files-too"] {
            fs::create_dir(at(folder)).unwrap();
            fs::write(at(folder).join("photo"), "four").unwrap();
        }
        symlink(at("files-too/photo"), at("files/link")).unwrap();
        symlink(at("files-too"), at("files/door")).unwrap();
        symlink(at("files"), at("alias")).unwrap();

        assert_eq!(read_under(&at("alias"), &at("files/photo"), 4).unwrap().unwrap(), b"four");
        assert_eq!(read_under(&at("files"), &at("files/photo"), 3).unwrap(), None);
        for path in ["files-too/photo", "files/../files-too/photo", "files/link", "files/door/photo", "files"] {
            assert!(matches!(read_under(&at("files"), &at(path), 4), Err(DiskError::Outside)), "{path}");
        }
        assert!(matches!(read_under(&at("files"), &at("files/gone"), 4), Err(DiskError::Io(_))));
    }
}
