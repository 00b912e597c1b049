//! A grid for making: as a file, as a picture of a real size, as a chart and as a list of rows.

mod assembly;
mod chart;
mod csv;
mod key;
mod measure;
pub mod png;
mod poster;
mod sheet;
mod svg;
mod symbols;
#[cfg(test)]
mod tests;

pub use assembly::{Run, assembly};
pub use chart::chart;
pub use csv::csv;
pub use key::{KeyEntry, key};
pub use measure::{describe, describe_borders, extent};
pub use poster::{poster, poster_size};
pub use sheet::Sheet;
pub use svg::svg;
pub use symbols::initials;

use super::scene::Scene;
use super::words;
use solver::color_grid::Checker;
use solver::text::prose::{capitalised, count};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Printout {
    /// On one sheet, shrunk if it must be.
    Picture,
    Poster,
    Chart,
    List,
}

/// The player's title, or else one that tells grids of different sizes apart.
pub fn title(scene: &Scene) -> String {
    match scene.look.title() {
        "" => format!("Color Grid {}", words::size(scene.rules.size())),
        title => title.into(),
    }
}

/// "108 pieces".
pub fn cells_to_make(scene: &Scene) -> String {
    count(scene.grid.filled(), "piece")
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
    match scene.look.title() {
        "" => format!("color-grid-{}.{ending}", scene.rules.size()),
        title => format!("{title}.{ending}"),
    }
}
