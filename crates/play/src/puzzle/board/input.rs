//! What the player does on a board, apart from how the browser reports it.

use crate::puzzle::help::Spot;
use crate::puzzle::highlight::Reach;
use crate::puzzle::keys::KeyPress;
use solver::grid::Direction;

const ARROWS: [&str; 4] = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const WASD: [&str; 4] = ["KeyW", "KeyD", "KeyS", "KeyA"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input<Tool> {
    Tool(Tool, Modifier),
    Press(Spot, Modifier),
    /// The mouse enters another spot while its button is down.
    Drag(Spot),
    Key(Key),
}

/// How something was pressed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Modifier {
    Plain,
    RightButton,
    Ctrl,
    Shift,
    /// Keys that mean the highlighter on every board.
    Highlight(Reach),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Arrow(Direction, Modifier),
    /// Space or Enter.
    Use(Modifier),
    /// A character in lower case, with a direction if the key sits where W, A, S or D does.
    Character(char, Option<Direction>),
    Backspace,
    Delete,
    Escape,
}

impl Key {
    pub fn of(press: &KeyPress) -> Option<Self> {
        if !press.is_plain() {
            return None;
        }
        let modifier = if press.shift {
            Modifier::Shift
        } else {
            Modifier::Plain
        };
        if let Some(direction) = direction_among(ARROWS, &press.key) {
            return Some(Self::Arrow(direction, modifier));
        }
        Some(match press.key.as_str() {
            " " | "Enter" => Self::Use(modifier),
            "Backspace" => Self::Backspace,
            "Delete" => Self::Delete,
            "Escape" => Self::Escape,
            _ => Self::Character(press.character()?, direction_among(WASD, &press.code)),
        })
    }
}

/// `names` go clockwise from north.
fn direction_among(names: [&str; 4], name: &str) -> Option<Direction> {
    let place = names.iter().position(|&other| other == name)?;
    Some(Direction::ALL[place])
}
