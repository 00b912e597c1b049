//! Drills for Draco Plate.

use rand::RngExt;

use crate::play::drill::{Drill, Question};
use crate::solver::bomb::Serial;
use crate::solver::random::{Random, take_any};
use crate::solver::voids::{Corners, Voids};

pub(super) const ALL: &[Drill] = &[
    Drill {
        name: "Numbers to bits",
        ask: bits,
    },
    Drill {
        name: "Distances",
        ask: distance,
    },
];

fn bits(random: &mut Random) -> Question {
    let number = random.random_range(0..256_u32);
    let bits = format!("{number:08b}");
    Question {
        prompt: format!("Give {number} as eight bits, from the highest."),
        parts: bits.chars().map(|bit| ("0 1", bit.into())).collect(),
        reason: format!(
            "The bits are worth 128, 64, 32, 16, 8, 4, 2 and 1, so {number} is {bits}."
        ),
        ..Question::default()
    }
}

/// A distance that the voids shorten, and on which the module and its manual agree.
fn distance(random: &mut Random) -> Question {
    loop {
        let serial = Serial::draw(random);
        let voids = Voids::of(serial);
        let mut free: Vec<_> = (!voids.0).iter().collect();
        let [from, to] = [(); 2].map(|()| take_any(&mut free, random));
        let plain = from.row().abs_diff(to.row()) + from.column().abs_diff(to.column());
        let steps = |corners| voids.distances(from, corners)[to.index()];
        let shortened = steps(Corners::Allowed)
            .filter(|&own| own < plain.min(10) && Some(own) == steps(Corners::Forbidden));
        if let Some(steps) = shortened {
            return Question {
                prompt: "How many steps is Magenta from Yellow?".into(),
                picture: Some((
                    format!("0 0 0 0 0 0 0 0 magenta {to} yellow {from}"),
                    serial.to_string(),
                )),
                parts: vec![("1 2 3 4 5 6 7 8 9", steps.to_string())],
                reason: format!(
                    "It would be {plain}, but a step passes over voids, which makes it {steps}."
                ),
                ..Question::default()
            };
        }
    }
}
