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

pub use attempt::{Attempt, Ending, Record};
pub use chart::Sample;
pub use choice::{Choice, Why};
pub use inventory::Inventory;
pub use replay::Replay;
pub use rescue::Rescue;
pub use search::Program;
pub use step::{Failure, Mistake, Step, Upcoming};
pub use tally::Tally;
pub use trial::{OneIn, Trial};
pub use war::{Plan, PlanStage, War, rank};
