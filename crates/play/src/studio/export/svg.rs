//! The picture as an SVG document.

use std::fmt::Write;

use super::measure::extent;
use crate::studio::look::exact;
use crate::studio::outline;
use crate::studio::scene::Scene;
use crate::studio::stroke::Area;

/// Each colour is one path, with its name as its title.
pub fn svg(scene: &Scene) -> String {
    let [across, down] = scene.shape();
    let (extent, unit) = extent(scene);
    let [width, height] = extent.map(|side| format!("{}{}", exact(side), unit.symbol()));
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {across} {down}" shape-rendering="crispEdges">"#
    );
    for swatch in scene.look.swatches(&scene.rules) {
        let ink = swatch.ink;
        let cells = outline::cells(scene, swatch.color);
        let name = html_escape::encode_text(&swatch.name);
        _ = write!(
            svg,
            r#"<path fill="{ink}" d="{cells}"><title>{name}</title></path>"#
        );
    }
    for (ink, lines) in outline::borders(scene) {
        let lines: String = lines.iter().map(rectangle).collect();
        // Crisp edges would give lines of one weight different numbers of pixels.
        _ = write!(
            svg,
            r#"<path fill="{ink}" shape-rendering="auto" d="{lines}"/>"#
        );
    }
    svg + "</svg>"
}

fn rectangle(area: &Area) -> String {
    let [left, top, width, height] = [area.left, area.top, area.width, area.height].map(exact);
    format!("M{left} {top}h{width}v{height}h-{width}z")
}
