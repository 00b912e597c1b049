//! Draco Plate's answer, and whether the player's work and presses agree with it.

use super::board::{Draco, Edit, Setup};
use crate::puzzle::Position;
use solver::edgework::Edgework;
use solver::puzzles::draco::Solution;
use solver::text::problem::Problem;

pub(super) fn solve(setup: &Setup, edgework: &Edgework) -> Result<Solution, Problem> {
    let puzzle = setup.puzzle()?;
    Ok(puzzle.solve(edgework.try_into()?))
}

pub(super) fn is_solved(position: &Position<Draco>, solution: &Solution) -> bool {
    if position.options.on_module {
        return position.work.pressed >= solution.submitted().len();
    }
    has_line(position, solution) && has_grid(position, solution)
}

/// Outside Manual only, the line can be left to the edgework.
pub(super) fn has_line(position: &Position<Draco>, solution: &Solution) -> bool {
    match position.work.line() {
        Some(line) => line == solution.line,
        None => !position.options.is_manual_only,
    }
}

pub(super) fn has_grid(position: &Position<Draco>, solution: &Solution) -> bool {
    let plate = position.plate();
    plate.voids == solution.plate.voids && plate.white ^ position.cells().flipped == solution.grid()
}

/// What pressing the filled or the hollow area does on the module. None is a strike.
pub(super) fn press(position: &Position<Draco>, is_filled: bool) -> Option<Edit> {
    let presses = solve(position.setup, position.edgework).ok()?.presses();
    let pressed = position.work.pressed;
    match presses.get(pressed) {
        Some(&wanted) => (wanted == is_filled).then_some(Edit::Pressed(pressed + 1)),
        None => Some(Edit::Pressed(pressed)),
    }
}
