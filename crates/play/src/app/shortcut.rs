//! The shortcuts that work all over the page.

use crate::app::puzzle_list::PUZZLES;
use crate::puzzle::keys::KeyPress;
use crate::puzzle::kind::Kind;

/// What has the focus, as far as shortcuts care.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focused {
    /// A field whose text is part of the puzzle's history.
    Readout,
    /// A field that has an undo of its own.
    OtherField,
    Dialog,
    Elsewhere,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    Undo,
    Redo,
    ToggleSolution,
    NewPuzzle,
    GoToReadout,
    ReadIn(&'static Kind),
    /// Moves so many places along the rail.
    SwitchModule(isize),
    AddModule,
    Rename,
    Strike,
    Solved,
    /// The two replies to the question that a changed readout brings.
    SameModule,
    AnotherModule,
    /// Chooses the highlighter's colour by its digit.
    HighlightColor(usize),
    /// Highlights at the cursor.
    Highlight,
    ClearHighlights,
    SwitchTheme,
    ListKeys,
}

impl Shortcut {
    pub fn of(press: &KeyPress, focused: Focused) -> Option<Self> {
        if press.key == "F2" && press.is_plain() && focused != Focused::Dialog {
            return Some(Self::Rename);
        }
        if press.is_plain() {
            if focused != Focused::Elsewhere {
                return None;
            }
            return Self::plain(press.character()?, press.is_held);
        }
        match press.character() {
            Some('w') if press.alt && !press.ctrl => Some(Self::SwitchTheme),
            _ if focused == Focused::Dialog => None,
            _ if press.alt && press.ctrl => None,
            _ if press.alt && focused == Focused::Elsewhere => {
                Self::of_highlighter(press).or_else(|| Self::with_alt(press))
            }
            _ if press.alt => Self::with_alt(press),
            None if press.key == "Enter" => Some(Self::ToggleSolution),
            _ if focused == Focused::OtherField => None,
            Some('z') if !press.shift => Some(Self::Undo),
            Some('z' | 'y') => Some(Self::Redo),
            _ => None,
        }
    }

    /// These leave a field alone, where a Mac types its brackets with Alt and a digit.
    fn of_highlighter(press: &KeyPress) -> Option<Self> {
        let digit = press
            .code
            .strip_prefix("Digit")
            .and_then(|digit| digit.parse().ok());
        match press.character() {
            _ if press.is_held => None,
            Some('c') => Some(Self::ClearHighlights),
            Some('h') => Some(Self::Highlight),
            _ => digit.filter(|&digit| digit < 10).map(Self::HighlightColor),
        }
    }

    /// The shortcuts that work even while typing.
    fn with_alt(press: &KeyPress) -> Option<Self> {
        match (press.key.as_str(), press.character()) {
            ("ArrowUp", _) => Some(Self::SwitchModule(-1)),
            ("ArrowDown", _) => Some(Self::SwitchModule(1)),
            _ if press.is_held => None,
            ("Enter", _) => Some(Self::Solved),
            (_, Some('x')) => Some(Self::Strike),
            (_, Some('s')) => Some(Self::SameModule),
            (_, Some('a')) => Some(Self::AnotherModule),
            (_, Some('n')) => Some(Self::AddModule),
            // On a Mac this key starts an accent, and so has no character.
            ("Dead", _) if press.code == "KeyN" => Some(Self::AddModule),
            _ => None,
        }
    }

    fn plain(character: char, is_held: bool) -> Option<Self> {
        match character {
            '?' => Some(Self::ListKeys),
            _ if is_held => None,
            'n' => Some(Self::NewPuzzle),
            '/' => Some(Self::GoToReadout),
            digit => {
                let place = digit.to_digit(10)?.checked_sub(1)?;
                Some(Self::ReadIn(PUZZLES.get(place as usize)?))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Shortcut::{
        AddModule, GoToReadout, ReadIn, Redo, SwitchModule, SwitchTheme, ToggleSolution, Undo,
    };
    use super::{Focused, KeyPress, PUZZLES, Shortcut};

    fn press(modifiers: &str, key: &str, code: &str) -> KeyPress {
        KeyPress {
            key: key.into(),
            code: code.into(),
            ctrl: modifiers.contains("ctrl"),
            alt: modifiers.contains("alt"),
            shift: modifiers.contains("shift"),
            is_held: modifiers.contains("held"),
        }
    }

    #[test]
    fn shortcuts_work_on_every_layout() {
        for (layout, modifiers, key, code, shortcut) in [
            ("US", "ctrl", "z", "KeyZ", Some(Undo)),
            ("US", "ctrl shift", "Z", "KeyZ", Some(Redo)),
            ("Russian", "ctrl", "я", "KeyZ", Some(Undo)),
            ("Russian", "ctrl", "н", "KeyY", Some(Redo)),
            ("Russian", "alt", "ц", "KeyW", Some(SwitchTheme)),
            ("AZERTY", "alt", "w", "KeyZ", Some(SwitchTheme)),
            ("AZERTY", "alt", "z", "KeyW", None),
            ("AZERTY", "ctrl", "z", "KeyW", Some(Undo)),
            ("AZERTY", "", "&", "Digit1", Some(ReadIn(PUZZLES[0]))),
            ("AZERTY", "", "é", "Digit2", Some(ReadIn(PUZZLES[1]))),
            ("Dvorak", "ctrl", "z", "Slash", Some(Undo)),
            ("Dvorak", "alt", ",", "KeyW", None),
            ("German", "shift", "/", "Digit7", Some(GoToReadout)),
            ("Czech, with AltGr", "ctrl alt", "|", "KeyW", None),
            ("Brazilian", "ctrl alt", "/", "KeyQ", Some(GoToReadout)),
            ("Polish, with AltGr", "ctrl alt", "ń", "KeyN", None),
            ("US", "ctrl alt", "n", "KeyN", None),
            ("US", "ctrl alt", "w", "KeyW", None),
            ("US", "alt", "ArrowDown", "ArrowDown", Some(SwitchModule(1))),
            ("US", "alt", "x", "KeyX", Some(Shortcut::Strike)),
            ("US", "alt held", "x", "KeyX", None),
            ("Russian", "alt", "т", "KeyN", Some(AddModule)),
            ("Mac", "alt", "Dead", "KeyN", Some(AddModule)),
            ("Mac", "alt", "∑", "KeyW", Some(SwitchTheme)),
            (
                "Mac",
                "alt",
                "#",
                "Digit3",
                Some(Shortcut::HighlightColor(3)),
            ),
            (
                "AZERTY",
                "alt",
                "à",
                "Digit0",
                Some(Shortcut::HighlightColor(0)),
            ),
            ("Mac", "alt", "ç", "KeyC", Some(Shortcut::ClearHighlights)),
        ] {
            let found = Shortcut::of(&press(modifiers, key, code), Focused::Elsewhere);
            assert_eq!(found, shortcut, "{modifiers} {key} on {layout}");
        }
    }

    #[test]
    fn a_field_keeps_its_letters_and_its_own_undo() {
        let undo = press("ctrl", "z", "KeyZ");
        assert_eq!(Shortcut::of(&undo, Focused::Readout), Some(Undo));
        assert_eq!(Shortcut::of(&undo, Focused::OtherField), None);
        assert_eq!(
            Shortcut::of(&press("", "n", "KeyN"), Focused::Readout),
            None
        );
        let toggle = press("ctrl", "Enter", "Enter");
        assert_eq!(
            Shortcut::of(&toggle, Focused::OtherField),
            Some(ToggleSolution)
        );
        assert_eq!(Shortcut::of(&toggle, Focused::Dialog), None);
    }
}
