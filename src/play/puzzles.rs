//! The only list of the puzzles.

use super::ants::Ants;
use super::color_grid::ColorGrid;
use super::crule::CRule;
use super::draco::Draco;
use super::kind::Kind;

/// In the order of the home page.
pub(crate) const PUZZLES: &[&Kind] = &[
    Ants::KIND,
    CRule::KIND,
    Draco::KIND,
    ColorGrid::KIND,
    &super::life_simple::MODULE.kind,
    &super::life_cruel::MODULE.kind,
    &super::langtons_ant::MODULE.kind,
    &super::the_rule::MODULE.kind,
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
    PUZZLES.iter().copied().find(|kind| kind.slug == slug)
}
