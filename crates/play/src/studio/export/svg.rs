//! The picture as SVG: a whole document, or a part of a printed sheet.

use std::fmt::Write;

use super::measure::extent;
use crate::studio::look::exact;
use crate::studio::outline::{self, Section};
use crate::studio::scene::Scene;
use crate::studio::stroke::Area;

pub fn svg(scene: &Scene) -> String {
    let [across, down] = scene.shape();
    let (extent, unit) = extent(scene);
    let [width, height] = extent.map(|side| format!("{}{}", exact(side), unit.symbol()));
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {across} {down}" shape-rendering="crispEdges">{}</svg>"#,
        shapes(scene, &Section::whole(scene.rules.size()))
    )
}

/// An area of the picture, in the units of its aspect, stretched over a frame in another SVG.
pub(super) fn window(scene: &Scene, seen: Area, frame: Area) -> String {
    let (size, aspect) = (scene.rules.size(), scene.aspect());
    let lines = |start: f64, length: f64, side: f64, all: usize| {
        (start / side) as usize..all.min(((start + length) / side).ceil() as usize)
    };
    let part = Section {
        rows: lines(seen.top, seen.height, aspect.height, size.rows),
        columns: lines(seen.left, seen.width, aspect.width, size.columns),
    };
    let [x, y, width, height] = figures(&frame);
    let [left, top, across, down] = figures(&seen);
    format!(
        r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox="{left} {top} {across} {down}" preserveAspectRatio="none" shape-rendering="crispEdges">{}</svg>"#,
        shapes(scene, &part)
    )
}

/// Each colour is one path, with its name as its title.
fn shapes(scene: &Scene, part: &Section) -> String {
    let mut svg = String::new();
    for swatch in scene.look.swatches(&scene.rules) {
        let ink = swatch.ink;
        let cells = outline::cells(scene, swatch.color, part);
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
    svg
}

fn rectangle(area: &Area) -> String {
    let [left, top, width, height] = figures(area);
    format!("M{left} {top}h{width}v{height}h-{width}z")
}

fn figures(area: &Area) -> [f64; 4] {
    [area.left, area.top, area.width, area.height].map(exact)
}
