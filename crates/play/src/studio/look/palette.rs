//! The inks and names that colours have until the player gives them others.

use super::ink::Ink;

use solver::color_grid::{Color, MAX_COLORS, Rules};

/// The letters with a hue of their own, in the order of every palette.
const HUES: [(char, &str); MAX_COLORS] = [
    ('R', "red"),
    ('Y', "yellow"),
    ('B', "blue"),
    ('P', "purple"),
    ('G', "green"),
    ('O', "orange"),
    ('T', "teal"),
    ('W', "white"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    #[default]
    Classic,
    Pastel,
    Earth,
    ColorBlind,
}

impl Palette {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Pastel, Self::Earth, Self::ColorBlind];

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Pastel => "pastel",
            Self::Earth => "earth",
            Self::ColorBlind => "colour-blind",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let is_it = |palette: &Self| palette.name().eq_ignore_ascii_case(name.trim());
        Self::ALL.into_iter().find(is_it)
    }

    /// A letter with no hue of its own takes one that the rules leave unused.
    pub(crate) fn ink(self, rules: &Rules, color: Color) -> Ink {
        let hue = |color| HUES.iter().position(|hue| hue.0 == rules.letter(color));
        let earlier = rules.colors().take(color.index());
        let without_hue = earlier.filter(|&other| hue(other).is_none()).count();
        let mut unused = (0..MAX_COLORS).filter(|&place| rules.color_of(HUES[place].0).is_none());
        Ink(self.inks()[hue(color).or(unused.nth(without_hue)).unwrap_or(0)])
    }

    /// The name and the ink of a letter that has a hue of its own.
    pub(super) fn hue(self, letter: char) -> Option<(&'static str, Ink)> {
        let place = HUES.iter().position(|hue| hue.0 == letter)?;
        Some((HUES[place].1, Ink(self.inks()[place])))
    }

    fn inks(self) -> [u32; MAX_COLORS] {
        match self {
            Self::Classic => [
                0xdb402e, 0xf4c430, 0x2f6fdb, 0x8c4fc9, 0x3aa655, 0xf28522, 0x1fb5b0, 0xf3f0e9,
            ],
            Self::Pastel => [
                0xf4978e, 0xfbe7a1, 0x9cc5f2, 0xc7a6e8, 0xa8dcaa, 0xfbc490, 0x8fdad6, 0xffffff,
            ],
            Self::Earth => [
                0xa8442f, 0xd9ae52, 0x46688a, 0x7a5578, 0x6b8248, 0xc9793a, 0x4c908a, 0xe8dfc9,
            ],
            Self::ColorBlind => [
                0xd55e00, 0xf0e442, 0x0072b2, 0xcc79a7, 0x009e73, 0xe69f00, 0x56b4e9, 0xffffff,
            ],
        }
    }
}
