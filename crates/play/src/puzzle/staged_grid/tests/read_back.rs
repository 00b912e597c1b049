//! A defuser at the module's controls, who does just what the read-back says.

use super::{Case, some_of_each};
use crate::puzzle::board::Modifier;
use crate::puzzle::board::testing::Player;
use crate::puzzle::staged_grid::StagedGrid;
use crate::testing::solving_kind;
use solver::text::link::Link;

fn at_the_module(case: &Case) -> Player {
    let link = Link::parse(&format!("#/{}?mode=generated", case.kind.slug()));
    let link = link
        .with("read", Some(&case.read))
        .with("bomb", Some(&case.bomb));
    let mut player = Player::at(case.kind, &link.into());
    player.desk.act(|session| session.use_module_controls(true));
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
        for line in &case.session().game().answer().unwrap().read_backs[0] {
            assert!(!player.desk.session().is_won());
            obey(&mut player, &line.text);
        }
        assert!(player.desk.session().is_won(), "{}", case.rest);
    }
}

#[test]
fn a_strike_wipes_the_entry() {
    for case in some_of_each(3) {
        let mut player = at_the_module(&case);
        let lines = case.session().game().answer().unwrap().read_backs[0].clone();
        obey(&mut player, &lines[0].text);
        if lines.len() > 2 {
            player.takes("Submit");
            let session = player.desk.session();
            let position = session.position::<StagedGrid>().unwrap();
            assert_eq!(session.attempt().strikes, 1);
            assert_eq!(
                position.scratch().grid,
                position.module().format.start(&position.setup.cells)
            );
            assert_eq!(player.text() != case.read, case.kind.is_new_after_strike);
        }
    }
}

#[test]
fn a_correction_half_way_goes_on_from_what_was_pressed() {
    for case in some_of_each(30).filter(|case| case.kind.has_readout() && case.answer != "submit") {
        let misheard = case.read.replacen('k', "w", 1);
        let mut session = solving_kind(case.kind, &misheard, &case.bomb);
        let mut player = at_the_module(&case);
        session.reveal();
        let said = session.read_back().len() / 2;
        session.read_back()[..said]
            .iter()
            .for_each(|line| obey(&mut player, &line.text));
        session.mark_line(said);
        session.retype(&case.read, false);
        session.read_back()[session.progress().line()..]
            .iter()
            .for_each(|line| obey(&mut player, &line.text));
        assert!(player.desk.session().is_won(), "{}", case.rest);
    }
}
