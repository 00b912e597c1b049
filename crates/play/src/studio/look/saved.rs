//! A look as saves write it: `classic 1:3`, and then a word for each thing that the player has set.

use std::fmt;
use std::str::FromStr;

use super::Look;
use super::border::Border;
use super::length::Unit;
use super::palette::Palette;
use super::print_size::{Measured, PrintSize};
use solver::NotCanonical;

impl fmt::Display for Look {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.palette.name(), self.chosen_aspect)?;
        for (letter, ink) in &self.inks {
            write!(f, " ink={letter}{ink}")?;
        }
        for (letter, name) in &self.names {
            write!(f, " name={letter}{}", encoded(name))?;
        }
        for (key, border) in [("cells", self.cell_border), ("blocks", self.block_border)] {
            if border != Border::default() {
                write!(f, " {key}={border}")?;
            }
        }
        for (key, length) in self.print_size.given() {
            write!(f, " {key}={length}")?;
        }
        // The unit comes after the sides, each of which brings its own.
        if self.print_size != PrintSize::default() {
            write!(f, " unit={}", self.print_size.unit.symbol())?;
        }
        if let Some(resolution) = self.print_size.resolution {
            write!(f, " resolution={resolution}")?;
        }
        if !self.title.is_empty() {
            write!(f, " title={}", encoded(&self.title))?;
        }
        if self.prefers_numbers {
            f.write_str(" numbers")?;
        }
        Ok(())
    }
}

fn encoded(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

impl FromStr for Look {
    type Err = NotCanonical;

    fn from_str(text: &str) -> Result<Self, NotCanonical> {
        let mut look = Self::default();
        for word in text.split_whitespace() {
            for (key, value) in form_urlencoded::parse(word.as_bytes()) {
                look.take_saved(&key, &value).ok_or(NotCanonical)?;
            }
        }
        Ok(look)
    }
}

impl Look {
    fn take_saved(&mut self, key: &str, value: &str) -> Option<()> {
        let mut rest = value.chars();
        let letter = rest.next();
        if let Some((measured, side)) = Measured::with_key(key) {
            self.print_size.give(measured, side, value.parse().ok()?);
            return Some(());
        }
        match key {
            "ink" => self.set_ink(letter?, rest.as_str().parse().ok()?),
            "name" => self.set_name(letter?, rest.as_str()).ok()?,
            "cells" => self.cell_border = value.parse().ok()?,
            "blocks" => self.block_border = value.parse().ok()?,
            "unit" => self.print_size.unit = Unit::named(value)?,
            "resolution" => self.print_size.resolution = Some(value.parse().ok()?),
            "print" => self.print_size = PrintSize::from_version_2(value)?,
            "title" => self.set_title(value).ok()?,
            "numbers" => self.prefers_numbers = true,
            _ => match Palette::named(key) {
                Some(palette) => self.palette = palette,
                None => self.chosen_aspect = key.parse().ok()?,
            },
        }
        Some(())
    }
}
