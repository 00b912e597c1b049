//! The eight colours, as mixtures of three channels.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Channel {
    Red,
    Green,
    Blue,
}

impl Channel {
    pub(crate) const ALL: [Self; 3] = [Self::Red, Self::Green, Self::Blue];

    pub(crate) fn colour(self) -> Colour {
        Colour(1 << self as u8)
    }

    pub(crate) fn name(self) -> &'static str {
        self.colour().name()
    }
}

/// Any mixture of red, green and blue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
pub struct Colour(u8);

const LETTERS: [char; 8] = ['K', 'R', 'G', 'Y', 'B', 'M', 'C', 'W'];
const NAMES: [&str; 8] = [
    "black", "red", "green", "yellow", "blue", "magenta", "cyan", "white",
];

impl Colour {
    /// Black, the primaries, the secondaries and white.
    pub(crate) const ALL: [Self; 8] = [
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
            .find(|colour| colour.letter().eq_ignore_ascii_case(&letter))
    }

    /// Its capital letter; black is `K`.
    pub fn letter(self) -> char {
        LETTERS[usize::from(self.0)]
    }

    pub(crate) fn name(self) -> &'static str {
        NAMES[usize::from(self.0)]
    }

    pub(crate) fn mix([red, green, blue]: [bool; 3]) -> Self {
        Self(u8::from(red) | u8::from(green) << 1 | u8::from(blue) << 2)
    }

    pub(crate) fn has(self, channel: Channel) -> bool {
        self.0 & channel.colour().0 != 0
    }

    /// The channel that a symbol on this colour belongs to: the one that is unlike the other two.
    pub(crate) fn carries(self) -> Option<Channel> {
        Channel::ALL
            .into_iter()
            .find(|channel| [self.0, self.0 ^ 7].contains(&channel.colour().0))
    }
}

impl From<Colour> for char {
    fn from(colour: Colour) -> Self {
        colour.letter()
    }
}

impl TryFrom<char> for Colour {
    type Error = crate::solver::NotCanonical;

    fn try_from(letter: char) -> Result<Self, Self::Error> {
        Self::from_letter(letter).ok_or(crate::solver::NotCanonical)
    }
}
