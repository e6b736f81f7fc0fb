//! One chat: which line a message joins, which line goes next, and when.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use super::{
    entry::{Entry, Kind, Making, Target},
    holds::Holds,
    job::{Job, Lane, Outcome, Report, Track, Turn},
    lines::{LINES, Line, Lines},
    pace::{ChatPace, Claim, MINUTE},
};
use crate::{
    campaign::{CampaignId, Chat},
    engine::{Backoff, Urgency},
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
/// Among a campaign's chats, one with nothing but news or posts counts as having come this much later. So it yields to
/// a prompt or an answer, but not for ever.
const NEWS_YIELDS: Duration = Duration::from_secs(2);
const POSTS_YIELD: Duration = Duration::from_secs(5);

/// What a track would do next.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) lane: Lane,
    pub(super) from: Instant,
    pub(super) campaign: Option<CampaignId>,
    pub(super) yields: Duration,
    /// Without one there is only something to discard.
    at: Option<(Line, OutgoingId)>,
}

/// The failures of the message at a line's head.
#[derive(Clone, Copy)]
struct Retry {
    at: Instant,
    backoff: Backoff,
    strikes: u32,
    /// How many messages the bot had delivered at the last strike.
    struck: Option<u64>,
}

impl Retry {
    fn new(now: Instant) -> Self {
        Self { at: now, backoff: Backoff::TELEGRAM, strikes: 0, struck: None }
    }
}

pub(super) struct ChatQueue {
    chat: Chat,
    pacing: bool,
    lines: Lines,
    retries: [Retry; LINES],
    pace: ChatPace,
    /// By a 429.
    paused_until: Instant,
    next_board: Instant,
    /// When each growing message that a group is known to have may next be edited.
    next_growth: HashMap<Target, Instant>,
    courtesies: u8,
    capped: Vec<OutgoingId>,
    /// When an answer was last past the cap.
    last_capped: Option<Instant>,
    last_active: Instant,
}

impl ChatQueue {
    pub(super) fn new(chat: Chat, pacing: bool, now: Instant) -> Self {
        Self {
            chat,
            pacing,
            lines: Lines::default(),
            retries: [Retry::new(now); LINES],
            pace: ChatPace::default(),
            paused_until: now,
            next_board: now,
            next_growth: HashMap::new(),
            courtesies: 0,
            capped: Vec::new(),
            last_capped: None,
            last_active: now,
        }
    }

    pub(super) fn add(&mut self, mut entry: Entry, holds: &mut Holds, now: Instant) {
        entry.campaign.zip(entry.hold).into_iter().for_each(|(campaign, prompt)| holds.add(campaign, prompt, now));
        let cap = if self.is_group() { GROUP_ASKED_CAP } else { ASKED_CAP };
        let past_cap = self.line_for(&entry) == Line::Asked && self.lines.len(Line::Asked) >= cap;
        if let Some(at) = self.lines.absorb(&mut entry, past_cap, |campaign, prompt| holds.forget(campaign, prompt)) {
            return self.lines.insert(at, entry);
        }
        let line = self.line_for(&entry);
        if line == Line::Main {
            self.lines.promote_for(&entry);
            if let Some((campaign, prompt)) = entry.campaign.zip(entry.hold) {
                holds.blame(campaign, prompt, self.lines.own + usize::from(entry.setbacks), now);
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
            (Kind::Grow, _) if self.is_group() && entry.slot_target().is_some_and(|it| self.has_sent(it)) => {
                Line::Growing
            }
            _ => Line::Main,
        }
    }

    /// Whether a growing message is in the group, or on its way there. After a restart or a quiet minute it passes for
    /// a new one, which costs one edit in the main line.
    fn has_sent(&self, slot: Target) -> bool {
        self.lines.latest(slot).map_or(self.next_growth.contains_key(&slot), |(.., last)| last.kind == Kind::Grow)
    }

    /// The first answer past the cap becomes the notice; there is no other until a minute has passed with none.
    fn cap(&mut self, entry: Entry, now: Instant) {
        let told = self.last_capped.replace(now).is_some_and(|last| now < last + MINUTE)
            || self.lines.line(Line::Asked).any(|(_, waiting)| waiting.kind == Kind::Notice);
        if !told {
            self.lines.push(Line::Asked, Entry { kind: Kind::Notice, slot: None, ..entry });
        } else if entry.targets().next().is_some() {
            self.lines.obsolete.push(entry.id);
        } else {
            self.capped.push(entry.id);
        }
    }

    pub(super) fn plan(&self, track: Track, now: Instant) -> Option<Plan> {
        let errand = |line, lane| {
            self.lines.head(line).map(|(_, entry)| self.plan_for(line, entry, lane, self.retries[line as usize].at))
        };
        let discard = |lane| Plan { lane, from: now, campaign: None, yields: Duration::ZERO, at: None };
        match track {
            Track::Writing => {
                let plan = self.plan_writing(now);
                let obsolete = self.lines.obsolete.len();
                let carried = obsolete <= DISCARDS_AT_ONCE && plan.is_some_and(|plan| plan.from <= now);
                if obsolete == 0 || carried { plan } else { Some(discard(Lane::Notes)) }
            }
            Track::Making => [Line::Asked, Line::Files, Line::Posts].into_iter().find_map(|line| {
                let (_, entry) = self.lines.head(line).filter(|(_, entry)| entry.is_unmade())?;
                Some(self.plan_for(line, entry, Lane::Making, self.paused_until))
            }),
            Track::Portraits => errand(Line::Portraits, Lane::Portraits),
            Track::Inquiries => errand(Line::Inquiries, Lane::Inquiries),
            Track::Dropping => (!self.capped.is_empty()).then(|| discard(Lane::Dropping)),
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
        let interval = match line {
            Line::Boards => Some(&self.next_board),
            Line::Growing => entry.slot_target().and_then(|slot| self.next_growth.get(&slot)),
            _ => None,
        };
        let free = self.pace.free_at(claim, now).max(self.paused_until).max(self.retries[line as usize].at);
        self.plan_for(line, entry, lane, interval.map_or(free, |&due| free.max(due)))
    }

    fn plan_for(&self, line: Line, entry: &Entry, lane: Lane, from: Instant) -> Plan {
        let yields = match line {
            Line::Main if !self.is_group() && self.lines.prompts + self.lines.own == 0 => NEWS_YIELDS,
            Line::Posts => POSTS_YIELD,
            _ => Duration::ZERO,
        };
        Plan { lane, from, campaign: entry.campaign, yields, at: Some((line, entry.id)) }
    }

    /// An answer that came before the main line's first message, and may keep that place at no cost in pace.
    fn courtesy(&self, now: Instant) -> Option<Plan> {
        let (first, _) = self.lines.head(Line::Main)?;
        let (_, answer) = self.lines.head(Line::Asked).filter(|&(place, _)| place < first)?;
        let patient = !self.pacing || self.courtesies < COURTESIES;
        let sound = self.retries[Line::Asked as usize].backoff.failures() == 0;
        let plan = self.plan_call(Line::Asked, answer, now);
        Some(plan).filter(|plan| patient && sound && plan.from <= now && plan.lane != Lane::Uploads)
    }

    /// Starts a plan that is due. `calm` says that the bot's pace has room to spare.
    pub(super) fn start(&mut self, mut plan: Plan, calm: bool, now: Instant) -> Turn {
        let track = plan.lane.track();
        if let Some(answer) = self.courtesy(now).filter(|_| calm && plan.lane == Lane::Needed) {
            self.courtesies = self.courtesies.saturating_add((answer.lane != Lane::Notes).into());
            plan = answer;
        }
        let take = |ids: &mut Vec<_>| ids.split_off(ids.len().saturating_sub(LARGEST_CLEARING));
        let discards = match track {
            Track::Writing => take(&mut self.lines.obsolete),
            Track::Dropping => take(&mut self.capped),
            _ => Vec::new(),
        };
        let job = plan.at.and_then(|(line, id)| {
            let Retry { strikes, backoff, .. } = self.retries[line as usize];
            Some(Job { id, entry: *self.lines.get_mut(id)?, line, strikes, failures: backoff.failures() })
        });
        if track == Track::Writing {
            self.lines.leaving = job.as_ref().map(|job| job.id);
        }
        Turn { chat: self.chat, lane: plan.lane, discards, job }
    }

    /// Gives the entry, if it has left. `delivered` counts the messages that the bot has got through anywhere.
    pub(super) fn finish(&mut self, turn: &Turn, report: &Report, delivered: u64, now: Instant) -> Option<Entry> {
        self.last_active = now;
        let writing = turn.lane.track() == Track::Writing;
        if writing {
            self.lines.leaving = None;
        }
        if let Some(answered) = report.answered.filter(|_| self.pacing) {
            self.pace.count(self.chat, answered);
        }
        let job = turn.job.as_ref()?;
        let (retry, entry) = (&mut self.retries[job.line as usize], self.lines.get_mut(job.id)?);
        match &report.outcome {
            Outcome::Failed(failure) => {
                retry.at = now + failure.pause(&mut retry.backoff);
                match failure {
                    ApiError::Flood(_) if writing => self.paused_until = retry.at,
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
                *retry = Retry::new(now);
                return self.leave(job.id, report, now);
            }
        }
        None
    }

    fn leave(&mut self, id: OutgoingId, report: &Report, now: Instant) -> Option<Entry> {
        let entry = self.lines.remove(id)?;
        let after = |interval| now + if self.pacing { interval } else { UNPACED_INTERVAL };
        match (entry.kind, entry.slot_target()) {
            (Kind::Board, _) if report.answered.is_some() => self.next_board = after(BOARD_EVERY),
            (Kind::Grow, Some(slot)) if self.is_group() && matches!(report.outcome, Outcome::Done) => {
                self.next_growth.insert(slot, after(GROWTH_EVERY));
            }
            (_, Some(slot)) => _ = self.next_growth.remove(&slot),
            _ => {}
        }
        if self.lines.len(Line::Main) == 0 {
            self.courtesies = 0;
        }
        Some(entry)
    }

    /// Lets boards and growing messages go without their intervals.
    pub(super) fn hurry(&mut self, now: Instant) {
        self.next_board = now;
        self.next_growth.values_mut().for_each(|next| *next = now);
    }

    /// Forgets what no limit remembers. False if that is all of it.
    pub(super) fn sweep(&mut self, now: Instant) -> bool {
        self.next_growth.retain(|_, next| now < *next + MINUTE);
        !self.lines.is_empty() || !self.capped.is_empty() || now < self.last_active + MINUTE
    }

    fn is_group(&self) -> bool {
        self.chat.user().is_none()
    }
}
