//! Game of Life Cruel as text: the rows of Simple, and the colours of the other cells.

use std::str::FromStr;

use super::{Cell, Color, Light, Puzzle};
use crate::descriptor::{Descriptor, TextSolver, read_whole};
use crate::error::Error;
use crate::puzzles::life_simple;
use crate::text::grid::{Face, GridFormat, Paint, whites};

/// The paint of each of the solver's colours, in their order.
pub const LIGHTS: [Paint; 7] = [
    Paint::Red,
    Paint::Orange,
    Paint::Yellow,
    Paint::Green,
    Paint::Blue,
    Paint::Purple,
    Paint::Brown,
];

/// The shape and the colours of the module's grid.
pub const GRID: GridFormat = GridFormat {
    descriptor: &DESCRIPTOR,
    lights: &LIGHTS,
    ..life_simple::readout::GRID
};

/// The module's names, and the edgework that it needs.
pub const DESCRIPTOR: Descriptor = Descriptor {
    slug: "game-of-life-cruel",
    name: "Game of Life Cruel",
    example: "kwkwkk k.kk.w kwwkk. kwkkkk kkkwkw kkk.kk kk.kkw kkkwww B2=NK C7=OP D6=YB E2=YN F3=GB",
    needs: super::puzzle::NEEDS,
    has_rule_seed: false,
};

pub(crate) const TEXT_SOLVER: TextSolver = TextSolver {
    descriptor: &DESCRIPTOR,
    problem: |text| GRID.read(text).1,
    solve: |text, edgework| Ok(text.parse::<Puzzle>()?.solve(edgework)?.to_string()),
    solve_generated: |edgework, random| {
        Ok(Puzzle::draw(edgework, random).solve(edgework)?.to_string())
    },
};

/// Takes any spelling of the readout.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(puzzle(&read_whole(text, |text| GRID.read(text))?.cells))
    }
}

/// The puzzle that these faces show. A cell that is yet to be given counts as black.
pub fn puzzle(faces: &[Face]) -> Puzzle {
    let cells = Cell::all().zip(faces);
    let lights = cells.filter_map(|(cell, &face)| Some((cell, light(face)?)));
    Puzzle::new(whites(faces), lights.collect())
}

/// The light that a face stands for. None for a black or white cell.
pub fn light(face: Face) -> Option<Light> {
    let color = |paint| Some(Color::ALL[LIGHTS.iter().position(|&other| other == paint)?]);
    Some(match face {
        Face(paint, Paint::Black) => Light::WithBlack(color(paint)?),
        Face(first, second) if face.is_flashing() => Light::Pair(color(first)?, color(second)?),
        Face(paint, _) => Light::Steady(color(paint)?),
    })
}
