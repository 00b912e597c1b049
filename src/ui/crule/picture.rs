//! Draws The cRule: the four rows and, under them, each channel with its rule.

use crate::play::crule::{Scene, entry_spot, words};
use crate::play::prose::capitalised;
use crate::play::puzzle::Mode;
use crate::solver::crule::{CELLS, Channel, Colour, SUITS, WIDTHS, place};
use crate::ui::board::{Drawing, Rect, Shape, Target, View};

const ROWS: Rect = Rect::around((350, 150), 830, 430);

fn centre(cell: usize) -> (i32, i32) {
    let (row, along) = place(cell);
    (100 * along as i32 + 50 * row as i32, 100 * row as i32)
}

fn channel_y(channel: Channel) -> i32 {
    470 + 112 * channel as i32
}

/// The table is written as its number is, with the entry under two bits that are on first.
fn entry_centre(channel: Channel, entry: usize) -> (i32, i32) {
    (700 - 100 * entry as i32, channel_y(channel))
}

fn fill(colour: Option<Colour>) -> &'static str {
    colour.map_or("grey", Colour::name)
}

fn bit_fill(channel: Channel, bit: Option<bool>) -> &'static str {
    bit.map_or("grey", |is_on| if is_on { channel.name() } else { "black" })
}

fn ink(colour: Option<Colour>) -> &'static str {
    if matches!(fill(colour), "black" | "blue" | "red" | "grey") {
        "light"
    } else {
        "dark"
    }
}

pub(super) fn thumbnail(scene: &Scene) -> Drawing {
    let mut shapes = Vec::new();
    add_cells(&mut shapes, scene);
    add_symbols(&mut shapes, scene);
    Drawing {
        frame: ROWS,
        shapes,
        rows: Vec::new(),
    }
}

pub(super) fn board(scene: &Scene, view: View, half_symbol: Option<(usize, usize)>) -> Drawing {
    let is_reading = view.stance.mode == Mode::Read;
    let has_channels = view.on_timeline || !(is_reading || view.stance.on_module);
    let mut drawing = Drawing {
        frame: ROWS,
        ..Drawing::default()
    };
    add_cells(&mut drawing.shapes, scene);
    let mut cells = (0..CELLS).map(|cell| {
        let label = format!("Cell {}, {}", cell + 1, scene.describe(cell));
        Target {
            spot: cell,
            area: Rect::around(centre(cell), 100, 100),
            label,
        }
    });
    drawing.rows = WIDTHS
        .map(|width| cells.by_ref().take(width).collect())
        .into();
    if has_channels {
        drawing.frame.height = 830;
        add_channels(&mut drawing, scene);
    }
    add_details(&mut drawing.shapes, scene, has_channels);
    add_symbols(&mut drawing.shapes, scene);

    let shapes = &mut drawing.shapes;
    shapes.extend(half_symbol.map(|(cell, suit)| {
        Shape::sprite(SUITS[suit], ink(scene.colour(cell)), centre(cell)).shifted(-20, 0)
    }));
    if let Some(cell) = if view.on_timeline {
        scene.focus
    } else {
        Some(view.cursor)
    }
    .filter(|&cell| cell < CELLS)
    {
        shapes.push(Shape::sprite("halo", "lit", centre(cell)));
        let relatives = words::relatives(cell).into_iter().filter(|_| has_channels);
        shapes.extend(relatives.map(|cell| Shape::sprite("halo", "related", centre(cell))));
    }
    drawing
}

fn add_cells(shapes: &mut Vec<Shape>, scene: &Scene) {
    for cell in 0..CELLS {
        let class = if scene.is_read(cell) {
            fill(scene.colour(cell))
        } else {
            "unknown"
        };
        shapes.push(Shape::sprite("cell", class, centre(cell)));
    }
}

fn add_symbols(shapes: &mut Vec<Shape>, scene: &Scene) {
    for (number, symbol) in scene.setup.numbered_symbols() {
        for (suit, x) in symbol.suits().into_iter().zip([-20, 20]) {
            shapes.push(
                Shape::sprite(
                    SUITS[suit],
                    ink(scene.colour(number - 1)),
                    centre(number - 1),
                )
                .shifted(x, 0),
            );
        }
    }
}

/// Numbers, letters, the frames of givens, and the bits of cells that have no colour yet.
fn add_details(shapes: &mut Vec<Shape>, scene: &Scene, shows_bits: bool) {
    for cell in 0..CELLS {
        let (colour, at) = (scene.colour(cell), centre(cell));
        shapes.push(
            Shape::text(cell + 1, ink(colour), at)
                .shifted(-27, -31)
                .scaled(65),
        );
        if let Some(colour) = colour {
            let class = if ink(Some(colour)) == "light" {
                "letter light"
            } else {
                "letter dark"
            };
            shapes.push(
                Shape::text(colour.letter(), class, at)
                    .shifted(30, -30)
                    .scaled(80),
            );
        }
        if scene.setup.colours[cell].is_some() {
            shapes.push(Shape::sprite("given", ink(colour), at));
        }
        if scene.settled >> cell & 1 == 1 {
            shapes.push(Shape::sprite("tick", ink(colour), at).scaled(160));
        }
        for channel in Channel::ALL
            .into_iter()
            .filter(|_| colour.is_none() && shows_bits && scene.is_mixed())
        {
            if let Some(is_on) = scene.bits[channel as usize].get(cell) {
                let (x, letter) = (28 * channel as i32 - 28, channel.colour().letter());
                shapes.push(
                    Shape::sprite("cell", bit_fill(channel, Some(is_on)), at)
                        .shifted(x, 14)
                        .scaled(27),
                );
                shapes.push(
                    Shape::text(
                        if is_on { letter } else { '–' },
                        ink(is_on.then(|| channel.colour())),
                        at,
                    )
                    .shifted(x, 14)
                    .scaled(65),
                );
            }
        }
    }
}

fn add_channels(drawing: &mut Drawing, scene: &Scene) {
    let shapes = &mut drawing.shapes;
    for entry in 0..4 {
        shapes.push(Shape::text(
            format!("{entry:02b}"),
            "coordinate",
            (entry_centre(Channel::Red, entry).0, 398),
        ));
    }
    for channel in Channel::ALL {
        let (index, y) = (channel as usize, channel_y(channel));
        for cell in 0..CELLS {
            let ((x, down), class) = (centre(cell), bit_fill(channel, scene.bits[index].get(cell)));
            shapes.push(
                Shape::sprite(
                    "cell",
                    class,
                    (x * 26 / 100 - 32, y + (down - 150) * 26 / 100),
                )
                .scaled(26),
            );
        }
        let rule = scene.rules[index]
            .map(|rule| format!(" {rule}"))
            .unwrap_or_default();
        shapes.push(
            Shape::text(capitalised(channel.name()) + &rule, "coordinate", (265, y)).scaled(125),
        );
        let mut row = Vec::new();
        for entry in (0..4).rev() {
            let (bit, at) = (scene.tables[index].get(entry), entry_centre(channel, entry));
            shapes.push(Shape::sprite("cell", bit_fill(channel, bit), at).scaled(88));
            let colour = bit.filter(|&is_on| is_on).map(|_| channel.colour());
            shapes.push(
                Shape::text(
                    bit.map_or("?", |is_on| if is_on { "1" } else { "0" }),
                    ink(colour),
                    at,
                )
                .scaled(120),
            );
            let label = scene.describe_entry(channel, entry);
            row.push(Target {
                spot: entry_spot(channel, entry),
                area: Rect::around(at, 100, 100),
                label,
            });
        }
        drawing.rows.push(row);
    }
}
