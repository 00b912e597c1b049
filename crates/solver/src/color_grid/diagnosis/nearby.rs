//! Cases that are one change away from an impossible one, likeliest to please first.

use std::ops::Range;

use super::terms::{Case, Terms};
use crate::color_grid::rules::{Distribution, Rules};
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

/// The cases with equal shares in place of the quotas, at another size, or with a colour more or
/// fewer. None of them loses a kept cell.
pub(super) fn reshaped(case: &Case) -> Vec<Case> {
    let Case { rules, kept } = case;
    let mut candidates = Vec::from_iter(with_equal_shares(rules));
    candidates.extend(resized(rules));
    candidates.extend(recolored(rules));
    let adapt = |new: Rules| Case {
        kept: kept.adapted(rules, &new),
        rules: new,
    };
    let keeps_all = |new: &Case| new.kept.filled() == kept.filled();
    candidates
        .into_iter()
        .map(adapt)
        .filter(keeps_all)
        .collect()
}

fn with_equal_shares(rules: &Rules) -> Option<Rules> {
    let mut sets = rules.sets().to_vec();
    for set in &mut sets {
        if let Distribution::Blocks { quotas, .. } = set {
            *quotas = None;
        }
    }
    let equal = Rules::new(rules.size(), rules.color_rules().to_vec(), sets).ok();
    equal.filter(|equal| equal != rules)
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
            .sets()
            .iter()
            .all(|set| smallest_group(set, size).is_multiple_of(rules.colors().len()));
        if !is_suited {
            return None;
        }
        Rules::new(size, rules.color_rules().to_vec(), rules.sets().to_vec()).ok()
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
    let mut fewer = rules.color_rules().to_vec();
    let mut more = fewer.clone();
    fewer.pop();
    more.push(rules.spare_color());
    let with = |colors| Rules::new(rules.size(), colors, rules.sets().to_vec()).ok();
    [fewer, more].into_iter().filter_map(with).collect()
}
