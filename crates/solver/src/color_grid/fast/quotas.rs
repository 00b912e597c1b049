//! The price that the groups put on each colour, laid out so that a strip reads it as one vector.

use wide::i16x8;

use super::layout::{LANES, Layout};
use super::tuning::{self, MAX_FELT_EXCESS, WEIGHT_IN_SWEEPS};
use crate::color_grid::color::{Color, MAX_CLASSIC_COLORS};
use crate::color_grid::groups::Groups;

/// The lanes of one pattern that belong to a group.
#[derive(Clone, Copy, Debug)]
struct Span {
    /// The group's drift in those lanes, and 0 in the others.
    drift: i16x8,
    pattern: usize,
}

#[derive(Clone, Debug)]
struct Tally {
    /// The count less the quota, for each colour.
    excess: [i16; MAX_CLASSIC_COLORS],
    spans: Vec<Span>,
}

/// A pattern is the groups, in one set, of the eight cells of a strip. Many strips have the same
/// pattern, so prices are kept for each pattern and a group's price is repeated in its spans.
#[derive(Clone, Debug)]
pub(super) struct Quotas {
    colors: usize,
    tallies: Vec<Tally>,
    /// A colour's price in a pattern: the weighted excess, plus a fading memory of past excess.
    prices: Vec<i16x8>,
    /// What the excess adds to each of those prices in a sweep.
    drifts: Vec<i16x8>,
    /// The sum of every excess and every shortfall.
    imbalance: i32,
}

impl Quotas {
    /// Counts the starting colours. Prices appear as [`Quotas::patterns`] is asked for them.
    pub(super) fn new(groups: &Groups, colors: usize, start: &[Color]) -> Self {
        let mut imbalance = 0;
        let mut tallies = Vec::with_capacity(groups.all().len());
        for group in groups.all() {
            let mut excess = std::array::from_fn(|color| -(group.quota(Color(color as u8)) as i32));
            for cell in group.cells() {
                excess[start[cell].index()] += 1;
            }
            imbalance += excess.iter().map(|excess| excess.abs()).sum::<i32>();
            tallies.push(Tally {
                excess: excess.map(|excess: i32| excess as i16),
                // Small blocks make tens of thousands of groups with one span each.
                spans: Vec::with_capacity(1),
            });
        }
        Self {
            colors,
            tallies,
            prices: Vec::new(),
            drifts: Vec::new(),
            imbalance,
        }
    }

    /// Each strip's pattern in one set.
    pub(super) fn patterns(&mut self, layout: Layout, groups: &Groups, set: usize) -> Vec<u16> {
        let first = self.prices.len() / self.colors;
        let mut known: Vec<[usize; LANES]> = Vec::new();
        let mut patterns = Vec::new();
        for cells in layout.strip_cells() {
            let cell = |lane: usize| (cells.start + lane).min(cells.end - 1);
            let members = std::array::from_fn(|lane| groups.in_set(set, cell(lane)));
            let mut candidates = self.tallies[members[0]]
                .spans
                .iter()
                .map(|span| span.pattern);
            let pattern = candidates.find(|pattern| known[pattern - first] == members);
            patterns.push(pattern.unwrap_or_else(|| {
                known.push(members);
                self.add_pattern(groups, members)
            }) as u16);
        }
        patterns
    }

    fn add_pattern(&mut self, groups: &Groups, members: [usize; LANES]) -> usize {
        let pattern = self.prices.len() / self.colors;
        let drift = members.map(|group| tuning::drift(groups.all()[group].cells().len()));
        for (lane, &group) in members.iter().enumerate() {
            let spans = &mut self.tallies[group].spans;
            if spans.last().is_none_or(|span| span.pattern != pattern) {
                spans.push(Span {
                    drift: i16x8::ZERO,
                    pattern,
                });
            }
            let last = spans.len() - 1;
            spans[last].drift.as_array_mut()[lane] = drift[lane];
        }
        for color in 0..self.colors {
            let felt = members.map(|group| feel(self.tallies[group].excess[color]));
            let drift = i16x8::new(felt) * i16x8::new(drift);
            self.drifts.push(drift);
            self.prices.push(drift * i16x8::splat(WEIGHT_IN_SWEEPS));
        }
        pattern
    }

    pub(super) fn prices(&self) -> &[i16x8] {
        &self.prices
    }

    /// The cells over quota. Each leaves another colour short, and so is in the imbalance twice.
    pub(super) fn violations(&self) -> usize {
        (self.imbalance as usize).div_ceil(2)
    }

    /// Moves one of a group's cells from one colour to another.
    pub(super) fn recolor(&mut self, group: usize, from: usize, to: usize) {
        let Tally { excess, spans } = &mut self.tallies[group];
        let (left, joined) = (excess[from], excess[to]);
        excess[from] = left - 1;
        excess[to] = joined + 1;
        self.imbalance += 2 * (i32::from(left <= 0) - i32::from(joined < 0));
        let falls = feel(left) != feel(left - 1);
        let rises = feel(joined) != feel(joined + 1);
        let prices = &mut self.prices[..];
        let drifts = &mut self.drifts[..prices.len()];
        for &Span { drift, pattern } in &*spans {
            let (from, to) = (pattern * self.colors + from, pattern * self.colors + to);
            let weight = drift * i16x8::splat(WEIGHT_IN_SWEEPS);
            if falls {
                drifts[from] -= drift;
                prices[from] = prices[from].saturating_sub(weight);
            }
            if rises {
                drifts[to] += drift;
                prices[to] = prices[to].saturating_add(weight);
            }
        }
    }

    /// Raises the price of each colour where it is in excess, and lowers it where it is short.
    pub(super) fn drift<const COLORS: usize>(&mut self) {
        let prices = self.prices.as_chunks_mut::<COLORS>().0;
        let drifts = self.drifts.as_chunks::<COLORS>().0;
        for (prices, drifts) in prices.iter_mut().zip(drifts) {
            for color in 0..COLORS {
                prices[color] = prices[color].saturating_add(drifts[color]);
            }
        }
    }

    /// Forgets a share, in 32,768ths, of all that has drifted.
    pub(super) fn fade(&mut self, share: i16x8) {
        for (price, &drift) in self.prices.iter_mut().zip(&self.drifts) {
            let drifted = price.saturating_sub(drift * i16x8::splat(WEIGHT_IN_SWEEPS));
            *price -= drifted.mul_scale_round(share);
        }
    }
}

/// The part of an excess that affects the price.
fn feel(excess: i16) -> i16 {
    excess.clamp(-MAX_FELT_EXCESS, MAX_FELT_EXCESS)
}
