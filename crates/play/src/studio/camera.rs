//! Which part of the grid the canvas shows.

use super::look::Aspect;
use solver::color_grid::Size;

/// Across, then down, in CSS pixels.
pub type Point = [f64; 2];

const MARGIN: f64 = 12.0;
const MOST_ZOOM: f64 = 24.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    /// How much larger than fitting the grid is drawn: 0 fits, and 1 doubles it.
    extra: f64,
    /// How far the grid's centre is from the canvas's.
    shift: Point,
}

/// Where a grid lies on a canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub(crate) size: Size,
    pub canvas: Point,
    pub corner: Point,
    pub cell: Point,
}

impl Camera {
    pub fn is_zoomed(self) -> bool {
        self.extra > 0.0
    }

    pub fn layout(self, size: Size, aspect: Aspect, canvas: Point) -> Layout {
        let counts = [size.columns as f64, size.rows as f64];
        let room = canvas.map(|side| (side - 2.0 * MARGIN).max(1.0));
        let width = (room[0] / counts[0]).min(room[1] / counts[1] / aspect.tallness());
        let cell = [1.0, aspect.tallness()].map(|side| side * width * (1.0 + self.extra));
        let corner = [0, 1].map(|axis| {
            let extent = cell[axis] * counts[axis];
            let slack = ((extent - room[axis]) / 2.0).max(0.0);
            (canvas[axis] - extent) / 2.0 + self.shift[axis].max(-slack).min(slack)
        });
        Layout {
            size,
            canvas,
            corner,
            cell,
        }
    }

    /// Scales about the middle of the canvas. A factor of 0 fits the grid.
    pub fn zoom(&mut self, layout: &Layout, factor: f64) {
        let centre = layout.canvas.map(|side| side / 2.0);
        self.carry(layout, centre, centre, factor);
    }

    /// Follows two fingers, of which one has moved.
    pub(super) fn pinch(&mut self, layout: &Layout, still: Point, from: Point, to: Point) {
        let middle = |moved: Point| [0, 1].map(|axis| f64::midpoint(moved[axis], still[axis]));
        // The extra pixel keeps two fingers on one spot from dividing by zero.
        let span = |moved: Point| (moved[0] - still[0]).hypot(moved[1] - still[1]) + 1.0;
        self.carry(layout, middle(from), middle(to), span(to) / span(from));
    }

    /// Scales about `from`, and carries what was there to `to`.
    pub(super) fn carry(&mut self, layout: &Layout, from: Point, to: Point, factor: f64) {
        let before = 1.0 + self.extra;
        self.extra = (before * factor - 1.0).clamp(0.0, MOST_ZOOM);
        let counts = [layout.size.columns as f64, layout.size.rows as f64];
        for axis in [0, 1] {
            let centre = layout.corner[axis] + layout.cell[axis] * counts[axis] / 2.0;
            let offset = (centre - from[axis]) * (1.0 + self.extra) / before;
            self.shift[axis] = to[axis] + offset - layout.canvas[axis] / 2.0;
        }
    }

    /// Pans just far enough to show a cell.
    pub(super) fn reveal(&mut self, layout: &Layout, cell: usize) {
        let from = layout.place(cell);
        let to = [0, 1].map(|axis| {
            from[axis]
                .min(layout.canvas[axis] - layout.cell[axis] - MARGIN)
                .max(MARGIN)
        });
        self.carry(layout, from, to, 1.0);
    }
}

impl Layout {
    /// A cell's top left corner.
    pub(super) fn place(&self, cell: usize) -> Point {
        let (row, column) = self.size.position(cell);
        [
            self.corner[0] + column as f64 * self.cell[0],
            self.corner[1] + row as f64 * self.cell[1],
        ]
    }

    /// The number of each row and each column, and its place just outside the grid.
    pub fn coordinates(self) -> impl Iterator<Item = (usize, Point)> {
        let along = move |axis: usize, line: usize| {
            let mut place = self.corner.map(|edge| edge - MARGIN * 0.75);
            place[axis] = self.corner[axis] + (line as f64 + 0.5) * self.cell[axis];
            (line + 1, place)
        };
        let columns = (0..self.size.columns).map(move |column| along(0, column));
        columns.chain((0..self.size.rows).map(move |row| along(1, row)))
    }

    pub(super) fn cell_at(&self, point: Point) -> Option<usize> {
        let [column, row] = [0, 1].map(|axis| (point[axis] - self.corner[axis]) / self.cell[axis]);
        let is_inside = (0.0..self.size.columns as f64).contains(&column)
            && (0.0..self.size.rows as f64).contains(&row);
        is_inside.then(|| self.size.cell(row as usize, column as usize))
    }

    /// The cell under a point, or the nearest to a point that is off the grid.
    pub(super) fn nearest_cell(&self, point: Point) -> usize {
        let [column, row] = [0, 1].map(|axis| (point[axis] - self.corner[axis]) / self.cell[axis]);
        let Size { rows, columns } = self.size;
        self.size.cell(
            (row as usize).min(rows - 1),
            (column as usize).min(columns - 1),
        )
    }

    /// The shorter side of a cell.
    pub(super) fn cell_room(&self) -> f64 {
        self.cell[0].min(self.cell[1])
    }

    /// The cells under a line, some of them more than once in a row.
    pub(super) fn cells_along(self, from: Point, to: Point) -> impl Iterator<Item = usize> {
        let crossed = |axis: usize| ((to[axis] - from[axis]).abs() / self.cell[axis]) as u32 + 1;
        let steps = crossed(0) + crossed(1);
        (1..=steps).filter_map(move |step| {
            let share = f64::from(step) / f64::from(steps);
            self.cell_at([0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share))
        })
    }

    pub(super) fn shows(&self, cell: usize) -> bool {
        let place = self.place(cell);
        (0..2).all(|axis| (-self.cell[axis]..self.canvas[axis]).contains(&place[axis]))
    }
}
