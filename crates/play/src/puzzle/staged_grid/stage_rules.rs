//! How one puzzle is worked out, as its module tells it.

use crate::puzzle::course::Label;
use crate::puzzle::help::{Advice, Spot};
use crate::puzzle::training::{MistakeKind, MistakeKinds};
use solver::grid::Direction;
use solver::text::grid::{Face, Grid};

/// The rule of each stage of one puzzle. Stages are counted from 0.
pub(crate) trait StageRules {
    fn start(&self) -> Grid;

    fn stages(&self) -> usize;

    fn stage(&self, stage: usize) -> StageInfo;

    /// What a stage's rule makes of a grid. It may be given one that the player has got wrong.
    fn apply(&self, stage: usize, grid: &[Face]) -> Grid;

    /// Why a stage does what it does to a cell of `before`, or leaves it alone.
    fn reason(&self, stage: usize, before: &[Face], cell: Spot) -> Advice;

    /// The kinds of mistake that would get a cell wrong in a stage, for a [`super::GridModule`].
    fn kinds(&self, _stage: usize, _before: &[Face], _cell: Spot) -> MistakeKinds {
        Vec::new()
    }

    /// Whether a question on a cell would catch those mistakes, which luck can hide.
    fn is_telling(&self, _before: &[Face], _cell: Spot) -> bool {
        true
    }

    /// The kinds of mistake for an entry of the table. `noted` is the player's table.
    fn kinds_in_table(&self, _entry: usize, _noted: &[Option<usize>]) -> MistakeKinds {
        Vec::new()
    }

    /// The turn by which an ant comes to a stage's cell.
    fn turn(&self, _stage: usize) -> Option<Turn> {
        None
    }

    /// Where to look in a stage, if there is a better place than the row of the next cell.
    fn pointer(&self, _stage: usize) -> Option<Advice> {
        None
    }

    /// What belongs in an entry of the module's table, if the edgework tells.
    fn entry(&self, _entry: usize) -> Option<Entry> {
        None
    }

    /// What to say beside the answer.
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }

    /// Whether the module passes as it stands, if Submit is the only thing pressed.
    fn passes_untouched(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug)]
pub(crate) struct StageInfo {
    /// The stage's name within a sentence: "the Life step".
    pub(crate) name: String,
    pub(crate) label: Label,
    /// The cells that its rule looks at.
    pub(crate) cells: Vec<Spot>,
    /// The cells that the stage changes more than once, which may be either way in between.
    pub(crate) changed_twice: Vec<Spot>,
    /// Whether its cells depend on each other, so that by hand they are marked first.
    pub(crate) is_at_once: bool,
}

pub(crate) struct Entry {
    /// One of the table's options, by its place.
    pub(crate) option: usize,
    pub(crate) reason: String,
    /// Whether this puzzle's answer rests on it.
    pub(crate) is_needed: bool,
}

pub(crate) struct Turn {
    /// The ant's row and column, and its facing before it turns.
    pub(crate) ant: ((i8, i8), Direction),
    /// The kind of mistake that sends it elsewhere.
    pub(crate) kind: &'static MistakeKind,
}

impl StageInfo {
    pub(crate) fn new(
        name: impl Into<String>,
        label: Label,
        cells: impl IntoIterator<Item = Spot>,
    ) -> Self {
        Self {
            name: name.into(),
            label,
            cells: cells.into_iter().collect(),
            changed_twice: Vec::new(),
            is_at_once: false,
        }
    }

    pub(crate) fn at_once(self) -> Self {
        Self {
            is_at_once: true,
            ..self
        }
    }
}
