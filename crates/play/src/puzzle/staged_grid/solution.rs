//! The grid after each stage of a puzzle, and help for work that follows those stages.

use std::cell::OnceCell;
use std::rc::Rc;

use super::stage_help::StageHelp;
use super::stage_rules::{StageInfo, StageRules};
use crate::puzzle::course::{Course, Label, Review};
use crate::puzzle::help::{Advice, Spot, Step};
use crate::puzzle::scratch::{Scratch, Stroke};
use crate::puzzle::{Position, Puzzle};
use solver::text::grid::{Face, Grid, Layout, differences};

#[derive(Clone)]
pub(crate) struct StagedSolution {
    pub(crate) rules: Rc<dyn StageRules>,
    layout: Layout,
    /// Stage descriptions, built lazily.
    stages: Rc<OnceCell<Vec<StageInfo>>>,
    /// Stage `n` leads from grid `n` to grid `n + 1`.
    pub(super) grids: Vec<Grid>,
}

impl StagedSolution {
    pub(crate) fn new(rules: Rc<dyn StageRules>, layout: Layout) -> Self {
        let unfinished = Self {
            grids: vec![rules.start()],
            stages: Rc::default(),
            rules,
            layout,
        };
        unfinished.finished()
    }

    pub(crate) fn start(&self) -> &[Face] {
        &self.grids[0]
    }

    /// The grid that a stage starts from.
    pub(crate) fn before(&self, stage: usize) -> &[Face] {
        &self.grids[stage]
    }

    pub(crate) fn answer(&self) -> &[Face] {
        &self.grids[self.rules.stages()]
    }

    pub(super) fn stage(&self, stage: usize) -> &StageInfo {
        let describe = || {
            (0..self.stages())
                .map(|stage| self.rules.stage(stage))
                .collect()
        };
        &self.stages.get_or_init(describe)[stage]
    }

    /// Follows the player through the stages. `scratch` tells what one of their works shows.
    pub(crate) fn review<P: Puzzle>(
        &self,
        position: &Position<P>,
        scratch: impl Fn(&P::Work) -> Scratch,
    ) -> Review<Spot> {
        let sights = position.sights(|work| {
            let scratch = scratch(work);
            (scratch.intended(), scratch.marks.len())
        });
        Review::of(self, sights)
    }

    /// What Check my work says of the present work, which `review` is of.
    pub(crate) fn verdict(&self, review: &Review<Spot>, scratch: &Scratch) -> Advice {
        match &review.slip {
            Some(slip) => self.help(slip.stage, scratch).naming(slip, slip.item),
            None => self.help(review.stage, scratch).progress(review.corrected),
        }
    }

    /// The move that mends the present work, or goes on with it.
    pub(crate) fn step(&self, review: &Review<Spot>, scratch: &Scratch) -> Step<Stroke> {
        let stage = review.slip.map_or(review.stage, |slip| slip.stage);
        let help = self.help(stage, scratch);
        match &review.slip {
            Some(slip) => slip
                .retreat()
                .unwrap_or_else(|| help.mending(slip, slip.item, self.reason(stage, slip.item))),
            None => help.step(self.rules.pointer(stage), &|cell| self.reason(stage, cell)),
        }
    }

    fn help<'a>(&'a self, stage: usize, scratch: &'a Scratch) -> StageHelp<'a> {
        StageHelp {
            layout: self.layout,
            stage: self.stage(stage),
            before: &self.grids[stage],
            after: &self.grids[stage + 1],
            scratch,
        }
    }

    pub(crate) fn reason(&self, stage: usize, cell: Spot) -> Advice {
        self.rules.reason(stage, &self.grids[stage], cell)
    }

    /// Why a cell ends as it does: the reason of the last stage that looks at it.
    pub(super) fn final_reason(&self, cell: Spot) -> Option<Advice> {
        let stage = (0..self.rules.stages()).rfind(|&stage| self.concerns(stage, cell))?;
        Some(self.reason(stage, cell))
    }

    fn wrong_cells(&self, stage: usize, board: &[Face]) -> impl Iterator<Item = Spot> {
        let (before, after) = (&self.grids[stage], &self.grids[stage + 1]);
        (0..board.len()).filter(move |&cell| {
            let face = board[cell];
            face != after[cell] && face != before[cell] && !self.changes_twice(stage, cell)
        })
    }

    /// Goes on from the grids that it has.
    fn finished(mut self) -> Self {
        for stage in self.grids.len() - 1..self.rules.stages() {
            self.grids.push(self.rules.apply(stage, &self.grids[stage]));
        }
        self
    }
}

impl Course for StagedSolution {
    type Board = Grid;
    type Item = Spot;

    fn stages(&self) -> usize {
        self.rules.stages()
    }

    fn name(&self, stage: usize) -> String {
        self.stage(stage).name.clone()
    }

    fn label(&self, stage: usize) -> Label {
        self.stage(stage).label.clone()
    }

    fn wrong(&self, stage: usize, board: &Grid) -> Vec<Spot> {
        self.wrong_cells(stage, board).collect()
    }

    fn pending(&self, stage: usize, board: &Grid) -> Vec<Spot> {
        let mut cells = differences(board, &self.grids[stage + 1]);
        cells.retain(|cell| {
            board[*cell] == self.grids[stage][*cell] || self.changes_twice(stage, *cell)
        });
        cells
    }

    fn holds(&self, stage: usize, board: &Grid) -> bool {
        self.wrong_cells(stage, board).next().is_none()
    }

    fn ends_with(&self, stage: usize, board: &Grid) -> bool {
        *board == self.grids[stage + 1]
    }

    fn concerns(&self, stage: usize, cell: Spot) -> bool {
        self.stage(stage).cells.contains(&cell)
    }

    fn is_at_once(&self, stage: usize) -> bool {
        self.stage(stage).is_at_once
    }

    fn changes_twice(&self, stage: usize, cell: Spot) -> bool {
        self.stage(stage).changed_twice.contains(&cell)
    }

    fn astray(&self, stage: usize, boards: &[Grid]) -> Vec<(Spot, Self)> {
        let right = &self.grids[stage + 1];
        let mut slips = Vec::new();
        for (before, board) in [right].into_iter().chain(boards).zip(boards) {
            for cell in differences(before, board) {
                // Only a cell left as it was, or made black or white, can lead a later stage astray.
                let face = board[cell];
                let is_near = face.is_shade() || face == self.grids[stage][cell];
                if is_near && face != right[cell] && !slips.contains(&(cell, face)) {
                    slips.push((cell, face));
                }
            }
        }
        let astray = |(cell, face)| {
            let mut grids = self.grids[..stage + 2].to_vec();
            grids[stage + 1][cell] = face;
            let detour = Self {
                rules: self.rules.clone(),
                layout: self.layout,
                stages: self.stages.clone(),
                grids,
            };
            (cell, detour.finished())
        };
        slips.into_iter().map(astray).collect()
    }

    fn changed(before: &Grid, after: &Grid) -> Vec<Spot> {
        differences(before, after)
    }
}
