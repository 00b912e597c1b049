//! What [`solve`](super::solve()) comes to, and by which method.

use serde::{Deserialize, Serialize};

use crate::color_grid::color::Color;
use crate::color_grid::grid::Grid;
use crate::color_grid::refute::Refutation;
use crate::color_grid::size::Part;

/// Where a step of a [`Solver`](super::Solver) stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    /// The budget ran out, which proves nothing.
    Undecided,
    /// There is a grid.
    Found {
        /// A grid that obeys the rules and keeps the pins. [`Grid::tile`] tells whether it repeats.
        grid: Grid,
        /// What found it.
        method: Method,
    },
    /// There is no grid.
    Impossible(Proof),
}

/// How it is known that there is no grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// Counting rules a grid out, as in [`refute`](crate::color_grid::refute()).
    Counting(Refutation),
    /// There is no way to fill even this part of the grid.
    Part(Part),
    /// There is no way to place even this colour alone.
    Color(Color),
    /// A complete search of the whole grid found none.
    Search,
}

/// One of the ways in which a [`Solver`](super::Solver) looks for a grid or a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    /// The fast search with the seed given, or for a layout the search by swaps.
    Fast,
    /// The fast search again and again, with other seeds.
    Restarts,
    /// SAT on strips, corners, inner rings and the patches around pins, each alone.
    Parts,
    /// SAT on the tightest colour alone, and then the fast search on the rest.
    ColorFirst,
    /// SAT on the whole grid.
    Sat,
    /// The complete search.
    Backtracking,
    /// SAT on a tile that repeats, as the last resort.
    Tiles,
}
