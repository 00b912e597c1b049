//! Watching The Program. A worker runs a `Campaign`, and the page follows it with a `Watch`.

mod campaign;
mod chart;
mod narration;
mod newcomer;
mod odds;
mod quarters;
mod race;
mod report;
mod saved;
mod setting;
#[cfg(test)]
mod tests;
mod watch;

pub(super) use campaign::Campaign;
pub use campaign::Order;
pub use chart::{Badge, Chart, MarkedMistake};
pub(super) use newcomer::shrink_for_a_newcomer;
pub use newcomer::small_rules;
pub use quarters::Quarter;
pub use race::{Race, Racer};
pub use report::{Report, describe};
pub(crate) use saved::SavedWar;
#[cfg(test)]
pub(crate) use saved::{load as load_attempts, save as save_attempts};
pub use setting::ProgramSetting;
pub use watch::Watch;
