//! The waiting letters in memory, and the choice of the chat to serve next. It does no I/O; time is an argument.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    mailbox::{Job, Mailbox},
    pace::{self, BotPace},
};
use crate::{
    campaign::Chat,
    engine::{Content, Outgoing, Urgency},
    store::LetterId,
    telegram::api::Failure,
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
    /// With one, the letter still waits.
    pub(super) failure: Option<Failure>,
}

/// Where a chat with something to send stands.
#[derive(Clone, Copy)]
enum Standing {
    Resting(Instant),
    /// Chats of one urgency are served in turn, which also ends a crowd's letters soonest.
    Ready {
        line: Line,
        urgency: Urgency,
        ticket: u64,
    },
    InFlight,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    /// Sends no message, and so waits for no limit.
    Free,
    Messages,
    Files,
}

impl Line {
    fn of(job: &Job) -> Self {
        match job.letter.content {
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
    mailboxes: HashMap<Chat, Mailbox>,
    standings: HashMap<Chat, Standing>,
    resting: BTreeSet<(Instant, Chat)>,
    lines: [BTreeSet<(Urgency, u64, Chat)>; 3],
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

    pub(super) fn add(&mut self, id: LetterId, letter: Outgoing, now: Instant) {
        let chat = letter.chat;
        self.mailboxes.entry(chat).or_insert_with(|| Mailbox::new(now)).add(id, Arc::new(letter));
        self.review(chat, now);
    }

    /// The next job that may start now. Its chat gets no other until it is finished.
    pub(super) fn take(&mut self, now: Instant) -> Option<Job> {
        while let Some(&(_, chat)) = self.resting.first().filter(|(until, _)| *until <= now) {
            self.review(chat, now);
        }
        let paced = self.pace.free_at(now) <= now;
        let open = [Line::Free, Line::Messages, Line::Files].into_iter().filter(|&line| self.has_room(line));
        let heads =
            open.filter(|&line| paced || line == Line::Free).filter_map(|line| self.lines[line as usize].first());
        let &(.., chat) = heads.min()?;
        self.withdraw(chat);
        let job = self.mailboxes.get(&chat)?.next()?;
        let line = Line::of(&job);
        if self.pacing && line != Line::Free {
            self.pace.take(chat, now + if line == Line::Files { FILE_ARRIVES_WITHIN } else { MESSAGE_ARRIVES_WITHIN });
        }
        self.in_flight[line as usize] += 1;
        self.standings.insert(chat, Standing::InFlight);
        Some(job)
    }

    pub(super) fn finish(&mut self, job: &Job, report: &Report, now: Instant) {
        let chat = job.letter.chat;
        self.in_flight[Line::of(job) as usize] -= 1;
        self.standings.remove(&chat);
        let Some(mailbox) = self.mailboxes.get_mut(&chat) else { return };
        mailbox.last_active = now;
        if self.pacing {
            self.pace.leave(chat, report.answered);
            report.answered.into_iter().for_each(|answered| mailbox.pace.count(chat, answered));
        }
        if let Some(failure) = &report.failure {
            mailbox.paused_until = now + failure.pause(&mut mailbox.backoff);
            mailbox.strikes += u32::from(matches!(failure, Failure::Unavailable(_)) && self.failing.insert(chat));
        } else {
            mailbox.remove(job);
            if report.answered.is_some() {
                self.failing.clear();
                if job.letter.content == Content::Board {
                    mailbox.next_board = now + if self.pacing { BOARD_EVERY } else { UNPACED_BOARD_EVERY };
                }
            }
        }
        self.review(chat, now);
    }

    /// When [`Self::take`] may next have something, unless a letter comes or a job finishes first.
    pub(super) fn next_change(&mut self, now: Instant) -> Option<Instant> {
        let queued = |line| self.has_room(line) && !self.lines[line as usize].is_empty();
        if queued(Line::Free) {
            return Some(now);
        }
        let paced = (queued(Line::Messages) || queued(Line::Files)).then(|| self.pace.free_at(now));
        paced.into_iter().chain(self.resting.first().map(|&(until, _)| until)).min()
    }

    /// Lets every waiting board go without its interval.
    pub(super) fn hurry(&mut self, now: Instant) {
        for (_, chat) in self.resting.clone() {
            self.mailboxes.entry(chat).and_modify(|mailbox| mailbox.next_board = now);
            self.review(chat, now);
        }
    }

    /// Forgets the chats that no limit remembers.
    pub(super) fn sweep(&mut self, now: Instant) {
        self.mailboxes.retain(|_, mailbox| !mailbox.is_unused_for(pace::MINUTE, now));
    }

    fn has_room(&self, line: Line) -> bool {
        self.in_flight[line as usize] < if line == Line::Files { MOST_FILES_IN_FLIGHT } else { MOST_IN_FLIGHT }
    }

    /// Puts the chat where its next letter belongs.
    fn review(&mut self, chat: Chat, now: Instant) {
        let ticket = match self.standings.get(&chat) {
            Some(Standing::InFlight) => return,
            Some(&Standing::Ready { ticket, .. }) => ticket,
            _ => {
                self.tickets += 1;
                self.tickets
            }
        };
        self.withdraw(chat);
        let Some((mailbox, job)) = self.mailboxes.get(&chat).and_then(|it| Some((it, it.next()?))) else { return };
        let (line, urgency) = (Line::of(&job), mailbox.urgency());
        let until = match job.letter.content {
            _ if job.superseded => now,
            Content::Errand(_) => mailbox.paused_until,
            Content::Board => mailbox.paused_until.max(mailbox.pace.free_at(now)).max(mailbox.next_board),
            _ => mailbox.paused_until.max(mailbox.pace.free_at(now)),
        };
        if until > now {
            self.resting.insert((until, chat));
            self.standings.insert(chat, Standing::Resting(until));
        } else {
            self.lines[line as usize].insert((urgency, ticket, chat));
            self.standings.insert(chat, Standing::Ready { line, urgency, ticket });
        }
    }

    fn withdraw(&mut self, chat: Chat) {
        match self.standings.remove(&chat) {
            Some(Standing::Resting(until)) => self.resting.remove(&(until, chat)),
            Some(Standing::Ready { line, urgency, ticket }) => {
                self.lines[line as usize].remove(&(urgency, ticket, chat))
            }
            _ => false,
        };
    }
}
