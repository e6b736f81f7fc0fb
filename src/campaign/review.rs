//! Finished sheets that wait for the host. Their decisions stay open meanwhile, so the game knows nothing of it.

use super::{Campaign, DAY, MINUTE, Pace, Rebuff, Seconds, Table, Time};
use crate::rules::{Answer, Command, Decision, Question, Seat, Seats};

/// How often one sheet can be returned.
pub(crate) const RETURN_LIMIT: u8 = 5;
/// However fast the pace, a sheet takes this long to read or to mend.
const LEAST_TIME: Seconds = 5 * MINUTE;

fn review_time(pace: &Pace) -> Seconds {
    pace.lengths.map_or(DAY, |lengths| lengths.short.max(LEAST_TIME))
}

impl Table {
    fn creation(&self, seat: Seat) -> Option<Decision> {
        self.game.decisions().iter().copied().find(|open| open.seat == seat && open.question == Question::Creation)
    }

    /// Whose sheets the host has yet to judge.
    pub(crate) fn under_review(&self) -> Seats {
        self.submitted.filter(|seat| self.creation(seat).is_some())
    }

    /// When silence accepts the sheet, if the clock is running.
    pub(crate) fn review_due(&self, seat: Seat) -> Option<Time> {
        self.timers.due(self.creation(seat)?.id)
    }

    pub(super) fn time_reviews(&mut self, pace: &Pace, now: Time) {
        self.submitted = self.under_review();
        for seat in self.game.seats() {
            match self.creation(seat) {
                Some(open) if self.submitted.contains(seat) => self.timers.start(open.id, pace, review_time(pace), now),
                Some(open) => self.timers.stop(open.id),
                None => {}
            }
        }
    }
}

impl Campaign {
    pub(crate) fn under_review(&self) -> Seats {
        self.running_table().map_or(Seats::NONE, Table::under_review)
    }

    /// Whether there is a host who wants to see this seat's sheet, and can.
    pub(super) fn has_reviewer(&self, seat: Seat) -> bool {
        let host = self.chair.host.and_then(|host| self.member(host));
        self.reviews_sheets && host.is_some_and(|host| !host.unreachable && host.seat() != Some(seat))
    }

    pub(super) fn submit_sheet(&mut self, seat: Seat, now: Time) -> Result<(), Rebuff> {
        Rebuff::Already.unless(!self.under_review().contains(seat))?;
        self.running()?.submitted.insert(seat);
        self.advance(now);
        Ok(())
    }

    /// `returns` is how often the sheet had been returned when the host was shown it.
    pub(crate) fn require_review(&self, seat: Seat, returns: u8) -> Result<(), Rebuff> {
        let same = |table: &Table| table[seat].returns == returns;
        Rebuff::Stale.unless(self.under_review().contains(seat) && self.table.as_ref().is_some_and(same))
    }

    pub(crate) fn accept_sheets(&mut self, seats: Seats, now: Time) {
        let seats = seats & self.under_review();
        let open: Vec<_> =
            self.table.iter().flat_map(|table| seats.iter().filter_map(|it| table.creation(it))).collect();
        for Decision { id, seat, .. } in open {
            self.apply(Command::Answer { seat, decision: id, answer: Answer::Done }).expect("a sheet can be finished");
        }
        if !seats.is_empty() {
            self.advance(now);
        }
    }

    /// The step lasts long enough for the sheet to be mended.
    pub(crate) fn return_sheet(&mut self, seat: Seat, now: Time) -> Result<(), Rebuff> {
        let pace = self.pace.clone();
        let table = self.running()?;
        Rebuff::Stale.unless(table[seat].returns < RETURN_LIMIT)?;
        table[seat].returns += 1;
        table.submitted = table.submitted.without(seat);
        self.news.retimed |= table.timers.leave(&pace, review_time(&pace), now);
        self.news.resend.insert(seat);
        self.advance(now);
        Ok(())
    }

    /// Accepts the sheets that nobody is left to judge.
    pub(crate) fn release_sheets(&mut self, now: Time) {
        self.accept_sheets(self.under_review().filter(|seat| !self.has_reviewer(seat)), now);
    }

    pub(super) fn overdue_sheets(&self, now: Time) -> Seats {
        let due = |seat| self.table.as_ref()?.review_due(seat);
        self.under_review().filter(|seat| due(seat).is_some_and(|due| due <= now))
    }
}
