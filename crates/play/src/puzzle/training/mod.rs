//! What practice needs of a puzzle: its kinds of mistake, and a question on each.
//!
//! A puzzle is made of [`Point`]s, each of which can be got wrong in some [`MistakeKind`]s. A
//! [`Mistake`] is such a point with its puzzle, so it can be asked again. A drill asks about points
//! of newly drawn puzzles.

mod erased;
mod mistake;
mod question;
mod trainer;

pub use erased::Training;
pub(crate) use erased::struck_in;
pub use mistake::{Drill, Mistake, MistakeKind};
pub use question::Question;
pub(crate) use question::{Picking, Response};
pub(crate) use trainer::{Point, Trainer, present_stage};

pub(crate) type MistakeKinds = Vec<&'static MistakeKind>;
