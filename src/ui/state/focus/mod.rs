//! The places that the focus is sent to, so that it is always somewhere useful.

mod recovery;
mod separator;

use leptos::html::{Div, ElementType, Input, Main, Ol, Textarea};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::play::edgework::Piece;
use crate::ui::browser::element::{after_render, focus_in_place, scroll_to};

/// A component gives its element one of these references, to be found there while it is shown.
#[derive(Clone, Copy, Default)]
pub(crate) struct Focus {
    pub(crate) main: NodeRef<Main>,
    pub(crate) board: NodeRef<Div>,
    pub(crate) readout: NodeRef<Textarea>,
    pub(crate) read_back: NodeRef<Ol>,
    /// For a puzzle that is best entered in fields of its own.
    pub(crate) first_field: NodeRef<Input>,
    serial: NodeRef<Input>,
    ports: NodeRef<Input>,
    /// Whether the player last entered a puzzle in the readout field.
    pub(crate) prefers_readout: StoredValue<bool>,
    /// Whether the last key filled a field, which then passed the focus on by itself.
    has_moved_on: StoredValue<bool>,
}

pub(super) fn provide() {
    let focus = Focus::default();
    provide_context(focus);
    recovery::on_focus_dropped(move || focus.go_to_board());
    separator::swallow_after(focus.has_moved_on);
}

pub(crate) fn use_focus() -> Focus {
    expect_context()
}

impl Focus {
    /// The field that asks for a piece of edgework.
    pub(crate) fn field_for(self, piece: Piece) -> NodeRef<Input> {
        match piece {
            Piece::Serial => self.serial,
            Piece::Ports => self.ports,
        }
    }

    /// A page with no board takes the focus as a whole.
    pub(crate) fn go_to_board(self) {
        after_render(move || {
            if let Some(element) = shown(self.board).or(shown(self.main)) {
                focus_in_place(&element);
            }
        });
    }

    pub(crate) fn go_to_readout(self) {
        match shown(self.readout) {
            Some(readout) => _ = readout.focus(),
            None => self.go_to_board(),
        }
    }

    /// Goes to where an empty puzzle is best entered.
    pub(crate) fn go_to_entry(self) {
        after_render(move || {
            let readout = shown(self.readout).filter(|_| self.prefers_readout.get_value());
            if let Some(element) = readout.or(shown(self.first_field)).or(shown(self.board)) {
                focus_in_place(&element);
            }
        });
    }

    pub(crate) fn go_to_read_back(self) {
        after_render(move || {
            if let Some(list) = shown(self.read_back) {
                focus_in_place(&list);
            }
        });
    }

    /// On a phone a card's button can be a screen away from the board that it changes.
    pub(crate) fn scroll_to_board(self) {
        after_render(move || {
            if let Some(board) = shown(self.board) {
                scroll_to(&board);
            }
        });
    }

    /// On a phone the answer is below the board, and the timeline should stay in view too.
    pub(crate) fn scroll_to_read_back(self) {
        after_render(move || {
            if let Some(line) = shown(self.read_back).and_then(|list| list.first_element_child()) {
                scroll_to(&line);
            }
        });
    }

    /// Goes to a field as Tab would, so that what is typed next replaces its value.
    pub(crate) fn go_to_field(self, field: NodeRef<Input>) {
        if let Some(input) = field.get_untracked() {
            _ = input.focus();
            input.select();
        }
    }

    /// Leaves a field that is full. The Tab or Space that habit types next then skips no field.
    pub(crate) fn move_on_to(self, field: NodeRef<Input>) {
        if shown(field).is_some() {
            self.go_to_field(field);
            self.has_moved_on.set_value(true);
        }
    }
}

/// A reference keeps its last element after that has been removed.
fn shown<E: ElementType>(node: NodeRef<E>) -> Option<HtmlElement>
where
    E::Output: JsCast + Clone,
{
    let element: HtmlElement = node.get_untracked()?.unchecked_into();
    element.is_connected().then_some(element)
}
