//! Starts the page, and redraws it whenever the model changes.

use std::time::Duration;

use leptos::prelude::*;

use super::model::{self, update};
use super::node::{Node, div, element};
use super::patch::Drawn;
use super::preferences::{self, Preference};
use super::{Model, address, clipboard, header, home, keys, log, notices, paste, workbench};

/// Starts Cellmate in the document's body.
#[doc(hidden)]
pub fn mount() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        // The program can't go on, so the way back is plain HTML. Every move is already saved.
        document()
            .get_element_by_id("crash")
            .map(|notice| notice.remove_attribute("hidden"));
    }));
    mount_to_body(|| {
        address::visit();
        window_event_listener(leptos::ev::hashchange, |_| address::visit());
        window_event_listener(leptos::ev::storage, |_| {
            update(|model| model.desk.refresh())
        });
        window_event_listener(leptos::ev::keydown, |event| {
            update(|model| keys::take(model, &event))
        });
        window_event_listener(leptos::ev::paste, |event| {
            update(|model| paste::take(model, &event))
        });
        set_interval(tick, Duration::from_secs(1));

        let page = NodeRef::<leptos::html::Div>::new();
        let mut drawn = None;
        Effect::new(move || {
            let Some(page) = page.get() else { return };
            redraw(drawn.get_or_insert_with(|| Drawn::container(&page)));
        });
        view! { <div node_ref=page /> }
    });
}

fn tick() {
    if model::signal().read_untracked().desk.is_timed() && !document().hidden() {
        update(|model| model.desk.tick());
    }
}

fn redraw(drawn: &mut Drawn) {
    let views = {
        let model = model::signal().read();
        address::keep(&model);
        preferences::apply_theme(&model.desk);
        let name = model.page().map(|page| format!("{} · ", page.kind.name));
        document().set_title(&(name.unwrap_or_default() + "Cellmate"));
        view(&model)
    };
    // Drawing can move the focus, whose events change the model, so that is no longer held.
    drawn
        .fill(views, false)
        .expect("the document takes every view");
    let chores = std::mem::take(&mut model::signal().write_untracked().chores);
    chores.into_iter().for_each(|chore| chore());
}

fn view(model: &Model) -> Vec<Node> {
    let content = match model.page() {
        Some(page) => workbench::view(model, page),
        None if model.desk.page() == log::PAGE => log::view(model),
        None => home::view(model),
    };
    let main = element(
        "main",
        if Preference::Letters.is_on(&model.desk) {
            "lettered"
        } else {
            ""
        },
    );
    vec![
        div("sprites")
            .state("aria-hidden", true)
            .markup(include_str!("sprites.svg")),
        header::view(model),
        main.child(notices::view(model))
            .child(content)
            .child(clipboard::toast(model)),
        keys::list(model),
    ]
}
