//! A grid being filled and erased cell by cell, which always knows the colours open to each cell.

use std::rc::Rc;

use super::closure::{Closure, ban_closure};
use super::color::{Color, ColorSet};
use super::grid::Grid;
use super::groups::{Groups, Left};
use super::outlook::Outlook;
use super::rules::Rules;
use crate::grid::AROUND;

/// Gives the answers of a [`Checker`](super::Checker) without counting again after each change.
#[derive(Clone, Debug)]
pub struct Board {
    rules: Rc<Rules>,
    groups: Rc<Groups>,
    grid: Grid,
    left: Vec<Left>,
    /// The colours that each group still needs.
    wanted: Vec<ColorSet>,
    /// The colours that the bans allow in each empty cell.
    allowed: Vec<ColorSet>,
}

impl Board {
    pub(super) fn new(rules: &Rules, grid: &Grid) -> Self {
        grid.assert_fits(rules);
        let groups = Groups::new(rules);
        let left = groups.left(grid);
        let wanted = |left: &Left| {
            rules
                .colors()
                .filter(|color| left[color.index()] > 0)
                .collect()
        };
        let mut board = Self {
            wanted: left.iter().map(wanted).collect(),
            left,
            allowed: vec![rules.colors().collect(); grid.cells().len()],
            rules: Rc::new(rules.clone()),
            groups: Rc::new(groups),
            grid: grid.clone(),
        };
        for cell in (0..grid.cells().len()).filter(|&cell| grid.get(cell).is_none()) {
            board.update_allowed(cell, rules.colors().collect());
        }
        board
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn groups(&self) -> &Groups {
        &self.groups
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// A group's quota of a colour, less the cells that have it.
    pub(crate) fn left(&self, group: usize, color: Color) -> i16 {
        self.left[group][color.index()]
    }

    /// The number of groups that hold exactly their quotas.
    pub(crate) fn finished_groups(&self) -> usize {
        self.left
            .iter()
            .filter(|&left| *left == Left::default())
            .count()
    }

    /// The colours open to an empty cell, and none for a filled one.
    #[inline]
    pub fn open(&self, cell: usize) -> ColorSet {
        if self.grid.get(cell).is_some() {
            return ColorSet::default();
        }
        let mut open = self.allowed[cell];
        for group in self.groups.of(cell) {
            open = open.shared(self.wanted[group]);
        }
        open
    }

    /// One reason why an empty cell cannot take a colour, or `None` if it can.
    pub(crate) fn closure(&self, cell: usize, color: Color) -> Option<Closure> {
        let is_met = |&group: &usize| self.left(group, color) <= 0;
        match self.groups.of(cell).find(is_met) {
            Some(group) => Some(Closure::QuotaMet { group }),
            None => ban_closure(&self.rules, &self.grid, cell, color),
        }
    }

    pub(super) fn outlook(&self) -> Outlook<'_> {
        let open = (0..self.allowed.len())
            .map(|cell| self.open(cell))
            .collect();
        Outlook {
            rules: &self.rules,
            groups: &self.groups,
            left: &self.left,
            open,
        }
    }

    /// Colours an empty cell, whether or not the colour is open to it.
    pub(super) fn fill(&mut self, cell: usize, color: Color) {
        self.grid.set(cell, Some(color));
        self.recount(cell, color, -1);
    }

    pub(super) fn erase(&mut self, cell: usize) {
        if let Some(color) = self.grid.get(cell) {
            self.grid.set(cell, None);
            self.recount(cell, color, 1);
            self.update_allowed(cell, self.rules.colors().collect());
        }
    }

    fn recount(&mut self, cell: usize, color: Color, change: i16) {
        for group in self.groups.of(cell) {
            let left = &mut self.left[group][color.index()];
            *left += change;
            self.wanted[group].set(color, *left > 0);
        }
        // Only an island ban lets one colour close another.
        let affected = if self.rules.islands().is_empty() {
            ColorSet::only(color)
        } else {
            self.rules.colors().collect()
        };
        for (down, right) in AROUND {
            let neighbor = self.grid.size().step(cell, (down.into(), right.into()));
            if let Some(neighbor) = neighbor.filter(|&other| self.grid.get(other).is_none()) {
                self.update_allowed(neighbor, affected);
            }
        }
    }

    fn update_allowed(&mut self, cell: usize, colors: ColorSet) {
        for color in colors.iter() {
            let is_allowed = ban_closure(&self.rules, &self.grid, cell, color).is_none();
            self.allowed[cell].set(color, is_allowed);
        }
    }
}
