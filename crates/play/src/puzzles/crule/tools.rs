//! The tools of The cRule, their buttons, and the line that says how to use them.

use super::board::CRule;
use super::input::CRuleInput;
use super::place::Place;
use super::{channels, picture};
use crate::puzzle::Position;
use crate::puzzle::board::{Guide, ToolButton};
use crate::puzzle::mode::{Mode, PlayOptions};
use solver::puzzles::crule::{Channel, Color, GIVENS, SUITS};
use solver::text::prose::{capitalised, count, list};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    /// Paints a colour, or grey for None.
    Paint(Option<Color>),
    /// Sets the bit at the cursor, and goes on to the next.
    Bit(bool),
    /// Gives a channel's rule by its number.
    Rule(Channel, u8),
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
    let place = Place::at(input.cursor);
    if let Some(Place::Rule(channel)) = place {
        let button = |number| {
            (
                Tool::Rule(channel, number),
                ToolButton::new(format!("Rule {number}")).brief(number),
            )
        };
        return vec![(0..channels::RULES).map(button).collect()];
    }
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
        let is_on_bit = matches!(place, Some(Place::Bit(..) | Place::Entry(..)));
        for (is_on, label) in [(false, "Bit off"), (true, "Bit on")] {
            let button = ToolButton::new(label).brief(u8::from(is_on));
            others.push((Tool::Bit(is_on), button.enabled(is_on_bit)));
        }
        if !options.is_manual_only {
            let inspect = ToolButton::new("Inspect").icon("inspect");
            others.push(selectable(Tool::Inspect, inspect));
        }
        others.push((Tool::Reset, ToolButton::new("Reset").icon("reset")));
    }
    vec![palette, others]
}

pub(super) fn guide(
    input: &CRuleInput,
    Position { setup, options, .. }: &Position<CRule>,
) -> Guide {
    if options.mode == Mode::Read {
        let missing = [
            GIVENS.saturating_sub(setup.givens()),
            3_usize.saturating_sub(setup.numbered_symbols().len()),
        ];
        return match (input.half_symbol(), missing) {
            (Some((cell, _)), _) => {
                format!("Now the second suit for {}.", super::words::cell(cell)).into()
            }
            (None, [0, 0]) => "All ten colours and three symbols are in.".into(),
            (None, [givens, symbols]) => Guide::from(format!(
                "Missing: {}. For a symbol, colour or select its cell, and press two suits.",
                list(
                    [(givens, "colour"), (symbols, "symbol")]
                        .into_iter()
                        .filter(|&(left, _)| left > 0)
                        .map(|(left, noun)| count(left, noun))
                )
            ))
            .or_by_keys("Or type =CD."),
        };
    }
    let guide = Guide::from;
    match Place::at(input.cursor) {
        _ if options.on_module => guide("Pick a colour, press cells, then Submit."),
        _ if options.lesson.is_some() => guide("Press once for 1, again for 0, again to clear."),
        Some(Place::Rule(_)) => {
            guide("Pick this rule's number, from 0 to 15.").or_by_keys("You can type it.")
        }
        _ if input.tool == Tool::Inspect => {
            guide("Pick a cell to see the cells above and below it.")
        }
        Some(Place::Bit(..) | Place::Entry(..)) => {
            guide("Press once for 1, twice for 0. The 0 and 1 buttons also go to the next cell.")
                .or_by_keys("So do the keys, and a right-click gives 0.")
        }
        _ => guide("Work out red, green and blue one at a time, or just paint the grey cells."),
    }
}
