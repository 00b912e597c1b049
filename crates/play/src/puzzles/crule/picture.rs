//! Draws The cRule: the four rows in all three channels, and a board for each with one cursor.

use super::channel_picture::{add_bits, add_rule, add_tab, bit_paint};
use super::layout::{Layout, Panel, RULE_HEIGHT};
use super::place::Place;
use super::scene::Scene;
use super::words;
use crate::puzzle::board::{Drawing, Rect, Shape, Showing, Target, Viewing};
use crate::puzzles::filming::rule::ROWS;
use solver::puzzles::crule::{CELLS, Channel, Color, SUITS, place};
use solver::text::grid::Paint;

const FRAME: Rect = Rect::around((350, 150), 830, 430);

/// A cell with no colour is grey.
pub(super) fn paint(color: Option<Color>) -> Paint {
    match color.map(|color| Channel::ALL.map(|channel| color.has(channel))) {
        None => Paint::Grey,
        Some([false, false, false]) => Paint::Black,
        Some([true, false, false]) => Paint::Red,
        Some([false, true, false]) => Paint::Green,
        Some([false, false, true]) => Paint::Blue,
        Some([true, true, false]) => Paint::Yellow,
        Some([false, true, true]) => Paint::Cyan,
        Some([true, false, true]) => Paint::Magenta,
        Some([true, true, true]) => Paint::White,
    }
}

pub(super) fn thumbnail(scene: &Scene) -> Drawing {
    Drawing {
        frame: FRAME,
        cells: cells(scene).collect(),
        shapes: symbols(scene).collect(),
        ..Drawing::default()
    }
}

pub(super) fn board(
    scene: &Scene,
    viewing: Viewing,
    half_symbol: Option<(usize, usize)>,
) -> Drawing {
    let layout = Layout::of(scene, viewing);
    let mut drawing = Drawing {
        frame: FRAME,
        ..Drawing::default()
    };
    for &panel in &layout.panels {
        if let Some(channel) = panel.rule {
            add_rule(&mut drawing, scene, channel, panel);
        }
        match panel.board {
            Some(channel) => add_bits(&mut drawing, scene, channel, panel),
            None => add_colors(&mut drawing, scene, layout.has_channels()),
        }
        for cell in 0..CELLS {
            if place(cell).1 == 0 {
                drawing.rows.push(Vec::new());
            }
            let area = Rect::around(panel.centre(cell), 100, 100);
            add_target(&mut drawing, scene, Place::on(panel.board, cell), area);
        }
    }
    if !layout.tabs.is_empty() {
        // The room for a rule is kept, so that every board stands in the same place.
        drawing.frame = drawing
            .frame
            .including(Rect::around((0, -RULE_HEIGHT), 130, 126));
        drawing.rows.push(Vec::new());
    }
    for &(board, origin) in &layout.tabs {
        add_tab(
            &mut drawing,
            scene,
            board,
            origin,
            board == layout.panels[0].rule,
        );
    }
    // On a phone Rules is a screen away, and a lesson is about just this.
    let needs_table =
        !layout.tabs.is_empty() || (layout.has_channels() && scene.sole_table.is_some());
    if needs_table && layout.panels[0].board.is_none() && symbols(scene).next().is_some() {
        // It takes the room of a rule where there is none, and otherwise goes under the rows.
        add_symbol_table(
            &mut drawing,
            if scene.sole_table.is_some() {
                408
            } else {
                -RULE_HEIGHT
            },
        );
    }
    if let Some((cell, first)) = half_symbol {
        drawing
            .shapes
            .push(suit(scene, cell, first).shifted(-20, 0));
    }
    add_cursor(&mut drawing, viewing, &layout);
    drawing
}

/// Adds a target to the last row, and makes room for it in the frame.
pub(super) fn add_target(drawing: &mut Drawing, scene: &Scene, place: Place, area: Rect) {
    let margin = Rect::around(area.centre(), area.width + 30, area.height + 30);
    drawing.frame = drawing.frame.including(margin);
    if let Some(row) = drawing.rows.last_mut() {
        row.push(Target {
            spot: place.spot(),
            area,
            label: scene.label(place),
        });
    }
}

/// The board with all three channels is always the first.
fn centre(cell: usize) -> (i32, i32) {
    Panel::ALONE.centre(cell)
}

fn add_colors(drawing: &mut Drawing, scene: &Scene, has_channels: bool) {
    drawing.cells.extend(cells(scene));
    add_row_numbers(drawing);
    let shapes = &mut drawing.shapes;
    shapes.extend(symbols(scene));
    for cell in 0..CELLS {
        add_details(shapes, scene, cell);
    }
    if has_channels && scene.is_mixed() {
        for cell in (0..CELLS).filter(|&cell| scene.color(cell).is_none()) {
            add_known_bits(shapes, scene, cell);
        }
    }
}

/// Rings the cursor's cell on every board, with its parents and children.
fn add_cursor(drawing: &mut Drawing, viewing: Viewing, layout: &Layout) {
    // The style sheet shows what belongs to the cursor only while keys would reach it.
    let (lit, related) = ("lit at-cursor", "related at-cursor");
    let Some(place) = Place::at(viewing.cursor).filter(|_| viewing.showing == Showing::Work) else {
        return;
    };
    let halo = |class, at| Shape::sprite("halo", class, at);
    if let Some(cell) = place.cell() {
        for panel in &layout.panels {
            drawing.shapes.push(halo(lit, panel.centre(cell)));
            for relative in words::relatives(cell)
                .into_iter()
                .filter(|_| layout.has_channels())
            {
                drawing.shapes.push(halo(related, panel.centre(relative)));
            }
        }
    } else if let Some(&Target { area, .. }) = drawing.target(place.spot()) {
        drawing.shapes.push(halo(lit, area.centre()));
    }
}

fn cells(scene: &Scene) -> impl Iterator<Item = Shape> {
    (0..CELLS).map(|cell| {
        let paint = if scene.is_read(cell) {
            paint(scene.color(cell))
        } else {
            Paint::Unknown
        };
        Shape::cell(paint.name(), centre(cell))
    })
}

fn suit(scene: &Scene, cell: usize, suit: usize) -> Shape {
    Shape::sprite(SUITS[suit], paint(scene.color(cell)).ink(), centre(cell))
}

fn symbols(scene: &Scene) -> impl Iterator<Item = Shape> {
    scene
        .setup
        .numbered_symbols()
        .into_iter()
        .flat_map(|(number, symbol)| {
            let [first, second] = symbol.suits().map(|each| suit(scene, number - 1, each));
            [first.shifted(-20, 0), second.shifted(20, 0)]
        })
}

/// The value of each symbol, in two lines around this height.
fn add_symbol_table(drawing: &mut Drawing, middle: i32) {
    for value in 0..16 {
        let (x, y) = (107 * (value % 8) - 58, middle - 25 + 44 * (value / 8));
        for (suit, across) in [(value / 4, 0), (value % 4, 27)] {
            drawing
                .shapes
                .push(Shape::sprite(SUITS[suit as usize], "light", (x + across, y)).scaled(72));
        }
        drawing
            .shapes
            .push(Shape::text(value, "coordinate", (x + 60, y)).scaled(115));
    }
    drawing.frame = drawing
        .frame
        .including(Rect::around((350, middle), 870, 110));
}

fn add_row_numbers(drawing: &mut Drawing) {
    drawing.shapes.extend(Shape::row_numbers(ROWS));
    drawing.frame = drawing.frame.including(Rect::around((-78, 0), 50, 50));
}

/// A cell's place in its row, its letter, and the signs of a given and of a settled cell.
fn add_details(shapes: &mut Vec<Shape>, scene: &Scene, cell: usize) {
    let number = place(cell).1 + 1;
    let color = scene.color(cell);
    let at = centre(cell);
    let ink = paint(color).ink();
    shapes.push(Shape::text(number, ink, at).shifted(-27, -31).scaled(65));
    // A grey cell gets an empty letter, so that painting it shifts no other shape in the list.
    let letter: String = color.map(Color::letter).into_iter().collect();
    let class = if paint(color).is_dark() {
        "letter light"
    } else {
        "letter dark"
    };
    shapes.push(Shape::text(letter, class, at).shifted(30, -30).scaled(80));
    if scene.setup.colors[cell].is_some() {
        shapes.push(Shape::sprite("given", ink, at));
    }
    if scene.is_settled(cell) {
        shapes.push(Shape::sprite("tick", ink, at).scaled(160));
    }
}

/// The bits that are known of a cell with no colour yet.
fn add_known_bits(shapes: &mut Vec<Shape>, scene: &Scene, cell: usize) {
    for channel in Channel::ALL {
        let Some(is_on) = scene.bits[channel as usize].get(cell) else {
            continue;
        };
        let paint = bit_paint(channel, Some(is_on));
        let letter = if is_on {
            channel.color().letter()
        } else {
            '–'
        };
        let (x, y) = centre(cell);
        let at = (x + 28 * channel as i32 - 28, y + 14);
        shapes.push(Shape::cell(paint.name(), at).scaled(27));
        shapes.push(Shape::text(letter, paint.ink(), at).scaled(65));
    }
}
