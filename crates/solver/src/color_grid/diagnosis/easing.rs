//! What a maker would change first in a layout that has no grid: the amounts, the corners or the size.

use crate::color_grid::color::{Ban, Bans, Color, ColorSet};
use crate::color_grid::crowd::Crowd;
use crate::color_grid::grid::Grid;
use crate::color_grid::parts::{Amount, RuleParts};
use crate::color_grid::refute::refute;
use crate::color_grid::rules::{MAX_SIDE, Rules};
use crate::color_grid::size::Size;

/// The shares of the most that fit to try, in percent. Counting errs high, and the most is a pattern.
const CUTS: [usize; 4] = [100, 90, 80, 60];
/// The sizes to count on, and of those that pass, the ones to search.
const MOST_COUNTED_SIZES: usize = 300;
const MOST_SIZES: usize = 6;

/// Lists of rules, of each of which the first that has a grid is worth offering.
pub(super) fn eased(rules: &Rules) -> Vec<Vec<Rules>> {
    let mut kinds = vec![other_amounts(rules), closer(rules), sizes_for_stock(rules)];
    if rules
        .stock()
        .is_some_and(|stock| stock < rules.size().area())
    {
        // The size needs nothing more to be bought or made.
        kinds.reverse();
    }
    kinds
}

/// Fewer of the most crowded colour, or else amounts that suit the cells.
fn other_amounts(rules: &Rules) -> Vec<Rules> {
    let area = rules.size().area();
    let mut candidates = Vec::new();
    if rules.committed() > area {
        candidates.push(as_limits(rules));
    } else if rules.stock().is_some_and(|stock| stock < area) {
        candidates.push(topped_up(rules, rules.parts().clone(), ColorSet::default()));
    } else if let Some((color, most, crowd)) = most_crowded(rules) {
        for percent in CUTS {
            let mut parts = rules.parts().clone();
            let cells = most * percent / 100;
            let amount = rules.amount(color).unwrap_or(Amount::UpTo(0)).with(cells);
            parts.amounts.insert(rules.letter(color), amount);
            candidates.push(topped_up(rules, parts, crowd));
        }
    }
    let valid = candidates
        .into_iter()
        .filter_map(|parts| parts.build().ok());
    valid.collect()
}

/// The colour to use less of, the most of it that could fit, and the colours that it crowds with.
fn most_crowded(rules: &Rules) -> Option<(Color, usize, ColorSet)> {
    let amount = |color| rules.amount(color).map_or(0, Amount::most);
    let Some(Crowd {
        colors,
        largest,
        room,
        ..
    }) = Crowd::find(rules)
    else {
        let color = rules.colors().max_by_key(|&color| amount(color))?;
        return Some((color, amount(color).checked_sub(1)?, ColorSet::only(color)));
    };
    let taken = colors.without(largest).iter().map(amount).sum();
    Some((largest, room.saturating_sub(taken), colors))
}

/// Raises the smallest amounts, but none of the crowd's, until they fill the grid.
fn topped_up(rules: &Rules, mut parts: RuleParts, crowd: ColorSet) -> RuleParts {
    if parts.amounts.len() < parts.colors.len() {
        return parts;
    }
    let stock = parts.amounts.values().map(|amount| amount.most()).sum();
    let is_free = |letter: char| !crowd.iter().any(|color| rules.letter(color) == letter);
    let mut free = Vec::from_iter(
        parts
            .amounts
            .iter_mut()
            .filter(|(letter, _)| is_free(**letter)),
    );
    for _ in stock..parts.size.area() {
        if let Some((_, amount)) = free.iter_mut().min_by_key(|(_, amount)| amount.most()) {
            **amount = amount.with(amount.most() + 1);
        }
    }
    parts
}

/// Every amount as the most that may be used.
fn as_limits(rules: &Rules) -> RuleParts {
    let mut parts = rules.parts().clone();
    for amount in parts.amounts.values_mut() {
        *amount = Amount::UpTo(amount.most());
    }
    parts
}

/// A narrower gap, and then touching at corners.
fn closer(rules: &Rules) -> Vec<Rules> {
    let gaps = (1..rules.parts().gap).rev();
    let narrower = gaps.filter_map(|gap| rules.changed(|parts| parts.gap = gap));
    narrower.chain(allowing_corners(rules)).collect()
}

/// The rules with nothing against touching at a corner, unless they have nothing against it already.
pub fn allowing_corners(rules: &Rules) -> Option<Rules> {
    rules.changed(|parts| {
        // The gap kept the colours from sharing an edge, too.
        let had_gap = std::mem::take(&mut parts.gap) > 0;
        for color in &mut parts.colors {
            let bans = color.bans.without(Ban::Corner);
            color.bans = if had_gap { bans.with_edges() } else { bans };
        }
        for family in &mut parts.families {
            family.bans = family.bans.without(Ban::Corner);
        }
        parts
            .families
            .retain(|family| family.bans != Bans::default());
    })
}

/// The sizes that leave the least of the stock over, and are nearest to the present shape.
fn sizes_for_stock(rules: &Rules) -> Vec<Rules> {
    let Some(stock) = rules.stock() else {
        return Vec::new();
    };
    let old = rules.size();
    let mut sizes = Vec::new();
    for rows in 1..=MAX_SIDE {
        let widths = 1..=MAX_SIDE.min(stock / rows);
        sizes.extend(widths.map(|columns| Size { rows, columns }));
    }
    let skew = |size: &Size| (size.rows * old.columns).abs_diff(size.columns * old.rows);
    // Amounts that are limits are no wish for a larger grid.
    let wanted = old.area().max(rules.committed()).min(stock);
    sizes.retain(|size| *size != old && size.area() <= wanted && 2 * skew(size) <= old.area());
    sizes.sort_by_key(|size| 4 * (wanted - size.area()) + skew(size));
    let resized = |size: Size| {
        let mut parts = if size.area() == stock {
            rules.parts().clone()
        } else {
            as_limits(rules)
        };
        parts.size = size;
        parts
            .build()
            .ok()
            .filter(|rules| refute(rules, &Grid::empty(rules)).is_none())
    };
    let counted = sizes.into_iter().take(MOST_COUNTED_SIZES);
    counted.filter_map(resized).take(MOST_SIZES).collect()
}
