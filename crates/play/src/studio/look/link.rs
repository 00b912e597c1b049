//! A look as the parameters of a link.

use super::Look;
use super::border::Border;
use super::length::{Length, Unit};
use super::palette::Palette;
use super::print_size::{Measured, Side};
use solver::color_grid::Rules;
use solver::text::link::Link;
use solver::text::problem::Problem;
use solver::text::prose::{count, join};

/// More than 26 names need, were every character escaped.
const LONGEST_LIST: usize = 2500;
const NUMBERS: &str = "numbers";

impl Look {
    /// A palette or an aspect that means nothing is passed over, as released links rely on.
    pub(crate) fn read_link(&mut self, link: &Link, rules: &Rules) -> Result<(), Problem> {
        if let Some(palette) = link.get("palette").and_then(Palette::named) {
            self.palette = palette;
        }
        if let Some(Ok(aspect)) = link.get("aspect").map(str::parse) {
            self.chosen_aspect = aspect;
        }
        for (letter, text) in by_letter(link, "colors", rules, split_colors)? {
            self.set_ink(letter, text.parse()?);
        }
        for (letter, text) in by_letter(link, "names", rules, split_names)? {
            self.set_name(letter, &text)?;
        }
        if let Some(text) = link.given("borders") {
            self.cell_border = text.parse()?;
        }
        if let Some(text) = link.given("block-borders") {
            self.block_border = text.parse()?;
        }
        for side in Side::BOTH {
            if let Some((measured, length)) = given_side(link, side)? {
                self.print_size.give(measured, side, length);
            }
        }
        if let Some(unit) = link.get("unit").and_then(Unit::named) {
            self.print_size.unit = unit;
        }
        self.prefers_numbers = link
            .get("symbols")
            .is_some_and(|kind| kind.eq_ignore_ascii_case(NUMBERS));
        self.set_title(link.get("title").unwrap_or_default())
    }

    pub(crate) fn add_to_link(&self, mut link: Link, rules: &Rules) -> Link {
        let inks = rules.colors().map(|color| self.ink(rules, color).digits());
        let name = |color| {
            let name = self.given_name(rules.letter(color)).unwrap_or_default();
            name.replace('\\', r"\\").replace(',', r"\,")
        };
        let names = join(rules.colors().map(name), ",");
        let border = |border: Border| (border.weight > 0).then(|| border.to_string());
        let mut implied_unit = Unit::default();
        for (key, length) in self.print_size.given() {
            link = link.with(key, Some(length.to_string()));
            implied_unit = length.unit;
        }
        let unit = self.print_size.unit;
        link.with("unit", (unit != implied_unit).then_some(unit.symbol()))
            .with("palette", Some(self.palette.name()))
            .with("aspect", Some(self.chosen_aspect.to_string()))
            .with("colors", (!self.inks.is_empty()).then(|| join(inks, ",")))
            .with("names", (!self.names.is_empty()).then_some(names))
            .with("borders", border(self.cell_border))
            .with("block-borders", border(self.block_border))
            .with("title", (!self.title.is_empty()).then_some(&self.title))
            .with("symbols", self.prefers_numbers.then_some(NUMBERS))
    }
}

fn given_side(link: &Link, side: Side) -> Result<Option<(Measured, Length)>, Problem> {
    let [whole, cell] = Measured::BOTH.map(|measured| measured.key(side));
    let (measured, text) = match (link.given(whole), link.given(cell)) {
        (None, None) => return Ok(None),
        (Some(text), None) => (Measured::Picture, text),
        (None, Some(text)) => (Measured::Cell, text),
        (Some(_), Some(_)) => {
            return Err(Problem::new(format!(
                "The link has both “{whole}” and “{cell}”. Leave one out."
            )));
        }
    };
    let what = format!("The link's {}", measured.key(side));
    Ok(Some((measured, Length::read(&what, text, None)?)))
}

/// The items of a list, each with the letter of the colour that it is for. It may stop short.
fn by_letter(
    link: &Link,
    parameter: &'static str,
    rules: &Rules,
    split: fn(&str) -> Vec<String>,
) -> Result<Vec<(char, String)>, Problem> {
    let text = link.get(parameter).unwrap_or_default();
    Problem::unless_within(LONGEST_LIST, &format!("link's list of {parameter}"), text)?;
    let items = split(text);
    if items.len() > rules.colors().len() {
        return Err(Problem::new(format!(
            "The link's “{parameter}” has {}, and the rules have {}.",
            count(items.len(), "item"),
            count(rules.colors().len(), "colour")
        )));
    }
    let letters = rules.colors().map(|color| rules.letter(color));
    Ok(letters.zip(items).collect())
}

fn split_colors(text: &str) -> Vec<String> {
    let words =
        text.split(|character: char| character.is_whitespace() || ",;/".contains(character));
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// A name can hold spaces, so only commas part them. `\,` is a comma within a name.
fn split_names(text: &str) -> Vec<String> {
    let mut names = Vec::new();
    let mut name = String::new();
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            ',' => names.push(std::mem::take(&mut name)),
            '\\' => name.push(
                characters
                    .next_if(|next| r"\,".contains(*next))
                    .unwrap_or('\\'),
            ),
            _ => name.push(character),
        }
    }
    names.push(name);
    while names.pop_if(|name| name.trim().is_empty()).is_some() {}
    names
}
