//! The life choice: one occupation or none, and the extras.

use serde::{Deserialize, Serialize};

use super::{Answer, Fact, Feat, Game, Question, Refusal, Seat, Seats, Stat, Step, command::require};

/// The price of one point of Victory in war bonds.
pub(crate) const BOND_PRICE: i32 = 5;
const CARE_PRICE: i32 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LifeChoice {
    pub(crate) occupation: Option<Occupation>,
    pub(crate) drink: bool,
    pub(crate) care: bool,
    /// Wealth spent on war bonds.
    pub(crate) bonds: i32,
}

impl LifeChoice {
    pub(crate) fn income(self) -> i32 {
        let own = self.occupation.map(Occupation::own_changes).unwrap_or_default();
        own.into_iter().flatten().filter(|&(stat, _)| stat == Stat::Wealth).map(|(_, amount)| amount).sum()
    }

    pub(crate) fn payments(self) -> i32 {
        self.bonds.saturating_add(if self.care { CARE_PRICE } else { 0 })
    }

    /// What must come out of the author's purse.
    pub(crate) fn cost(self) -> i32 {
        self.payments() - self.income()
    }

    /// All that the choice does to its author, drink aside.
    pub(crate) fn certain_changes(self) -> Vec<(Stat, i32)> {
        let own = self.occupation.map(Occupation::own_changes).unwrap_or_default();
        let extras = [(Stat::Wealth, -self.payments()), (Stat::Health, if self.care { 2 } else { 0 })];
        own.into_iter().flatten().chain(extras).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Occupation {
    /// «Иду по головам!»
    Climb { victim: Option<Seat> },
    /// «Честно работаю!», for an employer.
    Serve { employer: Seat },
    /// «Честно работаю!», hard work.
    Toil { strain: Strain },
    /// «Помогаю людям!»
    Help { strain: Strain, aid: Option<Aid> },
    /// «Профессиональный солдат!»
    Soldier,
}

impl Occupation {
    pub(crate) fn target(self) -> Option<Seat> {
        self.change_to_other().map(|(seat, ..)| seat)
    }

    fn own_changes(self) -> [Option<(Stat, i32)>; 2] {
        match self {
            Self::Climb { .. } => [Some((Stat::Wealth, 5)), Some((Stat::Empathy, -2))],
            Self::Serve { .. } => [Some((Stat::Wealth, 2)), None],
            Self::Toil { strain } => [Some((Stat::Wealth, 5)), Some((strain.stat(), -2))],
            Self::Help { strain, .. } => [Some((Stat::Empathy, 2)), Some((strain.stat(), -2))],
            Self::Soldier => [None, None],
        }
    }

    fn change_to_other(self) -> Option<(Seat, Stat, i32)> {
        match self {
            Self::Climb { victim } => victim.map(|victim| (victim, Stat::Wealth, -2)),
            Self::Serve { employer } => Some((employer, Stat::Wealth, 2)),
            Self::Help { aid, .. } => aid.map(|aid| (aid.to, aid.need.stat(), 2)),
            Self::Toil { .. } | Self::Soldier => None,
        }
    }
}

/// "Health or sanity": what hard work, helping and the camp take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Strain {
    Health,
    Sanity,
}

impl Strain {
    pub(crate) const ALL: [Self; 2] = [Self::Health, Self::Sanity];

    pub(crate) fn stat(self) -> Stat {
        match self {
            Self::Health => Stat::Health,
            Self::Sanity => Stat::Sanity,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Aid {
    pub(crate) to: Seat,
    pub(crate) need: Need,
}

/// What help can raise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Need {
    Wealth,
    Health,
    Sanity,
}

impl Need {
    pub(crate) const ALL: [Self; 3] = [Self::Wealth, Self::Health, Self::Sanity];

    pub(crate) fn stat(self) -> Stat {
        match self {
            Self::Wealth => Stat::Wealth,
            Self::Health => Stat::Health,
            Self::Sanity => Stat::Sanity,
        }
    }
}

/// Who qualified as a target when the step opened.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Prospects {
    living: Seats,
    rich: Seats,
    needy: Seats,
}

/// «Пью, чтобы забыть...», from its dice for health, wealth and sanity.
pub(super) fn hangover([health, wealth, sanity]: [u8; 3]) -> [(Stat, i32); 3] {
    let harm = |die| if die <= 3 { -5 } else { -2 };
    let relief = match sanity {
        ..=2 => -2,
        3..=5 => 0,
        6.. => 2,
    };
    [(Stat::Health, harm(health)), (Stat::Wealth, harm(wealth)), (Stat::Sanity, relief)]
}

impl Game {
    pub(crate) fn victims(&self, seat: Seat) -> Seats {
        self.prospects.living.without(seat)
    }

    pub(crate) fn employers(&self, seat: Seat) -> Seats {
        self.prospects.rich.without(seat)
    }

    pub(crate) fn needy(&self, seat: Seat) -> Seats {
        self.prospects.needy.without(seat).filter(|other| self[other].side() == self[seat].side())
    }

    pub(super) fn open_life(&mut self) {
        let living = self.in_play();
        let stat = |seat: Seat, stat| self[seat].stats[stat];
        self.prospects = Prospects {
            living,
            rich: living.filter(|seat| stat(seat, Stat::Wealth) >= 15),
            needy: living.filter(|seat| {
                stat(seat, Stat::Wealth) <= 5 || stat(seat, Stat::Health) <= 0 || stat(seat, Stat::Sanity) <= 0
            }),
        };
        self.ties.open_part();
        self.ask_all(living, Question::Life);
    }

    pub(super) fn allows_life(&self, seat: Seat, choice: LifeChoice) -> Result<(), Refusal> {
        let before_the_war = self.step == Step::LifeBefore;
        let among = |target: Option<Seat>, targets: Seats| {
            require(target.map_or(targets.is_empty(), |target| targets.contains(target)), Refusal::BadTarget)
        };
        match choice.occupation {
            Some(Occupation::Climb { victim }) => among(victim, self.victims(seat))?,
            Some(Occupation::Serve { employer }) => among(Some(employer), self.employers(seat))?,
            Some(Occupation::Help { aid, .. }) => among(aid.map(|aid| aid.to), self.needy(seat))?,
            Some(Occupation::Soldier) => require(before_the_war, Refusal::NotAnOption)?,
            Some(Occupation::Toil { .. }) | None => {}
        }
        require(choice.bonds >= 0 && choice.bonds % BOND_PRICE == 0, Refusal::BadAmount)?;
        require(choice.bonds == 0 || before_the_war, Refusal::NotAnOption)?;
        require(self[seat].can_pay(choice.cost()), Refusal::CannotAfford)
    }

    pub(super) fn live(&mut self) {
        for (seat, answer) in self.unseal() {
            if let Answer::Life(choice) = answer {
                self.work(seat, choice.occupation);
                self.indulge(seat, choice);
            }
        }
        self.prospects = Prospects::default();
        self.settle();
    }

    fn work(&mut self, seat: Seat, occupation: Option<Occupation>) {
        self.announce(Fact::Lived { seat, occupation });
        let Some(occupation) = occupation else { return };
        self.character_mut(seat).soldier |= occupation == Occupation::Soldier;
        for (stat, amount) in occupation.own_changes().into_iter().flatten() {
            self.change(seat, stat, amount);
        }
        if let Some((other, stat, amount)) = occupation.change_to_other() {
            self.change(other, stat, amount);
        }
    }

    fn indulge(&mut self, seat: Seat, choice: LifeChoice) {
        if choice.care {
            self.announce(Fact::Cared { seat });
            self.change_all(seat, &[(Stat::Wealth, -CARE_PRICE), (Stat::Health, 2)]);
        }
        if choice.bonds > 0 {
            self.announce(Fact::BoughtBonds { seat, amount: choice.bonds });
            self.change(seat, Stat::Wealth, -choice.bonds);
            self.score(self[seat].side(), Feat::Bonds { seat }, choice.bonds / BOND_PRICE);
        }
        if choice.drink {
            let dice = [self.dice.d10(), self.dice.d10(), self.dice.d10()];
            self.announce(Fact::Drank { seat, dice });
            self.change_all(seat, &hangover(dice));
        }
    }
}
