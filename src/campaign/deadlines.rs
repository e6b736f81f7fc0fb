//! The clock of a campaign: deadlines, reminders, pauses, outages and expiry.

use super::{
    Campaign, DAY, Notice, Outage, Phase, Seconds, Time,
    table::ABSENCE,
    timers::{Deadline, Pause, PauseCause},
};
use crate::rules::{Command, Decision, Question, Step};

/// How long a pause lasts before a deserted game plays itself out, or a host's pause lifts.
const PAUSE_LIMIT: Seconds = 14 * DAY;
/// A lobby in which nothing happens for this long closes.
const LOBBY_AGE: Seconds = 14 * DAY;
/// In a game without deadlines, everyone counts as absent after this long without a sign of life.
const DORMANCY: Seconds = 30 * DAY;

/// When a campaign next needs the bot without anybody's tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Alarm {
    Deadline(Time),
    Expiry(Time),
}

impl Campaign {
    pub(crate) fn pause(&self) -> Option<Pause> {
        self.table.as_ref()?.timers.pause
    }

    pub(crate) fn alarm(&self, now: Time) -> Alarm {
        let sooner = |time: Time| self.mail_due().map_or(time, |due| due.min(time));
        match self.game_alarm(now) {
            Alarm::Deadline(time) => Alarm::Deadline(sooner(time)),
            Alarm::Expiry(time) => Alarm::Expiry(sooner(time)),
        }
    }

    /// Leaving the field post aside.
    fn game_alarm(&self, now: Time) -> Alarm {
        match (self.next_day_after_end(now), &self.table) {
            (Some(day), _) => Alarm::Expiry(day),
            (None, None) => Alarm::Expiry(self.touched + LOBBY_AGE),
            (None, Some(table)) => {
                let next = table.timers.pause.map(|pause| pause.until).or_else(|| table.timers.next());
                Alarm::Deadline(next.unwrap_or(self.touched + DORMANCY))
            }
        }
    }

    /// Does whatever is due.
    pub(crate) fn wake(&mut self, now: Time) {
        self.wake_mail(now);
        let (Alarm::Deadline(due) | Alarm::Expiry(due)) = self.game_alarm(now);
        match (self.phase(), self.pause()) {
            _ if due > now => {}
            (Phase::Lobby, _) => self.end(Notice::Expired, now),
            (Phase::Running, None) if !self.overdue_sheets(now).is_empty() => {
                self.accept_sheets(self.overdue_sheets(now), now);
                self.wake(now);
            }
            (Phase::Running, None) => self.run_out(now),
            (Phase::Running, Some(Pause { cause: PauseCause::Host, .. })) => {
                self.restart_clock(now);
                self.advance(now);
            }
            (Phase::Running, Some(Pause { cause: PauseCause::Absence, .. })) => {
                self.news.notices.push(Notice::Abandoned);
                self.play_by_default(|_| true, now);
            }
            (Phase::Finished | Phase::Cancelled, _) => {}
        }
    }

    fn run_out(&mut self, now: Time) {
        let Some(table) = &mut self.table else { return };
        if table.timers.next().is_none() {
            for seat in table.people() {
                table[seat].missed = ABSENCE;
            }
        }
        let mut overdue = Vec::new();
        for decision in table.game.decisions().iter().copied().filter(Decision::is_awaited) {
            match table.timers.deadline(decision.id) {
                Some(Deadline { at, .. }) if at <= now => overdue.push(decision),
                Some(Deadline { reminder: Some(at), .. }) if at <= now => self.news.reminders.push(decision.id),
                _ => {}
            }
        }
        for deadline in table.timers.deadlines_mut() {
            deadline.reminder.take_if(|at| *at <= now);
        }
        for decision in overdue.iter().filter(|open| open.question.is_main() && open.question != Question::Post) {
            let role = &mut table[decision.seat];
            role.missed = role.missed.saturating_add(1);
            if role.missed == ABSENCE {
                self.news.missing.insert(decision.seat);
            }
        }
        let battle_is_over = table.game.step() == Step::Battle && table.timers.long.is_some_and(|long| long.at <= now);
        let defaults = overdue.iter().map(|decision| Command::Default { decision: decision.id });
        // Whoever has just become absent must not win the election that their silence closes.
        let mut commands: Vec<_> = table.rerankings(self.people_first).collect();
        commands.extend(if battle_is_over { vec![Command::EndBattle] } else { defaults.collect() });
        for command in commands {
            // One default can close another overdue decision, which then needs none.
            self.apply(command).ok();
        }
        self.advance(now);
    }

    /// Gives back the time of every outage that the campaign has not heard of.
    pub(crate) fn absorb(&mut self, outages: &[Outage]) {
        let (seen, running) = (self.outage, self.phase() == Phase::Running);
        let mut lost = 0;
        for outage in outages.iter().filter(|outage| outage.number > seen) {
            let length = outage.to - outage.from;
            self.outage = outage.number;
            for silent_since in [&mut self.touched, &mut self.chair.seen] {
                *silent_since = (*silent_since + length).min(outage.to.max(*silent_since));
            }
            if outage.restored {
                // Two restores of one backup share the outage's number, but not its end.
                self.era = u32::try_from(outage.to.0 % 1_000_000).unwrap_or(0) + 1;
            }
            let Some(table) = self.table.as_mut().filter(|_| running) else { continue };
            match &mut table.timers.pause {
                Some(pause) => pause.until = pause.until + length,
                None => table.timers.carry(&self.pace, outage.from, outage.to),
            }
            if outage.restored || table.timers.pause.is_none() {
                self.news.resend = table.people();
                lost += length;
            }
        }
        if !self.news.resend.is_empty() {
            self.news.notices.push(Notice::Outage(lost));
        }
    }

    pub(super) fn stop_clock(&mut self, cause: PauseCause, now: Time) {
        if let Some(table) = self.table.as_mut().filter(|table| table.timers.pause.is_none()) {
            table.timers.pause = Some(Pause { cause, since: now, until: now + PAUSE_LIMIT });
            self.news.notices.push(Notice::Paused(cause));
            self.news.retimed = true;
        }
    }

    pub(super) fn restart_clock(&mut self, now: Time) {
        if let Some(table) = &mut self.table
            && let Some(pause) = table.timers.pause.take()
        {
            table.timers.carry(&self.pace, pause.since, now);
            self.touched = now;
            self.news.notices.push(Notice::Resumed);
            self.news.retimed = true;
        }
    }
}
