//! Draco Plate as a grid that changes in four stages: Cyan's flip, its Life step, all of Magenta's
//! flips, and Yellow's. On a bare plate, decoding the numbers comes before those.

use std::rc::Rc;

use super::words;
use crate::puzzle::course::Label;
use crate::puzzle::flips::spots;
use crate::puzzle::help::{Advice, Spot};
use crate::puzzle::staged_grid::{StageInfo, StageRules, StagedSolution};
use solver::puzzles::draco::{Cell, Cells, Event, Moment, Solution};
use solver::text::grid::{Face, Grid, Layout, shades, whites};

const LAYOUT: Layout = Layout(&[8; 8]);

/// A plate whose numbers are decoded already.
struct DecodedPlate {
    solution: Solution,
    stages: Vec<Vec<Moment>>,
}

/// A plate with one more stage in front, which turns the numbers into the first grid.
struct BarePlate {
    start: Cells,
    plate: DecodedPlate,
}

/// The moments of each stage of the rules.
pub(super) fn stages(moments: &[Moment]) -> impl Iterator<Item = &[Moment]> {
    moments.chunk_by(|a, b| words::stage(a.event) == words::stage(b.event))
}

/// `bare_start` is the grid that a bare plate begins with. `moments` are those of the module, or of its manual.
pub(super) fn staged(
    bare_start: Option<Cells>,
    solution: &Solution,
    moments: &[Moment],
) -> StagedSolution {
    let plate = DecodedPlate {
        solution: solution.clone(),
        stages: stages(moments).map(<[_]>::to_vec).collect(),
    };
    let Some(start) = bare_start else {
        return StagedSolution::new(Rc::new(plate), LAYOUT);
    };
    StagedSolution::new(Rc::new(BarePlate { start, plate }), LAYOUT)
}

impl StageRules for DecodedPlate {
    fn start(&self) -> Grid {
        shades(self.solution.plate.white)
    }

    fn stages(&self) -> usize {
        self.stages.len()
    }

    fn stage(&self, stage: usize) -> StageInfo {
        let mut aimed_at = Cells::default();
        let mut repeated = Cells::default();
        for moment in &self.stages[stage] {
            repeated = repeated | (aimed_at & moment.aim);
            aimed_at = aimed_at | moment.aim;
        }
        let event = self.stages[stage][0].event;
        let free = !self.solution.plate.fixed;
        let name = words::stage(event);
        StageInfo {
            changed_twice: spots(repeated & free).collect(),
            is_at_once: event == Event::CyanLife,
            ..StageInfo::new(name, Label::open(name), spots(aimed_at & free))
        }
    }

    fn apply(&self, stage: usize, grid: &[Face]) -> Grid {
        let apply =
            |white, moment: &Moment| self.solution.plate.after(moment.event, moment.aim, white);
        shades(self.stages[stage].iter().fold(whites(grid), apply))
    }

    fn reason(&self, stage: usize, _: &[Face], cell: Spot) -> Advice {
        let cell = Cell::numbered(cell);
        words::reason(&self.solution, &self.stages[stage], cell)
    }
}

impl StageRules for BarePlate {
    fn start(&self) -> Grid {
        shades(self.start)
    }

    fn stages(&self) -> usize {
        1 + self.plate.stages()
    }

    fn stage(&self, stage: usize) -> StageInfo {
        let free = spots(!self.plate.solution.plate.fixed);
        match stage {
            0 => StageInfo::new("the decoding", Label::open("Decoding"), free),
            _ => self.plate.stage(stage - 1),
        }
    }

    fn apply(&self, stage: usize, grid: &[Face]) -> Grid {
        match stage {
            0 => self.plate.start(),
            _ => self.plate.apply(stage - 1, grid),
        }
    }

    fn reason(&self, stage: usize, before: &[Face], cell: Spot) -> Advice {
        match stage {
            0 => words::origin(self.plate.solution.puzzle().numbers(), Cell::numbered(cell)),
            _ => self.plate.reason(stage - 1, before, cell),
        }
    }
}
