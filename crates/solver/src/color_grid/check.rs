//! The checker: what is wrong with a grid, and what one step of reasoning shows about the rest.

use std::borrow::Cow;

use super::closure::{Closure, ban_closure, clashes};
use super::color::{Ban, Color, ColorSet};
use super::grid::Grid;
use super::groups::{Groups, Left};
use super::outlook::{DeadEnd, Outlook};
use super::rules::Rules;
use super::spacing::Spacing;

/// A rule that a grid breaks, however its empty cells are filled.
///
/// A group is given by its place in [`Groups::all`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Violation {
    /// A colour touches itself where it may not. In a layout it can also touch another of its
    /// family, or be within the gap of itself.
    BrokenBan {
        /// The ban. A pair that breaks both `c` and `i` is listed once, under `c`. For the gap it
        /// is `h` within a row, `v` within a column, and otherwise `c`.
        ban: Ban,
        /// The colour of the first cell, which the second has too unless a family is at fault.
        color: Color,
        /// The two cells, in reading order.
        cells: [usize; 2],
    },
    /// A group has more than its quota of a colour, or in a layout more than its amount or its share.
    Overfull {
        /// The group.
        group: usize,
        /// The colour.
        color: Color,
    },
    /// A group with no empty cell has less than its quota, its amount or its share of a colour.
    Short {
        /// The group.
        group: usize,
        /// The colour.
        color: Color,
    },
}

/// Judges a full or partial grid straight from the rules, without any search's bookkeeping.
///
/// ```
/// use cellmate::solver::color_grid::{Checker, Grid, Rules, Violation};
///
/// let rules: Rules = "2x2 R Y rows".parse()?;
/// let grid = Grid::parse(&rules, "RY R.")?;
/// assert_eq!(Checker::new(&rules, &grid).violations(), []);
///
/// let grid = Grid::parse(&rules, "RY RR")?;
/// let violations = Checker::new(&rules, &grid).violations();
/// assert!(matches!(violations[0], Violation::Overfull { group: 1, .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Checker<'a> {
    rules: &'a Rules,
    grid: &'a Grid,
    groups: Groups,
    left: Vec<Left>,
    spacing: Spacing,
}

impl<'a> Checker<'a> {
    /// Counts the grid's colours in each group. Panics if the grid was made for other rules.
    pub fn new(rules: &'a Rules, grid: &'a Grid) -> Self {
        grid.assert_fits(rules);
        let groups = Groups::new(rules);
        Self {
            rules,
            grid,
            left: groups.left(grid),
            groups,
            spacing: Spacing::beyond_bans(rules),
        }
    }

    /// The groups of the rules.
    pub fn groups(&self) -> &Groups {
        &self.groups
    }

    /// How many of a group's cells have this colour. `group` is a place in [`Groups::all`], and it
    /// panics on any other.
    pub fn count(&self, group: usize, color: Color) -> usize {
        let left = self.left[group][color.index()];
        self.groups.all()[group]
            .limit(color)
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
            let too_near = self.spacing.clashes(self.grid, cell, color);
            for (ban, neighbor) in clashes(self.rules, self.grid, cell, color).chain(too_near) {
                if cell < neighbor {
                    let cells = [cell, neighbor];
                    violations.push(Violation::BrokenBan { ban, color, cells });
                }
            }
        }
        // A layout's shares rest on how much of each colour the grid has.
        let mut groups = Cow::Borrowed(&self.groups);
        if self.rules.is_layout() {
            groups.to_mut().share_out(self.rules, self.grid);
        }
        for (group, members) in groups.all().iter().enumerate() {
            let is_full = members.cells().all(|cell| self.grid.get(cell).is_some());
            for color in self.rules.colors() {
                if self.count(group, color) > members.limit(color) {
                    violations.push(Violation::Overfull { group, color });
                } else if is_full && self.count(group, color) < members.quota(color) {
                    violations.push(Violation::Short { group, color });
                }
            }
        }
        violations
    }

    /// The colours that a cell could take without breaking a rule. Its own colour is ignored.
    pub fn open_colors(&self, cell: usize) -> ColorSet {
        let colors = self.rules.colors();
        colors
            .filter(|&color| self.closure(cell, color).is_none())
            .collect()
    }

    /// One reason why a cell cannot take a colour, or `None` if it can. Its own colour is ignored.
    pub(crate) fn closure(&self, cell: usize, color: Color) -> Option<Closure> {
        let held_by_cell = i16::from(self.grid.get(cell) == Some(color));
        let is_met = |&group: &usize| self.left[group][color.index()] + held_by_cell <= 0;
        match self.groups.of(cell).find(is_met) {
            Some(group) => Some(Closure::QuotaMet { group }),
            None => ban_closure(self.rules, self.grid, cell, color).or_else(|| {
                let (ban, neighbor) = self.spacing.clashes(self.grid, cell, color).next()?;
                Some(Closure::Banned { ban, neighbor })
            }),
        }
    }

    /// A cell or a group that can no longer be filled, if one step of reasoning shows one.
    pub fn dead_end(&self) -> Option<DeadEnd> {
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
