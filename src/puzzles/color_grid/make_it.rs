//! Make it: the grid a row at a time, for someone with the work in their hands.

use gloo_storage::{SessionStorage, Storage};
use leptos::ev::MouseEvent;
use leptos::html::{Dialog, Ol};
use leptos::prelude::*;

use super::key::{Key, RunName, Sample};
use super::studio::use_studio;
use crate::browser::double_click::is_repeat;
use crate::components::{IconButton, Slider, aria};
use crate::hooks::on_change;
use crate::state::use_app;
use play::studio::export::{self, Run};
use play::studio::making::Making;

/// Whether it is open in this tab. A phone reloads a page that has been put down for a while.
const OPEN: &str = "cellmate:make-it";

#[component]
pub(super) fn MakeIt() -> impl IntoView {
    let studio = use_studio();
    let is_open = studio.is_making;
    let dialog = NodeRef::<Dialog>::new();
    is_open.set(SessionStorage::get(OPEN).unwrap_or(false));
    on_cleanup(|| SessionStorage::delete(OPEN));
    Effect::new(move || match (dialog.get(), is_open.get()) {
        (None, _) => {}
        (Some(dialog), true) => {
            _ = SessionStorage::set(OPEN, true);
            _ = dialog.show_modal();
        }
        (Some(dialog), false) => {
            SessionStorage::delete(OPEN);
            dialog.close();
        }
    });
    view! {
        <dialog
            node_ref=dialog
            class="card make-it"
            aria-label="Make it"
            on:close=move |_| _ = is_open.try_set(false)
        >
            <header>
                <h2>
                    <bdi>{move || is_open.get().then(|| export::title(&studio.scene.read()))}</bdi>
                </h2>
                <IconButton icon="close" label="Close" on:click=move |_| is_open.set(false) />
            </header>
            <Show when=move || is_open.get()>
                <Rows />
            </Show>
        </dialog>
    }
}

#[component]
fn Rows() -> impl IntoView {
    let app = use_app();
    let scene = use_studio().scene;
    let making = Memo::new(move |_| Making::of(&scene.read()));
    let rows = Memo::new(move |_| export::assembly(&scene.read()));
    let all = Memo::new(move |_| rows.read().len());
    let key = Memo::new(move |_| export::key(&scene.read()));
    let moved = Trigger::new();
    let made = Memo::new(move |_| {
        moved.track();
        app.stored_elsewhere.track();
        let making = making.read();
        app.saves.peek(|saves| making.rows_made(&saves.store))
    });
    let is_unsaved = app.saves.select(|saves| saves.store.refusal().is_some());
    let is_done = move || made.get() == all.get();
    let go_to = move |rows: usize| {
        app.update(|app| {
            let rows = rows.min(all.get_untracked());
            making
                .read_untracked()
                .set_rows_made(rows, &mut app.saves.store);
            // A design that came by link must be there to come back to.
            app.save_open();
        });
        moved.notify();
    };
    // A double tap would skip a row, and spoil the work.
    let step = move |click: MouseEvent, by: isize| {
        if !is_repeat(&click) {
            go_to(made.get_untracked().saturating_add_signed(by));
        }
    };
    let list = NodeRef::<Ol>::new();
    on_change(made, move || {
        if let Some(list) = list.get_untracked() {
            list.set_scroll_top(0);
        }
    });
    let item = move |run: Run| {
        let key = key.read();
        view! {
            <li>
                <small class="muted">{run.column}</small>
                {run.entry(&key).cloned().map(|entry| view! { <Sample entry /> })}
                <span>
                    <RunName name=run.name(&key) times=run.times() />
                </span>
            </li>
        }
    };
    let runs = move || {
        let runs = rows.read().get(made.get()).cloned().unwrap_or_default();
        runs.into_iter().map(item).collect_view()
    };
    let place = move || match is_done() {
        true => "Every row is made.".into(),
        false => format!("Row {} of {}", made.get() + 1, all.get()),
    };
    view! {
        <LitRow made all />
        <div class="place">
            <h3 aria-live="polite">{place}</h3>
            <Slider value=made last=all on_seek=go_to attr:aria-label="Rows made" />
            <Show when=move || is_unsaved.get()>
                <p class="note" role="status">
                    "This browser is not saving just now, so note your row before you leave."
                </p>
            </Show>
        </div>
        <Show
            when=move || !is_done()
            fallback=move || view! { <div class="pieces" tabindex="0"><Key key=key.get() /></div> }
        >
            <ol node_ref=list class="pieces" tabindex="0" aria-label="From left to right">
                {runs}
            </ol>
        </Show>
        <div class="row">
            <button
                aria-disabled=move || aria(made.get() == 0)
                on:click=move |click| step(click, -1)
            >
                "Previous row"
            </button>
            <button
                class="primary"
                aria-disabled=move || aria(is_done())
                on:click=move |click| step(click, 1)
            >
                {move || if made.get() + 1 < all.get() { "Next row" } else { "Finish" }}
            </button>
        </div>
    }
}

/// The picture, with the rows to come dimmed more than those that are made.
#[component]
fn LitRow(made: Memo<usize>, all: Memo<usize>) -> impl IntoView {
    let scene = use_studio().scene;
    let shape = move || {
        let [width, height] = scene.read().shape();
        (width / height).to_string()
    };
    let share = move |rows: usize| format!("{}%", 100.0 * rows as f64 / all.get() as f64);
    view! {
        <div class="overview" aria-hidden="true">
            <div
                style=("--shape", shape)
                style=("--made", move || share(made.get()))
                style=("--row", move || share(1))
            >
                <div inner_html=move || export::svg(&scene.read()) />
                <i class="lit" hidden=move || made.get() == all.get() />
            </div>
        </div>
    }
}
