//! Joins the style sheets into one. Over HTTP/1.1, the WebAssembly would wait behind them all.

use std::fs;

use crate::shell::{Outcome, root};

pub fn join() -> Outcome {
    let folder = root().join("style");
    let mut sheets = String::new();
    for name in fs::read_to_string(folder.join("order.txt"))?.lines() {
        sheets += &fs::read_to_string(folder.join(name))
            .map_err(|error| format!("style/{name}: {error}"))?;
    }
    let target = root().join("target");
    fs::create_dir_all(&target)?;
    Ok(fs::write(target.join("cellmate.css"), sheets)?)
}
