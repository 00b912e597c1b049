//! The puzzle in short lines, to confirm aloud, and which of them could explain a strike.

use std::cmp::Reverse;

use super::widgets::edgework_part;
use crate::play::edgework::Piece;
use crate::play::puzzle::{Position, Puzzle};
use crate::solver::edgework::Edgework;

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

/// The parts that would explain the last strike if they were misheard, the likeliest first. None
/// if the puzzle as it stands explains it.
///
/// Each slip is taken to be as likely as any other, and to be spread evenly over what the truth
/// could be. A truth counts if the module could have drawn it, and would have struck as it did.
pub(in crate::play) fn suspects<P: Puzzle>(position: &Position<P>) -> Option<Vec<String>> {
    let Position {
        puzzle,
        setup,
        pressed,
        ..
    } = *position;
    // The strike has been counted since.
    let strikes = position
        .edgework
        .strikes
        .map(|strikes| strikes.saturating_sub(1));
    let edgework = &Edgework {
        strikes,
        ..position.edgework.clone()
    };
    let would_strike = |setup: &P::Setup, edgework: &Edgework| {
        let solution = puzzle.solve(setup, edgework);
        solution.is_ok_and(|solution| puzzle.explains_strike(setup, &solution, pressed))
    };
    if would_strike(setup, edgework) {
        return None;
    }
    let explains = |setup: &P::Setup, edgework: &Edgework| {
        would_strike(setup, edgework) && puzzle.warnings(setup, edgework).is_empty()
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
    Some(likeliest_first(scored))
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
