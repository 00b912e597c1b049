//! Reasons, found by counting alone, why rules and pins have no grid.

use super::check::{Checker, Violation};
use super::color::{Ban, Bans, Color};
use super::grid::Grid;
use super::groups::{Group, Groups};
use super::outlook::DeadEnd;
use super::rules::{Distribution, Rules};
use super::size::Size;

/// Why no grid exists, as [`refute`] finds it.
///
/// A group is given by its place in [`Groups::all`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refutation {
    /// A group's cells cannot be shared equally among the colours.
    Indivisible {
        /// The group.
        group: usize,
    },
    /// A block's quotas do not add up to its cells.
    QuotaSum {
        /// The group.
        group: usize,
        /// What the quotas add up to.
        sum: usize,
    },
    /// Groups of two sets cover the same cells, and ask for different amounts of a colour.
    SetsDisagree {
        /// The groups of the one set, and those of the other.
        groups: [Vec<usize>; 2],
        /// The colour.
        color: Color,
        /// What each side's quotas add up to.
        totals: [usize; 2],
    },
    /// A colour's bans leave room for less than a group's quota of it.
    Crowded {
        /// The group.
        group: usize,
        /// The colour.
        color: Color,
        /// No more cells than this can have the colour.
        room: usize,
    },
    /// The colours' bans leave room for too few cells to fill a rectangle that the grid contains.
    Unfillable {
        /// The rectangle.
        patch: Size,
        /// No more of its cells than this can have any colour.
        room: usize,
    },
    /// The pins break a rule.
    BrokenByPins(Violation),
    /// The pins, or quotas of zero, leave a cell or a group with no way to be filled.
    DeadEnd(DeadEnd),
}

/// Looks, by counting alone, for a reason why no grid obeys the rules and keeps the pins.
///
/// It is quick, but `None` does not mean that there is a grid. Panics if the pins were made for
/// other rules.
pub fn refute(rules: &Rules, pins: &Grid) -> Option<Refutation> {
    let checker = Checker::new(rules, pins);
    let groups = checker.groups();
    wrong_sum(rules, groups)
        .or_else(|| disagreement(rules, groups))
        .or_else(|| crowding(rules, groups))
        .or_else(|| unfillable_patch(rules))
        .or_else(|| broken_rule(&checker))
        .or_else(|| dead_end(rules, pins, &checker))
}

fn broken_rule(checker: &Checker) -> Option<Refutation> {
    let violation = *checker.violations().first()?;
    Some(Refutation::BrokenByPins(violation))
}

fn dead_end(rules: &Rules, pins: &Grid, checker: &Checker) -> Option<Refutation> {
    // This is the slowest test, and only a pin or a quota of zero can make it find anything.
    let has_zero = |group: &Group| rules.colors().any(|color| group.quota(color) == 0);
    if pins.is_blank() && !checker.groups().all().iter().any(has_zero) {
        return None;
    }
    checker.dead_end().map(Refutation::DeadEnd)
}

fn wrong_sum(rules: &Rules, groups: &Groups) -> Option<Refutation> {
    for (group, members) in groups.all().iter().enumerate() {
        let sum = rules.colors().map(|color| members.quota(color)).sum();
        if sum != members.cells().len() {
            return Some(if rules.sets()[members.set()].has_quotas() {
                Refutation::QuotaSum { group, sum }
            } else {
                Refutation::Indivisible { group }
            });
        }
    }
    None
}

fn disagreement(rules: &Rules, groups: &Groups) -> Option<Refutation> {
    // Sets of equal shares that divide always agree.
    let has_quotas = |set: usize| rules.sets()[set].has_quotas();
    for second in 0..rules.sets().len() {
        for first in (0..second).filter(|&first| has_quotas(first) || has_quotas(second)) {
            let mut is_seen = vec![false; groups.all().len()];
            for start in 0..is_seen.len() {
                if is_seen[start] || groups.all()[start].set() != first {
                    continue;
                }
                let sides = shared_region(groups, [first, second], start, &mut is_seen);
                for color in rules.colors() {
                    let quota = |&group: &usize| groups.all()[group].quota(color);
                    let totals = sides.each_ref().map(|side| side.iter().map(quota).sum());
                    if totals[0] != totals[1] {
                        return Some(Refutation::SetsDisagree {
                            groups: sides,
                            color,
                            totals,
                        });
                    }
                }
            }
        }
    }
    None
}

/// The fewest groups of each of two sets that cover the same cells, starting from one of the first.
fn shared_region(
    groups: &Groups,
    sets: [usize; 2],
    start: usize,
    is_seen: &mut [bool],
) -> [Vec<usize>; 2] {
    let mut sides = [Vec::new(), Vec::new()];
    let mut waiting = vec![(0, start)];
    is_seen[start] = true;
    while let Some((side, group)) = waiting.pop() {
        let place = sides[side].partition_point(|&other| other < group);
        sides[side].insert(place, group);
        for cell in groups.all()[group].cells() {
            let crossing = groups.in_set(sets[1 - side], cell);
            if !std::mem::replace(&mut is_seen[crossing], true) {
                waiting.push((1 - side, crossing));
            }
        }
    }
    sides
}

fn crowding(rules: &Rules, groups: &Groups) -> Option<Refutation> {
    let grid = rules.size();
    for (group, members) in groups.all().iter().enumerate() {
        let shape = match rules.sets()[members.set()] {
            Distribution::Rows => Size { rows: 1, ..grid },
            Distribution::Columns => Size { columns: 1, ..grid },
            Distribution::Blocks { size, .. } => size,
            Distribution::Rings => continue,
        };
        for color in rules.colors() {
            let room = room(rules.bans(color), shape);
            if room < members.quota(color) {
                return Some(Refutation::Crowded { group, color, room });
            }
        }
    }
    None
}

fn unfillable_patch(rules: &Rules) -> Option<Refutation> {
    let patch = Size {
        rows: rules.size().rows.min(2),
        columns: rules.size().columns.min(2),
    };
    let room = rules
        .colors()
        .map(|color| room(rules.bans(color), patch))
        .sum();
    (room < patch.area()).then_some(Refutation::Unfillable { patch, room })
}

/// An upper bound on the cells of a rectangle that one colour can have.
pub(super) fn room(bans: Bans, shape: Size) -> usize {
    let Size { rows, columns } = shape;
    let alternate_columns = rows * columns.div_ceil(2);
    let alternate_rows = rows.div_ceil(2) * columns;
    let horizontal = bans.contains(Ban::Horizontal);
    let vertical = bans.contains(Ban::Vertical);
    let corner = bans.contains(Ban::Corner);
    match (horizontal, vertical) {
        // With no shared edge, nothing can join an island either.
        (true, true) if corner || bans.contains(Ban::Island) => {
            rows.div_ceil(2) * columns.div_ceil(2)
        }
        (true, true) => shape.area().div_ceil(2),
        (true, false) => alternate_columns,
        (false, true) => alternate_rows,
        (false, false) if corner => alternate_columns.max(alternate_rows),
        (false, false) => shape.area(),
    }
}
