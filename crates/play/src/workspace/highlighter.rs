//! The highlighter: its colour, its reach, and its buttons and keys while it is in hand.

use super::{Outcome, Workspace};
use crate::puzzle::board::{
    Guide, Input, Key, Modifier, ToolButton, ToolId, number_tools, selectable,
};
use crate::puzzle::game::Command;
use crate::puzzle::highlight::{COLORS, Highlights, Reach};
use solver::text::grid::Paint;

const USUAL_COLOR: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Highlighter {
    /// Whether a plain press highlights.
    pub is_held: bool,
    /// A place in `COLORS`.
    pub color: usize,
    reach: Reach,
}

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Color(usize),
    Reach(Reach),
    Clear,
}

impl Default for Highlighter {
    fn default() -> Self {
        Self {
            is_held: false,
            color: USUAL_COLOR,
            reach: Reach::Cell,
        }
    }
}

impl Highlighter {
    pub fn paint(self) -> Paint {
        COLORS[self.color]
    }

    pub(super) fn tools(self, highlights: &Highlights) -> Vec<Vec<ToolButton>> {
        number_tools(self.groups(!highlights.is_empty()))
    }

    pub(super) fn guide() -> Guide {
        Guide::from("Press a cell to highlight it, and again to undo that.")
            .or_by_keys("With any tool, Alt+click does it.")
    }

    /// What a press highlights, if anything. A puzzle may have its own use for Shift and Ctrl.
    pub(super) fn reach_of(self, modifier: Modifier, puzzle_has_modifiers: bool) -> Option<Reach> {
        let is_free = self.is_held || !puzzle_has_modifiers;
        match modifier {
            Modifier::Highlight(reach) => Some(reach),
            Modifier::Shift if is_free => Some(Reach::Row),
            Modifier::Ctrl if is_free => Some(Reach::Column),
            _ => self.is_held.then_some(self.reach),
        }
    }

    /// Takes a button or a key, while it is in hand.
    pub(super) fn react(&mut self, workspace: &mut Workspace, input: Input<ToolId>) -> Outcome {
        match input {
            Input::Tool(ToolId(place), _) => {
                match self.groups(true).into_iter().flatten().nth(place) {
                    Some((Tool::Color(color), _)) => self.color = color,
                    Some((Tool::Reach(reach), _)) => self.reach = reach,
                    Some((Tool::Clear, _)) => workspace.run(Command::ClearHighlights),
                    None => {}
                }
            }
            Input::Key(Key::Escape) => self.is_held = false,
            Input::Key(Key::Character(digit @ '0'..='9', _)) => {
                self.color = usize::from(digit as u8 - b'0');
            }
            _ => return Outcome::Ignored,
        }
        Outcome::Taken
    }

    fn groups(self, can_clear: bool) -> Vec<Vec<(Tool, ToolButton)>> {
        let swatch = |(digit, paint): (usize, Paint)| {
            let button = ToolButton::new(format!("Highlight in {}", paint.name()))
                .brief(digit)
                .swatch(paint);
            (Tool::Color(digit), button.selected(digit == self.color))
        };
        let reach = |reach, label, icon| {
            selectable(Tool::Reach(self.reach), Tool::Reach(reach), label, icon)
        };
        let clear = ToolButton::new("Clear highlights").icon("close").brief("");
        vec![
            COLORS.into_iter().enumerate().map(swatch).collect(),
            vec![
                reach(Reach::Cell, "Cell", "blink"),
                reach(Reach::Row, "Row", "sideways"),
                reach(Reach::Column, "Column", "up-down"),
                (Tool::Clear, clear.enabled(can_clear)),
            ],
        ]
    }
}
