//! How much a visitor downloads.

use std::fs;
use std::io::Write;
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::shell::Outcome;

/// The limit is one of time: this much takes under a second at 10 Mbit/s.
const LIMIT: usize = 1_200_000;

pub fn report(site: &Path) -> Outcome {
    let size = gzipped(site)?;
    let line = format!(
        "The site is {} kB gzipped; the limit is {} kB.",
        size.div_ceil(1000),
        LIMIT / 1000
    );
    if size > LIMIT {
        return Err(line.into());
    }
    println!("{line}");
    Ok(())
}

/// Each file counts on its own, as a server sends it.
fn gzipped(path: &Path) -> Outcome<usize> {
    if path.is_dir() {
        return fs::read_dir(path)?
            .map(|entry| gzipped(&entry?.path()))
            .sum();
    }
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&fs::read(path)?)?;
    Ok(encoder.finish()?.len())
}
