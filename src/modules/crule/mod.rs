//! The cRule, from text to answer.

pub(crate) mod readout;
pub(crate) mod words;

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::error::Error;
use super::module::{Module, read_whole};
use crate::solver::bomb::Serial;
use crate::solver::crule::{CELLS, Color, Puzzle, PuzzleError, Solutions, Symbol};
use crate::solver::edgework::{Edgework, Missing, Piece};
use crate::text::problem::Problem;
use crate::text::reading::Reading;
use crate::text::scanner::Scanner;
use readout::{CRuleReading, PUNCTUATION};

pub(crate) const MODULE: Module = Module {
    slug: "the-crule",
    name: "The cRule",
    example: ".R...BM. Y....RK C..K.. .MC.. 6=cc 23=cd 24=hs",
    needs: &[Piece::Serial],
    has_rule_seed: false,
    problem: |text| read(text).1,
    solve: |text, edgework| answer(&text.parse()?, edgework),
    solve_generated: |edgework, random| {
        let serial = *edgework.serial.get_or_insert_with(|| Serial::draw(random));
        answer(&Puzzle::draw(serial, random), edgework)
    },
};

/// The puzzle as read so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    #[serde(rename = "colours")]
    pub(crate) colors: [Option<Color>; CELLS],
    /// How many cells have been given, in reading order.
    pub(crate) entered: usize,
    pub(crate) symbols: [Option<Symbol>; CELLS],
}

impl Setup {
    /// Each symbol after the number of its cell.
    pub(crate) fn numbered_symbols(&self) -> Vec<(usize, Symbol)> {
        (1..)
            .zip(self.symbols)
            .filter_map(|(number, symbol)| Some((number, symbol?)))
            .collect()
    }

    pub(crate) fn puzzle(&self) -> Result<Puzzle, Problem> {
        Puzzle::new(self.colors, &self.numbered_symbols()).map_err(words::problem)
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
pub(crate) fn read(text: &str) -> (Setup, Option<Problem>) {
    let mut reading = CRuleReading::new();
    let outcome = reading.take_all(Scanner::new(text, PUNCTUATION).after_title(MODULE.name));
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

/// There is at least one.
pub(crate) fn solutions(puzzle: &Puzzle, edgework: &Edgework) -> Result<Solutions, Error> {
    let Some(serial) = edgework.serial else {
        return Err(Missing::among(MODULE.needs, edgework).into());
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
