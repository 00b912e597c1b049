//! The Program: Osborne's own backtracking search, taken a step at a time with its reasons.

mod attempt;
mod chart;
mod choice;
mod inventory;
mod magenta;
mod replay;
mod rescue;
mod search;
mod step;
mod tally;
#[cfg(test)]
mod tests;
mod trial;
mod war;

pub(crate) use attempt::{Attempt, Ending, Record};
pub(crate) use chart::Sample;
pub(crate) use choice::{Choice, Why};
pub(crate) use inventory::Inventory;
pub(crate) use replay::Replay;
pub(crate) use rescue::Rescue;
pub(crate) use search::Program;
pub(crate) use step::{Failure, Mistake, Step, Upcoming};
pub(crate) use tally::Tally;
pub(crate) use trial::{OneIn, Trial};
pub(crate) use war::{Plan, Stage, War, rank};
