//! The one list of the puzzles.

use crate::puzzle::kind::{Kind, Kinds};
use crate::puzzles::ants::Ants;
use crate::puzzles::crule::CRule;
use crate::puzzles::draco::Draco;
use crate::puzzles::{langtons_ant, life_cruel, life_simple, the_rule};
use crate::studio::ColorGrid;

/// Every puzzle, in the order of the home page.
pub const PUZZLES: Kinds = &[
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
#[cfg(test)]
pub(crate) fn modules() -> Vec<&'static Kind> {
    let kinds = PUZZLES.iter().copied();
    kinds.filter(|kind| kind.module.is_some()).collect()
}

pub(crate) fn with_slug(slug: &str) -> Option<&'static Kind> {
    PUZZLES.iter().copied().find(|kind| kind.slug() == slug)
}
