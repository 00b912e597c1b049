//! The player's entries, beside the module's answer.

use super::{MODDED, MULTIPLE, PLAIN, TWO_ROUNDS, passage, reviews, without};

fn presses(script: &str) -> String {
    let line = |press| match press {
        'k' => "You pressed Black, which is correct.",
        'w' => "You pressed White, which is correct.",
        'K' => "You pressed Black, which was incorrect. Expected White.",
        'W' => "You pressed White, which was incorrect. Expected Black.",
        _ => "DRACO Casing text pressed. Currently entered sequence reset.",
    };
    let lines = script.chars().map(line);
    let lines: String = lines
        .map(|line| format!("[Draco Plate #1] {line}\n"))
        .collect();
    without(MODDED, &["You pressed", "OnRoundEnd"]) + &lines
}

#[test]
fn draco_shows_the_presses_that_were_made_in_the_words_of_the_read_back() {
    let review = reviews(MODDED).remove(0);
    let [strike] = &review.strikes[..] else {
        panic!("one strike")
    };
    assert_eq!(strike.submitted.text, "kwwk");
    assert_eq!(strike.submitted.lines, ["Hollow", "Filled, twice"]);
    assert_eq!(strike.submitted.wrong_press.as_deref(), Some("Hollow"));
    assert!(
        strike
            .cause
            .starts_with("Press 4 is D3, which ends up white")
    );
    assert_eq!(
        review.strikes[0].wanted.clone().unwrap().lines,
        ["Hollow", "Filled, 4 times", "Hollow, twice", "Filled"]
    );
    assert_eq!(review.outcome, "1 strike");
}

#[test]
fn a_wrong_press_keeps_the_progress_and_draco_clears_it() {
    let review = reviews(&presses("kKwKK-Wkwwwwkkw")).remove(0);
    let entries: Vec<_> = review
        .strikes
        .iter()
        .map(|strike| &*strike.submitted.text)
        .collect();
    assert_eq!(entries, ["kk", "kwk", "kwk", "w"]);
    assert_eq!(review.outcome, "4 strikes, solved");
}

#[test]
fn a_long_run_of_strikes_is_counted_and_not_all_listed() {
    let review = reviews(&presses(&"W".repeat(21))).remove(0);
    assert_eq!(review.strikes.len(), 20);
    assert_eq!(review.outcome, "21 strikes, the first 20 listed");
}

#[test]
fn where_cellmate_disagrees_nothing_comes_of_its_own_answer() {
    for lost in ["MultipleWidgets", "SerialNumber"] {
        let review = reviews(&without(MODDED, &[lost])).remove(0);
        assert!(review.remark.is_some());
        assert_eq!(review.strikes[0].wanted.clone().unwrap().text, "kwwwwkkw");
        assert_eq!(review.strikes[0].submitted.text, "kwwk");
        assert_eq!(review.strikes[0].cause, "Press 4 had to be filled.");
    }
}

#[test]
fn the_crule_is_judged_by_its_own_rules_whatever_the_serial_number() {
    for log in [PLAIN.to_owned(), PLAIN.replace("RQ1WC0", "RQ1WC5")] {
        let review = reviews(&log).remove(2);
        let [strike] = &review.strikes[..] else {
            panic!("one strike")
        };
        assert_eq!(strike.submitted.text, "WWWGRCWW WWWBWKW BWWGWC WWWBW");
        let first_line = strike.submitted.lines[0].replace('\u{a0}', " ");
        assert!(first_line.starts_with("White: row 1 at 1, 2, 3, 7, 8 · row 2"));
        assert_eq!(
            strike.cause,
            "In the red channel, row 2 at 1 is the first cell that doesn't follow from the \
             two above it. The module accepts any grid that follows its rules."
        );
        assert_eq!(
            review.strikes[0].wanted.clone().unwrap().text,
            "MMKGRCKY KRCBWKC BWKGRC GRCBW"
        );
        assert_eq!(review.outcome, "1 strike, solved");
    }
}

#[test]
fn the_crule_blames_a_cell_that_the_player_could_have_changed() {
    let cause = &reviews(TWO_ROUNDS)[2].strikes[0].cause;
    assert!(cause.contains("row 2 at 3") && cause.contains("the mistake is above it."));

    let slipped = MULTIPLE
        .replace("states:\nM M", "states:\nK M")
        .replace("Module solved!", "Incorrect solution, strike given!");
    let cause = &reviews(&slipped)[1].strikes[0].cause;
    assert!(cause.starts_with("One change would have made it right: blue on row 1 at 1."));
}

#[test]
fn only_the_crules_verdict_makes_a_strike() {
    // The bomb went off while the module was checking.
    let unjudged = &PLAIN[..PLAIN.find("[The cRule #1] Incorrect").unwrap()];
    assert!(reviews(unjudged)[2].strikes.is_empty());

    let refused = MULTIPLE.replace("Module solved!", "Incorrect solution, strike given!");
    assert_eq!(reviews(&refused)[1].outcome, "1 strike");

    let wrong = passage(
        PLAIN,
        "[The cRule #1] Submitted",
        "[The cRule #1] Incorrect",
    );
    let verdict = "[The cRule #1] Incorrect solution, strike given!\n";
    let twice = PLAIN.replace(verdict, &[wrong, verdict, verdict].concat());
    assert_eq!(reviews(&twice)[2].outcome, "2 strikes, solved");
}

#[test]
fn a_logged_answer_that_is_not_ours_is_noticed_and_given() {
    let changed = PLAIN
        .replace("kwwkkwwk", "kwwkkwww")
        .replace("OUT N3", "OUT N4")
        .replace("R M R Y", "R K R Y");
    let mut differing = reviews(&changed);
    differing.retain(|review| review.remark.is_some());
    assert_eq!(differing.len(), 3);
    for review in differing {
        let answer = review
            .answer
            .or_else(|| review.strikes[0].wanted.clone())
            .unwrap();
        assert!(review.remark.unwrap().contains(&answer.text));
        assert!(!answer.lines.is_empty());
    }
}

#[test]
fn a_module_without_a_strike_keeps_its_answer_to_itself() {
    let given: Vec<_> = reviews(PLAIN)
        .iter()
        .map(|review| {
            review.answer.is_some() || review.strikes.iter().any(|strike| strike.wanted.is_some())
        })
        .collect();
    assert_eq!(given, [false, false, true, true, false, false]);
}
