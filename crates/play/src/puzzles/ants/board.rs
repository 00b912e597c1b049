//! The puzzle as read, the player's work on it, and the board that the two make.

use serde::{Deserialize, Serialize};

use crate::puzzle::Position;
use crate::puzzle::flips::{Flips, Toggle};
use crate::puzzle::scratch::Stroke;
use solver::puzzles::ants::{
    Answer, Ant, Cell, Cells, Exit, MAX_ANTS, Puzzle, PuzzleError, Solution, Walker,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Ants;

/// Tells ants apart. The first five are the puzzle's; the module's controls can add more.
pub(super) type AntId = u8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) grid: Cells,
    /// How many cells have been given, in reading order.
    pub(super) entered: usize,
    pub(super) ants: [Option<Ant>; MAX_ANTS],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Work {
    pub(crate) cells: Flips<5>,
    /// The ants that are no longer as read. None is for one that has left the grid.
    moved: Vec<(AntId, Option<Ant>)>,
    exits: Vec<Exit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Edit {
    /// Gives a cell of the puzzle, as white or not.
    Enter(Cell, bool),
    /// Takes the cells that have not been given as black.
    Complete,
    /// Places or removes an ant of the puzzle.
    Place(AntId, Option<Ant>),
    Cell(Toggle<5>),
    Move(AntId, Option<Ant>),
    Exit(Exit, bool),
}

impl From<Toggle<5>> for Edit {
    fn from(toggle: Toggle<5>) -> Self {
        Self::Cell(toggle)
    }
}

impl From<Stroke> for Edit {
    fn from(stroke: Stroke) -> Self {
        Toggle::from(stroke).into()
    }
}

impl Edit {
    /// Puts an ant where it walked to, which past the edge means marking its exit.
    pub(super) fn walk(id: AntId, walker: Walker) -> Vec<Self> {
        let mut edits = vec![Self::Move(id, walker.ant())];
        if let Some(exit) = walker.exit() {
            edits.push(Self::Exit(exit, true));
        }
        edits
    }

    pub(super) fn apply(self, setup: &mut Setup, work: &mut Work) {
        match self {
            Self::Enter(cell, is_white) => {
                setup.grid.set(cell, is_white);
                setup.entered = setup.entered.max(cell.index() + 1);
            }
            Self::Complete => setup.entered = Cell::COUNT,
            Self::Place(id, ant) => {
                if let Some(slot) = setup.ants.get_mut(usize::from(id)) {
                    *slot = ant;
                }
            }
            Self::Cell(toggle) => work.cells.apply(toggle),
            Self::Move(id, ant) => {
                work.moved.retain(|&(other, _)| other != id);
                work.moved.push((id, ant));
            }
            Self::Exit(exit, is_marked) => {
                work.exits.retain(|&other| other != exit);
                if is_marked {
                    work.exits.push(exit);
                }
            }
        }
    }
}

impl Setup {
    pub(super) fn puzzle(&self) -> Result<Puzzle, PuzzleError> {
        Puzzle::new(self.grid, self.ants.iter().flatten().copied().collect())
    }

    pub(super) fn solve(&self) -> Result<Solution, PuzzleError> {
        self.puzzle()?.solve()
    }

    /// The id of each ant of [`Self::puzzle`].
    pub(super) fn ids(&self) -> Vec<AntId> {
        (0..)
            .zip(self.ants)
            .filter_map(|(id, ant)| ant.and(Some(id)))
            .collect()
    }
}

impl From<&Puzzle> for Setup {
    fn from(puzzle: &Puzzle) -> Self {
        let ants = std::array::from_fn(|slot| puzzle.ants().get(slot).copied());
        Self {
            grid: puzzle.grid(),
            entered: Cell::COUNT,
            ants,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Board {
    pub(super) grid: Cells,
    /// The ants on the grid, in order of id.
    pub(super) ants: Vec<(AntId, Ant)>,
    pub(super) exits: Vec<Exit>,
}

impl Board {
    pub(super) fn new(setup: &Setup, work: &Work) -> Self {
        let last = work
            .moved
            .iter()
            .map(|&(id, _)| id)
            .fold(MAX_ANTS as AntId, AntId::max);
        let ant = |id: AntId| match work.moved.iter().find(|&&(moved, _)| moved == id) {
            Some(&(_, ant)) => ant,
            None => *setup.ants.get(usize::from(id))?,
        };
        Self {
            grid: setup.grid ^ work.cells.flipped,
            ants: (0..=last).filter_map(|id| Some((id, ant(id)?))).collect(),
            exits: Exit::all()
                .filter(|exit| work.exits.contains(exit))
                .collect(),
        }
    }

    /// The board in view: in Read, the puzzle without the work.
    pub(super) fn shown(position: &Position<Ants>) -> Self {
        if position.is_reading() {
            Self::new(position.setup, &Work::default())
        } else {
            Self::new(position.setup, position.work)
        }
    }

    pub(super) fn ant(&self, id: AntId) -> Option<Ant> {
        self.ants
            .iter()
            .find(|&&(other, _)| other == id)
            .map(|&(_, ant)| ant)
    }

    pub(super) fn ants_on(&self, cell: Cell) -> impl Iterator<Item = (AntId, Ant)> + Clone {
        self.ants
            .iter()
            .copied()
            .filter(move |(_, ant)| ant.cell == cell)
    }

    /// The ant after this one, and round to the first.
    pub(super) fn next_ant(&self, after: Option<AntId>) -> Option<AntId> {
        let mut ids = self.ants.iter().map(|&(id, _)| id);
        ids.clone().find(|&id| Some(id) > after).or(ids.next())
    }

    /// The lowest id that no ant on the board has.
    pub(super) fn spare_id(&self) -> AntId {
        (0..AntId::MAX)
            .find(|&id| self.ant(id).is_none())
            .unwrap_or(AntId::MAX)
    }

    pub(super) fn answer(&self) -> Answer {
        Answer::new(
            self.grid,
            self.ants.iter().map(|&(_, ant)| ant).collect(),
            &self.exits,
        )
    }
}
