//! The cRule as text: its rows or just its givens, and its symbols.

use super::{CELLS, Color, Symbol, WIDTHS};
use crate::text::problem::Problem;
use crate::text::prose::count;
use crate::text::reading::Reading;
use crate::text::rows::Rows;
use crate::text::scanner::{Scanner, Vocabulary};

/// The separators of a cRule readout. Other punctuation means cells or symbols here.
pub const PUNCTUATION: &str = "+&";

/// A free cell has the letter `.`.
const COLORS: &Vocabulary<char> = &[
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

/// A readout of The cRule, as far as it has been read.
#[derive(Clone)]
pub struct CRuleReading<'a> {
    /// The cells that were given in rows. A free cell has no colour.
    pub rows: Rows<'a, Option<Color>>,
    /// The cells that were given by number.
    pub numbered: Vec<(usize, Option<Color>, Scanner<'a>)>,
    /// The symbol on each cell.
    pub symbols: [Option<Symbol>; CELLS],
}

impl<'a> Reading<'a> for CRuleReading<'a> {
    fn take(&mut self, scanner: &mut Scanner<'a>) -> Result<(), Problem> {
        let start = *scanner;
        // Numbers come first, or the filler "on" would take the start of "one".
        if let Some(number) = scanner.number() {
            self.take_numbered(number, start, scanner)
        } else if scanner.skip("cell cells symbol symbols and on with")
            || scanner.attempt(row_label).is_some()
        {
            Ok(())
        } else if scanner.skip("…") {
            self.rows.push(None, 3, start)
        } else if let Some(color) = scanner.attempt(color) {
            self.rows.push(color, 1, start)
        } else if self.rows.len() > 0
            && (scanner.skip("=") || scanner.ahead().take(SUITS).is_some())
        {
            self.take_symbol(self.rows.len() - 1, start, scanner)
        } else if start.gap().is_empty() && scanner.skip("l") {
            Err(start.fault("could be blue or black. Which is it? Write B or K."))
        } else {
            Err(start.fault("is neither colours, such as .R...BM., nor a symbol, such as 6=cc."))
        }
    }
}

impl Default for CRuleReading<'_> {
    fn default() -> Self {
        Self {
            rows: Rows::new(&WIDTHS),
            numbered: Vec::new(),
            symbols: [None; CELLS],
        }
    }
}

impl<'a> CRuleReading<'a> {
    /// Whether the cells were given as rows, and not just by their numbers.
    pub(super) fn has_rows(&self) -> bool {
        self.rows.len() > 0 || self.numbered.is_empty()
    }

    /// Writes the given colours, as far as they agree.
    pub(super) fn fill(&self, colors: &mut [Option<Color>; CELLS]) -> Result<(), Problem> {
        for (cell, color) in self.rows.cells().enumerate() {
            colors[cell] = color;
        }
        for &(cell, color, at) in &self.numbered {
            if (self.has_rows() || colors[cell].is_some()) && colors[cell] != color {
                return Err(at.fault(&format!(
                    "gives cell {} a second colour. Which is right?",
                    cell + 1
                )));
            }
            colors[cell] = color;
        }
        if self.has_rows() {
            self.rows.check()?;
        }
        Ok(())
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
        let mut after_color = *scanner;
        let given = after_color
            .attempt(color)
            .filter(|_| !is_symbol(*scanner) || (!has_equals && is_symbol(after_color)));
        if let Some(given) = given {
            *scanner = after_color;
            self.numbered.push((cell, given, start));
            if !scanner.skip("= with") && scanner.ahead().take(SUITS).is_none() {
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

/// A free cell is `Some(None)`.
fn color(scanner: &mut Scanner) -> Option<Option<Color>> {
    if scanner.ahead().skip("club") {
        return None;
    }
    scanner.take(COLORS).map(Color::from_letter)
}

fn symbol(scanner: &mut Scanner) -> Option<Symbol> {
    Some(Symbol::of(suit(scanner)?, suit(scanner)?))
}

fn suit(scanner: &mut Scanner) -> Option<usize> {
    if scanner.ahead().skip("cyan cell symbol") {
        return None;
    }
    scanner.take(SUITS)
}

fn row_label(scanner: &mut Scanner) -> Option<usize> {
    scanner.expect("row")?;
    scanner.number()
}
