//! The lists of keys that the player can look up.

/// Keys, and what they do, for a player to read.
pub type KeyList = &'static [(&'static str, &'static str)];

pub const EVERYWHERE: KeyList = &[
    ("1, 2, 3…", "On the home page: enter that puzzle"),
    ("Alt+↑, Alt+↓", "The bomb's previous or next module"),
    ("Alt+N", "Add a module to the bomb"),
    ("F2", "Rename the module"),
    ("N", "New puzzle, unless one is being entered"),
    ("/", "Go to the puzzle's text box"),
    (
        "Ctrl+Enter",
        "Show or hide the solution (in Manual only, your own answer)",
    ),
    (
        "Space, ↑, ↓",
        "While an answer shows: go through its lines. → plays the solution",
    ),
    (
        "Space, ←, →",
        "While a solution plays: pause, and step. ↓ goes cell by cell, and Esc to the answer",
    ),
    ("Alt+X", "While an answer shows: count a strike"),
    ("Alt+Enter", "Mark the module as solved"),
    (
        "Alt+S, Alt+A",
        "After changing a puzzle: same module, or another",
    ),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Alt+W", "Switch the theme"),
    ("?", "This list"),
];

pub const ON_A_BOARD: KeyList = &[
    ("Arrows", "Move the cursor"),
    ("Space, Enter", "Use the selected tool"),
    ("Alt+0 to 9", "Choose the highlighter's colour"),
    ("Alt+click, Alt+H", "Highlight a cell"),
    ("Alt+Shift+click", "Highlight a row"),
    ("Alt+Ctrl+click", "Highlight a column"),
    ("Alt+C", "Clear the highlights"),
];
