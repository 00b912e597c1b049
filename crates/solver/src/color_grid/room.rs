//! How many cells of a rectangle can be kept from touching.

use super::color::{Ban, Bans};
use super::size::Size;

/// An upper bound on the cells of a rectangle that one colour can have.
pub(super) fn room(bans: Bans, shape: Size) -> usize {
    let Size { rows, columns } = shape;
    let alternate_columns = rows * columns.div_ceil(2);
    let alternate_rows = rows.div_ceil(2) * columns;
    let horizontal = bans.contains(Ban::Horizontal);
    let vertical = bans.contains(Ban::Vertical);
    let corner = bans.contains(Ban::Corner);
    match (horizontal, vertical) {
        // With no shared edge, nothing can join an island either.
        (true, true) if corner || bans.contains(Ban::Island) => {
            rows.div_ceil(2) * columns.div_ceil(2)
        }
        (true, true) => shape.area().div_ceil(2),
        (true, false) => alternate_columns,
        (false, true) => alternate_rows,
        (false, false) if corner => alternate_columns.max(alternate_rows),
        (false, false) => shape.area(),
    }
}

/// The same for a colour that also keeps a gap, and so fits only once in a square one wider.
pub(super) fn room_with_gap(bans: Bans, gap: usize, shape: Size) -> usize {
    room(bans, shape).min(shape.rows.div_ceil(gap + 1) * shape.columns.div_ceil(gap + 1))
}
