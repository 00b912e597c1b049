//! Writes the readout, and takes one that is typed on the board.

use super::board::Setup;
use crate::puzzle::board::Typed;
use solver::puzzles::crule::reading::{CRuleReading, PUNCTUATION};
use solver::puzzles::crule::{CELLS, Color, place};
use solver::text::prose::join;
use solver::text::reading::Reading;
use solver::text::scanner::Scanner;

pub(super) fn write(setup: &Setup) -> String {
    let mut text = String::new();
    for (cell, color) in setup.colors.iter().enumerate().take(setup.entered) {
        text.extend((place(cell).1 == 0).then_some(' '));
        text.push(color.map_or('.', Color::letter));
    }
    let symbols = setup
        .numbered_symbols()
        .into_iter()
        .map(|(number, symbol)| format!("{number}={symbol}"));
    format!("{text} {}", join(symbols, " ")).trim().to_owned()
}

/// Reads text that was typed on the board over `before`, with its first cell at `start`.
pub(super) fn overtype(before: &Setup, start: usize, text: &str) -> Typed {
    let mut scanner = Scanner::new(text, PUNCTUATION);
    let mut reading = CRuleReading::default();
    // These hold the places of the cells before the text, so that its symbols find their own.
    _ = reading.rows.push(None, start, scanner);
    reading.take_while(&mut scanner, |reading| fits(reading, start));

    let mut setup = before.clone();
    let in_rows = reading.rows.cells().enumerate().skip(start);
    let numbered = reading
        .numbered
        .iter()
        .map(|&(cell, color, _)| (cell, color));
    for (cell, color) in in_rows.chain(numbered) {
        setup.colors[cell] = color;
        setup.entered = setup.entered.max(cell + 1);
        setup.symbols[cell] = setup.symbols[cell].filter(|_| color.is_some());
    }
    if reading.rows.len() == start && !reading.numbered.is_empty() {
        setup.entered = CELLS;
    }
    // A whole grid with symbols is another puzzle. Anything less is a correction.
    let is_whole = reading.rows.len() - start == CELLS && reading.symbols != [None; CELLS];
    for (old, new) in setup.symbols.iter_mut().zip(reading.symbols) {
        *old = new.or(old.filter(|_| !is_whole));
    }
    Typed {
        readout: format!("{} {}", write(&setup), scanner.rest())
            .trim()
            .to_owned(),
        next: Some(reading.rows.len()).filter(|&cell| cell < CELLS),
    }
}

/// Whether the cells from `start` on fit the grid, and none of them has two colours.
fn fits(reading: &CRuleReading, start: usize) -> bool {
    let agrees = |&(cell, color, _): &(usize, _, _)| {
        cell < start
            || reading
                .rows
                .cells()
                .nth(cell)
                .is_none_or(|in_row| in_row == color)
    };
    reading.rows.len() <= CELLS && reading.numbered.iter().all(agrees)
}
