//! What one module's readout can hold.

use std::ops::Range;

use super::face::Face;
use super::layout::Layout;
use super::paint::Paint;
use crate::Descriptor;

/// The shape and the colours of a grid, from which its readout is read and written.
pub struct GridFormat {
    /// The module, whose name can come before a readout.
    pub(crate) descriptor: &'static Descriptor,
    /// The widths of the rows.
    pub layout: Layout,
    /// How many rows the defuser reads out, from the top. If there are more, these never change.
    pub rows_read: usize,
    /// The numbers that its display can show, if it has one.
    pub numbers: Option<Range<u8>>,
    /// What a press can make a cell. The first is an empty cell's paint. With just two, a press
    /// flips, and they are typed as 0 and 1.
    pub palette: &'static [Paint],
    /// The colours that a cell of the puzzle can show or flash, in the order of the canonical text.
    pub lights: &'static [Paint],
}

impl GridFormat {
    /// What a cell shows before it is painted.
    pub fn empty(&self) -> Face {
        Face::steady(self.palette[0])
    }

    /// The rows that the defuser reads out.
    pub fn read_layout(&self) -> Layout {
        Layout(&self.layout.0[..self.rows_read])
    }
}

impl GridFormat {
    /// The whole grid, as far as it has been read.
    pub fn start(&self, given: &[Face]) -> Vec<Face> {
        let mut grid = given.to_vec();
        grid.resize(self.read_layout().area(), Face::UNKNOWN);
        grid.resize(self.layout.area(), self.empty());
        grid
    }

    /// Whether a press flips a cell between two paints.
    pub fn flips(&self) -> bool {
        self.palette.len() == 2
    }

    /// Some cells as rows of letters, in which a coloured cell is a dot.
    pub fn rows_text(&self, grid: &[Face], cells: Range<usize>) -> String {
        let letter = |&cell: &usize| match grid[cell] {
            face if !self.flips() => face.0.letter(),
            face if face.is_shade() => face.0.letter().to_ascii_lowercase(),
            _ => '.',
        };
        let cells: Vec<_> = cells.collect();
        let rows = self.layout.by_rows(&cells);
        let rows: Vec<String> = rows.map(|row| row.iter().map(letter).collect()).collect();
        rows.join(" ")
    }
}
