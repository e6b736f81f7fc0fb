//! Uploaded files, and the limits on them.

use std::{io::Cursor, path::PathBuf};

use axum::body::Bytes;

use super::{chat::Media, ids::FileId, refusal::Refusal};

const MEGABYTE: usize = 1024 * 1024;
pub(super) const LARGEST_UPLOAD: usize = 50 * MEGABYTE;
const LARGEST_DOWNLOAD: usize = 20 * MEGABYTE;
const LARGEST_PHOTO: usize = 10 * MEGABYTE;
const MOST_WIDTH_AND_HEIGHT: u64 = 10_000;
const STEEPEST_RATIO: u64 = 20;

#[derive(Default)]
pub(super) struct Files {
    pub(super) stored: Vec<(Media, Bytes)>,
    /// Where a server in `--local` mode keeps this bot's files.
    pub(super) folder: Option<PathBuf>,
}

impl Files {
    pub(super) fn add(&mut self, bytes: Bytes, describe: impl FnOnce(FileId) -> Media) -> Media {
        let media = describe(FileId(self.stored.len()));
        self.stored.push((media.clone(), bytes));
        media
    }

    pub(super) fn add_photo(&mut self, bytes: Bytes) -> Result<Media, Refusal> {
        if bytes.len() > LARGEST_PHOTO {
            return Err(Refusal::bad_request(&format!(
                "file of size {} bytes is too big for a photo; the maximum size is {LARGEST_PHOTO} bytes",
                bytes.len()
            )));
        }
        let reader = image::ImageReader::new(Cursor::new(&bytes)).with_guessed_format().ok();
        let (width, height) = reader
            .and_then(|reader| reader.into_dimensions().ok())
            .ok_or_else(|| Refusal::bad_request("IMAGE_PROCESS_FAILED"))?;
        let (short, long) = (u64::from(width.min(height)), u64::from(width.max(height)));
        if short + long > MOST_WIDTH_AND_HEIGHT || long > short * STEEPEST_RATIO {
            return Err(Refusal::bad_request("PHOTO_INVALID_DIMENSIONS"));
        }
        Ok(self.add(bytes, |file| Media::Photo { file, width, height }))
    }

    /// As in Telegram, the type is guessed from the name and says nothing sure about the bytes.
    pub(super) fn add_document(&mut self, name: &str, bytes: Bytes) -> Result<Media, Refusal> {
        if bytes.is_empty() {
            return Err(Refusal::bad_request("file must be non-empty"));
        }
        let mime = match name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase().as_str() {
            "html" => "text/html",
            "json" => "application/json",
            "txt" => "text/plain",
            "jpg" | "jpeg" => "image/jpeg",
            "png" => "image/png",
            "webp" => "image/webp",
            _ => "application/octet-stream",
        };
        let size = bytes.len();
        Ok(self.add(bytes, |file| Media::Document { file, name: name.to_owned(), mime: mime.to_owned(), size }))
    }

    pub(super) fn find(&self, id: &str) -> Option<&(Media, Bytes)> {
        self.stored.get(id.parse::<FileId>().ok()?.0)
    }

    pub(super) fn for_download(&self, id: &str) -> Result<&Bytes, Refusal> {
        let (_, bytes) = self.find(id).ok_or_else(|| Refusal::bad_request("invalid file_id"))?;
        if bytes.len() > LARGEST_DOWNLOAD && self.folder.is_none() {
            Err(Refusal::bad_request("file is too big"))
        } else {
            Ok(bytes)
        }
    }
}
