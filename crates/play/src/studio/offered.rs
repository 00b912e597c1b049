//! The rules that a generated puzzle can be asked for, and those of each day of the week.

use solver::color_grid::Rules;
use solver::color_grid::puzzle::PUZZLE_RULES;

/// The options of the Grid setting.
pub(super) const NAMES: [&str; 6] = [
    "6×6, no edges",
    "8×8, no corners",
    "8×8, mixed bans",
    "8×12, no edges",
    "6×9, no edges",
    "8×8, no edges",
];

pub(super) const RULES: [&str; NAMES.len()] = [
    PUZZLE_RULES[0],
    PUZZLE_RULES[1],
    PUZZLE_RULES[2],
    PUZZLE_RULES[3],
    "6x9 R:hv Y:hv B:hv rows columns blocks=3x3",
    "8x8 R:hv Y:hv B:hv P:hv rows columns blocks=2x4",
];

/// The Grid and the Level of the daily puzzles, from a gentle Monday to a hard Sunday.
pub(super) const WEEK: &[&[usize]] = &[
    &[0, 0],
    &[4, 0],
    &[5, 0],
    &[1, 1],
    &[2, 1],
    &[5, 2],
    &[3, 2],
];

/// The place of some rules among those on offer.
pub(super) fn place(rules: &Rules) -> Option<usize> {
    let is_same = |text: &&str| text.parse::<Rules>().is_ok_and(|offered| offered == *rules);
    RULES.iter().position(is_same)
}
