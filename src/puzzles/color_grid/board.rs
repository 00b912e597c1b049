//! The board: a canvas that takes the mouse, fingers and keys, and the spotlight over it.

use leptos::ev::{self, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

use super::canvas::Canvas;
use super::overlays::{Coordinates, SpotlightOverlay};
use super::studio::use_studio;
use crate::browser::events::key_press;
use crate::state::use_puzzle;
use crate::state::{use_focus, use_preferences, use_speaker};
use play::puzzle::film::Sound;
use play::studio::camera::{Layout, Point};
use play::studio::input::{Contact, Pointer, StudioInput, Surface, Tool, ZOOM_STEP};
use play::studio::painting::{self, Extras};
use play::studio::spotlight::Spotlight;
use play::studio::{Edit, tiles};
use play::workspace::hand_work;

#[component]
pub(super) fn Board(
    extent: RwSignal<Option<Point>>,
    layout: Memo<Option<Layout>>,
    spotlight: Memo<Option<Spotlight>>,
    can_paint: Memo<bool>,
) -> impl IntoView {
    let puzzle = use_puzzle();
    let studio = use_studio();
    let speaker = use_speaker();
    let node = use_focus().board;
    let input = studio.input;
    let is_zoomed = Memo::new(move |_| input.read().camera.is_zoomed());
    let tool = studio.tool;

    let send = move |action: &mut dyn FnMut(&mut StudioInput, Surface) -> Option<Edit>| {
        let Some(layout) = layout.get_untracked() else {
            return;
        };
        // The surface comes first, since reading `can_paint` may need the input.
        let edit = {
            let surface = Surface {
                setup: &studio.setup.read_untracked(),
                work: &studio.work.read_untracked(),
                mode: puzzle.mode.get_untracked(),
                can_paint: can_paint.get_untracked(),
                layout,
            };
            action(&mut input.write(), surface)
        };
        if let Some(edit) = edit {
            studio.make(edit);
            speaker.play(Sound::Tap);
        }
    };
    let press = move |event: PointerEvent| {
        _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
        send(&mut |input, surface| {
            input.press(pointer(&event), surface);
            None
        });
    };
    let travel = move |event: PointerEvent| {
        if let Some(layout) = layout.get_untracked() {
            input.write().travel(pointer(&event), &layout);
        }
    };
    let lift =
        move |event: PointerEvent| send(&mut |input, surface| input.lift(pointer(&event), surface));
    // A finger cannot hover, so the cell that it touched stays pointed at.
    let leave = move |event: PointerEvent| {
        if event.pointer_type() == "mouse" {
            input.write().stop_pointing();
        }
    };
    let wheel = move |event: WheelEvent| {
        let Some(layout) = layout.get_untracked() else {
            return;
        };
        if input.write().wheel(place(&event), event.delta_y(), &layout) {
            event.prevent_default();
        }
    };
    let take_key = move |event: KeyboardEvent| {
        send(&mut |input, surface| {
            let taken = input.key(&key_press(&event), surface)?;
            event.prevent_default();
            taken.edit
        });
    };
    // Pointing ends on a click elsewhere. On blur, the caption would shrink in the middle of a tap,
    // and move the control that is being tapped.
    _ = use_event_listener(window(), ev::click, move |event| {
        let is_elsewhere = event.target() != node.get_untracked().map(Into::into);
        if is_elsewhere && spotlight.read_untracked().is_some() {
            input.write().stop_pointing();
        }
    });

    view! {
        <div
            node_ref=node
            id="board"
            class="canvas"
            class:zoomed=is_zoomed
            class:keeping=move || tool.get() == Tool::Keep
            class:inspecting=move || tool.get() == Tool::Inspect
            role="application"
            tabindex="0"
            aria-label="Board. The arrows move the cursor, and a colour's letter paints."
            on:pointerdown=press
            on:pointermove=travel
            on:pointerup=lift
            on:pointercancel=move |event| input.write().cancel(pointer(&event))
            on:pointerleave=leave
            on:click=move |_| send(&mut StudioInput::tap)
            on:wheel=wheel
            on:keydown=take_key
            on:contextmenu=|event| event.prevent_default()
        >
            <Cells extent layout />
            <SpotlightOverlay spotlight layout />
            <Show when=move || puzzle.is_generated() && !is_zoomed.get()>
                <Coordinates layout />
            </Show>
        </div>
        <Zoom layout />
    }
}

#[component]
fn Cells(extent: RwSignal<Option<Point>>, layout: Memo<Option<Layout>>) -> impl IntoView {
    let puzzle = use_puzzle();
    let studio = use_studio();
    let has_letters = use_preferences().has_letters;
    let advice = puzzle.select(|workspace| {
        // Nothing is drawn over a grid that has been won.
        let is_picture = workspace.is_won() && hand_work::shows_solved(workspace);
        workspace.advice().filter(|_| !is_picture).cloned()
    });
    let strokes = move |density| {
        let (layout, advice) = (layout.get()?, advice.get());
        let extras = Extras {
            has_letters: has_letters.get(),
            lit_set: studio.lit_set.get(),
            advice: advice.as_ref(),
        };
        let paint = if puzzle.is_generated() {
            tiles::board
        } else {
            painting::board
        };
        Some(paint(&studio.scene.read(), layout, density, extras))
    };
    view! { <Canvas extent strokes /> }
}

#[component]
fn Zoom(layout: Memo<Option<Layout>>) -> impl IntoView {
    let input = use_studio().input;
    let button = move |sign: &'static str, label: &'static str, factor: f64| {
        let zoom = move |_| {
            if let Some(layout) = layout.get_untracked() {
                input.write().camera.zoom(&layout, factor);
            }
        };
        view! {
            <button title=label aria-label=label on:click=zoom>
                {sign}
            </button>
        }
    };
    let is_zoomed = move || input.read().camera.is_zoomed();
    view! {
        <div class="zoom">
            <Show when=is_zoomed>{button("Fit", "Fit the grid", 0.0)}</Show>
            {button("+", "Zoom in", ZOOM_STEP)}
            {button("−", "Zoom out", 1.0 / ZOOM_STEP)}
        </div>
    }
}

fn pointer(event: &PointerEvent) -> Pointer {
    let contact = match (event.pointer_type().as_str(), event.button()) {
        ("mouse", 0) => Contact::LeftButton,
        ("mouse", 2) => Contact::RightButton,
        ("mouse", _) => Contact::OtherButton,
        _ if event.is_primary() => Contact::Finger,
        _ => Contact::FurtherFinger,
    };
    Pointer {
        id: event.pointer_id(),
        at: place(event),
        contact,
    }
}

/// The board's children take no pointer events, so an offset is always from its own corner.
fn place(event: &MouseEvent) -> Point {
    [event.offset_x(), event.offset_y()].map(f64::from)
}
