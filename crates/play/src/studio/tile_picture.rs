//! A small grid drawn as tiles, for a film and for a question.

use super::look::Ink;
use super::outline::block_size;
use super::scene::Scene;
use super::words;
use crate::puzzle::board::{CELL_OUTLINE, Drawing, Figure, Rect, Shape, Target};
use crate::puzzle::film::props::ORIGIN;
use solver::color_grid::Color;
use solver::text::prose::capitalised;

/// What parts the blocks.
const GAP: i32 = 18;

pub(super) fn centre(scene: &Scene, cell: usize) -> (i32, i32) {
    let size = scene.rules.size();
    let block = block_size(&scene.rules).unwrap_or(size);
    let (row, column) = size.position(cell);
    let along = |line: usize, block: usize| 100 * line as i32 + GAP * (line / block) as i32;
    (along(column, block.columns), along(row, block.rows))
}

pub(super) fn frame(scene: &Scene) -> Rect {
    let last = centre(scene, scene.rules.size().area() - 1);
    Rect::around((-80, -80), 60, 60).including(Rect::around(last, 140, 140))
}

pub(super) fn coordinates(scene: &Scene) -> impl Iterator<Item = Shape> {
    let size = scene.rules.size();
    let label = |line: usize, at| Shape::text(line + 1, "coordinate", at).scaled(125);
    let columns = (0..size.columns).map(move |line| label(line, (centre(scene, line).0, -80)));
    let rows =
        (0..size.rows).map(move |line| label(line, (-80, centre(scene, size.cell(line, 0)).1)));
    columns.chain(rows)
}

/// A colour's tile, with the letter that shows under Letters on colours.
pub(super) fn swatch(scene: &Scene, color: Color) -> Vec<Shape> {
    let ink = scene.look.ink(&scene.rules, color);
    let class = if ink.contrast() == Ink::BLACK {
        "letter dark"
    } else {
        "letter light"
    };
    let figure = Figure::Patch {
        outline: CELL_OUTLINE.into(),
        fill: ink.to_string(),
    };
    let letter = Shape::text(scene.rules.letter(color), class, ORIGIN);
    vec![Shape::new(figure, "", ORIGIN), letter.scaled(150)]
}

/// A cell's label, and its shapes around the origin.
pub(super) fn tile(scene: &Scene, cell: usize, color: Option<Color>) -> (String, Vec<Shape>) {
    let name = color.map_or("empty".into(), |color| scene.explainer().color(color));
    let label = capitalised(&format!("{}, {name}", words::cell(&scene.rules, cell)));
    let socket = vec![Shape::cell("socket", ORIGIN)];
    (label, color.map_or(socket, |color| swatch(scene, color)))
}

pub(super) fn board(scene: &Scene) -> Drawing {
    let size = scene.rules.size();
    let mut shapes: Vec<_> = coordinates(scene).collect();
    let mut targets = Vec::new();
    for spot in 0..size.area() {
        let (x, y) = centre(scene, spot);
        let (label, tile) = tile(scene, spot, scene.grid.get(spot));
        shapes.extend(tile.into_iter().map(|shape| shape.shifted(x, y)));
        targets.push(Target {
            spot,
            area: Rect::around((x, y), 100, 100),
            label,
        });
    }
    Drawing {
        frame: frame(scene),
        shapes,
        rows: targets.chunks(size.columns).map(<[_]>::to_vec).collect(),
        ..Drawing::default()
    }
}
