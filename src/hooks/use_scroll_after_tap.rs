use leptos::html::Div;
use leptos::prelude::*;

use super::use_timer::use_timer;
use crate::browser::element::scroll_to;

/// Milliseconds until a double tap is over, so the scroll can't put a button under its second half.
const DELAY: u32 = 700;

/// Brings an element into view, a moment after a tap has made it due.
pub(crate) fn use_scroll_after_tap(is_due: Memo<bool>) -> NodeRef<Div> {
    let node = NodeRef::<Div>::new();
    let scroll = move || {
        if let Some(element) = node.try_get_untracked().flatten() {
            scroll_to(&element);
        }
    };
    use_timer(move || is_due.get().then_some(DELAY), scroll);
    node
}
