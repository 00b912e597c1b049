//! The board: an ARIA grid with one tab stop, laid over the picture.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::picture::picture;
use super::table::{drawing, pointed, send};
use super::{Grip, Input, Key, Rect, Target};
use crate::play::help::{Advice, Spot, Tone};
use crate::ui::Model;
use crate::ui::node::{Node, div};

pub(in crate::ui) fn view(model: &Model) -> Node {
    let (drawing, pointed, cursor) = (drawing(model), pointed(model), model.table.cursor);
    let advice = pointed.as_ref().or(model.session().advice());
    let row = |targets: &Vec<Target>| {
        let cells = targets
            .iter()
            .map(|target| cell(target, drawing.frame, cursor, advice));
        div("").attribute("role", "row").children(cells)
    };
    let grid = div("")
        .attribute("id", "board")
        .attribute("role", "grid")
        .attribute("tabindex", "0")
        .attribute("aria-activedescendant", &format!("spot-{cursor}"))
        .label("Board")
        .on("pointerdown", press)
        .on("pointermove", glide)
        .on("pointerleave", |model, event| {
            // A finger leaves as it lifts, and what it pointed at should stay explained.
            model
                .table
                .pointer
                .take_if(|_| event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse");
        })
        .on("click", |model, event| {
            // A screen reader clicks without a pointer.
            if event.unchecked_ref::<MouseEvent>().detail() == 0 {
                press(model, event);
            }
        })
        .on("contextmenu", |_, event| event.prevent_default())
        .on("keydown", |model, event| {
            if Key::of(event.unchecked_ref()).is_some_and(|key| take_key(model, key)) {
                event.prevent_default();
            }
        })
        .children(drawing.rows.iter().map(row));
    let Rect { width, height, .. } = drawing.frame;
    div("board")
        .attribute("style", &format!("--width:{width};--height:{height}"))
        .child(picture(&drawing, &mut model.table.turns.borrow_mut()))
        .child(grid)
}

fn press(model: &mut Model, event: &Event) {
    let spot = spot_of(event.target().and_then(|target| target.dyn_into().ok()));
    let event: &MouseEvent = event.unchecked_ref();
    model.table.dragged = spot.filter(|_| event.button() != 1);
    if let Some(spot) = model.table.dragged {
        (model.table.cursor, model.table.pointer) = (spot, Some(spot));
        send(model, Input::Press(spot, Grip::of(event)));
    }
}

fn glide(model: &mut Model, event: &Event) {
    let event: &MouseEvent = event.unchecked_ref();
    // A finger's events keep coming from the spot that it first touched.
    let spot =
        spot_of(document().element_from_point(event.client_x() as f32, event.client_y() as f32));
    model.table.pointer = spot;
    match (model.table.dragged, spot) {
        _ if event.buttons() == 0 => model.table.dragged = None,
        (Some(last), Some(spot)) if spot != last => {
            model.table.dragged = Some(spot);
            send(model, Input::Drag(spot));
        }
        _ => {}
    }
}

fn take_key(model: &mut Model, key: Key) -> bool {
    if send(model, Input::Key(key)) {
        return true;
    }
    let cursor = model.table.cursor;
    match key {
        Key::Arrow(way, _) => {
            model.table.cursor = drawing(model).neighbour(cursor, way).unwrap_or(cursor)
        }
        Key::Use(grip) => _ = send(model, Input::Press(cursor, grip)),
        _ => return false,
    }
    model.table.pointer = Some(model.table.cursor);
    true
}

fn spot_of(element: Option<Element>) -> Option<Spot> {
    element?.id().strip_prefix("spot-")?.parse().ok()
}

fn cell(target: &Target, frame: Rect, cursor: Spot, advice: Option<&Advice>) -> Node {
    let Target {
        spot,
        area: Rect {
            x,
            y,
            width,
            height,
        },
        ref label,
    } = *target;
    let emphasis = match advice {
        Some(advice) if advice.subject == Some(spot) && advice.tone == Tone::Mistake => "mistake",
        Some(advice) if advice.subject == Some(spot) => "subject",
        Some(advice) if advice.grounds.contains(&spot) => "ground",
        _ => "",
    };
    let (x, y) = (x - frame.x, y - frame.y);
    div(&format!(
        "{emphasis}{}",
        if spot == cursor { " cursor" } else { "" }
    ))
    .attribute("role", "gridcell")
    .attribute("id", &format!("spot-{spot}"))
    .attribute(
        "style",
        &format!("--x:{x};--y:{y};--w:{width};--h:{height}"),
    )
    .label(label)
}
