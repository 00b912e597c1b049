//! What is done to an element once it has been drawn.

use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use wasm_bindgen::JsCast;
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

/// The row may have gone by the time that this is called.
pub(crate) fn focus_first_in(row: NodeRef<Div>) {
    if let Some(row) = row.try_get_untracked().flatten() {
        focus_first_child(&row);
    }
}

pub(crate) fn focus_first_child(parent: &Element) {
    if let Some(first) = parent.first_element_child() {
        _ = first.unchecked_into::<HtmlElement>().focus();
    }
}

/// The element before or after this one, if the key is an arrow that points to one.
pub(crate) fn sibling_towards(element: &Element, key: &str) -> Option<HtmlElement> {
    let sibling = match key {
        "ArrowLeft" | "ArrowUp" => element.previous_element_sibling(),
        "ArrowRight" | "ArrowDown" => element.next_element_sibling(),
        _ => None,
    };
    sibling.map(JsCast::unchecked_into)
}

pub(crate) fn is_inside(element: &Element, selector: &str) -> bool {
    matches!(element.closest(selector), Ok(Some(_)))
}

/// Whether the focus is in a field for text.
pub(crate) fn is_typing() -> bool {
    let fields = "textarea, input:not([type])";
    let focused = document().active_element();
    focused.is_some_and(|element| is_inside(&element, fields))
}

/// Scrolls no further than it takes.
pub(crate) fn scroll_to(element: &Element) {
    scroll(element, ScrollLogicalPosition::Nearest);
}

pub(crate) fn scroll_to_start_of(element: &Element) {
    scroll(element, ScrollLogicalPosition::Start);
}

fn scroll(element: &Element, position: ScrollLogicalPosition) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(position);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
