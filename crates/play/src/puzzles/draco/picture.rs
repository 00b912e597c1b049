//! Draws Draco Plate's grid.

use super::scene::{Content, Scene};
use super::tools::Aid;
use crate::puzzle::board::{Drawing, Rect, Shape, Target, Viewing, centre};
use solver::puzzles::draco::{Cell, Cells, Color, half_turn, row_and_column};
use solver::text::grid::Paint;
use solver::voids::Corners;

pub fn paint(color: Color) -> Paint {
    match color {
        Color::Cyan => Paint::Cyan,
        Color::Magenta => Paint::Magenta,
        Color::Yellow => Paint::Yellow,
    }
}

pub(super) fn initial(color: Color) -> char {
    ['C', 'M', 'Y'][color as usize]
}

pub(super) fn thumbnail(scene: &Scene) -> Drawing {
    Drawing {
        frame: Rect::around((350, 350), 830, 830),
        cells: cells(scene).collect(),
        shapes: veils(scene).chain(halos(scene.lit, "lit")).collect(),
        ..Drawing::default()
    }
}

pub(super) fn board(scene: &Scene, viewing: Viewing, aids: &[Aid]) -> Drawing {
    let figures = if aids.contains(&Aid::Distances) {
        distances(scene)
    } else {
        Vec::new()
    };
    let figure = |cell| {
        figures
            .iter()
            .find(|&&(at, _)| at == cell)
            .map(|&(_, figure)| figure)
    };

    let mut shapes: Vec<_> = labels(scene).chain(veils(scene)).collect();
    // With the answer, the read-back's line lights its own cells.
    if !viewing.showing.is_read_back() {
        shapes.extend(halos(scene.lit, "lit"));
    }
    for &aid in aids {
        shapes.extend(aid_halos(scene, aid, Cell::from_index(viewing.cursor)));
    }
    shapes.extend(Cell::all().filter_map(|cell| lettering(scene, cell, figure(cell))));
    for cell in scene.marks.iter() {
        shapes.push(
            Shape::sprite("dot", "mark", centre(cell))
                .shifted(30, -30)
                .scaled(140),
        );
    }
    let targets: Vec<_> = Cell::all()
        .map(|cell| target(scene, cell, figure(cell)))
        .collect();
    Drawing {
        frame: Rect {
            x: -120,
            y: -125,
            width: 965,
            height: 900,
        },
        cells: cells(scene).collect(),
        shapes,
        rows: targets.chunks(8).map(<[_]>::to_vec).collect(),
        ..Drawing::default()
    }
}

fn cells(scene: &Scene) -> impl Iterator<Item = Shape> {
    Cell::all().map(|cell| {
        let paint = match scene.content(cell) {
            Content::Void => return Shape::sprite("void", "void", centre(cell)),
            Content::Colored(color) => paint(color),
            Content::NotGiven => Paint::Unknown,
            Content::Shade { is_white } => Paint::shade(is_white),
        };
        Shape::cell(paint.name(), centre(cell))
    })
}

/// The coordinates, and each row's number.
fn labels(scene: &Scene) -> impl Iterator<Item = Shape> {
    let numbers = (0..).zip(scene.setup.numbers).map(|(row, number)| {
        let text = number.map(|number| number.to_string()).unwrap_or_default();
        Shape::text(text, "coordinate", (798, 100 * row)).scaled(125)
    });
    Shape::coordinates(8, 8, 88)
        .map(|label| label.scaled(135))
        .chain(numbers)
}

/// The picture of the answer dims every cell outside the line to press.
fn veils(scene: &Scene) -> impl Iterator<Item = Shape> {
    let veiled = Cell::all().filter(|&cell| scene.is_answer && !scene.lit.contains(cell));
    veiled.map(|cell| Shape::cell("veil", centre(cell)))
}

fn halos(cells: Cells, class: &'static str) -> impl Iterator<Item = Shape> {
    cells
        .iter()
        .map(move |cell| Shape::sprite("halo", class, centre(cell)))
}

fn aid_halos(scene: &Scene, aid: Aid, cursor: Option<Cell>) -> impl Iterator<Item = Shape> {
    let colored = scene.setup.colored;
    let (cells, class) = match aid {
        Aid::Neighbours => (cursor.map(|cell| scene.voids.neighbours(cell)), "related"),
        Aid::Cross => (colored[Color::Cyan as usize].map(row_and_column), "cross"),
        Aid::HalfTurns => {
            let opposites = colored.into_iter().flatten().map(half_turn);
            (opposites.reduce(|a, b| a | b), "opposite")
        }
        Aid::Distances => (None, ""),
    };
    halos(cells.unwrap_or_default(), class)
}

/// How far each cell is from Yellow.
fn distances(scene: &Scene) -> Vec<(Cell, u8)> {
    let Some(yellow) = scene.setup.colored[Color::Yellow as usize] else {
        return Vec::new();
    };
    let distances = scene.voids.distances(yellow, Corners::Allowed);
    (!scene.voids.0)
        .iter()
        .filter_map(|cell| Some((cell, distances[cell.index()]?)))
        .collect()
}

/// A coloured cell's initial, or another's figure.
fn lettering(scene: &Scene, cell: Cell, figure: Option<u8>) -> Option<Shape> {
    let text = match scene.color(cell) {
        Some(color) => initial(color).to_string(),
        None => figure?.to_string(),
    };
    let ink = Paint::shade(scene.white.contains(cell)).ink();
    Some(Shape::text(text, ink, centre(cell)).scaled(140))
}

fn target(scene: &Scene, cell: Cell, figure: Option<u8>) -> Target {
    let mut label = format!("{cell}, {}", scene.describe(cell));
    if scene.marks.contains(cell) {
        label += ", marked";
    }
    if let Some(figure) = figure {
        label += &format!(", {figure}");
    }
    Target {
        spot: cell.index(),
        area: Rect::around(centre(cell), 100, 100),
        label,
    }
}
