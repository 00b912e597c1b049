//! What a staged grid's module logged, once its own lines have been read.

use super::module::GridModule;
use super::position::StagedGrid;
use super::read_back::RealModule;
use super::readout;
use super::solution::StagedSolution;
use super::work::Edit;
use crate::puzzle::log_format::{Record, Strike, Submission, Verdict};
use crate::puzzle::training::{Mistake, struck_in};
use solver::edgework::{Counts, Edgework};
use solver::text::grid::{Grid, Setup, differences};
use solver::text::prose::{capitalised, count, list};

const MOST_CELLS_NAMED: usize = 6;

/// A module's own reader, with the module filled in.
pub(crate) type ReadLog = fn(&[&str]) -> Option<Box<dyn Record>>;

pub(crate) struct Logged {
    pub(crate) module: &'static GridModule,
    /// The module as it stood at the end.
    pub(crate) last: LoggedAttempt,
    pub(crate) refusals: Vec<RefusedEntry>,
    pub(crate) is_solved: bool,
}

/// A puzzle, and what the module wanted for it at one moment.
#[derive(Clone, Default)]
pub(crate) struct LoggedAttempt {
    pub(crate) setup: Setup,
    pub(crate) counts: Counts,
    /// The module's own answer, unless the log ends before it.
    pub(crate) answer: Option<Grid>,
    /// Whether the answer is that for the start of the bomb, as Submit was never pressed.
    pub(crate) is_at_start: bool,
    /// Whether the module passed with nothing entered.
    pub(crate) has_passed_untouched: bool,
}

pub(crate) struct RefusedEntry {
    pub(crate) attempt: LoggedAttempt,
    /// The grid that was entered, or the module's own words where it does not log that.
    pub(crate) entered: Result<Grid, String>,
    /// A cause that only the module's lines can tell.
    pub(crate) cause: Option<String>,
}

impl LoggedAttempt {
    /// The edgework that the logged answer is for.
    fn edgework_on(&self, bomb: &Edgework) -> Edgework {
        if !self.is_at_start {
            return bomb.clone();
        }
        bomb.with_counts(Counts {
            strikes: Some(0),
            solved: Some(0),
            seconds_left: bomb
                .starting_minutes
                .map(|minutes| minutes.saturating_mul(60)),
        })
    }
}

impl Record for Logged {
    fn readout(&self) -> String {
        readout::write(self.module.format, &self.last.setup)
    }

    fn answer(&self) -> Option<Submission> {
        self.wanted(&self.last)
    }

    fn verdict(&self, edgework: &Edgework) -> Verdict {
        let solution = self
            .module
            .solution(&self.last.setup, &self.last.edgework_on(edgework));
        match &self.last.answer {
            _ if self.last.has_passed_untouched => {
                Verdict::of(solution.is_ok_and(|solution| solution.rules.passes_untouched()))
            }
            Some(answer) => Verdict::of(solution.is_ok_and(|solution| solution.answer() == answer)),
            None => Verdict::CutShort,
        }
    }

    fn counts(&self) -> Counts {
        self.last.counts
    }

    fn strikes(&self, edgework: &Edgework) -> Vec<Strike> {
        self.refusals
            .iter()
            .map(|refusal| self.strike(refusal, edgework))
            .collect()
    }

    fn is_solved(&self) -> bool {
        self.is_solved
    }
}

impl Logged {
    fn wanted(&self, attempt: &LoggedAttempt) -> Option<Submission> {
        let start = self.module.format.start(&attempt.setup.cells);
        if attempt.has_passed_untouched {
            return Some(Submission::new(
                "submit".into(),
                RealModule::after(self.module, &start, &[])
                    .answer_to_leave_it()
                    .lines()
                    .to_vec(),
            ));
        }
        let mut submission = self.submission(attempt, attempt.answer.as_ref()?);
        submission.moment = attempt.is_at_start.then_some("At the start of the bomb");
        Some(submission)
    }

    fn submission(&self, attempt: &LoggedAttempt, grid: &Grid) -> Submission {
        let start = self.module.format.start(&attempt.setup.cells);
        // No presses make a cell coloured, so those that were left so show in the text alone.
        let is_pressable = grid
            .iter()
            .all(|face| self.module.format.palette.contains(&face.0));
        let lines =
            is_pressable.then(|| RealModule::after(self.module, &start, &[]).lines_to(grid));
        Submission::new(self.module.answer_text(grid), lines.unwrap_or_default())
    }

    fn strike(
        &self,
        RefusedEntry {
            attempt,
            entered,
            cause,
        }: &RefusedEntry,
        edgework: &Edgework,
    ) -> Strike {
        let (submitted, found) = match entered {
            Ok(grid) => (
                self.submission(attempt, grid),
                self.cause(attempt, grid, edgework),
            ),
            Err(words) => (Submission::new(words.clone(), Vec::new()), String::new()),
        };
        let is_another_puzzle = attempt.setup != self.last.setup;
        Strike {
            submitted,
            cause: cause.clone().unwrap_or(found),
            wanted: self.wanted(attempt),
            mistake: entered
                .as_ref()
                .ok()
                .and_then(|grid| self.mistake(attempt, grid, edgework)),
            readout: is_another_puzzle.then(|| readout::write(self.module.format, &attempt.setup)),
        }
    }

    fn mistake(&self, attempt: &LoggedAttempt, entered: &Grid, bomb: &Edgework) -> Option<Mistake> {
        self.agreeing_solution(attempt, bomb)?;
        let readout = readout::write(self.module.format, &attempt.setup);
        let edits = (0..)
            .zip(entered)
            .map(|(cell, &face)| Edit::Paint(cell, Some(face)));
        struck_in::<StagedGrid>(
            &self.module.kind,
            &readout,
            &bomb.with_counts(attempt.counts),
            edits.collect(),
        )
    }

    /// Cellmate's working, which explains nothing unless it ends where the module's did.
    fn agreeing_solution(
        &self,
        attempt: &LoggedAttempt,
        bomb: &Edgework,
    ) -> Option<StagedSolution> {
        let solution = self
            .module
            .solution(&attempt.setup, &bomb.with_counts(attempt.counts))
            .ok()?;
        (solution.answer() == attempt.answer.as_ref()?).then_some(solution)
    }

    fn cause(&self, attempt: &LoggedAttempt, entered: &Grid, edgework: &Edgework) -> String {
        let Some(answer) = &attempt.answer else {
            return "The log is cut short before the answer that the module wanted.".into();
        };
        let wrong = differences(entered, answer);
        let Some(&first) = wrong.first() else {
            return "This is the right answer, so a cell may have been changed while the module was checking it.".into();
        };
        if *entered == self.module.format.start(&attempt.setup.cells) {
            return "Submit was pressed with nothing entered.".into();
        }
        let name = |&cell: &usize| self.module.format.layout.name(cell);
        let cells = match wrong.len() {
            1 => format!("{} is wrong.", capitalised(&name(&first))),
            2..=MOST_CELLS_NAMED => {
                format!("{} are wrong.", capitalised(&list(wrong.iter().map(name))))
            }
            many => format!(
                "{} are wrong, starting with {}.",
                count(many, "cell"),
                name(&first)
            ),
        };
        let solution = self.agreeing_solution(attempt, edgework);
        match solution.and_then(|solution| solution.final_reason(first)) {
            Some(reason) => format!("{cells} {}", reason.text),
            None => cells,
        }
    }
}
