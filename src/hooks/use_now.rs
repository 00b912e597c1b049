use leptos::prelude::*;
use leptos_use_interval_fn::use_interval_fn;

use crate::state::use_desk;
use play::app::desk::Desk;

const MINUTE: u64 = 60_000;

/// Milliseconds since 1970, to the minute.
pub(crate) fn use_now() -> Signal<u64> {
    let desk = use_desk();
    let now = RwSignal::new(desk.peek(Desk::now));
    use_interval_fn(move || now.set(desk.peek(Desk::now)), MINUTE);
    now.into()
}
