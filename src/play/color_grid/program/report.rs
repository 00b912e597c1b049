//! All that the page shows of The Program, as lines of text.

use std::fmt::Write;

use super::narration::{narrate, odds};
use crate::play::color_grid::{Mark, Scene, Setup};
use crate::play::prose::thousands;
use crate::solver::color_grid::program::{Failure, Program, Step, Upcoming};
use crate::solver::color_grid::{Checker, Grid};

/// A mark travels as its place here.
const MARKS: [Mark; 6] = [
    Mark::Pink,
    Mark::Erased,
    Mark::Last,
    Mark::Next,
    Mark::Conflict,
    Mark::Fault,
];

#[derive(Default)]
pub(crate) struct Report {
    pub(crate) step: u64,
    pub(crate) furthest: u64,
    pub(crate) has_ended: bool,
    pub(super) grid: String,
    /// A digit for each cell: the colours open to it.
    open: String,
    /// A number for each mark, from its cell and its kind.
    pub(super) marks: String,
    pub(crate) title: String,
    pub(crate) caption: String,
    /// Names and values, each ended by `|`.
    pub(crate) tally: String,
    /// SVG paths in a box 1,000 wide and as high as the grid has cells.
    pub(crate) chart: String,
    pub(crate) mistakes: String,
    /// A line on each of the best attempts, ended by `|`.
    pub(crate) best: String,
}

impl Report {
    pub(super) fn of(program: &Program, step: Option<&Step>) -> Self {
        let (board, tally, (title, caption)) =
            (program.board(), program.tally(), narrate(program, step));
        let mut report = Self {
            step: program.steps(),
            has_ended: program.record().ending.is_some(),
            grid: board.grid().to_text(board.rules()),
            title: title.into(),
            caption,
            ..Self::default()
        };
        for cell in 0..board.rules().size().area() {
            report
                .open
                .push((b'0' + board.open(cell).len() as u8).into());
        }
        for (name, number) in [
            ("Cells filled", tally.filled),
            ("Most filled", tally.reached),
            ("Forced", tally.forced),
            ("Free choices", tally.free),
            ("Groups finished", tally.finished_groups),
            ("Magenta cells", tally.magenta),
            ("Moves", tally.moves as usize),
        ] {
            _ = write!(report.tally, "{name}|{}|", thousands(number));
        }
        _ = write!(
            report.tally,
            "Odds with no eraser|{}|",
            odds(tally.survival)
        );
        report.mark(program, step);
        report.plot(program);
        report
    }

    fn mark(&mut self, program: &Program, step: Option<&Step>) {
        let mut mark = |cell: usize, mark| {
            let kind = MARKS.iter().position(|&own| own == mark).unwrap_or(0);
            _ = write!(self.marks, "{} ", cell * MARKS.len() + kind);
        };
        let groups = program.board().groups();
        match program.upcoming() {
            Upcoming::Choose(choice) => {
                let is_mate = |&cell: &usize| {
                    groups
                        .of(cell)
                        .zip(groups.of(choice.cell))
                        .any(|(a, b)| a == b)
                };
                (0..self.open.len())
                    .filter(is_mate)
                    .for_each(|cell| mark(cell, Mark::Pink));
                mark(choice.cell, Mark::Next);
            }
            Upcoming::Force { cells, magenta } => {
                cells.iter().for_each(|&(cell, _)| mark(cell, Mark::Next));
                magenta.iter().for_each(|&cell| mark(cell, Mark::Conflict));
            }
            Upcoming::Erase(_) | Upcoming::Stop(_) => {}
        }
        match step.filter(|_| !self.has_ended) {
            Some(Step::Chose { choice, .. }) => mark(choice.cell, Mark::Last),
            Some(Step::Forced { cells, .. }) => {
                cells.iter().for_each(|own| mark(own.0, Mark::Last))
            }
            Some(Step::Erased { cells }) => cells.iter().for_each(|own| mark(own.0, Mark::Erased)),
            None => {}
        }
        if let Upcoming::Erase(Failure::Clash { cell, .. } | Failure::NoColor { cell }) =
            program.upcoming()
        {
            mark(*cell, Mark::Fault);
        }
    }

    fn plot(&mut self, program: &Program) {
        let (chart, area) = (program.chart(), self.open.len());
        let across = |moves: u64| 1000 * moves / program.record().moves.max(1);
        for (place, sample) in (0..).zip(chart.samples()) {
            let (x, pen) = (
                across(place * chart.moves_per_sample()),
                if place == 0 { 'M' } else { 'L' },
            );
            let [low, high] = [sample.fewest, sample.most].map(|filled| area - usize::from(filled));
            _ = write!(self.chart, "{pen}{x} {low}V{high}");
        }
        for mistake in program.mistakes() {
            let (from, to) = (across(mistake.made), across(mistake.mended));
            _ = write!(self.mistakes, "M{from} {}H{to}", area - mistake.filled);
        }
    }

    fn lines(&mut self) -> [&mut String; 9] {
        let Self {
            grid,
            open,
            marks,
            title,
            caption,
            tally,
            chart,
            mistakes,
            best,
            ..
        } = self;
        [
            grid, open, marks, title, caption, tally, chart, mistakes, best,
        ]
    }

    pub(super) fn text(mut self) -> String {
        let mut text = format!(
            "{}\n{}\n{}",
            self.step,
            self.furthest,
            u8::from(self.has_ended)
        );
        self.lines()
            .iter()
            .for_each(|line| _ = write!(text, "\n{line}"));
        text
    }

    pub(crate) fn read(text: &str) -> Option<Self> {
        let mut lines = text.split('\n');
        let mut number = || lines.next()?.parse::<u64>().ok();
        let mut report = Self {
            step: number()?,
            furthest: number()?,
            has_ended: number()? == 1,
            ..Self::default()
        };
        for line in report.lines() {
            line.push_str(lines.next()?);
        }
        Some(report)
    }

    pub(crate) fn scene(&self, setup: &Setup) -> Option<Scene> {
        let mut scene = Scene::plain(setup, Grid::parse(&setup.rules, &self.grid).ok()?);
        scene.shades = self.open.bytes().map(|digit| digit - b'0').collect();
        for number in self
            .marks
            .split(' ')
            .filter_map(|word| word.parse::<usize>().ok())
        {
            scene
                .marks
                .push((number / MARKS.len(), MARKS[number % MARKS.len()]));
        }
        Some(scene)
    }

    /// The grid's text, if it is finished and the checker passes it.
    pub(crate) fn answer(&self, setup: &Setup) -> Option<&str> {
        let grid = self
            .has_ended
            .then(|| Grid::parse(&setup.rules, &self.grid).ok())??;
        Checker::new(&setup.rules, &grid)
            .is_solved()
            .then_some(&self.grid)
    }
}
