//! The election of commanders, and their succession.

use std::cmp::Reverse;

use super::{Answer, Fact, Game, Refusal, Seat, Seats, Side, Stat, Step, command::require};

impl Game {
    pub(crate) fn commands(&self, seat: Seat) -> bool {
        self.war.commander[self[seat].side()] == Some(seat)
    }

    pub(crate) fn stands_back(&self, seat: Seat) -> bool {
        self.war.standing_back.contains(seat)
    }

    pub(super) fn stand_back(&mut self, seat: Seat, back: bool) -> Result<(), Refusal> {
        require(self.step <= Step::Prisoners, Refusal::WrongStep)?;
        require(self.seats().contains(seat), Refusal::BadTarget)?;
        let others = self.war.standing_back.without(seat);
        self.war.standing_back = if back { others.with(seat) } else { others };
        Ok(())
    }

    pub(super) fn allows_bid(&self, seat: Seat, bid: i32) -> Result<(), Refusal> {
        require(bid >= 0, Refusal::BadAmount)?;
        require(self[seat].can_pay(bid), Refusal::CannotAfford)
    }

    pub(super) fn elect(&mut self) {
        let bids = self.unseal();
        for side in Side::BOTH {
            let mut scores = Vec::new();
            for &(seat, answer) in &bids {
                if let Answer::Bid(bid) = answer
                    && self[seat].side() == side
                {
                    scores.push((seat, self.stand(seat, bid)));
                }
            }
            self.war.ranking[side] = self.rank(scores);
            self.war.commander[side] = self.highest_ranked(side);
            if let Some(seat) = self.war.commander[side] {
                self.announce(Fact::Elected { side, seat });
            }
        }
    }

    fn stand(&mut self, seat: Seat, bid: i32) -> i32 {
        let die = self.dice.d10();
        let soldier_die = self[seat].soldier.then(|| self.dice.d10());
        let total = i32::from(die + soldier_die.unwrap_or(0)) + bid;
        self.announce(Fact::Stood { seat, die, soldier_die, bid, total });
        self.change(seat, Stat::Wealth, -bid);
        total
    }

    /// Highest first. Equals roll a bare d10 among themselves, again while equal.
    fn rank(&mut self, mut scores: Vec<(Seat, i32)>) -> Vec<Seat> {
        scores.sort_by_key(|&(_, score)| Reverse(score));
        let mut ranking = Vec::with_capacity(scores.len());
        for equals in scores.chunk_by(|one, other| one.1 == other.1) {
            if let [(alone, _)] = equals {
                ranking.push(*alone);
                continue;
            }
            let lots = equals.iter().map(|&(seat, _)| {
                let die = self.dice.d10();
                self.announce(Fact::DrewLots { seat, die });
                (seat, i32::from(die))
            });
            let lots = lots.collect();
            ranking.extend(self.rank(lots));
        }
        ranking
    }

    fn fit_to_command(&self, side: Side) -> Seats {
        self.members(side) - self.war.captured - self.war.deserters
    }

    fn highest_ranked(&self, side: Side) -> Option<Seat> {
        let fit = self.fit_to_command(side);
        self.war.ranking[side]
            .iter()
            .copied()
            .filter(|&seat| fit.contains(seat))
            .min_by_key(|&seat| self.stands_back(seat))
    }

    pub(super) fn pass_command(&mut self) {
        if !(Step::Plan..=Step::Prisoners).contains(&self.step) {
            return;
        }
        for side in Side::BOTH {
            let Some(commander) = self.war.commander[side] else { continue };
            if self[commander].in_play() && !self.war.captured.contains(commander) {
                continue;
            }
            let deputy = self.war.deputy[side].take().filter(|&deputy| self.fit_to_command(side).contains(deputy));
            let seat = deputy.or_else(|| self.highest_ranked(side));
            self.war.commander[side] = seat;
            self.tell_side_of(commander, Fact::Succeeded { side, seat });
        }
    }
}
