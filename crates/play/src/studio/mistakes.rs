//! The kinds of mistake in a generated Color Grid, and the questions on them.

use serde::{Deserialize, Serialize};

use super::puzzle::ColorGrid;
use super::scene::Scene;
use super::solution::Solution;
use super::{advice, summary, tile_picture, words};
use crate::puzzle::Position;
use crate::puzzle::training::{MistakeKind, MistakeKinds, Picking, Point, Question, Trainer};
use solver::color_grid::puzzle::deductions;
use solver::color_grid::{Ban, Checker, Color, Grid, MAX_PUZZLE_CELLS, Violation};
use solver::text::prose::{capitalised, either, join};

const SHARE: &MistakeKind = &MistakeKind::plain(
    "share",
    "One too many of a colour",
    "Before you paint, count that colour in the cell's row, its column and its block.",
);
const EDGE: &MistakeKind = &MistakeKind::plain(
    "edge",
    "A colour that touches itself along an edge",
    "Look above, below and to both sides of the cell.",
);
const CORNER: &MistakeKind = &MistakeKind::plain(
    "corner",
    "A colour that touches itself at a corner",
    "Look at all four corners of the cell.",
);
const GUESS: &MistakeKind = &MistakeKind::plain(
    "guess",
    "A cell filled too soon",
    "A colour that fits can still be wrong. Look for a cell you can be sure of: there's always one.",
);

pub(super) const KINDS: &[&MistakeKind] = &[SHARE, EDGE, CORNER, GUESS];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Topic {
    /// The cells that were right at the time.
    grid: String,
    /// The letter of the colour that broke a rule. None for a guess.
    color: Option<char>,
}

impl Trainer for ColorGrid {
    type Topic = Topic;

    /// The points a third of the way through, where there is enough on the grid to go wrong on.
    fn points(position: &Position<Self>, _: &Solution) -> Vec<Point<Topic>> {
        let rules = &position.setup.rules;
        let mut grid = position.setup.pins.clone();
        let chain = deductions(rules, &grid);
        for step in &chain[..chain.len() / 3] {
            grid.set(step.forced.cell, Some(step.forced.color));
        }
        let letters = rules.colors().map(|color| Some(rules.letter(color)));
        let topics = letters.chain([None]).map(|color| Topic {
            grid: grid.to_text(rules),
            color,
        });
        let points = |topic: Topic| {
            (0..rules.size().area()).map(move |cell| Point::new(topic.clone(), cell))
        };
        topics.flat_map(points).collect()
    }

    fn kinds(position: &Position<Self>, _: &Solution, point: &Point<Topic>) -> MistakeKinds {
        let Some((scene, color)) = read(position, point) else {
            return Vec::new();
        };
        let Some(color) = color else {
            let open = Checker::new(&scene.rules, &scene.grid).open_colors(point.spot);
            return Vec::from_iter((open.len() > 1).then_some(GUESS));
        };
        let kind = |violation| match violation {
            Violation::BrokenBan {
                ban: Ban::Horizontal | Ban::Vertical,
                ..
            } => EDGE,
            Violation::BrokenBan { .. } => CORNER,
            _ => SHARE,
        };
        let found: Vec<_> = advice::broken_by(&scene, point.spot, color)
            .into_iter()
            .map(kind)
            .collect();
        KINDS
            .iter()
            .copied()
            .filter(|kind| found.contains(kind))
            .collect()
    }

    fn question(position: &Position<Self>, _: &Solution, point: &Point<Topic>) -> Question {
        let (scene, color) = read(position, point).expect("the point has a kind");
        let (size, explainer) = (scene.rules.size(), scene.explainer());
        let (row, _) = size.position(point.spot);
        let mut open: Vec<_> = (0..size.columns)
            .map(|column| size.cell(row, column))
            .collect();
        open.retain(|&cell| scene.grid.get(cell).is_none());
        let checker = Checker::new(&scene.rules, &scene.grid);
        let is_right = |cell| match color {
            Some(color) => !checker.open_colors(cell).contains(color),
            None => checker.open_colors(cell).len() == 1,
        };
        let reason = |&cell: &usize| {
            let place = capitalised(&words::cell(&scene.rules, cell));
            let why = color.and_then(|color| Some((color, advice::why_not(&scene, cell, color)?)));
            let names = either(
                checker
                    .open_colors(cell)
                    .iter()
                    .map(|color| explainer.color(color)),
            );
            let text = match why {
                Some((color, why)) => {
                    format!("{place} can't be {}: {why}.", explainer.color(color))
                }
                None if is_right(cell) => format!("{place} can only be {names}."),
                None => format!("{place} could still be {names}."),
            };
            (cell, text)
        };
        let wanted = match color {
            Some(color) => format!("where {} would break a rule", explainer.color(color)),
            None => "where only one colour fits".into(),
        };
        let lines = summary::of(&scene.rules, &scene.look)
            .into_iter()
            .map(|line| line.text);
        Question {
            prompt: format!("Pick the outlined cells {wanted}. {}", join(lines, " ")),
            drawing: tile_picture::board(&scene),
            picking: Picking {
                reasons: open.iter().map(reason).collect(),
                ..Picking::marks(open, is_right)
            },
            ..Question::default()
        }
    }

    fn slip(position: &Position<Self>, solution: &Solution) -> Option<Point<Topic>> {
        let setup = position.setup;
        let right = position
            .options
            .mode
            .is_generated()
            .then(|| solution.only(setup))??;
        let is_wrong = |grid: &Grid, cell| {
            grid.get(cell)
                .is_some_and(|color| Some(color) != right.get(cell))
        };
        let (now, mut cells) = (position.work.grid(setup), 0..setup.rules.size().area());
        let cell = cells.find(|&cell| is_wrong(&now, cell))?;
        // Later paint may rule the colour out, which the player could not see at the time.
        let grids = position.works(|work| work.grid(setup));
        let since = grids
            .into_iter()
            .rev()
            .take_while(|grid| grid.get(cell) == now.get(cell));
        let mut then = since.last()?;
        for other in 0..setup.rules.size().area() {
            if is_wrong(&then, other) {
                then.set(other, None);
            }
        }
        let color = now.get(cell)?;
        let is_open = Checker::new(&setup.rules, &then)
            .open_colors(cell)
            .contains(color);
        let color = (!is_open).then(|| setup.rules.letter(color));
        Some(Point::new(
            Topic {
                grid: then.to_text(&setup.rules),
                color,
            },
            cell,
        ))
    }

    fn choices(kind: &MistakeKind) -> &'static [usize] {
        if kind == CORNER { &[1] } else { &[] }
    }
}

/// The topic's grid and its colour, if the point is an empty cell of that grid.
fn read(position: &Position<ColorGrid>, point: &Point<Topic>) -> Option<(Scene, Option<Color>)> {
    let rules = &position.setup.rules;
    let grid = Grid::parse(rules, &point.topic.grid).ok()?;
    let color = match point.topic.color {
        Some(letter) => Some(rules.color_of(letter)?),
        None => None,
    };
    let is_empty =
        point.spot < rules.size().area().min(MAX_PUZZLE_CELLS) && grid.get(point.spot).is_none();
    is_empty.then(|| (Scene::plain(position.setup, grid), color))
}
