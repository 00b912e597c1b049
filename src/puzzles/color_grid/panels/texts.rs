//! The rules, the pins and the seed, as text.

use leptos::prelude::*;

use crate::components::{Alert, Complaint, Field, verbatim};
use crate::puzzles::color_grid::live_field::use_live_field;
use crate::puzzles::color_grid::studio::use_studio;
use crate::puzzles::color_grid::use_state::use_state;
use crate::state::{use_app, use_focus};
use play::app::actions;
use play::studio::editor::{misspelt_rules, read_pins, read_rules};
use play::studio::retyping::SeedTyping;
use play::studio::tab::Tab;
use solver::text::number;
use solver::text::problem::Problem;

#[component]
pub(super) fn RulesField() -> impl IntoView {
    let studio = use_studio();
    let misspelt = use_state().select(misspelt_rules);
    let text = Memo::new(move |_| {
        misspelt
            .get()
            .unwrap_or_else(|| studio.rules.read().to_string())
    });
    let field = use_live_field(studio.use_draft(text));
    let is_typing = studio.gallery.is_typing;
    on_cleanup(move || _ = is_typing.try_set(false));
    let retype = move |event| {
        is_typing.set(true);
        field.take(&event, &read_rules);
    };
    let leave = move |_| {
        field.finish();
        is_typing.try_set(false);
    };
    view! {
        <textarea
            class="readout"
            rows="1"
            aria-label="Rules as text"
            {..verbatim()}
            prop:value=move || field.draft.text()
            on:input=retype
            on:blur=leave
        />
        <Mistyped problem=field.problem() />
    }
}

#[component]
pub(super) fn PinsField() -> impl IntoView {
    let studio = use_studio();
    let field = use_live_field(studio.use_draft(Memo::new(move |_| {
        studio.setup.read().pin_letters().to_string()
    })));
    let read = move |text: &str| read_pins(&studio.rules.read_untracked(), text);
    view! {
        <textarea
            node_ref=use_focus().readout
            id="readout"
            class="readout"
            rows="1"
            aria-label="Pins"
            placeholder="Pins: rows of letters, . if free"
            {..verbatim()}
            prop:value=move || field.draft.text()
            on:input=move |event| field.take(&event, &read)
            on:blur=move |_| field.finish()
        />
        <Mistyped problem=field.problem() />
    }
}

/// The seed of the grid on show, or of the one on its way. It is empty if no seed gives the grid.
#[component]
pub(super) fn SeedField(children: Children) -> impl IntoView {
    let app = use_app();
    let state = use_state();
    let studio = use_studio();
    let seed = studio.use_draft(state.select(move |state| {
        let is_on_its_way = state.awaits_new_grid() || studio.status.read().grid().is_none();
        let seed = if is_on_its_way {
            Some(state.seed())
        } else {
            state.setup().design.seed
        };
        seed.map(|seed| seed.to_string()).unwrap_or_default()
    }));
    let typing = studio.search.seed_typing;
    let problem = Signal::derive(move || seed.problem());
    // A field that is taken off the page loses the focus as it goes, when its signals are gone.
    let finish = move || {
        if let Some(problem @ Some(_)) = problem.try_get_untracked() {
            let text = untrack(|| seed.text());
            state.act(|state| typing.write_value().take_back(state));
            seed.set(text, problem);
        }
        typing.try_update_value(SeedTyping::finish);
        studio.gallery.is_typing.try_set(false);
    };
    let retype = move |event| {
        let text = event_target_value(&event);
        studio.gallery.is_typing.set(true);
        let read = number::read("The seed", &text, 0..=u64::MAX);
        match read {
            Ok(seed) => {
                app.update(|app| actions::tabs::open_studio_tab(app, Tab::Design));
                state.act(|state| typing.write_value().search(seed, state));
            }
            Err(_) => studio.search.stop(),
        }
        let problem = read.err().filter(|_| !text.trim().is_empty());
        seed.set(text, problem);
    };
    view! {
        <div class="row">
            <Field label="Seed">
                <input
                    class="number"
                    inputmode="numeric"
                    {..verbatim()}
                    prop:value=move || seed.text()
                    on:input=retype
                    on:change=move |_| finish()
                    on:blur=move |_| finish()
                />
            </Field>
            {children()}
        </div>
        <Mistyped problem />
    }
}

/// What is wrong with a field: a calm complaint, or an alert once a grid is asked for anyway.
#[component]
pub(super) fn Mistyped(problem: Signal<Option<Problem>>) -> impl IntoView {
    let is_insisting = use_studio().is_insisting;
    view! {
        <Show when=move || is_insisting.get() fallback=move || view! { <Complaint problem /> }>
            {move || problem.get().map(|problem| view! { <Alert problem /> })}
        </Show>
    }
}
