use super::{Finding, Log, Round};
use crate::play::puzzles;
use crate::play::session::Session;

const PLAIN: &str = include_str!("../../../tests/cases/logs/1-plain.log");
const TWO_BOMBS: &str = include_str!("../../../tests/cases/logs/2-sinnoh-two-bombs.log");
const SEEDED: &str = include_str!("../../../tests/cases/logs/3-rule-seed-crlf.log");

fn read(text: &str) -> Vec<Round> {
    let mut log = Log::new();
    for piece in text.as_bytes().chunks(97) {
        log.push(piece);
    }
    log.into_rounds()
}

fn findings(text: &str) -> Vec<Option<Finding>> {
    let rounds = read(text);
    rounds
        .iter()
        .flat_map(|round| {
            round
                .modules
                .iter()
                .map(|module| module.finding(&round.edgework))
        })
        .collect()
}

fn bombs(text: &str) -> Vec<String> {
    read(text)
        .iter()
        .map(|round| round.edgework.to_string())
        .collect()
}

#[test]
fn every_module_opens_with_the_logged_answer() {
    for (text, modules) in [(PLAIN, 6), (TWO_BOMBS, 10), (SEEDED, 7)] {
        let findings = findings(text);
        assert_eq!(findings.len(), modules);
        for Finding { link, review } in findings.into_iter().map(Option::unwrap) {
            let (logged, agrees) = review.logged.unwrap();
            let kind = puzzles::with_slug(&link.page).unwrap();
            let session = Session::standalone(kind, &link);
            let answer = session.game().answer().unwrap();
            assert!(
                agrees && (answer.text == logged || answer.choices > 1),
                "{link}"
            );
        }
    }
}

#[test]
fn each_bomb_has_its_edgework_and_a_seed_holds_until_the_next() {
    let seeded = "N66IE6 ports=5 seed=1001";
    assert_eq!(
        bombs(&[PLAIN, SEEDED, PLAIN].concat()),
        ["RQ1WC0 ports=3", seeded, "RQ1WC0 ports=3 seed=1001"]
    );
    assert_eq!(
        bombs(&[&PLAIN.replace("OnRoundEnd", ""), SEEDED].concat()),
        ["RQ1WC0 ports=3", seeded]
    );
    assert_eq!(bombs(SEEDED.split_once('\n').unwrap().1), [seeded]);
}

#[test]
fn a_wrong_submission_stands_beside_the_right_one() {
    let slips: Vec<_> = findings(PLAIN)
        .into_iter()
        .flat_map(|finding| finding.unwrap().review.slips)
        .collect();
    assert_eq!(slips.len(), 2);
    assert_eq!(slips[0].submitted, "WWWGRCWW WWWBWKW BWWGWC WWWBW");
    assert_eq!(
        slips[0].cause,
        "Filling in red: cell 9 is the first that does not follow from its parents."
    );
    assert_eq!(
        (&*slips[1].submitted, &*slips[1].right),
        ("kwwk", "kwwwwkkw")
    );
    assert!(
        slips[1]
            .cause
            .starts_with("Press 4 is D3, which ends up white.")
    );
}

#[test]
fn a_logged_answer_that_is_not_ours_is_noticed() {
    let changed = PLAIN
        .replace("kwwwwkkw", "kwwwwkkk")
        .replace("OUT N3", "OUT N4")
        .replace("M M K G", "M K K G");
    let findings = findings(&changed).into_iter().flatten();
    assert_eq!(
        findings
            .filter(|finding| !finding.review.logged.as_ref().unwrap().1)
            .count(),
        3
    );
}

#[test]
fn a_log_cut_anywhere_gives_only_whole_puzzles() {
    let whole = findings(PLAIN);
    let mut cut_short = 0;
    for (end, _) in PLAIN.char_indices().step_by(3) {
        for (finding, whole) in findings(&PLAIN[..end]).iter().zip(&whole) {
            let Some(Finding { review, .. }) = finding else {
                cut_short += 1;
                continue;
            };
            assert_eq!(review.readout, whole.as_ref().unwrap().review.readout);
            assert!(
                review.logged.as_ref().is_none_or(|(_, agrees)| *agrees),
                "cut at {end}"
            );
        }
    }
    assert!(cut_short > 0);
}

#[test]
fn a_bomb_with_too_many_modules_says_so() {
    for (copies, has_more) in [(500, false), (501, true)] {
        let log: String = (0..copies)
            .map(|copy| format!("[Draco Plate #{copy}] Hello\n"))
            .collect();
        let round = read(&log).remove(0);
        assert_eq!((round.modules.len(), round.has_more), (500, has_more));
    }
}

#[test]
fn a_log_without_our_modules_is_refused() {
    let mut log = Log::new();
    log.push(b"[Bomb] Serial Number: AB1CD2\n");
    assert!(matches!(log.finish(), Err(super::LogError::NoModules)));
}
