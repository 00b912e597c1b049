//! Tries each slip that could have been made, to find the one that fits what the player did next.

use std::cmp::Reverse;

use super::definition::Course;
use super::run::Run;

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
    stage: usize,
    has_finished_stage: bool,
}

impl<C: Course> Detour<C> {
    /// The detours from every slip in the stage where the run ended, or in the one before it.
    pub(super) fn all(course: &C, run: &Run, boards: &[C::Board]) -> Vec<Self> {
        let begins_earlier = |&stage: &usize| run.start_of(stage) < run.start_of(run.stage);
        // A run's first stages may have had nothing to change.
        let first = run
            .starts
            .iter()
            .position(|&start| start >= Some(run.since));
        let earliest = (0..run.stage)
            .rfind(begins_earlier)
            .or(first)
            .unwrap_or(run.stage);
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

    pub(super) fn best<'a>(detours: &'a [Self], boards: &[C::Board]) -> Option<&'a Self> {
        let rank = detours.iter().map(|detour| detour.rank(boards)).max()?;
        let mut best = detours.iter().filter(|detour| detour.rank(boards) == rank);
        // Two slips can lead to the very same moves. Blame the item of the later one, and then
        // take the earliest stage in which that item could have gone wrong.
        let latest = best.clone().next_back()?.item;
        best.find(|detour| detour.item == latest)
    }

    fn rank(&self, boards: &[C::Board]) -> Rank {
        let Self { course, run, .. } = self;
        Rank {
            last_board: run.last,
            take_backs: Reverse(run.take_backs.len()),
            stage: run.stage,
            has_finished_stage: course.pending(run.stage, &boards[run.last]).is_empty(),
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
