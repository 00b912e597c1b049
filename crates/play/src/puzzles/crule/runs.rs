//! Works a channel a run of cells at a time, as a person does.

use super::words;
use crate::puzzle::help::{Advice, Spot};
use solver::puzzles::crule::{Channel, Deduction, Known, Rule, Solutions, Why, parents, place};
use solver::text::prose::{capitalised, join};

/// Bits that are found in one go, and for the same reason.
pub(super) struct Run {
    channel: Channel,
    rule: Rule,
    /// The bits before it.
    known: Known,
    pub(super) found: Vec<Deduction>,
}

/// What the cells of a run share.
#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    /// The rule looks at one parent alone, so a bit carries up and down its whole diagonal.
    Diagonal,
    /// The bits follow from the cells above.
    Down,
    /// The bits follow from the cells below.
    Up,
    Free,
}

impl Run {
    /// The next run, if the channel has one left. `target` is the solution for free choices.
    pub(super) fn next(
        solutions: &Solutions,
        channel: Channel,
        known: Known,
        target: u32,
    ) -> Option<Self> {
        let rule = solutions.rules[channel as usize];
        let options = &solutions.channels[channel as usize];
        let first = known.deduce(rule, options, target)?;
        let mut run = Self {
            channel,
            rule,
            known,
            found: vec![first],
        };
        let mut bits = known.with(first.cell, Some(first.is_on));
        while let Some(likeness) = run.likeness(first) {
            let is_alike = |found: &Deduction| run.likeness(*found) == Some(likeness);
            let Some(next) = bits.deductions(rule, options, target).find(is_alike) else {
                break;
            };
            bits.set(next.cell, Some(next.is_on));
            run.found.push(next);
        }
        Some(run)
    }

    pub(super) fn pointer(&self) -> Advice {
        let name = self.channel.name();
        let first = self.found[0];
        let row = place(first.cell).0 + 1;
        let text = match first.why {
            Why::Parents => format!("In {name}, work down from row {} into row {row}.", row - 1),
            Why::Child(_) => format!("In {name}, work up from row {} into row {row}.", row + 1),
            Why::Trial => format!(
                "In {name}, try {} both on and off.",
                words::cell(first.cell)
            ),
            Why::Free => format!("In {name}, you now have a choice. Look at row {row}."),
        };
        Advice::plain(text).about(first.cell)
    }

    pub(super) fn reason(&self) -> Advice {
        let shortcut = words::shortcut(self.rule);
        if let [only] = self.found[..] {
            let reason = words::deduction(self.channel, self.known, only);
            return Advice {
                text: format!("{shortcut} {}", reason.text),
                ..reason
            };
        }
        let name = self.channel.name();
        let outcome = self.outcome();
        let text = match self.likeness(self.found[0]) {
            Some(Likeness::Diagonal) => {
                format!("{shortcut} So along the diagonals, {name} is {outcome}.")
            }
            Some(Likeness::Down) => {
                format!("{shortcut} So from the cells above, {name} is {outcome}.")
            }
            Some(Likeness::Up) => {
                format!("{shortcut} So to give the cells below, {name} has to be {outcome}.")
            }
            Some(Likeness::Free) | None => {
                format!("You have a choice here. Make {name} {outcome}.")
            }
        };
        let cells: Vec<Spot> = self.found.iter().map(|found| found.cell).collect();
        Advice::plain(capitalised(&text))
            .about(cells[0])
            .given(cells)
    }

    /// The kind of run that a bit can join. None for a trial, which is a step of its own.
    fn likeness(&self, found: Deduction) -> Option<Likeness> {
        match found.why {
            Why::Parents | Why::Child(_) if self.rule.has_one_parent() => Some(Likeness::Diagonal),
            Why::Parents => Some(Likeness::Down),
            Why::Child(_) => Some(Likeness::Up),
            // Only the top row makes such a run: any free cell below it has a free parent.
            Why::Free => parents(found.cell).is_none().then_some(Likeness::Free),
            Why::Trial => None,
        }
    }

    /// "on in row 2 at 1, 2, and off in row 2 at 4".
    fn outcome(&self) -> String {
        let part = |is_on: bool| {
            let found = self.found.iter().filter(|found| found.is_on == is_on);
            let mut cells: Vec<_> = found.map(|found| found.cell).collect();
            cells.sort_unstable();
            let state = words::state(Some(is_on));
            (!cells.is_empty()).then(|| format!("{state} in {}", words::cells(&cells)))
        };
        join([part(true), part(false)].iter().flatten(), ", and ")
    }
}
