//! Pictures and documents: made as they leave, uploaded once, and sent by Telegram's id from then on.

use std::time::Duration;

use reqwest::multipart::Part;
use serde::Deserialize;
use tokio::time::timeout;

use super::{
    attempt::{Attempt, DeliveryError},
    notes::{FileNote, NoteKey},
};
use crate::{
    engine::{Attachment, Upload},
    telegram::{api::ApiError, requests},
};

/// After this a message uploads its own copy, so that one slow chat does not keep the file from the others.
const WAIT_FOR_FIRST_UPLOAD: Duration = Duration::from_secs(5);

#[derive(Deserialize)]
struct Sent {
    /// From the smallest size to the largest.
    #[serde(default)]
    photo: Vec<FileNote>,
    document: Option<FileNote>,
}

impl Attempt<'_> {
    pub(super) async fn file(&mut self, attachment: &Attachment, caption: &str) -> Result<(), DeliveryError> {
        let (worker, engine, outgoing) = (self.worker, &self.context.engine, self.outgoing);
        let upload = engine.consult(|tx| self.context.game.upload(tx, outgoing, attachment)).await?;
        let Some(Upload { cache, name, photo, make }) = upload else {
            worker.settle(self.job.id, &[]).await;
            return Ok(());
        };
        let key = NoteKey::file(outgoing, &cache);
        let mut first = timeout(WAIT_FOR_FIRST_UPLOAD, worker.uploads.join((outgoing.campaign, cache))).await.ok();
        if let Some(FileNote { file_id }) = engine.consult(|tx| key.read(tx)).await? {
            first = None;
            match self.send_file(photo, Part::text(file_id), caption).await {
                // An id is good for one bot only, and a backup can move to another.
                Err(failure) if failure.says("file") => {}
                sent => {
                    sent?;
                    worker.settle(self.job.id, &[]).await;
                    return Ok(());
                }
            }
        }
        let bytes = worker.make(make).await?;
        let Sent { photo: mut sizes, document } =
            self.send_file(photo, Part::bytes(bytes).file_name(name), caption).await?;
        let note = sizes.pop().or(document).and_then(|note| key.write(&note));
        worker.settle(self.job.id, note.as_slice()).await;
        drop(first);
        Ok(())
    }

    async fn send_file(&mut self, photo: bool, file: Part, caption: &str) -> Result<Sent, ApiError> {
        let outgoing = self.outgoing;
        let (method, form) = requests::file(outgoing.chat, outgoing.topic, photo, file, caption, outgoing.silent);
        self.counted(self.context.api.upload(method, form)).await
    }
}
