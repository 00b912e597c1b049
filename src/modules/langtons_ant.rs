//! Langton's Ant as text. It has nothing to read out, since the edgework is the whole puzzle.

use super::error::Error;
use super::module::{Module, read_whole};
use crate::solver::edgework::Edgework;
use crate::solver::langtons_ant::{COLORS, NEEDS, Puzzle, draw_edgework};
use crate::text::grid::{GridFormat, Layout, Paint};

/// Unpainted, and then the solver's colours. The log numbers them so too.
pub(crate) const PALETTE: [Paint; COLORS + 1] = [
    Paint::Unpainted,
    Paint::Red,
    Paint::Lime,
    Paint::White,
    Paint::Yellow,
    Paint::Blue,
    Paint::Brown,
    Paint::Forest,
    Paint::Orange,
    Paint::Black,
    Paint::Cyan,
    Paint::Magenta,
    Paint::Purple,
];

pub(crate) const GRID: GridFormat = GridFormat {
    title: "Langton's Ant",
    example: "",
    layout: Layout(&[5; 5]),
    rows_read: 0,
    numbers: None,
    palette: &PALETTE,
    lights: &[],
};

pub(crate) const MODULE: Module = Module {
    slug: "langtons-ant",
    name: GRID.title,
    example: GRID.example,
    needs: NEEDS,
    has_rule_seed: false,
    problem: |text| GRID.read(text).1,
    solve: |text, edgework| {
        read_whole(text, |text| GRID.read(text))?;
        answer(edgework)
    },
    solve_generated: |edgework, random| {
        draw_edgework(edgework, random);
        answer(edgework)
    },
};

fn answer(edgework: &Edgework) -> Result<String, Error> {
    Ok(Puzzle::new(edgework)?.solve().to_string())
}
