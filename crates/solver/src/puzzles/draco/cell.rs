//! The module's grid.

use crate::grid;

/// A cell of the module's 8×8 grid.
pub type Cell = grid::Cell<8>;
/// A set of the module's cells; as a grid, the white ones.
pub type Cells = grid::Cells<8>;
