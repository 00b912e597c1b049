use leptos::prelude::*;
use leptos_use_interval_fn::use_interval_fn;

use crate::state::use_app;

const MINUTE: u64 = 60_000;

/// Milliseconds since 1970, to the minute.
pub(crate) fn use_now() -> Signal<u64> {
    let app = use_app();
    let now = RwSignal::new(app.saves.peek(|saves| saves.store.now()));
    use_interval_fn(
        move || now.set(app.saves.peek(|saves| saves.store.now())),
        MINUTE,
    );
    now.into()
}
