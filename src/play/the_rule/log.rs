//! The Rule in the game's log. A strike brings a new puzzle, so one module can log several.

use super::{LAYOUT, MODULE};
use crate::play::game_log::{LogFormat, Record, find, refused};
use crate::play::staged_grid::{Face, Grid, Logged, LoggedAttempt, Refusal, Setup};

pub(super) const FORMAT: LogFormat = LogFormat {
    opening: None,
    foreign_lines: &[],
    untagged_lines: 4,
    tweaks_ids: &[("The Rule", "theRule")],
    read,
};

const NUMBER: &str = "Rule Number is";
const SUBMITTED: &str = "Submitted";
const STRIKE: &str = "Incorrect solution";
const SOLVED: &str = "Module solved";

fn read(lines: &[&str]) -> Option<Box<dyn Record>> {
    // The latest whole puzzle among the first lines.
    let puzzle_by = |end: usize| (0..end).rev().find_map(|place| attempt(&lines[place..]));
    let refusal = |rest: &[&str]| {
        Some(Refusal {
            attempt: puzzle_by(lines.len() - rest.len())?,
            entered: Ok(grid_after(rest, SUBMITTED)?),
            cause: None,
        })
    };
    Some(Box::new(Logged {
        module: &MODULE,
        last: puzzle_by(lines.len())?,
        refusals: refused(lines, SUBMITTED, STRIKE, SOLVED)
            .filter_map(refusal)
            .collect(),
        is_solved: find(lines, SOLVED).is_some(),
    }))
}

/// None unless the first line gives a number. The top row is logged only as part of the answer.
fn attempt(lines: &[&str]) -> Option<LoggedAttempt> {
    let number = find(&lines[..1], NUMBER)?
        .parse()
        .ok()
        .filter(|&number| number < 16)?;
    let answer = grid_after(lines, "Solution is")?;
    Some(LoggedAttempt {
        setup: Setup {
            cells: answer[LAYOUT.row(0)].to_vec(),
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
    let rows = after.filter(|line| !line.is_empty()).take(LAYOUT.height());
    let face = |digit| {
        ["0", "1"]
            .contains(&digit)
            .then(|| Face::shade(digit == "0"))
    };
    let grid: Grid = rows
        .flat_map(|row| row.split_whitespace())
        .map(face)
        .collect::<Option<_>>()?;
    (grid.len() == LAYOUT.len()).then_some(grid)
}
