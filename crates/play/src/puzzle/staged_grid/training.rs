//! Where the mistakes on a staged grid are: in its table, in a stage's cells, or in its ant's way.

use serde::{Deserialize, Serialize};

use super::position::StagedGrid;
use super::solution::StagedSolution;
use super::work::Work;
use super::{advice, questions};
use crate::puzzle::Position;
use crate::puzzle::course::{Course, Stage};
use crate::puzzle::help::Spot;
use crate::puzzle::training::{MistakeKinds, Point, Question, Trainer, present_stage};
use solver::text::grid::{Face, differences};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Topic {
    Table,
    /// What a stage does to the cells.
    Stage(usize),
    /// Where the ant goes for a stage.
    Turn(usize),
}

impl Trainer for StagedGrid {
    type Topic = Topic;

    fn points(position: &Position<Self>, solution: &StagedSolution) -> Vec<Point<Topic>> {
        let module = position.module();
        let entry = |entry| Point::new(Topic::Table, module.entry_spot(entry));
        let mut points: Vec<_> = (0..module.entries()).map(entry).collect();
        for stage in 0..solution.stages() {
            let cells = solution.stage(stage).cells.iter().copied();
            for cell in
                cells.filter(|&cell| solution.rules.is_telling(solution.before(stage), cell))
            {
                points.extend(
                    [Topic::Stage(stage), Topic::Turn(stage)].map(|topic| Point::new(topic, cell)),
                );
            }
        }
        points
    }

    fn kinds(
        position: &Position<Self>,
        solution: &StagedSolution,
        point: &Point<Topic>,
    ) -> MistakeKinds {
        let rules = &solution.rules;
        let is_in = |stage| stage < solution.stages() && solution.concerns(stage, point.spot);
        match (point.topic, position.module().entry_at(point.spot)) {
            (Topic::Table, Some(entry)) => rules.kinds_in_table(entry, &position.work.table),
            (Topic::Stage(stage), _) if is_in(stage) => {
                rules.kinds(stage, solution.before(stage), point.spot)
            }
            (Topic::Turn(stage), _) if is_in(stage) => {
                Vec::from_iter(rules.turn(stage).map(|turn| turn.kind))
            }
            _ => Vec::new(),
        }
    }

    fn question(
        position: &Position<Self>,
        solution: &StagedSolution,
        point: &Point<Topic>,
    ) -> Question {
        match point.topic {
            Topic::Table => questions::entry(position, solution, point.spot),
            Topic::Stage(stage) if position.module().ant.is_some() => {
                questions::paint(position, solution, stage, point.spot)
            }
            Topic::Stage(stage) => questions::cells(position, solution, stage, point.spot),
            Topic::Turn(stage) => questions::turn(position, solution, stage, point.spot),
        }
    }

    fn slip(position: &Position<Self>, solution: &StagedSolution) -> Option<Point<Topic>> {
        if let Some((entry, _)) = advice::wrong_entry(position, solution) {
            return Some(Point::new(
                Topic::Table,
                position.module().entry_spot(entry),
            ));
        }
        let review = advice::review(position, solution);
        let slip = review.slip.filter(|slip| !slip.is_too_old)?;
        if advice::is_entering(position, solution, &review) {
            return None;
        }
        let is_astray = slip.is_missed || !solution.concerns(slip.stage, slip.item);
        Some(match solution.rules.turn(slip.stage) {
            Some(_) if is_astray => {
                Point::new(Topic::Turn(slip.stage), solution.stage(slip.stage).cells[0])
            }
            _ => Point::new(Topic::Stage(slip.stage), slip.item),
        })
    }

    fn struck(position: &Position<Self>, solution: &StagedSolution) -> Option<Point<Topic>> {
        let entered = position.scratch().grid;
        let wrong = differences(&entered, solution.answer());
        let (first, empty) = (*wrong.first()?, position.module().format.empty());
        let stops_short = entered[first..] == solution.start()[first..]
            || entered[first..].iter().all(|&face| face == empty);
        // An ant paints over its own slips, and an entry that was never finished has none.
        if position.module().ant.is_some() || (stops_short && wrong.len() > 1) {
            return None;
        }
        let last_stage =
            |cell| (0..solution.stages()).rfind(|&stage| solution.concerns(stage, cell));
        // A wrong cell tells its stage only if the cells that it rests on were surely right.
        let is_sure = |stage: usize, cell: Spot| {
            let before = solution.before(stage);
            let is_shown_right = last_stage(cell) < Some(stage) && entered[cell] == before[cell];
            is_shown_right || before[cell] == solution.start()[cell]
        };
        let sure = wrong.into_iter().find_map(|cell| {
            let stage = last_stage(cell)?;
            let mut grounds = solution
                .reason(stage, cell)
                .grounds
                .into_iter()
                .chain([cell]);
            grounds
                .all(|ground| is_sure(stage, ground))
                .then(|| Point::new(Topic::Stage(stage), cell))
        });
        sure.or_else(|| sole_first_slip(solution, &entered))
    }

    fn settled_work(position: &Position<Self>) -> Option<Work> {
        let table = position.module().table.as_ref()?;
        let before = position.work_before()?;
        let entry =
            (0..table.entries).find(|&entry| before.noted(entry) != position.work.noted(entry))?;
        table.after(Some(position.work.noted(entry)?))?;
        let mut work = position.work.clone();
        work.table[entry] = None;
        Some(work)
    }

    fn lap(position: &Position<Self>, stages: &[Stage]) -> Option<String> {
        let module = position.module();
        if module.table.is_some() && position.work.is_untouched() {
            Some("Table".into())
        } else if module.ant.is_some() {
            Some("The walk".into())
        } else {
            present_stage(stages)
        }
    }
}

/// The one wrong cell of the first stage that would lead to exactly this entry, if there is just one.
fn sole_first_slip(solution: &StagedSolution, entered: &[Face]) -> Option<Point<Topic>> {
    let mut flipped = solution.grids[1].clone();
    for &cell in &solution.stage(0).cells {
        flipped[cell] = flipped[cell].flipped();
    }
    let mut slips = solution.astray(0, &[flipped]);
    slips.retain(|(_, astray)| astray.answer() == entered);
    match slips[..] {
        [(cell, _)] => Some(Point::new(Topic::Stage(0), cell)),
        _ => None,
    }
}
