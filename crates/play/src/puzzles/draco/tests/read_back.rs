//! The lines for the defuser, and the module that they are for.

use super::{BOMB, PLATE, recorded, solution};
use crate::puzzle::read_back::{Line, Press, presses_of};
use crate::puzzles::draco::board::Draco;
use crate::puzzles::draco::solving::press;
use crate::testing::solving;
use crate::workspace::Workspace;
use crate::workspace::answer;

#[test]
fn the_read_back_passes_on_the_module_and_a_wrong_press_is_refused() {
    for workspace in recorded() {
        let mut workspace = crate::testing::as_generated(&workspace);
        workspace.use_module_controls(true);
        let mut lines = workspace.game().answer().unwrap().read_backs[0].clone();
        let total = lines.pop().unwrap().text;
        let mut presses = 0;
        for Line { text: line, .. } in lines {
            let is_filled = line.starts_with("Filled");
            for _ in 0..line
                .split(' ')
                .nth(1)
                .map_or(1, |times| times.parse().unwrap_or(2))
            {
                let position = workspace.game().of::<Draco>().position();
                assert_eq!(press(&position, !is_filled), None);
                workspace.edit::<Draco>(vec![press(&position, is_filled).unwrap()]);
                presses += 1;
            }
        }
        assert!(
            total.starts_with(&format!("Done: {presses} press")),
            "{total}"
        );
        assert!(workspace.game().is_solved());
    }
}

/// The first press of the workspace's answer that the real module refuses.
fn first_wrong_press(workspace: &Workspace, wanted: &[bool]) -> Option<usize> {
    let presses = workspace.game().of::<Draco>().solution().ok()?.presses();
    presses
        .iter()
        .zip(wanted)
        .position(|(press, wanted)| press != wanted)
}

#[test]
fn a_strike_asks_again_for_the_misheard_number_and_goes_on_from_the_refused_press() {
    let (mut strikes, mut left_out) = (0, 0);
    for (case, real) in recorded().enumerate().take(40) {
        let readout = real.game().text();
        let wanted = solution(&real).presses();
        let mut values: Vec<_> = readout.split(' ').map(str::to_owned).collect();
        values[case % 8] = (values[case % 8].parse::<u8>().unwrap() ^ 24).to_string();
        let mut workspace =
            solving::<Draco>(&values.join(" "), &real.game().edgework().to_string());
        workspace.reveal();
        let Some(struck) = first_wrong_press(&workspace, &wanted) else {
            continue;
        };
        strikes += 1;
        workspace.record_strike();
        workspace.choose_struck_press(struck);
        let suspects = workspace.suspects().unwrap();
        let number = format!("Number {}: {}", case % 8 + 1, values[case % 8]);
        assert!(suspects.contains(&number), "{number} in {suspects:?}");
        left_out += workspace
            .confirmation()
            .len()
            .saturating_sub(suspects.len());

        workspace.correct(&readout);
        assert_eq!(workspace.suspects(), None);
        let presses = wanted[struck..]
            .iter()
            .map(|&is_filled| Press::Button(is_filled.into()));
        assert_eq!(
            presses_of(&answer::lines(&workspace)),
            Vec::from_iter(presses)
        );
        let remaining = &solution(&real).to_string()[struck..];
        assert_eq!(workspace.messages(), [format!("submit {remaining}")]);
    }
    assert!(strikes >= 5 && left_out > strikes, "{strikes} {left_out}");
}

#[test]
fn a_strike_that_the_plate_does_not_explain_starts_again_with_draco() {
    let mut workspace = solving::<Draco>(PLATE, BOMB);
    workspace.reveal();
    answer::mark_line(&mut workspace, 2);
    workspace.record_strike();
    assert_eq!(answer::lines(&workspace)[0].presses, [Press::Restart]);
}
