//! Changes to stats, and settling them: ceilings, thresholds, and the grief that follows each exit.

use super::{Exit, Fact, Game, Seat, Seats, Stat};

impl Game {
    /// Adds to a stat of a character in play. Nothing follows from it until the next settling.
    pub(super) fn change(&mut self, seat: Seat, stat: Stat, amount: i32) {
        let character = self.character_mut(seat);
        if amount == 0 || !character.in_play() {
            return;
        }
        if stat == Stat::Wealth && amount < 0 {
            character.received = (character.received + amount).max(0);
        }
        let from = character.stats[stat];
        character.stats[stat] += amount;
        self.tell_side_of(seat, Fact::Changed { seat, stat, from, to: from + amount });
    }

    pub(super) fn change_all(&mut self, seat: Seat, changes: &[(Stat, i32)]) {
        for &(stat, amount) in changes {
            self.change(seat, stat, amount);
        }
    }

    pub(super) fn settle(&mut self) {
        self.settle_with(&[]);
    }

    /// Settles, with exits that no stat causes. Of two for one character the first counts.
    pub(super) fn settle_with(&mut self, doomed: &[(Seat, Exit)]) {
        loop {
            let mut gone = Seats::NONE;
            for seat in self.in_play() {
                self.apply_ceilings(seat);
                let doom = doomed.iter().find(|&&(doomed, _)| doomed == seat).map(|&(_, exit)| exit);
                if let Some(exit) = doom.or_else(|| Exit::by_stats(self[seat].stats)) {
                    self.character_mut(seat).exit = Some(exit);
                    self.tell_side_of(seat, Fact::Left { seat, exit });
                    gone.insert(seat);
                }
            }
            if gone.is_empty() {
                return;
            }
            self.mourn(gone);
        }
    }

    fn apply_ceilings(&mut self, seat: Seat) {
        let stats = self[seat].stats;
        let excess = |stat: Stat| stat.ceiling().map_or(0, |ceiling| (stats[stat] - ceiling).max(0));
        if Stat::ALL.into_iter().any(|stat| excess(stat) > 0) {
            self.tell_side_of(seat, Fact::Capped { seat });
            self.change_all(seat, &Stat::ALL.map(|stat| (stat, -excess(stat))));
        }
    }
}
