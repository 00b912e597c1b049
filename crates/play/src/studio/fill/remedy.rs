//! A change after which there is a grid, in words and as a move.

use super::job::Job;
use super::phrases;
use crate::studio::design::{Design, Origin};
use crate::studio::edit::Edit;
use crate::studio::letter_grid::{FREE, LetterGrid};
use crate::studio::look::Look;
use crate::studio::setup::Setup;
use crate::studio::state::StudioState;
use solver::color_grid::Rules;

#[derive(Clone, Debug, PartialEq)]
pub struct Remedy {
    pub text: String,
    /// What its button says.
    pub action: &'static str,
    /// The pins and the paint that it takes away.
    pub(super) lost_cells: Vec<usize>,
    edits: Vec<Edit>,
    /// A seed that is known to give a grid after the edits.
    seed: u64,
    finishes_paint: bool,
}

impl Remedy {
    /// The pins of `mended` are the cells that it keeps.
    pub(super) fn new(job: &Job, look: &Look, mended: &Setup) -> Self {
        let (old, new) = (&job.rules, &mended.rules);
        let kept = mended.pins.adapted(new, old);
        let is_lost = |&cell: &usize| job.kept.get(cell) != kept.get(cell);
        let lost_cells: Vec<usize> = (0..old.size().area()).filter(is_lost).collect();
        let (change, action) = phrases::change(job, new, &lost_cells, look);
        Self {
            text: format!("{change} would work."),
            action,
            edits: edits(job, new, &lost_cells),
            lost_cells,
            seed: job.seed,
            finishes_paint: job.finishes_paint,
        }
    }

    /// Makes the change in one move, and asks for the grid. Paint is finished by the job returned.
    pub fn apply(&self, studio: &mut StudioState) -> Option<Job> {
        if self.finishes_paint {
            studio.edit(self.edits.clone());
            return Job::finishing(studio, self.seed);
        }
        // After an Undo the player still wants to know why there is no grid.
        let design = studio.setup().design.clone();
        if !design.is_asked() {
            studio.add_to_present(Edit::Show(Design {
                origin: Origin::Asked,
                ..design
            }));
        }
        studio.edit(self.edits.clone());
        studio.search(self.seed);
        None
    }
}

fn edits(job: &Job, rules: &Rules, lost_cells: &[usize]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for &cell in lost_cells {
        if job.pins.get(cell).is_some() {
            edits.push(Edit::pin(cell, FREE));
        }
        if job.finishes_paint {
            edits.push(Edit::paint(cell, FREE));
        }
    }
    if *rules != job.rules {
        edits.push(Edit::Revise(rules.clone()));
    }
    // With no design to step back to, the grid that is found becomes part of this move.
    if !job.finishes_paint {
        edits.push(Edit::Show(Design::asked(LetterGrid::default())));
    }
    edits
}
