//! Pictures and documents: made beside their chat's messages, uploaded once, and sent by Telegram's id from then on.

use std::{
    collections::VecDeque,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use reqwest::multipart::Part;
use serde::Deserialize;
use tokio::time::timeout;

use super::{
    attempt::{Attempt, DeliveryError},
    entry::{Kind, Making},
    job::Outcome,
    notes::{FileNote, NoteKey},
    outbox::MOST_FILES,
};
use crate::{
    campaign::CampaignId,
    engine::{Attachment, Upload},
    telegram::{api::ApiError, requests},
};

/// After this a message makes and uploads its own copy, so that one slow chat does not keep the file from the others.
const WAIT_FOR_FIRST_UPLOAD: Duration = Duration::from_secs(5);

#[derive(Deserialize)]
struct Sent {
    /// From the smallest size to the largest.
    #[serde(default)]
    photo: Vec<FileNote>,
    document: Option<FileNote>,
}

type FileName = (Option<CampaignId>, String);

/// The files made last. One whose chat is slow to take it gives way, and is made again.
#[derive(Default)]
pub(super) struct MadeFiles(Mutex<VecDeque<(FileName, Vec<u8>)>>);

impl MadeFiles {
    fn put(&self, name: FileName, bytes: Vec<u8>) {
        let mut files = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        files.truncate(MOST_FILES - 1);
        files.push_front((name, bytes));
    }

    fn take(&self, name: &FileName) -> Option<Vec<u8>> {
        let mut files = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let place = files.iter().position(|(made, _)| made == name)?;
        files.remove(place).map(|(_, bytes)| bytes)
    }
}

impl Attempt<'_> {
    /// Makes the file, or sends it if it is made.
    pub(super) async fn file(&mut self, attachment: &Attachment, caption: &str) -> Result<Outcome, DeliveryError> {
        let (worker, engine, outgoing) = (self.worker, &self.context.engine, self.outgoing);
        let upload = engine.consult(|tx| self.context.game.upload(tx, outgoing, attachment)).await?;
        let Some(Upload { cache, name, photo, make }) = upload else { return Ok(self.settle(&[]).await) };
        let (key, file) = (NoteKey::file(outgoing, &cache), (outgoing.campaign, cache));
        let first = timeout(WAIT_FOR_FIRST_UPLOAD, worker.uploads.join(&file)).await.ok();
        let note = engine.consult(|tx| key.read::<FileNote>(tx)).await?;
        let made = worker.made.take(&file);
        if self.job.entry.is_unmade() {
            match made {
                Some(bytes) => worker.made.put(file, bytes),
                None if note.is_some() && self.job.entry.kind == Kind::File(Making::Needed) => {}
                None => worker.made.put(file, worker.make(make).await?),
            }
            return Ok(Outcome::Made);
        }
        let first = first.filter(|_| note.is_none());
        if let Some(FileNote { file_id }) = note {
            match self.send_file(photo, Part::text(file_id), caption).await {
                // An id is good for one bot only, and a backup can move to another.
                Err(failure) if failure.says("file") => {}
                sent => {
                    sent?;
                    return Ok(self.settle(&[]).await);
                }
            }
        }
        let Some(bytes) = made else { return Ok(Outcome::Unmade) };
        let Sent { photo: mut sizes, document } =
            self.send_file(photo, Part::bytes(bytes).file_name(name), caption).await?;
        let note = sizes.pop().or(document).and_then(|note| key.write(&note));
        let done = self.settle(note.as_slice()).await;
        drop(first);
        Ok(done)
    }

    async fn send_file(&mut self, photo: bool, file: Part, caption: &str) -> Result<Sent, ApiError> {
        let outgoing = self.outgoing;
        let (method, form) = requests::file(outgoing.chat, outgoing.topic, photo, file, caption, outgoing.silent);
        self.counted(self.context.api.upload(method, form)).await
    }
}
