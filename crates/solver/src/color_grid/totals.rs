//! How many cells of a layout each colour can have, by the amounts and the even shares.

use super::color::Color;
use super::grid::Grid;
use super::rules::Rules;

/// The least and the most.
pub(super) type Bounds = (usize, usize);

/// The bounds narrow as a grid fills. In a full one, even shares differ by at most one.
pub(super) struct Totals<'a> {
    rules: &'a Rules,
    used: Vec<usize>,
    empty: usize,
}

impl<'a> Totals<'a> {
    pub(super) fn new(rules: &'a Rules, grid: &Grid) -> Self {
        Self {
            rules,
            used: grid.counts(rules),
            empty: rules.size().area() - grid.filled(),
        }
    }

    /// The counts that the rules allow.
    pub(super) fn allowed(&self, color: Color) -> Bounds {
        match self.rules.amount(color) {
            Some(amount) => (amount.least(), amount.most()),
            None if self.rules.parts().is_even => self.even_share(),
            None => (0, self.rules.size().area()),
        }
    }

    /// Those that the grid can still end with, or else the one that is nearest to them.
    pub(super) fn reachable(&self, color: Color) -> Bounds {
        let (least, most) = self.allowed(color);
        let used = self.used[color.index()];
        let reached = |cells: usize| cells.clamp(used, used + self.empty);
        (reached(least), reached(most))
    }

    /// The even colours share what the others leave.
    fn even_share(&self) -> Bounds {
        let area = self.rules.size().area();
        let (mut least, mut most) = (area, area);
        for color in self.rules.colors() {
            if self.rules.amount(color).is_some() {
                let (fewest_taken, most_taken) = self.reachable(color);
                least = least.saturating_sub(most_taken);
                most = most.saturating_sub(fewest_taken);
            }
        }
        let colors = self.rules.even_colors().len();
        (least / colors, most.div_ceil(colors))
    }
}
