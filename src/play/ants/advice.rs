//! Judges the player's work on Game of Ants.

use super::board::AntId;
use super::progress::{Fit, Mistake};
use super::{Ants, Board, Edit, Setup, Work, exit_spot, steps, words};
use crate::play::flips::Stage;
use crate::play::help::{Advice, Step, oldest};
use crate::play::puzzle::Position;
use crate::solver::ants::{Answer, Cells, Event, Solution};

pub(super) struct Assessment<'a> {
    pub(super) work: &'a Work,
    /// The board as the player means it, with the marks applied.
    pub(super) board: Board,
    pub(super) ids: Vec<AntId>,
    pub(super) fit: Fit<'a>,
    standing: Standing<'a>,
}

enum Standing<'a> {
    OnTrack,
    Mistaken(Mistake),
    /// Right by the manual, past the moment at which the module departs from it.
    ByTheManual(usize),
    /// Entering the answer on the module's controls, without the steps between.
    Entering(&'a Answer, Option<Mistake>),
}

impl<'a> Assessment<'a> {
    pub(super) fn new(position: &Position<'a, Ants>, solution: &'a Solution) -> Self {
        let Position { setup, work, .. } = *position;
        let (ids, board) = (setup.ids(), intended(setup, work));
        let fit_of = |board: &Board| {
            Fit::best(&solution.traces, board, &ids).expect("a trace has a first Life step")
        };
        let fit = fit_of(&board);
        let manual = Fit::best(solution.manual.as_slice(), &board, &ids);
        let departs = |event| matches!(event, Event::Push(Some(_)));
        let departure = fit.moments.iter().position(|moment| departs(moment.event));
        let earlier = position.trail.iter().rev();
        let earlier = earlier.map(|sheet| fit_of(&intended(setup, &sheet.work)).mistakes);

        let standing = match (oldest(fit.mistakes.clone(), earlier), departure) {
            (None, _) => Standing::OnTrack,
            (_, Some(moment)) if manual.is_some_and(|manual| manual.cost() == 0) => {
                Standing::ByTheManual(moment)
            }
            _ if position.stance.on_module => {
                let answer = &solution.answers()[0];
                Standing::Entering(answer, entry_mistake(setup, &board, answer))
            }
            (Some(mistake), _) => Standing::Mistaken(mistake),
        };
        Self {
            work,
            board,
            ids,
            fit,
            standing,
        }
    }

    pub(super) fn verdict(&self) -> Advice {
        match self.standing {
            Standing::OnTrack => Advice::good(format!("Right so far. You are in {}.", self.leg())),
            Standing::Entering(_, None) => Advice::good("Right so far, with more to enter."),
            Standing::Mistaken(mistake) | Standing::Entering(_, Some(mistake)) => {
                self.name(mistake)
            }
            Standing::ByTheManual(moment) => self.excuse(moment),
        }
    }

    pub(super) fn step(&self) -> Step<Edit> {
        match self.standing {
            Standing::OnTrack => steps::advance(self),
            Standing::Mistaken(mistake) => steps::correct(self, mistake),
            Standing::Entering(answer, _) => steps::enter(self, answer),
            Standing::ByTheManual(moment) => Step {
                reason: self.excuse(moment),
                edits: steps::rewind(self, moment),
            },
        }
    }

    pub(super) fn leg(&self) -> String {
        match self.fit.end().event {
            Event::FirstLife => "the first Life step".into(),
            Event::LastLife => "the last Life step".into(),
            _ => format!("round {}", self.fit.end().round),
        }
    }

    fn name(&self, mistake: Mistake) -> Advice {
        match mistake {
            Mistake::Cell(cell) => self.work.cells.naming(cell),
            Mistake::Ant(id) => {
                let cell = self
                    .board
                    .ant(id)
                    .expect("a stray ant is on the board")
                    .cell;
                Advice::mistake(format!("Ant {} on {cell} is off.", words::number(id)))
                    .about(cell.index())
            }
            Mistake::Missing(walker) => {
                let ant = words::number(self.ids[walker]);
                Advice::mistake(format!("Ant {ant} should still be on the grid."))
            }
            Mistake::Exit(exit) => {
                Advice::mistake(format!("The exit on the {} is wrong.", words::exit(exit)))
                    .about(exit_spot(exit))
            }
        }
    }

    fn excuse(&self, moment: usize) -> Advice {
        let moment = &self.fit.moments[moment];
        let cause = match moment.event {
            Event::Push(Some(departure)) => words::departure(departure),
            _ => "",
        };
        let round = moment.round;
        Advice::plain(format!(
            "You followed the manual, but in round {round} the module departs from it. {cause}"
        ))
    }
}

fn intended(setup: &Setup, work: &Work) -> Board {
    Board {
        grid: work.cells.intended(setup.grid),
        ..Board::new(setup, work)
    }
}

/// Something in the entry that is neither the answer's nor left over from the puzzle or from Clear.
fn entry_mistake(setup: &Setup, board: &Board, answer: &Answer) -> Option<Mistake> {
    let wrong_since = |before| {
        Stage {
            before,
            after: answer.grid(),
        }
        .wrong(board.grid)
    };
    let cells = [setup.grid, Cells::default()]
        .map(wrong_since)
        .into_iter()
        .min_by_key(|c| c.len());
    let is_stray = |ant| !answer.ants().contains(&ant) && !setup.ants.contains(&Some(ant));
    let ant = board
        .ants
        .iter()
        .find(|&&(_, ant)| is_stray(ant))
        .map(|&(id, _)| Mistake::Ant(id));
    let exit = board
        .exits
        .iter()
        .find(|exit| !answer.exits().contains(exit));
    cells?
        .iter()
        .next()
        .map(Mistake::Cell)
        .or(ant)
        .or(exit.copied().map(Mistake::Exit))
}
