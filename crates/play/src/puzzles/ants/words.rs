//! The game's terms, as the player reads them.

use super::board::AntId;
use solver::grid::{Direction, column_letter};
use solver::puzzles::ants::{Departure, Event, Exit, Moment, Oddity, Walker};
use solver::text::prose::{compass, shade};

/// "west side, row 3".
pub(super) fn exit(exit: Exit) -> String {
    let side = compass(exit.side());
    match exit.side() {
        Direction::North | Direction::South => {
            format!("{side} side, column {}", column_letter(exit.line()))
        }
        Direction::East | Direction::West => format!("{side} side, row {}", exit.line() + 1),
    }
}

/// The number that is drawn on an ant.
pub(super) fn number(id: AntId) -> usize {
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
pub(super) fn action(id: AntId, index: usize, before: &Moment, now: &Moment) -> Option<String> {
    let (was, is) = (before.walkers[index], now.walkers[index]);
    if was == is {
        return None;
    }
    let ant = number(id);
    let from = place(was);
    let facing = compass(is.facing);
    Some(match now.event {
        Event::Move => format!(
            "Ant {ant} flips {from} and steps {facing}, {}.",
            destination(is)
        ),
        Event::Turn => {
            let color = shade(is.cell().is_some_and(|cell| now.grid.contains(cell)));
            let way = if is.facing == was.facing.right() {
                "right"
            } else {
                "left"
            };
            format!("Ant {ant} is on {color} at {from}, so it turns {way}, to face {facing}.")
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
            "When two ants facing the same way meet one facing another way, the manual moves all \
             three, but the module leaves one of the pair behind."
        }
        Departure::BeyondEdge => {
            "The manual ignores an ant that has left the grid, but the module still lets it \
             collide: just past the east end of a row, it meets ants at the west end of the next."
        }
        Departure::HiddenOrder => {
            "Which of two ants moves depends on an order the module doesn't show, so either answer \
             could be right. If the first gives a strike, carry on with the second."
        }
    }
}

pub(super) fn warning(oddity: Oddity) -> String {
    match oddity {
        Oddity::LoneAnt => "The module always has at least two ants. Ask if there are more.".into(),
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
             again where it is and which way it faces.",
            ant.cell,
            compass(ant.facing)
        ),
    }
}
