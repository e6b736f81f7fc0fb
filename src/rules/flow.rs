//! The order of the steps, and the way from one command to the next open decisions.

use super::{Decision, Fact, Game, Question, Seat, Step};

impl Game {
    /// Goes on to the next moment at which somebody must decide.
    pub(super) fn flow(&mut self) {
        self.review();
        while self.step != Step::Over && !self.decisions.iter().any(Decision::is_awaited) {
            self.close_step();
            self.review();
        }
    }

    /// Brings the open decisions in line with what has just happened: drops those that have lost their point, and
    /// opens what takes their place.
    fn review(&mut self) {
        loop {
            self.pass_command();
            while let Some(place) = self.decisions.iter().position(|&decision| !self.stands(decision)) {
                let lapsed = self.decisions.remove(place);
                match lapsed.question {
                    Question::Sentence { deserter, may_ask } => self.put_on_trial(deserter, may_ask),
                    Question::Shoot { deserter } => self.put_on_trial(deserter, true),
                    Question::Verdict { prisoner } => self.bring_to_judgement(prisoner),
                    _ => {}
                }
            }
            let stranded = self.press_rescues();
            if stranded.is_empty() {
                return;
            }
            self.roll_unrescued(stranded);
        }
    }

    fn stands(&self, Decision { seat, question, .. }: Decision) -> bool {
        let in_play = |seat: Seat| self[seat].in_play();
        match question {
            Question::Creation | Question::Post => true,
            _ if !in_play(seat) => false,
            Question::Proposal { from: other, .. } | Question::Shoot { deserter: other } => in_play(other),
            Question::Sentence { deserter: accused, .. } | Question::Verdict { prisoner: accused } => {
                in_play(accused) && self.commands(seat)
            }
            Question::Exchange { from, offered, asked } => self.judges(from, offered) && self.judges(seat, asked),
            Question::Call => self.is_exposed(seat) && !self.callable(seat).is_empty(),
            Question::Rescue { exposed } => self.is_exposed(exposed) && self.comrades(exposed).contains(seat),
            _ => true,
        }
    }

    fn close_step(&mut self) {
        let next = match self.step {
            Step::Creation => Step::LifeBefore,
            Step::LifeBefore => self.then(Self::live, Step::Fortune),
            Step::Fortune => self.then(Self::apply_fortunes, Step::PostsBefore),
            Step::PostsBefore => Step::Election,
            Step::Election => self.then(Self::elect, Step::Plan),
            Step::Plan => Step::Orders,
            Step::Orders => self.then(Self::carry_out_orders, Step::Tribunal),
            Step::Tribunal => Step::Battle,
            Step::Battle => self.then(Self::pay_the_cost, Step::Rear),
            Step::Rear => self.then(Self::apply_hardships, Step::Prisoners),
            Step::Prisoners => Step::PostsWar,
            Step::PostsWar => Step::LifeAfter,
            Step::LifeAfter => self.then(Self::live, Step::Aftermath),
            Step::Aftermath => Step::PostsAfter,
            Step::PostsAfter | Step::Over => Step::Over,
        };
        self.decisions.clear();
        self.open(next);
    }

    fn then(&mut self, resolve: fn(&mut Self), next: Step) -> Step {
        resolve(self);
        next
    }

    pub(super) fn open(&mut self, step: Step) {
        self.step = step;
        if step == Step::Battle {
            self.veil = None;
        }
        self.tell_both_sides(Fact::Opened { step });
        match step {
            Step::Creation | Step::Over => {}
            Step::LifeBefore => self.open_life(),
            Step::Fortune => self.draw_fortunes(),
            Step::PostsBefore | Step::PostsAfter => self.open_posts(),
            Step::Election => self.ask_all(self.in_play(), Question::Bid),
            Step::Plan => self.open_plans(),
            Step::Orders => self.ask_all(self.war.sent, Question::Order),
            Step::Tribunal => self.open_tribunal(),
            Step::Battle => self.fight(),
            Step::Rear => self.draw_hardships(),
            Step::Prisoners => self.open_verdicts(),
            Step::PostsWar => {
                self.announce(Fact::WarEnded { victory: self.war.victory, winner: self.winner() });
                self.open_posts();
            }
            Step::LifeAfter => {
                self.pay_debts();
                self.open_life();
            }
            Step::Aftermath => self.face_the_aftermath(),
        }
    }

    fn open_posts(&mut self) {
        self.cherish();
        self.ask_all(self.seats(), Question::Post);
    }
}
