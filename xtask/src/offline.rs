//! Tells the service worker which files make up a release, and the hash of each.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::preview;
use crate::shell::Outcome;

const WORKER: &str = "offline.js";
const BLANK: &str = r#"{ name: "", files: {} }"#;

/// The release is named for its contents, so any change makes browsers fetch it anew.
pub fn stamp(site: &Path) -> Outcome {
    let mut files = Vec::new();
    list(site, "", &mut files)?;
    files.retain(|file| file != preview::PICTURE);
    let mut hashes = BTreeMap::new();
    for file in &files {
        let address = if file == "index.html" { "./" } else { file };
        hashes.insert(address, integrity(&fs::read(site.join(file))?));
    }
    let name = Sha256::digest(serde_json::to_string(&hashes)?);
    // The browser keeps the worker itself, which could not hold its own hash anyway.
    hashes.remove(WORKER);
    let hashes = serde_json::to_string(&hashes)?;

    let source = fs::read_to_string(site.join(WORKER))?;
    let (head, tail) = source
        .split_once(BLANK)
        .ok_or("The service worker has no blank release.")?;
    Ok(fs::write(
        site.join(WORKER),
        format!("{head}{{ name: \"{name:x}\", files: {hashes} }}{tail}"),
    )?)
}

/// A hash as `fetch` takes it.
fn integrity(contents: &[u8]) -> String {
    let hash = BASE64_STANDARD.encode(Sha256::digest(contents));
    format!("sha256-{hash}")
}

fn list(folder: &Path, prefix: &str, files: &mut Vec<String>) -> Outcome {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            list(&entry.path(), &format!("{name}/"), files)?;
        } else {
            files.push(name);
        }
    }
    Ok(())
}
