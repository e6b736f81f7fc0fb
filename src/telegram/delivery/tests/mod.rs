//! The schedule, in simulated time.

mod crowds;
mod mixes;
mod schedule;
mod simulation;
