//! Conway's Game of Life, with white cells alive.

use crate::grid::{Cell, Cells};

/// Life's rule for one cell.
pub fn is_white_next(is_white: bool, white_neighbours: usize) -> bool {
    white_neighbours == 3 || (is_white && white_neighbours == 2)
}

/// One step on a grid that does not wrap.
pub fn step<const WIDTH: u8, const HEIGHT: u8>(
    white: Cells<WIDTH, HEIGHT>,
) -> Cells<WIDTH, HEIGHT> {
    Cell::all()
        .filter(|&cell| is_white_next(white.contains(cell), (cell.neighbours() & white).len()))
        .collect()
}
