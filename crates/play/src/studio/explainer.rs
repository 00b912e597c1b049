//! The solver's reasons in English, with the player's names for the colours.

use super::look::Look;
use super::words;
use solver::color_grid::puzzle::{Cause, Deduction, Reason};
use solver::color_grid::{Closure, Color, DeadEnd, Groups, Refutation, Rules, Violation};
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
    fn quota(self, group: usize, color: Color) -> String {
        let quota = self.groups.all()[group].quota(color);
        let letter = self.rules.letter(color);
        match (self.look.given_name(letter), self.look.hue(letter)) {
            (None, Some(hue)) => count(quota, hue),
            _ => format!("{} of {}", count(quota, "cell"), self.color(color)),
        }
    }

    pub(super) fn violation(self, violation: Violation) -> String {
        match violation {
            Violation::BrokenBan { ban, color, cells } => {
                let name = self.color(color);
                let place = words::cell(self.rules, cells[0]);
                format!("{name} touches {name} {}, at {place}", words::touch(ban))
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
            Closure::QuotaMet { group } => {
                format!(
                    "{} already has its {}",
                    self.group(group),
                    self.quota(group, color)
                )
            }
            Closure::Bridge { color: island, .. } => {
                format!("{name} would cut a {} island", self.color(island))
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

/// The whole sentence that says there is no grid.
pub(super) fn refutation(rules: &Rules, look: &Look, refutation: &Refutation) -> String {
    let lead = match refutation {
        Refutation::BrokenByPins(_) => "the pins break a rule, as ",
        _ => "",
    };
    format!(
        "No grid is possible: {lead}{}.",
        cause(rules, look, refutation)
    )
}

/// What follows the colon in such a sentence.
pub(super) fn cause(rules: &Rules, look: &Look, refutation: &Refutation) -> String {
    let groups = &Groups::new(rules);
    let explainer = Explainer {
        rules,
        groups,
        look,
    };
    let cells = |group: usize| count(groups.all()[group].cells().len(), "cell");
    match *refutation {
        Refutation::Indivisible { group } => format!(
            "{} has {}, which {} not divide among {} colours",
            explainer.group(group),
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
                explainer.group(group),
                cells(group)
            )
        }
        Refutation::SetsDisagree {
            ref groups,
            color,
            totals: [one, other],
        } => {
            let side = |groups: &[usize]| match groups.len() {
                1 => explainer.group(groups[0]),
                all => {
                    let kind = words::set(&rules.sets()[explainer.groups.all()[groups[0]].set()]);
                    format!(
                        "the {} from {}",
                        count(all, &kind),
                        explainer.group(groups[0])
                    )
                }
            };
            format!(
                "{} must hold {one} of {}, and {} must hold {other}, in the very same cells",
                side(&groups[0]),
                explainer.color(color),
                side(&groups[1]),
            )
        }
        Refutation::Crowded { group, color, room } => format!(
            "{} needs {}, and the bans leave room for {room}",
            explainer.group(group),
            explainer.quota(group, color)
        ),
        Refutation::Unfillable { patch, room } => {
            format!(
                "under these bans, the colours can fill only {room} cells of any {} patch",
                words::size(patch)
            )
        }
        Refutation::BrokenByPins(violation) => explainer.violation(violation),
        Refutation::DeadEnd(dead_end) => explainer.dead_end(dead_end),
    }
}
