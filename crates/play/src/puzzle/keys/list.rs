//! The lists of keys that the player can look up.

/// Keys, and what they do, for a player to read.
pub type KeyList = &'static [(&'static str, &'static str)];

pub const EVERYWHERE: KeyList = &[
    ("1, 2, 3…", "On the home page: read in that puzzle"),
    ("Alt+↑, Alt+↓", "The bomb's previous or next module"),
    ("Alt+N", "Add a module to the bomb"),
    ("F2", "Rename the module"),
    ("N", "New puzzle, unless one is being entered"),
    ("/", "Go to the readout"),
    (
        "Ctrl+Enter",
        "Show or hide the solution, or in Manual only your own read-back",
    ),
    (
        "Space, ↑, ↓",
        "In the read-back: go through the lines. → plays the solution",
    ),
    (
        "Space, ←, →",
        "While a solution plays: pause, and step. ↓ goes cell by cell, and Esc to the answer",
    ),
    ("Alt+X", "Strike, while an answer shows"),
    ("Alt+Enter", "Mark the module as solved"),
    (
        "Alt+S, Alt+A",
        "After changing a readout: the same module, or another",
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
