use serde_json::Value;

use super::{Case, kinds};
use crate::app::puzzle_list::PUZZLES;
use crate::game_log::{Reader, Report, Review};
use crate::puzzle::kind::Kind;
use solver::text::edgework::EdgeworkLine;

pub(crate) fn file(kind: &Kind, extension: &str) -> String {
    let path = crate::cases::path(&format!("logs/{}.{extension}", kind.slug()));
    std::fs::read_to_string(path).unwrap()
}

fn cases(kind: &'static Kind) -> Vec<Case> {
    let json: Value = serde_json::from_str(&file(kind, "json")).unwrap();
    let modules = json["modules"].as_array().unwrap().iter();
    modules
        .map(|module| Case::of(kind, module.clone()))
        .collect()
}

pub(crate) fn reviews(log: &str) -> Vec<Review> {
    let mut reader = Reader::new(PUZZLES);
    reader.push(log.as_bytes());
    let report = reader.finish().map(|extract| Report::of(&extract, PUZZLES));
    let findings = report.iter().flat_map(Report::findings);
    findings
        .filter_map(|finding| finding.review.clone().ok())
        .collect()
}

#[test]
fn a_log_gives_each_puzzle_and_each_strike() {
    for kind in kinds() {
        let (reviews, cases) = (reviews(&file(kind, "log")), cases(kind));
        assert_eq!(reviews.len(), cases.len());
        for (review, case) in reviews.iter().zip(cases) {
            assert_eq!(review.readout, case.read);
            assert!(review.outcome.ends_with("solved"));
            let wrong = case.rest["wrong"].as_array().unwrap();
            assert_eq!(review.strikes.len(), wrong.len());
            for (strike, wrong) in review.strikes.iter().zip(wrong) {
                assert_eq!(strike.wanted.as_ref().unwrap().text, wrong["answer"]);
                assert_eq!(
                    *strike.readout.as_ref().unwrap_or(&case.read),
                    wrong["read"]
                );
                let is_logged = wrong["submitted"]
                    .as_str()
                    .unwrap()
                    .starts_with(&strike.submitted.text);
                assert_eq!(is_logged, kind.has_readout(), "{strike:?}");
            }
        }
    }
}

#[test]
fn a_log_without_the_edgework_shows_its_own_answer_and_asks() {
    for kind in kinds() {
        for (review, case) in reviews(&file(kind, "log")).iter().zip(cases(kind)) {
            let game = kind.glance(&review.readout, &review.edgework);
            if let Some(answer) = game.answer() {
                assert_eq!((&answer.text, &review.remark), (&case.answer, &None));
                continue;
            }
            assert!(
                review
                    .remark
                    .as_ref()
                    .unwrap()
                    .ends_with("That isn't in the log.")
            );
            let beside_strike = review
                .strikes
                .last()
                .and_then(|strike| strike.wanted.as_ref());
            assert_eq!(
                review.answer.as_ref().or(beside_strike).unwrap().text,
                case.answer
            );

            // The counts that the log gave are those of the answer.
            let bomb = EdgeworkLine::read(&case.bomb).edgework().clone();
            assert_eq!(bomb.with_counts(review.edgework.counts()), bomb);
        }
    }
}

#[test]
fn a_log_that_is_cut_anywhere_gives_no_wrong_puzzle() {
    for kind in kinds() {
        let (log, cases) = (file(kind, "log"), cases(kind));
        let is_real = |readout: &String, case: &Case| {
            case.rest
                .to_string()
                .contains(&format!("\"read\":\"{readout}\""))
        };
        for (end, _) in log.char_indices().step_by(23) {
            for (review, case) in reviews(&log[..end]).iter().zip(&cases) {
                assert!(is_real(&review.readout, case), "cut at {end}");
                assert!(
                    !review
                        .remark
                        .iter()
                        .any(|remark| remark.contains("differs")),
                    "cut at {end}"
                );
            }
        }
    }
}
