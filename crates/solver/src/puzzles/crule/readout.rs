//! The cRule, from text to answer.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::reading::{CRuleReading, PUNCTUATION};
use super::{CELLS, Color, Puzzle, PuzzleError, Solutions, Symbol, words};
use crate::bomb::Serial;
use crate::descriptor::{Descriptor, TextSolver, read_whole};
use crate::edgework::{Edgework, Missing, Piece};
use crate::error::Error;
use crate::text::problem::Problem;
use crate::text::reading::Reading;
use crate::text::scanner::Scanner;

/// The module's names, and the edgework that it needs.
pub const DESCRIPTOR: Descriptor = Descriptor {
    slug: "the-crule",
    name: "The cRule",
    example: ".R...BM. Y....RK C..K.. .MC.. 6=cc 23=cd 24=hs",
    needs: &[Piece::Serial],
    has_rule_seed: false,
};

pub(crate) const TEXT_SOLVER: TextSolver = TextSolver {
    descriptor: &DESCRIPTOR,
    problem: |text| read(text).1,
    solve: |text, edgework| answer(&text.parse()?, edgework),
    solve_generated: |edgework, random| {
        let serial = *edgework.serial.get_or_insert_with(|| Serial::draw(random));
        answer(&Puzzle::draw(serial, random), edgework)
    },
};

/// The puzzle as read so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// The colour of each given cell.
    #[serde(rename = "colours")]
    pub colors: [Option<Color>; CELLS],
    /// How many cells have been given, in reading order.
    pub entered: usize,
    /// The symbol on each cell.
    pub symbols: [Option<Symbol>; CELLS],
}

impl Setup {
    /// How many cells have a colour.
    pub fn givens(&self) -> usize {
        self.colors.iter().flatten().count()
    }

    /// Each symbol after the number of its cell.
    pub fn numbered_symbols(&self) -> Vec<(usize, Symbol)> {
        (1..)
            .zip(self.symbols)
            .filter_map(|(number, symbol)| Some((number, symbol?)))
            .collect()
    }

    /// The puzzle, or what keeps this from being one.
    pub fn puzzle(&self) -> Result<Puzzle, Problem> {
        Puzzle::new(self.colors, &self.numbered_symbols()).map_err(words::problem)
    }
}

impl From<&Puzzle> for Setup {
    fn from(puzzle: &Puzzle) -> Self {
        let mut symbols = [None; CELLS];
        for (cell, symbol) in puzzle.symbols {
            symbols[cell] = Some(symbol);
        }
        Self {
            colors: puzzle.givens,
            entered: CELLS,
            symbols,
        }
    }
}

/// Takes any spelling of the readout.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read_whole(text, read)?.puzzle().map_err(Error::Readout)
    }
}

impl From<PuzzleError> for Error {
    fn from(error: PuzzleError) -> Self {
        Self::Readout(words::problem(error))
    }
}

/// The part of the text that is valid, and what is wrong with the rest.
pub fn read(text: &str) -> (Setup, Option<Problem>) {
    let mut reading = CRuleReading::default();
    let outcome = reading.take_all(Scanner::new(text, PUNCTUATION).after_title(DESCRIPTOR.name));
    let mut colors = [None; CELLS];
    let filled = reading.fill(&mut colors);
    let entered = if reading.has_rows() {
        reading.rows.cells().count()
    } else {
        CELLS
    };
    let setup = Setup {
        colors,
        entered,
        symbols: reading.symbols,
    };
    (setup, outcome.and(filled).err())
}

/// The puzzle's solutions, of which there is at least one.
pub fn solutions(puzzle: &Puzzle, edgework: &Edgework) -> Result<Solutions, Error> {
    let Some(serial) = edgework.serial else {
        return Err(Missing::among(DESCRIPTOR.needs, edgework).into());
    };
    let solutions = puzzle.solve(serial);
    if solutions.count() == 0 {
        return Err(Error::Unsolvable(words::contradiction(&solutions)));
    }
    Ok(solutions)
}

fn answer(puzzle: &Puzzle, edgework: &Edgework) -> Result<String, Error> {
    let quickest = solutions(puzzle, edgework)?.quickest();
    Ok(quickest.expect("there is a solution").to_string())
}
