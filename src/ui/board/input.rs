//! What the player does on a board, apart from how the browser reports it.

use web_sys::{KeyboardEvent, MouseEvent};

use crate::play::help::Spot;
use crate::solver::grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum Input<Tool> {
    Tool(Tool, Grip),
    Press(Spot, Grip),
    /// The pointer enters another spot while it is down.
    Drag(Spot),
    Key(Key),
}

/// How something was pressed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum Grip {
    Plain,
    Right,
    Ctrl,
    Shift,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum Key {
    Arrow(Direction, Grip),
    /// Space or Enter.
    Use(Grip),
    /// In lower case, with a direction if the key sits where W, A, S or D does.
    Letter(char, Option<Direction>),
    Backspace,
    Delete,
    Escape,
}

impl Grip {
    pub(super) fn of(event: &MouseEvent) -> Self {
        match event.button() {
            // A Mac reports Ctrl+click as the right button.
            _ if event.ctrl_key() || event.meta_key() => Self::Ctrl,
            _ if event.shift_key() => Self::Shift,
            2 => Self::Right,
            _ => Self::Plain,
        }
    }
}

impl Key {
    pub(super) fn of(event: &KeyboardEvent) -> Option<Self> {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return None;
        }
        let named = |names: [&str; 4], name: &str| {
            names
                .iter()
                .position(|&own| own == name)
                .map(|index| Direction::ALL[index])
        };
        let grip = if event.shift_key() {
            Grip::Shift
        } else {
            Grip::Plain
        };
        let key = event.key();
        Some(match key.as_str() {
            " " | "Enter" => Self::Use(grip),
            "Backspace" => Self::Backspace,
            "Delete" => Self::Delete,
            "Escape" => Self::Escape,
            key => match named(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"], key) {
                Some(direction) => Self::Arrow(direction, grip),
                None => Self::Letter(
                    key.parse::<char>().ok()?.to_ascii_lowercase(),
                    named(["KeyW", "KeyD", "KeyS", "KeyA"], &event.code()),
                ),
            },
        })
    }
}
