//! The bomb's modules, each with its picture, its name and its state.

use leptos::ev::{FocusEvent, KeyboardEvent};
use leptos::html::{Input, Li};
use leptos::prelude::*;

use crate::browser::element::scroll_to;
use crate::components::controls::{IconButton, verbatim};
use crate::components::thumbnail::Thumbnail;
use crate::hooks::{on_change, use_list_item, use_shortcuts, use_work_focus};
use crate::state::{use_app, use_focus, use_preferences, use_router};
use play::app::App;
use play::app::actions;
use play::app::rail::{self, Row, State};
use play::app::shortcut::Shortcut;
use play::bomb::{Bomb, MAX_NAME};
use play::puzzle::board::Showing;
use play::workspace::Workspace;

#[component]
pub(super) fn Rail() -> impl IntoView {
    let app = use_app();
    let router = use_router();
    let rows = app.select(rail::rows);
    let bomb = app.bombs.select(|bombs| bombs.shown().clone());
    let is_renaming = RwSignal::new(false);
    let key = app
        .open
        .select(|open| open.as_ref().map(|open| open.key().to_owned()));
    on_change(key, move || is_renaming.set(false));
    use_shortcuts(move |shortcut| {
        match shortcut {
            Shortcut::SwitchModule(by) => {
                if let Some(key) = app.peek(|app| rail::module_along(app, by)) {
                    router.go(|app| actions::visit::open_module(app, &key));
                }
            }
            Shortcut::Rename if app.peek(App::is_on_module) => is_renaming.set(true),
            Shortcut::Solved if app.peek(App::is_on_module) => {
                app.update(|app| actions::module::set_done(app, true))
            }
            _ => return false,
        }
        true
    });

    view! {
        <ol class="rail" aria-label="Modules">
            <For each=move || rows.get() key=|row| row.entry.key.clone() let:row>
                <Module row rows bomb is_renaming />
            </For>
        </ol>
    }
}

#[component]
fn Module(
    row: Row,
    rows: Memo<Vec<Row>>,
    bomb: Memo<Bomb>,
    is_renaming: RwSignal<bool>,
) -> impl IntoView {
    let router = use_router();
    let go_to_work = use_work_focus();
    let is_manual_only = use_preferences().is_manual_only;
    let kind = row.entry.kind;
    let key = StoredValue::new(row.entry.key.clone());
    let row = use_list_item(row, rows, |row| &row.entry.key);
    let is_open = Memo::new(move |_| row.read().is_open);
    let readout = Memo::new(move |_| row.read().entry.summary.readout.clone());
    let drawing = Memo::new(move |_| {
        kind.picture(
            &readout.read(),
            &bomb.read().edgework(),
            is_manual_only.get(),
        )
    });
    let state =
        Memo::new(move |_| State::of(&row.read().entry, &bomb.read(), is_manual_only.get()));

    let item = NodeRef::<Li>::new();
    let app = use_app();
    Effect::new(move || {
        // While a film plays the rail is a screen below it.
        let is_watching =
            app.peek(|app| app.workspace().map(Workspace::showing) == Some(Showing::Film));
        if let Some(item) = item.get().filter(|_| is_open.get() && !is_watching) {
            scroll_to(&item);
        }
    });
    let open = move |_| {
        router.go(|app| actions::visit::open_module(app, &key.read_value()));
        go_to_work();
    };
    let remove = move |_| router.go(|app| actions::saves::remove_puzzle(app, &key.get_value()));

    view! {
        <li node_ref=item class:open=is_open class:done=move || state.get() == State::Done>
            <button
                class="entry"
                data-on-bomb=kind.slug()
                aria-current=move || is_open.get().then_some("true")
                on:click=open
            >
                <Thumbnail drawing />
                <span>
                    <b>{move || row.read().name.clone()}</b>
                    <span class="state">{move || state.get().text()}</span>
                </span>
            </button>
            <Show when=move || is_open.get()>
                <div class="module-actions">
                    <IconButton icon="rename" label="Rename" on:click=move |_| is_renaming.set(true) />
                    <IconButton icon="close" label="Remove the module" on:click=remove />
                </div>
                <Show when=move || is_renaming.get()>
                    <NameField row=row.get_untracked() is_renaming />
                </Show>
            </Show>
        </li>
    }
}

/// Each key renames the module, so that no way of leaving the field loses the name.
#[component]
fn NameField(row: Row, is_renaming: RwSignal<bool>) -> impl IntoView {
    let app = use_app();
    let focus = use_focus();
    let go_to_work = use_work_focus();
    let input = NodeRef::<Input>::new();
    Effect::new(move || {
        input.track();
        focus.go_to_field(input);
    });
    let rename = move |name: &str| {
        app.update(|app| {
            app.act(|workspace| workspace.change_module(|module, _| module.record.rename(name)))
        });
    };
    let before = row.entry.name().unwrap_or_default().to_owned();
    let take_key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "Escape" => rename(&before),
            "Enter" => {}
            _ => return,
        }
        event.prevent_default();
        is_renaming.set(false);
        go_to_work();
    };
    view! {
        <input
            node_ref=input
            aria-label="Name"
            maxlength=MAX_NAME
            placeholder=row.entry.kind.name()
            {..verbatim()}
            value=row.name
            on:input:target=move |event| rename(&event.target().value())
            on:keydown=take_key
            on:blur=move |_: FocusEvent| _ = is_renaming.try_set(false)
        />
    }
}
