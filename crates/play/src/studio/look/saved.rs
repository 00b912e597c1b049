//! A look as saves write it: `classic 1:3`, and then a word for each thing that the player has set.

use std::fmt;
use std::str::FromStr;

use super::Look;
use super::border::Border;
use super::palette::Palette;
use super::print_size::PrintSize;
use solver::NotCanonical;

impl fmt::Display for Look {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.palette.name(), self.aspect)?;
        for (letter, ink) in &self.inks {
            write!(f, " ink={letter}{ink}")?;
        }
        for (letter, name) in &self.names {
            let name: String = form_urlencoded::byte_serialize(name.as_bytes()).collect();
            write!(f, " name={letter}{name}")?;
        }
        for (key, border) in [("cells", self.cell_border), ("blocks", self.block_border)] {
            if border != Border::default() {
                write!(f, " {key}={border}")?;
            }
        }
        if self.print_size != PrintSize::default() {
            write!(f, " print={}", self.print_size)?;
        }
        Ok(())
    }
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
        match key {
            "ink" => self.set_ink(letter?, rest.as_str().parse().ok()?),
            "name" => self.set_name(letter?, rest.as_str()).ok()?,
            "cells" => self.cell_border = value.parse().ok()?,
            "blocks" => self.block_border = value.parse().ok()?,
            "print" => self.print_size = value.parse().ok()?,
            _ => match Palette::named(key) {
                Some(palette) => self.palette = palette,
                None => self.aspect = key.parse().ok()?,
            },
        }
        Some(())
    }
}
