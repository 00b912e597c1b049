//! Exports and imports all saves.

use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

use super::files;
use super::model::{Model, update};
use super::node::Node;
use super::widgets::button;
use crate::play::desk::MAX_BACKUP_BYTES;

pub(super) fn export() -> Node {
    button("", "Export saves")
        .click(|model| _ = files::download("cellmate-saves.json", &model.desk.export()))
}

pub(super) fn import() -> Node {
    files::picker("Import saves", files::input(), read)
}

fn read(model: &mut Model, file: File) {
    if file.size() > MAX_BACKUP_BYTES as f64 {
        return model
            .desk
            .tell("Nothing was imported: the file is over 50 MB, which no backup is.");
    }
    spawn_local(async move {
        let text = JsFuture::from(file.text())
            .await
            .ok()
            .and_then(|text| text.as_string());
        update(|model| model.desk.import(&text.unwrap_or_default()));
    });
}
