//! Check my work, hints and steps, for a grid that is worked stage by stage.

use super::task::{Scratch, Stroke, Task};
use super::way::Way;
use crate::puzzle::course::Review;
use crate::puzzle::help::{Advice, Spot, Step};
use solver::text::grid::Layout;

pub(crate) struct Coach<'a> {
    way: &'a Way,
    layout: Layout,
    scratch: Scratch,
    pub(crate) review: Review<Spot>,
}

impl<'a> Coach<'a> {
    /// `scratches` has one for each of the player's works.
    pub(crate) fn new(way: &'a Way, layout: Layout, mut scratches: Vec<Scratch>) -> Self {
        let review = Review::of(way, scratches.iter().map(Scratch::intended).collect());
        let scratch = scratches.pop().expect("the present work is among them");
        Self {
            way,
            layout,
            scratch,
            review,
        }
    }

    pub(crate) fn verdict(&self) -> Advice {
        match &self.review.slip {
            Some(slip) => self.task(slip.stage).naming(slip, slip.item),
            None => self.task(self.review.stage).progress(self.review.corrected),
        }
    }

    pub(crate) fn step(&self) -> Step<Stroke> {
        let way = self.way;
        let stage = self.review.stage;
        match &self.review.slip {
            Some(slip) => {
                self.task(slip.stage)
                    .mending(slip, slip.item, way.reason(slip.stage, slip.item))
            }
            None => self
                .task(stage)
                .step(way.working.pointer(stage), &|cell| way.reason(stage, cell)),
        }
    }

    fn task(&self, stage: usize) -> Task<'_> {
        Task {
            layout: self.layout,
            stage: self.way.stage(stage),
            before: &self.way.grids[stage],
            after: &self.way.grids[stage + 1],
            scratch: &self.scratch,
        }
    }
}
