//! How large a picture is in the real world.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use solver::NotCanonical;
use solver::text::number::decimal;
use solver::text::problem::Problem;
use solver::text::prose::clipped;

const CENTIMETRES_PER_INCH: f64 = 2.54;
/// The lengths that are allowed, in either unit.
const LENGTHS: RangeInclusive<f64> = 0.1..=1000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Centimetres,
    Inches,
}

impl Unit {
    pub const ALL: [Self; 2] = [Self::Centimetres, Self::Inches];

    /// The unit as SVG and CSS write it.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Centimetres => "cm",
            Self::Inches => "in",
        }
    }

    pub(crate) fn per_inch(self) -> f64 {
        match self {
            Self::Centimetres => CENTIMETRES_PER_INCH,
            Self::Inches => 1.0,
        }
    }

    fn named(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "cm" => Some(Self::Centimetres),
            "in" | "inch" | "inches" | "\"" | "”" | "″" => Some(Self::Inches),
            _ => None,
        }
    }
}

/// The side whose length is given. The other follows from the shape of the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Width,
    Height,
    Longer,
}

impl Side {
    const ALL: [Self; 3] = [Self::Width, Self::Height, Self::Longer];

    fn name(self) -> &'static str {
        match self {
            Self::Width => "width",
            Self::Height => "height",
            Self::Longer => "longer",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PrintSize {
    side: Side,
    length: f64,
    pub unit: Unit,
    /// A PNG's pixels to the inch.
    pub resolution: u32,
}

impl Default for PrintSize {
    /// A size that fits on A4 and on Letter, whichever way up the picture is.
    fn default() -> Self {
        Self {
            side: Side::Longer,
            length: 18.0,
            unit: Unit::Centimetres,
            resolution: 300,
        }
    }
}

impl PrintSize {
    pub const RESOLUTIONS: RangeInclusive<u64> = 10..=2400;

    /// The width and the height of a picture with these proportions.
    pub(crate) fn extent(self, shape: [f64; 2]) -> [f64; 2] {
        let given = match self.side {
            Side::Width => shape[0],
            Side::Height => shape[1],
            Side::Longer => shape[0].max(shape[1]),
        };
        shape.map(|side| self.length * side / given)
    }

    /// The same size, in another unit.
    pub fn in_unit(self, unit: Unit) -> Self {
        Self {
            length: exact(self.length / self.unit.per_inch() * unit.per_inch()),
            unit,
            ..self
        }
    }

    /// Takes a length such as `29,7` or `12 in`.
    pub fn with_length(self, side: Side, text: &str) -> Result<Self, Problem> {
        let text = text.trim();
        if text.is_empty() {
            return Err(Problem::new(format!("The {} needs a number.", side.name())));
        }
        let refusal = |cause: &str| {
            Problem::new(format!(
                "The {}, “{}”, {cause}.",
                side.name(),
                clipped(text)
            ))
        };
        let is_of_number = |character: char| character.is_ascii_digit() || ".,".contains(character);
        let name = text.trim_start_matches(is_of_number);
        let number = &text[..text.len() - name.len()];
        let unit = match name.trim() {
            "" => Some(self.unit),
            name => Unit::named(name),
        };
        let (Some(length), Some(unit)) = (decimal(&number.replace(',', ".")), unit) else {
            return Err(refusal("is not a length in centimetres or inches"));
        };
        if number
            .split_once(',')
            .is_some_and(|(_, end)| end.len() == 3)
        {
            return Err(refusal("could be thousands or a fraction"));
        }
        if !LENGTHS.contains(&length) {
            let limits = format!("is outside the limit of 0.1 to 1,000 {}", unit.symbol());
            return Err(refusal(&limits));
        }
        Ok(Self {
            side,
            length: exact(length),
            unit,
            ..self
        })
    }
}

/// A length without the noise in a float's last places, which would not read back the same.
pub(crate) fn exact(length: f64) -> f64 {
    (length * 1e6).round() / 1e6
}

/// A print size is written like `width,40,cm,300`.
impl fmt::Display for PrintSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = self.side.name();
        let unit = self.unit.symbol();
        write!(f, "{side},{},{unit},{}", self.length, self.resolution)
    }
}

impl FromStr for PrintSize {
    type Err = NotCanonical;

    fn from_str(text: &str) -> Result<Self, NotCanonical> {
        let read = || {
            let mut parts = text.split(',');
            let side = parts.next()?;
            Some(Self {
                side: Side::ALL.into_iter().find(|other| other.name() == side)?,
                length: decimal(parts.next()?).filter(|&length| length > 0.0)?,
                unit: Unit::named(parts.next()?)?,
                resolution: parts.next()?.parse().ok()?,
            })
        };
        read().ok_or(NotCanonical)
    }
}
