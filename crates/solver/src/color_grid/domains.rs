//! The colours still open to each cell, narrowed by propagation and widened again by undoing.

use super::color::{Ban, Color, ColorSet, MAX_COLORS};
use super::grid::Grid;
use super::groups::Groups;
use super::rules::Rules;
use super::size::Size;

/// Where propagation met a contradiction.
#[derive(Clone, Copy, Debug)]
pub(super) enum Conflict {
    Cell(usize),
    Group(usize),
}

/// How far one group is from having a colour decided.
#[derive(Clone, Copy, Debug, Default)]
struct Slack {
    /// The limit, less the cells that have the colour.
    needed: i16,
    /// The cells open to the colour, less the quota.
    spare: i16,
}

#[derive(Clone, Debug)]
pub(super) struct Domains {
    size: Size,
    groups: Groups,
    strict_steps: Vec<Vec<(isize, isize)>>,
    islands: ColorSet,
    open: Vec<ColorSet>,
    slack: Vec<[Slack; MAX_COLORS]>,
    /// Each colour closed to a cell, oldest first: at most one entry for each cell and colour.
    trail: Vec<(u16, Color)>,
    /// Cells that lost a colour, or were left with one, and whose neighbours do not know yet.
    changed_cells: Vec<u16>,
    /// Groups that have just used up their quota of a colour, or their spare cells for it.
    tight_groups: Vec<(u32, Color)>,
    /// Cells looked at so far.
    pub(super) work: u64,
}

impl Domains {
    /// Every colour open to every cell. [`Domains::pin`] comes next.
    pub(super) fn new(rules: &Rules) -> Self {
        let groups = Groups::new(rules);
        let mut slack = vec![[Slack::default(); MAX_COLORS]; groups.all().len()];
        let mut tight_groups = Vec::new();
        for (index, group) in groups.all().iter().enumerate() {
            for color in rules.colors() {
                // Any quota above the group's size is as impossible as this one, which fits.
                let clamped = |cells: usize| cells.min(group.cells().len() + 1) as i16;
                let needed = clamped(group.limit(color));
                let spare = group.cells().len() as i16 - clamped(group.quota(color));
                slack[index][color.index()] = Slack { needed, spare };
                if needed == 0 || spare <= 0 {
                    tight_groups.push((index as u32, color));
                }
            }
        }
        Self {
            size: rules.size(),
            groups,
            strict_steps: rules
                .colors()
                .map(|color| rules.bans(color).strict_steps())
                .collect(),
            islands: rules.islands(),
            open: vec![rules.colors().collect(); rules.size().area()],
            slack,
            trail: Vec::new(),
            changed_cells: Vec::new(),
            tight_groups,
            work: 0,
        }
    }

    /// Fixes the pinned cells and propagates.
    pub(super) fn pin(&mut self, pins: &Grid) -> Result<(), Conflict> {
        for (cell, &pin) in pins.cells().iter().enumerate() {
            if let Some(color) = pin {
                self.fix(cell, color)?;
            }
        }
        self.propagate()
    }

    pub(super) fn into_parts(self) -> (Groups, Vec<ColorSet>) {
        (self.groups, self.open)
    }

    pub(super) fn groups(&self) -> &Groups {
        &self.groups
    }

    pub(super) fn open(&self) -> &[ColorSet] {
        &self.open
    }

    /// How many more cells of a colour a group needs.
    pub(super) fn needed(&self, group: usize, color: Color) -> u64 {
        self.slack[group][color.index()].needed as u64
    }

    /// The cells that have one colour left.
    pub(super) fn grid(&self) -> Grid {
        Grid::from_cells(
            self.size,
            self.open.iter().map(|open| open.single()).collect(),
        )
    }

    /// A point that [`Domains::undo`] can return to.
    pub(super) fn mark(&self) -> usize {
        self.trail.len()
    }

    pub(super) fn undo(&mut self, mark: usize) {
        self.changed_cells.clear();
        self.tight_groups.clear();
        for (cell, color) in self.trail.drain(mark..).rev() {
            let cell = usize::from(cell);
            let fixed = self.open[cell].single();
            self.open[cell] = self.open[cell].with(color);
            for group in self.groups.of(cell) {
                self.slack[group][color.index()].spare += 1;
                if let Some(fixed) = fixed {
                    self.slack[group][fixed.index()].needed += 1;
                }
            }
        }
    }

    /// Closes every other colour to a cell.
    pub(super) fn fix(&mut self, cell: usize, color: Color) -> Result<(), Conflict> {
        let mut others = self.open[cell].without(color).iter();
        others.try_for_each(|other| self.close(cell, other))
    }

    pub(super) fn close(&mut self, cell: usize, color: Color) -> Result<(), Conflict> {
        self.work += 1;
        if !self.open[cell].contains(color) {
            return Ok(());
        }
        let left = self.open[cell].without(color);
        if left.is_empty() {
            return Err(Conflict::Cell(cell));
        }
        self.open[cell] = left;
        self.trail.push((cell as u16, color));
        let fixed = left.single();
        if fixed.is_some() || self.islands.contains(color) {
            self.changed_cells.push(cell as u16);
        }
        for group in self.groups.of(cell) {
            let slack = &mut self.slack[group];
            slack[color.index()].spare -= 1;
            if matches!(slack[color.index()].spare, -1 | 0) {
                self.tight_groups.push((group as u32, color));
            }
            if let Some(fixed) = fixed {
                slack[fixed.index()].needed -= 1;
                if matches!(slack[fixed.index()].needed, -1 | 0) {
                    self.tight_groups.push((group as u32, fixed));
                }
            }
        }
        Ok(())
    }

    /// Draws every consequence of the colours closed so far.
    pub(super) fn propagate(&mut self) -> Result<(), Conflict> {
        loop {
            if let Some(cell) = self.changed_cells.pop() {
                self.apply_bans(cell.into())?;
            } else if let Some((group, color)) = self.tight_groups.pop() {
                self.apply_quota(group as usize, color)?;
            } else {
                return Ok(());
            }
        }
    }

    fn apply_bans(&mut self, cell: usize) -> Result<(), Conflict> {
        if let Some(color) = self.open[cell].single() {
            for index in 0..self.strict_steps[color.index()].len() {
                let step = self.strict_steps[color.index()][index];
                if let Some(neighbor) = self.size.step(cell, step) {
                    self.close(neighbor, color)?;
                }
            }
        }
        for color in self.islands.iter() {
            for &step in Ban::Island.steps() {
                if let Some(diagonal) = self.size.step(cell, step) {
                    let between = self.size.between(cell, diagonal);
                    self.apply_island(color, [cell, diagonal], between)?;
                    self.apply_island(color, between, [cell, diagonal])?;
                }
            }
        }
        Ok(())
    }

    /// One of the pair must lack the colour, or one of the cells between must have it.
    fn apply_island(
        &mut self,
        color: Color,
        pair: [usize; 2],
        between: [usize; 2],
    ) -> Result<(), Conflict> {
        self.work += 1;
        let has = pair.map(|cell| self.open[cell] == ColorSet::only(color));
        let may_join = between.map(|cell| self.open[cell].contains(color));
        match (has, may_join) {
            ([true, _], [false, false]) => self.close(pair[1], color),
            ([_, true], [false, false]) => self.close(pair[0], color),
            ([true, true], [true, false]) => self.fix(between[0], color),
            ([true, true], [false, true]) => self.fix(between[1], color),
            _ => Ok(()),
        }
    }

    fn apply_quota(&mut self, group: usize, color: Color) -> Result<(), Conflict> {
        let Slack { needed, spare } = self.slack[group][color.index()];
        if needed < 0 || spare < 0 {
            return Err(Conflict::Group(group));
        }
        if needed == 0 && spare == 0 {
            return Ok(());
        }
        let size = self.groups.all()[group].cells().len();
        for place in 0..size {
            self.work += 1;
            let cell = self.groups.all()[group].cell(place);
            if self.open[cell].contains(color) && self.open[cell].single().is_none() {
                if needed == 0 {
                    self.close(cell, color)?;
                } else {
                    self.fix(cell, color)?;
                }
            }
        }
        Ok(())
    }
}
