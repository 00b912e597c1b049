//! The record of generated puzzles that the player has finished.

use super::Desk;
use crate::play::prose::join;
use crate::play::session::Attempt;

const KEPT: usize = 20;

/// Seconds, strikes, and uses of help.
pub(crate) type Score = [u32; 3];

/// The fastest that needed no help.
pub(crate) fn best(scores: &[Score]) -> Option<Score> {
    scores
        .iter()
        .copied()
        .filter(|[_, _, helps]| *helps == 0)
        .min()
}

impl Desk {
    /// For the open kind of puzzle, the latest first.
    pub(crate) fn scores(&self) -> Vec<Score> {
        let score = |line: &str| {
            let mut numbers = line.split(' ').map(|number| number.parse().ok());
            Some([numbers.next()??, numbers.next()??, numbers.next()??])
        };
        self.store
            .get(&self.scores_key())
            .unwrap_or_default()
            .lines()
            .filter_map(score)
            .collect()
    }

    pub(crate) fn clear_scores(&mut self) {
        self.store.set(&self.scores_key(), None);
    }

    pub(super) fn add_score(
        &mut self,
        Attempt {
            seconds,
            strikes,
            helps,
            ..
        }: Attempt,
    ) {
        let mut scores = self.scores();
        scores.insert(0, [seconds, strikes, helps]);
        let best = best(&scores);
        scores.truncate(KEPT);
        scores.extend(best.filter(|best| !scores.contains(best)));
        self.store.set(
            &self.scores_key(),
            Some(&join(scores.iter().map(|score| join(score, " ")), "\n")),
        );
    }

    fn scores_key(&self) -> String {
        format!("scores:{}", self.session().kind.slug)
    }
}
