//! The first click of a double click can put another control under the pointer.

use leptos::ev::{self, MouseEvent};
use leptos::prelude::*;
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener_with_options};
use web_sys::{DomRect, Element};

/// Drops a second click that lands on whatever has taken the first control's place.
pub(crate) fn keep_to_one_control() {
    let first = StoredValue::new_local(None::<(Element, DomRect)>);
    let on_click = move |click: MouseEvent| {
        let target: Element = event_target(&click);
        let control = target.closest("button, a").ok().flatten();
        let has_replaced = |(clicked, area): &(Element, DomRect)| {
            control.as_ref() != Some(clicked) && is_within(&click, area)
        };
        if is_repeat(&click) && first.read_value().as_ref().is_some_and(has_replaced) {
            click.prevent_default();
            click.stop_propagation();
        } else {
            first.set_value(control.map(|control| {
                let area = control.get_bounding_client_rect();
                (control, area)
            }));
        }
    };
    let before_others = UseEventListenerOptions::default().capture(true);
    _ = use_event_listener_with_options(window(), ev::click, on_click, before_others);
}

/// Whether it is the second click of a double click, or a later one.
pub(crate) fn is_repeat(click: &MouseEvent) -> bool {
    click.detail() > 1
}

fn is_within(click: &MouseEvent, area: &DomRect) -> bool {
    (area.left()..area.right()).contains(&click.client_x().into())
        && (area.top()..area.bottom()).contains(&click.client_y().into())
}
