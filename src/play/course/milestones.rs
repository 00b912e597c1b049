//! The list of stages that stands beside the board.

use super::Course;
use super::run::Run;
use super::trail::Trail;

/// How a stage is listed. Stages in a row with one name are listed once.
#[derive(Clone, Debug)]
pub(crate) struct Label {
    pub(crate) name: String,
    /// Whether it is listed only once it is reached, since its being there gives something away.
    pub(crate) is_secret: bool,
}

/// A stage in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Milestone {
    pub(crate) name: String,
    /// Where it began among the player's works, if the history has that.
    pub(crate) start: Option<usize>,
    pub(crate) is_present: bool,
}

impl Label {
    pub(crate) fn open(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            is_secret: false,
        }
    }
}

/// `course` is the one that the player is following, right or not.
pub(super) fn of<C: Course>(course: &C, run: &Run, trail: &Trail<C::Board>) -> Vec<Milestone> {
    // A run passes over a stage that changes nothing. The list waits, or it would give that away.
    let just_begun = run.starts.iter().position(|&start| start == Some(run.last));
    let present = just_begun.unwrap_or(run.stage);
    let mut milestones = Vec::<Milestone>::new();
    for stage in 0..course.stages() {
        let label = course.label(stage);
        let is_present = stage == present;
        match milestones.last_mut() {
            _ if label.is_secret && stage > present => {}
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
