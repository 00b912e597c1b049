//! The tools of Draco Plate.

use solver::puzzles::draco::Color;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tool {
    #[default]
    Flip,
    Mark,
    Void,
    Inspect,
    Place(Color),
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
