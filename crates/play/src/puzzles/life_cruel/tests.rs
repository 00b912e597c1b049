use super::MODULE;
use crate::app::actions;
use crate::app::route::Route;
use crate::puzzle::board::Modifier;
use crate::puzzle::staged_grid::tests::logs::{file, reviews};
use crate::puzzle::staged_grid::tests::{recorded, solution};
use crate::testing::player::Player;
use crate::testing::{Memory, solving_kind, understand_as};
use crate::workspace::Workspace;
use solver::edgework::Piece;
use solver::text::edgework::EdgeworkLine;

const EXAMPLE: &str = MODULE.kind.descriptor.example;
const ROWS: &str = "kwkwkk k.kk.w kwwkk. kwkkkk kkkwkw kkk.kk kk.kkw kkkwww";
/// Red, orange and green each decide a cell of this, and nothing rules them out on this bomb.
const FICKLE: &str = "kkkkkk k...kk kkkkkk kkkkkk kkkkkk kkkkkk kkkkkk kkkkkk B2=RK C2=OK D2=G";
const BOMB: &str = "1B 1H // AB1CD2";

fn caveat(workspace: &Workspace) -> &str {
    workspace
        .game()
        .answer()
        .unwrap()
        .caveat
        .as_deref()
        .unwrap()
}

#[test]
fn the_colors_that_hold_are_the_modules() {
    for case in recorded(&MODULE.kind) {
        let solution = solution(&case.workspace());
        let holding = (0..7).filter(|&entry| solution.rules.entry(entry).unwrap().option == 0);
        let letters: String = holding.map(|entry| super::LIGHTS[entry].letter()).collect();
        assert_eq!(letters, case.rest["holds"]);
        if case.has_tag("bob") {
            assert_eq!(
                case.workspace().game().answer().unwrap().read_backs.len(),
                2
            );
            assert_eq!(
                solver::answer(&case.read, &case.bomb.replace("3H", "4H")).unwrap(),
                case.rest["also"]
            );
        }
    }
}

#[test]
fn every_spelling_reads_the_same() {
    for text in [
        EXAMPLE.to_lowercase(),
        format!("f3:bg, e2:ny, d6:by, c7:po, b2:kn\n{}", ROWS.replace(' ', "\n")),
        format!("{ROWS}; bravo 2 is flashing brown; C7 orange purple; D6 yellow/blue; E2 brown and yellow; F3 = G-B"),
        "kwkwkk\nblack, flashing brown, 2 black, yellow and brown, white\nkwwkk green/blue\nkwkkkk kkkwkw\n3 black, flashing yellow and blue, 2 black\nkk purple-orange kkw\nkkkwww".into(),
        "white B1 D1 F2 B3 C3 B4 D5 F5 F7 D8 E8 F8 B2=NK C7=OP D6=YB E2=YN F3=GB".into(),
    ] {
        assert_eq!(understand_as(&MODULE.kind, &text).as_deref(), Ok(EXAMPLE), "{text}");
    }
}

#[test]
fn a_fault_is_named() {
    for (from, to, message) in [
        (" B2=NK", "", "The colours of B2 are missing"),
        ("B2=NK", "B2", "“B2” needs its colours"),
        ("B2=NK", "B2=NW", "“B2=NW” is no cell that the module shows"),
        (
            "B2=NK",
            "B2=NK A1=R",
            "gives A1 a colour, but it is also given as black",
        ),
        ("B2=NK", "B2=NK B2=R", "Which is right?"),
        ("B2=NK", "G2=NK", "is off the grid"),
        (
            EXAMPLE,
            "white A1 B2 red C3 blue D4",
            "“D4” has no colour after it",
        ),
        ("k.kk.w", "kbkk.w", "could be blue or black"),
        (
            "k.kk.w",
            "k flashing brown black k.w",
            "could be one cell or two",
        ),
    ] {
        let problem = understand_as(&MODULE.kind, &EXAMPLE.replace(from, to)).unwrap_err();
        assert!(problem.contains(message), "{problem}");
    }
}

#[test]
fn it_asks_only_for_the_edgework_that_its_colors_rest_on() {
    let missing = |readout: &str, bomb| solving_kind(&MODULE.kind, readout, bomb).game().missing();
    assert_eq!(
        missing(FICKLE, BOMB),
        [Piece::Strikes, Piece::Solved, Piece::Minutes, Piece::Left]
    );
    assert_eq!(missing(FICKLE, "0B 0H // CAR CLR // AB1CD2"), []);
    assert_eq!(
        missing(&FICKLE.replace("=G", "=Y"), "0B CAR *SIG *FRK 3 ports"),
        [Piece::Plates]
    );
    assert_eq!(
        missing(&FICKLE.replace("=G", "=Y"), "0B CAR *SIG *FRK DVI"),
        []
    );
}

#[test]
fn the_answer_follows_the_counts_of_the_players_bomb_and_says_until_when() {
    let mut app = Memory::default().tab(Route::blank(&MODULE.kind));
    actions::bomb::set_edgework(&mut app, &format!("{BOMB} solved=0 minutes=25 left=20:00"));
    app.act(|workspace| workspace.correct(FICKLE));
    app.act(Workspace::reveal);
    let blinker = app.current().answer().unwrap().text.clone();
    assert!(blinker.starts_with("kkwkkk kkwkkk kkwkkk"));
    assert_eq!(
        caveat(app.current()),
        "With no solved modules and no strikes, this is right until the next solve, the next strike or half time (12:30)."
    );
    actions::bomb::count(&mut app, Piece::Solved, 1);
    assert_ne!(app.current().answer().unwrap().text, blinker);
    actions::bomb::count(&mut app, Piece::Solved, 1);

    // Its own solve leaves its answer alone.
    actions::module::set_done(&mut app, true);
    assert_eq!(app.bombs.shown().edgework().solved, Some(3));
    assert_eq!(app.current().answer().unwrap().text, blinker);
    actions::module::set_done(&mut app, false);

    // The answer that a strike brings does not explain that strike.
    actions::module::strike(&mut app);
    assert_ne!(app.current().answer().unwrap().text, blinker);
    assert!(
        app.current()
            .suspects()
            .unwrap()
            .contains(&"Solved modules: 2".into())
    );
    assert!(!caveat(app.current()).contains("next strike"));

    let fixed = solving_kind(&MODULE.kind, FICKLE, "0B 0H // CAR CLR // AB1CD2");
    assert_eq!(caveat(&fixed), "This stays right for the rest of the bomb.");
}

#[test]
fn a_strike_on_the_modules_controls_counts_on_its_bomb() {
    let mut player = Player::at(&Route::generated(&MODULE.kind));
    let before = player.app.current().game().edgework().strikes.unwrap();
    player
        .app
        .act(|workspace| workspace.use_module_controls(true));
    player.takes("Submit");
    assert_eq!(
        player.app.current().game().edgework().strikes,
        Some(before + 1)
    );
}

#[test]
fn color_tools_make_every_kind_of_cell() {
    let mut player = Player::at(&Route::blank(&MODULE.kind));
    for (tool, face) in [
        ("Brown", "brown"),
        ("Brown", "flashing brown and black"),
        ("Blue", "blue"),
        ("Red", "flashing red and blue"),
        ("Flip", "black"),
    ] {
        player.takes(tool);
        player.presses("B2", Modifier::Plain);
        assert_eq!(player.cell("B2"), face);
    }
}

#[test]
fn a_log_that_was_never_submitted_gives_the_answer_for_the_start_of_the_bomb() {
    let log = file(&MODULE.kind, "log");
    let review = &reviews(&log[..log.find("[Game of Life Cruel #1] Submitted").unwrap()])[0];
    let bomb = EdgeworkLine::read(
        "2B 2H // TRN // [Parallel] [Serial] // E36ZX7 strikes=0 solved=0 minutes=20 left=20:00",
    );
    let (logged, ours) = (
        review.answer.as_ref().unwrap(),
        MODULE.kind.glance(&review.readout, bomb.edgework()),
    );
    assert_eq!(logged.text, ours.answer().unwrap().text);
    assert!(logged.moment.is_some());
}

#[test]
fn a_log_with_ten_kinds_or_more_is_read_without_separators() {
    for case in recorded(&MODULE.kind).filter(|case| case.has_tag("ten-kinds")) {
        let (mut legend, mut rows) = (Vec::new(), String::new());
        for (cell, face) in solution(&case.workspace()).start().iter().enumerate() {
            if !face.is_shade() && !legend.contains(face) {
                legend.push(*face);
            }
            match legend.iter().position(|kind| kind == face) {
                Some(kind) => rows += &(kind + 1).to_string(),
                None => rows += if face.name() == "white" { "◻" } else { "◼" },
            }
            rows += if cell % 6 == 5 { "\n" } else { "" };
        }
        let mut log = "[Game of Life Cruel #1] Cell color reference:\n".to_owned();
        for (number, face) in (1..).zip(legend) {
            let how = if face.is_flashing() {
                "Flashing"
            } else {
                "Steady"
            };
            let colors = face
                .name()
                .replace("flashing ", "")
                .replace(" and black", "")
                .replace(" and ", "/");
            log += &format!("{number} = {how} {colors}\n");
        }
        log += &format!("[Game of Life Cruel #1] Initial state:\n{rows}");
        assert_eq!(reviews(&log)[0].readout, case.read);
    }
}
