//! Where the player's work on Game of Ants stands: its stage, and its first slip.

use std::cmp::Reverse;

use super::board::{Ants, Board, Setup, Work};
use super::course::TraceCourse;
use super::fit::Item;
use super::scene::exit_at;
use super::words;
use crate::puzzle::Position;
use crate::puzzle::course::{Course, Review, Slip};
use crate::puzzle::help::Advice;
use crate::puzzle::mode::PlayOptions;
use crate::puzzle::scratch::Scratch;
use crate::puzzle::staged_grid::{StageHelp, StageInfo};
use solver::puzzles::ants::{Answer, Cell, Cells, Event, Solution, Trace};
use solver::text::grid::{Layout, shades};

pub(super) struct Assessment<'a> {
    pub(super) setup: &'a Setup,
    /// The board as the player means it, with the marks applied.
    pub(super) board: Board,
    pub(super) scratch: Scratch,
    pub(super) course: TraceCourse,
    pub(super) review: Review<Item>,
    pub(super) status: Status<'a>,
    pub(super) options: PlayOptions,
}

pub(super) enum Status<'a> {
    OnTrack,
    Slipped(Slip<Item>),
    /// Right by the manual, past where the module departs from it.
    ByTheManual(Slip<Item>, Advice),
    /// Entering the answer on the module's controls, without the steps between.
    Entering(&'a Answer),
}

impl<'a> Assessment<'a> {
    pub(super) fn new(position: &Position<'a, Ants>, solution: &'a Solution) -> Self {
        let Position { setup, work, .. } = *position;
        // The module itself knows nothing of marks.
        let counted = |work: &Work| {
            let mut cells = work.cells;
            if position.options.on_module {
                cells.marks = Cells::default();
            }
            cells
        };
        let intended = |work: &Work| Board {
            grid: counted(work).intended(setup.grid),
            ..Board::new(setup, work)
        };
        let sights = position.sights(|work| (intended(work), counted(work).marks.len()));
        let review = |trace: &Trace| {
            let course = TraceCourse::new(trace.clone(), setup.ids());
            let review = Review::of(&course, sights.clone());
            (course, review)
        };
        // A puzzle can have two answers. Take the one that the player has followed the furthest.
        let lateness = |slip: Slip<Item>| Reverse((slip.stage, slip.before));
        let reviews = solution.traces().iter().map(review);
        let (course, found) = reviews
            .min_by_key(|(_, review)| review.slip.map(lateness))
            .expect("a solution has a trace");
        let follows_manual = || {
            solution
                .manual
                .as_ref()
                .is_some_and(|manual| review(manual).1.slip.is_none())
        };

        let status = match (found.slip, departure_note(&course)) {
            (None, _) => Status::OnTrack,
            (Some(slip), Some(mut note)) if follows_manual() => {
                note.way_back = slip.before;
                Status::ByTheManual(slip, note)
            }
            _ if position.options.on_module => Status::Entering(&solution.answers()[0]),
            (Some(slip), _) => Status::Slipped(slip),
        };
        Self {
            setup,
            board: intended(work),
            scratch: counted(work).scratch(setup.grid),
            course,
            review: found,
            status,
            options: position.options,
        }
    }

    pub(super) fn has_life_left(&self, stage: usize) -> bool {
        self.course.is_life(stage)
            && !self
                .course
                .fit(stage, &self.board)
                .pending_cells()
                .is_empty()
    }

    /// Looks at a stage's cells alone, as a staged grid has them.
    pub(super) fn with_help<T>(&self, stage: usize, look: impl FnOnce(StageHelp) -> T) -> T {
        let course = &self.course;
        look(StageHelp {
            layout: Layout(&[5; 5]),
            stage: &StageInfo {
                is_at_once: course.is_life(stage) && !self.options.on_module,
                ..StageInfo::new(course.name(stage), course.label(stage), 0..Cell::COUNT)
            },
            before: &shades(course.before(stage).grid),
            after: &shades(course.after(stage).grid),
            scratch: &self.scratch,
        })
    }

    /// Says what the slip is and in which stage, without the reason.
    pub(super) fn naming(&self, slip: &Slip<Item>) -> Advice {
        let (what, subject) = match slip.item {
            Item::Cell(cell) => {
                return self.with_help(slip.stage, |help| help.naming(slip, cell.index()));
            }
            Item::Ant(id) => {
                let fault = if slip.is_missed {
                    "was left behind"
                } else {
                    "went wrong"
                };
                let cell = self.board.ant(id).map(|ant| ant.cell.index());
                (format!("ant {} {fault}", words::number(id)), cell)
            }
            Item::Missing(walker) => {
                let ant = words::number(self.course.ids[walker]);
                (format!("ant {ant} should have stayed on the grid"), None)
            }
            Item::Exit(spot) => {
                let side = exit_at(spot).map(words::exit).unwrap_or_default();
                let fault = if slip.is_missed {
                    "was missed"
                } else {
                    "is wrong"
                };
                (format!("the exit on the {side} {fault}"), Some(spot))
            }
        };
        slip.naming(&self.course.name(slip.stage), &what, subject)
    }
}

/// What to say to someone who follows the manual, if the module departs from it.
fn departure_note(course: &TraceCourse) -> Option<Advice> {
    course.moments().iter().find_map(|moment| {
        let Event::Push(Some(departure)) = moment.event else {
            return None;
        };
        let round = moment.round;
        let cause = words::departure(departure);
        Some(Advice::plain(format!(
            "You followed the manual, but in round {round} the module works differently. {cause}"
        )))
    })
}
