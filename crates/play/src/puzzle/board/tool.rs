//! The button of a tool, and the line that says how to use it, as plain data.

use solver::grid::Direction;
use solver::text::grid::Paint;

/// A tool's place among all that are on offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ToolId(pub(crate) usize);

#[derive(Clone, Debug, PartialEq)]
pub struct ToolButton {
    pub id: ToolId,
    pub label: String,
    /// The id of the tool's picture in the sheet of sprites.
    pub icon: Option<&'static str>,
    /// Shown in place of the label, where that would take too much room.
    pub brief: Option<String>,
    /// The colour that the button is filled with.
    pub swatch: Option<Paint>,
    pub is_primary: bool,
    pub facing: Direction,
    /// Whether the tool is selected. None for one that acts at once.
    pub is_selected: Option<bool>,
    pub is_enabled: bool,
}

impl ToolButton {
    pub(crate) fn new(label: impl Into<String>) -> Self {
        Self {
            id: ToolId::default(),
            label: label.into(),
            icon: None,
            brief: None,
            swatch: None,
            is_primary: false,
            facing: Direction::North,
            is_selected: None,
            is_enabled: true,
        }
    }

    pub(crate) fn icon(self, icon: &'static str) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    pub(crate) fn brief(self, brief: impl ToString) -> Self {
        Self {
            brief: Some(brief.to_string()),
            ..self
        }
    }

    pub(crate) fn swatch(self, paint: Paint) -> Self {
        Self {
            swatch: Some(paint),
            ..self
        }
    }

    pub(crate) fn primary(self) -> Self {
        Self {
            is_primary: true,
            ..self
        }
    }

    pub(crate) fn facing(self, facing: Direction) -> Self {
        Self { facing, ..self }
    }

    pub(crate) fn selected(self, is_selected: bool) -> Self {
        Self {
            is_selected: Some(is_selected),
            ..self
        }
    }

    pub(crate) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

/// A tool that stays selected, with its button. `held` is the one in hand.
pub(crate) fn selectable<Tool: PartialEq>(
    held: Tool,
    tool: Tool,
    label: &str,
    icon: &'static str,
) -> (Tool, ToolButton) {
    let button = ToolButton::new(label).icon(icon).selected(held == tool);
    (tool, button)
}

/// The buttons alone, each with its place among all of them as its id.
pub(crate) fn number_tools<Tool>(groups: Vec<Vec<(Tool, ToolButton)>>) -> Vec<Vec<ToolButton>> {
    let buttons = |group: Vec<_>| group.into_iter().map(|(_, button)| button).collect();
    let mut groups: Vec<Vec<ToolButton>> = groups.into_iter().map(buttons).collect();
    for (place, button) in groups.iter_mut().flatten().enumerate() {
        button.id = ToolId(place);
    }
    groups
}

/// A line on what the player can do now.
#[derive(Clone, Debug, PartialEq)]
pub struct Guide {
    pub text: String,
    /// What is added for a keyboard or a mouse, and would only puzzle a finger.
    pub for_keys: &'static str,
}

impl<Text: Into<String>> From<Text> for Guide {
    fn from(text: Text) -> Self {
        Self {
            text: text.into(),
            for_keys: "",
        }
    }
}

impl Guide {
    pub(crate) fn or_by_keys(self, for_keys: &'static str) -> Self {
        Self { for_keys, ..self }
    }
}
