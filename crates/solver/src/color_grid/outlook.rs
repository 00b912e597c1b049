//! The colours open to every cell, and the dead ends that they show.

use super::color::{Color, ColorSet};
use super::grid::Grid;
use super::groups::{Groups, Left};
use super::rules::Rules;

/// Why a grid cannot be finished, though it may break no rule yet.
///
/// A group is given by its place in [`Groups::all`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub(super) fn dead_end(&self, grid: &Grid) -> Option<DeadEnd> {
        if let Some(cell) = self.stuck_cell(grid) {
            return Some(DeadEnd::NoColor { cell });
        }
        self.rules.colors().find_map(|color| {
            let group = self.cramped_group(color)?;
            Some(DeadEnd::NoRoom { group, color })
        })
    }

    /// An empty cell with no colour open.
    fn stuck_cell(&self, grid: &Grid) -> Option<usize> {
        (0..self.open.len()).find(|&cell| self.open[cell].is_empty() && grid.get(cell).is_none())
    }

    /// A group with too few cells open to the colour.
    pub(super) fn cramped_group(&self, color: Color) -> Option<usize> {
        (0..self.left.len()).find(|&group| self.spare(group, color) < 0)
    }

    /// How many more of a group's cells are open to a colour than it needs.
    pub(super) fn spare(&self, group: usize, color: Color) -> isize {
        let members = &self.groups.all()[group];
        let optional = members.limit(color) - members.quota(color);
        let mut spare = optional as isize - isize::from(self.left[group][color.index()]);
        for cell in members.cells() {
            spare += isize::from(self.open[cell].contains(color));
        }
        spare
    }
}
