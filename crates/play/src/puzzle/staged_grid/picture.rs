//! Draws a staged grid, with its display above it and its table beside or below it.

use super::module::{Heading, Table};
use super::scene::Scene;
use crate::puzzle::board::{Drawing, Figure, Mover, Rect, Shape, Showing, Target, Viewing};
use crate::puzzle::help::Spot;
use crate::puzzle::mode::Mode;
use solver::text::grid::{Face, Layout, Paint};

pub(super) fn thumbnail(scene: &Scene) -> Drawing {
    let mut drawing = Drawing {
        frame: bounds(scene.module.format.layout, 15),
        cells: cells(scene),
        ..Drawing::default()
    };
    drawing.shapes.extend(second_colors(scene));
    add_display(&mut drawing, scene);
    drawing.movers.extend(ant(scene));
    drawing
}

pub(super) fn board(scene: &Scene, viewing: Viewing) -> Drawing {
    let layout = scene.module.format.layout;
    let mut drawing = thumbnail(scene);
    add_coordinates(&mut drawing, scene);
    for cell in 0..layout.area() {
        drawing.shapes.extend(letters(scene, cell));
    }
    let mark = |&cell: &Spot| {
        Shape::sprite("dot", "mark", layout.centre(cell))
            .shifted(30, -30)
            .scaled(130)
    };
    drawing.shapes.extend(scene.marks.iter().map(mark));
    let target = |cell| target(scene, cell, Rect::around(layout.centre(cell), 100, 100));
    drawing.rows = layout.rows().map(|row| row.map(target).collect()).collect();

    let is_by_hand = viewing.options.mode != Mode::Read && !viewing.options.on_module;
    let has_table = viewing.showing == Showing::Work && is_by_hand;
    if let Some(table) = scene.module.table.as_ref().filter(|_| has_table) {
        add_table(&mut drawing, scene, table);
    }
    if let Some(&Target { area, .. }) = scene.focus.and_then(|spot| drawing.target(spot)) {
        let ring = Shape::sprite("halo", "lit", area.centre());
        drawing.shapes.push(ring);
    }
    // A tall board would fill a phone's screen, and push its tools off it.
    let Rect { width, height, .. } = drawing.frame;
    drawing.frame = Rect::around(drawing.frame.centre(), width.max(height * 19 / 20), height);
    drawing
}

fn bounds(layout: Layout, margin: i32) -> Rect {
    let width = 100 * layout.width() as i32;
    let height = 100 * layout.height() as i32;
    Rect::around(
        (width / 2 - 50, height / 2 - 50),
        width + 2 * margin,
        height + 2 * margin,
    )
}

fn cells(scene: &Scene) -> Vec<Shape> {
    let cell = |(cell, face): (Spot, &Face)| {
        Shape::cell(face.0.name(), scene.module.format.layout.centre(cell))
    };
    scene.grid.iter().enumerate().map(cell).collect()
}

/// A flashing cell is drawn still, with its two colours side by side.
fn second_colors(scene: &Scene) -> impl Iterator<Item = Shape> {
    let flashing = scene
        .grid
        .iter()
        .enumerate()
        .filter(|(_, face)| face.is_flashing());
    flashing.map(|(cell, face)| {
        Shape::sprite(
            "half",
            face.1.name(),
            scene.module.format.layout.centre(cell),
        )
    })
}

/// The letters on a cell. Only black and white can do without.
fn letters(scene: &Scene, cell: Spot) -> Vec<Shape> {
    let face = scene.grid[cell];
    let at = scene.module.format.layout.centre(cell);
    let letter = |paint: Paint| Shape::text(paint.letter(), paint.ink(), at);
    match face.0 {
        Paint::Grey => vec![Shape::text('?', Paint::Grey.ink(), at).scaled(120)],
        _ if face.is_flashing() => vec![
            letter(face.0).shifted(-20, -19),
            letter(face.1).shifted(20, 19),
        ],
        Paint::Unknown | Paint::Unpainted => Vec::new(),
        _ if face.is_shade() && scene.module.format.flips() => Vec::new(),
        _ if scene.module.ant.is_some() => vec![letter(face.0).shifted(-31, -30).scaled(75)],
        paint => vec![letter(paint).scaled(110)],
    }
}

fn ant(scene: &Scene) -> Option<Mover> {
    let ((row, column), facing) = scene.ant?;
    let at = (100 * i32::from(column), 100 * i32::from(row));
    let shape = Shape::new(Figure::Ant, "ant outlined", at)
        .facing(facing)
        .scaled(72);
    Some(Mover { id: 0, shape })
}

fn add_display(drawing: &mut Drawing, scene: &Scene) {
    if scene.module.format.numbers.is_none() {
        return;
    }
    let at = (drawing.frame.centre().0, -135);
    let text = scene
        .number
        .map_or("––".into(), |number| format!("{number:02}"));
    drawing.shapes.push(Shape::sprite("display", "black", at));
    drawing.shapes.push(Shape::text(text, "digits", at));
    drawing.frame = drawing.frame.including(Rect::around(at, 200, 130));
}

/// Labels the rows and columns. Without columns, each cell shows its place in its row.
fn add_coordinates(drawing: &mut Drawing, scene: &Scene) {
    let layout = scene.module.format.layout;
    if layout.is_rectangle() {
        let labels = Shape::coordinates(layout.width() as i8, layout.height() as i8, 80);
        drawing
            .shapes
            .extend(labels.map(|label| label.scaled(90 + 5 * layout.height() as i32)));
        drawing.frame = drawing.frame.including(Rect::around((-80, -80), 60, 60));
        if scene.module.ant.is_some() {
            drawing.frame = drawing.frame.including(bounds(layout, 45));
        }
        return;
    }
    drawing.shapes.extend(Shape::row_numbers(layout));
    for cells in layout.rows() {
        for (along, cell) in (1..).zip(cells) {
            let place = Shape::text(along, scene.grid[cell].0.ink(), layout.centre(cell));
            drawing.shapes.push(place.shifted(-29, -29).scaled(70));
        }
    }
    drawing.frame = drawing.frame.including(bounds(layout, 50));
}

/// Draws the table, in columns beside a rectangle and in one row under any other shape.
fn add_table(drawing: &mut Drawing, scene: &Scene, table: &Table) {
    let layout = scene.module.format.layout;
    let width = 100 * layout.width() as i32;
    let height = 100 * layout.height() as i32;
    let (columns, middle, top) = if layout.is_rectangle() {
        let columns = table.entries.div_ceil(layout.height() + 1);
        (columns, width - 10 + 50 * columns as i32, 0)
    } else {
        (table.entries, width / 2 - 50, height + 90)
    };
    let title = Shape::text(table.title, "coordinate", (middle, top - 80));
    drawing.shapes.push(title.scaled(120));
    let mut targets = Vec::new();
    for entry in 0..table.entries {
        let Heading { written, paint, .. } = (table.heading)(entry);
        let row = (entry / columns) as i32;
        let column = (entry % columns) as i32;
        let at = (
            middle + 100 * column - 50 * (columns as i32 - 1),
            top + 100 * row,
        );
        let option = scene.option(entry).map_or("?", |(_, written)| written);
        drawing.cells.push(Shape::cell(paint.name(), at).scaled(94));
        drawing.shapes.push(
            Shape::text(written, paint.ink(), at)
                .shifted(0, -24)
                .scaled(75),
        );
        drawing
            .shapes
            .push(Shape::text(option, paint.ink(), at).shifted(0, 15));
        drawing.frame = drawing.frame.including(Rect::around(at, 130, 130));
        targets.push(target(
            scene,
            scene.module.entry_spot(entry),
            Rect::around(at, 100, 100),
        ));
    }
    drawing
        .rows
        .extend(targets.chunks(columns).map(<[_]>::to_vec));
}

fn target(scene: &Scene, spot: Spot, area: Rect) -> Target {
    Target {
        spot,
        area,
        label: scene.describe(spot).unwrap_or_default(),
    }
}
