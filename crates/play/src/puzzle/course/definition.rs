//! What a puzzle provides for a player to be followed through its stages.

/// The way from a puzzle to its answer. Within a stage the player may work in any order.
pub(crate) trait Course: Sized {
    type Board: Clone + PartialEq;
    /// Something on a board, such as a cell or an ant. Cells are ordered as they are read.
    type Item: Copy + PartialOrd;

    fn stages(&self) -> usize;

    /// A stage's name within a sentence: "round 2".
    fn name(&self, stage: usize) -> String;

    fn label(&self, stage: usize) -> Label;

    /// The items whose state is right at no point of the stage, from its start to its end.
    fn wrong(&self, stage: usize, board: &Self::Board) -> Vec<Self::Item>;

    /// What the stage has yet to change.
    fn pending(&self, stage: usize, board: &Self::Board) -> Vec<Self::Item>;

    /// Whether the stage's rule looks at an item.
    fn concerns(&self, stage: usize, item: Self::Item) -> bool;

    /// Whether the stage changes all of its cells together, so that Apply marks ends it.
    fn is_at_once(&self, stage: usize) -> bool;

    /// Whether the stage changes an item more than once, so that changing it back undoes nothing.
    fn changes_twice(&self, _stage: usize, _item: Self::Item) -> bool {
        false
    }

    /// The courses of someone who gets one item wrong in the stage, and then follows the rules.
    /// `boards` are those from the stage on, and show which slips are worth trying.
    fn astray(&self, stage: usize, boards: &[Self::Board]) -> Vec<(Self::Item, Self)>;

    /// The items in which two boards differ.
    fn changed(before: &Self::Board, after: &Self::Board) -> Vec<Self::Item>;

    /// Whether a board can come up in the course of the stage.
    fn holds(&self, stage: usize, board: &Self::Board) -> bool {
        self.wrong(stage, board).is_empty()
    }

    /// Whether a board is the one that the stage leaves.
    fn ends_with(&self, stage: usize, board: &Self::Board) -> bool {
        self.holds(stage, board) && self.pending(stage, board).is_empty()
    }

    fn is_between_stages(&self, board: &Self::Board) -> bool {
        (0..self.stages()).any(|stage| self.ends_with(stage, board))
    }
}

/// How a stage is listed. Stages in a row with one name are listed once.
#[derive(Clone, Debug)]
pub(crate) struct Label {
    pub(crate) name: String,
    /// Whether it is listed only once it is reached, since its being there gives something away.
    pub(crate) is_secret: bool,
}

impl Label {
    pub(crate) fn open(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            is_secret: false,
        }
    }
}
