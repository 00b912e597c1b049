//! Draws Game of Ants.

use super::board::AntId;
use super::lessons;
use super::scene::{Scene, exit_spot};
use super::words::{self, number};
use crate::puzzle::board::{Drawing, Figure, Mover, Rect, Shape, Target, Viewing, centre};
use crate::puzzle::mode::Mode;
use solver::puzzles::ants::{Cell, Exit, Walker};
use solver::text::grid::Paint;
use solver::text::prose::{capitalised, compass, join, shade};

const MIDDLE: (i32, i32) = (200, 200);
/// Where ants stand when they share a cell.
const CORNERS: [(i32, i32); 5] = [(-22, -22), (22, 22), (22, -22), (-22, 22), (0, 0)];

pub(super) fn thumbnail(scene: &Scene) -> Drawing {
    let exits = scene.exits.iter().map(|&exit| arrow(exit, "exit marked"));
    // Drawn this small, an ant seems to point backwards. So a plain arrowhead stands for it.
    let ants = ants(scene, Figure::Sprite("heading"), None).map(|[ant, _]| ant.shape);
    let side = if scene.exits.is_empty() { 520 } else { 620 };
    Drawing {
        frame: Rect::around(MIDDLE, side, side),
        cells: cells(scene).collect(),
        shapes: exits.chain(ants).collect(),
        ..Drawing::default()
    }
}

pub(super) fn board(scene: &Scene, viewing: Viewing, selected: Option<AntId>) -> Drawing {
    let has_edge = viewing.options.lesson != Some(&lessons::LIFE);
    let has_exits = has_edge && viewing.options.mode != Mode::Read;
    let exits = Exit::all().filter(|_| has_edge).map(|exit| {
        if scene.exits.contains(&exit) {
            arrow(exit, "exit marked")
        } else {
            arrow(exit, if has_exits { "exit" } else { "exit idle" })
        }
    });
    let side = if has_edge { 690 } else { 590 };
    let marks = scene
        .marks
        .iter()
        .map(|cell| Shape::sprite("dot", "mark", centre(cell)).shifted(33, -33));
    // The module does not number its ants.
    let parts = if viewing.options.on_module { 1 } else { 2 };
    let ants = ants(scene, Figure::Ant, selected).flat_map(|movers| movers.into_iter().take(parts));
    let shapes = Shape::coordinates(5, 5, if has_edge { 128 } else { 75 })
        .chain(exits)
        .chain(marks);
    Drawing {
        frame: Rect::around((190, 190), side, side),
        cells: cells(scene).collect(),
        shapes: shapes.collect(),
        movers: ants.collect(),
        rows: targets(scene, has_exits),
    }
}

fn cells(scene: &Scene) -> impl Iterator<Item = Shape> {
    Cell::all().map(|cell| {
        let paint = if scene.unknown.contains(cell) {
            Paint::Unknown
        } else {
            Paint::shade(scene.grid.contains(cell))
        };
        Shape::cell(paint.name(), centre(cell))
    })
}

fn arrow(exit: Exit, class: &'static str) -> Shape {
    Shape::sprite("exit", class, walker_centre(exit.walker())).facing(exit.side())
}

/// An ant that is pushed further off the grid is still drawn on the ring of exits.
pub(super) fn walker_centre(Walker { row, column, .. }: Walker) -> (i32, i32) {
    let place = |line: i8| (100 * i32::from(line)).clamp(-83, 483);
    (place(column), place(row))
}

/// Each ant, and its number.
fn ants(
    scene: &Scene,
    figure: Figure,
    selected: Option<AntId>,
) -> impl Iterator<Item = [Mover; 2]> {
    scene.walkers.iter().map(move |&(id, walker)| {
        let here = walker_centre(walker);
        let ants_here = || {
            scene
                .walkers
                .iter()
                .filter(|&&(_, other)| walker_centre(other) == here)
        };
        let corner =
            CORNERS[ants_here().take_while(|&&(other, _)| other != id).count() % CORNERS.len()];
        let ((x, y), percent) = match (ants_here().count(), walker.cell()) {
            (1, Some(_)) => ((0, 0), 100),
            (1, None) => ((0, 0), 65),
            _ => (corner, 55),
        };
        let class = if selected == Some(id) {
            "ant selected"
        } else {
            "ant"
        };
        let ant = Shape::new(figure.clone(), class, here).facing(walker.facing);
        let label = Shape::text(number(id), "ant-number", here).shifted(-percent / 3, percent / 3);
        let mover = |shape: Shape, part| Mover {
            id: 2 * usize::from(id) + part,
            shape: shape.shifted(x, y),
        };
        [mover(ant.scaled(percent), 0), mover(label, 1)]
    })
}

fn targets(scene: &Scene, has_exits: bool) -> Vec<Vec<Target>> {
    let cells = Cell::all().map(|cell| {
        let color = if scene.unknown.contains(cell) {
            "not given"
        } else {
            shade(scene.grid.contains(cell))
        };
        let ants = scene
            .walkers
            .iter()
            .filter(|(_, walker)| walker.cell() == Some(cell));
        let ants =
            ants.map(|&(id, ant)| format!(", ant {} facing {}", number(id), compass(ant.facing)));
        let mark = if scene.marks.contains(cell) {
            ", marked"
        } else {
            ""
        };
        let label = format!("{cell}, {color}{mark}{}", join(ants, ""));
        Target {
            spot: cell.index(),
            area: Rect::around(centre(cell), 100, 100),
            label,
        }
    });
    let exits = Exit::all().filter(|_| has_exits).map(|exit| {
        let mark = if scene.exits.contains(&exit) {
            ", marked"
        } else {
            ""
        };
        let (x, y) = walker_centre(exit.walker());
        let depth = |place| if (0..=400).contains(&place) { 100 } else { 66 };
        let label = capitalised(&format!("exit, {}{mark}", words::exit(exit)));
        Target {
            spot: exit_spot(exit),
            area: Rect::around((x, y), depth(x), depth(y)),
            label,
        }
    });
    // The exits make a row above the cells and one below, and stand at the ends of the others.
    let mut rows = vec![Vec::<Target>::new(); 7];
    for target in cells.chain(exits) {
        let row = &mut rows[(target.area.y + 150).div_euclid(100) as usize];
        row.insert(
            row.partition_point(|other| other.area.x < target.area.x),
            target,
        );
    }
    rows.retain(|row| !row.is_empty());
    rows
}
