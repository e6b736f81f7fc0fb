//! Work that needs Telegram and ends in a transaction: fetching a picture, making an invite link.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use teloxide::{payloads::CreateChatInviteLink, types::ChatId};
use tokio::sync::Mutex;

use super::attempt::{Attempt, DeliveryError};
use crate::{
    engine::{EngineError, Transaction},
    store::{Change, Key, Stored},
    telegram::{
        api::ApiError,
        download::{Download, DownloadError, download_in_turn},
        game::Purpose,
    },
};

/// Somebody waits for the answer, so a download that keeps failing is soon given up.
const DOWNLOAD_ATTEMPTS: u32 = 6;
/// A job that was begun this often and never ended is taken to kill the process.
const MOST_STARTS: u32 = 3;

/// One picture is decoded at a time, since the memory that it may take is the whole process's.
static DECODING: Mutex<()> = Mutex::const_new(());

#[derive(Deserialize)]
struct Invite {
    invite_link: String,
}

#[derive(Default, Serialize, Deserialize)]
struct StartsNote {
    starts: u32,
}

impl Stored for StartsNote {
    const FORMAT: u32 = 1;
}

impl Attempt<'_> {
    pub(super) async fn develop(&self, purpose: Purpose, file: &str) -> Result<(), DeliveryError> {
        let (game, outgoing) = (Arc::clone(&self.context.game), self.outgoing.clone());
        let work = match self.fetch(file).await? {
            Err(error) => game.develop(outgoing, purpose, Err(error)),
            Ok(Download { bytes, room }) => {
                // Taken before the count, so that a picture is not blamed for the one that it waited behind.
                let turn = DECODING.lock().await;
                let file = if self.count_start().await? { Ok(bytes) } else { Err(DownloadError::Abandoned) };
                // The thread keeps both, since it goes on even if this job is cancelled.
                self.worker.make(move || (game.develop(outgoing, purpose, file), turn, room).0).await?
            }
        };
        let forget = self.starts_key().map(|key| Change::Delete(key.path()));
        Ok(self.worker.conclude(self.job.id, forget.as_slice(), work).await?)
    }

    pub(super) async fn invite(&self) -> Result<(), DeliveryError> {
        let Invite { invite_link } =
            self.context.api.ask(&CreateChatInviteLink::new(ChatId(self.outgoing.chat.0))).await?;
        let work = |tx| self.context.game.invite_made(tx, self.outgoing, invite_link.clone());
        Ok(self.worker.conclude(self.job.id, &[], work).await?)
    }

    fn starts_key(&self) -> Option<Key> {
        self.outgoing.campaign.map(|campaign| Key::Note(campaign, self.job.id.0.cast_unsigned()))
    }

    /// Stores that the job is begun once more. False if it must not be: it was too often, or its campaign is gone and
    /// so keeps no count.
    async fn count_start(&self) -> Result<bool, EngineError> {
        let (engine, Some(key)) = (&self.context.engine, self.starts_key()) else { return Ok(false) };
        let read = |tx: Transaction| async move { Ok(tx.load::<StartsNote>(key).await?.unwrap_or_default().starts) };
        let starts = engine.consult(read).await? + 1;
        if starts > MOST_STARTS {
            tracing::error!(
                outgoing = self.job.id.0,
                "the process ended {MOST_STARTS} times over a picture; giving up"
            );
            return Ok(false);
        }
        engine.record(|tx| tx.save(key, &StartsNote { starts }), |_| {}).await?;
        Ok(engine.consult(read).await? == starts)
    }

    /// The outer error is worth another attempt; the inner one is the answer.
    async fn fetch(&self, file: &str) -> Result<Result<Download, DownloadError>, ApiError> {
        match download_in_turn(&self.context.api, file, self.context.game.largest_picture()).await {
            Err(DownloadError::Lookup(failure)) if !failure.is_final() && self.job.strikes < DOWNLOAD_ATTEMPTS => {
                Err(failure)
            }
            Err(DownloadError::Transfer(failure)) if self.job.failures + 1 < DOWNLOAD_ATTEMPTS => Err(failure),
            answer @ (Ok(_) | Err(DownloadError::TooLarge)) => Ok(answer),
            Err(cause) => {
                tracing::warn!(%cause, "a picture cannot be fetched");
                Ok(Err(cause))
            }
        }
    }
}
