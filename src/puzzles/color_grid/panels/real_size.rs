//! The fields for a picture's real size.

use leptos::prelude::*;

use crate::components::{Complaint, Field, Select};
use crate::hooks::{on_change, use_draft};
use crate::puzzles::color_grid::live_field::{LiveField, LiveInput, use_live_field};
use crate::puzzles::color_grid::studio::use_studio;
use crate::state::use_puzzle;
use play::studio::export;
use play::studio::look::{Measured, Side, Unit};
use play::workspace::Workspace;
use solver::text::problem::Problem;

/// `problem` is set to what is wrong with a length, which holds up every export.
#[component]
pub(super) fn RealSize(problem: RwSignal<Option<Problem>>) -> impl IntoView {
    let studio = use_studio();
    let size = Memo::new(move |_| studio.look.read().print_size);
    let measured = RwSignal::new(size.get_untracked().measured());
    // It follows the size only where typing did not change that, or it would flip under the fingers.
    let puzzle = use_puzzle();
    let rewinds = puzzle.select(Workspace::rewinds);
    on_change(
        Memo::new(move |_| (puzzle.opening.get(), rewinds.get())),
        move || {
            let size = size.get_untracked();
            if size.has_a_side() {
                measured.set(size.measured());
            }
        },
    );
    let length = |side: Side| {
        Memo::new(move |_| {
            let scene = studio.scene.read();
            let (extent, unit) = export::extent(&scene);
            unit.rounded(extent[side as usize] / measured.get().along(side, scene.rules.size()))
        })
    };
    let lengths = [Side::Width, Side::Height].map(length);
    let [width, height] = lengths.map(|length| use_live_field(use_draft(length)));
    Effect::new(move || problem.set(width.draft.problem().or(height.draft.problem())));

    let place_of_unit = move || Unit::ALL.iter().position(|&unit| unit == size.get().unit);
    let choose_unit = move |place: usize| {
        studio.make(studio.restyled(|look| look.print_size.unit = Unit::ALL[place]))
    };
    let guide = move || match size.get().shapes_cells() {
        true => "Clear one side to have it worked out.",
        false => "Give both sides, and the pieces stretch to fit.",
    };
    view! {
        // The unit comes first, since changing it converts what has been typed.
        <div class="row">
            <Field label="Real size of">
                <Select
                    options=vec!["the picture", "one piece"]
                    chosen=Signal::derive(move || measured.get() as usize)
                    on_choose=move |place| measured.set(Measured::BOTH[place])
                />
            </Field>
            <Select
                options=Unit::ALL.map(Unit::symbol).to_vec()
                chosen=Signal::derive(move || place_of_unit().unwrap_or(0))
                on_choose=choose_unit
                attr:aria-label="Unit"
            />
        </div>
        <div class="row lengths">
            <LengthField label="Width" side=Side::Width measured field=width length=lengths[0] />
            <LengthField label="Height" side=Side::Height measured field=height length=lengths[1] />
        </div>
        <Complaint problem />
        <p class="muted">{move || export::describe(&studio.scene.read())} " " {guide}</p>
    }
}

#[component]
fn LengthField(
    label: &'static str,
    side: Side,
    measured: RwSignal<Measured>,
    field: LiveField,
    length: Memo<String>,
) -> impl IntoView {
    let studio = use_studio();
    let look = studio.look;
    let read = move |text: &str| {
        let (measured, size) = (
            measured.get_untracked(),
            studio.rules.read_untracked().size(),
        );
        studio.try_restyled(|look| look.print_size.take(measured, side, text, size))
    };
    // A phone's keypad for numbers has no keys for the fractions of an inch.
    let keys = move || match look.read().print_size.unit {
        Unit::Inches => "text",
        Unit::Millimetres | Unit::Centimetres => "decimal",
    };
    view! {
        <Field label>
            <LiveInput
                field
                read
                class:length=true
                class:follows=move || !look.read().print_size.is_given(side)
                attr:placeholder=length
                attr:inputmode=keys
            />
        </Field>
    }
}
