//! Runs programs from the project's root, with its own tools first on the path.

use std::env;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("xtask is inside the project")
}

fn search_path() -> Vec<PathBuf> {
    let tool_folders =
        [".tools/bin", ".tools/rust/bin", ".tools/trunk/bin"].map(|folder| root().join(folder));
    tool_folders
        .into_iter()
        .chain(env::split_paths(&env::var_os("PATH").unwrap_or_default()))
        .collect()
}

pub fn find(program: &str) -> Option<PathBuf> {
    let endings: &[_] = if cfg!(windows) {
        &["exe", "cmd"]
    } else {
        &[""]
    };
    let candidates = |folder: PathBuf| {
        endings
            .iter()
            .map(move |end| folder.join(program).with_extension(end))
    };
    search_path()
        .into_iter()
        .flat_map(candidates)
        .find(|path| path.is_file())
}

/// A program and its arguments, separated by spaces.
pub fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let program = words.next().unwrap_or_default();
    let mut command = Command::new(find(program).unwrap_or_else(|| program.into()));
    command
        .args(words)
        .current_dir(root())
        .env("TRUNK_SKIP_VERSION_CHECK", "true");
    // The cargo that started us may belong to another toolchain.
    command.env_remove("CARGO").env_remove("LD_LIBRARY_PATH");
    if let Ok(path) = env::join_paths(search_path()) {
        command.env("PATH", path);
    }
    command
}

pub fn run(line: &str) -> Outcome {
    timed(line, || finish(&mut command(line)))
}

/// Names a step as it starts, and again with its time when it ends.
pub fn timed(name: &str, step: impl FnOnce() -> Outcome) -> Outcome {
    eprintln!("$ {name}");
    let start = Instant::now();
    let outcome = step();
    eprintln!("{:6.1} s  {name}", start.elapsed().as_secs_f64());
    outcome
}

pub fn finish(command: &mut Command) -> Outcome {
    let program = command.get_program().display().to_string();
    let status = command
        .status()
        .map_err(|error| format!("{program} did not start: {error}"))?;
    if status.success() {
        Ok(())
    } else {
        Err(format!("{program} failed: {status}").into())
    }
}

/// What a program prints, if it runs and succeeds.
pub fn output(line: &str) -> Option<String> {
    let output = command(line)
        .output()
        .ok()
        .filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
