//! One chat: which line a message joins, which line goes next, and when.

use std::time::{Duration, Instant};

use super::{
    entry::{Entry, Kind, Making, Target},
    history::{History, Retry},
    holds::Holds,
    ids::MaybeId,
    job::{Job, Lane, Outcome, Report, Track, Turn},
    lines::{Line, Lines},
    pace::{Claim, MINUTE},
};
use crate::{
    campaign::{CampaignId, Chat},
    engine::Urgency,
    store::OutgoingId,
    telegram::api::ApiError,
};

/// How many answers on request may wait in a private chat, and in a group.
pub(super) const ASKED_CAP: usize = 20;
pub(super) const GROUP_ASKED_CAP: usize = 10;
const BOARD_EVERY: Duration = Duration::from_secs(10);
const GROWTH_EVERY: Duration = Duration::from_secs(3);
const UNPACED_INTERVAL: Duration = Duration::from_millis(250);
/// How many calls for earlier answers the main line lets pass before it is next empty, if the limits leave room.
const COURTESIES: u8 = 3;
/// Few enough to take about one commit's time.
const DISCARDS_AT_ONCE: usize = 32;
const LARGEST_CLEARING: usize = 1024;
/// Among a campaign's chats, one with nothing but news or posts counts as having come this many seconds later. So it yields to
/// a prompt or an answer, but not for ever.
const NEWS_YIELDS: u8 = 2;
const POSTS_YIELD: u8 = 5;

/// What a track would do next, and from when it may.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) task: Task,
    pub(super) from: Instant,
}

#[derive(Clone, Copy)]
pub(super) struct Task {
    pub(super) lane: Lane,
    pub(super) campaign: Option<CampaignId>,
    /// In seconds.
    pub(super) yields: u8,
    /// Without one there is only something to discard.
    line: Option<Line>,
    id: MaybeId,
}

pub(super) struct ChatQueue {
    is_group: bool,
    pacing: bool,
    courtesies: u8,
    lines: Lines,
    history: Option<Box<History>>,
}

impl ChatQueue {
    pub(super) fn new(chat: Chat, pacing: bool) -> Self {
        Self { is_group: chat.user().is_none(), pacing, courtesies: 0, lines: Lines::default(), history: None }
    }

    pub(super) fn add(&mut self, mut entry: Entry, holds: &mut Holds, now: Instant) {
        entry.held().into_iter().for_each(|(campaign, prompt)| holds.add(campaign, prompt, now));
        let cap = if self.is_group { GROUP_ASKED_CAP } else { ASKED_CAP };
        let past_cap = self.line_for(&entry) == Line::Asked && self.lines.len(Line::Asked) >= cap;
        if let Some(at) = self.lines.absorb(&mut entry, past_cap, |campaign, prompt| holds.forget(campaign, prompt)) {
            return self.lines.insert(at, entry);
        }
        let line = self.line_for(&entry);
        if line == Line::Main {
            self.lines.promote_for(&entry);
            if let Some((campaign, prompt)) = entry.held() {
                holds.blame(campaign, prompt, self.lines.own() + usize::from(entry.setbacks), now);
            }
        }
        // One that stands for another does not lengthen the line.
        if past_cap && !entry.stands_for_another {
            self.cap(entry, now);
        } else {
            self.lines.push(line, entry);
        }
    }

    fn line_for(&self, entry: &Entry) -> Line {
        match (entry.kind, entry.urgency) {
            (Kind::Portrait, _) => Line::Portraits,
            (Kind::Inquiry, _) => Line::Inquiries,
            (Kind::Board, _) => Line::Boards,
            (_, Urgency::Post) => Line::Posts,
            (_, Urgency::Asked) => Line::Asked,
            (Kind::File(_), _) => Line::Files,
            (Kind::Grow, _) if self.is_group && entry.slot_target().is_some_and(|it| self.has_sent(it)) => {
                Line::Growing
            }
            _ => Line::Main,
        }
    }

    /// Whether a growing message is in the group, or on its way there. After a restart or a quiet minute it passes for
    /// a new one, which costs one edit in the main line.
    fn has_sent(&self, slot: Target) -> bool {
        self.lines.latest(slot).map_or(self.next_growth(slot).is_some(), |(.., last)| last.kind == Kind::Grow)
    }

    /// The first answer past the cap becomes the notice; there is no other until a minute has passed with none.
    fn cap(&mut self, entry: Entry, now: Instant) {
        let told = self.history(now).last_capped.replace(now).is_some_and(|last| now < last + MINUTE)
            || self.lines.line(Line::Asked).any(|(_, waiting)| waiting.kind == Kind::Notice);
        if !told {
            self.lines.push(Line::Asked, Entry { kind: Kind::Notice, slot: None, ..entry });
        } else if entry.targets().next().is_some() {
            self.lines.obsolete.push(entry.id);
        } else {
            self.history(now).capped.push(entry.id);
        }
    }

    pub(super) fn plan(&self, track: Track, now: Instant) -> Option<Plan> {
        let errand = |line, lane| {
            self.lines.head(line).map(|(_, entry)| self.plan_for(line, entry, lane, self.retry(line, now).at))
        };
        let discard =
            |lane| Plan { task: Task { lane, campaign: None, yields: 0, line: None, id: MaybeId::NONE }, from: now };
        match track {
            Track::Writing => {
                let plan = self.plan_writing(now);
                let obsolete = self.lines.obsolete.len();
                let carried = obsolete <= DISCARDS_AT_ONCE && plan.is_some_and(|plan| plan.from <= now);
                if obsolete == 0 || carried { plan } else { Some(discard(Lane::Notes)) }
            }
            Track::Making => [Line::Asked, Line::Files, Line::Posts].into_iter().find_map(|line| {
                let (_, entry) = self.lines.head(line).filter(|(_, entry)| entry.is_unmade())?;
                Some(self.plan_for(line, entry, Lane::Making, self.history.as_ref().map_or(now, |it| it.paused_until)))
            }),
            Track::Portraits => errand(Line::Portraits, Lane::Portraits),
            Track::Inquiries => errand(Line::Inquiries, Lane::Inquiries),
            Track::Dropping => {
                self.history.as_ref().filter(|it| !it.capped.is_empty()).map(|_| discard(Lane::Dropping))
            }
        }
    }

    fn plan_writing(&self, now: Instant) -> Option<Plan> {
        if let Some((_, entry)) = self.lines.head(Line::Main) {
            return Some(self.plan_call(Line::Main, entry, now));
        }
        let posts_wait = self.lines.len(Line::Asked) + self.lines.len(Line::Files) > 0;
        let heads = [Line::Asked, Line::Files, Line::Boards, Line::Posts].into_iter();
        let heads = heads.filter(|&line| line != Line::Posts || !posts_wait);
        let heads = heads.filter_map(|line| self.lines.head(line).map(|(place, entry)| (line, place, entry)));
        // One waiting edit for each step that still grows.
        let growing = self.lines.line(Line::Growing).map(|(place, entry)| (Line::Growing, place, entry));
        let plans = growing.chain(heads).filter(|(.., entry)| !entry.is_unmade()).map(|(line, place, entry)| {
            let plan = self.plan_call(line, entry, now);
            ((plan.from.max(now), line != Line::Growing, line == Line::Posts, place), plan)
        });
        plans.min_by_key(|&(order, _)| order).map(|(_, plan)| plan)
    }

    fn plan_call(&self, line: Line, entry: &Entry, now: Instant) -> Plan {
        if entry.takes_no_call() {
            return self.plan_for(line, entry, Lane::Notes, now);
        }
        let (lane, claim) = match line {
            Line::Main => (Lane::Needed, Claim::Needed),
            Line::Growing => (Lane::Needed, Claim::Growth),
            _ if matches!(entry.kind, Kind::File(_)) => (Lane::Uploads, Claim::Spare),
            _ => (Lane::Spare, Claim::Spare),
        };
        let Some(history) = &self.history else { return self.plan_for(line, entry, lane, now) };
        let interval = match line {
            Line::Boards => Some(history.next_board),
            Line::Growing => entry.slot_target().and_then(|slot| self.next_growth(slot)),
            _ => None,
        };
        let free = history.pace.free_at(claim, now).max(history.paused_until).max(self.retry(line, now).at);
        self.plan_for(line, entry, lane, interval.map_or(free, |due| free.max(due)))
    }

    fn plan_for(&self, line: Line, entry: &Entry, lane: Lane, from: Instant) -> Plan {
        let yields = match line {
            Line::Main if !self.is_group && self.lines.has_only_news() => NEWS_YIELDS,
            Line::Posts => POSTS_YIELD,
            _ => 0,
        };
        Plan {
            task: Task { lane, campaign: entry.campaign, yields, line: Some(line), id: Some(entry.id).into() },
            from,
        }
    }

    /// An answer that came before the main line's first message, and may keep that place at no cost in pace.
    fn courtesy(&self, now: Instant) -> Option<Task> {
        let (first, _) = self.lines.head(Line::Main)?;
        let (_, answer) = self.lines.head(Line::Asked).filter(|&(place, _)| place < first)?;
        let patient = !self.pacing || self.courtesies < COURTESIES;
        let sound = self.retry(Line::Asked, now).backoff.failures() == 0;
        let plan = self.plan_call(Line::Asked, answer, now);
        Some(plan.task).filter(|task| patient && sound && plan.from <= now && task.lane != Lane::Uploads)
    }

    /// Starts a task that is due. `calm` says that the bot's pace has room to spare.
    pub(super) fn start(&mut self, chat: Chat, mut task: Task, calm: bool, now: Instant) -> Turn {
        let track = task.lane.track();
        if let Some(answer) = self.courtesy(now).filter(|_| calm && task.lane == Lane::Needed) {
            self.courtesies = self.courtesies.saturating_add((answer.lane != Lane::Notes).into());
            task = answer;
        }
        let take = |ids: &mut Vec<_>| ids.split_off(ids.len().saturating_sub(LARGEST_CLEARING));
        let discards = match track {
            Track::Writing => take(&mut self.lines.obsolete),
            Track::Dropping => take(&mut self.history(now).capped),
            _ => Vec::new(),
        };
        let job = task.line.zip(task.id.get()).and_then(|(line, id)| {
            let Retry { strikes, backoff, .. } = self.retry(line, now);
            Some(Job { id, entry: *self.lines.get_mut(id)?, line, strikes, failures: backoff.failures() })
        });
        if track == Track::Writing {
            self.lines.leaving = job.as_ref().map(|job| job.id).into();
        }
        Turn { chat, lane: task.lane, discards, job }
    }

    /// Gives the entry, if it has left. `delivered` counts the messages that the bot has got through anywhere.
    pub(super) fn finish(&mut self, turn: &Turn, report: &Report, delivered: u64, now: Instant) -> Option<Entry> {
        self.history.iter_mut().for_each(|history| history.last_active = now);
        let writing = turn.lane.track() == Track::Writing;
        if writing {
            self.lines.leaving = MaybeId::NONE;
        }
        if let Some(answered) = report.answered.filter(|_| self.pacing) {
            self.history(now).pace.count(turn.chat, answered);
        }
        let job = turn.job.as_ref()?;
        let entry = self.lines.get_mut(job.id)?;
        match &report.outcome {
            Outcome::Failed(failure) => {
                let history = self.history(now);
                let retry = history.retries.entry(job.line).or_insert(Retry::new(now));
                retry.at = now + failure.pause(&mut retry.backoff);
                match failure {
                    ApiError::Flood(_) if writing => history.paused_until = retry.at,
                    ApiError::Unavailable(_) if retry.struck.replace(delivered) != Some(delivered) => {
                        retry.strikes += 1
                    }
                    _ => {}
                }
            }
            Outcome::Unfinished => entry.unfinished = true,
            Outcome::Made => entry.kind = Kind::File(Making::Done),
            Outcome::Unmade => entry.kind = Kind::File(Making::Again),
            Outcome::Done | Outcome::Dropped => {
                self.history.iter_mut().for_each(|history| _ = history.retries.remove(&job.line));
                return self.leave(job.id, report, now);
            }
        }
        None
    }

    fn leave(&mut self, id: OutgoingId, report: &Report, now: Instant) -> Option<Entry> {
        let (entry, pacing) = (self.lines.remove(id)?, self.pacing);
        let after = |interval| now + if pacing { interval } else { UNPACED_INTERVAL };
        match (entry.kind, entry.slot_target()) {
            (Kind::Board, _) if report.answered.is_some() => self.history(now).next_board = after(BOARD_EVERY),
            (Kind::Grow, Some(slot)) if self.is_group && matches!(report.outcome, Outcome::Done) => {
                self.history(now).next_growth.insert(slot, after(GROWTH_EVERY));
            }
            (_, Some(slot)) => self.history.iter_mut().for_each(|history| _ = history.next_growth.remove(&slot)),
            _ => {}
        }
        if self.lines.len(Line::Main) == 0 {
            self.courtesies = 0;
        }
        Some(entry)
    }

    /// Lets boards and growing messages go without their intervals.
    pub(super) fn hurry(&mut self, now: Instant) {
        if let Some(history) = &mut self.history {
            history.next_board = now;
            history.next_growth.values_mut().for_each(|next| *next = now);
        }
    }

    /// Forgets what no limit remembers. False if that is all of it.
    pub(super) fn sweep(&mut self, now: Instant) -> bool {
        let waits = !self.lines.is_empty();
        self.history.take_if(|history| !history.sweep(waits, now));
        waits || self.history.is_some()
    }

    /// For a change to it.
    fn history(&mut self, now: Instant) -> &mut History {
        let history = self.history.get_or_insert_with(|| Box::new(History::new(now)));
        history.last_active = now;
        history
    }

    fn retry(&self, line: Line, now: Instant) -> Retry {
        self.history.as_ref().and_then(|history| history.retries.get(&line).copied()).unwrap_or(Retry::new(now))
    }

    fn next_growth(&self, slot: Target) -> Option<Instant> {
        self.history.as_ref()?.next_growth.get(&slot).copied()
    }
}
