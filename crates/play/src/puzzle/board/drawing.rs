//! A picture as plain data. A cell is about 100 units wide.

use std::iter::successors;

use crate::puzzle::help::Spot;
use crate::puzzle::highlight::Reach;
use solver::grid::{Cell, Direction, column_letter};
use solver::text::grid::Layout;

/// A cell's SVG path. Most shapes are cells, and a path is restyled faster than a copy of a sprite.
pub const CELL_OUTLINE: &str =
    "m-37-47h74q10 0 10 10v74q0 10-10 10h-74q-10 0-10-10v-74q0-10 10-10z";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub frame: Rect,
    /// The shapes that keep their places, and turn over from one class to the next.
    pub cells: Vec<Shape>,
    /// Drawn over the cells, in order.
    pub shapes: Vec<Shape>,
    /// Drawn over the shapes.
    pub movers: Vec<Mover>,
    /// What can be pressed, row by row.
    pub(crate) rows: Vec<Vec<Target>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Cell,
    /// A sprite, by its id in the sheet of sprites, where it faces north.
    Sprite(&'static str),
    /// An ant that faces north, and whose legs can move.
    Ant,
    Text(String),
    /// An SVG path, filled with a colour that no style sheet knows.
    Patch {
        outline: String,
        fill: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub figure: Figure,
    pub class: &'static str,
    pub centre: (i32, i32),
    pub facing: Direction,
    /// The shape's size, where 100 is the usual.
    pub percent: i32,
}

/// A shape that is animated: it glides from where the previous drawing had the same id.
#[derive(Clone, Debug, PartialEq)]
pub struct Mover {
    pub id: usize,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub spot: Spot,
    pub(crate) area: Rect,
    /// What a screen reader says.
    pub label: String,
}

impl Rect {
    pub(crate) const fn around((x, y): (i32, i32), width: i32, height: i32) -> Self {
        Self {
            x: x - width / 2,
            y: y - height / 2,
            width,
            height,
        }
    }

    /// The smallest rectangle that covers both.
    pub(crate) fn including(self, other: Self) -> Self {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        let right = (self.x + self.width).max(other.x + other.width);
        let bottom = (self.y + self.height).max(other.y + other.height);
        Self {
            x,
            y,
            width: right - x,
            height: bottom - y,
        }
    }

    pub(crate) fn contains(self, (x, y): (i32, i32)) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }

    pub(crate) fn centre(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }
}

/// Where a cell is drawn.
pub(crate) fn centre<const W: u8, const H: u8>(cell: Cell<W, H>) -> (i32, i32) {
    (100 * i32::from(cell.column()), 100 * i32::from(cell.row()))
}

impl Shape {
    pub fn new(figure: Figure, class: &'static str, centre: (i32, i32)) -> Self {
        Self {
            figure,
            class,
            centre,
            facing: Direction::North,
            percent: 100,
        }
    }

    pub(crate) fn cell(class: &'static str, centre: (i32, i32)) -> Self {
        Self::new(Figure::Cell, class, centre)
    }

    pub(crate) fn sprite(sprite: &'static str, class: &'static str, centre: (i32, i32)) -> Self {
        Self::new(Figure::Sprite(sprite), class, centre)
    }

    pub(crate) fn text(text: impl ToString, class: &'static str, centre: (i32, i32)) -> Self {
        Self::new(Figure::Text(text.to_string()), class, centre)
    }

    pub(crate) fn shifted(self, x: i32, y: i32) -> Self {
        Self {
            centre: (self.centre.0 + x, self.centre.1 + y),
            ..self
        }
    }

    pub(crate) fn facing(self, facing: Direction) -> Self {
        Self { facing, ..self }
    }

    pub(crate) fn scaled(self, percent: i32) -> Self {
        Self { percent, ..self }
    }

    /// The shape's place, facing and size, as SVG's `transform` has them.
    pub fn transform(&self) -> String {
        let mut transform = format!("translate({} {})", self.centre.0, self.centre.1);
        if self.facing != Direction::North {
            transform += &format!("rotate({})", 90 * self.facing as i32);
        }
        if self.percent != 100 {
            transform += &format!("scale({}e-2)", self.percent);
        }
        transform
    }

    /// The shape's facing as quarter turns from north. Whole turns are added to keep it near
    /// `before`, so that an animation turns the short way round.
    pub fn turns_from(&self, before: i32) -> i32 {
        before + (self.facing as i32 - before + 1).rem_euclid(4) - 1
    }

    /// The number of each row, before its first cell, for a grid that has no columns.
    pub(crate) fn row_numbers(layout: Layout) -> impl Iterator<Item = Self> {
        (1..).zip(layout.rows()).map(move |(row, cells)| {
            let number = Self::text(row, "coordinate", layout.centre(cells.start));
            number.shifted(-78, 0).scaled(125)
        })
    }

    /// A grid's column letters and row numbers, at a distance from the outer cells.
    pub(crate) fn coordinates(width: i8, height: i8, distance: i32) -> impl Iterator<Item = Self> {
        let along = |line| 100 * i32::from(line);
        let letter = move |column| {
            Self::text(
                column_letter(column),
                "coordinate",
                (along(column), -distance),
            )
        };
        let number = move |row| Self::text(row + 1, "coordinate", (-distance, along(row)));
        (0..width).map(letter).chain((0..height).map(number))
    }
}

impl Drawing {
    pub fn targets(&self) -> impl Iterator<Item = &Target> {
        self.rows.iter().flatten()
    }

    pub fn target(&self, spot: Spot) -> Option<&Target> {
        self.targets().find(|target| target.spot == spot)
    }

    /// The spots that a quick drag along a row or a column has skipped, the nearest first.
    pub fn between(&self, from: Spot, to: Spot) -> Vec<Spot> {
        let centre = |spot| Some(self.target(spot)?.area.centre());
        let Some((start, end)) = centre(from).zip(centre(to)) else {
            return Vec::new();
        };
        let distance = |a: (i32, i32), b: (i32, i32)| (a.0 - b.0).abs() + (a.1 - b.1).abs();
        let is_straight = start.0 == end.0 || start.1 == end.1;
        let is_skipped = |target: &&Target| {
            let at = target.area.centre();
            let is_on_way = distance(start, at) + distance(at, end) == distance(start, end);
            is_straight && is_on_way && at != start && at != end
        };
        let mut skipped: Vec<_> = self.targets().filter(is_skipped).collect();
        skipped.sort_by_key(|target| distance(start, target.area.centre()));
        skipped.iter().map(|target| target.spot).collect()
    }

    /// Where each spot lies, row by row, after its place among [`Self::targets`].
    pub fn areas(&self) -> Vec<Vec<(usize, Spot, Rect)>> {
        let mut places = 0..;
        let areas = |row: &Vec<Target>| {
            let placed = row.iter().zip(&mut places);
            placed
                .map(|(target, place)| (place, target.spot, target.area))
                .collect()
        };
        self.rows.iter().map(areas).collect()
    }

    /// The spots of the row or the column through a spot, as far as they touch. In staggered rows
    /// a column is the same place in each, which leans to the right.
    pub(crate) fn reach(&self, spot: Spot, reach: Reach) -> Vec<Spot> {
        let is_next = |a: Rect, b: Rect| match reach {
            Reach::Cell => false,
            Reach::Row => b.y == a.y && b.x == a.x + a.width,
            Reach::Column => b.y == a.y + a.height && (0..=a.width / 2).contains(&(b.x - a.x)),
        };
        let before = |last: &&Target| self.targets().find(|other| is_next(other.area, last.area));
        let after = |last: &&Target| self.targets().find(|other| is_next(last.area, other.area));
        let first = successors(self.target(spot), before).last();
        successors(first, after).map(|target| target.spot).collect()
    }

    /// The spot that an arrow key leads to: the nearest that way, and the best aligned.
    pub(crate) fn neighbour(&self, spot: Spot, direction: Direction) -> Option<Spot> {
        let (x, y) = self.target(spot)?.area.centre();
        let (down, right) = direction.offset();
        let [down, right] = [down, right].map(i32::from);
        let distance = |target: &Target| {
            let (other_x, other_y) = target.area.centre();
            let [dx, dy] = [other_x - x, other_y - y];
            let ahead = dx * right + dy * down;
            let aside = (dx * down + dy * right).abs();
            // Rows can be staggered, so only Left and Right have to stay in line.
            let is_that_way = ahead > 0 && (down != 0 || aside == 0);
            is_that_way.then_some((2 * ahead + aside, target.spot))
        };
        self.targets()
            .filter_map(distance)
            .min()
            .map(|(_, spot)| spot)
    }
}

#[cfg(test)]
mod tests {
    use super::{Direction, Drawing, Rect, Shape, Target};

    #[test]
    fn a_drag_skips_spots_only_in_a_straight_line() {
        let target = |spot: usize| Target {
            spot,
            area: Rect::around((100 * (spot as i32 % 4), 100 * (spot as i32 / 4)), 100, 100),
            label: String::new(),
        };
        let drawing = Drawing {
            rows: vec![(0..16).map(target).collect()],
            ..Drawing::default()
        };
        assert_eq!(drawing.between(7, 4), [6, 5]);
        assert_eq!(drawing.between(1, 13), [5, 9]);
        assert!(drawing.between(0, 1).is_empty() && drawing.between(0, 10).is_empty());
    }

    #[test]
    fn a_mover_turns_the_short_way_round() {
        let facing = |direction| Shape::cell("", (0, 0)).facing(direction);
        assert_eq!(facing(Direction::West).turns_from(0), -1);
        assert_eq!(facing(Direction::North).turns_from(3), 4);
        assert_eq!(facing(Direction::East).turns_from(5), 5);
    }
}
