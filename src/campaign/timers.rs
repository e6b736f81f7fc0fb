//! The deadlines and reminders of a game's open decisions, and the pause that stops them.

use serde::{Deserialize, Serialize};

use super::{HOUR, Pace, Seconds, Time};
use crate::rules::{DecisionId, Game, Seat, Step};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Timers {
    /// The step that `long` belongs to.
    step: Option<Step>,
    /// For the step's main decisions, or for the battle as a whole.
    pub(super) long: Option<Deadline>,
    short: Vec<(DecisionId, Deadline)>,
    pub(super) pause: Option<Pause>,
    /// For the finder of each of these seats' last letters. No step waits for them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    finds: Vec<(Seat, Deadline)>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Deadline {
    pub(super) at: Time,
    /// None once it has been sent.
    pub(super) reminder: Option<Time>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pause {
    pub(crate) cause: PauseCause,
    /// What the stopped clock shows.
    pub(super) since: Time,
    pub(crate) until: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PauseCause {
    Host,
    /// Every person at the table is absent.
    Absence,
}

impl Deadline {
    fn new(pace: &Pace, from: Time, length: Seconds) -> Self {
        let warning = (length / 4).min(3 * HOUR);
        Self { at: pace.after(from, length), reminder: Some(pace.after(from, length - warning)) }
    }
}

impl Timers {
    /// When the decision's default applies, if the clock is running.
    pub(crate) fn due(&self, decision: DecisionId) -> Option<Time> {
        self.deadline(decision).filter(|_| self.pause.is_none()).map(|deadline| deadline.at)
    }

    /// The earlier of the decision's own deadline and its step's.
    pub(super) fn deadline(&self, decision: DecisionId) -> Option<Deadline> {
        let own = self.short.iter().find(|(id, _)| *id == decision).map(|&(_, deadline)| deadline);
        self.long.into_iter().chain(own).min_by_key(|deadline| deadline.at)
    }

    /// What the game's clock shows, which stands during a pause.
    fn reading(&self, now: Time) -> Time {
        self.pause.map_or(now, |pause| pause.since)
    }

    /// Starts the deadlines of new decisions, and drops those of closed ones.
    pub(super) fn follow(&mut self, game: &Game, pace: &Pace, now: Time) {
        let (step, now) = (game.step(), self.reading(now));
        self.short.retain(|&(id, _)| game.decision(id).is_some());
        let Some(lengths) = pace.lengths else { return };
        if self.step.replace(step) != Some(step) {
            let timed = step == Step::Battle || game.decisions().iter().any(|open| open.question.is_main());
            let length = if step == Step::Creation || step.is_posts() { lengths.writing } else { lengths.long };
            self.long = timed.then(|| Deadline::new(pace, now, length));
        }
        for decision in game.decisions().iter().filter(|decision| !decision.question.is_main()) {
            if self.short.iter().all(|(id, _)| *id != decision.id) {
                self.short.push((decision.id, Deadline::new(pace, now, lengths.short)));
            }
        }
    }

    /// Gives a main decision a deadline of its own, with no reminder, unless it has one.
    pub(super) fn start(&mut self, decision: DecisionId, pace: &Pace, length: Seconds, now: Time) {
        if self.short.iter().all(|(id, _)| *id != decision) {
            let at = pace.after(self.reading(now), length);
            self.short.push((decision, Deadline { at, reminder: None }));
        }
    }

    pub(super) fn stop(&mut self, decision: DecisionId) {
        self.short.retain(|(id, _)| *id != decision);
    }

    pub(super) fn start_find(&mut self, writer: Seat, pace: &Pace, length: Seconds, now: Time) {
        let at = pace.after(self.reading(now), length);
        self.finds.push((writer, Deadline { at, reminder: None }));
    }

    pub(crate) fn stop_find(&mut self, writer: Seat) {
        self.finds.retain(|&(seat, _)| seat != writer);
    }

    pub(crate) fn is_found(&self, writer: Seat) -> bool {
        self.finds.iter().any(|&(seat, _)| seat == writer)
    }

    /// When a finder's silence sends the letter on, if the clock is running.
    pub(crate) fn find_due(&self, writer: Seat) -> Option<Time> {
        self.finds.iter().find(|&&(seat, _)| seat == writer && self.pause.is_none()).map(|(_, deadline)| deadline.at)
    }

    /// Leaves the step at least this long. True if that moves its deadline.
    pub(super) fn leave(&mut self, pace: &Pace, length: Seconds, now: Time) -> bool {
        let least = Deadline::new(pace, self.reading(now), length);
        self.long.as_mut().filter(|long| long.at < least.at).map(|long| *long = least).is_some()
    }

    /// Forgets every deadline, so that `follow` starts them afresh.
    pub(super) fn reset(&mut self) {
        *self = Self { pause: self.pause, finds: std::mem::take(&mut self.finds), ..Self::default() };
    }

    /// A deadline whose reminder has gone gets a new one.
    pub(super) fn extend(&mut self, pace: &Pace, by: Seconds) {
        for deadline in self.deadlines_mut() {
            let later = Deadline::new(pace, deadline.at, by);
            *deadline =
                Deadline { reminder: deadline.reminder.map(|at| pace.after(at, by)).or(later.reminder), ..later };
        }
    }

    /// What was left at `from` is left again at `to`.
    pub(super) fn carry(&mut self, pace: &Pace, from: Time, to: Time) {
        let later = |time| pace.after(to, pace.between(from, time));
        for deadline in self.deadlines_mut() {
            *deadline = Deadline { at: later(deadline.at), reminder: deadline.reminder.map(later) };
        }
    }

    pub(super) fn deadlines_mut(&mut self) -> impl Iterator<Item = &mut Deadline> {
        let finds = self.finds.iter_mut().map(|(_, deadline)| deadline);
        self.long.iter_mut().chain(self.short.iter_mut().map(|(_, deadline)| deadline)).chain(finds)
    }

    pub(super) fn next(&self) -> Option<Time> {
        let deadlines = self.long.iter().chain(self.short.iter().map(|(_, deadline)| deadline));
        deadlines.map(|deadline| deadline.reminder.unwrap_or(deadline.at)).min()
    }
}
