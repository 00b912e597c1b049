//! All that the page shows of The Program.

use serde::{Deserialize, Serialize};

use super::chart::Chart;
use super::narration::narrate;
use super::odds;
use super::quarters::Quarter;
use crate::studio::letter_grid::LetterGrid;
use crate::studio::look::Look;
use crate::studio::scene::Mark;
use solver::color_grid::program::{Failure, Program, Record, Step, Tally, Trial, Upcoming};
use solver::text::prose::{count, thousands};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub(super) step: u64,
    pub(super) furthest: u64,
    pub(super) has_ended: bool,
    /// Whether a war or a rescue is under way, neither of which has steps to play slowly.
    pub(super) is_stepless: bool,
    /// Whether one of those waits, while the player steps through an attempt.
    pub(super) can_go_on: bool,
    /// The place in the plan of a war's stage.
    pub stage: Option<usize>,
    pub(super) grid: LetterGrid,
    /// How many colours are open to each cell.
    pub(super) open: Vec<u8>,
    pub(super) marks: Vec<(usize, Mark)>,
    pub(super) title: String,
    pub(super) caption: String,
    tally: Tally,
    /// The odds of surviving the forced step that comes next, unless the run is over.
    step_odds: Option<String>,
    /// The odds of coming this far with no eraser.
    running_odds: String,
    pub chart: Chart,
    pub quarters: Vec<Quarter>,
    /// The free choices of a usual run, by their places in the order of filling.
    decisions: Option<Vec<usize>>,
    /// The best attempts, if they have changed since the last report.
    pub(super) best: Option<Vec<Record>>,
}

impl Report {
    pub(super) fn of(program: &Program, step: Option<&Step>, trial: &Trial, look: &Look) -> Self {
        let board = program.board();
        let tally = program.tally();
        let has_ended = program.record().ending.is_some();
        let (title, caption) = narrate(program, step, trial, look);
        let cells = 0..board.rules().size().area();
        Self {
            step: program.steps(),
            furthest: program.steps(),
            has_ended,
            is_stepless: false,
            can_go_on: false,
            stage: None,
            grid: LetterGrid::of(board.grid(), board.rules()),
            open: cells.map(|cell| board.open(cell).len() as u8).collect(),
            marks: marks(program, step.filter(|_| !has_ended)),
            title: title.into(),
            caption,
            tally,
            step_odds: match program.upcoming() {
                Upcoming::Force { magenta, .. } => Some(odds::percent(trial.chance(magenta.len()))),
                Upcoming::Choose(_) => Some("100%".into()),
                Upcoming::Erase(_) => Some("0%".into()),
                Upcoming::Stop(_) => None,
            },
            running_odds: odds::one_in(trial.survival(program, tally.filled)),
            chart: Chart::of(program),
            quarters: Quarter::all(program, trial),
            decisions: trial.decisions.clone(),
            best: None,
        }
    }

    /// Each figure of the tally, after its name. The odds come first.
    pub fn figures(&self) -> Vec<(&'static str, String)> {
        let tally = self.tally;
        let mut figures = vec![
            (
                "Odds of coming this far with no eraser",
                self.running_odds.clone(),
            ),
            ("Cells filled", thousands(tally.filled)),
            ("Most filled", thousands(tally.reached)),
            ("Moves", thousands(tally.moves)),
            ("Groups finished", thousands(tally.finished_groups)),
            ("Forced", thousands(tally.forced)),
            ("Free choices", thousands(tally.free)),
        ];
        if let Some(odds) = &self.step_odds {
            figures.insert(0, ("Odds of surviving the forced cells", odds.clone()));
        }
        figures
    }

    pub fn moves(&self) -> u64 {
        self.tally.moves
    }

    /// About how many free choices there are from a cell on. Cells count from 1.
    pub fn decisions_from(&self, first_cell: usize) -> Option<usize> {
        let places = self.decisions.as_ref()?.iter();
        Some(places.filter(|&&place| place + 1 >= first_cell).count())
    }
}

/// "498 cells in 10,000 moves, from cell 1".
pub fn describe(record: &Record) -> String {
    let cells = count(record.reached(), "cell");
    let moves = count(record.moves as usize, "move");
    format!(
        "{cells} in {moves}, from cell {}",
        thousands(record.attempt.first_cell())
    )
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
