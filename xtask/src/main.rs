//! The project's commands. Each installs what it needs into `.tools/`.

mod offline;
mod preview;
mod shell;
mod size;
mod styles;
mod tools;

use std::process::ExitCode;

use shell::{Outcome, run, timed};

const USAGE: &str = "\
Usage: cargo xtask <command>

  serve [trunk options]  serve the page, and rebuild it on every change
  check                  run the linters and the native tests
  test                   check, then build the site and run the browser tests
  build                  write the release site to dist/, and print its size
  bench                  measure the solvers and the page";

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    let outcome = match arguments[..] {
        ["serve", ref options @ ..] => serve(options),
        ["check"] => timed("check", check),
        ["test"] => timed("test", test),
        ["build"] => build(),
        ["bench"] => bench(),
        // Trunk calls this before each build.
        ["styles"] => styles::join(),
        _ => Err(USAGE.into()),
    };
    if let Err(error) = outcome {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn serve(options: &[&str]) -> Outcome {
    tools::for_the_page()?;
    let mut trunk = shell::command("trunk serve");
    // A folder of its own, so that serving never disturbs the release in `dist/`.
    trunk.env("TRUNK_BUILD_DIST", "target/serve");
    shell::finish(trunk.args(options))
}

fn build() -> Outcome {
    tools::for_the_page()?;
    run("trunk build --release")?;
    let site = shell::root().join("dist");
    preview::locate(&site)?;
    offline::stamp(&site)?;
    size::report(&site)
}

fn check() -> Outcome {
    tools::wasm_target()?;
    tools::npm_packages()?;
    run("cargo fmt --all --check")?;
    run("cargo clippy --workspace --no-default-features --all-targets -- -D warnings")?;
    run("cargo clippy --target wasm32-unknown-unknown -- -D warnings")?;
    run("npm run --silent lint")?;
    run("cargo test --quiet --workspace --no-default-features")
}

fn test() -> Outcome {
    tools::for_browser_tests()?;
    check()?;
    let docs = "cargo doc --no-default-features --no-deps -p cellmate -p cellmate-solver";
    timed(docs, || {
        shell::finish(shell::command(docs).env("RUSTDOCFLAGS", "-D warnings"))
    })?;
    build()?;
    run("npm run --silent test")
}

fn bench() -> Outcome {
    tools::for_browser_tests()?;
    build()?;
    run("cargo bench --no-default-features --bench solvers --bench layouts")?;
    shell::finish(shell::command("npm run --silent bench").env("CELLMATE_K", yardstick()?))
}

/// Kissat's median time on Grid #2213, in seconds. It takes minutes, so a known one can be given.
fn yardstick() -> Outcome<String> {
    const MEASURE: &str = "cargo run --release --manifest-path benches/yardstick/Cargo.toml";
    let measure = || {
        eprintln!("$ {MEASURE}");
        shell::output(MEASURE)
    };
    let seconds = std::env::var("CELLMATE_K").ok().or_else(measure);
    Ok(seconds
        .ok_or("The yardstick failed: it needs a C compiler and libclang. Or set CELLMATE_K.")?)
}
