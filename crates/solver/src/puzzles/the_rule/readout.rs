//! The Rule as text: its number and its top row.

use std::str::FromStr;

use super::{Puzzle, Rule};
use crate::descriptor::{Descriptor, TextSolver, read_whole};
use crate::error::Error;
use crate::puzzles::crule::WIDTHS;
use crate::text::grid::{Face, GridFormat, Layout, Paint};

/// The shape and the colours of the module's grid.
pub const GRID: GridFormat = GridFormat {
    descriptor: &DESCRIPTOR,
    layout: Layout(&WIDTHS),
    rows_read: 1,
    numbers: Some(0..16),
    palette: &[Paint::White, Paint::Black],
    lights: &[],
};

/// The module's names, and the edgework that it needs.
pub const DESCRIPTOR: Descriptor = Descriptor {
    slug: "the-rule",
    name: "The Rule",
    example: "6 wkwwwwkk",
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
        let number = setup.number.expect("a whole readout has its number");
        let top = std::array::from_fn(|cell| setup.cells[cell] == Face::WHITE);
        Ok(Self::new(Rule(number), top))
    }
}
