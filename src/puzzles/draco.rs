//! Draco's plate as the defuser sees it: eight numbers over three coordinates.

use leptos::ev::KeyboardEvent;
use leptos::html::Input;
use leptos::prelude::*;

use crate::browser::events::key_press;
use crate::components::{Complaint, Icon, verbatim};
use crate::hooks::{Draft, use_draft};
use crate::state::use_focus;
use crate::state::use_puzzle;
use play::puzzle::mode::Mode;
use play::puzzles::draco::plate::{Entry, Field, Onward};
use play::puzzles::draco::{Draco, paint, words};
use play::workspace::entry;

/// The plate's fields, in the order of typing.
type Inputs = [NodeRef<Input>; Field::COUNT];

/// The plate, left out in Solve and in a lesson, where the work is on the grid and needs the room.
#[component]
pub(super) fn PlateCard() -> impl IntoView {
    let has_plate = use_puzzle()
        .select(|workspace| workspace.mode() != Mode::Solve && workspace.guided_lesson().is_none());
    view! {
        <Show when=move || has_plate.get()>
            <Plate />
        </Show>
    }
}

#[component]
fn Plate() -> impl IntoView {
    let puzzle = use_puzzle();
    let setup = puzzle.select(|workspace| workspace.position::<Draco>().setup.clone());
    let voids = puzzle.select(|workspace| {
        let is_bare = workspace.position::<Draco>().is_bare();
        match workspace.game().edgework().serial.filter(|_| !is_bare) {
            Some(serial) => format!("Voids: {}.", words::voids(serial)),
            None => "The voids come from the serial number.".into(),
        }
    });

    let inputs: Inputs = std::array::from_fn(|_| NodeRef::new());
    use_focus().entry_fields.set_value(inputs.into());
    let drafts: Vec<_> = Field::numbers()
        .chain(Field::coordinates())
        .map(|field| use_draft(Memo::new(move |_| field.value(&setup.read()))))
        .collect();
    let input = |field: Field| view! { <PlateField field draft=drafts[field.index()] inputs /> };
    let numbers = Field::numbers().map(input).collect_view();
    let coordinates = Field::coordinates().map(input).collect_view();
    let problem = Signal::derive(move || drafts.iter().find_map(|draft| draft.problem()));

    view! {
        <section class="card plate-card" aria-label="Plate">
            <div class="plate">
                <div class="numbers">{numbers}</div>
                <div class="areas" aria-hidden="true">
                    <Icon name="hollow" />
                    <Icon name="filled" />
                </div>
                <div class="coordinates">{coordinates}</div>
            </div>
            <div>
                <p class="muted">{voids}</p>
                <Complaint problem />
            </div>
        </section>
    }
}

#[component]
fn PlateField(field: Field, draft: Draft, inputs: Inputs) -> impl IntoView {
    let puzzle = use_puzzle();
    let focus = use_focus();
    // After the plate comes whatever edgework is still missing.
    let next = move || {
        let missing = puzzle.peek(entry::missing_piece);
        inputs
            .get(field.index() + 1)
            .copied()
            .or(missing.map(|piece| focus.field_for(piece)))
    };
    let enter = move |event| {
        let typed = event_target_value(&event);
        let entered = puzzle.try_act(|in_play| field.enter(in_play.workspace_mut(), &typed));
        let Some(Entry {
            text,
            problem,
            onward,
        }) = entered
        else {
            return;
        };
        draft.set(text, problem);
        focus.prefers_readout.set_value(false);
        match (onward, next()) {
            (Onward::AsAsked, Some(next)) => focus.go_to_field(next),
            (Onward::ByItself, Some(next)) => focus.move_on_to(next),
            _ => {}
        }
    };
    let take_key = move |event: KeyboardEvent| {
        let press = key_press(&event);
        let is_empty = event_target_value(&event).is_empty();
        let target = match press.key.as_str() {
            "Enter" if press.is_plain() && !is_empty => next(),
            "Backspace" if is_empty => field.index().checked_sub(1).map(|before| inputs[before]),
            _ => None,
        };
        if let Some(target) = target {
            event.prevent_default();
            focus.go_to_field(target);
        }
    };

    let (class, mode) = match field {
        Field::Number(_) => (None, "numeric"),
        Field::Coordinate(color) => (Some(paint(color).name()), "text"),
    };
    view! {
        <input
            node_ref=inputs[field.index()]
            class=class
            inputmode=mode
            aria-label=field.label()
            readonly=move || puzzle.is_generated()
            {..verbatim()}
            prop:value=move || draft.text()
            on:input=enter
            on:keydown=take_key
        />
    }
}
