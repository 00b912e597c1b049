use super::{EdgeworkLine, basics, understood};
use crate::cases::cases;
use crate::edgework::Piece;
use crate::puzzles::ants::readout::DESCRIPTOR as ANTS;
use crate::puzzles::crule::readout::DESCRIPTOR as CRULE;
use crate::puzzles::draco::readout::DESCRIPTOR as DRACO;
use crate::puzzles::named;
use crate::text::edgework::{summary, warnings};

#[test]
fn edgework_is_read_as_it_is_typed_and_as_twitch_plays_prints_it() {
    for (text, canonical) in [
        (
            "g82dr9 ports=11 seed=62995276",
            "G82DR9 ports=11 seed=62995276",
        ),
        ("G82DR9 11", "G82DR9 ports=11"),
        ("g 8 2 d r 9 11", "G82DR9 ports=11"),
        ("3, 4 X 8 B N 2", "4X8BN2 ports=3"),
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
            "3B 2H // [USB] // 7.5V // Mar - 2019 // Monday(Red) 3(O)-15(C) // 3:15pm",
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
    let line =
        EdgeworkLine::read("3B 2H // *BOB CAR // [DVI, RJ] [Empty] // 7.5V // 3:15pm // G82DR9");
    assert_eq!(
        summary(line.edgework()),
        "G82DR9 · 3 batteries in 2 holders · lit BOB, unlit CAR · 2 ports (DVI, RJ; empty plate)"
    );
    assert_eq!(line.ignored(), ["7.5V", "3:15pm"]);
}

#[test]
fn a_fault_is_named() {
    for (text, message) in [
        ("G82DR", "needs 6 characters and has 5"),
        ("G8XDR9", "character 3 must be a digit"),
        ("2B 1H // AB1C22", "character 5 must be a letter"),
        ("G82DR9 eleven", "What does “eleven” count?"),
        ("G82DR9 111", "What does “111” count?"),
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
        ("3B 2H // 2 DVI // G82DR9", "What does “2” count?"),
        ("3B 2H // DVI x2 // G82DR9", "“x2” is not understood"),
        ("G82DR9 2 DVI RJ", "What does “2” count?"),
        ("G82DR9 DVI RJ Paralel", "“Paralel” is not understood"),
        ("G82DR9 3B 2H ports=3 sead=5", "“sead” is not understood"),
        ("solved=?", "needs a whole number"),
        ("left=1:00 left=2:00", "two times left"),
        ("DVI RJ Serial G82DR9", "Is “Serial” a port here"),
        ("G82DR9 11 strikes 1", "What does “1” count?"),
        ("ports 3 strikes", "Which number goes with “strikes”?"),
        ("5 minutes left", "Which number goes with “left”?"),
        ("golf uniform 6 papa 7", "with all six"),
        ("CAR lit BOB", "Which indicators are lit?"),
        ("lit BOB [DVI] CAR", "Which indicators are lit?"),
        ("BOB BOB", "BOB is there twice"),
        ("3 indicators *BOB CAR", "indicators as 3, and lists 2"),
        ("3 plates [DVI] [RJ]", "plates as 3, and lists 2"),
        ("2 plates DVI", "plates as 2, and lists 1"),
        ("2 batteries, 2 batteries", "two battery counts"),
        ("[DVI, DVI]", "DVI twice"),
        ("[no serial]", "“no” is on a port plate"),
        (
            "3B 2H // [DVI] // Lamp // G82DR9",
            "“Lamp” is not understood",
        ),
        ("0B 0H // G82DR9 //// 0B 0H // AB1CD2", "two serial numbers"),
        ("G82DR9 [DVI] ports=2", "ports as 2, and lists 1"),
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
    assert!(line.problem_in(&CRULE.pieces()).is_none());
    assert!(line.problem_in(&DRACO.pieces()).is_some());
    for (text, holds_up) in [
        ("G82DR9 11 sead=5", [false, true, true]),
        ("G82DR9 11 seed=x", [false, false, true]),
        ("G82DR9 11 left=9", [false, false, false]),
    ] {
        let line = EdgeworkLine::read(text);
        let kinds = [ANTS, CRULE, DRACO];
        assert_eq!(
            kinds.map(|kind| line.problem_in(&kind.pieces()).is_some()),
            holds_up,
            "{text}"
        );
    }
}

#[test]
fn each_recorded_line_gives_the_answer_of_its_meaning_or_a_question() {
    for case in cases::<serde_json::Value>("edgework") {
        let [slug, line] = ["puzzle", "line"].map(|name| case[name].as_str().unwrap());
        let readout = named(slug).unwrap().descriptor.example;
        let answer = crate::solve(slug, readout, line);
        match case["means"].as_str() {
            None => assert!(answer.is_err(), "{line}"),
            Some(_) if answer.is_err() && case["mayAsk"] == true => {}
            Some(meaning) => {
                let expected = crate::solve(slug, readout, meaning).unwrap();
                assert_eq!(answer, Ok(expected), "{line}");
            }
        }
    }
}

#[test]
fn edgework_is_read_as_people_say_it() {
    for (text, canonical) in [
        ("5 in 3", "5B 3H"),
        ("5in3", "5B 3H"),
        ("123IN4", "123IN4"),
        ("batteries: five in three holders", "5B 3H"),
        ("SK8QR4 3 batteries in 2", "SK8QR4 3B 2H"),
        ("lit BOB FRK unlit MSA", "*BOB *FRK MSA"),
        ("BOB* CAR", "*BOB CAR"),
        ("BOB lit, CAR unlit", "*BOB CAR"),
        ("a lit BOB and an unlit CAR indicator", "*BOB CAR"),
        ("no lit, 2 unlit: BOB, CAR", "BOB CAR"),
        ("lit: none, unlit: none", "indicators=none"),
        ("2 indicators BOB BOB", "indicators=2 BOB BOB"),
        ("2 indicators", ""),
        ("2 plates", ""),
        ("2 port plates: [DVI] and an empty plate", "[DVI] [Empty]"),
        ("1 plate with a DVI and an RJ", "[DVI, RJ]"),
        ("2 plates DVI RJ", "ports=DVI, RJ"),
        ("2 ports (DVI, RJ)", "ports=DVI, RJ"),
        ("3 ports on 2 plates", "ports=3"),
        ("DVI port 3 batteries", "3B ports=DVI"),
        ("x-ray niner 6 Papa HOTEL seven", "X96PH7"),
        (
            "３Ｂ　２Ｈ，＊ＢＯＢ、ｓｏｌｖｅｄ＝１",
            "3B 2H *BOB solved=1",
        ),
        ("11 modules, 3 modules solved", "solved=3 modules=11"),
        ("11 modules solved=3", "solved=3 modules=11"),
        ("25 minutes, 17:23 left", "minutes=25 left=17:23"),
        (
            "<Bob> 0B 0H // G82DR9",
            "G82DR9 0B 0H indicators=none no plates",
        ),
        ("Edgework: G82DR9 ports=?", "G82DR9"),
    ] {
        assert_eq!(understood(text), canonical, "{text}");
        assert_eq!(understood(canonical), canonical);
    }
}

#[test]
fn a_bare_number_counts_the_ports_only_where_nothing_could_own_it() {
    for text in [
        "11 G82DR9",
        "3B 2H 11",
        "seed=5 11",
        "1 strike, 11",
        "11 solved=2",
    ] {
        let edgework = understood(text);
        assert!(edgework.contains("ports=11"), "{text}");
    }
    for text in [
        "3B 2",
        "3 batteries, 2",
        "5 in 3 2",
        "2 holders 3",
        "BOB 2",
        "2 [DVI] [RJ]",
        "solved=3/11",
        "solved 3 of 11",
        "seed=1,23",
        "2, 2",
        "G82DR9 #5",
        "!12 G82DR9",
        "G82DR9 indicators: (none)",
        "4 4 X 8 B N 2",
        "3B 2H // 2 // [DVI] // 2 // G82DR9",
    ] {
        let line = EdgeworkLine::read(text);
        assert!(line.problem_in(&[Piece::Ports]).is_some(), "{text}");
    }
}

#[test]
fn a_widget_that_can_not_be_read_leaves_unknown_what_it_could_change() {
    for (text, known, word) in [
        ("4B 3H // ใɮԒ // [RJ]", "4B 3H [RJ]", "ใɮԒ"),
        ("4B 3H // ใɮԒ(Red)", "4B 3H no plates", "ใɮԒ"),
        ("4B 3H // *123 CAR", "4B 3H no plates", "*123"),
        ("4B 3H // CAR 1234 // [RJ]", "4B 3H [RJ]", "1234"),
        ("4B 3H // XYZ", "4B 3H", "XYZ"),
        ("Hidden // 4B 3H // CAR // [RJ]", "", "Hidden"),
        ("[12:04] Bot: Hidden // Hidden // 0B 0H", "", "Hidden"),
    ] {
        let line = EdgeworkLine::read(&format!("{text} // G82DR9"));
        assert_eq!(
            understood(line.text()),
            format!("G82DR9 {known}").trim_end()
        );
        let question = line.doubt_in(&[Piece::Indicators]).unwrap();
        assert!(question.text.contains(word), "{text}");
    }
}

#[test]
fn only_a_line_that_is_laid_out_as_twitch_plays_prints_it_lists_every_widget() {
    for text in ["3B 2H // *BOB", "G82DR9 // 3B 2H", "3 in 2 // G82DR9"] {
        assert_eq!(EdgeworkLine::read(text).edgework().ports, None, "{text}");
    }
}

#[test]
fn edgework_that_no_bomb_can_have_gets_a_warning() {
    let warnings = |text: &str, pieces| warnings(&text.parse().unwrap(), pieces).join(" ");
    for (text, warning) in [
        ("solved=12 modules=11", "can't have 12 solved"),
        ("modules=0", "at least one module"),
        ("3 in 5", "some holders are empty"),
        ("3B 0H", "No bomb has 3B in 0H"),
        ("minutes=5 left=17:23", "17:23 left is more than"),
        ("GO2DR9", "no O"),
    ] {
        assert!(warnings(text, &Piece::ALL).contains(warning), "{text}");
        assert_eq!(warnings(text, &[Piece::Ports]), "");
    }
    let utmost = "8B 2H solved=11 modules=11 minutes=5 left=5:30";
    assert_eq!(warnings(utmost, &Piece::ALL), "");
}
