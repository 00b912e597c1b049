//! What one module's readout can hold.

use std::ops::Range;

use super::face::Face;
use super::layout::Layout;
use super::paint::Paint;

pub(crate) struct GridFormat {
    /// The module's name, which can come before a readout.
    pub(crate) title: &'static str,
    /// A whole readout. Empty for a module that has nothing to read out.
    pub(crate) example: &'static str,
    pub(crate) layout: Layout,
    /// How many rows the defuser reads out, from the top. If there are more, these never change.
    pub(crate) rows_read: usize,
    /// The numbers that its display can show, if it has one.
    pub(crate) numbers: Option<Range<u8>>,
    /// What a press can make a cell. The first is an empty cell's paint. With just two, a press
    /// flips, and they are typed as 0 and 1.
    pub(crate) palette: &'static [Paint],
    /// The colours that a cell of the puzzle can show or flash, in the order of the canonical text.
    pub(crate) lights: &'static [Paint],
}

impl GridFormat {
    pub(crate) fn empty(&self) -> Face {
        Face::steady(self.palette[0])
    }

    pub(crate) fn read_layout(&self) -> Layout {
        Layout(&self.layout.0[..self.rows_read])
    }
}

#[cfg(feature = "ui")]
impl GridFormat {
    /// The whole grid, as far as it has been read.
    pub(crate) fn start(&self, given: &[Face]) -> Vec<Face> {
        let mut grid = given.to_vec();
        grid.resize(self.read_layout().len(), Face::UNKNOWN);
        grid.resize(self.layout.len(), self.empty());
        grid
    }

    pub(crate) fn flips(&self) -> bool {
        self.palette.len() == 2
    }

    /// Some cells as rows of letters, in which a coloured cell is a dot.
    pub(crate) fn rows_text(&self, grid: &[Face], cells: Range<usize>) -> String {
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
