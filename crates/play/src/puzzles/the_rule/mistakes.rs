//! The kinds of mistake with a rule of two parents, which The cRule has too.

use crate::puzzle::training::{Drill, MistakeKind, MistakeKinds};
use solver::puzzles::crule::Rule;

pub(super) const TABLE: &MistakeKind = &MistakeKind::plain(
    "table",
    "A rule's table",
    "The table is the rule's number in binary: its digits are worth 8, 4, 2 and 1.",
);
pub(crate) const REVERSED: &MistakeKind = &MistakeKind::theory(
    "reversed",
    "A rule's bits reversed",
    "The first digit, worth 8, goes under 11. The last, worth 1, goes under 00.",
);
pub(crate) const CHILD: &MistakeKind = &MistakeKind::plain(
    "child",
    "A cell from the two above",
    "Look up the two cells that touch it from above in the rule's table.",
);
pub(crate) const SWAPPED: &MistakeKind = &MistakeKind::theory(
    "swapped",
    "Left and right swapped",
    "Read the left cell first: 10 and 01 are different entries of the table.",
);

pub(super) const KINDS: &[&MistakeKind] = &[TABLE, REVERSED, CHILD, SWAPPED];
pub(super) const DRILLS: &[Drill] = &[
    Drill::new("table", "Filling in the table", &[TABLE]),
    Drill::new("stage", "Solving the cells", &[CHILD]),
];

/// `entry` is the two parents as a number. `believed` is the player's whole rule, if that is known,
/// and `plain` is the module's own kind for a wrong entry.
pub(crate) fn in_table(
    rule: Rule,
    entry: usize,
    believed: Option<Rule>,
    plain: &'static MistakeKind,
) -> MistakeKinds {
    let reversed = Rule(rule.0.reverse_bits() >> 4);
    match believed {
        Some(believed) if believed == reversed => vec![REVERSED],
        None if reversed.gives(entry) != rule.gives(entry) => vec![plain, REVERSED],
        _ => vec![plain],
    }
}

/// The kinds of mistake that get a cell wrong under the parents of this entry, with the table at hand.
pub(crate) fn in_cell(rule: Rule, entry: usize) -> MistakeKinds {
    let has_sides = matches!(entry, 1 | 2) && rule.gives(1) != rule.gives(2);
    [CHILD]
        .into_iter()
        .chain(has_sides.then_some(SWAPPED))
        .collect()
}

/// The same where there is only the rule's number to go by.
pub(super) fn under_number(rule: Rule, entry: usize) -> MistakeKinds {
    let mut kinds = in_cell(rule, entry);
    kinds.extend((rule.gives(3 - entry) != rule.gives(entry)).then_some(REVERSED));
    kinds
}
