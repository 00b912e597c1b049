//! The game's terms, as the player reads them.

use super::board::AntId;
use crate::play::problem::Problem;
use crate::play::prose::{compass, shade};
use crate::solver::ants::{Departure, Event, Exit, Moment, Oddity, PuzzleError, Walker};
use crate::solver::grid::{Direction, column_letter};

/// "west side, row 3".
pub(crate) fn exit(exit: Exit) -> String {
    let side = compass(exit.side());
    match exit.side() {
        Direction::North | Direction::South => {
            format!("{side} side, column {}", column_letter(exit.line()))
        }
        Direction::East | Direction::West => format!("{side} side, row {}", exit.line() + 1),
    }
}

pub(crate) fn number(id: AntId) -> usize {
    usize::from(id) + 1
}

/// "to C2", or "off the grid (west side, row 3)".
pub(super) fn destination(walker: Walker) -> String {
    match walker.exit() {
        Some(through) => format!("off the grid ({})", exit(through)),
        None => format!("to {}", place(walker)),
    }
}

pub(super) fn place(walker: Walker) -> String {
    walker
        .cell()
        .map_or("a place past the edge".into(), |cell| cell.to_string())
}

/// What an event does to the walker at `index`, if it does anything.
pub(super) fn deed(id: AntId, index: usize, before: &Moment, now: &Moment) -> Option<String> {
    let (was, is) = (before.walkers[index], now.walkers[index]);
    let (ant, from, facing) = (number(id), place(was), compass(is.facing));
    Some(match now.event {
        _ if was == is => return None,
        Event::Move => format!(
            "Ant {ant} flips {from} and steps {facing}, {}.",
            destination(is)
        ),
        Event::Turn => {
            let colour = shade(is.cell().is_some_and(|cell| now.grid.contains(cell)));
            let way = if is.facing == was.facing.right() {
                "right"
            } else {
                "left"
            };
            format!("Ant {ant} is on {colour} at {from}, so it turns {way}, to face {facing}.")
        }
        _ => format!(
            "Ant {ant} meets another at {from} and is pushed on {}.",
            destination(is)
        ),
    })
}

pub(super) fn departure(departure: Departure) -> &'static str {
    match departure {
        Departure::MixedGroup => {
            "When two ants of one facing meet an ant of another, the manual moves all three, but \
             the module leaves one of the pair."
        }
        Departure::BeyondEdge => {
            "The manual forgets an ant that has left, but the module still lets it collide: just \
             past the east end of a row, it meets ants at the west end of the next."
        }
        Departure::HiddenOrder => {
            "Which of two ants moves depends on an order that the module keeps hidden, so either \
             answer may be the one. The second read-back goes on from a strike on the first."
        }
    }
}

pub(super) fn warning(oddity: Oddity) -> String {
    match oddity {
        Oddity::LoneAnt => "The module draws at least two ants. Ask whether there are more.".into(),
        Oddity::SharedCell(cell) => {
            format!("The module never starts two ants on one cell. Ask again about {cell}.")
        }
        Oddity::InCorner(ant) => {
            format!(
                "The module never starts an ant in a corner. Ask again about {}.",
                ant.cell
            )
        }
        Oddity::FacingOutwards(ant) => format!(
            "Every ant starts facing one of the inner nine cells, but the ant on {} faces {}. Ask \
             again for its cell and facing.",
            ant.cell,
            compass(ant.facing)
        ),
    }
}

pub(super) fn problem(error: PuzzleError) -> Problem {
    Problem::new(match error {
        PuzzleError::NoAnts => "The ants are missing. Give each as a cell and a facing, like B2E.",
        PuzzleError::TooManyAnts => "There are at most five ants.",
        PuzzleError::Endless => {
            "This puzzle is endless: the ants go round for ever and never leave the grid. The \
             module can't show such a puzzle, so ask for the cells and the ants again."
        }
    })
}
