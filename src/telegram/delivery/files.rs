//! Pictures and documents: made beside their chat's messages, uploaded once, and sent by Telegram's id from then on.

use std::{
    collections::VecDeque,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use reqwest::multipart::Part;
use serde::Deserialize;
use teloxide::{
    payloads::{DeleteMessage, EditMessageCaption, EditMessageCaptionSetters},
    types::{ChatId, MessageId, ParseMode},
};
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
    engine::{Attachment, Slot, Transaction, Upload},
    store::Change,
    telegram::{api::ApiError, requests},
};

/// After this a message makes and uploads its own copy, so that one slow chat does not keep the file from the others.
const WAIT_FOR_FIRST_UPLOAD: Duration = Duration::from_secs(5);

#[derive(Deserialize)]
struct Sent {
    message_id: i32,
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
        let Some(Upload { cache, name, photo, sources, make }) = upload else { return Ok(self.settle(&[]).await) };
        let (key, file) = (NoteKey::file(outgoing, &cache), (outgoing.campaign, cache));
        let first = timeout(WAIT_FOR_FIRST_UPLOAD, worker.uploads.join(&file)).await.ok();
        let note = engine.consult(|tx| key.read::<FileNote>(tx)).await?;
        let made = worker.made.take(&file);
        if self.job.entry.is_unmade() {
            match made {
                Some(bytes) => worker.made.put(file, bytes),
                None if note.is_some() && self.job.entry.kind == Kind::File(Making::Needed) => {}
                None => {
                    let mut bytes = Vec::new();
                    for key in sources {
                        bytes.push(engine.consult(|tx: Transaction| async move { tx.load_bytes(key).await }).await?);
                    }
                    worker.made.put(file, worker.make(move || make(bytes)).await?);
                }
            }
            return Ok(Outcome::Made);
        }
        let first = first.filter(|_| note.is_none());
        if let Some(FileNote { file_id }) = note {
            match self.send_file(photo, Part::text(file_id), caption).await {
                // An id is good for one bot only, and a backup can move to another.
                Err(failure) if failure.says("file") => {}
                sent => {
                    let slot = self.note_picture(attachment, sent?.message_id);
                    return Ok(self.settle(slot.as_slice()).await);
                }
            }
        }
        let Some(bytes) = made else { return Ok(Outcome::Unmade) };
        let Sent { message_id, photo: mut sizes, document } =
            self.send_file(photo, Part::bytes(bytes).file_name(name), caption).await?;
        let note = sizes.pop().or(document).and_then(|note| key.write(&note));
        let notes: Vec<_> = note.into_iter().chain(self.note_picture(attachment, message_id)).collect();
        let done = self.settle(&notes).await;
        drop(first);
        Ok(done)
    }

    /// Telegram lets a bot delete a message for 48 hours. An older photo loses only its caption.
    pub(super) async fn amend_photo(
        &mut self,
        slot: Slot,
        caption: Option<&str>,
    ) -> Result<Vec<Change>, DeliveryError> {
        let Some(message) = self.named_by(slot).await? else { return Ok(Vec::new()) };
        let (api, chat, message) = (&self.context.api, ChatId(self.outgoing.chat.0), MessageId(message));
        let done = |outcome: Result<(), ApiError>| match outcome {
            Err(failure) if !failure.is_final() => Err(failure),
            outcome => Ok(outcome.is_ok()),
        };
        if caption.is_some() || !done(self.counted(api.tell(&DeleteMessage::new(chat, message))).await)? {
            let edit = EditMessageCaption::new(chat, message).caption(caption.unwrap_or_default());
            done(self.counted(api.tell(&edit.parse_mode(ParseMode::Html))).await)?;
        }
        Ok(Vec::from_iter(caption.is_none().then(|| self.point(slot, None)).flatten()))
    }

    /// People's pictures may be corrected or withdrawn later.
    fn note_picture(&self, attachment: &Attachment, message: i32) -> Option<Change> {
        match *attachment {
            Attachment::Picture(number) => self.point(Slot::Picture(number), Some(message)),
            Attachment::Faces(side) => self.point(Slot::Faces(side), Some(message)),
            _ => None,
        }
    }

    async fn send_file(&mut self, photo: bool, file: Part, caption: &str) -> Result<Sent, ApiError> {
        let outgoing = self.outgoing;
        let (method, form) = requests::file(outgoing.chat, outgoing.topic, photo, file, caption, outgoing.silent);
        self.counted(self.context.api.upload(method, form)).await
    }
}
