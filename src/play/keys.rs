//! Key presses on any keyboard layout, and the shortcuts that work all over the page.

use super::puzzle::Kind;
use super::puzzles::PUZZLES;

/// Keys, and what they do, for a player to read.
pub(crate) type KeyList = &'static [(&'static str, &'static str)];

pub(crate) const EVERYWHERE: KeyList = &[
    ("1, 2, 3…", "On the home page: read in that puzzle"),
    ("Alt+↑, Alt+↓", "The bomb's previous or next module"),
    ("Alt+N", "Add a module to the bomb"),
    ("F2", "Rename the module"),
    ("N", "New puzzle, unless one is being entered"),
    ("/", "Go to the readout"),
    ("Ctrl+Enter", "Show or hide the solution"),
    (
        "Space, arrows",
        "In the read-back: next line; lines and frames",
    ),
    ("Alt+X", "Strike, while an answer shows"),
    ("Alt+Enter", "Mark the module as solved"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Alt+W", "Switch the theme"),
    ("?", "This list"),
];

pub(crate) const ON_A_BOARD: KeyList = &[
    ("Arrows", "Move the cursor"),
    ("Space, Enter", "Use the selected tool"),
];

#[derive(Clone, Debug, Default)]
pub(crate) struct KeyPress {
    /// What the key types, or its name: `z`, `я` or `Enter`.
    pub(crate) key: String,
    /// Where the key sits, named as on a US keyboard: `KeyZ`.
    pub(crate) code: String,
    /// Ctrl, or Command on a Mac.
    pub(crate) ctrl: bool,
    pub(crate) alt: bool,
    pub(crate) shift: bool,
    /// Whether the key repeats because it is held down.
    pub(crate) is_held: bool,
}

impl KeyPress {
    /// The ASCII character that the press stands for, in lower case.
    ///
    /// A Latin layout is taken at its word, so shortcuts follow the key caps of AZERTY and Dvorak.
    /// Where a layout has no such character on a key, the key's place decides.
    pub(crate) fn character(&self) -> Option<char> {
        let typed: char = self.key.parse().ok()?;
        let place = |prefix| self.code.strip_prefix(prefix)?.parse::<char>().ok();
        // AZERTY has its digits over these, behind Shift.
        let hides_digit = !self.shift && "&\"'(".contains(typed);
        let character = match place("Digit") {
            Some(digit) if hides_digit || !typed.is_ascii() => digit,
            _ if typed.is_ascii() => typed,
            _ => place("Key")?,
        };
        Some(character.to_ascii_lowercase())
    }

    /// AltGr counts as Ctrl+Alt. A sign typed with it is plain, but no letter or named key is,
    /// since the browser and the system have shortcuts there.
    pub(crate) fn is_plain(&self) -> bool {
        let is_sign = || {
            self.key
                .parse()
                .is_ok_and(|typed: char| typed.is_ascii_punctuation())
        };
        self.ctrl == self.alt && (!self.alt || is_sign())
    }

    /// Whether it is what people press between one value and the next.
    pub(crate) fn is_separator(&self) -> bool {
        self.is_plain() && !self.shift && matches!(self.key.as_str(), "Tab" | "Enter" | " " | ",")
    }
}

/// What has the focus, as far as shortcuts care.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Focused {
    /// A field whose text is part of the puzzle's history.
    Readout,
    /// A field that has an undo of its own.
    OtherField,
    Dialog,
    Elsewhere,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shortcut {
    Undo,
    Redo,
    ToggleSolution,
    NewPuzzle,
    GoToReadout,
    ReadIn(&'static Kind),
    /// By so many places along the rail.
    SwitchModule(isize),
    AddModule,
    Rename,
    Strike,
    Solved,
    SwitchTheme,
    ListKeys,
}

impl Shortcut {
    pub(crate) fn of(press: &KeyPress, focused: Focused) -> Option<Self> {
        if press.key == "F2" && press.is_plain() && focused != Focused::Dialog {
            return Some(Self::Rename);
        }
        if press.is_plain() {
            return Self::bare(
                press
                    .character()
                    .filter(|_| focused == Focused::Elsewhere)?,
            );
        }
        match press.character() {
            Some('w') if press.alt && !press.ctrl => Some(Self::SwitchTheme),
            _ if focused == Focused::Dialog => None,
            _ if press.alt => Self::with_alt(press).filter(|_| !press.ctrl),
            None if press.key == "Enter" => Some(Self::ToggleSolution),
            _ if focused == Focused::OtherField => None,
            Some('z') if !press.shift => Some(Self::Undo),
            Some('z' | 'y') => Some(Self::Redo),
            _ => None,
        }
    }

    /// These work even while typing. Browsers keep Alt with a digit for themselves.
    fn with_alt(press: &KeyPress) -> Option<Self> {
        match (press.key.as_str(), press.character()) {
            ("ArrowUp", _) => Some(Self::SwitchModule(-1)),
            ("ArrowDown", _) => Some(Self::SwitchModule(1)),
            _ if press.is_held => None,
            ("Enter", _) => Some(Self::Solved),
            (_, Some('x')) => Some(Self::Strike),
            (_, Some('n')) => Some(Self::AddModule),
            // On a Mac this key starts an accent, and so has no character.
            ("Dead", _) if press.code == "KeyN" => Some(Self::AddModule),
            _ => None,
        }
    }

    fn bare(character: char) -> Option<Self> {
        match character {
            '?' => Some(Self::ListKeys),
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
