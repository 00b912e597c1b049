//! The colours of the modules' cells.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Paint {
    Black,
    White,
    Grey,
    Red,
    Green,
    Blue,
    Yellow,
    Cyan,
    Magenta,
    /// The cell has not been read in yet.
    Unknown,
}

impl Paint {
    pub(crate) fn shade(is_white: bool) -> Self {
        if is_white { Self::White } else { Self::Black }
    }

    /// Its class in the style sheets.
    pub(crate) fn class(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
            Self::Grey => "grey",
            Self::Red => "red",
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Yellow => "yellow",
            Self::Cyan => "cyan",
            Self::Magenta => "magenta",
            Self::Unknown => "unknown",
        }
    }

    pub(crate) fn is_dark(self) -> bool {
        matches!(
            self,
            Self::Black | Self::Grey | Self::Red | Self::Blue | Self::Unknown
        )
    }

    /// The class of text that can be read on it.
    pub(crate) fn ink(self) -> &'static str {
        if self.is_dark() { "light" } else { "dark" }
    }
}
