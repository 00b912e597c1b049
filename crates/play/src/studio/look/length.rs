//! A length in the real world, as people type it and as it is written for them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use solver::NotCanonical;
use solver::text::number::decimal;
use solver::text::problem::Problem;
use solver::text::prose::{clipped, thousands};

/// The fractions that a phone's keyboard or a pattern has as one character.
const GLYPHS: [(char, &str); 7] = [
    ('½', " 1/2"),
    ('¼', " 1/4"),
    ('¾', " 3/4"),
    ('⅛', " 1/8"),
    ('⅜', " 3/8"),
    ('⅝', " 5/8"),
    ('⅞', " 7/8"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Unit {
    Millimetres,
    #[default]
    Centimetres,
    Inches,
}

impl Unit {
    pub const ALL: [Self; 3] = [Self::Millimetres, Self::Centimetres, Self::Inches];

    /// The unit as SVG and CSS write it.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Millimetres => "mm",
            Self::Centimetres => "cm",
            Self::Inches => "in",
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().trim_end_matches('.') {
            "mm" | "millimetres" | "millimeters" => Some(Self::Millimetres),
            "cm" | "cms" | "centimetres" | "centimeters" => Some(Self::Centimetres),
            "in" | "ins" | "inch" | "inches" | "\"" | "”" | "″" => Some(Self::Inches),
            _ => None,
        }
    }

    /// So many of this unit, in another.
    pub(crate) fn convert(self, number: f64, other: Self) -> f64 {
        number * self.millimetres() / other.millimetres()
    }

    fn millimetres(self) -> f64 {
        match self {
            Self::Millimetres => 1.0,
            Self::Centimetres => 10.0,
            Self::Inches => 25.4,
        }
    }

    pub(super) fn allowed(self) -> RangeInclusive<f64> {
        match self {
            Self::Millimetres => 1.0..=10_000.0,
            Self::Centimetres | Self::Inches => 0.1..=1000.0,
        }
    }

    /// A number of this unit, as finely as a ruler shows it. Eighths of an inch stay exact.
    pub fn rounded(self, number: f64) -> String {
        let scale = match self {
            Self::Millimetres => 10.0,
            Self::Inches if exact(number * 8.0).fract() == 0.0 => 1000.0,
            Self::Centimetres | Self::Inches => 100.0,
        };
        (exact(number * scale).round() / scale).to_string()
    }

    /// "29.7 cm".
    pub(crate) fn phrase(self, number: f64) -> String {
        format!("{} {}", self.rounded(number), self.symbol())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Length {
    pub(super) number: f64,
    pub(super) unit: Unit,
}

impl Length {
    /// Reads `29,7`, `12 in` or `8 1/2"`. `what` names it in a message, and `usual` is the unit of a
    /// bare number.
    pub(super) fn read(what: &str, text: &str, usual: Option<Unit>) -> Result<Self, Problem> {
        let text = text.trim();
        let refusal = |cause: &str| Problem::new(format!("{what}, “{}”, {cause}.", clipped(text)));
        let is_of_number = |character: char| character.is_numeric() || ".,/- ".contains(character);
        let name = text.trim_start_matches(is_of_number);
        let figures = text[..text.len() - name.len()].trim();
        let Some(number) = mixed_number(figures) else {
            return Err(refusal("is not a length, such as 90, 29.7 or 8 1/2"));
        };
        let unit = match name.trim() {
            "" => usual,
            name => Unit::named(name),
        };
        let unit = unit.ok_or_else(|| refusal("needs to end in mm, cm or in"))?;
        // Nobody types thousandths of a millimetre, though the page's own links can have them.
        let is_typed_mm = usual.is_some() && unit == Unit::Millimetres;
        let may_part_thousands = |mark| mark == ',' || mark == '.' && is_typed_mm;
        if figures
            .split_once(may_part_thousands)
            .is_some_and(|(_, end)| end.len() == 3)
        {
            return Err(refusal("could be thousands or a fraction"));
        }
        let allowed = unit.allowed();
        if !allowed.contains(&number) {
            return Err(refusal(&format!(
                "is outside the limit of {} to {} {}",
                allowed.start(),
                thousands(allowed.end()),
                unit.symbol()
            )));
        }
        let number = exact(number);
        Ok(Self { number, unit })
    }
}

/// A length is written like `29.7cm`.
impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, self.unit.symbol())
    }
}

/// It has no limit, since a save of format 2 can hold a length that a change of unit took past it.
impl FromStr for Length {
    type Err = NotCanonical;

    fn from_str(text: &str) -> Result<Self, NotCanonical> {
        let figures = text.trim_end_matches(char::is_alphabetic);
        let number = decimal(figures).filter(|&number| number > 0.0);
        match (number, Unit::named(&text[figures.len()..])) {
            (Some(number), Some(unit)) => Ok(Self { number, unit }),
            _ => Err(NotCanonical),
        }
    }
}

/// `8.5`, `8,5`, `8 1/2`, `8-1/2`, `8½` or `1/2`. `81/2` has lost its space, and is no number.
fn mixed_number(figures: &str) -> Option<f64> {
    let mut text = figures.replace(',', ".");
    for (glyph, fraction) in GLYPHS {
        text = text.replace(glyph, fraction);
    }
    let Some((start, denominator)) = text.split_once('/') else {
        return decimal(&text);
    };
    let start = start.trim();
    let (whole, numerator) = start.rsplit_once([' ', '-']).unwrap_or(("0", start));
    let number = |text: &str| text.trim().parse::<u32>().ok().map(f64::from);
    let fraction = number(numerator)? / number(denominator)?;
    (fraction < 1.0).then_some(number(whole)? + fraction)
}

/// A number without the noise in a float's last places, which would not read back the same.
pub(crate) fn exact(number: f64) -> f64 {
    (number * 1e6).round() / 1e6
}
