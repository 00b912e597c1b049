//! The tools of The cRule.

use solver::puzzles::crule::{Channel, Color};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    /// Paints a colour, or grey for None.
    Paint(Option<Color>),
    Bit(Channel),
    Inspect,
    Suit(usize),
    NoSymbol,
    Reset,
    Submit,
}

impl Default for Tool {
    fn default() -> Self {
        Self::Paint(Some(Color::default()))
    }
}
