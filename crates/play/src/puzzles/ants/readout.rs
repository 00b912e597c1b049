//! Between a setup and its readout, in the field or typed on the board.

use super::board::{Edit, Setup, Work};
use crate::puzzle::board::Typed;
use solver::puzzles::ants::readout::{self, AntsReading};
use solver::puzzles::ants::{Ant, Cell, MAX_ANTS, PuzzleError};
use solver::text::problem::Problem;
use solver::text::prose::join;
use solver::text::reading::Reading;
use solver::text::scanner::{PUNCTUATION, Scanner};

const NO_ANTS: &str = "The ants are missing. Pick Add ants and press their cells, or give each as a cell and a facing, like B2E.";

pub(super) fn read(text: &str, previous: &Setup) -> (Setup, Option<Problem>) {
    let (reading, problem) = readout::read(text);
    let setup = Setup {
        grid: reading.white(),
        entered: reading.rows.cells().count(),
        ants: seat(reading.ants, previous),
    };
    // The library's sentence asks for text, which someone who clicks has no use for.
    let lacks_ants = problem == Some(readout::problem(PuzzleError::NoAnts));
    (
        setup,
        if lacks_ants {
            Some(Problem::new(NO_ANTS))
        } else {
            problem
        },
    )
}

pub(super) fn write(setup: &Setup) -> String {
    let entered = setup.entered.min(Cell::COUNT);
    let mut grid = setup.grid.to_string();
    grid.truncate(entered + entered / 5);
    let ants = Ant::in_order(setup.ants.into_iter().flatten());
    format!("{} {}", grid.trim_end(), join(ants, " "))
        .trim()
        .to_owned()
}

/// Reads text that was typed on the board over `before`, with its first cell at `start`.
pub(super) fn overtype(before: &Setup, start: usize, text: &str) -> Typed {
    let mut scanner = Scanner::new(text, PUNCTUATION);
    let mut reading = AntsReading::default();
    reading.take_while(&mut scanner, |reading| {
        start + reading.rows.len() <= Cell::COUNT
    });

    let mut cells = Setup {
        ants: Default::default(),
        ..before.clone()
    };
    for (cell, is_white) in Cell::all().skip(start).zip(reading.rows.cells()) {
        Edit::Enter(cell, is_white).apply(&mut cells, &mut Work::default());
    }
    // A whole grid with ants after it is another puzzle. Anything less is a correction.
    let is_whole = reading.rows.len() == Cell::COUNT && !reading.ants.is_empty();
    let is_kept = |old: &Ant| !is_whole && reading.ants.iter().all(|new| new.cell != old.cell);
    let kept = before.ants.into_iter().flatten().filter(is_kept);
    let ants = Ant::in_order(kept.chain(reading.ants.iter().copied()));
    let parts = [write(&cells), join(ants, " "), scanner.rest().into()];
    Typed {
        readout: join(parts.iter().filter(|part| !part.is_empty()), " "),
        next: Cell::from_index(start + reading.rows.len()).map(Cell::index),
    }
}

/// Ants that did not change keep their numbers, so that the work on them stays theirs.
fn seat(mut ants: Vec<Ant>, previous: &Setup) -> [Option<Ant>; MAX_ANTS] {
    let kept = previous.ants.map(|old| {
        let index = ants.iter().position(|&ant| Some(ant) == old)?;
        Some(ants.remove(index))
    });
    let mut new = ants.into_iter();
    kept.map(|slot| slot.or_else(|| new.next()))
}
