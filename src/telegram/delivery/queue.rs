//! One chat's waiting messages, and which of them goes next.

use std::{
    collections::VecDeque,
    sync::Arc,
    time::{Duration, Instant},
};

use super::pace::ChatPace;
use crate::{
    campaign::CampaignId,
    engine::{Backoff, Content, Outgoing, Slot, Urgency},
    store::OutgoingId,
};

/// A message on its way out.
#[derive(Clone, Debug)]
pub(super) struct Job {
    pub(super) id: OutgoingId,
    pub(super) outgoing: Arc<Outgoing>,
    /// A later message rewrites the same message, so this one need not be sent.
    pub(super) superseded: bool,
    /// How often it has failed while other chats' messages got through.
    pub(super) strikes: u32,
    pub(super) failures: u32,
}

pub(super) struct ChatQueue {
    queue: VecDeque<(OutgoingId, Arc<Outgoing>)>,
    /// Apart from the queue, since a board waits for its interval and nothing may wait behind it.
    boards: VecDeque<(OutgoingId, Arc<Outgoing>)>,
    pub(super) pace: ChatPace,
    pub(super) paused_until: Instant,
    pub(super) next_board: Instant,
    pub(super) backoff: Backoff,
    pub(super) strikes: u32,
    pub(super) last_active: Instant,
    /// The first message has calls to make, even if a later one supersedes it.
    pub(super) unfinished: bool,
}

impl ChatQueue {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            queue: VecDeque::new(),
            boards: VecDeque::new(),
            pace: ChatPace::default(),
            paused_until: now,
            next_board: now,
            backoff: Backoff::TELEGRAM,
            strikes: 0,
            last_active: now,
            unfinished: false,
        }
    }

    pub(super) fn add(&mut self, id: OutgoingId, outgoing: Arc<Outgoing>) {
        self.list(&outgoing).push_back((id, outgoing));
    }

    pub(super) fn remove(&mut self, job: &Job) {
        self.list(&job.outgoing).pop_front();
        (self.backoff, self.strikes, self.unfinished) = (Backoff::TELEGRAM, 0, false);
    }

    pub(super) fn is_unused_for(&self, span: Duration, now: Instant) -> bool {
        self.queue.is_empty() && self.boards.is_empty() && self.last_active + span <= now
    }

    /// That of its most urgent message, which cannot leave before the others ahead of it.
    pub(super) fn urgency(&self) -> Urgency {
        self.queue.iter().map(|(_, outgoing)| outgoing.urgency).min().unwrap_or(Urgency::Board)
    }

    pub(super) fn next(&self) -> Option<Job> {
        let job = |list: &VecDeque<(OutgoingId, Arc<Outgoing>)>| {
            let (id, outgoing) = list.front()?;
            let superseded =
                !self.unfinished && is_superseded(outgoing, list.iter().skip(1).map(|(_, later)| &**later));
            let (strikes, failures) = (self.strikes, self.backoff.failures());
            Some(Job { id: *id, outgoing: Arc::clone(outgoing), superseded, strikes, failures })
        };
        match job(&self.boards) {
            Some(board) if board.superseded => Some(board),
            board => job(&self.queue).or(board),
        }
    }

    fn list(&mut self, outgoing: &Outgoing) -> &mut VecDeque<(OutgoingId, Arc<Outgoing>)> {
        if outgoing.content == Content::Board { &mut self.boards } else { &mut self.queue }
    }
}

fn is_superseded<'a>(outgoing: &Outgoing, later: impl Iterator<Item = &'a Outgoing> + Clone) -> bool {
    // A new message or an edit in between would point the slot at another message.
    let amended = || {
        let next = slot(outgoing).and_then(|own| later.clone().find(|other| slot(other) == Some(own)));
        next.is_some_and(|next| matches!(next.content, Content::Amend { .. }))
    };
    let edits = |other: &Outgoing, wanted| matches!(other.content, Content::Edit { message, .. } if message == wanted);
    match outgoing.content {
        Content::Board => later.clone().any(|other| other.campaign == outgoing.campaign),
        Content::Edit { message, .. } => later.clone().any(|other| edits(other, message)) || amended(),
        Content::Amend { last: false, .. } => amended(),
        _ => false,
    }
}

fn slot(outgoing: &Outgoing) -> Option<(CampaignId, Slot)> {
    outgoing.campaign.zip(match outgoing.content {
        Content::Send { slot, .. } | Content::Edit { slot, .. } => slot,
        Content::Amend { slot, .. } | Content::Replace { slot, .. } | Content::Grow { slot, .. } => Some(slot),
        _ => None,
    })
}
