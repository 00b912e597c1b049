//! A picture as plain data. A cell is about 100 units wide.

use crate::play::help::Spot;
use crate::solver::grid::{Cell, Direction, column_letter};

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::ui) struct Drawing {
    pub(in crate::ui) frame: Rect,
    /// A shape changes smoothly if it keeps its place here, so those that come and go are last.
    pub(in crate::ui) shapes: Vec<Shape>,
    /// What can be pressed, row by row.
    pub(in crate::ui) rows: Vec<Vec<Target>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::ui) struct Rect {
    pub(in crate::ui) x: i32,
    pub(in crate::ui) y: i32,
    pub(in crate::ui) width: i32,
    pub(in crate::ui) height: i32,
}

/// A sprite or some text, centred on a point.
#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::ui) struct Shape {
    pub(super) sprite: &'static str,
    pub(super) text: String,
    pub(super) class: &'static str,
    pub(super) centre: (i32, i32),
    pub(super) quarter_turns: i32,
    pub(super) percent: i32,
    /// A shape glides from where the shape of the same identity was.
    pub(super) identity: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) struct Target {
    pub(in crate::ui) spot: Spot,
    pub(in crate::ui) area: Rect,
    /// What a screen reader says.
    pub(in crate::ui) label: String,
}

impl Rect {
    pub(in crate::ui) const fn around((x, y): (i32, i32), width: i32, height: i32) -> Self {
        Self {
            x: x - width / 2,
            y: y - height / 2,
            width,
            height,
        }
    }

    pub(in crate::ui) fn centre(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }
}

impl<const SIDE: u8> Cell<SIDE> {
    /// Where the cell is drawn.
    pub(in crate::ui) fn centre(self) -> (i32, i32) {
        (100 * i32::from(self.column()), 100 * i32::from(self.row()))
    }
}

impl Shape {
    pub(in crate::ui) fn sprite(
        sprite: &'static str,
        class: &'static str,
        centre: (i32, i32),
    ) -> Self {
        Self {
            sprite,
            class,
            centre,
            percent: 100,
            ..Self::default()
        }
    }

    pub(in crate::ui) fn text(
        text: impl ToString,
        class: &'static str,
        centre: (i32, i32),
    ) -> Self {
        Self {
            text: text.to_string(),
            ..Self::sprite("", class, centre)
        }
    }

    pub(in crate::ui) fn shifted(self, x: i32, y: i32) -> Self {
        Self {
            centre: (self.centre.0 + x, self.centre.1 + y),
            ..self
        }
    }

    /// Sprites are drawn facing north.
    pub(in crate::ui) fn facing(self, direction: Direction) -> Self {
        Self {
            quarter_turns: direction as i32,
            ..self
        }
    }

    pub(in crate::ui) fn scaled(self, percent: i32) -> Self {
        Self { percent, ..self }
    }

    pub(in crate::ui) fn gliding(self, identity: usize) -> Self {
        Self {
            identity: Some(identity),
            ..self
        }
    }

    /// The column letters and row numbers of a square grid, at a distance from the outer cells.
    pub(in crate::ui) fn coordinates(side: i8, distance: i32) -> impl Iterator<Item = Self> {
        (0..side).flat_map(move |line| {
            let along = 100 * i32::from(line);
            [
                Self::text(column_letter(line), "coordinate", (along, -distance)),
                Self::text(line + 1, "coordinate", (-distance, along)),
            ]
        })
    }
}

impl Drawing {
    pub(super) fn targets(&self) -> impl Iterator<Item = &Target> {
        self.rows.iter().flatten()
    }

    /// The spot that an arrow key leads to: the nearest that way, and the best aligned.
    pub(super) fn neighbour(&self, spot: Spot, direction: Direction) -> Option<Spot> {
        let (x, y) = self
            .targets()
            .find(|target| target.spot == spot)?
            .area
            .centre();
        let (down, right) = direction.offset();
        let (down, right) = (i32::from(down), i32::from(right));
        let distance = |target: &Target| {
            let (dx, dy) = (target.area.centre().0 - x, target.area.centre().1 - y);
            let (ahead, aside) = (dx * right + dy * down, (dx * down + dy * right).abs());
            (ahead > 0 && (down != 0 || aside == 0)).then_some((2 * ahead + aside, target.spot))
        };
        self.targets()
            .filter_map(distance)
            .min()
            .map(|(_, spot)| spot)
    }
}
