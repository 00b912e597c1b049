//! Reads the recorded cases, for the tests of every crate.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

/// A file in the workspace's `tests/cases`.
pub(crate) fn path(name: &str) -> PathBuf {
    let folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    let mut paths = folders.map(|folder| folder.join("tests/cases").join(name));
    paths.find(|path| path.exists()).expect(name)
}

pub(crate) fn cases<T: DeserializeOwned>(name: &str) -> Vec<T> {
    let text = std::fs::read_to_string(path(&format!("{name}.jsonl"))).unwrap();
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// A case's list of words, as a readout has them.
#[allow(dead_code, reason = "not every test has such lists")]
pub(crate) fn words(list: &serde_json::Value) -> String {
    let word = |item: &serde_json::Value| item.to_string().replace('"', "");
    Vec::from_iter(list.as_array().unwrap().iter().map(word)).join(" ")
}
