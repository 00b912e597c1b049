//! What most films are made of.

use super::{Layer, Name, Pose, Prop};
use crate::puzzle::board::{Figure, Shape};
use crate::puzzle::help::Spot;
use solver::grid::Cell;
use solver::text::grid::Paint;

pub(crate) const ORIGIN: (i32, i32) = (0, 0);
/// The group of the board's cells.
pub(crate) const CELLS: &str = "cells";
/// The group of the entries that spell a rule out, beside or under the board.
pub(crate) const LEGEND: &str = "legend";
/// The group of whatever draws the eye for a moment.
pub(crate) const FOCUS: &str = "focus";
/// The coordinates, and whatever else stands around the board throughout.
pub(crate) const SCENERY: Name = ("scenery", 0);

/// Where a legend's entries stand. An entry is up to 170 wide and 70 high before it is scaled.
#[derive(Clone, Copy)]
pub(crate) struct Legend {
    pub(crate) first: (i32, i32),
    pub(crate) stride: (i32, i32),
    pub(crate) percent: i32,
}

impl Legend {
    pub(crate) fn slot(self, place: usize) -> Pose {
        let (x, y) = self.stride;
        let first = Pose::from(self.first).scaled(self.percent);
        first.shifted(x * place as i32, y * place as i32)
    }
}

impl Prop {
    pub(crate) fn of(shapes: impl IntoIterator<Item = Shape>) -> Self {
        Self {
            shapes: shapes.into_iter().collect(),
            ..Self::default()
        }
    }

    pub(crate) fn sprite(sprite: &'static str, class: &'static str) -> Self {
        Self::of([Shape::sprite(sprite, class, ORIGIN)])
    }

    /// A cell of the board.
    pub(crate) fn cell(spot: Spot, label: String, shapes: impl IntoIterator<Item = Shape>) -> Self {
        Self {
            spot: Some(spot),
            label,
            ..Self::of(shapes).on(Layer::Tile)
        }
    }

    pub(crate) fn on(self, layer: Layer) -> Self {
        Self { layer, ..self }
    }

    pub(crate) fn labelled(self, label: impl ToString) -> Self {
        let label = label.to_string();
        Self { label, ..self }
    }
}

pub(crate) fn name_of<const W: u8, const H: u8>(cell: Cell<W, H>) -> Name {
    (CELLS, cell.index())
}

pub(crate) fn tile<const W: u8, const H: u8>(cell: Cell<W, H>, paint: Paint) -> Prop {
    let label = format!("{cell}, {}", paint.name());
    Prop::cell(cell.index(), label, [Shape::cell(paint.name(), ORIGIN)])
}

/// A tile with something written on it.
pub(crate) fn lettered(paint: Paint, text: impl ToString) -> Vec<Shape> {
    let text = text.to_string();
    let percent = if text.chars().count() > 2 { 120 } else { 150 };
    let text = Shape::text(text, paint.ink(), ORIGIN).scaled(percent);
    vec![Shape::cell(paint.name(), ORIGIN), text]
}

/// A number or a letter that comes from the puzzle or its bomb.
pub(crate) fn figure(text: impl ToString) -> Prop {
    Prop::of([Shape::text(text, "digits", ORIGIN)]).on(Layer::Top)
}

/// Rings around places, all as one prop that is put at the origin.
pub(crate) fn rings(class: &'static str, centres: impl IntoIterator<Item = (i32, i32)>) -> Prop {
    let ring = |centre| Shape::sprite("halo", class, centre);
    Prop::of(centres.into_iter().map(ring))
}

/// Shapes that stand around the origin, made smaller and put somewhere.
pub(crate) fn shrunk(shapes: Vec<Shape>, percent: i32, (x, y): (i32, i32)) -> Vec<Shape> {
    let small = |length: i32| length * percent / 100;
    let shrink = |shape: Shape| Shape {
        centre: (x + small(shape.centre.0), y + small(shape.centre.1)),
        percent: small(shape.percent),
        ..shape
    };
    shapes.into_iter().map(shrink).collect()
}

/// An entry of a legend: small tiles in a row, each of which leads to the next.
pub(crate) fn entry(tiles: impl IntoIterator<Item = Vec<Shape>>) -> Prop {
    let tiles: Vec<_> = tiles.into_iter().collect();
    let left = -41 * (tiles.len() as i32 - 1);
    let tray = Figure::Patch {
        outline: format!("M{left} 0H{}", -left),
        fill: "none".into(),
    };
    let mut shapes = vec![Shape::new(tray, "under-entry", ORIGIN)];
    for (x, tile) in (left..).step_by(82).zip(tiles) {
        if x > left {
            shapes.push(Shape::sprite("leads-to", "line", (x - 41, 0)));
        }
        shapes.extend(shrunk(tile, 62, (x, 0)));
    }
    Prop::of(shapes)
}
