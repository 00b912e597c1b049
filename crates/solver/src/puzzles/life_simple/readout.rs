//! Game of Life Simple as text: its eight rows, or just its white cells.

use std::str::FromStr;

use super::Puzzle;
use crate::descriptor::{Descriptor, TextSolver, read_whole};
use crate::error::Error;
use crate::text::grid::{GridFormat, Layout, Paint, whites};

/// The shape and the colours of the module's grid.
pub const GRID: GridFormat = GridFormat {
    descriptor: &DESCRIPTOR,
    layout: Layout(&[6; 8]),
    rows_read: 8,
    numbers: None,
    palette: &[Paint::Black, Paint::White],
    lights: &[],
};

/// The module's names, and the edgework that it needs.
pub const DESCRIPTOR: Descriptor = Descriptor {
    slug: "game-of-life-simple",
    name: "Game of Life Simple",
    example: "kkkwkk kkkkkk wkkkkk wwkkkk kwwkwk kwwwkk kkkwkk wkkkkk",
    needs: &[],
    has_rule_seed: false,
};

pub(crate) const TEXT_SOLVER: TextSolver = TextSolver {
    descriptor: &DESCRIPTOR,
    problem: |text| GRID.read(text).1,
    solve: |text, _| Ok(text.parse::<Puzzle>()?.solve().to_string()),
    solve_generated: |_, random| Ok(Puzzle::draw(random).solve().to_string()),
};

/// Takes any spelling of the readout.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let setup = read_whole(text, |text| GRID.read(text))?;
        Ok(Self::new(whites(&setup.cells)))
    }
}
