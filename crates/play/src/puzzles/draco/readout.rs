//! Between a setup and its readout, whole or one value at a time.

use super::board::Setup;
use solver::puzzles::draco::readout::{self, number};
use solver::puzzles::draco::{Cell, Color};
use solver::text::problem::Problem;
use solver::text::prose::join;
use solver::text::scanner::{PUNCTUATION, Scanner};

pub(super) fn read(text: &str) -> (Setup, Option<Problem>) {
    let (reading, problem) = readout::read(text);
    let setup = Setup {
        numbers: reading.numbers,
        colored: reading.colored,
        is_bare: false,
    };
    (setup, problem)
}

/// A `?` holds the place of a number that was skipped.
pub(super) fn write(
    Setup {
        numbers, colored, ..
    }: &Setup,
) -> String {
    let given = numbers
        .iter()
        .rposition(Option::is_some)
        .map_or(0, |last| last + 1);
    let mut words: Vec<_> = numbers[..given]
        .iter()
        .map(|number| number.map_or("?".into(), |n| n.to_string()))
        .collect();
    for color in Color::ALL {
        let is_in_order = colored[..color as usize].iter().all(Option::is_some);
        let name = if is_in_order { "" } else { color.name() };
        words
            .extend(colored[color as usize].map(|cell| format!("{name} {cell}").trim().to_owned()));
    }
    join(words, " ")
}

/// One number on its own.
pub(crate) fn read_number(text: &str) -> Result<u8, Problem> {
    alone(text, number, "is not a number from 0 to 255.")
}

/// One coordinate on its own.
pub(crate) fn read_cell(text: &str) -> Result<Cell, Problem> {
    alone(
        text,
        |scanner| scanner.cell(),
        "is not a coordinate, such as E5.",
    )
}

fn alone<T>(
    text: &str,
    phrase: fn(&mut Scanner) -> Option<Result<T, Problem>>,
    complaint: &str,
) -> Result<T, Problem> {
    let mut scanner = Scanner::new(text, PUNCTUATION);
    let start = scanner;
    phrase(&mut scanner)
        .filter(|_| scanner.is_done())
        .unwrap_or_else(|| Err(start.fault(complaint)))
}
