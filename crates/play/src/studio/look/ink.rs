//! A colour as it is seen.

use std::fmt;
use std::str::FromStr;

use solver::text::problem::Problem;
use solver::text::prose::clipped;

/// Red, green and blue, as in `0xc4452d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ink(pub(super) u32);

impl Ink {
    pub(crate) const BLACK: Self = Self(0x0e1013);
    pub(super) const WHITE: Self = Self(0xffffff);

    pub(crate) fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// Black or white, whichever can be read on it.
    pub fn contrast(self) -> Self {
        if self.luma() > 100 {
            Self::BLACK
        } else {
            Self::WHITE
        }
    }

    /// Whether it is about as dark as the board.
    pub(crate) fn is_dark(self) -> bool {
        self.luma() < 80
    }

    /// How unlike two inks look, from 0 to 765. The eye is keenest on green.
    pub(crate) fn distance(self, other: Self) -> u32 {
        let square =
            |at: usize| u32::from(self.channels()[at].abs_diff(other.channels()[at])).pow(2);
        (2 * square(0) + 4 * square(1) + 3 * square(2)).isqrt()
    }

    fn luma(self) -> u32 {
        let [red, green, blue] = self.channels().map(u32::from);
        (299 * red + 587 * green + 114 * blue) / 1000
    }

    /// The six hex digits without the `#`, as links have them.
    pub(super) fn digits(self) -> String {
        format!("{:06x}", self.0)
    }
}

/// An ink is written as CSS takes it.
impl fmt::Display for Ink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.digits())
    }
}

impl FromStr for Ink {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let text = text.trim();
        let digits = text.strip_prefix('#').unwrap_or(text);
        let values: Option<Vec<u32>> = digits.chars().map(|digit| digit.to_digit(16)).collect();
        // Palette tools add the opacity, as a last `ff` or `f`.
        match values.as_deref() {
            Some(long @ ([_, _, _, _, _, _] | [_, _, _, _, _, _, 15, 15])) => Ok(Self(
                long[..6].iter().fold(0, |ink, digit| ink * 16 + digit),
            )),
            Some(&[red, green, blue] | &[red, green, blue, 15]) => {
                Ok(Self(red * 0x110000 + green * 0x1100 + blue * 0x11))
            }
            Some([_, _, _, _, _, _, _, _]) => Err(Problem::new(format!(
                "The colour “{text}” is see-through. Leave off its last two digits."
            ))),
            _ if text.is_empty() => {
                Err(Problem::new("A colour needs six hex digits, as in c4452d."))
            }
            _ => Err(Problem::new(format!(
                "The colour “{}” can't be read. It needs six hex digits, as in c4452d.",
                clipped(text)
            ))),
        }
    }
}
