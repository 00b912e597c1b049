//! Which module is which: what is stored and when, and what typing over a readout does.

use super::*;
use crate::app::rail::State;
use crate::puzzle::game::Command;
use crate::puzzle::mode::Mode;
use crate::workspace::answer::{lines, mark_line, progress};

const RULE: &str = "6 wkwwwwkk";
const OTHER_RULE: &str = "11 kkwkwwkw";
const OTHER_ANTS: &str = "kkkww wwwkk kwkwk wwwww kkkkw A1N C3S E5W";

fn start(app: &mut App, slug: &str) {
    actions::start::at(app, &Route::blank(with_slug(slug).unwrap()));
}

fn the_rule(memory: &Memory) -> App {
    let mut app = memory.tab(Route::Home);
    start(&mut app, "the-rule");
    type_on(&mut app, RULE);
    app
}

fn say(app: &mut App, lines: usize) {
    answer(app).unwrap();
    app.act(|workspace| mark_line(workspace, lines));
}

/// The lines of a readout on a module where nothing has been pressed.
fn fresh_lines(slug: &str, readout: &str) -> Vec<crate::puzzle::read_back::Line> {
    let game = with_slug(slug)
        .unwrap()
        .glance(readout, &Default::default());
    game.answer().unwrap().lines().to_vec()
}

#[test]
fn what_the_player_starts_is_on_the_rail_at_once() {
    let memory = Memory::default();
    let mut app = memory.tab(Route::Home);
    actions::bomb::set_edgework(&mut app, ANT_BOMB);
    start(&mut app, "langtons-ant");
    assert_eq!(states(&memory.tab(Route::Home)), [State::Ready]);
    say(&mut app, 2);
    assert_eq!(
        states(&memory.tab(Route::Home)),
        [State::BeingReadBack { line: 2 }]
    );
}

#[test]
fn a_readout_that_is_pasted_again_offers_its_module_which_still_shows_what_was_said() {
    let memory = Memory::default();
    let mut app = the_rule(&memory);
    say(&mut app, 1);
    app.act(Workspace::hide);
    actions::start::at(&mut app, &Route::parse(&format!("#/the-rule?read={RULE}")));
    assert!(app.notices.saved_work.is_some());
    assert_eq!(
        states(&memory.tab(Route::Home)),
        [State::BeingReadBack { line: 1 }]
    );
}

#[test]
fn a_new_bomb_is_offered_none_of_the_old_ones_work() {
    let memory = Memory::default();
    let mut app = example_on(&memory, "langtons-ant", ANT_BOMB);
    let old = app.open_key().map(str::to_owned);
    actions::bomb::new_bomb(&mut app);
    let linked = memory.tab(Route::blank(with_slug("langtons-ant").unwrap()));
    start(&mut app, "langtons-ant");
    for app in [app, linked] {
        assert!(app.notices.saved_work.is_none() && app.open_key() != old.as_deref());
    }
}

#[test]
fn the_address_opens_that_very_module_in_a_second_tab() {
    let memory = Memory::default();
    let mut first = the_rule(&memory);
    say(&mut first, 1);
    let mut second = memory.tab(first.address());
    assert_eq!(second.open_key(), first.open_key());
    assert_eq!(progress(second.current()).line(), 1);
    actions::start::add_module(&mut second, Ants::KIND);
    assert_eq!(readouts(&second), [RULE, ""]);
}

#[test]
fn another_browser_never_takes_up_the_id_of_an_address() {
    let memory = Memory::default();
    let mut app = the_rule(&memory);
    let friend = memory.elsewhere();
    say(&mut friend.tab(app.address()), 1);
    paste_over(&mut app, OTHER_RULE);
    assert_eq!(
        friend.tab(app.address()).current().game().text(),
        OTHER_RULE
    );
}

#[test]
fn a_linked_bombs_modules_stay_off_the_players_bomb_while_a_generated_puzzle_is_open() {
    let link = format!("#/bomb?bomb=&module=the-rule:{RULE}&module=the-rule:{OTHER_RULE}");
    let mut app = Memory::default().tab(Route::parse(&link));
    actions::tabs::switch(&mut app, Mode::Generated);
    assert!(rail::modules(&app).is_empty());
    actions::tabs::switch(&mut app, Mode::Read);
    assert_eq!(readouts(&app), [RULE, OTHER_RULE]);
}

#[test]
fn a_link_stays_on_the_rail_and_out_of_storage_until_a_line_of_it_is_said() {
    let memory = Memory::default();
    let mut app = the_rule(&memory);
    actions::visit::visit(
        &mut app,
        &link::<Ants>("").with("read", Some(EXAMPLE)).into(),
        None,
    );
    for _ in 0..2 {
        let key = rail::module_along(&app, 1).unwrap();
        actions::visit::open_module(&mut app, &key);
        assert_eq!(readouts(&app), [RULE, EXAMPLE]);
    }
    answer(&mut app);
    assert_eq!(readouts(&memory.tab(Route::Home)), [RULE]);
    say(&mut app, 1);
    assert_eq!(readouts(&memory.tab(Route::Home)), [RULE, EXAMPLE]);
}

#[test]
fn typing_edits_a_module_that_nothing_rests_on() {
    let mut app = the_rule(&Memory::default());
    answer(&mut app);
    paste_over(&mut app, OTHER_RULE);
    assert_eq!(readouts(&app), [OTHER_RULE]);
    assert_eq!(lines(app.current()), fresh_lines("the-rule", OTHER_RULE));
}

#[test]
fn typing_over_a_solved_module_starts_another() {
    let ways: [fn(&mut App); 2] = [
        |app| paste_over(app, OTHER_RULE),
        |app| {
            paste_over(app, &OTHER_RULE[..1]);
            type_on(app, &OTHER_RULE[1..]);
        },
    ];
    for enter in ways {
        let mut app = the_rule(&Memory::default());
        say(&mut app, 9);
        actions::module::set_done(&mut app, true);
        enter(&mut app);
        assert_eq!(readouts(&app), [RULE, OTHER_RULE]);
        assert_eq!(states(&app), [State::Done, State::Ready]);
        assert!(notice(&app).contains("a new one"));
        answer(&mut app);
        assert_eq!(lines(app.current()), fresh_lines("the-rule", OTHER_RULE));

        while app.current().game().text() != RULE {
            actions::undo::undo(&mut app);
        }
        assert_eq!(states(&app), [State::Done]);
    }
}

#[test]
fn undo_does_not_change_the_readout_of_a_solved_module() {
    let memory = Memory::default();
    let mut app = the_rule(&memory);
    actions::module::set_done(&mut app, true);
    let mut app = memory.reload(&app);
    actions::undo::undo(&mut app);
    assert_eq!(readouts(&memory.tab(Route::Home)), [RULE]);
    assert!(notice(&app).contains("solved"));
}

#[test]
fn undo_and_redo_are_no_way_round_the_question() {
    let mut blanked = the_rule(&Memory::default());
    say(&mut blanked, 1);
    actions::undo::undo(&mut blanked);
    type_on(&mut blanked, OTHER_RULE);

    let mut earlier = the_rule(&Memory::default());
    paste_over(&mut earlier, OTHER_RULE);
    paste_over(&mut earlier, RULE);
    say(&mut earlier, 1);
    actions::undo::undo(&mut earlier);

    for mut app in [blanked, earlier] {
        assert_eq!(states(&app), [State::InQuestion]);
        actions::module::start_another(&mut app);
        assert_eq!(readouts(&app), [RULE, OTHER_RULE]);
        assert_eq!(
            states(&app),
            [State::BeingReadBack { line: 1 }, State::Ready]
        );
    }
}

#[test]
fn a_solved_module_is_not_redone_into_another() {
    let mut app = the_rule(&Memory::default());
    say(&mut app, 1);
    paste_over(&mut app, OTHER_RULE);
    actions::undo::undo(&mut app);
    actions::module::set_done(&mut app, true);
    actions::undo::redo(&mut app);
    assert_eq!(readouts(&app), [RULE]);
    assert_eq!(states(&app), [State::Done]);
}

#[test]
fn presses_stay_with_the_module_that_they_were_read_out_to() {
    for is_same in [true, false] {
        let memory = Memory::default();
        let mut app = the_rule(&memory);
        say(&mut app, 1);
        paste_over(&mut app, OTHER_RULE);
        assert_eq!(states(&memory.tab(Route::Home)), [State::InQuestion]);
        assert_eq!(answer(&mut memory.tab(app.address())), None);

        let reply = if is_same {
            actions::module::confirm_same
        } else {
            actions::module::start_another
        };
        reply(&mut app);
        answer(&mut app).unwrap();
        assert_eq!(
            lines(app.current()) != fresh_lines("the-rule", OTHER_RULE),
            is_same
        );
        if !is_same {
            assert_eq!(states(&app)[0], State::BeingReadBack { line: 1 });
        }
    }
}

#[test]
fn hand_work_stays_with_its_module_and_undo_takes_the_question_back() {
    let mut app = example(&Memory::default());
    flip(&mut app, "A1");
    paste_over(&mut app, OTHER_ANTS);
    for (step, is_asked) in [
        (actions::undo::undo as fn(&mut App), false),
        (actions::undo::redo, true),
    ] {
        step(&mut app);
        assert_eq!(entry::is_in_question(app.current()), is_asked);
    }
    actions::module::start_another(&mut app);
    assert!(flipped(&app).is_empty());
    assert_eq!(readouts(&app), [EXAMPLE, OTHER_ANTS]);
    actions::undo::undo(&mut app);
    assert_eq!(
        (flipped(&app), readouts(&app)),
        (vec!["A1".into()], vec![EXAMPLE.into()])
    );
}

#[test]
fn the_same_readout_typed_again_asks_nothing() {
    let mut app = the_rule(&Memory::default());
    say(&mut app, 1);
    paste_over(&mut app, "");
    type_on(&mut app, &RULE.to_uppercase());
    assert_eq!(states(&app), [State::BeingReadBack { line: 1 }]);
}

#[test]
fn reset_all_leaves_a_module_that_has_been_read_out() {
    let mut app = the_rule(&Memory::default());
    say(&mut app, 1);
    actions::undo::run(&mut app, Command::ResetAll);
    assert_eq!(
        states(&app),
        [State::BeingReadBack { line: 1 }, State::BeingRead]
    );
}

#[test]
fn a_shared_bomb_has_the_same_names_marks_and_answers() {
    let memory = Memory::default();
    let mut app = example_on(&memory, "langtons-ant", ANT_BOMB);
    app.act(|workspace| workspace.change_module(|module, _| module.record.rename("Top & left")));
    let expected = answer(&mut app);
    actions::module::set_done(&mut app, true);
    actions::start::add_module(&mut app, Ants::KIND);
    paste_over(&mut app, EXAMPLE);
    actions::module::set_done(&mut app, true);

    let mut friend = memory
        .elsewhere()
        .tab(Route::parse(&rail::share(&app).to_string()));
    let names = rail::rows(&friend).into_iter().map(|row| row.name);
    assert!(names.eq(["Top & left", "Game of Ants"]));
    assert_eq!(states(&friend), [State::Done; 2]);
    assert_eq!(answer(&mut friend), expected);
}

#[test]
fn half_a_module_is_not_solved_and_a_solved_one_takes_no_strike() {
    let mut app = the_rule(&Memory::default());
    paste_over(&mut app, &RULE[..5]);
    actions::module::set_done(&mut app, true);
    assert_eq!(states(&app), [State::BeingRead]);

    type_on(&mut app, &RULE[5..]);
    answer(&mut app);
    actions::module::set_done(&mut app, true);
    actions::module::strike(&mut app);
    assert_eq!(
        (states(&app), rail::counter(&app, Piece::Strikes)),
        (vec![State::Done], 0)
    );
}

#[test]
fn new_puzzles_are_stored_at_once_and_those_never_begun_do_not_pile_up() {
    for mode in [Mode::Read, Mode::Generated] {
        let memory = Memory::default();
        let mut app = memory.tab(Route::in_mode(Ants::KIND, mode));
        (0..5).for_each(|_| actions::start::new_puzzle(&mut app));
        let home = memory.tab(Route::Home);
        let keys = home
            .saves
            .library()
            .puzzles()
            .iter()
            .map(|entry| &*entry.key);
        assert!(keys.eq(app.open_key()));
    }
}
