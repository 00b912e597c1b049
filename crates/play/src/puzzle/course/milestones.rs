//! The list of stages that stands beside the board.

use super::run::Run;
use super::stages::Course;
use super::trail::Trail;

/// A stage in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Milestone {
    pub name: String,
    /// Where it began among the player's works, if the history has that.
    pub start: Option<usize>,
    pub is_present: bool,
}

/// `course` is the one that the player is following, right or not.
pub(super) fn of<C: Course>(course: &C, run: &Run, trail: &Trail<C::Board>) -> Vec<Milestone> {
    // A run skips a stage that changes nothing. The list stays on that stage until the next move,
    // since skipping it would tell the player that it changes nothing.
    let just_begun = run.starts.iter().position(|&start| start == Some(run.last));
    let present = just_begun.unwrap_or(run.stage);
    let mut milestones = Vec::<Milestone>::new();
    for stage in 0..course.stages() {
        let label = course.label(stage);
        if label.is_secret && stage > present {
            continue;
        }
        let is_present = stage == present;
        match milestones.last_mut() {
            Some(last) if last.name == label.name => last.is_present |= is_present,
            _ => {
                let start = run.starts[..=present].get(stage).copied().flatten();
                milestones.push(Milestone {
                    name: label.name,
                    start: start.map(|board| trail.last_work(board)),
                    is_present,
                });
            }
        }
    }
    milestones
}
