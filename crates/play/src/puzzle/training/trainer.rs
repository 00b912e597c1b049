//! What a puzzle provides, so that its mistakes are collected and practised.

use super::{MistakeKind, MistakeKinds, Question};
use crate::puzzle::course::Stage;
use crate::puzzle::help::Spot;
use crate::puzzle::{Position, Puzzle, Value};

/// One thing that a solver decides, such as what Life does to a cell.
pub(crate) struct Point<Topic> {
    pub(crate) topic: Topic,
    /// Where it is on the board of its question.
    pub(crate) spot: Spot,
}

pub(crate) trait Trainer: Puzzle {
    /// A part of the solving that makes one question. Its serialised form is in saves, so the
    /// methods below must bear one that the puzzle does not have.
    type Topic: Value;

    /// The points that a fresh question can be about.
    fn points(position: &Position<Self>, solution: &Self::Solution) -> Vec<Point<Self::Topic>>;

    /// The kinds of mistake that would get a point wrong, the likeliest first. It is empty for a
    /// point that can't fairly be asked.
    fn kinds(
        position: &Position<Self>,
        solution: &Self::Solution,
        point: &Point<Self::Topic>,
    ) -> MistakeKinds;

    /// The point must have some kind.
    fn question(
        position: &Position<Self>,
        solution: &Self::Solution,
        point: &Point<Self::Topic>,
    ) -> Question;

    /// The point of the first slip in unsolved work, if the work tells.
    fn slip(position: &Position<Self>, solution: &Self::Solution) -> Option<Point<Self::Topic>>;

    /// The same for an entry that the module has refused, which has no history to go by.
    fn struck(position: &Position<Self>, solution: &Self::Solution) -> Option<Point<Self::Topic>> {
        Self::slip(position, solution)
    }

    /// The work without its last entry, if another press would give that another value.
    fn settled_work(_position: &Position<Self>) -> Option<Self::Work> {
        None
    }

    /// The options of the first settings, for a puzzle that is to have a point of this kind.
    fn choices(_kind: &MistakeKind) -> &'static [usize] {
        &[]
    }

    /// The part of the solving that the time goes to just now.
    fn lap(_position: &Position<Self>, stages: &[Stage]) -> Option<String> {
        present_stage(stages)
    }
}

/// The label of the stage that the player is in.
pub(crate) fn present_stage(stages: &[Stage]) -> Option<String> {
    stages.iter().find(|stage| stage.is_present)?.label.clone()
}

impl<Topic> Point<Topic> {
    pub(crate) fn new(topic: Topic, spot: Spot) -> Self {
        Self { topic, spot }
    }
}
