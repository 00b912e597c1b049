//! Cases that are one change away from an impossible one, likeliest to please first.

use super::terms::{Case, Terms};
use crate::solver::color_grid::{Distribution, Grid, Rules, Size};

const MOST_CANDIDATES: usize = 8;
/// How many rows and columns, in all, a nearby size may gain or lose.
const MOST_DISTANCE: isize = 16;

/// Without one term of the clash: no other single term can help. Where the clash has paint, only
/// paint is given up, and likewise pins.
pub(super) fn less_one_term(terms: &Terms, is_in_clash: &[bool]) -> Vec<Case> {
    let [sets, bans, pins, paint] = terms
        .kinds
        .clone()
        .map(|kind| kind.filter(|&place| is_in_clash[place]).collect::<Vec<_>>());
    let mut kinds = [paint, pins, [bans, sets].concat()].into_iter();
    let places = kinds.find(|places| !places.is_empty()).unwrap_or_default();
    places
        .iter()
        .take(MOST_CANDIDATES)
        .map(|&place| terms.without(place))
        .collect()
}

/// With equal shares in place of the quotas, or at another size.
pub(super) fn reshaped(case: &Case) -> Vec<Case> {
    let mut cases = Vec::from_iter(with_equal_shares(case));
    for distance in 1..=MOST_DISTANCE {
        for down in (-distance..=distance).rev() {
            let right = distance - down.abs();
            cases.extend(resized(case, down, right));
            if right > 0 {
                cases.extend(resized(case, down, -right));
            }
            if cases.len() >= MOST_CANDIDATES {
                return cases;
            }
        }
    }
    cases
}

fn with_equal_shares(Case { rules, kept }: &Case) -> Option<Case> {
    let mut sets = rules.sets().to_vec();
    for set in &mut sets {
        if let Distribution::Blocks { quotas, .. } = set {
            *quotas = None;
        }
    }
    let equal = Rules::new(rules.size(), rules.color_rules().to_vec(), sets).ok()?;
    (equal != *rules).then(|| Case {
        rules: equal,
        kept: kept.clone(),
    })
}

/// `None` if the size halves a side, does not suit the sets, or cuts off a kept cell.
fn resized(Case { rules, kept }: &Case, more_rows: isize, more_columns: isize) -> Option<Case> {
    let side = |old: usize, more| old.checked_add_signed(more).filter(|new| 2 * new > old);
    let size = Size {
        rows: side(rules.size().rows, more_rows)?,
        columns: side(rules.size().columns, more_columns)?,
    };
    let divides = |set: &Distribution| {
        let cells = match set {
            Distribution::Rows => size.columns,
            Distribution::Columns => size.rows,
            Distribution::Blocks { size, .. } => size.area(),
            Distribution::Rings => 4 * size.columns / size.rows,
        };
        cells.is_multiple_of(rules.colors().len())
    };
    if !rules.sets().iter().all(divides) {
        return None;
    }
    let resized = Rules::new(size, rules.color_rules().to_vec(), rules.sets().to_vec()).ok()?;
    let adapted = kept.adapted(rules, &resized);
    let count = |grid: &Grid| grid.cells().iter().flatten().count();
    (count(&adapted) == count(kept)).then_some(Case {
        rules: resized,
        kept: adapted,
    })
}
