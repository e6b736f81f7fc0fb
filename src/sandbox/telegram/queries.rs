//! What a test or the page may ask about the bot's traffic.

use axum::body::Bytes;

use super::{
    call_log::{Answer, Call, Refused, Tap, TapId},
    chat::Media,
    ids::FileId,
    world::World,
};

impl World {
    pub fn calls(&self) -> &[Call] {
        &self.call_log.calls
    }

    pub fn count(&self, method: &str) -> usize {
        self.calls().iter().filter(|call| call.method == method).count()
    }

    pub fn refused(&self) -> &[Refused] {
        &self.call_log.refused
    }

    /// How many marks Telegram has silently dropped from the bot's messages, for being past a message's first 100.
    pub fn lost_marks(&self) -> usize {
        self.call_log.lost_marks
    }

    pub fn taps(&self) -> &[Tap] {
        &self.call_log.taps
    }

    pub fn answer(&self, tap: TapId) -> Option<&Answer> {
        self.taps().get(tap.0)?.answer.as_ref()
    }

    pub fn unanswered_taps(&self) -> impl Iterator<Item = &Tap> {
        self.taps().iter().filter(|tap| tap.answer.is_none())
    }

    /// How many updates the bot has yet to confirm.
    pub fn unconfirmed(&self) -> usize {
        self.updates.waiting.len()
    }

    /// How many times the bot has begun to poll.
    pub fn polls(&self) -> u64 {
        self.updates.poll
    }

    pub fn webhook_url(&self) -> Option<&str> {
        self.webhook.as_ref().map(|webhook| webhook.url.as_str())
    }

    pub fn file(&self, id: FileId) -> Option<&(Media, Bytes)> {
        self.files.stored.get(id.0)
    }
}
