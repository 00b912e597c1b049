//! Help with the voids of a bare plate, which the player finds.

use super::board::{Draco, Edit};
use super::words;
use crate::puzzle::Position;
use crate::puzzle::help::{Advice, Step};
use solver::puzzles::draco::Solution;

/// Unmarks a cell that was wrongly taken for a void.
pub(super) fn wrong(position: &Position<Draco>, solution: &Solution) -> Option<Step<Edit>> {
    let cell = (position.plate().voids.0 & !solution.plate.voids.0)
        .iter()
        .next()?;
    let naming = Advice::mistake(format!("{cell} is not a void.")).about(cell.index());
    let reason = Advice::plain(format!("{} So {cell} is not a void.", pairing(solution)));
    let edits = vec![Edit::Void(cell, false)];
    Some(Step::mending(naming, reason.about(cell.index()), edits))
}

/// Marks a void that has yet to be found.
pub(super) fn missing(position: &Position<Draco>, solution: &Solution) -> Option<Step<Edit>> {
    let cell = (solution.plate.voids.0 & !position.plate().voids.0)
        .iter()
        .next()?;
    let pointer = "For the voids, pair the serial number's letters with its digits.";
    let reason = Advice::plain(format!("{} So {cell} is a void.", pairing(solution)));
    let step = Step::new(reason.about(cell.index()), vec![Edit::Void(cell, true)]);
    Some(step.pointed(Advice::plain(pointer)))
}

fn pairing(solution: &Solution) -> String {
    format!(
        "In the serial number, {}.",
        words::voids(solution.edgework.serial)
    )
}
