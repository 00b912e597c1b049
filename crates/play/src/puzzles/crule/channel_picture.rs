//! Draws one channel of The cRule: its board, its rule, and the small picture that stands for it.

use super::layout::{Panel, RULE_HEIGHT, TAB_PERCENT};
use super::picture::{add_target, paint};
use super::place::Place;
use super::scene::Scene;
use crate::puzzle::board::{Drawing, Rect, Shape};
use solver::puzzles::crule::{CELLS, Channel};
use solver::text::grid::Paint;
use solver::text::prose::capitalised;

pub(super) fn bit_paint(channel: Channel, bit: Option<bool>) -> Paint {
    paint(bit.map(|is_on| {
        if is_on {
            channel.color()
        } else {
            Default::default()
        }
    }))
}

fn digit(bit: Option<bool>) -> Option<u8> {
    bit.map(u8::from)
}

pub(super) fn add_bits(drawing: &mut Drawing, scene: &Scene, channel: Channel, panel: Panel) {
    for cell in 0..CELLS {
        let bit = scene.bits[channel as usize].get(cell);
        let (paint, at) = (bit_paint(channel, bit), panel.centre(cell));
        // A grey cell gets an empty text, so that filling it shifts no other shape in the list.
        let text = digit(bit)
            .map(|digit| digit.to_string())
            .unwrap_or_default();
        drawing.cells.push(Shape::cell(paint.name(), at));
        drawing
            .shapes
            .push(Shape::text(text, paint.ink(), at).scaled(150));
        if scene.setup.colors[cell].is_some() {
            drawing.shapes.push(Shape::sprite("given", paint.ink(), at));
        }
    }
}

/// The rule's name, its number, and its table, whose entries run from 11 down to 00 so that it reads
/// as the number does in binary.
pub(super) fn add_rule(drawing: &mut Drawing, scene: &Scene, channel: Channel, panel: Panel) {
    let at = |x| (panel.origin.0 + x, panel.origin.1 - RULE_HEIGHT);
    let name = Shape::text(capitalised(channel.name()), "coordinate", at(50));
    drawing.shapes.push(name.scaled(190));
    let number = scene
        .rule(channel)
        .map_or("?".into(), |rule| rule.to_string());
    drawing
        .shapes
        .push(Shape::sprite("display", "black", at(220)).scaled(88));
    drawing
        .shapes
        .push(Shape::text(number, "digits", at(220)).scaled(88));
    drawing.rows.push(Vec::new());
    // A lesson and a drill are about the table, which a number would fill in.
    if scene.sole_table.is_none() {
        add_target(
            drawing,
            scene,
            Place::Rule(channel),
            Rect::around(at(220), 150, 96),
        );
    }
    for entry in (0..4).rev() {
        let bit = scene.tables[channel as usize].get(entry);
        let (paint, at) = (bit_paint(channel, bit), at(700 - 100 * entry as i32));
        let text = digit(bit).map_or("?".into(), |digit| digit.to_string());
        let parents = Shape::text(format!("{entry:02b}"), paint.ink(), at);
        drawing.cells.push(Shape::cell(paint.name(), at).scaled(88));
        drawing.shapes.push(parents.shifted(0, -23).scaled(95));
        drawing.shapes.push(
            Shape::text(text, paint.ink(), at)
                .shifted(0, 15)
                .scaled(140),
        );
        add_target(
            drawing,
            scene,
            Place::Entry(channel, entry),
            Rect::around(at, 100, 96),
        );
    }
}

pub(super) fn add_tab(
    drawing: &mut Drawing,
    scene: &Scene,
    board: Option<Channel>,
    (x, y): (i32, i32),
    is_in_view: bool,
) {
    let small = |length: i32| length * TAB_PERCENT / 100;
    for cell in 0..CELLS {
        let paint = match board {
            Some(channel) => bit_paint(channel, scene.bits[channel as usize].get(cell)),
            None => paint(scene.color(cell)),
        };
        let (across, down) = Panel::ALONE.centre(cell);
        let shape = Shape::cell(paint.name(), (x + small(across), y + small(down)));
        drawing.cells.push(shape.scaled(TAB_PERCENT));
    }
    let middle = x + small(350);
    let class = if is_in_view {
        "coordinate in-view"
    } else {
        "coordinate"
    };
    let name = capitalised(board.map_or("all three", Channel::name));
    drawing
        .shapes
        .push(Shape::text(name, class, (middle, y + 104)).scaled(135));
    add_target(
        drawing,
        scene,
        Place::Tab(board),
        Rect::around((middle, y + 52), 200, 150),
    );
}
