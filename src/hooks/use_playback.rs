use std::sync::Arc;

use leptos::prelude::*;

use super::use_timer::use_timer;
use crate::browser::clock::now;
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
    let moment = Memo::new(move |_| playback.with(|it| (it.beat(), it.wait())));
    // The last timer's beat, the time when it was due, and the length that its beat then had.
    let timer = StoredValue::new(None::<(usize, f64, f64)>);
    let wait = move || {
        let (beat, length) = moment.get();
        let last = timer.write_value().take();
        let length = f64::from(length?);
        // A change of speed goes on from the share of the beat that is left.
        let left = match last {
            Some((same, due, whole)) if same == beat => (due - now()).max(0.0) / whole,
            _ => 1.0,
        };
        timer.set_value(Some((beat, now() + left * length, length)));
        Some((left * length) as u32)
    };
    use_timer(wait, advance);
    playback
}
