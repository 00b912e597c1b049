//! The groups into which the distribution sets split a grid, with their cells and quotas.

use std::ops::Range;

use super::color::{Color, MAX_COLORS};
use super::grid::Grid;
use super::parts::Distribution;
use super::rules::Rules;
use super::size::Size;
use super::totals::Totals;

/// A group's limit of each colour, less the cells that have the colour.
pub(super) type Left = [i16; MAX_COLORS];

/// Cells that together must hold a quota of each colour, or in a layout from a quota to a limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    set: u8,
    number: u16,
    cells: Box<[u16]>,
    quotas: [u16; MAX_COLORS],
    limits: [u16; MAX_COLORS],
}

impl Group {
    /// The place of the group's set in [`Rules::sets`]. [The whole grid](Groups::whole) comes after them.
    pub fn set(&self) -> usize {
        self.set.into()
    }

    /// The group's place in its set, from 0: in reading order, or for rings from the centre out.
    pub fn number(&self) -> usize {
        self.number.into()
    }

    /// The cells, in reading order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.cells.iter().map(|&cell| cell.into())
    }

    pub(super) fn cell(&self, place: usize) -> usize {
        self.cells[place].into()
    }

    /// How many cells must have the colour. An equal share is rounded down, so a group that does
    /// not divide can never be right.
    pub fn quota(&self, color: Color) -> usize {
        self.quotas[color.index()].into()
    }

    /// How many cells may have the colour. Only a spread or the whole grid allows more than its
    /// quota, and their counts must then also be even with one another where the rules say so.
    pub fn limit(&self, color: Color) -> usize {
        self.limits[color.index()].into()
    }

    /// Sets a colour's quota and limit, which need be no more than impossibly high.
    fn bound(&mut self, color: Color, quota: usize, limit: usize) {
        let clamped = |cells: usize| cells.min(self.cells.len() + 1) as u16;
        (self.quotas[color.index()], self.limits[color.index()]) = (clamped(quota), clamped(limit));
    }
}

/// Every group of some rules. Elsewhere a group is named by its place in [`Groups::all`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Groups {
    groups: Vec<Group>,
    sets: usize,
    /// Each cell's group in each set.
    memberships: Vec<u32>,
    has_whole: bool,
}

impl Groups {
    /// Lays out the groups of the rules.
    pub fn new(rules: &Rules) -> Self {
        let grid = rules.size();
        let has_whole = rules.is_layout();
        let whole = has_whole.then_some(Distribution::Blocks {
            size: grid,
            quotas: None,
        });
        let sets = rules.sets().len() + usize::from(has_whole);
        let mut groups = Vec::new();
        let mut memberships = vec![0; grid.area() * sets];
        for (index, set) in rules.sets().iter().chain(&whole).enumerate() {
            let mut members: Vec<Vec<u16>> = Vec::new();
            for cell in 0..grid.area() {
                let number = group_number(set, grid, cell);
                if members.len() <= number {
                    members.resize(number + 1, Vec::new());
                }
                members[number].push(cell as u16);
                memberships[cell * sets + index] = (groups.len() + number) as u32;
            }
            for (number, cells) in members.into_iter().enumerate() {
                let mut quotas = [0; MAX_COLORS];
                let used = &mut quotas[..rules.colors().len()];
                match set {
                    Distribution::Blocks {
                        quotas: Some(lists),
                        ..
                    } => used.copy_from_slice(&lists[number]),
                    _ => used.fill((cells.len() / used.len()) as u16),
                }
                groups.push(Group {
                    set: index as u8,
                    number: number as u16,
                    cells: cells.into(),
                    quotas,
                    limits: quotas,
                });
            }
        }
        let mut groups = Self {
            groups,
            sets,
            memberships,
            has_whole,
        };
        if has_whole {
            groups.share_out(rules, &Grid::empty(rules));
        }
        groups
    }

    /// Gives the spreads and the whole grid the bounds that hold however the grid is finished.
    pub(super) fn share_out(&mut self, rules: &Rules, grid: &Grid) {
        let totals = Totals::new(rules, grid);
        for group in &mut self.groups {
            let peers = rules.size().area() / group.cells.len();
            for color in rules.colors() {
                let (least, most) = match rules.parts().sets.get(group.set()) {
                    None => totals.allowed(color),
                    Some(set) if set.is_spread => totals.reachable(color),
                    Some(_) => continue,
                };
                group.bound(color, least / peers, most.div_ceil(peers));
            }
        }
    }

    /// The group that is the whole grid, and holds the amounts. Only a layout has it.
    pub fn whole(&self) -> Option<usize> {
        self.has_whole.then(|| self.groups.len() - 1)
    }

    /// The groups, set after set.
    pub fn all(&self) -> &[Group] {
        &self.groups
    }

    /// The groups that a cell is in, as places in [`Groups::all`]: one for each set, and then any
    /// [whole](Self::whole). It panics on a cell that is off the grid.
    #[inline]
    pub fn of(&self, cell: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        let groups = &self.memberships[cell * self.sets..][..self.sets];
        groups.iter().map(|&group| group as usize)
    }

    /// What each group still has room for in a grid.
    pub(super) fn left(&self, grid: &Grid) -> Vec<Left> {
        let left = |group: &Group| {
            let mut left = group.limits.map(|limit| limit as i16);
            for color in group.cells().filter_map(|cell| grid.get(cell)) {
                left[color.index()] -= 1;
            }
            left
        };
        self.groups.iter().map(left).collect()
    }

    /// The places in [`Groups::all`] of one set's groups.
    pub(super) fn of_set(&self, set: usize) -> Range<usize> {
        let start = |set| self.groups.partition_point(|group| group.set() < set);
        start(set)..start(set + 1)
    }

    /// What a set's quotas of a colour come to over the whole grid.
    pub(super) fn total_quota(&self, set: usize, color: Color) -> usize {
        let groups = self.groups[self.of_set(set)].iter();
        groups.map(|group| group.quota(color)).sum()
    }

    /// The group of one set that a cell is in.
    #[inline]
    pub(super) fn in_set(&self, set: usize, cell: usize) -> usize {
        self.memberships[cell * self.sets + set] as usize
    }
}

fn group_number(set: &Distribution, grid: Size, cell: usize) -> usize {
    let (row, column) = grid.position(cell);
    match set {
        Distribution::Rows => row,
        Distribution::Columns => column,
        Distribution::Blocks { size, .. } => {
            row / size.rows * (grid.columns / size.columns) + column / size.columns
        }
        Distribution::Rings => {
            let from_centre = |place: usize, side: usize| (2 * place + 1).abs_diff(side) / 2;
            let stretch = grid.columns / grid.rows;
            from_centre(row, grid.rows).max(from_centre(column, grid.columns) / stretch)
        }
    }
}
