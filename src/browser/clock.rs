//! A clock for timing searches and beats.

use leptos::prelude::window;

/// Milliseconds since the page was opened.
pub(crate) fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}
