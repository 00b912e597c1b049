//! The groups into which the distribution sets split a grid, with their cells and quotas.

use super::color::{Color, MAX_COLORS};
use super::grid::Grid;
use super::rules::{Distribution, Rules};
use super::size::Size;

/// A group's quota of each colour, less the cells that have the colour.
pub(super) type Left = [i16; MAX_COLORS];

/// Cells that together must hold a quota of each colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    set: u8,
    number: u16,
    cells: Box<[u16]>,
    quotas: [u16; MAX_COLORS],
}

impl Group {
    /// The place of the group's set in [`Rules::sets`].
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
}

/// Every group of some rules. Elsewhere a group is named by its place in [`Groups::all`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Groups {
    groups: Vec<Group>,
    sets: usize,
    /// Each cell's group in each set.
    memberships: Vec<u32>,
}

impl Groups {
    /// Lays out the groups of the rules.
    pub fn new(rules: &Rules) -> Self {
        let grid = rules.size();
        let sets = rules.sets().len();
        let mut groups = Vec::new();
        let mut memberships = vec![0; grid.area() * sets];
        for (index, set) in rules.sets().iter().enumerate() {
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
                });
            }
        }
        Self {
            groups,
            sets,
            memberships,
        }
    }

    /// How many groups the rules have. It is far quicker than laying them out.
    pub fn count(rules: &Rules) -> usize {
        let grid = rules.size();
        // The last cell is in the last group of every set.
        let groups_of = |set| group_number(set, grid, grid.area() - 1) + 1;
        rules.sets().iter().map(groups_of).sum()
    }

    /// The groups, set after set.
    pub fn all(&self) -> &[Group] {
        &self.groups
    }

    /// The groups that a cell is in, one for each set, as places in [`Groups::all`]. It panics on a
    /// cell that is off the grid.
    #[inline]
    pub fn of(&self, cell: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        let groups = &self.memberships[cell * self.sets..][..self.sets];
        groups.iter().map(|&group| group as usize)
    }

    /// What each group still needs in a grid.
    pub(super) fn left(&self, grid: &Grid) -> Vec<Left> {
        let left = |group: &Group| {
            let mut left = group.quotas.map(|quota| quota as i16);
            for color in group.cells().filter_map(|cell| grid.get(cell)) {
                left[color.index()] -= 1;
            }
            left
        };
        self.groups.iter().map(left).collect()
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
