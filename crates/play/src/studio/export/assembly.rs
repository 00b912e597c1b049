//! The grid a row at a time, as it is sewn, hooked or laid.

use super::key::KeyEntry;
use crate::studio::scene::Scene;
use solver::color_grid::Color;

/// Cells of one colour, side by side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    pub color: Option<Color>,
    pub length: usize,
    /// Where it starts, counted from 1.
    pub column: usize,
}

impl Run {
    pub fn entry(self, key: &[KeyEntry]) -> Option<&KeyEntry> {
        Some(&key[self.color?.index()])
    }

    pub fn name(self, key: &[KeyEntry]) -> &str {
        self.entry(key).map_or("Empty", |entry| &entry.swatch.name)
    }

    /// What follows the name, as in " ×3".
    pub fn times(self) -> Option<String> {
        (self.length > 1).then(|| format!("\u{a0}×{}", self.length))
    }
}

/// Each row's runs, from the left.
pub fn assembly(scene: &Scene) -> Vec<Vec<Run>> {
    scene.rows().map(runs).collect()
}

fn runs(cells: &[Option<Color>]) -> Vec<Run> {
    let mut next = 1;
    let run = |alike: &[Option<Color>]| {
        let column = next;
        next += alike.len();
        Run {
            color: alike[0],
            length: alike.len(),
            column,
        }
    };
    cells.chunk_by(PartialEq::eq).map(run).collect()
}
