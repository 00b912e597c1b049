//! A small chart of recent times.

use super::score::Score;
use solver::text::prose::{clock, join};

const BARS: usize = 20;
const HEIGHT: u64 = 40;
/// The distance from one bar to the next.
const PITCH: usize = 10;

/// A bar for each time, the oldest first. The bars are SVG paths in [`Plot::VIEW_BOX`].
pub struct Plot {
    pub unaided: String,
    pub helped: String,
    pub caption: String,
    /// The same times for a screen reader.
    pub spoken: String,
}

impl Plot {
    pub const VIEW_BOX: &str = "0 0 200 40";

    /// `scores` has the latest first.
    pub fn of(scores: &[Score]) -> Self {
        let scores = &scores[..scores.len().min(BARS)];
        let longest = scores.iter().map(|score| score.seconds).max().unwrap_or(0);
        let (mut unaided, mut helped) = (String::new(), String::new());
        for (place, score) in scores.iter().rev().enumerate() {
            let height = (HEIGHT * u64::from(score.seconds) / u64::from(longest.max(1))).max(1);
            let bars = if score.is_unaided() {
                &mut unaided
            } else {
                &mut helped
            };
            *bars += &format!("M{} {HEIGHT}v-{height}h7v{height}z", PITCH * place + 1);
        }
        let key = if helped.is_empty() {
            ""
        } else {
            " Hollow bars had a hint or a strike."
        };
        Self {
            caption: format!("Oldest first, up to {}.{key}", clock(longest)),
            spoken: format!("Recent times: {}", join(scores.iter().rev(), "; ")),
            unaided,
            helped,
        }
    }
}
