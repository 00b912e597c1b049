//! Check my work, Hint and Step.

use super::{example, paint, recorded};
use crate::puzzle::help::Help;
use crate::puzzles::crule::board::{CRule, Edit};
use crate::testing::{ask, step_to_the_end};
use crate::workspace::answer;
use solver::puzzles::crule::Channel;

#[test]
fn help_and_the_answer_keep_the_players_choices() {
    for mut workspace in recorded().take(40) {
        answer::step_through_solutions(&mut workspace, -1);
        let other: Vec<_> = workspace
            .game()
            .answer()
            .unwrap()
            .text
            .replace(' ', "")
            .chars()
            .collect();
        (1..=5).for_each(|number| paint(&mut workspace, number, other[number - 1]));
        let start: String = other[..5].iter().collect();
        assert!(workspace.game().answer().unwrap().text.starts_with(&start));
        step_to_the_end(&mut workspace);
        assert!(workspace.game().answer().unwrap().text.starts_with(&start));
    }
}

#[test]
fn each_kind_of_mistake_is_named_with_its_channel() {
    let verdict = |edits: &[Edit]| {
        let mut workspace = example();
        workspace.edit::<CRule>(edits.into());
        ask(&mut workspace, Help::Check)
    };
    // Red's rule is 10, which copies the cell above right.
    assert_eq!(
        verdict(&[Edit::Entry(Channel::Red, 3, Some(false))]),
        "The red rule's entry under on and on is wrong."
    );
    assert_eq!(
        verdict(&[Edit::Bit(Channel::Red, 12, Some(true))]),
        "Row 2 at 5 doesn't follow from the cells above it in red."
    );
    assert_eq!(
        verdict(&[Edit::Bit(Channel::Red, 2, Some(true))]),
        "There's no way to finish red from what you have so far."
    );
    assert_eq!(
        verdict(&[Edit::Bit(Channel::Red, 0, Some(true))]),
        "Right so far, with 16 cells to go."
    );
}

#[test]
fn hints_work_a_run_of_cells_at_a_time_and_name_the_rules_shortcut() {
    let mut workspace = example();
    assert!(ask(&mut workspace, Help::Step).ends_with("Rule 10 copies the cell above right."));
    let run = ask(&mut workspace, Help::Step);
    assert!(
        run.starts_with(
            "Rule 10 copies the cell above right. So along the diagonals, red is on in row 1 at 5 · row 2"
        ),
        "{run}"
    );
    let steps: Vec<_> = recorded()
        .take(100)
        .map(|mut workspace| step_to_the_end(&mut workspace))
        .collect();
    assert!(steps.iter().all(|&steps| steps <= 20));
}

#[test]
fn a_wrong_table_is_named_even_if_the_grid_is_right() {
    let mut workspace = example();
    step_to_the_end(&mut workspace);
    workspace.edit::<CRule>(vec![Edit::Entry(Channel::Red, 3, Some(false))]);
    assert_eq!(
        ask(&mut workspace, Help::Check),
        "The red rule's entry under on and on is wrong."
    );
    workspace.help(Help::Step);
    assert!(ask(&mut workspace, Help::Check).starts_with("Everything is right"));
}
