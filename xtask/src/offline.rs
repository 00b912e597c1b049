//! Tells the service worker which files make up a release.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use crate::shell::Outcome;

const WORKER: &str = "offline.js";
const BLANK: &str = r#"{ name: "", files: [] }"#;

/// The release is named for its contents, so any change makes browsers fetch it anew.
pub fn stamp(site: &Path) -> Outcome {
    let mut files = Vec::new();
    list(site, "", &mut files)?;
    files.sort();
    let mut hasher = DefaultHasher::new();
    for file in &files {
        fs::read(site.join(file))?.hash(&mut hasher);
    }
    files.retain(|file| file != WORKER);
    let files: Vec<_> = files
        .iter()
        .map(|file| file.replace("index.html", "./"))
        .collect();

    let source = fs::read_to_string(site.join(WORKER))?;
    let (head, tail) = source
        .split_once(BLANK)
        .ok_or("The service worker has no blank release.")?;
    let name = hasher.finish();
    Ok(fs::write(
        site.join(WORKER),
        format!("{head}{{ name: \"{name:x}\", files: {files:?} }}{tail}"),
    )?)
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
