//! Cases that are one change away from an impossible one, likeliest to please first.

use std::ops::Range;

use super::easing;
use super::terms::{Case, Terms};
use crate::color_grid::parts::{Distribution, SetRule};
use crate::color_grid::rules::Rules;
use crate::color_grid::size::Size;

const MOST_DROPS: usize = 12;
const MOST_SIZES: usize = 6;
/// How many rows and columns, in all, a nearby size may gain or lose.
const MOST_DISTANCE: isize = 16;

/// The cases that each lack one term of the clash, since dropping any other term would leave the
/// clash whole. If the clash has paint, only paint is given up, and failing that only pins.
pub(super) fn less_one_term(terms: &Terms, is_in_clash: &[bool]) -> Vec<Case> {
    // From the last back, so that corner bans come before the others, and sets after them.
    let in_clash = |kind: Range<usize>| -> Vec<usize> {
        kind.rev()
            .filter(|&place| is_in_clash[place])
            .take(MOST_DROPS)
            .collect()
    };
    let kinds = [terms.paint.clone(), terms.pins.clone(), 0..terms.pins.start];
    let places = kinds
        .into_iter()
        .map(in_clash)
        .find(|places| !places.is_empty());
    places
        .into_iter()
        .flatten()
        .map(|place| terms.without(place))
        .collect()
}

/// The case under each of the other rules that loses none of its kept cells.
fn keeping_cells(case: &Case, others: Vec<Rules>) -> Vec<Case> {
    let Case { rules, kept } = case;
    let adapt = |new: Rules| Case {
        kept: kept.adapted(rules, &new),
        rules: new,
    };
    let keeps_all = |new: &Case| new.kept.filled() == kept.filled();
    others.into_iter().map(adapt).filter(keeps_all).collect()
}

/// What a maker would change first: spreads in place of the sets that do not divide, and a layout's
/// amounts, corners or size.
pub(super) fn eased(case: &Case) -> Vec<Vec<Case>> {
    let mut kinds = vec![Vec::from_iter(with_spreads(&case.rules))];
    if case.rules.is_layout() {
        kinds.extend(easing::eased(&case.rules));
    }
    kinds
        .into_iter()
        .map(|kind| keeping_cells(case, kind))
        .collect()
}

/// Equal shares in place of the quotas, another size, or a colour more or fewer.
pub(super) fn reshaped(case: &Case) -> Vec<Case> {
    let rules = &case.rules;
    let mut shapes = Vec::from_iter(with_equal_shares(rules));
    // The size and the colours of a stock are for `eased` to change.
    if rules.stock().is_none() {
        shapes.extend(resized(rules));
        shapes.extend(recolored(rules));
    }
    keeping_cells(case, shapes)
}

fn with_equal_shares(rules: &Rules) -> Option<Rules> {
    rules.changed(|parts| {
        for set in &mut parts.sets {
            if let Distribution::Blocks { quotas, .. } = &mut set.distribution {
                *quotas = None;
            }
        }
    })
}

/// Rings can't be spread, so those that do not divide are left out.
fn with_spreads(rules: &Rules) -> Option<Rules> {
    let is_indivisible =
        |set: &SetRule| !set.distribution.has_quotas() && !divides(rules, set, rules.size());
    rules.changed(|parts| {
        for set in parts.sets.iter_mut().filter(|set| is_indivisible(set)) {
            set.is_spread = true;
            parts.is_even = true;
        }
        parts
            .sets
            .retain(|set| !set.is_spread || set.distribution.can_spread());
    })
}

/// Whether the set's groups would divide among the colours at this size, if they need to.
fn divides(rules: &Rules, set: &SetRule, size: Size) -> bool {
    set.is_spread || smallest_group(&set.distribution, size).is_multiple_of(rules.colors().len())
}

/// The nearest sizes that suit the sets, and that do not halve a side.
fn resized(rules: &Rules) -> Vec<Rules> {
    let Size { rows, columns } = rules.size();
    let side = |old: usize, more| old.checked_add_signed(more).filter(|new| 2 * new > old);
    let at = |more_rows, more_columns| {
        let size = Size {
            rows: side(rows, more_rows)?,
            columns: side(columns, more_columns)?,
        };
        let is_suited = rules
            .parts()
            .sets
            .iter()
            .all(|set| divides(rules, set, size));
        is_suited.then(|| rules.changed(|parts| parts.size = size))?
    };
    let mut found = Vec::new();
    for distance in 1..=MOST_DISTANCE {
        for down in (-distance..=distance).rev() {
            let right = distance - down.abs();
            found.extend(at(down, right));
            if right > 0 {
                found.extend(at(down, -right));
            }
            if found.len() >= MOST_SIZES {
                return found;
            }
        }
    }
    found
}

/// The set's other groups have multiples of this many cells.
fn smallest_group(set: &Distribution, grid: Size) -> usize {
    match set {
        Distribution::Rows => grid.columns,
        Distribution::Columns => grid.rows,
        Distribution::Blocks { size, .. } => size.area(),
        Distribution::Rings => 4 * grid.columns / grid.rows,
    }
}

/// The rules without the last colour, and with one more that has no bans.
fn recolored(rules: &Rules) -> Vec<Rules> {
    let last = rules.color_rules()[rules.colors().len() - 1];
    let fewer = rules.changed(|parts| parts.remove_color(last.letter));
    let more = rules.changed(|parts| parts.colors.push(rules.spare_color()));
    fewer.into_iter().chain(more).collect()
}
