use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use web_sys::Element;

use crate::browser::element::is_inside;
use crate::browser::events::key_press;
use play::app::shortcut::{Focused, Shortcut};

/// Offers each shortcut that the focused element has left alone. `take` tells whether it took it.
pub(crate) fn use_shortcuts(take: impl Fn(Shortcut) -> bool + 'static) {
    _ = use_event_listener(window(), ev::keydown, move |event| {
        if event.default_prevented() {
            return;
        }
        let shortcut = Shortcut::of(&key_press(&event), focused(&event_target(&event)));
        if shortcut.is_some_and(&take) {
            event.prevent_default();
        }
    });
}

/// Handles a component's one shortcut, as [`use_shortcuts`] does several.
pub(crate) fn use_shortcut(wanted: Shortcut, action: impl Fn() + 'static) {
    use_shortcuts(move |shortcut| {
        if shortcut == wanted {
            action();
        }
        shortcut == wanted
    });
}

fn focused(element: &Element) -> Focused {
    let is_in = |selector| is_inside(element, selector);
    if is_in("dialog") {
        Focused::Dialog
    } else if is_in("#readout") {
        Focused::Readout
    } else if is_in("input:not([type=range]), textarea, select") {
        Focused::OtherField
    } else {
        Focused::Elsewhere
    }
}
