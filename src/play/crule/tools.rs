//! The tools of The cRule in each mode.

use super::hand::Hand;
use super::{CRule, picture};
use crate::play::board::ToolButton;
use crate::play::prose::{capitalised, count};
use crate::play::puzzle::{Mode, Position, Stance};
use crate::solver::crule::{Channel, Colour, GIVENS, SUITS};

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

impl Default for Tool {
    fn default() -> Self {
        Self::Paint(Some(Colour::default()))
    }
}

pub(super) fn groups(hand: &Hand, stance: Stance) -> Vec<Vec<(Tool, ToolButton)>> {
    let held = |tool, button: ToolButton| (tool, button.selected(hand.tool == tool));
    let swatch = |colour: Option<Colour>| {
        let (name, letter) =
            colour.map_or(("grey", '·'), |colour| (colour.name(), colour.letter()));
        held(
            Tool::Paint(colour),
            ToolButton::new(capitalised(name))
                .brief(letter)
                .swatch(picture::paint(colour)),
        )
    };
    let mut palette = Colour::ALL.map(Some).map(swatch).to_vec();
    if stance.on_module {
        let submit = (Tool::Submit, ToolButton::new("Submit").primary());
        return vec![
            palette,
            vec![(Tool::Reset, ToolButton::new("Reset")), submit],
        ];
    }
    palette.push(swatch(None));
    if stance.mode == Mode::Read {
        let suits = (0..).zip(SUITS).map(|(suit, name)| {
            (
                Tool::Suit(suit),
                ToolButton::new(capitalised(name)).icon(name),
            )
        });
        let select = held(Tool::Inspect, ToolButton::new("Select").icon("select"));
        return vec![
            palette,
            [select]
                .into_iter()
                .chain(suits)
                .chain([(Tool::NoSymbol, ToolButton::new("No symbol").icon("close"))])
                .collect(),
        ];
    }
    let bits = Channel::ALL.map(|channel| {
        held(
            Tool::Bit(channel),
            ToolButton::new(capitalised(channel.name()) + " bit"),
        )
    });
    let inspect = held(Tool::Inspect, ToolButton::new("Inspect").icon("inspect"));
    let reset = (Tool::Reset, ToolButton::new("Reset").icon("reset"));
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
