//! Draws The cRule: the four rows and, under them, each channel with its rule.

use super::scene::{Scene, entry_spot};
use super::words;
use crate::puzzle::board::{Drawing, Rect, Shape, Showing, Target, Viewing};
use crate::puzzle::mode::Mode;
use solver::puzzles::crule::{CELLS, Channel, Color, SUITS, WIDTHS, place};
use solver::text::grid::Paint;
use solver::text::prose::capitalised;

const ROWS: Rect = Rect::around((350, 150), 830, 430);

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
        frame: ROWS,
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
    let is_reading = viewing.options.mode == Mode::Read;
    let has_channels = match viewing.showing {
        Showing::Work => !(is_reading || viewing.options.on_module),
        Showing::Answer => false,
        Showing::Timeline => true,
    };
    let mut drawing = Drawing {
        frame: ROWS,
        cells: cells(scene).collect(),
        rows: targets(scene),
        ..Drawing::default()
    };
    if has_channels {
        drawing.frame.height = if scene.sole_table.is_some() { 606 } else { 830 };
        add_channels(&mut drawing, scene);
    }
    // The read-back names a cell by its row and its place, as the defuser finds it.
    let is_by_place = viewing.showing == Showing::Answer;
    if is_by_place {
        add_row_numbers(&mut drawing);
    }
    let shapes = &mut drawing.shapes;
    shapes.extend(symbols(scene));
    for cell in 0..CELLS {
        let index = if is_by_place { place(cell).1 } else { cell };
        add_details(shapes, scene, cell, index + 1);
    }
    if has_channels && scene.is_mixed() {
        for cell in (0..CELLS).filter(|&cell| scene.color(cell).is_none()) {
            add_bits(shapes, scene, cell);
        }
    }
    if let Some((cell, first)) = half_symbol {
        shapes.push(suit(scene, cell, first).shifted(-20, 0));
    }

    // The style sheet shows what belongs to the cursor only while keys would reach it.
    let (subject, lit, related) = if viewing.showing == Showing::Work {
        (Some(viewing.cursor), "lit at-cursor", "related at-cursor")
    } else {
        (scene.focus, "lit", "related")
    };
    if let Some(cell) = subject.filter(|&cell| cell < CELLS) {
        shapes.push(Shape::sprite("halo", lit, centre(cell)));
        if has_channels {
            for relative in words::relatives(cell) {
                shapes.push(Shape::sprite("halo", related, centre(relative)));
            }
        }
    }
    drawing
}

fn centre(cell: usize) -> (i32, i32) {
    let (row, along) = place(cell);
    (100 * along as i32 + 50 * row as i32, 100 * row as i32)
}

/// `line` counts the tables that are shown.
fn table_y(line: usize) -> i32 {
    470 + 112 * line as i32
}

/// The entries run from 11 down to 00, so that a table reads as its rule does in binary.
fn entry_x(entry: usize) -> i32 {
    700 - 100 * entry as i32
}

pub(super) fn bit_paint(channel: Channel, bit: Option<bool>) -> Paint {
    match bit {
        None => Paint::Grey,
        Some(true) => paint(Some(channel.color())),
        Some(false) => Paint::Black,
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

fn targets(scene: &Scene) -> Vec<Vec<Target>> {
    let mut cells = (0..CELLS).map(|cell| Target {
        spot: cell,
        area: Rect::around(centre(cell), 100, 100),
        label: format!("Cell {}, {}", cell + 1, scene.describe(cell)),
    });
    WIDTHS
        .map(|width| cells.by_ref().take(width).collect())
        .into()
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

fn add_row_numbers(drawing: &mut Drawing) {
    for cell in (0..CELLS).filter(|&cell| place(cell).1 == 0) {
        let number = Shape::text(place(cell).0 + 1, "coordinate", centre(cell));
        drawing.shapes.push(number.shifted(-78, 0).scaled(125));
    }
    drawing.frame = drawing.frame.including(Rect::around((-78, 0), 50, 50));
}

/// A cell's number, its letter, and the signs of a given and of a settled cell.
fn add_details(shapes: &mut Vec<Shape>, scene: &Scene, cell: usize, number: usize) {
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
fn add_bits(shapes: &mut Vec<Shape>, scene: &Scene, cell: usize) {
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

fn add_channels(drawing: &mut Drawing, scene: &Scene) {
    for entry in 0..4 {
        let x = entry_x(entry);
        drawing
            .shapes
            .push(Shape::text(format!("{entry:02b}"), "coordinate", (x, 398)));
    }
    let is_shown = |&channel: &Channel| scene.sole_table.is_none_or(|sole| sole == channel);
    for (line, channel) in Channel::ALL.into_iter().filter(is_shown).enumerate() {
        add_small_grid(drawing, scene, channel, table_y(line));
        add_table(drawing, scene, channel, table_y(line));
    }
}

fn add_small_grid(drawing: &mut Drawing, scene: &Scene, channel: Channel, middle: i32) {
    const PERCENT: i32 = 26;
    for cell in 0..CELLS {
        let (x, y) = centre(cell);
        let at = (x * PERCENT / 100 - 32, middle + (y - 150) * PERCENT / 100);
        let paint = bit_paint(channel, scene.bits[channel as usize].get(cell));
        drawing
            .cells
            .push(Shape::cell(paint.name(), at).scaled(PERCENT));
    }
    let mut name = capitalised(channel.name());
    if let Some(rule) = scene.rules[channel as usize] {
        name += &format!(" {rule}");
    }
    drawing
        .shapes
        .push(Shape::text(name, "coordinate", (265, middle)).scaled(125));
}

fn add_table(drawing: &mut Drawing, scene: &Scene, channel: Channel, middle: i32) {
    let mut row = Vec::new();
    for entry in (0..4).rev() {
        let bit = scene.tables[channel as usize].get(entry);
        let paint = bit_paint(channel, bit);
        let at = (entry_x(entry), middle);
        let digit = bit.map_or("?", |is_on| if is_on { "1" } else { "0" });
        drawing.cells.push(Shape::cell(paint.name(), at).scaled(88));
        drawing
            .shapes
            .push(Shape::text(digit, paint.ink(), at).scaled(120));
        row.push(Target {
            spot: entry_spot(channel, entry),
            area: Rect::around(at, 100, 100),
            label: scene.describe_entry(channel, entry),
        });
    }
    drawing.rows.push(row);
}
