//! The crate's folders import one way. Tests may use any of them.

use std::fs;
use std::path::{Path, PathBuf};

/// From the top. A folder may use only those after it.
const LAYERS: [&str; 9] = [
    "app",
    "puzzles",
    "studio",
    "workspace",
    "storage",
    "game_log",
    "bomb",
    "practice",
    "puzzle",
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let is_test = |path: &PathBuf| {
        ["tests", "testing"].contains(&path.file_stem().unwrap().to_str().unwrap())
    };
    let files = |path: PathBuf| {
        if path.is_dir() {
            sources(&path)
        } else {
            vec![path]
        }
    };
    paths
        .filter(|path| !is_test(path))
        .flat_map(files)
        .collect()
}

/// The paths by which a source leaves its own folder for one that is not below it. `depth` is how
/// many `super`s lead from it to the crate's root.
fn upward_paths(source: &str, layer: usize, depth: usize) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let roots = ["crate::".to_owned(), "super::".repeat(depth)];
    let paths = roots
        .iter()
        .flat_map(|root| code.split(root.as_str()).skip(1));
    let is_allowed = |path: &&str| {
        let name = path
            .split(|letter: char| !letter.is_alphabetic() && letter != '_')
            .next();
        LAYERS[layer..].contains(&name.unwrap())
    };
    paths
        .filter(|path| !is_allowed(path))
        .map(|path| path.lines().next().unwrap().to_owned())
        .collect()
}

#[test]
fn each_folder_uses_only_those_below_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for path in sources(&root) {
        let parts: Vec<_> = path.strip_prefix(&root).unwrap().iter().collect();
        if let [folder, .., file] = parts[..] {
            let layer = LAYERS
                .iter()
                .position(|&layer| layer == folder)
                .expect("every folder has a layer");
            let depth = parts.len() - usize::from(file == "mod.rs");
            let upward = upward_paths(&fs::read_to_string(&path).unwrap(), layer, depth);
            assert!(upward.is_empty(), "{} uses {upward:?}", path.display());
        }
    }
}

#[test]
fn an_upward_path_is_found_however_it_is_written() {
    let studio = 2;
    for source in [
        "use crate::app::App;",
        "use crate::{app, bomb};",
        "super::super::puzzles::f()",
    ] {
        assert_eq!(upward_paths(source, studio, 2).len(), 1, "{source}");
    }
    assert!(upward_paths("use crate::puzzle::Puzzle; use super::edit;", studio, 2).is_empty());
}
