//! What is done to an element once it has been drawn.

use leptos::task::{spawn_local, tick};
use web_sys::{Element, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// Waits until the document shows the changes that have just been made to signals.
pub(crate) fn after_render(action: impl FnOnce() + 'static) {
    spawn_local(async {
        tick().await;
        action();
    });
}

pub(crate) fn focus_in_place(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

/// Scrolls no further than it takes.
pub(crate) fn scroll_to(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
