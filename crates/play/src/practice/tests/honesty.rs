//! A result counts all the time and all the help, and a win stays one.

use super::*;
use crate::puzzle::board::testing::Player;
use crate::puzzle::game::Command;
use crate::puzzle::mode::Mode;
use crate::puzzle::staged_grid::StagedGrid;
use crate::puzzles::draco::Draco;
use crate::puzzles::modules;
use crate::studio::ColorGrid;

const ANTS: &str = "#/game-of-ants?seed=1";

#[test]
fn time_and_help_outlast_every_way_of_leaving() {
    let ways: [fn(&Memory, Desk) -> Desk; 4] = [
        |memory, desk| reload(memory, &desk, ANTS),
        |_, mut desk| {
            follow(&mut desk, "#/");
            follow(&mut desk, "#/game-of-ants?mode=generated");
            desk
        },
        |memory, mut desk| {
            desk.switch(Mode::Read);
            open(memory, "#/game-of-ants?mode=generated")
        },
        |memory, mut desk| {
            desk.keep_clock();
            open(memory, "#/game-of-ants")
        },
    ];
    for leave_and_return in ways {
        let memory = Memory::default();
        let mut desk = open(&memory, ANTS);
        play::<Ants>(&mut desk);
        wait(&mut desk, 40);
        desk.act(|session| session.help(Help::Hint));
        desk.act(Session::reveal);
        desk.act(Session::hide);
        wait(&mut desk, 20);
        let mut desk = leave_and_return(&memory, desk);
        wait(&mut desk, 6);
        win_unaided::<Ants>(&mut desk);
        assert_eq!(ants_scores(&desk), [[score(66, 2)]]);
    }
}

#[test]
fn help_in_one_tab_counts_in_the_other() {
    let memory = Memory::default();
    let mut desk = open(&memory, ANTS);
    play::<Ants>(&mut desk);
    open(&memory, "#/game-of-ants").act(Session::reveal);
    win_unaided::<Ants>(&mut desk);
    assert_eq!(ants_scores(&desk), [[score(0, 1)]]);
}

#[test]
fn an_untouched_puzzle_keeps_its_clock_and_controls_and_stores_nothing() {
    for link in [
        ANTS,
        RULE,
        "#/draco-plate?mode=generated&bomb=G82DR9",
        "#/color-grid?mode=generated&level=hard",
    ] {
        let memory = Memory::default();
        let mut desk = open(&memory, link);
        let is_module = desk.session().kind.is_on_bomb;
        desk.act(|session| session.use_module_controls(is_module));
        wait(&mut desk, 30);
        desk.keep_clock();
        let reloaded = reload(&memory, &desk, link);
        assert_eq!(reloaded.session().share(), desk.session().share(), "{link}");
        assert_eq!(reloaded.session().attempt().seconds, 30, "{link}");
        assert_eq!(
            reloaded.session().game().options().on_module,
            is_module,
            "{link}"
        );
        assert!(memory.items.borrow().is_empty(), "{link}");
    }
}

#[test]
fn nothing_takes_a_win_away_or_adds_to_its_score() {
    for kind in modules() {
        let mut player = Player::at(kind, &Route::generated(kind));
        player.desk.act(|session| session.use_module_controls(true));
        win_with_help(&mut player.desk);
        let (score, picture) = (player.desk.session().attempt().score(), player.drawing());
        player.takes(if kind == Draco::KIND {
            "DRACO"
        } else {
            "Submit"
        });
        assert_eq!(player.drawing(), picture, "{}", kind.name());
        assert!(player.desk.session().shows_solved_work(), "{}", kind.name());

        player.desk.run(Command::Reset);
        player.desk.act(Session::submit);
        player.desk.act(|session| session.help(Help::Hint));
        let desk = player.memory.reload(&player.desk);
        assert!(
            desk.session().is_won() && !desk.is_timed(),
            "{}",
            kind.name()
        );
        assert_eq!(desk.session().attempt().score(), score, "{}", kind.name());
        assert_eq!(desk.standings(kind)[0].scores, [score], "{}", kind.name());
    }
}

#[test]
fn asking_for_a_generated_puzzle_resumes_an_open_one_and_never_a_won_one() {
    let memory = Memory::default();
    let mut desk = open(&memory, RULE);
    play::<StagedGrid>(&mut desk);
    assert_eq!(open(&memory, RULE).open_key(), desk.open_key());
    win_unaided::<StagedGrid>(&mut desk);
    assert!(open(&memory, RULE).is_timed());
    let mut reading = open(&memory, "#/the-rule?read=");
    reading.switch(Mode::Generated);
    assert!(reading.is_timed());
}

#[test]
fn work_with_the_tools_is_no_time_on_the_module_and_a_last_check_is_help() {
    let mut desk = open(&Memory::default(), RULE);
    play::<StagedGrid>(&mut desk);
    desk.act(|session| session.use_module_controls(true));
    while !desk.session().game().is_solved() {
        play::<StagedGrid>(&mut desk);
    }
    desk.act(|session| session.help(Help::Check));
    desk.act(Session::submit);
    let standing = &desk.standings(desk.session().kind)[0];
    assert_eq!(
        (&*standing.title, &*standing.scores),
        ("Worked by hand", &[score(0, 1)][..])
    );
}

#[test]
fn paint_that_a_link_brings_is_help_and_a_finished_grid_is_no_record() {
    let mut painter = open(&Memory::default(), "#/color-grid?mode=generated&seed=1");
    play::<ColorGrid>(&mut painter);
    let mut friend = Memory::default().tab(painter.share_puzzle());
    win_unaided::<ColorGrid>(&mut friend);
    assert_eq!(friend.standings(ColorGrid::KIND)[0].scores, [score(0, 1)]);

    let mut another = Memory::default().tab(friend.share_puzzle());
    another.act(|session| session.help(Help::Hint));
    assert_eq!(another.standings(ColorGrid::KIND), []);
}

#[test]
fn switching_on_one_of_dracos_aids_is_help() {
    let mut player = Player::on::<Draco>("seed=1");
    for tool in ["Distances", "Distances", "Half turns", "Mark"] {
        player.takes(tool);
    }
    assert_eq!(player.desk.session().attempt().helps, 2);
}
