//! A PNG's size in pixels, and its size on paper.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::measure::extent_in;
use crate::studio::look::Unit;
use crate::studio::scene::Scene;
use solver::text::problem::Problem;
use solver::text::prose::thousands;

/// The longest side in pixels. Browsers give no larger canvas, or take too much memory for it.
const LONGEST_SIDE: u64 = 16_000;
const MOST_PIXELS: u64 = 64_000_000;
const USUAL_RESOLUTION: f64 = 300.0;

/// The signature and the header, which every PNG begins with.
const HEAD_BYTES: usize = 33;
const INCHES_PER_METRE: f64 = 1.0 / 0.0254;

/// The pixels to the inch: the player's, or else the nearest to the usual that gives a PNG.
pub fn resolution(scene: &Scene) -> f64 {
    if let Some(chosen) = scene.look.print_size.resolution {
        return chosen.into();
    }
    let [width, height] = extent_in(Unit::Inches, scene);
    let size = scene.rules.size();
    let least = (size.columns as f64 / width).max(size.rows as f64 / height);
    // Each side may be rounded up, by less than a row or a column of pixels.
    let pixels = (MOST_PIXELS - 2 * LONGEST_SIDE) as f64;
    let most = (LONGEST_SIDE as f64 / width.max(height)).min((pixels / width / height).sqrt());
    let most = if most < 1.0 { most } else { most.floor() };
    USUAL_RESOLUTION.max(least.ceil()).min(most)
}

/// The picture's width and height, or why it can't be made.
pub fn pixels(scene: &Scene) -> Result<[u64; 2], Problem> {
    let [width, height] =
        extent_in(Unit::Inches, scene).map(|side| (side * resolution(scene)).round() as u64);
    let size = scene.rules.size();
    let cause = if width.max(height) > LONGEST_SIDE || width * height > MOST_PIXELS {
        format!(
            "over the limit of {} a side and {} million in all. Lower the size or the resolution, \
             or use the SVG",
            thousands(LONGEST_SIDE),
            MOST_PIXELS / 1_000_000
        )
    } else if width < size.columns as u64 || height < size.rows as u64 {
        "fewer than it has cells. Raise the size or the resolution".into()
    } else {
        return Ok([width, height]);
    };
    Err(Problem::new(format!(
        "The PNG would be {}, {cause}.",
        describe([width, height])
    )))
}

pub fn describe([width, height]: [u64; 2]) -> String {
    format!("{} × {} pixels", thousands(width), thousands(height))
}

/// A canvas writes no resolution, and without one a PNG has no real size.
pub fn with_resolution(mut png: Vec<u8>, per_inch: f64) -> Vec<u8> {
    let per_metre = ((per_inch * INCHES_PER_METRE).round() as u32).to_be_bytes();
    let in_metres = [1];
    let data = [&per_metre[..], &per_metre, &in_metres].concat();
    let body = [b"pHYs", &data[..]].concat();
    let check = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(&body);
    let chunk = [
        &(data.len() as u32).to_be_bytes(),
        &body[..],
        &check.to_be_bytes(),
    ]
    .concat();
    png.splice(HEAD_BYTES..HEAD_BYTES, chunk);
    png
}
