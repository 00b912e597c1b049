//! Every grid that has been made. It is stored apart from the saves, so no Undo takes a star.

mod batch;
mod candidate;
mod collection;
mod collector;
#[cfg(test)]
mod tests;

pub(crate) use batch::Batch;
pub(crate) use candidate::Candidate;
pub(crate) use collection::Gallery;
pub(crate) use collector::Collector;
