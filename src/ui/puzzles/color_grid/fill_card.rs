//! Asks for a grid, and tells how the search for it is going.

use leptos::either::EitherOf4;
use leptos::html::Button;
use leptos::prelude::*;

use super::diagnosis::Diagnosis;
use super::studio::use_studio;
use crate::play::color_grid::fill::Fill;
use crate::play::color_grid::verdict::Verdict;
use crate::play::number;
use crate::play::puzzle::Mode;
use crate::ui::components::cards::Card;
use crate::ui::components::{Alert, Complaint, Field, ProblemText, Success, verbatim};
use crate::ui::hooks::{Draft, use_draft};
use crate::ui::state::use_desk;

#[component]
pub(super) fn FillCard() -> impl IntoView {
    let desk = use_desk();
    let studio = use_studio();
    let (search, program) = (studio.search, studio.program);
    let seed = use_draft(desk.session(|session| session.search_seed().to_string()));
    let is_found = Memo::new(move |_| {
        search
            .shown
            .read()
            .as_ref()
            .is_some_and(|fill| fill.found().is_some())
    });
    let is_running = move || search.shown.read().as_ref().is_some_and(Fill::is_running);
    let stop_label = move || if is_running() { "Stop" } else { "Hide" };
    let can_finish =
        move || desk.mode.get() == Mode::Solve && !is_found.get() && !program.is_open.get();
    let new_grid = move |_| {
        program.close();
        search.new_grid();
    };
    let new_grid_button = NodeRef::<Button>::new();
    let on_apply = Callback::new(move |remedy| {
        // The offer's button is about to go, and the board may be far off the screen.
        if let Some(button) = new_grid_button.get_untracked() {
            _ = button.focus();
        }
        program.close();
        search.apply(&remedy);
    });
    let watch = move |_| {
        search.stop();
        program.open();
    };

    view! {
        <Card name="fill" title="Fill" actions=move || view! { <SeedField seed /> }>
            <div class="row">
                <button class="primary" node_ref=new_grid_button on:click=new_grid>
                    "New grid"
                </button>
                <Show when=can_finish>
                    <button on:click=move |_| search.finish()>"Finish it"</button>
                </Show>
                <Show when=move || search.shown.read().is_some()>
                    <button on:click=move |_| search.interrupt()>{stop_label}</button>
                </Show>
                <Show when=move || is_found.get()>
                    <button on:click=move |_| studio.keep_found_grid()>"Paint on it"</button>
                </Show>
                <Show when=move || !program.is_open.get()>
                    <button on:click=watch>"Watch The Program"</button>
                </Show>
            </div>
            <Complaint problem=Signal::derive(move || seed.problem()) />
            <FillStatus />
            <Diagnosis on_apply />
        </Card>
    }
}

#[component]
fn SeedField(seed: Draft) -> impl IntoView {
    let desk = use_desk();
    let search = use_studio().search;
    let retype = move |event| {
        let text = event_target_value(&event);
        let read = number::read("The seed", &text, 0..=u64::MAX);
        match read {
            Ok(seed) => desk.update(|desk| desk.search(seed)),
            // The grid on show would pass for that of the seed in the field.
            Err(_) => search.stop(),
        }
        seed.keep(text, read.err());
    };
    view! {
        <Field label="Seed">
            <input
                class="number"
                inputmode="numeric"
                {..verbatim()}
                prop:value=move || seed.text()
                on:input=retype
            />
        </Field>
    }
}

/// Why there is no grid, or how the search stands, or else how the player's own cells do.
#[component]
pub(super) fn FillStatus() -> impl IntoView {
    let desk = use_desk();
    let studio = use_studio();
    let on_rules = desk.session(Verdict::on_rules);
    let verdict = Memo::new(move |_| {
        if studio.is_mistyped.get() {
            return None;
        }
        let on_search = || studio.search.shown.read().as_ref().map(Fill::verdict);
        let on_paint = || match studio.program.is_open.get() {
            true => None,
            false => studio.scene.with(Verdict::on_paint),
        };
        on_rules.get().or_else(on_search).or_else(on_paint)
    });
    let liveness = move || match *verdict.read() {
        Some(Verdict::Looking(_)) => "off",
        _ => "polite",
    };
    let tell = |verdict| match verdict {
        Verdict::NoGrid(problem) => EitherOf4::A(view! { <Alert problem /> }),
        Verdict::Mistake(problem) => {
            EitherOf4::B(view! { <ProblemText problem attr:class="mistake" /> })
        }
        Verdict::Looking(text) => EitherOf4::C(view! { <p class="muted">{text}</p> }),
        Verdict::Success(text) => EitherOf4::D(view! { <Success text /> }),
    };
    view! {
        <div class="status" aria-live=liveness>
            {move || verdict.get().map(tell)}
        </div>
    }
}
