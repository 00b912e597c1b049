//! The Rule's three stages, one for each lower row.

use std::rc::Rc;

use super::mistakes;
use crate::puzzle::course::Label;
use crate::puzzle::help::{Advice, Spot};
use crate::puzzle::staged_grid::{Entry, StageInfo, StageRules};
use crate::puzzle::training::MistakeKinds;
use crate::puzzles::elementary::shortcut;
use solver::edgework::{Edgework, Missing};
use solver::puzzles::crule::{Rule, parents};
use solver::puzzles::the_rule::is_white_under;
use solver::puzzles::the_rule::readout::GRID;
use solver::text::grid::{Face, Grid, Setup};
use solver::text::prose::{capitalised, list, shade};

struct Rows {
    rule: Rule,
    start: Grid,
}

pub(super) fn solve(setup: &Setup, _: &Edgework) -> Result<Rc<dyn StageRules>, Missing> {
    Ok(Rc::new(Rows {
        rule: Rule(setup.number.unwrap_or(0)),
        start: GRID.start(&setup.cells),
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

/// "Rule 12 copies the cell above left".
pub(super) fn shortcut_of(rule: Rule) -> String {
    format!("Rule {} {}", rule.0, shortcut(rule, "black", "white"))
}

pub(super) fn inspect(grid: &[Face], cell: Spot) -> Option<Advice> {
    let pair = parents(cell)?;
    let name = capitalised(&GRID.layout.name(cell));
    let above = list(pair.map(|parent| grid[parent].name()));
    Some(
        Advice::plain(format!("{name} is under {above}."))
            .about(cell)
            .given(pair),
    )
}

impl Rows {
    /// What the rule makes of a cell. None in the top row.
    fn under(&self, grid: &[Face], cell: Spot) -> Option<Face> {
        let above = parents(cell)?.map(|parent| grid[parent] != Face::BLACK);
        Some(Face::shade(is_white_under(self.rule, above)))
    }
}

impl StageRules for Rows {
    fn start(&self) -> Grid {
        self.start.clone()
    }

    fn stages(&self) -> usize {
        GRID.layout.height() - 1
    }

    fn stage(&self, stage: usize) -> StageInfo {
        let name = format!("row {}", stage + 2);
        StageInfo::new(
            &name,
            Label::open(capitalised(&name)),
            GRID.layout.row(stage + 1),
        )
    }

    fn apply(&self, stage: usize, before: &[Face]) -> Grid {
        let mut grid = before.to_vec();
        for cell in GRID.layout.row(stage + 1) {
            grid[cell] = self.under(before, cell).unwrap_or(before[cell]);
        }
        grid
    }

    fn reason(&self, stage: usize, before: &[Face], cell: Spot) -> Advice {
        let (name, (row, _)) = (
            capitalised(&GRID.layout.name(cell)),
            GRID.layout.place(cell),
        );
        match inspect(before, cell).zip(self.under(before, cell)) {
            _ if row > stage + 1 => {
                Advice::plain(format!("{name} has to wait for the row above it.")).about(cell)
            }
            Some((above, face)) => Advice {
                text: format!(
                    "{} {}, so it is {}.",
                    above.text,
                    shortcut_of(self.rule),
                    face.name()
                ),
                ..above
            },
            None => Advice::plain(format!("{name} is given.")).about(cell),
        }
    }

    fn kinds(&self, _: usize, before: &[Face], cell: Spot) -> MistakeKinds {
        let pair = parents(cell).unwrap_or_default();
        let [left, right] = pair.map(|parent| usize::from(before[parent] == Face::BLACK));
        mistakes::under_number(self.rule, 2 * left + right)
    }

    fn kinds_in_table(&self, entry: usize, noted: &[Option<usize>]) -> MistakeKinds {
        let digits =
            (0..4).map(|entry| Some(u8::from((*noted.get(entry)?)? == 1) << bit_of(entry)));
        let believed = digits.sum::<Option<u8>>().map(Rule);
        mistakes::in_table(self.rule, bit_of(entry), believed, mistakes::TABLE)
    }

    fn pointer(&self, stage: usize) -> Option<Advice> {
        let text = format!(
            "For row {}, look at each pair of cells in row {}.",
            stage + 2,
            stage + 1
        );
        Some(Advice::plain(text).given(GRID.layout.row(stage)))
    }

    fn entry(&self, entry: usize) -> Option<Entry> {
        let number = self.rule.0;
        let is_black = self.rule.gives(bit_of(entry));
        let place = ["first", "second", "third", "last"][entry];
        let digit = u8::from(is_black);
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
        vec!["Press Submit only once: a second press can cost a second strike.".into()]
    }
}
