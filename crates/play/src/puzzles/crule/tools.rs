//! The tools of The cRule, their buttons, and the line that says how to use them.

use super::board::CRule;
use super::input::CRuleInput;
use super::picture;
use crate::puzzle::Position;
use crate::puzzle::board::ToolButton;
use crate::puzzle::mode::{Mode, PlayOptions};
use solver::puzzles::crule::{Channel, Color, GIVENS, SUITS};
use solver::text::prose::{capitalised, count};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    /// Paints a colour, or grey for None.
    Paint(Option<Color>),
    Bit(Channel),
    Inspect,
    Suit(usize),
    NoSymbol,
    Reset,
    Submit,
}

impl Default for Tool {
    fn default() -> Self {
        Self::Paint(Some(Color::default()))
    }
}

type Group = Vec<(Tool, ToolButton)>;

pub(super) fn groups(input: &CRuleInput, options: PlayOptions) -> Vec<Group> {
    let selectable = |tool, button: ToolButton| (tool, button.selected(input.tool == tool));
    let swatch = |color: Option<Color>| {
        let (name, letter) = color.map_or(("grey", '·'), |color| (color.name(), color.letter()));
        let button = ToolButton::new(capitalised(name))
            .brief(letter)
            .swatch(picture::paint(color));
        selectable(Tool::Paint(color), button)
    };
    let mut palette = Color::ALL.map(Some).map(swatch).to_vec();
    let mut others = Vec::new();
    if options.on_module {
        others.push((Tool::Reset, ToolButton::new("Reset")));
        others.push((Tool::Submit, ToolButton::new("Submit").primary()));
        return vec![palette, others];
    }
    palette.push(swatch(None));
    if options.mode == Mode::Read {
        let select = ToolButton::new("Select").icon("select");
        others.push(selectable(Tool::Inspect, select));
        for (suit, name) in SUITS.into_iter().enumerate() {
            let button = ToolButton::new(capitalised(name)).icon(name);
            others.push((Tool::Suit(suit), button));
        }
        others.push((Tool::NoSymbol, ToolButton::new("No symbol").icon("close")));
    } else {
        for channel in Channel::ALL {
            let button = ToolButton::new(capitalised(channel.name()) + " bit");
            others.push(selectable(Tool::Bit(channel), button));
        }
        let inspect = ToolButton::new("Inspect").icon("inspect");
        others.push(selectable(Tool::Inspect, inspect));
        others.push((Tool::Reset, ToolButton::new("Reset").icon("reset")));
    }
    vec![palette, others]
}

pub(super) fn guide(
    input: &CRuleInput,
    Position { setup, options, .. }: &Position<CRule>,
) -> String {
    if options.mode == Mode::Read {
        let missing = [
            GIVENS.saturating_sub(setup.givens()),
            3_usize.saturating_sub(setup.numbered_symbols().len()),
        ];
        return match (input.half_symbol(), missing) {
            (Some((cell, _)), _) => format!("Now the second suit for cell {}.", cell + 1),
            (None, [0, 0]) => "All ten givens and three symbols are in.".into(),
            (None, [givens, symbols]) => format!(
                "Missing: {} and {}. Type = and two suits for a symbol.",
                count(givens, "given"),
                count(symbols, "symbol")
            ),
        };
    }
    match input.tool {
        _ if options.on_module => "Pick a colour, then press cells. Only Submit judges.",
        Tool::Bit(_) => "A press turns this bit on, then off, then unknown.",
        Tool::Inspect => "Pick a cell to see its parents and children.",
        _ => "Paint the grey cells. A press on a rule's entry turns it on, off or unknown.",
    }
    .into()
}
