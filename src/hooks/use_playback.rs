use std::sync::Arc;

use leptos::prelude::*;

use super::use_timer::use_timer;
use play::puzzle::film::{Film, Playback};

/// Plays a film from its start. `on_end` is called when it has played to its end.
pub(crate) fn use_playback(
    film: Arc<Film>,
    on_end: impl Fn() + Copy + 'static,
) -> RwSignal<Playback> {
    let playback = RwSignal::new(Playback::new(film));
    let advance = move || {
        if playback.try_update(Playback::advance) == Some(true) {
            on_end();
        }
    };
    use_timer(move || playback.read().wait(), advance);
    playback
}
