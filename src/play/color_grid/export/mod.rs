//! A grid as a picture of a real size: SVG, PNG, and a chart to paint from.

pub(crate) mod chart;
pub(crate) mod png;
mod svg;
#[cfg(test)]
mod tests;

pub(crate) use svg::svg;

use super::Scene;
use super::look::Unit;
use crate::play::prose::{capitalised, count};
use crate::solver::color_grid::Checker;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Printout {
    #[default]
    Picture,
    Chart,
}

/// Why the player may not mean to export this grid.
pub(crate) fn flaw(scene: &Scene) -> Option<String> {
    let empty = scene.grid.size().area() - scene.grid.filled();
    let violations = Checker::new(&scene.rules, &scene.grid).violations();
    let unfinished = format!(
        "this grid is unfinished, with {} empty",
        count(empty, "cell")
    );
    let flaw = match (empty, violations.first()) {
        (0, None) => return None,
        (_, None) => unfinished,
        (0, Some(&first)) => format!(
            "this grid breaks a rule: {}",
            scene.teller().violation(first)
        ),
        (_, Some(&first)) => format!("{unfinished}, and {}", scene.teller().violation(first)),
    };
    Some(capitalised(&flaw) + ".")
}

/// The picture's width and height, and their unit.
pub(crate) fn extent(scene: &Scene) -> ([f64; 2], Unit) {
    let size = scene.look.print_size;
    (size.extent(scene.shape()), size.unit)
}

/// As a player would write it: to two places at most.
pub(crate) fn length(length: f64) -> String {
    ((length * 100.0).round() / 100.0).to_string()
}

/// "The picture is 12 × 18 cm, and each cell 0.38 × 1.13 cm."
pub(crate) fn describe(scene: &Scene) -> String {
    let (([width, height], unit), size) = (extent(scene), scene.rules.size());
    let sides = |width, height| format!("{} × {} {}", length(width), length(height), unit.symbol());
    format!(
        "The picture is {}, and each cell {}.",
        sides(width, height),
        sides(width / size.columns as f64, height / size.rows as f64)
    )
}

pub(crate) fn file_name(scene: &Scene, ending: &str) -> String {
    format!("color-grid-{}.{ending}", scene.rules.size())
}
