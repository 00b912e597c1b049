use proptest::prelude::*;

use super::{CRule, Edit};
use crate::cases::{cases, words};
use crate::play::help::Help;
use crate::play::prose::join;
use crate::play::session::Session;
use crate::play::testing::*;
use crate::solver::crule::{CELLS, Channel, Colour, WIDTHS};

const ROWS: &str = ".R...BM. Y....RK C..K.. .MC..";
const EXAMPLE: &str = CRule::KIND.example;

fn example() -> Session {
    solving::<CRule>(EXAMPLE, "4X8BN2")
}

fn recorded() -> impl Iterator<Item = Session> {
    cases("the-crule").into_iter().map(|case| {
        let symbols = case["symbols"].as_array().unwrap().iter();
        let symbols = symbols.map(|symbol| format!(" {}={}", symbol["cell"], symbol["suits"]));
        let readout = words(&case["grid"]) + &symbols.collect::<String>();
        solving::<CRule>(&readout, case["serial"].as_str().unwrap())
    })
}

fn paint(session: &mut Session, number: usize, letter: char) {
    session.edit::<CRule>(
        Edit::paint(number - 1, Colour::from_letter(letter)).into(),
        false,
    );
}

fn work() -> impl Strategy<Value = Edit> {
    let channel = || prop::sample::select(&Channel::ALL);
    prop_oneof![
        8 => (channel(), 0..CELLS, any::<Option<bool>>()).prop_map(|(own, cell, bit)| Edit::Bit(own, cell, bit)),
        2 => (channel(), 0..4_usize, any::<Option<bool>>()).prop_map(|(own, at, bit)| Edit::Entry(own, at, bit)),
        1 => Just(Edit::Grey),
    ]
}

#[test]
fn undo_links_and_saves_lose_nothing() {
    let colour = prop::option::of(prop::sample::select(&Colour::ALL));
    check_frame::<CRule>(prop_oneof![
        work(),
        (0..CELLS, colour).prop_map(|(cell, colour)| Edit::Give(cell, colour))
    ]);
}

#[test]
fn steps_recover_from_any_work() {
    check_recovery::<CRule>(work());
}

#[test]
fn every_spelling_reads_the_same() {
    for text in [
        EXAMPLE.to_lowercase(),
        EXAMPLE.to_uppercase().replace('.', "-"),
        EXAMPLE.replace(' ', ";\r\n\r\n").replace("...", "…"),
        format!("The cRule #2\n{ROWS}\u{a0}6=♣♣,\t23:♧♢ / 24 heart spade"),
        format!("24=♥♠ 23 c d 6cc {}", ROWS.replace(' ', "")),
        "2R, 6B, 7M, 9Y, 14R, 15K, 16C, 19K, 23M, 24C, 6=cc 23=cd 24=hs".into(),
        "2r6bcc7m9y14r15k16c19k23mcd24chs".into(),
        "2 red, 6 blue club club, 7 magenta, 9 yellow, 14 red, 15 black, 16 cyan, 19 black, 23 magenta \
         with clubs diamonds, 24 cyan heart spade"
            .into(),
        "grey red grey grey grey blue club club magenta grey\nY....RK\nC..K..\n. magenta ♣♦ cyan hs . gray".into(),
    ] {
        assert_eq!(understand::<CRule>(&text).as_deref(), Ok(EXAMPLE), "{text}");
    }
}

#[test]
fn a_fault_is_named() {
    for (from, to, message) in [
        (
            "23=cd",
            "2=cd",
            "cells 2 and 24 are both for the red channel",
        ),
        ("23=cd", "15=cd", "cell 15 is on black"),
        ("23=cd", "1=cd", "cell 1 is on grey"),
        (" 23=cd", "", "green channel is missing"),
        ("23=cd", "27=cd", "“27=cd” is not a cell"),
        ("23=cd", "23=d", "“23=d” needs a colour, or two suits"),
        ("23=cd", "23=cd 23=dd", "a second symbol. Which is right?"),
        ("23=cd", "23=cd 2G", "a second colour. Which is right?"),
        (
            "Y....RK",
            "Y...RK",
            "is row 2, which has 6 cells and needs 7",
        ),
        ("BM.", "bl M.", "blue or black"),
        (
            ".MC..",
            "RMC..",
            "green channel fails. One thing misheard would explain it: cell 22.",
        ),
    ] {
        let session = solving::<CRule>(&EXAMPLE.replace(from, to), "4X8BN2");
        let problem = &session.problem().expect(to).text;
        assert!(problem.contains(message), "{problem}");
    }
    assert!(
        solving::<CRule>(EXAMPLE, "")
            .problem()
            .unwrap()
            .text
            .contains("serial number")
    );
}

#[test]
fn what_the_module_cannot_draw_is_solved_with_a_warning() {
    for (readout, edgework, warning) in [
        (
            EXAMPLE.replace(".R..", "...."),
            "4X8BN2",
            "this has 9 cells",
        ),
        (EXAMPLE.into(), "4O8BN2", "character 2"),
        ("1Rss 2Gss 3Bcc".into(), "AA1AA0", "not 1, 1 and 6"),
    ] {
        let session = solving::<CRule>(&readout, edgework);
        assert_eq!(session.problem(), None);
        assert!(
            session.game().warnings().concat().contains(warning),
            "{readout}"
        );
    }
    assert!(recorded().all(|session| session.game().warnings().is_empty()));
}

#[test]
fn a_strike_greys_the_module_so_the_read_back_is_whole_again() {
    let mut session = example();
    session.reveal();
    let lines = session.read_back().to_vec();
    session.mark_line(lines.len());
    session.record_strike();
    assert_eq!(
        (session.read_back(), session.progress().line()),
        (&lines[..], 0)
    );
    let confirmation = session.game().confirmation();
    assert_eq!(
        confirmation[0],
        "Row 1: grey, red, 3 grey, blue, magenta, grey"
    );
    let suspects = session.game().suspects().unwrap();
    assert!(suspects.contains(&confirmation[0]), "{suspects:?}");
}

#[test]
fn the_read_back_and_the_command_pass_on_the_module() {
    for mut session in recorded() {
        let answer = session.game().answer().unwrap().clone();
        session.use_module_controls(true);
        // After a strike the grey cells hide a colour, which the read-back must cover.
        (1..=CELLS).for_each(|number| paint(&mut session, number, 'W'));
        session.take_strike();
        let mut command = Vec::new();
        let read_back =
            join(answer.read_backs[0].iter().map(|line| &line.text), "\n").replace('\u{a0}', " ");
        for (name, places) in read_back.lines().filter_map(|line| line.split_once(": ")) {
            let colour = Colour::ALL
                .into_iter()
                .find(|own| own.name().eq_ignore_ascii_case(name))
                .unwrap();
            command.push(colour.letter().to_lowercase().to_string());
            for (row, places) in places
                .split(" · ")
                .map(|row| row[4..].split_once(" at ").unwrap())
            {
                let start: usize = WIDTHS[..row.parse::<usize>().unwrap() - 1].iter().sum();
                for number in places
                    .split(", ")
                    .map(|place| start + place.parse::<usize>().unwrap())
                {
                    paint(&mut session, number, colour.letter());
                    command.push(number.to_string());
                }
            }
        }
        assert!(session.game().is_solved());
        assert_eq!(answer.command, Some(command.join(" ")));
    }
}

#[test]
fn a_grey_cell_keeps_its_colour_on_the_module_alone() {
    let mut session = open::<CRule>("seed=1");
    step_to_the_end(&mut session);
    session.edit::<CRule>(vec![Edit::Grey], false);
    assert!(!session.game().is_solved());
    session.use_module_controls(true);
    assert!(session.game().is_solved());
}

#[test]
fn help_and_the_answer_keep_the_players_choices() {
    for mut session in recorded().take(40) {
        session.step_through_solutions(-1);
        let other: Vec<_> = session
            .game()
            .answer()
            .unwrap()
            .text
            .replace(' ', "")
            .chars()
            .collect();
        (1..=5).for_each(|number| paint(&mut session, number, other[number - 1]));
        let start: String = other[..5].iter().collect();
        assert!(session.game().answer().unwrap().text.starts_with(&start));
        step_to_the_end(&mut session);
        assert!(session.game().answer().unwrap().text.starts_with(&start));
    }
}

#[test]
fn each_kind_of_mistake_is_named_with_its_channel() {
    let verdict = |edits: &[Edit]| {
        let mut session = example();
        session.edit::<CRule>(edits.into(), false);
        ask(&mut session, Help::Check)
    };
    // Red's rule is 10, which copies the right parent.
    assert_eq!(
        verdict(&[Edit::Entry(Channel::Red, 3, Some(false))]),
        "The red rule's entry under on and on is wrong."
    );
    assert_eq!(
        verdict(&[Edit::Bit(Channel::Red, 12, Some(true))]),
        "Cell 13 does not follow from its parents in red."
    );
    assert_eq!(
        verdict(&[Edit::Bit(Channel::Red, 2, Some(true))]),
        "What is painted so far can't be completed in red."
    );
    assert_eq!(
        verdict(&[Edit::Bit(Channel::Red, 0, Some(true))]),
        "Right so far, with 16 cells to go."
    );
}

#[test]
fn hints_work_a_run_of_cells_at_a_time_and_name_the_rules_shortcut() {
    let mut session = example();
    assert!(ask(&mut session, Help::Step).ends_with("Rule 10 copies the right parent."));
    let run = ask(&mut session, Help::Step);
    assert!(
        run.starts_with(
            "Rule 10 copies the right parent. So along the diagonals, red is on in cells"
        ),
        "{run}"
    );
    let steps: Vec<_> = recorded()
        .take(100)
        .map(|mut session| step_to_the_end(&mut session))
        .collect();
    assert!(steps.iter().all(|&steps| steps <= 20));
}

#[test]
fn a_wrong_table_is_named_even_if_the_grid_is_right() {
    let mut session = example();
    step_to_the_end(&mut session);
    session.edit::<CRule>(vec![Edit::Entry(Channel::Red, 3, Some(false))], false);
    assert_eq!(
        ask(&mut session, Help::Check),
        "The red rule's entry under on and on is wrong."
    );
    session.help(Help::Step);
    assert!(ask(&mut session, Help::Check).starts_with("Everything is right"));
}

#[test]
fn a_misheard_serial_number_or_symbol_cell_is_among_the_things_to_ask_again() {
    let mut asked = [0; 2];
    for real in recorded().take(60) {
        let (readout, serial) = (
            real.game().readout().unwrap(),
            real.game().edgework().to_string(),
        );
        let last = if serial.ends_with('0') { 1 } else { 0 };
        if let Some(problem) =
            solving::<CRule>(&readout, &format!("{}{last}", &serial[..5])).problem()
        {
            assert!(
                problem.text.contains("a digit of the serial number"),
                "{}",
                problem.text
            );
            asked[0] += 1;
        }
        let mut words: Vec<_> = readout.split([' ', '=']).collect();
        words.swap(5, 7);
        if let Some(problem) = solving::<CRule>(&words.join(" "), &serial).problem() {
            assert!(
                problem.text.contains("which symbol is on cell"),
                "{}",
                problem.text
            );
            asked[1] += 1;
        }
    }
    assert!(asked.iter().all(|&times| times > 20), "{asked:?}");
    let moved = solving::<CRule>(&EXAMPLE.replace("23=cd", "2=cd"), "4X8BN2");
    assert!(
        moved
            .problem()
            .unwrap()
            .text
            .contains("Ask again which cells have the symbols")
    );
}
