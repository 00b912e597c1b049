//! The tools of The cRule in each mode.

use super::Hand;
use crate::play::crule::CRule;
use crate::play::prose::{capitalised, count};
use crate::play::puzzle::{Mode, Position, Stance};
use crate::solver::crule::{Channel, Colour, GIVENS, SUITS};
use crate::ui::board::Look;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    /// None is grey.
    Paint(Option<Colour>),
    Bit(Channel),
    Inspect,
    Suit(usize),
    NoSymbol,
    Reset,
    Submit,
}

pub(super) fn groups(hand: &Hand, stance: Stance) -> Vec<Vec<(Tool, Look)>> {
    let held = |tool, look: Look| (tool, look.selected(hand.tool == tool));
    let swatch = |colour: Option<Colour>| {
        let (name, letter) =
            colour.map_or(("grey", '·'), |colour| (colour.name(), colour.letter()));
        held(
            Tool::Paint(colour),
            Look::new(capitalised(name), "").brief(letter).swatch(name),
        )
    };
    let mut palette = Colour::ALL.map(Some).map(swatch).to_vec();
    if stance.on_module {
        let submit = (Tool::Submit, Look::new("Submit", "").class("primary"));
        return vec![palette, vec![(Tool::Reset, Look::new("Reset", "")), submit]];
    }
    palette.push(swatch(None));
    if stance.mode == Mode::Read {
        let suits = (0..)
            .zip(SUITS)
            .map(|(suit, name)| (Tool::Suit(suit), Look::new(capitalised(name), name)));
        let select = held(Tool::Inspect, Look::new("Select", "select"));
        return vec![
            palette,
            [select]
                .into_iter()
                .chain(suits)
                .chain([(Tool::NoSymbol, Look::new("No symbol", "close"))])
                .collect(),
        ];
    }
    let bits = Channel::ALL.map(|channel| {
        held(
            Tool::Bit(channel),
            Look::new(capitalised(channel.name()) + " bit", ""),
        )
    });
    let inspect = held(Tool::Inspect, Look::new("Inspect", "inspect"));
    let reset = (Tool::Reset, Look::new("Reset", "reset"));
    vec![palette, bits.into_iter().chain([inspect, reset]).collect()]
}

pub(super) fn guide(hand: &Hand, Position { setup, stance, .. }: &Position<CRule>) -> String {
    if stance.mode == Mode::Read {
        let missing = [
            GIVENS.saturating_sub(setup.givens()),
            3_usize.saturating_sub(setup.numbered_symbols().len()),
        ];
        return match (hand.half_symbol(), missing) {
            (Some((cell, _)), _) => format!("Now the second suit for cell {}.", cell + 1),
            (None, [0, 0]) => "All ten givens and three symbols are in.".into(),
            (None, [givens, symbols]) => format!(
                "Missing: {} and {}. Type = and two suits for a symbol.",
                count(givens, "given"),
                count(symbols, "symbol")
            ),
        };
    }
    match hand.tool {
        _ if stance.on_module => "Pick a colour, then press cells. Only Submit judges.",
        Tool::Bit(_) => "A click turns this bit on, then off, then unknown.",
        Tool::Inspect => "Point at a cell to see its parents and children.",
        _ => "Paint the grey cells. A click on a rule's entry turns it on, off or unknown.",
    }
    .into()
}
