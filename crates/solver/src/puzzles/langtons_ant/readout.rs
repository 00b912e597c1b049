//! Langton's Ant as text. It has nothing to read out, since the edgework is the whole puzzle.

use super::{COLORS, Puzzle, draw_edgework};
use crate::descriptor::{Descriptor, TextSolver, read_whole};
use crate::edgework::Edgework;
use crate::error::Error;
use crate::text::grid::{GridFormat, Layout, Paint};

/// Unpainted, and then the solver's colours. The log numbers them so too.
pub const PALETTE: [Paint; COLORS + 1] = [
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

/// The shape and the colours of the module's grid.
pub const GRID: GridFormat = GridFormat {
    descriptor: &DESCRIPTOR,
    layout: Layout(&[5; 5]),
    rows_read: 0,
    numbers: None,
    palette: &PALETTE,
    lights: &[],
};

/// The module's names, and the edgework that it needs.
pub const DESCRIPTOR: Descriptor = Descriptor {
    slug: "langtons-ant",
    name: "Langton's Ant",
    example: "",
    needs: super::puzzle::NEEDS,
    has_rule_seed: false,
};

pub(crate) const TEXT_SOLVER: TextSolver = TextSolver {
    descriptor: &DESCRIPTOR,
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
