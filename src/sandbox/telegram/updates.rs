//! The queue of updates that the bot has not confirmed.

use std::{collections::VecDeque, time::Instant};

use serde_json::Value;
use tokio::sync::watch;

pub(super) const TAP_RETENTION: i64 = 150;
const MESSAGE_RETENTION: i64 = 24 * 60 * 60;
/// Telegram ignores an offset further than this past its newest update.
const FARTHEST_OFFSET: i64 = 10;

pub(super) struct Updates {
    pub(super) waiting: VecDeque<Update>,
    /// Empty means every kind but `chat_member`.
    pub(super) allowed: Vec<String>,
    /// Counts polls, so that an older one can tell that it was replaced.
    pub(super) poll: u64,
    /// The offset of the newest poll, and when it began.
    pub(super) last_poll: Option<(i64, Instant)>,
    next_id: i64,
    changed: watch::Sender<()>,
}

pub(super) struct Update {
    pub(super) id: i64,
    pub(super) lane: Lane,
    pub(super) json: String,
    expires: i64,
}

/// A webhook gets one lane's updates in order, and different lanes side by side.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Lane {
    Chat(i64),
    TapsOf(i64),
}

impl Default for Updates {
    fn default() -> Self {
        let changed = watch::Sender::default();
        Self { waiting: VecDeque::new(), allowed: Vec::new(), poll: 0, last_poll: None, next_id: 500_000_001, changed }
    }
}

impl Updates {
    /// `source` is the chat, or for a tap the person.
    pub(super) fn push(&mut self, kind: &str, source: i64, payload: &Value, now: i64) {
        if self.allowed.is_empty() && kind != "chat_member" || self.allowed.iter().any(|allowed| allowed == kind) {
            self.force(kind, source, payload, now);
        }
    }

    pub(super) fn force(&mut self, kind: &str, source: i64, payload: &Value, now: i64) {
        let id = self.next_id;
        self.next_id += 1;
        let (lane, retention) = match kind {
            "callback_query" => (Lane::TapsOf(source), TAP_RETENTION),
            _ => (Lane::Chat(source), MESSAGE_RETENTION),
        };
        let json = format!(r#"{{"update_id":{id},"{kind}":{payload}}}"#);
        self.waiting.push_back(Update { id, lane, json, expires: now + retention });
        self.stir();
    }

    pub(super) fn restart_ids(&mut self, first: u32) {
        self.next_id = first.into();
    }

    pub(super) fn expire(&mut self, now: i64) {
        self.waiting.retain(|update| update.expires >= now);
    }

    /// Forgets what lies before the offset. A negative one keeps that many of the newest.
    pub(super) fn confirm(&mut self, offset: i64) {
        let confirmed = if offset < 0 {
            self.waiting.len().saturating_sub(usize::try_from(offset.unsigned_abs()).unwrap_or(usize::MAX))
        } else if let Some(last) = self.waiting.iter().position(|update| update.id == offset - 1) {
            // By place rather than by number, since the numbers may have restarted in between.
            last + 1
        } else if offset <= self.next_id + FARTHEST_OFFSET {
            self.waiting.iter().take_while(|update| update.id < offset).count()
        } else {
            0
        };
        self.waiting.drain(..confirmed);
    }

    /// The oldest updates as a JSON array.
    pub(super) fn batch(&self, limit: usize) -> String {
        let updates: Vec<&str> = self.waiting.iter().take(limit).map(|update| update.json.as_str()).collect();
        format!("[{}]", updates.join(","))
    }

    pub(super) fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    /// Wakes the open poll and the webhook's sender.
    pub(super) fn stir(&self) {
        self.changed.send_replace(());
    }
}
