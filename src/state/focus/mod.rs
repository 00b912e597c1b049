//! The places that the focus is sent to, so that it is always somewhere useful.

mod keyboard;
mod recovery;
mod separator;

use leptos::html::{Div, ElementType, Input, Li, Main, Ol, P, Textarea};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlTextAreaElement};

use crate::browser::element::{after_render, focus_in_place, scroll_to};
use solver::edgework::Piece;

/// A component gives its element one of these references, to be found there while it is shown.
#[derive(Clone, Copy, Default)]
pub(crate) struct Focus {
    pub(crate) main: NodeRef<Main>,
    pub(crate) board: NodeRef<Div>,
    pub(crate) readout: NodeRef<Textarea>,
    pub(crate) read_back: NodeRef<Ol>,
    pub(crate) marked_line: NodeRef<Li>,
    pub(crate) alert: NodeRef<P>,
    pub(crate) bomb: NodeRef<Input>,
    /// Whether the panel with that field has been unfolded, where a small screen folds it.
    pub(crate) is_bomb_unfolded: RwSignal<bool>,
    /// The fields of a puzzle that is best entered in its own, in the order of typing.
    pub(crate) entry_fields: StoredValue<Vec<NodeRef<Input>>>,
    pieces: [NodeRef<Input>; Piece::ALL.len()],
    /// Whether the player last entered a puzzle in the readout field.
    pub(crate) prefers_readout: StoredValue<bool>,
    /// Whether the last key filled a field, which then passed the focus on by itself.
    has_moved_on: StoredValue<bool>,
}

pub(super) fn provide() {
    let focus = Focus::default();
    provide_context(focus);
    recovery::on_focus_dropped(move || focus.go_to_board_now());
    keyboard::note_first_use();
    separator::swallow_after(focus.has_moved_on);
}

pub(crate) fn use_focus() -> Focus {
    expect_context()
}

impl Focus {
    /// The field that asks for a piece of edgework.
    pub(crate) fn field_for(self, piece: Piece) -> NodeRef<Input> {
        self.pieces[piece.in_line() as usize]
    }

    /// A page with no board takes the focus as a whole.
    pub(crate) fn go_to_board(self) {
        after_render(move || self.go_to_board_now());
    }

    fn go_to_board_now(self) {
        if let Some(element) = shown(self.board).or(shown(self.main)) {
            focus_in_place(&element);
        }
    }

    pub(crate) fn go_to_readout(self) {
        match shown(self.readout) {
            Some(readout) => _ = readout.focus(),
            None => self.go_to_board(),
        }
    }

    pub(crate) fn go_to_end_of_readout(self) {
        if let Some(readout) = shown(self.readout) {
            focus_in_place(&readout);
            let readout: HtmlTextAreaElement = readout.unchecked_into();
            _ = readout.set_selection_range(u32::MAX, u32::MAX);
        }
    }

    /// Goes to where no key does anything to the puzzle.
    pub(crate) fn go_to_page(self) {
        if let Some(main) = shown(self.main) {
            focus_in_place(&main);
        }
    }

    /// Goes to where the rest of a puzzle is best entered.
    pub(crate) fn go_to_entry(self, is_begun: bool) {
        after_render(move || {
            let is_empty = |field: &NodeRef<Input>| {
                let input = field.try_get_untracked().flatten();
                input.is_some_and(|input| input.value().is_empty())
            };
            let fields = self.entry_fields.get_value();
            let field = fields.into_iter().find(is_empty).and_then(shown);
            let element = match field {
                _ if self.prefers_readout.get_value() => shown(self.readout),
                Some(field) => Some(field),
                // The board's cursor is back at its start, where it would type over what is there.
                None if is_begun => shown(self.readout),
                None => None,
            };
            if let Some(element) = element.or(shown(self.board)).or(shown(self.main)) {
                focus_in_place(&element);
            }
        });
    }

    pub(crate) fn go_to_bomb(self) {
        self.is_bomb_unfolded.set(true);
        after_render(move || self.go_to_field(self.bomb));
    }

    pub(crate) fn go_to_read_back(self) {
        after_render(move || {
            if let Some(list) = shown(self.read_back) {
                focus_in_place(&list);
            }
        });
    }

    /// Brings the board into view. On a phone it can be a screen away from a card's button.
    pub(crate) fn scroll_to_board(self) {
        scroll_if_shown(self.board);
    }

    /// Brings the answer into view, and keeps the board, which on a phone is above it, in view too.
    pub(crate) fn scroll_to_read_back(self) {
        scroll_if_shown(self.marked_line);
    }

    pub(crate) fn scroll_to_alert(self) {
        scroll_if_shown(self.alert);
    }

    /// Brings both the keys and the eye to the line that is to be said.
    pub(crate) fn go_and_scroll_to_read_back(self) {
        self.go_to_read_back();
        self.scroll_to_read_back();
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

fn scroll_if_shown<E: ElementType + 'static>(node: NodeRef<E>)
where
    E::Output: JsCast + Clone,
{
    after_render(move || {
        if let Some(element) = shown(node) {
            scroll_to(&element);
        }
    });
}

/// A reference keeps its last element after that has been removed.
fn shown<E: ElementType>(node: NodeRef<E>) -> Option<HtmlElement>
where
    E::Output: JsCast + Clone,
{
    let element: HtmlElement = node.get_untracked()?.unchecked_into();
    element.is_connected().then_some(element)
}
