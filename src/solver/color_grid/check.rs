//! The checker: what is wrong with a grid, and what one step of reasoning shows about the rest.

use super::outlook::{Left, Outlook};
use super::touch::{ban_closure, clashes};
use super::{Ban, Color, ColorSet, DeadEnd, Grid, Groups, Rules};

/// A rule that a grid breaks, however its empty cells are filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Violation {
    /// A colour touches itself where it may not.
    BrokenBan {
        /// The ban. A pair that breaks both `c` and `i` is listed once, under `c`.
        ban: Ban,
        /// The colour of both cells.
        color: Color,
        /// The two cells, in reading order.
        cells: [usize; 2],
    },
    /// A group has more than its quota of a colour.
    Overfull {
        /// The group.
        group: usize,
        /// The colour.
        color: Color,
    },
    /// A group with no empty cell has less than its quota of a colour.
    Short {
        /// The group.
        group: usize,
        /// The colour.
        color: Color,
    },
}

/// Why a cell cannot take a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Closure {
    /// The colour would touch itself.
    Banned {
        /// The ban that it would break.
        ban: Ban,
        /// The cell that has the colour already.
        neighbor: usize,
    },
    /// One of the cell's groups has its quota of the colour.
    QuotaMet {
        /// The group.
        group: usize,
    },
    /// The cell is the last that can join two diagonal cells of another colour with an island ban.
    Bridge {
        /// The colour that the cell must have.
        color: Color,
        /// The cells to be joined.
        cells: [usize; 2],
    },
}

/// Judges a full or partial grid straight from the rules, without any search's bookkeeping.
#[derive(Clone, Debug)]
pub struct Checker<'a> {
    rules: &'a Rules,
    grid: &'a Grid,
    groups: Groups,
    left: Vec<Left>,
}

impl<'a> Checker<'a> {
    /// Counts the grid's colours in each group.
    pub fn new(rules: &'a Rules, grid: &'a Grid) -> Self {
        grid.assert_fits(rules);
        let groups = Groups::new(rules);
        Self {
            rules,
            grid,
            left: groups.left(grid),
            groups,
        }
    }

    /// The groups of the rules.
    pub fn groups(&self) -> &Groups {
        &self.groups
    }

    /// How many of a group's cells have a colour.
    pub fn count(&self, group: usize, color: Color) -> usize {
        let left = self.left[group][color.index()];
        self.groups.all()[group]
            .quota(color)
            .wrapping_add_signed(-isize::from(left))
    }

    /// Whether the grid is full and breaks no rule.
    pub fn is_solved(&self) -> bool {
        self.grid.is_full() && self.violations().is_empty()
    }

    /// The broken bans in reading order, then the wrong groups.
    pub fn violations(&self) -> Vec<Violation> {
        let mut violations = Vec::new();
        for (cell, &color) in self.grid.cells().iter().enumerate() {
            let Some(color) = color else { continue };
            for (ban, neighbor) in clashes(self.rules, self.grid, cell, color) {
                if cell < neighbor {
                    let cells = [cell, neighbor];
                    violations.push(Violation::BrokenBan { ban, color, cells });
                }
            }
        }
        for (group, members) in self.groups.all().iter().enumerate() {
            let is_full = members.cells().all(|cell| self.grid.get(cell).is_some());
            for color in self.rules.colors() {
                if self.count(group, color) > members.quota(color) {
                    violations.push(Violation::Overfull { group, color });
                } else if is_full && self.count(group, color) < members.quota(color) {
                    violations.push(Violation::Short { group, color });
                }
            }
        }
        violations
    }

    /// The colours that a cell could take without breaking a rule. Its own colour is ignored.
    pub(crate) fn open_colors(&self, cell: usize) -> ColorSet {
        let colors = self.rules.colors();
        colors
            .filter(|&color| self.closure(cell, color).is_none())
            .collect()
    }

    /// One reason why a cell cannot take a colour, or `None` if it can. Its own colour is ignored.
    pub(crate) fn closure(&self, cell: usize, color: Color) -> Option<Closure> {
        let own = i16::from(self.grid.get(cell) == Some(color));
        let met = self
            .groups
            .of(cell)
            .find(|&group| self.left[group][color.index()] + own <= 0);
        met.map(|group| Closure::QuotaMet { group })
            .or_else(|| ban_closure(self.rules, self.grid, cell, color))
    }

    /// A cell or a group that can no longer be filled, if one step of reasoning shows one.
    pub(crate) fn dead_end(&self) -> Option<DeadEnd> {
        self.outlook().dead_end(self.grid)
    }

    fn outlook(&self) -> Outlook<'_> {
        let open = |(cell, color): (usize, &Option<Color>)| match color {
            Some(_) => ColorSet::default(),
            None => self.open_colors(cell),
        };
        let open = self.grid.cells().iter().enumerate().map(open).collect();
        Outlook {
            rules: self.rules,
            groups: &self.groups,
            left: &self.left,
            open,
        }
    }
}
