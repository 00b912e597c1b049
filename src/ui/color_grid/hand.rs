//! Turns the pointer, fingers and keys into paint, zoom and pan.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

use super::camera::{Camera, Layout, Point};
use super::canvas::measure;
use super::{edit, position};
use crate::play::color_grid::{Edit, FREE};
use crate::play::puzzle::Mode;
use crate::solver::color_grid::Rules;
use crate::ui::Model;
use crate::ui::sound::Sound;

pub(super) const KEYS: &[(&str, &str)] = &[
    (
        "R, Y, B…",
        "Give the cell that letter's colour, and move on",
    ),
    ("1 to 8", "Take up a colour"),
    ("Shift+letter", "Add or remove a pencil mark"),
    ("Delete, .", "Empty the cell"),
    ("+, -, 0", "Zoom in, zoom out, fit the grid"),
];
pub(super) const ZOOM_STEP: f64 = 1.5;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tool {
    /// By its letter.
    Color(char),
    Erase,
    /// Changes nothing, so dragging pans.
    #[default]
    Inspect,
}

#[derive(Default)]
pub(super) struct Hand {
    /// None until the rules are known.
    pub(super) tool: Option<Tool>,
    pub(super) has_pencil: bool,
    pub(super) shows_open: bool,
    pub(super) camera: Camera,
    pub(super) cursor: usize,
    /// Whether the player is pointing at the cursor's cell, with the pointer or the keys.
    pub(super) is_pointing: bool,
    pub(super) chosen_set: Option<usize>,
    pub(super) hovered_set: Option<usize>,
    /// Each pointer that is down, and where it last was.
    presses: Vec<(i32, Point)>,
    drag: Drag,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Drag {
    #[default]
    Pan,
    /// A finger paints only once it moves or lifts, since a second may be coming.
    Pending(usize),
    Stroke {
        letter: char,
        last: usize,
        has_moved: bool,
    },
}

impl Hand {
    pub(super) fn pointed(&self) -> Option<usize> {
        self.is_pointing.then_some(self.cursor)
    }

    pub(super) fn lit_set(&self) -> Option<usize> {
        self.hovered_set.or(self.chosen_set)
    }

    /// Lets go of whatever the rules no longer have.
    pub(super) fn fit(&mut self, rules: &Rules) {
        self.cursor = self.cursor.min(rules.size().area() - 1);
        self.chosen_set.take_if(|set| *set >= rules.sets().len());
        self.hovered_set.take_if(|set| *set >= rules.sets().len());
        self.tool
            .take_if(|tool| matches!(*tool, Tool::Color(own) if rules.color_of(own).is_none()));
        self.tool
            .get_or_insert(Tool::Color(rules.color_rules()[0].letter));
    }
}

/// Whether the board shows the player's own cells. In Read a found grid follows the pins.
pub(super) fn can_paint(model: &Model) -> bool {
    model.studio.watch.is_none()
        && (model.session().mode() == Mode::Read || !model.session().is_revealed())
}

/// Tells whether it made a move.
fn paint(model: &mut Model, cell: usize, letter: char, is_note: bool, extends: bool) -> bool {
    let revision = model.session().game().revision();
    let change = match model.session().mode() {
        _ if !can_paint(model) => return false,
        Mode::Read => Edit::Pin(cell, letter),
        _ if is_note && letter != FREE => Edit::Note(cell, letter),
        _ => Edit::Paint(cell, letter),
    };
    edit(model, change, extends);
    let has_moved = model.session().game().revision() != revision;
    if has_moved && !extends {
        model.play(Sound::Tap);
    }
    has_moved
}

/// What the tool would put in a cell. A colour takes itself away again.
fn letter_for(model: &Model, cell: usize) -> Option<char> {
    let (position, hand) = (position(model)?, &model.studio.hand);
    let own = match position.stance.mode {
        Mode::Read => position.setup.pins.get(cell),
        _ => position.work.paint(&position.setup.rules).get(cell),
    };
    match hand.tool.filter(|_| can_paint(model))? {
        Tool::Color(letter) if own != position.setup.rules.color_of(letter) => Some(letter),
        Tool::Inspect => None,
        _ => Some(FREE),
    }
}

fn stroke(model: &mut Model, cell: usize, letter: Option<char>, extends: bool) {
    model.studio.hand.drag = letter.map_or(Drag::Pan, |letter| {
        let has_moved =
            paint(model, cell, letter, model.studio.hand.has_pencil, extends) || extends;
        Drag::Stroke {
            letter,
            last: cell,
            has_moved,
        }
    });
}

fn locate(model: &Model, event: &Event) -> Option<(Point, Layout)> {
    let (([left, top], layout), event) = (measure(model)?, event.unchecked_ref::<MouseEvent>());
    Some((
        [
            f64::from(event.client_x()) - left,
            f64::from(event.client_y()) - top,
        ],
        layout,
    ))
}

fn point_at(hand: &mut Hand, cell: Option<usize>) {
    (hand.cursor, hand.is_pointing) = (cell.unwrap_or(hand.cursor), cell.is_some());
}

pub(super) fn press(model: &mut Model, event: &Event) {
    let Some((point, layout)) = locate(model, event) else {
        return;
    };
    let (event, hand) = (
        event.unchecked_ref::<PointerEvent>(),
        &mut model.studio.hand,
    );
    if let Some(board) = event.current_target() {
        _ = board
            .unchecked_ref::<Element>()
            .set_pointer_capture(event.pointer_id());
    }
    hand.presses.retain(|_| !event.is_primary());
    hand.presses.push((event.pointer_id(), point));
    hand.drag = Drag::Pan;
    let cell = layout.cell_at(point).filter(|_| hand.presses.len() == 1);
    point_at(hand, cell);
    match (cell, event.button()) {
        (Some(cell), 0) if event.pointer_type() == "touch" => hand.drag = Drag::Pending(cell),
        (Some(cell), 0) => stroke(model, cell, letter_for(model, cell), false),
        (Some(cell), 2) => stroke(model, cell, Some(FREE), false),
        _ => {}
    }
}

pub(super) fn travel(model: &mut Model, event: &Event) {
    let Some((point, layout)) = locate(model, event) else {
        return;
    };
    let (id, hand) = (
        event.unchecked_ref::<PointerEvent>().pointer_id(),
        &mut model.studio.hand,
    );
    let cell = layout.cell_at(point);
    point_at(hand, cell.filter(|_| hand.presses.len() < 2));
    let Some(own) = hand.presses.iter().position(|press| press.0 == id) else {
        return;
    };
    let before = std::mem::replace(&mut hand.presses[own].1, point);
    if let Some(&(_, other)) = hand.presses.iter().find(|press| press.0 != id) {
        let middle = |own: Point| [0, 1].map(|axis| f64::midpoint(own[axis], other[axis]));
        let span =
            |own: Point| ((own[0] - other[0]).powi(2) + (own[1] - other[1]).powi(2)).sqrt() + 1.0;
        return hand.camera.carry(
            &layout,
            middle(before),
            middle(point),
            span(point) / span(before),
        );
    }
    match hand.drag {
        Drag::Pan => hand.camera.carry(&layout, before, point, 1.0),
        Drag::Pending(first) if cell != Some(first) => {
            stroke(model, first, letter_for(model, first), false)
        }
        _ => {}
    }
    // A quick drag skips cells, so the way between is walked.
    let steps =
        (0..2).map(|axis| ((point[axis] - before[axis]).abs() / layout.cell[axis]) as u32 + 1);
    let steps = steps.sum::<u32>();
    for step in 1..=steps {
        let Drag::Stroke {
            letter,
            last,
            has_moved,
        } = model.studio.hand.drag
        else {
            return;
        };
        let share = f64::from(step) / f64::from(steps);
        let between = [0, 1].map(|axis| before[axis] + (point[axis] - before[axis]) * share);
        if let Some(cell) = layout.cell_at(between).filter(|&cell| cell != last) {
            stroke(model, cell, Some(letter), has_moved);
        }
    }
}

pub(super) fn release(model: &mut Model, event: &Event) {
    let id = event.unchecked_ref::<PointerEvent>().pointer_id();
    if let (Drag::Pending(cell), "pointerup") = (model.studio.hand.drag, event.type_().as_str()) {
        stroke(model, cell, letter_for(model, cell), false);
    }
    model.studio.hand.presses.retain(|press| press.0 != id);
    model.studio.hand.drag = Drag::Pan;
}

pub(super) fn leave(model: &mut Model, event: &Event) {
    // A finger cannot hover, so the cell that it touched stays pointed at.
    model.studio.hand.is_pointing &=
        event.unchecked_ref::<PointerEvent>().pointer_type() == "touch";
}

pub(super) fn wheel(model: &mut Model, event: &Event) {
    let Some((point, layout)) = locate(model, event) else {
        return;
    };
    let turn = event
        .unchecked_ref::<WheelEvent>()
        .delta_y()
        .clamp(-100.0, 100.0);
    let camera = &mut model.studio.hand.camera;
    // With nothing to zoom out of, the page scrolls.
    if turn < 0.0 || camera.is_zoomed() {
        event.prevent_default();
        camera.carry(&layout, point, point, 1.0 - turn / 400.0);
    }
}

pub(super) fn zoom(model: &mut Model, factor: f64) {
    let Some((_, layout)) = measure(model) else {
        return;
    };
    let centre = layout.canvas.map(|side| side / 2.0);
    model
        .studio
        .hand
        .camera
        .carry(&layout, centre, centre, factor);
}

pub(super) fn key(model: &mut Model, event: &Event) {
    let event: &KeyboardEvent = event.unchecked_ref();
    model.studio.hand.is_pointing &= event.key() != "Tab";
    let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
    if is_plain && obey(model, &event.key(), event.shift_key()).is_some() {
        event.prevent_default();
        let Some((_, layout)) = measure(model) else {
            return;
        };
        let hand = &mut model.studio.hand;
        hand.is_pointing = true;
        hand.camera
            .reveal(&layout, hand.cursor.min(layout.size.area() - 1));
    }
}

fn obey(model: &mut Model, key: &str, has_shift: bool) -> Option<()> {
    let rules = position(model)?.setup.rules.clone();
    let (size, hand) = (rules.size(), &mut model.studio.hand);
    let (cell, (row, column)) = (hand.cursor, size.position(hand.cursor));
    let is_note = hand.has_pencil || has_shift;
    match key {
        "ArrowLeft" => hand.cursor = size.cell(row, column.saturating_sub(1)),
        "ArrowRight" => hand.cursor = size.cell(row, (column + 1).min(size.columns - 1)),
        "ArrowUp" => hand.cursor = size.cell(row.saturating_sub(1), column),
        "ArrowDown" => hand.cursor = size.cell((row + 1).min(size.rows - 1), column),
        "Home" => hand.cursor = size.cell(row, 0),
        "End" => hand.cursor = size.cell(row, size.columns - 1),
        "+" | "=" => zoom(model, ZOOM_STEP),
        "-" => zoom(model, 1.0 / ZOOM_STEP),
        "0" => zoom(model, 0.0),
        " " | "Enter" => {
            _ = letter_for(model, cell).map(|own| paint(model, cell, own, is_note, false))
        }
        "Delete" | "Backspace" | "." => _ = paint(model, cell, FREE, false, false),
        _ => match *key.as_bytes() {
            [digit @ b'1'..=b'8'] => {
                let letter = rules.color_rules().get(usize::from(digit - b'1'))?.letter;
                hand.tool = Some(Tool::Color(letter));
            }
            [letter] => {
                rules.color_of(letter.into())?;
                let is_note = is_note && model.session().mode() != Mode::Read;
                model.studio.hand.cursor += usize::from(!is_note);
                paint(
                    model,
                    cell,
                    letter.to_ascii_uppercase().into(),
                    is_note,
                    false,
                );
            }
            _ => return None,
        },
    }
    Some(())
}
