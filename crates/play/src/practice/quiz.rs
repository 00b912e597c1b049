//! Ten questions under way: a drill, or a review of mistakes.

use serde::{Deserialize, Serialize};

use super::habit::Habit;
use super::plan::{Asked, Plan, QUESTIONS};
use crate::puzzle::board::Drawing;
use crate::puzzle::help::{Advice, Spot};
use crate::puzzle::kind::Kinds;
use crate::puzzle::training::{Mistake, Question, Response, Training};
use solver::grid::Direction;

/// All that it takes to go on with a quiz after a reload.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Answers {
    plan: Plan,
    /// Whether each question that has been marked was right.
    marks: Vec<bool>,
    /// The question on show, from 0.
    place: usize,
    response: Response,
}

pub struct Quiz {
    pub(crate) answers: Answers,
    pub asked: Asked,
    /// The spot that the player last turned to, if any.
    cursor: Option<Spot>,
    kinds: Kinds,
}

impl Answers {
    pub(crate) fn new(plan: Plan) -> Self {
        Self {
            plan,
            marks: Vec::new(),
            place: 0,
            response: Response::default(),
        }
    }
}

impl Quiz {
    pub(crate) fn new(answers: Answers, kinds: Kinds) -> Option<Self> {
        Some(Self {
            asked: answers.plan.ask(answers.place, kinds)?,
            answers,
            cursor: None,
            kinds,
        })
    }

    pub fn question(&self) -> &Question {
        &self.asked.question
    }

    /// The number of the question on show, from 1.
    pub fn number(&self) -> usize {
        self.answers.place + 1
    }

    pub fn marks(&self) -> &[bool] {
        &self.answers.marks
    }

    pub fn option(&self) -> Option<usize> {
        self.answers.response.option
    }

    pub fn is_marked(&self) -> bool {
        self.marks().len() >= self.number()
    }

    pub fn can_mark(&self) -> bool {
        !self.is_marked() && self.question().is_answered(&self.answers.response)
    }

    pub fn can_go_on(&self) -> bool {
        self.is_marked() && self.score().is_none()
    }

    /// How many were right, once all have been marked.
    pub fn score(&self) -> Option<usize> {
        let right = self.marks().iter().filter(|&&is_right| is_right).count();
        (self.marks().len() >= QUESTIONS).then_some(right)
    }

    pub fn cursor(&self) -> Spot {
        let first = self.question().picking.open.first().copied();
        self.cursor.or(first).unwrap_or(0)
    }

    pub fn move_cursor(&mut self, direction: Direction) {
        let next = self.question().drawing.neighbour(self.cursor(), direction);
        self.cursor = next.or(self.cursor);
    }

    pub fn pick(&mut self, spot: Spot) {
        self.cursor = Some(spot);
        if self.is_marked() || !self.question().picking.open.contains(&spot) {
            return;
        }
        let picked = &mut self.answers.response.picked;
        if self.asked.question.picking.is_single {
            *picked = vec![spot];
        } else if picked.contains(&spot) {
            picked.retain(|&other| other != spot);
        } else {
            picked.push(spot);
        }
    }

    pub fn choose(&mut self, option: usize) {
        if !self.is_marked() {
            self.answers.response.option = Some(option);
        }
    }

    pub fn mark(&mut self) {
        if self.can_mark() {
            let correction = self.question().correction(&self.answers.response);
            self.answers.marks.push(correction.is_none());
        }
    }

    pub fn go_on(&mut self) {
        if self.can_go_on()
            && let Some(next) = self.answers.plan.ask(self.number(), self.kinds)
        {
            self.answers.place += 1;
            self.answers.response = Response::default();
            self.cursor = None;
            self.asked = next;
        }
    }

    /// The mistake in the answer that has just been marked, if it was wrong.
    pub(crate) fn mistake(&self) -> Option<Mistake> {
        let Asked {
            puzzle,
            question,
            trap,
            ..
        } = &self.asked;
        question.correction(&self.answers.response)?;
        // Among several cells, the player may have gone wrong at another than the one that was meant.
        let errors = self.errors();
        let is_as_meant = question.picking.is_single || errors.contains(&trap.spot);
        match errors.first() {
            Some(&spot) if !is_as_meant => Some(
                Training::ask(
                    puzzle,
                    &Mistake {
                        spot,
                        ..trap.clone()
                    },
                )?
                .0,
            ),
            _ => Some(trap.clone()),
        }
    }

    /// Whether all that have been marked on a habit were right. None if there were none.
    pub fn is_right_on(&self, habit: &Habit) -> Option<bool> {
        let marks = self.marks().iter().enumerate();
        let own = marks.filter(|&(place, _)| self.answers.plan.is_on(place, habit));
        own.map(|(_, &is_right)| is_right)
            .reduce(|all, is_right| all && is_right)
    }

    pub fn feedback(&self) -> Option<Advice> {
        if !self.is_marked() {
            return None;
        }
        Some(match self.question().correction(&self.answers.response) {
            None => Advice::good("Right."),
            Some(reason) if self.errors().is_empty() => {
                Advice::mistake(format!("Not quite. {reason}"))
            }
            Some(reason) => Advice::mistake(format!(
                "Not quite. {reason} Dashed outlines show what you missed, and solid ones show wrong picks."
            )),
        })
    }

    /// The question's board, with the player's picks on it.
    pub fn drawing(&self) -> Drawing {
        let mut drawing = self.question().drawing.clone();
        let errors = self.errors();
        for target in drawing.rows.iter_mut().flatten() {
            let is_picked = self.answers.response.picked.contains(&target.spot);
            if is_picked {
                let (x, y) = target.area.centre();
                let stamp = self.question().picking.stamp.iter().cloned();
                drawing
                    .shapes
                    .extend(stamp.map(|shape| shape.shifted(x, y)));
            }
            target.label += match (is_picked, errors.contains(&target.spot)) {
                (true, true) => ", wrongly picked",
                (true, false) => ", picked",
                (false, true) => ", missed",
                (false, false) if self.outlined().contains(&target.spot) => ", outlined",
                (false, false) => "",
            };
        }
        drawing
    }

    /// The spots that stand out, each with the class that it is drawn with.
    pub fn emphases(&self) -> Vec<(Spot, &'static str)> {
        if !self.is_marked() {
            return self
                .outlined()
                .iter()
                .map(|&spot| (spot, "ground"))
                .collect();
        }
        let error = |spot| {
            let is_picked = self.answers.response.picked.contains(&spot);
            (spot, if is_picked { "mistake" } else { "missed" })
        };
        self.errors().into_iter().map(error).collect()
    }

    /// The open spots, unless that is all of them.
    fn outlined(&self) -> &[Spot] {
        let open = &self.question().picking.open;
        if open.len() < self.question().drawing.targets().count() {
            open
        } else {
            &[]
        }
    }

    fn errors(&self) -> Vec<Spot> {
        if !self.is_marked() {
            return Vec::new();
        }
        self.question()
            .picking
            .errors(&self.answers.response.picked)
    }
}
