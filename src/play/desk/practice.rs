//! The record of generated puzzles that the player has finished.

use super::Desk;
use crate::play::prose::{clock, count, join};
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

pub(crate) fn describe([seconds, strikes, helps]: Score) -> String {
    let help = match helps {
        0 => "no help".into(),
        _ => format!("help {}", count(helps as usize, "time")),
    };
    format!(
        "{}, {}, {help}",
        clock(seconds),
        count(strikes as usize, "strike")
    )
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
        self.store.remove(&self.scores_key());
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
        let lines = scores.iter().map(|score| join(score, " "));
        self.store.set_text(&self.scores_key(), &join(lines, "\n"));
    }

    fn scores_key(&self) -> String {
        format!("scores:{}", self.session().kind.slug)
    }
}
