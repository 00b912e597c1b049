//! Wrong files, spoilt logs and long ones.

use super::{MULTIPLE, PLAIN, SEEDED, extract, outline, report, serials_first, without};
use crate::app::puzzle_list::PUZZLES;
use crate::game_log::damage::Damage;
use crate::game_log::error::LogError;
use crate::game_log::extract::{MAX_KEPT, Reader};
use crate::game_log::finding::Finding;
use crate::game_log::report::{Group, Report};

fn damage(bytes: &[u8]) -> Vec<Option<Damage>> {
    let report = Report::of(&extract(bytes).unwrap(), PUZZLES);
    let reviews = report.findings().map(|finding| finding.review.as_ref());
    reviews.map(|review| review.err().copied()).collect()
}

#[test]
fn a_file_with_no_report_is_refused_by_its_cause() {
    let stamped = |line| format!(" INFO 2023-08-05 18:40:47,953 {line}\n");
    let other_log: String = PLAIN.lines().map(stamped).collect();
    let continued = "DEBUG 2023-08-05 18:40:47,953 [BombGenerator] Pools:\n[Wires] Count: 1\n";
    let utf_16: Vec<_> = PLAIN.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let vanilla = format!(
        "{}[State] Enter GameplayState\n{0}",
        stamped("A mod's line")
    );
    for (bytes, error) in [
        (other_log.as_bytes(), LogError::WrongFile),
        (continued.as_bytes(), LogError::WrongFile),
        (&utf_16, LogError::NotText),
        (b" \r\n", LogError::Empty),
        (b"[Bomb] Serial Number: AB1CD2\n", LogError::NoModules),
        (
            b"ERROR loading mod: missing\n[Mods] None\n",
            LogError::NoModules,
        ),
        (b"~/Library/Logs/Unity/Player.log", LogError::NotALog),
        (vanilla.as_bytes(), LogError::NoModules),
    ] {
        assert_eq!(extract(bytes), Err(error));
    }
}

#[test]
fn a_log_saved_as_ansi_is_told_from_one_that_is_cut_short() {
    let saved = |symbol: fn(char) -> Vec<u8>| -> Vec<u8> {
        let bytes = |letter: char| {
            if letter.is_ascii() {
                vec![letter as u8]
            } else {
                symbol(letter)
            }
        };
        PLAIN.chars().flat_map(bytes).collect()
    };
    let question_marks = saved(|_| b"?".to_vec());
    let best_fit = saved(|letter| vec![if letter == '■' { 0xa6 } else { b'?' }]);
    let double_bytes = saved(|_| vec![0x81, 0xa1]);
    let misread: String = PLAIN.bytes().map(char::from).collect();
    let lost = Some(Damage::LostSymbols);
    for bytes in [question_marks, best_fit, double_bytes, misread.into_bytes()] {
        assert_eq!(damage(&bytes), [lost, lost, lost, None, lost, None]);
    }
}

#[test]
fn a_log_that_ends_early_gives_only_whole_puzzles_and_no_false_alarm() {
    for text in [PLAIN, MULTIPLE] {
        let whole = report(text);
        let mut cut_short = 0;
        for end in (0..text.len()).step_by(3) {
            let Ok(extract) = extract(&text.as_bytes()[..end]) else {
                continue;
            };
            for finding in Report::of(&extract, PUZZLES).findings() {
                let Ok(review) = &finding.review else {
                    assert_eq!(finding.review.as_ref().err(), Some(&Damage::CutShort));
                    cut_short += 1;
                    continue;
                };
                let same = whole.findings().find(|other| other.name == finding.name);
                let same = same.unwrap().review.as_ref().unwrap();
                assert_eq!(review.readout, same.readout);
                assert!(same.strikes.starts_with(&review.strikes), "cut at {end}");
                let is_cut = review.remark.is_some();
                assert!(
                    !is_cut
                        || (review.answer.is_none()
                            && review.strikes.iter().all(|strike| strike.wanted.is_none())),
                    "cut at {end}"
                );
                let remark = review.remark.as_deref().unwrap_or("cut short");
                assert!(remark.contains("cut short"), "cut at {end}: {remark}");
            }
        }
        assert!(cut_short > 0);
    }
}

#[test]
fn a_log_that_starts_late_lists_each_module_once_and_on_no_other_bomb() {
    for text in [PLAIN, MULTIPLE, &serials_first()] {
        let whole = report(text);
        let serial_of = |report: &Report, name: &str| {
            let has_it = |group: &&Group| group.modules.iter().any(|found| found.name == name);
            report.groups.iter().find(has_it)?.edgework.as_ref()?.serial
        };
        for (start, _) in text.match_indices('\n') {
            let Ok(extract) = extract(&text.as_bytes()[start..]) else {
                continue;
            };
            let late = Report::of(&extract, PUZZLES);
            for Finding { name, review, .. } in late.findings() {
                let copies = late.findings().filter(|other| other.name == *name);
                assert_eq!(copies.count(), 1, "{name} from {start}");
                let is_vouched_for = review.as_ref().is_ok_and(|review| review.remark.is_none());
                if let Some(serial) = serial_of(&late, name).filter(|_| is_vouched_for) {
                    assert_eq!(Some(serial), serial_of(&whole, name), "from {start}");
                }
            }
        }
    }
}

#[test]
fn a_bomb_with_too_many_modules_says_so() {
    for (copies, has_more) in [(500, false), (501, true)] {
        let log: String = (0..copies)
            .map(|copy| format!("[Draco Plate #{copy}] Hello\n"))
            .collect();
        let group = report(&log).groups.remove(0);
        assert_eq!(group.modules.len(), 500);
        assert_eq!(group.caveats.concat().contains("more modules"), has_more);
    }
}

#[test]
fn a_long_log_keeps_its_latest_rounds_whole_and_no_more() {
    let piece = PLAIN.repeat(100);
    let mut reader = Reader::new(PUZZLES);
    for _ in 0..20 {
        reader.push(piece.as_bytes());
        assert!(reader.kept() <= 2 * MAX_KEPT);
    }
    reader.push(SEEDED.as_bytes());
    let extract = reader.finish().unwrap();
    assert!((MAX_KEPT - PLAIN.len()..=MAX_KEPT).contains(&extract.text.len()));

    let bombs = outline(&extract.text);
    let (last, earlier) = bombs.split_last().unwrap();
    assert_eq!(*last, outline(SEEDED)[0]);
    assert_eq!(earlier, vec![outline(PLAIN).remove(0); earlier.len()]);
    assert!(Report::of(&extract, PUZZLES).is_partial && !report(&piece).is_partial);
}

#[test]
fn one_long_round_is_cut_at_a_bomb_or_else_at_a_line() {
    let factory = without(PLAIN, &["[State]"]);
    let bare = without(&factory, &["[BombGenerator]"]);
    for (piece, start) in [(factory, "[BombGenerator] Generating"), (bare, "\n")] {
        let log = piece.repeat(MAX_KEPT / piece.len() * 3 / 2) + "[State] Enter GameplayState\n";
        let text = extract(log.as_bytes()).unwrap().text;
        assert!(text.starts_with(start));
        assert!((MAX_KEPT - piece.len()..=MAX_KEPT).contains(&text.len()));
    }
}

#[test]
fn a_line_without_end_takes_no_room() {
    let mut reader = Reader::new(PUZZLES);
    reader.push(b"[Draco Plate #1] ");
    for _ in 0..100 {
        reader.push(&[b'x'; 100_000]);
    }
    assert!(reader.kept() <= 10_000);
}
