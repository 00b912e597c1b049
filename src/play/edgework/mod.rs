//! Edgework as text: the canonical form, what people type, and the line that Twitch Plays prints.

mod line;
mod phrase;
mod piece;
mod ports;
pub(super) mod summary;
mod tally;
#[cfg(test)]
mod tests;
mod tokens;

pub(crate) use line::EdgeworkLine;
pub(crate) use piece::Piece;
pub(super) use ports::read_plate;
pub(crate) use summary::{summary, summary_for};

use super::problem::Problem;
use super::prose::list;
use crate::solver::bomb::Serial;
use crate::solver::edgework::Edgework;

/// Asks for the pieces that the edgework lacks.
pub(super) fn lacking(needs: &[Piece], edgework: &Edgework) -> Problem {
    let missing = needs
        .iter()
        .filter(|piece| piece.is_missing(edgework))
        .map(|piece| piece.name());
    Problem::new(format!("The answer needs the bomb's {}.", list(missing)))
}

/// What to ask again, if the game could not have printed this serial number.
pub(super) fn warnings(edgework: &Edgework) -> Vec<String> {
    let unused = edgework.serial.into_iter().flat_map(Serial::unused_letters);
    let warning = |(position, letter)| {
        format!("Serial numbers have no {letter}. Ask again for character {position}.")
    };
    unused.map(warning).collect()
}
