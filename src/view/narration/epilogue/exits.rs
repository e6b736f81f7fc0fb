//! How each character left play: when, from what, and by whose hand.

use crate::rules::{Event, Exit, Fact, Game, Occupation, Seat, Seats, Stat, Step};

#[derive(Clone, Copy)]
pub(super) struct Departure {
    pub(super) exit: Exit,
    pub(super) step: Step,
    /// Its place in the history.
    pub(super) place: usize,
    /// What took the last of the stat that ran out.
    pub(super) cause: Option<Fact>,
    /// Who killed them, or took the wealth that would have kept them alive.
    pub(super) by: Seats,
}

impl Departure {
    pub(super) fn in_battle(self) -> bool {
        self.exit == Exit::KilledInBattle || (self.exit == Exit::Succumbed && self.step == Step::Battle)
    }
}

/// By seat.
pub(super) struct Exits(Vec<Option<Departure>>);

/// What has harmed one character so far.
#[derive(Clone, Copy, Default)]
struct Harm {
    /// By stat.
    last_loss: [Option<Fact>; 4],
    last_hand: Seats,
    robbers: Seats,
    robbed: i32,
    wealth: i32,
}

impl Exits {
    pub(super) fn of(game: &Game, history: &[Event]) -> Self {
        let seats = game.seats().len();
        let (mut exits, mut harms) = (vec![None::<Departure>; seats], vec![Harm::default(); seats]);
        let (mut step, mut cause) = (Step::Creation, None);
        for (place, &Event { fact, .. }) in history.iter().enumerate() {
            match fact {
                Fact::Opened { step: opened } => step = opened,
                Fact::Changed { seat, stat, from, to } => harms[seat.index()].change(seat, stat, [from, to], cause),
                Fact::Struck { seat, by, .. } => harms[seat.index()].last_hand = by.into(),
                Fact::Shot { shooter, deserter } => harms[deserter.index()].last_hand = shooter.into(),
                Fact::Left { seat, exit } => exits[seat.index()] = Some(harms[seat.index()].end(exit, step, place)),
                _ => {}
            }
            if !matches!(fact, Fact::Changed { .. } | Fact::Victory { .. }) {
                cause = Some(fact);
            }
        }
        // These can be several, and a squad answers for an execution after it.
        for event in history {
            if let Fact::TookPart { seat: killer, prisoner: victim } | Fact::Murdered { killer, victim: Some(victim) } =
                event.fact
                && let Some(departure) = &mut exits[victim.index()]
            {
                departure.by.insert(killer);
            }
        }
        Self(exits)
    }

    pub(super) fn get(&self, seat: Seat) -> Option<Departure> {
        self.0[seat.index()]
    }

    /// Those of `seats` who left play in this way.
    pub(super) fn among(&self, seats: Seats, how: impl Fn(Departure) -> bool) -> Seats {
        seats.filter(|seat| self.get(seat).is_some_and(&how))
    }
}

impl Harm {
    fn change(&mut self, seat: Seat, stat: Stat, [from, to]: [i32; 2], cause: Option<Fact>) {
        if stat == Stat::Wealth {
            self.wealth = to;
        }
        if to >= from {
            return;
        }
        self.last_loss[stat as usize] = cause;
        if let Some(Fact::Lived { seat: climber, occupation: Some(Occupation::Climb { .. }) }) = cause
            && climber != seat
        {
            self.robbers.insert(climber);
            self.robbed += from - to;
        }
    }

    fn end(&self, exit: Exit, step: Step, place: usize) -> Departure {
        let stat = match exit {
            Exit::Starved => Some(Stat::Wealth),
            Exit::Succumbed => Some(Stat::Health),
            Exit::Mad => Some(Stat::Sanity),
            Exit::Unfeeling => Some(Stat::Empathy),
            _ => None,
        };
        let by = match exit {
            Exit::KilledInBattle | Exit::Shot => self.last_hand,
            Exit::Succumbed if step == Step::Battle => self.last_hand,
            Exit::Starved if self.wealth + self.robbed > 0 => self.robbers,
            _ => Seats::NONE,
        };
        Departure { exit, step, place, cause: stat.and_then(|stat| self.last_loss[stat as usize]), by }
    }
}
