//! A grid on its way to the page from a worker.

use serde::{Deserialize, Serialize};

use crate::solver::color_grid::{Grid, Rules};

/// The canonical text. Reading it back under the page's own rules shows that it fits them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GridText(String);

impl GridText {
    pub(super) fn of(grid: &Grid, rules: &Rules) -> Self {
        Self(grid.to_text(rules))
    }

    pub(super) fn read(&self, rules: &Rules) -> Option<Grid> {
        Grid::parse(rules, &self.0).ok()
    }
}
