use proptest::prelude::*;

use super::{EdgeworkLine, summary};
use crate::play::ants::Ants;
use crate::play::crule::CRule;
use crate::play::draco::Draco;
use crate::play::testing::seeded;
use crate::solver::edgework::Piece;

/// The canonical line, of text that must have no fault.
fn understood(text: &str) -> String {
    let line = EdgeworkLine::read(text);
    assert_eq!(line.problem(), None, "{text}");
    line.edgework().to_string()
}

fn basics(text: &str) -> String {
    let line = EdgeworkLine::read(text);
    assert_eq!(line.problem(), None, "{text}");
    line.edgework().basics().to_string()
}

#[test]
fn edgework_is_read_as_it_is_typed_and_as_twitch_plays_prints_it() {
    for (text, canonical) in [
        (
            "g82dr9 ports=11 seed=62995276",
            "G82DR9 ports=11 seed=62995276",
        ),
        ("G82DR9 11", "G82DR9 ports=11"),
        ("g 8 2 d r 9 11", "G82DR9 ports=11"),
        ("3 4 X 8 B N 2", "4X8BN2 ports=3"),
        ("G82DR9, no ports", "G82DR9 ports=0"),
        ("serial G82DR9 (11 ports)", "G82DR9 ports=11"),
        (
            "3 ports, Serial: G82DR9; rule seed -5",
            "G82DR9 ports=3 seed=-5",
        ),
        ("G82DR9\tseed=1", "G82DR9"),
        (
            "RuleSeed:5 // 3B 2H // *BOB CAR // [DVI, RJ] [Empty] [Serial] // AB1CD2",
            "AB1CD2 ports=3 seed=5",
        ),
        (
            "AB1CD2 // [Stereo RCA, PS/2] // 123456 // 0B 0H",
            "AB1CD2 ports=2",
        ),
        ("1B 1H // FRK // AB1CD2", "AB1CD2 ports=0"),
    ] {
        assert_eq!(basics(text), canonical, "{text}");
    }
}

#[test]
fn only_ports_are_counted_as_ports() {
    for (text, ports) in [
        ("1x[Empty] 1x[2] 1x[3] // *BOB // [DVI, RJ] [Serial]", 3),
        ("1x[Empty] 1x[3]", 0),
        ("[12:04] SomeBot: Edgework: 3B 2H // [DVI, RJ] [Serial]", 3),
        ("[Mod] [1:04 PM] Ab1cd2: Edgework: 3B 2H // [DVI]", 1),
        ("[2027-01-04 12:04:59] SomeBot: 3B 2H // [DVI]", 1),
        ("3B 2H // DVI RJ Serial", 3),
        ("3B 2H // Serial", 1),
        ("3B 2H // Ports: DVI-D, RJ-45, PS/2", 3),
        ("3B 2H // (DVI, RJ) (Serial)", 3),
        ("3B 2H // ケヂヌ(Red) // (Empty) (Serial)", 1),
        ("3B 2H // [DVI D, RJ 45]", 2),
        ("3B 2H // [RJ45, StereoRCA] [Component Video, AC Power]", 4),
        ("3B 2H // [none]", 0),
        (
            "Hidden // 3B 2H // [USB] // 7.5V // Mar - 2019 // 3:15pm",
            1,
        ),
    ] {
        let expected = format!("G82DR9 ports={ports}");
        assert_eq!(basics(&format!("{text} // G82DR9")), expected, "{text}");
    }
}

#[test]
fn every_piece_is_held() {
    for (text, canonical) in [
        (
            "1B 1H // *BOB car // [PS2, RJ] [] // S78PS1 strikes=1 solved=2 minutes=25 left=17:23",
            "S78PS1 1B 1H *BOB CAR [PS2, RJ] [Empty] strikes=1 solved=2 minutes=25 left=17:23",
        ),
        (
            "2x[1] 1x[Empty] 1x[4] // VF2SD4 modules=11 left=41.50",
            "VF2SD4 6B 4H indicators=none no plates modules=11 left=0:41",
        ),
        (
            "3 batteries in 2 holders, lit bob, unlit car, 4 ports 1 strike",
            "3B 2H *BOB CAR ports=4 strikes=1",
        ),
        ("3b2h dvi serial port", "3B 2H ports=DVI, Serial port"),
        ("G82DR9 11 strikes=2", "G82DR9 ports=11 strikes=2"),
        ("G82DR9 3B", "G82DR9 3B"),
        ("G82DR9 3B 2H 11", "G82DR9 3B 2H ports=11"),
    ] {
        assert_eq!(understood(text), canonical);
        assert_eq!(understood(canonical), canonical);
    }
}

#[test]
fn the_summary_says_what_was_understood_and_the_rest_is_listed() {
    let line = EdgeworkLine::read(
        "3B 2H // *BOB CAR XYZ // [DVI, RJ] [Empty] // 7.5V // 3:15pm // G82DR9",
    );
    assert_eq!(
        summary(line.edgework()),
        "G82DR9 · 3 batteries in 2 holders · lit BOB, unlit CAR · 2 ports (DVI, RJ; empty plate)"
    );
    assert_eq!(
        line.ignored().collect::<Vec<_>>(),
        ["XYZ", "7.5V", "3:15pm"]
    );
}

#[test]
fn a_fault_is_named() {
    for (text, message) in [
        ("G82DR", "needs 6 characters and has 5"),
        ("G8XDR9", "character 3 must be a digit"),
        ("2B 1H // AB1C22", "character 5 must be a letter"),
        ("G82DR9 eleven", "“eleven” is not a port count"),
        ("G82DR9 111", "“111” is not a port count"),
        ("G82DR9 ports=many", "needs a whole number"),
        ("G82DR9 seed=3000000000", "not a rule seed"),
        ("G82DR9 AB1CD2", "two serial numbers"),
        ("G82DR9 [DVI", "closing bracket"),
        (
            "3B 2H // [DVI, Firewire] // G82DR9",
            "“Firewire” is on a port",
        ),
        (
            "3B 2H // (DVI, Firewire) // G82DR9",
            "“Firewire” is on a port",
        ),
        ("3B 2H // 2x[DVI] // G82DR9", "Write each port plate out"),
        ("3B 2H // 2 DVI // G82DR9", "Does “2” count a port?"),
        ("3B 2H // DVI x2 // G82DR9", "Does “x2” count a port?"),
        ("G82DR9 2 DVI RJ", "Does “2” count a port?"),
        ("G82DR9 DVI RJ Paralel", "“Paralel” is not understood"),
        ("G82DR9 3B 2H ports=3 sead=5", "“sead” is not understood"),
        ("left=1:00 left=2:00", "two times left"),
        ("DVI RJ Serial G82DR9", "Is “Serial” a port here"),
        ("G82DR9 11 strikes 1", "Which number goes with “strikes”?"),
        ("G82DR9 [DVI] ports=2", "two port counts"),
        ("G82DR9 left=9", "goes like 9:30"),
        (&"x".repeat(10_001), "10,000 characters"),
    ] {
        let line = EdgeworkLine::read(text);
        assert!(line.problem().expect(text).text.contains(message), "{text}");
    }
}

#[test]
fn a_fault_holds_up_only_the_puzzles_that_it_could_change() {
    let line = EdgeworkLine::read("3B 2H // [DVI, Firewire] // G82DR9");
    assert_eq!(line.edgework().port_count(), None);
    assert!(line.problem_in(&CRule::KIND.pieces()).is_none());
    assert!(line.problem_in(&Draco::KIND.pieces()).is_some());
    for (text, holds_up) in [
        ("G82DR9 11 sead=5", [false, true, true]),
        ("G82DR9 11 seed=x", [false, false, true]),
        ("G82DR9 11 left=9", [false, false, false]),
    ] {
        let line = EdgeworkLine::read(text);
        let kinds = [Ants::KIND, CRule::KIND, Draco::KIND];
        assert_eq!(
            kinds.map(|kind| line.problem_in(&kind.pieces()).is_some()),
            holds_up,
            "{text}"
        );
    }
}

#[test]
fn setting_one_piece_keeps_the_others_even_where_they_are_wrong() {
    let mut line = EdgeworkLine::read("G8ZDR9 11 seed=62995276");
    line.count(Piece::Strikes, 1);
    assert_eq!(line.text(), "G8ZDR9 ports=11 seed=62995276 strikes=1");
    assert!(line.supply(Piece::Serial, "G82").is_err());
    line.supply(Piece::Serial, "g82dr9").unwrap();
    assert_eq!(line.text(), "G82DR9 ports=11 seed=62995276 strikes=1");

    let mut line = EdgeworkLine::read("3B 2H // [DVI] [Firewire] // G82DR9");
    line.count(Piece::Solved, 1);
    assert!(line.problem().unwrap().text.contains("Firewire"));
    line.supply(Piece::Ports, "dvi serial").unwrap();
    assert_eq!(basics(line.text()), "G82DR9 ports=2");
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
    assert!(line.problem_in(&Draco::KIND.pieces()).is_some());
    line.supply(Piece::RuleSeed, "").unwrap();
    assert_eq!(understood(line.text()), "G82DR9 strikes=2");
}

#[test]
fn a_twitch_line_for_the_same_bomb_keeps_the_counts() {
    let line = EdgeworkLine::read("G82DR9 strikes=1 solved=2");
    for (text, kept) in [
        ("3B 2H // G82DR9", " strikes=1 solved=2"),
        ("3B 2H // G82DR9 solved=3", " strikes=1"),
        ("3B 2H // AB1CD2", ""),
        ("G82DR9", ""),
    ] {
        assert_eq!(line.retyped(text).text(), format!("{text}{kept}"));
    }
}

const WORDS: &str = "(G82DR9|ports|seed|strikes|left|no|plates|indicators|Serial|port|DVI|RJ|\\*?BOB|\
                     Empty|-|[0-9]{1,2}[BHx]?|[0-9]{11}|//|[ =:,\\[\\]()/]| | | |\\PC){0,14}";

proptest! {
    #![proptest_config(seeded(5000))]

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
    fn counting_a_strike_changes_nothing_else(text in WORDS) {
        let before = EdgeworkLine::read(&text);
        let mut after = before.clone();
        after.count(Piece::Strikes, 1);
        let needs = Draco::KIND.needs;
        let serves = |line: &EdgeworkLine| {
            let is_whole = !needs.iter().any(|piece| piece.is_missing(line.edgework()));
            is_whole && line.problem_in(&Draco::KIND.pieces()).is_none()
        };
        prop_assert_eq!(serves(&after), serves(&before));
        if before.problem().is_none() {
            prop_assert_eq!(after.edgework().basics(), before.edgework().basics());
        }
    }
}
