//! Installs the tools that are missing, or says how to get them.

use std::fs;
use std::path::Path;

use crate::shell::{Outcome, find, output, root, run};

const TARGET: &str = "wasm32-unknown-unknown";
const RUST: &str = "1.96.0";
const TRUNK: &str = "0.21.14";
const BINARYEN: &str = "121";

pub fn for_the_page() -> Outcome {
    wasm_target()?;
    trunk()?;
    wasm_bindgen()
}

pub fn for_browser_tests() -> Outcome {
    if find("npm").is_none() {
        return Err(
            "The browser tests need Node 20 or later: get it from https://nodejs.org.".into(),
        );
    }
    let modified = |file: &str| {
        fs::metadata(root().join(file))
            .and_then(|file| file.modified())
            .ok()
    };
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        run("npm ci --no-audit --no-fund")?;
    }
    run("node tests/browser/support/browsers.js")
}

fn wasm_target() -> Outcome {
    let is_installed = || {
        let libraries = output(&format!("rustc --print target-libdir --target {TARGET}"));
        libraries.is_some_and(|folder| Path::new(&folder).is_dir())
    };
    if is_installed() || (run(&format!("rustup target add {TARGET}")).is_ok() && is_installed()) {
        return Ok(());
    }
    if find("micromamba").is_none() {
        return Err(format!(
            "Rust's {TARGET} target is missing, and rustup could not add it. Install Rust from \
             https://rustup.rs, or put micromamba on the PATH to get it from conda-forge."
        )
        .into());
    }
    from_conda_forge("rust", &format!("rust={RUST} rust-std-{TARGET}={RUST}"))
}

/// conda-forge has it ready built, with the wasm-opt that Trunk would otherwise fetch from GitHub.
fn trunk() -> Outcome {
    match (find("trunk"), find("micromamba")) {
        (Some(_), _) => Ok(()),
        (None, Some(_)) => from_conda_forge("trunk", &format!("trunk={TRUNK} binaryen={BINARYEN}")),
        (None, None) => run(&format!(
            "cargo install trunk --version {TRUNK} --locked --root .tools"
        )),
    }
}

fn from_conda_forge(folder: &str, packages: &str) -> Outcome {
    run(&format!(
        "micromamba create --yes --quiet --prefix ./.tools/{folder} --channel conda-forge {packages}"
    ))
}

/// The program must have exactly the version of the crate.
fn wasm_bindgen() -> Outcome {
    let id = output("cargo pkgid wasm-bindgen").unwrap_or_default();
    let (_, version) = id
        .split_once('@')
        .ok_or("Cargo.lock names no wasm-bindgen.")?;
    if output("wasm-bindgen --version") == Some(format!("wasm-bindgen {version}")) {
        return Ok(());
    }
    run(&format!(
        "cargo install wasm-bindgen-cli --version {version} --no-default-features --bin \
         wasm-bindgen --debug --force --root .tools"
    ))
}
