//! The tools under the board, and a line on how to use them.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::{Grip, Input, table};
use crate::solver::grid::Direction;
use crate::ui::app::focus;
use crate::ui::widgets::{sprite, truth};

/// How a tool's button looks.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) struct Look {
    label: String,
    icon: &'static str,
    /// Shown in place of the label, where that would take too much room.
    brief: Option<String>,
    class: &'static str,
    facing: Direction,
    /// None for a tool that acts at once instead of staying selected.
    is_selected: Option<bool>,
    is_enabled: bool,
}

impl Look {
    pub(in crate::ui) fn new(label: impl Into<String>, icon: &'static str) -> Self {
        let (label, facing) = (label.into(), Direction::North);
        Self { label, icon, brief: None, class: "", facing, is_selected: None, is_enabled: true }
    }

    pub(in crate::ui) fn brief(self, brief: impl ToString) -> Self {
        Self { brief: Some(brief.to_string()), ..self }
    }

    pub(in crate::ui) fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub(in crate::ui) fn facing(self, facing: Direction) -> Self {
        Self { facing, ..self }
    }

    pub(in crate::ui) fn selected(self, is_selected: bool) -> Self {
        Self { is_selected: Some(is_selected), ..self }
    }

    pub(in crate::ui) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

#[component]
pub(in crate::ui) fn Tools() -> impl IntoView {
    let table = table();
    let groups = table.watch(|face, session| face.tools(session));
    let guide = table.watch(|face, session| face.guide(session));
    let tool = move |(index, look): (usize, Look)| {
        let on_click = move |event: MouseEvent| {
            if look.is_enabled {
                table.send(Input::Tool(index, Grip::of(&event)));
            }
            // After a click the keys belong to the board; a keyboard user stays where they are.
            if event.detail() > 0 {
                focus("board");
            }
        };
        let spoken = look.brief.is_some().then(|| look.label.clone());
        view! {
            <button
                type="button"
                class=look.class
                data-facing=look.facing.letter().to_string()
                title=spoken.clone()
                aria-label=spoken
                aria-pressed=look.is_selected.map(truth)
                aria-disabled=(!look.is_enabled).then_some("true")
                on:click=on_click
            >
                {sprite(look.icon)}
                <span>{look.brief.unwrap_or(look.label)}</span>
            </button>
        }
    };
    let groups = move || {
        let mut indices = 0..;
        let group = |looks: Vec<Look>| {
            let tools =
                looks.into_iter().zip(&mut indices).map(|(look, index)| tool((index, look)));
            view! { <div>{tools.collect_view()}</div> }
        };
        groups.get().into_iter().map(group).collect_view()
    };
    view! {
        <div class="tools" role="group" aria-label="Tools">{groups}</div>
        <p class="caption guide" aria-live="polite">
            {move || table.pointed.get().map_or_else(|| guide.get(), |advice| advice.text)}
        </p>
    }
}
