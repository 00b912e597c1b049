//! All that the Design mode shows: the rules, the pins, the look and the grid.

use std::fmt;
use std::str::FromStr;

use rand::RngExt;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::design::{Design, DesignStatus};
use super::editor::{PRESETS, preset_of};
use super::letter_grid::LetterGrid;
use super::look::Look;
use super::packing::Packing;
use super::words::{size, unreadable};
use solver::color_grid::puzzle::{Difficulty, Puzzle};
use solver::color_grid::{Grid, Preset, Rules};
use solver::random::Random;
use solver::text::prose::join;

#[derive(Clone, Debug, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub struct Setup {
    pub rules: Rules,
    pub pins: Grid,
    pub look: Look,
    pub design: Design,
}

impl Default for Setup {
    fn default() -> Self {
        let rules = Preset::ALL[0].rules();
        let pins = Grid::empty(&rules);
        Self::new(rules, pins)
    }
}

impl Setup {
    pub(super) fn new(rules: Rules, pins: Grid) -> Self {
        Self {
            rules,
            pins,
            look: Look::default(),
            design: Design::default(),
        }
    }

    pub(super) fn read(rules: &str, pins: &str) -> Result<Self, String> {
        let rules: Rules = rules.parse().map_err(|error| unreadable("rules", &error))?;
        let pins = Grid::parse(&rules, pins).map_err(|error| unreadable("pins", &error))?;
        Ok(Self::new(rules, pins))
    }

    pub(super) fn generated(rules: &Rules, level: Difficulty, seed: u64) -> Option<Self> {
        let pins = Puzzle::generate(rules, level, seed)?.givens;
        Some(Self {
            look: Look::square(),
            ..Self::new(rules.clone(), pins)
        })
    }

    /// A generated puzzle, on rules of our own that are known to give puzzles.
    pub(super) fn drawn(rules: &str, level: Difficulty, random: &mut Random) -> Self {
        let rules = rules.parse().expect("the puzzles' rules are valid");
        loop {
            if let Some(setup) = Self::generated(&rules, level, random.random()) {
                return setup;
            }
        }
    }

    /// Whether two setups, as they are written, have the same rules, look and pins.
    pub(crate) fn differ_only_in_design(text: &str, other: &str) -> bool {
        let look_and_pins = |text: &str| {
            // The design is the costly part to read.
            let setup: Self = join(text.split('|').take(3), "|").parse().ok()?;
            Some((setup.look, setup.pins))
        };
        Self::rules_in(text) == Self::rules_in(other) && look_and_pins(text) == look_and_pins(other)
    }

    /// The rules, of a setup as it is written.
    fn rules_in(text: &str) -> &str {
        text.split('|').next().unwrap_or_default().trim_end()
    }

    /// What a list calls a setup as it is written: its title, its preset, or its size and colours.
    pub(crate) fn name_in(text: &str) -> Option<String> {
        let look: Look = text.split('|').nth(1)?.parse().ok()?;
        if !look.title().is_empty() {
            return Some(look.title().into());
        }
        let rules: Rules = Self::rules_in(text).parse().ok()?;
        Some(match preset_of(&rules) {
            Some(place) => PRESETS[place].into(),
            None => format!("{} in {} colours", size(rules.size()), rules.colors().len()),
        })
    }

    pub fn status(&self) -> DesignStatus {
        self.design.status(&self.rules, &self.pins)
    }

    pub fn pin_letters(&self) -> LetterGrid {
        LetterGrid::of(&self.pins, &self.rules)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pins = self.pin_letters().packed();
        write!(f, "{} | {} | {pins}", self.rules, self.look)?;
        if self.design != Design::default() {
            write!(f, " | {}", self.design)?;
        }
        Ok(())
    }
}

impl FromStr for Setup {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parts = text.splitn(4, '|').map(str::trim);
        let rules = parts.next().unwrap_or_default();
        let look = parts.next().unwrap_or_default();
        let pins = parts.next().unwrap_or_default();
        let pins = Packing::IN_SAVES
            .unpack(pins)
            .map_err(|error| unreadable("pins", &error))?;
        let mut setup = Self::read(rules, &pins)?;
        setup.look = look.parse().map_err(|error| unreadable("look", &error))?;
        if let Some(design) = parts.next() {
            setup.design = design.parse().map_err(|error| unreadable("grid", &error))?;
        }
        Ok(setup)
    }
}
