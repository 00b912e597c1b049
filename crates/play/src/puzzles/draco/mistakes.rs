//! The kinds of mistake in Draco Plate, and where a puzzle has them.

use serde::{Deserialize, Serialize};

use super::board::Draco;
use super::{advice, questions, solving, stage_rules};
use crate::puzzle::Position;
use crate::puzzle::flips::spots;
use crate::puzzle::training::{Drill, MistakeKind, MistakeKinds, Point, Question, Trainer};
use crate::puzzles::life_simple::mistakes::{BIRTH, DEATH, EDGE, NEEDLESS, in_life};
use solver::life::is_white_next;
use solver::puzzles::draco::{Cell, Cells, Color, Event, Moment, Solution};

const BITS: &MistakeKind = &MistakeKind::plain(
    "bits",
    "A number's bits",
    "Column A is worth 128, B is 64, and so on down to H, which is 1. A 1 is white.",
);
const VOID: &MistakeKind = &MistakeKind::plain(
    "void",
    "A void in the wrong place",
    "The serial number's letters and digits pair up in order, as columns and rows.",
);
const CROSS: &MistakeKind = &MistakeKind::plain(
    "cross",
    "Cyan's row and column",
    "Cyan's rule covers its whole row and column, even past a void, and nothing else.",
);
const BESIDE: &MistakeKind = &MistakeKind::plain(
    "beside",
    "A flip beside a colour",
    "Magenta's rule flips the four straight neighbours of all three coloured cells.",
);
const OPPOSITE: &MistakeKind = &MistakeKind::plain(
    "opposite",
    "A half turn",
    "A half turn changes both the column and the row: B3 goes to G6.",
);
const ACROSS: &MistakeKind = &MistakeKind::theory(
    "across",
    "A neighbour across a void",
    "Skip over voids: the neighbour is the first cell beyond them.",
);
const DISTANCE: &MistakeKind = &MistakeKind::plain(
    "distance",
    "A distance from Yellow",
    "Count straight steps by the shortest way. A diagonal is two.",
);
const SHORTCUT: &MistakeKind = &MistakeKind::theory(
    "shortcut",
    "A path over a void",
    "A step passes over voids, so a path through one is shorter than it looks.",
);
const LINE: &MistakeKind = &MistakeKind::plain(
    "line",
    "The wrong line",
    "The serial number's third character says row or column, and the port count says which one.",
);
const PRESS: &MistakeKind = &MistakeKind::plain(
    "press",
    "A wrong press",
    "Follow the cell from its bit through all three rules. White is Filled, and black is Hollow.",
);

pub(super) const KINDS: &[&MistakeKind] = &[
    BITS, VOID, CROSS, BIRTH, DEATH, NEEDLESS, EDGE, BESIDE, OPPOSITE, ACROSS, DISTANCE, SHORTCUT,
    LINE, PRESS,
];
pub(super) const DRILLS: &[Drill] = &[
    Drill::new("bits", "Numbers to bits", &[BITS]),
    Drill::new("voids", "Finding the voids", &[VOID]),
    Drill::new("distances", "Distances", &[SHORTCUT]),
    Drill::new("line", "Choosing the line", &[LINE]),
];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Topic {
    Bits,
    Voids,
    /// A stage of the rules, counted from the first after the decoding.
    Stage(usize),
    Line,
    /// What a cell of the line ends up as.
    Press,
}

impl Trainer for Draco {
    type Topic = Topic;

    fn points(_: &Position<Self>, solution: &Solution) -> Vec<Point<Topic>> {
        let mut places = vec![
            (Topic::Bits, solution.plate.white),
            (Topic::Voids, solution.voids()),
            (Topic::Line, solution.submitted()),
            (Topic::Press, solution.submitted()),
        ];
        for (stage, moments) in stage_rules::stages(solution.trace()).enumerate() {
            let cells = match moments[0].event {
                Event::CyanLife => moments[0].aim,
                _ => moments[0].before ^ moments[moments.len() - 1].after,
            };
            places.push((Topic::Stage(stage), cells));
        }
        let points = |(topic, cells)| spots(cells).map(move |spot| Point::new(topic, spot));
        places.into_iter().flat_map(points).collect()
    }

    fn kinds(_: &Position<Self>, solution: &Solution, point: &Point<Topic>) -> MistakeKinds {
        let Some(cell) = Cell::from_index(point.spot) else {
            return Vec::new();
        };
        match point.topic {
            Topic::Bits => vec![BITS],
            Topic::Voids => vec![VOID],
            Topic::Line => vec![LINE],
            Topic::Press if solution.manual.is_none() => vec![PRESS],
            Topic::Stage(stage) if !solution.plate.fixed.contains(cell) => {
                let moments = stage_rules::stages(solution.trace()).nth(stage);
                moments
                    .map(|moments| in_stage(solution, moments, cell))
                    .unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }

    fn question(position: &Position<Self>, solution: &Solution, point: &Point<Topic>) -> Question {
        let cell = Cell::numbered(point.spot);
        match point.topic {
            Topic::Bits => questions::bits(solution, cell),
            Topic::Voids => questions::voids(solution),
            Topic::Stage(stage) => questions::stage(position.setup, solution, stage, cell),
            Topic::Line => questions::line(solution),
            Topic::Press => questions::press(position.setup, solution, cell),
        }
    }

    fn slip(position: &Position<Self>, solution: &Solution) -> Option<Point<Topic>> {
        let first = |topic, cells: Cells| Some(Point::new(topic, spots(cells).next()?));
        if position.options.on_module {
            return None;
        }
        if solving::has_grid(position, solution) {
            return position
                .work
                .line()
                .and(first(Topic::Line, solution.submitted()));
        }
        let (marked, voids) = (position.plate().voids.0, solution.voids());
        if let Some(point) = first(Topic::Voids, marked & !voids) {
            return Some(point);
        }
        let slip = advice::slip(position, solution).filter(|slip| !slip.is_too_old)?;
        match slip.stage.checked_sub(position.is_bare().into()) {
            None => Some(Point::new(Topic::Bits, slip.item)),
            // Every rule rests on the voids, so one that is not marked comes before their slips.
            Some(_) if marked != voids => first(Topic::Voids, voids & !marked),
            Some(stage) => Some(Point::new(Topic::Stage(stage), slip.item)),
        }
    }

    fn struck(position: &Position<Self>, solution: &Solution) -> Option<Point<Topic>> {
        let cell = spots(solution.submitted()).nth(position.work.pressed)?;
        Some(Point::new(Topic::Press, cell))
    }
}

fn in_stage(solution: &Solution, moments: &[Moment], cell: Cell) -> MistakeKinds {
    let Moment {
        event, aim, before, ..
    } = moments[0];
    let at = |color| solution.puzzle().cell(color);
    let straight =
        |other: Cell| cell.row().abs_diff(other.row()) + cell.column().abs_diff(other.column());
    let with = |mut kinds: MistakeKinds, theory, fits: bool| {
        kinds.extend(fits.then_some(theory));
        kinds
    };
    match event {
        Event::CyanLife if aim.contains(cell) => {
            let neighbours = solution.plate.voids.neighbours(cell);
            let next = |cells: Cells| is_white_next(before.contains(cell), (cells & before).len());
            with(
                in_life(cell, neighbours, before),
                ACROSS,
                next(cell.neighbours()) != next(neighbours),
            )
        }
        Event::CyanFlip | Event::CyanLife => vec![CROSS],
        // Where the module departs from its manual, the player can't be expected to know.
        Event::Yellow if solution.manual.is_some() => Vec::new(),
        Event::Yellow => {
            let seems_due = solution
                .rules
                .distances
                .contains(&straight(at(Color::Yellow)));
            with(vec![DISTANCE], SHORTCUT, seems_due != aim.contains(cell))
        }
        Event::Neighbours(_) | Event::HalfTurn(_) => {
            let hits = moments.iter().filter(|moment| moment.aim.contains(cell));
            let kinds = hits.flat_map(|moment| match moment.event {
                Event::Neighbours(color) => with(vec![BESIDE], ACROSS, straight(at(color)) > 1),
                _ => vec![OPPOSITE],
            });
            let kinds: Vec<_> = kinds.collect();
            let is_near = Color::ALL
                .into_iter()
                .any(|color| at(color).neighbours().contains(cell));
            match kinds[..] {
                [] if is_near => vec![BESIDE, OPPOSITE],
                [] => vec![OPPOSITE],
                _ => kinds,
            }
        }
    }
}
