//! An animated solution, as data.
//!
//! A [`Film`] is a few captioned steps, each of which is a few beats. Every beat ends on a still that
//! is true of the solver's trace. Its motion only leads up to that still, so a page that pauses, or
//! that may not move, leaves the motion out.

mod actor;
mod director;
mod moves;
mod pacing;
mod playback;
pub(crate) mod props;

use std::ops::Range;
use std::sync::Arc;

pub use actor::{Actor, Keyframe, Pose, Prop};
pub(crate) use actor::{Layer, Name, Span};
pub(crate) use director::Director;
pub use moves::{flip, ripple};
pub(crate) use pacing::{Ideas, Pace, growing_runs, quickening};
pub use playback::{Chapter, Playback};

use super::board::{Drawing, Rect, Target};
use super::help::Advice;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Film {
    pub frame: Rect,
    pub steps: Vec<Step>,
    pub beats: Vec<Beat>,
    /// In the order of their beats.
    pub reasons: Vec<Reason>,
    /// In the order of drawing.
    actors: Vec<Arc<Actor>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// Steps in a row with one title share a stretch of the timeline.
    pub title: String,
    pub caption: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    pub step: usize,
    pub milliseconds: u32,
    pub sound: Option<Sound>,
    /// Whether it repeats an idea, and so may be cut short in a long film.
    is_quick: bool,
}

/// Why one cell is as it is, and the beat whose still shows that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub beat: usize,
    pub advice: Advice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Tap,
    Flip,
    Footstep,
    Bump,
    Win,
    Strike,
}

impl Film {
    #[cfg(test)]
    pub(crate) fn milliseconds(&self) -> u32 {
        self.beats.iter().map(|beat| beat.milliseconds).sum()
    }

    pub(crate) fn beats_of(&self, step: usize) -> Range<usize> {
        let start = |step| self.beats.partition_point(|beat| beat.step < step);
        start(step)..start(step + 1)
    }

    /// The places of a step's reasons.
    pub fn reasons_of(&self, step: usize) -> Range<usize> {
        let beats = self.beats_of(step);
        let start = |beat| self.reasons.partition_point(|reason| reason.beat < beat);
        start(beats.start)..start(beats.end)
    }

    /// All that is drawn during a beat, including what leaves in it.
    pub fn cast(&self, beat: usize) -> Vec<Arc<Actor>> {
        let is_on = |actor: &&Arc<Actor>| actor.beats.contains(&beat);
        self.actors.iter().filter(is_on).cloned().collect()
    }

    /// What a beat ends on.
    pub(crate) fn still(&self, beat: usize) -> Vec<Arc<Actor>> {
        let mut still = self.cast(beat);
        still.retain(|actor| actor.pose.opacity > 0);
        still
    }

    /// The cells of a beat's still, to point at and to hear. Each also names what stands on it.
    pub fn targets(&self, beat: usize) -> Drawing {
        let still = self.still(beat);
        let target = |cell: &Arc<Actor>| {
            let spot = cell.prop.spot?;
            let area = Rect::around(cell.pose.centre, 100, 100);
            let is_on_it =
                |actor: &&Arc<Actor>| actor.prop.spot.is_none() && area.contains(actor.pose.centre);
            let on_it = still.iter().filter(is_on_it);
            let mut labels: Vec<_> = [cell].into_iter().chain(on_it).collect();
            labels.retain(|actor| !actor.prop.label.is_empty());
            let labels: Vec<_> = labels.iter().map(|actor| &*actor.prop.label).collect();
            let label = labels.join(", ");
            Some(Target { spot, area, label })
        };
        let mut targets: Vec<_> = still.iter().filter_map(target).collect();
        targets.sort_by_key(|target| (target.area.y, target.area.x));
        let rows = targets.chunk_by(|a, b| a.area.y == b.area.y);
        Drawing {
            frame: self.frame,
            rows: rows.map(<[_]>::to_vec).collect(),
            ..Drawing::default()
        }
    }
}
