//! One grid of the gallery, with the rules, the pins and the look that it was made with.

use serde::{Deserialize, Serialize};

use super::collection::Gallery;
use crate::storage::derived_id;
use crate::studio::design::Design;
use crate::studio::edit::Edit;
use crate::studio::look::Look;
use crate::studio::setup::Setup;
use crate::studio::state::StudioState;

/// A grid in the gallery. Its key in storage holds its id and its star, so its record does not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    /// A hash of the rules and the grid, so that a grid that is made twice is kept once.
    #[serde(skip)]
    pub id: u64,
    /// Milliseconds since 1970.
    pub(super) made: u64,
    pub setup: Setup,
    #[serde(skip)]
    pub is_starred: bool,
    /// The first star fixes its look, and later ones leave that alone.
    pub(super) has_had_star: bool,
    /// When its look was last chosen, in milliseconds since 1970.
    #[serde(default)]
    pub(super) styled: u64,
}

impl Candidate {
    /// The setup's design must hold.
    pub fn new(setup: Setup, made: u64) -> Self {
        Self {
            id: derived_id(&(setup.rules.to_string(), &setup.design.grid)),
            made,
            setup,
            is_starred: false,
            has_had_star: false,
            styled: 0,
        }
    }

    /// Takes another browser's copy of it, if that was given its look later.
    pub(crate) fn merge(&mut self, other: Self) {
        if other.styled > self.styled {
            *self = other;
        }
    }

    /// Four bytes for each cell, as a canvas takes them.
    pub fn pixels(&self, look: &Look) -> Vec<u8> {
        let Setup { rules, design, .. } = &self.setup;
        let swatches = look.swatches(rules);
        let mut pixels = Vec::new();
        for color in design.grid.adapted(rules).cells() {
            let [red, green, blue] =
                color.map_or([0; 3], |color| swatches[color.index()].ink.channels());
            pixels.extend([red, green, blue, u8::MAX]);
        }
        pixels
    }

    /// Puts it on show, in one move. The present pins stay if it keeps them, and otherwise this
    /// gives what to tell the player, as it does where a layout's rules or the look are replaced.
    pub fn show(&self, gallery: &Gallery, studio: &mut StudioState) -> Option<&'static str> {
        studio.stop_search();
        let present = studio.setup();
        let Setup {
            rules,
            pins,
            design,
            ..
        } = &self.setup;
        let keeps_pins =
            present.rules == *rules && design.status(rules, &present.pins).grid().is_some();
        let loses_pins = !keeps_pins && !present.pins.is_blank();
        let loses_rules = present.rules.is_layout() && present.rules != *rules;
        let look = gallery.look_of(self, &present.rules, &present.look);
        let is_restyled = *look != present.look;
        // With no more than the grid, the move is the same as the one that made it, and is saved once.
        let mut edits = Vec::new();
        if !keeps_pins {
            edits.extend([
                Edit::Rules(rules.clone()),
                Edit::Pins(self.setup.pin_letters()),
            ]);
        }
        if is_restyled {
            edits.push(Edit::Look(look.clone()));
        }
        edits.push(Edit::Show(Design {
            seed: design.seed.filter(|_| !keeps_pins || present.pins == *pins),
            ..Design::asked(design.grid.clone())
        }));
        studio.edit(edits);
        if loses_rules {
            return Some("This grid came with its own rules and amounts. Undo brings yours back.");
        }
        if loses_pins {
            return Some("This grid was made without your pins. Undo brings them back.");
        }
        is_restyled
            .then_some("This grid has other colours. Each set of colours keeps its own look.")
    }
}
