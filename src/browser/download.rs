//! Files that the page hands over.

use gloo_file::{Blob, ObjectUrl};
use leptos::html::a;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

pub(crate) fn text(name: &str, text: &str) {
    save(name, Blob::new(text));
}

pub(crate) fn bytes(name: &str, bytes: &[u8]) {
    save(name, Blob::new(bytes));
}

fn save(name: &str, contents: Blob) {
    let address = ObjectUrl::from(contents);
    let link = a()
        .href(address.to_string())
        .download(name.to_owned())
        .build();
    link.unchecked_ref::<web_sys::HtmlElement>().click();
}
