//! The tools of Draco Plate, their buttons, and the line that says how to use them.

use super::board::Draco;
use super::input::DracoInput;
use super::{picture, words};
use crate::puzzle::Position;
use crate::puzzle::board::{ToolButton, selectable};
use crate::puzzle::mode::Mode;
use solver::puzzles::draco::Color;
use solver::text::prose::{capitalised, count, join};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tool {
    #[default]
    Flip,
    Mark,
    Void,
    Inspect,
    Place(Color),
    /// Picks the line to press.
    Line {
        is_column: bool,
    },
    Aid(Aid),
    ApplyMarks,
    Reset,
    /// One of the module's two areas.
    Area {
        is_filled: bool,
    },
    /// The module's button that starts the entry again.
    Draco,
}

/// Something that can be drawn over the grid, to help with a rule.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aid {
    Neighbours,
    Cross,
    HalfTurns,
    Distances,
}

const AIDS: [(Aid, &str); 4] = [
    (Aid::Neighbours, "Neighbours"),
    (Aid::Cross, "Cyan's lines"),
    (Aid::HalfTurns, "Half turns"),
    (Aid::Distances, "Distances"),
];

type Group = Vec<(Tool, ToolButton)>;

/// In Manual only, Read has no bits to flip or to mark, since it leaves the numbers as they are.
pub(super) fn only_places(position: &Position<Draco>) -> bool {
    position.is_reading() && position.options.is_manual_only
}

pub(super) fn groups(input: &DracoInput, position: &Position<Draco>) -> Vec<Group> {
    let held = input.held(position);
    let options = position.options;
    if only_places(position) {
        return vec![swatches(held)];
    }
    let mut main = vec![selectable(held, Tool::Flip, "Flip", "flip")];
    if position.is_bare() {
        main.push(selectable(held, Tool::Void, "Void", "void"));
    }
    main.push(selectable(held, Tool::Mark, "Mark", "mark"));
    let has_marks = !position.cells().marks.is_empty();
    let apply = ToolButton::new("Apply marks").enabled(has_marks);
    let mut actions = vec![(Tool::ApplyMarks, apply)];

    if options.on_module {
        let mut groups = Vec::new();
        // A bare plate has to be decoded, and the grid is the only place to do that.
        if position.is_bare() {
            groups.extend([main, actions]);
        }
        groups.extend(module_controls());
        return groups;
    }
    if !options.is_manual_only {
        main.push(selectable(held, Tool::Inspect, "Inspect", "inspect"));
    }
    let mut groups = vec![main];
    if options.mode != Mode::Generated {
        groups.push(swatches(held));
    }
    if position.is_reading() {
        groups.push(actions);
        return groups;
    }
    actions.push((Tool::Reset, ToolButton::new("Reset").icon("reset")));
    groups.push(actions);
    if options.is_manual_only || position.work.line().is_some() {
        groups.push(vec![
            selectable(held, Tool::Line { is_column: false }, "Row", "sideways"),
            selectable(held, Tool::Line { is_column: true }, "Column", "up-down"),
        ]);
    }
    if !options.is_manual_only {
        groups.push(aids(input));
    }
    groups
}

fn module_controls() -> [Group; 2] {
    let area = |is_filled, label| {
        let button = ToolButton::new(label).icon(words::area(is_filled));
        (Tool::Area { is_filled }, button)
    };
    [
        vec![area(false, "Hollow"), area(true, "Filled")],
        vec![(Tool::Draco, ToolButton::new("DRACO"))],
    ]
}

fn swatches(held: Tool) -> Group {
    let swatch = |color: Color| {
        let button = ToolButton::new(color.name())
            .brief(picture::initial(color))
            .swatch(picture::paint(color))
            .selected(held == Tool::Place(color));
        (Tool::Place(color), button)
    };
    Color::ALL.map(swatch).into()
}

fn aids(input: &DracoInput) -> Group {
    let switch = |(aid, label)| {
        let button = ToolButton::new(label).selected(input.aids.contains(&aid));
        (Tool::Aid(aid), button)
    };
    AIDS.map(switch).into()
}

pub(super) fn guide(input: &DracoInput, position: &Position<Draco>) -> String {
    let Position { work, options, .. } = position;
    let rules = words::rules(position.edgework);
    match input.held(position) {
        _ if options.on_module => format!(
            "{} entered. DRACO starts again. The grid is yours to scribble on.",
            capitalised(&count(work.pressed, "cell"))
        ),
        Tool::Flip if options.mode == Mode::Read => {
            "Fill in the plate, or press a cell to change its number.".into()
        }
        Tool::Flip if options.lesson.is_some() => "Press a cell to flip it.".into(),
        Tool::Flip if position.is_bare() && !work.has_voids() => {
            "Flip each row to its number in binary, and find the voids with Void.".into()
        }
        Tool::Flip if options.is_manual_only && !position.is_bare() => {
            "Cellmate decoded this grid for you. Reset starts from all black.".into()
        }
        Tool::Line { .. } => "Press any cell in the line that the defuser should submit.".into(),
        Tool::Void => "Press a cell to make it void, and again to undo that.".into(),
        Tool::Flip => format!(
            "The order is {}. Yellow's distances are {}.",
            join(rules.order.map(Color::name), ", "),
            words::distances(rules)
        ),
        Tool::Mark => "Mark the cells that will change, then apply the marks all at once.".into(),
        Tool::Place(color) => format!("Press a cell to put {} there.", color.name()),
        _ => "Pick a cell to count its neighbours.".into(),
    }
}
