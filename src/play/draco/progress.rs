//! Finds which stage of Draco Plate a grid is in.

use std::cmp::Reverse;

use super::words;
use crate::play::flips::Stage;
use crate::solver::draco::{Cells, Event, Moment};

/// The four stages: Cyan's flip and its Life step, all of Magenta's flips, and Yellow's.
pub(super) struct Course<'a>(pub(super) Vec<&'a [Moment]>);

impl<'a> Course<'a> {
    pub(super) fn new(moments: &'a [Moment]) -> Self {
        Self(
            moments
                .chunk_by(|a, b| words::stage(a.event) == words::stage(b.event))
                .collect(),
        )
    }

    pub(super) fn stage(&self, index: usize) -> Stage<8> {
        let moments = self.0[index];
        Stage {
            before: moments[0].before,
            after: moments[moments.len() - 1].after,
        }
    }

    pub(super) fn event(&self, index: usize) -> Event {
        self.0[index][0].event
    }

    /// A cell that Magenta flips twice may be either way in between.
    pub(super) fn wrong(&self, index: usize, grid: Cells) -> Cells {
        let flips = self.0[index]
            .iter()
            .map(|moment| moment.before ^ moment.after);
        self.stage(index).wrong(grid) & !flips.fold(Cells::default(), |all, cells| all | cells)
    }

    /// The stage from `floor` on that leaves the least wrong, and the latest of those.
    pub(super) fn fit(&self, floor: usize, grid: Cells) -> usize {
        (floor..self.0.len())
            .min_by_key(|&index| (self.wrong(index, grid).len(), Reverse(index)))
            .unwrap_or(floor)
    }

    /// How many stages the player has been seen to finish, over the grids that they have had.
    ///
    /// The grid alone can't tell: any slip in Cyan's Life step looks like its flip, half done.
    pub(super) fn floor(&self, grids: &[Cells]) -> usize {
        let (mut floor, mut previous) = (0, self.stage(0).before);
        for &grid in grids {
            let is_jump = (grid ^ previous).len() > 1;
            let fits = |floor| self.wrong(self.fit(floor, grid), grid).is_empty();
            // Reset and checkpoints can lead back into an earlier stage.
            if grid == self.stage(0).before || (is_jump && !fits(floor) && fits(0)) {
                floor = 0;
            }
            while floor + 1 < self.0.len() && grid == self.stage(floor).after {
                floor += 1;
            }
            previous = grid;
        }
        floor
    }
}
