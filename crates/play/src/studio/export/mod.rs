//! A grid as a picture of a real size: SVG, PNG, and a chart to paint from.

pub mod chart;
mod measure;
pub mod png;
mod svg;
#[cfg(test)]
mod tests;

pub use measure::{describe, extent, length};
pub use svg::svg;

use super::scene::Scene;
use solver::color_grid::Checker;
use solver::text::prose::{capitalised, count};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Printout {
    #[default]
    Picture,
    Chart,
}

/// Why the player may not mean to export this grid.
pub fn flaw(scene: &Scene) -> Option<String> {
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
            scene.explainer().violation(first, &scene.grid)
        ),
        (_, Some(&first)) => format!(
            "{unfinished}, and {}",
            scene.explainer().violation(first, &scene.grid)
        ),
    };
    Some(capitalised(&flaw) + ".")
}

pub fn file_name(scene: &Scene, ending: &str) -> String {
    format!("color-grid-{}.{ending}", scene.rules.size())
}
