//! Draco Plate in the game's log.

use super::{Draco, Setup, words};
use crate::play::game_log::{Review, Slip, after};
use crate::play::prose::shade;
use crate::play::puzzle::Puzzle;
use crate::solver::draco::Solution;
use crate::solver::edgework::Edgework;

pub(super) fn review(lines: &[String], edgework: &Edgework) -> Option<Review> {
    let find = |start: &str| {
        lines
            .iter()
            .find_map(|line| Some(after(line, start)?.rsplit_once(':')?.1.trim()))
    };
    let text = format!("{} {}", find("Binary-Encrypted")?, find("Colored Cells")?);
    let (setup, None) = Draco::read(&text, &Setup::default()) else {
        return None;
    };
    let mut review = Review {
        readout: Draco::write(&setup),
        logged: None,
        slips: Vec::new(),
    };
    let Ok(solution) = Draco::solve(&setup, edgework) else {
        return Some(review);
    };

    let ours = solution.to_string();
    let is_cut = |logged: &&str| logged.len() < ours.len() && ours.starts_with(logged);
    review.logged = find("Line to submit")
        .filter(|logged| !is_cut(logged))
        .map(|logged| (logged.into(), logged == ours));
    let mut pressed = 0;
    for line in lines {
        if line.contains("which is correct") {
            pressed += 1;
        } else if line.contains("which was incorrect") {
            review.slips.extend(slip(
                &solution,
                pressed,
                line.starts_with("You pressed White"),
            ));
        } else if line.to_ascii_lowercase().contains("reset") {
            pressed = 0;
        }
    }
    Some(review)
}

fn slip(solution: &Solution, pressed: usize, is_white: bool) -> Option<Slip> {
    let cell = solution.submitted().iter().nth(pressed)?;
    let first = solution
        .moments
        .iter()
        .find(|moment| (moment.aim & !solution.plate.fixed).contains(cell));
    let step = match first {
        Some(moment) => {
            format!(
                "The first step that touches it is {}.",
                words::stage(moment.event)
            )
        }
        None => "No rule changes it, so look at its starting colour and the choice of line.".into(),
    };
    let (right, colour) = (solution.to_string(), shade(solution.grid().contains(cell)));
    Some(Slip {
        submitted: format!("{}{}", &right[..pressed], if is_white { 'w' } else { 'k' }),
        cause: format!(
            "Press {} is {cell}, which ends up {colour}. {step}",
            pressed + 1
        ),
        right,
    })
}
