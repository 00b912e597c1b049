//! Which bomb each module is on.

use super::{
    MODDED, MULTIPLE, PLAIN, TWO_ROUNDS, answer_to, outline, passage, report, reviews,
    serials_first, without,
};
use crate::bomb::module_links;
use crate::game_log::round::MAX_CANDIDATES;
use solver::text::edgework::EdgeworkLine;

const FIRST: &str = "RQ1WC0 ports=3: Draco Plate #1, The cRule #1";
const SECOND: &str = "CJ7ZG2 ports=1: Draco Plate #2, The cRule #2";
const TWEAKS: &[&str] = &["LFABombInfo", "\"serial\""];

fn ants() -> &'static str {
    passage(PLAIN, "[Game of Ants #1]", "[Game of Ants #2]")
}

fn before_round_end(log: &str, lines: &str) -> String {
    log.replace("[State] OnRoundEnd()\n", lines)
}

#[test]
fn several_bombs_in_a_round_each_have_their_own_modules() {
    assert_eq!(outline(MULTIPLE), [FIRST, SECOND]);
    assert_eq!(outline(&without(MULTIPLE, TWEAKS)), [FIRST, SECOND]);
    assert_eq!(outline(&MULTIPLE.repeat(2)), [FIRST, SECOND, FIRST, SECOND]);
}

#[test]
fn a_serial_number_can_come_before_or_after_its_widgets() {
    let log = serials_first();
    assert_eq!(outline(&log), [FIRST, SECOND]);
    // The first bomb's serial number is gone, and it must not be given the second's.
    let late = outline(&log[log.find("[PortWidget]").unwrap()..]);
    assert_eq!(late[..2], ["ports=3: ", SECOND]);
}

#[test]
fn a_module_is_tried_on_the_latest_bombs_only() {
    let bomb = passage(MODDED, "[BombGenerator]", "[Draco Plate");
    let log = bomb.repeat(MAX_CANDIDATES + 2) + passage(MODDED, "[Draco Plate", "[State]");
    let choices = reviews(&log).remove(0).choices;
    assert_eq!((choices.len(), choices[0].0), (MAX_CANDIDATES, 3));
}

#[test]
fn factory_mode_adds_a_bomb_in_mid_round() {
    let second = passage(TWO_ROUNDS, "[BombGenerator] Generating", "[Draco Plate #2]");
    let second = without(second, &["Game of Ants"]).replace("#1", "#3");
    let (start, presses) = PLAIN.split_at(PLAIN.find("[Draco Plate #1] You").unwrap());
    let log = [start, &second, presses].concat();
    assert_eq!(
        outline(&log),
        [
            "RQ1WC0 ports=3: Game of Ants #1, Game of Ants #2, The cRule #1, Draco Plate #1, \
             The cRule #2, Draco Plate #2",
            "CJ7ZG2 ports=1: Draco Plate #3, The cRule #3"
        ]
    );
    // The first bomb's presses come after the second bomb is made.
    assert_eq!(reviews(&log)[3].outcome, "1 strike, solved");
}

#[test]
fn the_list_of_tweaks_comes_before_the_answers() {
    let swapped = MULTIPLE.replace("[1]", "[9]").replace("[2]", "[1]");
    let swapped = swapped.replace("[9]", "[2]");
    assert_eq!(
        outline(&swapped)[0],
        "RQ1WC0 ports=3: Draco Plate #2, The cRule #2"
    );
    for review in reviews(&swapped) {
        assert!(review.remark.unwrap().contains("differs from Cellmate's"));
    }
}

#[test]
fn that_list_can_be_split_anywhere_and_places_a_module_inside_another() {
    let json = r#"{"serial":"CJ7ZG2","ids":{"gameofAnts":[1],"AllmightySinnoh":[4]},"x":[[0,1]]}"#;
    // With its answer gone, nothing but the list can place it.
    let inside = passage(MULTIPLE, "[Draco Plate #2]", "[Draco Plate #2] Line")
        .replace("[Draco Plate #2]", "[Allmighty Sinnoh #4] [Draco Plate]:");
    for cut in 1..json.len() {
        let (head, tail) = json.split_at(cut);
        let lines = format!(
            "{}[Tweaks] LFABombInfo 2\r\r\n{head}\r\r\n{tail}\n{inside}",
            ants()
        );
        assert_eq!(
            outline(&before_round_end(MULTIPLE, &lines))[1],
            format!("{SECOND}, Game of Ants #1, Draco Plate in Allmighty Sinnoh #4")
        );
    }
}

#[test]
fn a_module_that_fits_several_bombs_is_put_on_none() {
    // The digits of this serial number give The cRule the same rules as those of RQ1WC0.
    let log = without(MULTIPLE, TWEAKS).replace("CJ7ZG2", "CJ0ZG1");
    let log = before_round_end(&without(&log, &["#2"]), ants());
    assert_eq!(
        outline(&log),
        [
            "RQ1WC0 ports=3: Draco Plate #1",
            "CJ0ZG1 ports=1: ",
            "?: The cRule #1, Game of Ants #1"
        ]
    );
    let [_, crule, ants] = &reviews(&log)[..] else {
        panic!("three modules")
    };
    for review in [crule, ants] {
        let remark = review.remark.as_deref();
        assert_eq!(remark, Some("Its answer fits bombs 1 and 2 equally well."));
        assert_eq!(review.edgework.serial, None);
    }
    let caveats = &report(&log).groups[1].caveats;
    assert_eq!(
        caveats,
        &["The modules under Bomb unknown may be on this bomb."]
    );
    assert!(ants.choices.is_empty());
    let answers: Vec<_> = (crule.choices.iter().map(|(_, link)| answer_to(link))).collect();
    assert!(answers.len() == 2 && answers[0].is_some() && answers[0] == answers[1]);
}

#[test]
fn a_module_that_fits_no_bomb_gets_no_answer_of_ours() {
    let log = without(MULTIPLE, TWEAKS).replace("kwwwwkkw", "kkkkkkkk");
    let report = report(&log);
    let stray = &report.groups[2].modules[0];
    let review = stray.review.as_ref().unwrap();
    assert_eq!(
        review.remark.as_deref(),
        Some("Cellmate doesn't get its answer on any bomb in this round.")
    );
    assert_eq!(review.answer.as_ref().unwrap().text, "kkkkkkkk");
    assert_eq!(answer_to(&review.link(stray.kind)), None);
    assert_eq!(review.choices.len(), 2);
}

#[test]
fn a_log_that_starts_late_gives_each_serial_number_to_its_own_bomb() {
    let late = &MULTIPLE[MULTIPLE
        .find("[BombGenerator] Generating bomb with seed 2")
        .unwrap()..];
    assert_eq!(
        outline(late),
        ["RQ1WC0: Draco Plate #1, The cRule #1", SECOND]
    );
}

#[test]
fn a_bomb_starts_a_round_of_its_own_once_the_last_has_ended() {
    let log = without(TWO_ROUNDS, &["Enter GameplayState"]);
    assert_eq!(outline(&log), outline(TWO_ROUNDS));
}

#[test]
fn a_bomb_opens_whole_with_all_its_edgework() {
    for group in report(&[PLAIN, TWO_ROUNDS, MULTIPLE].concat()).groups {
        let link = group.link.clone().unwrap();
        let line = EdgeworkLine::read(link.get("bomb").unwrap());
        assert_eq!(line.edgework(), &group.edgework.unwrap());
        let modules = module_links(&link, super::PUZZLES).unwrap();
        assert_eq!(modules.len(), group.modules.len());
        for ((kind, link), finding) in modules.iter().zip(group.modules) {
            assert_eq!(*kind, finding.kind);
            assert_eq!(link.get("read"), Some(&*finding.review.unwrap().readout));
        }
    }
}
