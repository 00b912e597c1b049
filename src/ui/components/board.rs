//! A module's board: an ARIA grid with one tab stop, laid over its picture.

use leptos::ev::{self, KeyboardEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

use super::each::Each;
use super::picture::Picture;
use crate::play::board::{Input, Key, Outcome, PointerState, Rect};
use crate::play::help::{Advice, Spot};
use crate::play::session::Session;
use crate::ui::browser::events::{is_by_pointer, key_press, modifier};
use crate::ui::hooks::BoardSignal;
use crate::ui::state::{use_desk, use_focus};

const MIDDLE_BUTTON: i16 = 1;

#[component]
pub(crate) fn Board(board: BoardSignal) -> impl IntoView {
    let drawing = board.drawing;
    let frame = Memo::new(move |_| drawing.read().frame);
    let rows = Memo::new(move |_| drawing.read().areas());
    let cursor = Memo::new(move |_| board.state.read().cursor());
    let advice =
        use_desk().session(move |session| board.pointed.get().or(session.advice().cloned()));
    let lit = use_desk().session(Session::lit_spots);

    let contact = StoredValue::new(PointerState::default());
    _ = use_event_listener(window(), ev::pointerup, move |_| {
        contact.write_value().come_up()
    });
    let take_key = move |event: KeyboardEvent| {
        let Some(key) = Key::of(&key_press(&event)) else {
            return;
        };
        if board.send(Input::Key(key)) != Outcome::Ignored {
            event.prevent_default();
            board.pointer.set(Some(cursor.get_untracked()));
        }
    };
    // A finger leaves as it lifts, and what it pointed at should stay explained.
    let leave = move |event: PointerEvent| {
        if is_mouse(&event) {
            board.pointer.set(None);
        }
    };

    view! {
        <div
            class="board"
            style=("--left", move || frame.get().x.to_string())
            style=("--top", move || frame.get().y.to_string())
            style=("--width", move || frame.get().width.to_string())
            style=("--height", move || frame.get().height.to_string())
        >
            <Picture drawing />
            <div
                node_ref=use_focus().board
                id="board"
                role="grid"
                tabindex="0"
                aria-label="Board"
                aria-activedescendant=move || cell_id(cursor.get())
                on:keydown=take_key
                on:pointerleave=leave
                on:contextmenu=|event| event.prevent_default()
            >
                <Each each=move || rows.get() key=Vec::clone let:row>
                    <div role="row">
                        {row
                            .into_iter()
                            .map(|(spot, area)| {
                                view! { <GridCell spot area board cursor advice lit contact /> }
                            })
                            .collect_view()}
                    </div>
                </Each>
            </div>
        </div>
    }
}

#[component]
fn GridCell(
    spot: Spot,
    area: Rect,
    board: BoardSignal,
    cursor: Memo<Spot>,
    advice: Memo<Option<Advice>>,
    /// The spots of the line that is being said.
    lit: Memo<Vec<Spot>>,
    contact: StoredValue<PointerState>,
) -> impl IntoView {
    let label = move || {
        board
            .drawing
            .read()
            .target(spot)
            .map(|target| target.label.clone())
    };
    let class = move || {
        let lit = lit.read();
        let emphasis = match &*advice.read() {
            Some(advice) => advice.emphasis(spot),
            None if lit.is_empty() => "",
            None if lit.contains(&spot) => "spoken",
            None => "dimmed",
        };
        if cursor.get() == spot {
            format!("{emphasis} cursor")
        } else {
            emphasis.to_owned()
        }
    };

    let press = move |event: &MouseEvent| {
        board.pointer.set(Some(spot));
        board.send(Input::Press(spot, modifier(event)));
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
            board.pointer.set(Some(spot));
            if contact.get_value().is_dragging() && event.buttons() != 0 {
                board.send(Input::Drag(spot));
            }
        }
    };

    view! {
        <div
            id=cell_id(spot)
            role="gridcell"
            aria-label=label
            class=class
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
