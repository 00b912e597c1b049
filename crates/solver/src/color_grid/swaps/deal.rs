//! The grid that a search by swaps starts from: the right counts, in random places.

use rand::seq::SliceRandom;

use crate::color_grid::color::Color;
use crate::color_grid::grid::Grid;
use crate::color_grid::groups::Groups;
use crate::color_grid::parts::Amount;
use crate::color_grid::room::room_with_gap;
use crate::color_grid::rules::Rules;
use crate::color_grid::totals::Totals;
use crate::random::Random;

/// A colour for every cell. `None` if the pins and the amounts can't make up the grid.
pub(super) fn deal(
    rules: &Rules,
    groups: &Groups,
    pins: &Grid,
    random: &mut Random,
) -> Option<Vec<Color>> {
    let pinned = pins.counts(rules);
    let counts = counts(rules, groups, pins)?;
    let mut pack = Vec::new();
    for color in rules.colors() {
        let unpinned = counts[color.index()] - pinned[color.index()];
        pack.extend(std::iter::repeat_n(color, unpinned));
    }
    pack.shuffle(random);
    let cells = pins.cells().iter();
    cells.map(|pin| pin.or_else(|| pack.pop())).collect()
}

/// Starts each colour at its least, and gives each further cell to the one most behind its share.
fn counts(rules: &Rules, groups: &Groups, pins: &Grid) -> Option<Vec<usize>> {
    let totals = Totals::new(rules, pins);
    let mut counts = Vec::from_iter(rules.colors().map(|color| totals.reachable(color).0));
    let amounts = Vec::from_iter(rules.colors().map(|color| rules.amount(color)));
    let share = |color| (weight(rules, groups, color), comfort(rules, color));
    let shares = Vec::from_iter(rules.colors().map(share));
    for _ in 0..rules.size().area().checked_sub(counts.iter().sum())? {
        let lead = |color: &Color| {
            let (count, (weight, comfort)) = (counts[color.index()], shares[color.index()]);
            (
                count >= comfort,
                ((2 * count as u64 + 1) << 24) / weight.max(1) as u64,
            )
        };
        let spare = rules.colors().filter(|color| {
            amounts[color.index()].is_none_or(|amount| counts[color.index()] < amount.most())
        });
        let next = spare.min_by_key(lead)?;
        counts[next.index()] += 1;
    }
    let keeps = |(amount, count): (&Option<Amount>, &usize)| {
        amount.is_none_or(|amount| (amount.least()..=amount.most()).contains(count))
    };
    amounts.iter().zip(&counts).all(keeps).then_some(counts)
}

/// What a colour's count should be in proportion to.
fn weight(rules: &Rules, groups: &Groups, color: Color) -> usize {
    let parts = rules.parts();
    if let Some(set) = parts.sets.iter().position(|set| !set.is_spread) {
        return groups.total_quota(set, color);
    }
    if let Some(amount) = rules.amount(color) {
        return amount.most();
    }
    // The colours with no amount share what the others leave, or else get an equal part.
    let area = rules.size().area();
    let stock = parts.amounts.values().map(|amount| amount.most()).sum();
    let sharers = parts.colors.len() - parts.amounts.len();
    (area.saturating_sub(stock) / sharers).max(area / parts.colors.len())
}

/// The count past which a colour that is kept from itself falls into a pattern.
fn comfort(rules: &Rules, color: Color) -> usize {
    let room = room_with_gap(rules.bans(color), rules.parts().gap, rules.size());
    if room == rules.size().area() {
        room
    } else {
        room * 4 / 5
    }
}
