//! Cells filled against moves, with the mistakes marked.

use serde::{Deserialize, Serialize};

use crate::studio::words;
use solver::color_grid::Rules;
use solver::color_grid::program::{Mistake, Program, Sample};
use solver::text::prose::{capitalised, count, join, thousands};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    cells: usize,
    moves: u64,
    moves_per_sample: u64,
    samples: Vec<Sample>,
    mistakes: Vec<Mistake>,
}

/// A number on an axis, and its place along that axis.
pub(crate) type Tick = (String, u64);

/// A mistake, as a line from the move that made it to the one that put it right.
#[derive(Clone, Debug, PartialEq)]
pub struct MarkedMistake {
    pub made: u64,
    pub mended: u64,
    pub height: u64,
    pub text: String,
}

/// The number of a mistake, or those of several that are too close to number one by one.
#[derive(Clone, Debug, PartialEq)]
pub struct Badge {
    pub x: u64,
    pub y: u64,
    first: usize,
    last: usize,
}

impl Badge {
    pub const HEIGHT: u64 = 42;
    const CHARACTER: u64 = 18;
    const GAP: u64 = 20;
    /// Room for “100–101”.
    const WIDEST: u64 = Self::HEIGHT + 6 * Self::CHARACTER;

    pub fn text(&self) -> String {
        if self.first == self.last {
            self.first.to_string()
        } else {
            format!("{}–{}", self.first, self.last)
        }
    }

    pub fn width(&self) -> u64 {
        Self::HEIGHT + (self.text().chars().count() as u64 - 1) * Self::CHARACTER
    }

    fn crowds(&self, x: u64, y: u64) -> bool {
        self.x.abs_diff(x) < Self::WIDEST + Self::GAP
            && self.y.abs_diff(y) < Self::HEIGHT + Self::GAP
    }
}

/// Places are in a box of this size, from its top left corner.
impl Chart {
    pub const WIDTH: u64 = 1000;
    pub const HEIGHT: u64 = 340;

    pub(super) fn of(program: &Program) -> Self {
        Self {
            cells: program.board().rules().size().area(),
            moves: program.record().moves,
            moves_per_sample: program.chart().moves_per_sample(),
            samples: program.chart().samples().into(),
            mistakes: program.mistakes(),
        }
    }

    /// The line of progress, as an SVG path.
    pub fn progress_path(&self) -> String {
        let strokes = (0..).zip(&self.samples).map(|(place, sample)| {
            let pen = if place == 0 { 'M' } else { 'L' };
            let x = self.across(place * self.moves_per_sample + 1);
            let [low, high] = [sample.fewest, sample.most].map(|filled| self.down(filled.into()));
            format!("{pen}{x} {low}V{high}")
        });
        join(strokes, "")
    }

    pub fn move_ticks(&self) -> Vec<Tick> {
        let ticks = (0..=self.span()).step_by(self.tick_step() as usize);
        ticks
            .map(|moves| (thousands(moves), self.across(moves)))
            .collect()
    }

    /// One at each quarter.
    pub fn cell_ticks(&self) -> Vec<Tick> {
        let ticks = (0..=4).map(|quarter| self.cells * quarter / 4);
        ticks
            .map(|cells| (thousands(cells), self.down(cells)))
            .collect()
    }

    pub fn mistakes(&self, rules: &Rules) -> Vec<MarkedMistake> {
        let mark = |mistake: &Mistake| MarkedMistake {
            made: self.across(mistake.made),
            mended: self.across(mistake.mended),
            height: self.down(mistake.filled),
            text: format!(
                "{}, filled as cell {}, cost {}.",
                capitalised(&words::cell(rules, mistake.cell)),
                thousands(mistake.filled),
                count((mistake.mended - mistake.made) as usize, "move")
            ),
        };
        self.mistakes.iter().map(mark).collect()
    }

    /// Each mistake is further right and higher than the last, so only the last badge can crowd it.
    pub fn badges(&self) -> Vec<Badge> {
        let mut badges: Vec<Badge> = Vec::new();
        for (number, mistake) in (1..).zip(&self.mistakes) {
            let (x, y) = (self.across(mistake.mended), self.down(mistake.filled));
            match badges.last_mut() {
                Some(badge) if badge.crowds(x, y) => badge.last = number,
                _ => badges.push(Badge {
                    x,
                    y,
                    first: number,
                    last: number,
                }),
            }
        }
        badges
    }

    /// A round number of moves, of which at most four fit in the run.
    fn tick_step(&self) -> u64 {
        let round = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
        let mut wide_enough = round.filter(|step| 5 * step > self.moves);
        wide_enough.next().unwrap_or(1)
    }

    fn span(&self) -> u64 {
        self.moves.max(4)
    }

    fn across(&self, moves: u64) -> u64 {
        Self::WIDTH * moves / self.span()
    }

    fn down(&self, filled: usize) -> u64 {
        Self::HEIGHT - Self::HEIGHT * filled as u64 / self.cells.max(1) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::{Chart, Mistake};

    #[test]
    fn mistakes_that_are_close_together_share_a_badge() {
        let mistake = |(filled, mended)| Mistake {
            cell: 0,
            filled,
            made: mended - 3,
            mended,
        };
        let mistakes = [
            (19, 870),
            (20, 3150),
            (34, 3170),
            (35, 3175),
            (40, 3185),
            (56, 3200),
        ];
        let chart = Chart {
            cells: 128,
            moves: 3833,
            mistakes: mistakes.map(mistake).into(),
            ..Chart::default()
        };
        let texts: Vec<_> = chart.badges().iter().map(|badge| badge.text()).collect();
        assert_eq!(texts, ["1", "2–5", "6"]);
    }
}
