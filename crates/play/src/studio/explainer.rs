//! The solver's reasons in English, with the player's names for the colours.

use super::look::Look;
use super::words;
use solver::color_grid::puzzle::{Cause, Deduction, Reason};
use solver::color_grid::{Ban, Closure, Color, DeadEnd, Grid, Groups, Rules, Violation};
use solver::text::prose::{capitalised, count};

#[derive(Clone, Copy)]
pub(super) struct Explainer<'a> {
    pub(super) rules: &'a Rules,
    pub(super) groups: &'a Groups,
    pub(super) look: &'a Look,
}

impl Explainer<'_> {
    /// "row 3".
    pub(super) fn group(self, group: usize) -> String {
        if self.groups.whole() == Some(group) {
            return "the grid".into();
        }
        let group = &self.groups.all()[group];
        format!(
            "{} {}",
            words::set(&self.rules.sets()[group.set()]),
            group.number() + 1
        )
    }

    pub(super) fn color(self, color: Color) -> String {
        self.look.name(self.rules, color)
    }

    /// "2 reds". Any other name may have no plural, and gets "2 cells of Navy".
    pub(super) fn quota(self, group: usize, color: Color) -> String {
        if self.is_share(group) {
            return format!("share of {}", self.color(color));
        }
        let quota = self.groups.all()[group].quota(color);
        let letter = self.rules.letter(color);
        match (self.look.given_name(letter), self.look.hue(letter)) {
            (None, Some(hue)) => count(quota, hue),
            _ => format!("{} of {}", count(quota, "cell"), self.color(color)),
        }
    }

    /// Whether the group is of a spread, or is the whole grid, and so has no one quota.
    fn is_share(self, group: usize) -> bool {
        let set = self.groups.all()[group].set();
        self.rules
            .parts()
            .sets
            .get(set)
            .is_none_or(|set| set.is_spread)
    }

    /// `grid` is the one that breaks the rule.
    pub(super) fn violation(self, violation: Violation, grid: &Grid) -> String {
        match violation {
            Violation::BrokenBan { ban, color, cells } => self.clash(ban, color, cells, grid),
            Violation::Overfull { group, color } => {
                format!("{} has too much {}", self.group(group), self.color(color))
            }
            Violation::Short { group, color } => {
                format!("{} has too little {}", self.group(group), self.color(color))
            }
        }
    }

    fn clash(self, ban: Ban, color: Color, cells: [usize; 2], grid: &Grid) -> String {
        let name = self.color(color);
        let other = self.color(grid.get(cells[1]).unwrap_or(color));
        let place = words::cell(self.rules, cells[0]);
        let [(row, column), (far_row, far_column)] = cells.map(|cell| grid.size().position(cell));
        if row.abs_diff(far_row).max(column.abs_diff(far_column)) > 1 {
            format!("{name} is too near another {name}, at {place}")
        } else {
            format!("{name} touches {other} {}, at {place}", words::touch(ban))
        }
    }

    pub(super) fn dead_end(self, dead_end: DeadEnd) -> String {
        match dead_end {
            DeadEnd::NoColor { cell } => {
                format!("no colour is left for {}", words::cell(self.rules, cell))
            }
            DeadEnd::NoRoom { group, color } => {
                format!(
                    "{} has no room for its {}",
                    self.group(group),
                    self.quota(group, color)
                )
            }
        }
    }

    pub(super) fn closure(self, color: Color, closure: Closure) -> String {
        let name = self.color(color);
        match closure {
            Closure::Banned { ban, .. } => {
                format!("{name} would touch {name} {}", words::touch(ban))
            }
            Closure::QuotaMet { group } if self.groups.all()[group].limit(color) == 0 => {
                format!("{} can't have any {name}", self.group(group))
            }
            Closure::QuotaMet { group } => {
                format!(
                    "{} already has its {}",
                    self.group(group),
                    self.quota(group, color)
                )
            }
            Closure::Bridge { color: island, .. } => {
                format!("{name} would split an island of {}", self.color(island))
            }
        }
    }

    pub(super) fn deduction(self, deduction: &Deduction) -> String {
        let forced = deduction.forced;
        let place = words::cell(self.rules, forced.cell);
        let name = self.color(forced.color);
        let mut reasons = Vec::new();
        if let Reason::LastPlaces { group } = forced.reason {
            let quota = self.quota(group, forced.color);
            reasons.push(format!(
                "{} has only just enough places for its {quota}",
                self.group(group)
            ));
        }
        for step in &deduction.eliminations {
            match (step.cause, forced.reason) {
                (Cause::Closed(closure), Reason::LastColor) => {
                    reasons.push(self.closure(step.color, closure));
                }
                (Cause::Closed(_), Reason::LastPlaces { .. }) => {}
                (Cause::Cramps { group }, _) => reasons.push(format!(
                    "{} at {} would leave {} too few places for it",
                    self.color(step.color),
                    words::cell(self.rules, step.cell),
                    self.group(group)
                )),
            }
        }
        let last = reasons.pop().unwrap_or_default();
        let others = if reasons.is_empty() {
            String::new()
        } else {
            reasons.join(", ") + ", and "
        };
        capitalised(&format!("{others}{last}. So {place} is {name}."))
    }
}
