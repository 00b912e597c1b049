use leptos::prelude::*;
use leptos::svg::Svg;

use crate::browser::animation::animate;
use crate::state::use_preferences;
use play::puzzle::board::{Drawing, Shape};
use play::puzzle::film::{Keyframe, flip, ripple};

/// In milliseconds. The style sheet changes a cell's colour halfway through its flip.
const FLIP: f64 = 160.0;
const RIPPLE: f64 = 900.0;

/// Flips the cells that change, and ripples them all at a win. They are the picture's first children.
/// The motion is laid over cells that have changed already, so no move waits for it.
pub(crate) fn use_cell_motion(
    node: NodeRef<Svg>,
    drawing: Signal<Drawing>,
    is_solved: Signal<bool>,
) {
    let reduces_motion = use_preferences().reduces_motion;
    let play = move |place: usize, keyframes: &[Keyframe], duration| {
        let picture = node
            .get_untracked()
            .filter(|_| !reduces_motion.get_untracked());
        if let Some(cell) = picture.and_then(|picture| picture.children().item(place as u32)) {
            animate(&cell, keyframes, duration);
        }
    };
    let turn_over = move |cells: &Vec<Shape>, before: Option<&Vec<Shape>>, _| {
        let pairs = cells.iter().zip(before.into_iter().flatten()).enumerate();
        for (place, (cell, was)) in pairs {
            if cell.centre == was.centre && cell.class != was.class {
                play(place, &flip(cell), FLIP);
            }
        }
    };
    Effect::watch(move || drawing.read().cells.clone(), turn_over, false);
    let celebrate = move |&is_solved: &bool, _: Option<&bool>, _| {
        let drawing = drawing.read_untracked();
        for (place, cell) in drawing.cells.iter().enumerate().filter(|_| is_solved) {
            play(place, &ripple(cell, drawing.frame), RIPPLE);
        }
    };
    Effect::watch(move || is_solved.get(), celebrate, false);
}
