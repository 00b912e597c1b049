//! A single skill of a puzzle, and the questions that train it.

use std::sync::Arc;

use super::question::Question;
use solver::random::{Random, seeded};

#[derive(Clone)]
pub struct Drill {
    /// The drill's name in links and records.
    pub slug: &'static str,
    pub name: &'static str,
    ask: Arc<dyn Fn(&mut Random) -> Question + Send + Sync>,
}

impl Drill {
    pub(crate) fn new(
        slug: &'static str,
        name: &'static str,
        ask: impl Fn(&mut Random) -> Question + Send + Sync + 'static,
    ) -> Self {
        let ask = Arc::new(ask);
        Self { slug, name, ask }
    }

    pub(crate) fn question(&self, seed: u64) -> Question {
        (self.ask)(&mut seeded(seed))
    }
}
