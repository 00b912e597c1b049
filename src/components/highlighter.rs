//! The button that takes the highlighter in hand, and the keys that use it with any tool.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::controls::{Icon, aria};
use crate::browser::events::is_by_pointer;
use crate::hooks::{BoardSignal, use_shortcuts};
use crate::state::{use_app, use_focus};
use play::app::actions;
use play::app::shortcut::Shortcut;
use play::puzzle::board::{Input, Modifier};
use play::puzzle::game::Command;
use play::puzzle::highlight::Reach;

#[component]
pub(super) fn HighlighterButton(board: BoardSignal) -> impl IntoView {
    let app = use_app();
    let focus = use_focus();
    let highlighter = Memo::new(move |_| board.state.read().highlighter);
    use_shortcuts(move |shortcut| {
        match shortcut {
            Shortcut::HighlightColor(color) => board.state.write().highlighter.color = color,
            Shortcut::Highlight => {
                let cursor = board.state.read_untracked().cursor();
                board.send(Input::Press(cursor, Modifier::Highlight(Reach::Cell)));
            }
            Shortcut::ClearHighlights => {
                app.update(|app| actions::undo::run(app, Command::ClearHighlights))
            }
            _ => return false,
        }
        true
    });
    let switch = move |click: MouseEvent| {
        board.state.write().highlighter.is_held ^= true;
        if is_by_pointer(&click) {
            focus.go_to_board();
        }
    };
    view! {
        <button
            class=move || format!("highlighter {}", highlighter.get().paint().name())
            aria-pressed=move || aria(highlighter.get().is_held)
            on:click=switch
        >
            <Icon name="highlighter" />
            "Highlight"
        </button>
    }
}
