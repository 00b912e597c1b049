//! A scene as the strokes that paint it on a canvas.

use super::camera::{Layout, Point};
use super::painter::Painter;
use super::scene::Scene;
use super::stroke::Stroke;
use crate::puzzle::help::Advice;
use solver::color_grid::Distribution;

/// What a board shows besides its scene.
#[derive(Clone, Copy, Default)]
pub struct Extras<'a> {
    pub has_letters: bool,
    /// A set whose groups are parted by bright lines.
    pub lit_set: Option<usize>,
    pub advice: Option<&'a Advice>,
}

/// `density` is the canvas's pixels to a CSS pixel.
pub fn board(scene: &Scene, layout: Layout, density: f64, extras: Extras) -> Vec<Stroke> {
    let mut painter = Painter::new(scene, layout, density);
    painter.empty_cells();
    painter.faded_cells();
    for color in scene.rules.colors() {
        painter.color(color, extras.has_letters);
    }
    painter.borders();
    painter.greyed_columns();
    painter.pins();
    if scene.grid.is_full() {
        painter.kept_areas();
    }

    let is_blocks = |set: &Distribution| matches!(set, Distribution::Blocks { .. });
    let blocks = scene.rules.sets().iter().position(is_blocks);
    if let Some(set) = extras.lit_set {
        let rule = scene.rules.parts().sets.get(set);
        if rule.is_some_and(|rule| is_blocks(&rule.distribution) && !rule.is_spread) {
            painter.quota_bars(set);
        }
        painter.partitions(set, "#fff");
    } else if let Some(set) = blocks.filter(|_| !scene.grid.is_full()) {
        painter.partitions(set, "#8b94a3");
    }
    painter.marks(extras.advice);
    painter.strokes
}

/// The grid alone, filling a canvas of so many pixels.
pub fn picture(scene: &Scene, canvas: Point) -> Vec<Stroke> {
    let size = scene.rules.size();
    let layout = Layout {
        size,
        canvas,
        corner: [0.0; 2],
        cell: [
            canvas[0] / size.columns as f64,
            canvas[1] / size.rows as f64,
        ],
    };
    let mut painter = Painter::new(scene, layout, 1.0);
    painter.seam = 0.0;
    for color in scene.rules.colors() {
        let areas = painter.areas(|cell| scene.grid.get(cell) == Some(color));
        painter.fill(&scene.look.ink(&scene.rules, color).to_string(), areas);
    }
    painter.borders();
    painter.strokes
}
