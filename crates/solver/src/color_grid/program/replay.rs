//! A run that can be scrubbed, by stepping forward again from a few saved copies.

use super::attempt::Attempt;
use super::search::Program;
use super::step::Step;
use crate::color_grid::rules::Rules;

const MAX_COPIES: usize = 64;
const FIRST_SPACING: u64 = 32;

/// An attempt that can be wound to any of its moves.
#[derive(Clone, Debug)]
pub struct Replay {
    present: Program,
    last_step: Option<Step>,
    /// The run at every multiple of the spacing that it has reached.
    copies: Vec<Program>,
    spacing: u64,
    furthest: u64,
}

impl Replay {
    /// Stands at the start of the attempt.
    pub fn new(rules: &Rules, attempt: &Attempt) -> Self {
        let present = Program::new(rules, attempt);
        let copies = vec![present.clone()];
        Self {
            present,
            last_step: None,
            copies,
            spacing: FIRST_SPACING,
            furthest: 0,
        }
    }

    /// The run at the present step.
    pub fn program(&self) -> &Program {
        &self.present
    }

    /// The step that led to the present.
    pub fn last_step(&self) -> Option<&Step> {
        self.last_step.as_ref()
    }

    /// The most steps that have been taken.
    pub fn furthest(&self) -> u64 {
        self.furthest
    }

    /// Goes to where so many steps have been taken, or to the end if that comes sooner.
    ///
    /// Up to [`Replay::furthest`], this repeats at most 32 steps or a 32nd of the run.
    pub fn seek(&mut self, steps: u64) {
        if steps == self.present.steps() {
            return;
        }
        // Starting before the target gives the step that leads to it.
        let before = steps.min(self.furthest).saturating_sub(1);
        let copy = &self.copies[(before / self.spacing) as usize];
        if !(copy.steps()..steps).contains(&self.present.steps()) {
            self.present = copy.clone();
            self.last_step = None;
        }
        while self.present.steps() < steps {
            let Some(step) = self.present.step() else {
                return;
            };
            self.last_step = Some(step);
            self.furthest = self.furthest.max(self.present.steps());
            if self.present.steps() == self.copies.len() as u64 * self.spacing {
                self.keep_copy();
            }
        }
    }

    fn keep_copy(&mut self) {
        self.copies.push(self.present.clone());
        if self.copies.len() > MAX_COPIES {
            self.spacing *= 2;
            self.copies
                .retain(|copy| copy.steps().is_multiple_of(self.spacing));
        }
    }
}
