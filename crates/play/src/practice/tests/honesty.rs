//! A result counts all the time and all the help, and a win stays one.

use super::*;
use crate::app::actions;
use crate::app::puzzle_list::modules;
use crate::puzzle::game::Command;
use crate::puzzle::mode::Mode;
use crate::puzzle::staged_grid::StagedGrid;
use crate::puzzles::draco::Draco;
use crate::studio::ColorGrid;
use crate::testing::player::Player;
use crate::workspace::hand_work;

const ANTS: &str = "#/game-of-ants?seed=1";

#[test]
fn time_and_help_outlast_every_way_of_leaving() {
    let ways: [fn(&Memory, App) -> App; 4] = [
        |memory, app| memory.reload(&app),
        |_, mut app| {
            follow(&mut app, "#/");
            follow(&mut app, "#/game-of-ants?mode=generated");
            app
        },
        |memory, mut app| {
            actions::tabs::switch(&mut app, Mode::Read);
            open(memory, "#/game-of-ants?mode=generated")
        },
        |memory, mut app| {
            app.save_clock();
            open(memory, "#/game-of-ants")
        },
    ];
    for leave_and_return in ways {
        let memory = Memory::default();
        let mut app = open(&memory, ANTS);
        play::<Ants>(&mut app);
        wait(&mut app, 40);
        app.act(|workspace| workspace.help(Help::Hint));
        app.act(Workspace::reveal);
        app.act(Workspace::hide);
        wait(&mut app, 20);
        let mut app = leave_and_return(&memory, app);
        wait(&mut app, 6);
        win_unaided::<Ants>(&mut app);
        assert_eq!(ants_scores(&app), [[score(66, 2)]]);
    }
}

#[test]
fn help_in_one_tab_counts_in_the_other() {
    let memory = Memory::default();
    let mut app = open(&memory, ANTS);
    play::<Ants>(&mut app);
    open(&memory, "#/game-of-ants").act(Workspace::reveal);
    win_unaided::<Ants>(&mut app);
    assert_eq!(ants_scores(&app), [[score(0, 1)]]);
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
        let mut app = open(&memory, link);
        let is_module = app.current().kind.module.is_some();
        app.act(|workspace| workspace.use_module_controls(is_module));
        wait(&mut app, 30);
        app.save_clock();
        let reloaded = memory.reload(&app);
        assert_eq!(reloaded.current().share(), app.current().share(), "{link}");
        assert_eq!(reloaded.current().attempt().seconds, 30, "{link}");
        assert_eq!(
            reloaded.current().game().options().on_module,
            is_module,
            "{link}"
        );
        assert!(memory.items.borrow().is_empty(), "{link}");
    }
}

#[test]
fn nothing_takes_a_win_away_or_adds_to_its_score() {
    for kind in modules() {
        let mut player = Player::at(&Route::generated(kind));
        player
            .app
            .act(|workspace| workspace.use_module_controls(true));
        win_with_help(&mut player.app);
        let (score, picture) = (player.app.current().attempt().score(), player.drawing());
        player.takes(if kind == Draco::KIND {
            "DRACO"
        } else {
            "Submit"
        });
        assert_eq!(player.drawing(), picture, "{}", kind.name());
        assert!(
            hand_work::shows_solved(player.app.current()),
            "{}",
            kind.name()
        );

        actions::undo::run(&mut player.app, Command::Reset);
        player.app.act(Workspace::submit);
        player.app.act(|workspace| workspace.help(Help::Hint));
        let app = player.memory.reload(&player.app);
        assert!(
            app.current().is_won() && !app.open.as_ref().unwrap().is_timed(),
            "{}",
            kind.name()
        );
        assert_eq!(app.current().attempt().score(), score, "{}", kind.name());
        assert_eq!(
            standings(&app.saves, kind)[0].scores,
            [score],
            "{}",
            kind.name()
        );
    }
}

#[test]
fn asking_for_a_generated_puzzle_resumes_an_open_one_and_never_a_won_one() {
    let memory = Memory::default();
    let mut app = open(&memory, RULE);
    play::<StagedGrid>(&mut app);
    assert_eq!(open(&memory, RULE).open_key(), app.open_key());
    win_unaided::<StagedGrid>(&mut app);
    assert!(!open(&memory, RULE).current().is_won());
    let mut reading = open(&memory, "#/the-rule?read=");
    actions::tabs::switch(&mut reading, Mode::Generated);
    assert!(reading.current().is_generated() && !reading.current().is_won());
}

#[test]
fn work_with_the_tools_is_no_time_on_the_module_and_a_last_check_is_help() {
    let mut app = open(&Memory::default(), RULE);
    play::<StagedGrid>(&mut app);
    app.act(|workspace| workspace.use_module_controls(true));
    while !app.current().game().is_solved() {
        play::<StagedGrid>(&mut app);
    }
    app.act(|workspace| workspace.help(Help::Check));
    app.act(Workspace::submit);
    let standing = &standings(&app.saves, app.current().kind)[0];
    assert_eq!(
        (&*standing.title, &*standing.scores),
        ("By hand", &[score(0, 1)][..])
    );
}

#[test]
fn paint_that_a_link_brings_is_help_and_a_finished_grid_is_no_record() {
    let mut painter = open(&Memory::default(), "#/color-grid?mode=generated&seed=1");
    play::<ColorGrid>(&mut painter);
    let mut friend = Memory::default().tab(painter.current().share());
    win_unaided::<ColorGrid>(&mut friend);
    assert_eq!(
        standings(&friend.saves, ColorGrid::KIND)[0].scores,
        [score(0, 1)]
    );

    let mut another = Memory::default().tab(friend.current().share());
    another.act(|workspace| workspace.help(Help::Hint));
    assert_eq!(standings(&another.saves, ColorGrid::KIND), []);
}

#[test]
fn switching_on_one_of_dracos_aids_is_help() {
    let mut player = Player::on::<Draco>("seed=1");
    for tool in ["Distances", "Distances", "Half turns", "Mark"] {
        player.takes(tool);
    }
    assert_eq!(player.app.current().attempt().helps, 2);
}
