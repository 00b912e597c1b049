//! The kinds of mistake in Game of Ants, and where a puzzle has them.

use serde::{Deserialize, Serialize};

use super::assessment::{Assessment, Status};
use super::board::{Ants, Board};
use super::course::TraceCourse;
use super::fit::Item;
use super::questions;
use crate::puzzle::Position;
use crate::puzzle::course::{Course, Slip, Stage};
use crate::puzzle::training::{
    Drill, MistakeKind, MistakeKinds, Point, Question, Trainer, present_stage,
};
use crate::puzzles::life_simple::mistakes::{BIRTH, DEATH, EDGE, NEEDLESS, in_life};
use solver::puzzles::ants::{Cell, Event, Exit, Moment, Solution};

const FLIP: &MistakeKind = &MistakeKind::plain(
    "flip",
    "An ant's flip",
    "Each step flips the cell that the ant leaves, and no other. A push flips nothing.",
);
const TURN: &MistakeKind = &MistakeKind::plain(
    "turn",
    "Turning the wrong way",
    "An ant turns to its own right on white, and to its own left on black.",
);
const PUSH: &MistakeKind = &MistakeKind::plain(
    "push",
    "A push",
    "Ants that end on one cell each go a step further, straight on, before anyone turns.",
);
const STEP: &MistakeKind = &MistakeKind::plain(
    "step",
    "An ant's step",
    "In each round every ant goes one cell forward. Nobody turns before the first step.",
);

pub(super) const KINDS: &[&MistakeKind] = &[BIRTH, DEATH, NEEDLESS, EDGE, FLIP, TURN, PUSH, STEP];
pub(super) const DRILLS: &[Drill] = &[
    Drill::new("life", "A row of Life", &[BIRTH, DEATH]),
    Drill::new("round", "A round of ants", &[PUSH, TURN, PUSH]),
];

/// Each has its stage, and then an ant by its place among the walkers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Topic {
    Cells(usize),
    Turn(usize, usize),
    Step(usize, usize),
}

fn course(position: &Position<Ants>, solution: &Solution) -> TraceCourse {
    TraceCourse::new(solution.traces()[0].clone(), position.setup.ids())
}

impl Trainer for Ants {
    type Topic = Topic;

    fn points(position: &Position<Self>, solution: &Solution) -> Vec<Point<Topic>> {
        let course = course(position, solution);
        // The first rounds have all that the later ones do.
        let mut points = Vec::new();
        for stage in 0..course.stages().min(4) {
            let cells = Cell::all().filter(|&cell| course.concerns(stage, Item::Cell(cell)));
            points.extend(cells.map(|cell| Point::new(Topic::Cells(stage), cell.index())));
            for walker in 0..course.ids.len() {
                let topics = [Topic::Turn(stage, walker), Topic::Step(stage, walker)];
                points.extend(
                    topics
                        .into_iter()
                        .filter_map(|topic| at_ant(&course, topic, stage, walker)),
                );
            }
        }
        points
    }

    fn kinds(position: &Position<Self>, solution: &Solution, point: &Point<Topic>) -> MistakeKinds {
        let course = course(position, solution);
        let (Topic::Cells(stage) | Topic::Turn(stage, _) | Topic::Step(stage, _)) = point.topic;
        // With two answers, there is no telling which of them a question would be about.
        let is_known = stage < course.stages() && (stage == 0 || solution.traces().len() == 1);
        let Some(cell) = Cell::from_index(point.spot).filter(|_| is_known) else {
            return Vec::new();
        };
        let is_round = |walker| !course.is_life(stage) && walker < course.ids.len();
        match point.topic {
            Topic::Cells(_) if course.is_life(stage) => {
                in_life(cell, cell.neighbours(), course.before(stage).grid)
            }
            Topic::Cells(_) => vec![FLIP],
            Topic::Turn(_, walker) if is_round(walker) && stage > 1 => vec![TURN],
            Topic::Step(_, walker)
                if is_round(walker) && can_be_followed(course.walk(stage), walker) =>
            {
                let is_pushed =
                    course.walk(stage)[1].walkers[walker] != course.after(stage).walkers[walker];
                vec![if is_pushed { PUSH } else { STEP }]
            }
            _ => Vec::new(),
        }
    }

    fn question(position: &Position<Self>, solution: &Solution, point: &Point<Topic>) -> Question {
        let course = course(position, solution);
        match point.topic {
            Topic::Cells(stage) if course.is_life(stage) => {
                questions::life(course.before(stage).grid, Cell::numbered(point.spot))
            }
            Topic::Cells(stage) => questions::flips(&course, stage),
            Topic::Turn(stage, walker) => questions::turn(&course, stage, walker),
            Topic::Step(stage, walker) => questions::step(&course, stage, walker),
        }
    }

    fn slip(position: &Position<Self>, solution: &Solution) -> Option<Point<Topic>> {
        let Assessment { course, status, .. } = Assessment::new(position, solution);
        let Status::Slipped(
            slip @ Slip {
                is_too_old: false,
                stage,
                ..
            },
        ) = status
        else {
            return None;
        };
        let walker = match slip.item {
            Item::Cell(cell) => return Some(Point::new(Topic::Cells(stage), cell.index())),
            Item::Ant(id) => course.ids.iter().position(|&other| other == id)?,
            Item::Missing(walker) => walker,
            Item::Exit(_) => return None,
        };
        if course.is_life(stage) {
            return None;
        }
        // An ant that made its first step of the round had turned rightly.
        let stepped = course.walk(stage)[1].walkers[walker].ant();
        let ants = position.works(|work| Board::new(position.setup, work).ant(course.ids[walker]));
        let mut since = ants[slip.before.unwrap_or(ants.len() - 1)..].to_vec();
        since.dedup();
        let has_turned =
            stage == 1 || slip.is_missed || since.iter().take(3).any(|&ant| ant == stepped);
        let topic = if has_turned { Topic::Step } else { Topic::Turn };
        at_ant(&course, topic(stage, walker), stage, walker)
    }

    /// An ant's way is painted over, so an entry does not tell where it went wrong.
    fn struck(_: &Position<Self>, _: &Solution) -> Option<Point<Topic>> {
        None
    }

    fn lap(_: &Position<Self>, stages: &[Stage]) -> Option<String> {
        let is_life = stages.first()?.is_present || stages.last()?.is_present;
        if is_life {
            present_stage(stages)
        } else {
            Some("The ants".into())
        }
    }
}

fn at_ant(course: &TraceCourse, topic: Topic, stage: usize, walker: usize) -> Option<Point<Topic>> {
    Some(Point::new(
        topic,
        course.before(stage).walkers[walker].cell()?.index(),
    ))
}

/// Whether the manual tells where an ant ends. It must never share both its cell and its facing with
/// another, and it must end on the grid or at an exit.
fn can_be_followed(walk: &[Moment], walker: usize) -> bool {
    let is_plain = |now: &Moment| {
        let place = now.walkers[walker];
        let is_on_board = place.cell().is_some() || Exit::all().any(|exit| exit.walker() == place);
        let alike = now.walkers.iter().filter(|&&other| other == place);
        is_on_board && alike.count() == 1 && !matches!(now.event, Event::Push(Some(_)))
    };
    walk.iter().all(is_plain)
}
