//! The puzzle as text.

use super::{BOMB, PLATE};
use crate::puzzle::Puzzle;
use crate::puzzles::draco::board::Draco;
use crate::testing::{solving, understand};

#[test]
fn every_spelling_reads_the_same() {
    for text in [
        "Draco Plate #1\r\n132,202,203,128\r\n\r\n127;088;0116;232\te5/b3\u{a0}g3",
        "132 202 203 128 127 88 116 232 yellow G3 cyan E5 magenta B3",
        "M=B3 C=E5 Y=G3 132-202-203-128-127-88-116-232",
        "132 202 203 128 127 88 116 232 echo 5, bravo three, Yellow at golf 3",
        "132 202 203 128 127 88 116 232E5B3G3",
    ] {
        assert_eq!(understand::<Draco>(text).as_deref(), Ok(PLATE), "{text}");
    }
}

#[test]
fn a_fault_is_named() {
    for (from, to, message) in [
        ("202", "302", "“302” is over 255"),
        ("202", "00000101", "could be bits or a number"),
        ("202 ", "", "Too few numbers: 1 number"),
        ("202", "202 7", "“232” is a ninth number"),
        ("B3", "J3", "“J3” is off the grid"),
        ("B3", "B9", "“B9” is off the grid"),
        (" G3", "", "Too few coordinates: Yellow"),
        ("G3", "G3 A1", "“A1” is a fourth coordinate"),
        (
            "E5",
            "yellow E5",
            "would be Yellow, but so is E5. Which is which?",
        ),
        ("B3", "cyan B3", "Which is which?"),
    ] {
        let problem = understand::<Draco>(&PLATE.replace(from, to)).unwrap_err();
        assert!(problem.contains(message), "{problem}");
    }
    assert_eq!(
        solving::<Draco>(PLATE, "G82DR9").problem().unwrap().text,
        "The answer needs the bomb's port count."
    );
}

#[test]
fn what_the_module_cannot_draw_is_solved_with_a_warning() {
    for (from, to, warning) in [
        (
            "132",
            "196",
            "number 1 (196), and the R and the 9 of the serial number",
        ),
        ("E5", "E4", "Cyan at E4 has a 0 under it"),
        ("E5", "H5", "Cyan at H5 is on the edge"),
        ("E5", "D2", "Cyan at D2 is on a void"),
        ("E5", "B3", "Cyan at B3 shares its cell with Magenta"),
    ] {
        let workspace = solving::<Draco>(&PLATE.replace(from, to), BOMB);
        assert_eq!(workspace.problem(), None);
        assert!(
            workspace.game().warnings().concat().contains(warning),
            "{:?}",
            workspace.game().warnings()
        );
    }
}

#[test]
fn a_partial_plate_reads_back_as_it_was() {
    let (setup, _) = Draco.read("1 ? 3 yellow C3", &Default::default());
    assert_eq!(Draco.write(&setup), "1 ? 3 Yellow C3");
}
