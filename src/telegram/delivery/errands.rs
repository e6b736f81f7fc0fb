//! Work that needs Telegram and ends in a transaction: fetching a portrait, making an invite link.

use std::sync::Arc;

use serde::Deserialize;
use teloxide::{payloads::CreateChatInviteLink, types::ChatId};

use super::attempt::{Attempt, DeliveryError};
use crate::telegram::{
    api::ApiError,
    download::{DownloadError, download},
};

/// The person's later messages wait behind a download, so one that keeps failing is soon given up.
const DOWNLOAD_ATTEMPTS: u32 = 6;

#[derive(Deserialize)]
struct Invite {
    invite_link: String,
}

impl Attempt<'_> {
    pub(super) async fn portrait(&self, seat: u8, file: &str) -> Result<(), DeliveryError> {
        let (game, outgoing) = (Arc::clone(&self.context.game), self.outgoing.clone());
        let permit = self.worker.downloads.acquire().await;
        let file = self.fetch(file).await?;
        let work = self.worker.make(move || game.develop(outgoing, seat, file)).await?;
        drop(permit);
        Ok(self.worker.conclude(self.job.id, &[], work).await?)
    }

    pub(super) async fn invite(&self) -> Result<(), DeliveryError> {
        let Invite { invite_link } =
            self.context.api.ask(&CreateChatInviteLink::new(ChatId(self.outgoing.chat.0))).await?;
        let work = |tx| self.context.game.invite_made(tx, self.outgoing, invite_link.clone());
        Ok(self.worker.conclude(self.job.id, &[], work).await?)
    }

    /// The outer error is worth another attempt; the inner one is the answer.
    async fn fetch(&self, file: &str) -> Result<Result<Vec<u8>, DownloadError>, ApiError> {
        match download(&self.context.api, file, self.context.game.largest_portrait()).await {
            Err(DownloadError::Lookup(failure)) if !failure.is_final() && self.job.strikes < DOWNLOAD_ATTEMPTS => {
                Err(failure)
            }
            Err(DownloadError::Transfer(failure)) if self.job.failures + 1 < DOWNLOAD_ATTEMPTS => Err(failure),
            answer @ (Ok(_) | Err(DownloadError::TooLarge)) => Ok(answer),
            Err(cause) => {
                tracing::warn!(%cause, "a portrait cannot be fetched");
                Ok(Err(cause))
            }
        }
    }
}
