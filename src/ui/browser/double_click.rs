//! The first click of a double click can put another control under the pointer.

use leptos::ev::{self, MouseEvent, PointerEvent};
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener_with_options;
use web_sys::{DomRect, Element};

use super::element::is_inside;
use super::events::before_others;

/// What systems allow between the halves of a double click, by default.
const MILLISECONDS: f64 = 500.0;
const PIXELS: i32 = 4;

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
    _ = use_event_listener_with_options(window(), ev::click, on_click, before_others());
    keep_off_a_new_page();
}

/// A board is edited as the mouse goes down, and that event does not count the clicks.
fn keep_off_a_new_page() {
    let link_click = StoredValue::new_local(None::<MouseEvent>);
    let on_click = move |click: MouseEvent| {
        if is_inside(&event_target(&click), "a") {
            link_click.set_value(Some(click));
        }
    };
    let on_down = move |down: PointerEvent| {
        if let Some(click) = link_click.write_value().take()
            && down.time_stamp() - click.time_stamp() < MILLISECONDS
            && (down.screen_x() - click.screen_x()).abs() <= PIXELS
            && (down.screen_y() - click.screen_y()).abs() <= PIXELS
        {
            down.stop_propagation();
        }
    };
    _ = use_event_listener_with_options(window(), ev::click, on_click, before_others());
    _ = use_event_listener_with_options(window(), ev::pointerdown, on_down, before_others());
}

/// Whether it is the second click of a double click, or a later one.
pub(crate) fn is_repeat(click: &MouseEvent) -> bool {
    click.detail() > 1
}

fn is_within(click: &MouseEvent, area: &DomRect) -> bool {
    (area.left()..area.right()).contains(&click.client_x().into())
        && (area.top()..area.bottom()).contains(&click.client_y().into())
}
