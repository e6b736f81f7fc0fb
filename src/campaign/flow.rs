//! From a player's command to the next moment at which a present person must decide.

use super::{Campaign, Closed, Ending, News, PauseCause, Player, Rebuff, Table, Time, User};
use crate::rules::{Answer, Command, Decision, DecisionId, Event, Fact, Question, Refusal, Step, Temperament};

const CHANGE_LIMIT: u8 = 50;

impl Campaign {
    pub(crate) fn play(&mut self, command: Command, now: Time) -> Result<(), Rebuff> {
        self.apply(command)?;
        self.advance(now);
        Ok(())
    }

    /// The open decision with this id, if it is this person's.
    pub(crate) fn prompt(&self, user: User, id: DecisionId) -> Option<Decision> {
        let table = self.running_table()?;
        table.prompts().find(|decision| decision.id == id && table[decision.seat].user() == Some(user))
    }

    pub(crate) fn answer(&mut self, decision: Decision, answer: Answer, now: Time) -> Result<(), Rebuff> {
        let reviewed =
            decision.question == Question::Creation && answer == Answer::Done && self.has_reviewer(decision.seat);
        let table = self.running()?;
        if table.game.decision(decision.id).is_none() {
            Rebuff::Stale.unless(answer == Answer::Done)?;
            table.reopened = table.reopened.without(decision.seat);
            self.news.closed.push(Closed { decision, step: Step::Creation, ending: Ending::Answered(answer) });
        } else if reviewed {
            self.submit_sheet(decision.seat, now)?;
        } else if decision.sealed != Some(answer) {
            // Each change is logged, and the log is replayed whenever there is news.
            let changes = decision.sealed.map_or(0, |_| table[decision.seat].changes + 1);
            Rebuff::TooManyChanges { limit: CHANGE_LIMIT }.unless(changes <= CHANGE_LIMIT)?;
            table[decision.seat].changes = changes;
            self.play(Command::Answer { seat: decision.seat, decision: decision.id, answer }, now)?;
        }
        Ok(())
    }

    pub(super) fn apply(&mut self, command: Command) -> Result<(), Rebuff> {
        self.running()?;
        Ok(self.table.as_mut().ok_or(Rebuff::NotBegun)?.apply(command, &mut self.news)?)
    }

    /// Lets the computers answer and passes over the absent, then sets the clock for whatever is open.
    pub(super) fn advance(&mut self, now: Time) {
        let Some(table) = self.table.as_mut().filter(|_| self.ended.is_none()) else { return };
        let deserted = table.present().is_empty() && !table.people().is_empty();
        while let Some(command) = table.unattended(self.people_first, deserted) {
            table.apply(command, &mut self.news).expect("the rules allow what a temperament does");
        }
        self.set_clock(deserted, now);
    }

    /// Gives every open decision its default for as long as the game stays in a step that `goes_on` accepts.
    pub(super) fn play_by_default(&mut self, goes_on: impl Fn(Step) -> bool, now: Time) {
        let Some(table) = &mut self.table else { return };
        while let Some(decision) = table.game.first_awaited().filter(|_| goes_on(table.game.step())) {
            let command =
                table.unattended(self.people_first, true).unwrap_or(Command::Default { decision: decision.id });
            table.apply(command, &mut self.news).expect("an awaited decision has a default");
        }
        self.advance(now);
    }

    fn set_clock(&mut self, deserted: bool, now: Time) {
        if self.step() == Some(Step::Over) {
            self.ended = Some(now);
        } else if deserted {
            self.stop_clock(PauseCause::Absence, now);
        } else if self.pause().is_some_and(|pause| pause.cause == PauseCause::Absence) {
            self.restart_clock(now);
        }
        if let Some(table) = &mut self.table {
            table.timers.follow(&table.game, &self.pace, now);
            table.time_reviews(&self.pace, now);
        }
    }
}

impl Table {
    fn apply(&mut self, command: Command, news: &mut News) -> Result<(), Refusal> {
        let (step, before) = (self.game.step(), self.game.decisions().to_vec());
        let settled = match command {
            Command::Answer { decision, answer, .. } => Some((decision, Ending::Answered(answer))),
            Command::Default { decision } => {
                self.game.decision(decision).map(|open| (decision, Ending::Defaulted(self.game.default_answer(open))))
            }
            _ => None,
        };
        self.game.apply(command)?;
        news.log.push(command);
        news.events.extend(self.take_events(step));
        for decision in before {
            let own = settled.filter(|&(id, _)| id == decision.id).map(|(_, ending)| ending);
            // A default that is sealed stays open for a moment, until the others' defaults close the step.
            let over = matches!(own, Some(Ending::Defaulted(_))) || self.game.decision(decision.id).is_none();
            if over && news.closed.iter().all(|closed| closed.decision.id != decision.id) {
                let sealed = decision.sealed.filter(|_| self.game.step() != step);
                let sealed = sealed.or_else(|| exchanged(decision, &news.events)).map(Ending::Answered);
                news.closed.push(Closed { decision, step, ending: own.or(sealed).unwrap_or(Ending::Lapsed) });
            }
        }
        Ok(())
    }

    /// The commands that bring the ranking for command in line with who is at the table.
    pub(super) fn rerankings(&self, people_first: bool) -> impl Iterator<Item = Command> {
        let at_war = (Step::Election..=Step::Prisoners).contains(&self.game.step());
        self.game.in_play().iter().filter(move |_| at_war).filter_map(move |seat| {
            let back = people_first && !self[seat].is_present();
            (self.game.stands_back(seat) != back).then_some(Command::StandBack { seat, back })
        })
    }

    /// The next command that no present person has to give. The absent keep a main decision for as long as the step
    /// waits for someone else anyway, and all of their decisions while `patient`.
    fn unattended(&self, people_first: bool, patient: bool) -> Option<Command> {
        let game = &self.game;
        if let Some(command) = self.rerankings(people_first).next() {
            return Some(command);
        }
        let awaited = || game.decisions().iter().copied().filter(Decision::is_awaited);
        let computed = awaited().find_map(|decision| match self[decision.seat].player {
            // The seat was a person's, whose leaving must not refuse an offer for them.
            Player::Computer(Temperament::Idle) if game.runs_out(decision) => {
                Some(Command::Default { decision: decision.id })
            }
            Player::Computer(temperament) => Some(temperament.act(game, decision)),
            Player::Person(_) => None,
        });
        computed.or_else(|| {
            let waits = awaited().any(|decision| self[decision.seat].is_present());
            let skipped = awaited().find(|open| self[open.seat].is_absent() && !(waits && open.question.is_main()));
            skipped.filter(|_| !patient).map(|decision| Command::Default { decision: decision.id })
        })
    }
}

/// What a verdict has come to, if an exchange among these events has closed it.
fn exchanged(decision: Decision, events: &[Event]) -> Option<Answer> {
    let Question::Verdict { prisoner } = decision.question else { return None };
    events.iter().find_map(|event| match event.fact {
        Fact::Exchanged { offered, asked } if offered == prisoner => Some(Answer::Exchange(asked)),
        Fact::Exchanged { offered, asked } if asked == prisoner => Some(Answer::Exchange(offered)),
        _ => None,
    })
}
