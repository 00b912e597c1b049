//! The geometry of a grid with void cells, which the Mythical Plates share.

use crate::bomb::Serial;
use crate::grid::{AROUND, Direction};

type Cell = crate::grid::Cell<8>;
type Cells = crate::grid::Cells<8>;

/// A letter and a digit of the serial number, and the void that they make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    /// The letter, which gives the column.
    pub letter: char,
    /// The digit, which gives the row.
    pub digit: u8,
    /// The cell that the two name.
    pub cell: Cell,
}

/// The serial number's letters and digits, paired in order.
pub fn pairs(serial: Serial) -> impl Iterator<Item = Pair> {
    serial
        .letters()
        .zip(serial.digits())
        .filter_map(|(letter, digit)| {
            let cell = Cell::at((digit as i8 + 7) % 8, (letter as u8 - b'A') as i8 % 8)?;
            Some(Pair {
                letter,
                digit,
                cell,
            })
        })
}

/// The cells that are taken out of the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voids(pub Cells);

/// Whether a path may turn a corner inside a void.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Corners {
    /// A path may turn, as on the modules.
    Allowed,
    /// A path may not turn, as in the modules' manuals.
    Forbidden,
}

/// Each cell's distance from one cell, in reading order, if it can be reached.
pub(crate) type Distances = [Option<u8>; Cell::COUNT];

impl Voids {
    /// The voids of a bomb with this serial number.
    pub fn of(serial: Serial) -> Self {
        Self(pairs(serial).map(|pair| pair.cell).collect())
    }

    /// The first cell that way that is not void.
    pub(crate) fn next(self, cell: Cell, step: (i8, i8)) -> Option<Cell> {
        ray(cell, step).find(|&cell| !self.0.contains(cell))
    }

    /// The nearest cell in each of the eight directions, looking across voids.
    pub fn neighbours(self, cell: Cell) -> Cells {
        AROUND
            .iter()
            .filter_map(|&step| self.next(cell, step))
            .collect()
    }

    pub(crate) fn straight_neighbours(self, cell: Cell) -> Cells {
        Direction::ALL
            .iter()
            .filter_map(|way| self.next(cell, way.offset()))
            .collect()
    }

    /// How many steps each cell is from `origin`.
    pub fn distances(self, origin: Cell, corners: Corners) -> Distances {
        let mut distances = [None; Cell::COUNT];
        distances[origin.index()] = Some(0);
        let mut queue = Vec::with_capacity(Cell::COUNT);
        let mut next = 0;
        queue.push((origin, 0));
        while let Some(&(from, distance)) = queue.get(next) {
            next += 1;
            for way in Direction::ALL {
                for cell in ray(from, way.offset()) {
                    let is_void = self.0.contains(cell);
                    if distances[cell.index()].is_none()
                        && (!is_void || corners == Corners::Allowed)
                    {
                        distances[cell.index()] = Some(distance + 1);
                        queue.push((cell, distance + 1));
                    }
                    if !is_void {
                        break;
                    }
                }
            }
        }
        distances
    }
}

fn ray(from: Cell, step: (i8, i8)) -> impl Iterator<Item = Cell> {
    std::iter::successors(from.moved(step), move |cell| cell.moved(step))
}
