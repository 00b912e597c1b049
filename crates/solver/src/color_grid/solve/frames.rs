//! Which parts and tiles are worth trying, easiest first.

use crate::color_grid::grid::Grid;
use crate::color_grid::parts::Distribution;
use crate::color_grid::rules::Rules;
use crate::color_grid::sat::Frame;
use crate::color_grid::size::{Part, Size};

const DEPTHS: [usize; 7] = [2, 3, 4, 5, 6, 8, 12];
/// Patches overlap, so that any 5x5 cells lie within one.
const PATCH_SIDE: usize = 16;
const PATCH_STEP: usize = 12;
const MAX_TILE_CELLS: usize = 400;

/// Strips hold whole rows or columns, the centre holds whole rings, and a corner holds blocks.
/// Pins aside, one place is much like another, so the strips are at the top and the left.
pub(super) fn parts(rules: &Rules, pins: &Grid) -> Vec<Frame> {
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
    patches_with_pins(pins).into_iter().for_each(&mut add);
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

fn patches_with_pins(pins: &Grid) -> Vec<Part> {
    let grid = pins.size();
    let size = Size {
        rows: grid.rows.min(PATCH_SIDE),
        columns: grid.columns.min(PATCH_SIDE),
    };
    let starts = |last: usize| (0..last).step_by(PATCH_STEP).chain([last]);
    let mut patches = Vec::new();
    for top in starts(grid.rows - size.rows) {
        for left in starts(grid.columns - size.columns) {
            let patch = Part { top, left, size };
            if patch.cells(grid).any(|cell| pins.get(cell).is_some()) {
                patches.push(patch);
            }
        }
    }
    patches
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
