//! The tools of Game of Ants in each mode.

use super::hand::Hand;
use super::words::number;
use super::{AntId, Ants, Board, Button};
use crate::play::board::ToolButton;
use crate::play::prose::compass;
use crate::play::puzzle::Position;
use crate::solver::ants::MAX_ANTS;
use crate::solver::grid::Direction;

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

pub(super) fn groups(hand: &Hand, position: &Position<Ants>) -> Vec<Vec<(Tool, ToolButton)>> {
    if position.stance.on_module {
        return module_controls(hand);
    }
    let held = |tool, label, icon| {
        (
            tool,
            ToolButton::new(label)
                .icon(icon)
                .selected(hand.tool == tool),
        )
    };
    let mut main = vec![
        held(Tool::Flip, "Flip", "flip"),
        held(Tool::Mark, "Mark", "mark"),
        held(Tool::Rotate, "Rotate", "rotate"),
        held(Tool::RotateBack, "Rotate back", "rotate-back"),
        held(Tool::Inspect, "Inspect", "inspect"),
    ];
    let board = Board::shown(position);
    let ants = (0..MAX_ANTS as AntId).map(|id| {
        let facing = hand.ant_tools.facing(id, &board);
        let button =
            ToolButton::new(format!("Ant {}, facing {}", number(id), compass(facing))).icon("ant");
        (
            Tool::Ant(id),
            button
                .brief(number(id))
                .facing(facing)
                .selected(hand.tool == Tool::Ant(id)),
        )
    });
    let has_marks = !position.work.cells.marks.is_empty();
    let apply = (
        Tool::ApplyMarks,
        ToolButton::new("Apply marks").enabled(has_marks),
    );
    if position.is_reading() {
        main.insert(4, held(Tool::Remove, "Remove", "close"));
        return vec![main, ants.collect(), vec![apply]];
    }
    main.insert(1, held(Tool::Select, "Select", "select"));
    let walks = [
        Direction::West,
        Direction::North,
        Direction::South,
        Direction::East,
    ]
    .map(|way| {
        let button = ToolButton::new(format!("Move the ant {}", compass(way)))
            .icon("arrow")
            .brief("");
        (
            Tool::Walk(way),
            button
                .facing(way)
                .enabled(selected(hand, position).is_some()),
        )
    });
    let reset = (
        Tool::Reset,
        ToolButton::new("Reset").icon("reset").brief(""),
    );
    vec![main, ants.collect(), walks.into(), vec![apply, reset]]
}

fn module_controls(Hand { controls, .. }: &Hand) -> Vec<Vec<(Tool, ToolButton)>> {
    let blinking = ToolButton::new("Blinking button")
        .icon("blink")
        .selected(!controls.places_ants);
    let ant =
        ToolButton::new(format!("Ant button, facing {}", compass(controls.facing))).icon("ant");
    let ant = ant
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

pub(super) fn guide(hand: &Hand, position: &Position<Ants>) -> String {
    if let Some(id) = selected(hand, position) {
        return format!(
            "Ant {} is selected: the arrows or WASD move it, until Escape.",
            number(id)
        );
    }
    match hand.tool {
        _ if position.stance.on_module && hand.controls.places_ants => {
            "A cell takes an ant that faces as the button does, or loses one that already does."
        }
        _ if position.stance.on_module => {
            "A cell flips. An arrow marks an exit. Only Submit judges."
        }
        Tool::Flip if position.is_reading() => {
            "Click the white cells, or type 1 for white and 0 for black."
        }
        Tool::Flip => {
            "Click a cell to flip it and select its ant. The arrows around it mark exits."
        }
        Tool::Select => "Click an ant to select it without flipping its cell.",
        Tool::Mark => "Mark the cells that will change, then apply the marks all at once.",
        Tool::Rotate | Tool::RotateBack => "Click an ant, or an ant tool, to turn it.",
        Tool::Remove => "Click a cell to remove its ants.",
        Tool::Ant(_) => "Click a cell to put this ant there. Press the tool again to turn it.",
        _ => "Point at a cell to count its neighbours.",
    }
    .to_owned()
}

/// Undo can take the selected ant off the board.
fn selected(hand: &Hand, position: &Position<Ants>) -> Option<AntId> {
    hand.selected
        .filter(|&id| Board::shown(position).ant(id).is_some())
}
