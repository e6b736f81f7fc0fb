//! The waiting messages in memory, and the choice of the chat to serve next. It does no I/O; time is an argument.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    pace::{self, BotPace},
    queue::{ChatQueue, Job},
};
use crate::{
    campaign::Chat,
    engine::{Content, Outgoing, Urgency},
    store::OutgoingId,
    telegram::api::ApiError,
};

const BOARD_EVERY: Duration = Duration::from_secs(10);
const UNPACED_BOARD_EVERY: Duration = Duration::from_millis(250);
const MOST_IN_FLIGHT: usize = 128;
/// A file is in memory from its making until it has left, and keeps a place in the bot's pace all that time.
const MOST_FILES_IN_FLIGHT: usize = 4;
const MESSAGE_ARRIVES_WITHIN: Duration = Duration::from_secs(1);
const FILE_ARRIVES_WITHIN: Duration = Duration::from_secs(30);

/// How a job went.
#[derive(Debug, Default)]
pub(super) struct Report {
    /// When Telegram answered a call that may have counted against the flood limits.
    pub(super) answered: Option<Instant>,
    /// With one, the message still waits.
    pub(super) failure: Option<ApiError>,
    /// The message still waits, and needs another call.
    pub(super) unfinished: bool,
}

/// Where a chat with something to send stands.
#[derive(Clone, Copy)]
enum ChatState {
    Resting(Instant),
    /// Chats of one urgency are served in turn, which also ends a crowd's messages soonest.
    Ready {
        lane: Lane,
        urgency: Urgency,
        ticket: u64,
    },
    InFlight,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lane {
    /// Sends no message, and so waits for no limit.
    Free,
    Messages,
    Files,
}

impl Lane {
    fn of(job: &Job) -> Self {
        match job.outgoing.content {
            _ if job.superseded => Self::Free,
            Content::Errand(_) => Self::Free,
            Content::File { .. } => Self::Files,
            _ => Self::Messages,
        }
    }
}

#[derive(Default)]
pub(super) struct Outbox {
    pacing: bool,
    queues: HashMap<Chat, ChatQueue>,
    states: HashMap<Chat, ChatState>,
    resting: BTreeSet<(Instant, Chat)>,
    lanes: [BTreeSet<(Urgency, u64, Chat)>; 3],
    in_flight: [usize; 3],
    tickets: u64,
    pace: BotPace,
    /// Chats that have failed since a message last got through anywhere.
    failing: HashSet<Chat>,
}

impl Outbox {
    pub(super) fn new(pacing: bool) -> Self {
        Self { pacing, ..Self::default() }
    }

    pub(super) fn add(&mut self, id: OutgoingId, outgoing: Outgoing, now: Instant) {
        let chat = outgoing.chat;
        self.queues.entry(chat).or_insert_with(|| ChatQueue::new(now)).add(id, Arc::new(outgoing));
        self.review(chat, now);
    }

    /// The next job that may start now. Its chat gets no other until it is finished.
    pub(super) fn take(&mut self, now: Instant) -> Option<Job> {
        while let Some(&(_, chat)) = self.resting.first().filter(|(until, _)| *until <= now) {
            self.review(chat, now);
        }
        let paced = self.pace.free_at(now) <= now;
        let open = [Lane::Free, Lane::Messages, Lane::Files].into_iter().filter(|&lane| self.has_room(lane));
        let heads =
            open.filter(|&lane| paced || lane == Lane::Free).filter_map(|lane| self.lanes[lane as usize].first());
        let &(.., chat) = heads.min()?;
        self.withdraw(chat);
        let job = self.queues.get(&chat)?.next()?;
        let lane = Lane::of(&job);
        if self.pacing && lane != Lane::Free {
            self.pace.take(chat, now + if lane == Lane::Files { FILE_ARRIVES_WITHIN } else { MESSAGE_ARRIVES_WITHIN });
        }
        self.in_flight[lane as usize] += 1;
        self.states.insert(chat, ChatState::InFlight);
        Some(job)
    }

    pub(super) fn finish(&mut self, job: &Job, report: &Report, now: Instant) {
        let chat = job.outgoing.chat;
        self.in_flight[Lane::of(job) as usize] -= 1;
        self.states.remove(&chat);
        let Some(queue) = self.queues.get_mut(&chat) else { return };
        queue.last_active = now;
        if self.pacing {
            self.pace.leave(chat, report.answered);
            report.answered.into_iter().for_each(|answered| queue.pace.count(chat, answered));
        }
        if let Some(failure) = &report.failure {
            queue.paused_until = now + failure.pause(&mut queue.backoff);
            queue.strikes += u32::from(matches!(failure, ApiError::Unavailable(_)) && self.failing.insert(chat));
        } else if report.unfinished {
            queue.unfinished = true;
        } else {
            queue.remove(job);
            if report.answered.is_some() {
                self.failing.clear();
                if job.outgoing.content == Content::Board {
                    queue.next_board = now + if self.pacing { BOARD_EVERY } else { UNPACED_BOARD_EVERY };
                }
            }
        }
        self.review(chat, now);
    }

    /// When [`Self::take`] may next have something, unless a message comes or a job finishes first.
    pub(super) fn next_change(&mut self, now: Instant) -> Option<Instant> {
        let queued = |lane| self.has_room(lane) && !self.lanes[lane as usize].is_empty();
        if queued(Lane::Free) {
            return Some(now);
        }
        let paced = (queued(Lane::Messages) || queued(Lane::Files)).then(|| self.pace.free_at(now));
        paced.into_iter().chain(self.resting.first().map(|&(until, _)| until)).min()
    }

    /// Lets every waiting board go without its interval.
    pub(super) fn hurry(&mut self, now: Instant) {
        for (_, chat) in self.resting.clone() {
            self.queues.entry(chat).and_modify(|queue| queue.next_board = now);
            self.review(chat, now);
        }
    }

    /// Forgets the chats that no limit remembers.
    pub(super) fn sweep(&mut self, now: Instant) {
        self.queues.retain(|_, queue| !queue.is_unused_for(pace::MINUTE, now));
    }

    fn has_room(&self, lane: Lane) -> bool {
        self.in_flight[lane as usize] < if lane == Lane::Files { MOST_FILES_IN_FLIGHT } else { MOST_IN_FLIGHT }
    }

    /// Puts the chat where its next message belongs.
    fn review(&mut self, chat: Chat, now: Instant) {
        let ticket = match self.states.get(&chat) {
            Some(ChatState::InFlight) => return,
            Some(&ChatState::Ready { ticket, .. }) => ticket,
            _ => {
                self.tickets += 1;
                self.tickets
            }
        };
        self.withdraw(chat);
        let Some((queue, job)) = self.queues.get(&chat).and_then(|it| Some((it, it.next()?))) else { return };
        let (lane, urgency) = (Lane::of(&job), queue.urgency());
        let until = match job.outgoing.content {
            _ if job.superseded => now,
            Content::Errand(_) => queue.paused_until,
            Content::Board => queue.paused_until.max(queue.pace.free_at(now)).max(queue.next_board),
            _ => queue.paused_until.max(queue.pace.free_at(now)),
        };
        if until > now {
            self.resting.insert((until, chat));
            self.states.insert(chat, ChatState::Resting(until));
        } else {
            self.lanes[lane as usize].insert((urgency, ticket, chat));
            self.states.insert(chat, ChatState::Ready { lane, urgency, ticket });
        }
    }

    fn withdraw(&mut self, chat: Chat) {
        match self.states.remove(&chat) {
            Some(ChatState::Resting(until)) => self.resting.remove(&(until, chat)),
            Some(ChatState::Ready { lane, urgency, ticket }) => {
                self.lanes[lane as usize].remove(&(urgency, ticket, chat))
            }
            _ => false,
        };
    }
}
