use leptos::prelude::*;

use super::on_change::now_and_on_change;
use super::use_timer::use_timer;
use crate::state::use_preferences;
use crate::state::use_puzzle;
use play::puzzle::board::Showing;
use play::puzzle::explanation::Caption;
use play::puzzle::playback::Playback;

#[derive(Clone, Copy)]
pub(crate) struct PlaybackSignal {
    pub(crate) state: RwSignal<Playback>,
    /// One for each frame, while the solution shows.
    pub(crate) captions: Memo<Vec<Caption>>,
    pub(crate) last: Memo<usize>,
    pub(crate) frame: Memo<usize>,
}

/// Plays the solution from its start whenever it comes to be shown.
pub(crate) fn use_playback() -> PlaybackSignal {
    let puzzle = use_puzzle();
    let reduces_motion = use_preferences().reduces_motion;
    let state = RwSignal::new(Playback::default());
    let captions = puzzle.select(|workspace| {
        if workspace.showing() == Showing::Timeline {
            workspace.game().captions()
        } else {
            Vec::new()
        }
    });
    let last = Memo::new(move |_| captions.read().len().saturating_sub(1));
    let frame = Memo::new(move |_| state.get().frame(last.get()));

    let showing = Memo::new(move |_| (puzzle.opening.get(), puzzle.shows_timeline()));
    now_and_on_change(showing, move || {
        let plays = untrack(|| puzzle.shows_timeline()) && !reduces_motion.get_untracked();
        state.write().restart(plays);
    });
    use_timer(
        move || state.get().milliseconds_to_next_frame(),
        move || state.write().advance(last.get_untracked()),
    );
    PlaybackSignal {
        state,
        captions,
        last,
        frame,
    }
}

impl PlaybackSignal {
    pub(crate) fn step(self, by: isize) {
        let last = self.last.get_untracked();
        self.state.write().step(by, last);
    }

    pub(crate) fn toggle(self) {
        let last = self.last.get_untracked();
        self.state.write().toggle(last);
    }
}
