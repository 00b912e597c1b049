//! Every grid that has been made. It is stored apart from the saves, so no Undo takes a star.

mod batch;
mod candidate;
mod collection;
mod collector;
mod order;
#[cfg(test)]
mod tests;

pub use batch::Batch;
pub use candidate::Candidate;
pub use collection::Gallery;
pub use collector::Collector;
pub use order::Order;
