//! Follows a player's history through the stages of a solution, and finds their first slip.
//!
//! A board alone does not tell its stage: a flip that was missed in one stage looks like a flip of
//! the next, half done. The order of the moves tells.
//!
//! - A [`Course`] is what the rules make of a puzzle, stage by stage.
//! - The trail is the boards that the player made.
//! - A run is as much of the trail as keeps to a course.
//! - A detour is the course of someone who makes one slip, with its own run.

mod detour;
mod milestones;
mod review;
mod run;
mod trail;

pub(crate) use milestones::{Label, Milestone};
pub(crate) use review::{Review, Slip};

/// The way from a puzzle to its answer. Within a stage the player may work in any order.
pub(crate) trait Course: Sized {
    type Board: Clone + PartialEq;
    /// Something on a board, such as a cell or an ant. Cells are ordered as they are read.
    type Item: Copy + PartialOrd;

    fn stages(&self) -> usize;

    fn label(&self, stage: usize) -> Label;

    /// What is as it should be neither before the stage, nor during it, nor after it.
    fn wrong(&self, stage: usize, board: &Self::Board) -> Vec<Self::Item>;

    /// What the stage has yet to change.
    fn pending(&self, stage: usize, board: &Self::Board) -> Vec<Self::Item>;

    /// Whether the stage's rule looks at an item.
    fn concerns(&self, stage: usize, item: Self::Item) -> bool;

    /// Whether the stage changes an item more than once, so that changing it back undoes nothing.
    fn is_loose(&self, _stage: usize, _item: Self::Item) -> bool {
        false
    }

    /// The courses of someone who gets one item wrong in the stage, and then follows the rules.
    /// `boards` are those from the stage on, and show which slips are worth trying.
    fn astray(&self, stage: usize, boards: &[Self::Board]) -> Vec<(Self::Item, Self)>;

    fn changed(before: &Self::Board, after: &Self::Board) -> Vec<Self::Item>;

    fn holds(&self, stage: usize, board: &Self::Board) -> bool {
        self.wrong(stage, board).is_empty()
    }

    fn ends_with(&self, stage: usize, board: &Self::Board) -> bool {
        self.pending(stage, board).is_empty() && self.holds(stage, board)
    }
}
