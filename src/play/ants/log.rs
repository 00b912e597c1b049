//! Game of Ants in the game's log. The module logs its answer, but no submission.

use super::{Ants, Setup};
use crate::play::game_log::{Review, rows_after};
use crate::play::puzzle::Puzzle;
use crate::solver::ants::{Answer, Ant, Exit};
use crate::solver::grid::Direction;

pub(super) fn review(lines: &[String]) -> Option<Review> {
    let place = |heading| lines.iter().position(|line| line.starts_with(heading));
    let paths = lines.get(place("The ants travel")? + 1..place("The ant phase")?)?;
    let mut text = rows_after(lines, "The initial state", 5)?;
    let (mut ants, mut exits) = (Vec::new(), Vec::new());
    // A path goes like "A2:RUR-:D1" or "D1:DLU-:OUT N3", with a dash for each push.
    for path in paths {
        let (start, rest) = path.split_once(':')?;
        let (steps, end) = rest.split_once(':')?;
        let mut facings = steps
            .chars()
            .filter_map(|step| Some(Direction::ALL["URDL".find(step)?]));
        text += &format!(" {start}{}", facings.clone().next()?.letter());
        ants.extend(
            end.parse()
                .ok()
                .zip(facings.next_back())
                .map(|(cell, facing)| Ant { cell, facing }),
        );
        exits.extend(
            end.strip_prefix("OUT ")
                .and_then(|exit| exit.parse::<Exit>().ok()),
        );
    }
    let (setup, None) = Ants::read(&text, &Setup::default()) else {
        return None;
    };

    let last = rows_after(lines, "The final state", 5).map(|rows| Ants::read(&rows, &setup).0);
    let logged = last
        .filter(|last| last.entered == setup.entered)
        .map(|last| {
            let answer = Answer::new(last.grid, ants, &exits);
            let solution = Ants::solve(&setup, &Default::default());
            (
                answer.to_string(),
                solution.is_ok_and(|solution| solution.answers().contains(&answer)),
            )
        });
    Some(Review {
        readout: Ants::write(&setup),
        logged,
        slips: Vec::new(),
    })
}
