//! The size of a grid, the numbering of its cells, and rectangles within it.

use std::fmt;

/// The extent of a grid or a block. Cells are numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub columns: usize,
}

impl Size {
    /// The number of cells.
    pub fn area(self) -> usize {
        self.rows * self.columns
    }

    /// The number of the cell at a row and column, both from 0.
    pub fn cell(self, row: usize, column: usize) -> usize {
        row * self.columns + column
    }

    /// A cell's row and column, both from 0. It panics if there are no columns.
    pub fn position(self, cell: usize) -> (usize, usize) {
        (cell / self.columns, cell % self.columns)
    }

    /// The cell so many rows down and columns right, unless that is off the grid.
    pub(super) fn step(self, cell: usize, (down, right): (isize, isize)) -> Option<usize> {
        let (row, column) = self.position(cell);
        let row = row.wrapping_add_signed(down);
        let column = column.wrapping_add_signed(right);
        (row < self.rows && column < self.columns).then(|| self.cell(row, column))
    }

    /// The two cells that share an edge with both of two diagonal neighbours.
    pub(super) fn between(self, cell: usize, diagonal: usize) -> [usize; 2] {
        let (row, column) = self.position(cell);
        let (far_row, far_column) = self.position(diagonal);
        [self.cell(row, far_column), self.cell(far_row, column)]
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

/// A rectangle of a grid's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// The first row, from 0.
    pub top: usize,
    /// The first column, from 0.
    pub left: usize,
    /// The height and the width.
    pub size: Size,
}

impl Part {
    /// The rectangle of this size at the top left.
    pub(super) fn corner(size: Size) -> Self {
        Self {
            top: 0,
            left: 0,
            size,
        }
    }

    /// A cell's place in the part, in reading order. `None` if it is outside.
    pub(super) fn place(self, grid: Size, cell: usize) -> Option<usize> {
        let (row, column) = grid.position(cell);
        let (row, column) = (row.checked_sub(self.top)?, column.checked_sub(self.left)?);
        (row < self.size.rows && column < self.size.columns).then(|| self.size.cell(row, column))
    }

    pub(super) fn cells(self, grid: Size) -> impl Iterator<Item = usize> {
        (0..self.size.area()).map(move |place| {
            let (row, column) = self.size.position(place);
            grid.cell(self.top + row, self.left + column)
        })
    }
}
