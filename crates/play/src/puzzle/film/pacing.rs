//! Keeps a film short: an idea is shown slowly once, and then faster and faster.

use std::ops::Range;

use super::Beat;

/// The steps that a film can have before its last.
const MOST_STEPS: usize = 24;
/// A film's length, in milliseconds. The page's timers add a little, and it must stay under 40 s.
const LENGTHS: Range<u32> = 16_000..38_000;
/// About two frames.
const SHORTEST_BEAT: u32 = 30;

/// The ideas that a film has shown. A new one has a step to itself.
pub(crate) struct Ideas<Idea> {
    shown: Vec<Idea>,
    is_step_open: bool,
}

/// How a move fits into its film.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pace {
    /// It is slow, and starts a step that explains it.
    NewIdea,
    /// It starts a step of repeats.
    NewStep,
    SameStep,
}

impl<Idea: Copy + PartialEq> Ideas<Idea> {
    pub(crate) fn new() -> Self {
        Self {
            shown: Vec::new(),
            is_step_open: false,
        }
    }

    pub(crate) fn is_new(&self, idea: Idea) -> bool {
        !self.shown.contains(&idea)
    }

    /// Has the next move start a step.
    pub(crate) fn end_step(&mut self) {
        self.is_step_open = false;
    }

    /// Takes the next move, by the ideas that it needs.
    pub(crate) fn pace(&mut self, ideas: &[Idea]) -> Pace {
        let pace = match ideas.iter().any(|&idea| self.is_new(idea)) {
            true => Pace::NewIdea,
            false if self.is_step_open => Pace::SameStep,
            false => Pace::NewStep,
        };
        if pace == Pace::NewIdea {
            self.shown.extend(ideas);
        }
        self.is_step_open = pace != Pace::NewIdea;
        pace
    }
}

/// Splits items into runs that grow longer, with a step for each. `other_steps` is how many more the
/// film has before its last.
pub(crate) fn growing_runs(items: Range<usize>, other_steps: usize) -> Vec<Range<usize>> {
    let count = MOST_STEPS
        .saturating_sub(other_steps)
        .max(1)
        .min(items.len());
    let spare = items.len() - count;
    let start = |run: usize| items.start + run + spare * run * run / (count * count);
    (0..count).map(|run| start(run)..start(run + 1)).collect()
}

/// How long a repeat takes, counted from 0. It starts at `first` and falls towards `last`.
pub(crate) fn quickening(repeat: usize, first: u32, last: u32) -> u32 {
    last + (first - last) * 3 / (repeat as u32 + 3)
}

/// Slows a short film down, and cuts the quick beats of a long one.
pub(super) fn fit(beats: &mut [Beat]) {
    let all: u32 = beats.iter().map(|beat| beat.milliseconds).sum();
    let quick = beats.iter().filter(|beat| beat.is_quick);
    let quick: u32 = quick.map(|beat| beat.milliseconds).sum();
    let room = LENGTHS.end.saturating_sub(all - quick);
    for beat in beats {
        let scaled = |by: u32, over: u32| {
            (u64::from(beat.milliseconds) * u64::from(by) / u64::from(over)) as u32
        };
        if all < LENGTHS.start {
            beat.milliseconds = scaled(LENGTHS.start, all);
        } else if beat.is_quick && quick > room {
            beat.milliseconds = scaled(room, quick).max(SHORTEST_BEAT);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::growing_runs;

    #[test]
    fn runs_cover_their_items_and_grow() {
        assert_eq!(growing_runs(3..6, 2), [3..4, 4..5, 5..6]);
        assert_eq!(growing_runs(0..20, 20), [0..2, 2..6, 6..12, 12..20]);
        assert!(growing_runs(4..4, 0).is_empty());
    }
}
