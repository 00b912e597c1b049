//! Files that the player picks, and files that the page hands over.

use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, Event, File, HtmlAnchorElement, HtmlInputElement, Url};

use super::Model;
use super::node::{Node, element, words};

/// A button that asks for a file.
pub(super) fn picker(label: &str, input: Node, take: fn(&mut Model, File)) -> Node {
    let pick = move |model: &mut Model, event: &Event| {
        let Some(input) = event
            .target()
            .map(JsCast::unchecked_into::<HtmlInputElement>)
        else {
            return;
        };
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            take(model, file);
        }
        // The same file can then be picked again.
        input.set_value("");
    };
    words("label", "button picker", label).child(input.attribute("type", "file").on("change", pick))
}

pub(super) fn input() -> Node {
    element("input", "")
}

pub(super) fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()))?;
    let address = Url::create_object_url_with_blob(&blob)?;
    download_from(name, &address)?;
    Url::revoke_object_url(&address)
}

pub(super) fn download_from(name: &str, address: &str) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(address);
    anchor.set_download(name);
    anchor.click();
    Ok(())
}
