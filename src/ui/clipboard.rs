//! Copies text, and shows it for copying by hand where the browser will not.

use std::time::Duration;

use leptos::prelude::{set_timeout, window};
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::model::{Model, update};
use super::node::{Node, div, element, words};
use super::widgets::icon_button;

#[derive(Clone, PartialEq)]
pub(super) struct Copied {
    what: &'static str,
    text: String,
    succeeded: bool,
}

pub(super) fn copy(what: &'static str, text: String) {
    let clipboard = window().navigator().clipboard();
    // Pages that are not served securely have no clipboard.
    let writing = (!clipboard.is_undefined()).then(|| clipboard.write_text(&text));
    spawn_local(async move {
        let succeeded = match writing {
            Some(writing) => JsFuture::from(writing).await.is_ok(),
            None => false,
        };
        let copied = Copied {
            what,
            text,
            succeeded,
        };
        update(|model| model.copied = Some(copied.clone()));
        if succeeded {
            let dismiss =
                move || update(|model| _ = model.copied.take_if(|shown| *shown == copied));
            set_timeout(dismiss, Duration::from_secs(4));
        }
    });
}

pub(super) fn toast(model: &Model) -> Node {
    div("").live().optional(model.copied.as_ref().map(
        |Copied {
             what,
             text,
             succeeded,
         }| {
            let outcome = if *succeeded { "copied" } else { "to copy" };
            let text = element("input", "")
                .attribute("readonly", "")
                .attribute("value", text);
            div("toast")
                .child(words("label", "", &format!("{what} {outcome}")).child(text))
                .child(icon_button("quiet", "close", "Close").click(|model| model.copied = None))
        },
    ))
}
