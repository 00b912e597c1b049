use leptos::prelude::*;

use super::use_today::use_today;
use crate::state::use_app;
use play::app::records;
use play::practice::Dailies;

/// The daily puzzles that have been won, which follow the saves and midnight.
pub(crate) fn use_dailies() -> Memo<Dailies> {
    let today = use_today();
    use_app().saves.select(move |saves| {
        today.track();
        records::dailies(saves)
    })
}
