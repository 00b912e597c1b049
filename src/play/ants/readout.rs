//! Game of Ants as text: 25 cells and up to five ants, in either order.

use super::{Edit, Setup, Work};
use crate::play::board::Typed;
use crate::play::problem::Problem;
use crate::play::prose::join;
use crate::play::rows::Rows;
use crate::play::scanner::{PUNCTUATION, SHADE_SIGNS, Scanner, Vocabulary};
use crate::solver::ants::{Ant, Cell, MAX_ANTS, PuzzleError};
use crate::solver::grid::Direction;

const DIGITS: &Vocabulary<bool> = &[("1", true), ("0", false)];
const FACINGS: &Vocabulary<Direction> = &[
    ("north n up u ↑ ⬆ ^", Direction::North),
    ("east e right r → ➡ >", Direction::East),
    ("south s down d ↓ ⬇ v", Direction::South),
    ("west w left l ← ⬅ <", Direction::West),
];
const FILLERS: &str = "grid cells ants at on and then";

#[derive(Clone)]
struct Reading<'a> {
    rows: Rows<'a, bool>,
    ants: Vec<Ant>,
}

pub(super) fn read(text: &str, previous: &Setup) -> (Setup, Option<Problem>) {
    let mut reading = Reading {
        rows: Rows::new(&[5; 5]),
        ants: Vec::new(),
    };
    let scanner = Scanner::new(text, PUNCTUATION).after_title(super::Ants::KIND.name);
    let problem = reading.take_all(scanner).err();
    let shades = || Cell::all().zip(reading.rows.cells());
    let setup = Setup {
        grid: shades()
            .filter_map(|(cell, is_white)| is_white.then_some(cell))
            .collect(),
        entered: shades().count(),
        ants: seat(reading.ants.clone(), previous),
    };
    (setup, problem)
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
    let mut reading = Reading {
        rows: Rows::new(&[5; 5]),
        ants: Vec::new(),
    };
    while !scanner.is_done() {
        let (mut further, mut ahead) = (reading.clone(), scanner);
        if further.take(&mut ahead).is_err() || start + further.rows.len() > Cell::COUNT {
            break;
        }
        (reading, scanner) = (further, ahead);
    }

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

impl<'a> Reading<'a> {
    fn take_all(&mut self, mut scanner: Scanner<'a>) -> Result<(), Problem> {
        while !scanner.is_done() {
            self.take(&mut scanner)?;
        }
        self.rows.check()?;
        if self.ants.is_empty() {
            Err(super::words::problem(PuzzleError::NoAnts))
        } else {
            Ok(())
        }
    }

    fn take(&mut self, scanner: &mut Scanner<'a>) -> Result<(), Problem> {
        let start = *scanner;
        if let Some((times, is_white)) = scanner.attempt(Scanner::run_of_shade) {
            self.rows.push(is_white, times, start)
        } else if scanner.skip(FILLERS) || scanner.skip_label("row ant") {
            Ok(())
        } else if let Some(cell) = scanner.attempt(ant_cell) {
            self.take_ant(cell?, start, scanner)
        } else if let Some(is_white) = scanner.take(SHADE_SIGNS).or_else(|| scanner.take(DIGITS)) {
            self.rows.push(is_white, 1, start)
        } else {
            Err(scanner.fault("is neither cells, such as wkwkk, nor an ant, such as B2E."))
        }
    }

    fn take_ant(
        &mut self,
        cell: Cell,
        start: Scanner,
        scanner: &mut Scanner,
    ) -> Result<(), Problem> {
        scanner.skip("facing faces pointing going");
        // In "A2 D2W" the D is the next ant's column, and not "down".
        let is_next_ant = { *scanner }.cell::<5>().is_some_and(|cell| cell.is_ok());
        let facing = (!is_next_ant || scanner.gap().is_empty()).then(|| scanner.take(FACINGS));
        let Some(facing) = facing.flatten() else {
            return Err(start.fault_until(scanner, "is an ant without a facing. Add N, E, S or W."));
        };
        if self.ants.len() == MAX_ANTS {
            return Err(start.fault_until(scanner, "is a sixth ant. There are at most five ants."));
        }
        self.ants.push(Ant { cell, facing });
        Ok(())
    }
}

fn ant_cell(scanner: &mut Scanner) -> Option<Result<Cell, Problem>> {
    (!scanner.is_at_shade(true)).then(|| scanner.cell())?
}
