//! An ARIA grid with one tab stop, laid over a drawing.

use leptos::ev::{self, KeyboardEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget};

use crate::browser::events::{is_by_pointer, key_press, modifier};
use crate::hooks::use_signals;
use crate::state::use_focus;
use play::puzzle::board::{Drawing, Input, Key, PointerState, Rect, Target, ToolId};
use play::puzzle::help::Spot;
use play::puzzle::highlight::Highlights;
use play::workspace::Outcome;
use solver::text::grid::Paint;

const MIDDLE_BUTTON: i16 = 1;
const CELL_ID: &str = "spot-";

/// What can change about a cell.
#[derive(Default, PartialEq)]
struct Look {
    label: String,
    class: String,
    highlight: Option<usize>,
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
    let look_at = use_signals(move || {
        let (drawing, highlights, cursor) = (drawing.read(), highlights.read(), cursor.get());
        let look =
            |target: &Target| Look::of(target, emphasis.run(target.spot), &highlights, cursor);
        drawing.targets().map(look).collect()
    });
    let cell = move |(place, spot, area): (usize, Spot, Rect)| {
        let look = RwSignal::<Look>::from(look_at(place));
        view! {
            <div
                id=cell_id(spot)
                role="gridcell"
                aria-label=move || look.read().label.clone()
                class=move || look.read().class.clone()
                data-highlight=move || look.read().highlight
                style=("--x", area.x.to_string())
                style=("--y", area.y.to_string())
                style=("--w", area.width.to_string())
                style=("--h", area.height.to_string())
            />
        }
    };

    let contact = StoredValue::new(PointerState::default());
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
    let press = move |event: &MouseEvent| {
        if let Some(spot) = spot_of(event.target()) {
            pointer.set(Some(spot));
            send.run(Input::Press(spot, modifier(event)));
        }
    };
    let on_down = move |event: PointerEvent| {
        let is_on_cell = event.button() != MIDDLE_BUTTON && spot_of(event.target()).is_some();
        if is_on_cell && contact.write_value().go_down(is_mouse(&event)) {
            press(&event);
        }
    };
    let on_click = move |event: MouseEvent| {
        if contact.get_value().presses_by_click(is_by_pointer(&event)) {
            press(&event);
        }
    };
    let on_over = move |event: PointerEvent| {
        if let Some(spot) = spot_of(event.target()).filter(|_| is_mouse(&event)) {
            pointer.set(Some(spot));
            if contact.get_value().is_dragging() && event.buttons() != 0 {
                // Coming from the margin, it may have gone round the cells between.
                let last = spot_of(event.related_target()).unwrap_or(spot);
                let skipped = drawing.read_untracked().between(last, spot);
                for spot in skipped.into_iter().chain([spot]) {
                    send.run(Input::Drag(spot));
                }
            }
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
                on:pointerdown=on_down
                on:click=on_click
                on:pointerover=on_over
                on:pointerleave=leave
                on:contextmenu=|event| event.prevent_default()
            >
                <For each=move || rows.get() key=Vec::clone let:row>
                    <div role="row">{row.into_iter().map(cell).collect_view()}</div>
                </For>
            </div>
        </div>
    }
}

impl Look {
    fn of(target: &Target, emphasis: &str, highlights: &Highlights, cursor: Spot) -> Self {
        let (highlight, paint) = highlights.on(target.spot).unzip();
        let paint = paint.map(Paint::name);
        let cursor = if cursor == target.spot { "cursor" } else { "" };
        let classes = [emphasis, paint.unwrap_or_default(), cursor];
        Self {
            label: match paint {
                Some(paint) => format!("{}, highlighted in {paint}", target.label),
                None => target.label.clone(),
            },
            class: classes.join(" ").trim().to_owned(),
            highlight,
        }
    }
}

fn cell_id(spot: Spot) -> String {
    format!("{CELL_ID}{spot}")
}

fn spot_of(target: Option<EventTarget>) -> Option<Spot> {
    let id = target?.dyn_into::<Element>().ok()?.id();
    id.strip_prefix(CELL_ID)?.parse().ok()
}

fn is_mouse(event: &PointerEvent) -> bool {
    event.pointer_type() == "mouse"
}
