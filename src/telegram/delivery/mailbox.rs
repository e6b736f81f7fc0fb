//! One chat's waiting letters, and which of them goes next.

use std::{
    collections::VecDeque,
    sync::Arc,
    time::{Duration, Instant},
};

use super::pace::ChatPace;
use crate::{
    campaign::CampaignId,
    engine::{Backoff, Content, Outgoing, Slot, Urgency},
    store::LetterId,
};

/// A letter on its way out.
#[derive(Clone, Debug)]
pub(super) struct Job {
    pub(super) id: LetterId,
    pub(super) letter: Arc<Outgoing>,
    /// A later letter rewrites the same message, so this one need not be sent.
    pub(super) superseded: bool,
    /// How often it has failed while other chats' letters got through.
    pub(super) strikes: u32,
    pub(super) failures: u32,
}

pub(super) struct Mailbox {
    queue: VecDeque<(LetterId, Arc<Outgoing>)>,
    /// Apart from the queue, since a board waits for its interval and nothing may wait behind it.
    boards: VecDeque<(LetterId, Arc<Outgoing>)>,
    pub(super) pace: ChatPace,
    pub(super) paused_until: Instant,
    pub(super) next_board: Instant,
    pub(super) backoff: Backoff,
    pub(super) strikes: u32,
    pub(super) last_active: Instant,
}

impl Mailbox {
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
        }
    }

    pub(super) fn add(&mut self, id: LetterId, letter: Arc<Outgoing>) {
        self.tray(&letter).push_back((id, letter));
    }

    pub(super) fn remove(&mut self, job: &Job) {
        self.tray(&job.letter).pop_front();
        (self.backoff, self.strikes) = (Backoff::TELEGRAM, 0);
    }

    pub(super) fn is_unused_for(&self, span: Duration, now: Instant) -> bool {
        self.queue.is_empty() && self.boards.is_empty() && self.last_active + span <= now
    }

    /// That of its most urgent letter, which cannot leave before the others ahead of it.
    pub(super) fn urgency(&self) -> Urgency {
        self.queue.iter().map(|(_, letter)| letter.urgency).min().unwrap_or(Urgency::Board)
    }

    pub(super) fn next(&self) -> Option<Job> {
        let job = |tray: &VecDeque<(LetterId, Arc<Outgoing>)>| {
            let (id, letter) = tray.front()?;
            let superseded = is_superseded(letter, tray.iter().skip(1).map(|(_, later)| &**later));
            let (strikes, failures) = (self.strikes, self.backoff.failures());
            Some(Job { id: *id, letter: Arc::clone(letter), superseded, strikes, failures })
        };
        match job(&self.boards) {
            Some(board) if board.superseded => Some(board),
            board => job(&self.queue).or(board),
        }
    }

    fn tray(&mut self, letter: &Outgoing) -> &mut VecDeque<(LetterId, Arc<Outgoing>)> {
        if letter.content == Content::Board { &mut self.boards } else { &mut self.queue }
    }
}

fn is_superseded<'a>(letter: &Outgoing, later: impl Iterator<Item = &'a Outgoing> + Clone) -> bool {
    // A new message or an edit in between would point the slot at another message.
    let amended = || {
        let next = slot(letter).and_then(|own| later.clone().find(|other| slot(other) == Some(own)));
        next.is_some_and(|next| matches!(next.content, Content::Amend { .. }))
    };
    let edits = |other: &Outgoing, wanted| matches!(other.content, Content::Edit { message, .. } if message == wanted);
    match letter.content {
        Content::Board => later.clone().any(|other| other.campaign == letter.campaign),
        Content::Edit { message, .. } => later.clone().any(|other| edits(other, message)) || amended(),
        Content::Amend { last: false, .. } => amended(),
        _ => false,
    }
}

fn slot(letter: &Outgoing) -> Option<(CampaignId, Slot)> {
    letter.campaign.zip(match letter.content {
        Content::Send { slot, .. } | Content::Edit { slot, .. } => slot,
        Content::Amend { slot, .. } => Some(slot),
        _ => None,
    })
}
