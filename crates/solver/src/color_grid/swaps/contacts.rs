//! A grid that counts the clashes around a cell quickly.

use crate::color_grid::color::{Color, ColorSet, MAX_COLORS};
use crate::color_grid::grid::Grid;
use crate::color_grid::rules::Rules;
use crate::color_grid::size::Size;
use crate::color_grid::spacing::Spacing;

/// What surrounds the grid, so that no step needs a test for the edge. It has no rival.
const MARGIN: Color = Color(MAX_COLORS as u8);

#[derive(Clone, Debug)]
pub(super) struct Contacts {
    size: Size,
    /// The grid with its margin, and each cell's place in that.
    spots: Vec<Color>,
    spot_of: Vec<u16>,
    width: isize,
    /// For each colour, the offsets at which it has rivals, with those.
    rivals: Vec<Vec<(isize, ColorSet)>>,
    islands: ColorSet,
    /// The most cells around one that can matter to it.
    pub(super) reach: usize,
}

impl Contacts {
    /// A grid with no colours yet.
    pub(super) fn new(rules: &Rules) -> Self {
        let size = rules.size();
        let margin = rules.parts().gap.max(1);
        let width = size.columns + 2 * margin;
        let spots = vec![MARGIN; (size.rows + 2 * margin) * width];
        let spot = |cell| {
            let (row, column) = size.position(cell);
            ((row + margin) * width + column + margin) as u16
        };
        let spot_of = (0..size.area()).map(spot).collect();
        let width = width as isize;
        let mut rivals = vec![Vec::new(); MARGIN.index() + 1];
        let spacing = Spacing::with_bans(rules);
        for reach in &spacing.0 {
            for (list, set) in rivals.iter_mut().zip(reach.rivals) {
                if !set.is_empty() {
                    list.push((reach.step.0 * width + reach.step.1, set));
                }
            }
        }
        Self {
            size,
            spots,
            spot_of,
            width,
            reach: spacing.0.len(),
            rivals,
            islands: rules.islands(),
        }
    }

    pub(super) fn get(&self, cell: usize) -> Color {
        self.spots[usize::from(self.spot_of[cell])]
    }

    pub(super) fn set(&mut self, cell: usize, color: Color) {
        self.spots[usize::from(self.spot_of[cell])] = color;
    }

    pub(super) fn grid(&self) -> Grid {
        let cells = (0..self.size.area()).map(|cell| Some(self.get(cell)));
        Grid::from_cells(self.size, cells.collect())
    }

    /// Gives a cell a colour, and tells how many clashes that adds.
    #[inline]
    pub(super) fn recolor(&mut self, cell: usize, color: Color) -> i32 {
        let before = self.clashes(cell);
        self.set(cell, color);
        self.clashes(cell) - before
    }

    /// The clashes that the cell has a part in.
    #[inline]
    pub(super) fn clashes(&self, cell: usize) -> i32 {
        let spot = usize::from(self.spot_of[cell]);
        let at = |offset| self.spots[spot.wrapping_add_signed(offset)];
        let color = at(0);
        let mut clashes = 0;
        for &(offset, rivals) in &self.rivals[color.index()] {
            clashes += i32::from(rivals.contains(at(offset)));
        }
        if self.islands.is_empty() {
            return clashes;
        }
        // An island ban is broken by a 2x2 square that has the colour on one diagonal alone.
        let breaks = |[one, other]: [Color; 2], between: [Color; 2]| {
            i32::from(one == other && self.islands.contains(one) && !between.contains(&one))
        };
        for down in [-self.width, self.width] {
            for right in [-1, 1] {
                let (diagonal, across) = ([color, at(down + right)], [at(down), at(right)]);
                clashes += breaks(diagonal, across) + breaks(across, diagonal);
            }
        }
        clashes
    }
}
