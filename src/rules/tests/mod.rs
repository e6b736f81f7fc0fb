//! The rulebook as tests: one rule a test, named as a sentence, and properties over random games.

mod aftermath;
mod battle;
mod characters;
mod election;
mod fortune;
mod gifts;
mod golden;
mod life;
mod odds;
mod orders;
mod prisoners;
mod properties;
mod rear;
mod rescue;
mod scene;
mod secrecy;
mod temperaments;
mod ties;
mod tribunal;
mod version_2;

use Answer::{No, Yes};
use Refusal::{BadAmount, BadTarget, CannotAfford, NotAnOption, WrongStep};
use Stat::{Empathy, Health, Sanity, Wealth};
use scene::*;

use super::*;
