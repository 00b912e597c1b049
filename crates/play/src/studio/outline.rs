//! A picture as shapes, in the units of its cells' aspect.

use std::fmt::Write;
use std::ops::Range;

use super::look::{Aspect, Border, Ink, exact};
use super::scene::Scene;
use super::stroke::Area;
use crate::puzzle::board::{Drawing, Figure, Rect, Shape};
use solver::color_grid::{Color, Distribution, Rules, Size};

/// A rectangle of whole cells.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Section {
    pub(super) rows: Range<usize>,
    pub(super) columns: Range<usize>,
}

impl Section {
    pub(super) fn whole(size: Size) -> Self {
        Self {
            rows: 0..size.rows,
            columns: 0..size.columns,
        }
    }

    /// The row and the column of each cell, in reading order.
    pub(super) fn positions(&self) -> impl Iterator<Item = (usize, usize)> {
        let cells_of = |row| self.columns.clone().map(move |column| (row, column));
        self.rows.clone().flat_map(cells_of)
    }
}

/// The cells of a colour within a part, as an SVG path.
pub(super) fn cells(scene: &Scene, color: Color, part: &Section) -> String {
    let size = scene.rules.size();
    let Aspect { width, height } = scene.aspect();
    let mut path = String::new();
    for (row, column) in part.positions() {
        if scene.grid.get(size.cell(row, column)) == Some(color) {
            let (left, top) = (exact(column as f64 * width), exact(row as f64 * height));
            _ = write!(path, "M{left} {top}h{width}v{height}h-{width}z");
        }
    }
    path
}

/// The size of the blocks that get borders, which are those of the first set of blocks.
pub fn block_size(rules: &Rules) -> Option<Size> {
    rules.sets().iter().find_map(|set| match set {
        Distribution::Blocks { size, .. } => Some(*size),
        _ => None,
    })
}

/// The lines around the cells, and then those around the blocks.
pub(super) fn borders(scene: &Scene) -> Vec<(Ink, Vec<Area>)> {
    let cell = Size {
        rows: 1,
        columns: 1,
    };
    let mut borders = Vec::new();
    for (border, part) in [
        (scene.look.cell_border, Some(cell)),
        (scene.look.block_border, block_size(&scene.rules)),
    ] {
        if let Some(part) = part.filter(|_| border.weight > 0) {
            borders.push((border.ink, lines(scene, border, part)));
        }
    }
    borders
}

/// A line is centred on its edge, but those at the rim lie wholly within the picture.
fn lines(scene: &Scene, border: Border, part: Size) -> Vec<Area> {
    let size = scene.rules.size();
    let aspect = scene.aspect();
    let [width, height] = scene.shape();
    let [across, down] = aspect.shape(part);
    let weight = border.width([aspect.width, aspect.height]);
    let start = |edge: f64, whole: f64| (edge - weight / 2.0).clamp(0.0, whole - weight);
    let upright = (0..=size.columns / part.columns).map(|line| Area {
        left: start(line as f64 * across, width),
        top: 0.0,
        width: weight,
        height,
    });
    let level = (0..=size.rows / part.rows).map(|line| Area {
        left: 0.0,
        top: start(line as f64 * down, height),
        width,
        height: weight,
    });
    upright.chain(level).collect()
}

pub(super) fn thumbnail(scene: &Scene) -> Drawing {
    let patch = |color| {
        let figure = Figure::Patch {
            outline: cells(scene, color, &Section::whole(scene.rules.size())),
            fill: scene.look.ink(&scene.rules, color).to_string(),
        };
        Shape::new(figure, "patch", (0, 0))
    };
    let [width, height] = scene.shape().map(|side| side as i32);
    Drawing {
        frame: Rect {
            x: 0,
            y: 0,
            width,
            height,
        },
        shapes: scene.rules.colors().map(patch).collect(),
        ..Drawing::default()
    }
}
