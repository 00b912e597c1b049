mod bombs;
mod counts;
mod damage;
mod edgework;
mod strikes;

use super::round::rounds;
use super::{Extract, LogError, Reader, Report, Review};
use crate::app::puzzle_list::PUZZLES;
use crate::workspace::Workspace;
use solver::text::link::Link;

const PLAIN: &str = include_str!("../../../../../tests/cases/logs/1-plain.log");
const TWO_ROUNDS: &str = include_str!("../../../../../tests/cases/logs/2-sinnoh-two-bombs.log");
const SEEDED: &str = include_str!("../../../../../tests/cases/logs/3-rule-seed-crlf.log");
const MULTIPLE: &str = include_str!("../../../../../tests/cases/logs/4-multiple-bombs.log");
const MODDED: &str = include_str!("../../../../../tests/cases/logs/5-modded-ports.log");
const OWN_SEED: &str = include_str!("../../../../../tests/cases/logs/6-seed-on-the-module.log");
const WIDGETRY: &str = include_str!("../../../../../tests/cases/logs/7-widgetry.log");

fn extract(bytes: &[u8]) -> Result<Extract, LogError> {
    let mut reader = Reader::new(PUZZLES);
    for piece in bytes.chunks(97) {
        reader.push(piece);
    }
    reader.finish()
}

fn report(text: &str) -> Report {
    Report::of(&extract(text.as_bytes()).unwrap(), PUZZLES)
}

fn reviews(text: &str) -> Vec<Review> {
    let report = report(text);
    let reviews = report.findings().map(|finding| finding.review.clone());
    reviews.collect::<Result<_, _>>().unwrap()
}

/// Each bomb's short form, or "?" for the modules with no bomb, and the names of the modules.
fn outline(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for group in report(text).groups {
        let bomb = group.edgework.map(|edgework| edgework.basics().to_string());
        let names: Vec<_> = group.modules.iter().map(|found| &*found.name).collect();
        lines.push(format!(
            "{}: {}",
            bomb.unwrap_or("?".into()),
            names.join(", ")
        ));
    }
    lines
}

/// The log without the lines that have any of some words.
fn without(text: &str, words: &[&str]) -> String {
    let is_kept = |line: &&str| !words.iter().any(|word| line.contains(word));
    text.split_inclusive('\n').filter(is_kept).collect()
}

/// The lines of a log from the first that has some words, up to the next that has others.
fn passage<'a>(text: &'a str, from: &str, to: &str) -> &'a str {
    let rest = &text[text.find(from).unwrap()..];
    &rest[..rest.find(to).unwrap()]
}

/// Two bombs in a round, each with its serial number before its widgets.
fn serials_first() -> String {
    let mut log = without(MULTIPLE, &["[SerialNumber]"]);
    for (start, serial) in [("seed 1\n", "RQ1WC0"), ("seed 2\n", "CJ7ZG2")] {
        let line = format!("{start}[SerialNumber] Randomizing Serial Number: {serial}\n");
        log = log.replace(start, &line);
    }
    log
}

fn answer_to(link: &Link) -> Option<String> {
    let workspace = Workspace::standalone(
        crate::app::puzzle_list::with_slug(&link.page).unwrap(),
        link,
    );
    Some(workspace.game().answer()?.text.clone())
}

#[test]
fn every_module_opens_with_the_logged_answer() {
    let logs = [
        PLAIN, TWO_ROUNDS, SEEDED, MULTIPLE, MODDED, OWN_SEED, WIDGETRY,
    ];
    for (text, count) in logs.into_iter().zip([6, 10, 7, 4, 1, 1, 1]) {
        let extract = extract(text.as_bytes()).unwrap();
        let report = Report::of(&extract, PUZZLES);
        let modules = rounds(&extract, PUZZLES)
            .into_iter()
            .flat_map(|round| round.modules);
        let modules: Vec<_> = modules.collect();
        assert_eq!((modules.len(), report.findings().count()), (count, count));
        for module in modules {
            let logged = module.record.unwrap().answer().unwrap().text;
            let finding = report.findings().find(|found| found.name == module.name);
            let review = finding.unwrap().review.as_ref().unwrap();
            assert_eq!(review.remark, None, "{}", module.name);

            let mut workspace = Workspace::standalone(module.kind, &review.link(module.kind));
            // The cRule's is one of many, so the page is asked whether it takes it.
            if workspace.game().answer().unwrap().choices > 1 {
                let symbols = review.readout.splitn(5, ' ').last().unwrap();
                workspace.correct(&format!("{logged} {symbols}"));
            }
            assert_eq!(workspace.game().answer().unwrap().text, logged);
        }
    }
}

#[test]
fn line_ends_and_chatter_change_nothing() {
    let chatter = "IOException: Connection reset by peer\n".repeat(100);
    let debugging = "[Wires #1] Cut it.\nthe third\n";
    for text in [PLAIN, MULTIPLE] {
        let clean = format!("{:?}", report(text));
        for variant in [
            text.replace('\n', "\r\r\n"),
            text.replace(' ', "\u{a0}"),
            format!("\u{feff}{}", text.trim_end()),
            text.replace("\n[", "\n \n(Filename:  Line: 51)\n\n["),
            text.replace("\n[Draco", &format!("\n{chatter}[Draco")),
            text.replace("\n[The", &format!("\n{debugging}[The")),
            text.replace(
                "[Game of Ants #1] The ant p",
                "Oops: a: b\n[Game of Ants #1] The ant p",
            ),
        ] {
            assert_eq!(format!("{:?}", report(&variant)), clean);
        }
    }
}
