//! How large a picture is in the real world.

use std::ops::RangeInclusive;

use super::aspect::Aspect;
use super::length::{Length, Unit, exact};
use solver::color_grid::Size;
use solver::text::problem::Problem;

/// The longer side until one is given. It fits on A4 and on Letter, whichever way up the picture is.
const USUAL_CENTIMETRES: f64 = 18.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Width,
    Height,
}

impl Side {
    pub(super) const BOTH: [Self; 2] = [Self::Width, Self::Height];

    /// How many cells lie along it.
    fn cells(self, size: Size) -> f64 {
        [size.columns, size.rows][self as usize] as f64
    }
}

/// What a length is a side of. That is what keeps its size when the rows or the columns change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measured {
    Picture,
    Cell,
}

impl Measured {
    pub const BOTH: [Self; 2] = [Self::Picture, Self::Cell];

    /// The name of its side in links and saves.
    pub(super) fn key(self, side: Side) -> &'static str {
        [["width", "height"], ["cell-width", "cell-height"]][self as usize][side as usize]
    }

    pub(super) fn with_key(key: &str) -> Option<(Self, Side)> {
        let mut all = Self::BOTH
            .into_iter()
            .flat_map(|measured| Side::BOTH.map(|side| (measured, side)));
        all.find(|&(measured, side)| measured.key(side) == key)
    }

    /// How many of it lie along a side of the picture.
    pub fn along(self, side: Side, size: Size) -> f64 {
        match self {
            Self::Picture => 1.0,
            Self::Cell => side.cells(size),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PrintSize {
    /// The width and the height as they were typed, so that no change of unit rounds them.
    sides: [Option<(Measured, Length)>; 2],
    /// The unit that lengths are shown in.
    pub unit: Unit,
    /// A PNG's pixels to the inch, if the player has chosen them.
    pub resolution: Option<u32>,
}

impl PrintSize {
    pub const RESOLUTIONS: RangeInclusive<u64> = 10..=2400;

    /// Takes a length as it is typed. With an empty one, the side follows the other again.
    pub fn take(
        &mut self,
        measured: Measured,
        side: Side,
        text: &str,
        size: Size,
    ) -> Result<(), Problem> {
        if text.trim().is_empty() {
            self.release(side);
            return Ok(());
        }
        let what = format!("The {}", Measured::Picture.key(side));
        self.give(measured, side, Length::read(&what, text, Some(self.unit))?);
        for side in Side::BOTH {
            self.remeasure(measured, side, size);
        }
        Ok(())
    }

    /// Makes a given side one of the picture or of a cell, at the size that it has now. One that
    /// would pass the limit stays as it was, since a link could not hold it.
    fn remeasure(&mut self, measured: Measured, side: Side, size: Size) {
        if let Some((was, Length { number, unit })) = self.sides[side as usize] {
            let number = exact(number * was.along(side, size) / measured.along(side, size));
            if unit.allowed().contains(&number) {
                self.sides[side as usize] = Some((measured, Length { number, unit }));
            }
        }
    }

    pub(super) fn give(&mut self, measured: Measured, side: Side, length: Length) {
        self.sides[side as usize] = Some((measured, length));
        self.unit = length.unit;
    }

    pub(super) fn release(&mut self, side: Side) {
        self.sides[side as usize] = None;
    }

    pub fn is_given(self, side: Side) -> bool {
        self.sides[side as usize].is_some()
    }

    pub fn has_a_side(self) -> bool {
        self.sides.iter().any(Option::is_some)
    }

    /// Whether both sides are given, so that they decide the shape of a cell.
    pub fn shapes_cells(self) -> bool {
        self.sides.iter().all(Option::is_some)
    }

    pub fn measured(self) -> Measured {
        let first = self.sides.iter().flatten().next();
        first.map_or(Measured::Picture, |&(measured, _)| measured)
    }

    /// Each given side, after its key.
    pub(super) fn given(self) -> impl Iterator<Item = (&'static str, Length)> {
        Side::BOTH.into_iter().filter_map(move |side| {
            let (measured, length) = self.sides[side as usize]?;
            Some((measured.key(side), length))
        })
    }

    /// The picture's width and height, in [`Self::unit`]. One that is not given follows the aspect.
    pub(super) fn extent(self, size: Size, aspect: Aspect) -> [f64; 2] {
        let given = Side::BOTH.map(|side| {
            let (measured, Length { number, unit }) = self.sides[side as usize]?;
            Some(unit.convert(number, self.unit) * measured.along(side, size))
        });
        let [across, down] = aspect.shape(size);
        let scale = match given {
            [Some(width), Some(height)] => return [width, height],
            [Some(width), None] => width / across,
            [None, Some(height)] => height / down,
            [None, None] => {
                Unit::Centimetres.convert(USUAL_CENTIMETRES, self.unit) / across.max(down)
            }
        };
        [across * scale, down * scale]
    }

    /// Reads the `width,40,cm,300` of saves in format 2. There, `longer` and 300 were the defaults.
    pub(super) fn from_version_2(text: &str) -> Option<Self> {
        let [side, number, unit, resolution] = Vec::from_iter(text.split(',')).try_into().ok()?;
        let length: Length = format!("{number}{unit}").parse().ok()?;
        let is_given = |other| side == Measured::Picture.key(other);
        Some(Self {
            sides: Side::BOTH.map(|side| is_given(side).then_some((Measured::Picture, length))),
            unit: length.unit,
            resolution: Some(resolution.parse().ok()?).filter(|&resolution| resolution != 300),
        })
    }
}
