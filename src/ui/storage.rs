//! The browser as the desk's host.

use gloo_storage::{LocalStorage, Storage as _};
use leptos::prelude::window;

use crate::play::store::{Host, Refusal};

pub(super) struct Browser;

/// Asking for blocked storage throws, which gloo would turn into a panic.
fn storage() -> Option<web_sys::Storage> {
    window()
        .local_storage()
        .ok()
        .flatten()
        .map(|_| LocalStorage::raw())
}

impl Host for Browser {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else {
            return Vec::new();
        };
        (0..storage.length().unwrap_or(0))
            .filter_map(|index| storage.key(index).ok()?)
            .collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refusal> {
        let storage = storage().ok_or(Refusal::Blocked)?;
        match text {
            Some(text) => storage.set_item(key, text).map_err(|_| Refusal::Full),
            None => storage.remove_item(key).map_err(|_| Refusal::Blocked),
        }
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn entropy(&self) -> u64 {
        (js_sys::Math::random() * (1_u64 << 53) as f64) as u64
    }
}
