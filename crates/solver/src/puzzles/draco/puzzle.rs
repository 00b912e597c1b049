//! What is written on the plate, and how the module draws it.

use rand::RngExt;

use super::cell::{Cell, Cells};
use super::edgework::Edgework;
use super::rules::Color;
use crate::random::{Random, take_any};
use crate::voids::Voids;

/// Eight numbers, and the Cyan, Magenta and Yellow cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) numbers: [u8; 8],
    /// The cells of Cyan, Magenta and Yellow.
    pub colored: [Cell; 3],
}

/// The white cells of rows given as numbers, whose highest bit is column A.
pub fn bits(numbers: [u8; 8]) -> Cells {
    Cell::all()
        .filter(|cell| numbers[cell.row() as usize] << cell.column() >= 0x80)
        .collect()
}

impl Puzzle {
    /// A puzzle from its rows, and the cells of Cyan, Magenta and Yellow.
    pub fn new(numbers: [u8; 8], colored: [Cell; 3]) -> Self {
        Self { numbers, colored }
    }

    /// Each row as a number, whose highest bit is column A.
    pub fn numbers(&self) -> [u8; 8] {
        self.numbers
    }

    /// Where a colour is.
    pub fn cell(&self, color: Color) -> Cell {
        self.colored[color as usize]
    }

    /// A puzzle as the module draws it, on every stage of which the module and its manual agree.
    pub fn draw(edgework: Edgework, random: &mut Random) -> Self {
        let Voids(voids) = Voids::of(edgework.serial);
        loop {
            let mut free: Vec<_> = (!voids).iter().filter(|cell| cell.is_inner()).collect();
            let colored = Color::ALL.map(|_| take_any(&mut free, random));
            let mut numbers = [0; 8];
            for cell in (!voids)
                .iter()
                .filter(|cell| colored.contains(cell) || random.random())
            {
                numbers[cell.row() as usize] |= 0x80 >> cell.column();
            }
            let puzzle = Self { numbers, colored };
            if puzzle.solve(edgework).manual.is_none() {
                return puzzle;
            }
        }
    }
}
