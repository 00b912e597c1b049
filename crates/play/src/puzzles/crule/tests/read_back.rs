//! The lines for the defuser, and the module that they are for.

use super::{example, paint, recorded};
use crate::puzzles::crule::board::{CRule, Edit};
use crate::testing::{open, step_to_the_end};
use crate::workspace::answer;
use solver::puzzles::crule::{CELLS, Color, WIDTHS};
use solver::text::prose::join;

#[test]
fn a_strike_greys_the_module_so_the_read_back_is_whole_again() {
    let mut workspace = example();
    workspace.reveal();
    let lines = answer::lines(&workspace).to_vec();
    answer::mark_line(&mut workspace, lines.len());
    workspace.record_strike();
    assert_eq!(
        (
            answer::lines(&workspace),
            answer::progress(&workspace).line()
        ),
        (lines, 0)
    );
    let confirmation = workspace.confirmation();
    assert_eq!(
        confirmation[0],
        "Row 1: grey, red, 3 grey, blue, magenta, grey"
    );
    let suspects = workspace.suspects().unwrap();
    assert!(suspects.contains(&confirmation[0]), "{suspects:?}");
}

#[test]
fn the_read_back_and_the_command_pass_on_the_module() {
    for workspace in recorded() {
        let mut workspace = crate::testing::as_generated(&workspace);
        let answer = workspace.game().answer().unwrap().clone();
        workspace.use_module_controls(true);
        // After a strike the grey cells hide a colour, which the read-back must cover.
        (1..=CELLS).for_each(|number| paint(&mut workspace, number, 'W'));
        workspace.submit();
        let mut command = Vec::new();
        let read_back =
            join(answer.read_backs[0].iter().map(|line| &line.text), "\n").replace('\u{a0}', " ");
        for (name, places) in read_back.lines().filter_map(|line| line.split_once(": ")) {
            let color = Color::ALL
                .into_iter()
                .find(|color| color.name().eq_ignore_ascii_case(name))
                .unwrap();
            command.push(color.letter().to_lowercase().to_string());
            for (row, places) in places
                .split(" · ")
                .map(|row| row[4..].split_once(" at ").unwrap())
            {
                let start: usize = WIDTHS[..row.parse::<usize>().unwrap() - 1].iter().sum();
                for number in places
                    .split(", ")
                    .map(|place| start + place.parse::<usize>().unwrap())
                {
                    paint(&mut workspace, number, color.letter());
                    command.push(number.to_string());
                }
            }
        }
        assert!(workspace.game().is_solved());
        assert_eq!(answer.command.messages()[0].text, command.join(" "));
    }
}

#[test]
fn a_grey_cell_keeps_its_color_on_the_module_alone() {
    let mut workspace = open::<CRule>("seed=1");
    step_to_the_end(&mut workspace);
    workspace.edit::<CRule>(vec![Edit::Grey]);
    assert!(!workspace.game().is_solved());
    workspace.use_module_controls(true);
    assert!(workspace.game().is_solved());
}
