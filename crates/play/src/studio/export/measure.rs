//! A picture's real size, in numbers and in words.

use crate::studio::look::Unit;
use crate::studio::scene::Scene;

/// The picture's width and height, and their unit.
pub fn extent(scene: &Scene) -> ([f64; 2], Unit) {
    let size = scene.look.print_size;
    (size.extent(scene.shape()), size.unit)
}

/// A length as a player would write it: to two places at most.
pub fn length(length: f64) -> String {
    ((length * 100.0).round() / 100.0).to_string()
}

/// "The picture is 12 × 18 cm, and each cell 0.38 × 1.13 cm."
pub fn describe(scene: &Scene) -> String {
    let ([width, height], unit) = extent(scene);
    let size = scene.rules.size();
    let sides = |width, height| format!("{} × {} {}", length(width), length(height), unit.symbol());
    format!(
        "The picture is {}, and each cell {}.",
        sides(width, height),
        sides(width / size.columns as f64, height / size.rows as f64)
    )
}
