//! A list of colours and their amounts, as people type it or paste it from a spreadsheet.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::studio::look::Ink;
use solver::color_grid::{MAX_AMOUNT, MAX_COLORS};
use solver::text::number;
use solver::text::problem::Problem;
use solver::text::prose::clipped;

const LONGEST: usize = 10_000;
const YEARS: Range<usize> = 2001..2100;
/// The amount of a colour that has none, in a list where others do.
pub(super) const ANY: &str = "any";
const HEADINGS: [&str; 12] = [
    "colour", "color", "name", "fabric", "yarn", "amount", "quantity", "qty", "count", "number",
    "square", "piece",
];
/// Words that can stand beside an amount, and say nothing.
const FILLERS: [&str; 12] = [
    "x", "×", "-", "–", "=", "of", "square", "squares", "pieces", "pcs", "blocks", "tiles",
];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Entry {
    pub(super) name: String,
    pub(super) amount: Option<usize>,
    pub(super) ink: Option<Ink>,
}

impl Entry {
    pub(super) fn is_named(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase()
    }
}

/// A line that is not blank, in cells.
struct Row {
    /// The line's number, from 1.
    line: usize,
    text: String,
    cells: Vec<String>,
}

pub(super) fn read(text: &str) -> Result<Vec<Entry>, Problem> {
    Problem::unless_within(LONGEST, "list", text)?;
    let mut rows = rows(text)?;
    if let Some(header) = rows.iter().position(Row::is_header)
        && rows[..header].iter().all(Row::can_be_title)
    {
        rows.drain(..header);
    }
    rows.retain(|row| !row.is_header() && !row.is_total());
    let has_amounts = rows.iter().any(Row::has_amount);
    let mut entries: Vec<Entry> = Vec::new();
    for row in rows {
        let entry = row.entry()?;
        if has_amounts && entry.amount.is_none() && !row.says_any() {
            return Err(row.problem("has no amount. Give it one, or take the line out"));
        }
        if entries.iter().any(|other| other.is_named(&entry.name)) {
            return Err(row.problem("repeats a name. Add the two up, or rename one"));
        }
        entries.push(entry);
    }
    match entries.len() {
        0 | 1 => Err(Problem::new(
            "List at least two colours, each on its own line.",
        )),
        2..=MAX_COLORS => Ok(entries),
        colors => Err(Problem::new(format!(
            "The list has {colors} colours, and the limit is {MAX_COLORS}."
        ))),
    }
}

fn rows(text: &str) -> Result<Vec<Row>, Problem> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut rows = Vec::new();
    for (place, line) in text.split(['\n', '\r']).enumerate() {
        rows.push(Row::split(place + 1, line)?);
    }
    rows.retain(|row| !row.cells.is_empty());
    // One line alone is the whole list, as in "navy 20, cream 30".
    match &rows[..] {
        [Row { line, cells, .. }] if !cells.iter().any(|cell| is_number(cell)) => {
            cells.iter().map(|cell| Row::split(*line, cell)).collect()
        }
        _ => Ok(rows),
    }
}

impl Row {
    /// Parts a line at its tabs, or else its semicolons, or else its commas.
    fn split(line: usize, text: &str) -> Result<Self, Problem> {
        let mut row = Self {
            line,
            text: text.trim().replace('\t', " "),
            cells: Vec::new(),
        };
        let text = without_bullet(text);
        let delimiter = [b'\t', b';']
            .into_iter()
            .find(|byte| text.as_bytes().contains(byte));
        if delimiter.is_none() && !text.contains('"') && may_have_thousands(text) {
            return Err(row.problem("can be read in two ways. Write it like “Navy, 1200”"));
        }
        let mut reader = ReaderBuilder::new()
            .delimiter(delimiter.unwrap_or(b','))
            .build();
        // The last delimiter ends the last cell, unless a quote is still open.
        let bytes = [text.as_bytes(), &[delimiter.unwrap_or(b',')]].concat();
        let (mut rest, mut field) = (&bytes[..], vec![0; bytes.len()]);
        while !rest.is_empty() {
            let (ReadFieldResult::Field { .. }, read, written) =
                reader.read_field(rest, &mut field)
            else {
                return Err(row.problem("opens a quote that it does not close"));
            };
            row.cells
                .push(String::from_utf8_lossy(&field[..written]).trim().to_owned());
            rest = &rest[read..];
        }
        row.cells.retain(|cell| !cell.is_empty());
        Ok(row)
    }

    fn is_header(&self) -> bool {
        let is_heading = |word: &str| HEADINGS.contains(&word.to_lowercase().trim_end_matches('s'));
        let words = words(&self.text);
        let has_heading = !words.is_empty() && words.iter().all(|word| is_heading(word))
            || self.cells.len() > 1 && self.cells.iter().any(|cell| is_heading(cell));
        has_heading
            && !self.says_any()
            && !self
                .text
                .contains(|character: char| character.is_ascii_digit())
    }

    /// "Total", "Grand total" or "Total squares", but not "Total eclipse".
    fn is_total(&self) -> bool {
        let mut words = words(&self.text);
        words.retain(|word| word != "grand" && !FILLERS.contains(&&**word));
        matches!(&words[..], [word] if ["total", "totals", "sum"].contains(&&**word))
    }

    /// Whether it has no amount, or only a year, as in "Blanket 2027". Any other line is a colour.
    fn can_be_title(&self) -> bool {
        let amount = self.entry().ok().and_then(|entry| entry.amount);
        amount.is_none_or(|amount| self.cells.len() == 1 && YEARS.contains(&amount))
    }

    fn has_amount(&self) -> bool {
        self.entry().is_ok_and(|entry| entry.amount.is_some())
    }

    fn says_any(&self) -> bool {
        self.cells.iter().any(|cell| is_any(cell))
    }

    fn entry(&self) -> Result<Entry, Problem> {
        let mut ink = None;
        let mut texts = Vec::new();
        let mut amounts = Vec::new();
        for cell in self.cells.iter().filter(|cell| !is_any(cell)) {
            let mut words = Vec::from_iter(cell.split_whitespace());
            if let Some(place) = words.iter().position(|word| is_ink(word)) {
                ink = Some(words.remove(place).parse()?);
            }
            match words.join(" ") {
                text if text.is_empty() => {}
                text if is_number(&text) => amounts.push(text),
                text => texts.push(text),
            }
        }
        let (name, amount) = match (&texts[..], &amounts[..]) {
            ([], _) => return Err(self.problem("has no name")),
            (_, [_, _, ..]) => return Err(self.problem("has two numbers. Leave only the amount")),
            // Further cells are notes.
            ([name, ..], [amount]) => (name.clone(), Some(amount.clone())),
            ([name, ..], []) if self.says_any() => (name.clone(), None),
            ([text], []) => name_and_amount(text),
            ([name, other, ..], []) => match name_and_amount(other) {
                (rest, Some(amount)) if rest.is_empty() => (name.clone(), Some(amount)),
                _ => return Err(self.problem("needs one name and one amount, as in “Navy 20”")),
            },
        };
        if name.is_empty() {
            return Err(self.problem("has no name"));
        }
        let what = format!("The amount on line {}", self.line);
        let read = |text: String| number::read(&what, &text, 0..=MAX_AMOUNT as u64);
        let amount = amount.map(read).transpose()?.map(|amount| amount as usize);
        Ok(Entry { name, amount, ink })
    }

    fn problem(&self, fault: &str) -> Problem {
        Problem::new(format!(
            "Line {}, “{}”, {fault}.",
            self.line,
            clipped(&self.text)
        ))
    }
}

/// A line less the "•" or the "3." that starts an item of a list.
fn without_bullet(text: &str) -> &str {
    let is_bullet = |word: &str| {
        ["•", "*"].contains(&word) || word.strip_suffix(['.', ')']).is_some_and(is_number)
    };
    let rest = text
        .trim_start()
        .split_once([' ', '\t'])
        .filter(|(first, _)| is_bullet(first));
    rest.map_or(text, |(_, rest)| rest)
}

/// The words of letters alone, in lower case.
fn words(text: &str) -> Vec<String> {
    let words = text.split(|character: char| !character.is_alphabetic());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// "Navy 1,200" and "Navy 1 200" are also 200 of "Navy 1".
fn may_have_thousands(text: &str) -> bool {
    let digits = |characters: &mut dyn Iterator<Item = char>| {
        characters.take_while(char::is_ascii_digit).count()
    };
    text.match_indices([',', ' ']).any(|(at, _)| {
        let before = digits(&mut text[..at].chars().rev());
        (1..=3).contains(&before) && digits(&mut text[at + 1..].chars()) == 3
    })
}

/// Reads "Navy: 20 squares" and "20 x navy". With no number at either end, all is the name.
fn name_and_amount(text: &str) -> (String, Option<String>) {
    let spaced = text.replace([':', '='], " ");
    let words = Vec::from_iter(spaced.split_whitespace());
    let is_filler = |word: &&str| FILLERS.contains(&&*word.to_lowercase());
    let trimmed = |words: &[&str]| {
        let start = words.iter().position(|word| !is_filler(word)).unwrap_or(0);
        start
            ..words
                .iter()
                .rposition(|word| !is_filler(word))
                .map_or(0, |end| end + 1)
    };
    let number = |word: &str| {
        let digits = word.trim_matches(['x', 'X', '×', '(', ')']);
        is_number(digits).then(|| digits.to_owned())
    };
    let (name, amount) = match &words[trimmed(&words)] {
        [name @ .., last] if number(last).is_some() => (name, number(last)),
        [first, name @ ..] if number(first).is_some() => (name, number(first)),
        _ => return (text.to_owned(), None),
    };
    (name[trimmed(name)].join(" "), amount)
}

/// Whether it is meant as a number, even one that is no amount.
fn is_number(text: &str) -> bool {
    text.contains(|character: char| character.is_ascii_digit())
        && !text.contains(|character: char| character.is_alphabetic() || character == '#')
}

fn is_ink(word: &str) -> bool {
    matches!(word.len(), 7 | 9) && word.starts_with('#') && word.parse::<Ink>().is_ok()
}

fn is_any(cell: &str) -> bool {
    cell.eq_ignore_ascii_case(ANY)
}
