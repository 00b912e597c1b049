//! What is written on the plate, and whether the module could have drawn it.

use rand::RngExt;

use super::{Cell, Cells, Colour, Edgework};
use crate::solver::random::{Random, take_any};
use crate::solver::voids::Voids;

/// Eight numbers, and the Cyan, Magenta and Yellow cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) numbers: [u8; 8],
    pub(crate) coloured: [Cell; 3],
}

/// Something that the module never draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Oddity {
    WhiteVoid(Cell),
    Black(Colour),
    OnEdge(Colour),
    OnVoid(Colour),
    Shared(Colour, Colour),
}

/// The white cells of rows given as numbers, whose highest bit is column A.
pub(crate) fn bits(numbers: [u8; 8]) -> Cells {
    Cell::all()
        .filter(|cell| numbers[cell.row() as usize] << cell.column() >= 0x80)
        .collect()
}

impl Puzzle {
    /// A puzzle from its rows, and the cells of Cyan, Magenta and Yellow.
    pub fn new(numbers: [u8; 8], coloured: [Cell; 3]) -> Self {
        Self { numbers, coloured }
    }

    pub(crate) fn cell(&self, colour: Colour) -> Cell {
        self.coloured[colour as usize]
    }

    /// A puzzle as the module draws it, on every stage of which the module and its manual agree.
    pub(crate) fn draw(edgework: Edgework, random: &mut Random) -> Self {
        let Voids(voids) = Voids::of(edgework.serial);
        loop {
            let mut free: Vec<_> = (!voids).iter().filter(|cell| cell.is_inner()).collect();
            let coloured = Colour::ALL.map(|_| take_any(&mut free, random));
            let mut numbers = [0; 8];
            for cell in (!voids)
                .iter()
                .filter(|cell| coloured.contains(cell) || random.random())
            {
                numbers[cell.row() as usize] |= 0x80 >> cell.column();
            }
            let puzzle = Self { numbers, coloured };
            if puzzle.solve(edgework).manual.is_none() {
                return puzzle;
            }
        }
    }

    pub(crate) fn oddities(&self, Voids(voids): Voids) -> Vec<Oddity> {
        let white = bits(self.numbers);
        let mut oddities = Vec::new();
        for (index, colour) in Colour::ALL.into_iter().enumerate() {
            let cell = self.cell(colour);
            let earlier = Colour::ALL[..index]
                .iter()
                .find(|&&other| self.cell(other) == cell);
            oddities.extend(match earlier {
                Some(&other) => Some(Oddity::Shared(other, colour)),
                None if voids.contains(cell) => Some(Oddity::OnVoid(colour)),
                None if !cell.is_inner() => Some(Oddity::OnEdge(colour)),
                None => (!white.contains(cell)).then_some(Oddity::Black(colour)),
            });
        }
        let white_voids = (white & voids)
            .iter()
            .filter(|cell| !self.coloured.contains(cell));
        oddities.extend(white_voids.map(Oddity::WhiteVoid));
        oddities
    }
}
