//! Grids of up to 64 cells: directions, cells and sets of cells.

use std::fmt::{self, Write};
use std::ops::{BitAnd, BitOr, BitXor, Not};
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::NotCanonical;

/// One of the four straight directions, in clockwise order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 1.
    North,
    /// Away from column A.
    East,
    /// Away from row 1.
    South,
    /// Towards column A.
    West,
}

impl Direction {
    /// The four directions, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// A quarter turn clockwise.
    pub fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// A quarter turn anticlockwise.
    pub fn left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// The change of row and of column in one step.
    pub fn offset(self) -> (i8, i8) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    /// `N`, `E`, `S` or `W`.
    pub fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }
}

/// The changes of row and of column that lead to a cell's eight neighbours, in reading order.
#[rustfmt::skip]
pub(crate) const AROUND: [(i8, i8); 8] = [
    (-1, -1), (-1, 0), (-1, 1),
    ( 0, -1),          ( 0, 1),
    ( 1, -1), ( 1, 0), ( 1, 1),
];

/// A cell of a grid, written like `B3`. Cells compare in reading order.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr,
)]
pub struct Cell<const WIDTH: u8, const HEIGHT: u8 = WIDTH>(u8);

impl<const WIDTH: u8, const HEIGHT: u8> Cell<WIDTH, HEIGHT> {
    /// How many cells the grid has.
    pub const COUNT: usize = (WIDTH * HEIGHT) as usize;

    /// The cell at a row and a column counted from 0, if that is on the grid.
    pub fn at(row: i8, column: i8) -> Option<Self> {
        ((0..HEIGHT as i8).contains(&row) && (0..WIDTH as i8).contains(&column))
            .then(|| Self(row as u8 * WIDTH + column as u8))
    }

    /// Every cell, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..WIDTH * HEIGHT).map(Self)
    }

    /// The row, counted from 0.
    pub fn row(self) -> i8 {
        (self.0 / WIDTH) as i8
    }

    /// The column, counted from 0.
    pub fn column(self) -> i8 {
        (self.0 % WIDTH) as i8
    }

    /// The cell at a place in reading order, if the grid has one there.
    pub fn from_index(index: usize) -> Option<Self> {
        (index < Self::COUNT).then_some(Self(index as u8))
    }

    /// The cell at a place in reading order that is known to be on the grid.
    pub fn numbered(index: usize) -> Self {
        Self::from_index(index).expect("the index is on the grid")
    }

    /// The cell's place in reading order, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The cell that is so many rows down and columns across, if the grid has one there.
    pub fn moved(self, (rows, columns): (i8, i8)) -> Option<Self> {
        Self::at(self.row() + rows, self.column() + columns)
    }

    /// The cells around this one, corners included.
    pub fn neighbours(self) -> Cells<WIDTH, HEIGHT> {
        AROUND.iter().filter_map(|&step| self.moved(step)).collect()
    }

    /// Whether the cell is clear of the outer rows and columns.
    pub(crate) fn is_inner(self) -> bool {
        self.neighbours().len() == AROUND.len()
    }
}

/// The letter of a column counted from 0.
pub fn column_letter(column: i8) -> char {
    char::from(b'A' + column as u8)
}

impl<const WIDTH: u8, const HEIGHT: u8> fmt::Display for Cell<WIDTH, HEIGHT> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", column_letter(self.column()), self.row() + 1)
    }
}

impl<const WIDTH: u8, const HEIGHT: u8> FromStr for Cell<WIDTH, HEIGHT> {
    type Err = NotCanonical;

    fn from_str(text: &str) -> Result<Self, NotCanonical> {
        let &[column @ b'A'..=b'Z', row @ b'1'..=b'9'] = text.as_bytes() else {
            return Err(NotCanonical);
        };
        Self::at((row - b'1') as i8, (column - b'A') as i8).ok_or(NotCanonical)
    }
}

/// A set of cells. As a black and white grid it holds the white ones, and is written as rows of
/// `w` and `k`. The grid must have at most 64 cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Cells<const WIDTH: u8, const HEIGHT: u8 = WIDTH>(u64);

impl<const WIDTH: u8, const HEIGHT: u8> Cells<WIDTH, HEIGHT> {
    /// Whether the set holds this cell.
    pub fn contains(self, cell: Cell<WIDTH, HEIGHT>) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    /// The cells of the set, in reading order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Cell<WIDTH, HEIGHT>> + Clone {
        let (first, end) = (self.0.trailing_zeros(), u64::BITS - self.0.leading_zeros());
        let cells = (first as u8..end as u8).map(Cell);
        cells.filter(move |&cell| self.contains(cell))
    }

    /// How many cells it holds.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Adds a cell, or takes it out.
    pub fn set(&mut self, cell: Cell<WIDTH, HEIGHT>, present: bool) {
        self.0 = self.0 & !(1 << cell.0) | u64::from(present) << cell.0;
    }

    /// Adds a cell that is absent, or takes out one that is present.
    pub fn flip(&mut self, cell: Cell<WIDTH, HEIGHT>) {
        self.0 ^= 1 << cell.0;
    }
}

impl<const WIDTH: u8, const HEIGHT: u8> FromIterator<Cell<WIDTH, HEIGHT>> for Cells<WIDTH, HEIGHT> {
    fn from_iter<I: IntoIterator<Item = Cell<WIDTH, HEIGHT>>>(cells: I) -> Self {
        Self(cells.into_iter().fold(0, |bits, cell| bits | 1 << cell.0))
    }
}

impl<const WIDTH: u8, const HEIGHT: u8> BitAnd for Cells<WIDTH, HEIGHT> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<const WIDTH: u8, const HEIGHT: u8> BitOr for Cells<WIDTH, HEIGHT> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl<const WIDTH: u8, const HEIGHT: u8> BitXor for Cells<WIDTH, HEIGHT> {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl<const WIDTH: u8, const HEIGHT: u8> Not for Cells<WIDTH, HEIGHT> {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0 & u64::MAX >> (64 - WIDTH * HEIGHT))
    }
}

impl<const WIDTH: u8, const HEIGHT: u8> fmt::Display for Cells<WIDTH, HEIGHT> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Cell::all().try_for_each(|cell| {
            if cell.column() == 0 && cell.row() > 0 {
                f.write_char(' ')?;
            }
            f.write_char(if self.contains(cell) { 'w' } else { 'k' })
        })
    }
}

impl<const WIDTH: u8, const HEIGHT: u8> FromStr for Cells<WIDTH, HEIGHT> {
    type Err = NotCanonical;

    fn from_str(text: &str) -> Result<Self, NotCanonical> {
        let letters = text.chars().filter(|&letter| letter != ' ');
        let cells: Self = Cell::all()
            .zip(letters)
            .filter_map(|(cell, letter)| (letter == 'w').then_some(cell))
            .collect();
        (cells.to_string() == text)
            .then_some(cells)
            .ok_or(NotCanonical)
    }
}
