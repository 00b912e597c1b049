//! The puzzle in short lines, to confirm aloud, and which of them could explain a strike.

use std::cmp::Reverse;

use super::edgework::edgework_part;
use super::part::Part;
use crate::puzzle::Position;
use crate::puzzle::bomb_module::BombModule;
use solver::edgework::{Edgework, Piece};

pub(crate) fn confirmation<P: BombModule>(position: &Position<P>) -> Vec<String> {
    let Position {
        puzzle,
        setup,
        edgework,
        ..
    } = *position;
    let mut lines: Vec<_> = puzzle
        .parts(setup)
        .into_iter()
        .map(|part| part.text)
        .collect();
    for piece in puzzle.kind().descriptor.pieces() {
        let is_usual_seed = piece == Piece::RuleSeed && edgework.unusual_seed().is_none();
        if !is_usual_seed && let Some(part) = edgework_part(piece, edgework) {
            lines.push(part.text);
        }
    }
    lines
}

/// The parts that would explain the last strike if they were misheard, the likeliest first. None
/// if the puzzle as it stands explains it.
///
/// Each slip is taken to be as likely as any other, and to be spread evenly over what the truth
/// could be. A truth counts if the module could have drawn it, and would have struck as it did.
pub(crate) fn suspects<P: BombModule>(position: &Position<P>) -> Option<Vec<String>> {
    let Position {
        puzzle,
        setup,
        pressed,
        ..
    } = *position;
    let edgework = &position.edgework.before_last_strike();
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
    for part in puzzle.parts(setup) {
        scored.push((score(&part, &|truth| explains(truth, edgework)), part.text));
    }
    let pieces = puzzle.kind().descriptor.pieces().into_iter();
    for part in pieces.filter_map(|piece| edgework_part(piece, edgework)) {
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
