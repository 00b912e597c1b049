//! The 26 cells, counted from 0 in reading order. A set of them is a bit for each.

/// How many cells each row has, from the top.
pub const WIDTHS: [usize; 4] = [8, 7, 6, 5];
/// How many cells there are.
pub const CELLS: usize = 26;
pub(super) const STARTS: [usize; 4] = [0, 8, 15, 21];
pub(super) const EVERY_CELL: u32 = (1 << CELLS) - 1;

/// A cell's row, and its place in the row.
pub fn place(cell: usize) -> (usize, usize) {
    let row = STARTS.partition_point(|&start| start <= cell) - 1;
    (row, cell - STARTS[row])
}

/// The left and the right cell above.
pub fn parents(cell: usize) -> Option<[usize; 2]> {
    let (row, along) = place(cell);
    let left = STARTS[row.checked_sub(1)?] + along;
    Some([left, left + 1])
}

/// The one or two cells just below a cell, or none for the last row.
pub fn children(cell: usize) -> impl Iterator<Item = usize> {
    (0..CELLS).filter(move |&child| parents(child).is_some_and(|pair| pair.contains(&cell)))
}

/// The cells of a set, which has a bit for each.
pub fn cells_in(set: u32) -> impl Iterator<Item = usize> + Clone {
    (0..CELLS).filter(move |cell| set >> cell & 1 == 1)
}
