//! The setup, the work and the edits, each saved as a line of text.

use std::fmt;
use std::str::FromStr;

use rand::RngExt;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::look::Look;
use super::words::{letter, unreadable};
use crate::solver::NotCanonical;
use crate::solver::color_grid::{Difficulty, Grid, Preset, Puzzle, Rules};
use crate::solver::random::Random;

/// The letter of a cell with no colour.
pub(crate) const FREE: char = '.';

#[derive(Clone, Debug, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub(crate) struct Setup {
    pub(crate) rules: Rules,
    pub(crate) pins: Grid,
    pub(crate) look: Look,
}

impl Default for Setup {
    fn default() -> Self {
        let rules = Preset::ALL[0].rules();
        Self {
            pins: Grid::empty(&rules),
            rules,
            look: Look::default(),
        }
    }
}

impl Setup {
    pub(super) fn new(rules: Rules, pins: Grid) -> Self {
        Self {
            rules,
            pins,
            look: Look::default(),
        }
    }

    /// The pins as text, or none at all if there are none.
    pub(crate) fn pins_text(&self) -> String {
        brief(&self.rules, &self.pins)
    }

    pub(crate) fn read(rules: &str, pins: &str) -> Result<Self, String> {
        let rules: Rules = rules.parse().map_err(|error| unreadable("rules", &error))?;
        let pins = Grid::parse(&rules, pins).map_err(|error| unreadable("pins", &error))?;
        Ok(Self::new(rules, pins))
    }

    pub(super) fn generated(rules: &Rules, level: Difficulty, seed: u64) -> Option<Self> {
        let pins = Puzzle::generate(rules, level, seed)?.givens;
        Some(Self {
            rules: rules.clone(),
            pins,
            look: Look::SQUARE,
        })
    }

    /// For rules of our own, which are known to give puzzles.
    pub(super) fn drawn(rules: &str, level: Difficulty, random: &mut Random) -> Self {
        let rules = rules.parse().expect("the puzzles' rules are valid");
        loop {
            if let Some(setup) = Self::generated(&rules, level, random.random()) {
                return setup;
            }
        }
    }
}

/// The canonical text of a grid, or none at all if it has no colour.
pub(super) fn brief(rules: &Rules, grid: &Grid) -> String {
    if grid.is_blank() {
        String::new()
    } else {
        grid.to_text(rules)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} | {} | {}",
            self.rules,
            self.look,
            brief(&self.rules, &self.pins)
        )
    }
}

impl FromStr for Setup {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (rules, rest) = text.split_once('|').unwrap_or((text, ""));
        let (look, pins) = rest.split_once('|').unwrap_or((rest, ""));
        Ok(Self {
            look: Look::default().with(look),
            ..Self::read(rules, pins)?
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub(crate) struct Work {
    /// The text of the painted grid. Work has to have a default, which a grid has not.
    paint: String,
    /// Pencil marks: a cell and a colour's letter.
    pub(super) notes: Vec<(usize, char)>,
}

impl Work {
    pub(super) fn painted(rules: &Rules, paint: &Grid) -> Self {
        Self {
            paint: brief(rules, paint),
            notes: Vec::new(),
        }
    }

    pub(crate) fn paint(&self, rules: &Rules) -> Grid {
        Grid::parse(rules, &self.paint).unwrap_or_else(|_| Grid::empty(rules))
    }

    /// The paint with the pins over it.
    pub(crate) fn grid(&self, setup: &Setup) -> Grid {
        setup.pins.over(&self.paint(&setup.rules))
    }
}

impl fmt::Display for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.paint)?;
        self.notes
            .iter()
            .try_for_each(|(cell, letter)| write!(f, "|{letter}{cell}"))
    }
}

impl FromStr for Work {
    type Err = NotCanonical;

    fn from_str(text: &str) -> Result<Self, NotCanonical> {
        let mut parts = text.split('|');
        let mut work = Self {
            paint: parts.next().unwrap_or_default().into(),
            notes: Vec::new(),
        };
        for note in parts {
            work.notes.push(lettered_cell(note)?);
        }
        Ok(work)
    }
}

/// Reads "R12".
fn lettered_cell(text: &str) -> Result<(usize, char), NotCanonical> {
    let mut characters = text.chars();
    let letter = characters.next().ok_or(NotCanonical)?;
    Ok((
        characters.as_str().parse().map_err(|_| NotCanonical)?,
        letter,
    ))
}

/// An edit that does not fit the rules does nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub(crate) enum Edit {
    Rules(String),
    Pins(String),
    /// Replaces all of the paint.
    Fill(String),
    /// A palette or a shape of cell, by name.
    Look(String),
    Pin(usize, char),
    Paint(usize, char),
    /// Adds a pencil mark, or takes it away.
    Note(usize, char),
}

impl Edit {
    pub(super) fn apply(&self, Setup { rules, pins, look }: &mut Setup, work: &mut Work) {
        let is_free = |cell: usize| pins.cells().get(cell) == Some(&None);
        match *self {
            Self::Rules(ref text) => {
                let Some(new) = text.parse().ok().filter(|new| new != rules) else {
                    return;
                };
                *pins = pins.adapted(rules, &new);
                *work = Work::painted(&new, &work.paint(rules).adapted(rules, &new));
                *rules = new;
            }
            Self::Pins(ref text) => _ = Grid::parse(rules, text).map(|grid| *pins = grid),
            Self::Fill(ref text) => {
                _ = Grid::parse(rules, text).map(|grid| *work = Work::painted(rules, &grid));
            }
            Self::Look(ref name) => *look = look.with(name),
            Self::Pin(cell, letter) if cell < pins.cells().len() => {
                pins.set(cell, rules.color_of(letter));
            }
            Self::Paint(cell, letter) if is_free(cell) => {
                let mut paint = work.paint(rules);
                if letter == FREE && paint.get(cell).is_none() {
                    work.notes.retain(|note| note.0 != cell);
                }
                paint.set(cell, rules.color_of(letter));
                work.paint = brief(rules, &paint);
            }
            Self::Note(cell, mark) if is_free(cell) => {
                let Some(color) = rules.color_of(mark) else {
                    return;
                };
                let note = (cell, letter(rules, color));
                match work.notes.iter().position(|&own| own == note) {
                    Some(place) => _ = work.notes.swap_remove(place),
                    None => work.notes.push(note),
                }
            }
            _ => {}
        }
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(text) => write!(f, "rules {text}"),
            Self::Pins(text) => write!(f, "pins {text}"),
            Self::Fill(text) => write!(f, "fill {text}"),
            Self::Look(text) => write!(f, "look {text}"),
            Self::Pin(cell, letter) => write!(f, "pin {letter}{cell}"),
            Self::Paint(cell, letter) => write!(f, "paint {letter}{cell}"),
            Self::Note(cell, letter) => write!(f, "note {letter}{cell}"),
        }
    }
}

impl FromStr for Edit {
    type Err = NotCanonical;

    fn from_str(text: &str) -> Result<Self, NotCanonical> {
        let (verb, rest) = text.split_once(' ').ok_or(NotCanonical)?;
        Ok(match (verb, lettered_cell(rest)) {
            ("rules", _) => Self::Rules(rest.into()),
            ("pins", _) => Self::Pins(rest.into()),
            ("fill", _) => Self::Fill(rest.into()),
            ("look", _) => Self::Look(rest.into()),
            ("pin", Ok((cell, letter))) => Self::Pin(cell, letter),
            ("paint", Ok((cell, letter))) => Self::Paint(cell, letter),
            ("note", Ok((cell, letter))) => Self::Note(cell, letter),
            _ => return Err(NotCanonical),
        })
    }
}
