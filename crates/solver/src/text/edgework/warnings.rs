//! Edgework that reads well, and that no bomb can have.

use crate::bomb::Serial;
use crate::edgework::{Edgework, Piece};
use crate::text::prose::{clock, count};

/// The most batteries that a mod's holder has. The game's own hold one or two.
const MOST_IN_A_HOLDER: u32 = 4;

/// What to ask again, of the pieces that an answer rests on.
pub fn warnings(edgework: &Edgework, pieces: &[Piece]) -> Vec<String> {
    let unused = edgework.serial.into_iter().flat_map(Serial::unused_letters);
    let mut warnings: Vec<_> = unused
        .filter(|_| pieces.contains(&Piece::Serial))
        .map(|(position, letter)| {
            format!("Serial numbers have no {letter}. Ask again for character {position}.")
        })
        .collect();
    let others = [
        (Piece::Batteries, batteries(edgework)),
        (Piece::Solved, modules(edgework)),
        (Piece::Minutes, time(edgework)),
    ];
    for (piece, warning) in others {
        warnings.extend(warning.filter(|_| pieces.contains(&piece)));
    }
    warnings
}

fn batteries(edgework: &Edgework) -> Option<String> {
    let (batteries, holders) = edgework.batteries.zip(edgework.holders)?;
    let fault = if batteries > holders.saturating_mul(MOST_IN_A_HOLDER) {
        format!("No bomb has {batteries}B in {holders}H.")
    } else if batteries < holders {
        format!("With {batteries}B in {holders}H some holders are empty, which takes a mod.")
    } else {
        return None;
    };
    Some(format!(
        "{fault} Ask again for the batteries and their holders."
    ))
}

fn modules(edgework: &Edgework) -> Option<String> {
    match (edgework.solved, edgework.modules?) {
        (_, 0) => Some("A bomb has at least one module. Ask again how many.".into()),
        (Some(solved), modules) if solved > modules => Some(format!(
            "A bomb with {} can't have {solved} solved. Ask again for both.",
            count(modules as usize, "module")
        )),
        _ => None,
    }
}

fn time(edgework: &Edgework) -> Option<String> {
    match (edgework.seconds_left, edgework.starting_minutes?) {
        (_, 0) => Some("A bomb starts with some time. Ask again how many minutes.".into()),
        // The minutes are whole, so the start can have been up to 59 seconds more.
        (Some(left), minutes) if left / 60 > minutes => Some(format!(
            "{} left is more than the {} at the start. Ask again for both.",
            clock(left),
            count(minutes as usize, "minute")
        )),
        _ => None,
    }
}
