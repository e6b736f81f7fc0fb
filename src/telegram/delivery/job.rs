//! What the schedule hands to a worker, and what it hears back.

use std::time::Instant;

use super::{entry::Entry, lines::Line};
use crate::{campaign::Chat, store::OutgoingId, telegram::api::ApiError};

/// A chat has one job at a time on each track, and no track waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Track {
    /// All that writes to the chat. Being one track, it repeats at most one message after a crash.
    Writing,
    Making,
    Portraits,
    Inquiries,
    /// Takes the answers past the cap out of the store.
    Dropping,
}

impl Track {
    pub(super) const ALL: [Self; 5] = [Self::Writing, Self::Making, Self::Portraits, Self::Inquiries, Self::Dropping];
}

/// Where ready chats wait for their turn. Each lane has its own room in flight, so none can fill another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lane {
    /// What a person needs in order to decide.
    Needed,
    /// Answers on request, boards and posts.
    Spare,
    Uploads,
    /// Work on the writing track that takes no call.
    Notes,
    Making,
    Portraits,
    Inquiries,
    Dropping,
}

pub(super) const LANES: usize = Lane::Dropping as usize + 1;

impl Lane {
    pub(super) const PACED: [Self; 3] = [Self::Needed, Self::Spare, Self::Uploads];
    pub(super) const UNPACED: [Self; 5] = [Self::Notes, Self::Making, Self::Portraits, Self::Inquiries, Self::Dropping];

    pub(super) fn track(self) -> Track {
        match self {
            Self::Needed | Self::Spare | Self::Uploads | Self::Notes => Track::Writing,
            Self::Making => Track::Making,
            Self::Portraits => Track::Portraits,
            Self::Inquiries => Track::Inquiries,
            Self::Dropping => Track::Dropping,
        }
    }
}

/// One turn of one chat.
#[derive(Debug)]
pub(super) struct Turn {
    pub(super) chat: Chat,
    pub(super) lane: Lane,
    /// To be taken out of the store unsent, before anything else.
    pub(super) discards: Vec<OutgoingId>,
    pub(super) job: Option<Job>,
}

/// A message on its way out.
#[derive(Debug)]
pub(super) struct Job {
    pub(super) id: OutgoingId,
    pub(super) entry: Entry,
    pub(super) line: Line,
    /// How often it has failed while other chats' messages got through.
    pub(super) strikes: u32,
    pub(super) failures: u32,
}

/// How a turn went.
#[derive(Debug, Default)]
pub(super) struct Report {
    /// When Telegram answered a call that may have counted against the flood limits.
    pub(super) answered: Option<Instant>,
    pub(super) outcome: Outcome,
}

/// After the first two the message is out of the store, and after the rest it still waits.
#[derive(Debug, Default)]
pub(super) enum Outcome {
    #[default]
    Done,
    Dropped,
    Failed(ApiError),
    /// It needs another call, at its chat's pace.
    Unfinished,
    /// The file may leave now.
    Made,
    /// The file has to be made again.
    Unmade,
}
