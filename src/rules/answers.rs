//! Which answers a decision takes, and the step's rule that each of them leads to.

use super::{Answer, Decision, Fact, Game, Question, Refusal, Seats, Verdict, command::require};

impl Game {
    /// Whether `answer` is one of the decision's options as things stand.
    pub(crate) fn allows(&self, decision: Decision, answer: Answer) -> Result<(), Refusal> {
        let seat = decision.seat;
        match (decision.question, answer) {
            (Question::Life, Answer::Life(choice)) => self.allows_life(seat, choice),
            (Question::Loss { blow, .. }, Answer::Loss(loss)) => self.allows_loss(seat, blow, loss),
            (Question::Bid, Answer::Bid(bid)) => self.allows_bid(seat, bid),
            (Question::Plan, Answer::Plan(plan)) => self.allows_plan(seat, plan),
            (Question::Order, Answer::Order(order)) => self.allows_order(seat, order),
            (Question::Sentence { may_ask, .. }, Answer::Sentence(sentence)) => {
                self.allows_sentence(seat, may_ask, sentence)
            }
            (Question::Call, Answer::Call(comrade)) => {
                require(self.callable(seat).contains(comrade), Refusal::BadTarget)
            }
            (Question::Verdict { prisoner }, Answer::Verdict(Verdict::Offer(_))) => {
                require(self.may_offer(prisoner), Refusal::NotAnOption)
            }
            (Question::Verdict { prisoner }, Answer::Exchange(asked)) => {
                require(self.exchangeable_for(prisoner).contains(asked), Refusal::BadTarget)
            }
            (Question::Creation | Question::Post, Answer::Done)
            | (Question::Penal, Answer::Penal(_))
            | (Question::Call, Answer::GiveUp)
            | (Question::Rescue { .. }, Answer::Silence)
            | (Question::Verdict { .. }, Answer::Verdict(_))
            | (Question::Camp, Answer::Camp(_))
            | (
                Question::Proposal { .. }
                | Question::Shoot { .. }
                | Question::Rescue { .. }
                | Question::Offer { .. }
                | Question::Execution { .. }
                | Question::Exchange { .. },
                Answer::Yes | Answer::No,
            ) => Ok(()),
            _ => Err(Refusal::NotAnOption),
        }
    }

    pub(super) fn carry_out(&mut self, decision: Decision, answer: Answer) {
        let seat = decision.seat;
        if decision.question.is_sealed() {
            self.decisions.iter_mut().filter(|open| open.id == decision.id).for_each(|open| open.sealed = Some(answer));
            return;
        }
        if let (Question::Verdict { prisoner }, Answer::Exchange(asked)) = (decision.question, answer) {
            return self.propose_exchange(seat, prisoner, asked);
        }
        self.decisions.retain(|open| open.id != decision.id);
        match (decision.question, answer) {
            (Question::Proposal { from, bond }, Answer::Yes) => self.accept(from, seat, bond),
            (Question::Proposal { from, .. }, _) => self.announce(Fact::Declined { from, to: seat }),
            (_, Answer::Loss(loss)) => self.choose_loss(seat, loss),
            (_, Answer::Plan(plan)) => self.adopt_plan(seat, plan),
            (Question::Sentence { deserter, .. }, Answer::Sentence(sentence)) => {
                self.sentence(Some(seat), deserter, sentence);
            }
            (Question::Shoot { deserter }, Answer::Yes) => self.shoot(seat, deserter),
            (Question::Shoot { deserter }, _) => self.decline_to_shoot(seat, deserter),
            (_, Answer::Penal(bearing)) => self.take_up_arms(seat, bearing),
            (_, Answer::Call(comrade)) => self.call(seat, comrade),
            (_, Answer::GiveUp) => self.roll_unrescued(Seats::NONE.with(seat)),
            (Question::Rescue { exposed }, Answer::Yes) => self.rescue(seat, exposed),
            (Question::Rescue { exposed }, Answer::No) => self.forsake(seat, exposed),
            (Question::Rescue { exposed }, _) => self.announce(Fact::Unanswered { exposed, comrade: seat }),
            (Question::Verdict { prisoner }, Answer::Verdict(verdict)) => self.judge(Some(seat), prisoner, verdict),
            (Question::Offer { .. }, Answer::Yes) => self.turn_coat(seat),
            (Question::Offer { .. }, Answer::Silence) => self.reopen_verdict(seat),
            (Question::Offer { threat }, _) => self.stand_firm(seat, threat),
            (_, Answer::Camp(strain)) => self.intern(seat, strain),
            (Question::Execution { prisoner }, Answer::Yes) => self.join_execution(seat, prisoner),
            (Question::Execution { prisoner }, _) => self.announce(Fact::Abstained { seat, prisoner }),
            (Question::Exchange { from, offered, asked }, Answer::Yes) => {
                self.exchange([(from, offered), (seat, asked)])
            }
            (Question::Exchange { from, offered, asked }, _) => {
                self.announce(Fact::ExchangeRefused { from, offered, asked });
            }
            _ => {}
        }
    }
}
