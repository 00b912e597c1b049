//! The tools of Game of Ants.

use super::board::AntId;
use super::controls::Button;
use solver::grid::Direction;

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
