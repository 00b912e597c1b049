//! The checker: what is wrong with a grid, and what one step of reasoning shows about the rest.

use super::{Ban, Color, ColorSet, Grid, Groups, MAX_COLORS, Rules};

/// A rule that a grid breaks, however its empty cells are filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
pub enum Closure {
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

/// An empty cell that can have only one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forced {
    /// The cell.
    pub cell: usize,
    /// Its colour.
    pub color: Color,
    /// Why.
    pub reason: Reason,
}

/// Why a cell is forced. [`Checker::closure`] explains each step behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Every other colour is closed to the cell.
    LastColor,
    /// A group needs the colour in every one of its cells that is still open to it.
    LastPlaces {
        /// The group.
        group: usize,
    },
}

/// Why a grid cannot be finished, though it may break no rule yet.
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

/// Judges a full or partial grid straight from the rules, without either search's bookkeeping.
#[derive(Clone, Debug)]
pub struct Checker<'a> {
    rules: &'a Rules,
    grid: &'a Grid,
    groups: Groups,
    counts: Vec<[u16; MAX_COLORS]>,
}

impl<'a> Checker<'a> {
    /// Counts the grid's colours in each group.
    pub fn new(rules: &'a Rules, grid: &'a Grid) -> Self {
        grid.assert_fits(rules);
        let groups = Groups::new(rules);
        let mut counts = vec![[0; MAX_COLORS]; groups.all().len()];
        for (group, counts) in groups.all().iter().zip(&mut counts) {
            for color in group.cells().filter_map(|cell| grid.get(cell)) {
                counts[color.index()] += 1;
            }
        }
        Self { rules, grid, groups, counts }
    }

    /// The groups of the rules.
    pub fn groups(&self) -> &Groups {
        &self.groups
    }

    /// How many of a group's cells have a colour.
    pub fn count(&self, group: usize, color: Color) -> usize {
        self.counts[group][color.index()].into()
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
            for (ban, neighbor) in self.clashes(cell, color) {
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
    pub fn open_colors(&self, cell: usize) -> ColorSet {
        let colors = self.rules.colors();
        colors.filter(|&color| self.closure(cell, color).is_none()).collect()
    }

    /// One reason why a cell cannot take a colour, or `None` if it can. Its own colour is ignored.
    pub fn closure(&self, cell: usize, color: Color) -> Option<Closure> {
        if let Some(&(ban, neighbor)) = self.clashes(cell, color).first() {
            return Some(Closure::Banned { ban, neighbor });
        }
        let own = usize::from(self.grid.get(cell) == Some(color));
        for group in self.groups.of(cell) {
            if self.count(group, color) - own >= self.groups.all()[group].quota(color) {
                return Some(Closure::QuotaMet { group });
            }
        }
        self.bridge(cell, color)
    }

    /// Every forced cell, once each: those with one colour left, then those that a group needs.
    ///
    /// These follow from the grid as it stands, so they are only as right as it is.
    pub fn forced(&self) -> Vec<Forced> {
        let open = self.open_to_empty_cells();
        let mut forced = Vec::new();
        let mut is_listed = vec![false; open.len()];
        let mut list = |cell: usize, color, reason| {
            if !std::mem::replace(&mut is_listed[cell], true) {
                forced.push(Forced { cell, color, reason });
            }
        };
        for (cell, colors) in open.iter().enumerate() {
            if let Some(color) = colors.single() {
                list(cell, color, Reason::LastColor);
            }
        }
        for (group, members) in self.groups.all().iter().enumerate() {
            for color in self.rules.colors() {
                let places = members.cells().filter(|&cell| open[cell].contains(color));
                if self.count(group, color) + places.clone().count() == members.quota(color) {
                    places.for_each(|cell| list(cell, color, Reason::LastPlaces { group }));
                }
            }
        }
        forced
    }

    /// A cell or a group that can no longer be filled, if one step of reasoning shows one.
    pub fn dead_end(&self) -> Option<DeadEnd> {
        let open = self.open_to_empty_cells();
        let is_stuck = |&cell: &usize| self.grid.get(cell).is_none() && open[cell].is_empty();
        if let Some(cell) = (0..open.len()).find(is_stuck) {
            return Some(DeadEnd::NoColor { cell });
        }
        for (group, members) in self.groups.all().iter().enumerate() {
            for color in self.rules.colors() {
                let places = members.cells().filter(|&cell| open[cell].contains(color));
                if self.count(group, color) + places.count() < members.quota(color) {
                    return Some(DeadEnd::NoRoom { group, color });
                }
            }
        }
        None
    }

    fn open_to_empty_cells(&self) -> Vec<ColorSet> {
        let open = |(cell, color): (usize, &Option<Color>)| match color {
            Some(_) => ColorSet::default(),
            None => self.open_colors(cell),
        };
        self.grid.cells().iter().enumerate().map(open).collect()
    }

    /// The bans that the cell would break if it had the colour, each with the other cell.
    fn clashes(&self, cell: usize, color: Color) -> Vec<(Ban, usize)> {
        let size = self.rules.size();
        let mut clashes = Vec::new();
        for ban in self.rules.bans(color).iter() {
            for neighbor in ban.steps().iter().filter_map(|&step| size.step(cell, step)) {
                let is_cut_off = || {
                    let between = size.between(cell, neighbor);
                    between.iter().all(|&side| self.has_other_color(side, color))
                };
                if self.grid.get(neighbor) == Some(color) && (ban != Ban::Island || is_cut_off()) {
                    clashes.push((ban, neighbor));
                }
            }
        }
        clashes
    }

    /// Two cells of an island colour that the cell would cut apart by taking another colour.
    fn bridge(&self, cell: usize, taken: Color) -> Option<Closure> {
        let size = self.rules.size();
        Ban::Island.steps().iter().find_map(|&step| {
            let diagonal = size.step(cell, step)?;
            let cells = size.between(cell, diagonal);
            let color = self.grid.get(cells[0])?;
            let is_needed = color != taken
                && self.rules.bans(color).contains(Ban::Island)
                && self.grid.get(cells[1]) == Some(color)
                && self.has_other_color(diagonal, color);
            is_needed.then_some(Closure::Bridge { color, cells })
        })
    }

    fn has_other_color(&self, cell: usize, color: Color) -> bool {
        self.grid.get(cell).is_some_and(|other| other != color)
    }
}
