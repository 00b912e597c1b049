//! The next move of a stage, made as a person would make it.

use super::stage_rules::StageInfo;
use crate::puzzle::course::Slip;
use crate::puzzle::help::{Advice, Spot, Step};
use crate::puzzle::scratch::{Scratch, Stroke};
use solver::text::grid::{Face, Layout, differences};
use solver::text::prose::list;

/// A stage, with the player's work on it.
pub(crate) struct StageHelp<'a> {
    pub(crate) layout: Layout,
    pub(crate) stage: &'a StageInfo,
    pub(crate) before: &'a [Face],
    pub(crate) after: &'a [Face],
    pub(crate) scratch: &'a Scratch,
}

pub(crate) fn marks_are_ready() -> Advice {
    Advice::good("Right so far. Now apply the marks.")
}

impl StageHelp<'_> {
    /// What Check my work says of work that is right.
    pub(crate) fn progress(&self, corrected: Option<Spot>) -> Advice {
        let name = &self.stage.name;
        if let Some(doubt) = corrected.and_then(|cell| self.doubt(cell)) {
            return doubt;
        }
        // Someone with one cell left is likely to think that they have finished.
        match self.pending()[..] {
            _ if self.has_old_marks() => marks_are_ready(),
            [] => marks_are_ready(),
            [cell] if self.stage.cells.len() > 1 => {
                let left = self.layout.name(cell);
                Advice::good(format!(
                    "Right so far. You're on {name}, with only {left} left."
                ))
                .about(cell)
            }
            _ => Advice::good(format!("Right so far. You're on {name}.")),
        }
    }

    /// What to say of a move that corrected a cell, but may have been meant for this stage.
    pub(crate) fn doubt(&self, cell: Spot) -> Option<Advice> {
        let text = format!(
            "Right so far, if you meant to correct {}. It was wrong, and it still has to change in \
             {}.",
            self.layout.name(cell),
            self.stage.name
        );
        self.pending()
            .contains(&cell)
            .then(|| Advice::good(text).about(cell))
    }

    /// Goes on with work that is right.
    pub(crate) fn step(
        &self,
        pointer: Option<Advice>,
        reason: &dyn Fn(Spot) -> Advice,
    ) -> Step<Stroke> {
        let Self { stage, scratch, .. } = self;
        let Some(&cell) = self.pending().first().filter(|_| !self.has_old_marks()) else {
            return scratch.settling_marks();
        };
        if stage.is_at_once && scratch.grid != self.before {
            return self.flips_to_marks();
        }
        let is_marking = stage.is_at_once || !scratch.marks.is_empty();
        let mut reason = reason(cell);
        if stage.is_at_once {
            reason.text += " Mark it for now.";
        }
        let pointer = pointer.unwrap_or_else(|| self.row_pointer(cell));
        Step::new(reason, vec![self.stroke(cell, is_marking)]).pointed(pointer)
    }

    pub(crate) fn naming(&self, slip: &Slip<impl Copy>, cell: Spot) -> Advice {
        let name = self.layout.name(cell);
        let what = if slip.is_missed {
            format!("{name} was missed")
        } else if slip.is_fresh && self.scratch.marks.contains(&cell) {
            format!("the mark on {name} is wrong")
        } else if !self.stage.cells.contains(&cell) {
            format!("{name} shouldn't have changed")
        } else {
            format!("{name} got the wrong colour")
        };
        slip.naming(&self.stage.name, &what, Some(cell))
    }

    /// Corrects a fresh slip, and goes back to before any other.
    pub(crate) fn mending(
        &self,
        slip: &Slip<impl Copy>,
        cell: Spot,
        reason: Advice,
    ) -> Step<Stroke> {
        let mut strokes = Vec::new();
        if slip.is_fresh || slip.before.is_none() {
            strokes.push(self.stroke(
                cell,
                self.stage.is_at_once && self.scratch.grid == self.before,
            ));
        }
        Step::mending(self.naming(slip, cell), reason, strokes)
    }

    /// Whether the marks of the stage before are complete, and still to be applied.
    fn has_old_marks(&self) -> bool {
        let done = differences(&self.scratch.intended(), self.before);
        self.scratch.marks.iter().any(|cell| !done.contains(cell))
    }

    fn pending(&self) -> Vec<Spot> {
        differences(&self.scratch.intended(), self.after)
    }

    /// Brings a cell to where the stage leaves it.
    fn stroke(&self, cell: Spot, is_marking: bool) -> Stroke {
        let Scratch { grid, marks } = self.scratch;
        if marks.contains(&cell)
            || (is_marking && grid[cell].is_shade() && self.after[cell].is_shade())
        {
            Stroke::Mark(cell)
        } else {
            Stroke::Paint(cell, self.after[cell])
        }
    }

    /// A reason counts the neighbours as they were, so the board has to show them that way.
    fn flips_to_marks(&self) -> Step<Stroke> {
        let flipped = differences(&self.scratch.grid, self.before);
        let names = list(flipped.iter().map(|&cell| self.layout.name(cell)));
        let text = format!(
            "Life changes all of its cells at once, so mark them first. Flip {names} back, and use Mark instead."
        );
        let strokes = |&cell: &Spot| [Stroke::Paint(cell, self.before[cell]), Stroke::Mark(cell)];
        let strokes = flipped.iter().flat_map(strokes).collect();
        Step::new(Advice::plain(text).given(flipped), strokes)
    }

    fn row_pointer(&self, cell: Spot) -> Advice {
        let (row, _) = self.layout.place(cell);
        let text = format!("In {}, look along row {}.", self.stage.name, row + 1);
        Advice::plain(text).given(self.layout.row(row))
    }
}
