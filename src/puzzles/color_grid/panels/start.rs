//! Start from what I have: a size, a list of colours and one switch.

use gloo_storage::{SessionStorage, Storage};
use leptos::ev::SubmitEvent;
use leptos::html::Dialog;
use leptos::prelude::*;

use crate::browser::element::after_render;
use crate::components::{Complaint, Field, IconButton, Switch, verbatim};
use crate::puzzles::color_grid::chip::Chip;
use crate::puzzles::color_grid::studio::use_studio;
use crate::puzzles::color_grid::use_state::use_state;
use crate::state::{use_app, use_focus};
use play::app::actions;
use play::studio::input::Tool;
use play::studio::look::isolated;
use play::studio::stock::{self, Project, StockForm};
use play::studio::tab::Tab;

/// What has been typed, after the form that it began as. It outlasts a reload of this tab.
const DRAFT: &str = "cellmate:stock-form";
const TITLE: &str = "Start from what I have";

#[component]
pub(super) fn StartButton() -> impl IntoView {
    let studio = use_studio();
    let dialog = NodeRef::<Dialog>::new();
    let is_open = RwSignal::new(false);
    let open = move |_| {
        is_open.set(true);
        // The form is there first, so that the dialog gives it the focus.
        after_render(move || {
            if let Some(dialog) = dialog.try_get_untracked().flatten() {
                _ = dialog.show_modal();
            }
        });
    };
    let close = Callback::new(move |()| {
        if let Some(dialog) = dialog.get_untracked() {
            dialog.close();
        }
    });
    view! {
        <button on:click=open>{TITLE}</button>
        <dialog node_ref=dialog class="card start" aria-label=TITLE on:close=move |_| _ = is_open.try_set(false)>
            <Show when=move || is_open.get()>
                <Form first=StockForm::of(&studio.setup.read_untracked()) close />
            </Show>
        </dialog>
    }
}

#[component]
fn Form(first: StockForm, close: Callback<()>) -> impl IntoView {
    let app = use_app();
    let state = use_state();
    let studio = use_studio();
    let focus = use_focus();
    let saved = SessionStorage::get::<(StockForm, StockForm)>(DRAFT).ok();
    let draft = saved
        .filter(|(basis, _)| *basis == first)
        .map(|(_, draft)| draft);
    let form = RwSignal::new(draft.unwrap_or_else(|| first.clone()));
    Effect::new(move || _ = SessionStorage::set(DRAFT, (&first, &*form.read())));
    let project = Memo::new(move |_| form.read().read(&studio.setup.read()));
    // An empty form is no mistake until it is sent.
    let is_sent = RwSignal::new(false);
    let problem = Signal::derive(move || {
        let has_lines = form.read().list.trim().contains('\n');
        project.get().err().filter(|_| has_lines || is_sent.get())
    });
    let send = move |event: SubmitEvent| {
        event.prevent_default();
        is_sent.set(true);
        let Ok(project) = project.get_untracked() else {
            return;
        };
        SessionStorage::delete(DRAFT);
        close.run(());
        let seed = studio.search.fresh_seed();
        app.update(|app| actions::tabs::open_studio_tab(app, Tab::Design));
        studio.input.write().take(Tool::Inspect);
        state.act(|state| project.start(state, seed));
        focus.scroll_to_board();
    };
    let side = move |label: &'static str, text: fn(&mut StockForm) -> &mut String| {
        view! {
            <Field label>
                <input
                    class="side"
                    inputmode="numeric"
                    autofocus=label == "Rows"
                    {..verbatim()}
                    prop:value=text(&mut form.get_untracked()).clone()
                    on:focus:target=|event| event.target().select()
                    on:input:target=move |event| *text(&mut form.write()) = event.target().value()
                />
            </Field>
        }
    };
    view! {
        <header>
            <h2>{TITLE}</h2>
            <IconButton icon="close" label="Close" on:click=move |_| close.run(()) />
        </header>
        <form on:submit=send>
            <div class="row">
                {side("Rows", |form| &mut form.rows)} {side("Columns", |form| &mut form.columns)}
            </div>
            <label>
                "Your colours, and how many of each"
                <small class="muted">"One on each line, or paste them from a spreadsheet."</small>
                <textarea
                    rows="7"
                    placeholder="Cream 24\nNavy 20\nMustard 18"
                    {..verbatim()}
                    prop:value=form.get_untracked().list
                    on:input:target=move |event| form.write().list = event.target().value()
                />
            </label>
            <div class="preview">
                {move || project.get().ok().map(|project| view! { <Preview project /> })}
                <Complaint problem />
            </div>
            <div class="row">
                <Switch
                    label="No two alike touch"
                    is_on=Signal::derive(move || form.read().keeps_apart)
                    on:click=move |_| form.write().keeps_apart ^= true
                />
                <button class="primary end leaves">"Lay it out"</button>
            </div>
        </form>
    }
}

/// The list as it was read.
#[component]
fn Preview(project: Project) -> impl IntoView {
    let Project {
        rules,
        look,
        losses,
        ..
    } = project;
    let items = look.swatches(&rules).into_iter().map(|swatch| {
        let amount = rules.amount(swatch.color).map(|amount| amount.most());
        let name = isolated(&swatch.name);
        view! { <li><Chip swatch /> {name} " " <b>{amount}</b></li> }
    });
    view! {
        <p aria-live="polite">{stock::balance(&rules)} " " {losses.join(" ")}</p>
        <ul>{items.collect_view()}</ul>
    }
}
