//! The two stages of Game of Life Cruel: its colours, and then Simple's Life step.

use std::rc::Rc;

use super::{LIGHTS, MODULE, words};
use crate::play::board::Paint;
use crate::play::course::Label;
use crate::play::edgework::Piece;
use crate::play::help::{Advice, Spot};
use crate::play::life_simple::{LAYOUT, LifeStep};
use crate::play::staged_grid::{Entry, Face, Grid, Setup, Stage, Working};
use crate::solver::edgework::Edgework;
use crate::solver::life_cruel::{Colour, Light, has_bob};

const COLOURS: usize = 0;

struct Cruel {
    life: LifeStep,
    edgework: Edgework,
}

/// It asks only for the edgework that this puzzle's own colours rest on.
pub(super) fn solve(setup: &Setup, edgework: &Edgework) -> Result<Rc<dyn Working>, Vec<Piece>> {
    let mut wanted = Vec::new();
    for light in setup.cells.iter().filter_map(|&face| light(face)) {
        match light.decider(edgework) {
            None => wanted.push(Piece::Serial),
            Some(colour) if colour.holds(edgework).is_none() => {
                wanted.extend(words::pieces(colour))
            }
            Some(_) => {}
        }
    }
    if wanted.is_empty() {
        return Ok(Rc::new(Cruel {
            life: LifeStep(MODULE.start(setup)),
            edgework: edgework.clone(),
        }));
    }
    // The kinds of port will do, without their plates.
    let is_wanted = |piece: &Piece| {
        wanted.contains(piece) && !(*piece == Piece::Plates && edgework.named_ports().is_some())
    };
    Err(MODULE
        .kind
        .lacking(edgework)
        .into_iter()
        .filter(is_wanted)
        .collect())
}

fn light(face: Face) -> Option<Light> {
    let colour = |paint| Some(Colour::ALL[LIGHTS.iter().position(|&other| other == paint)?]);
    Some(match face {
        Face(paint, Paint::Black) => Light::WithBlack(colour(paint)?),
        Face(first, second) if face.is_flashing() => Light::Pair(colour(first)?, colour(second)?),
        Face(paint, _) => Light::Steady(colour(paint)?),
    })
}

impl Cruel {
    fn shade(&self, face: Face) -> Face {
        let is_white = light(face).and_then(|light| light.is_white(&self.edgework));
        is_white.map_or(face, Face::shade)
    }
}

impl Working for Cruel {
    fn start(&self) -> Grid {
        self.life.start()
    }

    fn stages(&self) -> usize {
        2
    }

    fn stage(&self, stage: usize) -> Stage {
        if stage != COLOURS {
            return self.life.stage(0);
        }
        let cells = (0..LAYOUT.len()).filter(|&cell| !self.life.0[cell].is_shade());
        Stage::new("the colour step", Label::open("Colours"), cells)
    }

    fn apply(&self, stage: usize, grid: &[Face]) -> Grid {
        match stage {
            COLOURS => grid.iter().map(|&face| self.shade(face)).collect(),
            _ => self.life.apply(0, grid),
        }
    }

    fn reason(&self, stage: usize, before: &[Face], cell: Spot) -> Advice {
        let (name, face) = (LAYOUT.name(cell), before[cell]);
        let text = match light(face) {
            _ if stage != COLOURS => return self.life.reason(0, before, cell),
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

    fn entry(&self, entry: usize) -> Option<Entry> {
        let colour = Colour::ALL[entry];
        let mut lights = self.life.0.iter().filter_map(|&face| light(face));
        Some(Entry {
            option: usize::from(!colour.holds(&self.edgework)?),
            reason: words::holding(colour, &self.edgework),
            is_needed: lights.any(|light| light.decider(&self.edgework) == Some(colour)),
        })
    }

    fn notes(&self) -> Vec<String> {
        Vec::from_iter(self.passes_untouched().then(|| words::BOB.into()))
    }

    fn passes_untouched(&self) -> bool {
        has_bob(&self.edgework)
    }
}
