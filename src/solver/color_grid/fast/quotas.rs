//! The price that the groups put on each colour, laid out so that a strip reads it as one vector.

use wide::i16x8;

use super::layout::{LANES, Layout};
use super::tuning::{self, p};
use crate::solver::color_grid::{Color, Groups, MAX_COLORS};

/// The lanes of one pattern that belong to a group.
#[derive(Clone, Copy, Debug)]
struct Span {
    /// Minus one in those lanes.
    lanes: i16x8,
    /// The group's weight in those lanes.
    weight: i16x8,
    pattern: usize,
}

#[derive(Clone, Debug)]
struct Tally {
    /// The count less the quota, for each colour.
    excess: [i16; MAX_COLORS],
    spans: Vec<Span>,
}

/// What one cell too many costs in each lane of a pattern, at once and for each sweep it lasts.
#[derive(Clone, Copy, Debug)]
struct Rates {
    weight: i16x8,
    drift: i16x8,
}

/// A pattern is the groups, in one set, of the eight cells of a strip. Many strips have the same
/// pattern, so prices are kept for each pattern and a group's price is repeated in its spans.
#[derive(Clone, Debug)]
pub(super) struct Quotas {
    colors: usize,
    tallies: Vec<Tally>,
    rates: Vec<Rates>,
    /// For each pattern and colour: the weighted excess, plus a fading memory of past excess.
    prices: Vec<i16x8>,
    /// For each pattern and colour: the excess, up to [`MAX_FELT_EXCESS`] either way.
    felt: Vec<i16x8>,
    /// The sum of every excess and every shortfall.
    imbalance: i32,
}

impl Quotas {
    /// Counts the starting colours. Prices appear as [`Quotas::pattern`] is asked for them.
    pub(super) fn new(groups: &Groups, colors: usize, start: &[Color]) -> Self {
        let mut imbalance = 0;
        let mut tallies = Vec::with_capacity(groups.all().len());
        for group in groups.all() {
            let mut excess = std::array::from_fn(|color| -(group.quota(Color(color as u8)) as i32));
            group.cells().for_each(|cell| excess[start[cell].index()] += 1);
            imbalance += excess.iter().map(|excess| excess.abs()).sum::<i32>();
            tallies
                .push(Tally { excess: excess.map(|excess: i32| excess as i16), spans: Vec::new() });
        }
        Self { colors, tallies, rates: Vec::new(), prices: Vec::new(), felt: Vec::new(), imbalance }
    }

    /// Each strip's pattern in one set.
    pub(super) fn patterns(&mut self, layout: Layout, groups: &Groups, set: usize) -> Vec<u16> {
        let first = self.rates.len();
        let mut known: Vec<[usize; LANES]> = Vec::new();
        let mut patterns = Vec::new();
        for cells in layout.strip_cells() {
            let cell = |lane: usize| (cells.start + lane).min(cells.end - 1);
            let members = std::array::from_fn(|lane| groups.in_set(set, cell(lane)));
            let mut candidates = self.tallies[members[0]].spans.iter().map(|span| span.pattern);
            let pattern = candidates.find(|pattern| known[pattern - first] == members);
            patterns.push(pattern.unwrap_or_else(|| {
                known.push(members);
                self.add_pattern(groups, set, members)
            }) as u16);
        }
        patterns
    }

    fn add_pattern(&mut self, groups: &Groups, set: usize, members: [usize; LANES]) -> usize {
        let pattern = self.rates.len();
        let sizes = members.map(|group| groups.all()[group].cells().len());
        let weight = i16x8::new(sizes.map(|size| tuning::weight(set, size)));
        let drift = i16x8::new(sizes.map(|size| tuning::drift(set, size)));
        for (lane, &group) in members.iter().enumerate() {
            let spans = &mut self.tallies[group].spans;
            if spans.last().is_none_or(|span| span.pattern != pattern) {
                spans.push(Span { lanes: i16x8::ZERO, weight: i16x8::ZERO, pattern });
            }
            let last = spans.len() - 1;
            spans[last].lanes.as_array_mut()[lane] = -1;
            spans[last].weight = weight & spans[last].lanes;
        }
        self.rates.push(Rates { weight, drift });
        for color in 0..self.colors {
            let felt = i16x8::new(members.map(|group| feel(self.tallies[group].excess[color])));
            self.felt.push(felt);
            self.prices.push(felt * weight);
        }
        pattern
    }

    pub(super) fn prices(&self) -> &[i16x8] {
        &self.prices
    }

    pub(super) fn weight(&self, pattern: usize) -> i16x8 {
        self.rates[pattern].weight
    }

    /// The cells by which the groups are off, each counted once for its excess and its shortfall.
    pub(super) fn violations(&self) -> usize {
        (self.imbalance as usize).div_ceil(2)
    }

    /// Moves one of a group's cells from one colour to another.
    #[inline(always)]
    pub(super) fn recolor(&mut self, group: usize, from: usize, to: usize) {
        let Tally { excess, spans } = &mut self.tallies[group];
        let (left, joined) = (excess[from], excess[to]);
        (excess[from], excess[to]) = (left - 1, joined + 1);
        self.imbalance += 2 * (i32::from(left <= 0) - i32::from(joined < 0));
        let falls = feel(left) != feel(left - 1);
        let rises = feel(joined) != feel(joined + 1);
        let felt = &mut self.felt[..self.prices.len()];
        for &Span { lanes, weight, pattern } in &*spans {
            let (from, to) = (pattern * self.colors + from, pattern * self.colors + to);
            if falls {
                felt[from] += lanes;
                self.prices[from] = self.prices[from].saturating_sub(weight);
            }
            if rises {
                felt[to] -= lanes;
                self.prices[to] = self.prices[to].saturating_add(weight);
            }
        }
    }

    /// Raises the price of each colour where it is in excess, and lowers it where it is short.
    #[inline(always)]
    pub(super) fn drift<const COLORS: usize>(&mut self) {
        let prices = self.prices.as_chunks_mut::<COLORS>().0;
        let felt = self.felt.as_chunks::<COLORS>().0;
        for ((prices, felt), rates) in prices.iter_mut().zip(felt).zip(&self.rates) {
            each_color!(color in COLORS => {
                prices[color] = prices[color].saturating_add(felt[color] * rates.drift);
            });
        }
    }

    /// Forgets a share, in 32,768ths, of all that has drifted.
    pub(super) fn fade(&mut self, share: i16x8) {
        let prices = self.prices.chunks_exact_mut(self.colors);
        let felt = self.felt.chunks_exact(self.colors);
        for ((prices, felt), rates) in prices.zip(felt).zip(&self.rates) {
            for (price, &felt) in prices.iter_mut().zip(felt) {
                *price -= price.saturating_sub(felt * rates.weight).mul_scale_round(share);
            }
        }
    }
}

#[inline(always)]
fn feel(excess: i16) -> i16 {
    excess.clamp(-p(25), p(25))
}
