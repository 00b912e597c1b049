//! Reads the cases that were recorded from the real modules.

/// The recorded cases of one file.
pub(crate) fn cases(name: &str) -> Vec<serde_json::Value> {
    let path = format!("{}/tests/cases/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// A case's list of words, as a readout has them.
pub(crate) fn words(list: &serde_json::Value) -> String {
    let word = |item: &serde_json::Value| item.to_string().replace('"', "");
    crate::text::prose::join(list.as_array().unwrap().iter().map(word), " ")
}
