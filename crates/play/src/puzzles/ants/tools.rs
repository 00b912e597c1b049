//! The tools of Game of Ants, their buttons, and the line that says how to use them.

use super::board::{AntId, Ants, Board};
use super::controls::Button;
use super::input::AntsInput;
use super::words::number;
use crate::puzzle::Position;
use crate::puzzle::board::{ToolButton, selectable};
use solver::grid::Direction;
use solver::puzzles::ants::MAX_ANTS;
use solver::text::prose::compass;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tool {
    #[default]
    Flip,
    Select,
    Mark,
    Rotate,
    RotateBack,
    Remove,
    Inspect,
    Ant(AntId),
    Walk(Direction),
    ApplyMarks,
    Reset,
    Module(Button),
    Submit,
}

type Group = Vec<(Tool, ToolButton)>;

pub(super) fn groups(input: &AntsInput, position: &Position<Ants>) -> Vec<Group> {
    if position.options.on_module {
        return module_controls(input);
    }
    let flip = selectable(input.tool, Tool::Flip, "Flip", "flip");
    let mark = selectable(input.tool, Tool::Mark, "Mark", "mark");
    let rotate = selectable(input.tool, Tool::Rotate, "Rotate", "rotate");
    let rotate_back = selectable(input.tool, Tool::RotateBack, "Rotate back", "rotate-back");
    let inspect = selectable(input.tool, Tool::Inspect, "Inspect", "inspect");
    let ants = ant_buttons(input, &Board::shown(position));
    let has_marks = !position.work.cells.marks.is_empty();
    let apply = ToolButton::new("Apply marks").enabled(has_marks);
    if position.is_reading() {
        let remove = selectable(input.tool, Tool::Remove, "Remove", "close");
        return vec![
            vec![flip, mark, rotate, rotate_back, remove, inspect],
            ants,
            vec![(Tool::ApplyMarks, apply)],
        ];
    }
    let select = selectable(input.tool, Tool::Select, "Select", "select");
    let reset = ToolButton::new("Reset").icon("reset").brief("");
    vec![
        vec![flip, select, mark, rotate, rotate_back, inspect],
        ants,
        arrows(selected(input, position).is_some()),
        vec![(Tool::ApplyMarks, apply), (Tool::Reset, reset)],
    ]
}

fn ant_buttons(input: &AntsInput, board: &Board) -> Group {
    let ant = |id| {
        let facing = input.ant_tools.facing(id, board);
        let button = ToolButton::new(format!("Ant {}, facing {}", number(id), compass(facing)))
            .icon("ant")
            .brief(number(id))
            .facing(facing)
            .selected(input.tool == Tool::Ant(id));
        (Tool::Ant(id), button)
    };
    (0..MAX_ANTS as AntId).map(ant).collect()
}

fn arrows(has_selection: bool) -> Group {
    use Direction::{East, North, South, West};
    let arrow = |way| {
        let button = ToolButton::new(format!("Move the ant {}", compass(way)))
            .icon("arrow")
            .brief("")
            .facing(way)
            .enabled(has_selection);
        (Tool::Walk(way), button)
    };
    [West, North, South, East].map(arrow).into()
}

fn module_controls(AntsInput { controls, .. }: &AntsInput) -> Vec<Group> {
    let blinking = ToolButton::new("Blinking button")
        .icon("blink")
        .selected(!controls.places_ants);
    let ant = ToolButton::new(format!("Ant button, facing {}", compass(controls.facing)))
        .icon("ant")
        .brief("Ant button")
        .facing(controls.facing)
        .selected(controls.places_ants);
    vec![
        vec![
            (Tool::Module(Button::Blinking), blinking),
            (Tool::Module(Button::Ant), ant),
        ],
        vec![
            (Tool::Module(Button::Clear), ToolButton::new("Clear")),
            (Tool::Reset, ToolButton::new("Reset")),
            (Tool::Submit, ToolButton::new("Submit").primary()),
        ],
    ]
}

pub(super) fn guide(input: &AntsInput, position: &Position<Ants>) -> String {
    if let Some(id) = selected(input, position) {
        return format!(
            "Ant {} is selected: the arrows move it, and so do WASD until Escape.",
            number(id)
        );
    }
    match input.tool {
        _ if position.options.on_module && input.controls.places_ants => {
            "A cell takes an ant that faces as the button does, or loses one that already does."
        }
        _ if position.options.on_module => {
            "A cell flips. An arrow marks an exit. Only Submit judges."
        }
        Tool::Flip if position.is_reading() => {
            "Press the cells that are white, or type w for white and k for black."
        }
        Tool::Flip => {
            "Press a cell to flip it and select its ant. The arrows around it mark exits."
        }
        Tool::Select => "Press an ant to select it without flipping its cell.",
        Tool::Mark => "Mark the cells that will change, then apply the marks all at once.",
        Tool::Rotate | Tool::RotateBack => "Press an ant, or an ant tool, to turn it.",
        Tool::Remove => "Press a cell to remove its ants.",
        Tool::Ant(_) => "Press a cell to put this ant there. Its tool, pressed again, turns it.",
        _ => "Pick a cell to count its neighbours.",
    }
    .to_owned()
}

/// The selected ant, unless Undo has taken it off the board.
fn selected(input: &AntsInput, position: &Position<Ants>) -> Option<AntId> {
    input
        .selected
        .filter(|&id| Board::shown(position).ant(id).is_some())
}
