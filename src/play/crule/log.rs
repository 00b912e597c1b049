//! The cRule in the game's log.

use super::advice::target;
use super::{CRule, Setup, Work};
use crate::play::game_log::{Review, Slip, after, rows_after};
use crate::play::prose::capitalised;
use crate::play::puzzle::Puzzle;
use crate::solver::crule::{CELLS, Channel, Grid, Rule, Solutions};
use crate::solver::edgework::Edgework;

pub(super) fn review(lines: &[String], edgework: &Edgework) -> Option<Review> {
    let find = |start: &str| lines.iter().find_map(|line| after(line, start));
    // The line before this one may have been cut in the middle of a number.
    find("One possible solution")?;
    let mut text = find("Initially filled squares are")?.to_owned();
    for (channel, place) in Channel::ALL.into_iter().zip(find("Symbols:")?.split(',')) {
        let name = capitalised(channel.name());
        let (_, suits) = find(&format!("{name} Rule Number is"))?.split_once('(')?;
        text += &format!(
            " {}={}",
            after(place.trim(), &name)?,
            suits.split_once(')')?.0
        );
    }
    let (setup, None) = CRule::read(&text, &Setup::default()) else {
        return None;
    };

    let solutions = CRule::solve(&setup, edgework).ok();
    let accepts = |grid: &Grid| {
        solutions
            .as_ref()
            .is_some_and(|solutions| solutions.accepts(grid))
    };
    let logged = grid_after(lines, "One possible solution").filter(|_| edgework.serial.is_some());
    let submitted = (0..lines.len()).filter(|&at| lines[at].starts_with("Submitted"));
    let wrong = submitted
        .filter_map(|at| grid_after(&lines[at..], "Submitted"))
        .filter(|(grid, _)| !accepts(grid));
    Some(Review {
        readout: CRule::write(&setup),
        logged: logged.map(|(grid, _)| (grid.to_string(), accepts(&grid))),
        slips: wrong
            .filter_map(|(grid, painted)| Some(slip(grid, &painted, solutions.as_ref()?)))
            .collect(),
    })
}

fn grid_after(lines: &[String], heading: &str) -> Option<(Grid, Setup)> {
    let (painted, _) = CRule::read(&rows_after(lines, heading, 4)?, &Setup::default());
    Some((Work::default().grid(&painted, false)?, painted))
}

fn slip(grid: Grid, painted: &Setup, solutions: &Solutions) -> Slip {
    let bits = Work::default().bits(painted);
    let broken =
        |channel: Channel, rule| (0..CELLS).find(|&cell| bits[channel as usize].breaks(rule, cell));
    let cause = Channel::ALL.into_iter().find_map(|channel| {
        let (name, rule) = (channel.name(), solutions.rules[channel as usize]);
        let cell = broken(channel, rule)? + 1;
        Some(match (0..16).find(|&other| broken(channel, Rule(other)).is_none()) {
            Some(other) => format!(
                "Working out {name}'s rule: this grid follows rule {other}, and it is {}.",
                rule.0
            ),
            None => format!(
                "Filling in {name}: cell {cell} is the first that does not follow from its parents."
            ),
        })
    });
    Slip {
        submitted: grid.to_string(),
        right: target(bits, solutions).to_string(),
        cause: cause.unwrap_or("Reading the givens.".into()),
    }
}
