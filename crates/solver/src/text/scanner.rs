//! The tokenizer that every readout shares: it knows separators, letter case and width, numbers
//! and coordinates, and points at the word when something is wrong.

use super::problem::{Excerpt, Problem};
use super::prose::clipped;
use super::spoken::{LETTERS, NUMBERS};
use super::width::{narrow, narrowed};
use crate::grid::{Cell, column_letter};

/// Each meaning after its spellings, which are separated by spaces.
pub(crate) type Vocabulary<T> = [(&'static str, T)];

/// Besides white space. The last three are invisible, and come along with pasted text.
const SEPARATORS: &str = ",;:/\\|·\"'“”‘’`()[]{}\u{feff}\u{200b}\u{fe0f}";
/// Separators too, for a readout that gives them no meaning.
pub const PUNCTUATION: &str = ".-–—_=+&";

/// Whether each is white. Digits are left out, since modules differ on which is which.
pub(crate) const SHADE_SIGNS: &Vocabulary<bool> = &[("w □ ◻ ⬜", true), ("k b ■ ◼ ⬛", false)];
const SHADE_WORDS: &Vocabulary<bool> = &[("white whites", true), ("black blacks", false)];

/// No grid that is read aloud is wider.
const COLUMNS: usize = 12;

/// A place in a readout, from which words and signs are taken one by one.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    text: &'a str,
    /// Where the next token starts.
    at: usize,
    punctuation: &'static str,
}

impl<'a> Scanner<'a> {
    /// Starts at the first word. `punctuation` is skipped, as spaces are.
    pub fn new(text: &'a str, punctuation: &'static str) -> Self {
        let mut scanner = Self {
            text,
            at: 0,
            punctuation,
        };
        scanner.advance(0);
        scanner
    }

    /// Passes over a title such as `Game of Ants #4`.
    pub(crate) fn after_title(mut self, name: &str) -> Self {
        self.attempt(|scanner| {
            while scanner.skip("# *") {}
            for word in name.split([' ', '\'']) {
                if !scanner.skip(word) && word != "The" {
                    return None;
                }
            }
            scanner.attempt(|scanner| {
                scanner.expect("#")?;
                scanner.digits()
            });
            while scanner.skip("*") {}
            Some(())
        });
        self
    }

    /// Whether no text is left.
    pub fn is_done(&self) -> bool {
        self.at == self.text.len()
    }

    /// A copy, to look ahead with.
    pub(crate) fn ahead(&self) -> Self {
        *self
    }

    /// Tries a phrase, and consumes nothing unless it matches.
    pub(crate) fn attempt<T>(&mut self, phrase: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = phrase(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    /// Takes the longest spelling that the text goes on with.
    pub(crate) fn take<T: Copy>(&mut self, vocabulary: &Vocabulary<T>) -> Option<T> {
        let found = vocabulary
            .iter()
            .map(|&(spellings, meaning)| (self.reach(spellings), meaning));
        let (length, meaning) = found.max_by_key(|&(length, _)| length)?;
        self.advance(length).then_some(meaning)
    }

    pub(crate) fn skip(&mut self, spellings: &str) -> bool {
        self.advance(self.reach(spellings))
    }

    /// Skips a word that a phrase can't go on without. None if it is not there.
    pub(crate) fn expect(&mut self, spellings: &str) -> Option<()> {
        self.skip(spellings).then_some(())
    }

    pub(crate) fn digits(&mut self) -> Option<String> {
        let rest = self.rest();
        let after = rest.trim_start_matches(|letter| narrow(letter).is_ascii_digit());
        let digits = &rest[..rest.len() - after.len()];
        self.advance(digits.len()).then(|| narrowed(digits))
    }

    /// A number in digits or as a word. One that is too large for the type counts as its largest.
    pub(crate) fn number(&mut self) -> Option<usize> {
        match self.digits() {
            Some(digits) => Some(digits.parse().unwrap_or(usize::MAX)),
            None => {
                // "Fourteen" starts with "four".
                let words = NUMBERS.into_iter().enumerate();
                let (number, word) = words.max_by_key(|(_, word)| self.reach(word))?;
                self.skip(word).then_some(number)
            }
        }
    }

    /// "white", or "2 white": how many, and whether they are white.
    pub(crate) fn run_of_shade(&mut self) -> Option<(usize, bool)> {
        Some((self.number().unwrap_or(1), self.take(SHADE_WORDS)?))
    }

    /// Whether a letter that could start a coordinate is a white or black cell, as in "w 1 0".
    /// If `b` can be black, it is so before a run of cells, as in "b 2 white".
    pub(crate) fn is_at_shade(mut self, b_can_be_black: bool) -> bool {
        self.skip("w k") || (b_can_be_black && self.skip("b") && self.run_of_shade().is_some())
    }

    /// Passes over a word, and a digit that numbers it, as in "row 2:".
    pub(crate) fn skip_label(&mut self, spellings: &str) -> bool {
        let has_label = self.skip(spellings);
        if has_label {
            self.attempt(|scanner| scanner.digits().filter(|digits| digits.len() == 1));
        }
        has_label
    }

    /// A coordinate such as `B3` or `bravo 3`, which may be off the grid.
    pub fn cell<const SIDE: u8>(&mut self) -> Option<Result<Cell<SIDE>, Problem>> {
        let spot = self.coordinate(SIDE.into(), SIDE.into())?;
        Some(spot.map(Cell::numbered))
    }

    /// The same, as its place in reading order.
    pub(crate) fn coordinate(
        &mut self,
        width: usize,
        height: usize,
    ) -> Option<Result<usize, Problem>> {
        let start = *self;
        let (column, row) =
            self.attempt(|scanner| Some((scanner.column()? as usize, scanner.number()?)))?;
        if column < width && (1..=height).contains(&row) {
            return Some(Ok((row - 1) * width + column));
        }
        let last = column_letter(width as i8 - 1);
        Some(Err(start.fault_until(
            self,
            &format!("is off the grid, which runs from A1 to {last}{height}."),
        )))
    }

    /// The separators between the last token and the next.
    pub(crate) fn gap(&self) -> String {
        narrowed(&self.text[self.last_end()..self.at])
    }

    /// A problem whose sentence starts with the word that the scanner is in.
    pub fn fault(&self, complaint: &str) -> Problem {
        self.fault_until(self, complaint)
    }

    /// A problem whose sentence starts with the words from here to a later place.
    pub(crate) fn fault_until(&self, later: &Self, complaint: &str) -> Problem {
        let is_word = |letter| !self.separates(letter);
        let start = self.text[..self.at].trim_end_matches(is_word).len();
        let last = later.last_end().max(self.at);
        let end = self.text.len() - self.text[last..].trim_start_matches(is_word).len();
        let before = &self.text[..start];
        let word = clipped(&self.text[start..end]);
        let near = before
            .char_indices()
            .nth_back(11)
            .map_or(0, |(index, _)| index);
        Problem {
            text: format!("“{word}” {complaint}"),
            cells_off: None,
            excerpt: Some(Excerpt {
                at: start,
                before: before[near..].to_owned(),
                word,
                after: self.text[end..].chars().take(12).collect(),
            }),
        }
    }

    /// Where the last token ended.
    fn last_end(&self) -> usize {
        let before = &self.text[..self.at];
        before
            .trim_end_matches(|letter| self.separates(letter))
            .len()
    }

    fn column(&mut self) -> Option<i8> {
        if let Some(column) = LETTERS[..COLUMNS].iter().position(|word| self.skip(word)) {
            return Some(column as i8);
        }
        let typed = self.rest().chars().next()?;
        let letter = narrow(typed).to_ascii_lowercase();
        let column = ('a'..='z').position(|other| other == letter)?;
        self.advance(typed.len_utf8());
        Some(column as i8)
    }

    /// The length of the longest of the spellings that the text goes on with, or 0.
    fn reach(&self, spellings: &str) -> usize {
        let length = |spelling: &str| {
            let mut typed = self.rest().chars();
            let is_next = spelling.chars().all(|letter| {
                let next = typed.next().map(narrow);
                next.is_some_and(|next| next.eq_ignore_ascii_case(&letter))
            });
            is_next.then(|| self.rest().len() - typed.as_str().len())
        };
        spellings.split(' ').filter_map(length).max().unwrap_or(0)
    }

    /// Passes over a token and the separators after it, and tells whether there was a token.
    fn advance(&mut self, length: usize) -> bool {
        let rest = self.rest()[length..].trim_start_matches(|letter| self.separates(letter));
        self.at = self.text.len() - rest.len();
        length > 0
    }

    /// The text from the next token on.
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn separates(&self, letter: char) -> bool {
        let letter = narrow(letter);
        letter.is_whitespace() || SEPARATORS.contains(letter) || self.punctuation.contains(letter)
    }
}
