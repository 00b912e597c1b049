//! A picture's real size, in numbers and in words.

use crate::studio::look::{Border, Unit, exact};
use crate::studio::outline;
use crate::studio::scene::Scene;
use solver::text::prose::count;

/// The picture's width and height, and their unit.
pub fn extent(scene: &Scene) -> ([f64; 2], Unit) {
    let look = &scene.look;
    (look.extent(scene.rules.size()), look.print_size.unit)
}

pub(super) fn extent_in(other: Unit, scene: &Scene) -> [f64; 2] {
    let (extent, unit) = extent(scene);
    extent.map(|side| unit.convert(side, other))
}

/// A cell's width and height, in the picture's own unit.
pub(super) fn cell(scene: &Scene) -> [f64; 2] {
    let ([width, height], _) = extent(scene);
    let size = scene.rules.size();
    [width / size.columns as f64, height / size.rows as f64]
}

/// "120 cm wide and 90 cm high, in 32 columns and 16 rows. Each piece is about 3.75 cm wide and…"
pub fn describe(scene: &Scene) -> String {
    let (whole, unit) = extent(scene);
    let size = scene.rules.size();
    let sides = |[width, height]: [f64; 2]| {
        format!(
            "{} wide and {} high",
            unit.phrase(width),
            unit.phrase(height)
        )
    };
    let is_rounded = |side: f64| unit.rounded(side) != exact(side).to_string();
    let about = if cell(scene).into_iter().any(is_rounded) {
        "about "
    } else {
        ""
    };
    format!(
        "{}, in {} and {}. Each piece is {about}{}.",
        sides(whole),
        count(size.columns, "column"),
        count(size.rows, "row"),
        sides(cell(scene))
    )
}

/// The borders' real widths and their inks, if there are any.
pub fn describe_borders(scene: &Scene) -> Option<String> {
    let unit = scene.look.print_size.unit;
    let describe = |border: Border, part: &str| {
        let weight = border.width(cell(scene));
        (border.weight > 0).then(|| {
            format!(
                "{} of {} around each {part}",
                unit.phrase(weight),
                border.ink
            )
        })
    };
    let has_blocks = outline::block_size(&scene.rules).is_some();
    let borders = [
        describe(scene.look.cell_border, "piece"),
        describe(scene.look.block_border, "block").filter(|_| has_blocks),
    ];
    let borders = Vec::from_iter(borders.into_iter().flatten()).join(", and ");
    (!borders.is_empty()).then(|| {
        format!("Borders: {borders}. They are centred on the lines, or just inside the outer edge. The key's areas include them.")
    })
}
