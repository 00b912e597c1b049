//! The grid after each stage of a working.

use std::cell::OnceCell;
use std::rc::Rc;

use super::task::Scratch;
use super::working::{Stage, Working};
use crate::practice::Landmark;
use crate::puzzle::course::{Course, Label};
use crate::puzzle::help::{Advice, Spot};
use solver::text::grid::{Face, Grid, differences};

#[derive(Clone)]
pub(crate) struct Way {
    pub(crate) working: Rc<dyn Working>,
    /// Their words are not made until someone asks for more than the answer.
    stages: Rc<OnceCell<Vec<Stage>>>,
    /// Stage `n` leads from grid `n` to grid `n + 1`.
    pub(super) grids: Vec<Grid>,
}

impl Way {
    pub(crate) fn new(working: Rc<dyn Working>) -> Self {
        let stages = Rc::default();
        let grids = vec![working.start()];
        Self {
            working,
            stages,
            grids,
        }
        .finished()
    }

    pub(crate) fn start(&self) -> &[Face] {
        &self.grids[0]
    }

    pub(crate) fn answer(&self) -> &[Face] {
        &self.grids[self.working.stages()]
    }

    pub(super) fn stage(&self, stage: usize) -> &Stage {
        let describe = || {
            (0..self.stages())
                .map(|stage| self.working.stage(stage))
                .collect()
        };
        &self.stages.get_or_init(describe)[stage]
    }

    pub(crate) fn landmarks(&self, scratch: &Scratch) -> Vec<Landmark> {
        let landmark = |stage| Landmark {
            stage: self.stage(stage).name.clone(),
            is_reached: scratch.marks.is_empty() && scratch.grid == self.grids[stage + 1],
        };
        (0..self.stages()).map(landmark).collect()
    }

    pub(super) fn reason(&self, stage: usize, cell: Spot) -> Advice {
        self.working.reason(stage, &self.grids[stage], cell)
    }

    /// Why a cell ends as it does: the reason of the last stage that looks at it.
    pub(super) fn final_reason(&self, cell: Spot) -> Option<Advice> {
        let stage = (0..self.working.stages()).rfind(|&stage| self.concerns(stage, cell))?;
        Some(self.reason(stage, cell))
    }

    /// Goes on from the grids that it has.
    fn finished(mut self) -> Self {
        for stage in self.grids.len() - 1..self.working.stages() {
            self.grids
                .push(self.working.apply(stage, &self.grids[stage]));
        }
        self
    }
}

impl Course for Way {
    type Board = Grid;
    type Item = Spot;

    fn stages(&self) -> usize {
        self.working.stages()
    }

    fn label(&self, stage: usize) -> Label {
        self.stage(stage).label.clone()
    }

    fn wrong(&self, stage: usize, board: &Grid) -> Vec<Spot> {
        let mut cells = differences(board, &self.grids[stage + 1]);
        cells.retain(|cell| {
            board[*cell] != self.grids[stage][*cell] && !self.changes_twice(stage, *cell)
        });
        cells
    }

    fn pending(&self, stage: usize, board: &Grid) -> Vec<Spot> {
        let mut cells = differences(board, &self.grids[stage + 1]);
        cells.retain(|cell| {
            board[*cell] == self.grids[stage][*cell] || self.changes_twice(stage, *cell)
        });
        cells
    }

    fn concerns(&self, stage: usize, cell: Spot) -> bool {
        self.stage(stage).cells.contains(&cell)
    }

    fn changes_twice(&self, stage: usize, cell: Spot) -> bool {
        self.stage(stage).changed_twice.contains(&cell)
    }

    fn astray(&self, stage: usize, boards: &[Grid]) -> Vec<(Spot, Self)> {
        let right = &self.grids[stage + 1];
        let mut slips = Vec::new();
        for board in boards {
            for cell in differences(board, right) {
                // Only a cell left as it was, or made black or white, can lead a later stage astray.
                let face = board[cell];
                let is_near = face.is_shade() || face == self.grids[stage][cell];
                if is_near && !slips.contains(&(cell, face)) {
                    slips.push((cell, face));
                }
            }
        }
        let astray = |(cell, face)| {
            let mut grids = self.grids[..stage + 2].to_vec();
            grids[stage + 1][cell] = face;
            let working = self.working.clone();
            let stages = self.stages.clone();
            (
                cell,
                Self {
                    working,
                    stages,
                    grids,
                }
                .finished(),
            )
        };
        slips.into_iter().map(astray).collect()
    }

    fn changed(before: &Grid, after: &Grid) -> Vec<Spot> {
        differences(before, after)
    }
}
