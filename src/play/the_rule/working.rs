//! The Rule's three stages, one for each lower row.

use std::rc::Rc;

use super::{LAYOUT, MODULE};
use crate::play::course::Label;
use crate::play::edgework::Piece;
use crate::play::elementary::shortcut;
use crate::play::explanation::SEPARATE_SUBMIT;
use crate::play::help::{Advice, Spot};
use crate::play::prose::{capitalised, list, shade};
use crate::play::staged_grid::{Entry, Face, Grid, Setup, Stage, Working};
use crate::solver::crule::{Rule, parents};
use crate::solver::edgework::Edgework;

struct Rows {
    rule: Rule,
    start: Grid,
}

pub(super) fn solve(setup: &Setup, _: &Edgework) -> Result<Rc<dyn Working>, Vec<Piece>> {
    Ok(Rc::new(Rows {
        rule: Rule(setup.number.unwrap_or(0)),
        start: MODULE.start(setup),
    }))
}

/// The table is written as its number is, with the highest bit first.
pub(super) fn bit_of(entry: usize) -> usize {
    3 - entry
}

/// "black and white".
pub(super) fn parents_of(entry: usize) -> String {
    list([2, 1].map(|value| shade(bit_of(entry) & value == 0)))
}

pub(super) fn inspect(grid: &[Face], cell: Spot) -> Option<Advice> {
    let pair = parents(cell)?;
    let (name, above) = (
        capitalised(&LAYOUT.name(cell)),
        list(pair.map(|parent| grid[parent].name())),
    );
    Some(
        Advice::plain(format!("{name} is under {above}."))
            .about(cell)
            .given(pair),
    )
}

impl Rows {
    /// None in the top row.
    fn under(&self, grid: &[Face], cell: Spot) -> Option<Face> {
        let [left, right] = parents(cell)?.map(|parent| usize::from(grid[parent] == Face::BLACK));
        Some(Face::shade(!self.rule.gives(2 * left + right)))
    }

    fn shortcut(&self) -> String {
        format!(
            "Rule {} {}",
            self.rule.0,
            shortcut(self.rule, "black", "white")
        )
    }
}

impl Working for Rows {
    fn start(&self) -> Grid {
        self.start.clone()
    }

    fn stages(&self) -> usize {
        LAYOUT.height() - 1
    }

    fn stage(&self, stage: usize) -> Stage {
        let name = format!("row {}", stage + 2);
        Stage::new(
            &name,
            Label::open(capitalised(&name)),
            LAYOUT.row(stage + 1),
        )
    }

    fn apply(&self, stage: usize, before: &[Face]) -> Grid {
        let mut grid = before.to_vec();
        for cell in LAYOUT.row(stage + 1) {
            grid[cell] = self.under(before, cell).unwrap_or(before[cell]);
        }
        grid
    }

    fn reason(&self, stage: usize, before: &[Face], cell: Spot) -> Advice {
        let (name, (row, _)) = (capitalised(&LAYOUT.name(cell)), LAYOUT.place(cell));
        match inspect(before, cell).zip(self.under(before, cell)) {
            _ if row > stage + 1 => {
                Advice::plain(format!("{name} has to wait for the row above it.")).about(cell)
            }
            Some((above, face)) => Advice {
                text: format!(
                    "{} {}, so it is {}.",
                    above.text,
                    self.shortcut(),
                    face.name()
                ),
                ..above
            },
            None => Advice::plain(format!("{name} is given.")).about(cell),
        }
    }

    fn pointer(&self, stage: usize) -> Option<Advice> {
        let text = format!(
            "For row {}, look at each pair of cells in row {}.",
            stage + 2,
            stage + 1
        );
        Some(Advice::plain(text).given(LAYOUT.row(stage)))
    }

    fn entry(&self, entry: usize) -> Option<Entry> {
        let (number, is_black) = (self.rule.0, self.rule.gives(bit_of(entry)));
        let (place, digit) = (
            ["first", "second", "third", "last"][entry],
            u8::from(is_black),
        );
        let reason = format!(
            "{number} is {number:04b} in binary. Its {place} digit is {digit}, so a cell under {} is {}.",
            parents_of(entry),
            shade(!is_black)
        );
        Some(Entry {
            option: is_black.into(),
            reason,
            is_needed: true,
        })
    }

    fn notes(&self) -> Vec<String> {
        vec![format!(
            "{SEPARATE_SUBMIT} Press Submit only once: a second press can cost a second strike."
        )]
    }
}
