//! A full grid that keeps count of its faults as its cells change.

use super::contacts::Contacts;
use super::tally::Tally;
use crate::color_grid::color::Color;
use crate::color_grid::grid::Grid;
use crate::color_grid::groups::Groups;
use crate::color_grid::rules::Rules;

/// What trying a change takes, in units of work, besides one for each cell around.
const TRY_WORK: u64 = 10;

#[derive(Clone, Debug)]
pub(super) struct Arrangement {
    contacts: Contacts,
    tally: Tally,
    /// The clashes, plus the tally's distance. It is 0 just when every rule but the amounts holds.
    faults: i32,
}

impl Arrangement {
    pub(super) fn new(rules: &Rules, groups: Groups, colors: &[Color]) -> Self {
        let mut contacts = Contacts::new(rules);
        let (mut tally, mut faults) = Tally::new(rules, groups);
        for (cell, &color) in colors.iter().enumerate() {
            faults += contacts.recolor(cell, color);
            faults += tally.count(cell, color, 1) + tally.count_total(color, 1);
        }
        Self {
            contacts,
            tally,
            faults,
        }
    }

    pub(super) fn faults(&self) -> i32 {
        self.faults
    }

    pub(super) fn get(&self, cell: usize) -> Color {
        self.contacts.get(cell)
    }

    pub(super) fn grid(&self) -> Grid {
        self.contacts.grid()
    }

    pub(super) fn total(&self, color: Color) -> usize {
        self.tally.total(color)
    }

    pub(super) fn clashes(&self, cell: usize) -> bool {
        self.contacts.clashes(cell) > 0
    }

    pub(super) fn work_of_a_try(&self) -> u64 {
        TRY_WORK + self.contacts.reach as u64
    }

    /// Those of the cells that clash, or whose colour one of their groups has too much of.
    pub(super) fn at_fault(&self, cells: &[usize]) -> Vec<usize> {
        let surpluses = self.tally.surpluses();
        let is_at_fault = |&cell: &usize| {
            let mut groups = self.tally.groups.of(cell);
            self.clashes(cell) || groups.any(|group| surpluses[group].contains(self.get(cell)))
        };
        cells.iter().copied().filter(is_at_fault).collect()
    }

    /// Swaps two cells' colours if the faults that it adds are accepted, and tells whether it did.
    pub(super) fn swap_if(&mut self, cells: [usize; 2], accepts: impl FnOnce(i32) -> bool) -> bool {
        let [here, there] = cells;
        let [one, other] = cells.map(|cell| self.get(cell));
        let added = self.tally.swap_cost(cells, [one, other])
            + self.contacts.recolor(here, other)
            + self.contacts.recolor(there, one);
        if !accepts(added) {
            self.contacts.set(here, one);
            self.contacts.set(there, other);
            return false;
        }
        self.faults += added;
        for (cell, old, new) in [(here, one, other), (there, other, one)] {
            self.tally.count(cell, old, -1);
            self.tally.count(cell, new, 1);
        }
        true
    }

    /// Gives one cell another colour, and tells how many faults that adds.
    pub(super) fn recolor(&mut self, cell: usize, color: Color) -> i32 {
        let old = self.get(cell);
        let mut added = self.contacts.recolor(cell, color);
        for (color, sign) in [(old, -1), (color, 1)] {
            added += self.tally.count(cell, color, sign) + self.tally.count_total(color, sign);
        }
        self.faults += added;
        added
    }
}
