//! Work that needs Telegram and ends in a turn: fetching a portrait, making an invite link.

use serde::Deserialize;
use teloxide::{payloads::CreateChatInviteLink, types::ChatId};

use super::courier::{DeliveryError, Trip};
use crate::{
    bot::{
        api::Failure,
        download::{DownloadError, download},
        referee,
    },
    chronicle::portrait::{self, BYTE_LIMIT, Spoiled},
};

/// The person's later letters wait behind a download, so one that keeps failing is soon given up.
const DOWNLOAD_ATTEMPTS: u32 = 6;

#[derive(Deserialize)]
struct Invite {
    invite_link: String,
}

impl Trip<'_> {
    pub(super) async fn portrait(&self, seat: u8, file: &str) -> Result<(), DeliveryError> {
        let (courier, identity, letter) = (self.courier, &self.engine.identity, self.letter);
        let place = courier.downloads.acquire().await;
        let developed = &match self.fetch(file).await? {
            Ok(bytes) => courier.make(move || portrait::develop(&bytes)).await.unwrap_or(Err(Spoiled::NotAPicture)),
            Err(spoiled) => Err(spoiled),
        };
        drop(place);
        let work =
            |tx| async move { referee::portrait_developed(&tx, identity, letter, seat, developed.clone()).await };
        Ok(courier.conclude(self.job.id, &[], work).await?)
    }

    pub(super) async fn invite(&self) -> Result<(), DeliveryError> {
        let (identity, letter) = (&self.engine.identity, self.letter);
        let Invite { invite_link } = &self.engine.api.ask(&CreateChatInviteLink::new(ChatId(letter.chat.0))).await?;
        let work = |tx| async move { referee::invite_made(&tx, identity, letter, invite_link.clone()).await };
        Ok(self.courier.conclude(self.job.id, &[], work).await?)
    }

    /// The outer error is worth another attempt; the inner one is the answer.
    async fn fetch(&self, file: &str) -> Result<Result<Vec<u8>, Spoiled>, Failure> {
        match download(&self.engine.api, file, BYTE_LIMIT).await {
            Ok(bytes) => Ok(Ok(bytes)),
            Err(DownloadError::TooLarge) => Ok(Err(Spoiled::TooHeavy)),
            Err(DownloadError::Lookup(failure)) if !failure.is_final() && self.job.strikes < DOWNLOAD_ATTEMPTS => {
                Err(failure)
            }
            Err(DownloadError::Transfer(failure)) if self.job.failures + 1 < DOWNLOAD_ATTEMPTS => Err(failure),
            Err(cause) => {
                tracing::warn!(%cause, "a portrait cannot be fetched");
                Ok(Err(Spoiled::Unavailable))
            }
        }
    }
}
