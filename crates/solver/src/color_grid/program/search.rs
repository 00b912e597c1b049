//! One attempt, step by step: choose, fill what that forces, and erase after a conflict.

use super::attempt::{Attempt, Ending, Fill, Record};
use super::chart::Chart;
use super::choice::{Choice, Why};
use super::magenta::magenta;
use super::step::{Failure, Mistake, Step, Upcoming};
use super::tally::Tally;
use crate::color_grid::board::Board;
use crate::color_grid::color::{Color, ColorSet, MAX_CLASSIC_COLORS};
use crate::color_grid::grid::Grid;
use crate::color_grid::rules::Rules;
use crate::random::{Random, seeded};

/// A choice that has not been erased.
#[derive(Clone, Copy, Debug)]
struct Fork {
    /// The cell's place in the order of filling.
    place: usize,
    tried: ColorSet,
    untried: ColorSet,
    first_move: u64,
    last_move: u64,
}

/// A forced step that survived and has not been erased.
#[derive(Clone, Copy, Debug)]
struct Hazard {
    place: u16,
    magenta: u16,
}

/// A run of one attempt. Its memory depends on the size of the grid and not on the moves made.
#[derive(Clone, Debug)]
pub struct Program {
    board: Board,
    record: Record,
    upcoming: Upcoming,
    /// The filled cells, in the order of filling.
    path: Vec<Fill>,
    /// How much of the path is also the start of the record's best.
    shared_with_best: usize,
    forks: Vec<Fork>,
    hazards: Vec<Hazard>,
    chart: Chart,
    steps: u64,
    random: Random,
}

impl Program {
    /// Panics if the attempt was made for other rules.
    pub(crate) fn new(rules: &Rules, attempt: &Attempt) -> Self {
        let mut board = Board::new(rules, &Grid::empty(rules));
        let mut is_sound = true;
        for fill in &attempt.head_start {
            is_sound &= board.open(fill.cell()).contains(fill.color());
            board.fill(fill.cell(), fill.color());
        }
        let path = attempt.head_start.clone();
        let mut program = Self {
            board,
            record: Record {
                attempt: attempt.clone(),
                ending: None,
                moves: 0,
                best: path.clone(),
            },
            upcoming: Upcoming::Stop(Ending::Exhausted),
            shared_with_best: path.len(),
            path,
            forks: Vec::new(),
            hazards: Vec::new(),
            chart: Chart::default(),
            steps: 0,
            random: seeded(attempt.seed),
        };
        program.prepare(if is_sound {
            program.survey()
        } else {
            Upcoming::Stop(Ending::Exhausted)
        });
        program
    }

    /// Takes one step, or none if the attempt has ended.
    pub(crate) fn step(&mut self) -> Option<Step> {
        let placeholder = Upcoming::Stop(self.record.ending.unwrap_or(Ending::Exhausted));
        let step = match std::mem::replace(&mut self.upcoming, placeholder) {
            Upcoming::Choose(choice) => self.choose(choice),
            Upcoming::Force { cells, magenta } => self.force(cells, magenta),
            Upcoming::Erase(_) => self.erase(),
            Upcoming::Stop(_) => return None,
        };
        self.steps += 1;
        Some(step)
    }

    /// Takes steps until the attempt ends or has made `moves` more moves.
    pub(crate) fn run(&mut self, moves: u64) -> Option<Ending> {
        let stop = self.record.moves.saturating_add(moves);
        while self.record.moves < stop && self.step().is_some() {}
        self.record.ending
    }

    /// The grid and the colours open to its cells. After a failure it shows the conflict.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What the next step will do.
    pub fn upcoming(&self) -> &Upcoming {
        &self.upcoming
    }

    /// The attempt so far.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The number of filled cells, over the moves so far.
    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    /// The steps taken, which is the place on a timeline.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub(super) fn path(&self) -> &[Fill] {
        &self.path
    }

    /// The places in the path of the cells that were chosen freely.
    pub(super) fn choices(&self) -> impl Iterator<Item = usize> {
        // Just after erasing, the last fork's cell is empty.
        let places = self.forks.iter().map(|fork| fork.place);
        places.filter(|&place| place < self.path.len())
    }

    /// The magenta cells of each forced step that began before so many cells were filled.
    pub(super) fn hazards_before(&self, cells: usize) -> impl Iterator<Item = usize> {
        let earlier = self
            .hazards
            .iter()
            .filter(move |hazard| usize::from(hazard.place) < cells);
        earlier.map(|hazard| hazard.magenta.into())
    }

    /// The counts of the present grid.
    pub fn tally(&self) -> Tally {
        let free = self.choices().count();
        Tally {
            filled: self.path.len(),
            forced: self.path.len() - self.record.attempt.head_start.len() - free,
            free,
            finished_groups: self.board.finished_groups(),
            moves: self.record.moves,
            reached: self.record.reached(),
        }
    }

    /// The mistakes, in order. Until the grid is finished there is no telling, so there are none.
    pub fn mistakes(&self) -> Vec<Mistake> {
        if self.record.ending != Some(Ending::Solved) {
            return Vec::new();
        }
        let mended = self.forks.iter().filter(|fork| fork.tried.len() > 1);
        let mistake = |fork: &Fork| Mistake {
            cell: self.path[fork.place].cell(),
            filled: fork.place + 1,
            made: fork.first_move,
            mended: fork.last_move,
        };
        mended.map(mistake).collect()
    }

    fn choose(&mut self, choice: Choice) -> Step {
        let guide = self.record.attempt.guide.as_ref();
        let color = match guide.and_then(|guide| guide.get(choice.cell)) {
            Some(color) => color,
            None => choice.draw(&mut self.random),
        };
        let this_move = self.record.moves + 1;
        let earlier = self.forks.pop_if(|fork| fork.place == self.path.len());
        self.forks.push(Fork {
            place: self.path.len(),
            tried: earlier
                .map_or(ColorSet::default(), |fork| fork.tried)
                .with(color),
            untried: choice.colors.without(color),
            first_move: earlier.map_or(this_move, |fork| fork.first_move),
            last_move: this_move,
        });
        self.fill(choice.cell, color);
        Step::Chose {
            choice,
            color,
            failure: self.check(None),
        }
    }

    fn force(&mut self, cells: Vec<(usize, Color)>, magenta: Vec<usize>) -> Step {
        let hazard = Hazard {
            place: self.path.len() as u16,
            magenta: magenta.len() as u16,
        };
        let mut clash = None;
        for &(cell, color) in &cells {
            if clash.is_none() && !self.board.open(cell).contains(color) {
                let closure = self.board.closure(cell, color);
                clash = closure.map(|closure| Failure::Clash {
                    cell,
                    color,
                    closure,
                });
            }
            self.fill(cell, color);
        }
        let failure = self.check(clash);
        if failure.is_none() {
            self.hazards.push(hazard);
        }
        Step::Forced {
            cells,
            magenta,
            failure,
        }
    }

    fn erase(&mut self) -> Step {
        while self.forks.pop_if(|fork| fork.untried.is_empty()).is_some() {}
        let fork = self.forks.last().copied();
        let kept = fork.map_or(self.record.attempt.head_start.len(), |fork| fork.place);
        let erased = self.path.drain(kept..).rev();
        let cells: Vec<_> = erased.map(|fill| (fill.cell(), fill.color())).collect();
        for &(cell, _) in &cells {
            self.board.erase(cell);
        }
        let is_erased = |hazard: &mut Hazard| usize::from(hazard.place) >= kept;
        while self.hazards.pop_if(is_erased).is_some() {}
        self.shared_with_best = self.shared_with_best.min(kept);
        self.prepare(match (fork, cells.last()) {
            (Some(fork), Some(&(cell, _))) => {
                let why = Why::Retry { failed: fork.tried };
                Upcoming::Choose(Choice::new(&self.board, cell, fork.untried, why))
            }
            _ => Upcoming::Stop(Ending::Exhausted),
        });
        Step::Erased { cells }
    }

    fn fill(&mut self, cell: usize, color: Color) {
        self.board.fill(cell, color);
        self.path.push(Fill::new(cell, color));
        self.chart.plot(self.record.moves, self.path.len());
        self.record.moves += 1;
    }

    /// Looks for a conflict after filling, and decides what comes next.
    fn check(&mut self, clash: Option<Failure>) -> Option<Failure> {
        let upcoming = clash.map_or_else(|| self.survey(), Upcoming::Erase);
        let failure = if let Upcoming::Erase(failure) = upcoming {
            Some(failure)
        } else {
            None
        };
        if failure.is_none() && self.path.len() > self.record.best.len() {
            self.record.best.truncate(self.shared_with_best);
            self.record.best.extend(&self.path[self.shared_with_best..]);
            self.shared_with_best = self.path.len();
        }
        self.prepare(upcoming);
        failure
    }

    fn prepare(&mut self, upcoming: Upcoming) {
        self.record.ending = match upcoming {
            Upcoming::Stop(ending) => Some(ending),
            _ if self.record.moves >= self.record.attempt.move_limit => Some(Ending::OutOfMoves),
            _ => None,
        };
        self.upcoming = self.record.ending.map_or(upcoming, Upcoming::Stop);
    }

    /// What the cells with the fewest open colours call for.
    fn survey(&self) -> Upcoming {
        let mut tightest = Vec::new();
        let mut fewest = MAX_CLASSIC_COLORS;
        for (cell, color) in self.board.grid().cells().iter().enumerate() {
            if color.is_some() {
                continue;
            }
            let open = self.board.open(cell);
            if open.is_empty() {
                return Upcoming::Erase(Failure::NoColor { cell });
            }
            if open.len() < fewest {
                tightest.clear();
                fewest = open.len();
            }
            if open.len() == fewest {
                tightest.push((cell, open));
            }
        }
        if fewest == 1 {
            let forced = tightest
                .iter()
                .filter_map(|&(cell, open)| Some((cell, open.single()?)));
            let cells: Vec<_> = forced.collect();
            return Upcoming::Force {
                magenta: magenta(&self.board, &cells),
                cells,
            };
        }
        match Choice::among(&self.board, &tightest) {
            Some(choice) => Upcoming::Choose(choice),
            None if self.board.finished_groups() == self.board.groups().all().len() => {
                Upcoming::Stop(Ending::Solved)
            }
            // The quotas ask for more cells than there are.
            None => Upcoming::Stop(Ending::Exhausted),
        }
    }
}
