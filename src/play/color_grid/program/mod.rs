//! Watching The Program. A worker runs a `Campaign`, and the page follows it with a `Watch`.

mod campaign;
mod narration;
mod report;
#[cfg(test)]
mod tests;
mod watch;

pub(super) use campaign::Campaign;
pub(crate) use campaign::{MOST_MOVES, Order};
pub(crate) use report::{Best, Chart, Report};
pub(crate) use watch::{MOVE_LIMIT, Watch, has_untouched_rules, shrink};
