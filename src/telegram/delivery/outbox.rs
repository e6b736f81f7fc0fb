//! The schedule: the choice of the chat to serve next. It does no I/O; time is an argument.

use std::{
    collections::{BTreeSet, HashMap},
    mem,
    time::{Duration, Instant},
};

use super::{
    entry::Entry,
    holds::Holds,
    job::{LANES, Lane, Outcome, Report, Track, Turn},
    pace::BotPace,
    queue::{ChatQueue, Plan, Task},
    turns::{Ticket, Turns},
};
use crate::{campaign::Chat, engine::Outgoing, store::OutgoingId};

const MOST_IN_FLIGHT: usize = 128;
/// A file is in memory from its making until it has left, and keeps a place in the bot's pace while it is uploaded.
pub(super) const MOST_FILES: usize = 4;
/// A survey asks about several people at once, and each connection that this opens keeps 30 KB.
const MOST_INQUIRIES: usize = 16;
const MOST_DROPPING: usize = 2;
const MESSAGE_ARRIVES_WITHIN: Duration = Duration::from_secs(1);
const FILE_ARRIVES_WITHIN: Duration = Duration::from_secs(30);
/// Longer than any call may take, so it is the store that does not take the commit.
const STUCK_FLIGHT: Duration = Duration::from_secs(180);
const STUCK_FAILING: Duration = Duration::from_secs(60);
const STUCK_CHATS: usize = 3;

/// Where a chat's track stands, if it has something to do.
#[derive(Clone, Copy)]
enum State {
    Resting(Instant),
    Ready { task: Task, since: Instant, number: u64 },
    InFlight(Instant),
}

impl State {
    fn ticket(self, chat: Chat) -> Option<(Lane, Ticket)> {
        let Self::Ready { task, since, number } = self else { return None };
        let at = since + Duration::from_secs(task.yields.into());
        Some((task.lane, Ticket { share: task.campaign, at, number, chat }))
    }
}

struct Recipient {
    queue: ChatQueue,
    /// The one track that nearly every waiting chat is on.
    writing: Option<State>,
}

#[derive(Default)]
pub(super) struct Outbox {
    pub(super) holds: Holds,
    pacing: bool,
    /// Boxed, since a map keeps spare places, and holds its old table too while it grows.
    chats: HashMap<Chat, Box<Recipient>>,
    other_tracks: HashMap<(Chat, Track), State>,
    resting: BTreeSet<(Instant, Chat, Track)>,
    lanes: [Turns; LANES],
    in_flight: [usize; LANES],
    numbers: u64,
    pace: BotPace,
    delivered: u64,
    /// The chats that have failed since a message last got through anywhere, each with its first failure.
    failing: HashMap<Chat, Instant>,
}

impl Outbox {
    pub(super) fn new(pacing: bool) -> Self {
        Self { pacing, ..Self::default() }
    }

    pub(super) fn add(&mut self, id: OutgoingId, outgoing: &Outgoing, now: Instant) {
        let chat = outgoing.chat;
        let new = || Box::new(Recipient { queue: ChatQueue::new(chat, self.pacing), writing: None });
        self.chats.entry(chat).or_insert_with(new).queue.add(Entry::of(id, outgoing), &mut self.holds, now);
        Track::ALL.into_iter().for_each(|track| self.review(chat, track, now));
    }

    /// The next turn that may start now. Its chat gets no other on that track until it is finished.
    pub(super) fn take(&mut self, now: Instant) -> Option<Turn> {
        while let Some(&(_, chat, track)) = self.resting.first().filter(|(until, ..)| *until <= now) {
            self.review(chat, track, now);
        }
        let lane = self.next_lane(now)?;
        self.numbers += 1;
        let (chat, track) = (self.lanes[lane as usize].advance(self.numbers)?, lane.track());
        let State::Ready { task, .. } = self.state(chat, track)? else { return None };
        let turn = self.chats.get_mut(&chat)?.queue.start(chat, task, self.pace.is_calm(), now);
        if self.pacing && Lane::PACED.contains(&turn.lane) {
            let within = if turn.lane == Lane::Uploads { FILE_ARRIVES_WITHIN } else { MESSAGE_ARRIVES_WITHIN };
            self.pace.take(chat, turn.lane != Lane::Needed, now + within);
        }
        self.in_flight[turn.lane as usize] += 1;
        self.set(chat, track, Some(State::InFlight(now)));
        Some(turn)
    }

    fn next_lane(&mut self, now: Instant) -> Option<Lane> {
        let [needed, spare, uploads] =
            Lane::PACED.map(|lane| self.free_at(lane, now).filter(|&at| at <= now).map(|_| lane));
        let spare = [spare, uploads].into_iter().flatten().min_by_key(|&lane| self.lanes[lane as usize].next_number());
        let paced = if self.pacing && self.pace.owes_spare() { spare.or(needed) } else { needed.or(spare) };
        paced.or_else(|| Lane::UNPACED.into_iter().find(|&lane| self.free_at(lane, now).is_some()))
    }

    /// When the lane's next chat may start, if it has one and there is room in flight.
    fn free_at(&mut self, lane: Lane, now: Instant) -> Option<Instant> {
        let flying = |lane| self.in_flight[lane as usize];
        let has_room = match lane {
            Lane::Uploads => flying(lane) < MOST_FILES,
            Lane::Making => {
                flying(lane) + flying(Lane::Uploads) + self.lanes[Lane::Uploads as usize].len() < MOST_FILES
            }
            Lane::Inquiries => flying(lane) < MOST_INQUIRIES,
            Lane::Dropping => flying(lane) < MOST_DROPPING,
            _ => flying(lane) < MOST_IN_FLIGHT,
        };
        (has_room && self.lanes[lane as usize].len() > 0)
            .then(|| if Lane::PACED.contains(&lane) { self.pace.free_at(lane != Lane::Needed, now) } else { now })
    }

    /// Gives the ids that have left the store.
    pub(super) fn finish(&mut self, turn: Turn, report: &Report, now: Instant) -> Vec<OutgoingId> {
        let (chat, track) = (turn.chat, turn.lane.track());
        self.in_flight[turn.lane as usize] -= 1;
        self.set(chat, track, None);
        if self.pacing && track == Track::Writing {
            self.pace.leave(chat, turn.lane != Lane::Needed, report.answered);
        }
        let left = self.chats.get_mut(&chat).and_then(|it| it.queue.finish(&turn, report, self.delivered, now));
        match report.outcome {
            _ if !Lane::PACED.contains(&turn.lane) => {}
            Outcome::Failed(_) => _ = self.failing.entry(chat).or_insert(now),
            Outcome::Done | Outcome::Unfinished if report.answered.is_some() => {
                self.delivered += 1;
                self.failing.clear();
            }
            _ => _ = self.failing.remove(&chat),
        }
        Track::ALL.into_iter().for_each(|track| self.review(chat, track, now));
        let mut gone = turn.discards;
        if let Some(entry) = left {
            entry.held().into_iter().for_each(|(campaign, id)| self.holds.remove(campaign, id, now));
            gone.extend(entry.anchor.get().into_iter().chain([entry.id]));
        }
        gone
    }

    /// When [`Self::take`] may next have something, unless a message comes or a turn finishes first.
    pub(super) fn next_change(&mut self, now: Instant) -> Option<Instant> {
        let rested = self.resting.first().map(|&(until, ..)| until);
        Lane::PACED.into_iter().chain(Lane::UNPACED).filter_map(|lane| self.free_at(lane, now)).chain(rested).min()
    }

    /// Lets every waiting board and growing message go without its interval.
    pub(super) fn hurry(&mut self, now: Instant) {
        for (_, chat, track) in self.resting.clone() {
            self.chats.entry(chat).and_modify(|it| it.queue.hurry(now));
            self.review(chat, track, now);
        }
    }

    /// Forgets the chats that no limit remembers.
    pub(super) fn sweep(&mut self, now: Instant) {
        let busy = |chat: Chat| Track::ALL.iter().any(|&track| self.other_tracks.contains_key(&(chat, track)));
        self.chats.retain(|&chat, it| it.queue.sweep(now) || it.writing.is_some() || busy(chat));
        self.holds.sweep(now);
    }

    /// Whether the fault is the whole bot's. A chat that is slow, or that alone fails, is none.
    pub(super) fn is_stuck(&self, now: Instant) -> bool {
        let hangs = |state| matches!(state, Some(State::InFlight(since)) if since + STUCK_FLIGHT <= now);
        self.failing.values().filter(|&&since| since + STUCK_FAILING <= now).count() >= STUCK_CHATS
            || self.chats.values().any(|it| hangs(it.writing))
    }

    /// Puts a chat's track where its next turn belongs.
    fn review(&mut self, chat: Chat, track: Track, now: Instant) {
        let old = self.state(chat, track);
        if matches!(old, Some(State::InFlight(_))) {
            return;
        }
        let state =
            self.chats.get(&chat).and_then(|it| it.queue.plan(track, now)).map(|Plan { task, from }| match old {
                _ if from > now => State::Resting(from),
                Some(State::Ready { task: was, since, number })
                    if (was.lane, was.campaign) == (task.lane, task.campaign) =>
                {
                    State::Ready { task, since, number }
                }
                _ => {
                    self.numbers += 1;
                    State::Ready { task, since: now, number: self.numbers }
                }
            });
        if old.is_some() || state.is_some() {
            self.set(chat, track, state);
        }
    }

    fn state(&self, chat: Chat, track: Track) -> Option<State> {
        match track {
            Track::Writing => self.chats.get(&chat)?.writing,
            _ => self.other_tracks.get(&(chat, track)).copied(),
        }
    }

    fn set(&mut self, chat: Chat, track: Track, new: Option<State>) {
        let old = match (track, new) {
            (Track::Writing, _) => self.chats.get_mut(&chat).and_then(|it| mem::replace(&mut it.writing, new)),
            (_, Some(new)) => self.other_tracks.insert((chat, track), new),
            (_, None) => self.other_tracks.remove(&(chat, track)),
        };
        if let Some(State::Resting(until)) = old {
            self.resting.remove(&(until, chat, track));
        }
        if let Some(State::Resting(until)) = new {
            self.resting.insert((until, chat, track));
        }
        let [old, new] = [old, new].map(|state| state?.ticket(chat));
        if old != new {
            // In this order, or a campaign with one ready chat would lose its turn.
            new.into_iter().for_each(|(lane, ticket)| self.lanes[lane as usize].insert(ticket));
            old.into_iter().for_each(|(lane, ticket)| self.lanes[lane as usize].remove(ticket));
        }
    }
}
