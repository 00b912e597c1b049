//! The tools under the board, and a line on how to use them.

use wasm_bindgen::JsCast;
use web_sys::MouseEvent;

use super::table::{pointed, send};
use super::{Grip, Input};
use crate::solver::grid::Direction;
use crate::ui::Model;
use crate::ui::node::{Node, div, words};
use crate::ui::widgets::sprite_button;

/// How a tool's button looks.
#[derive(Clone)]
pub(in crate::ui) struct Look {
    label: String,
    icon: &'static str,
    /// Shown in place of the label, where that would take too much room.
    brief: Option<String>,
    class: String,
    facing: Direction,
    /// None for a tool that acts at once instead of staying selected.
    is_selected: Option<bool>,
    is_enabled: bool,
}

impl Look {
    pub(in crate::ui) fn new(label: impl Into<String>, icon: &'static str) -> Self {
        let (label, facing) = (label.into(), Direction::North);
        Self {
            label,
            icon,
            brief: None,
            class: String::new(),
            facing,
            is_selected: None,
            is_enabled: true,
        }
    }

    pub(in crate::ui) fn brief(self, brief: impl ToString) -> Self {
        Self {
            brief: Some(brief.to_string()),
            ..self
        }
    }

    pub(in crate::ui) fn class(self, class: &str) -> Self {
        Self {
            class: class.into(),
            ..self
        }
    }

    /// Fills the button with a colour that the style sheet names.
    pub(in crate::ui) fn swatch(self, colour: &str) -> Self {
        self.class(&format!("swatch {colour}"))
    }

    pub(in crate::ui) fn facing(self, facing: Direction) -> Self {
        Self { facing, ..self }
    }

    pub(in crate::ui) fn selected(self, is_selected: bool) -> Self {
        Self {
            is_selected: Some(is_selected),
            ..self
        }
    }

    pub(in crate::ui) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

pub(in crate::ui) fn tools(model: &Model) -> [Node; 2] {
    let (face, session) = (&model.table.face, model.session());
    let mut indices = 0..;
    let groups = face
        .tools(session)
        .unwrap_or_default()
        .into_iter()
        .map(|looks| {
            div("").children(
                looks
                    .iter()
                    .zip(&mut indices)
                    .map(|(look, index)| tool(look, index)),
            )
        });
    let guide = pointed(model)
        .map(|advice| advice.text)
        .or_else(|| face.guide(session));
    [
        div("tools").group("Tools").children(groups),
        words("p", "caption guide", &guide.unwrap_or_default()).live(),
    ]
}

fn tool(look: &Look, index: usize) -> Node {
    let spoken = look.brief.is_some().then_some(look.label.as_str());
    let is_enabled = look.is_enabled;
    sprite_button(
        &look.class,
        look.icon,
        look.brief.as_ref().unwrap_or(&look.label),
    )
    .attribute("data-facing", &look.facing.letter().to_string())
    .maybe("title", spoken)
    .maybe("aria-label", spoken)
    .maybe(
        "aria-pressed",
        look.is_selected
            .map(|is_selected| is_selected.to_string())
            .as_deref(),
    )
    .enabled(is_enabled)
    .on("click", move |model, event| {
        let event: &MouseEvent = event.unchecked_ref();
        if is_enabled {
            send(model, Input::Tool(index, Grip::of(event)));
        }
        // After a click the keys belong to the board; a keyboard user stays where they are.
        if event.detail() > 0 {
            model.focus("board");
        }
    })
}
