//! The stages of a solution, and where the player's work stands among them.

use super::definition::Course;
use super::run::Run;
use super::trail::Trail;

/// A stage, as the list beside the board and a guided lesson see it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stage {
    /// The stage's name within a sentence: "round 2".
    pub(crate) name: String,
    /// Whether the work stands exactly at its end, with no marks left to apply.
    pub(crate) is_reached: bool,
    /// The stage's entry in the list. None if it is secret, or shares the entry before it.
    pub label: Option<String>,
    /// Where it began among the player's works, if the history has that.
    pub start: Option<usize>,
    /// Whether the player is in this stage, or in one that shares its entry.
    pub is_present: bool,
}

impl Stage {
    pub(crate) fn unlisted(name: impl Into<String>, is_reached: bool) -> Self {
        Self {
            name: name.into(),
            is_reached,
            ..Self::default()
        }
    }
}

/// The stages of the course that the player is following, right or not.
pub(super) fn list<C: Course>(course: &C, run: &Run, trail: &Trail<C::Board>) -> Vec<Stage> {
    // A run skips a stage that changes nothing. The list stays on that stage until the next move,
    // since skipping it would tell the player that it changes nothing.
    let just_begun = run.starts.iter().position(|&start| start == Some(run.last));
    let present = just_begun.unwrap_or(run.stage);
    let mut stages = Vec::<Stage>::new();
    for index in 0..course.stages() {
        let mut stage = Stage::unlisted(course.name(index), false);
        let label = course.label(index);
        match stages.iter_mut().rfind(|stage| stage.label.is_some()) {
            _ if label.is_secret && index > present => {}
            Some(entry) if entry.label.as_ref() == Some(&label.name) => {
                entry.is_present |= index == present;
            }
            _ => {
                let start = run.starts[..=present].get(index).copied().flatten();
                stage.label = Some(label.name);
                stage.start = start.map(|board| trail.last_work(board));
                stage.is_present = index == present;
            }
        }
        stages.push(stage);
    }
    stages
}
