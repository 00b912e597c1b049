//! Commands for Twitch Plays, and what it means to have copied one.

use std::collections::BTreeSet;

use super::*;
use crate::puzzle::read_back::TwitchCommand;

const ANT_BOMB: &str = "VF2SD4 0B 0H *BOB *MSA *SND TRN [RCA, RJ] solved=1 modules=11";

fn answered(memory: &Memory, slug: &str, edgework: &str) -> Desk {
    let mut desk = example_on(memory, slug, edgework);
    desk.act(Session::reveal);
    desk
}

fn messages(desk: &Desk) -> Vec<String> {
    desk.session().messages()
}

fn is_withheld(desk: &Desk) -> bool {
    matches!(desk.session().command(), TwitchCommand::Withheld(_))
}

#[test]
fn a_second_painting_starts_with_clear_unless_the_first_was_not_sent() {
    let memory = Memory::default();
    let mut desk = answered(&memory, "langtons-ant", ANT_BOMB);
    let first = messages(&desk);
    desk.send(0);
    desk.send(0);
    assert_eq!(messages(&desk), first);
    assert_eq!(desk.session().progress().messages_sent(), 1);

    desk.count(Piece::Solved, 1);
    let second = messages(&desk);
    assert_eq!(
        (second.len(), &*second[0], &*second[2]),
        (3, "clear", "submit")
    );
    assert_eq!(messages(&memory.reload(&desk)), second);

    desk.undo();
    assert_eq!(messages(&desk), second[1..]);
}

#[test]
fn after_a_correction_the_rule_flips_only_the_difference() {
    let mut desk = answered(&Memory::default(), "the-rule", "");
    let cells = |desk: &Desk| -> BTreeSet<String> {
        messages(desk)[0].split(' ').map(String::from).collect()
    };
    let first = cells(&desk);
    desk.send(0);
    let corrected = desk.session().game().text().replacen('6', "7", 1);
    desk.act(|session| session.retype(&corrected, false));
    let difference = cells(&desk);

    desk.act(Session::unsend);
    assert_eq!(difference, &first ^ &cells(&desk));
}

#[test]
fn a_command_that_adds_to_unknown_or_spoken_presses_is_withheld() {
    for slug in ["the-rule", "draco-plate"] {
        let mut desk = answered(&Memory::default(), slug, "G82DR9 11");
        assert!(!is_withheld(&desk));
        desk.act(|session| session.mark_line(1));
        assert!(is_withheld(&desk), "{slug}");
        desk.act(Session::start_read_back_again);
        assert!(is_withheld(&desk), "{slug}");
    }
    let mut desk = answered(&Memory::default(), "draco-plate", "G82DR9 11");
    desk.send(0);
    desk.strike();
    assert!(is_withheld(&desk));
    assert!(is_withheld(&answered(
        &Memory::default(),
        "game-of-ants",
        ""
    )));
}

#[test]
fn each_message_starts_with_the_modules_number() {
    let memory = Memory::default();
    let mut desk = answered(&memory, "the-rule", "");
    desk.act(|session| session.set_number(" !12")).unwrap();
    assert_eq!(
        messages(&memory.reload(&desk)),
        ["!12 1 2 6 9 12 13 14 15 17", "!12 submit"]
    );
    assert!(desk.act(|session| session.set_number("12a")).is_err());
    assert_eq!(messages(&desk)[1], "submit");
}

#[test]
fn draco_goes_on_from_the_struck_press_whether_the_correction_or_the_strike_comes_first() {
    for is_corrected_first in [true, false] {
        let mut desk = answered(&Memory::default(), "draco-plate", "G82DR9 11");
        let sent = answer(&mut desk).unwrap();
        desk.send(0);
        if is_corrected_first {
            desk.set_edgework("G82DR9 12");
        }
        desk.strike();
        desk.set_edgework("G82DR9 12");
        let right = answer(&mut desk).unwrap();
        let mut pairs = sent.chars().zip(right.chars());
        let struck = pairs.position(|(sent, right)| sent != right).unwrap();
        desk.act(|session| session.choose_struck_press(struck));
        assert_eq!(messages(&desk), [format!("submit {}", &right[struck..])]);
    }
}
