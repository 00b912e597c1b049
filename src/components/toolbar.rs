//! The tools under a module's board, and a line on how to use them.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::controls::{Icon, aria};
use super::highlighter::HighlighterButton;
use crate::browser::double_click::is_repeat;
use crate::browser::events::{is_by_pointer, modifier};
use crate::hooks::{BoardSignal, use_item};
use crate::state::use_focus;
use crate::state::use_puzzle;
use play::puzzle::board::{Input, ToolButton};
use play::workspace::can_highlight;

#[component]
pub(crate) fn Toolbar(board: BoardSignal) -> impl IntoView {
    let puzzle = use_puzzle();
    let groups = puzzle.select(move |workspace| board.state.read().tools(workspace));
    let guide = puzzle.select(move |workspace| board.state.read().guide(workspace));
    let guide = Memo::new(move |_| {
        board
            .pointed
            .get()
            .map_or_else(|| guide.get(), |advice| advice.text.into())
    });
    let can_highlight = puzzle.select(can_highlight);
    let ids = |group: &Vec<ToolButton>| group.iter().map(|tool| tool.id).collect::<Vec<_>>();

    view! {
        <div class="tools" role="group" aria-label="Tools">
            <For each=move || groups.get() key=ids let:group>
                <div>
                    {group
                        .into_iter()
                        .map(|tool| view! { <Tool tool groups board /> })
                        .collect_view()}
                </div>
            </For>
        </div>
        <div class="under-tools">
            <p class="caption guide" aria-live="polite">
                {move || guide.get().text}
                <span class="for-keys">" " {move || guide.read().for_keys}</span>
            </p>
            <Show when=move || can_highlight.get()>
                <HighlighterButton board />
            </Show>
        </div>
    }
}

#[component]
fn Tool(tool: ToolButton, groups: Memo<Vec<Vec<ToolButton>>>, board: BoardSignal) -> impl IntoView {
    let focus = use_focus();
    let tool = use_item(tool, move |first| {
        groups
            .read()
            .iter()
            .flatten()
            .find(|tool| tool.id == first.id)
            .cloned()
    });
    let take = move |event: MouseEvent| {
        let ToolButton {
            id,
            is_enabled,
            is_primary,
            ..
        } = tool.get_untracked();
        // A double tap on Submit must not cost two strikes.
        if is_enabled && !(is_primary && is_repeat(&event)) {
            board.send(Input::Tool(id, modifier(&event)));
        }
        // After a click the keys belong to the board. Someone on the keyboard stays where they are.
        if is_by_pointer(&event) {
            focus.go_to_board();
        }
    };

    move || {
        let tool = tool.get();
        let class = match tool.swatch {
            Some(paint) => format!("swatch {}", paint.name()),
            None if tool.is_primary => "primary".into(),
            None => String::new(),
        };
        let spoken = tool.brief.is_some().then(|| tool.label.clone());
        view! {
            <button
                class=class
                title=spoken.clone()
                aria-label=spoken
                aria-pressed=tool.is_selected.map(aria)
                aria-disabled=aria(!tool.is_enabled)
                data-facing=tool.facing.letter()
                on:click=take
            >
                {tool.icon.map(|name| view! { <Icon name /> })}
                {tool.brief.unwrap_or(tool.label)}
            </button>
        }
    }
}
