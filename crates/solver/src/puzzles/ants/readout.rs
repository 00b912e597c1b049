//! Game of Ants as text: 25 cells and up to five ants, in either order.

use std::str::FromStr;

use super::{Ant, Cell, Cells, MAX_ANTS, Options, Puzzle, PuzzleError};
use crate::descriptor::{Descriptor, TextSolver, read_whole};
use crate::error::Error;
use crate::grid::Direction;
use crate::text::problem::Problem;
use crate::text::reading::Reading;
use crate::text::rows::Rows;
use crate::text::scanner::{PUNCTUATION, SHADE_SIGNS, Scanner, Vocabulary};

/// The module's names, and the edgework that it needs.
pub const DESCRIPTOR: Descriptor = Descriptor {
    slug: "game-of-ants",
    name: "Game of Ants",
    example: "wkwkk kkwkk wwkwk kwkkw kwkwk A2E B2E D2W D4N",
    needs: &[],
    has_rule_seed: false,
};

pub(crate) const TEXT_SOLVER: TextSolver = TextSolver {
    descriptor: &DESCRIPTOR,
    problem: |text| read(text).1,
    solve: |text, _| Ok(text.parse::<Puzzle>()?.solve()?.to_string()),
    solve_generated: |_, random| {
        Ok(Puzzle::draw_with(&Options::default(), random)
            .solve()?
            .to_string())
    },
};

const DIGITS: &Vocabulary<bool> = &[("1", true), ("0", false)];
const FACINGS: &Vocabulary<Direction> = &[
    ("north n up u ↑ ⬆ ^", Direction::North),
    ("east e right r → ➡ >", Direction::East),
    ("south s down d ↓ ⬇ v", Direction::South),
    ("west w left l ← ⬅ <", Direction::West),
];
const FILLERS: &str = "grid cells ants at on and then";

/// A readout of Game of Ants, as far as it has been read.
#[derive(Clone)]
pub struct AntsReading<'a> {
    /// Whether each cell is white.
    pub rows: Rows<'a, bool>,
    /// The ants, in the order given.
    pub ants: Vec<Ant>,
}

/// Takes any spelling of the readout.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let reading = read_whole(text, read)?;
        Ok(Self::new(reading.white(), reading.ants)?)
    }
}

impl From<PuzzleError> for Error {
    fn from(error: PuzzleError) -> Self {
        match error {
            PuzzleError::Endless => Self::Unsolvable(problem(error)),
            _ => Self::Readout(problem(error)),
        }
    }
}

/// The error as a sentence for the player.
pub fn problem(error: PuzzleError) -> Problem {
    Problem::new(match error {
        PuzzleError::NoAnts => "The ants are missing. Give each as a cell and a facing, like B2E.",
        PuzzleError::TooManyAnts => "There are at most five ants.",
        PuzzleError::Endless => {
            "This puzzle is endless: the ants go round for ever and never leave the grid. The \
             module can't show such a puzzle, so ask for the cells and the ants again."
        }
    })
}

/// The part of the text that is valid, and what is wrong with the rest.
pub fn read(text: &str) -> (AntsReading<'_>, Option<Problem>) {
    let mut reading = AntsReading::default();
    let outcome = reading.take_all(Scanner::new(text, PUNCTUATION).after_title(DESCRIPTOR.name));
    let problem = outcome.and_then(|()| reading.check()).err();
    (reading, problem)
}

impl<'a> Reading<'a> for AntsReading<'a> {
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
}

impl Default for AntsReading<'_> {
    fn default() -> Self {
        Self {
            rows: Rows::new(&[5; 5]),
            ants: Vec::new(),
        }
    }
}

impl AntsReading<'_> {
    /// The white cells among those given.
    pub fn white(&self) -> Cells {
        let shades = Cell::all().zip(self.rows.cells());
        shades
            .filter_map(|(cell, is_white)| is_white.then_some(cell))
            .collect()
    }

    fn check(&self) -> Result<(), Problem> {
        self.rows.check()?;
        if self.ants.is_empty() {
            return Err(problem(PuzzleError::NoAnts));
        }
        Ok(())
    }

    fn take_ant(
        &mut self,
        cell: Cell,
        start: Scanner,
        scanner: &mut Scanner,
    ) -> Result<(), Problem> {
        scanner.skip("facing faces pointing going");
        // In "A2 D2W" the D is the next ant's column, and not "down".
        let is_next_ant = scanner.ahead().cell::<5>().is_some_and(|cell| cell.is_ok());
        let facing = if is_next_ant && !scanner.gap().is_empty() {
            None
        } else {
            scanner.take(FACINGS)
        };
        let Some(facing) = facing else {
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
    if scanner.is_at_shade(true) {
        return None;
    }
    scanner.cell()
}
