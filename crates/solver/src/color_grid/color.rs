//! Colours, sets of them, and the bans that a colour can carry.

/// The most colours that rules may have.
pub const MAX_COLORS: usize = 26;
/// The most colours of rules that are no [layout](super::Rules::is_layout).
pub const MAX_CLASSIC_COLORS: usize = 8;

/// One of the rules' colours, known by its place in their list.
///
/// Get one from [`Rules::colors`](super::Rules::colors) or
/// [`Rules::color_of`](super::Rules::color_of).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color(pub(super) u8);

impl Color {
    /// The colour's place in the rules' list, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ColorSet(u32);

impl ColorSet {
    pub(super) fn only(color: Color) -> Self {
        Self(1 << color.0)
    }

    /// Whether the colour is in the set.
    pub fn contains(self, color: Color) -> bool {
        self.0 >> color.0 & 1 == 1
    }

    /// The number of colours in the set.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no colour.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The set's colour, if it has exactly one.
    pub(crate) fn single(self) -> Option<Color> {
        self.0
            .is_power_of_two()
            .then(|| Color(self.0.trailing_zeros() as u8))
    }

    /// This set and one more colour.
    #[must_use]
    pub(crate) fn with(self, color: Color) -> Self {
        Self(self.0 | 1 << color.0)
    }

    /// This set less one colour.
    #[must_use]
    pub(crate) fn without(self, color: Color) -> Self {
        Self(self.0 & !(1 << color.0))
    }

    /// The colours that both sets have.
    #[must_use]
    pub(crate) fn shared(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The colours that either set has.
    #[must_use]
    pub(crate) fn joined(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Adds a colour, or takes it out.
    pub fn set(&mut self, color: Color, present: bool) {
        *self = if present {
            self.with(color)
        } else {
            self.without(color)
        };
    }

    /// The colours, in the rules' order.
    pub fn iter(mut self) -> impl Iterator<Item = Color> {
        std::iter::from_fn(move || {
            if self.is_empty() {
                return None;
            }
            let first = Color(self.0.trailing_zeros() as u8);
            self = self.without(first);
            Some(first)
        })
    }
}

impl FromIterator<Color> for ColorSet {
    fn from_iter<I: IntoIterator<Item = Color>>(colors: I) -> Self {
        colors.into_iter().fold(Self::default(), Self::with)
    }
}

/// A way in which a colour may not touch itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ban {
    /// `h`: not directly left or right of itself.
    Horizontal,
    /// `v`: not directly above or below itself.
    Vertical,
    /// `c`: not diagonally next to itself.
    Corner,
    /// `i`: diagonally next to itself only if one of the two cells between has the colour too.
    Island,
}

impl Ban {
    /// Every ban, in the order of the canonical text.
    pub const ALL: [Self; 4] = [Self::Horizontal, Self::Vertical, Self::Corner, Self::Island];

    /// The ban's letter in the text of the rules.
    pub fn letter(self) -> char {
        match self {
            Self::Horizontal => 'h',
            Self::Vertical => 'v',
            Self::Corner => 'c',
            Self::Island => 'i',
        }
    }

    /// The ban that is about the direction of a step: along a row, along a column, or neither.
    pub(super) fn towards((down, right): (isize, isize)) -> Self {
        match (down, right) {
            (0, _) => Self::Horizontal,
            (_, 0) => Self::Vertical,
            _ => Self::Corner,
        }
    }

    /// The steps, as rows down and columns right, to the cells that the ban is about.
    pub(super) fn steps(self) -> &'static [(isize, isize)] {
        match self {
            Self::Horizontal => &[(0, -1), (0, 1)],
            Self::Vertical => &[(-1, 0), (1, 0)],
            Self::Corner | Self::Island => &[(-1, -1), (-1, 1), (1, -1), (1, 1)],
        }
    }
}

/// The bans of one colour. The default is none, and they can be collected from [`Ban`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bans(u8);

impl Bans {
    /// `hv`: no shared edge.
    pub const EDGES: Self = Self(1 << Ban::Horizontal as u8 | 1 << Ban::Vertical as u8);

    /// Whether the ban is one of these.
    pub fn contains(self, ban: Ban) -> bool {
        self.0 >> ban as u8 & 1 == 1
    }

    /// These bans and one more.
    #[must_use]
    pub fn with(self, ban: Ban) -> Self {
        Self(self.0 | 1 << ban as u8)
    }

    /// These bans, and those against a shared edge.
    #[must_use]
    pub fn with_edges(self) -> Self {
        Self(self.0 | Self::EDGES.0)
    }

    /// Whether they rule out a shared edge.
    pub fn has_edges(self) -> bool {
        self.with_edges() == self
    }

    /// These bans less one.
    #[must_use]
    pub fn without(self, ban: Ban) -> Self {
        Self(self.0 & !(1 << ban as u8))
    }

    /// The bans, in the order of the canonical text.
    pub fn iter(self) -> impl Iterator<Item = Ban> {
        Ban::ALL.into_iter().filter(move |&ban| self.contains(ban))
    }

    /// The same restrictions with none stated twice: a corner ban covers an island ban.
    pub(super) fn essential(self) -> Self {
        if self.contains(Ban::Corner) {
            self.without(Ban::Island)
        } else {
            self
        }
    }

    /// The steps to the cells that may not share the colour, whatever else is around.
    pub(super) fn strict_steps(self) -> Vec<(isize, isize)> {
        let strict = self.without(Ban::Island).iter();
        strict.flat_map(Ban::steps).copied().collect()
    }
}

impl FromIterator<Ban> for Bans {
    fn from_iter<I: IntoIterator<Item = Ban>>(bans: I) -> Self {
        bans.into_iter().fold(Self::default(), Self::with)
    }
}
