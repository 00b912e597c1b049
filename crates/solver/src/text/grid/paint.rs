//! The colours of the modules' cells.

/// A colour that a cell can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "a colour's name says it all")]
pub enum Paint {
    Black,
    White,
    Grey,
    Red,
    Green,
    Blue,
    Yellow,
    Cyan,
    Magenta,
    Orange,
    Purple,
    Brown,
    Lime,
    Forest,
    Unpainted,
    /// The cell has not been read in yet.
    Unknown,
}

/// Each paint with its name and its letter, in the order above. Saves hold the letters.
const PAINTS: [(Paint, &str, char); 16] = [
    (Paint::Black, "black", 'K'),
    (Paint::White, "white", 'W'),
    (Paint::Grey, "grey", '*'),
    (Paint::Red, "red", 'R'),
    (Paint::Green, "green", 'G'),
    (Paint::Blue, "blue", 'B'),
    (Paint::Yellow, "yellow", 'Y'),
    (Paint::Cyan, "cyan", 'C'),
    (Paint::Magenta, "magenta", 'M'),
    (Paint::Orange, "orange", 'O'),
    (Paint::Purple, "purple", 'P'),
    (Paint::Brown, "brown", 'N'),
    (Paint::Lime, "lime", 'L'),
    (Paint::Forest, "forest", 'F'),
    (Paint::Unpainted, "unpainted", '.'),
    (Paint::Unknown, "unknown", '?'),
];

impl Paint {
    /// White or black.
    pub fn shade(is_white: bool) -> Self {
        if is_white { Self::White } else { Self::Black }
    }

    /// The paint that a letter stands for.
    pub fn from_letter(letter: char) -> Option<Self> {
        let found = PAINTS
            .iter()
            .find(|(_, _, other)| other.eq_ignore_ascii_case(&letter));
        found.map(|&(paint, _, _)| paint)
    }

    /// The paint's name, which is its class in the style sheets too.
    pub fn name(self) -> &'static str {
        PAINTS[self as usize].1
    }

    /// The paint's letter in a readout.
    pub fn letter(self) -> char {
        PAINTS[self as usize].2
    }
}

impl Paint {
    /// Whether a mark on this paint has to be light to be seen.
    pub fn is_dark(self) -> bool {
        use Paint::{Cyan, Green, Lime, Magenta, Orange, White, Yellow};
        !matches!(
            self,
            White | Green | Yellow | Cyan | Magenta | Orange | Lime
        )
    }

    /// The class of text that can be read on it.
    pub fn ink(self) -> &'static str {
        if self.is_dark() { "light" } else { "dark" }
    }
}
