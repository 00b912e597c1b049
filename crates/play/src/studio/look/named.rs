//! The inks that makers' names for colours call up, as a start for them to adjust.

use super::ink::Ink;

/// Shades come before the plain hues, so that "navy blue" is navy.
#[rustfmt::skip]
const NAMES: [(&str, u32); 76] = [
    ("navy", 0x1f2f5c), ("denim", 0x4a6b94), ("indigo", 0x3b3585), ("royal", 0x2749b8),
    ("cobalt", 0x1550b0), ("sky", 0x8ec6ec), ("aqua", 0x6fd6d2), ("turquoise", 0x2cc4c0),
    ("teal", 0x1b8585), ("petrol", 0x1c5763), ("mint", 0xaee5c4), ("sage", 0x9caf88),
    ("lime", 0xa5d23c), ("olive", 0x77772f), ("moss", 0x657f3c), ("forest", 0x24532f),
    ("emerald", 0x109460), ("lemon", 0xf7ec6a), ("mustard", 0xd3a321), ("gold", 0xe3b33b),
    ("ochre", 0xc68a2c), ("amber", 0xf0a324), ("apricot", 0xf5b57f), ("peach", 0xfac4a4),
    ("coral", 0xf4776a), ("salmon", 0xf29882), ("rust", 0xb04a22), ("terracotta", 0xc5694a),
    ("copper", 0xb5692f), ("brick", 0x9c3f30), ("scarlet", 0xe5301c), ("crimson", 0xb81a35),
    ("cherry", 0xc01d3c), ("burgundy", 0x701c32), ("wine", 0x6c2440), ("maroon", 0x6b1d1d),
    ("raspberry", 0xc42a62), ("berry", 0x962859), ("magenta", 0xcc2d96), ("fuchsia", 0xe03c9e),
    ("rose", 0xdd8496), ("blush", 0xf2c6c4), ("plum", 0x68325f), ("mauve", 0xab82a0),
    ("lilac", 0xc7a5d6), ("lavender", 0xb4a8e0), ("violet", 0x7a46c4), ("cream", 0xf5ead0),
    ("ivory", 0xfbf7e8), ("ecru", 0xe4d9bd), ("linen", 0xe9dfd0), ("oatmeal", 0xd8cab0),
    ("beige", 0xdcc7a1), ("sand", 0xd9bf8c), ("khaki", 0xb3a36f), ("tan", 0xc49c6b),
    ("camel", 0xbb8f58), ("taupe", 0x8f7f71), ("coffee", 0x6a4a35), ("chocolate", 0x4e2f1e),
    ("silver", 0xc3c6ca), ("stone", 0xaaa496), ("slate", 0x66727f), ("charcoal", 0x383a3d),
    ("red", 0xdb402e), ("orange", 0xf28522), ("yellow", 0xf4c430), ("green", 0x3aa655),
    ("blue", 0x2f6fdb), ("purple", 0x8c4fc9), ("pink", 0xf29bb8), ("brown", 0x7d5233),
    ("grey", 0x8e9094), ("gray", 0x8e9094), ("white", 0xffffff), ("black", 0x141416),
];

impl Ink {
    /// The ink of a name such as "Mustard dots" or "dark green".
    pub(crate) fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let has = |word: &str| {
            name.split(|c: char| !c.is_alphabetic())
                .any(|other| other == word)
        };
        let ink = Self(NAMES.iter().find(|(word, _)| has(word))?.1);
        Some(if has("light") || has("pale") || has("baby") {
            ink.halfway_to(Self::WHITE)
        } else if has("dark") || has("deep") {
            ink.halfway_to(Self::BLACK)
        } else {
            ink
        })
    }

    /// The ink and others like it, for several fabrics of one colour.
    pub(crate) fn shades(self) -> [Self; 3] {
        let far = if self.contrast() == Self::WHITE {
            Self::WHITE
        } else {
            Self::BLACK
        };
        let half = self.halfway_to(far);
        [self, self.halfway_to(half), half]
    }

    fn halfway_to(self, other: Self) -> Self {
        let [red, green, blue] =
            [0, 1, 2].map(|at| self.channels()[at].midpoint(other.channels()[at]));
        Self(u32::from_be_bytes([0, red, green, blue]))
    }
}
