//! The module's grid.

use crate::grid;

/// A cell of the module's 5×5 grid.
pub type Cell = grid::Cell<5>;
/// A set of the module's cells; as a grid, the white ones.
pub type Cells = grid::Cells<5>;
