//! The tools of Game of Ants, their buttons, and the line that says how to use them.

use super::board::{AntId, Ants, Board};
use super::controls::Button;
use super::input::AntsInput;
use super::lessons;
use super::words::number;
use crate::puzzle::Position;
use crate::puzzle::board::{Guide, ToolButton, selectable};
use solver::grid::Direction;
use solver::puzzles::ants::MAX_ANTS;
use solver::text::prose::compass;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tool {
    #[default]
    Flip,
    /// Places the next ant, or turns the one that is there.
    Add,
    /// Flips and steps in one, and takes the ants in turn.
    Walk,
    Select,
    Mark,
    Rotate,
    RotateBack,
    Remove,
    Inspect,
    Ant(AntId),
    Arrow(Direction),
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
    let mut ants = ant_buttons(input, &Board::shown(position));
    // Inspect counts neighbours, which in Manual only is the player's job.
    if !position.options.is_manual_only {
        ants.push(selectable(input.tool, Tool::Inspect, "Inspect", "inspect"));
    }
    let has_marks = !position.work.cells.marks.is_empty();
    let apply = ToolButton::new("Apply marks").enabled(has_marks);
    if position.is_reading() {
        let add = selectable(input.tool, Tool::Add, "Add ants", "ant");
        let remove = selectable(input.tool, Tool::Remove, "Remove", "close");
        return vec![
            vec![flip, add, mark, rotate, rotate_back, remove],
            ants,
            vec![(Tool::ApplyMarks, apply)],
        ];
    }
    let walk = selectable(input.tool, Tool::Walk, "Walk", "ant");
    let select = selectable(input.tool, Tool::Select, "Select", "select");
    let reset = ToolButton::new("Reset").icon("reset");
    vec![
        vec![flip, walk, select, mark, rotate, rotate_back],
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
        (Tool::Arrow(way), button)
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

pub(super) fn guide(input: &AntsInput, position: &Position<Ants>) -> Guide {
    let is_full = usize::from(Board::shown(position).spare_id()) >= MAX_ANTS;
    let guide = Guide::from;
    match (input.tool, selected(input, position).map(number)) {
        _ if position.options.on_module && input.controls.places_ants => {
            guide("Press a cell to place an ant facing the button's way, or remove one that does.")
        }
        _ if position.options.on_module => {
            guide("Press cells to flip them and arrows for exits, then Submit.")
        }
        (Tool::Walk, Some(ant)) if position.options.lesson.is_some() => {
            format!("Press where ant {ant} goes.").into()
        }
        (Tool::Walk, Some(ant)) => Guide::from(format!(
            "Press where ant {ant} goes. To push it, use Select."
        ))
        .or_by_keys("Arrows walk, Shift pushes, right-click marks."),
        (Tool::Walk, None) => guide("Press an ant to walk it."),
        (Tool::Mark, _) => {
            guide("Mark the cells that will change, then apply the marks all at once.")
        }
        (Tool::Flip, _) if position.options.lesson == Some(&lessons::ANT_TOOLS) => {
            guide("Press an ant's cell to flip it.")
        }
        (_, Some(ant)) => Guide::from(format!("Ant {ant} is selected: the arrows move it."))
            .or_by_keys("So do WASD, until Escape."),
        (Tool::Flip, _) if position.is_reading() => {
            guide("Press the white cells, and then pick Add ants.")
                .or_by_keys("Or type w for white and k for black.")
        }
        (Tool::Flip, _) => {
            guide("Press a cell to flip it and select its ant. The outer arrows mark exits.")
                .or_by_keys("Drag an ant to flip and step.")
        }
        (Tool::Add, _) if is_full => guide("All five ants are in. Press one to turn it."),
        (Tool::Add, _) => guide("Press a cell to put an ant there, and again to turn it.")
            .or_by_keys("Or drag the way it faces."),
        (Tool::Select, _) => guide("Press an ant to select it without flipping its cell."),
        (Tool::Rotate | Tool::RotateBack, _) => guide("Press an ant, or an ant tool, to turn it."),
        (Tool::Remove, _) => guide("Press a cell to remove its ants."),
        (Tool::Ant(_), _) => guide("Press a cell to put this ant there, and again to turn it."),
        _ => guide("Pick a cell to count its neighbours."),
    }
}

/// The selected ant, unless Undo has taken it off the board.
fn selected(input: &AntsInput, position: &Position<Ants>) -> Option<AntId> {
    let board = Board::shown(position);
    let selected = input.selected_among(&board.ants);
    selected.filter(|&id| board.ant(id).is_some())
}
