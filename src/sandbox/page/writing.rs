//! What a person has written on the page, turned into what a client would send.

use base64::{Engine, prelude::BASE64_STANDARD};
use image::ImageFormat;
use serde::Deserialize;

use super::failure::Failure;
use crate::sandbox::telegram::{Draft, Enclosure, Entity};

const LARGEST_ALBUM: usize = 10;
const LONGEST_STICKER_SIDE: u32 = 512;

#[derive(Deserialize)]
pub(super) struct Writing {
    text: String,
    #[serde(default)]
    entities: Vec<Entity>,
}

#[derive(Deserialize)]
pub(super) struct Upload {
    name: String,
    base64: String,
}

impl Writing {
    pub(super) fn into_draft(self) -> Draft {
        Draft { text: self.text, entities: self.entities, ..Draft::default() }
    }

    /// A draft for each file, with the text as the first one's caption; with no files, the text alone.
    pub(super) fn with(self, files: Vec<Upload>, reply_to: Option<i32>) -> Result<Vec<Draft>, Failure> {
        if files.len() > LARGEST_ALBUM {
            return Err(Failure::ManyFiles);
        }
        let bare = files.len() == 1 && self.text.is_empty();
        let mut enclosures = enclose(files, bare)?.into_iter();
        let first = Draft { enclosure: enclosures.next(), reply_to, ..self.into_draft() };
        Ok([first].into_iter().chain(enclosures.map(|enclosure| Draft { reply_to, ..enclosure.into() })).collect())
    }
}

/// An album cannot mix photos with documents, so one file that is no picture makes documents of all.
fn enclose(files: Vec<Upload>, bare: bool) -> Result<Vec<Enclosure>, Failure> {
    let decode = |file: Upload| BASE64_STANDARD.decode(file.base64).map(|bytes| (file.name, bytes));
    let files: Vec<_> = files.into_iter().map(decode).collect::<Result<_, _>>().map_err(|_| Failure::UnreadableFile)?;
    let pictures = files.iter().all(|(_, bytes)| image::guess_format(bytes).is_ok());
    let enclosure = |(name, bytes): (String, Vec<u8>)| {
        if bare && is_sticker(&bytes) {
            Enclosure::StillSticker(bytes.into())
        } else if pictures {
            Enclosure::Photo(bytes.into())
        } else {
            Enclosure::Document { name, bytes: bytes.into() }
        }
    };
    Ok(files.into_iter().map(enclosure).collect())
}

fn is_sticker(bytes: &[u8]) -> bool {
    let size = image::ImageReader::with_format(std::io::Cursor::new(bytes), ImageFormat::WebP).into_dimensions();
    size.is_ok_and(|(width, height)| width.max(height) <= LONGEST_STICKER_SIDE)
}
