//! Ten questions on a single skill.

use serde::{Deserialize, Serialize};

use crate::puzzle::board::Drawing;
use crate::puzzle::drill::Drill;
use crate::puzzle::help::{Advice, Spot};
use crate::puzzle::question::{Question, Response};
use solver::grid::Direction;

pub const QUESTIONS: usize = 10;

/// All that it takes to go on with a quiz after a reload.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Answers {
    seed: u64,
    /// Whether each question that has been marked was right.
    marks: Vec<bool>,
    /// The question on show, from 0.
    place: usize,
    response: Response,
}

/// A drill under way.
pub struct Quiz {
    pub drill: Drill,
    pub(crate) answers: Answers,
    pub question: Question,
    /// The spot that the player last turned to, if any.
    cursor: Option<Spot>,
}

impl Answers {
    /// The start of a quiz, whose questions the seed decides.
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            // Neighbouring seeds must not share their questions.
            seed: seed.wrapping_mul(QUESTIONS as u64),
            ..Self::default()
        }
    }

    fn question_seed(&self) -> u64 {
        self.seed.wrapping_add(self.place as u64)
    }
}

impl Quiz {
    pub(crate) fn new(drill: Drill, answers: Answers) -> Self {
        Self {
            question: drill.question(answers.question_seed()),
            drill,
            answers,
            cursor: None,
        }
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
        !self.is_marked() && self.question.is_answered(&self.answers.response)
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
        let first = self.question.picking.open.first().copied();
        self.cursor.or(first).unwrap_or(0)
    }

    pub fn move_cursor(&mut self, direction: Direction) {
        let next = self.question.drawing.neighbour(self.cursor(), direction);
        self.cursor = next.or(self.cursor);
    }

    pub fn pick(&mut self, spot: Spot) {
        self.cursor = Some(spot);
        if self.is_marked() || !self.question.picking.open.contains(&spot) {
            return;
        }
        let picked = &mut self.answers.response.picked;
        if self.question.picking.is_single {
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
            let correction = self.question.correction(&self.answers.response);
            self.answers.marks.push(correction.is_none());
        }
    }

    pub fn go_on(&mut self) {
        if self.can_go_on() {
            self.answers.place += 1;
            self.answers.response = Response::default();
            self.cursor = None;
            self.question = self.drill.question(self.answers.question_seed());
        }
    }

    pub fn feedback(&self) -> Option<Advice> {
        if !self.is_marked() {
            return None;
        }
        Some(match self.question.correction(&self.answers.response) {
            None => Advice::good("Right."),
            Some(reason) if self.errors().is_empty() => {
                Advice::mistake(format!("Not quite. {reason}"))
            }
            Some(reason) => Advice::mistake(format!(
                "Not quite. {reason} A dashed outline marks what you missed, and a solid one a wrong pick."
            )),
        })
    }

    /// The question's board, with the player's picks on it.
    pub fn drawing(&self) -> Drawing {
        let mut drawing = self.question.drawing.clone();
        let errors = self.errors();
        for target in drawing.rows.iter_mut().flatten() {
            let is_picked = self.answers.response.picked.contains(&target.spot);
            if is_picked {
                let (x, y) = target.area.centre();
                let stamp = self.question.picking.stamp.iter().cloned();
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
        let open = &self.question.picking.open;
        if open.len() < self.question.drawing.targets().count() {
            open
        } else {
            &[]
        }
    }

    fn errors(&self) -> Vec<Spot> {
        if !self.is_marked() {
            return Vec::new();
        }
        self.question.picking.errors(&self.answers.response.picked)
    }
}
