//! What a formula is about: the grid, a part of it, one colour of it, or a tile that repeats.

use crate::color_grid::color::{Color, ColorSet};
use crate::color_grid::rules::Rules;
use crate::color_grid::size::{Part, Size};

/// Gives cells their slots. A slot has a variable for each of the frame's colours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Frame {
    Whole,
    /// Asks less than the rules do, so it can prove that there is no grid.
    Part(Part),
    /// Leaves the other colours out, which also asks less.
    Color(Color),
    /// Asks more than the rules do, so it can find a grid. Cells a tile apart share a slot.
    Tile(Size),
}

impl Frame {
    pub(super) fn colors(self, rules: &Rules) -> ColorSet {
        match self {
            Self::Color(color) => ColorSet::only(color),
            _ => rules.colors().collect(),
        }
    }

    pub(super) fn slots(self, grid: Size) -> usize {
        match self {
            Self::Whole | Self::Color(_) => grid.area(),
            Self::Part(Part { size, .. }) | Self::Tile(size) => size.area(),
        }
    }

    /// `None` for a cell outside the part.
    pub(super) fn slot(self, grid: Size, cell: usize) -> Option<usize> {
        let (row, column) = grid.position(cell);
        match self {
            Self::Whole | Self::Color(_) => Some(cell),
            Self::Part(part) => part.place(grid, cell),
            Self::Tile(size) => Some(size.cell(row % size.rows, column % size.columns)),
        }
    }

    /// The cells among which every way for two slots to touch occurs.
    pub(super) fn touching(self, grid: Size) -> Part {
        match self {
            Self::Whole | Self::Color(_) => Part::corner(grid),
            Self::Part(part) => part,
            Self::Tile(size) => Part::corner(Size {
                rows: grid.rows.min(size.rows + 1),
                columns: grid.columns.min(size.columns + 1),
            }),
        }
    }
}
