//! The Rule in the game's log. A strike brings a new puzzle, so one module can log several.

use crate::puzzle::log_format::{LogFormat, Record, find, refused};
use crate::puzzle::staged_grid::{GridModule, Logged, LoggedAttempt, ReadLog, RefusedEntry};
use solver::puzzles::the_rule::Rule;
use solver::puzzles::the_rule::readout::GRID;
use solver::text::grid::{Face, Grid, Setup};

pub(super) const fn format(read: ReadLog) -> LogFormat {
    LogFormat {
        opening: None,
        foreign_lines: &[],
        untagged_lines: 4,
        reads_counts_at: None,
        tweaks_ids: &[("The Rule", "theRule")],
        read,
    }
}

const NUMBER: &str = "Rule Number is";
const SUBMITTED: &str = "Submitted";
const STRIKE: &str = "Incorrect solution";
const SOLVED: &str = "Module solved";

pub(super) fn read(module: &'static GridModule, lines: &[&str]) -> Option<Box<dyn Record>> {
    // The latest whole puzzle among the first lines.
    let puzzle_by = |end: usize| (0..end).rev().find_map(|place| attempt(&lines[place..]));
    let refusal = |rest: &[&str]| {
        Some(RefusedEntry {
            attempt: puzzle_by(lines.len() - rest.len())?,
            entered: Ok(grid_after(rest, SUBMITTED)?),
            cause: None,
        })
    };
    Some(Box::new(Logged {
        module,
        last: puzzle_by(lines.len())?,
        refusals: refused(lines, SUBMITTED, STRIKE, SOLVED)
            .filter_map(refusal)
            .collect(),
        is_solved: find(lines, SOLVED).is_some(),
    }))
}

/// One puzzle's lines, if the first gives a number. Only the answer logs the top row.
fn attempt(lines: &[&str]) -> Option<LoggedAttempt> {
    let number = find(&lines[..1], NUMBER)?
        .parse()
        .ok()
        .filter(|&number| Rule::new(number).is_some())?;
    let answer = grid_after(lines, "Solution is")?;
    Some(LoggedAttempt {
        setup: Setup {
            cells: answer[GRID.layout.row(0)].to_vec(),
            number: Some(number),
        },
        answer: Some(answer),
        ..LoggedAttempt::default()
    })
}

/// A tag with nothing after it comes between a heading and its rows.
fn grid_after(lines: &[&str], heading: &str) -> Option<Grid> {
    let after = lines
        .iter()
        .skip_while(|line| !line.starts_with(heading))
        .skip(1);
    let rows = after
        .filter(|line| !line.is_empty())
        .take(GRID.layout.height());
    let face = |digit| {
        ["0", "1"]
            .contains(&digit)
            .then(|| Face::shade(digit == "0"))
    };
    let grid: Grid = rows
        .flat_map(|row| row.split_whitespace())
        .map(face)
        .collect::<Option<_>>()?;
    (grid.len() == GRID.layout.area()).then_some(grid)
}
