use gloo_timers::callback::Timeout;
use leptos::prelude::*;

/// Calls `action` once the `milliseconds` have passed. The wait starts over whenever a signal that
/// they depend on changes, and None calls it off.
pub(crate) fn use_timer(
    milliseconds: impl Fn() -> Option<u32> + 'static,
    action: impl Fn() + Copy + 'static,
) {
    // An effect drops its last value when it runs again, and dropping a timeout cancels it.
    Effect::new(move |_| Some(Timeout::new(milliseconds()?, action)));
}
