//! Game of Life Cruel in the game's log. The module logs an answer for each state that the bomb
//! can come to, and at each Submit its counts and its answer for those.

use crate::puzzle::log_format::{LogFormat, Record, find, refused};
use crate::puzzle::staged_grid::{GridModule, Logged, LoggedAttempt, ReadLog, RefusedEntry};
use crate::puzzles::life_simple::log::{SOLVED, START, STRIKE, SUBMITTED, grid_after, shade};
use solver::edgework::Counts;
use solver::puzzles::life_cruel::readout::GRID;
use solver::text::grid::{Face, Grid, Paint, Setup};

pub(super) const fn format(read: ReadLog) -> LogFormat {
    LogFormat {
        opening: Some(START),
        foreign_lines: &[],
        // Black, white, and each of the 35 kinds of coloured cell.
        untagged_lines: 37,
        reads_counts_at: None,
        tweaks_ids: &[("Game of Life Cruel", "GameOfLifeCruel")],
        read,
    }
}

const STATE: &str = "Answer for ";
const SUBMITTED_AT: &str = "Submitted at ";
const SOLUTION: &str = "Solution";
const BOB: &str = "Bob has assisted you";

pub(super) fn read(module: &'static GridModule, lines: &[&str]) -> Option<Box<dyn Record>> {
    let legend = legend(lines)?;
    let setup = Setup {
        cells: colored_grid_after(lines, "Initial state", &legend, true)?,
        number: None,
    };
    let last_submit = lines
        .iter()
        .rposition(|line| line.starts_with(SUBMITTED_AT));
    let mut last = match last_submit {
        Some(place) => at_submit(&setup, &lines[place..]),
        None => at_start(&setup, lines),
    };
    last.has_passed_untouched = find(lines, BOB).is_some();

    let refusal = |rest| {
        let attempt = at_submit(&setup, rest);
        let entered = colored_grid_after(rest, SUBMITTED, &legend, false)?;
        let is_it = |(_, answer): &(&str, Grid)| {
            *answer == entered && attempt.answer.as_ref() != Some(answer)
        };
        let cause = states(lines).find(is_it).map(|(state, _)| {
            format!("This is the answer for {state}. That wasn't the case when Submit was pressed.")
        });
        Some(RefusedEntry {
            attempt,
            entered: Ok(entered),
            cause,
        })
    };
    Some(Box::new(Logged {
        module,
        refusals: refused(lines, SUBMITTED, STRIKE, SOLVED)
            .filter_map(refusal)
            .collect(),
        is_solved: last.has_passed_untouched || find(lines, SOLVED).is_some(),
        last,
    }))
}

/// The kinds of coloured cell, from lines like "3 = Flashing brown/red".
fn legend(lines: &[&str]) -> Option<Vec<Face>> {
    let mut legend = Vec::new();
    while let Some(kind) = find(lines, &format!("{} =", legend.len() + 1)) {
        let (how, colors) = kind.split_once(' ')?;
        let paint = |name| {
            GRID.lights
                .iter()
                .copied()
                .find(|paint| paint.name() == name)
        };
        legend.push(match colors.split_once('/') {
            Some((first, second)) => GRID.light(paint(first)?, paint(second)?)?,
            None if how == "Steady" => Face::steady(paint(colors)?),
            None => Face(paint(colors)?, Paint::Black),
        });
    }
    Some(legend)
}

/// Reads a logged grid with colours. The puzzle itself numbers their kinds as they first appear.
fn colored_grid_after(
    lines: &[&str],
    heading: &str,
    legend: &[Face],
    is_puzzle: bool,
) -> Option<Grid> {
    let start = lines.iter().position(|line| line.starts_with(heading))? + 1;
    let mut grid = Grid::new();
    for row in lines.get(start..start + GRID.layout.height())? {
        let seen = legend
            .iter()
            .filter(|face| !is_puzzle || grid.contains(face))
            .count();
        grid.extend(cells(row, GRID.layout.width(), legend, seen)?);
    }
    Some(grid)
}

/// Nothing separates the numbers, so "12" is one cell or two, whichever fills the row.
fn cells(text: &str, width: usize, legend: &[Face], seen: usize) -> Option<Grid> {
    let Some(sign) = text.chars().next() else {
        return (width == 0).then(Grid::new);
    };
    let going_on = |face, length: usize, seen| {
        let rest = cells(&text[length..], width.checked_sub(1)?, legend, seen)?;
        Some([vec![face], rest].concat())
    };
    if let Some(face) = shade(sign) {
        return going_on(face, sign.len_utf8(), seen);
    }
    (1..=2).find_map(|length| {
        let number: usize = text
            .get(..length)?
            .parse()
            .ok()
            .filter(|&number| number <= seen + 1)?;
        going_on(
            *legend.get(number.checked_sub(1)?)?,
            length,
            seen.max(number),
        )
    })
}

/// Each state that the module logged an answer for, in its words.
fn states<'a>(lines: &'a [&'a str]) -> impl Iterator<Item = (&'a str, Grid)> {
    (0..lines.len()).filter_map(|place| {
        let state = lines[place].strip_prefix(STATE)?.trim_end_matches(':');
        Some((state, grid_after(&lines[place..], SOLUTION)?))
    })
}

/// The attempt of a module that was never submitted, so that the log has no counts.
fn at_start(setup: &Setup, lines: &[&str]) -> LoggedAttempt {
    let is_start = |(state, _): &(&str, Grid)| {
        !["at least", "less than", "odd"]
            .iter()
            .any(|later| state.contains(later))
    };
    LoggedAttempt {
        setup: setup.clone(),
        answer: states(lines).find(is_start).map(|(_, answer)| answer),
        is_at_start: true,
        ..LoggedAttempt::default()
    }
}

/// Reads a line like "Submitted at no strikes (0), any time (17:43), odd number of … (1):".
fn at_submit(setup: &Setup, lines: &[&str]) -> LoggedAttempt {
    let line = find(lines, SUBMITTED_AT).unwrap_or_default();
    let mut values = line
        .split('(')
        .skip(1)
        .map(|part| Some(part.split_once(')')?.0));
    let mut value = || values.next().flatten();
    let counts = Counts {
        strikes: value().and_then(|text| text.parse().ok()),
        seconds_left: value().and_then(seconds),
        solved: value().and_then(|text| text.parse().ok()),
    };
    LoggedAttempt {
        setup: setup.clone(),
        counts,
        answer: grid_after(lines, SOLUTION),
        ..LoggedAttempt::default()
    }
}

/// The timer's own text: "17:43", or "41.50" in the last minute.
fn seconds(text: &str) -> Option<u32> {
    let mut parts = text.split('.').next()?.split(':');
    parts.try_fold(0_u32, |seconds, part| {
        seconds.checked_mul(60)?.checked_add(part.parse().ok()?)
    })
}
