//! Draws puzzles as the module does.

use rand::RngExt;

use super::light::{Color, Light};
use super::puzzle::Puzzle;
use crate::edgework::Edgework;
use crate::life;
use crate::puzzles::life_simple::{Cell, Cells};
use crate::random::Random;

impl Puzzle {
    /// Draws whatever edgework is not given too. The puzzle is never its own answer.
    pub fn draw(edgework: &mut Edgework, random: &mut Random) -> Self {
        loop {
            draw_edgework(edgework, random);
            let mut white = Cells::default();
            let mut lights = Vec::new();
            for cell in Cell::all() {
                match random.random_range(0..48_u32) {
                    0..32 => {}
                    32..44 => white.set(cell, true),
                    _ => lights.extend(draw_light(random).map(|light| (cell, light))),
                }
            }
            if !lights.is_empty() || life::step(white) != white {
                return Self::new(white, lights);
            }
        }
    }
}

fn draw_edgework(edgework: &mut Edgework, random: &mut Random) {
    edgework.draw_widgets(random);
    edgework.strikes.get_or_insert(random.random_range(0..2));
    edgework.solved.get_or_insert(random.random_range(0..10));
    let minutes = *edgework
        .starting_minutes
        .get_or_insert(5 * random.random_range(2..=6));
    edgework
        .seconds_left
        .get_or_insert(random.random_range(0..=minutes.saturating_mul(60)));
}

/// Each side has two chances in nine of being black. None if both are.
fn draw_light(random: &mut Random) -> Option<Light> {
    let mut side = || Color::ALL.get(random.random_range(0..9_u32) as usize);
    match (side(), side()) {
        (Some(&first), Some(&second)) => Some(Light::Pair(first, second)),
        (Some(&color), None) | (None, Some(&color)) => Some(Light::WithBlack(color)),
        (None, None) => None,
    }
}
