//! A defuser at the module's controls, who does just what the read-back says.

use super::{Case, some_of_each};
use crate::puzzle::board::Modifier;
use crate::puzzle::staged_grid::StagedGrid;
use crate::testing::player::Player;
use crate::testing::solving_kind;
use crate::workspace::answer;
use solver::text::link::Link;

fn at_the_module(case: &Case) -> Player {
    let link = Link::parse(&format!("#/{}?mode=generated", case.kind.slug()));
    let link = link
        .with("read", Some(&case.read))
        .with("bomb", Some(&case.bomb));
    let mut player = Player::at(&link.into());
    player
        .app
        .act(|workspace| workspace.use_module_controls(true));
    player
}

fn obey(player: &mut Player, line: &str) {
    let cells = match (line.split_once(": "), line.strip_prefix("Flip ")) {
        (Some((color, cells)), _) => {
            player.takes(color);
            cells
        }
        (_, Some(cells)) => cells,
        _ => return player.takes(line.trim_start_matches("Press ").trim_end_matches('.')),
    };
    let names: Vec<_> = match cells
        .strip_prefix("row ")
        .and_then(|rest| rest.split_once(" at "))
    {
        Some((row, places)) => places
            .split(", ")
            .map(|place| format!("Row {row} at {place}"))
            .collect(),
        None => cells
            .replace("· ", "")
            .split(' ')
            .map(String::from)
            .collect(),
    };
    for name in names {
        player.presses(&name, Modifier::Plain);
    }
}

#[test]
fn the_read_back_passes_on_the_module() {
    for case in some_of_each(60) {
        let mut player = at_the_module(&case);
        for line in &case.workspace().game().answer().unwrap().read_backs[0] {
            assert!(!player.app.current().is_won());
            obey(&mut player, &line.text);
        }
        assert!(player.app.current().is_won(), "{}", case.rest);
    }
}

#[test]
fn a_strike_wipes_the_entry() {
    for case in some_of_each(3) {
        let mut player = at_the_module(&case);
        let lines = case.workspace().game().answer().unwrap().read_backs[0].clone();
        obey(&mut player, &lines[0].text);
        if lines.len() > 2 {
            player.takes("Submit");
            let workspace = player.app.current();
            let position = workspace.position::<StagedGrid>();
            assert_eq!(workspace.attempt().strikes, 1);
            assert_eq!(
                position.scratch().grid,
                position.module().format.start(&position.setup.cells)
            );
            assert_eq!(player.text() != case.read, case.kind.is_new_after_strike());
        }
    }
}

#[test]
fn a_correction_half_way_goes_on_from_what_was_pressed() {
    for case in some_of_each(30).filter(|case| case.kind.has_readout() && case.answer != "submit") {
        let misheard = case.read.replacen('k', "w", 1);
        let mut workspace = solving_kind(case.kind, &misheard, &case.bomb);
        let mut player = at_the_module(&case);
        workspace.reveal();
        let said = answer::lines(&workspace).len() / 2;
        answer::lines(&workspace)[..said]
            .iter()
            .for_each(|line| obey(&mut player, &line.text));
        answer::mark_line(&mut workspace, said);
        workspace.correct(&case.read);
        answer::lines(&workspace)[answer::progress(&workspace).line()..]
            .iter()
            .for_each(|line| obey(&mut player, &line.text));
        assert!(player.app.current().is_won(), "{}", case.rest);
    }
}
