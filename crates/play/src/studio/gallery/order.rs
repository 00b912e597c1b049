//! The orders that the candidates can be listed in.

use std::sync::Arc;

use super::candidate::Candidate;
use solver::color_grid::{Grid, MAX_COLORS, Size};

/// The steps to the later of the cells that touch one, and then to those a cell further.
#[rustfmt::skip]
const NEARBY: [(usize, isize); 12] = [
    (0, 1), (1, -1), (1, 0), (1, 1),
    (0, 2), (1, -2), (1, 2), (2, -2), (2, -1), (2, 0), (2, 1), (2, 2),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Order {
    #[default]
    Newest,
    Horizontal,
    Vertical,
    SmallPatches,
    LargePatches,
    Mixed,
}

impl Order {
    pub const ALL: [Self; 6] = [
        Self::Newest,
        Self::Horizontal,
        Self::Vertical,
        Self::SmallPatches,
        Self::LargePatches,
        Self::Mixed,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Newest => "Newest",
            Self::Horizontal => "Most horizontal",
            Self::Vertical => "Most vertical",
            Self::SmallPatches => "Smallest patches",
            Self::LargePatches => "Largest patches",
            Self::Mixed => "Most evenly mixed",
        }
    }

    /// The candidates come newest first, and those that tie stay so.
    pub fn sort(self, candidates: &mut [Arc<Candidate>]) {
        if self != Self::Newest {
            candidates.sort_by_cached_key(|candidate| {
                let setup = &candidate.setup;
                self.rank(&setup.design.grid.adapted(&setup.rules))
                    .map(|rank| (rank * 1e9) as i64)
            });
        }
    }

    /// Lower comes first. The second number decides where no two alike share an edge.
    fn rank(self, grid: &Grid) -> [f64; 2] {
        let along_rows =
            || [1, 2].map(|far| alike(grid, &[(0, far as isize)]) - alike(grid, &[(far, 0)]));
        let patches = || [patches(grid), -alike(grid, &[(1, -1), (1, 1)])];
        match self {
            Self::Newest => [0.0; 2],
            Self::Horizontal => along_rows().map(|rank| -rank),
            Self::Vertical => along_rows(),
            Self::SmallPatches => patches().map(|rank| -rank),
            Self::LargePatches => patches(),
            Self::Mixed => [
                (alike(grid, &NEARBY[..4]) + alike(grid, &NEARBY)) / alike_by_chance(grid),
                0.0,
            ],
        }
    }
}

/// The share of the pairs of cells, so many rows down and columns right, that have one colour.
fn alike(grid: &Grid, steps: &[(usize, isize)]) -> f64 {
    let Size { rows, columns } = grid.size();
    let (mut pairs, mut alike) = (0_u32, 0_u32);
    for &(down, right) in steps {
        for row in 0..rows.saturating_sub(down) {
            for column in 0..columns {
                let far = column.wrapping_add_signed(right);
                if far < columns {
                    pairs += 1;
                    alike += u32::from(
                        grid.get(row * columns + column) == grid.get((row + down) * columns + far),
                    );
                }
            }
        }
    }
    f64::from(alike) / f64::from(pairs.max(1))
}

/// That share among all pairs, so that grids with other colours or amounts compare.
fn alike_by_chance(grid: &Grid) -> f64 {
    let mut shares = [0.0; MAX_COLORS];
    for color in grid.cells().iter().flatten() {
        shares[color.index()] += 1.0 / grid.cells().len() as f64;
    }
    shares.iter().map(|share| share * share).sum()
}

/// The patches for each cell. A patch is cells of one colour that are joined by their edges.
fn patches(grid: &Grid) -> f64 {
    let size = grid.size();
    let mut is_seen = vec![false; size.area()];
    let mut patches = 0;
    for first in 0..size.area() {
        patches += u32::from(!is_seen[first]);
        let mut waiting = vec![size.position(first)];
        while let Some((row, column)) = waiting.pop() {
            if row >= size.rows || column >= size.columns {
                continue;
            }
            let cell = size.cell(row, column);
            if grid.get(cell) == grid.get(first) && !std::mem::replace(&mut is_seen[cell], true) {
                waiting.extend([(row.wrapping_sub(1), column), (row + 1, column)]);
                waiting.extend([(row, column.wrapping_sub(1)), (row, column + 1)]);
            }
        }
    }
    f64::from(patches) / size.area() as f64
}
