//! What a host can do. No act of a host reads a secret or touches a die.

use serde::{Deserialize, Serialize};

use super::{
    Arrivals, Campaign, Closed, Code, Ending, MINUTE, Notice, Pace, PauseCause, Phase, Place, Player, Rebuff, Seconds,
    Time, User,
};
use crate::rules::{Seat, Side, Temperament};

const NUDGE_REST: Seconds = 5 * MINUTE;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct HostRole {
    /// None after an anonymous admin's `/new`, and after the host has asked to be forgotten.
    pub(crate) host: Option<User>,
    /// Counts the host's acts, so that a button for one works once.
    pub(crate) acts: u32,
    pub(super) seen: Time,
    nudged: Time,
    /// Those who want a new host; the first of them would be it.
    pub(super) ballot: Vec<User>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) arrivals: Option<Arrivals>,
}

/// Buttons carry these, so new variants go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum HostAct {
    Pause,
    Resume,
    ExtendShort,
    ExtendLong,
    CloseStep,
    Nudge,
    Move(User, Option<Side>),
    Remove(User),
    ToComputer(Seat),
    PassRole(User),
    Cancel,
    /// Voids the link that offers this seat to a newcomer.
    WithdrawSeat(Seat),
}

impl HostRole {
    /// A host who shows up ends the vote on replacing them.
    pub(super) fn notice(&mut self, now: Time) {
        self.ballot.clear();
        if now - self.seen >= MINUTE {
            self.seen = now;
        }
    }

    pub(super) fn strike(&mut self, user: User) {
        self.host.take_if(|host| *host == user);
        self.arrivals.iter_mut().for_each(|arrivals| arrivals.joined.retain(|&other| other != user));
        if self.ballot.contains(&user) {
            self.ballot.clear();
        }
    }
}

impl Campaign {
    pub(crate) fn require_host(&self, user: User) -> Result<(), Rebuff> {
        Rebuff::NotHost.unless(self.is_host(user))
    }

    /// Makes a member the host.
    pub(crate) fn appoint(&mut self, user: User, now: Time) {
        self.chair = HostRole { host: Some(user), acts: self.chair.acts + 1, seen: now, ..HostRole::default() };
    }

    pub(crate) fn act(&mut self, act: HostAct, now: Time) -> Result<(), Rebuff> {
        self.require_live()?;
        match act {
            HostAct::Pause => {
                self.running()?;
                Rebuff::Already.unless(self.pause().is_none())?;
                self.stop_clock(PauseCause::Host, now);
            }
            HostAct::Resume => {
                // The tap itself has already resumed a deserted game.
                Rebuff::Already.unless(self.pause().is_some() || self.news.notices.contains(&Notice::Resumed))?;
                self.resume(now);
            }
            HostAct::ExtendShort | HostAct::ExtendLong => {
                let lengths = self.pace.lengths.ok_or(Rebuff::NoDeadlines)?;
                let (pace, by) =
                    (self.pace.clone(), if act == HostAct::ExtendLong { lengths.long } else { lengths.short });
                self.running()?.timers.extend(&pace, by);
                self.news.notices.push(Notice::Extended(by));
                self.news.retimed = true;
            }
            HostAct::CloseStep => {
                let step = self.running()?.game.step();
                self.news.notices.push(Notice::StepClosed);
                self.accept_sheets(self.under_review(), now);
                self.play_by_default(|current| current == step, now);
            }
            HostAct::Nudge => self.nudge(now)?,
            HostAct::Move(user, side) => {
                self.pick_side(user, side)?;
                self.news.notices.push(Notice::Moved { user, side });
            }
            HostAct::Remove(user) => {
                self.require(Phase::Lobby)?;
                Rebuff::Stale.unless(matches!(self.place(user), Some(Place::Waiting(_))) && !self.is_host(user))?;
                self.put(user, Place::Removed);
                self.news.notices.push(Notice::Removed(user));
            }
            HostAct::ToComputer(seat) => {
                let table = self.running()?;
                let from = table.people().contains(seat).then(|| table[seat].user()).flatten().ok_or(Rebuff::Stale)?;
                self.news.notices.push(Notice::SeatToComputer { seat, from });
                self.reseat(seat, Player::Computer(Temperament::Idle), now);
            }
            HostAct::PassRole(user) => {
                Rebuff::Stale.unless(self.readers().any(|member| member.user == user) && !self.is_host(user))?;
                self.appoint(user, now);
                self.news.notices.push(Notice::NewHost(user));
            }
            HostAct::WithdrawSeat(seat) => {
                let table = self.running()?;
                Rebuff::Stale.unless(table.game.seats().contains(seat) && table[seat].handover.take().is_some())?;
                self.news.notices.push(Notice::SeatWithdrawn(seat));
            }
            HostAct::Cancel => self.end(Notice::Cancelled, now),
        }
        self.chair.acts += 1;
        Ok(())
    }

    /// If no player is back, all get one more deadline.
    pub(super) fn resume(&mut self, now: Time) {
        if let Some(table) = self.table.as_mut().filter(|table| table.present().is_empty()) {
            for seat in table.people() {
                table[seat].missed = super::table::ABSENCE - 1;
            }
        }
        self.restart_clock(now);
        self.advance(now);
    }

    fn nudge(&mut self, now: Time) -> Result<(), Rebuff> {
        Rebuff::NudgedLately { minutes: NUDGE_REST / MINUTE }.unless(now - self.chair.nudged >= NUDGE_REST)?;
        let awaited = self.running()?.game.decisions().iter().filter(|decision| decision.is_awaited());
        self.news.reminders = awaited.map(|decision| decision.id).collect();
        self.news.notices.push(Notice::Nudged);
        self.chair.nudged = now;
        Ok(())
    }

    /// Opens a seat to whoever first follows the link with this code.
    pub(crate) fn offer_seat(&mut self, seat: Seat, code: Code) -> Result<Code, Rebuff> {
        let table = self.running()?;
        Rebuff::Stale.unless(table.game.seats().contains(seat))?;
        if let Some(earlier) = table[seat].handover {
            return Ok(earlier);
        }
        table[seat].handover = Some(code);
        self.news.notices.push(Notice::SeatOffered(seat));
        Ok(code)
    }

    /// Open deadlines start again at the new pace.
    pub(crate) fn set_pace(&mut self, pace: Pace, now: Time) -> Result<(), Rebuff> {
        self.require_live()?;
        Rebuff::Already.unless(pace != self.pace)?;
        // Choosing the quiet hours that were the default anyway moves no deadline.
        let retimed = Pace { quiet_chosen: self.pace.quiet_chosen, ..pace.clone() } != self.pace;
        self.pace = pace;
        if let Some(table) = self.table.as_mut().filter(|_| retimed) {
            table.timers.reset();
            self.news.notices.push(Notice::PaceChanged);
            self.news.retimed = true;
            self.advance(now);
        }
        Ok(())
    }

    pub(super) fn end(&mut self, notice: Notice, now: Time) {
        self.ended = Some(now);
        self.news.notices.push(notice);
        if let Some(table) = &self.table {
            let (step, ending) = (table.game.step(), Ending::Lapsed);
            self.news.closed.extend(table.game.decisions().iter().map(|&decision| Closed { decision, step, ending }));
        }
    }
}
