//! Looking after storage: trying refused writes again, passing on the edgework among them, and
//! asking the browser to keep the saves.

use gloo_events::EventListener;
use leptos::prelude::*;
use leptos_use_interval_fn::use_interval_fn;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{BroadcastChannel, MessageEvent};

use super::app::{AppSignal, use_app};
use crate::browser::storage::ask_to_persist;
use crate::hooks::on_change;
use play::app::actions::unsaved_edgework;
use play::app::{App, calm};

/// In milliseconds.
const INTERVAL: u64 = 2_000;

pub(super) fn start() {
    let app = use_app();
    let look = move || {
        // No event tells that there is room again.
        if app.saves.peek(|saves| saves.store.has_waiting()) {
            app.update(App::settle);
        }
        if app.peek(calm::is_time_to_ask) && !document().hidden() {
            ask_to_persist();
        }
    };
    use_interval_fn(look, INTERVAL);
    if let Ok(channel) = BroadcastChannel::new("cellmate") {
        share_unsaved_edgework(app, channel);
    }
}

/// A message with no text comes from a new tab, and asks the others for theirs.
fn share_unsaved_edgework(app: AppSignal, channel: BroadcastChannel) {
    let message = app.saves.select(unsaved_edgework::message);
    let sender = StoredValue::new_local(channel.clone());
    let send = move || {
        if let Some(text) = message.get_untracked() {
            _ = sender.read_value().post_message(&text.into());
        }
    };
    on_change(message, send);
    let receive = move |event: &web_sys::Event| match event
        .unchecked_ref::<MessageEvent>()
        .data()
        .as_string()
    {
        Some(text) => app.update(|app| unsaved_edgework::hear(app, &text)),
        None => send(),
    };
    EventListener::new(&channel, "message", receive).forget();
    _ = channel.post_message(&JsValue::NULL);
}
