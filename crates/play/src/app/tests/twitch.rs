//! Commands for Twitch Plays, and what it means to have copied one.

use std::collections::BTreeSet;

use super::*;
use crate::app::actions;
use crate::puzzle::read_back::TwitchCommand;
use crate::workspace::answer;

fn answered(memory: &Memory, slug: &str, edgework: &str) -> App {
    let mut app = example_on(memory, slug, edgework);
    app.act(Workspace::reveal);
    app
}

fn messages(app: &App) -> Vec<String> {
    app.current().messages()
}

fn is_withheld(app: &App) -> bool {
    matches!(
        app.current()
            .module()
            .unwrap()
            .read_back
            .command(app.current().game()),
        TwitchCommand::Withheld(_)
    )
}

#[test]
fn a_second_painting_starts_with_clear_unless_the_first_was_not_sent() {
    let memory = Memory::default();
    let mut app = answered(&memory, "langtons-ant", ANT_BOMB);
    let first = messages(&app);
    actions::module::send(&mut app, 0);
    actions::module::send(&mut app, 0);
    assert_eq!(messages(&app), first);
    assert_eq!(answer::progress(app.current()).messages_sent(), 1);

    actions::bomb::count(&mut app, Piece::Solved, 1);
    let second = messages(&app);
    assert_eq!(
        (second.len(), &*second[0], &*second[2]),
        (3, "clear", "submit")
    );
    assert_eq!(messages(&memory.reload(&app)), second);

    actions::undo::undo(&mut app);
    assert_eq!(messages(&app), second[1..]);
}

#[test]
fn after_a_correction_the_rule_flips_only_the_difference() {
    let mut app = answered(&Memory::default(), "the-rule", "");
    let cells =
        |app: &App| -> BTreeSet<String> { messages(app)[0].split(' ').map(String::from).collect() };
    let first = cells(&app);
    actions::module::send(&mut app, 0);
    let corrected = app.current().game().text().replacen('6', "7", 1);
    app.act(|workspace| workspace.correct(&corrected));
    let difference = cells(&app);

    app.act(|workspace| workspace.change_module(|module, game| module.read_back.unsend(game)));
    assert_eq!(difference, &first ^ &cells(&app));
}

#[test]
fn a_command_that_adds_to_unknown_or_spoken_presses_is_withheld() {
    for slug in ["the-rule", "draco-plate"] {
        let mut app = answered(&Memory::default(), slug, "G82DR9 11");
        assert!(!is_withheld(&app));
        app.act(|workspace| answer::mark_line(workspace, 1));
        assert!(is_withheld(&app), "{slug}");
        app.act(|workspace| {
            workspace.change_module(|module, game| module.read_back.start_again(game))
        });
        assert!(is_withheld(&app), "{slug}");
    }
    let mut app = answered(&Memory::default(), "draco-plate", "G82DR9 11");
    actions::module::send(&mut app, 0);
    actions::module::strike(&mut app);
    assert!(is_withheld(&app));
}

#[test]
fn each_message_starts_with_the_modules_number() {
    let memory = Memory::default();
    let mut app = answered(&memory, "the-rule", "");
    app.act(|workspace| {
        workspace
            .change_module(|module, _| module.record.set_number(" !12"))
            .unwrap()
            .unwrap()
    });
    assert_eq!(
        messages(&memory.reload(&app)),
        ["!12 1 2 6 9 12 13 14 15 17", "!12 submit"]
    );
    assert!(
        app.act(|workspace| workspace
            .change_module(|module, _| module.record.set_number("12a"))
            .unwrap())
            .unwrap()
            .is_err()
    );
    assert_eq!(messages(&app)[1], "submit");
}

#[test]
fn draco_goes_on_from_the_struck_press_whether_the_correction_or_the_strike_comes_first() {
    for is_corrected_first in [true, false] {
        let mut app = answered(&Memory::default(), "draco-plate", "G82DR9 11");
        let sent = answer(&mut app).unwrap();
        actions::module::send(&mut app, 0);
        if is_corrected_first {
            actions::bomb::set_edgework(&mut app, "G82DR9 12");
        }
        actions::module::strike(&mut app);
        actions::bomb::set_edgework(&mut app, "G82DR9 12");
        let right = answer(&mut app).unwrap();
        let mut pairs = sent.chars().zip(right.chars());
        let struck = pairs.position(|(sent, right)| sent != right).unwrap();
        app.act(|workspace| workspace.choose_struck_press(struck));
        assert_eq!(messages(&app), [format!("submit {}", &right[struck..])]);
    }
}
