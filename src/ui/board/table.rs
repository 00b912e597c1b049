//! The state of a board that undo leaves alone: the tool in hand, the cursor and the pointer.

use std::cell::RefCell;

use super::{AnyFace, Drawing, Input};
use crate::play::help::{Advice, Spot};
use crate::ui::sound::Sound;
use crate::ui::{Model, Page};

pub(in crate::ui) struct Table {
    pub(super) face: Box<dyn AnyFace>,
    pub(super) cursor: Spot,
    pub(super) pointer: Option<Spot>,
    /// The last spot of the drag in hand.
    pub(super) dragged: Option<Spot>,
    /// Whether that drag has made a move, which the rest of it extends.
    has_stroke: bool,
    /// How far each gliding shape has turned so far.
    pub(super) turns: RefCell<Vec<i32>>,
}

impl Table {
    pub(in crate::ui) fn new(page: &Page) -> Self {
        let (face, turns) = ((page.face)(), RefCell::default());
        Self {
            face,
            cursor: 0,
            pointer: None,
            dragged: None,
            has_stroke: false,
            turns,
        }
    }
}

pub(super) fn drawing(model: &Model) -> Drawing {
    model
        .table
        .face
        .board(model.session(), model.playback.frame, model.table.cursor)
        .unwrap_or_default()
}

/// What the spot under the pointer has to say.
pub(in crate::ui) fn pointed(model: &Model) -> Option<Advice> {
    model
        .table
        .face
        .inspect(model.session(), model.playback.frame, model.table.pointer?)
}

/// Tells whether the face took the input.
pub(super) fn send(model: &mut Model, input: Input<usize>) -> bool {
    let Model { desk, table, .. } = model;
    if desk.session().shows_timeline() {
        return false;
    }
    let extends = matches!(input, Input::Drag(_)) && table.has_stroke;
    let revision = desk.session().game().revision();
    let cursor = table.face.react(desk, input, table.cursor, extends);
    let has_moved = desk.session().game().revision() != revision;
    table.has_stroke = extends || has_moved;
    table.cursor = cursor.unwrap_or(table.cursor);
    if has_moved {
        model.types_readouts = false;
        model.draft = None;
        model.play(Sound::Tap);
    }
    cursor.is_some()
}
