//! The key to a chart or a list: each colour's symbol, and how much of it the grid takes.

use super::measure::cell;
use super::symbols::symbols;
use crate::studio::look::Swatch;
use crate::studio::scene::Scene;
use solver::text::prose::{count, thousands};

#[derive(Clone, Debug, PartialEq)]
pub struct KeyEntry {
    pub swatch: Swatch,
    pub symbol: String,
    /// "18 pieces, 17%, 450 in², 2 left over". The area is of whole cells, before any borders.
    pub total: String,
}

/// An entry for each colour, in the order of the rules.
pub fn key(scene: &Scene) -> Vec<KeyEntry> {
    let [width, height] = cell(scene);
    let unit = scene.look.print_size.unit.symbol();
    let counts = scene.counts();
    let entry = |(swatch, symbol): (Swatch, String)| {
        let cells = counts[swatch.color.index()];
        let percent = figure(100.0 * cells as f64 / scene.rules.size().area() as f64);
        let area = figure(width * height * cells as f64);
        let rest = match scene.rules.amount(swatch.color).map(|amount| amount.most()) {
            Some(most) if most > cells => format!(", {} left over", thousands(most - cells)),
            Some(most) if most < cells => format!(", {} short", thousands(cells - most)),
            _ => String::new(),
        };
        let total = format!(
            "{}, {percent}%, {area} {unit}²{rest}",
            count(cells, "piece")
        );
        KeyEntry {
            swatch,
            symbol,
            total,
        }
    };
    let swatches = scene.look.swatches(&scene.rules);
    swatches
        .into_iter()
        .zip(symbols(scene))
        .map(entry)
        .collect()
}

/// A whole number, or one place for a small one.
fn figure(number: f64) -> String {
    if number < 10.0 {
        ((number * 10.0).round() / 10.0).to_string()
    } else {
        thousands(number.round())
    }
}
