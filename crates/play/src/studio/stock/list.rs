//! A list of colours and their amounts, as people type it or paste it from a spreadsheet.

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::studio::look::Ink;
use solver::color_grid::{MAX_AMOUNT, MAX_COLORS};
use solver::text::number;
use solver::text::problem::Problem;
use solver::text::prose::clipped;

const LONGEST: usize = 10_000;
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

/// A line that is not blank, in cells.
struct Row {
    /// The line's number, from 1.
    line: usize,
    text: String,
    cells: Vec<String>,
}

pub(super) fn read(text: &str) -> Result<Vec<Entry>, Problem> {
    Problem::unless_within(LONGEST, "list", text)?;
    let rows = rows(text);
    // A header row goes, with any title above it.
    let first = rows
        .iter()
        .take(4)
        .rposition(Row::is_header)
        .map_or(0, |header| header + 1);
    let rows = Vec::from_iter(rows[first..].iter().filter(|row| !row.is_total()));
    let has_amounts = rows
        .iter()
        .any(|row| row.entry().is_ok_and(|entry| entry.amount.is_some()));
    let mut entries: Vec<Entry> = Vec::new();
    for row in rows {
        let entry = row.entry()?;
        if has_amounts && entry.amount.is_none() && !row.cells.iter().any(|cell| is_any(cell)) {
            return Err(row.problem("has no amount. Give it one, or take the line out"));
        }
        if entries
            .iter()
            .any(|other| other.name.to_lowercase() == entry.name.to_lowercase())
        {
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

fn rows(text: &str) -> Vec<Row> {
    let text = text.trim_start_matches('\u{feff}');
    let row = |(place, line): (usize, &str)| Row {
        line: place + 1,
        text: line.trim().replace('\t', " "),
        cells: cells(line),
    };
    let mut rows = Vec::from_iter(text.lines().enumerate().map(row));
    rows.retain(|row| !row.cells.is_empty());
    // One line alone is the whole list, as in "navy 20, cream 30".
    if let [Row { line, cells, .. }] = &rows[..]
        && !cells.iter().any(|cell| is_number(cell))
    {
        let row = |cell: &String| Row {
            line: *line,
            text: cell.clone(),
            cells: vec![cell.clone()],
        };
        return cells.iter().map(row).collect();
    }
    rows
}

/// The cells of a line that are not empty.
fn cells(line: &str) -> Vec<String> {
    let delimiter = [b'\t', b';']
        .into_iter()
        .find(|byte| line.as_bytes().contains(byte));
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter.unwrap_or(b','))
        .build();
    let line = format!("{line}\n");
    let (mut rest, mut field) = (line.as_bytes(), vec![0; line.len()]);
    let mut cells = Vec::new();
    while let (ReadFieldResult::Field { .. }, read, written) = reader.read_field(rest, &mut field) {
        cells.push(String::from_utf8_lossy(&field[..written]).trim().to_owned());
        rest = &rest[read..];
    }
    cells.retain(|cell| !cell.is_empty());
    cells
}

impl Row {
    fn is_header(&self) -> bool {
        let is_heading = |word: &str| HEADINGS.contains(&word.to_lowercase().trim_end_matches('s'));
        let words = || {
            self.text
                .split(|c: char| !c.is_alphabetic())
                .filter(|word| !word.is_empty())
        };
        let has_heading = words().next().is_some_and(is_heading) && words().all(is_heading)
            || self.cells.len() > 1 && self.cells.iter().any(|cell| is_heading(cell));
        has_heading
            && !self
                .text
                .contains(|character: char| character.is_ascii_digit())
    }

    fn is_total(&self) -> bool {
        self.entry()
            .is_ok_and(|entry| ["total", "sum"].contains(&&*entry.name.to_lowercase()))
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
            (_, [_, _, ..]) => {
                return Err(
                    self.problem("has two numbers. Leave only the amount, with no comma in it")
                );
            }
            ([name, ..], [amount]) if self.splits_a_number(name, amount) => {
                return Err(self.problem("can be read in two ways. Take the comma out of a number, or put a space after it"));
            }
            // Further cells are notes.
            ([name, ..], [amount]) => (name.clone(), Some(amount.clone())),
            ([text], []) => name_and_amount(text),
            ([_, other, ..], []) => match name_and_amount(other) {
                (rest, Some(amount)) if rest.is_empty() => (texts[0].clone(), Some(amount)),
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

    /// "Navy 1,200" is also 200 of "Navy 1", and "Red 2,5" also two and a half.
    fn splits_a_number(&self, name: &str, amount: &str) -> bool {
        let last_word = name.rsplit_once(' ').map_or("", |(_, word)| word);
        is_number(last_word)
            && last_word.len() <= 3
            && self.text.contains(&format!("{name},{amount}"))
    }

    fn problem(&self, fault: &str) -> Problem {
        Problem::new(format!(
            "Line {}, “{}”, {fault}.",
            self.line,
            clipped(&self.text)
        ))
    }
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
    word.len() == 7 && word.starts_with('#') && word.parse::<Ink>().is_ok()
}

fn is_any(cell: &str) -> bool {
    cell.eq_ignore_ascii_case(ANY)
}
