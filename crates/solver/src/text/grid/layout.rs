//! The shape of a grid, and the names of its cells.

use std::ops::Range;

use crate::grid::column_letter;
use crate::text::prose::join;

/// The widths of its rows, which are centred.
#[derive(Clone, Copy, Debug)]
pub struct Layout(pub &'static [usize]);

impl Layout {
    /// How many cells there are.
    pub fn area(self) -> usize {
        self.0.iter().sum()
    }

    /// The width of the longest row.
    pub fn width(self) -> usize {
        self.0.iter().copied().max().unwrap_or(0)
    }

    /// How many rows there are.
    pub fn height(self) -> usize {
        self.0.len()
    }

    /// Whether all rows are as wide, and so there are columns to give letters to.
    pub fn is_rectangle(self) -> bool {
        self.area() == self.width() * self.height()
    }

    /// The cells of a row.
    pub fn row(self, row: usize) -> Range<usize> {
        let start = self.0[..row].iter().sum();
        start..start + self.0[row]
    }

    /// The cells of each row, from the top.
    pub fn rows(self) -> impl Iterator<Item = Range<usize>> {
        (0..self.height()).map(move |row| self.row(row))
    }

    /// A cell's row, and its place in that row, both from 0.
    pub fn place(self, cell: usize) -> (usize, usize) {
        let row = self.rows().take_while(|row| row.end <= cell).count();
        (row, cell - self.row(row).start)
    }

    /// "B3", or "row 3 at 2".
    pub fn name(self, cell: usize) -> String {
        self.in_row(&[cell])
    }

    /// Some cells of one row: "B3 E3", or "row 3 at 2, 5".
    pub fn in_row(self, cells: &[usize]) -> String {
        let row = self.place(cells[0]).0 + 1;
        let places = cells.iter().map(|&cell| self.place(cell).1);
        if self.is_rectangle() {
            join(
                places.map(|along| format!("{}{row}", column_letter(along as i8))),
                " ",
            )
        } else {
            format!("row {row} at {}", join(places.map(|along| along + 1), ", "))
        }
    }
}

impl Layout {
    /// Where a cell is drawn, in hundredths of a cell.
    pub fn centre(self, cell: usize) -> (i32, i32) {
        let (row, along) = self.place(cell);
        let indent = 50 * (self.width() - self.0[row]);
        ((indent + 100 * along) as i32, 100 * row as i32)
    }

    /// Cells in reading order, split by their rows.
    pub fn by_rows(self, cells: &[usize]) -> impl Iterator<Item = &[usize]> {
        cells.chunk_by(move |&a, &b| self.place(a).0 == self.place(b).0)
    }
}
