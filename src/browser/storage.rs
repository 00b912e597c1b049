//! The browser as the app's host.

use std::sync::atomic::{AtomicBool, Ordering};

use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;

use play::storage::{Host, Refusal};

pub(crate) struct Browser {
    /// Asking for blocked storage throws, so gloo must not be let near it.
    has_storage: bool,
}

impl Browser {
    pub(crate) fn new() -> Self {
        Self {
            has_storage: matches!(window().local_storage(), Ok(Some(_))),
        }
    }
}

/// Asking for blocked storage throws, so gloo must not be let near it.
pub(crate) fn has_session_storage() -> bool {
    matches!(window().session_storage(), Ok(Some(_)))
}

/// Asks the browser not to clear the saves when it is short of room, once in a page load.
pub(crate) fn ask_to_persist() {
    static HAS_ASKED: AtomicBool = AtomicBool::new(false);
    if !HAS_ASKED.swap(true, Ordering::Relaxed) {
        // Whatever the answer, the work is saved as well as this browser allows.
        spawn_local(async { _ = persist().await });
    }
}

/// This fails over plain http, where there is no `navigator.storage`.
async fn persist() -> Result<(), JsValue> {
    let storage = window().navigator().storage();
    // Firefox puts the question to the player, who should not get it needlessly.
    if storage.persisted()?.await?.is_falsy() {
        storage.persist()?.await?;
    }
    Ok(())
}

impl Host for Browser {
    fn keys(&self) -> Vec<String> {
        if !self.has_storage {
            return Vec::new();
        }
        let storage = LocalStorage::raw();
        (0..LocalStorage::length())
            .filter_map(|index| storage.key(index).ok()?)
            .collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        if !self.has_storage {
            return None;
        }
        LocalStorage::raw().get_item(key).ok()?
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refusal> {
        match text {
            _ if !self.has_storage => Err(Refusal::Blocked),
            Some(text) => LocalStorage::raw()
                .set_item(key, text)
                .map_err(|_| Refusal::Full),
            None => {
                LocalStorage::delete(key);
                Ok(())
            }
        }
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn time_zone(&self) -> i64 {
        -js_sys::Date::new_0().get_timezone_offset() as i64
    }

    fn entropy(&self) -> u64 {
        (js_sys::Math::random() * (1_u64 << 53) as f64) as u64
    }
}
