use proptest::prelude::*;

use super::{EdgeworkLine, WORDS, basics, understood};
use crate::edgework::Piece;
use crate::puzzles::draco::readout::DESCRIPTOR as DRACO;

fn supplied(text: &str, piece: Piece, value: &str) -> EdgeworkLine {
    let mut line = EdgeworkLine::read(text);
    line.supply(piece, value).unwrap();
    line
}

#[test]
fn setting_one_piece_keeps_the_others_even_where_they_are_wrong() {
    let mut line = supplied("G8ZDR9 11 seed=62995276", Piece::Strikes, "1");
    assert_eq!(line.text(), "G8ZDR9 11 seed=62995276 strikes=1");
    assert!(line.supply(Piece::Serial, "G82").is_err());
    line.supply(Piece::Serial, "g82dr9").unwrap();
    assert_eq!(line.text(), "G82DR9 ports=11 seed=62995276 strikes=1");

    let mut line = supplied("3B 2H // [DVI] [Firewire] // G82DR9", Piece::Solved, "1");
    assert!(line.problem().unwrap().text.contains("Firewire"));
    line.supply(Piece::Ports, "dvi serial").unwrap();
    assert_eq!(basics(line.text()), "G82DR9 ports=2");
}

#[test]
fn a_change_never_turns_a_stray_number_into_a_port_count() {
    for (text, piece, value) in [
        ("G82DR9 3B 2", Piece::Holders, "2"),
        ("G82DR9 11 strikes 1", Piece::Strikes, "1"),
        ("3B 2H DVI RJ54", Piece::Serial, "G82DR9"),
        ("G82DR 9", Piece::Serial, "G82DR9"),
    ] {
        let line = supplied(text, piece, value);
        assert!(
            line.problem_in(&[Piece::Ports]).is_some(),
            "{}",
            line.text()
        );
    }
}

#[test]
fn a_field_takes_only_its_own_piece_and_a_mistyped_seed_is_not_seed_1() {
    let mut line = EdgeworkLine::read("G82DR9 11 strikes=2");
    for (piece, text) in [
        (Piece::Ports, "3 AB1CD2"),
        (Piece::Ports, "DVI Firewire"),
        (Piece::Indicators, "BOB XYZ"),
        (Piece::Batteries, "-1"),
        (Piece::RuleSeed, "5x"),
    ] {
        assert!(line.supply(piece, text).is_err(), "{text}");
        assert!(piece.is_missing(line.edgework()), "{text}");
    }
    assert_eq!(line.text(), "G82DR9 seed=? strikes=2");
    assert!(line.problem_in(&DRACO.pieces()).is_some());
    line.supply(Piece::RuleSeed, "").unwrap();
    assert_eq!(understood(line.text()), "G82DR9 strikes=2");
}

#[test]
fn a_field_takes_its_piece_as_people_say_it() {
    for (piece, text, canonical) in [
        (Piece::Ports, "３ ports", "ports=3"),
        (Piece::Ports, "serial", "ports=Serial port"),
        (Piece::Plates, "none", "no plates"),
        (Piece::Plates, "0", "no plates"),
        (Piece::Plates, "2 plates [DVI] empty", "[DVI] [Empty]"),
        (Piece::Indicators, "lit bob frk", "*BOB *FRK"),
        (Piece::Indicators, "none", "indicators=none"),
        (Piece::Batteries, "3B", "3B"),
        (Piece::Solved, "two", "solved=2"),
    ] {
        assert_eq!(supplied("", piece, text).text(), canonical);
    }
}

#[test]
fn one_field_answers_for_an_indicator_that_can_not_be_read() {
    let text = "3B 2H // *123 CAR // G82DR9";
    let mut line = supplied(text, Piece::Strikes, "1");
    assert_eq!(line.draft(Piece::Indicators), "*123 CAR");
    for mistaken in ["*BO CAR", "BOB", "none"] {
        assert!(
            line.supply(Piece::Indicators, mistaken).is_err(),
            "{mistaken}"
        );
    }
    assert_eq!(line.text(), format!("{text} strikes=1"));
    line.supply(Piece::Indicators, "*BOB CAR").unwrap();
    assert_eq!(line.text(), "G82DR9 3B 2H *BOB CAR no plates strikes=1");

    let line = supplied("3B 2H // Paralel // G82DR9", Piece::Indicators, "none");
    assert_eq!(line.edgework().ports, None);
}

#[test]
fn one_field_answers_for_a_covered_widget() {
    let covered = "Hidden // 3B 2H // *FRK // [RJ] // UW7AF8";
    for (widget, canonical) in [
        ("lit bob", "UW7AF8 3B 2H *FRK *BOB [RJ]"),
        ("dvi ps2", "UW7AF8 3B 2H *FRK [RJ] [DVI, PS2]"),
        ("empty plate", "UW7AF8 3B 2H *FRK [RJ] [Empty]"),
        ("2 batteries", "UW7AF8 5B 3H *FRK [RJ]"),
        ("Other", "UW7AF8 3B 2H *FRK [RJ]"),
    ] {
        let mut line = EdgeworkLine::read(covered);
        // A field can send its text twice, on Enter and on being left.
        for _ in 0..2 {
            line.uncover(widget).unwrap();
            assert_eq!(line.text(), canonical);
        }
    }
    for text in ["", "BOB CAR", "[DVI] 2B", "3 in 2", "2", "lamp"] {
        let mut line = EdgeworkLine::read(covered);
        assert!(line.uncover(text).is_err(), "{text}");
        assert_eq!(line.text(), covered);
    }

    // The label would be lost among indicators that are themselves unknown.
    assert!(!EdgeworkLine::read(&covered.replace("FRK", "123")).can_uncover());

    let mut line = supplied(covered, Piece::Ports, "3");
    assert_eq!(understood(line.text()), "UW7AF8 ports=3");
    line.uncover("[DVI, PS2]").unwrap();
    assert_eq!(line.text(), "UW7AF8 3B 2H *FRK ports=3");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_understood_reads_back_as_a_line_and_piece_by_piece(text in WORDS) {
        let line = EdgeworkLine::read(&text);
        let canonical = EdgeworkLine::read(&line.edgework().to_string());
        prop_assert_eq!((canonical.edgework(), canonical.problem()), (line.edgework(), None));

        let mut form = EdgeworkLine::default();
        for piece in Piece::ALL {
            let value = piece.value(line.edgework()).unwrap_or_default();
            prop_assert_eq!(form.supply(piece, &value), Ok(()));
        }
        prop_assert_eq!(form.edgework(), line.edgework());
    }

    #[test]
    fn setting_a_piece_changes_nothing_else(
        text in WORDS,
        piece in prop::sample::select(&[Piece::Strikes, Piece::Holders, Piece::Ports]),
    ) {
        let before = EdgeworkLine::read(&text);
        let after = supplied(&text, piece, "1");
        let taken = |line: &EdgeworkLine, piece: Piece| {
            piece.value(line.edgework()).filter(|_| line.problem_in(&[piece]).is_none())
        };
        for other in Piece::ALL.into_iter().filter(|&other| other != piece) {
            prop_assert_eq!(taken(&after, other), taken(&before, other), "{}", after.text());
        }
    }
}
