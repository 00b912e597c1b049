//! Why The cRule has no answer, and what to ask again.

use super::diagnose::Mishearing;
use super::{PuzzleError, Solutions, place};
use crate::text::problem::Problem;
use crate::text::prose::{capitalised, join, list};

/// A name like "cell 24 (row 4 at 3)". A readout has the number, but the module shows none.
pub fn cell_name(cell: usize) -> String {
    let (row, along) = place(cell);
    format!("cell {} (row {} at {})", cell + 1, row + 1, along + 1)
}

pub(crate) fn problem(error: PuzzleError) -> Problem {
    let question = match error {
        PuzzleError::Missing(_) => String::new(),
        PuzzleError::Misplaced(number, _) => ask_about(&[number]),
        PuzzleError::Doubled(first, second, _) => ask_about(&[first, second]),
    };
    Problem::new(capitalised(&format!(
        "{error}. Red and cyan carry red's, green and magenta green's, and blue and yellow blue's.{question}"
    )))
}

fn ask_about(numbers: &[usize]) -> String {
    let cells = list(numbers.iter().map(|number| cell_name(number - 1)));
    format!(
        " Ask again which cells have the symbols, and for their colours, starting with {cells}."
    )
}

pub(crate) fn contradiction(solutions: &Solutions) -> Problem {
    let failing = solutions.failing();
    let channels = list(failing.iter().map(|channel| channel.name()));
    let suspects = solutions
        .mishearings()
        .into_iter()
        .map(|suspect| match suspect {
            Mishearing::Cell(cell) => cell_name(cell),
            Mishearing::Symbol(cell) => format!("the symbol on {}", cell_name(cell)),
            Mishearing::Swapped(first, second) => format!(
                "which symbol is on {} and which on {}",
                cell_name(first),
                cell_name(second)
            ),
            Mishearing::Serial => "a digit of the serial number".into(),
        });
    let suspects = join(suspects, ", or ");
    let advice = if suspects.is_empty() {
        "No one thing misheard explains it, so confirm the puzzle and the serial number aloud."
            .into()
    } else {
        format!("One thing misheard would explain it: {suspects}.")
    };
    let verb = if failing.len() == 1 {
        "channel fails"
    } else {
        "channels fail"
    };
    Problem::new(format!(
        "These givens have no solution: the {channels} {verb}. {advice}"
    ))
}
