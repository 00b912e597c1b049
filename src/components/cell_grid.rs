//! An ARIA grid with one tab stop, laid over a drawing.

use leptos::ev::{self, KeyboardEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

use crate::browser::events::{is_by_pointer, key_press, modifier};
use crate::state::use_focus;
use play::puzzle::board::{Drawing, Input, Key, PointerState, Rect, ToolId};
use play::puzzle::help::Spot;
use play::puzzle::highlight::Highlights;
use play::workspace::Outcome;

const MIDDLE_BUTTON: i16 = 1;

/// What the cells of a grid share.
#[derive(Clone, Copy)]
struct Cells {
    drawing: Memo<Drawing>,
    cursor: Memo<Spot>,
    pointer: RwSignal<Option<Spot>>,
    emphasis: Callback<Spot, &'static str>,
    highlights: Signal<Highlights>,
    send: Callback<Input<ToolId>, Outcome>,
    contact: StoredValue<PointerState>,
}

#[component]
pub(crate) fn CellGrid(
    drawing: Memo<Drawing>,
    cursor: Memo<Spot>,
    /// The spot that the mouse is over, or that a finger or the keys were last on.
    #[prop(optional)]
    pointer: RwSignal<Option<Spot>>,
    /// The class that makes a spot stand out.
    emphasis: Callback<Spot, &'static str>,
    #[prop(optional, into)] highlights: Signal<Highlights>,
    send: Callback<Input<ToolId>, Outcome>,
    /// The picture.
    children: Children,
) -> impl IntoView {
    let frame = Memo::new(move |_| drawing.read().frame);
    let rows = Memo::new(move |_| drawing.read().areas());

    let contact = StoredValue::new(PointerState::default());
    let cells = Cells {
        drawing,
        cursor,
        pointer,
        emphasis,
        highlights,
        send,
        contact,
    };
    _ = use_event_listener(window(), ev::pointerup, move |_| {
        contact.write_value().come_up()
    });
    let take_key = move |event: KeyboardEvent| {
        let Some(key) = Key::of(&key_press(&event)) else {
            return;
        };
        // A held key may move the cursor or erase, but on a module each repeat of another could strike.
        if event.repeat() && !matches!(key, Key::Arrow(..) | Key::Backspace) {
            return event.prevent_default();
        }
        if send.run(Input::Key(key)) != Outcome::Ignored {
            event.prevent_default();
            pointer.set(Some(cursor.get_untracked()));
        }
    };
    // A finger leaves as it lifts, and what it pointed at should stay explained.
    let leave = move |event: PointerEvent| {
        if is_mouse(&event) {
            pointer.set(None);
        }
    };

    view! {
        <div
            class="board"
            class:pointed=move || pointer.read().is_some()
            style=("--left", move || frame.get().x.to_string())
            style=("--top", move || frame.get().y.to_string())
            style=("--width", move || frame.get().width.to_string())
            style=("--height", move || frame.get().height.to_string())
        >
            {children()}
            <div
                node_ref=use_focus().board
                id="board"
                role="grid"
                tabindex="0"
                aria-label="Board"
                aria-activedescendant=move || drawing.read().target(cursor.get()).map(|_| cell_id(cursor.get()))
                on:keydown=take_key
                on:pointerleave=leave
                on:contextmenu=|event| event.prevent_default()
            >
                <For each=move || rows.get() key=Vec::clone let:row>
                    <div role="row">
                        {row
                            .into_iter()
                            .map(|(spot, area)| view! { <GridCell spot area cells /> })
                            .collect_view()}
                    </div>
                </For>
            </div>
        </div>
    }
}

#[component]
fn GridCell(spot: Spot, area: Rect, cells: Cells) -> impl IntoView {
    let Cells {
        drawing,
        cursor,
        pointer,
        emphasis,
        highlights,
        send,
        contact,
    } = cells;
    let highlight = move || highlights.read().on(spot);
    let label = move || {
        let label = drawing.read().target(spot)?.label.clone();
        Some(match highlight() {
            Some((_, paint)) => format!("{label}, highlighted in {}", paint.name()),
            None => label,
        })
    };
    let class = move || {
        let paint = highlight().map_or("", |(_, paint)| paint.name());
        let cursor = if cursor.get() == spot { "cursor" } else { "" };
        format!("{} {paint} {cursor}", emphasis.run(spot))
            .trim()
            .to_owned()
    };

    let press = move |event: &MouseEvent| {
        pointer.set(Some(spot));
        send.run(Input::Press(spot, modifier(event)));
    };
    let on_down = move |event: PointerEvent| {
        if event.button() == MIDDLE_BUTTON {
            return;
        }
        let is_press = contact.write_value().go_down(is_mouse(&event));
        if is_press {
            press(&event);
        }
    };
    let on_click = move |event: MouseEvent| {
        if contact.get_value().presses_by_click(is_by_pointer(&event)) {
            press(&event);
        }
    };
    let on_enter = move |event: PointerEvent| {
        if is_mouse(&event) {
            pointer.set(Some(spot));
            if contact.get_value().is_dragging() && event.buttons() != 0 {
                send.run(Input::Drag(spot));
            }
        }
    };

    view! {
        <div
            id=cell_id(spot)
            role="gridcell"
            aria-label=label
            class=class
            data-highlight=move || highlight().map(|(digit, _)| digit)
            style=("--x", area.x.to_string())
            style=("--y", area.y.to_string())
            style=("--w", area.width.to_string())
            style=("--h", area.height.to_string())
            on:pointerdown=on_down
            on:click=on_click
            on:pointerenter=on_enter
        />
    }
}

fn cell_id(spot: Spot) -> String {
    format!("spot-{spot}")
}

fn is_mouse(event: &PointerEvent) -> bool {
    event.pointer_type() == "mouse"
}
