//! The answer as presses for the defuser, from where the module stands.

use super::words;
use crate::puzzle::read_back::{Line, Press, TwitchCommand, until_last_strike};
use solver::puzzles::draco::{Cell, Solution};
use solver::text::prose::capitalised;

const PRESSES_UNKNOWN: &str = "No command: it is not known which presses the module has accepted, \
    and Twitch Plays can't start it again. After a strike, correct the plate and say which press \
    struck.";

pub(super) fn lines(solution: &Solution, pressed: &[Press]) -> Vec<Line> {
    let accepted = accepted(solution, pressed);
    let presses: Vec<_> = solution
        .submitted()
        .iter()
        .zip(solution.presses())
        .collect();
    let mut lines = Vec::new();
    if accepted.is_none() {
        lines.push(Line::new(
            "Press DRACO, to start again.",
            vec![Press::Restart],
        ));
    }
    let remaining = &presses[accepted.unwrap_or(0)..];
    lines.extend(remaining.chunk_by(|a, b| a.1 == b.1).map(run));
    let total = match presses.len() - remaining.len() {
        0 => format!("Done: {} presses in all.", presses.len()),
        made => format!(
            "Done: {} presses, with the {made} from before.",
            presses.len()
        ),
    };
    lines.push(Line::new(total, Vec::new()));
    lines
}

/// `submit` goes on from the presses that the module has accepted. Twitch Plays has `draco` to start
/// again, but it ends that command before the module has done so.
pub(super) fn command(solution: &Solution, pressed: &[Press]) -> TwitchCommand {
    let Some(accepted) = accepted(solution, pressed) else {
        return TwitchCommand::Withheld(PRESSES_UNKNOWN);
    };
    let remaining = &solution.presses()[accepted..];
    if remaining.is_empty() {
        return TwitchCommand::Withheld("No command: every press has been made.");
    }
    let text = format!("submit {}", &solution.to_string()[accepted..]);
    let presses = remaining.iter().map(|&area| Press::Button(area.into()));
    TwitchCommand::Remaining(vec![Line::new(text, presses.collect())])
}

pub(super) fn explains_strike(solution: &Solution, pressed: &[Press]) -> bool {
    accepted(solution, until_last_strike(pressed)).is_some()
}

/// How many presses the module holds. None if it would not have judged them as it did, since then
/// the plate is wrong or the defuser pressed something else.
fn accepted(solution: &Solution, pressed: &[Press]) -> Option<usize> {
    let wanted = solution.presses();
    let mut accepted = Some(0);
    for (place, press) in pressed.iter().enumerate() {
        match *press {
            Press::Restart => accepted = Some(0),
            Press::Lost => accepted = None,
            Press::Button(area) => {
                let has_struck = pressed.get(place + 1) == Some(&Press::Strike);
                accepted = accepted.and_then(|count| {
                    let is_right = usize::from(*wanted.get(count)?) == area;
                    (is_right != has_struck).then_some(count + usize::from(is_right))
                });
            }
            Press::Spot(_) | Press::Submit | Press::Strike => {}
        }
    }
    accepted
}

/// Presses of one area in a row, each with its cell.
fn run(presses: &[(Cell, bool)]) -> Line {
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
