//! A folder for each module, and the only list of the puzzles.

pub(crate) mod ants;
pub(crate) mod crule;
pub mod draco;
mod elementary;
pub(crate) mod langtons_ant;
pub(crate) mod life_cruel;
pub(crate) mod life_simple;
mod life_words;
pub(crate) mod the_rule;

use crate::puzzle::kind::Kind;
use crate::studio::ColorGrid;
use ants::Ants;
use crule::CRule;
use draco::Draco;

/// Every puzzle, in the order of the home page.
pub const PUZZLES: &[&Kind] = &[
    Ants::KIND,
    CRule::KIND,
    Draco::KIND,
    ColorGrid::KIND,
    &life_simple::MODULE.kind,
    &life_cruel::MODULE.kind,
    &langtons_ant::MODULE.kind,
    &the_rule::MODULE.kind,
];

/// The puzzles that are modules of a bomb.
pub(crate) fn modules() -> Vec<&'static Kind> {
    PUZZLES
        .iter()
        .copied()
        .filter(|kind| kind.is_on_bomb)
        .collect()
}

pub(crate) fn with_slug(slug: &str) -> Option<&'static Kind> {
    PUZZLES.iter().copied().find(|kind| kind.slug() == slug)
}
