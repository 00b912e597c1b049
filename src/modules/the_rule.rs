//! The Rule as text: its number and its top row.

use std::str::FromStr;

use super::error::Error;
use super::module::{Module, read_whole};
use crate::solver::crule::WIDTHS;
use crate::solver::the_rule::{Puzzle, Rule};
use crate::text::grid::{Face, GridFormat, Layout, Paint};

pub(crate) const GRID: GridFormat = GridFormat {
    title: "The Rule",
    example: "6 wkwwwwkk",
    layout: Layout(&WIDTHS),
    rows_read: 1,
    numbers: Some(0..16),
    palette: &[Paint::White, Paint::Black],
    lights: &[],
};

pub(crate) const MODULE: Module = Module {
    slug: "the-rule",
    name: GRID.title,
    example: GRID.example,
    needs: &[],
    has_rule_seed: false,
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
