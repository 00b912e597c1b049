//! How much a visitor downloads.

use std::fs;
use std::io::Write;
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::preview;
use crate::shell::Outcome;

pub fn report(site: &Path) -> Outcome {
    println!("The site is {} kB gzipped.", gzipped(site)?.div_ceil(1000));
    Ok(())
}

/// Each file counts on its own, as a server sends it.
fn gzipped(path: &Path) -> Outcome<usize> {
    if path.is_dir() {
        return fs::read_dir(path)?
            .map(|entry| gzipped(&entry?.path()))
            .sum();
    }
    if path.ends_with(preview::PICTURE) {
        return Ok(0);
    }
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&fs::read(path)?)?;
    Ok(encoder.finish()?.len())
}
