//! Cells, colours, groups and the solver's reasons, in English.

use std::fmt::Display;

use super::Setup;
use super::look::Look;
use crate::play::prose::{capitalised, count, thousands};
use crate::solver::color_grid::{
    Ban, Cause, Closure, Color, DeadEnd, Deduction, Distribution, Grid, Groups, Method, Reason,
    Refutation, Rules, Size, Violation,
};

pub(crate) fn letter(rules: &Rules, color: Color) -> char {
    rules.color_rules()[color.index()].letter
}

pub(crate) fn cell(rules: &Rules, cell: usize) -> String {
    let (row, column) = rules.size().position(cell);
    format!("row {}, column {}", row + 1, column + 1)
}

pub(super) fn size(Size { rows, columns }: Size) -> String {
    format!("{rows}×{columns}")
}

/// What one group of the set is called.
pub(crate) fn set(set: &Distribution) -> String {
    match set {
        Distribution::Rows => "row".into(),
        Distribution::Columns => "column".into(),
        Distribution::Blocks { size: block, .. } => format!("{} block", size(*block)),
        Distribution::Rings => "ring".into(),
    }
}

pub(crate) fn all_met(rules: &Rules) -> String {
    match Groups::count(rules) {
        0 => "No ban is broken.".into(),
        1 => "The group meets its quotas, and no ban is broken.".into(),
        all => format!("All {all} groups meet their quotas, and no ban is broken."),
    }
}

pub(super) fn unreadable(what: &str, error: &dyn Display) -> String {
    format!("The {what} can't be read: {error}.")
}

/// Puts into words what needs the groups of some rules.
#[derive(Clone, Copy)]
pub(crate) struct Teller<'a> {
    pub(super) rules: &'a Rules,
    pub(super) groups: &'a Groups,
    pub(super) look: &'a Look,
}

impl Teller<'_> {
    pub(crate) fn group(self, group: usize) -> String {
        let group = &self.groups.all()[group];
        format!(
            "{} {}",
            set(&self.rules.sets()[group.set()]),
            group.number() + 1
        )
    }

    pub(super) fn color(self, color: Color) -> String {
        self.look.name(self.rules, color)
    }

    /// "2 reds". A name of the player's may have no plural, and gets "2 cells of Navy".
    fn quota(self, group: usize, color: Color) -> String {
        let quota = self.groups.all()[group].quota(color);
        match self.look.given_name(letter(self.rules, color)) {
            Some(name) => format!("{} of {name}", count(quota, "cell")),
            None => count(quota, &self.color(color)),
        }
    }

    pub(super) fn violation(self, violation: Violation) -> String {
        match violation {
            Violation::BrokenBan {
                ban,
                color: own,
                cells,
            } => {
                let (own, place) = (self.color(own), cell(self.rules, cells[0]));
                format!("{own} touches {own} {}, at {place}", touch(ban))
            }
            Violation::Overfull { group, color } => {
                format!(
                    "{} is over its quota of {}",
                    self.group(group),
                    self.quota(group, color)
                )
            }
            Violation::Short { group, color } => {
                format!(
                    "{} is short of its {}",
                    self.group(group),
                    self.quota(group, color)
                )
            }
        }
    }

    pub(super) fn dead_end(self, dead_end: DeadEnd) -> String {
        match dead_end {
            DeadEnd::NoColor { cell: own } => {
                format!("no colour is left for {}", cell(self.rules, own))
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

    pub(super) fn closure(self, own: Color, closure: Closure) -> String {
        let name = self.color(own);
        match closure {
            Closure::Banned { ban, .. } => format!("{name} would touch {name} {}", touch(ban)),
            Closure::QuotaMet { group } => {
                format!(
                    "{} already has its {}",
                    self.group(group),
                    self.quota(group, own)
                )
            }
            Closure::Bridge { color: island, .. } => {
                format!("{name} would cut a {} island", self.color(island))
            }
        }
    }

    pub(super) fn deduction(
        self,
        Deduction {
            forced,
            eliminations,
        }: &Deduction,
    ) -> String {
        let (place, name) = (cell(self.rules, forced.cell), self.color(forced.color));
        let mut reasons = Vec::new();
        if let Reason::LastPlaces { group } = forced.reason {
            let quota = self.quota(group, forced.color);
            reasons.push(format!(
                "{} has only just enough places for its {quota}",
                self.group(group)
            ));
        }
        for step in eliminations {
            match (step.cause, forced.reason) {
                (Cause::Closed(closure), Reason::LastColor) => {
                    reasons.push(self.closure(step.color, closure));
                }
                (Cause::Closed(_), Reason::LastPlaces { .. }) => {}
                (Cause::Cramps { group }, _) => reasons.push(format!(
                    "{} at {} would leave {} too few places for it",
                    self.color(step.color),
                    cell(self.rules, step.cell),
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

pub(crate) fn touch(ban: Ban) -> &'static str {
    [
        "sideways",
        "above or below",
        "at a corner",
        "at a corner alone",
    ][ban as usize]
}

pub(super) fn refutation(setup: &Setup, refutation: &Refutation) -> String {
    let lead = match refutation {
        Refutation::BrokenByPins(_) => "the pins break a rule, as ",
        _ => "",
    };
    format!(
        "No grid is possible: {lead}{}.",
        cause(&setup.rules, &setup.look, refutation)
    )
}

pub(super) fn cause(rules: &Rules, look: &Look, refutation: &Refutation) -> String {
    let groups = &Groups::new(rules);
    let tell = Teller {
        rules,
        groups,
        look,
    };
    let cells = |group: usize| count(groups.all()[group].cells().len(), "cell");
    match *refutation {
        Refutation::Indivisible { group } => format!(
            "{} has {}, which {} not divide among {} colours",
            tell.group(group),
            cells(group),
            if groups.all()[group].cells().len() == 1 {
                "does"
            } else {
                "do"
            },
            rules.colors().len()
        ),
        Refutation::QuotaSum { group, sum } => {
            format!(
                "{} has {}, but its quotas add up to {sum}",
                tell.group(group),
                cells(group)
            )
        }
        Refutation::SetsDisagree {
            ref groups,
            color: own,
            totals: [one, other],
        } => {
            let side = |groups: &[usize]| match groups.len() {
                1 => tell.group(groups[0]),
                all => {
                    let kind = set(&rules.sets()[tell.groups.all()[groups[0]].set()]);
                    format!("the {} from {}", count(all, &kind), tell.group(groups[0]))
                }
            };
            format!(
                "{} must hold {one} of {}, and {} must hold {other}, in the very same cells",
                side(&groups[0]),
                tell.color(own),
                side(&groups[1]),
            )
        }
        Refutation::Crowded { group, color, room } => format!(
            "{} needs {}, and the bans leave room for {room}",
            tell.group(group),
            tell.quota(group, color)
        ),
        Refutation::Unfillable { patch, room } => {
            format!(
                "under these bans, the colours can fill only {room} cells of any {} patch",
                size(patch)
            )
        }
        Refutation::BrokenByPins(violation) => tell.violation(violation),
        Refutation::DeadEnd(dead_end) => tell.dead_end(dead_end),
    }
}

/// A sentence to follow another, if the grid repeats.
pub(super) fn repetition(grid: &Grid, method: Method) -> Option<String> {
    let tile = size(grid.tile()?);
    Some(match method {
        Method::Tiles => format!(" It repeats a tile of {tile}, as no freer grid was found."),
        _ => format!(" It repeats a tile of {tile}."),
    })
}

/// "56 ms", "24 s".
pub(super) fn duration(milliseconds: u64) -> String {
    match milliseconds {
        ..10_000 => format!("{} ms", thousands(milliseconds.max(1))),
        _ => format!("{} s", thousands(milliseconds / 1000)),
    }
}
