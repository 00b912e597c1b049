//! The grid for a spreadsheet: a colour's name in each cell.

use crate::studio::scene::Scene;
use solver::color_grid::Color;
use solver::text::prose::join;

/// Without this first, Excel does not take the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn csv(scene: &Scene) -> String {
    let swatches = scene.look.swatches(&scene.rules);
    let fields = Vec::from_iter(swatches.iter().map(|swatch| field(&swatch.name)));
    let field = |color: &Option<Color>| color.map_or("\"\"", |color| &fields[color.index()]);
    let lines = scene
        .rows()
        .map(|row| join(row.iter().map(field), ",") + "\r\n");
    BYTE_ORDER_MARK.to_owned() + &String::from_iter(lines)
}

/// Quotes alone don't stop a spreadsheet from taking `=1+1`, `007`, `3/4` or `true` as a value.
fn field(name: &str) -> String {
    let is_truth = ["true", "false"].contains(&&*name.to_lowercase());
    let is_plain = name.starts_with(char::is_alphabetic) && !is_truth;
    let mark = if is_plain { "" } else { "'" };
    format!("\"{mark}{}\"", name.replace('"', "\"\""))
}
