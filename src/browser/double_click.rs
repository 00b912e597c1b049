//! The first click of a double click can put another control under the pointer.

use leptos::ev::{self, MouseEvent, PointerEvent};
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener_with_options;
use web_sys::{DomRect, Element};

use super::element::is_inside;
use super::events::capture_phase;

/// What systems allow between the halves of a double click, by default.
const MILLISECONDS: f64 = 500.0;
const PIXELS: i32 = 4;

/// The class of a button that brings another puzzle or layout, where a stray tap could edit it, count
/// as help or mark a module as solved.
pub(crate) const LEAVES: &str = "leaves";

struct Click {
    control: Element,
    area: DomRect,
    time: f64,
}

impl Click {
    /// A browser counts a slow double tap as two single ones, so this goes by their times.
    fn is_still_leaving(&self, next: &MouseEvent) -> bool {
        self.control.class_list().contains(LEAVES) && next.time_stamp() - self.time < MILLISECONDS
    }
}

/// Drops a second click that lands on whatever has taken the first control's place.
pub(crate) fn keep_to_one_control() {
    let first = StoredValue::new_local(None::<Click>);
    let on_click = move |click: MouseEvent| {
        let target: Element = event_target(&click);
        let control = target.closest("button, a").ok().flatten();
        let is_second_half = |first: &Click| {
            control.as_ref() != Some(&first.control)
                && is_within(&click, &first.area)
                && (is_repeat(&click) || first.is_still_leaving(&click))
        };
        if first.read_value().as_ref().is_some_and(is_second_half) {
            click.prevent_default();
            click.stop_propagation();
        } else {
            first.set_value(control.map(|control| Click {
                area: control.get_bounding_client_rect(),
                time: click.time_stamp(),
                control,
            }));
        }
    };
    _ = use_event_listener_with_options(window(), ev::click, on_click, capture_phase());
    keep_off_a_new_page();
}

/// Drops the second half of a double click that would edit the board that the first half brought.
/// A board takes `pointerdown`, which has no click count, so this goes by time and place.
fn keep_off_a_new_page() {
    let leaving_click = StoredValue::new_local(None::<MouseEvent>);
    let on_click = move |click: MouseEvent| {
        if is_inside(&event_target(&click), &format!("a, .{LEAVES}")) {
            leaving_click.set_value(Some(click));
        }
    };
    let on_down = move |down: PointerEvent| {
        if let Some(click) = leaving_click.write_value().take()
            && down.time_stamp() - click.time_stamp() < MILLISECONDS
            && (down.screen_x() - click.screen_x()).abs() <= PIXELS
            && (down.screen_y() - click.screen_y()).abs() <= PIXELS
        {
            down.stop_propagation();
        }
    };
    _ = use_event_listener_with_options(window(), ev::click, on_click, capture_phase());
    _ = use_event_listener_with_options(window(), ev::pointerdown, on_down, capture_phase());
}

/// Whether it is the second click of a double click, or a later one.
pub(crate) fn is_repeat(click: &MouseEvent) -> bool {
    click.detail() > 1
}

fn is_within(click: &MouseEvent, area: &DomRect) -> bool {
    (area.left()..area.right()).contains(&click.client_x().into())
        && (area.top()..area.bottom()).contains(&click.client_y().into())
}
