//! All that the page shows of The Program.

use serde::{Deserialize, Serialize};

use super::narration::{narrate, odds};
use crate::play::color_grid::Mark;
use crate::play::color_grid::grid_text::GridText;
use crate::play::prose::{count, join, thousands};
use crate::solver::color_grid::program::{
    Failure, Mistake, Program, Record, Sample, Step, Tally, Upcoming,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Report {
    pub(super) step: u64,
    pub(super) furthest: u64,
    pub(super) has_ended: bool,
    pub(super) grid: GridText,
    /// How many colours are open to each cell.
    pub(super) open: Vec<u8>,
    pub(super) marks: Vec<(usize, Mark)>,
    pub(super) title: String,
    pub(super) caption: String,
    tally: Tally,
    pub(crate) chart: Chart,
    /// The best first.
    pub(crate) best: Vec<Best>,
}

/// One of the best attempts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Best {
    reached: usize,
    moves: u64,
    first_cell: usize,
}

/// Cells filled against moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Chart {
    pub(crate) cells: usize,
    moves: u64,
    moves_per_sample: u64,
    samples: Vec<Sample>,
    mistakes: Vec<Mistake>,
}

impl Report {
    pub(super) fn of(program: &Program, step: Option<&Step>) -> Self {
        let board = program.board();
        let cells = board.rules().size().area();
        let has_ended = program.record().ending.is_some();
        let (title, caption) = narrate(program, step);
        Self {
            step: program.steps(),
            furthest: program.steps(),
            has_ended,
            grid: GridText::of(board.grid(), board.rules()),
            open: (0..cells)
                .map(|cell| board.open(cell).len() as u8)
                .collect(),
            marks: marks(program, step.filter(|_| !has_ended)),
            title: title.into(),
            caption,
            tally: program.tally(),
            chart: Chart {
                cells,
                moves: program.record().moves,
                moves_per_sample: program.chart().moves_per_sample(),
                samples: program.chart().samples().into(),
                mistakes: program.mistakes(),
            },
            best: Vec::new(),
        }
    }

    /// Each figure of the tally, after its name.
    pub(crate) fn figures(&self) -> Vec<(&'static str, String)> {
        let tally = self.tally;
        vec![
            ("Cells filled", thousands(tally.filled)),
            ("Most filled", thousands(tally.reached)),
            ("Forced", thousands(tally.forced)),
            ("Free choices", thousands(tally.free)),
            ("Groups finished", thousands(tally.finished_groups)),
            ("Magenta cells", thousands(tally.magenta)),
            ("Moves", thousands(tally.moves)),
            ("Odds with no eraser", odds(tally.survival)),
        ]
    }
}

/// Later marks are drawn over earlier ones.
fn marks(program: &Program, step: Option<&Step>) -> Vec<(usize, Mark)> {
    let groups = program.board().groups();
    let mut marks = Vec::new();
    match program.upcoming() {
        Upcoming::Choose(choice) => {
            let mut mates: Vec<_> = groups
                .of(choice.cell)
                .flat_map(|group| groups.all()[group].cells())
                .collect();
            mates.sort_unstable();
            mates.dedup();
            marks.extend(mates.into_iter().map(|cell| (cell, Mark::Pink)));
            marks.push((choice.cell, Mark::Next));
        }
        Upcoming::Force { cells, magenta } => {
            marks.extend(cells.iter().map(|&(cell, _)| (cell, Mark::Next)));
            marks.extend(magenta.iter().map(|&cell| (cell, Mark::Conflict)));
        }
        Upcoming::Erase(_) | Upcoming::Stop(_) => {}
    }
    match step {
        Some(Step::Chose { choice, .. }) => marks.push((choice.cell, Mark::Last)),
        Some(Step::Forced { cells, .. }) => {
            marks.extend(cells.iter().map(|&(cell, _)| (cell, Mark::Last)))
        }
        Some(Step::Erased { cells }) => {
            marks.extend(cells.iter().map(|&(cell, _)| (cell, Mark::Erased)))
        }
        None => {}
    }
    if let Upcoming::Erase(Failure::Clash { cell, .. } | Failure::NoColor { cell }) =
        program.upcoming()
    {
        marks.push((*cell, Mark::Fault));
    }
    marks
}

impl Best {
    pub(super) fn of(record: &Record) -> Self {
        Self {
            reached: record.reached(),
            moves: record.moves,
            first_cell: record.attempt.first_cell(),
        }
    }

    pub(crate) fn describe(self) -> String {
        let (cells, moves) = (
            count(self.reached, "cell"),
            count(self.moves as usize, "move"),
        );
        format!("{cells} in {moves}, from cell {}", self.first_cell)
    }
}

/// Both paths are SVG, in a box that is [`Self::WIDTH`] wide and as high as the grid has cells.
impl Chart {
    pub(crate) const WIDTH: u64 = 1000;

    pub(crate) fn progress_path(&self) -> String {
        let strokes = (0..).zip(&self.samples).map(|(place, sample)| {
            let pen = if place == 0 { 'M' } else { 'L' };
            let x = self.across(place * self.moves_per_sample);
            let [low, high] =
                [sample.fewest, sample.most].map(|filled| self.cells - usize::from(filled));
            format!("{pen}{x} {low}V{high}")
        });
        join(strokes, "")
    }

    pub(crate) fn mistakes_path(&self) -> String {
        let strokes = self.mistakes.iter().map(|mistake| {
            let (from, to) = (self.across(mistake.made), self.across(mistake.mended));
            format!("M{from} {}H{to}", self.cells - mistake.filled)
        });
        join(strokes, "")
    }

    fn across(&self, moves: u64) -> u64 {
        Self::WIDTH * moves / self.moves.max(1)
    }
}
