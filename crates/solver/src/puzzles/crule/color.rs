//! The eight colours, as mixtures of three channels.

use serde::{Deserialize, Serialize};

/// One of the three parts of a colour. Each has a rule of its own, and is solved apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Channel {
    /// The bit that is on in red, yellow, magenta and white.
    Red,
    /// The bit that is on in green, yellow, cyan and white.
    Green,
    /// The bit that is on in blue, magenta, cyan and white.
    Blue,
}

impl Channel {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Red, Self::Green, Self::Blue];

    /// The colour in which only this channel is on.
    pub fn color(self) -> Color {
        Color(1 << self as u8)
    }

    /// The channel's name, in lower case.
    pub fn name(self) -> &'static str {
        self.color().name()
    }
}

/// Any mixture of red, green and blue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
pub struct Color(u8);

/// Another spelling of [`Color`].
pub type Colour = Color;

const LETTERS: [char; 8] = ['K', 'R', 'G', 'Y', 'B', 'M', 'C', 'W'];
const NAMES: [&str; 8] = [
    "black", "red", "green", "yellow", "blue", "magenta", "cyan", "white",
];

impl Color {
    /// Black, the primaries, the secondaries and white.
    pub const ALL: [Self; 8] = [
        Self(0),
        Self(1),
        Self(2),
        Self(4),
        Self(3),
        Self(6),
        Self(5),
        Self(7),
    ];

    /// The colour of one of `KRGBYCMW`, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|color| color.letter().eq_ignore_ascii_case(&letter))
    }

    /// The colour's capital letter; black is `K`.
    pub fn letter(self) -> char {
        LETTERS[usize::from(self.0)]
    }

    /// The colour's name, in lower case.
    pub fn name(self) -> &'static str {
        NAMES[usize::from(self.0)]
    }

    /// The colour that has these channels on.
    pub fn mix([red, green, blue]: [bool; 3]) -> Self {
        Self(u8::from(red) | u8::from(green) << 1 | u8::from(blue) << 2)
    }

    /// Whether a channel is on in it.
    pub fn has(self, channel: Channel) -> bool {
        self.0 & channel.color().0 != 0
    }

    /// The channel that a symbol on this colour belongs to: the one that is unlike the other two.
    pub fn carries(self) -> Option<Channel> {
        Channel::ALL
            .into_iter()
            .find(|channel| [self.0, self.0 ^ 7].contains(&channel.color().0))
    }
}

impl From<Color> for char {
    fn from(color: Color) -> Self {
        color.letter()
    }
}

impl TryFrom<char> for Color {
    type Error = crate::NotCanonical;

    fn try_from(letter: char) -> Result<Self, Self::Error> {
        Self::from_letter(letter).ok_or(crate::NotCanonical)
    }
}
