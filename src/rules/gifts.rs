//! Gifts of wealth.

use super::{
    Answer, Fact, Flight, Game, Loss, Order, Refusal, Rules, Seat, Seats, Stat, Step, command::require, loss::BUY_OFF,
    orders::BRIBE,
};

/// Each full measure given earns the giver 1 empathy and 1 sanity.
const GENEROUS: i32 = 5;

impl Game {
    pub(crate) fn takes_gifts(&self) -> bool {
        match self.rules {
            Rules::V1 => self.step.is_life() || matches!(self.step, Step::Election | Step::Plan | Step::Orders),
            Rules::V2 => !matches!(self.step, Step::Creation | Step::Over),
        }
    }

    /// Those whom no gift from this seat reaches now, in play or not: a refusal must not tell of a secret death.
    pub(crate) fn cut_off_from(&self, seat: Seat) -> Seats {
        let closed = self.rules >= Rules::V2 && self.is_veiled();
        self.seats_where(|other| closed && other.side() != self[seat].side())
    }

    /// The most that a seat can give now: only its own wealth, and never what it has already chosen to pay.
    pub(crate) fn may_give(&self, seat: Seat) -> i32 {
        let giver = &self[seat];
        if !self.takes_gifts() || !giver.in_play() {
            return 0;
        }
        let wealth = giver.stats[Stat::Wealth];
        (wealth - giver.received).min(wealth - 1 - self.pledged(seat)).max(0)
    }

    fn pledged(&self, seat: Seat) -> i32 {
        match self.decisions.iter().filter(|decision| decision.seat == seat).find_map(|decision| decision.sealed) {
            Some(Answer::Life(choice)) => choice.cost().max(0),
            Some(Answer::Bid(bid)) => bid,
            Some(Answer::Order(Order::Flee(Flight::Bribe))) => BRIBE,
            _ if self.lots.iter().any(|lot| (lot.seat, lot.loss) == (seat, Some(Loss::BuyOff))) => BUY_OFF,
            _ => 0,
        }
    }

    pub(super) fn give(&mut self, from: Seat, to: Seat, amount: i32) -> Result<(), Refusal> {
        require(self.takes_gifts(), Refusal::WrongStep)?;
        require(self.in_play().contains(from), Refusal::OutOfPlay)?;
        require((self.in_play().without(from) - self.cut_off_from(from)).contains(to), Refusal::BadTarget)?;
        require(amount > 0, Refusal::BadAmount)?;
        require(amount <= self.may_give(from), Refusal::CannotAfford)?;

        let gave = Fact::Gave { from, to, amount };
        if self[from].side() == self[to].side() {
            self.tell_side_of(from, gave)
        } else {
            self.tell_both_sides(gave)
        }
        let (received, given) = (self[from].received, self[from].given);
        let reward = (given + amount) / GENEROUS - given / GENEROUS;
        self.change_all(from, &[(Stat::Wealth, -amount), (Stat::Empathy, reward), (Stat::Sanity, reward)]);
        // Unlike other payments, a gift comes out of the giver's own wealth.
        self.character_mut(from).received = received;
        self.character_mut(from).given += amount;
        self.change(to, Stat::Wealth, amount);
        self.character_mut(to).received += amount;
        self.settle();
        Ok(())
    }
}
