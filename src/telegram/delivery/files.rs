//! Pictures and documents: made as they leave, uploaded once, and sent by Telegram's id from then on.

use std::time::Duration;

use reqwest::multipart::Part;
use serde::Deserialize;
use tokio::time::timeout;

use super::{
    courier::{DeliveryError, Trip},
    notes::{FileNote, Peg},
};
use crate::{
    engine::{Attachment, Upload},
    telegram::{api::Failure, requests},
};

/// After this a letter uploads its own copy, so that one slow chat does not keep the file from the others.
const WAIT_FOR_FIRST_UPLOAD: Duration = Duration::from_secs(5);

#[derive(Deserialize)]
struct Sent {
    /// From the smallest size to the largest.
    #[serde(default)]
    photo: Vec<FileNote>,
    document: Option<FileNote>,
}

impl Trip<'_> {
    pub(super) async fn file(&mut self, attachment: &Attachment, caption: &str) -> Result<(), DeliveryError> {
        let (courier, engine, letter) = (self.courier, &self.context.engine, self.letter);
        let upload = engine.consult(|tx| self.context.game.upload(tx, letter, attachment)).await?;
        let Some(Upload { cache, name, photo, make }) = upload else {
            courier.settle(self.job.id, &[]).await;
            return Ok(());
        };
        let peg = Peg::file(letter, &cache);
        let mut first = timeout(WAIT_FOR_FIRST_UPLOAD, courier.uploads.join((letter.campaign, cache))).await.ok();
        if let Some(FileNote { file_id }) = engine.consult(|tx| peg.read(tx)).await? {
            first = None;
            match self.send_file(photo, Part::text(file_id), caption).await {
                // An id is good for one bot only, and a backup can move to another.
                Err(failure) if failure.says("file") => {}
                sent => {
                    sent?;
                    courier.settle(self.job.id, &[]).await;
                    return Ok(());
                }
            }
        }
        let bytes = courier.make(make).await?;
        let Sent { photo: mut sizes, document } =
            self.send_file(photo, Part::bytes(bytes).file_name(name), caption).await?;
        let note = sizes.pop().or(document).and_then(|note| peg.write(&note));
        courier.settle(self.job.id, note.as_slice()).await;
        drop(first);
        Ok(())
    }

    async fn send_file(&mut self, photo: bool, file: Part, caption: &str) -> Result<Sent, Failure> {
        let letter = self.letter;
        let (method, form) = requests::file(letter.chat, letter.topic, photo, file, caption, letter.silent);
        self.counted(self.context.api.upload(method, form)).await
    }
}
