//! A grid's counts, and how far they are from the quotas, the spreads and the even shares.
//!
//! The distance counts pairs of cells that share a group and a colour. For a given total, counts
//! that differ by at most one have the fewest such pairs, and that number is taken off.

use crate::color_grid::color::{Color, ColorSet, MAX_COLORS};
use crate::color_grid::groups::Groups;
use crate::color_grid::rules::Rules;

#[derive(Clone, Debug)]
pub(super) struct Tally {
    pub(super) groups: Groups,
    /// For each set, its number of groups if it is a spread.
    spreads: Vec<Option<i32>>,
    /// Each group's counts, less its quotas unless it is of a spread.
    counts: Vec<[i32; MAX_COLORS]>,
    totals: [i32; MAX_COLORS],
    colors: ColorSet,
    even: ColorSet,
    /// The cells that have any of the even colours.
    even_total: i32,
}

impl Tally {
    /// The tally of an empty grid, and its distance.
    pub(super) fn new(rules: &Rules, groups: Groups) -> (Self, i32) {
        let sets = rules.parts().sets.iter().enumerate();
        let spreads: Vec<_> = sets
            .map(|(place, set)| set.is_spread.then(|| groups.of_set(place).len() as i32))
            .collect();
        let mut counts = vec![[0; MAX_COLORS]; groups.all().len()];
        let mut distance = 0;
        for (group, counts) in groups.all().iter().zip(&mut counts) {
            if spreads.get(group.set()) != Some(&None) {
                continue;
            }
            let mut uncovered = group.cells().len() as i32;
            for color in rules.colors() {
                let quota = group.quota(color) as i32;
                counts[color.index()] = -quota;
                distance += quota * (quota + 1) / 2;
                uncovered -= quota;
            }
            // The pairs alone would let a group with cells to spare pass.
            distance += uncovered.max(0);
        }
        let tally = Self {
            groups,
            spreads,
            counts,
            totals: [0; MAX_COLORS],
            colors: rules.colors().collect(),
            even: rules.even_colors(),
            even_total: 0,
        };
        (tally, distance)
    }

    pub(super) fn total(&self, color: Color) -> usize {
        self.totals[color.index()] as usize
    }

    /// Counts a cell's colour in (1) or out (-1) of its groups, and gives the change in distance.
    #[inline]
    pub(super) fn count(&mut self, cell: usize, color: Color, sign: i32) -> i32 {
        let mut change = 0;
        for group in self.groups.of(cell).take(self.spreads.len()) {
            change += sign * step(&mut self.counts[group][color.index()], sign);
        }
        change
    }

    /// The same for the colour's total, which a swap leaves as it is.
    pub(super) fn count_total(&mut self, color: Color, sign: i32) -> i32 {
        let others = step(&mut self.totals[color.index()], sign);
        let spreads = self.spreads.iter().flatten();
        let mut pairs = -spreads.map(|groups| others / groups).sum::<i32>();
        if self.even.contains(color) {
            pairs += others - step(&mut self.even_total, sign) / self.even.len() as i32;
        }
        sign * pairs
    }

    /// What swapping two cells' colours would add to the distance.
    #[inline]
    pub(super) fn swap_cost(&self, cells: [usize; 2], [one, other]: [Color; 2]) -> i32 {
        let (one, other) = (one.index(), other.index());
        let mut change = 0;
        for (here, there) in self.groups.of(cells[0]).zip(self.groups.of(cells[1])) {
            if here != there {
                let (here, there) = (&self.counts[here], &self.counts[there]);
                change += here[other] - here[one] + there[one] - there[other] + 2;
            }
        }
        change
    }

    /// The colours that each group has too much of: over its quota, or two more than another group.
    pub(super) fn surpluses(&self) -> Vec<ColorSet> {
        let mut surpluses = vec![ColorSet::default(); self.counts.len()];
        for set in 0..self.spreads.len() {
            let groups = self.groups.of_set(set);
            for color in self.colors.iter() {
                let count = |group: usize| self.counts[group][color.index()];
                let most = match self.spreads[set] {
                    Some(_) => groups.clone().map(count).min().unwrap_or(0) + 1,
                    None => 0,
                };
                for group in groups.clone() {
                    surpluses[group].set(color, count(group) > most);
                }
            }
        }
        surpluses
    }
}

/// Adds or takes one, and gives the count without it: the pairs that the one is in.
fn step(count: &mut i32, sign: i32) -> i32 {
    let before = *count;
    *count += sign;
    before.min(*count)
}
