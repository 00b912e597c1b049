//! The board: an ARIA grid with one tab stop, laid over the picture.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, MouseEvent, PointerEvent};

use super::picture::Picture;
use super::{Drawing, Grip, Input, Key, Rect, Table, Target, table};
use crate::play::help::{Advice, Spot, Tone};

#[component]
pub(in crate::ui) fn Board() -> impl IntoView {
    let table = table();
    let Table { cursor, pointer, frame, .. } = table;
    let drawing = table.watch(move |face, session| face.board(session, frame.get(), cursor.get()));
    let advice = table.app.watch(|session| session.advice().cloned());
    let dragged = StoredValue::new(None::<Spot>);

    let press = move |spot, event: &MouseEvent| {
        cursor.set(spot);
        pointer.set(Some(spot));
        table.send(Input::Press(spot, Grip::of(event)));
    };
    let on_down = move |event: PointerEvent| {
        let spot = spot_of(event.target().and_then(|target| target.dyn_into().ok()));
        dragged.set_value(spot.filter(|_| event.is_primary() && event.button() != 1));
        dragged.get_value().map(|spot| press(spot, &event));
    };
    let on_move = move |event: PointerEvent| {
        // A finger's events keep coming from the spot that it first touched.
        let spot = spot_of(
            document().element_from_point(event.client_x() as f32, event.client_y() as f32),
        );
        if spot != pointer.get_untracked() {
            pointer.set(spot);
        }
        match (dragged.get_value(), spot) {
            _ if event.buttons() == 0 => dragged.set_value(None),
            (Some(last), Some(spot)) if spot != last => {
                dragged.set_value(Some(spot));
                table.send(Input::Drag(spot));
            }
            _ => {}
        }
    };
    // A screen reader clicks without a pointer.
    let on_click = move |event: MouseEvent| {
        let spot = spot_of(event.target().and_then(|target| target.dyn_into().ok()));
        spot.filter(|_| event.detail() == 0).map(|spot| press(spot, &event));
    };
    let on_key = move |event: KeyboardEvent| {
        if Key::of(&event).is_some_and(|key| take_key(table, drawing, key)) {
            event.prevent_default();
        }
    };
    let rows = move || {
        let (drawing, cursor) = (drawing.read(), cursor.get());
        let advice = table.pointed.get().or(advice.get());
        let row = |targets: &Vec<Target>| {
            let cell = |target| cell(target, drawing.frame, cursor, advice.as_ref());
            view! { <div role="row">{targets.iter().map(cell).collect_view()}</div> }
        };
        drawing.rows.iter().map(row).collect_view()
    };
    view! {
        <div
            class="board"
            style=("--width", move || drawing.read().frame.width.to_string())
            style=("--height", move || drawing.read().frame.height.to_string())
        >
            <Picture drawing />
            <div
                id="board"
                role="grid"
                aria-label="Board"
                tabindex="0"
                aria-activedescendant=move || format!("spot-{}", cursor.get())
                on:pointerdown=on_down
                on:pointermove=on_move
                on:pointerleave=move |event| _ = (event.pointer_type() == "mouse").then(|| pointer.try_set(None))
                on:click=on_click
                on:contextmenu=|event| event.prevent_default()
                on:keydown=on_key
            >
                {rows}
            </div>
        </div>
    }
}

fn take_key(table: Table, drawing: Memo<Drawing>, key: Key) -> bool {
    let cursor = table.cursor.get_untracked();
    if table.send(Input::Key(key, cursor)) {
        return true;
    }
    let spot = match key {
        Key::Arrow(way, _) => drawing.read_untracked().neighbour(cursor, way).unwrap_or(cursor),
        Key::Use(_) => cursor,
        _ => return false,
    };
    table.cursor.set(spot);
    table.pointer.set(Some(spot));
    if let Key::Use(grip) = key {
        table.send(Input::Press(spot, grip));
    }
    true
}

fn spot_of(element: Option<Element>) -> Option<Spot> {
    element?.id().strip_prefix("spot-")?.parse().ok()
}

fn cell(
    target: &Target,
    frame: Rect,
    cursor: Spot,
    advice: Option<&Advice>,
) -> impl IntoView + use<> {
    let Target { spot, area, .. } = *target;
    let emphasis = match advice {
        Some(advice) if advice.subject == Some(spot) && advice.tone == Tone::Mistake => "mistake",
        Some(advice) if advice.subject == Some(spot) => "subject",
        Some(advice) if advice.grounds.contains(&spot) => "ground",
        _ => "",
    };
    let share = |length: i32, whole: i32| format!("calc(100% * {length} / {whole})");
    view! {
        <div
            role="gridcell"
            id=format!("spot-{spot}")
            aria-label=target.label.clone()
            class=format!("{emphasis}{}", if spot == cursor { " cursor" } else { "" })
            style:left=share(area.x - frame.x, frame.width)
            style:top=share(area.y - frame.y, frame.height)
            style:width=share(area.width, frame.width)
            style:height=share(area.height, frame.height)
        />
    }
}
