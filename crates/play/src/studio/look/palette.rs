//! The inks and names that colours have until the player gives them others.

use super::ink::Ink;

use solver::color_grid::{Color, MAX_CLASSIC_COLORS, MAX_COLORS, Rules};

/// The letters with a hue of their own, in the order of every palette.
const HUES: [(char, &str); MAX_CLASSIC_COLORS] = [
    ('R', "red"),
    ('Y', "yellow"),
    ('B', "blue"),
    ('P', "purple"),
    ('G', "green"),
    ('O', "orange"),
    ('T', "teal"),
    ('W', "white"),
];

/// What every palette goes on with after its own inks, the most unlike those first.
const MORE_INKS: [u32; MAX_COLORS - MAX_CLASSIC_COLORS] = [
    0xf49ac1, 0x8a5a2b, 0x1f2f6e, 0xb4e04a, 0x8e9094, 0x7d1638, 0x9fd3ff, 0x1c5a34, 0xe03cb4,
    0xd9b98a, 0x18181b, 0x7d7a1e, 0xcdb4f0, 0xa8f0c8, 0x4b1d6e, 0x3f7f96, 0xfff59a, 0xc07a78,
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
        let is_unused = |&(place, _): &(usize, Ink)| {
            HUES.get(place)
                .is_none_or(|hue| rules.color_of(hue.0).is_none())
        };
        let mut unused = self.all_inks().enumerate().filter(is_unused);
        match hue(color) {
            Some(place) => Ink(self.inks()[place]),
            None => {
                unused
                    .nth(without_hue)
                    .expect("there is an ink for every letter")
                    .1
            }
        }
    }

    /// The ink that is most unlike those that are taken.
    pub(crate) fn spare_ink(self, taken: &[Ink]) -> Ink {
        // Past this, one ink is as good as another, and the palette's order decides.
        const UNMISTAKABLE: u32 = 140;
        let nearness = |ink: &Ink| {
            let distances = taken.iter().map(|other| other.distance(*ink));
            UNMISTAKABLE.saturating_sub(distances.min().unwrap_or(UNMISTAKABLE))
        };
        self.all_inks()
            .min_by_key(nearness)
            .expect("a palette has inks")
    }

    fn all_inks(self) -> impl Iterator<Item = Ink> {
        self.inks().into_iter().chain(MORE_INKS).map(Ink)
    }

    /// The name and the ink of a letter that has a hue of its own.
    pub(super) fn hue(self, letter: char) -> Option<(&'static str, Ink)> {
        let place = HUES.iter().position(|hue| hue.0 == letter)?;
        Some((HUES[place].1, Ink(self.inks()[place])))
    }

    fn inks(self) -> [u32; MAX_CLASSIC_COLORS] {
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
