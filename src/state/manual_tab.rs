//! Keeps a link's Manual only for as long as its tab lasts, through reloads.

use gloo_storage::{SessionStorage, Storage};
use leptos::prelude::*;

use super::app::use_app;
use crate::browser::storage::has_session_storage;

const KEY: &str = "cellmate:manual-only";

pub(super) fn restore_and_keep() {
    if !has_session_storage() {
        return;
    }
    let app = use_app();
    app.update(|app| app.navigation.is_manual_tab = SessionStorage::get(KEY).unwrap_or(false));
    let is_on = app.navigation.select(|navigation| navigation.is_manual_tab);
    Effect::new(move || match is_on.get() {
        true => _ = SessionStorage::set(KEY, true),
        false => SessionStorage::delete(KEY),
    });
}
