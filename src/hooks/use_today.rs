use leptos::prelude::*;

use super::use_now::use_now;
use crate::state::use_desk;
use play::practice::Day;

/// The player's day, which changes at midnight even while the page stays open.
pub(crate) fn use_today() -> Memo<Day> {
    let now = use_now();
    use_desk().select(move |desk| {
        now.track();
        desk.today()
    })
}
