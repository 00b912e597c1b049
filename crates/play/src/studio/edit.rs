//! The changes that moves are made of, each saved as a line of text.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::design::{Design, Origin};
use super::letter_grid::{FREE, LetterGrid};
use super::look::{Aspect, Look, Palette};
use super::renaming::Renaming;
use super::setup::Setup;
use super::work::{Work, lettered_cells};
use solver::NotCanonical;
use solver::color_grid::Rules;
use solver::text::prose::join;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    Pins,
    Paint,
    /// A stroke adds pencil marks, and takes away those that are there.
    Notes,
}

#[derive(Clone, Debug, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub enum Edit {
    Rules(Rules),
    /// Rules that go on from the present ones, and so repaint no colour, even under a new letter.
    Revise(Rules),
    Pins(LetterGrid),
    /// Replaces all of the paint.
    Fill(LetterGrid),
    Show(Design),
    /// Exchanges two cells of the design, and their pins with them.
    Swap(usize, usize),
    Look(Look),
    /// A change of palette. Like `Aspect`, only saves of format 1 have it, in place of a look.
    Palette(Palette),
    Aspect(Aspect),
    /// Gives cells a letter, or [`FREE`]. It skips those that are off the grid, or under a pin.
    Stroke(Layer, char, Vec<usize>),
}

impl Edit {
    pub(crate) fn paint(cell: usize, letter: char) -> Self {
        Self::Stroke(Layer::Paint, letter, vec![cell])
    }

    pub(super) fn pin(cell: usize, letter: char) -> Self {
        Self::Stroke(Layer::Pins, letter, vec![cell])
    }

    pub(super) fn apply(&self, setup: &mut Setup, work: &mut Work) {
        match self {
            Self::Rules(rules) if *rules == setup.rules => {}
            Self::Rules(rules) => {
                setup.pins = setup.pins.adapted(&setup.rules, rules);
                setup.rules = rules.clone();
                setup.design.seed = None;
                // Its flaws were accepted under the old rules. Under these the grid follows, as any does.
                if setup.design.origin == Origin::Hand {
                    setup.design.origin = Origin::Asked;
                }
                *work = Work::painted(LetterGrid::of(&work.paint.adapted(rules), rules));
            }
            Self::Revise(rules) => {
                if let Some(renaming) = Renaming::between(&setup.rules, rules) {
                    renaming.apply(setup, work);
                }
                setup.look.follow(&setup.rules, rules);
                Self::Rules(rules.clone()).apply(setup, work);
            }
            Self::Pins(pins) => {
                let pins = pins.adapted(&setup.rules);
                if pins != setup.pins {
                    setup.pins = pins;
                    setup.design.seed = None;
                }
            }
            Self::Fill(paint) => *work = Work::painted(paint.clone()),
            Self::Show(design) => setup.design = design.clone(),
            Self::Swap(one, other) => swap([*one, *other], setup),
            Self::Look(look) => setup.look = look.clone(),
            Self::Palette(palette) => setup.look.palette = *palette,
            Self::Aspect(aspect) => setup.look.chosen_aspect = *aspect,
            Self::Stroke(layer, letter, cells) => {
                let area = setup.rules.size().area();
                for &cell in cells.iter().filter(|&&cell| cell < area) {
                    mark(*layer, cell, *letter, setup, work);
                }
            }
        }
    }
}

fn swap([one, other]: [usize; 2], setup: &mut Setup) {
    let grid = setup.design.grid.exact(&setup.rules);
    let Some(mut grid) = grid.filter(|grid| one.max(other) < grid.cells().len()) else {
        return;
    };
    for layer in [&mut grid, &mut setup.pins] {
        let colors = (layer.get(one), layer.get(other));
        layer.set(one, colors.1);
        layer.set(other, colors.0);
    }
    setup.design = Design::by_hand(LetterGrid::of(&grid, &setup.rules));
}

fn mark(layer: Layer, cell: usize, letter: char, setup: &mut Setup, work: &mut Work) {
    let color = setup.rules.color_of(letter);
    match layer {
        Layer::Pins if setup.pins.get(cell) == color => {}
        Layer::Pins => {
            setup.pins.set(cell, color);
            setup.design.seed = None;
        }
        _ if setup.pins.get(cell).is_some() => {}
        Layer::Paint => {
            // Erasing a cell that has no paint takes its pencil marks.
            if letter == FREE && work.paint.get(cell).is_none() {
                work.notes.retain(|&(noted, _)| noted != cell);
            }
            work.paint.set(&setup.rules, cell, color);
        }
        Layer::Notes => {
            let Some(color) = color else { return };
            let note = (cell, setup.rules.letter(color));
            match work.notes.iter().position(|&other| other == note) {
                Some(place) => _ = work.notes.swap_remove(place),
                None => work.notes.push(note),
            }
        }
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(rules) => write!(f, "rules {rules}"),
            Self::Revise(rules) => write!(f, "revise {rules}"),
            Self::Swap(one, other) => write!(f, "swap {one},{other}"),
            Self::Pins(pins) => write!(f, "pins {}", pins.packed()),
            Self::Fill(paint) => write!(f, "fill {}", paint.packed()),
            Self::Show(design) => write!(f, "show {design}"),
            Self::Look(look) => write!(f, "style {look}"),
            Self::Palette(palette) => write!(f, "look {}", palette.name()),
            Self::Aspect(aspect) => write!(f, "look {aspect}"),
            Self::Stroke(layer, letter, cells) => {
                let verb = match layer {
                    Layer::Pins => "pin",
                    Layer::Paint => "paint",
                    Layer::Notes => "note",
                };
                write!(f, "{verb} {letter}{}", join(cells, ","))
            }
        }
    }
}

impl FromStr for Edit {
    type Err = NotCanonical;

    fn from_str(text: &str) -> Result<Self, NotCanonical> {
        let (verb, rest) = text.split_once(' ').ok_or(NotCanonical)?;
        let stroke =
            |layer| lettered_cells(rest).map(|(letter, cells)| Self::Stroke(layer, letter, cells));
        match verb {
            "rules" => rest.parse().map(Self::Rules).map_err(|_| NotCanonical),
            "revise" => rest.parse().map(Self::Revise).map_err(|_| NotCanonical),
            "swap" => match rest
                .split_once(',')
                .map(|(one, other)| (one.parse(), other.parse()))
            {
                Some((Ok(one), Ok(other))) => Ok(Self::Swap(one, other)),
                _ => Err(NotCanonical),
            },
            "pins" => rest.parse().map(Self::Pins),
            "fill" => rest.parse().map(Self::Fill),
            "show" => rest.parse().map(Self::Show),
            "style" => rest.parse().map(Self::Look),
            "look" => match Palette::named(rest) {
                Some(palette) => Ok(Self::Palette(palette)),
                None => rest.parse().map(Self::Aspect),
            },
            "pin" => stroke(Layer::Pins),
            "paint" => stroke(Layer::Paint),
            "note" => stroke(Layer::Notes),
            _ => Err(NotCanonical),
        }
    }
}
