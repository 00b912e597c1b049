//! The grid cut into strips of eight cells, one vector each, inside a border of unused cells.

use crate::color_grid::size::Size;

pub(super) const LANES: usize = 8;

/// Numbers the cells as spots: `strip * LANES + lane`. Thanks to the border, every cell has all
/// eight neighbours at fixed offsets.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) size: Size,
    /// Spots from one row to the next.
    stride: usize,
}

impl Layout {
    pub(super) fn new(size: Size) -> Self {
        let stride = (size.columns + 1).next_multiple_of(LANES);
        Self { size, stride }
    }

    /// The number of strips, with the border.
    pub(super) fn strips(self) -> usize {
        (self.size.rows + 2) * self.stride / LANES + 1
    }

    pub(super) fn spot(self, cell: usize) -> usize {
        let (row, column) = self.size.position(cell);
        (row + 1) * self.stride + LANES + column
    }

    pub(super) fn offset(self, (down, right): (isize, isize)) -> isize {
        down * self.stride as isize + right
    }

    /// The cells of each strip that has any, in reading order.
    pub(super) fn strip_cells(self) -> impl Iterator<Item = std::ops::Range<usize>> {
        let columns = self.size.columns;
        (0..self.size.rows).flat_map(move |row| {
            let (start, end) = (row * columns, (row + 1) * columns);
            (start..end)
                .step_by(LANES)
                .map(move |first| first..end.min(first + LANES))
        })
    }
}
