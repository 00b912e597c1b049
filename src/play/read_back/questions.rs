//! The puzzle in short lines, to confirm aloud, and which of them could explain a strike.

use std::cmp::Reverse;

use crate::play::edgework::Piece;
use crate::play::prose::join;
use crate::play::puzzle::{Position, Puzzle};
use crate::solver::edgework::{Edgework, Ports};

/// The seeds that are tried in place of the bomb's. Any few show what a seed can change.
const OTHER_SEEDS: i32 = 24;
/// Only Draco Plate uses the port count, and only mod 8, so these stand for all.
const OTHER_PORT_COUNTS: u32 = 8;

/// Something that the defuser read out, such as a row or an ant.
pub(crate) struct Part<T> {
    pub(crate) text: String,
    /// For each thing in it that can be misheard, all that the truth could then be.
    pub(crate) slips: Vec<Vec<T>>,
}

pub(in crate::play) fn confirmation<P: Puzzle>(position: &Position<P>) -> Vec<String> {
    let of_puzzle = position
        .puzzle
        .parts(position.setup)
        .into_iter()
        .map(|part| part.text);
    let has_seed = position.edgework.unusual_seed().is_some();
    let pieces = position
        .puzzle
        .kind()
        .pieces()
        .filter(|&piece| piece != Piece::RuleSeed || has_seed);
    let of_edgework =
        pieces.filter_map(|piece| Some(edgework_part(piece, position.edgework)?.text));
    of_puzzle.chain(of_edgework).collect()
}

/// The parts that would explain the last strike if they were misheard, the likeliest first.
///
/// Each slip is taken to be as likely as any other, and to be spread evenly over what the truth
/// could be. A truth counts if the module could have drawn it, and would have struck as it did.
pub(in crate::play) fn suspects<P: Puzzle>(position: &Position<P>) -> Vec<String> {
    let Position {
        setup,
        edgework,
        pressed,
        ..
    } = *position;
    let explains = |setup: &P::Setup, edgework: &Edgework| {
        let solution = position.puzzle.solve(setup, edgework);
        solution.is_ok_and(|solution| P::explains_strike(setup, &solution, pressed))
            && position.puzzle.warnings(setup, edgework).is_empty()
    };
    let mut scored = Vec::new();
    for part in position.puzzle.parts(setup) {
        scored.push((score(&part, &|truth| explains(truth, edgework)), part.text));
    }
    for part in position
        .puzzle
        .kind()
        .pieces()
        .filter_map(|piece| edgework_part(piece, edgework))
    {
        scored.push((score(&part, &|truth| explains(setup, truth)), part.text));
    }
    likeliest_first(scored)
}

/// How many of its slips explain the strike, in thousandths.
fn score<T>(part: &Part<T>, explains: &dyn Fn(&T) -> bool) -> usize {
    let share = |truths: &Vec<T>| {
        let explaining = truths.iter().filter(|truth| explains(truth)).count();
        1000 * explaining / truths.len().max(1)
    };
    part.slips.iter().map(share).sum()
}

fn likeliest_first(mut scored: Vec<(usize, String)>) -> Vec<String> {
    scored.retain(|&(score, _)| score > 0);
    scored.sort_by_key(|&(score, _)| Reverse(score));
    scored.into_iter().map(|(_, text)| text).collect()
}

/// None for a piece that is unknown.
fn edgework_part(piece: Piece, edgework: &Edgework) -> Option<Part<Edgework>> {
    let with = |change: &dyn Fn(&mut Edgework)| {
        let mut truth = edgework.clone();
        change(&mut truth);
        truth
    };
    Some(match piece {
        Piece::Serial => {
            let heard = edgework.serial?;
            let serial = heard.to_string();
            let truths = |place| {
                let serials = heard.varied_at(place);
                serials.map(|other| with(&|truth| truth.serial = Some(other)))
            };
            Part {
                text: format!("Serial number: {}", join(serial.chars(), " ")),
                slips: (0..serial.len()).map(|at| truths(at).collect()).collect(),
            }
        }
        Piece::Ports => {
            let ports = edgework.port_count()?;
            let counting = |count| with(&|truth| truth.ports = Some(Ports::Count(count)));
            let off_by_one = [ports.saturating_sub(1), ports.saturating_add(1)].map(counting);
            Part {
                text: format!("Ports: {ports}"),
                slips: vec![
                    off_by_one.into(),
                    (0..OTHER_PORT_COUNTS).map(counting).collect(),
                ],
            }
        }
        Piece::RuleSeed => {
            let seeded = |seed| with(&|truth| truth.rule_seed = Some(seed));
            Part {
                text: match edgework.unusual_seed() {
                    Some(seed) => format!("Rule seed: {seed}"),
                    None => "No rule seed".into(),
                },
                slips: vec![(1..=OTHER_SEEDS).map(seeded).collect()],
            }
        }
        _ => return None,
    })
}
