//! The cRule as text: its rows or just its givens, and its symbols.

use super::{CRule, Setup};
use crate::play::board::Typed;
use crate::play::problem::Problem;
use crate::play::prose::{count, join};
use crate::play::rows::Rows;
use crate::play::scanner::{Scanner, Vocabulary};
use crate::solver::crule::{CELLS, Colour, Symbol, WIDTHS, place};

/// Separators. The others that readouts often have are cells or symbols here.
const PUNCTUATION: &str = "+&";

/// A free cell has the letter `.`.
const COLOURS: &Vocabulary<char> = &[
    ("k black", 'K'),
    ("r red", 'R'),
    ("g green", 'G'),
    ("b blue", 'B'),
    ("y yellow", 'Y'),
    ("c cyan", 'C'),
    ("m magenta", 'M'),
    ("w white", 'W'),
    (". - – _ grey gray blank", '.'),
];
const SUITS: &Vocabulary<usize> = &[
    ("s spade spades ♠ ♤", 0),
    ("c club clubs ♣ ♧", 1),
    ("d diamond diamonds ♦ ♢", 2),
    ("h heart hearts ♥ ♡", 3),
];

#[derive(Clone)]
struct Reading<'a> {
    rows: Rows<'a, Option<Colour>>,
    /// The cells that were given by number.
    numbered: Vec<(usize, Option<Colour>, Scanner<'a>)>,
    symbols: [Option<Symbol>; CELLS],
}

pub(super) fn read(text: &str) -> (Setup, Option<Problem>) {
    let mut reading = Reading::new();
    let mut scanner = Scanner::new(text, PUNCTUATION).after_title(CRule::KIND.name);
    let mut outcome = Ok(());
    while outcome.is_ok() && !scanner.is_done() {
        outcome = reading.take(&mut scanner);
    }
    let mut setup = Setup {
        symbols: reading.symbols,
        ..Setup::default()
    };
    let filled = reading.fill(&mut setup);
    (setup, outcome.and(filled).err())
}

pub(super) fn write(setup: &Setup) -> String {
    let mut text = String::new();
    for (cell, colour) in setup.colours.iter().enumerate().take(setup.entered) {
        text.extend((place(cell).1 == 0).then_some(' '));
        text.push(colour.map_or('.', Colour::letter));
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
    let mut reading = Reading::new();
    // These hold the places of the cells before the text, so that its symbols find their own.
    _ = reading.rows.push(None, start, scanner);
    while !scanner.is_done() {
        let (mut further, mut ahead) = (reading.clone(), scanner);
        if further.take(&mut ahead).is_err() || !further.fits(start) {
            break;
        }
        (reading, scanner) = (further, ahead);
    }

    let mut setup = before.clone();
    let in_rows = reading.rows.cells().enumerate().skip(start);
    let numbered = reading
        .numbered
        .iter()
        .map(|&(cell, colour, _)| (cell, colour));
    for (cell, colour) in in_rows.chain(numbered) {
        setup.colours[cell] = colour;
        setup.entered = setup.entered.max(cell + 1);
        setup.symbols[cell] = setup.symbols[cell].filter(|_| colour.is_some());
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

impl<'a> Reading<'a> {
    fn new() -> Self {
        Self {
            rows: Rows::new(&WIDTHS),
            numbered: Vec::new(),
            symbols: [None; CELLS],
        }
    }

    /// Whether the cells from `start` on fit the grid, and none of them has two colours.
    fn fits(&self, start: usize) -> bool {
        let agrees = |&(cell, colour, _): &(usize, _, _)| {
            cell < start
                || self
                    .rows
                    .cells()
                    .nth(cell)
                    .is_none_or(|in_row| in_row == colour)
        };
        self.rows.len() <= CELLS && self.numbered.iter().all(agrees)
    }

    fn fill(&self, setup: &mut Setup) -> Result<(), Problem> {
        for (cell, colour) in self.rows.cells().enumerate() {
            (setup.colours[cell], setup.entered) = (colour, cell + 1);
        }
        let has_rows = self.rows.len() > 0 || self.numbered.is_empty();
        for &(cell, colour, at) in &self.numbered {
            if (has_rows || setup.colours[cell].is_some()) && setup.colours[cell] != colour {
                return Err(at.fault(&format!(
                    "gives cell {} a second colour. Which is right?",
                    cell + 1
                )));
            }
            setup.colours[cell] = colour;
            setup.entered = if has_rows { setup.entered } else { CELLS };
        }
        if has_rows { self.rows.check() } else { Ok(()) }
    }

    fn take(&mut self, scanner: &mut Scanner<'a>) -> Result<(), Problem> {
        let start = *scanner;
        if scanner.skip("cell cells symbol symbols and on with")
            || scanner.attempt(row_label).is_some()
        {
            Ok(())
        } else if let Some(number) = scanner.number() {
            self.take_numbered(number, start, scanner)
        } else if scanner.skip("…") {
            self.rows.push(None, 3, start)
        } else if let Some(colour) = scanner.attempt(colour) {
            self.rows.push(colour, 1, start)
        } else if self.rows.len() > 0 && (scanner.skip("=") || { *scanner }.take(SUITS).is_some()) {
            self.take_symbol(self.rows.len() - 1, start, scanner)
        } else if start.gap().is_empty() && scanner.skip("l") {
            Err(start.fault("could be blue or black. Which is it? Write B or K."))
        } else {
            Err(start.fault("is neither colours, such as .R...BM., nor a symbol, such as 6=cc."))
        }
    }

    /// `2R`, `6=cc` or `6 blue club club`.
    fn take_numbered(
        &mut self,
        number: usize,
        start: Scanner<'a>,
        scanner: &mut Scanner<'a>,
    ) -> Result<(), Problem> {
        let Some(cell) = number.checked_sub(1).filter(|&cell| cell < CELLS) else {
            return Err(start.fault(&format!(
                "is not a cell: there are {}, from 1.",
                count(CELLS, "cell")
            )));
        };
        let has_equals = scanner.skip("= is");
        // A `c` is cyan unless a symbol needs it as a club.
        let is_symbol = |mut ahead: Scanner| ahead.attempt(symbol).is_some();
        let mut after_colour = *scanner;
        let given = after_colour
            .attempt(colour)
            .filter(|_| !is_symbol(*scanner) || (!has_equals && is_symbol(after_colour)));
        if let Some(given) = given {
            *scanner = after_colour;
            self.numbered.push((cell, given, start));
            if !scanner.skip("= with") && { *scanner }.take(SUITS).is_none() {
                return Ok(());
            }
        }
        self.take_symbol(cell, start, scanner)
    }

    fn take_symbol(
        &mut self,
        cell: usize,
        start: Scanner,
        scanner: &mut Scanner,
    ) -> Result<(), Problem> {
        let unfinished = || start.fault("needs a colour, or two suits from s, c, d and h.");
        let symbol = scanner.attempt(symbol).ok_or_else(unfinished)?;
        match self
            .symbols
            .get_mut(cell)
            .map(|slot| *slot.get_or_insert(symbol))
        {
            Some(earlier) if earlier != symbol => Err(start.fault(&format!(
                "gives cell {} a second symbol. Which is right?",
                cell + 1
            ))),
            _ => Ok(()),
        }
    }
}

fn colour(scanner: &mut Scanner) -> Option<Option<Colour>> {
    (!{ *scanner }.skip("club")).then(|| scanner.take(COLOURS).map(Colour::from_letter))?
}

fn symbol(scanner: &mut Scanner) -> Option<Symbol> {
    let mut suit = || (!{ *scanner }.skip("cyan cell symbol")).then(|| scanner.take(SUITS))?;
    Some(Symbol::of(suit()?, suit()?))
}

fn row_label(scanner: &mut Scanner) -> Option<usize> {
    scanner.skip("row").then(|| scanner.number())?
}
