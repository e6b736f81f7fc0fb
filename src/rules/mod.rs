//! The game itself. Pure: no network, store, clock or text. A command goes in; a new state and events come out.

mod aftermath;
mod answers;
mod battle;
mod character;
mod command;
mod decision;
mod dice;
mod election;
mod event;
mod exchange;
mod flow;
mod fortune;
mod game;
mod gifts;
mod life;
mod loss;
#[cfg(test)]
mod monkey;
pub(crate) mod odds;
mod orders;
mod plan;
mod prisoners;
mod rear;
mod rescue;
mod seat;
mod secrecy;
mod settling;
mod setup;
mod stats;
mod step;
mod temperament;
#[cfg(test)]
mod tests;
mod ties;
mod tribunal;
mod war;

pub(crate) use aftermath::Echo;
pub(crate) use battle::{Bearing, Hit, Stance, Toll};
pub(crate) use character::{Character, Exit, Fate};
pub(crate) use command::{Command, Refusal};
pub(crate) use decision::{Answer, Decision, DecisionId, Question};
pub(crate) use dice::{Roll, Seed};
pub(crate) use event::{Event, Fact, Feat};
pub(crate) use fortune::Fortune;
pub(crate) use game::Game;
pub(crate) use life::{Aid, BOND_PRICE, LifeChoice, Need, Occupation, Strain};
pub(crate) use loss::{Blow, Loss};
#[cfg(test)]
pub(crate) use monkey::Monkey;
pub(crate) use orders::{Flight, Order};
pub(crate) use plan::Plan;
pub(crate) use prisoners::{Threat, Verdict};
pub(crate) use rear::Hardship;
pub(crate) use seat::{BySide, SIDE_LIMIT, Seat, Seats, Side};
pub(crate) use secrecy::{Secrecy, Sheet, Viewer};
pub(crate) use setup::{Rules, Setup, UnknownRules};
pub(crate) use stats::{Stat, Stats};
pub(crate) use step::{Part, Step};
pub(crate) use temperament::Temperament;
pub(crate) use ties::{Bond, Tie};
pub(crate) use tribunal::Sentence;
