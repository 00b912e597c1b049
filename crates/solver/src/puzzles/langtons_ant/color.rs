//! The ant's colours.

/// How many colours the ant has.
pub const COLORS: usize = 12;

/// A colour that the ant can paint, in the order in which a cell goes through them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    /// Written `R`.
    Red,
    /// Written `L`.
    Lime,
    /// Written `W`.
    White,
    /// Written `Y`.
    Yellow,
    /// Written `B`.
    Blue,
    /// Written `N`.
    Brown,
    /// Written `F`.
    Forest,
    /// Written `O`.
    Orange,
    /// Written `K`.
    Black,
    /// Written `C`.
    Cyan,
    /// Written `M`.
    Magenta,
    /// Written `P`.
    Purple,
}

impl Color {
    /// All twelve, in order.
    pub const ALL: [Self; COLORS] = [
        Self::Red,
        Self::Lime,
        Self::White,
        Self::Yellow,
        Self::Blue,
        Self::Brown,
        Self::Forest,
        Self::Orange,
        Self::Black,
        Self::Cyan,
        Self::Magenta,
        Self::Purple,
    ];

    /// The colour's capital letter.
    pub fn letter(self) -> char {
        b"RLWYBNFOKCMP"[self as usize].into()
    }

    /// The colour that a cell takes after this one, or at first. Red and purple are always in use.
    pub fn after(present: Option<Self>, is_used: impl Fn(Self) -> bool) -> Self {
        let Some(present) = present else {
            return Self::Red;
        };
        let mut later = Self::ALL.into_iter().skip(present as usize + 1);
        later
            .find(|&next| next == Self::Purple || is_used(next))
            .unwrap_or(Self::Red)
    }
}
