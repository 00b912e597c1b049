//! How a grid looks: its colours and their names, the shape of its cells, its borders and its size.

mod aspect;
mod border;
mod ink;
mod length;
mod link;
mod named;
mod palette;
mod print_size;
mod saved;
#[cfg(test)]
mod tests;
mod wording;

use std::collections::BTreeMap;

use serde_with::{DeserializeFromStr, SerializeDisplay};

pub use aspect::Aspect;
pub use border::Border;
pub use ink::Ink;
pub use length::Unit;
pub(crate) use length::exact;
pub use palette::Palette;
pub use print_size::{Measured, PrintSize, Side};
pub use wording::isolated;

use solver::color_grid::{Color, Rules, Size};
use solver::text::problem::Problem;
use solver::text::prose::capitalised;

/// The most characters in a colour's name.
const LONGEST_NAME: usize = 40;
const LONGEST_TITLE: usize = 60;

#[derive(Clone, Debug, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub struct Look {
    pub(crate) palette: Palette,
    /// The shape of a cell, unless both sides of the print size are given.
    pub(crate) chosen_aspect: Aspect,
    /// The player's own inks and names go by letter, so that they outlast a change to the rules.
    inks: BTreeMap<char, Ink>,
    names: BTreeMap<char, String>,
    pub cell_border: Border,
    pub block_border: Border,
    pub print_size: PrintSize,
    /// What heads its printed sheets, or nothing.
    title: String,
    /// Whether its chart numbers the colours, even where their initials would do.
    pub prefers_numbers: bool,
}

/// A colour of the rules, as the controls show it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Swatch {
    pub color: Color,
    pub letter: char,
    pub name: String,
    pub ink: Ink,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            palette: Palette::default(),
            chosen_aspect: Aspect::USUAL,
            inks: BTreeMap::new(),
            names: BTreeMap::new(),
            cell_border: Border::default(),
            block_border: Border::default(),
            print_size: PrintSize::default(),
            title: String::new(),
            prefers_numbers: false,
        }
    }
}

impl Look {
    pub(super) fn square() -> Self {
        Self {
            chosen_aspect: Aspect::SQUARE,
            ..Self::default()
        }
    }

    /// The shape of a cell, in a grid of this size.
    pub fn aspect(&self, size: Size) -> Aspect {
        if self.print_size.shapes_cells() {
            Aspect::filling(self.extent(size), size)
        } else {
            self.chosen_aspect
        }
    }

    /// Gives the cells a shape. If both sides were given, the height follows again.
    pub fn take_aspect(&mut self, aspect: Aspect) {
        self.chosen_aspect = aspect;
        if self.print_size.shapes_cells() {
            self.print_size.release(Side::Height);
        }
    }

    /// The picture's real width and height, in the unit of its print size.
    pub fn extent(&self, size: Size) -> [f64; 2] {
        self.print_size.extent(size, self.chosen_aspect)
    }

    pub(crate) fn ink(&self, rules: &Rules, color: Color) -> Ink {
        match self.inks.get(&rules.letter(color)) {
            Some(&ink) => ink,
            None => self.palette.ink(rules, color),
        }
    }

    /// Keeps each colour's ink through a change of rules, and gives a new colour one of its own.
    pub(super) fn follow(&mut self, old: &Rules, new: &Rules) {
        let before = self.swatches(old);
        let mut taken = Vec::new();
        let mut added = Vec::new();
        for swatch in self.swatches(new) {
            match before.iter().find(|other| other.letter == swatch.letter) {
                Some(other) => {
                    taken.push(other.ink);
                    if other.ink != swatch.ink {
                        self.set_ink(other.letter, other.ink);
                    }
                }
                None => added.push(swatch),
            }
        }
        for Swatch {
            letter, mut ink, ..
        } in added
        {
            if taken.contains(&ink) {
                ink = self.palette.spare_ink(&taken);
                self.set_ink(letter, ink);
            }
            taken.push(ink);
        }
    }

    /// Moves each colour's name and ink from its old letter to its new one. A red that was red only
    /// by its letter turns green as G, and stays red as K.
    pub(super) fn rename(&mut self, old: &Rules, new: &Rules) {
        let before = self.clone();
        for color in old.colors() {
            let (from, to) = (old.letter(color), new.letter(color));
            if from != to {
                self.inks.retain(|letter, _| ![from, to].contains(letter));
                self.names.retain(|letter, _| ![from, to].contains(letter));
                self.names
                    .extend(before.given_name(from).map(|name| (to, name.into())));
            }
            let takes_hue = before.goes_by_letter(from) && before.has_spare_hue(to, old);
            if !takes_hue && self.ink(new, color) != before.ink(old, color) {
                self.set_ink(to, before.ink(old, color));
            }
        }
    }

    /// Whether a colour has its name and its ink from its letter alone.
    fn goes_by_letter(&self, letter: char) -> bool {
        self.given_name(letter).is_none() && self.hue(letter).is_some()
    }

    /// Whether a letter has a hue of its own, which no colour of the rules has taken.
    fn has_spare_hue(&self, letter: char, rules: &Rules) -> bool {
        let is_spare = |(_, ink)| rules.colors().all(|color| self.ink(rules, color) != ink);
        self.palette.hue(letter).is_some_and(is_spare)
    }

    /// A colour's name within a sentence.
    pub(crate) fn name(&self, rules: &Rules, color: Color) -> String {
        self.name_of(rules.letter(color))
    }

    /// The same after a number: "58 navy", but "58 of colour C".
    pub(super) fn name_after_number(&self, rules: &Rules, color: Color) -> String {
        let letter = rules.letter(color);
        match self.given_name(letter).or(self.hue(letter)) {
            Some(_) => self.name_of(letter),
            None => format!("of {}", self.name_of(letter)),
        }
    }

    pub(super) fn name_of(&self, letter: char) -> String {
        self.given_name(letter)
            .map_or_else(|| self.usual_name(letter), isolated)
    }

    /// What a colour is called until the player names it.
    pub fn usual_name(&self, letter: char) -> String {
        self.hue(letter)
            .map_or_else(|| format!("colour {letter}"), str::to_owned)
    }

    /// "red", unless the ink has been changed. A link lists the inks that have not been, too.
    pub(super) fn hue(&self, letter: char) -> Option<&'static str> {
        let (name, usual) = self.palette.hue(letter)?;
        let is_usual = self.inks.get(&letter).is_none_or(|&ink| ink == usual);
        is_usual.then_some(name)
    }

    pub fn given_name(&self, letter: char) -> Option<&str> {
        self.names.get(&letter).map(String::as_str)
    }

    pub fn swatches(&self, rules: &Rules) -> Vec<Swatch> {
        let swatch = |color| {
            let letter = rules.letter(color);
            let name = self.given_name(letter).map(str::to_owned);
            Swatch {
                color,
                letter,
                name: name.unwrap_or_else(|| capitalised(&self.usual_name(letter))),
                ink: self.ink(rules, color),
            }
        };
        rules.colors().map(swatch).collect()
    }

    /// A warning for each colour that has the name or the ink of an earlier one.
    pub fn duplicates(&self, rules: &Rules) -> Vec<String> {
        let swatches = self.swatches(rules);
        let mut warnings = Vec::new();
        for (place, Swatch { name, ink, .. }) in swatches.iter().enumerate() {
            let earlier = &swatches[..place];
            let has_name = |other: &Swatch| other.name.to_lowercase() == name.to_lowercase();
            if earlier.iter().any(has_name) {
                warnings.push(format!("The name “{}” is used again.", isolated(name)));
            }
            if let Some(other) = earlier.iter().find(|other| other.ink == *ink) {
                let [first, second] = [&other.name, name].map(|name| isolated(name));
                warnings.push(format!("{first} and {second} are both {ink}."));
            }
        }
        warnings
    }

    /// The palette that all of the inks come from.
    pub fn pure_palette(&self) -> Option<Palette> {
        self.inks.is_empty().then_some(self.palette)
    }

    /// Puts a palette's inks in place of the player's own. The names stay.
    pub fn take_palette(&mut self, palette: Palette) {
        self.palette = palette;
        self.inks.clear();
    }

    pub fn set_ink(&mut self, letter: char, ink: Ink) {
        self.inks.insert(letter, ink);
    }

    /// An empty name gives the colour its usual one.
    pub fn set_name(&mut self, letter: char, text: &str) -> Result<(), Problem> {
        let name = wording::one_line(text, "colour's name", LONGEST_NAME)?;
        if name.is_empty() {
            self.names.remove(&letter);
        } else {
            self.names.insert(letter, name);
        }
        Ok(())
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn set_title(&mut self, text: &str) -> Result<(), Problem> {
        self.title = wording::one_line(text, "title", LONGEST_TITLE)?;
        Ok(())
    }
}
