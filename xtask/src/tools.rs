//! Installs the tools that are missing, or says how to get them.

use std::fs;
use std::path::Path;

use crate::shell::{Outcome, command, find, finish, output, root, run, timed};

const TARGET: &str = "wasm32-unknown-unknown";
/// For a machine whose own Rust can't get the target.
const RUST: &str = "1.96.0";
const TRUNK: &str = "0.21.14";
/// `Trunk.toml` asks for this version of wasm-opt.
const BINARYEN: &str = "121";

pub fn for_the_page() -> Outcome {
    wasm_target()?;
    trunk()?;
    wasm_bindgen()
}

pub fn for_browser_tests() -> Outcome {
    npm_packages()?;
    run("node tests/browser/support/browsers.js")
}

pub fn npm_packages() -> Outcome {
    if find("npm").is_none() {
        return Err("The checks need Node 20 or later: get it from https://nodejs.org.".into());
    }
    let modified = |file: &str| {
        fs::metadata(root().join(file))
            .and_then(|file| file.modified())
            .ok()
    };
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        run("npm ci --no-audit --no-fund")?;
    }
    Ok(())
}

pub fn wasm_target() -> Outcome {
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

/// Tries each source in turn, ready-built ones first.
fn trunk() -> Outcome {
    let is_ready = || output("trunk --version") == Some(format!("trunk {TRUNK}"));
    let from_conda = || from_conda_forge("trunk", &format!("trunk={TRUNK} binaryen={BINARYEN}"));
    if is_ready()
        || (find("micromamba").is_some() && from_conda().is_ok() && is_ready())
        || (download_trunk().is_ok() && is_ready())
    {
        return Ok(());
    }
    let install = format!("cargo install trunk --version {TRUNK} --locked --force --root .tools");
    // Without this, Trunk's libdeflate names a processor feature that GCC 16 no longer knows.
    let flags = std::env::var("CFLAGS").unwrap_or_default() + " -D__EVEX512__";
    timed(&install, || finish(command(&install).env("CFLAGS", flags)))
}

fn download_trunk() -> Outcome {
    let host = output("rustc --print host-tuple").unwrap_or_default();
    let format = if cfg!(windows) { "zip" } else { "tar.gz" };
    let release = format!("https://github.com/trunk-rs/trunk/releases/download/v{TRUNK}");
    let address = format!("{release}/trunk-{host}.{format}");
    let archive = "target/trunk-archive";
    run(&format!(
        "curl --fail --location --connect-timeout 20 --create-dirs --output {archive} {address}"
    ))?;
    fs::create_dir_all(root().join(".tools/bin"))?;
    run(&format!("tar -xf {archive} -C .tools/bin"))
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
        "cargo install wasm-bindgen-cli --version {version} --locked --no-default-features --bin \
         wasm-bindgen --debug --force --root .tools"
    ))
}
