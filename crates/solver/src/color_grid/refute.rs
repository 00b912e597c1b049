//! Reasons, found by counting alone, why rules and pins have no grid.

use super::check::{Checker, Violation};
use super::color::Color;
use super::crowd::{self, Crowd};
use super::grid::Grid;
use super::groups::{Group, Groups};
use super::outlook::DeadEnd;
use super::parts::Distribution;
use super::room::room_with_gap;
use super::rules::{MAX_SIDE, Rules};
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
    /// A block's quotas do not add up to its cells, or a layout's amounts are too many or too few
    /// for [the whole grid](Groups::whole).
    QuotaSum {
        /// The group.
        group: usize,
        /// What the quotas add up to.
        sum: usize,
    },
    /// Groups of two sets cover the same cells, and ask for different amounts of a colour. The
    /// second side can be a layout's whole grid.
    SetsDisagree {
        /// The groups of the one set, and those of the other.
        groups: [Vec<usize>; 2],
        /// The colour.
        color: Color,
        /// What each side's quotas add up to.
        totals: [usize; 2],
    },
    /// A colour's bans leave room for less than a group's quota of it. For a layout's whole grid,
    /// [`Crowd::find`] tells more.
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
        .or_else(|| wrong_stock(rules, groups))
        .or_else(|| crowding(rules, groups))
        .or_else(|| crowded_layout(rules, groups))
        .or_else(|| unfillable_patch(rules, groups))
        .or_else(|| broken_rule(&checker))
        .or_else(|| dead_end(rules, pins, &checker))
}

fn broken_rule(checker: &Checker) -> Option<Refutation> {
    let violation = *checker.violations().first()?;
    Some(Refutation::BrokenByPins(violation))
}

fn dead_end(rules: &Rules, pins: &Grid, checker: &Checker) -> Option<Refutation> {
    // This is the slowest test, and only a pin or a quota of zero can make it find anything.
    let has_zero = |group: &Group| rules.colors().any(|color| group.limit(color) == 0);
    if pins.is_blank() && !checker.groups().all().iter().any(has_zero) {
        return None;
    }
    checker.dead_end().map(Refutation::DeadEnd)
}

/// The places of the sets that have quotas, as a spread does not.
fn quota_sets(rules: &Rules) -> impl Iterator<Item = usize> {
    (0..rules.sets().len()).filter(|&set| !rules.parts().sets[set].is_spread)
}

fn quota_groups<'a>(rules: &Rules, groups: &'a Groups) -> impl Iterator<Item = (usize, &'a Group)> {
    let places = quota_sets(rules).flat_map(|set| groups.of_set(set));
    places.map(|group| (group, &groups.all()[group]))
}

fn wrong_sum(rules: &Rules, groups: &Groups) -> Option<Refutation> {
    for (group, members) in quota_groups(rules, groups) {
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
    for second in quota_sets(rules) {
        let earlier = quota_sets(rules).filter(|&first| first < second);
        for first in earlier.filter(|&first| has_quotas(first) || has_quotas(second)) {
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

/// Amounts that do not suit the number of cells, or what the quotas of a set come to.
fn wrong_stock(rules: &Rules, groups: &Groups) -> Option<Refutation> {
    let group = groups.whole()?;
    let area = rules.size().area();
    let least = rules.committed();
    let short = rules.stock().filter(|&stock| stock < area);
    if let Some(sum) = short.or((least > area).then_some(least)) {
        return Some(Refutation::QuotaSum { group, sum });
    }
    let set = quota_sets(rules).next()?;
    let whole = &groups.all()[group];
    rules.colors().find_map(|color| {
        let total = groups.total_quota(set, color);
        let allowed = total.clamp(whole.quota(color), whole.limit(color));
        (total != allowed).then(|| Refutation::SetsDisagree {
            groups: [groups.of_set(set).collect(), vec![group]],
            color,
            totals: [total, allowed],
        })
    })
}

/// Blames the colour of a crowd that needs most, for the room that the others leave it.
fn crowded_layout(rules: &Rules, groups: &Groups) -> Option<Refutation> {
    let group = groups.whole()?;
    let crowd = Crowd::among(rules, groups)?;
    let color = crowd.largest;
    let others = crowd.colors.without(color).iter();
    let taken = others.map(|other| groups.all()[group].quota(other)).sum();
    let room = crowd.room.saturating_sub(taken);
    Some(Refutation::Crowded { group, color, room })
}

fn crowding(rules: &Rules, groups: &Groups) -> Option<Refutation> {
    let grid = rules.size();
    for (group, members) in quota_groups(rules, groups) {
        let shape = match rules.sets()[members.set()] {
            Distribution::Rows => Size { rows: 1, ..grid },
            Distribution::Columns => Size { columns: 1, ..grid },
            Distribution::Blocks { size, .. } => size,
            Distribution::Rings => continue,
        };
        for color in rules.colors() {
            let room = room_with_gap(rules.bans(color), rules.parts().gap, shape);
            if room < members.quota(color) {
                return Some(Refutation::Crowded { group, color, room });
            }
        }
    }
    None
}

/// A layout's colours can run out, so its whole grid is a patch to try as well.
fn unfillable_patch(rules: &Rules, groups: &Groups) -> Option<Refutation> {
    let grid = rules.size();
    let sides = [2, rules.parts().gap + 1, MAX_SIDE];
    let sides = &sides[..if rules.is_layout() { 3 } else { 1 }];
    sides.iter().find_map(|&side| {
        let patch = Size {
            rows: grid.rows.min(side),
            columns: grid.columns.min(side),
        };
        let room = crowd::fillable(rules, groups, patch);
        (room < patch.area()).then_some(Refutation::Unfillable { patch, room })
    })
}
