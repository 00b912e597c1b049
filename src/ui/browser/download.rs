//! Files that the page hands over.

use gloo_file::{Blob, ObjectUrl};
use leptos::html::a;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

pub(crate) fn text(name: &str, text: &str) {
    address(name, &ObjectUrl::from(Blob::new(text)));
}

pub(crate) fn bytes(name: &str, bytes: &[u8]) {
    address(name, &ObjectUrl::from(Blob::new(bytes)));
}

fn address(name: &str, address: &str) {
    let link = a()
        .href(address.to_owned())
        .download(name.to_owned())
        .build();
    link.unchecked_ref::<web_sys::HtmlElement>().click();
}
