//! The tools of a staged grid in each mode.

use super::position::StagedGrid;
use crate::puzzle::Position;
use crate::puzzle::board::{Guide, ToolButton, selectable};
use solver::text::grid::Paint;
use solver::text::prose::capitalised;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    Flip,
    Mark,
    Inspect,
    Paint(Paint),
    NextPaint,
    /// Adds a colour to those that a cell shows, in Read.
    Light(Paint),
    Number(u8),
    ApplyMarks,
    Clear,
    Reset,
    Submit,
}

type Group = Vec<(Tool, ToolButton)>;

/// The tool in hand until another is taken.
pub(super) fn usual(position: &Position<StagedGrid>) -> Tool {
    let module = position.module();
    if module.format.flips() {
        Tool::Flip
    } else if module.next_paint.is_some() && !position.options.on_module {
        Tool::NextPaint
    } else {
        Tool::Paint(module.format.palette[0])
    }
}

pub(super) fn groups(held: Tool, position: &Position<StagedGrid>) -> Vec<Group> {
    let mut groups = if position.is_reading() {
        for_reading(held, position)
    } else if position.options.on_module {
        module_controls(held, position)
    } else {
        for_solving(held, position)
    };
    groups.retain(|group| !group.is_empty());
    groups
}

fn for_reading(held: Tool, position: &Position<StagedGrid>) -> Vec<Group> {
    let module = position.module();
    let flip = (module.format.rows_read > 0 && module.format.numbers.is_none())
        .then(|| selectable(held, Tool::Flip, "Flip", "flip"));
    let lights = module
        .format
        .lights
        .iter()
        .map(|&paint| swatch(held, Tool::Light(paint), paint));
    let number = |number: u8| {
        let button = ToolButton::new(format!("Number {number}")).brief(number);
        (
            Tool::Number(number),
            button.selected(position.setup.number == Some(number)),
        )
    };
    let numbers = module
        .format
        .numbers
        .clone()
        .into_iter()
        .flatten()
        .map(number);
    vec![flip.into_iter().chain(lights).collect(), numbers.collect()]
}

fn for_solving(held: Tool, position: &Position<StagedGrid>) -> Vec<Group> {
    let module = position.module();
    let mut main = Vec::new();
    let mut last = Vec::new();
    if module.format.flips() {
        main.push(selectable(held, Tool::Flip, "Flip", "flip"));
    }
    if module.next_paint.is_some() {
        main.push(selectable(held, Tool::NextPaint, "Next colour", "ant"));
    }
    if module.has_marks {
        main.push(selectable(held, Tool::Mark, "Mark", "mark"));
        let has_marks = !position.scratch().marks.is_empty();
        last.push((
            Tool::ApplyMarks,
            ToolButton::new("Apply marks").enabled(has_marks),
        ));
    }
    if module.format.flips() && !position.options.is_manual_only {
        main.push(selectable(held, Tool::Inspect, "Inspect", "inspect"));
    }
    last.push((Tool::Reset, ToolButton::new("Reset").icon("reset")));
    // A coloured cell has no opposite to be flipped to.
    let has_palette = !module.format.flips() || !module.format.lights.is_empty();
    let palette = if has_palette {
        palette(held, position)
    } else {
        Vec::new()
    };
    vec![main, last, palette]
}

fn module_controls(held: Tool, position: &Position<StagedGrid>) -> Vec<Group> {
    let module = position.module();
    let mut buttons = Vec::new();
    if module.has_clear {
        buttons.push((Tool::Clear, ToolButton::new("Clear")));
        buttons.push((Tool::Reset, ToolButton::new("Reset")));
    }
    buttons.push((Tool::Submit, ToolButton::new("Submit").primary()));
    vec![
        if module.format.flips() {
            Vec::new()
        } else {
            palette(held, position)
        },
        buttons,
    ]
}

/// An empty cell's paint comes last, as on the modules.
fn palette(held: Tool, position: &Position<StagedGrid>) -> Group {
    let (empty, others) = position.module().format.palette.split_at(1);
    let paints = others.iter().chain(empty);
    paints
        .map(|&paint| swatch(held, Tool::Paint(paint), paint))
        .collect()
}

fn swatch(held: Tool, tool: Tool, paint: Paint) -> (Tool, ToolButton) {
    let (name, letter) = match paint {
        Paint::Unpainted => ("unpaint", '·'),
        _ => (paint.name(), paint.letter()),
    };
    let button = ToolButton::new(capitalised(name))
        .brief(letter)
        .swatch(paint);
    (tool, button.selected(held == tool))
}

pub(super) fn guide(held: Tool, position: &Position<StagedGrid>) -> Guide {
    let module = position.module();
    let reading = || {
        let paint = module.format.palette[1].name();
        let number = if module.format.numbers.is_some() {
            "Pick the number. "
        } else {
            ""
        };
        Guide::from(format!("{number}Press the {paint} cells."))
            .or_by_keys("Or type w for white and k for black.")
    };
    match held {
        _ if position.is_reading() && module.format.rows_read == 0 => {
            "This module always looks the same, so all you need is the edgework."
        }
        Tool::Light(_) => {
            "Press a cell to colour it. To make it flash, press again or add another colour."
        }
        _ if position.is_reading() => return reading(),
        Tool::Flip if position.options.on_module => {
            "Press a cell to flip it. Submit when you're done."
        }
        _ if position.options.on_module => "Pick a colour, press cells, then Submit.",
        Tool::Mark => "Mark the cells that will change, then apply the marks all at once.",
        Tool::Inspect => "Pick a cell to see what decides it.",
        Tool::Paint(_) => "Press a cell to give it this colour.",
        _ => module.guide,
    }
    .into()
}
