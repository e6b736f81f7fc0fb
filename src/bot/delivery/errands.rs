//! Work that needs Telegram and ends in a turn: fetching a portrait, making an invite link.

use serde::Deserialize;
use teloxide::{
    payloads::{CreateChatInviteLink, GetFile},
    types::{ChatId, FileId},
};

use super::courier::{Snag, Trip};
use crate::{
    bot::{api::Failure, referee},
    chronicle::portrait::{self, BYTE_LIMIT, Spoiled},
};

/// The person's later letters wait behind a download, so one that keeps failing is soon given up.
const DOWNLOAD_ATTEMPTS: u32 = 6;

#[derive(Deserialize)]
struct File {
    file_path: Option<String>,
    #[serde(default)]
    file_size: usize,
}

#[derive(Deserialize)]
struct Invite {
    invite_link: String,
}

impl Trip<'_> {
    pub(super) async fn portrait(&self, seat: u8, file: &str) -> Result<(), Snag> {
        let (courier, house, letter) = (self.courier, &self.engine.house, self.letter);
        let place = courier.downloads.acquire().await;
        let developed = &match self.fetch(file).await? {
            Ok(bytes) => courier.make(move || portrait::develop(&bytes)).await.unwrap_or(Err(Spoiled::NotAPicture)),
            Err(spoiled) => Err(spoiled),
        };
        drop(place);
        let work =
            |turn| async move { referee::portrait_developed(&turn, house, letter, seat, developed.clone()).await };
        Ok(courier.conclude(self.job.id, &[], work).await?)
    }

    pub(super) async fn invite(&self) -> Result<(), Snag> {
        let (house, letter) = (&self.engine.house, self.letter);
        let Invite { invite_link } = &self.engine.api.ask(&CreateChatInviteLink::new(ChatId(letter.chat.0))).await?;
        let work = |turn| async move { referee::invite_made(&turn, house, letter, invite_link.clone()).await };
        Ok(self.courier.conclude(self.job.id, &[], work).await?)
    }

    /// The outer error is worth another attempt; the inner one is the answer.
    async fn fetch(&self, file: &str) -> Result<Result<Vec<u8>, Spoiled>, Failure> {
        let api = &self.engine.api;
        let path = match api.ask(&GetFile::new(FileId(file.to_owned()))).await {
            Ok(File { file_size, .. }) if file_size > BYTE_LIMIT => return Ok(Err(Spoiled::TooHeavy)),
            Ok(File { file_path: Some(path), .. }) => path,
            Err(failure) if failure.says("too big") => return Ok(Err(Spoiled::TooHeavy)),
            Err(failure) if !failure.is_final() && self.job.strikes < DOWNLOAD_ATTEMPTS => return Err(failure),
            _ => return Ok(Err(Spoiled::Unavailable)),
        };
        match api.download(&path, BYTE_LIMIT).await {
            Ok(bytes) => Ok(bytes.ok_or(Spoiled::TooHeavy)),
            Err(failure) if self.job.failures + 1 < DOWNLOAD_ATTEMPTS => Err(failure),
            Err(_) => Ok(Err(Spoiled::Unavailable)),
        }
    }
}
