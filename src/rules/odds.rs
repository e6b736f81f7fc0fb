//! Exact odds for the buttons, counted over the same tables that resolve them.
//!
//! They cover the choice's own rolls, not what other characters may do at the same time.

use super::{
    Character, Flight, Game, Hit, LifeChoice, Question, Roll, Seat, Stance, Stat, Stats, Strain, life::hangover,
    rescue::FORSAKING, ties::GRIEF, tribunal::SHOOTING,
};

/// Chances in a thousand: three d10 is the most that any choice rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Chance(pub(crate) u16);

impl Chance {
    pub(crate) const NEVER: Self = Self(0);
    pub(crate) const CERTAIN: Self = Self(1000);

    fn of(happens: impl Fn([u8; 3]) -> bool) -> Self {
        let rolls = (0..1000_u16).map(|n| [n / 100, n / 10 % 10, n % 10].map(|digit| digit as u8 + 1));
        Self(rolls.filter(|&dice| happens(dice)).count() as u16)
    }

    fn of_two(happens: impl Fn(u8, u8) -> bool) -> Self {
        Self(10 * (0..100).filter(|n| happens(n / 10 + 1, n % 10 + 1)).count() as u16)
    }
}

/// One roll under fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Risk {
    /// Outright, or of the wound.
    pub(crate) death: Chance,
    pub(crate) capture: Chance,
    pub(crate) exposure: Chance,
}

fn risk(stats: Stats, table: impl Fn(u8) -> Hit) -> Risk {
    let dies = |die, wound| match table(die) {
        Hit::Wounded => stats.after(&[(Stat::Health, -i32::from(wound))]).are_fatal(),
        hit => hit == Hit::Killed,
    };
    Risk {
        death: Chance::of_two(dies),
        capture: Chance::of_two(|die, _| table(die) == Hit::Captured),
        exposure: Chance::of_two(|die, _| table(die) == Hit::Exposed),
    }
}

/// The Battle table, for a fighter or a rescuer.
pub(crate) fn battle(character: &Character, stance: Stance) -> Risk {
    risk(character.stats, |die| Hit::in_battle(Roll::new(die, stance.modifier(character.soldier)).total))
}

pub(crate) fn unrescued(character: &Character) -> Risk {
    risk(character.stats, Hit::unrescued)
}

/// Getting away.
pub(crate) fn flight(flight: Flight) -> Chance {
    Chance::of_two(|die, _| Flight::succeeds(flight.modifier().map(|modifier| Roll::new(die, modifier))))
}

/// Leaving play in the camp.
pub(crate) fn camp(character: &Character, strain: Strain) -> Chance {
    Chance::of_two(|die, _| character.stats.after(&[(strain.stat(), -i32::from(die))]).are_fatal())
}

/// Leaving play by one's own life choice.
pub(crate) fn life(character: &Character, choice: LifeChoice) -> Chance {
    let stats = character.stats.after(&choice.certain_changes());
    match choice.drink {
        true => Chance::of(|dice| stats.after(&hangover(dice)).are_fatal()),
        false if stats.are_fatal() => Chance::CERTAIN,
        false => Chance::NEVER,
    }
}

pub(crate) fn forsaking_is_fatal(character: &Character) -> bool {
    character.stats.after(&FORSAKING).are_fatal()
}

/// Losing a close one, after the price of the answer that lets them die. A judge can have someone else pay that.
pub(crate) fn grief_is_fatal(character: &Character, question: Question) -> bool {
    let price: &[_] = match question {
        Question::Shoot { .. } => &SHOOTING,
        Question::Rescue { .. } => &FORSAKING,
        _ => &[],
    };
    character.stats.after(price).after(&[(Stat::Sanity, GRIEF)]).are_fatal()
}

/// Counts the grief for a deserter who is a close one.
pub(crate) fn shooting_is_fatal(game: &Game, shooter: Seat, deserter: Seat) -> bool {
    let mut game = game.clone();
    game.shoot(shooter, deserter);
    !game[shooter].in_play()
}

/// Whether taking part would be fatal once the debt falls due, were the war to end right after.
pub(crate) fn execution_is_fatal(game: &Game, seat: Seat, prisoner: Seat) -> bool {
    let mut game = game.clone();
    game.join_execution(seat, prisoner);
    game.cherish();
    game.pay_debts();
    !game[seat].in_play()
}
