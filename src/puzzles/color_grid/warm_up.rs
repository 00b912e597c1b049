//! Gets the studio ready before it is first asked for a grid.

use gloo_timers::callback::Timeout;
use leptos::html::div;
use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::page::StudioPage;
use super::use_search::SearchWorker;
use crate::browser::worker::Worker;
use crate::state::use_desk;
use play::app::route::Route;

/// Time for the home page to be painted first.
const MILLISECONDS_BEFORE: u32 = 50;

pub(crate) fn prepare() {
    let worker = Worker::new();
    worker.start();
    provide_context(SearchWorker(worker));

    let desk = use_desk();
    let app = Owner::current().expect("the app has an owner");
    let while_at_home = move || {
        if desk.peek(|desk| *desk.page() == Route::Home && desk.openings() == 0) {
            app.with(draw_unseen);
        }
    };
    Timeout::new(MILLISECONDS_BEFORE, while_at_home).forget();
}

/// A browser compiles each function, and loads each font, the first time that it is needed. For
/// the studio that takes far longer than finding a grid does.
///
/// The copy is gone again before any of its effects can run, or any frame can show it.
fn draw_unseen() {
    let holder = div().build();
    let holder: &HtmlElement = holder.unchecked_ref();
    if let Some(body) = document().body() {
        _ = body.append_child(holder);
        let copy = mount_to(holder.clone(), StudioPage);
        // Asking for a size makes the browser lay it out.
        holder.offset_height();
        drop(copy);
        holder.remove();
    }
}
