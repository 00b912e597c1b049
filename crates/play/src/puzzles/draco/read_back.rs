//! The answer as presses for the defuser, from where the module stands.

use super::board::Draco;
use super::words;
use crate::puzzle::Position;
use crate::puzzle::explanation::Answer;
use crate::puzzle::read_back::{Line, Press, TwitchCommand, until_last_strike};
use crate::puzzle::scratch::MARKS_LEFT;
use solver::puzzles::draco::{Cell, Cells, Edgework, Solution};
use solver::text::grid::Paint;
use solver::text::problem::Problem;
use solver::text::prose::capitalised;

const PRESSES_UNKNOWN: &str = "No command: Cellmate doesn't know which presses the module \
    accepted, and Twitch Plays can't reset it. After a strike, correct the plate and say which \
    press caused it.";

/// The cells of the line to press, each with whether it is white.
type Presses = [(Cell, bool)];

pub(super) fn of_solution(solution: &Solution, pressed: &[Press]) -> Answer {
    answer(&presses(solution.submitted(), solution.grid()), pressed)
}

/// The line is the player's choice. Outside Manual only it can be left to the edgework.
pub(super) fn of_work(position: &Position<Draco>) -> Result<Answer, String> {
    let (plate, cells) = (position.plate(), position.cells());
    if !cells.marks.is_empty() {
        return Err(MARKS_LEFT.into());
    }
    let line = match position.work.line() {
        Some(line) => line,
        None if position.options.is_manual_only => {
            return Err("First pick the line to press, with Row or Column.".into());
        }
        None => Edgework::try_from(position.edgework)
            .map_err(|missing| Problem::from(missing).text)?
            .line(),
    };
    let presses = presses(line.cells() & !plate.voids.0, plate.white ^ cells.flipped);
    Ok(answer(&presses, position.pressed))
}

fn presses(line: Cells, white: Cells) -> Vec<(Cell, bool)> {
    line.iter()
        .map(|cell| (cell, white.contains(cell)))
        .collect()
}

fn answer(presses: &Presses, pressed: &[Press]) -> Answer {
    let accepted = accepted(presses, pressed);
    Answer::plain(
        letters(presses),
        lines(presses, accepted),
        command(presses, accepted),
    )
}

fn letters(presses: &Presses) -> String {
    presses
        .iter()
        .map(|&(_, is_white)| Paint::shade(is_white).letter().to_ascii_lowercase())
        .collect()
}

fn lines(presses: &Presses, accepted: Option<usize>) -> Vec<Line> {
    let mut lines = Vec::new();
    if accepted.is_none() {
        lines.push(Line::new(
            "Press DRACO to start again.",
            vec![Press::Restart],
        ));
    }
    let remaining = &presses[accepted.unwrap_or(0)..];
    lines.extend(remaining.chunk_by(|a, b| a.1 == b.1).map(run));
    let total = match presses.len() - remaining.len() {
        0 => format!("Done: {} presses in all.", presses.len()),
        made => format!(
            "Done: {} presses, counting the {made} from before.",
            presses.len()
        ),
    };
    lines.push(Line::new(total, Vec::new()));
    lines
}

/// `submit` goes on from the presses that the module has accepted. Twitch Plays has `draco` to start
/// again, but it ends that command before the module has done so.
fn command(presses: &Presses, accepted: Option<usize>) -> TwitchCommand {
    let Some(accepted) = accepted else {
        return TwitchCommand::Withheld(PRESSES_UNKNOWN);
    };
    let remaining = &presses[accepted..];
    if remaining.is_empty() {
        return TwitchCommand::Withheld("No command: every press has been made.");
    }
    let text = format!("submit {}", letters(remaining));
    let presses = remaining
        .iter()
        .map(|&(_, area)| Press::Button(area.into()));
    TwitchCommand::Remaining(vec![Line::new(text, presses.collect())])
}

pub(super) fn explains_strike(solution: &Solution, pressed: &[Press]) -> bool {
    let presses = presses(solution.submitted(), solution.grid());
    accepted(&presses, until_last_strike(pressed)).is_some()
}

/// How many presses the module holds. None if it would not have judged them as it did, since then
/// the plate is wrong or the defuser pressed something else.
fn accepted(wanted: &Presses, pressed: &[Press]) -> Option<usize> {
    let mut accepted = Some(0);
    for (place, press) in pressed.iter().enumerate() {
        match *press {
            Press::Restart => accepted = Some(0),
            Press::Lost => accepted = None,
            Press::Button(area) => {
                let has_struck = pressed.get(place + 1) == Some(&Press::Strike);
                accepted = accepted.and_then(|count| {
                    let is_right = usize::from(wanted.get(count)?.1) == area;
                    (is_right != has_struck).then_some(count + usize::from(is_right))
                });
            }
            Press::Spot(_) | Press::Submit | Press::Strike => {}
        }
    }
    accepted
}

/// Presses of one area in a row, each with its cell.
fn run(presses: &Presses) -> Line {
    let (_, is_filled) = presses[0];
    Line {
        text: said(is_filled, presses.len()),
        spots: presses.iter().map(|(cell, _)| cell.index()).collect(),
        presses: vec![Press::Button(is_filled.into()); presses.len()],
    }
}

/// "Filled, twice".
pub(super) fn said(is_filled: bool, times: usize) -> String {
    let area = capitalised(words::area(is_filled));
    match times {
        1 => area,
        2 => format!("{area}, twice"),
        _ => format!("{area}, {times} times"),
    }
}
