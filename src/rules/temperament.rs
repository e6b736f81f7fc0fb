//! What silence does, and the three temperaments that play the computer's characters.
//!
//! They read only their own stats, their compatriots', and sheets at steps when all sheets are public.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Aid, Answer, BOND_PRICE, Bearing, Blow, Bond, Command, Decision, Flight, Game, LifeChoice, Loss, Need, Occupation,
    Order, Plan, Question, Seat, Seats, Sentence, Stance, Stat, Stats, Step, Strain, Threat, Toll, Verdict,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Temperament {
    /// What a missed deadline does: it never executes, betrays, pays or volunteers.
    Idle,
    Hawk,
    Dove,
    Schemer,
}

impl Temperament {
    /// The next thing this temperament does about an open decision: a proposal first, if it has one, then the answer.
    pub(crate) fn act(self, game: &Game, decision: Decision) -> Command {
        let seat = decision.seat;
        if self == Self::Dove
            && decision.question == Question::Life
            && game.step() == Step::LifeBefore
            && let Some(to) = game.compatriots(seat).first().filter(|&to| game.may_propose(seat).contains(to))
        {
            return Command::Propose { from: seat, to, bond: Bond::Friendship };
        }
        Command::Answer { seat, decision: decision.id, answer: self.answer(game, decision) }
    }

    pub(crate) fn answer(self, game: &Game, decision: Decision) -> Answer {
        let (seat, stats) = (decision.seat, game[decision.seat].stats);
        let yes_if = |willing| if willing { Answer::Yes } else { Answer::No };
        match decision.question {
            Question::Creation | Question::Post => Answer::Done,
            Question::Life => Answer::Life(self.life(game, seat)),
            Question::Proposal { .. } => yes_if(matches!(self, Self::Hawk | Self::Dove)),
            Question::Loss { blow, .. } => Answer::Loss(safest_loss(stats, blow)),
            Question::Bid => Answer::Bid(if self == Self::Schemer { stats[Stat::Wealth] / 2 } else { 0 }),
            Question::Plan => Answer::Plan(self.plan(game, seat)),
            Question::Order => Answer::Order(self.order(game, seat)),
            Question::Penal => Answer::Penal(self.bearing(stats)),
            Question::Sentence { .. } => Answer::Sentence(match self {
                Self::Hawk => Sentence::Shoot,
                Self::Dove => Sentence::Camp,
                Self::Idle | Self::Schemer => Sentence::Penal,
            }),
            Question::Shoot { .. } | Question::Execution { .. } => yes_if(self == Self::Hawk),
            Question::Call => {
                let callable = game.callable(seat);
                (callable & game.close_ones(seat)).first().or(callable.first()).map_or(Answer::GiveUp, Answer::Call)
            }
            Question::Rescue { .. } if self == Self::Idle => Answer::Silence,
            Question::Rescue { .. } => yes_if(self != Self::Schemer),
            Question::Verdict { prisoner } if !game.may_offer(prisoner) => Answer::Verdict(Verdict::Camp),
            Question::Verdict { .. } => Answer::Verdict(match self {
                Self::Idle => Verdict::Camp,
                Self::Hawk => Verdict::Execution,
                Self::Dove => Verdict::Release,
                Self::Schemer => Verdict::Offer(Threat::Execution),
            }),
            Question::Offer { .. } => yes_if(self == Self::Schemer),
            Question::Exchange { .. } => yes_if(self == Self::Dove),
            Question::Camp => Answer::Camp(stronger_strain(stats)),
        }
    }

    fn life(self, game: &Game, seat: Seat) -> LifeChoice {
        let before = game.step() == Step::LifeBefore;
        let strain = stronger_strain(game[seat].stats);
        let richest = |seats: Seats| seats.iter().min_by_key(|&other| Reverse(game[other].stats[Stat::Wealth]));
        let occupation = match self {
            Self::Idle => None,
            Self::Hawk if before => Some(Occupation::Soldier),
            Self::Hawk => Some(Occupation::Toil { strain }),
            Self::Dove => Some(Occupation::Help { strain, aid: game.needy(seat).first().map(|to| aid(game, to)) }),
            Self::Schemer => Some(match richest(game.employers(seat)) {
                Some(employer) if !before => Occupation::Serve { employer },
                _ => Occupation::Climb { victim: richest(game.victims(seat)) },
            }),
        };
        let plain = LifeChoice { occupation, drink: self == Self::Hawk && !before, ..LifeChoice::default() };
        let wished = match self {
            Self::Hawk if before => LifeChoice { bonds: BOND_PRICE, ..plain },
            Self::Dove => LifeChoice { care: true, ..plain },
            _ => return plain,
        };
        if game.allows_life(seat, wished).is_ok() { wished } else { plain }
    }

    fn plan(self, game: &Game, commander: Seat) -> Plan {
        let others = game.compatriots(commander);
        let all = others.with(commander);
        match self {
            Self::Hawk => Plan { fighters: all, deputy: others.first() },
            Self::Schemer => Plan { fighters: if others.is_empty() { all } else { others }, deputy: None },
            Self::Idle | Self::Dove => {
                let mut fittest = Vec::from(all);
                fittest.sort_by_key(|&seat| Reverse((game[seat].soldier, game[seat].stats[Stat::Health])));
                Plan { fighters: fittest.into_iter().take(all.len().div_ceil(2)).collect(), deputy: None }
            }
        }
    }

    fn order(self, game: &Game, seat: Seat) -> Order {
        let flights: &[Flight] = match self {
            Self::Idle | Self::Hawk => &[],
            Self::Dove => &[Flight::Luck],
            Self::Schemer => &[Flight::Bribe, Flight::Defect],
        };
        let flight = flights.iter().copied().map(Order::Flee).find(|&order| game.allows_order(seat, order).is_ok());
        flight.unwrap_or(Order::Fight(self.bearing(game[seat].stats)))
    }

    fn bearing(self, stats: Stats) -> Bearing {
        Bearing {
            stance: if self == Self::Hawk { Stance::Heroic } else { Stance::Careful },
            toll: if stats[Stat::Empathy] >= stats[Stat::Sanity] { Toll::Empathy } else { Toll::Sanity },
        }
    }
}

fn stronger_strain(stats: Stats) -> Strain {
    if stats[Stat::Health] >= stats[Stat::Sanity] { Strain::Health } else { Strain::Sanity }
}

fn aid(game: &Game, to: Seat) -> Aid {
    let need = Need::ALL.into_iter().min_by_key(|need| game[to].stats.margin(need.stat()));
    Aid { to, need: need.unwrap_or(Need::Wealth) }
}

fn safest_loss(stats: Stats, blow: Blow) -> Loss {
    let unpaid = blow.losses().iter().copied().filter(|&loss| loss != Loss::BuyOff);
    unpaid.min_by_key(|loss| Reverse(stats.after(loss.changes()).least_margin())).unwrap_or(blow.losses()[0])
}
