//! The two stages of Game of Life Cruel: its colours, and then Simple's Life step.

use std::rc::Rc;

use super::{mistakes, words};
use crate::puzzle::course::Label;
use crate::puzzle::help::{Advice, Spot};
use crate::puzzle::staged_grid::{Entry, StageInfo, StageRules};
use crate::puzzle::training::MistakeKinds;
use crate::puzzles::life_simple::LifeStep;
use solver::edgework::{Edgework, Missing};
use solver::puzzles::life_cruel::readout::{GRID, light, puzzle};
use solver::puzzles::life_cruel::{Color, has_bob};
use solver::text::grid::{Face, Grid, Setup};

const COLORS: usize = 0;

struct Cruel {
    life: LifeStep,
    edgework: Edgework,
}

pub(super) fn solve(setup: &Setup, edgework: &Edgework) -> Result<Rc<dyn StageRules>, Missing> {
    puzzle(&setup.cells).solve(edgework)?;
    Ok(Rc::new(Cruel {
        life: LifeStep(GRID.start(&setup.cells)),
        edgework: edgework.clone(),
    }))
}

impl Cruel {
    fn shade(&self, face: Face) -> Face {
        let is_white = light(face).and_then(|light| light.is_white(&self.edgework));
        is_white.map_or(face, Face::shade)
    }
}

impl StageRules for Cruel {
    fn start(&self) -> Grid {
        self.life.start()
    }

    fn stages(&self) -> usize {
        2
    }

    fn stage(&self, stage: usize) -> StageInfo {
        if stage != COLORS {
            return self.life.stage(0);
        }
        let cells = (0..GRID.layout.area()).filter(|&cell| !self.life.0[cell].is_shade());
        StageInfo::new("the colour step", Label::open("Colours"), cells)
    }

    fn apply(&self, stage: usize, grid: &[Face]) -> Grid {
        match stage {
            COLORS => grid.iter().map(|&face| self.shade(face)).collect(),
            _ => self.life.apply(0, grid),
        }
    }

    fn reason(&self, stage: usize, before: &[Face], cell: Spot) -> Advice {
        let name = GRID.layout.name(cell);
        let face = before[cell];
        if stage != COLORS {
            return self.life.reason(0, before, cell);
        }
        let text = match light(face) {
            Some(light) => format!(
                "{name} {}, so it turns {}.",
                words::decision(light, &self.edgework),
                self.shade(face).name()
            ),
            None => format!(
                "{name} has no colour, so it stays {} until the Life step.",
                face.name()
            ),
        };
        Advice::plain(text).about(cell)
    }

    fn kinds(&self, stage: usize, before: &[Face], cell: Spot) -> MistakeKinds {
        match light(before[cell]) {
            Some(light) => mistakes::in_light(light, &self.edgework),
            None if stage == COLORS => Vec::new(),
            None => self.life.kinds(0, before, cell),
        }
    }

    fn is_telling(&self, before: &[Face], cell: Spot) -> bool {
        light(before[cell]).is_none_or(|light| mistakes::is_telling(light, &self.edgework))
    }

    fn kinds_in_table(&self, entry: usize, _: &[Option<usize>]) -> MistakeKinds {
        let known = self
            .entry(entry)
            .map(|_| mistakes::in_rule(Color::ALL[entry], &self.edgework));
        known.unwrap_or_default()
    }

    fn entry(&self, entry: usize) -> Option<Entry> {
        let color = Color::ALL[entry];
        let mut lights = self.life.0.iter().filter_map(|&face| light(face));
        Some(Entry {
            option: usize::from(!color.holds(&self.edgework)?),
            reason: words::holding(color, &self.edgework),
            is_needed: lights.any(|light| light.decider(&self.edgework) == Some(color)),
        })
    }

    fn notes(&self) -> Vec<String> {
        Vec::from_iter(self.passes_untouched().then(|| words::BOB.into()))
    }

    fn passes_untouched(&self) -> bool {
        has_bob(&self.edgework)
    }
}
