//! A drag that is under way, as it is drawn over the board.

use std::fmt::Write;
use std::ops::RangeInclusive;

use super::edit::Edit;
use super::letter_grid::LetterGrid;
use super::setup::Setup;
use solver::color_grid::Size;

/// An area of cells, given by two opposite corners in any order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rectangle {
    pub(super) from: usize,
    pub(super) to: usize,
}

impl Rectangle {
    /// Pins its cells to the colours that they show. If all are pinned already, it lets them go.
    pub(super) fn keep(self, setup: &Setup) -> Edit {
        let size = setup.rules.size();
        let [rows, columns] = self.lines(size);
        let is_within = |&cell: &usize| {
            let (row, column) = size.position(cell);
            rows.contains(&row) && columns.contains(&column)
        };
        let cells: Vec<_> = (0..size.area()).filter(is_within).collect();
        let is_kept = cells.iter().all(|&cell| setup.pins.get(cell).is_some());
        let shown = setup.pins.over(&setup.design.grid.adapted(&setup.rules));
        let mut pins = setup.pins.clone();
        for cell in cells {
            pins.set(cell, shown.get(cell).filter(|_| !is_kept));
        }
        Edit::Pins(LetterGrid::of(&pins, &setup.rules))
    }

    /// The rectangle's rows, and its columns.
    fn lines(self, size: Size) -> [RangeInclusive<usize>; 2] {
        let (from, to) = (size.position(self.from), size.position(self.to));
        [(from.0, to.0), (from.1, to.1)].map(|(one, other)| one.min(other)..=one.max(other))
    }
}

/// A drag under way, with an SVG path in which a cell is one unit wide and high.
#[derive(Clone, Debug, PartialEq)]
pub enum Sketch {
    Stroke { letter: char, path: String },
    Area { path: String },
}

impl Sketch {
    pub(super) fn of_stroke(size: Size, letter: char, cells: &[usize]) -> Self {
        let mut path = String::new();
        for &cell in cells {
            let (row, column) = size.position(cell);
            _ = write!(path, "M{column}.1 {row}.1h.8v.8h-.8z");
        }
        Self::Stroke { letter, path }
    }

    pub(super) fn of_cells(size: Size, cells: &[usize]) -> Self {
        let mut path = String::new();
        for &cell in cells {
            let (row, column) = size.position(cell);
            _ = write!(path, "M{column} {row}h1v1h-1z");
        }
        Self::Area { path }
    }

    pub(super) fn of_area(size: Size, area: Rectangle) -> Self {
        let [rows, columns] = area.lines(size);
        let (left, right) = (columns.start(), columns.end() + 1);
        let (top, bottom) = (rows.start(), rows.end() + 1);
        Self::Area {
            path: format!("M{left} {top}H{right}V{bottom}H{left}z"),
        }
    }
}
