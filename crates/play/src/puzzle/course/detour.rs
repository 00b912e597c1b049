//! Tries each slip that could have been made, to find the one that fits what the player did next.

use std::cmp::Reverse;

use super::definition::Course;
use super::run::Run;
use super::trail::Trail;

/// A way in which the player may have gone on from one slip.
pub(super) struct Detour<C: Course> {
    pub(super) stage: usize,
    pub(super) item: C::Item,
    pub(super) course: C,
    pub(super) run: Run,
}

/// How well a detour fits. Each field decides only where those before it are equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    last_board: usize,
    take_backs: Reverse<usize>,
    shown_ends: usize,
    stage: usize,
    has_finished_stage: bool,
}

impl<C: Course> Detour<C> {
    /// The detours from every slip in the stage where the run ended, or in the two before it.
    pub(super) fn all(course: &C, run: &Run, boards: &[C::Board]) -> Vec<Self> {
        // The moves after a slip can pass for right ones through the whole of the next stage.
        let earliest = run.stage_before(run.stage_before(run.stage));
        let mut detours = Vec::new();
        for stage in earliest..=run.stage {
            let Some(start) = run.start_of(stage) else {
                continue;
            };
            for (item, astray) in course.astray(stage, &boards[start..]) {
                if stage == run.stage || course.concerns(stage, item) {
                    let run = run.resumed(stage, start).follow(&astray, boards);
                    detours.push(Self {
                        stage,
                        item,
                        course: astray,
                        run,
                    });
                }
            }
        }
        detours.retain(|detour| !detour.is_taken_back(boards));
        detours
    }

    /// The detour that fits best.
    ///
    /// A flip at the turn of two stages can belong to either. The earlier one was then right on the
    /// board, and its button had given way to the next, so the later one is blamed: unless its rule
    /// does not look at that item at all.
    pub(super) fn best<'a>(
        course: &C,
        detours: &'a [Self],
        trail: &Trail<C::Board>,
    ) -> Option<&'a Self> {
        let rank = |detour: &&Self| {
            let is_concerned = course.concerns(detour.stage, detour.item);
            (detour.rank(trail), is_concerned, detour.stage)
        };
        detours.iter().max_by_key(rank)
    }

    fn rank(&self, trail: &Trail<C::Board>) -> Rank {
        let Self { course, run, .. } = self;
        Rank {
            last_board: run.last,
            take_backs: Reverse(run.take_backs.len()),
            shown_ends: run.shown_ends(&trail.ends),
            stage: run.stage,
            has_finished_stage: course
                .pending(run.stage, &trail.boards[run.last])
                .is_empty(),
        }
    }

    /// Whether the slip was undone within its own stage, and so is over.
    fn is_taken_back(&self, boards: &[C::Board]) -> bool {
        let end = self.run.start_of(self.stage + 1).unwrap_or(self.run.last);
        let mut places = self
            .run
            .take_backs
            .iter()
            .filter(|&&place| self.run.since < place && place <= end);
        places.any(|&place| C::changed(&boards[place - 1], &boards[place]).contains(&self.item))
    }
}
