//! The cRule in the game's log. The module logs its rules, one of its solutions, and each Submit.

use super::read_back::{self, Painting};
use super::{CRule, Setup, Work};
use crate::play::game_log::{LogFormat, Record, Strike, Submission, Verdict, find, rows_after};
use crate::play::prose::capitalised;
use crate::play::puzzle::Puzzle;
use crate::solver::crule::{CELLS, Channel, Grid, Known, Rule, WIDTHS};
use crate::solver::edgework::Edgework;

pub(super) const FORMAT: LogFormat = LogFormat {
    opening: "Red Rule Number",
    untagged_lines: WIDTHS.len(),
    tweaks_ids: &[("The cRule", "the_cRule")],
    read,
};

const SOLUTION: &str = "One possible solution";
const SUBMITTED: &str = "Submitted";
const STRIKE: &str = "Incorrect solution";
const SOLVED: &str = "Module solved";

struct Logged {
    setup: Setup,
    rules: [Rule; 3],
    answer: Option<Grid>,
    refused: Vec<Grid>,
    is_solved: bool,
}

fn read(lines: &[&str]) -> Option<Box<dyn Record>> {
    // The line before this one may have been cut in the middle of a number.
    find(lines, SOLUTION)?;
    let mut text = find(lines, "Initially filled squares are")?.to_owned();
    let places: Vec<_> = find(lines, "Symbols:")?.split(',').map(str::trim).collect();
    let mut rules = [Rule(0); 3];
    for channel in Channel::ALL {
        let name = capitalised(channel.name());
        // The rest goes like "4 (♤♡); (1,1) --> 0; …".
        let (number, rest) = find(lines, &format!("{name} Rule Number is"))?.split_once('(')?;
        rules[channel as usize] = Rule(number.trim().parse().ok()?);
        text += &format!(" {}={}", find(&places, &name)?, rest.split_once(')')?.0);
    }
    let (setup, None) = CRule::read(&text, &Setup::default()) else {
        return None;
    };
    Some(Box::new(Logged {
        setup,
        rules,
        answer: grid_after(lines, SOLUTION),
        refused: refused(lines),
        is_solved: find(lines, SOLVED).is_some(),
    }))
}

/// A verdict comes seconds after its Submit, so a second Submit can fall between them.
fn refused(lines: &[&str]) -> Vec<Grid> {
    let submits = (0..lines.len()).filter(|&place| lines[place].starts_with(SUBMITTED));
    let is_verdict = |line: &&&str| line.starts_with(STRIKE) || line.starts_with(SOLVED);
    submits
        .zip(lines.iter().filter(is_verdict))
        .filter(|(_, verdict)| verdict.starts_with(STRIKE))
        .filter_map(|(place, _)| grid_after(&lines[place..], SUBMITTED))
        .collect()
}

fn grid_after(lines: &[&str], heading: &str) -> Option<Grid> {
    let (painted, _) = CRule::read(
        &rows_after(lines, heading, WIDTHS.len())?,
        &Setup::default(),
    );
    Work::default().grid(&painted, false)
}

impl Record for Logged {
    fn readout(&self) -> String {
        CRule::write(&self.setup)
    }

    fn answer(&self) -> Option<Submission> {
        Some(self.submission(self.answer?, None))
    }

    fn verdict(&self, edgework: &Edgework) -> Verdict {
        let Some(answer) = &self.answer else {
            return Verdict::CutShort;
        };
        let (Ok(puzzle), Some(serial)) = (self.setup.puzzle(), edgework.serial) else {
            return Verdict::Differs;
        };
        Verdict::of(puzzle.rules(serial) == self.rules && puzzle.solve(serial).accepts(answer))
    }

    fn strikes(&self, _: &Edgework) -> Vec<Strike> {
        self.refused.iter().map(|&grid| self.strike(grid)).collect()
    }

    fn is_solved(&self) -> bool {
        self.is_solved
    }
}

impl Logged {
    /// The line that paints `wrong_cell` is marked.
    fn submission(&self, grid: Grid, wrong_cell: Option<usize>) -> Submission {
        let groups = Painting::default().remaining(&self.setup, grid);
        let has_cell = |cell| groups.iter().position(|(_, cells)| cells.contains(&cell));
        let lines = read_back::lines(&groups);
        Submission {
            text: grid.to_string(),
            lines: lines.into_iter().map(|line| line.text).collect(),
            wrong_line: wrong_cell.and_then(has_cell),
        }
    }

    /// It is judged by the rules that the module logged, and not by those that Cellmate finds.
    fn strike(&self, grid: Grid) -> Strike {
        for channel in Channel::ALL {
            let bits = Known::from_iter(grid.colours().map(|colour| Some(colour.has(channel))));
            let first_broken = |rule| (0..CELLS).find(|&cell| bits.breaks(rule, cell));
            let (name, rule) = (channel.name(), self.rules[channel as usize]);
            let Some(cell) = first_broken(rule) else {
                continue;
            };
            let cause = match (0..16).find(|&other| first_broken(Rule(other)).is_none()) {
                Some(other) => format!(
                    "Working out {name}'s rule: this grid follows rule {other}, and it is {}.",
                    rule.0
                ),
                None => format!(
                    "Filling in {name}: cell {}, in {}, is the first that does not follow from \
                     its parents.",
                    cell + 1,
                    read_back::in_row(&[cell])
                ),
            };
            return Strike {
                submitted: self.submission(grid, Some(cell)),
                cause: format!("{cause} The module takes any grid that follows its rules."),
            };
        }
        Strike {
            submitted: self.submission(grid, None),
            cause: "This grid follows the logged rules, so a cell may have been changed while the \
                    module was checking it."
                .into(),
        }
    }
}
