//! The puzzle as text.

use super::{EXAMPLE, recorded};
use crate::puzzles::crule::board::CRule;
use crate::testing::{solving, understand};

const ROWS: &str = ".R...BM. Y....RK C..K.. .MC..";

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
        ("23=cd", "15=cd", "starting with cell 15 (row 2 at 7)."),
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
            "green channel fails. One thing misheard would explain it: cell 22 (row 4 at 1).",
        ),
    ] {
        let workspace = solving::<CRule>(&EXAMPLE.replace(from, to), "4X8BN2");
        let problem = &workspace.problem().expect(to).text;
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
        let workspace = solving::<CRule>(&readout, edgework);
        assert_eq!(workspace.problem(), None);
        assert!(
            workspace.game().warnings().concat().contains(warning),
            "{readout}"
        );
    }
    assert!(recorded().all(|workspace| workspace.game().warnings().is_empty()));
}

#[test]
fn a_misheard_serial_number_or_symbol_cell_is_among_the_things_to_ask_again() {
    let mut asked = [0; 2];
    for real in recorded().take(60) {
        let readout = real.game().readout().unwrap();
        let serial = real.game().edgework().to_string();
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
