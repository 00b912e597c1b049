//! Which parts and tiles are worth trying, easiest first.

use crate::solver::color_grid::sat::Frame;
use crate::solver::color_grid::{Distribution, Part, Rules, Size};

const DEPTHS: [usize; 7] = [2, 3, 4, 5, 6, 8, 12];
const MAX_TILE_CELLS: usize = 400;

/// Strips hold whole rows or columns, the centre holds whole rings, and a corner holds blocks.
/// With equal shares one place is as good as another, so the strips are at the top and the left.
pub(super) fn parts(rules: &Rules) -> Vec<Frame> {
    let grid = rules.size();
    let mut parts = Vec::new();
    let mut add = |part: Part| {
        if part.size != grid && !parts.contains(&Frame::Part(part)) {
            parts.push(Frame::Part(part));
        }
    };
    let corner = |rows: usize, columns: usize| {
        Part::corner(Size {
            rows: rows.min(grid.rows),
            columns: columns.min(grid.columns),
        })
    };
    for depth in DEPTHS {
        add(corner(depth, grid.columns));
        add(corner(grid.rows, depth));
        if depth >= 6 {
            add(corner(2 * depth, 2 * depth));
        }
        if rules.sets().contains(&Distribution::Rings) && 2 * depth < grid.rows {
            add(inner_rings(grid, depth));
        }
    }
    parts
}

fn inner_rings(grid: Size, rings: usize) -> Part {
    let size = Size {
        rows: 2 * rings,
        columns: 2 * rings * grid.columns / grid.rows,
    };
    Part {
        top: (grid.rows - size.rows) / 2,
        left: (grid.columns - size.columns) / 2,
        size,
    }
}

/// The sizes that tile the grid more than once.
pub(super) fn tiles(rules: &Rules) -> Vec<Frame> {
    let grid = rules.size();
    let mut tiles = Vec::new();
    for area in 1..=MAX_TILE_CELLS.min(grid.area() - 1) {
        for rows in (1..=area).filter(|&rows| area.is_multiple_of(rows)) {
            let columns = area / rows;
            if grid.rows.is_multiple_of(rows) && grid.columns.is_multiple_of(columns) {
                tiles.push(Frame::Tile(Size { rows, columns }));
            }
        }
    }
    tiles
}
