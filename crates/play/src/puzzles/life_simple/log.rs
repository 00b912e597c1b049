//! Game of Life Simple in the game's log. The module logs its puzzle, its answer and each Submit.

use crate::puzzle::log_format::{LogFormat, Record, find, refused, rows_after};
use crate::puzzle::staged_grid::{GridModule, Logged, LoggedAttempt, ReadLog, RefusedEntry};
use solver::puzzles::life_simple::readout::GRID;
use solver::text::grid::{Face, Grid, Setup};

pub(super) const fn format(read: ReadLog) -> LogFormat {
    LogFormat {
        opening: Some(START),
        foreign_lines: &[],
        untagged_lines: 8,
        reads_counts_at: None,
        tweaks_ids: &[("Game of Life Simple", "GameOfLifeSimple")],
        read,
    }
}

pub(crate) const START: &str = "Cell color reference";
pub(crate) const SUBMITTED: &str = "Submitted:";
pub(crate) const STRIKE: &str = "Found error";
pub(crate) const SOLVED: &str = "No errors found";

pub(super) fn read(module: &'static GridModule, lines: &[&str]) -> Option<Box<dyn Record>> {
    let last = LoggedAttempt {
        setup: Setup {
            cells: grid_after(lines, "Initial state")?,
            number: None,
        },
        answer: grid_after(lines, "Solution"),
        ..LoggedAttempt::default()
    };
    let refusal = |lines| {
        Some(RefusedEntry {
            attempt: last.clone(),
            entered: Ok(grid_after(lines, SUBMITTED)?),
            cause: None,
        })
    };
    let refusals = refused(lines, SUBMITTED, STRIKE, SOLVED)
        .filter_map(refusal)
        .collect();
    Some(Box::new(Logged {
        module,
        last,
        refusals,
        is_solved: find(lines, SOLVED).is_some(),
    }))
}

pub(crate) fn grid_after(lines: &[&str], heading: &str) -> Option<Grid> {
    let rows = rows_after(lines, heading, GRID.layout.height())?;
    let grid: Grid = rows.chars().filter_map(shade).collect();
    (grid.len() == GRID.layout.area()).then_some(grid)
}

pub(crate) fn shade(sign: char) -> Option<Face> {
    match sign {
        '◻' => Some(Face::WHITE),
        '◼' => Some(Face::BLACK),
        _ => None,
    }
}
