//! What follows in one step from the colours open to the cells: forced cells and dead ends.

use super::{Color, ColorSet, Grid, Groups, MAX_COLORS, Rules};

/// For each colour, a group's quota less the cells that have the colour.
pub(super) type Left = [i16; MAX_COLORS];

/// An empty cell that can have only one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Forced {
    pub(crate) cell: usize,
    pub(crate) color: Color,
    pub(crate) reason: Reason,
}

/// Why a cell is forced. A [`Closure`](super::Closure) explains each step behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// Every other colour is closed to the cell.
    LastColor,
    /// A group needs the colour in every one of its cells that is still open to it.
    LastPlaces { group: usize },
}

/// Why a grid cannot be finished, though it may break no rule yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeadEnd {
    /// Every colour is closed to an empty cell.
    NoColor {
        /// The cell.
        cell: usize,
    },
    /// Too few of a group's cells are open to a colour for its quota.
    NoRoom {
        /// The group.
        group: usize,
        /// The colour.
        color: Color,
    },
}

pub(super) struct Outlook<'a> {
    pub(super) rules: &'a Rules,
    pub(super) groups: &'a Groups,
    pub(super) left: &'a [Left],
    /// The colours open to each empty cell, and none for a filled one.
    pub(super) open: Vec<ColorSet>,
}

impl Outlook<'_> {
    /// The cells with one colour left, in reading order.
    pub(super) fn last_colors(&self) -> Vec<Forced> {
        let forced = |(cell, open): (usize, &ColorSet)| {
            Some(Forced {
                cell,
                color: open.single()?,
                reason: Reason::LastColor,
            })
        };
        self.open.iter().enumerate().filter_map(forced).collect()
    }

    /// Every forced cell, once each: those with one colour left, then those that a group needs.
    pub(super) fn forced(&self) -> Vec<Forced> {
        let mut forced = self.last_colors();
        let mut is_listed: Vec<bool> = self.open.iter().map(|open| open.len() == 1).collect();
        for (group, members) in self.groups.all().iter().enumerate() {
            for color in self
                .rules
                .colors()
                .filter(|&color| self.spare(group, color) == 0)
            {
                for cell in members
                    .cells()
                    .filter(|&cell| self.open[cell].contains(color))
                {
                    if !std::mem::replace(&mut is_listed[cell], true) {
                        forced.push(Forced {
                            cell,
                            color,
                            reason: Reason::LastPlaces { group },
                        });
                    }
                }
            }
        }
        forced
    }

    pub(super) fn dead_end(&self, grid: &Grid) -> Option<DeadEnd> {
        let no_room = |color| {
            Some(DeadEnd::NoRoom {
                group: self.cramped_group(color)?,
                color,
            })
        };
        let no_color = self.stuck_cell(grid).map(|cell| DeadEnd::NoColor { cell });
        no_color.or_else(|| self.rules.colors().find_map(no_room))
    }

    /// An empty cell with no colour open.
    pub(super) fn stuck_cell(&self, grid: &Grid) -> Option<usize> {
        (0..self.open.len()).find(|&cell| self.open[cell].is_empty() && grid.get(cell).is_none())
    }

    /// A group with too few cells open to the colour.
    pub(super) fn cramped_group(&self, color: Color) -> Option<usize> {
        (0..self.left.len()).find(|&group| self.spare(group, color) < 0)
    }

    /// How many more of a group's cells are open to a colour than it needs.
    fn spare(&self, group: usize, color: Color) -> isize {
        let mut spare = -isize::from(self.left[group][color.index()]);
        for cell in self.groups.all()[group].cells() {
            spare += isize::from(self.open[cell].contains(color));
        }
        spare
    }
}
