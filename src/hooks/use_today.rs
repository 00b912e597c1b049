use leptos::prelude::*;

use super::use_now::use_now;
use crate::state::use_app;
use play::practice::Day;

/// The player's day, which changes at midnight even while the page stays open.
pub(crate) fn use_today() -> Memo<Day> {
    let now = use_now();
    let saves = use_app().saves;
    Memo::new(move |_| {
        now.track();
        saves.peek(|saves| saves.store.today())
    })
}
