//! The puzzle as text.

use crate::puzzle::Puzzle;
use crate::puzzles::ants::board::Ants;
use crate::testing::{solving, understand};

const CANONICAL: &str = "wkwkk kkwkk wwkwk kwkkw kwkwk A2E B2E D2W D4N";
const GRID: &str = "wkwkk kkwkk wwkwk kwkkw kwkwk";
const ANTS: &str = "A2E B2E D2W D4N";

#[test]
fn every_spelling_reads_the_same() {
    let respelled = |white, black| {
        GRID.replace('w', "\0")
            .replace('k', black)
            .replace('\0', white)
    };
    let grids = [
        GRID.to_uppercase(),
        GRID.replace(' ', ""),
        respelled("w", "b"),
        respelled("1", "0"),
        respelled("1 ", "0 "),
        respelled("□", "■"),
        respelled("White ", "black, "),
        "white black white 4 black 1 white 2 black two white b white 2 black white 2 black white \
         black white black white black"
            .into(),
        "Row 1: wkwkk\nRow 2: kkwkk\nRow 3: wwkwk\nRow 4: kwkkw\nRow 5: kwkwk".into(),
    ];
    let ants = [
        "d4n a2e d2w b2e",
        "A2EB2ED2WD4N",
        "A2→ B2→ D2← D4↑",
        "alpha 2 facing east, bravo two east, Delta 2 facing west and delta 4 north",
        "ants: A2 right B2 R D2 left D4 up",
        "A2 E B2 E D2 W D4 N",
    ];
    let separators = [
        ",", ", ", ";", "/", "\t", "\u{a0}", "\r\n", "\n\n", " | ", "-",
    ];
    let titles = [
        "Game of Ants #4\n",
        "\u{feff}GAME OF ANTS\r\n\r\n",
        "[Game of Ants #12] ",
    ];
    let texts = (grids.iter().map(|grid| format!("{grid} {ANTS}")))
        .chain(
            ants.iter()
                .flat_map(|ants| [format!("{GRID} {ants}"), format!("{ants}\n{GRID}")]),
        )
        .chain(separators.map(|separator| CANONICAL.replace(' ', separator)))
        .chain(titles.map(|title| format!("{title}{CANONICAL}\n")));
    for text in texts {
        assert_eq!(
            understand::<Ants>(&text).as_deref(),
            Ok(CANONICAL),
            "{text}"
        );
    }
}

#[test]
fn a_fault_is_named_with_its_word() {
    for (from, to, message) in [
        ("wwkwk", "wwxwk", "“wwxwk” is neither cells"),
        (
            "wwkwk",
            "wwkw",
            "“wwkw” is row 3, which has 4 cells and needs 5",
        ),
        (
            "kkwkk wwkwk",
            "kkwk kwwkwk",
            "“kkwk” is row 2, which has 4 cells",
        ),
        ("kwkkw kwkwk", "kw", "8 cells missing, from row 4 on"),
        ("kwkwk", "kwkwk ww", "“ww” makes more than 25 cells"),
        (
            "kwkwk",
            "99999999999999999999999 white",
            "more than 25 cells",
        ),
        (
            "B2E",
            "F2E",
            "“F2E” is off the grid, which runs from A1 to E5",
        ),
        ("B2E", "bravo 6 east", "“bravo 6” is off the grid"),
        ("B2E", "B2", "“B2” is an ant without a facing"),
        ("D4N", "D4N C3N C2S", "“C2S” is a sixth ant"),
        (ANTS, "", "The ants are missing"),
    ] {
        let problem = understand::<Ants>(&CANONICAL.replace(from, to)).unwrap_err();
        assert!(problem.contains(message), "{problem}");
    }
}

#[test]
fn the_valid_part_of_a_faulty_readout_is_kept() {
    let (setup, _) = Ants.read("wkwkk kkw? A2E", &Default::default());
    assert_eq!(Ants.write(&setup), "wkwkk kkw");
}

#[test]
fn a_puzzle_that_the_module_cannot_draw_is_solved_with_a_warning() {
    for (ants, warning) in [
        ("C3N", "at least two"),
        ("C3N C3E", "about C3"),
        ("A1E C3N", "corner"),
        ("B2N C3N", "on B2 faces north"),
    ] {
        let workspace = solving::<Ants>(&format!("{GRID} {ants}"), "");
        assert_eq!(workspace.problem(), None);
        assert!(
            workspace.game().warnings().concat().contains(warning),
            "{ants}"
        );
    }
}
