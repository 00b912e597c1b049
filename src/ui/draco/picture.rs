//! Draws Draco Plate's grid.

use super::tools::{Aid, fill};
use crate::play::draco::Scene;
use crate::solver::draco::{Cell, Cells, half_turn, row_and_column};
use crate::solver::voids::Corners;
use crate::ui::board::{Drawing, Rect, Shape, Target, View};

pub(super) fn thumbnail(scene: &Scene) -> Drawing {
    let mut shapes = cells(scene);
    add_halos(&mut shapes, scene.lit, "lit");
    Drawing {
        frame: Rect::around((350, 350), 830, 830),
        shapes,
        rows: Vec::new(),
    }
}

pub(super) fn board(scene: &Scene, view: View, aids: &[Aid]) -> Drawing {
    let mut shapes = cells(scene);
    shapes.extend(Shape::coordinates(8, 88).map(|label| label.scaled(135)));
    for (row, number) in (0..).zip(scene.setup.numbers) {
        shapes.push(
            Shape::text(
                number.map_or(String::new(), |n| n.to_string()),
                "coordinate",
                (798, 100 * row),
            )
            .scaled(125),
        );
    }
    add_halos(&mut shapes, scene.lit, "lit");
    let mut figures = scene.figures.clone();
    let [cyan, _, yellow] = scene.setup.coloured;
    for aid in aids {
        let (cells, class) = match aid {
            Aid::Neighbours => (
                Cell::from_index(view.cursor).map(|cell| scene.voids.neighbours(cell)),
                "related",
            ),
            Aid::Cross => (cyan.map(row_and_column), "cross"),
            Aid::HalfTurns => (
                scene
                    .setup
                    .coloured
                    .into_iter()
                    .flatten()
                    .map(half_turn)
                    .reduce(|a, b| a | b),
                "opposite",
            ),
            Aid::Distances => {
                let distances = yellow.map(|cell| scene.voids.distances(cell, Corners::Allowed));
                figures.extend(
                    (!scene.voids.0)
                        .iter()
                        .filter_map(|cell| Some((cell, distances?[cell.index()]?))),
                );
                continue;
            }
        };
        add_halos(&mut shapes, cells.unwrap_or_default(), class);
    }
    for cell in Cell::all() {
        let figure = figures
            .iter()
            .find(|&&(own, _)| own == cell)
            .map(|(_, figure)| figure.to_string());
        let initial = scene
            .colour(cell)
            .map(|colour| colour.name()[..1].to_owned());
        let ink = if scene.white.contains(cell) {
            "dark"
        } else {
            "light"
        };
        shapes.extend(
            initial
                .or(figure)
                .map(|text| Shape::text(text, ink, cell.centre()).scaled(140)),
        );
    }
    shapes.extend(scene.marks.iter().map(|cell| {
        Shape::sprite("dot", "mark", cell.centre())
            .shifted(30, -30)
            .scaled(140)
    }));

    let targets: Vec<_> = Cell::all()
        .map(|cell| {
            let mark = if scene.marks.contains(cell) {
                ", marked"
            } else {
                ""
            };
            let figure = figures
                .iter()
                .find(|&&(own, _)| own == cell)
                .map(|(_, figure)| format!(", {figure}"));
            let label = format!(
                "{cell}, {}{mark}{}",
                scene.describe(cell),
                figure.unwrap_or_default()
            );
            Target {
                spot: cell.index(),
                area: Rect::around(cell.centre(), 100, 100),
                label,
            }
        })
        .collect();
    Drawing {
        frame: Rect {
            x: -120,
            y: -125,
            width: 965,
            height: 900,
        },
        shapes,
        rows: targets.chunks(8).map(<[_]>::to_vec).collect(),
    }
}

fn cells(scene: &Scene) -> Vec<Shape> {
    let cell = |cell: Cell| match (scene.describe(cell), scene.colour(cell)) {
        ("void", _) => Shape::sprite("void", "void", cell.centre()),
        (_, Some(colour)) => Shape::sprite("cell", fill(colour), cell.centre()),
        ("not given", _) => Shape::sprite("cell", "unknown", cell.centre()),
        (shade, _) => Shape::sprite("cell", shade, cell.centre()),
    };
    let veil = |cell: Cell| {
        let is_veiled = scene.is_answer && !scene.lit.contains(cell);
        Shape::sprite(
            "cell",
            if is_veiled { "veil" } else { "veil absent" },
            cell.centre(),
        )
    };
    Cell::all().map(cell).chain(Cell::all().map(veil)).collect()
}

fn add_halos(shapes: &mut Vec<Shape>, cells: Cells, class: &'static str) {
    shapes.extend(
        cells
            .iter()
            .map(|cell| Shape::sprite("halo", class, cell.centre())),
    );
}
