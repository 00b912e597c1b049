//! Langton's Ant in the game's log. At each Submit the module logs its colours and its answer, but
//! neither the entry nor the count of solved modules.

use crate::puzzle::log_format::{LogFormat, Record, find};
use crate::puzzle::staged_grid::{GridModule, Logged, LoggedAttempt, ReadLog, RefusedEntry};
use solver::puzzles::langtons_ant::readout::{GRID, PALETTE};
use solver::text::grid::{Face, Grid};
use solver::text::prose::list;

pub(super) const fn format(read: ReadLog) -> LogFormat {
    LogFormat {
        opening: None,
        // Langton's Anteater writes these.
        foreign_lines: &["You pressed cell"],
        untagged_lines: 0,
        reads_counts_at: Some(SUBMITTED),
        tweaks_ids: &[("Langton's Ant", "langtonAnt")],
        read,
    }
}

/// Red is always in use, so each Submit's lines start with this.
const SUBMITTED: &str = "Red is valid";

pub(super) fn read(module: &'static GridModule, lines: &[&str]) -> Option<Box<dyn Record>> {
    let submits: Vec<_> = lines
        .chunk_by(|_, next| !next.starts_with(SUBMITTED))
        .collect();
    Some(Box::new(Logged {
        module,
        last: attempt(submits.last()?),
        refusals: submits.iter().filter_map(|lines| refusal(lines)).collect(),
        is_solved: find(lines, "Grid matches solution").is_some(),
    }))
}

fn attempt(lines: &[&str]) -> LoggedAttempt {
    LoggedAttempt {
        answer: answer(lines),
        ..LoggedAttempt::default()
    }
}

/// The logged answer, whose rows go like "[0/0/11/1/]".
fn answer(lines: &[&str]) -> Option<Grid> {
    let numbers = find(lines, "Expected solution: [")?
        .strip_suffix("/].")?
        .split('/');
    let face = |number: &str| Some(Face::steady(*PALETTE.get(number.parse::<usize>().ok()?)?));
    let grid: Grid = numbers.map(face).collect::<Option<_>>()?;
    (grid.len() == GRID.layout.area()).then_some(grid)
}

/// Reads a line like "Strike! Expected B2 to be Magenta. Instead, was unpainted."
fn refusal(lines: &[&str]) -> Option<RefusedEntry> {
    let (cell, rest) = find(lines, "Strike! Expected")?.split_once(" to be ")?;
    let rest = rest.to_lowercase();
    let (wanted, found) = rest.trim_end_matches('.').split_once(". instead, was ")?;
    let role = |line: &&str| {
        let (color, rotation) = line.split_once(" is valid")?;
        let turn = if rotation.contains("CCW") {
            "left"
        } else {
            "right"
        };
        Some(format!("{} ({turn})", color.to_lowercase()))
    };
    let roles = list(lines.iter().filter_map(role));
    Some(RefusedEntry {
        attempt: attempt(lines),
        entered: Err(format!(
            "{cell} was {found}. The log doesn't show the other cells."
        )),
        cause: Some(format!(
            "{cell} is the first wrong cell, and had to be {wanted}. At that Submit the colours in use were {roles}. A solve in the meantime can change those."
        )),
    })
}
