//! The player's highlights. They are saved and undone with the work, and are no part of it.

use serde::{Deserialize, Serialize};

use super::help::Spot;
use solver::text::grid::Paint;

/// The colours, by the digits that choose them.
pub const COLORS: [Paint; 10] = [
    Paint::Grey,
    Paint::Red,
    Paint::Green,
    Paint::Blue,
    Paint::Yellow,
    Paint::Cyan,
    Paint::Magenta,
    Paint::Orange,
    Paint::Purple,
    Paint::Lime,
];

/// How much one press highlights.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Reach {
    #[default]
    Cell,
    Row,
    Column,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Highlight {
    pub(crate) spots: Vec<Spot>,
    /// A place in [`COLORS`].
    pub(crate) color: usize,
}

/// They lie on top of each other, so that taking a row away leaves a column that crossed it whole.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Highlights(Vec<Highlight>);

impl Highlights {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds a highlight in place of any on the same spots. The very same one is taken away.
    pub(crate) fn toggle(&mut self, highlight: &Highlight) {
        let was_there = self.0.contains(highlight);
        self.0.retain(|other| other.spots != highlight.spots);
        if !was_there {
            self.0.push(highlight.clone());
        }
    }

    /// The uppermost colour on a spot, with its digit.
    pub fn on(&self, spot: Spot) -> Option<(usize, Paint)> {
        let Highlight { color, .. } = self
            .0
            .iter()
            .rfind(|highlight| highlight.spots.contains(&spot))?;
        Some((*color, *COLORS.get(*color)?))
    }
}
